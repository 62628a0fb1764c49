"""Runs a program in one way, with or without edits, and finds its moves."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from hanoi_render.locales.phrase import Phrase
from hanoi_render.puzzle import Rule
from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.programs.command import run_command
from hanoi_render.sources.programs.moves import Moves, find_moves
from hanoi_render.sources.programs.outline import Edit, Outline, edited
from hanoi_render.sources.programs.recorder import Job, Recording, record, record_together
from hanoi_render.sources.programs.request import Request
from hanoi_render.sources.programs.source import Program, imported, text_of
from hanoi_render.sources.programs.starts import Start, definitions
from hanoi_render.sources.programs.workspace import Workspace
from hanoi_render.support.text import Unreadable

_QUICK_SECONDS, _UNTRACED_SECONDS, _GUESSING_SECONDS = 2, 1.5, 20
"""Of processor time, so that a busy machine gives the same marks as an idle one."""
_PATIENCE = 6
"""A program that mostly waits uses none. It is given up after so many times as long by the clock."""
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
    doubt: Phrase | None = None
    """Why its failure may be our doing, and so is no evidence against the student."""

    @property
    def found(self) -> Moves | None:
        return self.moves if isinstance(self.moves, Moves) else None

    @property
    def solved(self) -> bool:
        return bool(self.found and self.found.right)

    @property
    def right(self) -> bool:
        return self.solved and not self.recording.failure

    @property
    def illegal(self) -> bool:
        return bool(self.found and self.found.run.fault)

    @property
    def moved(self) -> bool:
        return self.illegal or bool(self.found and self.found.run.count)

    @property
    def printed(self) -> bool:
        return bool(self.found and self.found.is_printed)

    @property
    def tower(self) -> str | None:
        return self.found.tower if self.found else None

    @property
    def endless(self) -> bool:
        return self.recording.failure is not None and self.recording.failure.verdict == "endless"

    @property
    def told(self) -> bool:
        """Whether the program is given n, as an answer or as an argument."""
        return bool(self.recording.questions or self.start.arguments or "{n}" in (self.start.call or ""))

    @property
    def progress(self) -> tuple[bool, bool, bool, int]:
        return self.right, self.solved, not self.recording.failure, self.found.run.count if self.found else -1


class Runner:
    def __init__(self, program: Program, request: Request, space: Workspace) -> None:
        self.program, self.request, self._space = program, request, space
        self.outline = Outline("" if request.command else program.text)
        self._can_share = self.outline.is_self_contained and not program.setup
        self.allow(_GUESSING_SECONDS + request.limits.seconds)
        self.modules: list[Program] = []
        """Those of its own that hold the solver, if it has none itself."""
        self._solvers, files = dict(self.outline.entries), program.files
        for name in [] if request.command or self.outline.solvers else files.paths:
            with suppress(Unreadable):
                if name.endswith(".py") and PurePath(name).stem in imported(program.text):
                    module = Program(text_of(files.paths[name]), files._replace(main=name))
                    self._solvers |= (entries := Outline(module.text).entries)
                    self.modules += [module] if entries else []

    def allow(self, seconds: float) -> None:
        """So much more processor time, ours and the program's, until it `is_late`."""
        self._allowed, self._deadline = self._spent() + seconds, time.monotonic() + _PATIENCE * seconds

    @property
    def is_late(self) -> bool:
        return self._spent() > self._allowed or time.monotonic() > self._deadline

    def _spent(self) -> float:
        return time.thread_time() + self._space.spent

    def of(self, module: Program) -> "Runner":
        return Runner(module, self.request, self._space)

    def attempt(
        self, start: Start, n: int, edits: Sequence[Edit] = (), *, quick: bool = False, watch: bool = True
    ) -> Attempt:
        """Runs the program for n disks. A quick run gives up early on one that does not end."""
        request = self.request
        if request.command:
            recording = run_command(self.program, request.command, n, self._space, request.limits)
            return Attempt(start, n, recording, find_moves(recording, self.options(n)))
        return next(self._attempts(start, [self._job(start, n, edits, quick)], bool(edits), watch))

    def trials(
        self, start: Start, n: int, versions: Sequence[Sequence[Edit]], watch: bool
    ) -> Iterator[Attempt]:
        """A quick run for each set of edits. They may share a process, so they only rule edits out."""
        return self._attempts(start, [self._job(start, n, edits, True) for edits in versions], True, watch)

    def _attempts(self, start: Start, jobs: Sequence[Job], is_edited: bool, watch: bool) -> Iterator[Attempt]:
        def read(job: Job, recording: Recording) -> Attempt:
            if is_edited and recording.failure:
                return Attempt(start, job.n, recording, Unreadable(recording.failure.reason))
            return Attempt(start, job.n, recording, find_moves(recording, self.options(job.n)))

        def watching(job: Job, attempt: Attempt) -> Job | None:
            """Watching lists takes a second, slower run."""
            recording, failure = attempt.recording, attempt.recording.failure
            is_settled = attempt.solved or attempt.printed or (failure and (is_edited or failure.is_final))
            if is_settled or len(recording.events) > 20 * job.keep:
                return None
            more, steps = 2**job.n * 5 * _TRACING_SECONDS, job.keep if attempt.endless else 10 * job.steps
            slower = job._replace(seconds=job.seconds + more, busy_seconds=job.busy_seconds + more)
            return slower._replace(watch=True, steps=steps, untraced_seconds=0)

        attempts: Iterable[Attempt] = map(read, jobs, self._recorded(jobs))
        if not (watch and self.outline.takes_from_lists):
            yield from attempts
            return
        pairs = [(attempt, watching(job, attempt)) for job, attempt in zip(jobs, attempts, strict=True)]
        watched = self._recorded([job for _, job in pairs if job])
        for attempt, job in pairs:
            if job and (recording := next(watched)).changes:
                yield read(job, recording._replace(failure=attempt.recording.failure))
            else:
                yield attempt

    def _recorded(self, jobs: Sequence[Job]) -> Iterator[Recording]:
        if len(jobs) > 1 and self._can_share and not jobs[0].needs_shell:
            if recordings := record_together(jobs, self._space, self.request.limits):
                return iter(recordings)
            self._can_share = False
        return (record(job, self._space, self.request.limits) for job in jobs)

    def options(self, n: int | None) -> Options:
        """A start or a goal holds only for its own number of disks."""
        others = Options() if n in (None, self.request.n) else Options(start=None, goal=None)
        return self.request.options | others | Options(n=n)

    def _job(self, start: Start, n: int, edits: Sequence[Edit], quick: bool) -> Job:
        text = edited(self.outline.text, [*edits, *start.resizing(self.outline, n)])
        moves = 2**n if self.request.options.get("rule") in (None, Rule.CLASSIC) else 3**n
        keep, file = 2000 + 100 * moves, self.program.files.main
        outline = Outline(text)  # An edit may shift the lines.
        tracing = 2**n * _TRACING_SECONDS
        is_notebook = self.program.is_notebook
        return Job(
            file=file,
            setup=self.program.setup,
            code=definitions(outline) if start.call else text,
            cell_lines=outline.cell_lines if is_notebook else [],
            needs_shell=is_notebook and (outline.uses_ipython or len(self.program.files.paths) > 1),
            call=start.call and start.call.replace("{n}", str(n)),
            arguments=[each.replace("{n}", str(n)) for each in start.arguments],
            n=n,
            solvers=self._solvers,
            waiting_lines=outline.waiting_lines,
            choosing_lines=outline.choosing_lines,
            loop_lines=self.outline.loop_lines,
            steps=keep if quick else 500_000 + 200 * 3**n,  # A search of all positions is slow, but it ends.
            untraced_seconds=0 if quick else _UNTRACED_SECONDS,
            depth=min(100 + moves, _DEPTH) if quick else _DEPTH,
            keep=keep,
            seconds=self.request.limits.seconds + tracing,
            busy_seconds=(_QUICK_SECONDS if quick else self.request.limits.seconds) + tracing,
        )
