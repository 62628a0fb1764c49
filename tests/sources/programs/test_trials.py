"""Edits that share a process behave as each would in its own."""

import pytest

from hanoi_render.sources.programs import runner as runners
from hanoi_render.sources.programs.request import LIMITS, Request
from hanoi_render.sources.programs.running import running
from hanoi_render.sources.programs.starts import Start

PROGRAM = "n = int(input('Disks: '))\nprint('A -> C')\n"
HEADS = [
    "print('unended', end='')",
    "while True: print('A -> B')",
    "left = 1",
    "print(left)",
    "def f(): f()\nf()",
    "exit()",
    "try:\n while True:\n  x = 1\nexcept: print('caught')",
    "input('Name: ')\ninput('Name: ')",
    "pass",
]


def seen(attempt):
    recording = attempt.recording
    return recording.failure.kind if recording.failure else recording


@pytest.mark.parametrize(
    ("head", "shares"), [("", True), ("import os\n", False), ("open('f', 'a').close()\n", False)]
)
def test_trials_agree_with_runs_of_their_own(tmp_path, monkeypatch, head, shares):
    (path := tmp_path / "p.py").write_text(head + PROGRAM)
    versions = [[(0, 0, f"{each}\n")] for each in HEADS]
    with running(path, Request(None, None, LIMITS, {"n": 1}).permitted([path], False)) as (_, runner):
        alone = [seen(runner.attempt(Start(), 1, edits, quick=True, watch=False)) for edits in versions]
        monkeypatch.setattr(runners, "record" if shares else "record_together", None)
        assert list(map(seen, runner.trials(Start(), 1, versions, watch=False))) == alone


def test_a_version_that_ends_the_process_costs_the_others_nothing(tmp_path):
    (path := tmp_path / "p.py").write_text(PROGRAM)
    versions = [[(0, 0, "import os; os._exit(3)\n")], [(0, 0, "\n")]]
    with running(path, Request(None, None, LIMITS, {"n": 1}).permitted([path], False)) as (_, runner):
        assert [each.right for each in runner.trials(Start(), 1, versions, watch=False)] == [False, True]
