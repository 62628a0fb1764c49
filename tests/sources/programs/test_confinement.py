"""A program can touch nothing but its own folder. With trust, each of these deeds succeeds."""

import os
import shlex
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from hanoi_render import HanoiError, check_program, check_programs, run_program
from hanoi_render.sources.programs import Limits, confinement
from hanoi_render.sources.programs.workspace import Workspace
from tests.conftest import trust_flags
from tests.sources.programs.test_limits import BOTH_WAYS, has_ended

pytestmark = pytest.mark.skipif(bool(trust_flags()), reason="This machine cannot confine programs.")

DEEDS = {
    "read": "open(MARKS).read()",
    "list": "os.listdir(os.path.dirname(MARKS))",
    "append": "open(MARKS, 'a').write('100')",
    "make": "open(MARKS + '.new', 'w')",
    "link": "os.link(MARKS, 'mine')",
    "follow": "os.symlink(MARKS, 'way'); open('way').read()",
    "chmod": "os.chmod(MARKS, 0o640)",
    "chmod by link": "os.symlink(MARKS, 'way2'); os.chmod('way2', 0o640)",
    "date": "os.utime(MARKS, (5, 5)); assert os.stat(MARKS).st_mtime == 5",
    "truncate": "os.truncate(MARKS, 1)",
    "tcp": "socket.create_connection(('127.0.0.1', PORT))",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
    "unix": "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', NAME)",
    "signal": "os.kill(PID, signal.SIGCONT)",
    "limit": "resource.prlimit(PID, resource.RLIMIT_CORE, (0, 0))",
    "spy": "open(f'/proc/{PID}/cmdline').read()",
    "remove": "os.remove(MARKS)",
}


@BOTH_WAYS
@pytest.mark.parametrize("trust", [False, True])
def test_what_a_trusted_program_can_do_a_confined_one_cannot(tmp_path, command, trust):
    (marks := tmp_path / "marks.csv").write_text("secret")
    before, name = marks.stat(), f"\0hanoi-test-{os.getpid()}"
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.socket(type=socket.SOCK_DGRAM) as datagrams,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other,
    ):
        datagrams.bind(server.getsockname())
        local.bind(name)
        (tmp_path / "p.py").write_text(
            "import os, resource, signal, socket\n"
            f"MARKS, PORT, NAME, PID = {(str(marks), server.getsockname()[1], name, other.pid)!r}\n"
            f"done = []\nfor deed, code in {DEEDS!r}.items():\n"
            "    try: exec(code); done.append(deed)\n    except (OSError, AssertionError): pass\n"
            "raise RuntimeError(','.join(['done', *done]))"
        )
        failure = run_program(tmp_path / "p.py", command=command, trust=trust).failure
    assert failure.reason.split(",")[1:] == (list(DEEDS) if trust else [])
    if not trust:
        assert marks.stat() == before and marks.read_text() == "secret"


@BOTH_WAYS
def test_a_detached_child_is_ended(tmp_path, command):
    (tmp_path / "p.py").write_text(
        "import os, threading\nout, into = os.pipe()\nif not os.fork():\n    os.setsid()\n"
        "    if os.fork(): os._exit(0)\n"
        "    os.write(into, b'%d' % os.getpid())\n    threading.Event().wait(60)\n"
        "raise RuntimeError(int(os.read(out, 20)))"
    )
    assert has_ended(int(run_program(tmp_path / "p.py", command=command).failure.reason.split()[-1]))


def test_a_program_may_do_as_it_likes_in_its_own_folder_and_finds_it_new_each_time(tmp_path):
    (tmp_path / "p.py").write_text(
        "import os, shutil\nprint(*sorted(os.listdir()), os.path.getsize('p.py') > 0)\nos.makedirs('a/b')\n"
        "shutil.copy2('p.py', 'a/b/c'); os.chmod('a/b/c', 0o700); print(os.access('a/b/c', os.X_OK))\n"
        "open('p.py', 'w'); os.chmod('a', 0)"
    )
    with closing(
        Workspace({"p.py": tmp_path / "p.py"}, Limits(), confinement.readable_paths([], [], False))
    ) as space:
        for _ in range(2):
            space.refresh()
            assert space.run({"command": [sys.executable, "p.py"]}, "", 60) == 0
            assert space.text("output") == "p.py True\nTrue\n"


def test_a_class_inside_a_readable_folder_is_hidden(tmp_path, monkeypatch):
    for name in ("lib/class", "lib/tools"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    readable = confinement.readable_paths([], [tmp_path / "lib/class"], False)
    assert [each for each in readable if Path(each).is_relative_to(tmp_path)] == [str(tmp_path / "lib/tools")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("h.c", '#include <stdio.h>\nint main() { puts("A -> C"); }', "sh -c 'gcc {file} -o h && ./h'"),
        (
            "H.java",
            'class H { public static void main(String[] a) { System.out.println("A -> C"); } }',
            "java {file}",
        ),
        ("h.js", 'require("fs").readFileSync("/dev/stdin"); console.log("A -> C")', "node {file}"),
    ],
)
def test_other_languages_work(tmp_path, name, text, command):
    (tmp_path / name).write_text(text)
    assert check_program(tmp_path / name, n=1, command=command, limits=Limits(60)).verdict == "optimal"


def test_the_probe_notices_a_confinement_that_does_not_hold(monkeypatch):
    monkeypatch.setattr(confinement, "_readable", lambda *_: None)
    told = confinement.why_not_here.__wrapped__()
    assert told.count(" and ") == 8 and "read other files" in told and "leave processes" in told


@pytest.mark.parametrize("obstacle", ["machine", "docker"])
def test_where_it_cannot_hold_nothing_runs_without_trust(tmp_path, monkeypatch, hanoi_in_process, obstacle):
    (tmp_path / "p.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w'); print('A -> C')")
    (tmp_path / "docker").write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$2"')
    (tmp_path / "docker").chmod(0o755)
    command = f"{tmp_path / 'docker'} run {{file}}" if obstacle == "docker" else None
    if obstacle == "machine":
        monkeypatch.setattr(confinement, "why_not_here", lambda: "that takes Linux")
    flags = ["--n", 1, *(["--with", command] if command else [])]
    for start in (["check", "--run", "p.py"], ["render", "--run", "p.py", "-o", "p.svg"]):
        done = hanoi_in_process(*start, *flags)
        assert done.returncode == 2 and "--trust" in done.stderr
    for function in (run_program, check_program, check_programs):
        with pytest.raises(HanoiError, match="trust=True"):
            function(tmp_path / "p.py", command=command)
    assert not (tmp_path / "ran").exists()
    assert hanoi_in_process("check", "--run", "p.py", "--trust", *flags).returncode == 0
    assert (tmp_path / "ran").exists()
