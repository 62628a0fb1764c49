"""Chooses the run on which a program is judged.

What was handed in comes first. All that we add is a guess: another n, a call, an answer, a stand-in. So the
ways are tried, the least guessed first, until one is right or fails for a reason that is not our guess.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from hanoi_render.locales.phrase import Phrase
from hanoi_render.sources.programs import evidence
from hanoi_render.sources.programs.request import MAX_DISKS
from hanoi_render.sources.programs.runner import Attempt, Runner
from hanoi_render.sources.programs.sizes import (
    SMALL,
    as_read,
    at_another_size,
    follows_n,
    own_size,
    with_disks,
)
from hanoi_render.sources.programs.starts import Start, calls, scripts

USUAL_DISKS = 3
_MAX_FUNCTIONS = 8


def chosen_run(runner: Runner) -> tuple[Runner, Attempt]:
    """If it has a `doubt`, no way has settled anything, and it is the one that got furthest."""
    attempt = _first_that_settles(runner)
    for module in map(runner.of, runner.modules if attempt.doubt and not runner.request.call else ()):
        other = _first_that_settles(module)
        if other.right and not other.doubt and not evidence.misprints(runner, attempt):
            return module, other
    return runner, attempt


def _first_that_settles(runner: Runner) -> Attempt:
    ways: list[Attempt] = []
    for way in _ways(runner):
        ways.append(way := _with_one_goal(runner, way))
        if not way.doubt and (doubt := evidence.of_reading(runner, way)):
            return way._replace(doubt=doubt)
        if runner.request.n in (None, way.n) if way.right else not way.doubt:
            return way
    wrong = [way for way in reversed(ways) if not way.right]
    if ways[0].right and not any(way.moved for way in wrong):
        return _ignoring_n(ways[0])
    last = max(
        wrong or ways,
        key=lambda way: (bool(evidence.of_machine(way)), way.moved, bool(way.recording.entries)),
    )
    moves = as_read(runner, last) if last.start.call else None
    if moves and moves.right and not follows_n(runner, last):
        return _ignoring_n(last._replace(n=moves.run.puzzle.n, moves=moves))
    return last


def _ignoring_n(way: Attempt) -> Attempt:
    return way._replace(doubt=Phrase("unmarked.ignores_n", f"to mark that, give --n {way.n}", count=way.n))


def _ways(runner: Runner) -> Iterator[Attempt]:
    request, function = runner.request, runner.program.function
    if request.call or function:
        call = None if request.call else _by_call(runner, None)
        call = call or _sized(runner, _best(runner, [Start(request.call or f"{function}({{n}})")]))
        yield call._replace(doubt=evidence.of_machine(call)) if request.call else call
        return
    own, needs_resizing = _as_handed_in(runner)
    asks = (runner.outline.lines[line - 1] for line in own.recording.questions)
    if own.right and needs_resizing and any("int(" in line for line in asks):
        yield own  # It asks for a number and drops it, which no change of ours may hide.
        return
    resized = with_disks(runner, own, request.n or USUAL_DISKS, told=False) if needs_resizing else None
    if not (own.right or own.doubt):
        # It is wrong as it stands, so a run with our n that fails too says the same, and says it better.
        failure = own.recording.failure
        are_tests = failure and failure.kind == "exit" and len(own.recording.entries) > 1
        other = resized or (_by_call(runner, own) if are_tests else None)
        may_mislead = resized and (own.endless or (own.n < 3 and not failure))
        if other and (may_mislead or not (other.right or evidence.of_machine(other))):
            yield other._replace(doubt=None)
    yield own
    if resized:
        yield resized._replace(doubt=evidence.of_resizing(runner, own, resized))
    if call := _by_call(runner, own):
        yield call


def _as_handed_in(runner: Runner) -> tuple[Attempt, bool]:
    """The script, judged for its own number of disks; and whether that must be changed."""
    own, n, size = _best(runner, scripts(runner.outline)), runner.request.n, None
    told, entries = follows_n(runner, own), own.recording.entries
    if not told and not runner.request.fixes_the_puzzle and (len(entries) < 2 or own.right):
        size = own_size(runner, own)
    if size and size != own.n and size <= (SMALL if n else MAX_DISKS):
        own = runner.attempt(own.start, size)
    is_too_large = size not in (None, 0, own.n)
    own = own._replace(
        doubt=evidence.of_script(runner, own) or (evidence.unsure(runner) if is_too_large else None)
    )
    is_other = own.n != (n or own.n) and bool(own.moved or own.recording.failure)
    return own, is_too_large or is_other or (own.endless and not (told or entries))


def _by_call(runner: Runner, script: Attempt | None) -> Attempt | None:
    first = None
    for starts in islice(calls(runner.outline, runner.program.function), _MAX_FUNCTIONS):
        call = _sized(runner, _best(runner, starts))._replace(rivals=starts)
        if call.right:  # What a function returns does not make up for what the program prints.
            return None if script and not call.printed and evidence.misprints(runner, script) else call
        doubt = evidence.unsure(runner) if script and script.right else None
        call = call._replace(doubt=evidence.of_call(runner, call) or doubt)
        entries = len(call.recording.entries)
        if entries == 1 or (call.moved and (call.told or not entries)):  # With more it is a test or a show.
            return call
        first = first or call
        if runner.is_late:
            break
    return first


def _with_one_goal(runner: Runner, attempt: Attempt) -> Attempt:
    """The tower must go to the same peg for another n. If it is given no pegs, the user says which."""
    strict = attempt.found and attempt.found.strict
    if not attempt.solved or not (strict or (attempt.rivals and not runner.outline.solvers)):
        return attempt
    other = at_another_size(runner, attempt)
    if other and other.tower not in (None, attempt.tower):
        wrong = attempt if strict else other
        moves = wrong.found and (wrong.found.strict or wrong.found)
        return wrong._replace(moves=moves, doubt=None) if moves and not moves.right else attempt
    is_usual = attempt.found and attempt.found.run.puzzle.goal.tower_peg == attempt.found.run.puzzle.pegs - 1
    has_pegs = any(len(entry.others) > 1 for entry in attempt.recording.entries)
    if not strict or is_usual or has_pegs or (runner.request.command and other and other.right):
        return attempt
    return attempt._replace(
        doubt=Phrase("tower_on", f"if that was the task, add --to {attempt.tower}", peg=attempt.tower)
    )


def _best(runner: Runner, starts: Iterable[Start]) -> Attempt:
    def is_usual(attempt: Attempt) -> bool:
        return bool(attempt.found and not attempt.found.strict)

    def merit(attempt: Attempt) -> tuple[object, ...]:
        # A call with the wrong kind of values soon fails.
        made = sum(isinstance(event, list) for event in attempt.recording.events[:200])
        return attempt.solved, attempt.moved, min(made, 3), is_usual(attempt), attempt.progress

    attempts = []
    for start in starts:
        attempts.append(attempt := runner.attempt(start, runner.request.n or USUAL_DISKS))
        if attempt.endless or runner.is_late or (attempt.right and is_usual(attempt)):
            break
    return max(attempts, key=merit)


def _sized(runner: Runner, call: Attempt) -> Attempt:
    size = runner.request.n or (call.n if call.told else min(own_size(runner, call) or call.n, MAX_DISKS))
    return with_disks(runner, call, size, call.told) or call
