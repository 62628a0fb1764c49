"""Why a program is wrong: a small edit that is proved to mend it, or else only where it went wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, repeat

from hanoi_render.locales.phrase import Phrase
from hanoi_render.marking.edits import Repair, repairs
from hanoi_render.marking.edits.scope import KINDS, Scope
from hanoi_render.marking.verdict import Cause
from hanoi_render.puzzle import Run
from hanoi_render.solvers import solve
from hanoi_render.sources.programs import Execution
from hanoi_render.sources.programs.outline import Edit, Outline, callee, edited
from hanoi_render.sources.programs.runner import Attempt, Runner
from hanoi_render.sources.programs.sizes import at_another_size
from hanoi_render.sources.programs.starts import Start
from hanoi_render.sources.programs.trace import RecordedTrace
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable

_PROOF_SIZES = (3, 4, 2, 5, 1)
_LARGEST_PROOF, _MAX_RIVALS, _SEARCH_SECONDS = 7, 4, 20
_BATCHES = (8, 16, 32)
"""How many edits are tried at once: few at first, since one of the first is likeliest to work."""


def find_cause(execution: Execution, runner: Runner, departure: int | None) -> tuple[Cause | None, bool]:
    """Also whether an edit mends it. `departure` is the first move that a right solution would not make."""
    failure, run, outline = execution.failure, execution.run, runner.outline
    proved = _proved_repairs(runner, execution.attempt)
    if len(proved) == 1:
        repair, mended = proved[0]
        message = _needed_pegs(repair, mended, outline) or repair.message
        return Cause(repair.line, repair.kind, _at(repair.line, message, outline), repair.fix), True
    if failure and (failure.verdict == "endless" or not run.fault):
        return Cause(failure.line, failure.kind, _at(failure.line, failure.reason, outline)), bool(proved)
    return Cause(None, "departure", _departure(run, departure)) if departure else None, bool(proved)


def _at(line: int | None, message: str, outline: Outline) -> str:
    if line and (top := max((each for each in outline.cell_lines if each <= line), default=None)):
        return Phrase("at_cell", line=line, cell=outline.lines[top - 1][7:], within=line - top, text=message)
    return Phrase("at_line", line=line, text=message) if line else message


def _proved_repairs(runner: Runner, first: Attempt) -> list[tuple[Repair, Attempt]]:
    """The likeliest; and a second, if the same slip could as well be in another function."""
    outline, failure = runner.outline, first.recording.failure
    is_ambiguous = isinstance(first.moves, Unreadable) and first.moves.quote and not failure
    if is_ambiguous or not outline.tree.body or (failure and failure.is_final):
        return []
    ran = {event for event in first.recording.events if isinstance(event, int) and event > 0}
    starts = [start for start in _starts(runner, first) if not _proof(runner, first, start, ())]
    barred = set() if first.found or failure else {"missing-step"}  # It may not be meant to print moves.
    if first.solved and failure and not first.endless:  # Moves prove nothing about what comes after them.
        barred = set(KINDS.values()) - {"name", "type"}
    tried, home = {outline.text}, None
    found: dict[bool, list[tuple[Repair, Attempt]]] = {True: [], False: []}

    def is_wanted(scope: Scope, repair: Repair) -> bool:
        is_rival = not home or (scope is not home and repair.message.key == found[True][0][0].message.key)
        return is_rival and repair.kind not in barred and len(found[True]) < 2

    def candidates() -> Iterator[tuple[Scope, Repair]]:
        for scope, repair in repairs(outline, ran) if starts else ():
            if is_wanted(scope, repair) and (text := edited(outline.text, repair.edits)) not in tried:
                tried.add(text)
                yield scope, repair

    runner.allow(_SEARCH_SECONDS)
    for scope, repair, hopeful in _screened(runner, first, starts, candidates()):
        lines = [line.strip() for line in edited(outline.text, repair.edits).split("\n")]
        needed = {outline.lines[line - 1].strip() for line in ran & scope.lines}.intersection(lines)
        proofs = (_proof(runner, first, start, repair.edits) for start in hopeful if is_wanted(scope, repair))
        for runs in filter(None, proofs):
            # An edit that switches some of the code off is no fix.
            events = (event for run in runs for event in run.recording.events if isinstance(event, int))
            if needed <= {lines[event - 1] for event in events if 0 < event <= len(lines)}:
                found[is_usual := _keeps_the_task(first, runs[0])].append((repair, runs[0]))
                home = scope if is_usual else home
                break
    return found[True] or ([] if first.tower else found[False][:1])


def _screened(
    runner: Runner, first: Attempt, starts: Sequence[Start], candidates: Iterator[tuple[Scope, Repair]]
) -> Iterator[tuple[Scope, Repair, list[Start]]]:
    """The edits that are right for one number of disks, with the starts for which they are."""
    n, watch = _proof_sizes(runner, first)[0], bool(first.recording.changes)
    for size in chain(_BATCHES, repeat(_BATCHES[-1])):
        if not (batch := list(islice(candidates, size))):
            return
        resized = starts[0].resizing(runner.outline, n)
        batch = [(scope, repair) for scope, repair in batch if not _overlap(repair.edits, resized)]
        trials = [runner.trials(start, n, [repair.edits for _, repair in batch], watch) for start in starts]
        for (scope, repair), *runs in zip(batch, *trials, strict=True):
            if hopeful := [run.start for run in runs if _is_optimal(run)]:
                yield scope, repair, hopeful
            if runner.is_late:
                return


def _overlap(edits: Sequence[Edit], others: Sequence[Edit]) -> bool:
    return any(one[0] < other[1] and other[0] < one[1] for one in edits for other in others)


def _proof_sizes(runner: Runner, first: Attempt) -> list[int]:
    sizes = dict.fromkeys((*_PROOF_SIZES, min(first.n, _LARGEST_PROOF)))
    return [first.n] if runner.request.fixes_the_puzzle else list(sizes)


def _keeps_the_task(first: Attempt, mended: Attempt) -> bool:
    ends = [each.found.run.puzzle.ends for each in (first, mended) if each.found]
    return bool(mended.found and not mended.found.strict) and ends[0] == ends[-1]


def _starts(runner: Runner, first: Attempt) -> list[Start]:
    """The ways to try an edited program with other numbers of disks."""
    is_ready = runner.request.fixes_the_puzzle or first.start.resized
    if not (other := first if is_ready else at_another_size(runner, first)):
        return []
    # Only a program that made moves has shown which kind of values it wants for its pegs.
    values = sorted(first.start.call or "")
    calls = [each.call for each in first.rivals if not first.moved or sorted(each.call or "") == values]
    starts = dict.fromkeys(other.start._replace(call=call) for call in (first.start.call, *calls))
    return list(starts)[:_MAX_RIVALS]


def _proof(runner: Runner, first: Attempt, start: Start, edits: Sequence[Edit]) -> list[Attempt] | None:
    """The runs, if all of them take the fewest moves to one goal, and print them if the program did."""
    runs: list[Attempt] = []
    for n in _proof_sizes(runner, first):
        run = runner.attempt(start, n, edits, quick=True, watch=bool(first.recording.changes))
        model = runs[0] if runs else run
        is_right = (
            _is_optimal(run)
            and run.tower == model.tower
            and (run.printed or not (first.printed or model.printed))
        )
        # One or two moves may not show what the pegs are called, or be read at all.
        count = run.found.run.count + run.illegal if run.found else run.recording.printed.count("\n")
        is_too_short = (
            runs and not run.recording.failure and (n == count == 1 or (n < 3 and count and not run.found))
        )
        if not (is_right or is_too_short):
            return None
        runs.append(run)
    return runs


def _is_optimal(attempt: Attempt) -> bool:
    with suppress(HanoiError):
        if attempt.right and attempt.found:
            return attempt.found.run.count <= solve(attempt.found.run.puzzle).count
    return attempt.right


def _needed_pegs(repair: Repair, mended: Attempt, outline: Outline) -> str | None:
    """What a mended recursive call does, in the names of the function's own parameters."""
    call = repair.call
    if call is None or not mended.found or not mended.found.run.puzzle.is_classic:
        return None
    trace = RecordedTrace(outline, mended.recording, mended.found)
    pending = list(trace.calls_of(None))
    for caller in pending:
        pending += trace.calls_of(caller)
        for inner in trace.calls_of(caller):
            if inner.line == call.lineno and inner.function == callee(call) and inner.move and caller.move:
                same_line = Counter(each.line for each in trace.calls_of(caller))[inner.line] > 1
                names = {each.peg: each.name for each in reversed(caller.arguments)}
                source, target = names.get(inner.move.source), names.get(inner.move.target)
                if source and target and not same_line:
                    return Phrase(
                        "mistake.needed_pegs",
                        where=repair.message.fields["where"],
                        source=source,
                        target=target,
                    )
    return None


def _departure(run: Run, number: int) -> str:
    labels, state = run.puzzle.labels, run.state(number - 1)
    if state == run.puzzle.goal:
        return Phrase("departs.goes_on", number=number)
    try:
        disk, source, target = solve(run.puzzle.starting_from(state)).move(1)
    except HanoiError:
        return Phrase("departs.here", number=number)
    own = run.move(number) if number <= run.count else run.fault
    instead = Phrase("departs.illegal" if own else "departs.stops")
    pegs: dict[int | None, str] = dict(enumerate(labels))
    if own and own.source in pegs and own.target in pegs:
        instead = Phrase("departs.takes", source=pegs[own.source], target=pegs[own.target])
    return Phrase(
        "departs.should",
        number=number,
        disk=disk,
        source=labels[source],
        target=labels[target],
        instead=instead,
    )
