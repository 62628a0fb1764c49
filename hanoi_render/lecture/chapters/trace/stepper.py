"""Plays a run's trace on the stage: the code, the board, the open calls, and their growing tree."""

from dataclasses import replace
from functools import lru_cache

from hanoi_render.drawing.group import Group, Node, members
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import (
    Motion,
    Parts,
    cut,
    draw_on,
    enter_from,
    follow,
    in_turn,
    morph,
    pause,
    staggered,
    together,
)
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.trace.call_cards import CallCards, cards_width, origin, value_key
from hanoi_render.lecture.chapters.trace.code_marks import CodeMarks
from hanoi_render.lecture.figures.code import recursive_run
from hanoi_render.lecture.figures.roles import RoleColours, RoleTags
from hanoi_render.lecture.stage import GAP, NORMAL, SMALL, Stage
from hanoi_render.lecture.stage.playback import USUAL, Player
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Invocation, Step
from hanoi_render.views.calls import step_index
from hanoi_render.views.panels import CodePanel, TreePanel
from hanoi_render.views.timing import Moment

_CODE_SIZE, _TREE, _LEAST_STACK = 42, 200, 700


def fitting_tree(stage: Stage, room: Rect, run: Run, largest: int) -> TreePanel:
    """With the largest text that costs no level, in the middle of the room's height."""
    trees = [TreePanel(stage.pen, room, run, size) for size in range(SMALL, largest + 1, 3)]
    fitting = [tree for tree in trees if tree.height <= room.height] or trees[:1]
    best = max(fitting, key=lambda tree: (len(list(members(tree.at_step(0).children))), tree.size))
    return TreePanel(stage.pen, room._replace(top=room.y - best.height / 2), run, best.size)


def _code_and_places(stage: Stage, run: Run, stack_width: float) -> tuple[CodePanel, Layout]:
    """For the code, the board, the stack and, but in a square frame, the tree."""
    at, body = replace(stage.layout, gap=GAP * 0.75), stage.body
    right = min(body.width * 0.5, max(_LEAST_STACK, stack_width))
    width = body.width - right - GAP if at.wide else body.width
    share, more = (0.5, 0.58) if at.wide else (0.27, 0.33) if stage.tall else (0.45, 0.45)
    code = CodePanel.fitting(stage.code_pen, run, (width, body.height * share), _CODE_SIZE)
    if not code.is_whole:
        code = CodePanel.fitting(stage.code_pen, run, (width, body.height * more), _CODE_SIZE)
    listing = Fixed(code.height)
    if at.wide:
        at = at.across(left=Fixed(width), right=1).above("left", code=listing, board=1)
        at = at.above("right", tree=Fixed(_TREE), stack=1)
    elif stage.tall:
        at = at.above(code=listing, tree=Fixed(_TREE), stack=1.45, board=1)
    else:
        at = at.above(code=listing, rest=1).across("rest", board=2, stack=3)
    return code.placed(at.code), at


