"""A logo and an author come out in every format."""

import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pptx import Presentation

from hanoi_render import HanoiError, Look, Puzzle, Video, save, save_lecture, solve
from hanoi_render.drawing.shapes import Bitmap
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.films import lecture_film
from tests.browser import in_chromium
from tests.lecture.checks import faults_in, words_in
from tests.seeing import frames_of

ONE, AUTHOR = solve(Puzzle(1)), 'Zoé <b> & "Co"'
MAGENTA, LIME = (250, 0, 250), (0, 250, 0)


@pytest.fixture
def logo(tmp_path):
    """Magenta at the top left, lime at the bottom right, and clear in the other two quarters."""
    image = Image.new("RGBA", (400, 200))
    image.paste(MAGENTA, (0, 0, 200, 100))
    image.paste(LIME, (200, 100, 400, 200))
    image.save(tmp_path / "logo.png")
    return tmp_path / "logo.png"


def place_of(colour, pixels):
    opaque = (*colour, 255)[: pixels.shape[2]]
    ys, xs = np.nonzero(np.abs(pixels.astype(int) - opaque).max(axis=2) < 50)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def assert_shows_logo(pixels):
    (left, top, x, y), (*middle, right, bottom) = place_of(MAGENTA, pixels), place_of(LIME, pixels)
    assert middle == pytest.approx([x, y], abs=3)
    assert right - left == pytest.approx(2 * (bottom - top), abs=5) and right > left + 40
    clear, background = pixels[(top + y) // 2, (x + right) // 2], pixels[2, -2]
    assert np.abs(clear.astype(int) - background).max() < 12


@pytest.mark.parametrize(
    ("name", "entry"), [("x.gif", "comment"), ("x.webp", "xmp"), ("x.apng", "Author"), ("x.png", "Author")]
)
def test_pixel_formats(tmp_path, logo, name, entry):
    (path,) = save(ONE, tmp_path / name, look=Look(logo=logo, author=AUTHOR, transparent=name == "x.apng"))
    assert_shows_logo(frames_of(path)[-1][0])
    with Image.open(path) as image:
        stored = image.info[entry]
    if entry == "xmp":
        stored = "".join(ElementTree.fromstring(stored).itertext())
    assert stored in (AUTHOR, AUTHOR.encode())


def test_pdf(tmp_path, logo):
    (path,) = save(ONE, tmp_path / "x.pdf", look=Look(logo=logo, author=AUTHOR))
    subprocess.run(["pdftoppm", "-r", "72", "-png", path, tmp_path / "page"], check=True)
    assert_shows_logo(frames_of(tmp_path / "page-2.png")[0][0])
    assert AUTHOR in subprocess.check_output(["pdfinfo", path], encoding="utf-8")


def test_slides(tmp_path, logo):
    deck = Presentation(save(ONE, tmp_path / "x.pptx", look=Look(logo=logo, author=AUTHOR))[0])
    (picture,) = (shape for shape in deck.slide_master.shapes if shape.name == "logo")
    assert not [each for slide in deck.slides for each in slide.element.xpath("//p:pic")]
    (tmp_path / "stored.png").write_bytes(picture.image.blob)
    assert place_of(LIME, frames_of(tmp_path / "stored.png")[0][0])[2:] == picture.image.size
    assert picture.width == pytest.approx(2 * picture.height, rel=0.01)
    assert deck.core_properties.author == AUTHOR


@pytest.mark.slow
def test_svg_and_page(tmp_path, logo):
    look = Look(logo=logo, author=AUTHOR)
    (svg,), (page,) = (save(ONE, tmp_path / name, look=look) for name in ("x.svg", "x.html"))
    assert_shows_logo(in_chromium(tmp_path, [svg.name])[0])
    assert "".join(ElementTree.parse(svg).find(".//{*}creator").itertext()) == AUTHOR
    assert '<meta name="author" content="Zoé &lt;b&gt; &amp; &quot;Co&quot;">' in page.read_text("utf-8")


@pytest.mark.extras
@pytest.mark.usefixtures("filming_in_process")
def test_a_video_shows_it_and_is_made_again_when_it_changes(tmp_path, logo):
    import av

    look, clip = Look(logo=logo, author=AUTHOR, size=(640, 360)), Video(clip="0:00-0:01")
    path = save_lecture(Puzzle(3), tmp_path / "x.mp4", chapters="compare", look=look, video=clip, fps=3)[0]
    with av.open(path) as video:
        assert_shows_logo([*video.decode(video=0)][-1].to_ndarray(format="rgb24"))
        assert video.metadata["artist"] == AUTHOR
    before = path.read_bytes()
    Image.open(logo).transpose(Image.Transpose.ROTATE_180).save(logo)
    save_lecture(Puzzle(3), path, chapters="compare", look=look, video=clip, fps=3)
    assert path.read_bytes() != before


@pytest.mark.extras
def test_plain_manim_shows_it(logo):
    from manim import tempconfig

    from hanoi_render.video import ChapterScene

    class Ours(ChapterScene):
        chapters, look = "compare", Look(logo=logo)

    with tempconfig({"pixel_width": 640, "pixel_height": 360, "frame_rate": 0.2, "dry_run": True}):
        scene = Ours()
        scene.render()
    assert_shows_logo(scene.renderer.get_frame())


@pytest.mark.parametrize("size", [(960, 540), (720, 1280)])
def test_every_stop_of_a_chapter_has_title_author_and_logo_clear_of_the_rest(logo, size):
    look = Look(title="Algorithms I " * 20, author=AUTHOR, logo=logo, size=size, lang="fr")
    film = lecture_film(Puzzle(64), "compare", look, Video())
    assert faults_in(film) == []
    for stop in film.stops():
        assert any(t.startswith("Algorithms I") and t.endswith(AUTHOR) for t in words_in(stop.drawing))
        assert any(isinstance(shape.form, Bitmap) for shape in stop.drawing)
    assert_shows_logo(np.asarray(ColourPainter(film.canvas).paint(stop.drawing)))


@pytest.mark.parametrize(("theme", "plated"), [("dark", True), ("light", False)])
def test_a_dark_cut_out_gets_a_plate_on_a_dark_background(tmp_path, theme, plated):
    image = Image.new("RGBA", (100, 100), (0, 0, 40))
    image.paste((0, 0, 0, 0), (25, 25, 75, 75))
    image.save(tmp_path / "frame.png")
    pixels = frames_of(save(ONE, tmp_path / "x.gif", look=Look(logo=tmp_path / "frame.png", theme=theme))[0])[
        0
    ][0]
    hole = pixels[28, 40, :3]
    assert hole.min() > 200 and (hole != pixels[0, 0, :3]).any() == plated


def test_a_photograph_is_turned_upright(tmp_path):
    image, exif = Image.new("RGB", (50, 100), LIME), Image.Exif()
    image.paste(MAGENTA, (0, 50, 50, 100))
    exif[0x112] = 6  # To be turned clockwise.
    image.convert("CMYK").save(tmp_path / "logo.jpg", exif=exif)
    pixels = frames_of(save(ONE, tmp_path / "x.gif", look=Look(logo=tmp_path / "logo.jpg"))[0])[0][0]
    assert place_of(MAGENTA, pixels)[2] == pytest.approx(place_of(LIME, pixels)[0], abs=3)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "no such file"),
        (lambda path: path.write_text("<svg/>"), "save it as PNG"),
        (lambda path: path.write_bytes(path.read_bytes()[:200]), "truncated"),
        (lambda path: Image.new("1", (5001, 5000)).save(path), "25 million pixels"),
        (lambda path: Image.new("RGBA", (9, 9)).save(path), "wholly transparent"),
        (lambda path: None, "replace the input"),
    ],
)
def test_a_bad_logo_is_named_and_a_good_one_is_never_replaced(logo, spoil, message):
    spoil(logo)
    with pytest.raises(HanoiError, match=message):
        save(ONE, logo, look=Look(logo=logo))
