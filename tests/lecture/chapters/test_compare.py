from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.shapes import Box, Text
from hanoi_render.lecture.films import lecture_film
from tests.oracle import textbook


def pictures(n):
    (chapter,) = lecture_film(Puzzle(n), "compare", Look(), Video()).chapters()
    return {beat.cue.name.removeprefix("compare."): beat.rest for beat in chapter.beats}


def test_each_method_writes_the_textbooks_ruler():
    bars = sorted(
        s.bounds for s in pictures(4)["race"] if s.key.startswith("bar") and isinstance(s.form, Box)
    )
    heights = [round(bar.height / bars[0].height) for bar in bars]
    assert heights == 2 * [disk for disk, _, _ in textbook(4)]


def test_the_stack_grows_with_the_tower_and_the_switch_does_not():
    shown = pictures(3)
    for cue, n in (("turn", 3), ("grow", 7)):
        cards = [s for s in shown[cue] if s.key.startswith("call") and isinstance(s.form, Text)]
        # At the last move, every open call is in its third step, which swaps the source and the spare peg.
        expected = [
            f"hanoi({disks}, {'B, A' if (n - disks) % 2 else 'A, B'}, C)" for disks in range(1, n + 1)
        ]
        assert [card.form.text for card in sorted(cards, key=lambda card: card.y)] == expected
    before, after = ([s for s in shown[cue] if s.key in ("case", "knob")] for cue in ("turn", "grow"))
    assert before == after != []
