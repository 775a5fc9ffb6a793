"""Draws sheets with reportlab: plain data in, PDF out. Internal."""
