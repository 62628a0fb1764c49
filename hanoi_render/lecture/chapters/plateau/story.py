"""The pegs tip over and become lists: a move is a pop and an append."""

from hanoi_render.lecture.chapters.plateau.shots import PlateauShots
from hanoi_render.lecture.stage import Stage


def plateau(stage: Stage) -> None:
    stage.use_disks(3, least=3, most=9)
    show = PlateauShots(stage)
    stage.say("plateau.question", show.pegs_tip_over())
    stage.say("plateau.name", show.name_the_lists())
    stage.say("plateau.order", show.bottom_to_top())
    stage.say("plateau.pop", show.first_pop())
    stage.say("plateau.append", show.first_append())
    stage.say("plateau.wrong", show.second_move(), show.wrong_code(), disk=2, other=1)
    stage.ask("plateau.predict", show.outcomes(), list=show.wrong_list)
    stage.say("plateau.unchecked", show.wrong_move())
    stage.say("plateau.legal", show.numbers_out_of_order())
    stage.say("plateau.move", show.one_function())
