"""What the heading of a table says about its columns."""

import re
from enum import Enum, auto

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.tokens import SLOTS, Scanner, folded


class Cue(Enum):
    """What a word says that a value is."""

    FROM = auto()
    TO = auto()
    DISK = auto()
    OTHER = auto()


_TITLES = (
    (Cue.DISK, lexicon.DISK),
    (Cue.TO, lexicon.TO | lexicon.TO_AFTER),
    (Cue.FROM, lexicon.FROM | lexicon.FROM_AFTER),
    (Cue.OTHER, lexicon.OTHER | lexicon.PLACES[1] | {"via"}),
)


def heading_cues(heading: str, row: str, scanner: Scanner) -> dict[int, Cue]:
    """The cue for each slot of a row, if the piece above it is a heading."""
    mark = next((mark for mark in "|│\t;," if mark in heading and mark in row), None)
    titles, cells = (line.strip().split(mark) for line in (heading, row))
    if mark is None and len(titles) > len(cells):
        titles = re.split(r"\s{2,}", heading.strip())
    if len(titles) + 1 == len(cells) and cells[0].strip() in ("0", "1") and len(titles) > 1:
        titles.insert(0, "")  # A data frame has no title over its index.
    if len(titles) != len(cells) or re.search(r"\d", heading):
        return {}
    slots = [sum(token.shape in SLOTS for token in scanner.tokens(cell)) for cell in cells]
    cues = {
        sum(slots[:at]): cue
        for at, title in enumerate(titles)
        if slots[at] == 1 and (cue := _cue(title, scanner))
    }
    return cues if len(cues) > 1 or mark else {}


def _cue(title: str, scanner: Scanner) -> Cue | None:
    words = {folded(str(token.value)) for token in scanner.tokens(title)}
    return next((cue for cue, known in _TITLES if words & known), None)
