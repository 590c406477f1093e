"""Many puzzles at once: worker processes that may die or hang, and results in the order of the input."""
