"""The pegs tip over and become lists: a move is a pop and an append."""

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import (
    Motion,
    Parts,
    cut,
    draw_on,
    enter_from,
    focus,
    follow,
    in_turn,
    morph,
    together,
)
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.plateau.lists import Lists, name_of, statements
from hanoi_render.lecture.figures.attempts import TriedMove
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.lecture.stage.playback import rewinding
from hanoi_render.puzzle import Move
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.views.board import Board


def plateau(stage: Stage) -> None:
    stage.use_disks(3, least=3, most=9)
    n, source, _, _ = Call.of(stage.puzzle)
    run, start = solve(stage.puzzle), stage.puzzle.start
    tall = stage.tall
    code = Fixed(stage.body.height / (5.5 if tall else 7.5))
    at = stage.layout.above(scene=1, code=code)
    at = at.beside("scene", board=(0.9, 1.1), gutter=(0.07, 0), lists=(0.8 + n / 12, 1.1))
    at = (at.above if tall else at.across)("code", pop=1, append=1)
    board, lists = Board(stage.pen, at.board, stage.puzzle), Lists(stage, at.lists, n)
    first, second, third = (TriedMove(board, run.state(k - 1), run.move(k)) for k in (1, 2, 3))
    wrong = TriedMove(board, third.state, Move(2, second.move.target, first.move.target))

    def tipping(t: float) -> Parts:
        return {"copies": [lists.tipping(board, peg, pile, t) for peg, pile in enumerate(start.pegs)]}

    def lit(attempt: TriedMove, line: int | None) -> Motion:
        return morph(code=statements(stage, (at.pop, at.append), attempt.move, line)).lasting(0.35)

    def popped(attempt: TriedMove) -> Node:
        return lists.showing(attempt.state.without_top(attempt.move.source).pegs, held=attempt.move.disk)

    def pop(attempt: TriedMove, seconds: float) -> Motion:
        return together(attempt.flight(0, 0.5, seconds), morph(lists=popped(attempt)).lasting(seconds))

    def append(attempt: TriedMove, seconds: float) -> Motion:
        return together(
            attempt.flight(0.5, 1, seconds), morph(lists=lists.showing(attempt.piles)).lasting(seconds)
        )

    def move(attempt: TriedMove, seconds: float) -> None:
        stage.play(lit(attempt, 0), pop(attempt, seconds), lit(attempt, 1), append(attempt, seconds))

    def back(attempt: TriedMove, seconds: float) -> Motion:
        return together(
            attempt.flight(1, 0, seconds), morph(lists=lists.showing(attempt.state.pegs)).lasting(seconds)
        )

    stage.say("plateau.question")
    stage.open(stand=board.stand({}), disks=board.disks(start))
    stage.wait(0.4)
    stage.play(follow(2.2, tipping).eased(ease))
    stage.wait(0.3)
    stage.play(morph(copies=(), lists=lists.showing(start.pegs)).lasting(1))
    stage.say("plateau.name")
    notes = {peg: name_of(stage, peg) for peg in range(3)}
    meaning = stage.pen.paragraph(
        stage.label("plateau_meaning"), at.code, TextStyle(LARGE, "bold", stage.theme.accent)
    )
    stage.play(
        morph(stand=board.stand(notes, stage.theme.accent), code=meaning),
        enter_from("label *", 0.05, names=lists.names()).lasting(1.8),
    )
    stage.say("plateau.order")
    stage.play(morph(ends=lists.ends(source, n)).lasting(0.4))
    for disk in range(n, 0, -1):
        stage.play(focus(f"disk {disk}", f"item {disk}", "stand", "names", "ends", "code").lasting(2.7 / n))

    stage.say("plateau.pop")
    stage.play(
        together(focus(), morph(ends=())),
        together(lit(first, 0), draw_on(variable=lists.variable())),
        pop(first, 1.6),
    )
    stage.say("plateau.append")
    stage.play(lit(first, 1))
    stage.wait(0.4)
    stage.play(append(first, 1.8))
    stage.say("plateau.every")
    move(second, 1)

    stage.say("plateau.wrong", disk=2, other=1)
    move(wrong, 0.9)
    stage.ask("plateau.ask")
    stage.say("plateau.legal")
    stage.play(
        morph(lists=lists.showing(wrong.piles, checked=wrong.move.target)),
        draw_on(verdict=lists.verdict(wrong.move.target, 2, allowed=False)).lasting(0.5),
    )
    stage.wait(1.4)
    stage.stop()
    stage.play(morph(verdict=()).lasting(0.2), together(lit(wrong, None), back(wrong, 1)))
    stage.say("plateau.right", disk=1, other=2)
    move(third, 0.7)
    stage.play(
        morph(lists=lists.showing(third.piles, checked=third.move.target)).lasting(0.5),
        draw_on(verdict=lists.verdict(third.move.target, 2, allowed=True)).lasting(0.4),
    )
    stage.wait(1)
    stage.stop()
    undo = in_turn(*(back(attempt, 0.35) for attempt in (third, second, first)))
    stage.play(
        together(morph(verdict=()).lasting(0.2), lit(third, None)),
        rewinding(stage, undo),
        cut(disks=board.disks(start)),
    )
