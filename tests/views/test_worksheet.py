import re
import subprocess
from collections import Counter
from itertools import groupby, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render import HanoiError, Look, Puzzle, Run, save_worksheet, solve
from hanoi_render.drawing.shapes import Box, Rect, Text
from hanoi_render.locales.templates import fields_of
from hanoi_render.locales.words import lines
from hanoi_render.views.worksheet import questions
from hanoi_render.views.worksheet.dealing import Order
from hanoi_render.views.worksheet.pages import worksheets
from tests import oracle
from tests.seeing import layout_faults

WHITE = (255, 255, 255)
LETTER_ON_A4 = Rect(0, 25, 595, 792).inset(18, 18)
"""What a printer with margins of a quarter inch reaches, with the page centred or set at the top."""
SCATTERED = [list(range(64 - peg, 0, -3)) for peg in range(3)]


def pages_of(run, exercises=None):
    return [stop.drawing for stop in worksheets(run, Look(), Order(exercises=exercises))[0].stops()]


def texts(page, key=None):
    return [shape.form.text for shape in page if isinstance(shape.form, Text) and key in (None, shape.key)]


def boards(page, pegs):
    """The positions on a page, read from where each disk's number stands."""
    poles = [shape.bounds for shape in page if re.fullmatch(r"peg \d", shape.key)]
    numbers = [shape for shape in page if shape.key.startswith("disk") and isinstance(shape.form, Text)]
    numbers.sort(key=lambda shape: -shape.y)
    stacks = [tuple(int(each.form.text) for each in numbers if each.bounds.meets(pole)) for pole in poles]
    return [tuple(stacks[start : start + pegs]) for start in range(0, len(stacks), pegs)]


def table_rows(page, heading):
    """The texts on the line of each heading, from left to right."""
    shapes = [shape for shape in page if isinstance(shape.form, Text)]
    y = next(shape.y for shape in shapes if shape.form.text == heading)
    return [shape.form.text for shape in shapes if shape.y == y][1:]


@pytest.mark.parametrize("n", [3, 8, 12])
def test_the_last_page_has_the_textbook_answers_and_the_others_have_blanks(n):
    *asked, answers = pages_of(solve(Puzzle(n)), exercises="next,missing,tree,count")
    moves = oracle.textbook(n)
    states = oracle.replay(oracle.placed([0] * n), moves)
    numbers = [int(found[1]) for text in texts(answers) if (found := re.match(r"After move (\d+) \(", text))]
    assert numbers and boards(answers, 3) == [states[number] for number in numbers]
    before = [board for number in numbers for board in (states[number - 1], ((), (), ()))]
    assert boards(asked[0], 3)[: 2 + len(before)] == [states[0], states[-1], *before]
    listed = zip(*(table_rows(answers, row) for row in ("Disk", "From", "To")), strict=True)
    assert list(listed) == [(str(disk), "ABC"[a], "ABC"[b]) for disk, a, b in moves[:15]]
    leaves = [f"hanoi({n - 2}, {', '.join(pegs)})" for pegs in ("ABC", "CAB", "BCA", "ABC")]
    calls = [text for text in texts(answers, "asked") if text.startswith("hanoi")]
    assert calls[0] in (f"hanoi({n - 1}, A, C, B)", f"hanoi({n - 1}, B, A, C)") and calls[1:] == leaves
    assert table_rows(answers, "Moves") == ["1", "3", "7", "15", "31", "63"]
    assert str(len(moves)) in texts(answers, "asked")
    blanks = [shape for page in asked for shape in page if shape.key == "asked"]
    assert all(isinstance(shape.form, Box) for shape in blanks)
    assert len(blanks) == len(texts(answers, "asked"))


@pytest.mark.parametrize(("pegs", "rule", "target"), [(3, "adjacent", 2), (3, "cyclic", 1), (4, "cyclic", 3)])
def test_the_counts_are_those_of_a_search(pegs, rule, target):
    answers = pages_of(solve(Puzzle(4, pegs=pegs, rule=rule, target=target)))[-1]
    fewest = [
        oracle.distances_from(oracle.placed([0] * n, pegs), rule)[oracle.placed([target] * n, pegs)]
        for n in range(1, 5)
    ]
    assert table_rows(answers, "Moves")[:4] == list(map(str, fewest))


@pytest.mark.parametrize(("rule", "target"), list(product(oracle.RULES, (1, 2))))
def test_moves_are_left_to_the_student_only_where_there_is_one_shortest_way(rule, target):
    run = solve(Puzzle(3, rule=rule, target=target))
    ways = Counter([run.puzzle.start.pegs])
    for _ in range(run.count):
        steps = [
            (after, count)
            for state, count in ways.items()
            for after in oracle.successors(state, rule).values()
        ]
        ways = Counter(
            {state: sum(n for _, n in same) for state, same in groupby(sorted(steps), lambda s: s[0])}
        )
    assert questions.is_only_way(run) and ways[run.puzzle.goal.pegs] == 1


