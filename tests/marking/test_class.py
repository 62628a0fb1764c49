"""A class's folder, from its export to its pages."""

import csv
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from urllib.parse import unquote

import numpy as np
import pytest

from hanoi_render import check_programs, run_program
from hanoi_render.drawing.theme import THEMES
from hanoi_render.locales.words import Words
from hanoi_render.views.captions import Captions
from hanoi_render.views.timing import Moment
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
    assert re.search(r"Wrong pegs in a call\s+2\s+Aa 0\s*,\s*index 2", index.text)
    links = [unquote(attributes["href"]) for tag, attributes in index.tags if tag == "a"][-4:]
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
    command += [f"--user-data-dir={tmp_path}", "--window-size=1400,1400", "--virtual-time-budget=5000"]
    page = (marked[0] / "Aa-0.html").as_uri()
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
    "flags", [[], ["--report", "out"], ["--no-fix"], ["--call", "f()"], ["--timeout", 1], ["--trust"]]
)
def test_nothing_is_run_without_the_flag(hanoi_in_process, tmp_path, flags):
    (tmp_path / "p.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert hanoi_in_process("check", "p.py", *flags).returncode == 2
    assert [each.name for each in tmp_path.iterdir()] == ["p.py"]


def test_a_report_replaces_only_its_own_pages_and_leaves_none_that_is_stale(hanoi_in_process, tmp_path):
    for name in ("aa", "bb"):
        SAMPLES["second-call-swapped.py"].save(tmp_path / "class", f"{name}.py")
    site = tmp_path / "class" / "site"
    mark = ("check", "class", "--run", "--n", 2, "--report", site)
    hanoi_in_process(*mark)
    assert "Swap" in (site / "bb.html").read_text()
    (tmp_path / "class" / "bb.py").unlink()
    hanoi_in_process(*mark, "--no-fix")
    assert sorted(each.name for each in site.iterdir()) == ["aa.html", "index.html"]
    assert not any("Swap" in each.read_text() for each in site.iterdir())


@pytest.mark.parametrize("name", ["index.html", "aa.html"])
def test_a_report_that_would_replace_somebodys_page_is_refused_before_anything_runs(
    hanoi_in_process, tmp_path, name
):
    (tmp_path / "aa.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / name).write_text("mine")
    done = hanoi_in_process("check", "aa.py", "--run", "--trust", "--report", ".")
    assert done.returncode == 2 and name in done.stderr
    assert (tmp_path / name).read_text() == "mine" and not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_a_page_tells_the_whole_story_in_the_students_language(tmp_path):
    for student, name in {
        "aa": "second-call-swapped",
        "bb": "loop-forgets-even-sizes",
        "cc": "python2",
    }.items():
        SAMPLES[f"{name}.py"].save(tmp_path / "in", f"{student}.py")
    check_programs(tmp_path / "in", n=4, report=tmp_path / "out", lang="de")
    aa, bb, cc, index = (Page(tmp_path / "out" / f"{name}.html") for name in ("aa", "bb", "cc", "index"))
    assert 0 < aa.text.index("Hier ist der Fehler") < aa.text.index("Hier ging es nicht weiter")
    marked = [(each["class"], each["value"]) for tag, each in aa.tags if tag == "li" and each["class"]]
    assert marked[:2] == [("mistake", "6"), ("stop", "5")]
    assert re.search(r"Zeile 8 +3 +in +4 +geändert", aa.text) and "der zweite Aufruf" in aa.text
    assert "Turm steht auf B" in bb.text and "Keine einzelne Zeile" in bb.text and "Python 2" in cc.text
    assert "--to B" in index.text and not any(
        "--to" in page.text or "--with" in page.text for page in (bb, cc)
    )


def test_with_a_command_the_page_shows_the_output_and_claims_no_search(tmp_path):
    path = SAMPLES["second-call-swapped.py"].save(tmp_path)
    check_programs(path, report=tmp_path / "out", command=f"{shlex.quote(sys.executable)} {{file}}")
    page = Page(tmp_path / "out" / "second-call-swapped.html")
    assert "Line 4 of what it printed" in page.text and "disk 3 from A to C" in page.text
    assert "single line" not in page.text


@pytest.mark.parametrize("name", ["crash-after.py", "called-before-defined.py"])
def test_the_picture_of_a_crash_is_headed_as_one(tmp_path, name):
    run = run_program(SAMPLES[name].save(tmp_path)).run
    assert Captions(run, Words()).caption(Moment.after(run, run.count)).headline == "The program stopped here"


def test_a_program_may_come_from_standard_input(hanoi_in_process):
    assert hanoi_in_process("check", "--run", "-", "--n", 1, input="print('A -> C')").returncode == 0
