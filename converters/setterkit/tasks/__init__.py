"""What a user asks for, as one function a workflow. The command line, the page and the library all call these.

A task prints nothing, and loads the solver only when it is run.
"""
