"""Things that several chapters put on the stage."""

from collections.abc import Sequence
from dataclasses import replace

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.motion import Motion, Parts, cut, in_turn, pause, together
from hanoi_render.drawing.paths import along
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Rect, Shape
from hanoi_render.lecture.stage import LARGE, NORMAL, Stage
from hanoi_render.puzzle import Fault, Puzzle, Run, State
from hanoi_render.solvers import solve
from hanoi_render.sources.listings import RecursiveTrace
from hanoi_render.views.board import Board
from hanoi_render.views.calls import trace_of, with_code
from hanoi_render.views.panels import CodePanel

CARD_HEIGHT, CARD_GAP = 104, 20
_BADGE = 52


def cards(stage: Stage, rect: Rect, texts: Sequence[str], lit: int | None = None) -> Group:
    """Numbered steps, one under another from the top of a rectangle, with the one at work lit."""
    height = min(CARD_HEIGHT, (rect.height + CARD_GAP) / len(texts) - CARD_GAP)
    tops = (rect.top + index * (height + CARD_GAP) for index in range(len(texts)))
    rooms = (rect._replace(top=top, bottom=top + height) for top in tops)
    return Group(
        "", [card(stage, room, index + 1, texts[index], index == lit) for index, room in enumerate(rooms)]
    )


def card(stage: Stage, rect: Rect, number: int, text: str, lit: bool, done: bool = False) -> Group:
    """Its key is "card 1". When it is done, a tick takes the number's place."""
    pen, theme = stage.pen, stage.theme
    ground, ink = theme.card(lit)
    badge, fill = (
        Rect.around(rect.left + _BADGE - 6, rect.y, _BADGE, _BADGE),
        theme.accent if lit or done else theme.peg,
    )
    if done:
        mark = pen.tick(*badge.centre, _BADGE / 4, theme.ink_on(fill))
    else:
        mark = pen.text(str(number), *badge.centre, TextStyle(30, "bold", ground=fill))
    room = Rect(badge.right + 20, rect.top + 4, rect.right - 22, rect.bottom - 4)
    lines = pen.paragraph(text, room, TextStyle(NORMAL, "sans", theme.legible(ink, ground), LEFT, ground))
    disc = pen.box(badge, Box(0, 0, _BADGE / 2, fill, ground=ground), Layer.STAND)
    return Group(f"card {number}", (pen.slab(rect, ground), disc, lines, mark))


def frame(stage: Stage, rect: Rect) -> Shape:
    """An outline in the accent colour around what the caption talks about."""
    return stage.pen.box(rect.inset(-18, -9), Box(0, 0, 22, None, stage.theme.accent, 4), Layer.SIGN, "frame")


def outlines(board: Board, peg: int) -> Drawing:
    """Where the tower is to end: each disk's outline, or one for them all if they are thin."""
    n, at, colour = board.puzzle.n, board.geometry, board.theme.muted
    if n <= 6:
        return tuple(shape for level in range(n) for shape in board.outline(n - level, peg, level, colour))
    top, bottom = at.slot(1, peg, n - 1), at.slot(n, peg, 0)
    corners = [top[:2], (top.right, top.top), bottom[2:], (bottom.left, bottom.bottom), top[:2]]
    return (board.pen.dashed(corners, 1.2, colour),)


def attempt(board: Board, state: State, fault: Fault, t: float) -> Parts:
    """A disk on its way to a peg that will not take it, as far as just over the peg."""
    assert fault.disk and fault.source is not None and fault.target is not None
    path = board.geometry.path(fault.source, len(state.pegs[fault.source]) - 1, fault.target, 0)[:-1]
    flying = board.disk(fault.disk, along(path, t), False, t > 0)
    return {"disks": board.disks(state.without_top(fault.source), flying=flying)}


def recursive_run(stage: Stage, puzzle: Puzzle | None = None) -> tuple[Run, RecursiveTrace]:
    """By the course's own listing, if there is one. By default, of the stage's puzzle."""
    run = with_code(solve(puzzle or stage.puzzle, "recursive"), stage.production.code)
    trace = trace_of(run, stage.pen.words)
    assert isinstance(trace, RecursiveTrace)
    return replace(run, trace=trace), trace


def centred_code(stage: Stage, room: Rect, puzzle: Puzzle | None = None) -> CodePanel:
    """The recursive listing, in the middle of a room."""
    return CodePanel.centred(stage.pen, room, recursive_run(stage, puzzle)[0], LARGE + 6)


def rewinding(stage: Stage, backwards: Motion) -> Motion:
    """A motion that takes moves back, with a player's rewind sign in the corner while it lasts."""
    pen, room, colour = stage.pen, stage.corner, stage.theme.accent
    word = pen.text(
        stage.label("rewind"), room.right, room.y, TextStyle(NORMAL, "bold", colour, RIGHT), room.width - 90
    )
    tips = (word.bounds.left - 84, word.bounds.left - 52)
    arrows: Node = [
        pen.polygon([(x, room.y), (x + 32, room.y - 22), (x + 32, room.y + 22)], colour) for x in tips
    ]
    sign = together(backwards, cut(aside=(), rewind=Group("", (word, arrows), pinned=True)))
    return in_turn(sign, pause(0.2), cut(rewind=()))
