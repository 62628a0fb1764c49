"""Four pegs for a small tower and for the monks', and what is known for each number of pegs."""

from dataclasses import replace
from string import ascii_uppercase

from hanoi_render.drawing.group import Group, bounds
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Motion, draw_on, morph, morph_all, together
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.legend.time_bar import YEARS
from hanoi_render.lecture.chapters.pegs.layers import Layers
from hanoi_render.lecture.figures.block_plan import BlockPlan
from hanoi_render.lecture.figures.corner_notes import corner_note, reminder
from hanoi_render.lecture.figures.start_and_goal import board_room
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS
from hanoi_render.lecture.stage import GAP, LARGE, NORMAL, REST, STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.locales.words import InColumn
from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import solve
from hanoi_render.solvers.frame_stewart import fewest
from hanoi_render.views.board import Board

_DISKS, _CARD = 6, 150


class PegShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self._three, puzzle = stage, stage.tower(_DISKS), stage.puzzle
        labels = *puzzle.labels, next(each for each in ascii_uppercase[3:] if each not in puzzle.labels)
        source, target = puzzle.start.places[0], puzzle.goal.places[0]
        self.small, large = (
            Puzzle(n, pegs=4, source=source, target=target, labels=labels) for n in (_DISKS, TEMPLE_DISKS)
        )
        self.large = solve(large)

    def add_a_peg(self) -> Shots:
        stage = self.stage
        three, four = (Board(stage.pen, board_room(stage.body), each) for each in (self._three, self.small))
        count = stage.label("moves", count=2**_DISKS - 1)
        before = stage.label("walkthrough_total", disks=stage.label("idea_pegs", count=3), moves=count)
        start = {"stand": three.stand(), "disks": three.disks(self._three.start)}
        yield stage.opening(**start, aside=corner_note(stage, before)), Hold(1.2)
        yield morph(stand=four.stand(), disks=four.disks(self.small.start), aside=()).lasting(1.2)

    def make_room(self, plan: BlockPlan) -> Motion:
        return morph(stand=plan.board.stand(), disks=plan.resting(0)).lasting(0.6)

    def saving(self, plan: BlockPlan) -> Shots:
        stage, cards, total = self.stage, bounds(plan.cards()), fewest(_DISKS, 4)
        text = stage.label("pegs_saved", count=total, three=2**_DISKS - 1)
        added = " + ".join(str(step.moves) for step in plan.steps)
        style = TextStyle(LARGE, "bold", stage.theme.accent)
        line = stage.pen.text(f"{added} = {total}", cards.x, cards.bottom + LARGE * 0.9, style, cards.width)
        yield morph(aside=corner_note(stage, text, stage.theme.accent), total=line), REST

    def layers(self) -> Shots:
        layers = Layers(self.stage)
        why, even = (reminder(self.stage, self.stage.label(name)) for name in ("pegs_twice", "pegs_even"))
        yield morph_all().lasting(0.3), morph(**layers.split(0)).lasting(0.4), Hold(0.5)
        yield morph(**layers.split(1), aside=why), Hold(1.2), STOP, morph(**layers.split(2)), Hold(0.5), STOP
        yield (morph(**layers.split(parts)).lasting(0.3) for parts in range(3, len(layers.sizes) + 1))
        yield together(draw_on(total=layers.total()), morph(aside=even)).lasting(0.5), REST

    def _card(self, pegs: int, room: Rect, status: bool) -> Group:
        """The moves and the time for the monks' tower. From card to card, the last digits stand in line."""
        stage, pen, theme = self.stage, self.stage.pen, self.stage.theme
        moves = InColumn(fewest(TEMPLE_DISKS, pegs))
        ground, inside = theme.card(pegs == 4)[0], room.inset(GAP, min(GAP, room.height / 10))
        upper, lower = inside.rows(1, 1)
        size = min(LARGE, int(inside.width / 19))
        left, right = (TextStyle(size, "bold", align=align, ground=ground) for align in (LEFT, RIGHT))
        time = {3: stage.label("years", **YEARS), 4: stage.label("pegs_five_hours")}.get(pegs)
        time = time or stage.label("pegs_minutes", count=round(moves / 60))
        shapes = [
            pen.slab(room, ground),
            pen.text(stage.label("idea_pegs", count=pegs), upper.left, upper.y, left, upper.width * 0.24),
            pen.text(stage.label("moves", count=moves), upper.right, upper.y, right, upper.width * 0.74),
            pen.text(
                time,
                lower.right,
                lower.y,
                right._replace(colour=theme.legible(theme.accent, ground)),
                lower.width * 0.45,
            ),
        ]
        if status:
            colour = theme.legible(theme.error if pegs > 4 else theme.muted, ground)
            style = left._replace(size=max(NORMAL, size - 9), colour=colour)
            shapes.append(
                pen.text(stage.label(f"pegs_status_{pegs}"), lower.left, lower.y, style, lower.width * 0.53)
            )
        return Group(f"{pegs} pegs", shapes)

    def whole_tower(self) -> Shots:
        stage, run = self.stage, self.large
        at = stage.layout.beside(board=1, cards=1 if stage.layout.wide else Fixed(2 * _CARD + GAP))
        cards = Rect.around(*at.cards.centre, at.cards.width, min(at.cards.height, 3 * _CARD))
        three, four = cards.rows(1, 1, gap=GAP)
        board = Board(replace(stage.pen, theme=stage.theme.gilded()), at.board, run.puzzle)
        player = Player(stage, run, board)
        yield morph_all().lasting(0.3)
        yield morph(stand=board.stand({}), cards=self._card(3, three, False), **player.parts()).lasting(0.5)
        yield (
            player.within(3.5),
            morph(cards=[self._card(3, three, False), self._card(4, four, False)]),
            REST,
        )

    def what_is_known(self) -> Shots:
        stage = self.stage
        rooms = stage.body.inset(0, stage.body.height / 14).rows(1, 1, 1, gap=GAP)
        bare, cards = (
            [self._card(pegs, room, status) for pegs, room in enumerate(rooms, 3)] for status in (False, True)
        )
        disks = corner_note(stage, stage.label("disks", count=TEMPLE_DISKS))
        yield morph(stand=(), disks=(), aside=disks).lasting(0.4), morph(cards=bare[:2])
        yield morph(cards=cards[:2]).lasting(0.3), Hold(1.7)
        yield morph(cards=cards), REST
