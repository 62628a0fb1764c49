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


def test_a_word_in_a_string_is_not_tinted_as_the_parameter_of_that_name(tmp_path):
    path = tmp_path / "Towers.java"
    path.write_text("""void solve(int n, char from, char to, char aux) {
        if (n == 0) return;
        solve(n - 1, from, aux, to);
        System.out.println(n + " from " + from + " to " + to);
        solve(n - 1, aux, to, from);
    }""")
    (only,) = lecture_film(Puzzle(3), "trace", Look(code=path), Video()).chapters()
    words = [each for each in texts(only.beats[0].rest, lambda key: "#" in key) if each.form.text == "from"]
    head, first, in_string, printed, second = (each.form.ground for each in words)
    assert head == first == printed == second != in_string
