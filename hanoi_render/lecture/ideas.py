"""A short explanation of each solver that has no chapter of its own."""

from collections.abc import Callable

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.lecture.blocks import Plan, Step
from hanoi_render.lecture.props import cards
from hanoi_render.lecture.stage import NORMAL, SMALL, Stage
from hanoi_render.puzzle import Move, Puzzle, State
from hanoi_render.solvers import solve
from hanoi_render.solvers.frame_stewart import best_split, fewest
from hanoi_render.solvers.search import legal_moves
from hanoi_render.solvers.shortest import routes
from hanoi_render.solvers.transfer import Transfer
from hanoi_render.views.board import Board

_RINGS = 4
"""How many rounds of the search are shown."""


def _largest_astray(puzzle: Puzzle) -> Move:
    """The whole journey of the largest disk that is not where it is to end."""
    trip = Transfer.of(puzzle)
    return Move(trip.disk, trip.here[trip.disk - 1], trip.there[trip.disk - 1])


def _single_out(stage: Stage, board: Board) -> Move:
    puzzle = stage.puzzle
    journey = disk, _, target = _largest_astray(puzzle)
    place = board.outline(disk, target, puzzle.goal.pegs[target].index(disk), stage.theme.accent)
    others = set(range(1, puzzle.n + 1)) - {disk}
    stage.say("idea.largest", disk=disk, target=stage.peg(target))
    stage.only(stand=board.stand(), disks=board.disks(puzzle.start, dim=others), marks=place)
    return journey


def shortest(stage: Stage) -> None:
    left, right = stage.body.columns(2, 1, gap=60)
    board, lengths = Board(stage.pen, left, stage.puzzle), routes(stage.puzzle)
    assert lengths, "a puzzle that is already solved has no idea to explain"
    disk, source, target = _single_out(stage, board)
    spare, side = 3 - source - target, right._replace(top=right.y - 150)
    texts = [
        stage.label(plan, disk=disk, moves=stage.label("moves", count=count))
        for plan, count in (("once", lengths.once), ("twice", lengths.twice))
    ]

    def gathered(peg: int, largest: int = source) -> Node:
        return board.disks(
            State.from_places([*[peg] * (disk - 1), largest, *stage.puzzle.start.places[disk:]])
        )

    if disk == 1:
        stage.show(marks=board.arrow(source, target), plans=cards(stage, side, texts[:1], 0))
        return
    stage.say("idea.direct", spare=stage.peg(spare))
    stage.dissolve(
        disks=gathered(spare),
        marks=board.arrow(source, target),
        plans=cards(stage, side, texts[:1], 0),
    )
    stage.say("idea.detour", spare=stage.peg(spare))
    stage.dissolve(
        disks=gathered(target),
        marks=board.arrow(source, spare),
        plans=cards(stage, side, texts, 1),
    )
    stage.wait(2)
    stage.dissolve(disks=gathered(source, spare), marks=board.arrow(spare, target))
    stage.wait(1.5)
    twice = lengths.twice < lengths.once
    stage.say("idea.twice" if twice else "idea.once")
    stage.dissolve(
        disks=board.disks(stage.puzzle.start), marks=(), plans=cards(stage, side, texts, int(twice))
    )


def restricted(stage: Stage) -> None:
    """The adjacent and the cyclic rule: the largest disk goes hop by hop."""
    puzzle = stage.puzzle
    disk, source, target = _largest_astray(puzzle)
    spare = 3 - source - target
    hops = [(source, target)] if puzzle.rule.allows(source, target, 3) else [(source, spare), (spare, target)]
    steps, block = [], source

    def carry(start: int, end: int) -> Step:
        count = solve(Puzzle(disk - 1, rule=puzzle.rule, source=start, target=end)).count
        return Step(disk - 1, start, end, moves=count)

    if puzzle.ends and disk > 1:
        for start, end in hops:
            steps += [carry(block, block := 3 - start - end), Step(1, start, end, boxed=False, moves=1)]
        steps.append(carry(block, target))
    plan = Plan(stage, stage.body, puzzle.start, steps, max(1, disk - 1))
    board = plan.board if steps else Board(stage.pen, stage.body.inset(60, 0), puzzle)
    _single_out(stage, board)
    stage.say("idea.hops")
    stage.show(marks=[board.arrow(*hop) for hop in hops])
    if steps:
        stage.say("idea.blocks")
        stage.show(marks=())
        stage.play(*(plan.carry_out(step, 1.3) for step in range(len(steps))))


