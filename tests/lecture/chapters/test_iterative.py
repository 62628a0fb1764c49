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
    for cue, n, clockwise in (("odd", 3, True), ("thumb", 4, False), ("rest", 4, False)):
        pegs, (a, b, c) = zip(*pegs_pointed_at(shown[cue]), strict=True)
        assert list(pegs) == [to for disk, _, to in textbook(n, source, spare, target) if disk == 1][:3]
        assert ((b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])) == clockwise
    assert "Move disk 1 one peg anticlockwise" in " ".join(words_in(shown["rest"]))


def test_the_refused_move_puts_a_larger_disk_on_a_smaller_and_the_opposite_one_is_made():
    shown = pictures(Puzzle(3))

    def stacked(cue):
        disks = {s.key: s.bounds for s in shown[cue] if isinstance(s.form, Artwork)}
        assert disks["disk 2"].x == disks["disk 3"].x
        return sorted(("disk 2", "disk 3"), key=lambda key: -disks[key].y)

    assert stacked("forced") == ["disk 2", "disk 3"]
    assert stacked("only") == ["disk 3", "disk 2"]
    assert [any(s.key == "cross" for s in shown[cue]) for cue in ("forced", "only")] == [True, False]


@pytest.mark.parametrize(("cue", "n"), [("largest", 3), ("other_way", 4)])
def test_each_gear_has_the_route_of_its_disk_and_turns_that_way(cue, n):
    (chapter,) = lecture_film(Puzzle(3), "iterative", Look(), Video()).chapters()
    (beat,) = (each for each in chapter.beats if each.cue.name == f"iterative.{cue}")
    before, after = (beat.shots[-1].draw(t) for t in (0.01, 0.02))
    for disk in range(1, n + 1):
        first = next(to for moved, _, to in textbook(n) if moved == disk)
        (route,) = (shape.form.text for shape in beat.rest if shape.key == f"way {disk}")
        assert route == ("A→C goal" if disk == n else "A→C→B" if first == 2 else "A→B→C")
        # The first corner of each gear is at its foot, so it goes left when the gear turns clockwise.
        start, end = (
            next(s.x + s.form.points[0][0] for s in each if s.key == f"gear {disk}")
            for each in (before, after)
        )
        assert (end < start) == (first == 2)
