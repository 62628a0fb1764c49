"""On three pegs, the largest misplaced disk decides where all the smaller ones must be."""

from hanoi_render.lecture.chapters.three_pegs.shots import LargestDiskShots
from hanoi_render.lecture.figures.start_and_goal import opening_board
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.lecture.stage.question import peg_offers
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board


def shortest(stage: Stage) -> None:
    """That disk moves once or twice: both plans are played and counted."""
    show = LargestDiskShots(stage)
    if _single_out(stage, show):
        stage.say("idea.direct", show.direct_plan(), spare=stage.peg(show.spare))
        stage.say("idea.detour", show.detour_plan(), spare=stage.peg(show.spare))
        stage.say(f"idea.{show.best_plan}", show.compare_plans())


def restricted(stage: Stage) -> None:
    """The adjacent and the cyclic rule: that disk goes hop by hop."""
    show = LargestDiskShots(stage)
    if not _single_out(stage, show):
        return
    if stage.puzzle.ends:
        stage.say("idea.hops", show.first_hop())
        stage.say("idea.blocks", show.other_steps())
        stage.say("idea.replay", show.blocks.rewind())
    else:
        player = Player(stage, solve(stage.puzzle), Board(stage.pen, stage.body, stage.puzzle), counted=False)
        stage.say("idea.hops", show.every_hop(player))
        stage.say("idea.replay", player.rewind())


def _single_out(stage: Stage, show: LargestDiskShots) -> bool:
    """Shows that disk's way, and asks what its first move needs. False if no smaller disk is in the way."""
    stage.say("idea.largest", show.its_way(), disk=show.disk, target=stage.peg(show.way[-1]))
    if show.has_smaller:
        pegs = peg_offers(opening_board(stage)[0], 3 - show.way[0] - show.way[1])
        stage.ask("idea.ask_gather", pegs, disk=show.disk, target=stage.peg(show.way[1]))
    return show.has_smaller