def frame_stewart(stage: Stage) -> None:
    n, pegs = stage.puzzle.n, stage.puzzle.pegs
    _, source, target = _largest_astray(stage.puzzle)
    parked = best_split(n, pegs)
    spare = solve(stage.puzzle, "frame-stewart").state(fewest(parked, pegs)).places[0]
    top, bottom = fewest(parked, pegs), fewest(n - parked, pegs - 1)
    steps = (
        Step(parked, source, spare, moves=top),
        Step(n - parked, source, target, moves=bottom),
        Step(parked, spare, target, moves=top),
    )
    plan = Plan(stage, stage.body, stage.puzzle.start, steps, max(parked, n - parked))
    stage.say("idea.split", pegs=pegs, count=parked)
    stage.only(stand=plan.board.stand(), disks=plan.under_way(0, 0), steps=plan.cards())
    stage.say("idea.park", spare=stage.peg(spare))
    stage.play(plan.carry_out(0))
    stage.say("idea.rest", target=stage.peg(target))
    stage.play(plan.carry_out(1))
    stage.say("idea.unpark")
    stage.play(plan.carry_out(2))


def search(stage: Stage) -> None:
    pen, puzzle, count = stage.pen, stage.puzzle, solve(stage.puzzle, "search").count
    left, right = stage.body.columns(1.6, 1, gap=60)
    board, rows = Board(pen, left, puzzle), right.rows(*[1] * (_RINGS + 1), gap=16)

    def ring(distance: int, size: int) -> dict[str, Node]:
        """A line of words, and a dot for each position that fits."""
        words, dots = rows[distance - 1].rows(1, 1.6)
        text = stage.label(
            "reached",
            moves=stage.label("moves", count=distance),
            positions=stage.label("positions", count=size),
        )
        *cells, last = (cell for row in dots.rows(1, 1, 1) for cell in row.columns(*[1] * 22))
        spots = ([(cell.x, cell.y), (cell.x + 0.1, cell.y)] for cell in cells[:size])
        more = pen.text("…" * (size > len(cells)), last.x, last.y, TextStyle(SMALL, colour=pen.theme.accent))
        line = pen.text(text, words.left, words.y, TextStyle(NORMAL, align=LEFT), words.width)
        return {f"ring {distance}": (line, pen.strokes(spots, 6, pen.theme.accent), more)}

    stage.say("idea.search")
    stage.only(stand=board.stand(), disks=board.disks(puzzle.start))
    first = list(legal_moves(puzzle.start, puzzle.rule))
    for tried, move in enumerate(first[:6], 1):
        stage.show(0.3, marks=board.arrow(move.source, move.target), **ring(1, tried))
        stage.wait(0.4)
    stage.show(marks=(), **ring(1, len(first)))
    stage.say("idea.rings")
    seen, edge = {puzzle.start}, {puzzle.start}
    for distance in range(1, min(_RINGS, count) + 1):
        edge = {state.after(move) for state in edge for move in legal_moves(state, puzzle.rule)} - seen
        seen |= edge
        stage.show(0.9, **ring(distance, len(edge)))
    goal = stage.label("goal_reached", moves=stage.label("moves", count=count))
    stage.show(goal=pen.paragraph(goal, rows[-1], TextStyle(NORMAL, "bold", align=LEFT)))
    stage.wait(1.5)


IDEAS: dict[str | None, Callable[[Stage], None]] = {
    "shortest": shortest,
    "adjacent": restricted,
    "cyclic": restricted,
    "frame-stewart": frame_stewart,
    "search": search,
}
