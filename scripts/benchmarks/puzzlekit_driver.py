"""Run by the Python that has puzzlekit: solve one puzzle a line, and answer with its status and CPU time."""

import json
import sys
import time
from contextlib import redirect_stdout
from importlib import import_module

solve = import_module("puzzlekit").solve
load_solver = import_module("puzzlekit.solvers").get_solver_class

for line in sys.stdin:
    request = json.loads(line)
    load_solver(request["kind"])  # the first one imports OR-Tools, which is no part of solving
    start = time.process_time()
    try:
        with redirect_stdout(sys.stderr):
            result = solve(request["data"], request["kind"], {"time_limit_sec": request["timeout"], "num_workers": 1})
        status = result.solution_data["status"]
    except Exception as error:
        status = f"refused: {error}"
    print(json.dumps({"status": status, "seconds": time.process_time() - start}), flush=True)
