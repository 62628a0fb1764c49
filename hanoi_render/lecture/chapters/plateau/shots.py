"""Each move is made on the board and in the lists at once."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import (
    Motion,
    cut,
    draw_on,
    enter_from,
    focus,
    follow,
    morph,
    morph_all,
    together,
)
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.plateau.code import MoveCode, name_of
from hanoi_render.lecture.chapters.plateau.lists import Lists
from hanoi_render.lecture.figures.attempts import TriedMove
from hanoi_render.lecture.figures.code import centred_listing
from hanoi_render.lecture.figures.corner_notes import reminder
from hanoi_render.lecture.stage import LARGE, REST, Hold, Shots, Stage
from hanoi_render.lecture.stage.question import Offer, offers
from hanoi_render.puzzle import Move
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board


class PlateauShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.start, n, run = stage, stage.puzzle.start, stage.puzzle.n, solve(stage.puzzle)
        at = stage.layout.above(scene=1, code=Fixed(stage.body.height / (5.5 if stage.tall else 7.5)))
        at = at.beside("scene", board=(0.9, 1.1), gutter=(0.07, 0), lists=(0.8 + n / 12, 1.1))
        self.at = (at.above if stage.tall else at.across)("code", pop=1, append=1)
        self.board, self.lists = Board(stage.pen, at.board, stage.puzzle), Lists(stage, at.lists, n)
        self._code = MoveCode(stage)
        moves = (TriedMove(self.board, run.state(k - 1), run.move(k)) for k in (1, 2, 3))
        self._first, self._second, third = moves
        self._wrong = third._replace(move=Move(2, run.move(2).target, run.move(1).target))

    def _lit(self, tried: TriedMove, *lines: int) -> Motion:
        code = self._code.statements((self.at.pop, self.at.append), tried.move, lines)
        return morph(code=code).lasting(0.35)

    def _pop(self, tried: TriedMove, seconds: float) -> Motion:
        popped = self.lists.showing(tried.state.without_top(tried.move.source).pegs, held=tried.move.disk)
        return together(tried.flight(0, 0.5, seconds), morph(lists=popped, held=()).lasting(seconds))

    def _append(self, tried: TriedMove, seconds: float) -> Motion:
        appended = self.lists.showing(tried.piles)
        stays = cut(held=self.lists.still_held(tried.move.disk))
        return together(stays, tried.flight(0.5, 1, seconds), morph(lists=appended).lasting(seconds))

    def _back(self, tried: TriedMove, seconds: float) -> Motion:
        before = self.lists.showing(tried.state.pegs)
        return together(tried.flight(1, 0, seconds), morph(lists=before, held=()).lasting(seconds))

    def _move(self, tried: TriedMove, seconds: float) -> Shots:
        yield self._lit(tried, 0), self._pop(tried, seconds)
        yield self._lit(tried, 1), self._append(tried, seconds)

    def pegs_tip_over(self) -> Shots:
        board, lists, pegs = self.board, self.lists, list(enumerate(self.start.pegs))
        yield self.stage.opening(stand=board.stand({}), disks=board.disks(self.start)), Hold(0.4)
        yield follow(2.2, lambda t: {"copies": [lists.tipping(board, *peg, t) for peg in pegs]}).eased(ease)
        yield Hold(0.3), morph(copies=(), lists=lists.showing(self.start.pegs)).lasting(1)

    def _named(self, board: Board) -> Group:
        return board.stand({peg: name_of(self.stage, peg) for peg in range(3)}, self.stage.theme.accent)

    def name_the_lists(self) -> Shots:
        stage, accent = self.stage, self.stage.theme.accent
        text, style = stage.label("plateau_meaning"), TextStyle(LARGE, "bold", accent)
        yield morph(stand=self._named(self.board), code=stage.pen.paragraph(text, self.at.code, style))
        yield enter_from("label *", 0.05, names=self.lists.names()).lasting(1.8)

    def bottom_to_top(self) -> Shots:
        n = self.start.n
        yield morph(ends=self.lists.ends(self.start.places[0], n)).lasting(0.4)
        for disk in range(n, 0, -1):
            yield focus(f"disk {disk}", f"item {disk}", "stand", "names", "ends", "code").lasting(2.7 / n)

    def first_pop(self) -> Shots:
        yield together(focus(), morph(ends=()))
        yield together(self._lit(self._first, 0), draw_on(variable=self.lists.variable()))
        yield self._pop(self._first, 1.6)

    def first_append(self) -> Shots:
        yield self._lit(self._first, 1), Hold(0.4), self._append(self._first, 1.8)

    def second_move(self) -> Shots:
        return self._move(self._second, 0.8)

    def wrong_code(self) -> Motion:
        return together(self._lit(self._wrong, 0, 1), morph(held=())).lasting(0.8)

    @property
    def wrong_list(self) -> str:
        return name_of(self.stage, self._wrong.move.target)

    def outcomes(self) -> list[Offer]:
        return offers(right="[1, 2]", sorted="[2, 1]", error=self.stage.label("plateau_error"))

    def wrong_move(self) -> Shots:
        note = reminder(self.stage, self.stage.label("plateau_silent"))
        yield self._move(self._wrong, 0.9), morph(aside=note).lasting(0.5)

    def numbers_out_of_order(self) -> Shots:
        lists, peg = self.lists, self._wrong.move.target
        yield morph(lists=lists.showing(self._wrong.piles, checked=peg)).lasting(0.5)
        yield draw_on(verdict=lists.verdict(peg, 2)), REST

    def one_function(self) -> Shots:
        """The two statements get a name, and one call of it makes the right move."""
        stage, run = self.stage, solve(self.stage.puzzle)
        at = stage.layout.above(code=(1, 0.7), scene=(1.25, 2)).beside(
            "scene", board=1, gutter=(0.1, 0), lists=1
        )
        board, lists = Board(stage.pen, at.board, stage.puzzle), Lists(stage, at.lists, stage.puzzle.n)
        code = centred_listing(stage, at.code, self._code.function())
        tried = TriedMove(board, run.state(2), run.move(3))
        scenery = {"stand": self._named(board), "names": lists.names(), "variable": lists.variable()}
        yield morph(verdict=(), code=(), aside=()).lasting(0.3), self._back(self._wrong, 0.7)
        yield morph_all(**scenery, disks=board.disks(tried.state), lists=lists.showing(tried.state.pegs))
        self.lists = lists
        disk, source, target = tried.move
        told = stage.label("single", disk=disk, source=stage.peg(source), target=stage.peg(target))
        call = reminder(stage, f"{self._code.call(tried.move)}   {told}")
        yield (
            morph(code=code.lit(1), aside=call),
            Hold(1.2),
            morph(code=code.lit(2)).lasting(0.3),
            self._pop(tried, 0.9),
        )
        yield (
            morph(code=code.lit(3)).lasting(0.3),
            self._append(tried, 0.9),
            morph(code=code.lit(None)),
            Hold(1),
        )
