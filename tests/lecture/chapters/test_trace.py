import pytest

from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.shapes import Text
from hanoi_render.lecture.films import lecture_film


def chapter(**puzzle):
    (only,) = lecture_film(Puzzle(3, **puzzle), "trace", Look(), Video()).chapters()
    return {beat.cue.name: beat for beat in only.beats}


def texts(drawing, wanted):
    return [shape for shape in drawing if isinstance(shape.form, Text) and wanted(shape.key)]


def cards(drawing):
    """The values on each card from left to right, and the cards from the bottom up."""
    rows = {}
    for shape in sorted(texts(drawing, lambda key: key.split()[1:3] == ["of", "call"]), key=lambda s: s.x):
        rows.setdefault(shape.y, []).append(shape.form.text)
    return ["".join(rows[y]) for y in sorted(rows, reverse=True)]


def stacks_at_moves(n, source, spare, target, below=()):
    stack = [*below, f"{n}{source}{spare}{target}"]
    if n:
        yield from stacks_at_moves(n - 1, source, target, spare, stack)
        yield stack
        yield from stacks_at_moves(n - 1, spare, source, target, stack)


@pytest.mark.parametrize("pegs", ["ABC", "CAB"])
def test_the_cards_and_the_tags_under_the_pegs_are_those_of_the_real_calls(pegs):
    beats = chapter(source=pegs[0], target=pegs[2])
    for cue, stack in zip(["base", "resume", "second"], stacks_at_moves(3, *pegs), strict=False):
        drawing = beats[f"trace.{cue}"].rest
        assert cards(drawing) == stack
        labels = texts(drawing, lambda key: key.startswith("label "))
        tags = texts(drawing, lambda key: key in ("source", "spare", "target"))
        over = {
            tag.form.text: min(labels, key=lambda label: abs(label.bounds.x - tag.bounds.x)).form.text
            for tag in tags
        }
        assert over["source"] + over["spare"] + over["target"] == stack[-1][1:]


def test_no_card_is_left_while_the_stack_is_said_to_be_empty():
    beats = chapter()
    assert cards(beats["trace.rest"].rest) == ["3ABC", "2BAC"]
    assert not any(cards(shot.draw(0)) for shot in beats["trace.done"].shots)
