"""Benchmarks and maintenance. Run them from the top of the checkout: `python -m scripts.NAME`."""
