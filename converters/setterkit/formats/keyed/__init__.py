"""The base of f-puzzles and SudokuMaker, the editors whose documents name each constraint by a key."""
