"""Plays a run's trace on the stage: the code, the board, the open calls, and later their tree."""

from hanoi_render.drawing.group import Group, Node, bounds, members
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import (
    Motion,
    Parts,
    draw_on,
    enter_from,
    exit_into,
    follow,
    in_turn,
    morph,
    pause,
    staggered,
    together,
)
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.trace.call_cards import CallCards, origin, value_key
from hanoi_render.lecture.chapters.trace.code_marks import CodeMarks
from hanoi_render.lecture.chapters.trace.role_tags import RoleTags
from hanoi_render.lecture.figures.code import recursive_run
from hanoi_render.lecture.stage import NORMAL, SMALL, Stage
from hanoi_render.lecture.stage.playback import USUAL, Player
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Invocation, Step
from hanoi_render.views.board import Board
from hanoi_render.views.calls import call_key, step_index
from hanoi_render.views.panels import CodePanel, TreePanel
from hanoi_render.views.timing import Moment

_CODE_SIZE = 42
_WIDE_SHARES, _SQUARE_SHARES, _TALL_SHARES = (0.49, 0.6), (0.49, 0.49), (0.3, 0.36)
"""The most of the height that the code may take: as a rule, and if it would have to scroll."""


def fitting_tree(stage: Stage, room: Rect, run: Run, largest: int) -> TreePanel:
    """With the largest text that costs no level, in the middle of the room's height."""
    trees = [TreePanel(stage.pen, room, run, size) for size in range(SMALL, largest + 1, 3)]
    fitting = [tree for tree in trees if tree.height <= room.height] or trees[:1]
    best = max(fitting, key=lambda tree: (len(list(members(tree.at_step(0).children))), tree.size))
    return TreePanel(stage.pen, room._replace(top=room.y - best.height / 2), run, best.size)


def _node(tree: Group, call: Invocation) -> Node | None:
    """None where the tree is folded."""
    return next((each for each in members(tree.children) if each.key == call_key(call)), None)


