"""Reads a list of states: each must follow from the one before by a single move."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise, permutations

from hanoi_render.errors import HanoiError
from hanoi_render.movelists.account import Account
from hanoi_render.movelists.boards import Stack
from hanoi_render.movelists.document import Document
from hanoi_render.movelists.entries import BOARD
from hanoi_render.movelists.facts import facts_in
from hanoi_render.movelists.pegs import naming
from hanoi_render.movelists.reading import Reading, counted, lines
from hanoi_render.movelists.setting import Hints, Step, labels_for, puzzle_for
from hanoi_render.movelists.split import MAX_DIFFERENT
from hanoi_render.movelists.tokens import Value
from hanoi_render.puzzle import Fault, Reason, Run, State

_GOAL = re.compile(r"(?i)\b(?:goal|target|desired)(?: state| position| configuration)?(?: is)?\W*$")
_QUOTED = 4
"""Prose quotes no more states than this."""
_LEAD = 60
"""The characters before a state that can say what it is."""

Board = list[Stack]


class States:
    """The text's boards in our terms: pegs in order, bottom disk first, disks numbered from 1."""

    def __init__(self, document: Document) -> None:
        self._document, boards = document, document.boards
        head = [boards.stacks(*span) for span in islice(boards.spans(), 2**4)]
        self._padded = any(sum(stack.count(0) for stack in board) > 1 for board in head)
        stacks = [[disk for disk in stack if disk or not self._padded] for board in head for stack in board]
        self.top_first = next((stack[0] < stack[-1] for stack in stacks if len(stack) > 1), False)
        sizes = sorted({disk for stack in stacks[: len(head[0])] for disk in stack})
        self.n, self.pegs = len(sizes), len(head[0])
        self._rank = {size: rank for rank, size in enumerate(sizes, 1)}
        self._as_ours = not self._padded and not self.top_first and sizes == list(self._rank.values())
        names = boards.labels(*next(boards.spans()))
        values: list[Value] = [int(name) if name.isdecimal() else name for name in names]
        order = naming(dict.fromkeys(values, 2), values[-1], document.given) if names else None
        ordered = order and not order.guessed and sorted(order.pegs.values()) == list(range(self.pegs))
        self._order = {
            name: order.pegs[values[at]] if order and ordered else at for at, name in enumerate(names)
        }
        self.labels = labels_for(self.pegs, order.labels if order and ordered else names)

    def board(self, start: int, end: int) -> Board:
        stacks = self._document.boards.stacks(start, end)
        if self._order and sorted(names := self._document.boards.labels(start, end)) == sorted(self._order):
            stacks = [stacks[names.index(name)] for name in sorted(names, key=self._order.__getitem__)]
        if self._as_ours:
            return stacks
        turned = (stack[::-1] if self.top_first else stack for stack in stacks)
        return [
            tuple(self._rank.get(disk, 0) for disk in stack if disk or not self._padded) for stack in turned
        ]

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
        spans = document.boards.spans()
        head = list(islice(spans, 2))
        goals = [at for at, span in enumerate(head) if _GOAL.search(self.lead(span[0])) and len(places) > 1][
            :1
        ]
        goal = _state(self.board(*head.pop(goals[0]))) if goals else None
        del places[goals[0] if goals else len(places) : goals[0] + 1 if goals else None]
        offset, first = head[0][0], self.board(*head[0])
        if (given.n or self.n, given.pegs or self.pegs) != (self.n, self.pegs):
            found = f"{counted(self.n, 'disk')} on {self.pegs} pegs"
            raise text.error(
                f"These states have {found}: change or leave out the options that differ.", offset
            )
        given = replace(given, n=self.n, pegs=self.pegs)
        puzzle = puzzle_for([], given, Hints(self.labels, goal=goal))
        state = _state(first)
        if state and state != puzzle.goal and not _step(list(puzzle.start.pegs), first):
            puzzle = puzzle_for([], given, Hints(self.labels, start=state, goal=goal))
        start = list(puzzle.start.pegs)
        steps, starts, repeats, broken = self._follow(start, chain(head, spans))
        notes = [f"{'top' if self.top_first else 'bottom'} disk first"]
        if broken and (turned := self._in_role_order(start, puzzle.goal)):
            steps, starts, broken = turned, document.boards.starts[-len(turned) :], False
            notes.append("the pegs in the order of each call's arguments")
        run = Run.from_moves(puzzle, steps)
        if len(places) <= _QUOTED and (broken or not steps or not run.solved):
            leads = [
                tuple(
                    re.findall(
                        r"[\u3040-\u9fff]{2}|[^\W\d]{2,}",
                        self.lead(at).rstrip().rpartition("\n")[2].rpartition("]")[2],
                    )
                )
                for at in document.boards.starts
            ]
            if (len(places) < 3 and not steps) or (
                len(set(leads)) == len(leads) and max(map(len, leads)) > (3 if steps else 0)
            ):
                raise text.error(
                    "States are only quoted here: list every move, or the state after each one.", offset
                )
        notes += ["the starting position left out"] if start != first else []
        notes += [f"{counted(repeats, 'repeated state')} passed over"] if repeats and not broken else []
        where = lines(text, offset, document.boards.starts[-1])
        reading = Reading(
            run, f"{counted(len(places), 'state')} on {where}, {'; '.join(notes)}", text, starts
        )
        reading = reading.stopped_by(Fault(Reason.NOT_ONE_MOVE) if broken else None)
        Account(replace(document, moves={}), places, reading.run, ()).settle()
        stated = facts_in(dict.fromkeys(document.entries[: places[0]])).n
        return (
            replace(reading, doubt=f"The file says {stated} disks, but its states have {self.n}.")
            if stated not in (None, self.n)
            else reading
        )

    def _follow(
        self, board: Board, spans: Iterator[tuple[int, int]]
    ) -> tuple[list[Step], "array[int]", int, bool]:
        """The moves, where each stands, how many states repeat, and whether the next does not follow."""
        steps, starts, repeats, broken = list[Step](), array("I"), list[tuple[int, int]](), False
        shared: dict[Step, Step] = {}
        for start, end in spans:
            after = self.board(start, end)
            if after == board:
                repeats += [(len(steps), start)] if steps else []
                continue
            starts.append(start)
            if not (step := _step(board, after)):
                if len(after) != len(board):
                    raise self._document.text.error("This is not a whole state: mend it or remove it.", start)
                if (
                    list(map(sorted, after))
                    in ([sorted(stack) for stack in self.board(*next(self._document.boards.spans()))],)
                    and sum(map(bool, board)) == 1
                    and steps
                ):
                    raise self._document.text.error("A second run begins here: keep one in a file.", start)
                broken = True
                break
            steps.append(shared.setdefault(step, step))
            board = after
        # A program may print each state twice, or the last one again. One repeat midway is a lost move.
        if repeats and (broken or repeats[0][0] < len(steps)) and len(repeats) < max(2, len(steps) / 3):
            made, start = repeats[0]
            return steps[:made], starts[:made] + array("I", [start]), 0, True
        return steps, starts, len(repeats), broken

    def _in_role_order(self, board: Board, goal: State) -> list[Step] | None:
        """The moves of a program that prints its three arguments, whose order changes from call to call."""
        shown = [self.board(*span) for span in islice(self._document.boards.spans(), MAX_DIFFERENT)]
        turned = [(one, two) for one, two in pairwise(shown) if one != two and not _step(one, two)]
        if self.pegs > 3 or sum(any(_turns(one, two)) for one, two in turned) <= max(1, len(shown) // 4):
            return None
        for receiver in range(3):  # Whichever argument is the target, it is the same one in every call.
            steps, now = list[Step](), board
            for each in shown[shown[0] == board :]:
                step, now = next(
                    ((step, after) for step, after in _turns(now, each) if after[step[2]] == each[receiver]),
                    (None, now),
                )
                if not step:
                    break
                steps.append(step)
            else:
                board = now
                break
        else:
            reason = "The pegs seem to change places from state to state: print them in one order."
            raise self._document.text.error(reason, self._document.boards.starts[0])
        # Nothing tells the two empty pegs of the start apart, so the tower is taken to go where it should.
        swap = {1: 2, 2: 1} if board[1] == goal.pegs[2] else {}
        return [(disk, swap.get(source, source), swap.get(target, target)) for disk, source, target in steps]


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
    changed = (
        [peg for peg, stack in enumerate(before) if stack != after[peg]] if len(before) == len(after) else []
    )
    if len(changed) == 2:
        source, target = changed if len(after[changed[0]]) < len(before[changed[0]]) else changed[::-1]
        taken = before[source]
        if taken and after[source] == taken[:-1] and after[target] == (*before[target], taken[-1]):
            return taken[-1], source, target
    return None
