"""Make new puzzles that logic alone solves, and add clues to a draft or take them away."""
