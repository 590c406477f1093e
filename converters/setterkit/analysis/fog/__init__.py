"""Whether a fog puzzle can be solved from what is revealed, between a lower and an upper bound on what is known."""
