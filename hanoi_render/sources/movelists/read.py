"""From a file to a run, stage by stage: text, boards, entries, columns, lists, and the run of one list."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from hanoi_render.puzzle import Puzzle, Rule, Run
from hanoi_render.sources.code import is_code
from hanoi_render.sources.movelists.choose import choose
from hanoi_render.sources.movelists.columns import find_moves
from hanoi_render.sources.movelists.document import Document, parse_document
from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.sources.movelists.lists import FEW, find_lists
from hanoi_render.sources.movelists.moves import read_list
from hanoi_render.sources.movelists.plans import read_plan
from hanoi_render.sources.movelists.quoted import answer_in
from hanoi_render.sources.movelists.reading import Reading, counted, load
from hanoi_render.sources.movelists.saved import read_printed, read_saved
from hanoi_render.sources.movelists.setting import Hints, puzzle_for, to_nearest_tower
from hanoi_render.sources.movelists.states import read_states
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable, printable


def read_moves(source: Path | str | bytes, /, **options: Unpack[Options]) -> Reading:
    """Reads a path, standard input ("-") or a file's bytes, and infers what the options leave open.

    An illegal move is part of the result. Text that cannot be read raises `Unreadable`.
    """
    given = checked(options)
    whole = load(source)
    text = answer_in(whole)
    try:
        exact = read_saved(text, given) or read_printed(text, given) or read_plan(text, given)
        reading = replace(exact, exact=True) if exact else _read(parse_document(text, given))
    except Unreadable as error:
        if not isinstance(source, bytes) and is_code(str(source)):
            raise Unreadable("This looks like a program: run it, and give what it prints.") from error
        raise
    except HanoiError as error:  # The options are sound, so it is this file that does not fit them.
        raise Unreadable(printable(str(error))) from error
    run = to_nearest_tower(reading.run) if given.any_target else reading.run
    encoding = [] if text.encoding == "UTF-8" else [f"{text.encoding} text"]
    quoted = [] if text.content == whole.content else ["thinking or quoted code passed over"]
    read_as = "; ".join([reading.read_as, *quoted, _setting(run.puzzle), *encoding])
    return replace(reading, run=run, read_as=read_as, text=whole)


def _read(document: Document) -> Reading:
    text, given, states = document.text, document.given, len(document.boards.starts)
    lists = find_lists(document)
    longest = max(lists, key=len, default=None)
    guessed = longest and document.move(longest[0]).layout.guessed & {"moves", "target"}
    if states and (not longest or (states > 2 and (guessed or len(longest) <= min(FEW, states // 3)))):
        return read_states(document)
    reading = read_list(*choose(document, lists)) if lists else None
    if not (reading and reading.run.solved):
        reading = _with_towers(document, reading)
    if reading:
        return reading
    if text.content.strip(" \t\n[]"):
        wanted = given.columns and f"with {len(given.columns)} values, as --columns says"
        wanted = wanted or 'such as "A -> C"'
        raise Unreadable(f"No moves were found: write one on each line, {wanted}.")
    if given.start and (puzzle := puzzle_for([], given, Hints())).start == puzzle.goal:
        return Reading(Run.from_moves(puzzle, []), "no moves", text, [])
    raise Unreadable("The list is empty: check that the program prints its moves.")


def _with_towers(document: Document, reading: Reading | None) -> Reading | None:
    """Some programs write "Move 2 disks" for disk 2. Those are moves if only they make the list whole."""
    moves = find_moves(document.entries, document.shapes, document.given, towers=True)
    if any(entry.tower and entry.directions for entry in moves):
        with suppress(HanoiError):
            document = replace(document, moves=moves)
            other = read_list(*choose(document, find_lists(document)))
            fuller = other.run.count > (len(reading.starts) if reading else FEW)
            return other if fuller and other.run.solved and not other.run.fault else reading
    return reading


def _setting(puzzle: Puzzle) -> str:
    start, goal = puzzle.name_of(puzzle.start), puzzle.name_of(puzzle.goal)
    rule = "" if puzzle.rule is Rule.CLASSIC else f" by the {puzzle.rule} rule"
    return printable(
        f"pegs {', '.join(puzzle.labels)}; {counted(puzzle.n, 'disk')} from {start} to {goal}{rule}"
    )
