"""Reads a list of moves: weighs the readings that its form leaves open, and plays the one that holds."""

from array import array
from collections.abc import Iterator, Sequence

from hanoi_render.movelists.forms import Layout
from hanoi_render.movelists.given import Given
from hanoi_render.movelists.pieces import SAMPLE, Every
from hanoi_render.movelists.reading import Reading, counted, lines
from hanoi_render.movelists.setting import Step
from hanoi_render.movelists.sift import Sifted
from hanoi_render.movelists.sizes import disks_by_size
from hanoi_render.movelists.tokens import NUMBER
from hanoi_render.movelists.trials import Guess, Rows, Trial
from hanoi_render.puzzle import Run, State


def read_rows(sifted: Sifted, given: Given, start: State | None) -> Reading:
    """`start` is the board that is printed above the moves, if one is."""
    rows = _best_rows(Rows(sifted, sifted.rows, given, start))
    guess = rows.trials[0].guess
    _refuse_rivals(rows)
    steps = rows.steps(guess)
    puzzle = rows.puzzle(steps, guess)
    unnumbered = guess.layout.disk is None and not given.columns
    if sized := unnumbered and disks_by_size(rows.records, puzzle.n):
        steps = [(disk, source, target) for disk, (_, source, target) in zip(sized, steps, strict=True)]
        puzzle = rows.puzzle(steps, guess)
    if guess.naming.guessed and (puzzle.rule != "classic" or given.start or given.goal):
        raise rows.error(
            f'The order of the pegs is not clear: give it, as in --labels "{",".join(puzzle.labels)}".'
        )
    run = Run.from_moves(puzzle, steps)
    strange = puzzle.pegs > 4 or guess.naming.guessed
    weak = (run.fault and run.count < 2) or (guess.naming.guessed and len(steps) < 3)
    if strange and weak and not (sifted.main.evidence or given.pegs):
        raise rows.error("These values do not look like moves: say what they mean with --columns and --pegs.")
    _refuse_shift(rows, steps, run)
    _refuse_gap(rows, steps, run, guess)
    starts = array("I", map(sifted.pieces.starts.__getitem__, rows.places))
    return Reading(run, _describe(rows, guess, starts, bool(sized)), sifted.text, starts).stopped_by(None)


def _best_rows(rows: Rows) -> Rows:
    """All the rows, unless they break down and some that may be no moves at all are to blame."""
    sifted = rows.sifted
    for doubtful in sifted.doubtful:
        if (run := rows.trials[0].run).fault:
            fewer = rows.only([at for at in rows.places if at != doubtful])
            other = fewer.trials[0].run
            rows = fewer if not other.fault or other.count > run.count else rows
    if rows.trials[0].run.fault and (wordings := sifted.other_wordings()):
        # Either of two wordings may be a trace of calls. A whole solution in the other one proves it.
        for shape in (sifted.main.shape, *wordings):
            fewer = rows.only([at for at in rows.places if sifted.pieces.records[at].shape == shape])
            if _is_whole(fewer.trials[0].run) and fewer.trials[0].run.puzzle.n > 1:
                return fewer
    return rows


def _refuse_rivals(rows: Rows) -> None:
    best, *others = rows.trials
    # A disk between bare pegs is so rare that it must play further to count.
    rivals = [each for each in others if each.run.count == best.run.count and _spread(each) <= _spread(best)]
    if len(rows.places) < 3:  # Too few moves to overrule the usual numbering just by being legal.
        rivals.append(rows.tried(best.guess.layout)[0])
    if best.run.fault and not rows.given.columns:
        # These never win, since each would turn a common mistake into a solution.
        suspects = (trial for layout in _suspects(rows, best.guess.layout) for trial in rows.tried(layout))
        rivals += [trial for trial in suspects if _is_whole(trial.run)]
    for rival in rivals:
        if rival.verdict != best.verdict:
            by_layout = rival.guess.layout != best.guess.layout
            one, two = (
                f"--columns {rows.sifted.main.roles(trial.guess.layout)}"
                if by_layout
                else f"--labels {','.join(trial.run.puzzle.labels)}"
                for trial in (best, rival)
            )
            raise rows.error(
                f"The moves can be read in two ways: give {one} ({best.verdict}) or {two} ({rival.verdict})."
            )


