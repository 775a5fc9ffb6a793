"""Draws sheets with reportlab: plain data in, PDF out. Internal.

Describe a `document.Document` with the parts in `blocks`, and hand it to `press`. Those two modules
and `job` are only data and load no font, so a server may import them and leave `press` to a child
process. Lengths are millimetres, measured rightwards and downwards; type sizes are points.
"""
