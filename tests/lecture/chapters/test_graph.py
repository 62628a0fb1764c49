"""Reads the chapter's maps back from their shapes."""

import math
from itertools import combinations, pairwise, product

import pytest

from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.shapes import Strokes
from hanoi_render.lecture.films import lecture_film
from tests.lecture.reading import keyed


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


def test_each_copy_is_tinted_by_the_peg_of_its_largest_disk(drawings):
    shapes = drawings["graph.grow"]
    key = {shape.form.fill: int(shape.key[-1]) for shape in keyed(shapes, "tint")}
    for card in (shape for shape in shapes if shape.key == "card"):
        (disk,) = (s.bounds for s in shapes if s.key == "disk 3" and s.bounds.meets(card.bounds))
        assert key[card.form.border] == int(3 * (disk.x - card.x) / card.form.width)


def test_the_player_without_a_plan_comes_back_and_every_step_is_equally_long(drawings):
    def trail(cue, key):
        ((line,),) = [lines_of(shape) for shape in drawings[cue] if shape.key == key]
        return line

    lost, straight, detour = (
        trail("graph.wander", "graph_lost"),
        *(trail("graph.equal", key) for key in ("straight", "detour")),
    )
    assert lost[0] == lost[-1] == straight[0] and straight[-1] == detour[-1]
    assert (len(lost), len(straight), len(detour)) == (10, 8, 12)
    steps = [math.dist(*pair) for line in (lost, straight, detour) for pair in pairwise(line)]
    assert max(steps) == pytest.approx(min(steps), abs=0.1)
