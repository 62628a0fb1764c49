"""Runs a Python program in one way, with or without edits, and finds its moves."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi_render.puzzle import Rule
from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.programs.limits import Limits
from hanoi_render.sources.programs.moves import Moves, find_moves
from hanoi_render.sources.programs.outline import Edit, Outline, edited
from hanoi_render.sources.programs.recorder import Job, Recording, record
from hanoi_render.sources.programs.source import Program
from hanoi_render.sources.programs.starts import Start, definitions
from hanoi_render.sources.programs.workspace import Workspace
from hanoi_render.support.text import Unreadable

_QUICK_SECONDS = 2
_UNTRACED_SECONDS = 1.5
_TRACING_SECONDS = 0.0005
"""What being traced may add to each move."""
_DEPTH = 1000
"""Python's own limit on recursion."""


class Attempt(NamedTuple):
    """One run of a program."""

    start: Start
    n: int
    recording: Recording
    moves: Moves | Unreadable
    rivals: Sequence[Start] = ()
    """The other calls that were guessed for the function: a wrong program does not show which is meant."""

    @property
    def solved(self) -> bool:
        return isinstance(self.moves, Moves) and self.moves.right

    @property
    def right(self) -> bool:
        return self.solved and not self.recording.failure

    @property
    def moved(self) -> bool:
        return isinstance(self.moves, Moves) and bool(self.moves.run.count or self.moves.run.fault)

    @property
    def endless(self) -> bool:
        return self.recording.failure is not None and self.recording.failure.verdict == "endless"

    @property
    def told(self) -> bool:
        """Whether the program is given n, as an answer or as an argument."""
        return bool(self.recording.questions or self.start.arguments or "{n}" in (self.start.call or ""))

    @property
    def progress(self) -> tuple[bool, bool, bool, int]:
        count = self.moves.run.count if isinstance(self.moves, Moves) else -1
        return self.right, self.solved, not self.recording.failure, count


class PythonProgram:
    def __init__(self, program: Program, options: Options, limits: Limits, space: Workspace) -> None:
        self.outline, self.function, self.options = Outline(program.text), program.function, options
        self._program, self._limits, self._space = program, limits, space

    def attempt(
        self, start: Start, n: int, edits: Sequence[Edit] = (), *, quick: bool = False, watch: bool = True
    ) -> Attempt:
        """Runs the program for n disks. A quick run gives up early on one that does not end."""
        job, options = self._job(start, n, edits, quick), self.options | Options(n=n)
        recording = record(job, self._space, self._limits)
        failure = recording.failure
        if edits and failure:
            return Attempt(start, n, recording, Unreadable(failure.reason))
        attempt = Attempt(start, n, recording, find_moves(recording, options))
        # Watching lists takes a second, slower run.
        if attempt.solved or not watch or (failure and failure.is_final) or not self.outline.takes_from_lists:
            return attempt
        steps = job.keep if attempt.endless else 10 * job.steps
        job = job._replace(watch=True, seconds=5 * job.seconds, steps=steps, untraced_seconds=0)
        watched = record(job, self._space, self._limits)._replace(failure=failure)
        return Attempt(start, n, watched, find_moves(watched, options)) if watched.changes else attempt

    def _job(self, start: Start, n: int, edits: Sequence[Edit], quick: bool) -> Job:
        text = edited(self.outline.text, [*edits, *start.resizing(self.outline, n)])
        moves = 2**n if self.options.get("rule") in (None, Rule.CLASSIC) else 3**n
        keep = 2000 + 100 * moves
        return Job(
            file=self._program.files.main,
            setup=self._program.setup,
            cell_lines=self.outline.cell_lines if self._program.files.main.lower().endswith(".ipynb") else [],
            code=definitions(Outline(text)) if start.call else text,
            call=start.call and start.call.replace("{n}", str(n)),
            arguments=[each.replace("{n}", str(n)) for each in start.arguments],
            n=n,
            waiting_lines=self.outline.waiting_lines,
            choosing_lines=self.outline.choosing_lines,
            loop_lines=self.outline.loop_lines,
            steps=keep if quick else 500_000 + 200 * 3**n,  # A search of all positions is slow, but it ends.
            untraced_seconds=0 if quick else _UNTRACED_SECONDS,
            depth=min(100 + moves, _DEPTH) if quick else _DEPTH,
            keep=keep,
            seconds=(_QUICK_SECONDS if quick else self._limits.seconds) + 2**n * _TRACING_SECONDS,
        )
