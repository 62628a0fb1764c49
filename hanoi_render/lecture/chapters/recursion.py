"""The smaller disks travel as one block, and the block opens into the same problem."""

from hanoi_render.lecture.playback import Player
from hanoi_render.lecture.props import Haul, Plan
from hanoi_render.lecture.stage import Stage
from hanoi_render.solvers import solve
from hanoi_render.solvers.recursive import Call, stack_at
from hanoi_render.views.board import Board


def _three_steps(stage: Stage) -> Plan:
    root = Call.of(stage.puzzle)
    plan = Plan(stage, root.n - 1)
    _write(plan, root)
    stage.say("recursion.question", n=root.n)
    stage.only(stand=plan.board.stand(), disks=plan.board.disks(plan.state), plan=plan.listed())
    stage.show(disks=plan.board.disks(plan.state, dim=range(1, root.n)))
    stage.say("recursion.block", count=root.n - 1)
    stage.show(disks=plan.gripped(0))
    stage.say("recursion.aside", spare=stage.peg(root.spare))
    plan.carry_out(0)
    stage.say("recursion.cross", target=stage.peg(root.target))
    plan.carry_out(1)
    stage.say("recursion.back")
    plan.carry_out(2)
    return plan


def same_puzzle(stage: Stage) -> Plan:
    """The three steps, and then the first of them opened."""
    plan = _three_steps(stage)
    inner = stack_at(Call.of(stage.puzzle), 1)[1]
    stage.say("recursion.cheat")
    plan.state = stage.puzzle.start
    stage.dissolve(plan=plan.listed(0), disks=plan.gripped(0))
    stage.say("recursion.same", count=inner.n, source=stage.peg(inner.source), target=stage.peg(inner.target))
    _open_into(plan, inner)
    stage.say("recursion.again")
    for step in range(3):
        plan.carry_out(step, 1.2)
    return plan


def _open_into(plan: Plan, call: Call) -> None:
    stage = plan.stage
    plan.dim = range(call.n + 1, stage.puzzle.n + 1)
    plan.parents.append(plan.heading)
    _write(plan, call)
    stand = plan.board.stand({call.target: stage.pen.words("board.goal")})
    stage.show(1, stand=stand, plan=plan.listed(0), disks=plan.gripped(0))


def recursion(stage: Stage) -> None:
    stage.keep_within(3, 8)
    plan = same_puzzle(stage)
    stage.say("recursion.deeper")
    plan.state = stage.puzzle.start
    stage.dissolve(plan=plan.listed(0), disks=plan.gripped(0))
    for call in stack_at(Call.of(stage.puzzle), 1)[2:]:
        stage.wait(1.2)
        _open_into(plan, call)
    stage.say("recursion.base")
    plan.carry_out(0)

    stage.say("recursion.name")
    board = Board(stage.pen, stage.body.inset(120, 0), stage.puzzle)
    player = Player(stage, solve(stage.puzzle), board)
    stage.only(stand=board.stand(), **player.parts())
    player.until(player.run.count)


def _write(plan: Plan, call: Call) -> None:
    n, source, spare, target = call
    steps = [Haul(n - 1, source, spare), Haul(1, source, target), Haul(n - 1, spare, target)]
    plan.write(source, target, [step for step in steps if step.size], known=3 * bool(plan.dim))
