"""The legend, the goal and the two rules."""

from hanoi_render.board.board import Board
from hanoi_render.board.geometry import along
from hanoi_render.board.shapes import Drawing
from hanoi_render.lecture.playback import SLOW, Player
from hanoi_render.lecture.props import CARD_HEIGHT, card, outlines
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.temple import TEMPLE_DISKS, temple
from hanoi_render.puzzle import Fault, Run, State, find_fault
from hanoi_render.solvers import solve
from hanoi_render.solvers.recursive import Call


def rules(stage: Stage) -> None:
    building, golden = temple(stage, stage.film_title)
    monks = Player(stage, solve(golden.puzzle), golden, counted=False)
    stage.say("rules.temple", count=TEMPLE_DISKS)
    stage.cut(temple=building, stand=golden.stand({}), **monks.parts())
    monks.next(7, 0.7)
    stage.say("rules.end")
    monks.next(8, 0.5)

    stage.keep_within(2, 12)
    puzzle = stage.puzzle
    n, source, spare, target = Call.of(puzzle)
    strip, rest = stage.body.rows(CARD_HEIGHT, stage.body.height - CARD_HEIGHT, gap=24)
    board = Board(stage.pen, rest.inset(120, 0), puzzle)
    run = Run.from_moves(puzzle, [(source, target), (source, spare), (target, spare)])
    player = Player(stage, run, board, counted=False)

    def rule_cards(shown: int, lit: int | None) -> Drawing:
        texts = [stage.label("rule_one"), stage.label("rule_two")][:shown]
        places = enumerate(zip(strip.columns(1, 1, gap=24), texts, strict=False))
        return sum((card(stage, rect, str(i + 1), text, i == lit) for i, (rect, text) in places), ())

    stage.say("rules.small", n=n)
    stage.only(stand=board.stand({}), **player.parts())
    stage.say("rules.goal", source=stage.peg(source), target=stage.peg(target))
    stage.show(stand=board.stand(), marks=outlines(board, puzzle.goal))
    stage.say("rules.one")
    stage.show(marks=(), rules=rule_cards(1, 0))
    player.next(1, 1.8)

    state = run.state(1)
    fault = find_fault(state.pegs, puzzle.rule, source, target)
    assert fault, "disk 2 cannot go on disk 1"
    stage.say("rules.two")
    stage.show(rules=rule_cards(2, 1))
    stage.wait(1.2)
    stage.animate(1.6, lambda t: {"disks": _attempt(board, state, fault, t)})
    stage.say("rules.refused", disk=fault.disk, other=fault.other)
    stage.show(0.25, marks=board.refusal(state, fault))
    stage.wait(1.4)
    stage.animate(1.2, lambda t: {"disks": _attempt(board, state, fault, 1 - t)})
    stage.say("rules.allowed")
    stage.show(marks=())
    player.next(2, SLOW)
    stage.say("rules.question")
    stage.dissolve(
        rules=rule_cards(2, None), disks=board.disks(puzzle.start), marks=outlines(board, puzzle.goal)
    )


def _attempt(board: Board, state: State, fault: Fault, t: float) -> Drawing:
    """A disk on its way to a peg that will not take it, as far as just over the peg."""
    assert fault.disk and fault.source is not None and fault.target is not None
    at, level = board.geometry, len(state.pegs[fault.source]) - 1
    path = at.path(fault.source, level, fault.target, 0)[:-1]
    return board.disks(state.without_top(fault.source)) + board.disk(fault.disk, along(path, t), False, t > 0)
