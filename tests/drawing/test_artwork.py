"""Artwork is the same picture in every format, however it is turned, faded or morphed."""

import subprocess

import numpy as np
import pytest
from PIL import Image

from hanoi_render.drawing.artwork import curve, patch, plain_rings
from hanoi_render.drawing.group import Group, flattened
from hanoi_render.drawing.scene import Leaf
from hanoi_render.drawing.shapes import Artwork, Box, Fill, Patches, Shape
from hanoi_render.drawing.timeline import About, Canvas, Still, Stop
from hanoi_render.drawing.tween import tween
from hanoi_render.export.formats import FORMATS
from hanoi_render.export.raster.painter import ColourPainter
from tests.browser import in_chromium

BLACK, WHITE, RED, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)
CANVAS = Canvas((640, 360), WHITE, BLACK)
SOFT = Fill((BLACK, BLACK), (0.8, 0), "outwards")


def ellipse(fill, across=100, down=50):
    return patch(fill, curve((0, 0), (across, down), 0, 0.25, 0.5, 0.75, 1))


def artwork(*patches, at=(320, 180)):
    return Shape(Artwork(Patches(patches), RED), *at, 0)


def painted(*shapes):
    return np.asarray(ColourPainter(CANVAS).paint(shapes), int)


def test_an_outline_has_its_true_area_and_a_gradient_its_true_colours():
    assert (255 - painted(artwork(ellipse(BLACK)))[..., 0]).sum() / 255 == pytest.approx(
        np.pi * 5000, rel=0.005
    )
    share = (np.arange(225, 415) + 0.5 - 220) / 200
    row = painted(artwork(ellipse(Fill((RED, BLUE), (1, 1)))))[180, 225:415]
    assert row[:, 2] == pytest.approx(255 * share, abs=2)
    row = painted(artwork(ellipse(SOFT)))[180, 225:415]
    assert row[:, 0] == pytest.approx(255 * (1 - 0.8 * (1 - abs(2 * share - 1))), abs=4)


def test_rings_add_up_to_the_gradient_that_they_stand_for():
    rings = painted(artwork(*plain_rings(ellipse(SOFT))))
    assert np.abs(rings - painted(artwork(ellipse(SOFT)))).max() < 16


@pytest.mark.parametrize("ending", ["pdf", pytest.param("svg", marks=pytest.mark.slow)])
def test_vector_formats_show_what_is_painted(tmp_path, ending):
    patches = ellipse(SOFT, 140, 80), ellipse(Fill((RED, WHITE, BLUE), (1, 1, 1)))
    patches += (ellipse(Fill((BLACK, RED), (1, 1), "down"), 30, 30),)
    turned = Group("", artwork(*patches, at=(470, 190)), opacity=0.5).turned(0.1).scaled(0.8)
    drawing = flattened((artwork(*patches, at=(150, 180)), turned))
    path = tmp_path / f"x.{ending}"
    FORMATS[path.suffix].write(Still(CANVAS, About("", "", "en"), Stop(1, "x", "", drawing)), path, 1)
    if ending == "svg":
        (pixels,) = in_chromium(tmp_path, [path.name])
    else:
        subprocess.run(["pdftoppm", "-r", "72", "-png", "-singlefile", path, tmp_path / "x"], check=True)
        pixels = np.asarray(Image.open(tmp_path / "x.png"))
    assert (np.abs(pixels[..., :3] - painted(*drawing)).max(axis=2) > 12).mean() < 0.01


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(
    "other", [Shape(Box(60, 40, 0, BLUE), 20, 20, 0), artwork(ellipse(BLUE, 30, 20), at=(50, 40))]
)
def test_it_glides_into_other_artwork_or_a_box_without_fading(other, backwards):
    ends = [Leaf(artwork(ellipse(RED))), Leaf(other)]
    way = tween(*(ends[::-1] if backwards else ends))
    pixels = painted(*(leaf.shape for leaf in way(0.5)))
    rows, columns = np.nonzero((pixels == (128, 0, 128)).all(axis=2))
    assert (columns.mean(), rows.mean(), np.ptp(columns)) == pytest.approx((185, 110, 130), abs=3)
    assert (
        np.abs(painted(*(leaf.shape for leaf in way(0.001 if backwards else 0.999))) - painted(other)).mean()
        < 0.2
    )
