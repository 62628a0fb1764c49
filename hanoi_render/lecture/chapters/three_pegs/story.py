"""On three pegs, the largest misplaced disk decides where all the smaller ones must be."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.motion import Motion, Parts, draw_on, focus, in_turn, morph, together
from hanoi_render.lecture.chapters.three_pegs.plan_row import plan_row
from hanoi_render.lecture.figures.block_plan import BlockMove, BlockPlan
from hanoi_render.lecture.figures.start_and_goal import WITHOUT_GOAL, opening_board
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.playback import SLOW, Player
from hanoi_render.puzzle import Move, Puzzle, Run, State
from hanoi_render.solvers import solve
from hanoi_render.solvers.shortest import detour, straight
from hanoi_render.solvers.transfer import Transfer, steps, transfer_course
from hanoi_render.views.board import Board
from hanoi_render.views.timing import Moment


def shortest(stage: Stage) -> None:
    """That disk moves once or twice: both plans are played and counted."""
    puzzle, (disk, source, target) = stage.puzzle, _largest_astray(stage.puzzle)
    spare, ways = 3 - source - target, {"once": straight, "twice": detour}
    runs = {name: Run(puzzle, transfer_course(puzzle, straight, way)) for name, way in ways.items()}
    at = stage.layout.beside(board=(1.6, 1.3), plans=1).above(
        "plans", over=(1, 0), once=3, twice=3, under=(1, 0)
    )
    board, longest = Board(stage.pen, at.board, puzzle), max(run.count for run in runs.values())

    def row(name: str, moment: Moment | None = None, lit: bool = True) -> Parts:
        moment = moment or Moment.after(runs[name], runs[name].count)
        return {name: plan_row(stage, at.places[name], name, runs[name], longest, moment, lit)}

    _single_out(stage, straight(source, target))
    if disk == 1:
        return
    once = Player(stage, runs["once"], board, lambda moment: row("once", moment), counted=False)
    twice = Player(stage, runs["twice"], board, lambda moment: row("twice", moment), counted=False)

    stage.say("idea.direct", spare=stage.peg(spare))
    gather, *rest = _legs(once, straight(source, target))
    stage.play(_make_room(board), morph(**once.parts()).lasting(0.3), gather)
    stage.stop()
    stage.play(*rest)

    stage.say("idea.detour", spare=stage.peg(spare))
    back = Player(stage, once.run, board, made=once.made).rewind(0, 0.9)
    stage.play(back, morph(**row("once", lit=False), **twice.parts()).lasting(0.4))
    stage.play(*_legs(twice, detour(source, target)))

    best, other = sorted(runs, key=lambda name: runs[name].count)
    stage.say(f"idea.{best}")
    stage.play(
        morph(**row(best), **row(other, lit=False)),
        focus(best, "stand", "disks"),
        Player(stage, twice.run, board, made=twice.made).rewind(),
    )


def restricted(stage: Stage) -> None:
    """The adjacent and the cyclic rule: that disk goes hop by hop."""
    puzzle, (disk, source, target) = stage.puzzle, _largest_astray(stage.puzzle)
    way = straight(source, target) if puzzle.rule.allows(source, target, 3) else detour(source, target)
    _single_out(stage, way)
    if disk == 1:
        return
    stage.say("idea.hops")
    if puzzle.ends:
        plan = BlockPlan(stage, stage.body, puzzle.start, [*_boxed_steps(puzzle, way)], disk - 1)
        stage.play(_make_room(plan.board), morph(steps=plan.cards()).lasting(0.3))
        stage.play(plan.carry_out(0), plan.carry_out(1))
        stage.say("idea.blocks")
        stage.play(*(plan.carry_out(step, 1.3) for step in range(2, len(plan.steps))))
        back = plan.rewind()
    else:
        player = Player(stage, solve(puzzle), Board(stage.pen, stage.body, puzzle), counted=False)
        stage.play(_make_room(player.board), *islice(_legs(player, way), 2 * (len(way) - 1)))
        back = player.rewind()
    stage.say("idea.replay")
    stage.play(back)


def _largest_astray(puzzle: Puzzle) -> Move:
    """The whole journey of the largest disk that is not where it is to end."""
    trip = Transfer.of(puzzle)
    return Move(trip.disk, trip.here[trip.disk - 1], trip.there[trip.disk - 1])


def _single_out(stage: Stage, way: Sequence[int]) -> None:
    """Shows that disk's way, and asks what its first move needs."""
    puzzle, (disk, _, target) = stage.puzzle, _largest_astray(stage.puzzle)
    board, beside = opening_board(stage)
    place = board.outline(disk, target, puzzle.goal.pegs[target].index(disk), stage.theme.accent)
    hops = [Group(f"hop {hop}", board.arrow(*hop)) for hop in pairwise(way)]
    stage.say("idea.largest", disk=disk, target=stage.peg(target))
    stage.open(stand=board.stand(), disks=board.disks(puzzle.start), **beside)
    stage.play(
        focus(f"disk {disk}", "stand", *(("names", "other/stand") if beside else ())), draw_on(goal=place)
    )
    stage.play(*(draw_on(marks=hops[: shown + 1]) for shown in range(len(hops))))
    if disk > 1:
        stage.ask("idea.ask_gather", disk=disk, target=stage.peg(way[1]))


def _make_room(board: Board) -> Motion:
    clear = together(focus(), morph(marks=(), goal=(), **WITHOUT_GOAL)).lasting(0.3)
    return in_turn(clear, morph(stand=board.stand(), disks=board.disks(board.puzzle.start)).lasting(0.6))


def _stages(puzzle: Puzzle, way: Sequence[int]) -> Iterator[tuple[Transfer | Move, int]]:
    """What the smaller disks and the largest do in turn if that goes this way, and in how many moves."""
    for step in steps(Transfer.of(puzzle), lambda *_: way):
        if isinstance(step, Move):
            yield step, 1
        else:
            start, goal = map(State.from_places, step)
            yield step, solve(Puzzle(start=start, goal=goal, rule=puzzle.rule)).count


def _boxed_steps(puzzle: Puzzle, way: Sequence[int]) -> Iterator[BlockMove]:
    for step, count in _stages(puzzle, way):
        if isinstance(step, Move):
            yield BlockMove(1, step.source, step.target, boxed=False, moves=count)
        else:
            yield BlockMove(len(step.here), step.here[0], step.there[0], moves=count)


def _legs(player: Player, way: Sequence[int]) -> Iterator[Motion]:
    """The smaller disks hurry, and the largest takes its time."""
    for step, count in _stages(player.run.puzzle, way):
        yield player.next(count, SLOW if isinstance(step, Move) else min(0.6, 2.4 / max(1, count)))