class Stepper:
    """Its methods give motions, and count the steps as done. `pace` is roughly the seconds for one change."""

    def __init__(self, stage: Stage) -> None:
        run, self.trace, self.recursion = recursive_run(stage)
        self.stage, self.run, self.root = stage, run, self.trace.calls_of(None)[0]
        self.code, at = _code_and_places(stage, run, cards_width(stage, self.root))
        self.roles = RoleColours(stage, self.root)
        self.tags = RoleTags(self.roles, at.board)
        self.board, self.marks = self.tags.board, CodeMarks(stage, self.code)
        self.cards = CallCards(self.roles, at.stack, run.puzzle.n + 1 - self.recursion.base)
        self._tree = fitting_tree(stage, at.tree, run, NORMAL) if "tree" in at.places else None
        self.player = Player(stage, run, self.board, counted=False)
        self.index = 0
        self.hurried = False
        """Whether a call or a return is one motion."""
        self._listing = lru_cache(32)(self.roles.tinted)

    @property
    def step(self) -> Step:
        return self.trace.step(self.index)

    @property
    def coming(self) -> Step:
        return self.trace.step(self.index + 1)

    def make_room(self) -> Motion:
        """The code and the board go to their places beside an empty stack."""
        parts = {"stand": self.board.stand({}), "roles": self.tags.of(self.root), **self.player.parts()}
        code, board = (
            morph(code=self._listing(self.code.at_step(self.index + 1))).lasting(0.7),
            morph(**parts).lasting(1),
        )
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
            return self._test(pace) if kind == "test" and not self.hurried else self._lit(pace / 2)
        if kind == "call" and not self.hurried:
            self.index -= 1
            return in_turn(self.bookmark(pace * 0.7), self.call(pace), self.swap_roles(pace * 0.8))
        if self.hurried:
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
        """A card comes on the stack, and the values fly into its slots."""
        self.index += 1
        stack = self.step.stack
        call, caller = stack[-1], stack[-2] if len(stack) > 1 else None
        line, flights = f"code/line {call.line or self.step.line}", []
        for filled, argument in enumerate(call.arguments, start=1):
            if caller:
                passed = origin(caller, argument)
                source = value_key(caller, passed) if passed else line
            else:
                source = "disks" if argument.peg is None else f"roles/role {argument.name}"
            flights.append(enter_from(source, 0, stack=self.cards.holding(stack, filled)).lasting(pace))
        lift = morph(stack=self.cards.holding(stack, filled=0)).lasting(0.5 * pace)
        arrows = draw_on(stack=self.cards.holding(stack)).lasting(1.6 * pace)
        branch = morph(tree=self._grown(self.index)).lasting(pace)
        return in_turn(lift, together(staggered(*flights, lag=0.2), arrows, branch))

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

    def let_run(self) -> Motion:
        """From now on the player leads, and the parts follow its moves without the steps between them."""
        self.player.beside, self.player.dim = self._following, ()
        return morph(disks=self.board.disks(self.run.state(self.player.made)))

    def _following(self, moment: Moment) -> Parts:
        index = step_index(self.trace, self.run, moment)
        stack = self.trace.step(index).stack
        roles = self.tags.of(stack[-1] if stack else self.root)
        return {**self._panel(index), "stack": self.cards.holding(stack), "roles": roles}

    def _grown(self, index: int) -> Node:
        """The tree of the calls that have been made by this step. Each key ends in its call's first step."""
        if not self._tree:
            return ()
        parts = members(self._tree.at_step(index).children)
        return Group("tree", [each for each in parts if int(each.key.split()[-1]) <= index])

    def _panel(self, index: int) -> Parts:
        return {"tree": self._grown(index), "code": self._listing(self.code.at_step(index))}

    def _lit(self, seconds: float) -> Motion:
        return morph(**self._panel(self.index), marks=()).lasting(seconds)

    def _roles(self, before: Invocation, after: Invocation, seconds: float) -> Motion:
        """The tags slide to their new pegs, and the disks that are not this call's business grow dim."""
        player, n = self.player, self.run.puzzle.n
        player.dim = range((after.disks or 0) + 1, n + 1)
        disks = morph(disks=self.board.disks(self.run.state(player.made), player.dim))
        return together(
            follow(seconds, lambda t: {"roles": self.tags.sliding(before, after, t)}), disks.lasting(seconds)
        )

    def _test(self, pace: float) -> Motion:
        """The values that the line reads appear on their names, and then the answer."""
        call, line = self.step.stack[-1], self.step.line
        places = ((each, self.marks.place(line, each.name)) for each in call.arguments)
        read = [(each, place) for each, place in places if place]
        values = [self.cards.value(call, each, place, f"read {each.name}") for each, place in read]
        answer = self.marks.answer(line, bool(self.step.holds))
        shown = morph(marks=Group("", values, lift=1)).lasting(pace / 2)
        answered = morph(marks=(Group("", values, lift=1), answer)).lasting(pace / 4)
        return in_turn(self._lit(pace / 2), shown, answered, pause(pace * 0.7), cut(marks=answer))

    def _return(self, before: tuple[Invocation, ...], pace: float) -> Motion:
        """The card leaves the stack, and the caller's bookmark takes it back to its line."""
        call, stack = before[-1], self.step.stack
        leaving = morph(stack=self.cards.holding(before, -1), tree=self._grown(self.index))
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
        """A call or a return in one motion."""
        stack = self.step.stack
        change = morph(stack=self.cards.holding(stack), **self._panel(self.index)).lasting(pace)
        return together(change, self._roles(before[-1], (stack or before)[-1], pace))
