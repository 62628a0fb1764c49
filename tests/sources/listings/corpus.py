"""The listings of right.txt. Each is headed by its file's name, its base case and its first call, for three
disks from A to C. Comments that begin with 1, 2 and 3 stand on the lines of the three steps."""

import re
from pathlib import Path

_PARTS = re.split(
    r"^=== (\S+) (\d) (.+)\n", Path(__file__).with_name("right.txt").read_text("utf-8"), flags=re.M
)
SAMPLES = {
    name: (int(base), call, text) for name, base, call, text in zip(*[iter(_PARTS[1:])] * 4, strict=True)
}


def saved(name, folder, text=None):
    (folder / name).write_text(text or SAMPLES[name][2], "utf-8")
    return folder / name


def step_lines(text):
    return [number for number, line in enumerate(text.split("\n"), 1) if re.search(r"(#|//)[123]\b", line)]