def _suspects(rows: Rows, layout: Layout) -> Iterator[Layout]:
    """Layouts that the words do not suggest, but do not rule out either."""
    main = rows.sifted.main
    if len(rows.places) < 3 or layout.source is None:
        return
    if main.words and not main.evidence:
        yield layout._replace(source=layout.target, target=layout.source)
    if layout.disk is None:
        return
    disks = [disk or 0 for disk, _, _ in rows.spelled(layout)]
    unnamed = layout._replace(disk=None)
    if len(set(disks)) == 1 and not main.names_disk(layout):
        yield unnamed
    elif main.kinds[layout.target] != NUMBER or main.evidence:
        # Some programs call the largest disk 1, and some print the depth of the recursion.
        moves = rows.tried(unnamed)[0].run.moves()
        if len({disk + move.disk for disk, move in zip(disks, moves, strict=False)}) == 1:
            yield unnamed


def _refuse_shift(rows: Rows, steps: list[Step], run: Run) -> None:
    """Values that were counted off fall into the wrong groups if one is lost, and then make no sense."""
    pieces, board = rows.sifted.pieces, range(run.puzzle.pegs)
    if not run.fault or not isinstance(pieces.cut, Every) or rows.given.columns:
        return
    if not run.count or any(one == two or one not in board or two not in board for _, one, two in set(steps)):
        roles = rows.sifted.main.roles(rows.trials[0].guess.layout)
        reason = f"A value may be missing: put each move on its own line, or give --columns {roles}."
        raise rows.sifted.text.error(reason, pieces.starts[rows.places[run.count]])


def _refuse_gap(rows: Rows, steps: list[Step], run: Run, guess: Guess) -> None:
    """Blames the file and not its moves, where something that was passed over may be a missing move."""
    sifted, places = rows.sifted, rows.places
    first_moves = [(None, run.puzzle.start.places[0], peg) for peg in range(run.puzzle.pegs)]
    at = None
    if run.fault:  # A missing move is often noticed only a few moves later.
        at = sifted.last_aside(places[max(0, run.count - 6)], places[run.count])
    elif run.count == 2 ** (run.puzzle.n + 1) - 2:  # Without the largest disk's move, the rest is legal.
        at = sifted.last_aside(places[run.count // 2 - 1], places[run.count // 2])
    if at:
        reason = "This is no move, and those after it do not follow on: mend it, or keep one list in a file."
        raise sifted.text.error(reason, sifted.pieces.starts[at])
    if run.fault and run.count < SAMPLE and sifted.may_be_move(places[0] - 1):
        mended = ([move, *steps[: SAMPLE - 1]] for move in first_moves)
        runs = (Run.from_moves(rows.puzzle(longer, guess), longer) for longer in mended)
        if any(map(_is_whole, runs)):
            raise sifted.damage(places[0] - 1)
    if not run.fault and sifted.may_be_move(places[-1] + 1):
        last, goal = run.state(run.count).places, run.puzzle.goal.places
        if sum(here != there for here, there in zip(last, goal, strict=True)) == 1 and last[0] != goal[0]:
            raise sifted.damage(places[-1] + 1)


def _describe(rows: Rows, guess: Guess, starts: Sequence[int], sized: bool) -> str:
    places, where = rows.places, lines(rows.sifted.text, starts[0], starts[-1])
    parts = [f"{counted(len(places), 'move')} on {where} as {rows.sifted.main.roles(guess.layout)}"]
    if guess.layout.disk is not None:
        parts.append(f"disks numbered from {guess.smallest}")
    if sized:
        parts.append("disks named by size, the smallest as 1")
    if guess.naming.guessed:
        parts.append("the pegs' order taken from where the moves begin and end")
    if passed := places[-1] - places[0] + 1 - len(places):
        parts.append(f"{counted(passed, 'other item')} between the moves passed over")
    return "; ".join(parts)


def _spread(trial: Trial) -> int:
    _, source, target = trial.guess.layout
    return 1 if source is None else abs(target - source)


def _is_whole(run: Run) -> bool:
    """Whether a trial is legal and, unless it was cut short, ends in a tower."""
    return not run.fault and (run.count == SAMPLE or run.state(run.count).tower_peg is not None)
