"""One typed expression tree, and what can be done with it.

Formula text is a small subset of Python, which `syntax` reads with `ast` and never gives to `eval`. `building` makes
the `tree` from it. The tree has three uses: `evaluator` with `plain` operations gives its value on a filled grid; with
`symbolic` ones, clauses for the solver; and `notation` gives its text.
"""
