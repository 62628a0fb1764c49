"""The opening of `render --video`: what is to be done, and the rules, tried out on the board."""

from itertools import pairwise, permutations

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.motion import draw_on, enter_from, morph, morph_all, together
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.figures.attempts import refused
from hanoi_render.lecture.figures.start_and_goal import framed_board, outlines
from hanoi_render.lecture.stage import GAP, LARGE, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Fault, Reason, Rule, Run, State, find_fault
from hanoi_render.solvers.search import legal_moves
from hanoi_render.views.board import Board


def task(stage: Stage) -> None:
    pen, puzzle = stage.pen, stage.puzzle
    at = stage.layout.above(heading=(1, 1.6), board=6.5)
    board = Board(pen, at.board, puzzle)

    def heading(text: str, size: int = LARGE) -> Node:
        return pen.paragraph(text, at.heading, TextStyle(size, "bold"))

    title, scenery = (
        heading(stage.production.title, 72),
        {"stand": board.stand(), "disks": board.disks(puzzle.start)},
    )
    if puzzle.ends:
        source, target = puzzle.ends
        stage.say("task.tower", count=puzzle.n, source=stage.peg(source), target=stage.peg(target))
        stage.open(heading=title, **scenery)
        stage.play(enter_from("disks", goal=outlines(board, target)).lasting(1.8))
    else:
        stage.say("task.anywhere")
        _start_and_goal(stage, at.board, title)

    tries = [Run.from_moves(puzzle, [move]) for move in legal_moves(puzzle.start, puzzle.rule)]
    first = max(tries, key=lambda run: bool(_fault(stage, run.state(1), Reason.LARGER_ON_SMALLER)))
    player = Player(stage, first, board, counted=False)
    stage.say("task.rules")
    stage.play(
        morph_all(heading=heading(stage.label("rule_one")), **scenery).lasting(0.7), player.next(1, 1.2)
    )
    if fault := _fault(stage, first.state(1), Reason.LARGER_ON_SMALLER):
        stage.play(morph(heading=heading(stage.label("rule_two"))).lasting(0.5))
        stage.play(refused(board, first.state(1), fault, 1))
        stage.stop()
    stage.play(morph(marks=()).lasting(0.2), player.rewind(0, 0.6))

    if puzzle.rule is not Rule.CLASSIC:
        stage.say(f"task.{puzzle.rule}")
        stage.play(morph(heading=heading(stage.label(f"task_{puzzle.rule}"))).lasting(0.5))
        _round_trip(stage, board)
        if fault := _fault(stage, puzzle.start, Reason.AGAINST_RULE):
            stage.play(refused(board, puzzle.start, fault, 1))


def _round_trip(stage: Stage, board: Board) -> None:
    """Disk 1 makes every move that the rule allows, which brings it back to its own peg."""
    puzzle, home = stage.puzzle, stage.puzzle.start.places[0]
    pegs = [*range(puzzle.pegs), *(range(puzzle.pegs - 2, 0, -1) if puzzle.rule is Rule.ADJACENT else ())]
    hops = list(pairwise([*pegs[home:], *pegs[: home + 1]]))
    player, seconds = Player(stage, Run.from_moves(puzzle, hops), board, counted=False), min(1, 4 / len(hops))
    for hop in hops:
        stage.play(together(draw_on(arrow=board.arrow(*hop)).lasting(seconds * 0.7), player.next(1, seconds)))
    stage.play(morph(arrow=(), disks=board.disks(puzzle.start)).lasting(0.3))


def _fault(stage: Stage, state: State, reason: Reason) -> Fault | None:
    """The move of the smallest disk that is illegal here for this reason, if there is one."""
    faults = (
        find_fault(state.pegs, stage.puzzle.rule, *way) for way in permutations(range(len(state.pegs)), 2)
    )
    found = (fault for fault in faults if fault and fault.reason is reason)
    return min(found, key=lambda fault: fault.disk or 0, default=None)


def _start_and_goal(stage: Stage, room: Rect, title: Node) -> None:
    """Copies of the disks fly to the goal. The line says "left" and "right", whatever the frame's shape."""
    pen, puzzle = stage.pen, stage.puzzle
    if room.width > room.height:
        halves = room.columns(1, 1, gap=GAP)
    else:
        upper, lower = room.rows(1, 1, gap=GAP)
        halves = [upper.columns(4, 1)[0], lower.columns(1, 4)[1]]
    start, left = framed_board(stage, halves[0], stage.label("start"))
    goal, right = framed_board(stage, halves[1], pen.words("board.goal"))
    stage.open(
        heading=title,
        names=(left, right),
        stand=start.stand({}),
        disks=start.disks(puzzle.start),
        other=goal.stand({}),
    )
    stage.play(enter_from("disks", 0.1, goal=goal.disks(puzzle.goal)).lasting(2))
    stage.wait(1)
