from setterkit.errors import PuzzleWarning
