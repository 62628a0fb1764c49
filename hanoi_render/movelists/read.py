"""From a file to a run: tries each family of notations in turn."""

from dataclasses import replace
from pathlib import Path
from typing import Unpack

from hanoi_render.errors import HanoiError
from hanoi_render.movelists.boards import Boards, without_towers
from hanoi_render.movelists.given import Given, Options, checked
from hanoi_render.movelists.moves import read_rows
from hanoi_render.movelists.plans import read_plan
from hanoi_render.movelists.reading import Reading, counted
from hanoi_render.movelists.saved import read_saved
from hanoi_render.movelists.setting import Hints, puzzle_for
from hanoi_render.movelists.sift import Sifted
from hanoi_render.movelists.source import Text, Unreadable, load, printable
from hanoi_render.movelists.states import States
from hanoi_render.movelists.survey import second_list, survey
from hanoi_render.puzzle import Puzzle, Rule, Run

_PROGRAMS = frozenset(
    {".py", ".ipynb", ".c", ".cc", ".cpp", ".cs", ".java", ".js", ".ts", ".rs", ".go", ".ml"}
)


def read_moves(source: Path | str | bytes, /, **options: Unpack[Options]) -> Reading:
    """Reads a path, standard input ("-") or a file's bytes, and infers what the options leave open.

    An illegal move is part of the result. Text that cannot be read raises `Unreadable`.
    """
    given = checked(options)
    text = load(source)
    try:
        reading = read_saved(text, given) or read_plan(text, given) or _read_list(text, given)
    except Unreadable as error:
        if not isinstance(source, bytes) and Path(source).suffix.lower() in _PROGRAMS:
            raise Unreadable("This looks like a program: run it, and give what it prints.") from error
        raise
    except HanoiError as error:  # The options are sound, so it is this file that does not fit them.
        raise Unreadable(printable(str(error))) from error
    encoding = [] if text.encoding == "UTF-8" else [f"{text.encoding} text"]
    return replace(reading, read_as="; ".join([reading.read_as, _setting(reading.run.puzzle), *encoding]))


def _read_list(text: Text, given: Given) -> Reading:
    boards = Boards.find(text.content)
    states = boards and States(text, boards, given)
    found = survey(
        text.content if boards else without_towers(text.content), boards, given.labels, given.columns
    )
    if found.main:
        sifted = Sifted(text, found.pieces, found.main)
        if (second := second_list(found, sifted.rows[0], sifted.rows[-1])) is not None:
            raise text.error(
                "A second, different list of moves begins here: keep one list in a file.", second
            )
        offset, start = states.first() if states else (0, None)
        ahead = offset < found.pieces.starts[sifted.rows[0]]
        return read_rows(sifted, given, start if ahead else None)
    if states:
        return states.read()
    if text.content.strip(" \t\n[]"):
        wanted = (
            f"with {len(given.columns)} values, as --columns says" if given.columns else 'such as "A -> C"'
        )
        raise Unreadable(f"No moves were found: write one on each line, {wanted}.")
    if given.start and (puzzle := puzzle_for([], given, Hints())).start == puzzle.goal:
        return Reading(Run.from_moves(puzzle, []), "no moves", text, [])
    raise Unreadable("The list is empty: check that the program prints its moves.")


def _setting(puzzle: Puzzle) -> str:
    labels = [printable(label) for label in puzzle.labels]
    start, goal = (
        str(state) if state.tower_peg is None else labels[state.tower_peg]
        for state in (puzzle.start, puzzle.goal)
    )
    rule = "" if puzzle.rule is Rule.CLASSIC else f" by the {puzzle.rule} rule"
    return f"pegs {', '.join(labels)}; {counted(puzzle.n, 'disk')} from {start} to {goal}{rule}"