class Stepper:
    """Its methods give motions, and count the steps as done. `pace` is roughly the seconds for one change."""

    def __init__(self, stage: Stage) -> None:
        run, self.trace, self.recursion = recursive_run(stage)
        self.stage, self.run, pen, body = stage, run, stage.pen, stage.body
        tall, width = body.height > body.width, body.width * (0.58 if stage.layout.wide else 1)
        share, more = _WIDE_SHARES if stage.layout.wide else _TALL_SHARES if tall else _SQUARE_SHARES
        code = CodePanel.fitting(pen, run, (width, body.height * share), _CODE_SIZE)
        if not code.is_whole:
            code = CodePanel.fitting(pen, run, (width, body.height * more), SMALL)
        at = stage.layout
        if at.wide:
            at = at.across(left=Fixed(code.width), stack=1).above("left", code=Fixed(code.height), board=1)
        elif tall:
            at = at.above(code=Fixed(code.height), stack=3, board=2)
        else:
            at = at.above(code=Fixed(code.height), rest=1).across("rest", board=4, stack=5)
        self.code, self.board = code.placed(at.code), Board(pen, at.board, run.puzzle)
        depth = run.puzzle.n + 1 - self.recursion.base
        self.cards, self.tags = CallCards(stage, at.stack, depth), RoleTags(self.board)
        self.marks = CodeMarks(stage, self.code)
        self.tree = fitting_tree(stage, at.code, run, NORMAL)
        self.player = Player(stage, run, self.board, counted=False)
        self.root = self.trace.calls_of(None)[0]
        self.index, self.in_tree = 0, False
        self._finished: list[Invocation] = []

    @property
    def step(self) -> Step:
        return self.trace.step(self.index)

    @property
    def coming(self) -> Step:
        return self.trace.step(self.index + 1)

    def make_room(self) -> Motion:
        """The code and the board go to their places beside an empty stack."""
        parts = {"stand": self.board.stand({}), "roles": self.tags.of(self.root), **self.player.parts()}
        code, board = morph(code=self.code.at_step(self.index + 1)).lasting(0.7), morph(**parts).lasting(1)
        return in_turn(staggered(code, board, lag=0.6), morph(stack=self.cards.holding(())).lasting(0.3))

    def until(self, kind: str, pace: float) -> Motion:
        """What the program does, up to the next step of this kind."""
        motions = []
        while self.index < self.trace.last:
            motions.append(self.next(pace))
            if self.step.kind == kind:
                break
        return in_turn(*motions)

    def up_to(self, kind: str, pace: float) -> Motion:
        """The same, but it stops just before that step."""
        motions = []
        while self.coming.kind != kind:
            motions.append(self.next(pace))
        return in_turn(*motions)

    def next(self, pace: float) -> Motion:
        before, self.index = self.step.stack, self.index + 1
        kind, after = self.step.kind, self.step.stack
        if kind == "move":
            return in_turn(self._lit(pace / 2), self.player.next(1, max(USUAL, 1.2 * pace)))
        if len(after) == len(before):
            return self._test(pace) if kind == "test" and not self.in_tree else self._lit(pace / 2)
        if kind == "call" and not self.in_tree:
            self.index -= 1
            return in_turn(self.bookmark(pace * 0.7), self.call(pace), self.swap_roles(pace * 0.8))
        if self.in_tree:
            return self._change(before, pace)
        return self._return(before, pace)

    def bookmark(self, pace: float) -> Motion:
        """The caller notes the line that makes the coming call."""
        stack = self.coming.stack
        return in_turn(
            morph(bookmark=self._on_its_line(stack[-1])).lasting(pace * 0.3),
            morph(bookmark=(), stack=self.cards.holding(stack, filled=-1)).lasting(pace),
        )

    def _on_its_line(self, call: Invocation) -> Group:
        return Group("", self.cards.bookmark(call), lift=1).fitted(self.marks.margin(call.line))

    def call(self, pace: float) -> Motion:
        """A card lifts out of the line at work, and the values fly into its slots."""
        self.index += 1
        stack = self.step.stack
        call, caller = stack[-1], stack[-2] if len(stack) > 1 else None
        line, flights = f"code/line {call.line or self.step.line}", []
        for filled, argument in enumerate(call.arguments, start=1):
            if caller:
                passed = origin(caller, argument)
                source = value_key(caller, passed) if passed else line
            else:
                source = "disks" if argument.peg is None else f"stand/label {argument.peg}"
            flights.append(enter_from(source, 0, stack=self.cards.holding(stack, filled)).lasting(pace))
        lift = enter_from(line, -0.08, stack=self.cards.holding(stack, filled=0)).lasting(0.8 * pace)
        arrows = draw_on(stack=self.cards.holding(stack)).lasting(1.6 * pace)
        return in_turn(lift, together(staggered(*flights, lag=0.2), arrows))

    def swap_roles(self, pace: float) -> Motion:
        """The call that has just been made begins."""
        *_, caller, call = self.step.stack
        return together(self._lit(pace * 0.6), self._roles(caller, call, pace))

    def descend(self, seconds: float) -> Motion:
        """Straight down to the base case, in about this long."""
        calls = [self.step.stack[-1]]
        while inner := self.trace.calls_of(calls[-1]):
            calls.append(inner[0])
        motions = []
        for call in calls[1:]:
            before, self.index = self.step.stack, call.steps.start
            motions.append(self._change(before, seconds / len(calls)))
        return in_turn(*motions)

    def into_tree(self) -> Motion:
        """The tree takes the code's place, and the finished cards settle into it."""
        self.in_tree = self.player.counted = True
        return in_turn(
            morph(code=()).lasting(0.4), morph(finished=(), tree=self.tree.at_step(self.index)).lasting(1.6)
        )

    def widen_tree(self) -> Motion:
        """Into the room that the empty stack leaves, with a row free for `numbers`."""
        row = self.code.rect._replace(right=self.stage.body.right, bottom=self.code.rect.bottom - NORMAL)
        self.tree = fitting_tree(self.stage, row, self.run, NORMAL + 6)
        return morph(tree=self.tree.at_step(self.trace.last))

    def numbers(self, made: int) -> Group:
        """Under the tree, the number of each call's move."""
        tree = self.tree.at_step(self.trace.last)
        y, numbers = bounds(tree).bottom + NORMAL, []
        style = TextStyle(self.tree.size, "bold", self.stage.theme.accent)
        for number in range(1, made + 1):
            if node := _node(tree, self.trace.step(self.trace.index_of_move(number)).stack[-1]):
                numbers.append(
                    self.stage.pen.text(str(number), bounds(node).x, y, style, key=f"move {number}")
                )
        return Group("numbers", numbers)

    def let_run(self) -> Motion:
        """From now on the player leads, and the parts follow its moves without the steps between them."""
        self.player.beside, self.player.dim = self._following, ()
        return morph(disks=self.board.disks(self.run.state(self.player.made)))

    def _following(self, moment: Moment) -> Parts:
        index = step_index(self.trace, self.run, moment)
        stack = self.trace.step(index).stack
        roles = self.tags.of(stack[-1] if stack else self.root)
        return {**self._panel(index), "stack": self.cards.holding(stack), "roles": roles}

    def _panel(self, index: int) -> Parts:
        return {"tree": self.tree.at_step(index)} if self.in_tree else {"code": self.code.at_step(index)}

    def _lit(self, seconds: float) -> Motion:
        if self.in_tree:
            return morph(**self._panel(self.index)).lasting(seconds if self.step.kind == "move" else 0)
        return morph(code=self.code.at_step(self.index), marks=()).lasting(seconds)

    def _roles(self, before: Invocation, after: Invocation, seconds: float) -> Motion:
        """The tags slide to their new pegs, and the disks that are not this call's business grow dim."""
        player, n = self.player, self.run.puzzle.n
        player.dim = range((after.disks or 0) + 1, n + 1)
        disks = morph(disks=self.board.disks(self.run.state(player.made), player.dim))
        return together(
            follow(seconds, lambda t: {"roles": self.tags.sliding(before, after, t)}), disks.lasting(seconds)
        )

    def _test(self, pace: float) -> Motion:
        """The values that the line reads fly onto their names, and the answer appears."""
        call, line, values = self.step.stack[-1], self.step.line, []
        motions = [self._lit(pace / 2)]
        for argument in call.arguments:
            if place := self.marks.place(line, argument.name):
                values.append(self.cards.value(call, argument, place, f"read {argument.name}"))
                motions.append(enter_from(value_key(call, argument), marks=tuple(values)).lasting(pace * 0.8))
        answer = self.marks.answer(line, bool(self.step.holds))
        return in_turn(*motions, morph(marks=(values, answer)).lasting(pace / 4), pause(pace * 0.7))

    def _return(self, before: tuple[Invocation, ...], pace: float) -> Motion:
        """The card leaves the stack, and the caller's bookmark takes it back to its line."""
        call, stack = before[-1], self.step.stack
        self._finished.append(call)
        leaving = morph(stack=self.cards.holding(before, -1), finished=self.cards.finished(self._finished))
        if not stack:
            return leaving.lasting(pace)
        back = morph(stack=self.cards.holding(stack), bookmark=self._on_its_line(call))
        return in_turn(
            leaving.lasting(pace),
            back.lasting(pace * 0.8),
            together(self._lit(pace / 2), self._roles(call, stack[-1], pace * 0.7)),
            morph(bookmark=()).lasting(pace * 0.2),
        )

    def _change(self, before: tuple[Invocation, ...], pace: float) -> Motion:
        """A call or a return in one motion. A card comes out of its node in the tree, and goes back there."""
        stack = self.step.stack
        cards, call = morph(stack=self.cards.holding(stack)), max(before, stack, key=len)[-1]
        if self.in_tree and _node(self.tree.at_step(0), call):
            key = call_key(call)
            if len(stack) < len(before):
                cards = together(exit_into(f"tree/{key}", f"stack/{key}").lasting(cards.seconds), cards)
            else:
                cards = enter_from(f"tree/{key}", 0, stack=self.cards.holding(stack))
        roles = self._roles(before[-1], (stack or before)[-1], pace)
        return together(cards.lasting(pace), morph(**self._panel(self.index)).lasting(pace), roles)
