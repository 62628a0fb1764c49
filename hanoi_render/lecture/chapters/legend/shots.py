"""Time races on in the temple."""

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import (
    Motion,
    Parts,
    cut,
    draw_on,
    follow,
    morph,
    morph_all,
    together,
)
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.legend.time_bar import FIRST_SECONDS, LIFE, LIFETIME, TimeBar
from hanoi_render.lecture.figures.code import centred_code
from hanoi_render.lecture.figures.corner_notes import corner_note
from hanoi_render.lecture.figures.story_props import monk
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS, Temple
from hanoi_render.lecture.stage import HUGE, LARGE, REST, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve


class LegendShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.at = stage, stage.layout.above(strip=Fixed(196), hall=1)
        self.temple = Temple(stage, self.at.hall)
        self.run, self.bar = solve(self.temple.puzzle), TimeBar(stage, self.at.strip, self.temple)
        self._time = FIRST_SECONDS

    def _headline(self, text: str, rect: Rect | None = None, size: int = HUGE) -> Node:
        rect = rect or self.at.strip
        return self.stage.pen.text(text, *rect.centre, TextStyle(size, "bold"), rect.width, text)

    def _lit(self, moves: int, disks: int) -> Node:
        """The board after some moves, with all but so many disks dimmed."""
        return self.temple.disks(self.run.state(moves), dim=range(disks + 1, TEMPLE_DISKS + 1))

    def _counting(self, disks: int) -> Parts:
        """The equals sign and the last digit keep their places."""
        pen, room, style = self.stage.pen, self.at.strip, TextStyle(1, "bold", align=RIGHT)
        left, longest = f"2{raised(TEMPLE_DISKS)} − 1 =", f" {pen.words.number(self.run.count)}"
        style = style._replace(size=min(HUGE, int(room.width / pen.width(left + longest, style))))
        right = room.x + pen.width(left + longest, style) / 2
        count = (
            pen.text(f"2{raised(disks)} − 1 =", right - pen.width(longest, style), room.y, style),
            pen.text(pen.words.number(2**disks - 1), right, room.y, style),
        )
        size = corner_note(self.stage, self.stage.label("disks", count=disks))
        return {"disks": self._lit(0, disks), "headline": count, "aside": size}

    def _after(self, moves: int, zooming: bool = False) -> Parts:
        # The disks that have moved are those with a bit in the number of moves.
        moved = moves.bit_length()
        note = corner_note(self.stage, self.stage.label("legend_moved", count=moved, n=TEMPLE_DISKS))
        return {"disks": self._lit(moves, moved), "time": self.bar.after(moves, zooming), "aside": note}

    def _race(self, start: int, end: int, seconds: float) -> Motion:
        """Each doubling of the time takes equally long."""

        def at(t: float) -> Parts:
            return self._after(min(end, round(start * (end / start) ** t)) if t < 1 else end, zooming=t < 1)

        return follow(seconds, at).eased(ease)

    def back_to_the_temple(self) -> Shots:
        temple, total = self.temple, self._headline(f"2{raised(TEMPLE_DISKS)} − 1")
        # Under a key of their own, so that the last chapter's disks do not fly here through the pegs.
        tower = [shape._replace(key="tower") for shape in temple.disks(temple.puzzle.start).shapes]
        yield self.stage.opening(
            arches=temple.arches(), stand=temple.stand(), disks=tower, monk=monk(self.stage, temple)
        )
        yield cut(disks=self._lit(0, TEMPLE_DISKS)), morph(headline=self._headline("2ⁿ − 1")), Hold(0.6)
        yield morph(headline=total), Hold(1)

    def count_up(self) -> Shots:
        growing = follow(3.4, lambda t: self._counting(1 + int((TEMPLE_DISKS - 1) * t)))
        yield morph(**self._counting(1)).lasting(0.6), growing.eased(lambda t: t**1.8), REST

    def first_seconds(self) -> Shots:
        bar, moves = self.bar, Player(self.stage, self.run, self.temple).next(FIRST_SECONDS, 1)
        yield morph(headline=(), aside=(), time=bar.after(0), key=bar.meaning("legend_gone"))
        yield together(moves, follow(FIRST_SECONDS, lambda t: {"time": bar.after(FIRST_SECONDS * t)}))

    def on_to(self, time: int, seconds: float, stay: float = 1) -> Shots:
        """From the last landmark to the next."""
        start, self._time = self._time, time
        yield morph(**self._after(start), depth=(), key=self.bar.meaning("legend_pieces")).lasting(0.3)
        yield self._race(start, time, seconds), draw_on(depth=self.bar.depth(time)).lasting(0.5), Hold(stay)

    def not_half(self) -> Shots:
        answer = corner_note(self.stage, self.stage.label("legend_not_half"), self.stage.theme.accent)
        yield morph(aside=answer).lasting(0.3), Hold(1.4)

    def beside_the_guess(self) -> Shots:
        yield morph(key=self.bar.guesses()), Hold(2.4)

    def ages_of_the_universe(self) -> Shots:
        bar, hall = self.bar, self.at.hall
        yield morph(arches=(), stand=(), disks=(), depth=(), monk=(), aside=(), key=()).lasting(0.5)
        yield together(morph(ages=bar.ages()), morph(time=(), headline=bar.total()))
        yield morph(ages=bar.ages(hall)).lasting(1.6), morph(ages=bar.ages(hall, grown=True), key=bar.key())
        yield Hold(1.8)

    def monks_and_code(self) -> Shots:
        """They work on, and the line that makes each move is lit."""
        stage, at = self.stage, self.stage.layout.above(when=Fixed(LARGE + 10), rest=1)
        at = at.beside("rest", hall=(1, 1.5), code=(1.25, 1))
        temple, code = Temple(stage, at.hall), centred_code(stage, at.code, self.temple.puzzle)
        monks = Player(stage, code.run, temple, lambda moment: {"code": code.at(moment)}, LIFE)
        monks.dim = range(LIFE.bit_length() + 1, TEMPLE_DISKS + 1)
        when = self._headline(stage.label("legend_meanwhile", years=LIFETIME), at.when, LARGE)
        yield morph_all(
            headline=when,
            arches=temple.arches(),
            stand=temple.stand(),
            monk=monk(stage, temple),
            **monks.parts(),
        )
        yield monks.next(4, 0.9)
