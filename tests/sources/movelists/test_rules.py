"""A list is dressed in ways that change no move. A right one never fails, and a wrong one never passes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render.marking import check
from tests.oracle import textbook
from tests.sources.movelists.answers import CODE
from tests.sources.movelists.judge import judged
from tests.sources.movelists.styles import boards

WORDINGS = [
    "Move disk {d} from {s} to {t}",
    "{i}. **Take ring {d}** from peg {s} to peg {t}.",
    "disk {d}: {s} -> {t}",
    "{s} -> {t}",
    "{s} {t}",
    "[{d}, {s}, {t}],",
]
PEGS = st.one_of(
    st.sampled_from(["ABC", "123", "012", "KRF", ["left", "middle", "right"], ["oak", "ash", "elm"]]),
    st.lists(st.integers(4, 99), min_size=3, max_size=3, unique=True).filter(
        lambda pegs: pegs[0] + pegs[1] != 2 * pegs[2]  # Evenly spaced numbers have an order of their own.
    ),
)
ANNOUNCEMENTS = ["", "", "Now a move between {low} and {high}\n", "Next up is {s} -> {t}\n"]
BEFORE = [
    "",
    CODE,
    "    void solve(int n, char from, char to) {\n        record(n, from, to);\n    }\n",
    "Each is kept with moves.append([n, source, target])\n",
    "<think>\nMove disk 1 from A to B\nWait, no.\n[[1, 0, 2], [2, 0, 2]]\n</think>\n",
    "1 -> 3\n1 -> 3\n3 -> 2\nThat is wrong.\n</think>\n",
]
AFTER = ["", CODE, "That solves the puzzle.", "Each entry reads as `[disk id, from peg, to peg]`."]


@st.composite
def dressed(draw, moves, n):
    """The text, the line of each move, and whether it names the disks."""
    wording, pegs, fence = draw(st.sampled_from(WORDINGS)), draw(PEGS), draw(st.sampled_from(["", "```\n"]))
    widths = sorted(draw(st.lists(st.integers(5, 60), min_size=n, max_size=n, unique=True)))
    names = [range(1, n + 1), range(n), range(n, 0, -1), range(n - 1, -1, -1), widths, widths[::-1]]
    disks = draw(st.sampled_from(names))
    announcement = draw(st.sampled_from(ANNOUNCEMENTS)) if "from" in wording else ""
    shows_boards = pegs == "012" and disks == names[0] and "from" in wording and draw(st.booleans())
    text, lines = f"{draw(st.sampled_from(BEFORE))}\n{fence}", []
    for i, ((d, s, t), board) in enumerate(zip(moves, boards([*moves, (n, 0, 0)])[1:], strict=False), 1):
        fields = {"i": i, "d": disks[d - 1], "s": pegs[s], "t": pegs[t]}
        text += announcement.format(low=pegs[min(s, t)], high=pegs[max(s, t)], **fields)
        lines.append(text.count("\n") + 1)
        text += wording.format(**fields) + "\n"
        text += "".join(f"* Peg {peg}: `{stack}`\n" for peg, stack in enumerate(board)) * shows_boards
    return f"{text}{fence}\n{draw(st.sampled_from(AFTER))}", lines, "{d}" in wording


@settings(max_examples=150)
@given(st.data(), st.integers(3, 4), st.booleans())
def test_a_right_list_is_optimal_however_it_is_dressed(data, n, tells_n):
    text, _, _ = data.draw(dressed(textbook(n), n))
    verdict = check(text.encode(), n=n if tells_n else None)
    assert (verdict.verdict, verdict.moves) == ("optimal", 2**n - 1), text


@st.composite
def mistaken(draw, n):
    """A solution in which one move is left out, made twice, turned round, or sent to the other peg."""
    moves, at = textbook(n), draw(st.integers(1, 2**n - 2))
    disk, source, target = move = moves[at]
    slips = [[], [move, move], [(disk, target, source)], [(disk, source, 3 - source - target)]]
    moves[at : at + 1] = draw(st.sampled_from(slips[disk == n :]))
    return moves


@settings(max_examples=200)
@given(st.data(), st.integers(3, 4))
def test_a_list_with_one_mistake_never_passes_and_the_right_move_is_blamed(data, n):
    moves = data.draw(mistaken(n))
    text, lines, names_disks = data.draw(dressed(moves, n))
    verdict, (kind, made) = check(text.encode(), n=n), judged(moves, names_disks)
    assert (verdict.verdict, verdict.moves) in ((kind, made), ("unreadable", None)), text
    if verdict.verdict == "illegal":
        assert verdict.fault.line == lines[made], text


def sentences(moves, name=int):
    return "".join(f"Move disk {name(d)} from {'ABC'[s]} to {'ABC'[t]}\n" for d, s, t in moves)


def found(text, **options):
    verdict = check(text.encode(), **options)
    return verdict.verdict, verdict.moves


@pytest.mark.parametrize("names", [(3, 2, 1), (10, 20, 35), (1, 2, 3)])
def test_a_disk_keeps_one_name_and_is_blamed_under_it(names):
    lines = sentences(textbook(3), lambda disk: names[disk - 1]).splitlines()
    lines[4] = lines[4].replace(f"disk {names[0]}", f"disk {names[1]}")
    fault = check("\n".join(lines).encode()).fault
    assert (fault.move, fault.reason) == (5, f"The top disk on B is {names[0]}, not {names[1]}.")


@pytest.mark.parametrize("names", ["BAE", "ABD", "BCD", "EDA"])
def test_three_names_with_gaps_between_them_are_three_pegs(names):
    lines = [f"Move from {names[s]} to {names[t]}" for _, s, t in textbook(4)]
    assert found("\n".join(lines)) == ("optimal", 15)
    assert found("\n".join(lines[:-1]), n=4) == ("unfinished", 14)
    assert found("\n".join([lines[0], *lines]), n=4) == ("illegal", 1)


def test_letters_keep_their_places_where_more_pegs_are_given():
    assert found("A -> B\nA -> D\nB -> D", pegs=4) == ("optimal", 3)
    assert found("A -> D\nA -> B\nD -> B", pegs=4, target="D")[0] == "unfinished"


def test_names_that_are_not_in_order_of_size_do_not_pass():
    for names in ((2, 1, 3), (1, 3, 2), (20, 30, 10), (1, 1, 2)):
        assert found(sentences(textbook(3), dict(enumerate(names, 1)).get))[0] == "illegal"


@pytest.mark.parametrize("top_first", [False, True])
def test_states_may_number_the_disks_from_the_bottom(top_first):
    shown = [
        [[4 - disk for disk in stack[:: -1 if top_first else 1]] for stack in each]
        for each in boards(textbook(3))
    ]
    assert found("\n".join(map(str, shown))) == ("optimal", 7)


def test_a_tower_may_begin_on_any_peg_unless_one_is_given():
    text = sentences(textbook(3, 2, 1, 0))
    assert "the start C" in check(text.encode()).other_puzzle
    assert (found(text), found(text, source="A")) == (("optimal", 7), ("illegal", 0))


def test_damage_after_the_first_illegal_move_is_no_excuse():
    lines = sentences(textbook(3)).splitlines()
    assert found("\n".join([lines[0], *lines[2:], "Move disk 2 from"])) == ("illegal", 2)


@pytest.mark.parametrize(
    "extra", ["Finally, move disk 1 from C to A to complete the whole puzzle.", "C -> A"]
)
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_move_too_many_is_not_read_away_as_an_afterword(extra, gap):
    assert found(sentences(textbook(3)) + gap + extra)[0] in ("unfinished", "unreadable")


def test_a_program_that_prints_some_moves_twice_does_not_pass():
    text = "".join(
        f"Moving the top from {'ABC'[m[1]]} to {'ABC'[m[2]]}\n" * (m[0] == 1) + sentences([m])
        for m in textbook(3)
    )
    assert found(text)[0] in ("illegal", "unreadable")


def test_an_echo_that_disagrees_is_reported_where_it_does():
    text = "".join(f"Next: {'ABC'[m[1]]} -> {'ABC'[m[2]]}\n{sentences([m])}" for m in textbook(3))
    assert check(text.replace("Next: B -> A", "Next: B -> C").encode()).fault.line == 9


def test_thinking_alone_is_no_answer():
    for end in ("", "</think>"):
        assert "only thinking" in check(f"<think>{sentences(textbook(3))}{end}".encode()).fault.reason


def test_a_board_with_a_cell_too_many_does_not_hide_the_move_in_its_row():
    states = boards(textbook(3))[1:]
    rows = [
        f"{i},{s},{t}," + ",".join(" ".join(map(str, stack)) for stack in states[i - 1])
        for i, (_, s, t) in enumerate(textbook(3), 1)
    ]
    rows[3] = rows[3].replace(",,", ",,,")
    assert found("\n".join(["move_id,from_peg,to_peg,peg0,peg1,peg2", *rows])) == ("optimal", 7)


def test_a_size_that_the_working_mentions_does_not_name_the_answer():
    working = f"We have to move 4 disks, so this is how it all begins.\n{sentences(textbook(4)[:3])}"
    text = f"{working}That has moved 2 disks, and we go on in the same way.\nmoves = {textbook(4)}"
    assert found(text, n=4) == ("optimal", 15)


def test_a_program_may_print_its_moves_and_then_return_them():
    assert found(sentences(textbook(3)) + str([move[1:] for move in textbook(3)])) == ("optimal", 7)


def test_three_states_are_enough_to_show_pegs_in_the_order_of_the_arguments():
    assert found("[2] [] [1]\n[] [1] [2]\n[] [] [2, 1]") == ("optimal", 3)


def test_moves_from_a_position_that_is_not_shown_are_not_called_illegal():
    text = "(1, 0)\n[1, 3, 4] [] [2]\n(1, 2)\n[3, 4] [] [1, 2]\n(2, 0)\n[2, 3, 4] [1] []"
    assert "--start" in check(text.encode()).fault.reason


def test_two_stray_letters_are_no_move_among_moves_that_name_other_pegs():
    text = "".join(f"i/p: {n}\n{sentences(textbook(n))}\n" for n in (2, 3, 4))
    assert found(text, n=3) == ("optimal", 7)


def test_rows_of_numbers_that_are_no_moves_get_no_failing_verdict():
    text = "\n\n".join(
        "\n".join(f"; {' '.join(map(str, stack))}" for stack in each) for each in boards(textbook(4))
    )
    assert found(text)[0] in ("optimal", "unreadable")


def test_moves_that_are_numbered_on_are_never_a_list_of_their_own():
    lines = [f"{i}. {line}" for i, line in enumerate(sentences(textbook(4)).splitlines(), 1)]
    aside = ["5. Move disk 1 from C to B", "Wait, no: the correct sequence goes on like this."]
    assert found("\n".join([*lines[:4], *aside, *lines[4:]])) == ("optimal", 15)
