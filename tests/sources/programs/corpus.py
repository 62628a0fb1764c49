"""Model-made programs in the shapes that students write.

In samples/*.txt each begins with "#### file | disks | verdicts". "-" leaves the disks to the program.
A line that may be named as the cause ends in "#!". A fourth field may hold `or-no-line`, options such as
`source=0`, and `fix=` with what any fix must contain, _ standing for a space.
"""

import re
from pathlib import Path
from typing import NamedTuple


class Sample(NamedTuple):
    name: str
    n: int | None
    verdicts: list[str]
    text: str
    lines: list[int | None]
    options: dict[str, str]
    fix: str

    def save(self, folder, name=None):
        path = folder / (name or self.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.text, encoding="utf-8")
        return path


def _read(path):
    for part in re.split(r"(?m)^#### ", path.read_text(encoding="utf-8"))[1:]:
        head, text = part.split("\n", 1)
        name, n, verdicts, more = [*head.split(" | "), ""][:4]
        lines = [number for number, line in enumerate(text.split("\n"), 1) if line.endswith(" #!")]
        lines += [None] if "or-no-line" in more or not lines else []
        options = dict(re.findall(r"(\w+)=(\S+)", more))
        fix, disks = options.pop("fix", "").replace("_", " "), None if n == "-" else int(n)
        yield Sample(name, disks, verdicts.split(","), text.replace(" #!", ""), lines, options, fix)


SAMPLES = {
    sample.name: sample
    for path in sorted(Path(__file__).with_name("samples").glob("*.txt"))
    for sample in _read(path)
}
