"""Puzzles and results for people to look at: pictures, text for a terminal, and the HTML report."""

PICTURE_FORMATS = ("svg", "png")
