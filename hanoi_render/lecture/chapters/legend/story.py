"""How long 64 disks take, what the board really looks like on the way, and a last look back."""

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
from hanoi_render.lecture.chapters.legend.time_bar import (
    AGES,
    DAY,
    FIRST_SECONDS,
    LIFETIME,
    YEAR,
    YEARS,
    TimeBar,
)
from hanoi_render.lecture.figures.code import centred_code
from hanoi_render.lecture.figures.corner_notes import corner_note
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS, Temple
from hanoi_render.lecture.stage import GAP, HUGE, LARGE, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve
from hanoi_render.views.graph import Graph

_STRIP = Fixed(128)


def legend(stage: Stage) -> None:
    n, at = TEMPLE_DISKS, stage.layout.above(strip=Fixed(196), hall=1)
    temple = Temple(stage, at.hall)
    run, bar, life = solve(temple.puzzle), TimeBar(stage, at.strip, temple), LIFETIME * YEAR

    def lit(moves: int, disks: int) -> Node:
        """The board after some moves, with all but so many disks dimmed."""
        return temple.disks(run.state(moves), dim=range(disks + 1, n + 1))

    def counting(disks: int) -> Parts:
        count = f"2{raised(disks)} − 1 = {stage.pen.words.number(2**disks - 1)}"
        size = corner_note(stage, stage.label("disks", count=disks))
        return {"disks": lit(0, disks), "headline": _headline(stage, at.strip, count), "aside": size}

    def after(moves: int, zooming: bool = False) -> Parts:
        # The disks that have moved are those with a bit in the number of moves.
        moved = moves.bit_length()
        note = corner_note(stage, stage.label("legend_moved", count=moved, n=n))
        return {"disks": lit(moves, moved), "time": bar.after(moves, zooming), "aside": note}

    def race(start: int, end: int, seconds: float) -> Motion:
        """Each doubling of the time takes equally long."""
        return follow(
            seconds,
            lambda t: after(min(end, round(start * (end / start) ** t)), True) if t < 1 else after(end),
        ).eased(ease)

    stage.say("legend.back", n=n)
    # Under a key of their own, so that the last chapter's disks do not fly here through the pegs.
    tower = [shape._replace(key="tower") for shape in temple.disks(run.puzzle.start).shapes]
    stage.open(arches=temple.arches(), stand=temple.stand(), disks=tower)
    stage.play(cut(disks=lit(0, n)), morph(headline=_headline(stage, at.strip, "2ⁿ − 1")))
    stage.wait(1)
    stage.play(
        morph(headline=()).lasting(0.3),
        enter_from("disks", headline=_headline(stage, at.strip, f"2{raised(n)} − 1")).lasting(1.4),
    )
    stage.say("legend.number", count=run.count)
    stage.play(
        morph(**counting(1)).lasting(0.6),
        follow(5, lambda t: counting(1 + int((n - 1) * t))).eased(lambda t: t**1.8),
    )
    stage.wait(1)

    stage.say("legend.pace")
    monks = Player(stage, run, temple)
    stage.play(
        morph(headline=(), aside=(), time=bar.after(0), key=bar.meaning("legend_gone")),
        together(
            monks.next(FIRST_SECONDS, 1),
            follow(FIRST_SECONDS, lambda t: {"time": bar.after(FIRST_SECONDS * t)}),
        ),
    )
    stage.say("legend.day", count=DAY.bit_length())
    stage.play(
        morph(**after(monks.made), key=bar.meaning("legend_pieces")).lasting(0.4),
        race(monks.made, DAY, 4),
        draw_on(depths=bar.depths(DAY)),
    )
    stage.say("legend.year", count=YEAR.bit_length())
    stage.play(race(DAY, YEAR, 2.4), draw_on(depths=bar.depths(DAY, YEAR)))
    stage.say("legend.life", years=LIFETIME, count=n - life.bit_length())
    stage.play(race(YEAR, life, 2.2), draw_on(depths=bar.depths(DAY, YEAR, life)))
    stage.ask("legend.ask", count=life.bit_length(), n=n)
    stage.say("legend.years", **YEARS)
    stage.play(
        race(life, run.count, 6.2),
        draw_on(depths=bar.depths(DAY, YEAR, life, run.count), key=bar.lifetime()).lasting(0.6),
    )
    stage.wait(2)

    stage.say("legend.universe", times=round(AGES))
    stage.play(
        morph(arches=(), stand=(), disks=(), depths=(), aside=(), key=()).lasting(0.5),
        together(morph(ages=bar.ages()), morph(time=(), headline=bar.total())),
        morph(ages=bar.ages(at.hall)).lasting(1.6),
        morph(ages=bar.ages(at.hall, grown=True), key=bar.key()),
    )
    stage.wait(1.8)
    _code(stage, life)
    _recall(stage)


def _headline(stage: Stage, rect: Rect, text: str, size: int = HUGE) -> Node:
    return stage.pen.text(text, *rect.centre, TextStyle(size, "bold"), rect.width, text)


def _code(stage: Stage, made: int) -> None:
    """The monks work on, and the line that makes each move is lit."""
    at = stage.layout.above(when=Fixed(LARGE + 10), rest=1).beside("rest", hall=(1, 1.5), code=(1.25, 1))
    temple = Temple(stage, at.hall)
    code = centred_code(stage, at.code, temple.puzzle)
    monks = Player(stage, code.run, temple, lambda moment: {"code": code.at(moment)}, made)
    stage.say("legend.end")
    when = _headline(stage, at.when, stage.label("legend_meanwhile", years=LIFETIME), LARGE)
    stage.play(
        morph_all(headline=when, arches=temple.arches(), stand=temple.stand(), **monks.parts()),
        monks.next(5, 1),
    )


def _recall(stage: Stage) -> None:
    pen, run = stage.pen, solve(stage.tower(4))
    at = stage.layout.above(name=_STRIP, pictures=1)
    names = [stage.label(f"legend_{name}") for name in ("ruler", "tree", "map")]
    cells = (at.pictures.columns if at.pictures.width > at.pictures.height else at.pictures.rows)(
        1, 1, 1, gap=GAP
    )
    rooms, cards = zip(
        *(named(pen, cell, name) for cell, name in zip(cells, names, strict=True)), strict=True
    )
    nodes, branches = call_tree(pen, rooms[1], run)
    bars = tall_ruler(pen, rooms[0], run)

    stage.say("legend.recall")
    stage.play(
        morph_all(headline=_headline(stage, at.name, stage.production.title), cards=cards[:1], ruler=bars),
        together(morph(cards=cards[:2]), enter_from("ruler", 0, nodes=nodes).lasting(1.4)),
        draw_on(branches=branches),
        together(morph(cards=cards), draw_on(map=Graph(pen, rooms[2], run.puzzle.n).shapes()).lasting(1.8)),
    )
    stage.wait(0.8)
