"""The legend, the goal and the two rules."""

from hanoi_render.drawing.group import Node
from hanoi_render.lecture.playback import SLOW, Player
from hanoi_render.lecture.props import CARD_HEIGHT, attempt, card, outlines
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.temple import TEMPLE_DISKS, temple
from hanoi_render.puzzle import Run, find_fault
from hanoi_render.solvers import solve
from hanoi_render.solvers.recursive import Call
from hanoi_render.views.board import Board


def rules(stage: Stage) -> None:
    building, golden = temple(stage, stage.production.title)
    monks = Player(stage, solve(golden.puzzle), golden, counted=False)
    stage.say("rules.temple", count=TEMPLE_DISKS)
    stage.cut(temple=building, stand=golden.stand({}), **monks.parts())
    stage.play(monks.next(7, 0.7))
    stage.say("rules.end")
    stage.play(monks.next(8, 0.5))

    stage.use_disks(3, 2, 12)
    puzzle = stage.puzzle
    n, source, spare, target = Call.of(puzzle)
    strip, rest = stage.body.rows(CARD_HEIGHT, stage.body.height - CARD_HEIGHT, gap=24)
    board = Board(stage.pen, rest.inset(120, 0), puzzle)
    run = Run.from_moves(puzzle, [(source, target), (source, spare), (target, spare)])
    player = Player(stage, run, board, counted=False)

    def rule_cards(shown: int, lit: int | None) -> Node:
        texts = [stage.label("rule_one"), stage.label("rule_two")][:shown]
        places = enumerate(zip(strip.columns(1, 1, gap=24), texts, strict=False))
        return [card(stage, rect, i + 1, text, i == lit) for i, (rect, text) in places]

    stage.say("rules.small", n=n)
    stage.only(stand=board.stand({}), **player.parts())
    stage.say("rules.goal", source=stage.peg(source), target=stage.peg(target))
    stage.show(stand=board.stand(), marks=outlines(board, target))
    stage.say("rules.one")
    stage.show(marks=(), rules=rule_cards(1, 0))
    stage.play(player.next(1, 1.8))

    state = run.state(1)
    fault = find_fault(state.pegs, puzzle.rule, source, target)
    assert fault, "disk 2 cannot go on disk 1"
    stage.say("rules.two")
    stage.show(rules=rule_cards(2, 1))
    stage.wait(1.2)
    stage.animate(1.6, lambda t: attempt(board, state, fault, t))
    stage.say("rules.refused", disk=fault.disk, other=fault.other)
    stage.show(0.25, marks=board.refusal(state, fault))
    stage.wait(1.4)
    stage.animate(1.2, lambda t: attempt(board, state, fault, 1 - t))
    stage.say("rules.allowed")
    stage.show(marks=())
    stage.play(player.next(2, SLOW))
    stage.say("rules.question")
    stage.dissolve(rules=rule_cards(2, None), disks=board.disks(puzzle.start), marks=outlines(board, target))
