"""Reads the chapter's maps back from their shapes."""

import math
from itertools import combinations, pairwise, product

import pytest

from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.shapes import Strokes
from hanoi_render.lecture.films import lecture_film
from tests.lecture.checks import words_in


@pytest.fixture(scope="module")
def drawings():
    (chapter,) = lecture_film(Puzzle(3, source=1, target=0), "graph", Look(), Video()).chapters()
    return {beat.cue.name: beat.rest for beat in chapter.beats}


def lines_of(shape):
    return [[(shape.x + x, shape.y + y) for x, y in line] for line in shape.form.lines]


def one_move_apart(a, b):
    moved = [disk for disk in range(len(a)) if a[disk] != b[disk]]
    return len(moved) == 1 and not {a[moved[0]], b[moved[0]]} & set(a[: moved[0]])


def test_the_small_boards_show_every_position_and_the_lines_join_those_one_move_apart(drawings):
    for n, cue in enumerate(("graph.one", "graph.two", "graph.grow"), 1):
        shapes, shown = drawings[cue], {}
        for card in (shape.bounds for shape in shapes if shape.key == "card"):
            disks = sorted((s.key, s.bounds.x) for s in shapes if "disk" in s.key and s.bounds.meets(card))
            shown[card.centre] = tuple(int(3 * (x - card.left) / card.width) for _, x in disks)
        assert sorted(shown.values()) == list(product(range(3), repeat=n))
        joined = {
            frozenset(shown[min(shown, key=lambda centre: math.dist(centre, end))] for end in line)
            for shape in shapes
            if isinstance(shape.form, Strokes)
            for line in lines_of(shape)
        }
        assert joined == {
            frozenset(pair) for pair in combinations(shown.values(), 2) if one_move_apart(*pair)
        }


def test_the_way_between_neighbours_passes_each_dot_once(drawings):
    shapes = drawings["graph.every"]
    ((trail,),) = [lines_of(shape) for shape in shapes if shape.key == "graph_neighbours"]
    assert len(set(trail)) == len(trail) == 27
    assert "all 27 dots" in words_in(shapes)
    steps = [math.dist(*pair) for pair in pairwise(trail)]
    assert max(steps) == pytest.approx(min(steps), abs=0.1)
