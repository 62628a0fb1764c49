"""Whether a failed run is evidence against its author. Each function gives our doubt, or None."""

from itertools import pairwise

from hanoi_render.locales.phrase import Phrase
from hanoi_render.sources.programs.child.windows import STOOD_IN_FOR
from hanoi_render.sources.programs.moves import Moves, find_moves, is_right_in_part
from hanoi_render.sources.programs.recorder import Recording
from hanoi_render.sources.programs.request import CALL_EXAMPLE
from hanoi_render.sources.programs.runner import Attempt, Runner
from hanoi_render.sources.programs.sizes import SMALL, as_read, at_another_size


def of_machine(attempt: Attempt) -> Phrase | None:
    """We may lack a package, a file or the right Python."""
    failure = attempt.recording.failure
    return failure.excuse if failure and not attempt.illegal else None


def of_script(runner: Runner, script: Attempt) -> Phrase | None:
    """We may have given it the wrong answers, arguments or stand-ins."""
    recording, failure, text = script.recording, script.recording.failure, runner.outline.text
    if script.right or of_machine(script):
        return of_machine(script)
    # It may refuse what we typed, unless it has got on with the puzzle since.
    entries, answers = recording.entries, recording.answers or [0] * len(script.start.arguments)
    got_on = entries[-1].time >= max(answers, default=0) if entries else script.moved and len(answers) < 2
    may_refuse = bool(answers or "argv" in text) and not got_on
    if failure and (failure.kind == "recursion" or not (script.endless or script.illegal)):
        is_stood_in = failure.kind in ("exception", "exit") and any(name in text for name in STOOD_IN_FOR)
        is_ours = is_stood_in or (may_refuse and failure.about == "input")
    elif len(entries) > 1 or not (script.moved or failure):
        is_ours = True  # It solves several puzzles, or waits to be called.
    elif script.endless and runner.request.command:
        # It may have a large tower, or start again whenever its input runs out.
        moves = as_read(runner, script)
        is_ours = not (moves and moves.run.fault and not moves.run.solved)
    else:  # We may have closed it too soon, or left it asking for ever.
        is_ours = not script.illegal and (recording.closed or (script.endless and may_refuse))
    return (
        unsure(runner)
        if is_ours or _took_n_for_a_peg(script) or _stopped_at_an_aside(runner, script)
        else None
    )


def of_resizing(runner: Runner, own: Attempt, resized: Attempt) -> Phrase | None:
    """Our change is known to be harmless if it works for yet another number of disks."""
    if resized.right or of_machine(resized):
        return of_machine(resized)
    proof = at_another_size(runner, resized)
    if proof and proof.right and proof.n != own.n:
        return None
    advice = f"to mark that, give --n {own.n}"
    return Phrase("unmarked.not_resized", advice, count=own.n, n=resized.n) if own.right else unsure(runner)


def of_call(runner: Runner, call: Attempt) -> Phrase | None:
    """A plain recursion needs only n and the pegs' names, so what it does with them is its own doing."""
    failure, entries = call.recording.failure, call.recording.entries
    is_plain = runner.outline.solvers and len(entries) == 1 and "range(" not in (call.start.call or "")
    has_wrong_moves = call.found and call.moved and not (call.found.lists or call.tower)
    is_wrong = failure.kind == "recursion" if failure else has_wrong_moves
    if is_plain and is_wrong and entries[0].size == call.n and len(entries[0].others) <= 3:
        return None
    return of_machine(call) or unsure(runner)


def of_reading(runner: Runner, attempt: Attempt) -> Phrase | None:
    """We may have taken the wrong lines for its moves."""
    moves, printed = attempt.found, attempt.recording.printed
    is_judged_by_failure = attempt.recording.failure and (attempt.endless or not attempt.illegal)
    if not (moves and moves.reading) or moves.right or is_judged_by_failure:
        return None
    is_sure = moves.is_printed and not is_right_in_part(moves, printed, runner.options(attempt.n))
    return None if is_sure else Phrase("unmarked.not_understood", "read its output yourself")


def unsure(runner: Runner) -> Phrase:
    cure = (
        "check the command ({n} gives it the number of disks) and --timeout"
        if runner.request.command
        else f"give its call, as in {CALL_EXAMPLE}"
    )
    return Phrase("unmarked.unsure", f"{cure}, or run it by hand")


def misprints(runner: Runner, script: Attempt) -> bool:
    """Whether the script prints moves, and prints none of its puzzles rightly."""
    recording, verdicts = script.recording, set()
    lines = list(zip(recording.line_times, recording.printed.split("\n"), strict=False))
    for entry, later in pairwise([*recording.entries, None]):
        if entry and 1 < (entry.size or 0) <= SMALL:
            part = (line for time, line in lines if entry.time <= time <= (later.time if later else time))
            moves = find_moves(Recording(printed="\n".join(part)), runner.options(entry.size))
            verdicts |= {moves.right} if isinstance(moves, Moves) and moves.is_printed else set()
    return verdicts == {False} and not _took_n_for_a_peg(script)


def _stopped_at_an_aside(runner: Runner, script: Attempt) -> bool:
    """Whether a notebook failed above its solver. Its author goes on after such a cell; we do not."""
    failure, solvers = script.recording.failure, runner.outline.solvers
    if not (failure and failure.line and solvers) or script.recording.entries:
        return False
    return runner.program.is_notebook and failure.line < solvers[0].node.lineno


def _took_n_for_a_peg(script: Attempt) -> bool:
    entries = script.recording.entries
    return len(set(script.recording.questions)) > 1 and (not entries or str(script.n) in entries[0].others)
