from functools import cache

import numpy as np
import pytest

from hanoi_render import HanoiError, Look, Puzzle, Video, save_lecture
from hanoi_render.lecture.clips import clip_times
from hanoi_render.lecture.films import lecture_film
from tests.seeing import frames_of

LOOK = Look(size=(320, 180))


@cache
def film():
    return lecture_film(Puzzle(3), "compare,recursion", LOOK, Video())


@pytest.mark.parametrize("text", ["70:90.5", "1:10:1:30.5", "1:10 - 1:30.5", "1m10s:1M30.5", "0:01:10-90.5s"])
def test_times_can_be_written_in_several_ways(text):
    assert clip_times(text, film()) == (70, 90.5)


def test_names_run_from_the_start_of_one_to_the_end_of_the_other():
    cues, (first, _) = {cue.name: cue for cue in film().cues()}, film().chapters()
    assert clip_times("compare.same:recursion.block", film()) == (
        cues["compare.same"].start,
        cues["recursion.block"].end,
    )
    assert (
        clip_times("recursion", film()) == clip_times("recursion:", film()) == (first.seconds, film().seconds)
    )
    assert clip_times(":9999", film()) == (0, film().seconds)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("compare.sane:", "did you mean 'compare.same'"),
        ("20:10", "earlier end first"),
        ("1:30:120", "1:30-2:00"),
        ("90", "90:120"),
        ("9999:", "in a film of"),
    ],
)
def test_a_bad_clip_is_refused(text, message):
    with pytest.raises(HanoiError, match=message):
        clip_times(text, film())


def test_a_clip_across_two_chapters_shows_the_films_own_frames(tmp_path):
    start = film().chapters()[0].seconds - 2

    def shown(clip):
        video, chapters = Video(clip=clip), ["compare", "recursion"]
        frames = frames_of(
            *save_lecture(Puzzle(3), tmp_path / "x.apng", chapters=chapters, look=LOOK, video=video, fps=5)
        )
        return [pixels for pixels, delay in frames for _ in range(round(delay / 200))]

    longer, shorter = shown(f"{start - 4}:{start + 12}"), shown(f"{start}:{start + 7.4}")
    assert (len(longer), len(shorter)) == (80, 37)
    # Within a motion that the clip cuts through, its frames may fall between the film's.
    assert all(np.array_equal(a, b) for a, b in zip(longer[26:45], shorter[6:], strict=False))
    assert len({frame.tobytes() for frame in shorter}) > 5
