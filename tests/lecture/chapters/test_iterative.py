import math

import pytest

from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.shapes import Artwork, Polygon
from hanoi_render.lecture.films import lecture_film
from tests.lecture.checks import words_in
from tests.oracle import textbook


def pictures(puzzle, vary_disks=False):
    (chapter,) = lecture_film(puzzle, "iterative", Look(), Video(), vary_disks).chapters()
    return {beat.cue.name.removeprefix("iterative."): beat.rest for beat in chapter.beats}


def pegs_pointed_at(drawing):
    """By each arrow of the trail, in turn."""
    tips = {int(s.key[4:]): (s.bounds.x, s.bounds.top) for s in drawing if s.key.startswith("peg ")}
    heads = sorted(
        (s.key, s.bounds.centre) for s in drawing if "hop" in s.key and isinstance(s.form, Polygon)
    )
    return [min(tips.items(), key=lambda tip: math.dist(tip[1], head)) for _, head in heads]


@pytest.mark.parametrize(("source", "spare", "target"), [(0, 1, 2), (2, 0, 1)])
def test_the_trail_follows_disk_1_and_one_more_disk_turns_it_round(source, spare, target):
    shown = pictures(Puzzle(3, source=source, target=target), vary_disks=True)
    for cue, n, clockwise in (("odd", 3, True), ("other_way", 4, False), ("mirror", 4, True)):
        pegs, (a, b, c) = zip(*pegs_pointed_at(shown[cue]), strict=True)
        assert list(pegs) == [to for disk, _, to in textbook(n, source, spare, target) if disk == 1][:3]
        assert ((b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])) == clockwise
        said = [shape.form.text for shape in shown[cue] if shape.key == "way"]
        assert said == ["clockwise" if clockwise else "anticlockwise"]


def test_the_refused_move_puts_a_larger_disk_on_a_smaller_and_the_opposite_one_is_made():
    shown = pictures(Puzzle(3))

    def stacked(cue):
        disks = {s.key: s.bounds for s in shown[cue] if isinstance(s.form, Artwork)}
        assert disks["disk 2"].x == disks["disk 3"].x
        return sorted(("disk 2", "disk 3"), key=lambda key: -disks[key].y)

    assert stacked("forced") == ["disk 2", "disk 3"]
    assert stacked("only") == ["disk 3", "disk 2"]
    assert [any(s.key == "cross" for s in shown[cue]) for cue in ("forced", "only")] == [True, False]


@pytest.mark.parametrize("n", [3, 4, 8])
def test_the_routes_of_the_three_smallest_disks_are_those_of_the_textbook(n):
    moves = list(textbook(n))[:7]
    words = words_in(pictures(Puzzle(n))["chain"])
    for disk in (1, 2, 3):
        pegs = [0, *(to for moved, _, to in moves if moved == disk)]
        assert "→".join("ABC"[peg] for peg in pegs) in words
