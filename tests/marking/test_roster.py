"""Each student is found once, with their own files and nobody else's, whatever they handed in."""

import io
import shlex
import sys
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render import HanoiError, check_programs
from hanoi_render.marking import folders
from hanoi_render.marking.roster import roster
from hanoi_render.support.errors import log
from tests.conftest import trust_flags

SOLVER = """def hanoi(n, source, spare, target):
    if n > 0:
        hanoi(n - 1, source, target, spare)
        print(source, "->", target)
        hanoi(n - 1, spare, source, target)
"""
RIGHT = SOLVER + 'if __name__ == "__main__":\n    hanoi(3, "A", "B", "C")\n'
WRONG = RIGHT.replace("spare, source, target", "spare, target, source")
USES_HELPER = "from show import show\n" + RIGHT.replace('print(source, "->", ', "show(source, ")
HELPER = 'def show(a, c):\n    print(a, "->", c)\n'
BOARD = """pegs = {"A": [], "B": [], "C": []}
def fill(n):
    pegs["A"].extend(range(n, 0, -1))
def show(a, b):
    if pegs[b] and pegs[b][-1] < pegs[a][-1]:
        raise ValueError("illegal move")
    pegs[b].append(pegs[a].pop())
    print("Move disk", pegs[b][-1], "from", a, "to", b)
"""
TESTS = """import unittest
from hanoi import hanoi
class Check(unittest.TestCase):
    def test_one(self):
        self.assertIsNone(hanoi(1, "A", "B", "C"))
unittest.main()
"""
ATTEMPT = "Lab 5_user{}_attempt_2024-03-01-10-11-12{}"
GRADESCOPE = "".join(
    f"submission_100{at}:\n  :submitters:\n  - :name: Student {name}\n  :created_at: !ruby/object:Time {{}}\n"
    for at, name in enumerate(["One", "Two", "Three"], 1)
)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def lay(folder, files):
    for name, content in (files if isinstance(files, dict) else dict.fromkeys(files, "")).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def students(tmp_path, *paths):
    (tmp_path / "scratch").mkdir(exist_ok=True)
    return roster(folders.items(list(map(str, paths)), tmp_path / "scratch"), None)


