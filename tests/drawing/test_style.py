import codecs
from pathlib import Path

import numpy as np
import pytest

from hanoi_render import HanoiError, Look, Puzzle, save, solve
from hanoi_render.drawing import typeface
from hanoi_render.drawing.theme import THEMES, contrast, load_theme
from tests.seeing import frames_of

FONTS = Path(typeface.__file__).with_name("fonts")


def test_contrast_follows_wcag():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x76, 0x76, 0x76), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", THEMES.values())
def test_text_can_be_read_in_every_theme(theme):
    for ink in (theme.text, theme.muted, theme.accent, theme.error, theme.keyword):
        assert contrast(ink, theme.background) >= 4.5
    for disk in theme.disks:
        assert all(contrast(theme.ink_on(ground), ground) >= 4.5 for ground in (disk, theme.dimmed(disk)))


def test_a_version_1_theme_with_every_key_opens_whole():
    theme = load_theme(Path(__file__).with_name("theme-version-1.toml"), "light")
    assert theme.board_colour == theme.pole_colour == (68, 68, 68)
    assert theme[:8] == (
        (0, 0, 34),
        (255, 255, 255),
        (170, 170, 170),
        (68, 68, 68),
        (0, 255, 255),
        (255, 136, 136),
        (255, 255, 0),
        ((1, 2, 3), (255, 0, 0)),
    )


@pytest.mark.parametrize(("mark", "encoding"), [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (b"", "utf-16")])
def test_a_theme_may_set_only_some_keys(tmp_path, mark, encoding):
    (tmp_path / "t.toml").write_bytes(mark + 'background = "#102030"\r\n'.encode(encoding))
    assert load_theme(tmp_path / "t.toml", "light") == THEMES["dark"]._replace(
        background=(16, 32, 48), board=None, pole=None
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('backgrund = "#fff"', "did you mean 'background'"),
        ('accent = "bleu"', "not a colour for accent"),
        ("disks = []", "list of colours"),
        ("version = 2", "upgrade"),
        ("accent = #fff", "not valid TOML"),
        ('base = "sepia"', "light, dark, print"),
    ],
)
def test_a_bad_theme_names_its_fault(tmp_path, text, message):
    (tmp_path / "t.toml").write_text(text)
    with pytest.raises(HanoiError, match=message):
        load_theme(tmp_path / "t.toml", "light")


def test_faint_text_in_a_theme_gets_a_warning(tmp_path, caplog):
    (tmp_path / "t.toml").write_text('text = "#eee"')
    load_theme(tmp_path / "t.toml", "light")
    assert "text is hard to read" in caplog.text


def test_a_character_that_no_font_has_is_an_error_that_names_it(tmp_path):
    with pytest.raises(HanoiError, match=r"🗼 \(U\+1F5FC\).*--font"):
        save(solve(Puzzle(2)), tmp_path / "x.gif", look=Look(title="Tower 🗼"))
    assert list(tmp_path.iterdir()) == []


def test_a_users_font_comes_first_and_ours_fill_its_gaps(tmp_path):
    ours, theirs = (
        frames_of(*save(solve(Puzzle(1)), tmp_path / "x.gif", look=Look(title="Hanoi 汉诺塔", font=font)))[0][
            0
        ]
        for font in (None, FONTS / "mono.otf")
    )
    assert not np.array_equal(ours, theirs)
    with pytest.raises(HanoiError, match="not an outline font"):
        save(solve(Puzzle(1)), tmp_path / "x.gif", look=Look(font=FONTS / "LICENSE.txt"))
