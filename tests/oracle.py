"""Right answers by brute force. Nothing here uses the product's code.

A state is a tuple of tuples: one for each peg, bottom disk first.
"""

from collections import deque
from functools import cache
from itertools import product

RULES = ("classic", "adjacent", "cyclic")


def allowed(rule, source, target, pegs):
    if rule == "adjacent":
        return target in (source - 1, source + 1)
    if rule == "cyclic":
        return target == (0 if source == pegs - 1 else source + 1)
    return source != target


def placed(places, pegs=3):
    """The state with disk d on peg places[d - 1]."""
    disks = range(len(places), 0, -1)
    return tuple(tuple(disk for disk in disks if places[disk - 1] == peg) for peg in range(pegs))


def all_states(n, pegs=3):
    return [placed(places, pegs) for places in product(range(pegs), repeat=n)]


def successors(state, rule="classic"):
    """The state after each legal (disk, source, target)."""
    found = {}
    for source, target in product(range(len(state)), repeat=2):
        if state[source] and allowed(rule, source, target, len(state)):
            disk = state[source][-1]
            if all(disk < other for other in state[target]):
                after = list(state)
                after[source], after[target] = state[source][:-1], (*state[target], disk)
                found[disk, source, target] = tuple(after)
    return found


_successors = cache(successors)


def distances_from(start, rule="classic"):
    """The fewest moves from the start to each state."""
    found, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        for after in _successors(state, rule).values():
            if after not in found:
                found[after] = found[state] + 1
                queue.append(after)
    return found


def replay(start, moves, rule="classic"):
    """Every state on the way. An illegal move is a KeyError."""
    states = [start]
    for move in moves:
        states.append(_successors(states[-1], rule)[tuple(move)])
    return states


def textbook(n, source=0, spare=1, target=2):
    if n == 0:
        return []
    return [
        *textbook(n - 1, source, target, spare),
        (n, source, target),
        *textbook(n - 1, spare, source, target),
    ]
