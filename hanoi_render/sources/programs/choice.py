"""Chooses the run on which a program is judged.

What was handed in comes first. All that we add is a guess: another n, a call, an answer, a stand-in. So the
ways are tried, the least guessed first, until one is right or fails for a reason that is not our guess.
"""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from hanoi_render.locales.phrase import Phrase
from hanoi_render.sources.programs.child.windows import STOOD_IN_FOR
from hanoi_render.sources.programs.moves import Moves, find_moves, is_right_in_part
from hanoi_render.sources.programs.recorder import Recording
from hanoi_render.sources.programs.request import CALL_EXAMPLE, MAX_DISKS
from hanoi_render.sources.programs.runner import Attempt, Runner
from hanoi_render.sources.programs.sizes import as_read, at_another_size, follows_n, own_size, with_disks
from hanoi_render.sources.programs.starts import Start, calls, scripts

USUAL_DISKS = 3
_SMALL = 10
"""The most disks for which a program that passes a limit is known not to end."""
_MAX_FUNCTIONS = 8


def chosen_run(runner: Runner) -> tuple[Runner, Attempt]:
    """If it has a `doubt`, no way has settled anything, and it is the one that got furthest."""
    attempt = _first_that_settles(runner)
    for module in map(runner.of, runner.modules if attempt.doubt and not runner.request.call else ()):
        other = _first_that_settles(module)
        if other.right and not other.doubt and not _misprints(runner, attempt):
            return module, other
    return runner, attempt


def _first_that_settles(runner: Runner) -> Attempt:
    ways: list[Attempt] = []
    for way in _ways(runner):
        ways.append(way := _with_one_goal(runner, way))
        if not way.doubt and _may_be_misread(runner, way):
            return way._replace(doubt=Phrase("unmarked.not_understood", "read its output yourself"))
        if runner.request.n in (None, way.n) if way.right else not way.doubt:
            return way
    wrong = [way for way in reversed(ways) if not way.right]
    if ways[0].right and not any(way.moved for way in wrong):
        return _ignoring_n(ways[0])
    last = max(wrong or ways, key=lambda way: (bool(_excuse(way)), way.moved, bool(way.recording.entries)))
    moves = as_read(runner, last) if last.start.call else None
    if moves and moves.right and not follows_n(runner, last):
        return _ignoring_n(last._replace(n=moves.run.puzzle.n, moves=moves))
    return last


def _may_be_misread(runner: Runner, way: Attempt) -> bool:
    moves, recording = way.found, way.recording
    if (
        not (moves and moves.reading)
        or moves.right
        or (recording.failure and (way.endless or not way.illegal))
    ):
        return False
    return not moves.is_printed or is_right_in_part(moves, recording.printed, runner.options(way.n))


def _ignoring_n(way: Attempt) -> Attempt:
    return way._replace(doubt=Phrase("unmarked.ignores_n", f"to mark that, give --n {way.n}", count=way.n))


def _ways(runner: Runner) -> Iterator[Attempt]:
    request, function = runner.request, runner.program.function
    if request.call or function:
        call = None if request.call else _by_call(runner, None)
        call = call or _sized(runner, _best(runner, [Start(request.call or f"{function}({{n}})")]))
        yield call._replace(doubt=_excuse(call)) if request.call else call
        return
    own, needs_resizing = _as_handed_in(runner)
    asks = (runner.outline.lines[line - 1] for line in own.recording.questions)
    if own.right and needs_resizing and any("int(" in line for line in asks):
        yield own  # It asks for a number and drops it, which no change of ours may hide.
        return
    resized = with_disks(runner, own, request.n or USUAL_DISKS, told=False) if needs_resizing else None
    if not (own.right or own.doubt):
        # It is wrong as it stands, so a run with our n that fails too says the same, and says it better.
        other = resized or (_by_call(runner, own) if len(own.recording.entries) > 1 else None)
        may_mislead = resized and (own.endless or (own.n < 3 and not own.recording.failure))
        if other and (may_mislead or not (other.right or _excuse(other))):
            yield other._replace(doubt=None)
    yield own
    if resized:
        yield resized._replace(doubt=_doubt_of_resizing(runner, own, resized))
    if call := _by_call(runner, own):
        yield call


def _as_handed_in(runner: Runner) -> tuple[Attempt, bool]:
    """The script, judged for its own number of disks; and whether that must be changed."""
    own, n, size = _best(runner, scripts(runner.outline)), runner.request.n, None
    told, entries = follows_n(runner, own), own.recording.entries
    if not told and not runner.request.fixes_the_puzzle and (len(entries) < 2 or own.right):
        size = own_size(runner, own)
    if size and size != own.n and size <= (_SMALL if n else MAX_DISKS):
        own = runner.attempt(own.start, size)
    is_too_large = size not in (None, 0, own.n)
    own = own._replace(doubt=_doubt(runner, own) or (_unsure(runner) if is_too_large else None))
    is_other = own.n != (n or own.n) and bool(own.moved or own.recording.failure)
    return own, is_too_large or is_other or (own.endless and not (told or entries))


def _doubt_of_resizing(runner: Runner, own: Attempt, resized: Attempt) -> Phrase | None:
    """Our change is known to be harmless if it works for yet another number of disks."""
    if resized.right or _excuse(resized):
        return _excuse(resized)
    proof = at_another_size(runner, resized)
    if proof and proof.right and proof.n != own.n:
        return None
    advice = f"to mark that, give --n {own.n}"
    return Phrase("unmarked.not_resized", advice, count=own.n, n=resized.n) if own.right else _unsure(runner)


