"""The towers of one, two and three disks are solved and written down."""

from dataclasses import replace

from hanoi_render.drawing.group import Group, Node, bounds
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import (
    Motion,
    cut,
    draw_on,
    enter_from,
    focus,
    morph,
    morph_all,
    staggered,
    together,
)
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.walkthrough.real_ruler import RealRuler
from hanoi_render.lecture.chapters.walkthrough.solutions import Solution
from hanoi_render.lecture.stage import LARGE, REST, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.views.board import Board

_TWO_COLUMNS = 1600
"""The least width for a board beside seven bars."""
_HALF, _MIDDLE = 3, 4
"""Of the moves for three disks."""


class WalkthroughShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.call = stage, Call.of(stage.puzzle)
        self.early, self.at = early, at = _first_places(stage), _places(stage)
        boards = self._board(early.board, 1), self._board(early.board, 2), self._board(at.board, 3)
        self.one, self.two, self.three = (Player(stage, solve(b.puzzle), b, counted=False) for b in boards)
        self._third = Solution(stage, at.ruler, self.three.run, 3, 1.2)
        self._kept = Solution(stage, at.kept, self.two.run, 2)

    def _board(self, room: Rect, n: int) -> Board:
        return Board(self.stage.pen, room, self.stage.tower(n), sized_for=3)

    def _name(self) -> Node:
        room = self.early.name
        text, style = self.stage.label("one_bar"), TextStyle(LARGE, "bold")
        return Group("name", self.stage.pen.paragraph(text, room, style), pinned=True)

    def _goal(self, board: Board) -> Node:
        return Group("goal", board.outline(board.puzzle.n, self.call.target, 0, board.theme.accent))

    def one_disk(self) -> Shots:
        one, first = self.one, Solution(self.stage, self.early.ruler, self.one.run, 1, 2.4)
        whole, one.made = replace(one, board=self._board(self.stage.body, 1)), 1
        yield self.stage.opening(stand=whole.board.stand(), **whole.parts()), Hold(0.6)
        yield whole.next(1, 1.3), morph(stand=one.board.stand(), **one.parts()), _write_down(one, first)
        yield together(draw_on(total=first.summary()), morph(name=self._name()))

    def add_disk(self, solved: Player) -> Shots:
        larger = self._board(self.early.board, solved.run.puzzle.n + 1)
        yield solved.rewind(seconds=0.7), morph(disks=larger.disks(larger.puzzle.start)).lasting(0.7)
        yield draw_on(goal=self._goal(larger)).lasting(0.9)

    def two_disks(self) -> Shots:
        second = Solution(self.stage, self.early.ruler, self.two.run, 2, 1.6)
        yield morph(goal=(), ruler=(), letters=(), total=()).lasting(0.3)
        yield ((self.two.next(1, 1), _write_down(self.two, second)) for _ in range(_HALF))
        yield draw_on(total=second.summary())

    def keep_its_moves(self) -> Shots:
        kept, three = self._kept, self.three
        written = kept.bars(range(1, _MIDDLE)), kept.letters(range(1, _MIDDLE))
        make_room = morph(name=(), stand=three.board.stand(), goal=self._goal(three.board), **three.parts())
        yield make_room.lasting(0.6)
        yield morph(ruler=(), letters=(), total=(), kept=written, kept_total=kept.summary())

    def _reuse(self, part: str, after: int, *swapped: int) -> Shots:
        """A copy of the two-disk solution gets other pegs, and the board follows it."""
        third = self._third
        copy = third.copy(self.two.run, after, adapted=False)
        if after:  # It goes over the bars that are there already.
            kept, landing = (bounds(each) for each in (self._kept.bars(range(1, _MIDDLE)), copy))
            above = self._kept.copy(self.two.run, 0, adapted=False).moved(landing.x - kept.x, 0)
            yield enter_from("kept", 0.06, **{part: above}), morph(**{part: copy})
        else:
            yield enter_from("kept", 0, **{part: copy})
        yield morph(swap=third.swap(after + 1, after + _HALF, *swapped)).lasting(0.5)
        yield morph(**{part: third.copy(self.two.run, after, adapted=True)}).lasting(0.9), Hold(0.6)
        for number in range(after + 1, after + _HALF + 1):
            yield together(morph(cursor=third.cursor(number)).lasting(0.3), self.three.next(1, 0.9))
        yield morph(cursor=(), swap=()).lasting(0.3)

    def two_aside(self) -> Shots:
        board, (_, _, spare, target) = self.three.board, self.call
        parked = [board.outline(disk, spare, 2 - disk, board.theme.accent) for disk in (1, 2)]
        yield draw_on(parked=parked)
        yield self._reuse("before", 0, spare, target), cut(parked=())

    def largest_across(self) -> Shots:
        yield self.three.next(1, 1.4), cut(goal=())
        yield enter_from("disk 3", ruler=self._third.bars([_MIDDLE]))
        yield morph(letters=self._third.letters([_MIDDLE])).lasting(0.3)

    def two_on_top(self) -> Shots:
        yield self._reuse("after", _MIDDLE, self.call.source, self.call.spare)
        yield draw_on(total=self._third.summary()), REST

    def three_parts(self) -> Shots:
        pair, largest = self.stage.label("disks", count=2), self.stage.label("largest")
        spans = (1, _HALF, pair), (_MIDDLE, _MIDDLE, largest), (_MIDDLE + 1, _MIDDLE + _HALF, pair)
        yield self.three.rewind(seconds=0.8)
        for shown, keys in enumerate((("before", "kept"), ("ruler", "letters"), ("after", "kept")), 1):
            brackets = draw_on(total=[self._third.bracket(*span) for span in spans[:shown]])
            yield together(focus(*keys, "total", "stand", "disks"), brackets).lasting(0.5)
            # The two-disk tune, a low note, and the tune again.
            first, last, _ = spans[shown - 1]
            yield self.three.next(last - first + 1, 0.55)
        yield focus()

    def like_a_ruler(self) -> Shots:
        ruler, every = RealRuler(self.stage, self.three.run), self._third.bars(range(1, 2 * _MIDDLE))
        yield cut(before=(), after=(), ruler=every), morph_all(ruler=every).lasting(0.4)
        yield morph(ruler=ruler.bars()), morph(wood=ruler.wood(), marks=ruler.marks()), Hold(1.2)
        yield enter_from("marks", 0, laid=ruler.marks(lowered=True)).lasting(1.4)
        yield morph(name=ruler.name()).lasting(0.4), REST


