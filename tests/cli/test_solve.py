import json
import os
import subprocess
import tracemalloc
from collections import deque
from pathlib import Path

import pytest

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.solvers import solve
from hanoi_render.sources.movelists.write import FORMATS, written
from tests import oracle
from tests.conftest import CLI


def text(run, format, span=None):
    return "".join(written(run, format, Words(), span))


@pytest.mark.parametrize(
    ("args", "output"),
    [
        ("--n 2", "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"),
        ("--n 1 --lang zh", "将1号盘从 A 移动到 C\n"),
        ("--n 1 --lang fr --labels x,y,z --from z --to y", "Déplacer le disque 1 de z vers y\n"),
        ("--n 1 --rule adjacent --format pairs", "A B\nB C\n"),
        ("--n 64 --count", "18446744073709551615\n"),
        (f"--n 64 --solver binary --at {2**63}", f"{[[], list(range(63, 0, -1)), [64]]}\n"),
        ("--n 5 --pegs 5 --count", "11\n"),
        ("--at 0", "[[3, 2, 1], [], []]\n"),
        (f"--n 64 --range {2**63 - 1}:{2**63}", "Move disk 64 from A to C\n"),
        ("--range 6: --format plateau", "[[1], [], [3, 2]]\n[[], [], [3, 2, 1]]\n"),
        ("--start [[3],[],[2,1]] --goal [[2,1],[],[3]] --count", "5\n"),
        ("--start [[],[],[1]]", ""),
    ],
)
def test_standard_output_carries_the_answer_and_nothing_else_is_said(hanoi_in_process, args, output):
    done = hanoi_in_process("solve", *args.split())
    assert (done.returncode, done.stdout, done.stderr) == (0, output, "")


def test_an_unproved_count_is_called_best_known(hanoi_in_process):
    done = hanoi_in_process("solve", "--n", 12, "--pegs", 5, "--count")
    assert done.stdout == "47\n"
    assert "best known" in done.stderr


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--n 65", "from 1 to 64"),
        ("--at 8", "from 0 to 7"),
        ("--at 1 --count", "give only one"),
        ("--range 5:2", "no moves 5:2"),
        ("--range 0:8 --format json", "no moves 0:8"),
        ("--range 3", "write --range like"),
        ("--format jsn --count", "did you mean 'json'"),
        ("--pegs 4 --solver binary", "use --solver frame-stewart"),
        ("--start [[1,2,3],[],[]]", "[[3, 2, 1], [], []]"),
    ],
)
def test_a_bad_request_gets_one_sentence_and_exit_2(hanoi_in_process, args, message):
    done = hanoi_in_process("solve", *args.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


BUFFERINGS = pytest.mark.parametrize("unbuffered", ["", "1"], ids=["buffered", "unbuffered"])


@BUFFERINGS
def test_a_closed_pipe_ends_it_quietly(unbuffered):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    env = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    with subprocess.Popen([*CLI, "solve", "--n", "64"], env=env, **options) as process:
        assert process.stdout.readline() == "Move disk 1 from A to B\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


@BUFFERINGS
def test_a_full_disk_is_a_sentence_and_exit_2(hanoi, unbuffered):
    env = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    with Path("/dev/full").open("w") as full:
        done = hanoi("solve", capture_output=False, stdout=full, stderr=subprocess.PIPE, env=env)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No space left" in done.stderr


def test_every_format_holds_the_textbook_run():
    run, moves = solve(Puzzle(13)), oracle.textbook(13)
    states = [list(map(list, state)) for state in oracle.replay(oracle.placed([0] * 13), moves)]
    assert text(run, "pairs").splitlines() == [f"{'ABC'[a]} {'ABC'[b]}" for _, a, b in moves]
    assert text(run, "plateau").splitlines() == list(map(str, states))
    assert json.loads(text(run, "json")) == {
        "version": 1,
        "n": 13,
        "start": states[0],
        "goal": states[-1],
        "moves": [{"disk": disk, "from": a, "to": b} for disk, a, b in moves],
    }


def test_json_names_a_rule_and_labels_that_are_not_the_defaults():
    saved = json.loads(text(Run.from_moves(Puzzle(rule="cyclic", labels='甲,"b",c}'), []), "json"))
    assert (saved["rule"], saved["labels"], saved["moves"]) == ("cyclic", ["甲", '"b"', "c}"], [])


def test_a_range_in_json_is_a_puzzle_that_its_moves_solve():
    saved = json.loads(text(solve(Puzzle(64)), "json", (10**18, 10**18 + 30)))
    states = oracle.replay(tuple(map(tuple, saved["start"])), (move.values() for move in saved["moves"]))
    assert (len(states), states[-1]) == (31, tuple(map(tuple, saved["goal"])))


def test_pairs_stay_readable_when_labels_have_spaces():
    assert text(solve(Puzzle(1, labels="far left,middle,far right")), "pairs") == "far left -> far right\n"


@pytest.mark.parametrize("format", FORMATS)
def test_writing_four_times_as_much_takes_no_more_memory(format):
    def peak(moves):
        chunks = written(solve(Puzzle(22)), format, Words(), (0, moves))
        tracemalloc.start()
        deque(chunks, maxlen=0)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)  # The texts are loaded once, by whichever run comes first.
    assert peak(40_000) < 1.5 * peak(10_000)


def test_printing_moves_does_not_load_the_reader(hanoi):
    loaded = hanoi("solve", env=os.environ | {"PYTHONVERBOSE": "1"}).stderr
    assert "'hanoi_render.sources.movelists.write'" in loaded
    assert "'hanoi_render.sources.movelists.read'" not in loaded
