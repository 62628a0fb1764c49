"""`--watch`: runs the command again whenever one of the files that it read is saved.

Each run is a new process, so nothing of an earlier chapter, font or theme can linger.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from hanoi_render.support.errors import log
from hanoi_render.support.files import Stamp, stamp

FLAG = "--watch"
_POLL_SECONDS = 0.2
_RUN = """
import atexit, json, pathlib, sys
sys.path.append(sys.argv.pop(1))
from hanoi_render import cli
from hanoi_render.support.files import input_stamps
report = pathlib.Path(sys.argv.pop(1))
atexit.register(lambda: report.write_text(json.dumps(input_stamps)))
sys.argv[0] = "hanoi"
cli.hanoi()
"""


def watch() -> NoReturn:
    """Ends only by Ctrl-C or a signal. A run that fails has said why, and the watch goes on."""
    arguments, seen = [each for each in sys.argv[1:] if each != FLAG], dict[str, Stamp]()
    while True:
        # A run that fails early does not come to read them all.
        seen = _now(seen) | _run(arguments)
        log.info(f"Watching {', '.join(seen) or 'nothing: no file was given'}. Ctrl-C stops.")
        last = seen
        while (now := _now(seen)) == seen or now != last:  # An editor may save in several steps.
            last = now
            time.sleep(_POLL_SECONDS)


def _now(names: dict[str, Stamp]) -> dict[str, Stamp]:
    return {name: stamp(name) for name in names}


def _run(arguments: list[str]) -> dict[str, Stamp]:
    """The files that it read, as they were when it read them."""
    with TemporaryDirectory(prefix="hanoi-") as folder:
        (report := Path(folder, "inputs.json")).write_text("{}")
        command = [sys.executable, "-P", "-c", _RUN, str(Path(__file__).parents[2]), str(report), *arguments]
        with subprocess.Popen(command) as run:
            try:
                run.wait()
            finally:
                run.terminate()  # It then takes away its drafts.
        return dict(json.loads(report.read_text()))