def _write_down(player: Player, solution: Solution) -> Motion:
    """The disk that has just moved drops a bar."""
    made, disk = range(1, player.made + 1), player.run.move(player.made).disk
    drop = enter_from(f"disk {disk}", ruler=solution.bars(made)).lasting(0.8)
    return staggered(drop, morph(letters=solution.letters(made)).lasting(0.3), lag=0.8)


def _first_places(stage: Stage) -> Layout:
    """For the board, and a ruler of up to three bars under its name."""
    at = stage.layout
    if stage.body.height < stage.body.width:
        at = at.across(board=(1.7, 1.4), gutter=(0.08, 0), notes=1)
    else:
        at = at.above(board=1, notes=1)
    return at.above("notes", name=Fixed(3 * LARGE), ruler=1, under=(0.1, 0))


def _places(stage: Stage) -> Layout:
    """For the board, the solution that is kept, and under that the one being written."""
    at = stage.layout
    if stage.tall:
        return at.above(board=1.2, top=0.8, ruler=1.1).across("top", kept=3, sky=4)
    if stage.body.width < _TWO_COLUMNS:
        # Too narrow for two columns, and too low for three rows.
        return at.above(top=1, ruler=1.05).across("top", board=2.05, kept=1)
    at = at.across(board=1, gutter=0.04, right=1.15).above("right", top=1, ruler=1.45)
    return at.across("top", kept=3, sky=4)
