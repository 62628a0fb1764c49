from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.drawing.group import Group, flattened
from hanoi_render.drawing.motion import (
    cut,
    draw_on,
    enter_from,
    exit_into,
    fade,
    focus,
    in_turn,
    linear,
    morph,
    morph_all,
    staggered,
    together,
    zoom,
)
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.drawing.theme import contrast
from tests.drawing.filming import BLUE, GREEN, PEN, RED, block, filmed, new_stage, pixel, seen


def near(value):
    return pytest.approx(value, abs=8)


def test_what_has_the_same_key_glides_scales_and_recolours_across_parts(tmp_path):
    motion = morph(one=(), other=block(1400, 700, BLUE, "k", (240, 240)))
    frames = filmed(tmp_path, motion, one=block(400, 300, RED, "k"))
    assert seen(frames[0]) == near(Rect.around(400, 300, 80, 80))
    assert seen(frames[5], (125, 0, 125)) == near(Rect.around(900, 500, 160, 160))
    assert seen(frames[10], BLUE) == near(Rect.around(1400, 700, 240, 240))


def test_what_has_another_key_is_gone_before_the_new_thing_comes(tmp_path):
    frames = filmed(tmp_path, morph(part=block(1400, 700, BLUE, "b")), part=block(400, 300, RED, "a"))
    reds, blues = (
        [pixel(frame, *at)[channel] for frame in frames]
        for at, channel in (((400, 300), 0), ((1400, 700), 2))
    )
    assert reds == sorted(reds, reverse=True) and blues == sorted(blues)
    assert len(set(reds)) > 3 and len(set(blues)) > 3
    assert not any(red > 30 and blue > 30 for red, blue in zip(reds, blues, strict=True))


def test_in_a_fade_nothing_travels(tmp_path):
    frames = filmed(tmp_path, fade(part=block(1400, 300, key="k")), part=block(400, 300, key="k"))
    assert {tuple(pixel(frame, 900, 300)) for frame in frames} == {PEN.theme.background}
    assert seen(frames[10]).x == near(1400)


def test_each_shape_of_a_group_becomes_its_like(tmp_path):
    def card(large, small):
        return Group("card", (block(900, 500, large, size=(600, 200)), block(700, 500, small)))

    frames = filmed(tmp_path, morph(part=card((200, 0, 0), (0, 200, 0))), part=card(RED, GREEN))
    assert seen(frames[5]) == near(Rect.around(900, 500, 600, 200))
    assert seen(frames[5], GREEN) == near(Rect.around(700, 500, 80, 80))


def test_a_group_turns_as_a_whole_about_its_pivot_and_takes_newcomers_along(tmp_path):
    arm = [block(900, 800, RED, "hub"), block(900, 300, GREEN, "tip")]
    turned = Group("arm", [*arm, block(900, 550, BLUE, "new")]).turned(0.25, (900, 800))
    frames = filmed(tmp_path, morph(part=turned).eased(linear), part=Group("arm", arm))
    for tenth, frame in enumerate(frames):
        angle = np.pi / 2 * tenth / 10
        assert seen(frame).centre == near((900, 800))
        assert seen(frame, GREEN).centre == near((900 + 500 * np.sin(angle), 800 - 500 * np.cos(angle)))
    assert seen(frames[9], BLUE).centre == near(
        (900 + 250 * np.sin(0.45 * np.pi), 800 - 250 * np.cos(0.45 * np.pi))
    )


def test_a_new_shape_fades_in_on_the_thing_that_carries_it(tmp_path):
    old, new = block(400, 500, size=(200, 200)), (block(1400, 500, size=(200, 200)), block(1400, 500, GREEN))
    frame = filmed(tmp_path, morph(part=Group("bar", new)).eased(linear), part=Group("bar", old))[9]
    assert seen(frame, GREEN).centre == near((1300, 500))


def test_a_path_is_resampled_into_one_with_more_corners(tmp_path):
    flat, peak = (
        PEN.strokes([line], 6, RED)._replace(key="k")
        for line in ([(400, 800), (1400, 800)], [(400, 800), (900, 200), (1400, 800)])
    )
    half = filmed(tmp_path, morph(part=peak), part=flat)[5]
    assert seen(half) == near(Rect(391, 491, 1409, 809))
    assert pixel(half, 650, 650)[0] > 200


