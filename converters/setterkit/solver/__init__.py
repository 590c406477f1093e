"""Constraints over booleans and small numbers, turned into clauses. Nothing here knows a puzzle rule."""
