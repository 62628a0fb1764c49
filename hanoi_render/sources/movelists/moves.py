"""Reads the chosen list, and refuses it if another reading would give another verdict."""

from array import array
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from hanoi_render.puzzle import Run
from hanoi_render.sources.movelists.choose import MoveList
from hanoi_render.sources.movelists.columns import Columns, said
from hanoi_render.sources.movelists.disks import Misnaming, misnaming
from hanoi_render.sources.movelists.doubts import Doubts
from hanoi_render.sources.movelists.facts import facts_in
from hanoi_render.sources.movelists.given import Given
from hanoi_render.sources.movelists.lists import FEW, play
from hanoi_render.sources.movelists.reading import Reading, counted
from hanoi_render.sources.movelists.states import States
from hanoi_render.sources.movelists.steps import Moves, Playing, played
from hanoi_render.sources.movelists.tokens import NUMBER
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import printable

_COLUMNS = 8
"""A list is printed in fewer columns than this."""
_BELOW = 4
"""The entries under a list where its total may stand."""


def read_list(chosen: MoveList, why: str | None) -> Reading:
    document, places, given = chosen.document, chosen.places, chosen.document.given
    moves = {entry: document.moves[entry] for entry in chosen.counts}
    layout = Counter(move.layout for move in moves.values()).most_common(1)[0][0]
    if len(places) <= FEW and _is_only_spoken_of(chosen):
        raise document.error("A move is only spoken of here: list every one, a line each.", places[0])
    playing = played(chosen, moves, given)
    run, names, notes, fault = _from_own_peg(chosen, moves, playing.run) or playing
    is_named = "disk" in (given.columns or ["disk"]) and not any(
        isinstance(each.disk, int) for each in moves.values()
    )
    odd = misnaming(moves, chosen.rows, run) if is_named else None
    if odd and odd.is_sure:
        run, fault = _stopped_at(odd, run)
    starts = array("I", map(document.starts.__getitem__, places))
    reading = Reading(run, "", document.text, starts, fault, _doubt(chosen))
    passed = Doubts(document, places, reading, names.pegs).settle()
    if run.fault and not given.columns:
        _refuse_if_in_doubt(chosen, moves, layout, run)
    if odd and run.solved and not run.fault:
        own = f', which is "{odd.own}" elsewhere' if odd.own else ", but that is not a name of its own"
        flag = f"--columns {','.join(layout.roles).replace('disk', 'skip')}"
        reason = f'This moves disk {run.move(odd.made + 1).disk} and calls it "{odd.said}"{own}'
        raise document.error(
            printable(f"{reason}: mend it, or give {flag} to judge the pegs alone."), places[odd.made]
        )
    where = f"{counted(len(places), 'move')} on {document.text.lines(min(starts), max(starts))}"
    notes += [f"{counted(passed, 'other line')} among them passed over"] if passed else []
    outside = chain(document.entries[: min(places)], document.entries[max(places) + 1 :])
    if not why and (unplayed := sum(entry in document.moves for entry in outside)):
        why = f"{counted(unplayed, 'move')} only spoken of, above or below, not played"
    read_as = "; ".join(filter(None, [f"{where} as {','.join(layout.roles)}", why, *notes]))
    return replace(reading, read_as=read_as).stopped_by(None)


def _stopped_at(odd: Misnaming, run: Run) -> tuple[Run, str]:
    """The run as far as the move that names another disk than the top one, and that fault in words."""
    *before, move = islice(run.moves(), odd.made + 1)
    reason = f"The top disk on {run.puzzle.labels[move.source]} is {odd.own}, not {odd.said}."
    return Run.from_moves(run.puzzle, [*before, (odd.named, *move[1:])]), printable(reason)


def _from_own_peg(chosen: MoveList, moves: Moves, run: Run) -> Playing | None:
    """Where nothing says which peg the tower begins on, a whole solution from another one is right."""
    given, fault = chosen.document.given, run.fault
    is_stated = given.start or given.source is not None or chosen.facts.tasks or chosen.document.boards.starts
    if is_stated or run.count or not fault or len(chosen.places) <= FEW:
        return None
    free = given.goal is None and given.target is None
    return _if_legal(chosen, moves, replace(given, source=fault.source, any_target=free), whole=True)


