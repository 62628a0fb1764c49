"""The game as a page: its tables without a browser, and then played in real Chromium."""

import json
from itertools import accumulate, pairwise, product

import pytest

from hanoi_render import Look, Puzzle, Run
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.play import saves
from hanoi_render.play.page import turn
from hanoi_render.play.page.writer import document
from hanoi_render.puzzle import Move
from hanoi_render.views.look import pen_for
from tests import oracle
from tests.export.page.test_writer import data_of
from tests.hearing import HERTZ, notes_heard
from tests.seeing import state_seen
from tests.viewing import AWKWARD, PHONE, Viewer, listen

DESK = 900, 600


def page_of(puzzle, **look):
    return document(Run.from_moves(puzzle, []), pen_for(Look(**look), "light"))


@pytest.fixture(scope="module")
def three_disks():
    return page_of(Puzzle(3))


@pytest.mark.parametrize(
    ("rule", "goal"), [*product(["classic", "adjacent", "cyclic"], ["[[3],[1],[2]]", "[[],[3,2],[],[1]]"])]
)
def test_the_tables_hold_the_rules_and_the_distances_of_a_plain_search(rule, goal):
    puzzle = Puzzle(goal=goal, rule=rule)
    data, pegs = data_of(page_of(puzzle)), range(puzzle.pegs)
    states = [oracle.placed(places[::-1], puzzle.pegs) for places in product(pegs, repeat=3)]
    for state in states:
        tops = [stack[-1] if stack else 0 for stack in state]
        allowed = {
            (tops[a], a, b) for a, b in product(pegs, pegs) if not data["verdicts"][a][b][tops[a]][tops[b]]
        }
        assert allowed == set(oracle.successors(state, rule))
    (only,) = data["puzzles"]
    found = [oracle.distances_from(state, rule)[puzzle.goal.pegs] for state in states]
    assert list(accumulate(only["distances"])) == found


def test_the_lectures_game_is_cached_under_all_but_the_script(tmp_path, monkeypatch):
    made, script = [], tmp_path / "script.toml"
    monkeypatch.setattr(turn, "document", lambda *args, **_: made.append(args) or str(len(made)))

    def game(text="", puzzle=None, mute=False, **look):
        script.write_text(text)
        return turn.lecture_game(puzzle or Puzzle(3), Look(script=script, **look), mute)

    assert game() == game('[plateau]\npop = "Off."') == "1"
    others = game('[board]\ngoal = "home"'), game(lang="fr"), game(style="flat"), game(mute=True)
    assert len({"1", *others, game(puzzle=Puzzle(3, labels="x,y,z"))}) == 6


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_fills_in_every_label(lang):
    page = page_of(Puzzle(start="[[1],[2],[]]"), lang=lang)
    assert f'<html lang="{lang}"' in page and "{" not in page[page.index("<main") : page.index("</main>")]


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", ["--n 8 --pegs 4 --lang ja --theme gold", "--n 5 --pegs 10 --rule cyclic"]
)
def test_the_largest_games_fit_in_300_kilobytes(hanoi_in_process, tmp_path, options):
    done = hanoi_in_process("play", *options.split(), "--page", "game.html", check=True)
    assert done.stdout == "game.html\n" and (tmp_path / "game.html").stat().st_size <= 300_000


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--n 9 --page game.html", "up to 8 disks, not 9"),
        ("--n 60 --pegs 6 --page game.html", "on 6 pegs it takes up to 6 disks"),
        ("--page game.gif", "end the name in .html"),
        ("--page game.html --window", "leave out --window or --page"),
        ("--page game.html -o game.gif", "leave out --output or --page"),
        ("--page missing/game.html", "missing"),
    ],
)
def test_what_a_page_cannot_do_is_refused(hanoi_in_process, tmp_path, options, words):
    done = hanoi_in_process("play", *options.split())
    assert done.returncode == 2 and words in done.stderr and not list(tmp_path.iterdir())


def test_a_page_can_be_written_again(hanoi_in_process, tmp_path):
    for lang in ("en", "fr"):
        hanoi_in_process(
            "play",
            "--start",
            "[[1],[],[]]",
            "--goal",
            "[[1],[],[]]",
            "--lang",
            lang,
            "--page",
            "game.html",
            check=True,
        )
    assert '<html lang="fr"' in (tmp_path / "game.html").read_text("utf-8")


def stacks(viewer, n=3):
    viewer.wait(1)
    viewer.wait(1)
    return [list(stack) for stack in state_seen(viewer.pixels("#board"), n)]


def middle(viewer, peg):
    box = viewer.frame.locator("#pegs button").nth(peg).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.slow
def test_a_disk_is_dragged_tapped_or_typed_and_a_refused_one_goes_back(visit, three_disks):
    viewer = visit(three_disks, size=PHONE)
    a, b, c = (middle(viewer, peg) for peg in range(3))
    viewer.touch([a, b, c])
    assert stacks(viewer) == [[3, 2], [], [1]]
    viewer.touch([a, b, c])
    assert viewer.text("#message") == "Disk 2 cannot go on disk 1: it is larger."
    assert stacks(viewer) == [[3, 2], [], [1]]
    for place in (a, b):
        viewer.page.touchscreen.tap(*place)
    viewer.frame.focus("#pegs")
    viewer.press("3", "b", "ArrowRight", "Enter", "ArrowLeft", "Space")
    assert stacks(viewer) == [[], [2, 1], [3]] and viewer.text("#score") == "Moves: 4, minimum: 7"
    assert viewer.frame.get_by_role("button", name="Peg B, from the bottom up: 2, 1").count() == 1
    assert min(size for _, size in viewer.text_sizes()) >= 10
    viewer.press("u")
    assert stacks(viewer) == [[3], [2, 1], []]


