"""The rules of the games: pure and typed, with no storage, clock or user-facing text."""
