"""Finds how a text is best cut and scanned: the way that shows the most moves of one shape."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.boards import Boards
from hanoi_render.movelists.forms import Form
from hanoi_render.movelists.names import unknown_names
from hanoi_render.movelists.naming import namings
from hanoi_render.movelists.pieces import CUTS, LINES, Cut, Every, Pieces, before_word
from hanoi_render.movelists.tokens import LEFT, NAME, NUMBER, RIGHT, SLOTS, Scanner

_WINDOW, _WINDOWS = 3000, 8
_CHATTER = 16
"""One move among more pieces than this is a turn of phrase in some other kind of text."""
_CLEAR_LEAD = 1.4
"""A finer cut must show this many times more moves: at best it splits what a coarser one reads whole."""


class Survey(NamedTuple):
    text: str
    """What was cut: the text with its states blanked out."""
    pieces: Pieces
    main: Form | None

    @property
    def score(self) -> float:
        return _likeness(self.main) if self.main else 0

    @property
    def soundness(self) -> float:
        return self.main.soundness if self.main else 0

    @property
    def explained(self) -> int:
        """How many values the moves account for."""
        return self.main.count * len(self.main.places) if self.main else 0


def survey(text: str, boards: Boards | None, labels: Sequence[str], columns: Sequence[str] | None) -> Survey:
    """The pieces of the whole text, and the form of its moves if it has any."""
    if text.count("\\n") > text.count("\n"):  # A string as Python or JSON shows it.
        text = text.replace("\\n", " \n")
    sample = _sample(text)
    plain = all(len(label) == 1 and label.isascii() and label.isalpha() for label in labels)
    scanner = Scanner(() if plain else [label for label in labels if not label.isdecimal()])
    best = _search(boards.blanked(sample) if boards else sample, scanner, columns, may_count=not boards)
    if boards and best.main:
        # A few moves beside many states are prose, or the states' own numbers; the states are then the list.
        few = best.main.count < (boards.count(sample) - 2) / 4
        if few or (not best.main.evidence and _counts_only(best.pieces)):
            return best._replace(main=None)
    if best.main and best.main.count == 1 and len(best.pieces.records) > _CHATTER:
        return best._replace(main=None)
    if sample is text or not best.main:
        return best
    return _tried(boards.blanked(text) if boards else text, best.pieces.cut, best.pieces.scanner, columns)


def second_list(found: Survey, first: int, last: int) -> int | None:
    """Where another list begins, above piece `first` or below piece `last`, if its moves are different."""
    starts, reach = found.pieces.starts, _WINDOW * _WINDOWS
    below = starts[last + 1] if last + 1 < len(starts) else len(found.text)
    for start, end in ((max(0, starts[first] - reach), starts[first]), (below, below + reach)):
        other = _search(found.text[start:end], found.pieces.scanner, None, may_count=False)
        if not found.main or not other.main or other.main.about_towers or other.soundness < 0.8:
            continue
        if other.main.count >= max(3, found.main.count / 2):
            stories = zip(_story(found.main), _story(other.main), strict=False)
            if any(one != two for one, two in stories):
                return max(starts[first], start + other.pieces.starts[other.main.first])
    return None


def _story(form: Form) -> list[int | None]:
    """Where the first moves go, whatever the pegs are called."""
    pegs = [peg for pair in form.pairs() for peg in pair if peg is not None]
    index = namings(pegs, (), None)[0].pegs
    return [index.get(target) for _, target in form.pairs()]


def _tried(text: str, cut: Cut, scanner: Scanner, columns: Sequence[str] | None) -> Survey:
    pieces = Pieces.of(text, cut, scanner)
    return Survey(text, pieces, _main_form(pieces, columns))


def _search(text: str, scanner: Scanner, columns: Sequence[str] | None, may_count: bool) -> Survey:
    def scanned(cut: Cut) -> Survey:
        best = _tried(text, cut, scanner, columns)
        others = [Scanner(scanner.names | names) for names in unknown_names(best.pieces)]
        if cut in CUTS and any(len(shape) <= 3 for shape in best.pieces.shapes):
            others.append(Scanner(scanner.names, glued=True))
        for other in (_tried(text, cut, each, columns) for each in others):
            best = other if other.score > best.score * _CLEAR_LEAD else best
        return best

    lines = best = scanned(LINES)
    for cut in _cuts(lines.pieces):
        if best.main and best.main.count >= max(3, 0.9 * len(best.pieces.records)):
            break
        finer = scanned(cut)
        if finer.score > best.score * _CLEAR_LEAD and _is_needed(finer, lines, text):
            best = finer
    # Counting off values can make moves out of any numbers, so it is the last resort.
    if may_count and best.explained < 0.6 * _values(lines.pieces):
        counted = [_tried(text, cut, scanner, columns) for cut in _countings(lines.pieces)]
        most = _values(lines.pieces) - 1  # One value may be the count.
        finest = max(counted, key=lambda each: min(each.explained, most) ** 8 * each.soundness, default=best)
        several = finest.main is not None and finest.main.count > 1
        if several and finest.explained > best.explained * _CLEAR_LEAD and finest.soundness > 0.3:
            best = finest
    return best


def _is_needed(finer: Survey, lines: Survey, text: str) -> bool:
    """Whether a cut finds moves that lines do not show, and not just parts of the lines' own moves."""
    main, usual = finer.main, lines.main
    if not main or (not main.evidence and (main.soundness < 0.3 or main.layouts[0].source is None)):
        return False
    if usual and usual.evidence and not main.evidence and (main.count < 3 or main.soundness < 0.8):
        return False
    if main.count == 1:
        plain = main.evidence > 0 or not (main.words or NAME in main.kinds)
        whole = main.layouts[0].source is not None and len(main.visible) == len(main.places)
        start = finer.pieces.starts[main.first]
        mid_sentence = text[max(0, start - 80) : start].rstrip(" \t")[-1:].isalpha()
        return not usual and plain and whole and not mid_sentence
    if not usual or finer.score > 4 * lines.score or (main.evidence and "\n" in main.example):
        return not usual or not usual.evidence or usual.count < main.count / 2
    starts = [finer.pieces.starts[at] for at in finer.pieces.firsts[main.shape][:50]]
    shared = sum(text.find("\n", one, two) < 0 for one, two in pairwise(starts))
    return shared >= len(starts) / 3 and main.layouts[0].source is not None


