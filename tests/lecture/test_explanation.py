"""What `render --video` shows is true: its rulers, counts and searches, against moves worked out here."""

from itertools import permutations

import pytest

from hanoi_render import Look, Puzzle, Run, Timing, Video, solve
from hanoi_render.drawing.shapes import Box, Rect
from hanoi_render.lecture.films import explained_film
from tests.lecture.checks import words_in
from tests.lecture.reading import board_in


def beats_of(run):
    film = explained_film(run, Look(), Timing(), Video())
    return {beat.cue.name: beat for chapter in film.chapters() for beat in chapter.beats}


def levels(start):
    """The positions at each distance, as the peg of each disk from the smallest up."""
    seen, edge = {start}, {start}
    while edge:
        edge = {
            (*places[:disk], target, *places[disk + 1 :])
            for places in edge
            for source, target in permutations(range(4), 2)
            if source in places and target not in places[: (disk := places.index(source))]
        } - seen
        seen |= edge
        yield edge


def test_a_students_ruler_has_a_bar_for_each_legal_move_as_tall_as_its_disk():
    run = Run.from_moves(Puzzle(3), [(0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (2, 1)])
    shapes = beats_of(run)["solution.refused"].rest
    bars = sorted(s.bounds for s in shapes if s.key.startswith("bar") and isinstance(s.form, Box))
    assert [round(bar.height / bars[0].height) for bar in bars] == [1, 2, 1, 3, 1]
    (cross,) = (shape.bounds for shape in shapes if shape.key == "crossed")
    assert cross.left > bars[-1].right


def test_the_search_counts_the_positions_at_each_distance():
    shown = words_in(beats_of(solve(Puzzle(start="[[4,1],[3],[2],[]]")))["idea.rings"].rest)
    for distance, level in enumerate(levels((0, 2, 1, 0)), 1):
        if (3, 3, 3, 3) in level:
            break
        assert f"{distance} move{'s' if distance > 1 else ''} away: {len(level)} positions" in shown
    assert f"{distance} moves away: the goal" in shown


@pytest.mark.parametrize(("start", "cue"), [("[[3],[1],[2]]", "largest"), ("[[4,1],[3],[2],[]]", "tops")])
def test_in_a_tall_frame_an_idea_opens_with_the_start_over_the_goal(start, cue):
    run = solve(Puzzle(start=start))
    film = explained_film(run, Look(size=(1080, 1920)), Timing(), Video(captions=False))
    (shapes,) = (b.rest for part in film.chapters() for b in part.beats if b.cue.name == f"idea.{cue}")
    picture = [shape for shape in shapes if shape.key != "title"]
    assert Rect.holding(shape.bounds for shape in picture).height >= 0.7 * 1920
    assert board_in([shape for shape in picture if shape.bounds.y < 1000]) == run.puzzle.start.pegs
    assert board_in([shape for shape in picture if shape.bounds.y > 1000]) == run.puzzle.goal.pegs


def test_both_plans_are_played_to_their_ends():
    beats = beats_of(solve(Puzzle(start="[[3],[],[2,1]]", goal="[[2,1],[],[3]]")))
    assert {"Disk 3 moves once: 7 moves", "Disk 3 moves twice: 5 moves"} <= {
        *words_in(beats["idea.twice"].rest)
    }


@pytest.mark.parametrize(
    ("puzzle", "terms"),
    [(Puzzle(3, rule="adjacent"), "18+6+2"), (Puzzle(2, rule="cyclic"), "5+2"), (Puzzle(3, pegs=4), "2+2+1")],
)
def test_an_idea_asks_one_question_and_the_count_adds_up_each_disks_moves(puzzle, terms):
    beats = beats_of(solve(puzzle))
    assert sum(beat.question for beat in beats.values()) == 1
    shapes = sorted(beats["total.shortest"].rest, key=lambda shape: shape.x)
    assert "".join(s.form.text for s in shapes if s.key.startswith(("term", "plus"))) == terms
