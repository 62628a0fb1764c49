"""A chapter of your own: hanoi lecture --chapters walkthrough,scenes/busiest.py,counting"""

from hanoi_render import solve
from hanoi_render.chapter import enter_from, focus

TITLE = "The busiest disk"


def chapter(stage):
    run = solve(stage.tower(4))
    places = stage.layout.above(board=3, bottom=(1.3, 2)).beside("bottom", ruler=2, tally=1)
    player = stage.player(run, board=places.board, ruler=places.ruler)
    bars = [f"bar {number}" for number, move in enumerate(run.moves(), 1) if move.disk == 1]

    stage.say("watch", f"Watch four disks go to peg {stage.peg(2)}. Each move leaves a bar.")
    stage.open(**player.parts())
    stage.play(player.next(run.count, seconds=0.5))

    stage.ask("guess", "Which disk has moved most often?", sign="Which disk?")

    stage.say("answer", "The smallest: it makes every second move.")
    stage.play(focus("disk 1", *bars))
    stage.play(enter_from("bar 15", tally=stage.text(f"{len(bars)} of {run.count} moves", places.tally)))
