import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.words import Words
from hanoi_render.marking import check
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.solvers import solve
from hanoi_render.sources.movelists import read_moves
from hanoi_render.sources.movelists.write import FORMATS, written
from tests.oracle import RULES, placed, successors, textbook
from tests.sources.movelists.judge import PROGRAMS, judged
from tests.sources.movelists.styles import MOVES, ONE_A_LINE, STATES, each


@st.composite
def walks(draw, start, rule="classic", least=4):
    """Legal moves from a state, chosen at random."""
    state, moves = start, []
    for choice in draw(st.lists(st.integers(0, 99), min_size=least, max_size=25)):
        options = sorted(successors(state, rule).items())
        move, state = options[choice % len(options)]
        moves.append(move)
    return moves


@pytest.mark.parametrize("name", MOVES)
def test_right_and_wrong_programs_get_their_verdicts_in_a_style(name):
    style = MOVES[name]
    for program, moves in PROGRAMS.items():
        verdict = check(style(moves).encode())
        assert (program, verdict.verdict, verdict.moves) == (program, *judged(moves, style.names_disks))


@pytest.mark.parametrize("name", STATES)
def test_lists_of_states_get_their_verdicts_in_a_style(name):
    for program in ("two disks", "four disks", "wrong peg", "stops early", "detour"):
        verdict = check(STATES[name](PROGRAMS[program]).encode())
        assert (program, verdict.verdict, verdict.moves) == (program, *judged(PROGRAMS[program]))


@pytest.mark.parametrize("name", ONE_A_LINE)
def test_a_single_move_is_read_or_refused_but_never_misread(name):
    verdict = check(ONE_A_LINE[name](textbook(1)).encode())
    assert (verdict.verdict, verdict.moves) in (("optimal", 1), ("unreadable", None))


@pytest.mark.parametrize(
    "name", ["CSV", "log", "commas", "bare numbers", "JSON objects", "calls", "two wordings", "stacks below"]
)
def test_a_list_longer_than_the_samples_taken_from_it_reads_back(name):
    moves = textbook(11)
    assert list(read_moves(MOVES[name](moves).encode()).run.moves()) == moves


@settings(max_examples=250)
@given(st.sampled_from(sorted(MOVES | STATES)), walks(placed([0] * 4)))
def test_any_run_in_any_style_reads_back_the_same(name, moves):
    text = (MOVES | STATES)[name](moves)
    run = read_moves(text.encode(), n=max(move[0] for move in moves)).run
    assert (list(run.moves()), run.fault) == (moves, None)


@settings(max_examples=120)
@given(
    st.data(), st.sampled_from(FORMATS), st.sampled_from(LANGUAGES), st.sampled_from(RULES), st.integers(3, 5)
)
def test_any_run_that_we_write_reads_back_the_same(data, format, lang, rule, pegs):
    start = placed(data.draw(st.lists(st.integers(0, pegs - 1), min_size=2, max_size=4)), pegs)
    moves = data.draw(walks(start, rule, least=1))
    names = [["gauche", "mi-chemin", "Tour Eiffel", "x", "T2"], "54321", "01234", "EDCBA", "东南西北中"]
    labels = data.draw(st.sampled_from([None, *(list(each[:pegs]) for each in names)]))
    puzzle = Puzzle(start=start, rule=rule, labels=labels)
    text = "".join(written(Run.from_moves(puzzle, moves), format, Words(lang)))
    run = read_moves(text.encode(), start=start, rule=rule, labels=labels).run
    assert (run.puzzle, list(run.moves()), run.fault) == (puzzle, moves, None)


def test_saved_labels_keep_their_joiners():
    run = solve(Puzzle(1, labels=["می\u200cرود", "👩\u200d🚀", "❤\ufe0f"]))
    reading = read_moves("".join(written(run, "json", Words())).encode())
    assert reading.run.puzzle == run.puzzle
    assert f"pegs {', '.join(run.puzzle.labels)};" in reading.read_as


@pytest.mark.parametrize("pegs", [3, 4, 5, 10])
@pytest.mark.parametrize("n", [1, 2, 6])
def test_what_solve_prints_is_optimal_with_no_options(n, pegs):
    run = solve(Puzzle(n, pegs=pegs))
    for format, lang in [*((format, "en") for format in FORMATS), ("text", "fr"), ("text", "zh")]:
        verdict = check("".join(written(run, format, Words(lang))).encode())
        assert (format, lang, verdict.verdict, verdict.n, verdict.moves) == (
            format,
            lang,
            "optimal",
            n,
            run.count,
        )


@pytest.mark.parametrize("rule", ["adjacent", "cyclic"])
def test_numbered_pegs_that_go_round_are_no_step_numbers(rule):
    moves = list(solve(Puzzle(3, rule=rule)).moves())
    assert check(each("{s} {t}", "123")(moves).encode(), rule=rule).verdict == "optimal"


@pytest.mark.parametrize("pegs", [["red", "green", "blue"], ["fromPole", "withPole", "toPole"], "红绿蓝"])
def test_pegs_with_no_order_take_it_from_the_moves_and_say_so(pegs):
    text = each("{s} -> {t}", pegs)(textbook(3)).encode()
    assert check(text).verdict == "optimal"
    assert "order taken from" in check(text).read_as
    assert check(text, labels=[pegs[0], pegs[2], pegs[1]]).verdict == "unfinished"
    assert "--labels" in check(text, rule="cyclic").fault.reason


def test_moves_that_name_only_the_disk_and_its_target_are_read():
    assert list(read_moves(each("Move disk {d} to {t}")(textbook(4)).encode()).run.moves()) == textbook(4)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("French", "cp1252"), ("Chinese steps", "gbk"), ("Chinese steps", "utf-16-le"), ("plain", "utf-16-be")],
)
def test_an_encoding_is_recognised_without_a_mark_and_named(name, encoding):
    verdict = check(MOVES[name](textbook(3)).encode(encoding))
    assert verdict.verdict == "optimal"
    assert {"cp": "Windows-1252", "gb": "GBK", "ut": "UTF-16"}[encoding[:2]] in verdict.read_as


@pytest.mark.parametrize("template", ["Move disk {d} from {s} to {t}", "{s} -> {t}", "{d},{s},{t}"])
@pytest.mark.parametrize(
    "pegs", [["Paris", "New York", "Rio de Janeiro"], ["North Tower", "Annex", "South Tower"]]
)
def test_peg_names_of_several_words_are_found_whole(template, pegs):
    run = read_moves(each(template, pegs)(textbook(4)).encode()).run
    assert list(run.moves()) == textbook(4)
    assert list(run.puzzle.labels) == [peg.lower() for peg in pegs]


def test_a_known_word_in_a_longer_name_gives_the_peg_its_place():
    style = each("{s} -> {t}", ["start peg", "spare", "end post"])
    assert check(style(textbook(3)).encode()).verdict == "optimal"
    assert check(style(PROGRAMS["wrong peg"]).encode()).verdict == "unfinished"


@pytest.mark.parametrize("start", [None, [[2, 1], [3], [4]]])
def test_states_in_which_no_peg_is_ever_empty_are_not_taken_for_moves(start):
    run = read_moves(b"[[2, 1], [3], [4]]\n[[2], [3, 1], [4]]\n", start=start).run
    assert (list(run.moves()), run.fault, run.puzzle.labels) == ([(1, 0, 1)], None, ("A", "B", "C"))
