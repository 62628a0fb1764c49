"""Titles, corrections and further runs are not played as moves. The layouts are model-made."""

import pytest

from hanoi_render.marking import check
from tests.oracle import textbook
from tests.sources.movelists.judge import PROGRAMS
from tests.sources.movelists.styles import STATES, each

THREE = textbook(3)
ARROWS, PLAIN = each("{s} -> {t}"), each("Move disk {d} from {s} to {t}")
NUMBERED = each("{i}. {s} -> {t}")


def found(text, **options):
    verdict = check(text.encode(), **options)
    return verdict.verdict, verdict.moves


def interrupted(style, aside):
    lines = style(THREE).splitlines()
    return "\n".join([*lines[:3], aside, *lines[3:]])


@pytest.mark.parametrize(
    "text",
    [
        each("Move disk {d} from source {s} to destination {t}", ["Source", "Spare", "Destination"])(THREE),
        each("Move disk from +00000000{s} to +00000000{t}", "123")(THREE),
        f"{ARROWS(THREE)}Tower moved from A to C",
        f"Tower of Hanoi: A -> C\n{ARROWS(THREE)}",
        interrupted(PLAIN, "Now the biggest disk is free to go from A to C."),
        interrupted(NUMBERED, "4. B -> A\nOops, that's not allowed. Correction:"),
    ],
)
def test_what_only_resembles_a_move_is_not_played(text):
    assert found(text) == ("optimal", 7)


@pytest.mark.parametrize(
    "text",
    [
        interrupted(PLAIN, "Move disk 1 from B to C\nWait, no, that is wrong. Ignore the last move."),
        interrupted(NUMBERED, "4. ~~B -> A~~ (illegal)"),
        interrupted(PLAIN, "Don't move disk 2 from B to C yet!"),
        ARROWS(THREE) * 2,
        "| Disk | From | To | Disk | From | To |\n"
        + "| 1 | A | C | 2 | A | B |\n" * 3
        + "| 1 | A | C | | | |",
    ],
)
def test_no_verdict_hangs_on_a_doubtful_line(text):
    assert found(text) in (("optimal", 7), ("unreadable", None))


def test_an_afterword_does_not_lengthen_an_unfinished_list():
    text = f"{PLAIN(THREE[:5])}Result: A -> C OK"
    assert found(text) in (("unfinished", 5), ("unreadable", None))


def test_the_pegs_typed_at_a_prompt_outweigh_the_disks_echoed():
    text = each("Your move (from to): {s} {t}\nMoved disk {d}.")(PROGRAMS["wrong peg"])
    assert found(text) in (("unfinished", 7), ("unreadable", None))


def test_n_picks_one_of_several_runs_of_states():
    text = "\n".join(STATES["plateaus"](textbook(n)) for n in (2, 3, 4))
    assert "--n" in check(text.encode()).fault.reason
    assert [found(text, n=n) for n in (2, 3, 4)] == [("optimal", 2**n - 1) for n in (2, 3, 4)]
