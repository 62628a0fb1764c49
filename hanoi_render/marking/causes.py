"""Why a program is wrong: the small edit that makes it right, or else only what is known for certain."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from hanoi_render.marking.edits import Repair, repairs
from hanoi_render.marking.verdict import Cause
from hanoi_render.puzzle import Run
from hanoi_render.solvers import solve
from hanoi_render.sources.programs import Execution
from hanoi_render.sources.programs.choice import starts_for_any_size
from hanoi_render.sources.programs.moves import Moves
from hanoi_render.sources.programs.outline import Edit, callee, edited
from hanoi_render.sources.programs.python import Attempt, PythonProgram
from hanoi_render.sources.programs.starts import Start
from hanoi_render.sources.programs.trace import RecordedTrace
from hanoi_render.support.errors import HanoiError

_PROOF_SIZES = (3, 4, 2, 5, 1)
"""An edit must make the program right for all of these."""
_LARGEST_PROOF = 7
_SEARCH_SECONDS = 20


def find_cause(execution: Execution, program: PythonProgram | None, departure: int | None) -> Cause | None:
    """`departure` is the first move that a right solution would not make."""
    if program and (found := _search(program, execution)):
        repair, mended = found
        message = _needed_pegs(repair, mended, program) or repair.message
        return Cause(repair.line, repair.kind, _at(repair.line, message, program), repair.fix)
    failure, run = execution.failure, execution.run
    if failure and (failure.verdict == "endless" or not run.fault):
        return Cause(failure.line, failure.kind, _at(failure.line, failure.reason, program))
    return Cause(None, "departure", _departure(run, departure)) if departure else None


def _at(line: int | None, message: str, program: PythonProgram | None) -> str:
    if line is None:
        return message
    above = program.outline.lines[:line][::-1] if program else []
    cells = (f" (cell {text[7:]}, line {at})" for at, text in enumerate(above) if text.startswith("# Cell "))
    return f"Line {line}{next(cells, '')}: {message}"


def _search(program: PythonProgram, execution: Execution) -> tuple[Repair, Attempt] | None:
    first, outline = execution.attempt, program.outline
    if execution.failure and execution.failure.is_final:
        return None
    fixed_size = program.options.get("start") or program.options.get("goal")
    starts = [first.start] if fixed_size else starts_for_any_size(program, first)
    sizes = [first.n] if fixed_size else list(dict.fromkeys((*_PROOF_SIZES, min(first.n, _LARGEST_PROOF))))
    watch = bool(first.recording.changes) and not (isinstance(first.moves, Moves) and first.moves.reading)
    lines = {event for event in first.recording.events if isinstance(event, int)}
    garbled = not isinstance(first.moves, Moves) and first.recording.printed.strip() and not execution.failure

    def proof(start: Start, edits: Sequence[Edit]) -> Attempt | None:
        attempts = []
        for n in sizes:
            attempts.append(each := program.attempt(start, n, edits, quick=True, watch=watch))
            # So few moves cannot always be read with certainty.
            excused = not each.recording.failure and (
                n == 1 or (n == 2 and not isinstance(each.moves, Moves))
            )
            if not (_is_optimal(each) or excused):
                return None
        return attempts[0]

    starts = [start for start in starts if not proof(start, ())]  # Or any edit would seem to mend it.
    tried, deadline = {outline.text}, time.monotonic() + _SEARCH_SECONDS
    for repair in repairs(outline, lines):
        if time.monotonic() > deadline:
            break
        text = edited(outline.text, repair.edits)
        # Where moves are printed in a form that is not understood, printing others is no cure.
        if text not in tried and not (garbled and repair.kind in ("missing-step", "extra-step")):
            tried.add(text)
            if mended := next(filter(None, (proof(start, repair.edits) for start in starts)), None):
                return repair, mended
    return None


def _is_optimal(attempt: Attempt) -> bool:
    with suppress(HanoiError):
        if attempt.right and isinstance(attempt.moves, Moves):
            return attempt.moves.run.count <= solve(attempt.moves.run.puzzle).count
    return attempt.right


def _needed_pegs(repair: Repair, mended: Attempt, program: PythonProgram) -> str | None:
    """What a mended recursive call does, in the names of the function's own parameters."""
    outline, call = program.outline, repair.call
    if call is None or not isinstance(mended.moves, Moves):
        return None
    trace = RecordedTrace(outline, mended.recording, mended.moves)
    pending = list(trace.calls_of(None))
    for caller in pending:
        pending += trace.calls_of(caller)
        for inner in trace.calls_of(caller):
            if inner.line == call.lineno and inner.function == callee(call) and inner.move and caller.move:
                same_line = Counter(each.line for each in trace.calls_of(caller))[inner.line] > 1
                names = {each.peg: each.name for each in reversed(caller.arguments)}
                source, target = names.get(inner.move.source), names.get(inner.move.target)
                if source and target and not same_line and mended.moves.run.puzzle.is_classic:
                    subject = " ".join(repair.message.split()[: 3 if repair.message.startswith("the") else 2])
                    return f"{subject} must move the disks from `{source}` to `{target}`."
    return None


def _departure(run: Run, number: int) -> str:
    labels, state = run.puzzle.labels, run.state(number - 1)
    where = f"It first departs from a right solution at move {number}"
    if state == run.puzzle.goal:
        return f"{where}: the puzzle is solved by then, and it goes on."
    try:
        right = solve(run.puzzle.starting_from(state)).move(1)
    except HanoiError:
        return f"{where}."
    own = run.move(number) if number <= run.count else run.fault
    instead = "it makes an illegal move" if own else "it makes no more moves"
    pegs: dict[int | None, str] = dict(enumerate(labels))
    if own and own.source in pegs and own.target in pegs:
        disk = f"disk {own.disk}" if own.disk else "a disk"
        instead = f"it takes {disk} from {pegs[own.source]} to {pegs[own.target]}"
    should = f"disk {right.disk} should go from {labels[right.source]} to {labels[right.target]}"
    return f"{where}: {should}, but {instead}."
