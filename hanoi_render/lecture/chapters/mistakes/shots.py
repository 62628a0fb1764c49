"""The code, the board and the pile of open calls, as each mistake would leave them."""

from collections.abc import Sequence
from dataclasses import replace

from hanoi_render.drawing.group import Group, bounds, members
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Motion, Parts, draw_on, fade, follow, morph, pause, together
from hanoi_render.drawing.paths import rounded
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer
from hanoi_render.drawing.theme import Colour
from hanoi_render.lecture.chapters.mistakes.edits import with_arguments_swapped, with_disks
from hanoi_render.lecture.figures.attempts import TriedMove
from hanoi_render.lecture.figures.call_pile import PILE_GAP, call_pile, open_calls
from hanoi_render.lecture.figures.code import base_line, centred_listing, recursive_run, usual_trace
from hanoi_render.lecture.figures.corner_notes import corner_note
from hanoi_render.lecture.figures.roles import RoleColours
from hanoi_render.lecture.figures.start_and_goal import board_room
from hanoi_render.lecture.stage import LARGE, NORMAL, REST, SMALL, STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Move, Run
from hanoi_render.puzzle.trace import Invocation, Listing
from hanoi_render.solvers.call import Call
from hanoi_render.views.board import Board
from hanoi_render.views.panels import CodePanel
from hanoi_render.views.timing import Moment

_ROW, _ENDLESS = 84, 14
"""The most height for a card, and how many cards the endless calls are followed for."""


class MistakeShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.call, at, foot = stage, Call.of(stage.puzzle), stage.layout, Fixed(LARGE + 10)
        self.run, self.trace, self._recursion = recursive_run(stage)
        if at.wide:
            at = at.across(left=1.45, right=1).above("left", code=1.05, board=1)
        elif stage.tall:
            at = at.above(code=1, right=1.35, board=0.9)
        else:
            at = at.above(code=1, rest=1.25).across("rest", board=1, right=1.1)
        self._at = at = at.above("right", verdict=foot, pile=1).across("pile", cards=2.3, notes=1)
        self._board, self._code = (
            Board(stage.pen, board_room(at.board), stage.puzzle),
            self._panel(self.trace.listing),
        )
        count = max(stage.puzzle.n + 3, int(at.cards.height / _ROW))
        self._rows = (at.cards if at.wide or stage.tall else at.pile).rows(*[1] * count, gap=PILE_GAP)[::-1]
        self._deepest = open_calls(self.trace, 1)
        self._player = Player(stage, self.run, self._board, counted=False)

    def _panel(self, listing: Listing) -> CodePanel:
        return centred_listing(self.stage, self._at.code, listing, NORMAL + 6)

    def _pile(self, calls: Sequence[Invocation]) -> Group:
        return call_pile(self.stage, self._rows, calls)

    def _notes(self, lower: str, colour: Colour) -> list[Group]:
        """Beside the deepest pile, if there is room: what its top card is, and what the others are."""
        stage, room, notes = self.stage, self._at.notes, []
        if self._rows[0].right > room.left:
            return []
        for index, (row, call) in enumerate(zip(self._rows, self._deepest, strict=False)):
            top = call is self._deepest[-1]
            style = TextStyle(NORMAL, "bold", None if top else colour, LEFT)
            text = stage.label("mistakes_base" if top else lower)
            place = row._replace(left=room.left - SMALL / 2, right=room.right)
            notes.append(Group(f"note {index}", stage.pen.paragraph(text, place, style)))
        return notes

    def _verdict(self, text: str, good: bool = False) -> Group:
        pen, theme = self.stage.pen, self.stage.theme
        return pen.chip(text, self._at.verdict, NORMAL + 6, theme.accent if good else theme.error, "verdict")

    def _topic(self, number: int, label: str) -> Group:
        return corner_note(self.stage, f"{number}. {self.stage.label(label)}")

    def down_to_the_base_case(self) -> Shots:
        stage, board, calls = self.stage, self._board, self._deepest
        start = {"stand": board.stand({}), "disks": board.disks(stage.puzzle.start)}
        yield stage.opening(**start, code=self._code.lit(self._recursion.step_lines[0]))
        yield (morph(pile=self._pile(calls[: i + 1])).lasting(0.5) for i in range(len(calls)))
        yield morph(
            code=self._code.lit(base_line(self.trace)),
            notes=self._notes("mistakes_waiting", stage.theme.text)[-1:],
        )
        yield self._player.next(1, 1.2) if self._recursion.base else ()

    def stranded(self) -> Shots:
        stage, error, made = self.stage, self.stage.theme.error, self._player.made
        lost = [
            stage.pen.dashed(rounded(row.inset(2, 2), 16), 1.2, error)
            for row in self._rows[: len(self._deepest) - 1]
        ]
        top = [*members(self._pile(self._deepest).children)][-1]
        yield morph(
            aside=self._topic(1, "mistakes_one"), pile=(lost, top), notes=self._notes("mistakes_lost", error)
        )
        yield (
            morph(verdict=self._verdict(stage.label("mistakes_stuck", count=made, total=self.run.count))),
            REST,
        )

    def waiting_calls_go_on(self) -> Shots:
        stage, accent = self.stage, self.stage.theme.accent

        def running(moment: Moment) -> Parts:
            step = self.trace.step(self.trace.index_of_move(moment.number))
            return {"pile": self._pile(step.stack), "code": self._code.lit(step.line), "aside": truth}

        truth = corner_note(stage, stage.label("mistakes_truth"), accent)
        waiting = self._notes("mistakes_waiting", accent)
        resumed = self._code.lit(self._recursion.step_lines[1])
        yield morph(
            verdict=(), aside=truth, pile=self._pile(self._deepest[:-1]), notes=waiting[:-1], code=resumed
        )
        yield Hold(1.2), STOP
        yield morph(notes=()).lasting(0.2), replace(self._player, beside=running).within(4.6)
        done = stage.pen.words("board.solved", count=self.run.count)
        yield (
            morph(pile=(), code=self._code.lit(None), verdict=self._verdict(done, good=True)).lasting(0.5),
            Hold(0.6),
        )

    def _from_the_start(self, topic: Group, code: Group) -> Motion:
        disks = self._board.disks(self.stage.puzzle.start)
        return fade(disks=disks, verdict=(), pile=(), marks=(), struck=(), aside=topic, code=code)

    def strike_the_base_case(self) -> Shots:
        code, gone = self._code, tuple(self._recursion.base_lines)
        lit = code.lit(gone[0])
        rows = [
            bounds(each) for each in members(lit.children) if each.key in {f"line {line}" for line in gone}
        ]
        lines = [[(row.left, row.y), (row.right, row.y)] for row in rows]
        struck = self.stage.pen.strokes(lines, 2, self.stage.theme.error, Layer.TEXT)
        yield self._from_the_start(self._topic(2, "mistakes_two"), lit), draw_on(struck=struck), pause(0.4)
        yield morph(code=code.lit(gone[0], gone))

    def endless_calls(self) -> Shots:
        """The pile fills its place, and then sinks as fast as new cards come."""
        stage, n, rows, gone = self.stage, self.call.n, self._rows, tuple(self._recursion.base_lines)
        # Each first call swaps the same two pegs, so the cards alternate.
        calls = [
            with_disks(self._deepest[i % 2], self._recursion.count_name, n - i) for i in range(n + _ENDLESS)
        ]

        def sinking(t: float) -> Parts:
            sunk = int((len(calls) - len(rows)) * t)
            return {"pile": self._pile(calls[sunk:])}

        yield morph(struck=(), code=self._code.lit(self._recursion.step_lines[0], gone)).lasting(0.4)
        yield (morph(pile=self._pile(calls[: i + 1])).lasting(0.5) for i in range(len(rows)))
        yield morph(verdict=self._verdict(stage.label("mistakes_overflow"))).lasting(0.3), Hold(0.6)
        yield STOP, follow(1.6, sinking).eased(lambda t: t**1.5), Hold(1.2)

    def swap_two_arguments(self) -> Shots:
        """In the built-in listing, if the course's own has no two names to swap."""
        stage, puzzle = self.stage, self.stage.puzzle
        if not with_arguments_swapped(self.trace, puzzle):
            self.trace = usual_trace(stage, self.run)
        swapped, (root,) = with_arguments_swapped(self.trace, puzzle), self.trace.calls_of(None)
        assert swapped and self.trace.recursion
        line, tinted = self.trace.recursion.step_lines[0], RoleColours(stage, root).tinted
        right, wrong = (tinted(self._panel(each).lit(line)) for each in (self.trace.listing, swapped))
        yield self._from_the_start(self._topic(3, "mistakes_three"), right), Hold(1)
        names = " ↔ ".join(each.name for each in root.arguments if each.peg in self.call[2:])
        bar = next(bounds(each) for each in members(wrong.children) if each.key == "lit")
        frame = stage.pen.box(bar.inset(-4, -2), Box(0, 0, 18, None, stage.theme.error, 4), Layer.SIGN)
        yield morph(code=wrong).lasting(1.6), morph(struck=frame, verdict=self._verdict(names)).lasting(0.4)
        yield Hold(0.8)

    def illegal_move(self) -> Shots:
        """With its pegs passed on unchanged, every call has the first one's target."""
        stage, (n, source, _, target), (root,) = self.stage, self.call, self.trace.calls_of(None)
        assert self.trace.recursion
        calls = [with_disks(root, self.trace.recursion.count_name, disks) for disks in range(n, 0, -1)]
        run = Run.from_moves(stage.puzzle, [(source, target)])
        yield (morph(pile=self._pile(calls[: i + 1])).lasting(0.5) for i in range(n))
        topic = {"aside": self._topic(3, "mistakes_three")}
        yield (
            Player(stage, run, self._board, lambda _: topic).next(1, 1.1),
            morph(pile=self._pile(calls[:-1])),
        )
        verdict = morph(verdict=self._verdict(stage.pen.words("board.refused", number=2)))
        wrong = TriedMove(self._board, run.state(1), Move(2, source, target))
        yield (
            wrong.flight(0, 1, 1.3),
            wrong.bounce(),
            together(morph(marks=wrong.mark()).lasting(0.2), verdict),
            REST,
        )