EXPORTS = {
    "moodle": (
        [
            "Zoé A_11_assignsubmission_file_/h.py",
            "Zoé A_11_assignsubmission_onlinetext_/t.html",
            "B_2_assignsubmission_file/essay.pdf",
            "C_3_assignsubmission_file_h.py",
            "Default group_assignsubmission_file_h.py",
            "grades.xlsx",
        ],
        {"Zoé A": ["h.py", "t.html"], "B": ["essay.pdf"], "C": ["h.py"], "Default group": ["h.py"]},
    ),
    "namesakes": (
        [f"{name}_assignsubmission_file/h.py" for name in ("Kim_1", "Kim_2", "Participant_104", "index_5")],
        {name: ["h.py"] for name in ("Kim 1", "Kim 2", "Participant 104", "index 5")},
    ),
    "canvas": (
        [
            "aa_123_4567_h-2.py",
            "aa_123_4571_2_more.py",
            "bb_LATE_124_4568_h.ipynb",
            "cc_125_text.html",
            "team_1_7_4569_h.py",
            "dd_126_4570_20261103_h.py",
        ],
        {
            "aa": ["2_more.py", "h.py"],
            "bb": ["h.ipynb"],
            "cc": ["text.html"],
            "team_1": ["h.py"],
            "dd": ["20261103_h.py"],
        },
    ),
    "canvas, anonymous": (
        ["anon_aB3_9001_h.py", "anon_aB3_9002_show.py", "LATE_anon_Qw7_9003_h.py", "anon_Zz9_link.html"],
        {
            "Participant aB3": ["h.py", "show.py"],
            "Participant Qw7": ["h.py"],
            "Participant Zz9": ["link.html"],
        },
    ),
    "like canvas": (
        ["lab_2026_1103_aa.py", "lab_2026_1104_bb.py", "cs_2025_1105_cc.py", "cs_2025_1105_dd.py"],
        {
            f"{name}": [f"{name}.py"]
            for name in ("lab_2026_1103_aa", "lab_2026_1104_bb", "cs_2025_1105_cc", "cs_2025_1105_dd")
        },
    ),
    "blackboard": (
        [
            "Lab_5_a_kim_attempt_2024-03-01-10-11-12_old.py",
            "Lab_5_a_kim_attempt_2024-03-02-10-11-12_h.py",
            "Lab_5_b_kim_attempt_2024-03-01-10-11-12_h.py",
            "Lab_5_cc_attempt_2024-03-01-10-11-12.txt",
        ],
        {"a_kim": ["h.py"], "b_kim": ["h.py"], "cc": ["Lab_5_cc_attempt_2024-03-01-10-11-12.txt"]},
    ),
    "gradescope": (
        {
            "assignment_5_export/submission_1001/h.py": "",
            "assignment_5_export/submission_1002/h.pdf": "",
            "assignment_5_export/submission_metadata.yml": GRADESCOPE,
        },
        {"Student One": ["h.py"], "Student Two": ["h.pdf"], "Student Three": ["submission_1003"]},
    ),
    "folders": (
        [
            *("aa/hanoi_recursive.py", "aa/hanoi_iterative.py", "aa/__pycache__/h.pyc", "__MACOSX/aa/h.py"),
            *("bb/venv/h.py", "cc/venv/lib/x.py", "section/dd.py", "section/ee.py", "marks.csv"),
        ],
        {
            "aa": ["hanoi_iterative.py", "hanoi_recursive.py"],
            "bb": ["venv/h.py"],
            "cc": ["venv"],
            "section dd": ["dd.py"],
            "section ee": ["ee.py"],
        },
    ),
    "flat": (
        {"aa.py": "import bb", "bb.py": "", "cc.pdf": "", "cc.py": "", "dd.zip": zipped({"x\\h.py": ""})},
        {"aa": ["aa.py"], "bb": ["bb.py"], "cc.pdf": ["cc.pdf"], "cc.py": ["cc.py"], "dd": ["x/h.py"]},
    ),
    "zips inside": (
        {
            "A_1_assignsubmission_file/w.zip": zipped({"B_2_assignsubmission_file/h.py": "", "../up.py": ""}),
            "B_2_assignsubmission_file/w.zip": b"damaged",
        },
        {"A": ["w.zip/B_2_assignsubmission_file/h.py", "w.zip/up.py"], "B": ["w.zip"]},
    ),
}


@pytest.mark.parametrize("form", ["folder", "zip", "zipped folder"])
@pytest.mark.parametrize("name", EXPORTS)
def test_each_student_is_found_once(tmp_path, name, form):
    files, expected = EXPORTS[name]
    files = files if isinstance(files, dict) else dict.fromkeys(files, "")
    if form == "folder":
        path = lay(tmp_path / "class", files)
    else:
        top = "class/" if form == "zipped folder" else ""
        path = lay(tmp_path, {"c.zip": zipped({top + name: files[name] for name in files})}) / "c.zip"
    found = students(tmp_path, path)
    assert {each.name: sorted(each.files) for each in found} == expected
    assert len({each.page.casefold() for each in found} - {"index.html"}) == len(found) == len(expected)


@settings(max_examples=25)
@given(
    names=st.lists(
        st.sampled_from(["Kim", "kim", "K m", "K-m", "李", "index", "x" * 70]), min_size=2, max_size=5
    ),
    form=st.sampled_from(["{0}_{1}_assignsubmission_file/{3}", "{0}_{1}_{2}_{3}"]),
)
def test_nobody_shares_a_page_and_it_does_not_depend_on_the_order(tmp_path_factory, names, form):
    folder = tmp_path_factory.mktemp("class")
    files = {
        form.format(name, at, 7000 + 2 * at + extra, file): str(at)
        for at, name in enumerate(names, 10)
        for extra, file in enumerate(["hanoi.py", "show.py"])
    }
    found = students(folder, lay(folder / "in", files))
    assert len({each.page.casefold() for each in found} - {"index.html"}) == len(names)
    assert all(len({file.path.read_text() for file in each.files.values()}) == 1 for each in found)
    backwards = students(folder, *sorted((folder / "in").iterdir(), reverse=True))
    assert {each.name: each.page for each in backwards} == {each.name: each.page for each in found}


