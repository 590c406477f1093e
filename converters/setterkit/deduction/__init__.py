"""Solve a puzzle as a person would: one explained step at a time, with no look at the solution."""
