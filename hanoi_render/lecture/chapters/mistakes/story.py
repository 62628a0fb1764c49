"""Three wrong ideas, each followed to where it fails."""

from hanoi_render.lecture.chapters.mistakes.shots import MistakeShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers


def mistakes(stage: Stage) -> None:
    stage.use_disks(3, least=3, most=4)
    show = MistakeShots(stage)
    stage.say("mistakes.deep", show.down_to_the_base_case())
    stage.ask("mistakes.ask", offers(finished=stage.label("trace_yes"), right=stage.label("trace_no")))
    stage.say("mistakes.stranded", show.stranded())
    stage.say("mistakes.resume", show.waiting_calls_go_on())

    stage.say("mistakes.no_base", show.strike_the_base_case())
    stage.say("mistakes.endless", show.endless_calls())

    stage.say("mistakes.swap", show.swap_two_arguments())
    stage.say("mistakes.illegal", show.illegal_move(), target=stage.peg(show.call.target))
