"""Every way of stopping has its exit code, and 1 is only ever a verdict."""

import errno
import io
import os
import resource
from types import SimpleNamespace

import pytest
import typer.core

from hanoi_render.cli import solve

ILLEGAL = "A -> B\nA -> B\n"


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("unbuffered", ["", "1"], ids=["buffered", "unbuffered"])
@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("check good.txt bad.txt --n 2 --json", 1),
        ("check good.txt", 0),
        ("check good.txt missing.txt", 2),
        ("render --moves bad.txt --n 2 -o x.svg", 1),
        ("solve --n 0", 2),
    ],
)
def test_a_closed_pipe_does_not_change_the_exit_code(hanoi, tmp_path, closed_pipe, command, code, unbuffered):
    (tmp_path / "good.txt").write_text("A -> B\nA -> C\nB -> C\n")
    (tmp_path / "bad.txt").write_text(ILLEGAL)
    streams = {"capture_output": False, "stdout": closed_pipe, "stderr": closed_pipe}
    done = hanoi(*command.split(), env=os.environ | {"PYTHONUNBUFFERED": unbuffered}, **streams)
    assert done.returncode == code


@pytest.mark.parametrize(("command", "code"), [("solve --n 64", 0), ("check bad.txt --n 2", 1)])
def test_a_closed_pipe_may_be_einval_as_on_windows(hanoi_in_process, tmp_path, command, code):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    (tmp_path / "bad.txt").write_text(ILLEGAL)
    with Closed((tmp_path / "out").open("wb")) as stdout:
        done = hanoi_in_process(*command.split(), stdout=stdout)
    assert (done.returncode, done.stderr) == (code, "")


@pytest.mark.parametrize(
    ("command", "descriptor", "code", "said"),
    [
        ("solve", 1, 2, "Error: Standard output is closed: send it to a terminal, a file or a pipe.\n"),
        ("check - --n 2", 1, 1, ""),
        ("render -o x.svg", 1, 0, ""),
        ("solve --n 0", 2, 2, ""),
    ],
)
def test_a_standard_stream_may_be_closed_from_the_start(hanoi, command, descriptor, code, said):
    done = hanoi(*command.split(), input=ILLEGAL, preexec_fn=lambda: os.close(descriptor))
    assert (done.returncode, done.stdout + done.stderr) == (code, said)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (MemoryError(), "Out of memory"),
        (RecursionError("too deep"), "Unexpected RecursionError('too deep') at test_app.py:"),
        (EOFError(), "Unexpected EOFError"),
        (BrokenPipeError(errno.EPIPE, "Broken pipe"), "Broken pipe"),
    ],
)
def test_any_other_failure_is_a_message_and_exit_2(hanoi_in_process, monkeypatch, error, message):
    def fail(*_):
        raise error

    monkeypatch.setattr(solve, "solve", fail)
    done = hanoi_in_process("solve")
    assert done.returncode == 2
    assert message in done.stderr.splitlines()[-1]


def test_really_running_out_of_memory_is_exit_2(hanoi, tmp_path):
    limit = 130 * 2**20
    done = hanoi(
        *("render", "--size", "4096x4096", "--transparent", "-o", "x.webp"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit)),
    )
    assert (done.returncode, done.stderr.count("\n"), "memory" in done.stderr) == (2, 1, True), done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_name_that_is_not_utf_8_is_linked_by_its_bytes_or_refused_by_name(hanoi_in_process):
    done = hanoi_in_process("render", "--n", 1, "--readme", "-o", os.fsdecode(b"caf\xe9.svg"))
    if done.returncode:
        assert (done.returncode, "caf" in done.stderr, "rename" in done.stderr) == (2, True, True)
    else:
        assert "caf%E9-light.svg" in done.stdout


def test_arguments_are_not_expanded_on_windows(hanoi_in_process, monkeypatch):
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setenv("PEG", "expanded")
    assert (
        hanoi_in_process("solve", "--n", 1, "--labels", "$PEG,b,c", "--format", "pairs").stdout == "$PEG c\n"
    )
