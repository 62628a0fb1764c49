"""What is understood of listings in many shapes, and what is said of those that are wrong."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render import HanoiError, Puzzle, solve
from hanoi_render.puzzle.trace import Listing
from hanoi_render.sources.listings import read_code, understood
from hanoi_render.views.calls import written
from tests.sources.listings.corpus import SAMPLES, saved, step_lines


@pytest.mark.parametrize("name", SAMPLES)
def test_the_base_case_the_arguments_and_the_three_steps_are_found(name, tmp_path):
    base, call, text = SAMPLES[name]
    trace = read_code(saved(name, tmp_path)).trace(Puzzle(3))
    (root,), recursion = trace.calls_of(None), trace.recursion
    assert (recursion.base, written(root, "ABC"), recursion.step_lines) == (base, call, step_lines(text))
    assert "@hanoi" not in trace.listing.text


@pytest.mark.parametrize("name", ["python", "Java", "c", "C++", "cpp", "javascript", "js", "pseudocode"])
def test_a_ready_listing_has_the_usual_order(name):
    (root,) = read_code(name).trace(Puzzle(3)).calls_of(None)
    assert written(root, "ABC").lower() == "hanoi(3, a, b, c)"


@pytest.mark.parametrize("name", ["gfg.py", "guard.py", "three-calls.py", "lists.py"])
def test_the_steps_are_the_lines_that_python_runs(name, tmp_path):
    procedure, text, events = read_code(saved(name, tmp_path)), SAMPLES[name][2], []
    trace, names = procedure.trace(Puzzle(4)), {}
    (root,) = trace.calls_of(None)
    exec(compile(text, "listing", "exec"), names)

    def tracer(frame, event, _):
        if frame.f_code.co_name == root.function:
            events.append((event, frame.f_lineno if event != "return" else None))
        return tracer

    pegs = [[4, 3, 2, 1], [], []]
    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        names[root.function](*(4 if peg is None else pegs[peg] for _, _, peg in root.arguments))
    finally:
        sys.settrace(before)
    steps = map(trace.step, range(1, trace.last + 1))
    assert events == [
        (kind if kind in ("call", "return") else "line", None if kind == "return" else line)
        for kind, line, *_ in steps
    ]


@pytest.mark.parametrize("name", ["Towers.java", "three-calls.py", "other.py"])
def test_any_move_of_64_disks_is_found(name, tmp_path):
    run = solve(Puzzle(64, source=1, target=0))
    trace = read_code(saved(name, tmp_path)).trace(run.puzzle)

    @settings(max_examples=10)
    @given(st.integers(1, 2**64 - 1))
    def check(number):
        step = trace.step(trace.index_of_move(number))
        assert (step.kind, step.moves, step.stack[-1].move) == ("move", number, run.move(number))

    check()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "shift(via, to, from,",
            "shift(via, from, to,",
            r"line 30 calls shift\(B, A, C, 2\), .* shift\(B, C, A, 2\)",
        ),
        ("shift(from, via, to,", "shift(from, to, via,", "line 27 calls"),
        ("to, disks - 1", "to, disks - 2", "line 27 calls"),
        ('peg " + to', 'peg " + via', "line 28 moves from A to B, where the puzzle needs A to C"),
        (
            '+ from  //2\n                           + " to peg " + to',
            '+ to + " to " + from',
            "moves from C to A",
        ),
        ("            return;", "", "no base case was found"),
        ("disks == 0", "disks == 1", "no move was found for disks = 1"),
        ("disks == 0", "done(disks)", "test in line 21 was not understood"),
        ("return;", "{ move(from, to); return; }", "line 23 makes a move with disks = 0"),
        (
            '+ from  //2\n                           + " to peg " + to',
            "",
            "no move .* lines 27 and 29.*@hanoi move",
        ),
        ("shift(via, to, from, disks - 1);", "", "calls itself once"),
        ("void shift", "void other", "no function that calls itself"),
        ("disks - 1", "disks", r"line 27 calls shift\(A, B, C, 3\)"),
    ],
)
def test_a_wrong_listing_is_refused_with_its_cause(old, new, said, tmp_path):
    text = SAMPLES["Towers.java"][2]
    assert old in text
    with pytest.raises(HanoiError, match=said):
        read_code(saved("Towers.java", tmp_path, text.replace(old, new)))


@settings(max_examples=25)
@given(st.sampled_from(list(SAMPLES)), st.sampled_from(["python", "java", "pseudocode"]), st.data())
def test_a_damaged_listing_is_read_or_refused(name, language, data):
    text = SAMPLES[name][2]
    start = data.draw(st.integers(0, len(text)))
    text = text[:start] + text[start + data.draw(st.sampled_from([1, 5, 40, 9999])) :]
    try:
        trace = understood(Listing(text, language), name).trace(Puzzle(2))
    except HanoiError as error:
        assert name in str(error)
    else:
        moves = [trace.step(trace.index_of_move(number)).stack[-1].move for number in (1, 2, 3)]
        assert moves == [(1, 0, 1), (2, 0, 2), (1, 1, 2)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_reads_the_same(encoding, tmp_path):
    (tmp_path / "TOURS.TXT").write_text(SAMPLES["french.txt"][2], encoding, newline="\r\n")
    assert read_code(tmp_path / "TOURS.TXT").listing == read_code(saved("french.txt", tmp_path)).listing


def test_nothing_is_run_and_a_huge_file_is_refused(tmp_path):
    text = SAMPLES["gfg.py"][2].replace("if n == 0", f"if open({str(tmp_path / 'made')!r}, 'w') or n == 0")
    assert read_code(saved("gfg.py", tmp_path, text)).trace(Puzzle(3)).recursion.base == 0
    assert not (tmp_path / "made").exists()
    with pytest.raises(HanoiError, match="over the limit"):
        read_code(saved("gfg.py", tmp_path, text * 500))
