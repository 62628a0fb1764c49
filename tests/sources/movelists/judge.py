"""The right verdict on a list of moves, by brute force, and the output of some students' programs."""

from tests.oracle import distances_from, placed, successors, textbook


def judged(moves, names_disks=True):
    """The verdict and the number of legal moves, for a tower from the first of three pegs to the last."""
    n = max(move[0] for move in moves)
    start, goal = placed([0] * n), placed([2] * n)
    state = start
    for made, move in enumerate(moves):
        found = [
            after
            for legal, after in successors(state).items()
            if legal[not names_disks :] == move[not names_disks :]
        ]
        if not found:
            return "illegal", made
        (state,) = found
    if state != goal:
        return "unfinished", len(moves)
    return "optimal" if len(moves) == distances_from(start)[goal] else "solved", len(moves)


def forgets_to_swap(n, source=0, spare=1, target=2):
    if n == 0:
        return []
    first = forgets_to_swap(n - 1, source, target, spare)
    return [*first, (n, source, target), *forgets_to_swap(n - 1, source, spare, target)]


PROGRAMS = {
    "two disks": textbook(2),
    "four disks": textbook(4),
    "wrong peg": textbook(3, 0, 2, 1),
    "stops early": textbook(3)[:5],
    "detour": [(1, 0, 1), (1, 1, 2), *textbook(3)[1:]],
    "forgets to swap": forgets_to_swap(3),
    "drops a move": textbook(4)[:9] + textbook(4)[10:],
}
