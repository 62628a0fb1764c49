"""One disk, two, then three: each move drops a bar on the ruler, and the two-disk solution is used twice."""

from dataclasses import replace

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import cut, draw_on, enter_from, focus, morph, staggered, together
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.walkthrough.solutions import Solution
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.views.board import Board

_TWO_COLUMNS = 1600
"""The least width for a board beside seven bars."""


def walkthrough(stage: Stage) -> None:
    _, source, spare, target = Call.of(stage.puzzle)
    early, at = _first_places(stage), _places(stage)
    one, two, three = (
        Player(
            stage, solve(stage.tower(n)), Board(stage.pen, room, stage.tower(n), sized_for=3), counted=False
        )
        for n, room in enumerate((early.board, early.board, at.board), 1)
    )
    first = Solution(stage, early.ruler, one.run, 1, 2.4)
    second = Solution(stage, early.ruler, two.run, 2, 1.6)
    third = Solution(stage, at.ruler, three.run, 3, 1.2)
    half, middle = two.run.count, two.run.count + 1

    def write_down(player: Player, solution: Solution) -> None:
        """The disk that has just moved drops a bar."""
        made, disk = range(1, player.made + 1), player.run.move(player.made).disk
        drop = enter_from(f"disk {disk}", ruler=solution.bars(made)).lasting(0.8)
        stage.play(staggered(drop, morph(letters=solution.letters(made)).lasting(0.3), lag=0.8))

    def name(places: Layout) -> Node:
        room, style = places.places.get("name"), TextStyle(LARGE, "bold")
        return (
            Group("name", stage.pen.paragraph(stage.label("walkthrough_ruler"), room, style), pinned=True)
            if room
            else ()
        )

    def goal(board: Board) -> Node:
        return Group("goal", board.outline(board.puzzle.n, target, 0, stage.theme.accent))

    def add_disk(solved: Player) -> None:
        larger = Board(stage.pen, early.board, stage.tower(solved.run.puzzle.n + 1), sized_for=3)
        stage.play(
            solved.rewind(seconds=0.7),
            morph(disks=larger.disks(larger.puzzle.start)).lasting(0.7),
            draw_on(goal=goal(larger)).lasting(0.9),
        )

    def reuse(part: str, after: int, swapped: tuple[int, int]) -> None:
        """A copy of the two-disk solution gets other pegs, and the board follows it."""
        stage.play(
            enter_from("kept", 0, **{part: third.copy(two.run, after, adapted=False)}),
            morph(swap=third.swap(after + 1, after + half, *swapped)).lasting(0.5),
            morph(**{part: third.copy(two.run, after, adapted=True)}).lasting(1.2),
        )
        stage.stop()
        for number in range(after + 1, after + half + 1):
            stage.play(together(morph(cursor=third.cursor(number)).lasting(0.3), three.next(1, 1.1)))
        stage.play(morph(cursor=(), swap=()).lasting(0.3))

    stage.say("walkthrough.one")
    whole = replace(one, board=Board(stage.pen, stage.body, one.run.puzzle, sized_for=3))
    stage.open(stand=whole.board.stand(), **whole.parts())
    stage.wait(0.6)
    one.made = 1
    stage.play(whole.next(1, 1.3), morph(stand=one.board.stand(), **one.parts()))
    write_down(one, first)
    stage.play(together(draw_on(total=first.summary()), morph(name=name(early))))

    stage.say("walkthrough.two")
    add_disk(one)
    stage.say("walkthrough.aside", spare=stage.peg(spare))
    stage.play(morph(goal=(), ruler=(), letters=(), total=()).lasting(0.3))
    for _ in range(half):
        stage.play(two.next(1, 1))
        write_down(two, second)
    stage.play(draw_on(total=second.summary()))

    stage.say("walkthrough.three", count=half)
    kept, moves = Solution(stage, at.kept, two.run, 2), range(1, half + 1)
    keep = morph(
        ruler=(),
        letters=(),
        total=(),
        kept=(kept.bars(moves), kept.letters(moves)),
        kept_total=kept.summary(),
    )
    make_room = morph(name=(), stand=three.board.stand(), goal=goal(three.board), **three.parts())
    add_disk(two)
    stage.stop()
    stage.play(make_room.lasting(0.6), keep)
    stage.say("walkthrough.clear", spare=stage.peg(spare))
    parked = [three.board.outline(disk, spare, 2 - disk, stage.theme.accent) for disk in (1, 2)]
    stage.play(together(draw_on(parked=parked), morph(name=name(at))))
    reuse("before", 0, (spare, target))
    stage.say("walkthrough.cross")
    stage.play(cut(parked=()), three.next(1, 1.4), cut(goal=()))
    stage.play(
        enter_from("disk 3", ruler=third.bars([middle])), morph(letters=third.letters([middle])).lasting(0.3)
    )
    stage.ask("walkthrough.ask")
    stage.say("walkthrough.back", count=three.run.count)
    reuse("after", middle, (source, spare))
    stage.play(draw_on(total=third.summary()))

    stage.say("walkthrough.pattern")
    pair = stage.label("disks", count=2)
    brackets = (
        third.bracket(1, half, pair),
        third.bracket(middle, middle, stage.label("largest")),
        third.bracket(middle + 1, three.run.count, pair),
    )
    for shown, keys in enumerate((("before", "kept"), ("ruler", "letters"), ("after", "kept")), 1):
        stage.play(
            together(focus(*keys, "total", "stand", "disks"), draw_on(total=brackets[:shown])).lasting(1.2)
        )
    stage.play(focus())
    stage.wait(0.6)
    stage.stop()
    stage.play(three.rewind())


def _first_places(stage: Stage) -> Layout:
    """For the board, and a ruler of up to three bars under its name."""
    at = stage.layout
    if stage.body.height < stage.body.width:
        at = at.across(board=(1.7, 1.4), gutter=(0.08, 0), notes=1)
    else:
        at = at.above(board=1, notes=1)
    return at.above("notes", name=Fixed(3 * LARGE), ruler=1, under=(0.1, 0))


def _places(stage: Stage) -> Layout:
    """For the board, the solution that is kept, the one being written and, if there is room, its name."""
    at, name = stage.layout, Fixed(3 * LARGE)
    if stage.tall:
        return at.above(board=1.2, kept=0.75, ruler=1.1)
    if stage.body.width < _TWO_COLUMNS:
        # Too narrow for two columns, and too low for three rows.
        return at.above(top=1, ruler=1.05).across("top", board=2.05, kept=1)
    at = at.across(left=1, gutter=0.06, right=1.15).above("left", kept=1, board=1.55)
    return at.above("right", name=name, ruler=1)
