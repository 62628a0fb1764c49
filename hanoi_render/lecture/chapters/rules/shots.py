"""From the temple down to a small board, on which the rules are tried out."""

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import (
    ZOOM,
    Parts,
    draw_on,
    fade,
    focus,
    morph,
    together,
    zoom,
)
from hanoi_render.lecture.chapters.rules.opening import close_up, new_scene, title, unknown_count
from hanoi_render.lecture.chapters.rules.world import World
from hanoi_render.lecture.figures.attempts import TriedMove
from hanoi_render.lecture.figures.corner_notes import corner_note
from hanoi_render.lecture.figures.start_and_goal import outlines
from hanoi_render.lecture.figures.step_card import CARD_HEIGHT, card
from hanoi_render.lecture.figures.story_props import monk, wandering
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS, Temple
from hanoi_render.lecture.stage import GAP, REST, STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import SLOW, Player
from hanoi_render.puzzle import Move, Run
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.views.board import Board
from hanoi_render.views.timing import Moment


class TempleShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.temple = stage, Temple(stage, stage.body)
        self._monks = Player(stage, solve(self.temple.puzzle), self.temple, counted=False)
        _, self._source, spare, _ = Call.of(self.temple.puzzle)
        self._world = World(stage, self.temple, spare)

    def title(self) -> Shots:
        stage, temple, at = self.stage, self.temple, self.stage.layout.beside(name=(3, 2), tower=(2, 3))
        seconds = 1 if stage.scene.things else 0
        yield stage.opening(stand=temple.stand(), disks=temple.disks(temple.puzzle.start))
        closer = together(close_up(stage, temple.top(14), at.tower), morph(name=title(stage, at.name)))
        yield closer.lasting(seconds), Hold(2), STOP, morph(name=()).lasting(0.4)
        hall = morph(arches=temple.arches(), monk=monk(stage, temple)).lasting(ZOOM)
        yield together(zoom(), hall).lasting(2.6)
        size = temple.sign_beside(self._source, stage.label("rules_golden", count=TEMPLE_DISKS))
        yield morph(size=size).lasting(0.4), self._monks.next(3, 0.6)

    def end_of_the_world(self) -> Shots:
        """A look ahead to the finished tower, and back."""
        temple, world = self.temple, self._world
        yield morph(size=(), world=world.globe()), fade(disks=temple.disks(temple.puzzle.goal)).lasting(1.4)
        yield morph(world=world.globe(broken=True), sign=world.words("rules_end")), Hold(1.6), STOP
        yield together(
            fade(**self._monks.parts()), morph(world=world.globe(), sign=world.words("rules_when"))
        )

    def down_to(self, board: Board) -> Shots:
        """The top of the golden tower becomes this board's."""
        stage, temple, n, body = self.stage, self.temple, board.puzzle.n, self.stage.body
        back = Player(stage, self._monks.run, temple, made=self._monks.made).rewind(seconds=0.8)
        yield together(morph(world=(), sign=(), monk=()), back)
        dimmed = morph(arches=(), disks=temple.disks(temple.puzzle.start, range(n + 1, TEMPLE_DISKS + 1)))
        yield together(close_up(stage, temple.top(n), body.inset(body.width / 4, body.height / 4)), dimmed)
        yield morph(disks=temple.top_disks(n)).lasting(0.3)
        yield new_scene(stage, 1.4, stand=board.stand({}), disks=board.disks(board.puzzle.start))


class RuleShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, pen, puzzle = stage, stage.pen, stage.puzzle
        _, self.source, spare, self.target = Call.of(puzzle)
        strip = CARD_HEIGHT if stage.layout.wide else stage.body.height / 5 + GAP
        self.at = stage.layout.above(rules=Fixed(strip), board=1).beside("rules", one=1, two=1)
        self.board, self.whole = Board(pen, self.at.board, puzzle), Board(pen, stage.body, puzzle)
        run = Run.from_moves(puzzle, [(self.source, self.target), (self.source, spare), (self.target, spare)])
        self._player = Player(stage, run, self.board, counted=False)
        self._right = [TriedMove(self.board, run.state(number - 1), run.move(number)) for number in (2, 3)]
        self._wrong = TriedMove(self.board, run.state(1), Move(2, self.source, self.target))

    def _cards(self, lit: int | None, shown: int = 2) -> Node:
        texts = (self.at.one, self.stage.label("rule_one")), (self.at.two, self.stage.label("rule_two"))
        return [card(self.stage, room, i + 1, text, i == lit) for i, (room, text) in enumerate(texts[:shown])]

    def goal(self) -> Shots:
        whole = self.whole
        yield draw_on(arrow=whole.arrow(self.source, self.target)).lasting(1.2)
        yield together(draw_on(goal=outlines(whole, self.target)).lasting(1.4), morph(stand=whole.stand()))

    def first_rule(self) -> Shots:
        stand, disks = self.board.stand(), self.board.disks(self.board.puzzle.start)
        yield morph(arrow=(), goal=(), stand=stand, disks=disks, rules=self._cards(0, 1))
        yield focus("disk 1", "stand", "rules"), self._player.next(1, 1.8), focus()

    def second_rule(self) -> Shots:
        yield morph(rules=self._cards(1), disks=self.board.disks(self._wrong.state))
        yield Hold(1), self._wrong.flight(0, 1, 2)

    def refusal(self) -> Shots:
        wrong = self._wrong
        yield wrong.bounce(), morph(mark=wrong.mark()).lasting(0.2), Hold(1.5)

    def two_right_moves(self) -> Shots:
        yield self._wrong.retreat(1)
        for move in self._right:
            yield together(morph(mark=()).lasting(0.3), self._player.next(1, SLOW))
            yield morph(mark=move.mark()).lasting(0.3), Hold(0.4)

    def wander(self) -> Shots:
        stage, board = self.stage, self.board

        def tally(moment: Moment) -> Parts:
            return {"aside": corner_note(stage, stage.label("rules_trying", count=moment.number))}

        yield morph(mark=(), rules=self._cards(None)).lasting(0.3), self._player.rewind(seconds=0.8)
        yield draw_on(goal=outlines(board, self.target)).lasting(0.5)
        yield Player(stage, wandering(stage.puzzle), board, tally).within(9, SLOW)

    def nowhere(self) -> Shots:
        text = self.stage.label("rules_nowhere", count=wandering(self.stage.puzzle).count)
        yield morph(aside=corner_note(self.stage, text, self.stage.theme.error)), REST

    def how_many_moves(self) -> Shots:
        board, ends = self.board, (self.source, self.target)
        yield draw_on(aside=(), arrow=board.arrow(*ends))
        yield morph(count=unknown_count(self.stage, board, *ends)).lasting(0.5)
