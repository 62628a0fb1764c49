from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import cut
from hanoi_render.drawing.shapes import Rect
from hanoi_render.drawing.timeline import Canvas
from hanoi_render.export.raster.painter import ColourPainter
from tests.drawing.filming import BLUE, GREEN, PEN, RED, block, new_stage, seen


def painted(size):
    stage = new_stage(size)
    at = stage.layout.above(scene=1, strip=Fixed(100)).beside("scene", board=2, code=(1, 2))
    places = {RED: at.board, GREEN: at.code, BLUE: at.strip}
    stage.play(
        cut(
            all=[
                block(*rect.centre, colour, size=(rect.width, rect.height)) for colour, rect in places.items()
            ]
        )
    )
    image = ColourPainter(Canvas(size, PEN.theme.background, PEN.theme.text)).paint(stage.beats[0].rest)
    return [seen(np.asarray(image).astype(int), colour) for colour in places]


def test_in_a_wide_frame_places_stand_side_by_side():
    board, code, strip = painted((480, 270))
    assert board.right < code.left and board[1::2] == code[1::2] and board.bottom < strip.top
    assert (board.width / code.width, strip.height) == pytest.approx((2, 100), rel=0.05)


@pytest.mark.parametrize("size", [(270, 480), (270, 270)])
def test_in_a_tall_or_square_frame_they_stand_one_above_another_and_fill_it(size):
    board, code, strip = painted(size)
    assert board.bottom < code.top < code.bottom < strip.top and board[::2] == code[::2]
    assert (board.height / code.height, strip.height) == pytest.approx((1, 100), rel=0.05)
    assert strip.bottom - board.top > 0.75 * 4 * size[1]


@given(st.integers(1, 30), st.integers(300, 2000), st.integers(300, 2000))
def test_a_grids_cells_are_apart_and_as_large_as_can_be(count, width, height):
    whole = Rect(0, 0, width, height)
    cells = Layout.of(whole, whole, 0).grid(count)
    assert len(cells) == count
    assert not any(a.inset(0.01, 0.01).meets(b) for a, b in combinations(cells, 2))
    best = max(
        min(width / across, height / down)
        for across in range(1, 31)
        for down in range(1, 31)
        if across * down >= count
    )
    assert min(cells[0].width, cells[0].height) == pytest.approx(best)


def test_a_place_that_was_not_made_is_named():
    with pytest.raises(AttributeError, match="no place 'tree'"):
        _ = new_stage().layout.above(board=1).tree