def _if_legal(chosen: MoveList, moves: Moves, given: Given, whole: bool) -> Playing | None:
    with suppress(HanoiError):
        other = played(chosen, moves, given)
        return other if not other.run.fault and (other.run.solved or not whole) else None
    return None


def _is_only_spoken_of(chosen: MoveList) -> bool:
    """Whether a move or two are part of a sentence, of a plan, or of a list that was not made out."""
    document = chosen.document
    plan = sum(entry.tower and entry.directions for entry in set(document.entries)) > 1
    unread = sum(entry.directions > 1 and not entry.is_prose for entry in document.entries) > 1
    return plan or unread or all(document.entries[at].is_prose for at in chosen.places)


def _doubt(chosen: MoveList) -> str | None:
    """What the file states and its moves do not bear out. The verdict is on the moves all the same."""
    document, count, n = chosen.document, len(chosen.places), chosen.document.given.n
    below = document.entries[max(chosen.places) + 1 :][:_BELOW]
    total = facts_in(entry for entry in below if entry not in document.moves).total or chosen.facts.total
    if n and chosen.facts.n not in (None, n, count):
        return f"The file says {chosen.facts.n} disks, not {n}."
    return None if total in (None, count) else f"The file says {total:,} moves, but lists {count:,}."


def _refuse_if_in_doubt(chosen: MoveList, moves: Moves, layout: Columns, run: Run) -> None:
    """An illegal list gets no verdict if the fault may be the reading's. The other is never taken instead."""
    document = chosen.document
    ragged = len({entry.shape for entry in moves if {*entry.shape} == {NUMBER}}) > 1
    if ragged or document.ungrouped or "moves" in layout.guessed:
        flag = f"give --columns {','.join(layout.roles)} to judge them as they stand"
        reason = f"These values make no sense as moves: {flag if 'to' in layout.roles else 'name the pegs'}."
        raise document.error(reason, chosen.places[run.count])
    if not run.count and document.boards.starts and States(document).n > run.puzzle.n != document.given.n:
        raise document.error("The states show a puzzle that is under way: give --start.", chosen.places[0])
    head = chosen.places[:_COLUMNS]
    across = sum(document.on_one_line(head[0], at) for at in head)
    down = (document.move(at) for column in range(across) for at in chosen.places[column::across])
    if 1 < across < len(head) and play(down).complete:
        reason = "The moves can be read across (illegal) or down the columns (solved): number them."
        raise document.error(reason, chosen.places[0])
    offer = "The moves can be read in two ways: give {0} {1} (illegal) or {0} {2} ({3}).".format
    swaps = [{"disk": "skip"}] if "from" in layout.roles and "disk" in layout.guessed else []
    for swap in swaps + ([{"from": "to", "to": "from"}] if "direction" in layout.guessed else []):
        roles = {
            each.layout: tuple(swap.get(role, role) for role in each.layout.roles) for each in moves.values()
        }
        other = {entry: said(entry, Columns(roles[move.layout])) for entry, move in moves.items()}
        if _if_legal(chosen, other, document.given, whole=True):
            reason = offer("--columns", ",".join(layout.roles), ",".join(roles[layout]), "solved")
            raise document.error(reason, chosen.places[0])
    labels = tuple(map(str, range(run.puzzle.pegs)))
    used = {str(peg) for each in moves.values() for peg in each[2:4]}
    unsure = not document.given.labels and used <= {*labels[1:]}
    if unsure and (second := _if_legal(chosen, moves, replace(document.given, labels=labels), whole=False)):
        outcome = "solved" if second.run.solved else "unfinished"
        reason = offer("--labels", ",".join(run.puzzle.labels), ",".join(labels), outcome)
        raise document.error(reason, chosen.places[0])
