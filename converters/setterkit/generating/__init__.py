"""Make new puzzles that logic alone solves."""