def test_a_formula_morphs_token_by_token(tmp_path):
    def formula(text):
        return PEN.formula(text, 960, 540, TextStyle(200, "bold"), colours={"x": RED, "7": GREEN})

    frames = filmed(tmp_path, morph(sum=formula("7 = 1 + x")), sum=formula("x + 1 = 7"))
    # Of two tokens that cross, one is hidden meanwhile, so that no text runs over text.
    xs = [seen(frame, RED).x for frame in frames[:3] + frames[8:]]
    sevens = [seen(frame, GREEN).x for frame in frames]
    assert xs == sorted(xs) and sevens == sorted(sevens, reverse=True) and seen(frames[5], RED) is None
    assert len(set(xs)) == 6 and len(set(sevens)) == 11 and xs[-1] - xs[0] > 500


def test_a_new_thing_grows_out_of_its_source_on_an_arc(tmp_path):
    pair = [block(1300, 700, RED, "a", (200, 200)), block(1500, 700, RED, "b", (200, 200))]
    frames = filmed(tmp_path, enter_from("source", new=pair), source=block(400, 700, BLUE))
    assert seen(frames[0]) is None
    boxes = [seen(frame) for frame in frames[3:]]
    assert all(a.x < b.x and a.width <= b.width for a, b in pairwise(boxes))
    assert seen(frames[5]).y < 560
    assert (seen(frames[10]), seen(frames[10], BLUE).x) == (near(Rect(1200, 600, 1600, 800)), near(400))


def test_a_copy_sets_out_from_the_thing_with_its_key_which_stays(tmp_path):
    source = [block(400, 700, RED, "a"), block(400, 300, BLUE, "b")]
    frames = filmed(tmp_path, enter_from("source", copy=block(1400, 700, GREEN, "a")), source=source)
    assert seen(frames[5], (125, 125, 0)) == near(Rect.around(900, 520, 80, 80))
    assert seen(frames[10]).centre == near((400, 700))


def test_a_thing_exits_into_its_target(tmp_path):
    parts = {"goes": block(400, 700, size=(300, 300)), "target": block(1400, 700, BLUE)}
    frames = filmed(tmp_path, exit_into("target", "goes"), **parts)
    boxes = [seen(frame) for frame in frames[:7]]
    assert all(a.x < b.x and a.width >= b.width for a, b in pairwise(boxes))
    assert boxes[5].y < 560
    assert (seen(frames[10]), seen(frames[10], BLUE)) == (None, near(Rect.around(1400, 700, 80, 80)))


def test_an_arrow_is_drawn_along_itself_and_its_head_comes_last(tmp_path):
    arrow = PEN.arrow([(400, 800), (400, 300), (1400, 300)], 6, RED)
    frames = filmed(tmp_path, draw_on(arrow=arrow).eased(linear))
    assert seen(frames[2]) == near(Rect(391, 508, 409, 809))
    assert seen(frames[7]) == near(Rect(391, 291, 901, 809))
    assert seen(frames[10])[1:3] == near((256, 1396))


def test_focus_dims_the_rest_but_keeps_it_opaque_and_legible(tmp_path):
    chips = [
        PEN.chip("1", Rect.around(x, 500, 400, 400), 300, RED, key)
        for x, key in ((500, "lit"), (1300, "dim"))
    ]
    line = PEN.strokes([[(100, 330), (1800, 330)]], 8, GREEN)
    frames = filmed(tmp_path, in_turn(focus("lit"), focus()), chips=chips, line=line)
    assert tuple(pixel(frames[5], 500, 330)) == RED
    assert tuple(pixel(frames[5], 1300, 330)) == PEN.theme.dimmed(RED)
    inks = {tuple(map(int, each)) for each in frames[5][100:150, 300:350].reshape(-1, 3)}
    assert max(contrast(ink, PEN.theme.dimmed(RED)) for ink in inks) >= 4.5
    assert np.array_equal(frames[10], frames[0])


