"""How every form of the game states its puzzle."""

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, Rule
from hanoi_render.puzzle.names import peg_names


def task_of(puzzle: Puzzle, words: Words) -> str:
    if not puzzle.ends:
        return words("play.task")
    source, target = (peg_names(puzzle)[peg] for peg in puzzle.ends)
    return words("board.start", count=puzzle.n, source=source, target=target)


def rules_of(puzzle: Puzzle, words: Words, arrow: str) -> list[str]:
    names = peg_names(puzzle)
    way = f" {arrow} ".join((*names, names[0]))
    return [words(f"play.rule.{rule}", way=way) for rule in dict.fromkeys((Rule.CLASSIC, puzzle.rule))]
