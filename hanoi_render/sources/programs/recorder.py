"""Runs a Python program under child/tracer.py."""

import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any, NamedTuple

from hanoi_render.sources.programs.limits import Failure, Limits, exited
from hanoi_render.sources.programs.workspace import Workspace

_GRACE_SECONDS = 3
"""For Python to start, and for the tracer to say at which line the time ran out."""


class Job(NamedTuple):
    file: str
    setup: str
    code: str
    cell_lines: Sequence[int]
    """Where a notebook's cells begin."""
    needs_shell: bool
    """Whether it is a notebook that may use IPython, which is slow to start."""
    call: str | None
    """What to evaluate once the code has run."""
    arguments: Sequence[str]
    n: int
    """The answer to the program's questions."""
    solvers: Mapping[str, str]
    """The functions that solve a puzzle, in any of its files, with the parameter that counts the disks."""
    waiting_lines: Sequence[int]
    """Lines that throw the answer away."""
    choosing_lines: Sequence[int]
    """Lines that only compare it with a word."""
    loop_lines: Sequence[int]
    steps: int
    """The most events to trace."""
    untraced_seconds: float
    """How long the program may go on after those, before it is endless."""
    depth: int
    """The most calls that may be open."""
    keep: int
    """How many events of an endless program to keep."""
    seconds: float
    busy_seconds: float
    """The most processor time."""
    watch: bool = False
    """Whether to note the changes of lists, which is slow."""


class SolverCall(NamedTuple):
    """A call of a solver from outside all solvers: the start of one puzzle."""

    time: int
    function: str
    line: int
    size: int | None
    others: list[str]
    """Its other arguments, as text."""


class Recording(NamedTuple):
    """A time is the number of events so far."""

    events: Sequence[Any] = ()
    """A line's number; a call as [function, its line, its caller's line, [[name, text, identity], ...]];
    or a return as -1 - the index of its call."""
    printed: str = ""
    line_times: Sequence[int] = ()
    """When each printed line was ended."""
    logged: str = ""
    """What was written to files, or else to standard error."""
    kept: str = ""
    """The list that was returned, yielded or left in a variable."""
    changes: Sequence[tuple[int, str, list[str], list[Any]]] = ()
    """Of lists: the time, the list's identity, the names that lead to it, and its new items."""
    questions: Sequence[int] = ()
    """The lines that were given n."""
    answers: Sequence[int] = ()
    """When it was given any answer that it takes notice of."""
    closed: bool = False
    """Whether we ended it at a question."""
    entries: Sequence[SolverCall] = ()
    failure: Failure | None = None


def record(job: Job, space: Workspace, limits: Limits) -> Recording:
    space.refresh()
    code = space.run(_order(job, limits), f"{job.n}\n", job.seconds + _GRACE_SECONDS)
    if isinstance(code, Failure):
        return Recording(failure=code)
    try:
        fields = json.loads(space.read("report"))
    except ValueError:  # It ended the process itself, or the system did.
        return Recording(printed=space.text("output"), failure=exited(code) if code else None)
    recording = _recording(job, fields, space.read("output"), limits)
    return recording._replace(logged=recording.logged or space.text("errors"))


def record_together(jobs: Sequence[Job], space: Workspace, limits: Limits) -> list[Recording] | None:
    """Of jobs for one n, in one process. None unless all of them ran to a report."""
    space.refresh()
    order = {"trials": [_order(job, limits) for job in jobs]}
    if space.run(order, f"{jobs[0].n}\n", jobs[0].busy_seconds + _GRACE_SECONDS) == 0:
        with suppress(ValueError):
            output, reports = space.read("output"), map(json.loads, space.read("report").splitlines())
            return [_recording(*each, output, limits) for each in zip(jobs, reports, strict=True)]
    return None


def _order(job: Job, limits: Limits) -> dict[str, Any]:
    return job._asdict() | {"output_bytes": limits.output_mb << 20}


def _recording(job: Job, fields: dict[str, Any], output: bytes, limits: Limits) -> Recording:
    marks, (first, last), failure = (
        fields.pop("marks"),
        fields["printed"],
        _failure(fields["failure"], limits),
    )
    if failure and failure.verdict == "endless":
        last = max((size for size, time in marks if time <= job.keep), default=first)
    data, end = output[first:last], len(fields["events"])
    # What was printed past our stream, as by another process, has the time of the next line that was not.
    sizes = accumulate(len(line) + 1 for line in data.split(b"\n")[:-1])
    places = (bisect_left(marks, [first + size]) for size in sizes)
    return Recording(**fields)._replace(
        printed=data.decode(errors="replace"),
        line_times=[marks[at][1] if at < len(marks) else end for at in places],
        entries=[SolverCall(*each) for each in fields["entries"]],
        failure=failure,
    )


def _failure(told: Any, limits: Limits) -> Failure | None:
    if told is None:
        return None
    kind, reason, line, about = told
    if kind == "exit" and reason.isdecimal():
        return exited(int(reason))._replace(line=line, about=about)
    return Failure("crashed", reason, kind, line, about) if reason else limits.exceeded(kind, line or None)
