"""Time the public `check`. Run as a program, it does so for whichever setterkit is on its path, as a `Peer`."""

import json
import sys
import time
from typing import Any

import setterkit


def timed_check(source: str, timeout: float, with_reading: bool = False) -> dict[str, Any]:
    """Time a puzzle that is freshly read, so that nothing is left on it from an earlier run."""
    before_reading = time.process_time()
    puzzle = setterkit.read(source, on_warning=id)
    start = before_reading if with_reading else time.process_time()
    report = setterkit.check(puzzle, timeout)
    seconds = time.process_time() - start
    found = report.provisional or report
    rows = (found.solution or {}).get("digits", ()) if found.solutions == "unique" else ()
    digits = [int(sign) for row in rows for sign in (row.split() if " " in row else row) if sign.isdigit()]
    return {"solutions": found.solutions, "digits": digits or None, "seconds": seconds}


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        outcomes = [timed_check(source, request["timeout"], request["with_reading"]) for source in request["sources"]]
        print(json.dumps({"outcomes": outcomes}), flush=True)
