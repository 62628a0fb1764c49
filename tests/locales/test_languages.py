"""The bundled languages."""

import re
import tomllib

import numpy as np
import pytest

from hanoi_render import Look, Puzzle, Video, check, solve
from hanoi_render.drawing.line_breaks import wrapped
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.timeline import Canvas
from hanoi_render.drawing.typeface import Face, typeset
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.films import lecture_film
from hanoi_render.locales.language import LANGUAGES, areas
from hanoi_render.locales.loading import checked_tables, load_language
from hanoi_render.locales.templates import fields_of, forms_of
from hanoi_render.locales.words import Words
from hanoi_render.play.line_parser import LineParser, TypedMove
from hanoi_render.sources.movelists.write import written
from hanoi_render.views.look import pen_for
from tests.lecture.checks import faults_in

COUNTED_OTHERWISE = {"billions", "hundred_millions", "age", "age_hundred_millions"}


def every_line(lang):
    language = load_language(lang)
    return {f"{area}.{name}": line for area in areas() for name, line in language.lines(area).items()}


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_every_line_is_translated_with_the_same_fields(lang, caplog):
    english, language = every_line("en"), load_language(lang)
    assert set(every_line(lang)) == set(english)
    for name, line in every_line(lang).items():
        assert fields_of(line) ^ fields_of(english[name]) <= COUNTED_OTHERWISE, name
        assert line != english[name] or not re.search("[a-z] [a-z]+ [a-z]", str(line)) or "\n" in line, name
    assert (language.code, "model-made" in language.made_by) == (lang, True)
    checked_tables(language.path)
    assert not caplog.text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_file_read_table_by_table_is_the_same_as_read_whole(lang):
    language = load_language(lang)
    whole = tomllib.loads(language.path.read_text("utf-8"))
    assert whole == {"version": 1} | {name: language.table(name) for name in ("language", *areas(), "speech")}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_character_has_a_bold_glyph_in_the_languages_own_forms(lang):
    cjk = load_language(lang).cjk_font
    drawn = [
        line for name, line in every_line(lang).items() if not name.startswith(("player.unable", "feedback."))
    ]
    text = "".join(form for line in drawn for form in forms_of(line)).replace("\n", "")
    for glyph in typeset("".join(set(text)), Face("bold", cjk=cjk)).glyphs:
        assert re.search(rf"[/\\]({cjk}-|italic-)?bold\.otf$", glyph.font), glyph


@pytest.mark.parametrize("weight", ["sans", "bold", "mono"])
def test_cyrillic_greek_and_vietnamese_come_in_each_weight(weight):
    glyphs = typeset("Ханойская вежа їґ Πύργος του Ανόι Tháp Hà Nội đĩa ở dưới", Face(weight)).glyphs
    assert all(glyph.font.endswith(f"{weight}.otf") for glyph in glyphs)


def test_an_ideograph_is_drawn_in_the_forms_of_the_language():
    def title(lang):
        shapes = (pen_for(Look(lang=lang), "light").text("直角骨", 60, 20, TextStyle(30)),)
        return np.asarray(ColourPainter(Canvas((120, 40), (255, 255, 255), (0, 0, 0))).paint(shapes))

    assert np.array_equal(title("en"), title("zh"))
    assert not np.array_equal(title("ja"), title("zh"))


@pytest.mark.parametrize(
    ("lang", "count", "shown"),
    [
        ("en", 0, "Solved in 0 moves"),
        ("en", 1, "Solved in 1 move"),
        ("en", 65535, "Solved in 65,535 moves"),
        ("fr", 0, "Résolu en 0 coup"),
        ("fr", 65535, "Résolu en 65\u202f535 coups"),
        ("de", 65535, "Gelöst in 65.535 Zügen"),
        ("ru", 31, "Решено за 31 ход"),
        ("ru", 63, "Решено за 63 хода"),
        ("ru", 511, "Решено за 511 ходов"),
        ("ru", 16383, "Решено за 16\u00a0383 хода"),
        ("ja", 65535, "65,535手で完成"),
    ],
)
def test_plurals_and_numbers_follow_the_language(lang, count, shown):
    assert Words(lang)("board.solved", count=count) == shown


def test_a_line_without_a_count_follows_its_first_number():
    assert ["3 диска" in Words("ru")("script.rules.small", n=n) for n in (3, 13)] == [True, False]


def test_lines_break_where_the_language_allows():
    assert Words("fr")("script.recursion.back").endswith("fini\u00a0!")
    assert wrapped("一二三，四（五）六", 3, len) == ["一二", "三，四", "（五）", "六"]
    rules = load_language("ja").breaks
    assert wrapped("円盤12をスタックに積みます。", 8, len, rules) == ["円盤12を", "スタックに", "積みます。"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("puzzle", [Puzzle(1), Puzzle(3), Puzzle(4, pegs=5), Puzzle(3, rule="cyclic")])
def test_check_and_the_game_read_the_moves_that_solve_prints(lang, puzzle):
    run = solve(puzzle)
    text = "".join(written(run, "text", Words(lang)))
    verdict = check(text.encode(), rule=puzzle.rule)
    assert (verdict.verdict, verdict.n, verdict.moves) == ("optimal", puzzle.n, run.count)
    parser = LineParser(puzzle, lang)
    typed = [move for line in text.splitlines() for move in parser.parse(line)]
    assert typed == [TypedMove(move.source, move.target, move.disk) for move in run.moves()]


@pytest.mark.parametrize(
    ("lang", "line", "moves"),
    [
        ("es", "b a c", [(1, 2, None)]),
        ("es", "disco 1 a c", [(None, 2, 1)]),
        ("es", "b a c b", [(1, 0, None), (2, 1, None)]),
        ("en", "disk 1 a c", [(0, 2, 1)]),
        ("en", "de b a a", [(1, 0, None)]),
        ("ja", "AからCへ円盤2をBに", [(0, 2, None), (None, 1, 2)]),
    ],
)
def test_a_word_for_to_is_told_from_a_peg(lang, line, moves):
    assert LineParser(Puzzle(3), lang).parse(line) == moves


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["es", "pt"])  # tests/lecture/test_layout.py walks the others.
def test_the_whole_lecture_fits_its_frame_and_eighteen_minutes(lang):
    film = lecture_film(Puzzle(3), "", Look(lang=lang), Video(), vary_disks=True)
    assert faults_in(film) == []
    assert film.seconds <= 18 * 60
