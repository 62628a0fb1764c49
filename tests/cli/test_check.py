import codecs
import csv
import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "sources/movelists/samples"


@pytest.mark.parametrize(
    ("name", "code", "lines"),
    [
        ("english.txt", 0, ["7 moves, the fewest possible."]),
        ("detour.txt", 0, ["8 moves, 1 more than the fewest possible (7).", "Move 1, line 1: It leaves"]),
        ("ends-on-wrong-peg.txt", 1, ["add --to B"]),
        ("larger-on-smaller.txt", 1, ["Move 3, line 4: Disk 3 cannot go on disk 2", "  4 | 1 2\n    | ^"]),
        ("typo-in-one-line.txt", 2, ["  5 | Move disk 1 from rod B to rod\n    | " + " " * 29 + "^"]),
    ],
)
def test_one_file_gets_its_verdict_in_full_and_its_exit_code(hanoi_in_process, name, code, lines):
    result = hanoi_in_process("check", SAMPLES / name)
    assert (result.returncode, result.stderr) == (code, "")
    assert all(line in result.stdout for line in lines)
    assert ("Read as:" in result.stdout) == (code < 2)


def test_standard_input_is_read_with_the_options_given(hanoi):
    result = hanoi("check", "-", "--from", "B", "--to", "A", "--columns", "to,from", "--json", input="A B\n")
    assert (result.returncode, json.loads(result.stdout)["verdict"]) == (0, "optimal")


def test_a_bad_file_does_not_stop_the_rest_and_sets_the_exit_code(hanoi_in_process):
    result = hanoi_in_process(
        "check", "missing.txt", SAMPLES / "larger-on-smaller.txt", SAMPLES / "arrows.txt", "--json"
    )
    missing, wrong, right = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 2
    assert (missing["verdict"], wrong["fault"]["move"], wrong["fault"]["line"]) == ("unreadable", 3, 4)
    expected = {"verdict": "optimal", "n": 4, "moves": 15, "optimal": 15, "fault": None}
    assert expected.items() <= right.items()


@pytest.mark.parametrize("name", ["class", "class/*.txt"])
def test_a_folder_or_a_pattern_gives_one_table(hanoi_in_process, tmp_path, name):
    (tmp_path / "class").mkdir()
    for sample, copy in (("arrows.txt", "a.txt"), ("detour.txt", "b.txt"), ("detour.txt", ".hidden.txt")):
        shutil.copy(SAMPLES / sample, tmp_path / "class" / copy)
    result = hanoi_in_process("check", name)
    rows = [line.split()[1:5] for line in result.stdout.splitlines()[1:3]]
    assert rows == [["optimal", "4", "15", "15"], ["solved", "3", "8", "7"]]
    assert "2 files: 1 optimal, 1 solved." in result.stdout


def test_what_students_write_stays_text(hanoi_in_process, tmp_path):
    names = ["=1+1.txt", "[bold]x\x1b[2J.txt"]
    for name in names:
        (tmp_path / name).write_text("A C\nA \x1b\x08[red]\nC B\n")
    table, sheet = hanoi_in_process("check", *names).stdout, hanoi_in_process("check", *names, "--csv").stdout
    assert "[bold]x" in table
    assert not {"\x1b", "\x08"} & set(table + sheet)
    rows = list(csv.DictReader(sheet.splitlines()))
    assert (rows[0]["file"], rows[0]["verdict"], rows[0]["fault_line"]) == ("'=1+1.txt", "unreadable", "2")


@pytest.mark.parametrize("options", [["--json", "--csv"], ["--n", "99"], ["--columns", "disc,to"]])
def test_bad_usage_is_one_sentence_and_no_report(hanoi_in_process, options):
    result = hanoi_in_process("check", SAMPLES / "arrows.txt", *options)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("n", [3, 5])
def test_a_right_answer_for_other_disks_is_told_apart(hanoi_in_process, tmp_path, n):
    (tmp_path / "a.txt").write_text(hanoi_in_process("solve", "--n", n, "--format", "pairs").stdout)
    assert f"solves the puzzle for {n} disks, not 4" in hanoi_in_process("check", "a.txt", "--n", 4).stdout
    assert (
        f"solves the puzzle for {n} disks, not 4"
        in hanoi_in_process("check", "a.txt", "./a.txt", "--n", 4).stdout
    )


def test_standard_input_is_explained_and_may_end_on_any_peg(hanoi_in_process):
    result = hanoi_in_process("check", "-", "--explain", "--to", "any", input="A -> B\nBye!\n")
    assert (result.returncode, result.stdout.splitlines()[0]) == (
        0,
        "1 | A -> B | move 1: disk 1 from A to B",
    )


def test_the_marks_file_is_not_marked(hanoi, tmp_path):
    (tmp_path / "a.txt").write_text("A -> C")
    with (tmp_path / "marks.csv").open("w") as marks:
        assert hanoi("check", ".", "--csv", capture_output=False, stdout=marks).returncode == 0
    assert "marks.csv" not in (tmp_path / "marks.csv").read_text()


@pytest.mark.parametrize(("name", "is_marked"), [("Zoe.txt", False), ("Zoé.txt", True)])
def test_a_saved_table_that_excel_would_garble_is_marked(hanoi_in_process, tmp_path, name, is_marked):
    (tmp_path / name).write_text("A -> C")
    with (path := tmp_path / "marks.csv").open("w") as marks:
        hanoi_in_process("check", name, "--csv", stdout=marks)
    assert path.read_bytes().startswith(codecs.BOM_UTF8) == is_marked
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert (row["file"], row["verdict"]) == (name, "optimal")
