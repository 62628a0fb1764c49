import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.locales.words import Words
from hanoi_render.play.controller import Controller, Tone
from hanoi_render.play.game import Game
from hanoi_render.puzzle import Puzzle
from tests import oracle


def controller_after(*moves, **puzzle):
    controller = Controller(Game(Puzzle(**puzzle)), Words())
    for move in moves:
        assert controller.move(*move) is None
    return controller


def follow_hints(controller):
    while not controller.game.solved:
        disk, source, target = next(controller.hint().route.moves())
        assert controller.move(source, target, disk) is None


@given(st.sampled_from(oracle.RULES), st.integers(3, 4), st.data())
def test_moves_and_undos_agree_with_brute_force_and_hints_finish_in_the_fewest(rule, pegs, data):
    start, goal = (data.draw(st.sampled_from(oracle.all_states(3, pegs))) for _ in range(2))
    controller, states = controller_after(start=start, goal=goal, rule=rule), [start]
    peg = st.integers(0, pegs - 1)
    for action in data.draw(st.lists(st.tuples(peg, peg) | st.none(), max_size=25)):
        legal = {move[1:]: after for move, after in oracle.successors(states[-1], rule).items()}
        if action is None:
            controller.undo()
            states = states[:-1] or states
        else:
            assert (controller.move(*action) is None) == (action in legal)
            states += [legal[action]] if action in legal else []
        assert controller.game.state.pegs == states[-1]
    assert controller.score(0) == f"Moves: 0, minimum: {oracle.distances_from(start, rule)[goal]}"
    follow_hints(controller)
    assert len(controller.game.moves) == len(states) - 1 + oracle.distances_from(states[-1], rule)[goal]


def test_an_unproved_count_is_called_best_known():
    controller = controller_after(n=12, pegs=5)
    assert controller.score(0) == "Moves: 0, best known: 47"
    assert "best known way takes 47" in controller.hint().text
    follow_hints(controller)
    assert controller.verdict().text.startswith("That equals the best known.")


def test_off_the_known_way_a_hint_says_how_far_to_undo():
    controller = controller_after((0, 1), (0, 2), (1, 2), (2, 3), n=30, pegs=4)
    refusal = controller.hint()
    assert (refusal.tone, refusal.route) == (Tone.REFUSAL, None)
    controller.undo(int(refusal.text.split("undo ")[1].split()[0]) - 1)
    assert controller.hint().route is None
    controller.undo()
    assert controller.hint().route


def test_a_puzzle_too_large_to_search_is_played_without_a_minimum():
    controller = controller_after((0, 1), n=20, pegs=4, rule="cyclic")
    assert controller.score(1) == "Moves: 1"
    assert controller.hint() == controller.solution()
    assert "too many positions" in controller.hint().text


def test_sixty_four_disks_get_a_hint():
    assert controller_after((0, 1), n=64).hint().text.endswith(f"The goal is {2**64 - 2:,} moves away.")


def test_the_verdict_counts_the_wasted_moves():
    controller = controller_after((0, 1), (1, 0), (0, 2), n=1)
    assert controller.verdict().text == "That is 2 more than the minimum."
    assert controller.hint().text == "The puzzle is already solved."


@pytest.mark.parametrize("moves", [[], [(0, 1), (1, 2)]])
@pytest.mark.parametrize(
    "puzzle",
    [
        {},
        {"pegs": 4, "rule": "cyclic", "labels": "甲,b c,é,0"},
        {"start": "[[2],[3],[1]]", "goal": "[[1],[2],[3]]"},
    ],
)
def test_a_saved_game_resumes_as_it_was(puzzle, moves):
    first, second = controller_after(**puzzle), controller_after(n=5)
    for move in moves:
        first.move(*move)
    first.save(Path("mine.json"))
    assert second.resume(Path("mine.json")).tone is Tone.NOTICE
    assert (second.game.puzzle, second.game.moves) == (first.game.puzzle, first.game.moves)


def test_a_save_without_a_name_keeps_to_its_own_file():
    first, second = controller_after((0, 1)), controller_after((0, 2))
    assert [controller.save().text for controller in (first, second, first)] == [
        f"Saved in hanoi-game{number}.json." for number in ("", "-2", "")
    ]
    os.utime("hanoi-game.json", (0, 0))
    third = controller_after()
    third.resume()
    third.move(0, 1)
    third.save()
    assert len(json.loads(Path("hanoi-game-2.json").read_text())["moves"]) == 2


def test_somebodys_move_list_resumes_before_its_fault_and_is_not_saved_over():
    Path("list.txt").write_text("A C\nA B\nA B\n")
    controller, first_reply = Controller.resuming(Path("list.txt"), Words(), n=3)
    assert first_reply.text.startswith("Resumed before move 3, which is not allowed. Disk 3 cannot")
    assert controller.game.state.pegs == ((3,), (2,), (1,))
    assert controller.save().text == "Saved in hanoi-game.json."


def test_a_failed_save_or_resume_leaves_the_game_as_it_was():
    controller = controller_after((0, 1))
    replies = (
        controller.save(Path("no/such.json")),
        controller.save(Path()),
        controller.resume(Path("no.json")),
        controller.resume(),
    )
    assert {reply.tone for reply in replies} == {Tone.REFUSAL}
    assert controller.game.moves == [(1, 0, 1)]
    assert not list(Path().iterdir())
