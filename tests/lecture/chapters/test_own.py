import shutil
from pathlib import Path

import numpy as np
import pytest

from hanoi_render import HanoiError, Look, Puzzle, Video, save_lecture
from hanoi_render.drawing.theme import THEMES
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.choice import chosen_chapters
from hanoi_render.lecture.films import lecture_film
from hanoi_render.views.board.light import PAINT
from hanoi_render.views.board.light import lit as shaded
from tests.lecture.checks import faults_in, words_in
from tests.seeing import frames_of, shortest_way, state_seen

EXAMPLE = Path(__file__).parents[3] / "scenes/busiest.py"
HEAD = "from hanoi_render import Puzzle, solve\nfrom hanoi_render.chapter import *\ndef chapter(stage):\n"


def written(folder, *lines, name="mine.py"):
    (folder / name).write_text(HEAD + "".join(f"    {line}\n" for line in lines), "utf-8")
    return folder / name


def film_of(*chapters, look=None, **video):
    return lecture_film(Puzzle(3, labels="X,Y,Z"), chapters, look or Look(), Video(**video))


def test_the_example_plays_the_solution_and_then_lights_the_smallest_disk(hanoi_in_process, tmp_path):
    hanoi_in_process(
        "lecture", "--chapters", EXAMPLE, "--size", "640x360", "--fps", 8, "-o", "x.gif", check=True
    )
    boards = [pixels[40:215] for pixels, _ in frames_of(tmp_path / "x.gif")]

    def lit(board):
        colours = [shaded(each, PAINT.top) for each in THEMES["dark"].disks[:4]]
        return [disk for disk, each in enumerate(colours, 1) if (board[..., :3] == each).all(2).sum() > 50]

    seen = iter(state_seen(board, 4, theme="dark") for board in boards if len(lit(board)) == 4)
    assert all(state in seen for state in shortest_way(4))
    assert lit(boards[-1]) == [1]


@pytest.mark.parametrize("size", [(960, 540), (540, 960)])
def test_the_example_stands_among_ours_with_its_cues(size):
    film = film_of("compare", EXAMPLE, "legend:", look=Look(size=size))
    assert [each.about.name for each in film.chapters()] == ["compare", "busiest", "legend", "pegs"]
    own = film.chapters()[1]
    assert [cue.name for cue in own.cues()] == ["busiest.watch", "busiest.guess", "busiest.answer"]
    assert "to peg Z." in next(own.cues()).text and "⟦Z⟧" in own.beats[0].cue.marked
    assert [stop.question for stop in own.stops()] == [False, True, False]
    assert {"The busiest disk", "8 of 15 moves"} <= set(words_in(own.beats[-1].rest))
    assert faults_in(own) == []


def test_questions_and_clips_apply_to_it():
    assert len(list(film_of(EXAMPLE, questions=False).cues())) == 2
    assert [cue.name for cue in film_of(EXAMPLE, clip="busiest.answer").cues()] == ["busiest.answer"]


