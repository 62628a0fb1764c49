"""A binary counter drives the board: the bit at which the carry stops names the disk."""

from hanoi_render.lecture.chapters.binary.shots import BinaryShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import Offer


def binary(stage: Stage) -> None:
    stage.use_disks(4, least=3, most=8)
    show = BinaryShots(stage)
    stage.say("binary.question", show.ruler_into_table(), show.zero())
    _count(stage, show)


def count_along(stage: Stage) -> None:
    show = BinaryShots(stage)
    stage.say("binary.question", stage.opening(**show.start), show.zero())
    _count(stage, show)


def _count(stage: Stage, show: BinaryShots) -> None:
    stage.say("binary.bits", show.a_bit_for_each_disk())
    stage.say("binary.first", show.add_one())
    if show.has_carry:
        stage.say("binary.second", show.add_one())
        stage.say("binary.rule", show.rule())
        way = "binary.route_odd" if stage.puzzle.n % 2 else "binary.route_even"
        stage.say(way, show.way_round(), **stage.way_round(stage.puzzle))
    if not show.has_halves:
        stage.play(show.clear())
        show.player.finish()
        return

    if show.player.made < show.first_half:
        stage.say("binary.onwards", show.clear(), show.player.until(show.first_half))
    n = stage.puzzle.n
    disks = {"smallest": 1, "last": n - 1, "right": n}
    stage.ask(
        "binary.ask", [Offer(kind, stage.label("binary_choice", disk=disk)) for kind, disk in disks.items()]
    )
    stage.say("binary.middle", show.clear(), show.add_one())
    stage.say("binary.again", show.player.until(show.run.count))
    if show.table:
        for index, line in enumerate(("binary.lower", "binary.flip", "binary.repeat")):
            stage.say(line, show.third(index))