def _counts_only(pieces: Pieces) -> bool:
    """Whether all that there is to see is numbers that go up."""
    values = [value for record in pieces.records[:200] for value in record.values]
    return all(isinstance(one, int) and isinstance(two, int) and one < two for one, two in pairwise(values))


def _sample(text: str) -> str:
    if len(text) <= _WINDOW * _WINDOWS:
        return text
    stride = (len(text) - _WINDOW) // (_WINDOWS - 1)
    return "\n\n".join(text[at * stride : at * stride + _WINDOW] for at in range(_WINDOWS))


def _cuts(lines: Pieces) -> Iterator[Cut]:
    yield from CUTS[1:]
    counts = lines.counts
    words: Counter[str] = Counter()
    for record, count in counts.items():
        for word in record.shape:
            words[word] += count * (word not in (*SLOTS, LEFT, RIGHT))
    common = max(words.values(), default=0)
    leads = [word for word, count in words.items() if count >= max(2, common / 3)][:5]
    for across_lines in (False, True):
        yield from (before_word(word, across_lines) for word in leads)


def _values(pieces: Pieces, least: int = 1) -> int:
    """How many values stand in pieces that have at least so many."""
    sizes = ((len(record.values), count) for record, count in pieces.counts.items())
    return sum(size * count for size, count in sizes if size >= least)


def _countings(lines: Pieces) -> list[Cut]:
    """Cuts for values with nothing to group them: many on a line, or each on its own."""
    values, crowded = _values(lines), _values(lines, 4)
    alone = sum(lines.shapes[slot,] for slot in SLOTS)
    if crowded > values / 2 or alone > 0.8 * values:
        return [Every(count, across_lines=alone > crowded) for count in (2, 3)]
    return []


def _main_form(pieces: Pieces, columns: Sequence[str] | None) -> Form | None:
    best: Form | None = None
    for shape, count in pieces.shapes.most_common(200):
        if best and 4 * count < _weight(best):
            break
        form = Form(pieces, shape, columns)
        if _weight(form) and (not best or (_weight(form), form.first) > (_weight(best), best.first)):
            best = form
    return best


def _weight(form: Form) -> float:
    """Rows of bare numbers may be pictures of the board, so words and arrows count for more."""
    return _likeness(form) * (4 if form.evidence and form.count > 1 else 1)


def _is_prose(form: Form) -> bool:
    """Whether a lone piece is just text with two values in it, as a title or an error message is."""
    if form.about_towers or not form.words:
        return form.about_towers
    if not form.words.isdisjoint(lexicon.DISK | lexicon.PEG):
        return not (form.evidence or form.alone)
    wordy = len(form.words - lexicon.KNOWN) > 1
    return not form.evidence or (wordy and form.kinds[form.layouts[0].target] == NUMBER)


def _likeness(form: Form) -> float:
    if not form.layouts or (form.count == 1 and _is_prose(form)):
        return 0
    sound = max(form.soundness, 0.8) if form.evidence else max(form.soundness, 0.3)
    return form.count * sound * (0.1 if form.about_towers else 0.6 if form.layouts[0].source is None else 1)