@settings(max_examples=25)
@given(st.data(), st.integers(3, 4), st.integers(2, 4), st.sampled_from(oracle.RULES))
def test_the_blanks_of_any_other_puzzle_can_be_filled_in_one_way_only(data, pegs, n, rule):
    start, goal = data.draw(st.permutations(oracle.all_states(n, pegs)).map(lambda states: states[:2]))
    run = solve(Puzzle(start=start, goal=goal, rule=rule))
    if questions.is_only_way(run):
        return
    blanks, ends = data.draw(st.sampled_from(questions.missing_moves(run) or [()])), [start]
    for number, move in enumerate(list(run.moves())[:15], 1):
        ends = [
            after
            for state in ends
            for tried, after in oracle.successors(state, rule).items()
            if tried == move or (number in blanks and tried[0] == move.disk)
        ]
    assert (ends.count(goal) if run.count <= 15 else len(ends)) == 1


@pytest.mark.parametrize("lang", ["en", "fr", "zh"])
@pytest.mark.parametrize(
    ("puzzle", "solver"),
    [
        (Puzzle(1), "auto"),
        (Puzzle(3, labels="Gauche,Milieu,Droite"), "auto"),
        (Puzzle(8), "binary"),
        (Puzzle(12), "auto"),
        (Puzzle(64), "auto"),
        (Puzzle(5, rule="cyclic"), "auto"),
        (Puzzle(6, pegs=4), "auto"),
        (Puzzle(30, pegs=10), "auto"),
        (Puzzle(start=SCATTERED, rule="adjacent"), "auto"),
    ],
)
def test_every_page_is_legible_in_grey_on_a4_and_letter(puzzle, solver, lang):
    stops = list(worksheets(solve(puzzle, solver), Look(lang=lang))[0].stops())
    titles = [stop.title == lines(lang, "worksheet")["answers"] for stop in stops]
    assert titles == sorted(titles) and titles.count(True) in (1, 2) and titles.count(False) in (1, 2, 3)
    for stop in stops:
        assert list(layout_faults(stop.drawing, (595, 842), 8, WHITE)) == []
        assert Rect.holding([LETTER_ON_A4, *(shape.bounds for shape in stop.drawing)]) == LETTER_ON_A4
        for form in (shape.form for shape in stop.drawing):
            colours = (form.fill, form.border) if isinstance(form, Box) else (form.colour,)
            assert all(len(set(colour)) == 1 for colour in colours if colour)
        assert not [text for text in texts(stop.drawing) if text.endswith("…")]


@pytest.mark.parametrize(
    ("run", "kept"),
    [
        (solve(Puzzle(1)), "Draw Count"),
        (solve(Puzzle(2)), "Draw Fill Find Complete Count"),
        (solve(Puzzle(3), "iterative"), "Draw Fill Find Count"),
        (solve(Puzzle(20, pegs=5)), "Write Fill Find Count"),
        (Run.from_moves(Puzzle(1), [(0, 1), (1, 2)]), "Draw Fill"),
    ],
)
def test_an_exercise_that_does_not_apply_is_left_out(run, kept):
    headings = [text.split()[:2] for text in texts(pages_of(run)[-1]) if re.match(r"\d\. ", text)]
    assert headings == [[f"{number}.", word] for number, word in enumerate(kept.split(), 1)]


def test_a_position_too_large_to_draw_is_listed():
    run = solve(Puzzle(start=[[*range(20, 5, -1), 3], [5, 4], [2, 1]]))
    shown = texts(pages_of(run)[0])
    start = shown.index("Start")
    assert shown[start + 1 : start + 7] == ["A", "20…6, 3", "B", "5, 4", "C", "2, 1"]


def test_the_languages_have_the_same_lines_and_fields():
    english, *others = (lines(lang, "worksheet") for lang in ("en", "fr", "zh"))
    for other in others:
        assert {name: fields_of(line) for name, line in other.items()} == {
            name: fields_of(line) for name, line in english.items()
        }


def test_the_command_writes_a_pdf_with_the_answers_last(hanoi_in_process, tmp_path):
    title = '</script> "A" & B'
    done = hanoi_in_process("render", "--worksheet", "--lang", "fr", "--title", title, check=True)
    assert done.stdout == "hanoi-3-worksheet.pdf\n"
    text = subprocess.check_output(["pdftotext", tmp_path / done.stdout.strip(), "-"], encoding="utf-8")
    first, second, last, _ = text.split("\f")
    assert first.startswith(title) and "Complétez l’arbre des appels" in second and last.startswith("Corrigé")


@pytest.mark.parametrize(
    "flags",
    [
        *("--gif", "--video", "--readme", "--max-bytes 5k", "--smooth", "--range 1:2", "--at 0", "--no-loop"),
        *("--steps calls", "--narrate", "--plain", "--show code", "--size 600x800", "--layout triangle"),
        *("--transparent", "-o sheet.png", "-o {move}.pdf", "--start [[],[],[1]]"),
    ],
)
def test_what_cannot_apply_is_refused_by_name(hanoi_in_process, tmp_path, flags):
    done = hanoi_in_process("render", "--worksheet", *flags.split())
    assert done.returncode == 2 and flags.split()[0] in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_wrong_moves_make_no_worksheet(tmp_path):
    with pytest.raises(HanoiError, match=r"right solution.*Move 2 is not allowed"):
        save_worksheet(Run.from_moves(Puzzle(3), [(0, 2), (0, 2)]), tmp_path / "x.pdf")
