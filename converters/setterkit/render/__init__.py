"""Puzzles and results for people to look at: pictures, and text for a terminal."""

PICTURE_FORMATS = ("svg", "png")
