"""The formula language: a small subset of Python, read with `ast` and never given to `eval`.

`evaluator` walks a formula. With `plain` operations that checks a filled grid; with `symbolic` ones, it encodes.
"""
