"""Pencil puzzles: genre names and standard sentences, read beside whatever else the phrases can read."""
