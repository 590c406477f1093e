"""Clues drawn as lines through cells."""
