"""The sheets of Careers."""
