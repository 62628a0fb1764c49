"""The solid style: what shows in front of what, when it gives way to flat, and its colours."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render import HanoiError, Look, Puzzle, Timing, Video, save, solve
from hanoi_render.drawing.shapes import Artwork, Strokes
from hanoi_render.drawing.theme import THEMES, load_theme
from hanoi_render.drawing.timeline import Canvas
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.films import lecture_film
from hanoi_render.views.picture import Picture
from hanoi_render.views.run_timeline import RunTimeline
from hanoi_render.views.timing import Moment
from tests.seeing import disks_seen, frames_of, shortest_way, state_seen


def painted(picture, shapes, transparent=False):
    canvas = Canvas(picture.size, picture.theme.background, picture.theme.text, transparent=transparent)
    return np.asarray(ColourPainter(canvas).paint(shapes), int)


def is_solid(n=3, **look):
    run = solve(Puzzle(n))
    drawing = Picture(run, Look(**look), (0, run.count)).drawing(Moment.after(run, 0))
    return any(isinstance(shape.form, Artwork) for shape in drawing)


def test_solid_is_the_default_wherever_it_can_be_read(tmp_path):
    (tmp_path / "flat.toml").write_text('style = "flat"')
    assert is_solid() and is_solid(theme="print", style="solid") and is_solid(64, size=(1280, 720))
    assert is_solid(theme=tmp_path / "flat.toml", style="solid")
    for flat in ({"style": "flat"}, {"theme": "print"}, {"theme": tmp_path / "flat.toml"}, {"n": 64}):
        assert not is_solid(**flat), flat
    assert not is_solid(size=(100, 64))


@pytest.mark.parametrize(("line", "cure"), [('style = "round"', "solid, flat"), ('metal = "yes"', "true or")])
def test_a_wrong_style_is_refused_with_the_cure(tmp_path, line, cure):
    (tmp_path / "t.toml").write_text(line)
    with pytest.raises(HanoiError, match=cure):
        load_theme(tmp_path / "t.toml", "light")
    with pytest.raises(HanoiError, match="solid"):
        Look(style="sold")


@pytest.mark.parametrize("percent", range(0, 101, 4))
def test_a_peg_shows_above_a_disks_hole_and_is_hidden_by_its_front(percent):
    run = solve(Puzzle(3))
    picture = Picture(run, Look(), (0, 7))
    shapes = picture.drawing(Moment(4, run.state(3), run.move(4), percent / 100))
    disk = next(shape for shape in shapes if shape.key == "disk 3")
    pegs = [shape for shape in shapes if shape.key.startswith("peg")]
    whole, alone = painted(picture, shapes), painted(picture, pegs)
    x, y = disk.x + 3, disk.y
    for peg in (peg for peg in pegs if peg.x == disk.x):
        showing = slice(round(peg.bounds.top) + 8, y - 1)
        assert np.abs(whole[showing, x] - alone[showing, x]).max(initial=0) <= 2
    front = whole[y + 6 : round(disk.bounds.bottom) - 12, disk.x - 5]
    assert (front[:, 1] > front[:, 0] + 5).all()  # The disk is green, and the peg is not.


@given(st.integers(1, 14), st.sampled_from(["row", "triangle"]), st.integers(0, 2**14), st.integers(0, 100))
def test_a_disk_goes_sideways_only_over_the_pegs_and_stays_under_the_header(n, layout, number, percent):
    run = solve(Puzzle(n))
    number %= run.count
    picture, move = Picture(run, Look(layout=layout), (0, run.count)), run.move(number + 1)
    shapes = picture.drawing(Moment(number + 1, run.state(number), move, percent / 100))
    disk = next(shape for shape in shapes if shape.key == f"disk {move.disk}")
    underside = disk.y + picture.board.geometry.thickness
    assert disk.bounds.top >= picture.header_rows
    for peg in (shape for shape in shapes if shape.key.startswith("peg") and shape.x != disk.x):
        assert not peg.bounds.meets(disk.bounds) or underside < peg.bounds.top


def test_a_shadow_follows_a_disk_in_flight():
    run = solve(Puzzle(1))
    picture = Picture(run, Look(), (0, 1))
    empty = painted(picture, picture.board.stand().shapes[:1])
    for t in (0.4, 0.6):
        pixels = painted(picture, picture.drawing(Moment(1, run.state(0), run.move(1), t)))
        left, _, right, _ = disks_seen(pixels, 1)[1]
        darker = (empty - pixels)[picture.board.geometry.floors[0] + 9].sum(axis=1) > 40
        assert np.median(np.flatnonzero(darker)) == pytest.approx((left + right) / 2, abs=15)


def test_a_dimmed_disk_stays_opaque():
    picture = Picture(solve(Puzzle(3)), Look(), (0, 7))
    lit, dim = (picture.board.disk(3, (300, 150), dim).shapes for dim in (False, True))
    lit, dim = painted(picture, lit, transparent=True), painted(picture, dim, transparent=True)
    assert np.array_equal(lit[..., 3], dim[..., 3]) and not np.array_equal(lit, dim)


@pytest.mark.parametrize("style", ["solid", "flat"])
def test_the_last_frame_is_the_finished_tower_alone(style):
    *_, before, last = RunTimeline(solve(Puzzle(2)), Look(style=style), Timing()).stops()
    lines = [sum(isinstance(shape.form, Strokes) for shape in stop.drawing) for stop in (before, last)]
    assert lines == [2, 0]


def test_a_short_cycle_glides(tmp_path, caplog):
    timing = Timing(smooth=True, cycle=True, duration=10)
    (path,) = save(solve(Puzzle(4)), tmp_path / "x.gif", look=Look(size=(160, 100)), timing=timing)
    assert len(frames_of(path)) > 5 * 45 and not caplog.text


@pytest.mark.parametrize("theme", ["light", "dark", "wood", "gold"])
def test_a_gif_has_no_bands_and_no_flicker(tmp_path, theme):
    run, look = solve(Puzzle(4)), Look(theme=theme)
    frames = [
        pixels[..., :3].astype(int) for pixels, _ in frames_of(*save(run, tmp_path / "x.gif", look=look))
    ]
    timeline = RunTimeline(run, look, Timing())
    true = [painted(timeline.picture, stop.drawing) for stop in timeline.stops()]
    for index in (3, 6, 10):
        within_a_shade = (true[index] == np.roll(true[index], 1, 0)).all(axis=2)
        error = np.abs(frames[index] - true[index]).max(axis=2)
        assert (error[within_a_shade] > 8).mean() < 0.002
        kept = (true[index] == true[index + 1]).all(axis=2)
        assert (frames[index] != frames[index + 1]).any(axis=2)[kept].mean() < 0.0005


def test_a_transparent_gif_shows_each_state(tmp_path):
    frames = frames_of(*save(solve(Puzzle(3)), tmp_path / "x.gif", look=Look(transparent=True)))
    assert [state_seen(pixels, 3) for pixels, _ in frames] == shortest_way(3)


def test_gold_and_ticks_keep_their_colours_in_a_red_course(tmp_path):
    (tmp_path / "red.toml").write_text('accent = "#ff6060"\ndisks = ["#8b0000", "#ff4040"]')
    film = lecture_film(Puzzle(3), "rules", Look(theme=tmp_path / "red.toml"), Video())
    shapes = [shape for stop in film.stops() for shape in stop.drawing]
    assert {shape.form.colour for shape in shapes if shape.key == "disk 64"} >= {THEMES["gold"].disk(64)}
    discs = {
        shape.form.fill for shape in shapes if shape.key.startswith("mark") and hasattr(shape.form, "fill")
    }
    assert sorted(green > red for red, green, _ in discs) == [False, True]
