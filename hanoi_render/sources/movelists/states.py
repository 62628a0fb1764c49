"""Reads a list of states: each must follow from the one before by a single move."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise, permutations

from hanoi_render.puzzle import Fault, Reason, Run, State
from hanoi_render.sources.movelists.boards import Boards, Span, Stack
from hanoi_render.sources.movelists.choose import SEVERAL_RUNS
from hanoi_render.sources.movelists.document import Document
from hanoi_render.sources.movelists.doubts import DAMAGED_STATE, Doubts
from hanoi_render.sources.movelists.entries import BOARD
from hanoi_render.sources.movelists.facts import facts_in
from hanoi_render.sources.movelists.pegs import naming
from hanoi_render.sources.movelists.reading import Reading, counted
from hanoi_render.sources.movelists.setting import Hints, Step, labels_for, puzzle_for
from hanoi_render.sources.movelists.split import MAX_DIFFERENT
from hanoi_render.sources.movelists.tokens import Value
from hanoi_render.support.errors import HanoiError

_GOAL = re.compile(r"(?i)\b(?:goal|target|desired)(?: state| position| configuration)?(?: is)?\W*$")
_QUOTED = 4
"""Prose quotes no more states than this."""
_HEAD = 16
"""So many boards show how a file writes them."""
_WORD = re.compile(r"[\u3040-\u9fff]{2}|[^\W\d]{2,}")
_LEAD = 60
"""The characters before a state that can say what it is."""

Board = list[Stack]


class States:
    """The text's boards in our terms: pegs in order, bottom disk first, disks numbered from 1."""

    def __init__(self, document: Document) -> None:
        self._document, boards = document, document.boards
        head = [boards.stacks(*span) for span in islice(boards.spans(), _HEAD)]
        self._padded = any(sum(stack.count(0) for stack in board) > 1 for board in head)
        stacks = [[disk for disk in stack if disk or not self._padded] for board in head for stack in board]
        sizes = sorted({disk for stack in stacks[: len(head[0])] for disk in stack})
        self.n, self.pegs = len(sizes), len(head[0])
        rising = next((stack[0] < stack[-1] for stack in stacks if len(stack) > 1), False)

        def follow(top_first: bool) -> int:
            turned = ([stack[::-1] if top_first else stack for stack in board] for board in head)
            return sum(bool(_step(*pair)) for pair in pairwise(turned))

        # The top is the end at which the stacks change, and the smallest disk lies there at first.
        self.top_first = max((rising, not rising), key=follow)
        self._rank = {
            size: rank for rank, size in enumerate(sorted(sizes, reverse=self.top_first != rising), 1)
        }
        self._as_ours = not self._padded and not self.top_first and [*self._rank] == [*self._rank.values()]
        names = boards.labels(*next(boards.spans()))
        values: list[Value] = [int(name) if name.isdecimal() else name for name in names]
        order = naming(dict.fromkeys(values, 2), values[-1], document.given) if names else None
        ordered = order and not order.guessed and sorted(order.pegs.values()) == list(range(self.pegs))
        pegs = [order.pegs[value] for value in values] if order and ordered else range(len(names))
        self._order = dict(zip(names, pegs, strict=True))
        self.labels = labels_for(self.pegs, order.labels if order and ordered else names)

    def board(self, start: int, end: int) -> Board:
        stacks = self._document.boards.stacks(start, end)
        if self._order and sorted(names := self._document.boards.labels(start, end)) == sorted(self._order):
            stacks = [stacks[names.index(name)] for name in sorted(names, key=self._order.__getitem__)]
        if self._as_ours:
            return stacks
        turned = (stack[::-1] if self.top_first else stack for stack in stacks)
        return [[self._rank.get(disk, 0) for disk in each if disk or not self._padded] for each in turned]

    def lead(self, start: int) -> str:
        return self._document.text.content[max(0, start - _LEAD) : start]

    def stated(self, before: int) -> tuple[State | None, State | None]:
        """The start and the goal that the text shows above a place."""
        spans = [span for span in islice(self._document.boards.spans(), _QUOTED) if span[0] < before]
        goal = next((span for span in spans if _GOAL.search(self.lead(span[0]))), None)
        start = next((span for span in spans if span != goal), None)
        return _state(self.board(*start)) if start else None, _state(self.board(*goal)) if goal else None

    def read(self) -> Reading:
        document, text, given = self._document, self._document.text, self._document.given
        places = array("I", (at for at, entry in enumerate(document.entries) if entry is BOARD))
        spans, goal = document.boards.spans(), None
        head = list(islice(spans, 2))
        for at, span in enumerate(head):
            if len(head) > 1 and _GOAL.search(self.lead(span[0])):
                goal = _state(self.board(*head.pop(at)))
                del places[at]
        offset, first = head[0][0], self.board(*head[0])
        if (given.n or self.n, given.pegs or self.pegs) != (self.n, self.pegs):
            found = f"These states have {counted(self.n, 'disk')} on {self.pegs} pegs"
            raise text.error(f"{found}: change or leave out the options that differ.", offset)
        given = replace(given, n=self.n, pegs=self.pegs)
        puzzle = puzzle_for([], given, Hints(self.labels, goal=goal))
        if (state := _state(first)) != puzzle.goal and not _step(puzzle.start.plateau, first):
            puzzle = puzzle_for([], given, Hints(self.labels, start=state, goal=goal))
        notes = [f"{'top' if self.top_first else 'bottom'} disk first"]
        notes += ["the starting position left out"] if puzzle.start.plateau != first else []
        steps, starts = self._follow(puzzle.start.plateau, chain(head, spans), notes)
        may_turn = len(starts) > len(steps) and len(places) > 2
        if may_turn and (turned := self._in_role_order(puzzle.start.plateau, puzzle.goal)):
            steps, starts = turned, document.boards.starts[-len(turned) :]
            notes.append("the pegs in the order of each call's arguments")
        run, broken = Run.from_moves(puzzle, steps), len(starts) > len(steps)
        if len(places) <= _QUOTED and (broken or not steps or not run.solved):
            self._refuse_quotations(len(steps))
        where = f"{counted(len(places), 'state')} on {text.lines(offset, document.boards.starts[-1])}"
        stated = facts_in(dict.fromkeys(document.entries[: places[0]])).n
        doubt = None if stated in (None, self.n) else f"The file says {stated} disks, but shows {self.n}."
        reading = Reading(run, f"{where}, {'; '.join(notes)}", text, starts, doubt=doubt)
        reading = reading.stopped_by(Fault(Reason.NOT_ONE_MOVE) if broken else None)
        Doubts(replace(document, moves={}), places, reading, ()).settle()
        return reading

    def _follow(
        self, board: Board, spans: Iterator[Span], notes: list[str]
    ) -> tuple[list[Step], "array[int]"]:
        """The moves, and where each stands. A last place with no move is a state that does not follow."""
        steps, starts, repeats = list[Step](), array("I"), list[tuple[int, int]]()
        shared: dict[Step, Step] = {}
        read = self._document.boards.stacks if self._as_ours and not self._order else self.board
        for start, end in spans:
            if (after := read(start, end)) == board:
                repeats += [(len(steps), start)] if steps else []
                continue
            starts.append(start)
            if not (step := _step(board, after)):
                if len(after) != len(board):
                    raise self._document.text.error(DAMAGED_STATE, start)
                break
            steps.append(shared.setdefault(step, step))
            board = after
        # A program may print each state twice, or the last one again. One repeat midway is a lost move.
        if repeats and repeats[0][0] < len(starts) and len(repeats) < max(2, len(steps) / 3):
            made, start = repeats[0]
            return steps[:made], starts[:made] + array("I", [start])
        notes += [f"{counted(len(repeats), 'repeated state')} passed over"] if repeats else []
        return steps, starts

    def _refuse_quotations(self, moves: int) -> None:
        """A start and an end, or a few states that each have a sentence of their own, are no list."""
        starts = self._document.boards.starts
        leads = [tuple(_WORD.findall(re.split(r"[\n\]]", self.lead(at).rstrip())[-1])) for at in starts]
        told = len(set(leads)) == len(leads) and max(map(len, leads)) > (3 if moves else 0)
        if told or (len(starts) < 3 and not moves):
            reason = "States are only quoted here: list every move, or the state after each one."
            raise self._document.text.error(reason, starts[0])

    def _in_role_order(self, board: Board, goal: State) -> list[Step] | None:
        """The moves of a program that prints its three arguments, whose order changes from call to call."""
        shown = [self.board(*span) for span in islice(self._document.boards.spans(), MAX_DIFFERENT)]
        for receiver in range(3):  # Whichever argument is the target, it is the same one in every call.
            steps, now = list[Step](), board
            for each in shown[shown[0] == board :]:
                fits = [turn for turn in _turns(now, each) if turn[1][turn[0][2]] == each[receiver]]
                if not fits:
                    break
                step, now = fits[0]
                steps.append(step)
            else:
                board = now
                break
        else:
            turned = (pair for pair in pairwise(shown) if pair[0] != pair[1] and not _step(*pair))
            if sum(any(_turns(*pair)) for pair in turned) <= max(1, len(shown) // 4):
                return None
            reason = "The pegs seem to change places from state to state: print them in one order."
            raise self._document.text.error(reason, self._document.boards.starts[0])
        # Nothing tells the two empty pegs of the start apart, so the tower is taken to go where it should.
        swap = {1: 2, 2: 1} if board[1] == goal.plateau[2] else {}
        return [(disk, swap.get(source, source), swap.get(target, target)) for disk, source, target in steps]


def read_states(document: Document) -> Reading:
    """Reads the states of one run. A new one begins where a finished tower is followed by a fresh one."""
    states, boards, n = States(document), document.boards, document.given.n
    if len(boards.starts) <= 2**states.n:  # Too few for a second run.
        return states.read()
    shown = (states.board(*span) for span in boards.spans())
    runs = [(0, states.n)] + [
        (at, len(after[0]))
        for at, (before, after) in enumerate(pairwise(shown), 1)
        if not before[0] and sum(map(bool, before)) == 1 and after[0] and not any(after[1:])
    ]
    if len(runs) == 1 or all(size == 1 for _, size in runs):
        return states.read()
    sizes = [size for _, size in runs]
    if sizes.count(n or 0) != 1:
        twice, listed = n in sizes or len(set(sizes)) == 1, ", ".join(map(str, dict.fromkeys(sizes)))
        reason = "A second run begins here: keep one in a file." if twice else SEVERAL_RUNS.format(listed)
        raise document.text.error(reason, boards.starts[runs[1][0]])
    index = sizes.index(n or 0)
    first, end = [*(at for at, _ in runs), len(boards.starts)][index : index + 2]
    own = Boards(islice(boards.spans(), first, end), boards.stacks, boards.labels)
    kept = slice(bisect_left(document.starts, own.starts[0]), bisect_left(document.starts, own.ends[-1]))
    one = replace(document, boards=own, entries=document.entries[kept], starts=document.starts[kept])
    reading = States(one).read()
    return replace(reading, read_as=f"{reading.read_as}; the run for {n} disks, of {len(runs)} in the file")


def _turns(before: Board, after: Board) -> Iterator[tuple[Step, Board]]:
    """Each order of the pegs in which one move leads to `after`, with that move."""
    orders = map(list, permutations(after)) if len(after) == 3 else ()
    return ((step, order) for order in orders if (step := _step(before, order)))


def _state(board: Board) -> State | None:
    try:
        return State.of(board)
    except HanoiError:
        return None


def _step(before: Board, after: Board) -> Step | None:
    """The move between two boards, legal or not, if one top disk is all that has changed."""
    source = target = -1
    for peg, stack in enumerate(before if len(before) == len(after) else ()):
        if stack != (now := after[peg]):
            if now == stack[:-1] and source < 0:
                source = peg
            elif now[:-1] == stack and target < 0:
                target = peg
            else:
                return None
    moved = source >= 0 <= target and before[source][-1] == after[target][-1]
    return (before[source][-1], source, target) if moved else None
