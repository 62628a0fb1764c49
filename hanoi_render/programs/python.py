"""Finds how a Python program wants to be started, and runs it."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from hanoi_render.movelists import Unreadable
from hanoi_render.movelists.given import Options, checked
from hanoi_render.programs import starts
from hanoi_render.programs.moves import Moves, find_moves
from hanoi_render.programs.outline import Edit, Outline, edited
from hanoi_render.programs.process import Limits
from hanoi_render.programs.recorder import Job, Recorder, Recording
from hanoi_render.programs.source import Program
from hanoi_render.programs.starts import Start
from hanoi_render.puzzle import Rule

MAX_DISKS = 16
USUAL_DISKS = 3
_MAX_FUNCTIONS = 8
_QUICK_SECONDS = 1
_DEPTH = 1000
"""Python's own limit on recursion."""
_TAKES_FROM_LIST = re.compile(r"\b(pop\w*|remove|del)\b|\[[^]\n]*:|\]\s*=|,\s*\*|\*\w+,")


class Attempt(NamedTuple):
    """One run of a program."""

    start: Start
    n: int
    recording: Recording
    moves: Moves | Unreadable

    @property
    def solved(self) -> bool:
        return isinstance(self.moves, Moves) and self.moves.right

    @property
    def right(self) -> bool:
        return self.solved and not self.recording.failure

    @property
    def progress(self) -> tuple[bool, bool, bool, int]:
        count = self.moves.run.count if isinstance(self.moves, Moves) else -1
        return self.right, self.solved, not self.recording.failure, count


