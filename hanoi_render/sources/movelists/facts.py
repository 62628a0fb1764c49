"""What a file states about its puzzle: the number of disks, the pegs of the task, a total."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from hanoi_render.puzzle import MAX_DISKS
from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.entries import Entry
from hanoi_render.sources.movelists.tokens import MANY, Value

_DISKS = rf"(?:{'|'.join(sorted(lexicon.DISKS))}|[盘盤碟]|원[반판]|层数)"
_STATED = re.compile(
    rf"(?i)(?:(?:{_DISKS}|height|number of dis[ck]\b)[^:：=?？,.\d]{{0,30}}(?:\([^()]*\))?[:：=?？]+"
    rf"|\bn\"? ?[=:：]|\bn\b[^:：=?]{{0,12}}[:：?]|number of {_DISKS}(?: is)?)"
    r"[ \t*]*(\d\d?)\b(?![.,]\d| ?[-+*/^>] ?[\d>])"
)
_MENTIONED = re.compile(
    rf"(?i)(?<![\d\-–^])(\d\d?)[ \-]?(?:[个個枚개层]の?[圆圓円 ]?)?(?:{_DISKS}|dis[ck]\b)"
)
_NOT_THIS_RUN = re.compile(
    r"(?i)\b(?:max\w*|up to|top|legend\w*|most|least|if|when|other|remaining|smaller|monks|base)\b|\w\(n\b"
)
_MOVES = r"(?:moves?|steps?|coups|déplacements|züge|movimientos|movimentos|pasos|ходов|步|次)"
_TOTAL = re.compile(
    rf"(?i)(?:(?:total|number of|nombre de|anzahl)\D{{0,20}}{_MOVES}\D{{0,20}}|^(?:total|moves) ?[:=] ?)"
    rf"(\d+)\W*$|(?:\bin|\btook|total(?: of)?:?|共) ?(\d+) ?{_MOVES}"
)
_GOAL = re.compile(r"(?i)\W*(?:goal|target|destination)(?:\W+(?:peg|rod|tower|is))*\W+\w+\W*$")
_TASK = frozenset({"all", "goal", "source", "start", "target", "destination", "task"})
_PART = re.compile(r"(?i)\b(?:but|except|above|smallest|largest|biggest|disk \d)\b|n ?[-−] ?1")

ANSWER = re.compile(
    r"(?i)\b(?:final(?!ly| (?:state|position|move\b|step\b|config|phase|stage))|answer|corrected|revised"
    r"|boxed|réponse|respuesta|antwort|(?:complete|full|correct) (?:move )?(?:list|sequence|solution))"
    r"|答案|最终(?!状态)"
)
"""What announces the list that counts."""
CORRECTION = re.compile(
    r"(?i)\b(?:wait(?! for)|oops|hmm+|sorry|actually|mistake|correction|scratch that|undo|redo|retry|restart"
    r"|(?:start|try|begin) (?:again|over)|should (?:be|have)|ignore|no(?=, ))\b|~~\w"
)
"""What takes back something said above."""
ASSIGNED = re.compile(r"(?i)\b(?:moves|solution)\W{0,2}=")


class Facts(NamedTuple):
    n: int | None = None
    """The number of disks, where a prompt or a setting states it."""
    mentioned: int | None = None
    """The most disks that a sentence speaks of. They may be only part of the tower."""
    total: int | None = None
    tasks: tuple[tuple[int | None, Value | None, Value | None], ...] = ()
    """The disks, source and target of each line such as "Move 3 disks from A to B"."""


def states_fact(entry: Entry) -> bool:
    return facts_in([entry]) != Facts()


def facts_in(entries: Iterable[Entry]) -> Facts:
    stated, mentioned, total, tasks = list[int](), [], None, []
    prompt = ""
    for entry in entries:
        # The answer to a prompt may be on the next line, unless that is a program's count of its moves.
        answer = entry.text.isdecimal() and (int(entry.text[:2]) + 1).bit_count() > 1
        text, prompt = prompt + entry.text if answer else entry.text, "" if entry.values else entry.text
        if not entry.values or _NOT_THIS_RUN.search(text):
            continue
        settings = [int(match[1]) for match in _STATED.finditer(text)]
        # 64 disks in a sentence are the legend's.
        counts = [int(match[1]) for match in _MENTIONED.finditer(text) if int(match[1]) < MAX_DISKS]
        # "n=2, from A to B" may be any call of a trace, so it is no more than a mention.
        (counts if entry.directions else stated).extend(settings)
        mentioned += counts
        if (match := _TOTAL.search(text)) and (number := int(match[1] or match[2])) != MANY:
            total = number
        task = (counts or not _TASK.isdisjoint(entry.shape)) and not _PART.search(text)
        if task and (entry.directions == 1 or _GOAL.match(text)):
            tasks.append((max(counts, default=None), entry.value("from"), entry.value("to")))
    stated = [n for n in stated if 1 <= n <= MAX_DISKS]
    n = stated[0] if len(set(stated)) == 1 else None
    return Facts(n, max(mentioned + ([] if n else stated[:1]), default=None), total, tuple(tasks))
