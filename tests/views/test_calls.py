from hanoi_render.locales.words import Words
from hanoi_render.puzzle.trace import Argument, Invocation
from hanoi_render.views.calls import roles


def test_a_tag_gives_the_meaning_only_where_it_differs_from_the_name():
    call = Invocation("hanoi", (Argument("ziel", "C", 2), Argument("aux", "B", 1)), range(1))
    assert roles(call, Words("de")) == {2: "ziel", 1: "aux"}
    assert roles(call, Words("es")) == {2: "ziel", 1: "auxiliar aux"}
