"""Finds out by trial how a Python program wants to be started, and how to give it its number of disks."""

import ast
import re
from collections.abc import Iterable
from itertools import islice

from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.programs.literals import resizings
from hanoi_render.sources.programs.moves import Moves, find_moves
from hanoi_render.sources.programs.python import Attempt, PythonProgram
from hanoi_render.sources.programs.starts import Start, calls, scripts

MAX_DISKS = 16
USUAL_DISKS = 3
_MAX_FUNCTIONS, _MAX_RIVALS = 8, 4


def chosen_run(program: PythonProgram, call: str | None, n: int | None) -> Attempt:
    """The run to judge: the script's own if it solves one puzzle, or else a call of its function."""
    if call:
        return _sized(program, _best(program, [Start(call)], n), n)
    if program.function:
        return _by_call(program, n) or _best(program, [Start(f"{program.function}({{n}})")], n)
    plain = _best(program, scripts(program.outline), n)
    script = plain if len(_entries(program, plain)) > 1 else _sized(program, plain, n)
    # What fails only once a number is changed, such as a test of the number of moves, is not wrong.
    spoilt = script.recording.failure and not plain.recording.failure
    fixed = n and not script.told and _entries(program, script)[:1] not in ([], [None], [n])
    if script.right or not (spoilt or fixed or _is_doubtful(program, script)):
        return script
    called = _by_call(program, n)
    only_tests = not script.moved and len(_entries(program, script)) != 1
    return called if called and (called.moved or only_tests) else script


def starts_for_any_size(program: PythonProgram, attempt: Attempt) -> list[Start]:
    """The ways to try an edited program with other numbers of disks."""
    start = attempt.start
    if not start.resized:
        other = _with_disks(program, program.attempt(start, 4 if attempt.n == 3 else 3, quick=True))
        if other is None:
            return []
        start = other.start
    # Only a program that made moves has shown which kind of values it wants for its pegs.
    rivals = (
        each
        for each in attempt.rivals
        if not attempt.moved or sorted(each.call or "") == sorted(start.call or "")
    )
    return list(dict.fromkeys([start, *(start._replace(call=each.call) for each in rivals)]))[:_MAX_RIVALS]


def _best(program: PythonProgram, starts: Iterable[Start], n: int | None) -> Attempt:
    attempts = []
    for start in starts:
        attempts.append(attempt := program.attempt(start, n or USUAL_DISKS))
        if attempt.right or attempt.endless:
            break

    def merit(attempt: Attempt) -> tuple[object, ...]:
        # A call with the wrong kind of values soon fails.
        made = sum(isinstance(event, list) for event in attempt.recording.events[:200])
        return attempt.solved, attempt.moved, min(made, 3), attempt.progress

    return max(attempts, key=merit)


def _by_call(program: PythonProgram, n: int | None) -> Attempt | None:
    first = None
    for starts in islice(calls(program.outline, program.function), _MAX_FUNCTIONS):
        attempt = _sized(program, _best(program, starts, n), n)._replace(rivals=starts)
        if attempt.moved or _entries(program, attempt):
            return attempt
        first = first or attempt
    return first


def _is_doubtful(program: PythonProgram, script: Attempt) -> bool:
    """Whether a script did nothing, solved several puzzles, or wanted to be told more than n."""
    failure, questions = script.recording.failure, script.recording.questions
    if len(_entries(program, script)) > 1 or len(set(questions)) > 1:
        return script.endless or not (failure and script.solved)
    if failure and failure.line and failure.reason.startswith(("ValueError", "IndexError")):
        return failure.line in questions or "argv" in program.outline.lines[failure.line - 1]
    return not script.moved and (not failure or failure.reason.startswith("FileNotFoundError"))


def _entries(program: PythonProgram, attempt: Attempt) -> list[int | None]:
    """For each time that a solver is called from outside, the number of disks that it is to move."""
    outline, inside = program.outline, None
    sizes: list[int | None] = []
    for index, event in enumerate(attempt.recording.events):
        if inside is None and isinstance(event, list) and event[0] in outline.entries:
            (function, _, line, arguments), inside = event, index
            text = {name: text for name, text, _ in arguments}.get(outline.entries[function], "")
            from_zero = line and re.search(r"\w *- *1\b", outline.lines[line - 1])  # As in `move(n - 1)`.
            sizes.append(int(text) + (1 if from_zero else 0) if text.isdecimal() else None)
        elif inside is not None and event == -1 - inside:
            inside = None
    return sizes


def _disks(program: PythonProgram, attempt: Attempt) -> int | None:
    """The number of disks that the program was to move."""
    asked = next(iter(_entries(program, attempt)), None)
    if (
        attempt.solved
    ):  # A right solution for one disk more or fewer than was asked for has a wrong base case.
        return asked if asked and abs(asked - attempt.n) == 1 else attempt.n
    if asked:
        return asked
    moves = find_moves(attempt.recording, program.options | Options(n=None))
    return moves.run.puzzle.n if isinstance(moves, Moves) else None


def _sized(program: PythonProgram, attempt: Attempt, n: int | None) -> Attempt:
    """The run with n disks, or with as many as the program itself fixes."""
    if not n and not attempt.told and 0 < (disks := _disks(program, attempt) or 0) <= MAX_DISKS:
        return attempt if disks == attempt.n else program.attempt(attempt.start, disks)
    return _with_disks(program, attempt) or attempt


def _with_disks(program: PythonProgram, attempt: Attempt) -> Attempt | None:
    """The run in which the program works with the attempt's n, if need be with other literals."""
    n, told = attempt.n, attempt.told
    disks = None if told else _disks(program, attempt)
    fitting = [attempt] if told or disks == n else []
    # A function that is told n may still move the disks on lists that are filled already.
    if fitting and (attempt.right or not attempt.start.call):
        return attempt
    for literals in resizings(program.outline, disks, outside=told):
        trial = program.attempt(attempt.start._replace(resized=literals), n, quick=attempt.endless)
        towers = all(isinstance(each, ast.List) for each in literals)
        if (towers or trial.progress > attempt.progress) if told else _disks(program, trial) == n:
            if trial.right:
                return trial
            fitting.append(trial)
    return max(fitting, key=lambda each: (each.progress, len(each.start.resized)), default=None)
