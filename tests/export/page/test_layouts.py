"""Two layouts in one page, the workers and the cache."""

import logging
from functools import partial

import pytest

from hanoi_render import Look, Puzzle, Timing, Video, save_lecture, solve
from hanoi_render.api.pictures import picture_timeline, run_page
from hanoi_render.export.page import PageExtras, layouts, segments
from hanoi_render.export.page.writer import document
from hanoi_render.lecture.films import lecture_film
from hanoi_render.support import cache
from tests.export.page.test_writer import data_of
from tests.seeing import layout_faults


@pytest.mark.parametrize(
    ("n", "options"),
    [
        (1, {"lang": "zh"}),
        (12, {"lang": "ru", "title": "A title that needs more than one line of a phone", "author": "A. N."}),
        (4, {"lang": "de", "show": "code,stack,tree,plateau,binary", "code": "java"}),
        (3, {"layout": "triangle", "theme": "dark"}),
    ],
)
def test_a_phones_picture_is_whole_and_large_enough(n, options):
    timeline = picture_timeline(solve(Puzzle(n)), Look(**options).for_phone(), Timing(range=(0, 1)))
    size, background = timeline.canvas[:2]
    for stop in timeline.stops():
        assert not list(layout_faults(stop.drawing, size, 10 * size[0] / 390, background))


@pytest.mark.parametrize(("look", "count"), [(Look(), 2), (Look(bare=True), 1), (Look(size=(400, 700)), 1)])
def test_a_page_has_a_tall_layout_unless_it_needs_none(look, count):
    assert len(data_of(run_page(solve(Puzzle(1)), look, Timing()))["layouts"]) == count


def test_a_tall_layout_with_other_steps_is_left_out_with_a_note(caplog):
    one, two = (partial(picture_timeline, solve(Puzzle(n)), Look(), Timing()) for n in (1, 2))
    with caplog.at_level(logging.WARNING):
        assert len(data_of(document(one(), extras=PageExtras(tall=two)))["layouts"]) == 1
    assert "no layout for upright phones" in caplog.text


def test_a_short_cut_keeps_its_stops_and_their_times_though_it_is_packed_line_by_line():
    film = lecture_film(Puzzle(3), "rules", Look(), Video(short=True, clip="rules.goal:rules.two"))
    data = data_of(document(film))
    assert len(data["layouts"][0]["segments"]) == len(list(film.cues())) > 1
    assert [(stop["time"], stop["notes"]) for stop in data["stops"]] == [
        (round(stop.time * 1000), stop.notes) for stop in film.stops()
    ]


@pytest.mark.slow
def test_workers_and_the_cache_give_the_same_page_and_a_reworded_line_redraws_only_itself(
    tmp_path, monkeypatch
):
    (script := tmp_path / "script.toml").write_text('[plateau]\npop = "Off it comes."\n')
    packed, pack = [], segments._packed
    monkeypatch.setattr(segments, "_packed", lambda *args: packed.append(args[0]) or pack(*args))

    def written(cores, script=None):
        monkeypatch.setattr(layouts, "cores", lambda: cores)
        packed.clear()
        video = Video(script=script, questions=False, clip="walkthrough.pattern:plateau.append")
        (path,) = save_lecture(Puzzle(3), tmp_path / "x.html", chapters="walkthrough,plateau", video=video)
        return path.read_text("utf-8")

    usual, reworded = written(1), written(1, script)
    assert [cue.name for part in packed for cue in part.cues()] == ["plateau.pop"] * 2
    assert reworded != usual == written(1) and not packed
    cache.clear()
    shared = written(4, script)
    assert {part.about.name for part in packed} == {"walkthrough"}, "workers did the rest"
    assert shared == written(1, script) and not packed
    assert data_of(shared)["stops"] == data_of(reworded)["stops"]
