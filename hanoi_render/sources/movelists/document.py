"""A file as the first stages leave it: boards found, lines cut into entries, and entries taken for moves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.boards import Boards, find_boards
from hanoi_render.sources.movelists.columns import Said, find_moves
from hanoi_render.sources.movelists.entries import HEADING, Entry, by_shape
from hanoi_render.sources.movelists.given import Given
from hanoi_render.sources.movelists.pegs import own_names
from hanoi_render.sources.movelists.reading import SAMPLE, ListText
from hanoi_render.sources.movelists.split import ASKS, Splitter, unwrapped
from hanoi_render.sources.movelists.tokens import NAME, Tokenizer, folded
from hanoi_render.support.text import Unreadable

Places = Sequence[int]
"""A list of moves or states, as their places among the entries."""


@dataclass
class Document:
    text: ListText
    given: Given
    boards: Boards
    tokenize: Tokenizer
    entries: list[Entry]
    starts: Sequence[int]
    """Where in the text each entry stands."""
    shapes: Mapping[tuple[str, ...], int]
    """How many entries have each shape."""
    moves: dict[Entry, Said]
    ungrouped: bool
    """The moves were bare numbers in a row, and do not look as if they were all there."""

    def move(self, at: int) -> Said:
        return self.moves[self.entries[at]]

    def is_unique(self, at: int) -> bool:
        return self.shapes[self.entries[at].shape] == 1

    def on_one_line(self, one: int, two: int) -> bool:
        return self.text.content.find("\n", self.starts[one], self.starts[two]) < 0

    def follows_title(self, at: int) -> bool:
        """Whether an entry ends a line that speaks of the tower, as in "Hanoi: A -> C", and asks nothing."""
        if not 0 < at < len(self.entries) - 1 or self.on_one_line(at, at + 1):
            return False
        lead = self.entries[at - 1]
        return self.on_one_line(at - 1, at) and lead.tower and not ASKS.match(lead.text)

    def error(self, reason: str, at: int, column: int = 0) -> Unreadable:
        return self.text.error(reason, self.starts[at] + column)


def parse_document(text: ListText, given: Given) -> Document:
    content = unwrapped(text.content)
    boards = find_boards(content)

    def parsed(tokenize: Tokenizer, end: int = SAMPLE) -> Document:
        splitter = Splitter(tokenize, given.columns)
        splitter.split(content[:end], takewhile(lambda span: span[1] <= end, boards.spans()))
        entries, shapes = splitter.entries, by_shape(Counter(splitter.entries))
        moves = find_moves(entries, shapes, given)
        starts, ungrouped = splitter.starts, splitter.ungrouped
        return Document(text, given, boards, tokenize, entries, starts, shapes, moves, ungrouped)

    # What the pegs are called is learnt from the top of the file: the words that make the most moves of it.
    best = plain = parsed(Tokenizer(frozenset(folded(each) for each in given.labels if not each.isdecimal())))
    directed = sum(entry.directions for entry in plain.entries if entry in plain.moves)
    if directed < 3:  # Fewer may be a title and a summary, round moves with names for their pegs.
        words = {word for shape in plain.shapes for word in shape}
        known = [lexicon.NAMES] if len(lexicon.NAMES & words) > 1 or HEADING in plain.shapes else []
        for names in (*own_names(plain.entries, plain.tokenize), *known):
            named = parsed(Tokenizer(frozenset(names)))
            best = named if _score(named, NAME) > _score(best) else best
    # "13" may be two pegs, unless the numbers make sense as three pegs as they are.
    sound = len(plain.moves) > 2 and len({peg for move in plain.moves.values() for peg in move[2:4]}) == 3
    if not directed and not sound and best is plain:
        best = glued if _score(glued := parsed(Tokenizer(glued=True))) > 2 * _score(plain) else plain
    return best if len(content) <= SAMPLE else parsed(best.tokenize, len(content))


def _score(document: Document, kind: str | None = None) -> int:
    """How much the moves say: a point for each source, target and direction, if the pegs are of this kind."""
    moves = ((entry, document.moves[entry]) for entry in document.entries if entry in document.moves)
    return sum(
        1 + (move.source is not None) + entry.directions + (not isinstance(move.target, int))
        for entry, move in moves
        if move.target is not None and kind in (None, entry.kinds[move.layout.roles.index("to")])
    )
