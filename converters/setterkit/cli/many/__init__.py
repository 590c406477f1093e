"""`check` and `convert` over many puzzles: finding them in the sources, and writing a result for each."""
