"""Questions about a puzzle: is this answer right, how many solutions are there, what is the code."""
