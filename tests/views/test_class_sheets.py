"""Each sheet is read as a student would read it, solved by brute force, and compared with its key."""

import re
import subprocess
from itertools import combinations, groupby

import pytest

from hanoi_render import HanoiError, Look, Puzzle, save_worksheet, solve
from hanoi_render.drawing.shapes import Box, Rect, Text
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.views.worksheet.dealing import NEEDS, Order
from hanoi_render.views.worksheet.pages import PRINTED, worksheets
from tests import oracle
from tests.seeing import layout_faults
from tests.views.test_worksheet import WHITE, boards, texts


def class_set(puzzle, copies, seed=7, exercises=None, **look):
    """For the sheets and for the key: the pages of each student."""
    documents = worksheets(solve(puzzle), Look(**look), Order(copies, seed, exercises, vary_pegs=True))
    return [
        [[stop.drawing for stop in stops] for _, stops in groupby(each.stops(), lambda stop: stop.title)]
        for each in documents
    ]


def sections(pages):
    """The shapes under each heading, by its first word; under "" those above the first."""
    found = {"": []}
    for page in pages:
        name = ""
        for shape in sorted(page, key=lambda shape: shape.bounds.top):
            if isinstance(shape.form, Text) and (heading := re.match(r"\d\. (\w+)", shape.form.text)):
                name = heading[1]
            found.setdefault(name, []).append(shape)
    return {
        name: sorted(shapes, key=[s for page in pages for s in page].index) for name, shapes in found.items()
    }


def row(shapes, heading):
    """What is in each box on the line of a heading, or None."""
    label = next(shape for shape in shapes if getattr(shape.form, "text", "") == heading)
    cells = [shape for shape in shapes if shape.key in ("asked", "given")]
    boxes = [
        each.bounds
        for each in cells
        if isinstance(each.form, Box) and each.bounds.top < label.y < each.bounds.bottom
    ]
    written = [each for each in cells if isinstance(each.form, Text)]
    return [next((each.form.text for each in written if each.bounds.meets(box)), None) for box in boxes]


def shortest_way(start, goal, rule):
    """The moves and the states, by a search from the goal's side of every state."""
    moves, states = [], [start]
    while states[-1] != goal:
        onward = oracle.successors(states[-1], rule).items()
        move, state = min(onward, key=lambda each: oracle.distances_from(each[1], rule)[goal])
        moves.append(move)
        states.append(state)
    return moves, states


@pytest.mark.parametrize(
    ("n", "rule", "copies"), [(4, "classic", 7), (3, "classic", 8), (3, "adjacent", 4), (3, "cyclic", 4)]
)
def test_the_sheets_differ_are_equally_hard_and_have_the_right_key(n, rule, copies):
    sheets, keys = class_set(Puzzle(n, rule=rule), copies)
    assert len(sheets) == len(keys) == copies
    hardness, seen = set(), {"Draw": [], "Fill": [], "Find": []}
    for number, (pages, key_pages) in enumerate(zip(sheets, keys, strict=True), 1):
        sheet, key = sections(pages), sections(key_pages)
        assert {"Name", f"Sheet {number}"} <= set(texts(pages[0]))
        assert f"Answers · Sheet {number}" in texts(key_pages[0])
        assert not [text for page in pages for text in texts(page, "asked")]
        moves, states = shortest_way(*boards(sheet[""], 3), rule)

        drawn = [states.index(board) + 1 for board in boards(sheet["Draw"], 3)[::2]]
        assert boards(key["Draw"], 3) == [states[each] for each in drawn]

        listed = [(str(disk), "ABC"[a], "ABC"[b]) for disk, a, b in moves[:15]]
        given, filled = (
            list(zip(*(row(each["Fill"], name) for name in ("Disk", "From", "To")), strict=True))
            for each in (sheet, key)
        )
        blanks = [at for at, move in enumerate(given, 1) if move != listed[at - 1]]
        assert filled == listed and {given[at - 1] for at in blanks} == {(None, None, None)}
        assert all(each in blanks or each > 15 for each in drawn)

        (state,), wrong = boards(sheet["Find"], 3), []
        tries = list(zip(row(sheet["Find"], "From"), row(sheet["Find"], "To"), strict=True))
        for at, names in enumerate(tries, 1):
            source, target = map("ABC".index, names)
            assert oracle.allowed(rule, source, target, 3)
            if after := oracle.successors(state, rule).get((state[source][-1], source, target)):
                state = after
            else:
                wrong.append([str(each) for each in (at, state[source][-1], state[target][-1])])
        assert wrong == [row(key["Find"], "Wrong move:")]

        if rule == "classic":
            source, target = (next(peg for peg in range(3) if each[peg]) for each in (states[0], states[-1]))
            a, b, c = ("ABC"[peg] for peg in (source, 3 - source - target, target))
            calls = [(n, a, b, c), (n - 1, a, c, b), (n - 1, b, a, c)]
            calls += [(n - 2, *pegs) for pegs in ((a, b, c), (c, a, b), (b, c, a), (a, b, c))]
            assert texts(key["Complete"])[1:8] == ["hanoi({}, {}, {}, {})".format(*call) for call in calls]
        assert row(key["Count"], "Moves")[n - 1] == str(len(moves))

        small = [sum(moves[at - 1][0] == 1 for at in each) for each in (drawn, blanks)]
        hardness.add((len(moves), len(drawn), len(blanks), *small, len(tries)))
        for name, question in zip(seen, (boards(sheet["Draw"], 3), given, tries), strict=True):
            seen[name].append((states[0], states[-1], question))
    assert len(hardness) == 1
    assert all(a != b for each in seen.values() for a, b in combinations(each[:4], 2))