def test_a_zip_past_a_limit_costs_only_its_student(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "STUDENT_ROOM", (5, 1))
    deep = zipped({"h.py": ""})
    for _ in range(4):
        deep = zipped({"in.zip": deep})
    files = {
        "big.zip": zipped({"h.py": " " * 2**21}),
        "deep.zip": deep,
        "fine.zip": zipped({"h.py": "", **{f"venv/lib/{at}.py": "" for at in range(9)}}),
        "many.zip": zipped({f"{at}.py": "" for at in range(6)}),
    }
    found = students(tmp_path, lay(tmp_path / "class", files))
    limits = [any("over the limit" in (file.refusal or "") for file in each.files.values()) for each in found]
    assert limits == [True, True, False, True]
    monkeypatch.setattr(folders, "CLASS_ROOM", (5, 1))
    with pytest.raises(HanoiError, match="over the limit of 5 files or 1 MB"):
        students(tmp_path, tmp_path / "class/big.zip")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "verdicts"),
    [
        (
            {
                "Aa_1_assignsubmission_file_/hanoi.py": USES_HELPER,
                "Aa_1_assignsubmission_file_/show.py": HELPER,
                "Bb_2_assignsubmission_file/main.py": "from show import fill\n"
                + USES_HELPER.replace("    hanoi(3", "    N = 3\n    fill(N)\n    hanoi(N"),
                "Bb_2_assignsubmission_file/show.py": BOARD,
                "Cc_3_assignsubmission_file/w.zip": zipped({"w/hanoi.py": WRONG, "w/test_hanoi.py": TESTS}),
            },
            ["optimal", "optimal", "illegal"],
        ),
        (
            {
                ATTEMPT.format(1, ".txt"): "Name: Student One",
                ATTEMPT.format(1, "_hanoi.py"): USES_HELPER,
                ATTEMPT.format(1, "_show.py"): HELPER,
                ATTEMPT.format(2, ".txt"): "Name: Student Two",
                ATTEMPT.format(2, "_answer.pdf"): "%PDF-1.4",
            },
            ["optimal", "unreadable"],
        ),
        ({"one_482111_7731090_hanoi.py": RIGHT, "two_482112_text.html": "<p>No"}, ["optimal", "unreadable"]),
        ({"task-one/hanoi.py": RIGHT, "task-one/test_hanoi.py": TESTS}, ["optimal"]),
        (
            {
                "LATE_anon_Qw7rT_9003_hanoi.py": RIGHT,
                "anon_Zz9Yx_text.html": "<p>No time.</p>",
                "anon_aB3xZ_9001_hanoi.py": USES_HELPER,
                "anon_aB3xZ_9002_show.py": HELPER,
            },
            ["optimal", "unreadable", "optimal"],
        ),
        (
            {
                "assignment_555_export/submission_1001/hanoi.py": RIGHT,
                "assignment_555_export/submission_1002/hanoi.pdf": "%PDF-1.4",
                "assignment_555_export/submission_1003/notes.txt": "No time.",
                "assignment_555_export/submission_metadata.yml": GRADESCOPE,
            },
            ["optimal", "unreadable", "unreadable"],
        ),
        (
            {"Lab_2026_1103_three.py": RIGHT, "lab_2026_1103_one.py": RIGHT, "lab_2026_1103_two.py": WRONG},
            ["optimal", "optimal", "illegal"],
        ),
    ],
    ids=["moodle", "blackboard", "canvas", "tests", "anonymous", "gradescope", "like canvas"],
)
def test_each_student_gets_one_verdict(tmp_path, files, verdicts):
    assert [each.verdict for each in check_programs(lay(tmp_path, files), n=4)] == verdicts


