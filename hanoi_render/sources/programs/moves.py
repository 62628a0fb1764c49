"""Finds the moves that a program printed or, if it prints none, those in its lists and results."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import combinations
from typing import Any, NamedTuple

from hanoi_render.locales.phrase import Phrase
from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, Reason, Run
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.sources.movelists import Reading, read_moves
from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.sources.movelists.reading import counted
from hanoi_render.sources.movelists.setting import to_nearest_tower
from hanoi_render.sources.names import role
from hanoi_render.sources.programs.peg_lists import peg_lists
from hanoi_render.sources.programs.recorder import Recording
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable

_ABRIDGED = re.compile(r"(?m)^\W*(\.\.\.|…)")


class Moves(NamedTuple):
    run: Run
    read_as: str
    reason: str | None
    """Why the move after the legal ones is not allowed."""
    reading: Reading | None = None
    """Of the printed text, if the moves were printed."""
    times: Sequence[int] = ()
    """Of each move, if they were made on lists."""
    lists: Sequence[str] = ()
    """The identities of those lists."""
    strict: "Moves | None" = None
    """Where the goal is only taken from the moves: how they stand if the tower was to go elsewhere."""

    @property
    def right(self) -> bool:
        return self.run.solved and not self.run.fault

    @property
    def tower(self) -> str | None:
        """The peg to which it has taken the whole tower."""
        run = self.run
        peg = run.state(run.count).tower_peg
        return (
            None if run.fault or peg is None or peg == run.puzzle.start.tower_peg else run.puzzle.labels[peg]
        )

    @property
    def is_printed(self) -> bool:
        """Whether these are surely printed moves: several, not cut short, and none like them passed over."""
        fault, reading = self.run.fault, self.reading
        if not reading or self.right or len(reading.starts) < 2:
            return bool(reading) and self.right
        text, starts = reading.text.content, reading.starts[:32]
        lines = text[text.rfind("\n", 0, starts[0]) + 1 : starts[-1]].split("\n")[:-1]
        openings = [self.wording(line)[:4] for line in lines]
        has_gaps = openings and openings[0] and openings.count(openings[0]) >= len(starts)
        is_board = fault and fault.reason is Reason.NOT_ONE_MOVE
        return not (has_gaps or is_board or (not fault and _ABRIDGED.search(text)))

    def wording(self, line: str) -> str:
        return re.sub(rf"(?i)\d+|\b({'|'.join(map(re.escape, self.run.puzzle.labels))})\b|\s", "", line)

    def peg(self, text: str, identity: str) -> int | None:
        """The peg that a value is, or is named as."""
        if identity in self.lists:
            return self.lists.index(identity)
        labels = [label.casefold() for label in self.run.puzzle.labels]
        return labels.index(text.casefold()) if text.casefold() in labels else None


def find_moves(recording: Recording, options: Options) -> Moves | Unreadable:
    readers: list[Callable[[Options], Moves | None]] = [
        partial(_from_text, recording.printed, "printed"),
        partial(_from_lists, recording),
        partial(_from_text, _with_plain_keys(recording.kept), "returned or kept"),
        partial(
            _from_text, "" if recording.failure else recording.logged, "written to a file or standard error"
        ),
    ]
    found: list[Moves] = []
    errors: list[Unreadable] = []
    for reader in readers:
        try:
            if moves := reader(options):
                moves = _with_its_own_ends(moves, reader, recording, options)
                if moves.right or moves.is_printed:
                    return moves
                found.append(moves)
        except Unreadable as unreadable:
            errors += [] if reader is readers[-1] else [unreadable]  # Warnings are not meant as moves.
    best = max(found, key=lambda moves: (moves.run.count, bool(moves.lists)), default=None)
    return best or next(iter(errors), Unreadable(Phrase("unmarked.no_moves")))


def is_right_in_part(moves: Moves, printed: str, options: Options) -> bool:
    """Whether the lines of one or two of its wordings are a solution: the others may be a commentary."""
    lines = [(moves.wording(line), line) for line in printed.split("\n")]
    wordings = [wording for wording, _ in Counter(wording for wording, _ in lines if wording).most_common(5)]
    choices = (each for count in range(1, min(3, len(wordings))) for each in combinations(wordings, count))
    parts = ("\n".join(line for wording, line in lines if wording in chosen) for chosen in choices)
    return any(getattr(find_moves(Recording(printed=part), options), "right", False) for part in parts)


def _with_its_own_ends(
    moves: Moves, reader: Callable[[Options], Moves | None], recording: Recording, options: Options
) -> Moves:
    """Unless the user has named the pegs, they are those that its parameters name, or else any."""
    if options.get("start") or options.get("goal") or options.get("target") is not None:
        return moves
    stated = None if options.get("source") is not None else _stated_ends(recording, moves)
    with suppress(HanoiError):
        if stated and stated != moves.run.puzzle.ends:
            own = reader(options | Options(source=stated[0], target=stated[1])) or moves
            return moves._replace(strict=own) if moves.right else own
        if not (stated or moves.right or moves.run.fault):
            own = reader(options | Options(target="any")) or moves
            return own._replace(strict=moves) if own.right else moves
    return moves


def _stated_ends(recording: Recording, moves: Moves) -> tuple[int, int] | None:
    for event in recording.events[:1000]:
        if isinstance(event, list) and (not recording.entries or event[0] == recording.entries[0].function):
            pegs = {role(name): moves.peg(text, identity) for name, text, identity in event[3]}
            source, target = pegs.get("source"), pegs.get("target")
            # A function with no third peg and no size makes one move, which says nothing of the tower.
            if source is not None and target is not None and (recording.entries or "spare" in pegs):
                return (source, target) if source != target else None
    return None


def _with_plain_keys(data: str) -> str:
    """Fields such as `origin` and `to_peg` under the names that every list has."""
    plain = {"source": '"from":', "target": '"to":'}
    return re.sub(r'"(\w+)":', lambda key: plain.get(role(key[1]) or "", key[0]), data)


def _from_text(text: str, origin: str, options: Options) -> Moves | None:
    if not text.strip():
        return None
    reading = _read(text, _Hashable(options))
    if isinstance(reading, Unreadable):
        raise Unreadable(
            Phrase("unmarked.not_understood", f"in what it has {origin}: {reading}"), reading.quote
        )
    printed = reading if origin == "printed" else None
    return Moves(reading.run, f"{origin}: {reading.read_as}", reading.reason(), printed)


class _Hashable(dict[str, Any]):
    def __hash__(self) -> int:  # type: ignore[override]
        return hash(repr(self))


@lru_cache(maxsize=64)  # Most trial edits of a program leave its output as it was.
def _read(text: str, options: _Hashable) -> Reading | Unreadable:
    try:
        return read_moves(text.encode(errors="replace"), **options)
    except Unreadable as error:
        return error


def _from_lists(recording: Recording, options: Options) -> Moves | None:
    lists = peg_lists(recording)
    if lists is None:
        return None
    given: dict[str, Any] = {"n": lists.n, "pegs": max(3, len(lists.keys)), "labels": lists.names}
    given |= {key: value for key, value in options.items() if value is not None and key != "columns"}
    if "start" not in given:
        given.setdefault("source", lists.source)
    if any_target := checked(options).any_target:
        del given["target"]
    if given.get("source") == given["pegs"] - 1 and "goal" not in given:
        given.setdefault("target", 0)
    try:
        run = Run.from_moves(Puzzle(**given), lists.moves)
    except HanoiError as error:
        raise Unreadable(str(error)) from error
    read_as = f"made on lists: {counted(len(lists.moves), 'move')}; pegs {', '.join(run.puzzle.labels)}"
    reason = run.fault and why_refused(run.fault, run.puzzle, Words())
    return Moves(to_nearest_tower(run) if any_target else run, read_as, reason, None, lists.times, lists.keys)
