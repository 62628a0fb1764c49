"""A class's folder, from its export to its pages."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser
from urllib.parse import unquote

import numpy as np
import pytest

from hanoi_render import check_programs
from hanoi_render.drawing.theme import THEMES
from hanoi_render.marking.roster import submissions
from tests.browser import QUIET
from tests.seeing import frames_of
from tests.sources.programs.corpus import SAMPLES

MARKUP = "<img src=x onerror=alert(1)>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source, self.text, self.tags = path.read_text("utf-8"), "", []
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data + " "


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


@pytest.mark.parametrize(
    ("files", "found"),
    [
        (
            ["Zoé A_11_assignsubmission_file_/h.py", "Zoé A_11_assignsubmission_onlinetext_/t.html"],
            [("Zoé A", "h.py", True)],
        ),
        (
            ["A_1_assignsubmission_file_h.py", "B_2_assignsubmission_file/essay.pdf"],
            [("A", "h.py", True), ("B", "essay.pdf", False)],
        ),
        (
            ["aa_123_4567_h-2.py", "bb_LATE_124_4568_h.ipynb", "cc_125_4569_H.java"],
            [("aa", "h.py", True), ("bb", "h.ipynb", True), ("cc", "H.java", False)],
        ),
        (
            ["a/h.py", "a/__pycache__/h.pyc", "a/venv/lib/x.py", "b.py", "marks.csv", "__MACOSX/a/h.py"],
            [("a", "h.py", True), ("b", "b.py", True)],
        ),
    ],
)
def test_each_student_is_found_once(tmp_path, files, found):
    touch(tmp_path, *files)
    seen = submissions([str(tmp_path)], False, None)
    assert [(each.student, each.name, not each.refusal) for each in seen] == found


def test_files_that_only_look_like_one_students_are_kept_apart(tmp_path):
    touch(tmp_path, "lab_2026_1103_aa.py", "lab_2026_1104_bb.py")
    assert [each.owner for each in submissions([str(tmp_path)], False, None)] == [None, None]


def test_a_students_module_is_imported_under_its_own_name(tmp_path):
    (tmp_path / "aa_123_4567_main.py").write_text("from words import MOVE\nprint(MOVE)")
    (tmp_path / "aa_123_4568_words.py").write_text("MOVE = 'A -> C'")
    (tmp_path / "bb_124_4569_main.py").write_text("import words")
    verdicts = check_programs(tmp_path, n=1)
    assert [(each.student, each.verdict) for each in verdicts] == [("aa", "optimal"), ("bb", "crashed")]


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    work = {"Aa": "second-call-swapped.py", "Bb": "prints.py", "index": "first-call-wrong.py"}
    for number, (student, name) in enumerate(work.items()):
        path = SAMPLES[name].save(folder / "in", f"{student}_{number}_assignsubmission_file_/hanoi.py")
        path.write_text(f"{path.read_text()}# by {student}{student}\n")
    (folder / "in" / "Aa_7_assignsubmission_file_").mkdir()
    (folder / "in" / "Aa_7_assignsubmission_file_" / "hanoi.py").write_text(f"raise ValueError('{MARKUP}')")
    return folder / "out", check_programs(folder / "in", n=3, report=folder / "out")


@pytest.mark.slow
def test_the_index_counts_mistakes_and_leads_to_a_page_for_each_student(marked):
    folder, verdicts = marked
    index = Page(folder / "index.html")
    assert [each.verdict for each in verdicts] == ["illegal", "crashed", "optimal", "illegal"]
    assert re.search(r"2 +Wrong pegs in a call", index.text)
    links = [unquote(attributes["href"]) for tag, attributes in index.tags if tag == "a"]
    assert sorted([*links, "index.html"]) == sorted(each.name for each in folder.iterdir())
    for link, own in zip(links, ["AaAa", MARKUP, "BbBb", "indexindex"], strict=True):
        page = Page(folder / link)
        assert [word for word in ("AaAa", MARKUP, "BbBb", "indexindex") if word in page.text] == [own]
        assert not {"a", "img", "script"} & {tag for tag, _ in page.tags}
    assert MARKUP in index.text and "img" not in dict(index.tags)


@pytest.mark.slow
def test_a_students_page_opens_at_their_fault(marked, tmp_path):
    command = [shutil.which("chromium") or "chromium-browser", "--headless", *QUIET.split()]
    command += ["--no-sandbox"] if os.geteuid() == 0 else []
    command += [f"--user-data-dir={tmp_path}", "--window-size=1400,900", "--virtual-time-budget=5000"]
    page = (marked[0] / "Aa.html").as_uri()
    subprocess.run([*command, "--screenshot=shot.png", page], cwd=tmp_path, check=True, capture_output=True)
    pixels = frames_of(tmp_path / "shot.png")[0][0][..., :3]
    # Only at a refused move does the player's progress bar take the colour of errors.
    assert np.all(pixels == THEMES["light"].error, axis=2).sum(axis=1).max() > 500


def test_the_csv_keeps_a_students_text_as_text(hanoi_in_process, tmp_path):
    (tmp_path / "=1+1.py").write_text("raise ValueError('a\\n=2+2')")
    done = hanoi_in_process("check", "=1+1.py", "--run", "--csv")
    (row,) = csv.DictReader(io.StringIO(done.stdout))
    assert done.returncode == 1 and row["verdict"] == "crashed" and row["cause_line"] == "1"
    assert row["student"] == "'=1+1" and row["cause_message"] == "Line 1: ValueError: a =2+2"


def test_json_has_the_cause_and_no_fix_withholds_the_answer(hanoi_in_process, tmp_path):
    SAMPLES["no-base-case.py"].save(tmp_path)
    done = hanoi_in_process("check", "--run", "no-base-case.py", "--json", "--no-fix")
    verdict = json.loads(done.stdout)
    assert (done.returncode, verdict["verdict"], verdict["fault"]["line"]) == (1, "endless", 2)
    assert verdict["cause"] | {"message": ""} == {"line": 1, "kind": "base-case", "message": "", "fix": None}


@pytest.mark.parametrize(
    "flags", [[], ["--report", "out"], ["--no-fix"], ["--call", "f()"], ["--timeout", 1]]
)
def test_nothing_is_run_without_the_flag(hanoi_in_process, tmp_path, flags):
    (tmp_path / "p.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert hanoi_in_process("check", "p.py", *flags).returncode == 2
    assert [each.name for each in tmp_path.iterdir()] == ["p.py"]


@pytest.mark.parametrize("report", [".", "feedback"])
def test_a_report_among_the_submissions_is_no_student(tmp_path, report):
    touch(tmp_path, "a.py", f"{report}/index.html")
    assert [each.name for each in submissions([str(tmp_path)], False, tmp_path / report)] == ["a.py"]
