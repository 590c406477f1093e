"""A task over many puzzles: a result for each in the order of the input, its files, and resuming."""
