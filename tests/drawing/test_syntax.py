from hanoi_render.drawing.syntax import highlighted
from hanoi_render.drawing.theme import THEMES


def test_a_java_parameter_named_to_is_no_keyword():
    theme = THEMES["dark"]
    ((_, pieces),) = highlighted("static void hanoi(char from, char to) {}", "java", theme)
    assert {piece.text for piece in pieces if piece.colour == theme.keyword} == {"static", "void", "char"}