def test_nobody_earns_a_mark_with_a_classmates_work_or_sees_the_markers_files(tmp_path, hanoi_in_process):
    lay(tmp_path, {"secret.py": "marks = SECRET", "moves.txt": "A -> C"})
    folder = lay(tmp_path / "class", {"aa.py": RIGHT, "bb.py": "from aa import *\nhanoi(1, 'A', 'B', 'C')"})
    (folder / "cc.py").symlink_to("aa.py")
    (folder / "dd").mkdir()
    (folder / "dd/hanoi.py").symlink_to("../../secret.py")
    (folder / "ee").symlink_to("..")
    (folder / "ff.txt").symlink_to("../moves.txt")
    for paths in ([folder], sorted(folder.iterdir())):
        first, *others = check_programs(*paths, n=1, report=tmp_path / "out")
        assert first.verdict == "optimal" and len(others) == 5
        assert not {"optimal", "solved"} & {each.verdict for each in others}
    assert not any("SECRET" in page.read_text() for page in (tmp_path / "out").iterdir())
    assert "ff.txt,unreadable" in hanoi_in_process("check", "class", "--csv").stdout


def test_of_a_students_programs_the_best_is_marked_and_the_summary_counts_students(
    tmp_path, hanoi_in_process
):
    lay(tmp_path, {"c/aa/hanoi.py": RIGHT, "c/aa/hanoi_old.py": WRONG, "c/bb/essay.pdf": ""})
    printed = hanoi_in_process("check", "c", "--run", "--n", 3).stdout
    assert "2 students: 1 optimal, 1 unreadable." in printed and "hanoi_old.py is illegal" in printed


@pytest.mark.parametrize("command", ["sh {file}", f"{shlex.quote(sys.executable)} {{file}}"])
def test_a_command_is_given_only_its_own_language_and_python_is_marked_beside_it(tmp_path, command):
    files = {"kim.py": RIGHT, "lee.py": WRONG, "max.sh": "echo A B; echo A C; echo B C", "ned.pdf": "%PDF-"}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    marks = {each.student: each.verdict for each in check_programs(tmp_path / "class.zip", command=command)}
    if command.startswith("sh"):
        python = ("unreadable", "unreadable") if trust_flags() else ("optimal", "illegal")
        assert (marks["kim"], marks["lee"], marks["max"]) == (*python, "optimal")
    else:
        assert (marks["kim"], marks["max"]) == ("optimal", "unreadable")
    assert marks["ned"] == "unreadable"


def test_a_damaged_list_of_names_is_told_of(tmp_path, caplog):
    lay(tmp_path, {"c/submission_7/hanoi.py": RIGHT, "c/submission_metadata.yml": "a: [b"})
    with caplog.at_level("INFO", log.name):
        (student,) = roster(folders.items([str(tmp_path / "c")]), None)
    assert student.name == "Participant 7" and "submission_metadata.yml is damaged" in caplog.text


def test_nobody_fails_while_one_of_their_programs_has_not_been_run(tmp_path):
    lay(tmp_path, {f"c/aa/hanoi_v{at}.py": "1 +" for at in range(6)} | {"c/aa/hanoi_v7.py": RIGHT})
    (verdict,) = check_programs(tmp_path / "c", n=3)
    assert verdict.verdict == "unreadable" and "6 of its 7 programs" in verdict.fault.reason


def test_python_is_not_run_unconfined_in_place_of_a_trusted_command(tmp_path):
    ran = tmp_path / "ran"
    files = {"kim.py": f"open({str(ran)!r}, 'w')", "max.sh": "echo A C"}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    kim, _ = check_programs(tmp_path / "class.zip", command="sh {file}", trust=True)
    assert not ran.exists()
    assert "without --with" in kim.fault.reason


def test_a_zip_that_is_checked_as_a_move_list_is_told_of_run(hanoi_in_process, tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped({"kim.py": RIGHT}))
    done = hanoi_in_process("check", "class.zip")
    assert (done.returncode, "--run" in done.stdout) == (2, True)
