"""The sheets of a lesson: its plan, its worksheets and their keys."""
