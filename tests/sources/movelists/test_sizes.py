import pytest

from hanoi_render.marking import check
from tests.oracle import textbook

ENGLISH = "Move the {} disk from {} to {}"
WORDINGS = [
    (ENGLISH, ["small", "medium", "large"]),
    (ENGLISH, ["smaller", "bigger"]),
    ("{}: {} -> {}", ["Small", "Medium", "Large"]),
    ("Déplacer le {} disque de {} vers {}", ["petit", "moyen", "grand"]),
    ("将{}从 {} 移动到 {}", ["小盘", "中盘", "大盘"]),
]


def solution(wording, names):
    moves = textbook(len(names), 0, 1, 2)
    return [wording.format(names[disk - 1], "ABC"[source], "ABC"[target]) for disk, source, target in moves]


def checked(lines, **options):
    return check("\n".join(lines).encode(), **options)


@pytest.mark.parametrize(("wording", "names"), WORDINGS)
def test_a_size_is_checked_against_the_disk_that_moves(wording, names):
    lines = solution(wording, names)
    right = checked(lines)
    assert (right.verdict, "by size" in right.read_as) == ("optimal", True)
    lines[2] = lines[2].replace(names[0], names[-1])
    wrong = checked(lines)
    assert (wrong.verdict, wrong.moves, wrong.fault.line) == ("illegal", 2, 3)
    assert checked(lines, columns="from,to").verdict == "optimal"


@pytest.mark.parametrize(
    "names",
    [
        ["largest", "largest"],
        ["small", "big", "big"],
        ["smallest", "second smallest", "largest"],
        ["smallest", "second largest", "largest"],
        ["smallest", "small", "medium", "large"],
    ],
)
def test_sizes_that_several_disks_share_name_none(names):
    verdict = checked(solution(ENGLISH, names))
    assert (verdict.verdict, verdict.n, "by size" in verdict.read_as) == ("optimal", len(names), False)


def test_a_move_that_gives_two_sizes_names_neither():
    lines = solution(ENGLISH, ["small", "large"])
    lines[2] = "On the large one: " + lines[2]
    assert checked(lines).verdict == "optimal"
