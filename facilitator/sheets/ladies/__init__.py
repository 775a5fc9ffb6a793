"""The sheets of Ladies & Gentlemen."""
