"""Time races on in the temple, and the film's pictures come back."""

from functools import partial

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import (
    Motion,
    Parts,
    cut,
    draw_on,
    enter_from,
    follow,
    morph,
    morph_all,
    together,
)
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.legend.recap import call_tree, named, tall_ruler
from hanoi_render.lecture.chapters.legend.time_bar import DAY, FIRST_SECONDS, LIFE, LIFETIME, YEAR, TimeBar
from hanoi_render.lecture.figures.code import centred_code
from hanoi_render.lecture.figures.corner_notes import corner_note
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS, Temple
from hanoi_render.lecture.stage import GAP, HUGE, LARGE, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve
from hanoi_render.views.graph import Graph


class LegendShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.at = stage, stage.layout.above(strip=Fixed(196), hall=1)
        self.temple = Temple(stage, self.at.hall)
        self.run, self.bar = solve(self.temple.puzzle), TimeBar(stage, self.at.strip, self.temple)

    def _headline(self, text: str, rect: Rect | None = None, size: int = HUGE) -> Node:
        rect = rect or self.at.strip
        return self.stage.pen.text(text, *rect.centre, TextStyle(size, "bold"), rect.width, text)

    def _lit(self, moves: int, disks: int) -> Node:
        """The board after some moves, with all but so many disks dimmed."""
        return self.temple.disks(self.run.state(moves), dim=range(disks + 1, TEMPLE_DISKS + 1))

    def _counting(self, disks: int) -> Parts:
        count = f"2{raised(disks)} − 1 = {self.stage.pen.words.number(2**disks - 1)}"
        size = corner_note(self.stage, self.stage.label("disks", count=disks))
        return {"disks": self._lit(0, disks), "headline": self._headline(count), "aside": size}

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
        yield self.stage.opening(arches=temple.arches(), stand=temple.stand(), disks=tower)
        yield cut(disks=self._lit(0, TEMPLE_DISKS)), morph(headline=self._headline("2ⁿ − 1")), Hold(1)
        yield morph(headline=()).lasting(0.3), enter_from("disks", headline=total).lasting(1.4)

    def count_up(self) -> Shots:
        growing = follow(5, lambda t: self._counting(1 + int((TEMPLE_DISKS - 1) * t)))
        yield morph(**self._counting(1)).lasting(0.6), growing.eased(lambda t: t**1.8), Hold(1)

    def first_seconds(self) -> Shots:
        bar, moves = self.bar, Player(self.stage, self.run, self.temple).next(FIRST_SECONDS, 1)
        yield morph(headline=(), aside=(), time=bar.after(0), key=bar.meaning("legend_gone"))
        yield together(moves, follow(FIRST_SECONDS, lambda t: {"time": bar.after(FIRST_SECONDS * t)}))

    def one_day(self) -> Shots:
        yield morph(**self._after(FIRST_SECONDS), key=self.bar.meaning("legend_pieces")).lasting(0.4)
        yield self._race(FIRST_SECONDS, DAY, 4), draw_on(depths=self.bar.depths(DAY))

    def one_year(self) -> Shots:
        yield self._race(DAY, YEAR, 2.4), draw_on(depths=self.bar.depths(DAY, YEAR))

    def one_life(self) -> Shots:
        yield self._race(YEAR, LIFE, 2.2), draw_on(depths=self.bar.depths(DAY, YEAR, LIFE))

    def to_the_end(self) -> Shots:
        marks = draw_on(depths=self.bar.depths(DAY, YEAR, LIFE, self.run.count), key=self.bar.lifetime())
        yield self._race(LIFE, self.run.count, 6.2), marks.lasting(0.6), Hold(2)

    def ages_of_the_universe(self) -> Shots:
        bar, hall = self.bar, self.at.hall
        yield morph(arches=(), stand=(), disks=(), depths=(), aside=(), key=()).lasting(0.5)
        yield together(morph(ages=bar.ages()), morph(time=(), headline=bar.total()))
        yield morph(ages=bar.ages(hall)).lasting(1.6), morph(ages=bar.ages(hall, grown=True), key=bar.key())
        yield Hold(1.8)

    def monks_and_code(self) -> Shots:
        """They work on, and the line that makes each move is lit."""
        stage, at = self.stage, self.stage.layout.above(when=Fixed(LARGE + 10), rest=1)
        at = at.beside("rest", hall=(1, 1.5), code=(1.25, 1))
        temple, code = Temple(stage, at.hall), centred_code(stage, at.code, self.temple.puzzle)
        monks = Player(stage, code.run, temple, lambda moment: {"code": code.at(moment)}, LIFE)
        when = self._headline(stage.label("legend_meanwhile", years=LIFETIME), at.when, LARGE)
        yield morph_all(headline=when, arches=temple.arches(), stand=temple.stand(), **monks.parts())
        yield monks.next(5, 1)

    def three_pictures(self) -> Shots:
        stage, pen, run = self.stage, self.stage.pen, solve(self.stage.tower(4))
        at = stage.layout.above(name=Fixed(128), pictures=1)
        split = at.pictures.columns if at.pictures.width > at.pictures.height else at.pictures.rows
        names = [stage.label(f"legend_{name}") for name in ("ruler", "tree", "map")]
        rooms, cards = zip(*map(partial(named, pen), split(1, 1, 1, gap=GAP), names), strict=True)
        nodes, branches = call_tree(pen, rooms[1], run)
        title = self._headline(stage.production.title, at.name)
        yield morph_all(headline=title, cards=cards[:1], ruler=tall_ruler(pen, rooms[0], run))
        yield together(morph(cards=cards[:2]), enter_from("ruler", 0, nodes=nodes).lasting(1.4))
        graph = draw_on(map=Graph(pen, rooms[2], run.puzzle.n).shapes()).lasting(1.8)
        yield draw_on(branches=branches), together(morph(cards=cards), graph), Hold(0.8)
