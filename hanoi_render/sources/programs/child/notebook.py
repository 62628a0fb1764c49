"""A real IPython shell for a notebook's magics, shell commands and displays."""

import os
from functools import cache
from typing import Any

_NEEDS_A_SCREEN_OR_NETWORK = ("matplotlib", "pylab", "gui", "pip", "conda", "load_ext", "autoreload")


@cache
def shell(home: str) -> Any:
    """Starting it takes half a second, so the keeper does that once for all runs."""
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    config = Config({"HistoryManager": {"enabled": False}, "InteractiveShell": {"colors": "nocolor"}})
    os.makedirs(folder := os.path.join(home, "ipython"), exist_ok=True)
    made: Any = InteractiveShell.instance(config=config, ipython_dir=folder)
    for name in _NEEDS_A_SCREEN_OR_NETWORK:
        made.register_magic_function(lambda line: None, "line", name)
    timeit, system = made.find_line_magic("timeit"), made.system_raw
    made.register_magic_function(lambda line: timeit(f"-n1 -r1 {line}"), "line", "timeit")
    made.system = lambda command: None if "install" in command else system(command)
    return made