@pytest.mark.slow
def test_the_end_shows_where_the_shortest_way_was_left(visit, three_disks):
    viewer = visit(three_disks, size=DESK)
    viewer.frame.click("#show-map")
    viewer.press(*"1312311213212313")
    assert viewer.text("#message") == (
        "Solved in 8 moves. That is 1 more than the minimum. You first left the shortest way at move 3."
    )
    bars = [each.bounding_box() for each in viewer.frame.locator("#ruler rect").all()]
    assert [round(bar["height"] / bars[0]["height"]) for bar in bars] == [1, 2, 1, 1, 3, 1, 2, 1]
    assert viewer.frame.locator("#ruler .strayed").bounding_box()["x"] == pytest.approx(bars[2]["x"], abs=10)
    trail = viewer.frame.get_attribute("#map .trail", "d").strip("M").removesuffix("h0").split("L")
    points = [complex(*map(int, each.split())) for each in trail]
    lengths = [abs(b - a) for a, b in pairwise(points)]
    assert lengths == pytest.approx([abs(points[-1] - points[0]) / 7] * 8, abs=2)
    viewer.frame.click("#next")
    assert viewer.text("#message") == "Hint: disk 1 from C to B. The goal is 5 moves away."
    viewer.press("u")
    assert viewer.text("#score") == "Moves: 8, minimum: 7"


@pytest.mark.slow
def test_the_solution_is_shown_from_here_and_the_game_given_back(visit, three_disks):
    viewer = visit(three_disks, size=DESK)
    viewer.press("1", "2")
    viewer.frame.click("#show")
    for _ in range(7):
        viewer.wait(0.8)
    assert [list(each) for each in state_seen(viewer.pixels("#board"), 3)] == [[], [], [3, 2, 1]]
    assert stacks(viewer) == [[3, 2], [1], []] and viewer.text("#score") == "Moves: 1, minimum: 7"


@pytest.mark.slow
def test_each_height_survives_a_reload_and_a_spoilt_store_does_no_harm(visit, three_disks):
    viewer = visit(three_disks, size=DESK)
    viewer.press("1", "3")
    viewer.frame.select_option("#disks", "8")
    viewer.press("1", "2", "1", "3")
    viewer.page.reload()
    viewer = Viewer(viewer.page)
    assert viewer.text("#score") == "Moves: 2, minimum: 255"
    viewer.frame.select_option("#disks", "3")
    assert stacks(viewer) == [[3, 2], [], [1]]
    key = viewer.frame.evaluate("() => localStorage.key(0)")
    assert key.startswith("hanoi-render 1 game ")
    for stored, made in (
        ('{"n":3,"3":[[0,1],[0,2],[0,2],[1,2]]}', 2),
        ('{"n":99,"3":[[0,7],null]}', 0),
        ("{", 0),
    ):
        viewer.frame.evaluate("pair => localStorage.setItem(...pair)", [key, stored])
        viewer.page.reload()
        assert Viewer(viewer.page).text("#score") == f"Moves: {made}, minimum: 7"


@pytest.mark.slow
def test_hints_solve_any_puzzle_and_the_saved_game_is_one_that_check_reads(visit, hanoi_in_process, tmp_path):
    labels = ["左", AWKWARD[:9], "{n}", "$&"]
    puzzle = Puzzle(start="[[3],[1],[],[2]]", goal="[[2,1],[],[3],[]]", rule="cyclic", labels=labels)
    saves.write(Run.from_moves(puzzle, [Move(1, 1, 2)]), tmp_path / "begun.json")
    hanoi_in_process("play", "--resume", "begun.json", "--page", "game.html", "--lang", "ru", check=True)
    viewer = visit((tmp_path / "game.html").read_text("utf-8"), size=DESK)
    assert viewer.frame.is_hidden("#choice") and viewer.frame.is_hidden("#show-map")
    moves = [(1, 2)]
    while viewer.frame.get_attribute("#hint", "aria-disabled") == "false":
        assert len(moves) < 30
        viewer.press("h", then=0)
        hint = viewer.text("#message")
        moves.append(
            sorted((peg for peg in range(4) if labels[peg] in hint), key=lambda peg: hint.index(labels[peg]))
        )
        viewer.press(*(str(peg + 1) for peg in moves[-1]), then=0)
    with viewer.page.expect_download() as download:
        viewer.frame.click("#save")
    download.value.save_as(saved := tmp_path / "saved.json")
    made = [Move(each["disk"], each["from"], each["to"]) for each in json.loads(saved.read_bytes())["moves"]]
    assert [move[1:] for move in made] == list(map(tuple, moves))
    assert saves.holds(saved, Run.from_moves(puzzle, made))
    assert hanoi_in_process("check", saved).returncode == 0


@pytest.mark.slow
def test_each_disk_sounds_its_note_as_it_lands(visit, three_disks):
    heard = listen(visit(three_disks), ("1", 0.2), ("3", 1), ("1", 0.2), ("2", 1))
    assert [hertz for _, hertz in notes_heard(heard, 16000)] == pytest.approx([HERTZ[1], HERTZ[2]], rel=0.01)