def test_every_view_follows_the_board_and_the_code_is_the_courses(tmp_path):
    path = written(
        tmp_path,
        "at = stage.layout.above(top=4, tree=2, low=2).across('top', board=1, code=1)",
        "at = at.across('low', stack=1, binary=1)",
        "places = {name: getattr(at, name) for name in ('board', 'code', 'tree', 'stack', 'binary')}",
        "player = stage.player(solve(stage.tower(2)), **places)",
        "stage.say('go', 'Braces {n} and <b> stay.')",
        "stage.play(player.next(2))",
    )
    film = film_of(path, look=Look(code="java", size=(960, 540)))
    drawing = film.chapters()[0].beats[0].rest
    assert {"void", "2: X→Z", "Braces {n} and <b> stay."} <= set(words_in(drawing))
    pixels = np.asarray(ColourPainter(film.canvas).paint(drawing))
    assert state_seen(pixels[50:260, :480], 2, theme="dark") == shortest_way(2)[2]
    assert faults_in(film) == []


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["stage.say('a', 'b')", "1 / 0"], "line 5: ZeroDivisionError"),
        (["stage.say('a', 'b'"], "SyntaxError.*line 4"),
        (["raise SystemExit(1)"], "line 4: SystemExit"),
        (["pass"], "says nothing"),
        (["stage.play(focus())"], r"line 4: .*stage.say\(\) first"),
        (["stage.ask('a', 'b')", "stage.wait(1)"], "line 5: .*after stage.ask"),
        (["stage.say('Two words', 'b')"], "small letters"),
        (["stage.say('a', ' ')"], "empty"),
        (["stage.say('a', 'b')", "stage.open(note='words')"], r"line 5: .*stage.text"),
        (["stage.say('a', 'b')", "stage.play(morph(note='words'))"], r"line 5: .*stage.text"),
        (["stage.say('a', 'b')", "stage.play('disk 1')"], "takes motions"),
        (["stage.say('a', 'b')", "stage.play(focus('disk 9'))"], "line 5: .*'disk 9'"),
        (["stage.player(solve(Puzzle(3)), board=stage.layout.whole, tre=stage.layout.whole)"], "'tree'"),
        (["stage.player(solve(Puzzle(40)), board=stage.layout.whole, ruler=stage.layout.whole)"], "1023"),
        (["stage.player(solve(Puzzle(3), 'binary'), stage.layout.whole, tree=stage.layout.whole)"], "recurs"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, lines, message):
    with pytest.raises(HanoiError, match=f"mine.py.*{message}"):
        film_of(written(tmp_path, *lines))


def test_a_file_needs_a_chapter_and_a_name_of_its_own(tmp_path):
    (tmp_path / "empty.py").touch()
    for path, message in [
        (tmp_path / "empty.py", "define a function"),
        (tmp_path / "none.py", "no file"),
        (written(tmp_path, "pass", name="Rules.py"), "rename the file"),
    ]:
        with pytest.raises(HanoiError, match=message):
            film_of(path)


def test_ranges_name_chapters_in_their_order():
    assert list(chosen_chapters(":trace, mistakes:")) == list(chosen_chapters("")) == list(CHAPTERS)
    assert list(chosen_chapters("graph,walkthrough:recursion")) == ["graph", *list(CHAPTERS)[1:4]]
    with pytest.raises(HanoiError, match="write rules:trace"):
        chosen_chapters("trace:rules")


def test_a_lecture_file_finds_the_chapter_from_its_own_folder(hanoi_in_process, tmp_path):
    (tmp_path / "course").mkdir()
    shutil.copy(EXAMPLE, tmp_path / "course")
    hanoi_in_process("lecture", "--chapters", "course/busiest.py,compare", "--save-file", "course/a.toml")
    (tmp_path / "course").rename(tmp_path / "moved")
    listed = hanoi_in_process("lecture", "--file", "moved/a.toml", "--trust", "--list", check=True).stdout
    assert [line.split()[0] for line in listed.splitlines()][:2] == ["busiest", "compare"]


@pytest.mark.extras
def test_it_has_subtitles_and_waits_for_its_recording(tmp_path):
    from tests.export.video.test_lecture import write_tone
    from tests.watching import sound, subtitles

    path = written(tmp_path, "stage.say('one', 'First.')", "stage.say('two', f'Peg {stage.peg(0)}.')")
    write_tone(tmp_path / "mine.one.wav", 4)
    options = {"look": Look(size=(160, 90)), "video": Video(recordings=tmp_path), "fps": 5}
    video, srt, _ = save_lecture(Puzzle(3), tmp_path / "x.mp4", chapters=[path], **options)
    (_, _, first), (start, _, second) = subtitles(srt)
    assert (first, second) == ("First.", "Peg A.") and start > 4
    samples, rate = sound(video)
    assert np.abs(samples[3 * rate : 4 * rate]).max() > 10 * np.abs(samples[5 * rate :]).max()
