from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render import HanoiError, Look, Puzzle, Run, Timing, solve
from hanoi_render.drawing.shapes import Box, Text
from hanoi_render.solvers.finish import finished
from hanoi_render.views.picture import Picture
from hanoi_render.views.timing import Moment, Schedule
from tests.seeing import layout_faults

ALL_PANELS = "plateau,code,stack,tree,binary"


def faults(run, look):
    picture = Picture(run, look, (0, run.count))
    moments = [
        Moment.after(run, min(number, run.count)) for number in (0, 1, 2, run.count // 2 + 1, run.count)
    ]
    moments += [moments[-1]._replace(refused=True)] * bool(run.fault)
    least, ground = picture.pen.least, picture.theme.background
    return sorted(
        {f for moment in moments for f in layout_faults(picture.drawing(moment), picture.size, least, ground)}
    )


def words_in(picture, moment):
    return [shape.form.text for shape in picture.drawing(moment) if isinstance(shape.form, Text)]


def test_every_number_of_disks_lays_out_well():
    for n in range(1, 65):
        look = Look(lang=("en", "fr", "zh")[n % 3], theme=("light", "dark", "print")[n // 3 % 3])
        assert faults(solve(Puzzle(n)), look) == [], n
        at = Picture(solve(Puzzle(n)), look, (0, 1)).board.geometry
        assert all(at.width(disk) < at.width(disk + 1) for disk in range(1, n)), n
        assert at.peg_height + at.headroom > 170, n


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr", "zh"])
@pytest.mark.parametrize("n", [1, 3, 8, 12, 64])
@pytest.mark.parametrize("show", [ALL_PANELS, *ALL_PANELS.split(",")])
def test_panels_fit_beside_the_board(lang, n, show):
    assert faults(solve(Puzzle(n)), Look(lang=lang, show=show, theme="dark" if n % 2 else "light")) == []


@pytest.mark.parametrize("size", [None, (160, 100), (301, 701), (1500, 200), (4096, 4096)])
@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle(4, labels=["<&\"'" * 50, "y" * 200, "柱" * 200]),
        Puzzle(5, pegs=10),
        Puzzle(3, rule="cyclic"),
        Puzzle(3, rule="adjacent", labels="Gauche,Milieu,Droite"),
        Puzzle(start="[[3],[],[2,1]]", goal="[[2,1],[],[3]]"),
    ],
)
def test_odd_sizes_and_long_words_fit(size, puzzle):
    title = None if size == (160, 100) else "Words <b>&amp; " * 14
    assert faults(solve(puzzle), Look(size=size, title=title)) == []


@pytest.mark.parametrize("n", [1, 4, 5, 12])
def test_the_triangle_stands_clockwise_as_the_odd_even_method_wants(n):
    run, look = solve(Puzzle(n), "iterative"), Look(layout="triangle", show="code")
    at = Picture(run, look, (0, 1)).board.geometry
    top, right = at.floors.index(min(at.floors)), at.xs.index(max(at.xs))
    assert (top, right) == (0, 2 if n % 2 else 1)
    assert faults(run, look) == []


@pytest.mark.parametrize("lang", ["en", "fr", "zh"])
@pytest.mark.parametrize("last", [(0, 2), (1, 0), (0, 0), (0, 7), (3, 0, 1)])
def test_every_kind_of_illegal_move_fits(lang, last):
    assert faults(Run.from_moves(Puzzle(3), [(0, 2), last]), Look(lang=lang)) == []


@given(st.integers(1, 20), st.sampled_from(["row", "triangle"]), st.integers(0, 2**20), st.integers(0, 100))
def test_a_flat_flying_disk_touches_nothing_but_its_own_two_pegs(n, layout, number, percent):
    run = solve(Puzzle(n))
    number %= run.count
    picture, move = Picture(run, Look(layout=layout, style="flat"), (0, run.count)), run.move(number + 1)
    shapes = picture.drawing(Moment(number + 1, run.state(number), move, percent / 100))
    (disk,) = (
        shape.bounds for shape in shapes if shape.key == f"disk {move.disk}" and isinstance(shape.form, Box)
    )
    for shape in shapes:
        if (
            shape.key.startswith(("disk", "base", "label", "peg"))
            and shape.key != f"disk {move.disk}"
            and shape.bounds.meets(disk)
        ):
            assert shape.key in (f"peg {move.source}", f"peg {move.target}")
            assert abs(shape.bounds.x - disk.x) < 1


def test_the_panels_are_in_step_with_the_move():
    run = solve(Puzzle(3))
    words = words_in(Picture(run, Look(show=ALL_PANELS), (0, 7)), Moment.after(run, 5))
    assert [word for word in words if word.startswith("hanoi(") and "source" not in word] == [
        "hanoi(3, A, B, C)",
        "hanoi(2, B, A, C)",
        "hanoi(1, B, C, A)",
    ]
    assert words[words.index("A") :][:6] == ["A", "target", "B", "source", "C", "spare"]
    drawing = Picture(run, Look(show=ALL_PANELS), (0, 7)).drawing(Moment.after(run, 5))
    texts = sorted((shape for shape in drawing if isinstance(shape.form, Text)), key=lambda shape: shape.x)
    listed = [shape.form.text for shape in texts if shape.key.startswith(("plateau", "item"))]
    assert "".join(listed) == "plateau =[[1],[2],[3]]"
    assert [shape.form.text for shape in texts if shape.key.startswith("bit")] == ["1", "0", "1"]


def test_a_finished_run_marks_the_moves_that_are_not_the_students():
    run = finished(Run.from_moves(Puzzle(2), [(0, 1), (0, 1)]))
    picture = Picture(run, Look(), (0, run.count))
    told = [words_in(picture, moment) for moment, _ in Schedule(run, Timing(), 50)]
    assert ["Finishing by the shortest way" in words for words in told] == [False] * 3 + [True] * 2
    assert {"Move 2 is not allowed", "Disk 2 cannot go on disk 1: it is larger."} <= set(told[2])


@pytest.mark.parametrize(
    ("puzzle", "solver", "show", "cure"),
    [
        (Puzzle(3), "iterative", "stack", "--solver recursive"),
        (Puzzle(3, pegs=4), "auto", "binary", "take binary out"),
    ],
)
def test_a_panel_that_does_not_fit_the_solver_is_refused(puzzle, solver, show, cure):
    with pytest.raises(HanoiError, match=cure):
        Picture(solve(puzzle, solver), Look(show=show), (0, 1))


@given(st.integers(1, 64), st.floats(0.2, 60), st.booleans(), st.integers(1, 50), st.booleans())
def test_a_schedule_keeps_its_duration_and_its_count(n, duration, smooth, fps, faulty):
    run = solve(Puzzle(n))
    if faulty:
        run = finished(Run.from_moves(run.puzzle, [(0, 1), (0, 0)]))
    schedule = Schedule(run, Timing(duration=duration / max(1, n / 8) + 0.2, smooth=smooth), fps)
    moments, ends = zip(*schedule, strict=True)
    assert len(moments) == schedule.count
    assert ends[-1] == pytest.approx(duration / max(1, n / 8) + 0.2)
    assert all(a < b for a, b in pairwise(ends))
    assert (moments[0].state, moments[-1].state) == (run.puzzle.start, run.puzzle.goal)
    assert sum(moment.refused for moment in moments) == faulty


@pytest.mark.parametrize(
    ("labels", "root"), [("Start,Spare,End", "3: St→En"), ("Tour 1,Tour 2,Tour 3", "3: T1→T3")]
)
def test_shortened_peg_names_can_still_be_recognised(labels, root):
    run = solve(Puzzle(3, labels=labels))
    assert root in words_in(Picture(run, Look(show="tree"), (0, 7)), Moment.after(run, 0))
