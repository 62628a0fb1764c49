import pytest

from hanoi_render.marking import check
from tests.oracle import textbook

ENGLISH = "Move the {} disk from {} to {}"
PAINT = {"A": "red", "B": "green", "C": "blue"}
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


@pytest.mark.parametrize(
    ("wording", "names", "verdict"),
    [
        (ENGLISH, "red green blue", "illegal"),
        (ENGLISH, "blue red", "illegal"),
        ("{}: {} -> {}", "red green blue yellow", "illegal"),
        ('{{"disk": "{}", "from": "{}", "to": "{}"}},', "red green blue", "illegal"),
        ("Bewege die {} Scheibe von {} nach {}", "rote grüne blaue", "illegal"),
        ("将{}盘从 {} 移动到 {}", "红色 绿色 蓝色", "illegal"),
        ("Move disk {} from {} to {}", "S M L", "illegal"),
        ("Move disk {} from {} to {}", "Anna Bob", "unreadable"),
        ("Move {} from {} to {}", "penny nickel quarter", "unreadable"),
        (ENGLISH, "first second third fourth", "unreadable"),
    ],
)
def test_any_name_stays_with_its_disk_and_fails_a_list_only_if_it_is_sure_to_be_a_name(
    wording, names, verdict
):
    names = names.split()
    lines = solution(wording, names)
    assert checked(lines).verdict == "optimal"
    lines[2] = lines[2].replace(names[0], names[-1])
    wrong = checked(lines)
    assert (wrong.verdict, wrong.fault.line) == (verdict, 3)
    assert all(name.lower() in wrong.fault.reason.lower() for name in (names[0], names[-1]))
    columns = "skip,from,to" if len(names[0]) == 1 else "from,to"
    assert checked(lines, columns=columns).verdict == "optimal"
    assert verdict == "illegal" or f"--columns {columns}" in wrong.fault.reason


@pytest.mark.parametrize("names", ["red green red", "red green green", "ant bee ant", "ant bee cat cat"])
def test_a_name_that_two_disks_share_neither_passes_nor_fails(names):
    verdict = checked(solution(ENGLISH, names.split()))
    assert (verdict.verdict, verdict.fault.line) == ("unreadable", 2 ** (len(names.split()) - 1))


@pytest.mark.parametrize(
    "line",
    [
        lambda at, disk, a, b: f"{'Shifting' if disk == 1 else 'Carrying'} one from {a} to {b}",
        lambda at, disk, a, b: f"{['Lift', 'Carry', 'Bring'][at % 3]} a disk from {a} to {b}",
        lambda at, disk, a, b: f"Move {'clockwise' if disk % 2 else 'anticlockwise'} from {a} to {b}",
        lambda at, disk, a, b: f"Move from {PAINT[a]} peg {a} to {PAINT[b]} peg {b}",
        lambda at, disk, a, b: f"{a} -> {b} (onto {PAINT[b]})",
        lambda at, disk, a, b: f"Move the {'last' if at == 6 else 'top'} disk from {a} to {b}",
    ],
)
def test_words_that_are_not_about_which_disk_it_is_are_only_wording(line):
    lines = [line(at, disk, "ABC"[a], "ABC"[b]) for at, (disk, a, b) in enumerate(textbook(3))]
    assert checked(lines).verdict == "optimal"
