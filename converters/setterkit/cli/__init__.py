"""The `setterkit` command."""

import gc
import os
import sys

_UNDECIDED = 3
"""The exit status, written out since `status` takes too long to import before Ctrl-C is caught."""


def main() -> None:
    # Start-up makes many objects and little garbage, so the collector's usual pace only wastes time.
    gc.set_threshold(100_000)
    try:
        _run()
    except KeyboardInterrupt:
        print("undecided: interrupted", file=sys.stderr)
        sys.exit(_UNDECIDED)
    finally:
        gc.freeze()  # spares the last collection at exit


def _run() -> None:
    # Imported here, so that Ctrl-C during the imports is caught too.
    from setterkit.cli.commands import app_for
    from setterkit.cli.printing import prepare, tell
    from setterkit.cli.wildcards import with_wildcards

    for stream in (sys.stdout, sys.stderr):
        prepare(stream)
    try:
        arguments = with_wildcards(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]
        app_for(arguments)(arguments, prog_name="setterkit")
    except Exception as error:
        # Python's own status for a crash is 1, which a script would take for "invalid".
        if sys.flags.dev_mode:
            raise
        tell("undecided", f"setterkit failed, which is a bug to report ({error!r}); PYTHONDEVMODE=1 shows where")
        sys.exit(_UNDECIDED)
