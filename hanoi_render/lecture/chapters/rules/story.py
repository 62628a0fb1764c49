"""The legend, the goal and the two rules."""

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import (
    ZOOM,
    Parts,
    draw_on,
    focus,
    in_turn,
    morph,
    pause,
    together,
    zoom,
)
from hanoi_render.lecture.chapters.rules.opening import close_up, new_scene, title, unknown_count
from hanoi_render.lecture.figures.attempts import TriedMove
from hanoi_render.lecture.figures.start_and_goal import outlines
from hanoi_render.lecture.figures.step_card import CARD_HEIGHT, card
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS, Temple
from hanoi_render.lecture.stage import GAP, Stage
from hanoi_render.lecture.stage.playback import SLOW, Player
from hanoi_render.puzzle import Run
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.views.board import Board
from hanoi_render.views.timing import Moment


def rules(stage: Stage) -> None:
    temple = Temple(stage, stage.body)
    monks = _legend(stage, temple)

    stage.use_disks(3, least=2, most=12)
    puzzle = stage.puzzle
    n, source, spare, target = Call.of(puzzle)
    strip = CARD_HEIGHT if stage.layout.wide else stage.body.height / 5 + GAP
    at = stage.layout.above(rules=Fixed(strip), board=1).beside("rules", one=1, two=1)
    board, whole = Board(stage.pen, at.board, puzzle), Board(stage.pen, stage.body, puzzle)
    run = Run.from_moves(puzzle, [(source, target), (source, spare), (target, spare)])
    player = Player(stage, run, board, counted=False)

    def cards(lit: int | None, shown: int = 2) -> Node:
        texts = (at.one, stage.label("rule_one")), (at.two, stage.label("rule_two"))
        return [card(stage, room, i + 1, text, i == lit) for i, (room, text) in enumerate(texts[:shown])]

    stage.say("rules.small", n=n)
    stage.play(together(morph(goal=(), sign=()), monks.rewind(seconds=0.8)))
    stage.play(
        together(
            close_up(stage, temple.top(n), stage.body.inset(stage.body.width / 4, stage.body.height / 4)),
            morph(arches=(), disks=temple.disks(temple.puzzle.start, range(n + 1, TEMPLE_DISKS + 1))),
        )
    )
    stage.play(
        morph(disks=temple.top_disks(n)).lasting(0.3),
        new_scene(stage, 1.4, stand=whole.stand({}), disks=whole.disks(puzzle.start)),
    )
    stage.say("rules.goal", source=stage.peg(source), target=stage.peg(target))
    stage.play(
        draw_on(arrow=whole.arrow(source, target)).lasting(1.2),
        together(draw_on(goal=outlines(whole, target)).lasting(1.4), morph(stand=whole.stand())),
    )

    stage.say("rules.one")
    stage.play(
        morph(arrow=(), goal=(), stand=board.stand(), disks=board.disks(puzzle.start), rules=cards(0, 1)),
        focus("disk 1", "stand", "rules"),
        player.next(1, 1.8),
        focus(),
    )
    wrong = TriedMove(board, run.state(1), run.move(2)._replace(target=target))
    stage.say("rules.two")
    stage.play(morph(rules=cards(1), disks=board.disks(wrong.state)))
    stage.wait(1)
    stage.play(wrong.flight(0, 1, 2))
    stage.say("rules.refused", disk=2, other=1)
    stage.play(wrong.bounce(), morph(mark=wrong.mark()).lasting(0.2))
    stage.wait(1)
    stage.stop()
    stage.play(wrong.retreat(1.4))
    stage.ask("rules.ask", disk=2)

    stage.say("rules.allowed")
    for number in (2, 3):
        mark = TriedMove(board, run.state(number - 1), run.move(number)).mark()
        stage.play(together(morph(mark=()).lasting(0.3), player.next(1, SLOW)), morph(mark=mark).lasting(0.3))
        stage.wait(0.4)
    stage.say("rules.question")
    stage.play(
        morph(mark=(), rules=cards(None)),
        player.rewind(),
        draw_on(arrow=board.arrow(source, target), goal=outlines(board, target)),
        morph(count=unknown_count(stage, board, source, target)).lasting(0.5),
    )


def _legend(stage: Stage, temple: Temple) -> Player:
    """From the title to the monks at work. Returns a player that can take their moves back."""
    at, run = stage.layout.beside(name=(3, 2), tower=(2, 3)), solve(temple.puzzle)
    _, source, _, target = Call.of(temple.puzzle)

    def counter(moment: Moment) -> Parts:
        return {
            "aside": stage.aside(stage.label("counter", number=moment.number, total="?"))
            if moment.number
            else ()
        }

    monks = Player(stage, run, temple, counter)
    stage.say("rules.temple", count=TEMPLE_DISKS)
    seconds = 1 if stage.scene.things else 0
    stage.open(stand=temple.stand(), disks=temple.disks(run.puzzle.start))
    stage.play(
        together(close_up(stage, temple.top(14), at.tower), morph(name=title(stage, at.name))).lasting(
            seconds
        )
    )
    stage.wait(2)
    stage.stop()
    size = temple.sign_beside(source, stage.label("rules_golden", count=TEMPLE_DISKS))
    stage.play(
        morph(name=()).lasting(0.4),
        together(zoom(), morph(arches=temple.arches()).lasting(ZOOM)).lasting(2.6),
        morph(size=size).lasting(0.4),
        pause(0.6),
    )
    stage.say("rules.end")
    doom = in_turn(
        draw_on(goal=outlines(temple, target)).lasting(1.5),
        morph(sign=temple.sign(target, stage.label("rules_doom"))),
    )
    stage.play(together(morph(size=()), monks.next(7, 0.65), doom))
    return Player(stage, run, temple, made=monks.made)