def _doubt(runner: Runner, script: Attempt) -> Phrase | None:
    """Why the run of a script may say nothing about its author."""
    recording, failure, unsure = script.recording, script.recording.failure, _unsure(runner)
    entries, answers = recording.entries, recording.answers or [0] * len(script.start.arguments)
    if script.right or _excuse(script) or _took_n_for_a_peg(script):
        return None if script.right else _excuse(script) or unsure
    # It may refuse what we typed, unless it has got on with the puzzle since.
    got_on = entries[-1].time >= max(answers, default=0) if entries else script.moved and len(answers) < 2
    may_refuse = (answers or "argv" in runner.outline.text) and not got_on
    if failure and failure.verdict == "crashed" and not script.illegal:
        is_stood_in = any(name in runner.outline.text for name in STOOD_IN_FOR) and failure.kind != "syntax"
        return unsure if is_stood_in or (may_refuse and failure.about == "input") else None
    if failure and failure.kind == "recursion":
        return unsure if may_refuse and failure.about == "input" else None
    if len(entries) > 1 or not (script.moved or failure):
        return unsure
    if script.illegal and not (failure and runner.request.command):
        return None
    # We may have closed it too soon, or left it asking for ever.
    return (
        unsure if recording.closed or (failure and (may_refuse or _goes_on_rightly(runner, script))) else None
    )


def _goes_on_rightly(runner: Runner, script: Attempt) -> bool:
    """A command that does not end may have a large tower, or start again when its input runs out."""
    moves = as_read(runner, script) if runner.request.command else None
    return bool(runner.request.command) and not (moves and moves.run.fault and not moves.run.solved)


def _took_n_for_a_peg(script: Attempt) -> bool:
    entries = script.recording.entries
    return len(set(script.recording.questions)) > 1 and (not entries or str(script.n) in entries[0].others)


def _by_call(runner: Runner, script: Attempt | None) -> Attempt | None:
    first = None
    for starts in islice(calls(runner.outline, runner.program.function), _MAX_FUNCTIONS):
        call = _sized(runner, _best(runner, starts))._replace(rivals=starts)
        if call.right:  # What a function returns does not make up for what the program prints.
            return None if script and not call.printed and _misprints(runner, script) else call
        if not _speaks_for_itself(runner, call) or (script and script.right):
            call = call._replace(doubt=_excuse(call) or _unsure(runner))
        entries = len(call.recording.entries)
        if entries == 1 or (call.moved and (call.told or not entries)):  # With more it is a test or a show.
            return call
        first = first or call
        if runner.is_late:
            break
    return first


def _speaks_for_itself(runner: Runner, call: Attempt) -> bool:
    """A plain recursion needs only n and the pegs' names, so what it does with them is its own doing."""
    failure, entries = call.recording.failure, call.recording.entries
    is_plain = runner.outline.solvers and len(entries) == 1 and "range(" not in (call.start.call or "")
    is_wrong = (
        failure.kind == "recursion"
        if failure
        else call.found and call.moved and not (call.found.lists or call.tower)
    )
    return bool(is_plain and is_wrong and entries[0].size == call.n and len(entries[0].others) <= 3)


def _misprints(runner: Runner, script: Attempt) -> bool:
    """Whether the script prints moves, and prints none of its puzzles rightly."""
    recording, verdicts = script.recording, set()
    lines = list(zip(recording.line_times, recording.printed.split("\n"), strict=False))
    for entry, later in pairwise([*recording.entries, None]):
        if entry and 1 < (entry.size or 0) <= _SMALL:
            part = "\n".join(
                line for time, line in lines if entry.time <= time <= (later.time if later else time)
            )
            moves = find_moves(Recording(printed=part), runner.options(entry.size))
            verdicts |= {moves.right} if isinstance(moves, Moves) and moves.is_printed else set()
    return verdicts == {False} and not _took_n_for_a_peg(script)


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
    def merit(attempt: Attempt) -> tuple[object, ...]:
        # A call with the wrong kind of values soon fails.
        made = sum(isinstance(event, list) for event in attempt.recording.events[:200])
        is_usual = bool(attempt.found and not attempt.found.strict)
        return attempt.solved, attempt.moved, min(made, 3), is_usual, attempt.progress

    attempts = []
    for start in starts:
        attempts.append(attempt := runner.attempt(start, runner.request.n or USUAL_DISKS))
        if (
            attempt.endless
            or runner.is_late
            or (attempt.right and attempt.found and not attempt.found.strict)
        ):
            break
    return max(attempts, key=merit)


def _sized(runner: Runner, call: Attempt) -> Attempt:
    size = runner.request.n or (call.n if call.told else min(own_size(runner, call) or call.n, MAX_DISKS))
    return with_disks(runner, call, size, call.told) or call


def _excuse(attempt: Attempt) -> Phrase | None:
    failure = attempt.recording.failure
    return failure.excuse if failure and not attempt.illegal else None


def _unsure(runner: Runner) -> Phrase:
    cure = "check the command" if runner.request.command else f"give its call, as in {CALL_EXAMPLE}"
    return Phrase("unmarked.unsure", f"{cure}, or run it by hand")
