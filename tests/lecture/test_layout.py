"""Walks every chapter, and every explanation, shot by shot."""

import pytest

from hanoi_render import Look, Puzzle, Run, Timing, Video, solve
from hanoi_render.drawing.group import flattened
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.films import explained_film, lecture_film
from hanoi_render.lecture.stage.passing import giving_way
from hanoi_render.solvers.finish import finished
from hanoi_render.views.look import pen_for
from tests.lecture.checks import collisions, cut_short, faults_in, height_used
from tests.lecture.reading import JAVA
from tests.seeing import layout_faults

WIDE, TALL, SQUARE = (1920, 1080), (1080, 1920), (1080, 1080)
LABELS = {"en": None, "fr": "Départ,Intermédiaire,Arrivée", "zh": "甲,乙,丙"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "size", "code"), [("de", WIDE, JAVA), ("de", TALL, None), ("ja", WIDE, None), ("ja", TALL, JAVA)]
)
def test_nothing_collides_at_rest_or_in_motion(lang, size, code):
    film = lecture_film(Puzzle(3), "", Look(lang=lang, size=size, code=code), Video(), vary_disks=True)
    assert len(film.chapters()) == 14
    assert faults_in(film, steps=2) == []
    assert not cut_short(film)
    assert size == WIDE or min(height_used(film).values()) >= 0.6


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "n", "theme", "size"),
    [("fr", 64, "light", WIDE), ("ru", 4, "print", SQUARE), ("zh", 1, "dark", TALL)],
)
def test_other_towers_names_themes_and_frames_fit_at_rest(lang, n, theme, size):
    long = [f"{letter}<&\"' " * 34 for letter in "xyz"], "A long title " * 16
    labels, title = long if n == 64 else (LABELS.get(lang), None)
    puzzle, look = (
        Puzzle(n, labels=labels, source=2, target=1),
        Look(lang=lang, theme=theme, size=size, title=title),
    )
    film = lecture_film(puzzle, "", look, Video())
    assert faults_in(film) == []
    assert bool(cut_short(film)) == (n == 64)


RUNS = {
    **{
        f"{solver} {n}": (Puzzle(n), solver)
        for solver in ("recursive", "iterative", "binary")
        for n in (1, 2, 64)
    },
    "twice": (Puzzle(start="[[3],[],[2,1]]", goal="[[2,1],[],[3]]"), "auto"),
    "one astray": (Puzzle(start="[[1],[],[3,2]]"), "auto"),
    "solved already": (Puzzle(start="[[],[],[2,1]]"), "auto"),
    "shortest 64": (Puzzle(64), "shortest"),
    "four pegs": (Puzzle(6, pegs=4), "auto"),
    "ten pegs": (Puzzle(64, pegs=10), "auto"),
    "adjacent": (Puzzle(3, rule="adjacent"), "auto"),
    "cyclic": (Puzzle(8, rule="cyclic", target="B"), "auto"),
    "cyclic scattered": (Puzzle(start="[[3],[1],[2]]", rule="cyclic"), "auto"),
    "search": (Puzzle(start="[[4,1],[3],[2],[]]"), "auto"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", RUNS)
def test_every_solver_has_an_explanation_that_fits(name):
    lang = list(LABELS)[len(name) % 3]
    film = explained_film(solve(*RUNS[name]), Look(lang=lang), Timing(), Video())
    assert faults_in(film) == []
    assert film.seconds < 180
    short = explained_film(solve(*RUNS[name]), Look(lang="de", size=TALL), Timing(), Video(short=True))
    assert lang != "en" or faults_in(short) == []
    assert short.seconds <= 60


@pytest.mark.parametrize("last", [(0, 2), (1, 0), (0, 0), (0, 7), (3, 0, 1)])
@pytest.mark.parametrize("finish", [False, True])
def test_an_illegal_move_is_shown_and_explained(last, finish):
    run = Run.from_moves(Puzzle(3), [(0, 2), last])
    film = explained_film(finished(run) if finish else run, Look(), Timing(), Video())
    names = [cue.name for cue in film.cues()]
    assert faults_in(film) == []
    assert "solution.refused" in names
    assert ("solution.finish" in names) == ("total.finished" in names) == finish


def test_the_walk_notices_each_kind_of_fault():
    pen = pen_for(Look(), "dark")
    shapes = [
        pen.text("out", 0, 50, TextStyle(12)),
        pen.text("one", 50, 20, TextStyle(12)),
        pen.text("two", 55, 22, TextStyle(12)),
        pen.text("tiny", 50, 40, TextStyle(5)),
        pen.text("faint", 50, 60, TextStyle(12, colour=pen.theme.peg)),
        pen.text("peg", 50, 80, TextStyle(12)),
        pen.slab(Rect(48, 70, 52, 95), pen.theme.peg),
    ]
    report = " ".join(layout_faults(flattened(shapes), (100, 100), 9, pen.theme.background))
    for fault in (
        "leaves the frame",
        "'one' overlaps 'two'",
        "only 5 high",
        "little contrast",
        "overlaps a Box",
    ):
        assert fault in report


def test_the_walk_notices_collisions_and_passing_text_gives_way():
    pen = pen_for(Look(), "dark")
    chip = pen.chip("wide", Rect(20, 60, 80, 80), 12, pen.theme.accent, "chip").shapes
    passing = pen.text("one", 50, 20, TextStyle(12)), pen.text("two", 55, 22, TextStyle(12))
    drawing = (*passing, chip[0], chip[1]._replace(x=70), pen.text("out", 100, 40, TextStyle(12)))
    faults = ["'one' meets 'two'", "'wide' leaves its box", "'out' leaves the frame"]
    assert [*collisions(drawing, (100, 100))] == faults
    assert giving_way(drawing) == drawing[1:]


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
@pytest.mark.parametrize("title", ["Programación I", "Datenstrukturen 2", "Rekursionsprogrammierung 1"])
def test_the_title_card_has_the_topic_and_then_the_course_with_no_word_broken(title, size):
    film = lecture_film(Puzzle(3), "rules", Look(title=title, author="Lab 2", size=size), Video())
    card = sorted(
        (shape for shape in next(film.stops()).drawing if shape.key == "film title"), key=lambda s: s.y
    )
    assert " ".join(shape.form.text for shape in card) == f"Tower of Hanoi {title} Lab 2"
