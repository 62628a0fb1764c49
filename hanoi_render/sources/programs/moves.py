"""Finds the moves in what a program did: in what it printed, returned or yielded, or in its lists."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, NamedTuple

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, Reason, Run
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.sources.movelists import Reading, read_moves
from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.sources.movelists.reading import counted
from hanoi_render.sources.names import role
from hanoi_render.sources.programs.peg_lists import peg_lists
from hanoi_render.sources.programs.recorder import Recording
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable

NO_MOVES = "It made no moves: none was printed, returned, yielded or made on lists."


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

    @property
    def right(self) -> bool:
        return self.run.solved and not self.run.fault

    def peg(self, text: str, identity: str) -> int | None:
        """The peg that a value is, or is named as."""
        if identity in self.lists:
            return self.lists.index(identity)
        labels = [label.casefold() for label in self.run.puzzle.labels]
        return labels.index(text.casefold()) if text.casefold() in labels else None


def find_moves(recording: Recording, options: Options) -> Moves | Unreadable:
    """What is printed is the program's answer. The rest counts where that is no whole list of moves."""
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
            moves = reader(options)
        except Unreadable as unreadable:
            errors += [] if reader is readers[-1] else [unreadable]  # Warnings are not meant as moves.
            continue
        if moves is None:
            continue
        if not moves.right and (ends := _stated_ends(recording, moves, options)):
            with suppress(HanoiError):
                moves = reader(options | ends) or moves
        if moves.right:
            return found[0] if found and _is_misprint(found[0], recording, moves.run.count) else moves
        found.append(moves)
    count = max((moves.run.count for moves in found), default=0)
    if found and _is_misprint(found[0], recording, count):
        return found[0]
    furthest = [moves for moves in found if moves.run.count == count]
    sure = [moves for moves in furthest if moves.lists and any(each.run.fault for each in furthest)]
    return next(iter(sure or furthest), errors[0] if errors else Unreadable(NO_MOVES))


def _with_plain_keys(data: str) -> str:
    """Fields such as `origin` and `to_peg` under the names that every list has."""
    plain = {"source": '"from":', "target": '"to":'}
    return re.sub(r'"(\w+)":', lambda key: plain.get(role(key[1]) or "", key[0]), data)


def _is_misprint(moves: Moves, recording: Recording, made: int) -> bool:
    """Whether an illegal move is printed, with about a line a move: a summary or a drawing may be misread."""
    fault = moves.run.fault
    told = moves.reading and fault and fault.reason is not Reason.NOT_ONE_MOVE
    return bool(told) and made <= len(recording.line_times) < 3 * made


def _stated_ends(recording: Recording, moves: Moves, options: Options) -> Options | None:
    """The pegs that the program itself calls its source and target, unless the user has named them."""
    puzzle = moves.run.puzzle
    if any(options.get(name) is not None for name in ("source", "target", "start", "goal")):
        return None
    for event in recording.events[:1000]:
        if isinstance(event, list):
            pegs = {role(name): moves.peg(text, identity) for name, text, identity in event[3]}
            source, target = pegs.get("source"), pegs.get("target")
            if source is not None and target is not None:
                ends = Options(source=puzzle.labels[source], target=puzzle.labels[target])
                return ends if source != target and (source, target) != puzzle.ends else None
    return None


def _from_text(text: str, origin: str, options: Options) -> Moves | None:
    if not text.strip():
        return None
    reading = _read(text, _Hashable(options))
    if isinstance(reading, Unreadable):
        raise Unreadable(f"In what it has {origin}: {reading}")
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
    if "start" not in given and "source" not in given:
        given["source"] = lists.moves[0][1]
    if checked(options).any_target:
        ends = [target for disk, _, target in lists.moves if disk == lists.n and target != lists.moves[0][1]]
        given["target"] = ends[-1] if ends else None
    if given.get("source") == given["pegs"] - 1 and "goal" not in given:
        given.setdefault("target", 0)
    try:
        run = Run.from_moves(Puzzle(**given), lists.moves)
    except HanoiError as error:
        raise Unreadable(str(error)) from error
    read_as = f"made on lists: {counted(len(lists.moves), 'move')}; pegs {', '.join(run.puzzle.labels)}"
    reason = run.fault and why_refused(run.fault, run.puzzle, Words())
    return Moves(run, read_as, reason, None, lists.times, lists.keys)
