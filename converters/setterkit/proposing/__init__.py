"""Readings of the sentences that the reader could not read, for a person to accept or refuse.

Nothing here counts solutions, and no cell, digit or number of a proposal comes from the stored solution: either would
hide the very faults that a check is there to find.
"""