def test_the_camera_goes_to_a_key_at_a_steady_rate_and_back_and_leaves_pinned_things(tmp_path):
    parts = {"small": block(500, 400, size=(96, 48)), "note": Group("", block(1700, 70, GREEN), pinned=True)}
    frames = filmed(tmp_path, in_turn(zoom("small").eased(linear), zoom()), **parts)
    widths = [seen(frame).width for frame in frames[:6]]
    assert [b / a for a, b in pairwise(widths)] == pytest.approx([(1784 / 96) ** 0.2] * 5, rel=0.06)
    assert seen(frames[5]).centre == near(new_stage().body.centre)
    assert {seen(frame, GREEN) for frame in frames} == {seen(frames[0], GREEN)}
    assert np.array_equal(frames[10], frames[0])


def test_a_close_zoom_stays_off_the_title_and_the_captions(tmp_path):
    frames = filmed(tmp_path, zoom(Rect.around(500, 500, 8, 4)), wall=block(500, 500, size=(600, 600)))
    assert seen(frames[10]) == near(new_stage().body)


def test_text_that_shrinks_out_of_reading_fades(tmp_path):
    word = Group("word", PEN.text("word", 900, 500, TextStyle(100, "bold", RED)))
    frames = filmed(tmp_path, morph(part=word.scaled(0.2)), part=word)
    assert seen(frames[5]) and seen(frames[10], tolerance=200) is None


@pytest.mark.parametrize(
    ("combine", "tenth", "places"),
    [
        (together, 5, (900, 900)),
        (in_turn, 5, (1400, 400)),
        (in_turn, 8, (1400, 1000)),
        (staggered, 4, (900, 650)),
    ],
)
def test_combined_motions_keep_their_times(tmp_path, combine, tenth, places):
    motions = (
        morph(**{name: block(1400, y, colour, name + "k")}).eased(linear)
        for name, y, colour in (("a", 300, RED), ("b", 700, GREEN))
    )
    frames = filmed(tmp_path, combine(*motions), a=block(400, 300, RED, "ak"), b=block(400, 700, GREEN, "bk"))
    assert (seen(frames[tenth]).x, seen(frames[tenth], GREEN).x) == near(places)


def test_each_combined_motion_keeps_its_easing(tmp_path):
    motions = morph(a=block(1400, 300, RED, "ak")).eased(linear), morph(b=block(1400, 700, GREEN, "bk"))
    frames = filmed(
        tmp_path, together(*motions), a=block(400, 300, RED, "ak"), b=block(400, 700, GREEN, "bk")
    )
    assert (seen(frames[2]).x, seen(frames[2], GREEN).x) == near((600, 504))


def test_a_key_that_is_not_on_screen_is_named():
    with pytest.raises(LookupError, match="'disk 9'"):
        new_stage().play(focus("disk 9"))


blocks = st.builds(
    block,
    st.integers(200, 1700),
    st.integers(200, 900),
    st.sampled_from([RED, BLUE]),
    st.sampled_from(["", "a", "b"]),
)
nodes = st.recursive(
    blocks,
    lambda inner: st.builds(
        lambda key, children, right: Group(key, children).moved(right, 0),
        st.sampled_from(["", "a", "g"]),
        st.lists(inner, max_size=3),
        st.integers(-9, 9),
    ),
    max_leaves=6,
)
parts = st.dictionaries(st.sampled_from(["p", "q"]), nodes)


@given(
    parts,
    parts,
    st.sampled_from([morph, fade, draw_on, morph_all, lambda **new: enter_from("source", **new)]),
)
def test_every_verb_starts_from_the_old_picture_and_ends_on_the_new(old, new, verb):
    stage, source = new_stage((1920, 1080)), {"source": block(50, 50)}
    stage.play(cut(**old, **source), verb(**new))

    def picture(drawing):
        return sorted(
            (shape.form, round(shape.x, 3), round(shape.y, 3))
            for shape in drawing
            if shape.opacity > 0.5 and shape.key != "title"
        )

    before, shot = stage.beats[0].shots
    expected = new if verb is morph_all else old | source | new
    assert picture(shot.draw(1)) == picture(flattened(list(expected.values())))
    assert set(picture(shot.draw(0))) >= set(picture(before.draw(1)))
