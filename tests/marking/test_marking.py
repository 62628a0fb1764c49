import csv
import json
import os
from pathlib import Path

import pytest

from hanoi_render.locales.words import Words
from hanoi_render.marking import verdict
from hanoi_render.marking.printing import mark
from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import solve
from hanoi_render.sources.movelists.write import written
from tests.oracle import textbook
from tests.sources.movelists.styles import each

RIGHT = each("{s} -> {t}")(textbook(4))
RECIPE = {"n": 4, "pegs": 3, "rule": "classic", "source": "A", "target": "C"}


@pytest.fixture
def marked(tmp_path, monkeypatch, capsys):
    """Marks the folder `class`, which has one right answer, and gives the exit code and the report."""
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    Path("class/right.txt").write_text(RIGHT)
    return lambda form, **options: (mark(["class"], form, **options), capsys.readouterr().out)


def by_name(report):
    return {Path(row["file"]).name: row for row in map(json.loads, report.splitlines())}


def test_nobody_in_a_folder_is_left_out(marked, monkeypatch):
    for folder in ("class/empty", "class/locked", "elsewhere"):
        Path(folder).mkdir()
    Path("elsewhere/linked.txt").write_text(RIGHT)
    for link, target in (("link", "../elsewhere"), ("broken", "nowhere"), ("loop", ".")):
        Path("class", link).symlink_to(target)
    os.mkfifo("class/pipe")
    Path("class/essay.docx").write_bytes(b"PK\x03\x04\x14\0")
    iterdir = Path.iterdir

    def guarded(path):  # Permissions do not hold for root, whom CI may run as.
        if path.name == "locked":
            raise PermissionError(13, "Permission denied")
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", guarded)
    code, report = marked("json")
    said = {
        name: row["fault"]["reason"] if row["fault"] else row["verdict"]
        for name, row in by_name(report).items()
    }
    expected = {
        "right.txt": "optimal",
        "link": "is a link",
        "empty": "empty",
        "locked": "permission denied",
    }
    expected |= {
        "broken": "is a link",
        "loop": "is a link",
        "pipe": "ordinary",
        "essay.docx": "Word file, not text: use Save As",
    }
    assert (code, said.keys()) == (2, expected.keys())
    assert all(expected[name] in said[name] for name in expected)


def test_a_different_puzzle_is_remarked_and_the_recipe_rules_it_out(marked):
    Path("class/four.txt").write_text("".join(written(solve(Puzzle(4, pegs=4)), "text", Words())))
    own = Puzzle(start=[[4, 3, 2, 1], [], []], goal=[[4, 3, 2], [1], []])
    Path("class/goal.json").write_text("".join(written(solve(own), "json", Words())))
    Path("class/initials.txt").write_text(each("{s} -> {t}", "SAD")(textbook(4)))
    rows = marked("text", n=4, source="A")[1].splitlines()
    assert ("4 pegs" in rows[1], "the goal [[4, 3, 2], [1], []]" in rows[2], "puzzle" in rows[3]) == (
        True,
        True,
        False,
    )
    assert any(row.startswith("2 files judged on a different puzzle") for row in rows)
    found = {name: row["verdict"] for name, row in by_name(marked("json", **RECIPE)[1]).items()}
    assert found == {
        "four.txt": "illegal",
        "goal.json": "unfinished",
        "initials.txt": "optimal",
        "right.txt": "optimal",
    }


def test_a_file_that_runs_out_of_memory_leaves_the_rest_marked(marked, monkeypatch):
    Path("class/huge.txt").write_text(RIGHT)
    read_moves = verdict.read_moves

    def hungry(source, **options):
        if "huge" in str(source):
            raise MemoryError
        return read_moves(source, **options)

    monkeypatch.setattr(verdict, "read_moves", hungry)
    rows = by_name(marked("json")[1])
    assert ("memory" in rows["huge.txt"]["fault"]["reason"], rows["right.txt"]["verdict"]) == (
        True,
        "optimal",
    )


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_with_either_separator(marked, separator):
    for name in ("x;=1+1;.txt", 'y;"@a.txt', "z; -1,+1.txt"):
        Path("class", name).write_text("A -> C\nA;=2+2\nC -> B\n")
    cells = [cell for row in csv.reader(marked("csv")[1].splitlines(), delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
    assert any("1+1" in cell for cell in cells)


def test_in_a_pipe_only_the_csv_for_excel_has_a_byte_order_mark(marked):
    Path("class/Zoé.txt").write_text(RIGHT)
    plain = marked("csv")[1]
    assert (plain[:5], "Zoé" in plain, marked("excel")[1]) == ("file,", True, "\ufeff" + plain)


def test_explain_gives_every_line_its_meaning(marked):
    Path("class/right.txt").write_text("n = 2\n[2, 1] [] []\nA -> B, A -> B\n\nB -> C\nBye!\n")
    Path("class/typo.txt").write_text("A -> B\nA ->\nB -> C\n")
    meanings = [line.split(" | ")[2] for line in marked("explain")[1].splitlines() if line.count(" | ") == 2]
    assert meanings == [
        *(
            "fact: 2 disks",
            "state",
            "move 1: disk 1 from A to B",
            "move 2: illegal",
            "move 3: not played",
            "chatter",
        ),
        *("a move", "NOT UNDERSTOOD", "a move"),
    ]