class PythonProgram:
    def __init__(self, program: Program, options: Options, limits: Limits) -> None:
        self.outline = Outline(program.text)
        self.options = options
        self._rivals: list[Start] = []
        """The calls guessed for the chosen function: a wrong program does not show which is meant."""
        self._program, self._limits = program, limits
        self._recorder = Recorder(program, limits)

    def close(self) -> None:
        self._recorder.close()

    def run(self, call: str | None) -> Attempt:
        if call:
            return self._resized(self._first(Start(call)))
        if self._program.function:
            return self._by_call() or self._first(Start(f"{self._program.function}({{n}})"))
        script = self._resized(self._best(starts.scripts(self.outline)))
        if script.right or not self._is_doubtful(script):
            return script
        called = self._by_call()
        if called and (isinstance(called.moves, Moves) or not self._outer_calls(script)):
            return called
        self._rivals = []
        return script

    def attempt(
        self, start: Start, n: int, edits: Sequence[Edit] = (), *, quick: bool = False, watch: bool = True
    ) -> Attempt:
        """Runs the program for n disks. A quick run gives up early on one that does not end."""
        recording = self._record(start, n, edits, quick)
        options = self.options | Options(n=n)
        if quick and edits and recording.failure:
            return Attempt(start, n, recording, Unreadable("It failed."))
        attempt = Attempt(start, n, recording, find_moves(recording, options))
        limited = recording.failure and recording.failure.kind in (
            "time",
            "memory",
            "output",
            "exit",
            "syntax",
        )
        if attempt.solved or limited or not watch or not _TAKES_FROM_LIST.search(self.outline.text):
            return attempt
        watched = self._record(start, n, edits, quick, unwatched=recording)._replace(
            failure=recording.failure
        )
        return Attempt(start, n, watched, find_moves(watched, options)) if watched.changes else attempt

    def _record(
        self, start: Start, n: int, edits: Sequence[Edit], quick: bool, unwatched: Recording | None = None
    ) -> Recording:
        text = edited(self.outline.text, [*edits, *start.resizing(self.outline, n)])
        if start.call:
            text = starts.definitions(Outline(text))
        fewest = 2**n if self.options.get("rule") in (None, Rule.CLASSIC) else 3**n
        keep = 2000 + 100 * fewest
        # A search through all 3^n positions is slow, but it ends.
        steps, seconds = (keep, _QUICK_SECONDS) if quick else (500_000 + 200 * 3**n, self._limits.seconds)
        if unwatched and not quick:
            steps, seconds = keep if unwatched.failure else steps, 5 * seconds
        depth = min(keep // 50, _DEPTH) if quick else _DEPTH
        call = start.call and start.call.replace("{n}", str(n))
        arguments = [each.replace("{n}", str(n)) for each in start.arguments]
        lines = self.outline.waiting_lines, self.outline.loop_lines
        return self._recorder.record(
            Job(text, call, arguments, n, *lines, steps, depth, keep, seconds, bool(unwatched))
        )

    @cached_property
    def _wanted(self) -> int | None:
        return checked(self.options).n

    def _first(self, start: Start) -> Attempt:
        return self.attempt(start, self._wanted or USUAL_DISKS)

    def _best(self, choices: Iterable[Start]) -> Attempt:
        attempts = []
        for start in choices:
            attempts.append(self._first(start))
            failure = attempts[-1].recording.failure
            if attempts[-1].right or (failure and failure.verdict == "endless"):
                break
        return max(attempts, key=lambda each: (each.solved, self._is_alive(each), each.progress))

    def _is_alive(self, attempt: Attempt) -> int:
        """How far it got into the program's own calls. A call with the wrong kind of values soon fails."""
        calls = sum(isinstance(event, list) for event in attempt.recording.events[:200])
        return min(calls, 3) + 3 * isinstance(attempt.moves, Moves)

    def _by_call(self) -> Attempt | None:
        first = None
        for _, choices in zip(
            range(_MAX_FUNCTIONS), starts.calls(self.outline, self._program.function), strict=False
        ):
            attempt = self._resized(self._best(choices))
            first = first or (attempt, choices)
            if isinstance(attempt.moves, Moves) or self._outer_calls(attempt):
                first = attempt, choices
                break
        if first is None:
            return None
        self._rivals = first[1]
        return first[0]

    def _is_doubtful(self, script: Attempt) -> bool:
        """Whether a script did nothing, solved several puzzles, or wanted to be told more than n."""
        failure, questions = script.recording.failure, script.recording.questions
        if len(self._outer_calls(script)) > 1 or len(set(questions)) > 1:
            return not failure or not script.solved
        if failure:
            line = (
                self.outline.lines[failure.line - 1] if failure.kind == "exception" and failure.line else ""
            )
            wants_more = failure.reason.startswith(("ValueError", "IndexError"))
            return wants_more and (failure.line in questions or "argv" in line)
        return not isinstance(script.moves, Moves) or not script.moves.run.count + bool(
            script.moves.run.fault
        )

    def _outer_calls(self, attempt: Attempt) -> list[int | None]:
        """For each time that the recursion is entered, the number of disks that it is given."""
        sizes: list[int | None] = []
        inside = None
        for index, event in enumerate(attempt.recording.events):
            if inside is None and isinstance(event, list) and event[0] in self.outline.entries:
                inside = index
                text = {name: text for name, text, _ in event[3]}.get(self.outline.entries[event[0]], "")
                sizes.append(int(text) if text.isdecimal() else None)
            elif inside is not None and event == -1 - inside:
                inside = None
        return sizes

    def _disks(self, attempt: Attempt) -> int | None:
        """The number of disks that the program worked with."""
        moves = find_moves(attempt.recording, self.options | Options(n=None))
        sizes = self._outer_calls(attempt)[:1]
        if isinstance(moves, Moves) and (moves.right or not any(sizes)):
            sizes.append(moves.run.puzzle.n)
        return max(filter(None, sizes), default=None)

    def _resized(self, attempt: Attempt) -> Attempt:
        """The run with the wanted number of disks, if the program fixes its own."""
        if self._wanted and attempt.right:
            return attempt
        if (
            not self._wanted
            and not _is_told(attempt)
            and 0 < (disks := self._disks(attempt) or 0) <= MAX_DISKS
        ):
            return attempt if disks == attempt.n else self.attempt(attempt.start, disks)
        return self._with_disks(attempt) or attempt

    def starts_for_any_size(self, attempt: Attempt) -> list[Start]:
        """The ways to try an edited program with other numbers of disks."""
        start = attempt.start
        if not start.resized:
            other = self._with_disks(self.attempt(start, 4 if attempt.n == 3 else 3, quick=True))
            if other is None:
                return []
            start = other.start
        # Only a program that made moves has shown which kind of values it wants for its pegs.
        alike = sorted(start.call or "") if isinstance(attempt.moves, Moves) else None
        rivals = (each for each in self._rivals if alike in (None, sorted(each.call or "")))
        return list(dict.fromkeys([start, *(start._replace(call=each.call) for each in rivals)]))[:4]

    def _with_disks(self, attempt: Attempt) -> Attempt | None:
        """The run in which the program works with the attempt's n, if need be with other literals."""
        n, told, disks = attempt.n, _is_told(attempt), self._disks(attempt)
        fitting = [attempt] if told or disks == n else []
        # A function that is told n may still move the disks on lists that are filled already.
        if attempt.right or (fitting and not attempt.start.call):
            return attempt
        endless = bool(attempt.recording.failure and attempt.recording.failure.verdict == "endless")
        for literals in starts.resizings(self.outline, disks, outside=told):
            trial = self.attempt(attempt.start._replace(resized=literals), n, quick=endless)
            if trial.right:
                return trial
            if trial.progress > attempt.progress if told else self._disks(trial) == n:
                fitting.append(trial)
        return max(fitting, key=lambda each: (each.progress, len(each.start.resized)), default=None)


def _is_told(attempt: Attempt) -> bool:
    """Whether the program is given n, as an answer or as an argument."""
    return bool(attempt.recording.questions or attempt.start.arguments or "{n}" in (attempt.start.call or ""))
