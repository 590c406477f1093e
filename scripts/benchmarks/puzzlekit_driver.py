"""Run by the Python that has puzzlekit: solve one puzzle a line, and answer with its status and CPU time."""

import json
import sys
import time
from contextlib import redirect_stdout
from importlib import import_module

solve = import_module("puzzlekit").solve

for line in sys.stdin:
    request = json.loads(line)
    start = time.process_time()
    try:
        with redirect_stdout(sys.stderr):
            result = solve(request["data"], request["kind"], {"time_limit_sec": request["timeout"], "num_workers": 1})
        status = result.solution_data["status"]
    except Exception as error:
        status = f"refused: {error}"
    print(json.dumps({"status": status, "seconds": time.process_time() - start}), flush=True)
