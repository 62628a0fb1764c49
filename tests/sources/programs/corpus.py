"""Model-made programs in the shapes that students write.

In samples/*.txt each begins with "#### file | disks | verdicts". "-" leaves the disks to the program.
A line that may be named as the cause ends in "#!".
"""

import re
from pathlib import Path
from typing import NamedTuple


class Sample(NamedTuple):
    name: str
    n: int | None
    verdicts: list[str]
    text: str
    lines: list[int]

    def save(self, folder, name=None):
        path = folder / (name or self.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.text, encoding="utf-8")
        return path


def _read(path):
    for part in re.split(r"(?m)^#### ", path.read_text(encoding="utf-8"))[1:]:
        head, text = part.split("\n", 1)
        name, n, verdicts = head.split(" | ")
        lines = [number for number, line in enumerate(text.split("\n"), 1) if line.endswith(" #!")]
        yield Sample(name, None if n == "-" else int(n), verdicts.split(","), text.replace(" #!", ""), lines)


SAMPLES = {
    sample.name: sample
    for path in sorted(Path(__file__).with_name("samples").glob("*.txt"))
    for sample in _read(path)
}
