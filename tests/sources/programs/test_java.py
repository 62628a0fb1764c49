import pytest

from hanoi_render.marking.classes import check_programs
from hanoi_render.sources.programs import Limits

MAIN = "public class Main { public static void main(String[] a) { Hanoi.solve(); } }"
HANOI = "class Hanoi { static void solve() { new Log().move(); } }"
LOG = 'class Log { void move() { System.out.println("A -> C"); } }'
PACKAGED = {
    name: "package week.three;\n" + text
    for name, text in {"Main": MAIN, "Hanoi": HANOI, "Log": LOG, "Draft": "class Draft { not Java"}.items()
}


@pytest.mark.slow
def test_how_classes_are_laid_out_in_files_is_no_crash(tmp_path):
    students = {
        "Kim": (PACKAGED, "optimal"),
        "Lee": ({"Main": LOG + HANOI + MAIN}, "optimal"),
        "Max": ({"Main": MAIN}, "unreadable"),
        "Noa": ({"Log": LOG}, "unreadable"),
    }
    for student, (files, _) in students.items():
        folder = tmp_path / f"{student}_1_assignsubmission_file_"
        folder.mkdir()
        for name, text in files.items():
            (folder / f"{name}.java").write_text(text)
    verdicts = check_programs(tmp_path, n=1, command="java {file}", limits=Limits(60))
    assert [each.verdict for each in verdicts] == [verdict for _, verdict in students.values()]
    assert "--trust" not in verdicts[-1].fault.reason
