"""The files and links of programs for classic sudoku. They are only read, and a solver's progress is left out."""
