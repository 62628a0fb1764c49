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


def test_the_rule_for_disk_1_names_the_pegs_that_the_textbook_sends_it_to():
    for n in (3, 4):
        visited = ["A", *("ABC"[target] for disk, _, target in textbook(n) if disk == 1)]
        said = "".join(s.form.text for s in pictures(n)["forced"] if isinstance(s.form, Text))
        assert f"({'→'.join(visited[:4])})" in "".join(said.split())


def test_the_question_comes_before_any_card_and_the_stack_then_has_one_for_each_disk():
    def cards(drawing):
        texts = [s for s in drawing if s.key.startswith("call") and isinstance(s.form, Text)]
        return [card.form.text for card in sorted(texts, key=lambda card: card.y)]

    shown = pictures(3)
    assert cards(shown["predict"]) == []
    # Move 15 of 127 ends the tower of four that the three outer calls are waiting for.
    pegs = ["C, A, B", "A, C, B", "C, A, B", "A, C, B", "A, B, C", "A, C, B", "A, B, C"]
    assert cards(shown["turn"]) == [f"hanoi({disks}, {each})" for disks, each in enumerate(pegs, 1)]