def test_a_seed_gives_the_same_set_again_and_more_copies_keep_the_first():
    def sheets(copies, seed):
        return class_set(Puzzle(4), copies, seed, "next,mistake")[0]

    assert sheets(3, 7) == sheets(4, 7)[:3]
    assert sheets(3, 7) != sheets(3, 8) != sheets(3, -8)


def test_too_many_copies_are_refused_with_the_number_that_there_are():
    # Six pairs of pegs, and two calls that can be the example.
    with pytest.raises(HanoiError, match=r"only 12 different sheets.*--copies 12"):
        class_set(Puzzle(4), 13, exercises="tree")
    sheets, _ = class_set(Puzzle(4), 12, exercises="tree")
    assert len({tuple(texts(pages[0], "given")) for pages in sheets}) == 12
    with pytest.raises(HanoiError, match="only one sheet"):
        class_set(Puzzle(4), 2, exercises="count")


def test_the_command_writes_the_key_apart_and_keeps_the_pegs_that_are_named(hanoi_in_process, tmp_path):
    def run(*more):
        line = "render --n 3 --worksheet --copies 6 --seed 7 -o week3.pdf --exercises"
        assert (
            hanoi_in_process(*line.split(), "Mistake, next", *more, check=True).stdout
            == "week3.pdf\nweek3-key.pdf\n"
        )
        return [
            subprocess.check_output(["pdftotext", tmp_path / name, "-"], encoding="utf-8")
            for name in ("week3.pdf", "week3-key.pdf")
        ]

    sheets, key = run()
    assert re.findall(r"^\d\. (\w+)", sheets, re.MULTILINE) == ["Find", "Draw"] * 6
    assert "Answers" not in sheets and "def " not in sheets and key.count("Answers") == 6
    assert len(set(re.findall("from peg . to peg .", sheets))) == 6
    assert set(re.findall("from peg . to peg .", run("--to", "C")[0])) == {"from peg A to peg C"}


def test_a_key_that_is_not_ours_stays(tmp_path):
    (tmp_path / "a-key.pdf").write_text("mine")
    with pytest.raises(HanoiError, match=r"a-key\.pdf"):
        save_worksheet(solve(Puzzle(3)), tmp_path / "a.pdf", copies=2)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--copies 3", "add --worksheet"),
        ("--readme --seed 3", "add --worksheet"),
        ("--worksheet --copies 0", "from 1 to 500"),
        ("--worksheet --copies 501", "from 1 to 500"),
        ("--worksheet --exercises mistakes", "did you mean 'mistake'"),
        ("--worksheet --exercises ,", "choose from next"),
        ("--worksheet --exercises mistake --n 1", "two disks or more"),
        ("--worksheet --exercises cutout --n 13", "fit on a page"),
        ("--worksheet --exercises next --code java", "Add tree"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_cause(hanoi_in_process, tmp_path, line, cause):
    done = hanoi_in_process("render", *line.split())
    assert (done.returncode, cause in " ".join(done.stderr.split()), list(tmp_path.iterdir())) == (
        2,
        True,
        [],
    )


@pytest.mark.parametrize(("n", "pegs"), [(1, 3), (4, 3), (12, 3), (6, 5)])
def test_the_pieces_to_cut_out_lie_apart_and_fit_on_the_board(n, pegs):
    (((_, page),),) = class_set(Puzzle(n, pegs=pegs), None, exercises="cutout")
    round_ones = {shape.key: shape.bounds for shape in page if isinstance(shape.form, Box) and shape.key}
    sizes = [round_ones[f"piece {disk}"].width for disk in range(1, n + 1)]
    spots = [round_ones[f"spot {peg}"].width for peg in range(pegs)]
    assert sizes == sorted(set(sizes)) and sizes[0] >= 40 and sizes[-1] < min(spots)
    assert not any(a.meets(b) for a, b in combinations(round_ones.values(), 2))
    assert Rect.holding([PRINTED, *round_ones.values()]) == PRINTED


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sheet_with_every_exercise_is_legible_in_every_language(lang):
    for document in class_set(Puzzle(4), 1, exercises=list(NEEDS), lang=lang):
        for page in document[0]:
            assert list(layout_faults(page, (595, 842), 8, WHITE)) == []
            assert not [text for text in texts(page) if text.endswith("…")]
