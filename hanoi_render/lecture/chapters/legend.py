"""How long 64 disks take, and what the board really looks like along the way."""

import math
from functools import partial

from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Drawing, Layer, Rect
from hanoi_render.lecture.playback import Player
from hanoi_render.lecture.stage import HUGE, LARGE, NORMAL, Stage
from hanoi_render.lecture.temple import TEMPLE_DISKS, golden_board, temple
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve

DAY = 24 * 60 * 60
YEAR = DAY * 1461 // 4
LIFETIME = 80
UNIVERSE = 13.8e9
"""Years."""
_BLOCKS_ACROSS = 11


def legend(stage: Stage) -> None:
    pen, n = stage.pen, TEMPLE_DISKS
    strip, floor = stage.body.rows(1, 7, gap=10)
    board = golden_board(stage, floor.inset(120, 0))
    run = solve(board.puzzle)

    def headline(text: str, size: float = LARGE) -> Drawing:
        return (pen.text(text, strip.x, strip.y, TextStyle(size, "bold"), strip.width),)

    def racing(start: int, end: int, t: float) -> Parts:
        number = end if t >= 1 else round(start * (end / start) ** t)
        return {"disks": board.disks(run.state(number)), "aside": stage.counter(run, number)}

    def skip(start: int, end: int, label: str) -> None:
        stage.show(0.3, headline=headline(label), disks=board.disks(run.state(start)))
        stage.animate(1.8, partial(racing, start, end))
        stage.show(disks=board.disks(run.state(end), dim=range(end.bit_length() + 1, n + 1)))
        stage.wait(2.5)

    stage.say("legend.back", n=n)
    stage.only(
        stand=board.stand(), disks=board.disks(run.puzzle.start), headline=headline(f"2{raised(n)} − 1", HUGE)
    )
    stage.say("legend.number", count=run.count)
    stage.show(headline=headline(f"2{raised(n)} − 1 = {pen.words.number(run.count)}", HUGE))
    stage.wait(4)
    stage.say("legend.pace")
    monks = Player(stage, run, board)
    stage.play(monks.next(5, 1))

    # After k moves, the disks that have moved are those with a bit in k.
    life = LIFETIME * YEAR
    stage.say("legend.day", count=DAY.bit_length())
    skip(monks.made, DAY, stage.label("day"))
    stage.say("legend.year", count=YEAR.bit_length())
    skip(DAY, YEAR, stage.label("year"))
    stage.say("legend.life", years=LIFETIME, count=n - life.bit_length())
    skip(YEAR, life, stage.label("life", years=LIFETIME))

    years = run.count / YEAR
    amount = {"billions": round(years / 1e9), "hundred_millions": round(years / 1e8)}
    stage.say("legend.years", **amount)
    total = headline(stage.label("years", **amount), HUGE)
    stage.only(headline=total, ages=_ages(stage, floor, years / UNIVERSE, 0))
    stage.say("legend.universe", times=round(years / UNIVERSE))
    stage.animate(3, lambda t: {"ages": _ages(stage, floor, years / UNIVERSE, t)})
    stage.wait(1.5)

    building, inside = temple(stage, stage.production.title)
    stage.say("legend.end")
    monks = Player(stage, run, inside, made=life, counted=False)
    stage.only(temple=building, stand=inside.stand({}), **monks.parts())
    stage.play(monks.next(6, 1))


def _ages(stage: Stage, rect: Rect, ages: float, t: float) -> Drawing:
    """A block for each age of the universe. The first is lit, and the others fill in as t goes to 1."""
    pen, theme = stage.pen, stage.theme
    key, grid = rect.inset(120, 24).rows(1, 6, gap=10)
    age = f"{UNIVERSE / 1e9:g}".replace(".", "," if pen.words.lang == "fr" else ".")
    text = stage.label("universe", age=age, age_hundred_millions=round(UNIVERSE / 1e8))
    shapes = [pen.text(text, key.left, key.y, TextStyle(NORMAL, colour=theme.accent, align=0), key.width)]
    rows = grid.rows(*[1] * math.ceil(ages / _BLOCKS_ACROSS), gap=14)
    cells = [cell for row in rows for cell in row.columns(*[1] * _BLOCKS_ACROSS, gap=14)]
    for index, cell in enumerate(cells[: math.ceil(ages)]):
        part = cell._replace(right=cell.left + cell.width * min(1, ages - index))
        colour = theme.accent if index == 0 else theme.disk(1) if index <= t * ages else theme.peg
        shapes.append(pen.slab(part, colour, Layer.DISK))
    return tuple(shapes)
