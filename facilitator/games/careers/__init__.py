"""Careers. Rule numbers such as C16 are those of the manual."""
