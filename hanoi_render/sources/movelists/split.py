"""Cuts a text into entries, so that each holds one move at most, however the lines were broken."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from operator import eq

from hanoi_render.sources.movelists.entries import BLANK, BOARD, FIELD, HEADING, Entry, Role, entry_of, parse
from hanoi_render.sources.movelists.tables import Table, table_under
from hanoi_render.sources.movelists.tokens import LARGE, MANY, VALUES, Tokenizer
from hanoi_render.support.text import Unreadable

MAX_DIFFERENT = 100_000
"""A list of any length has a few thousand different lines, once its large numbers are taken as equal."""
_LONG = 600
"""No move takes more characters. So much of a longer line is looked at to see how it is cut."""

_LINE = re.compile(r"\n[ \t]*\n\s*|[^\n]+")
_WRAPPED = re.compile(r"[\[({](?:[^\[\](){}\n]{0,80},)?[ \t]*\n[^\[\](){}]{0,200}+[\])}]")
_SENTENCE = re.compile(
    r"(?<=[^\d\s][.!])(?<!e\.g\.)\s++(?=[A-ZÀ-Ý])|(?<=[a-z] \d[.!])\s++(?=[A-Z])|。|\\n"
    r"""|(?<=[\w=:>]) ?(?=\[ *+[\[({"']|\(\()|(?<=[\])]\]),? (?=[a-z])"""
)
"""Where a sentence ends, or a list in brackets begins or ends."""
_CUTS = (
    *(r"[\])}]+,?|</move>", r"(?<!\S)(?=\d+[.):]\s)", r"[;；]", r"[,，、]", r"\||\t|\s{2,}"),
    *(r"(?:>|→|\bto ) *\w+", r"(?:>|→|\bto ) *\w", r"[,;]|\b(?:and|then|puis|et)\b", r"\s"),
)
"""Where one move may end and the next begin on a line: after each match."""
_COUNTER, _MANY = re.compile(r"[1-9][0-9]{3,}"), str(MANY)
_VALUE = re.compile(r"\w+")
_FIELDS = (("disk",), ("from",), ("to",), ("disk", "from"), ("disk", "to"))
ASKS = re.compile(r"(?i)\W*(?:enter|input|please|give|how many|number of|n ?=|[^:?]*\?|请输入)")
_NEAR = 6
"""A prompt's move is recognised as worded like an entry this near."""
_WIDEST = 5
"""The most values in one move: its step, disk, source, target and spare peg."""


def unwrapped(content: str) -> str:
    """The text with each innermost bracket on one line, and every character in its place."""
    wraps = any(mark + "\n" in content for mark in "[({, ")  # Far quicker than the pattern.
    return _WRAPPED.sub(lambda group: group[0].replace("\n", " "), content) if wraps else content


class Splitter:
    def __init__(self, tokenize: Tokenizer, columns: Sequence[str] | None) -> None:
        self._tokenize, self._columns = tokenize, columns
        self._known: dict[str, Entry] = {}
        self._whole: dict[str, Entry] = {}
        """The lines that need no cutting, under the present table's heading."""
        self._cuts: dict[str, str | None] = {}
        self._table: Table | None = None
        self.entries: list[Entry] = []
        self.starts = array("I")
        self.ungrouped = False

    def split(self, content: str, boards: Iterable[tuple[int, int]]) -> None:
        done = 0
        for start, end in chain(boards, [(len(content), 0)]):
            for line in _LINE.finditer(content, done, start) if start > done + 1 or not done else ():
                # Nearly every line of a long list has been seen before, but for the number of its step.
                text = line[0]
                if entry := self._whole.get(text) or self._whole.get(_COUNTER.sub(_MANY, text)):
                    self.entries.append(entry)
                    self.starts.append(line.start())
                else:
                    self._add(text, line.start())
            if done := end:
                self.entries.append(BOARD)
                self.starts.append(start)
        self._join_fields()
        self._part_prompts()

    def _add(self, text: str, start: int, cuts: int = 3) -> None:
        """`cuts` is how often the text may yet be cut: into sentences, into lists and into moves."""
        short = len(text) <= _LONG
        key = text if text in self._whole else LARGE.sub(_MANY, text) if short else text[:_LONG]
        entry = self._whole.get(key) if short else None
        if not entry:
            row = self._table.row(key, self._tokenize, bool(self._columns)) if self._table and short else None
            if not row and cuts and (ends := self._ends(text)):
                for one, two in pairwise(chain([0], ends, [len(text)])):
                    if (piece := text[one:two].lstrip(" ,;")) and not piece.isspace():
                        self._add(piece, start + two - len(piece), cuts - 1)
                return
            entry = self._whole[key] = row or self._parse(key)
            if not row and (table := table_under(entry, self._tokenize)):
                self._table, self._whole, entry = table, {}, Entry(key, HEADING)
        self.entries.append(entry)
        self.starts.append(start)

    def _parse(self, text: str) -> Entry:
        if text not in self._known:
            if len(self._known) + len(self._whole) > 2 * MAX_DIFFERENT:
                raise Unreadable(f"There are over {MAX_DIFFERENT:,} different lines: print only the moves.")
            self._known[text] = parse(text, self._tokenize) if text.strip() else BLANK
        return self._known[text]

    def _ends(self, text: str) -> Iterator[int] | None:
        """Where to cut a text that holds more than one sentence or move."""
        sample = text[:_LONG]
        if (sentence := _SENTENCE.search(text)) and 0 < sentence.end() < len(text) and "# " not in sample:
            return (match.end() for match in _SENTENCE.finditer(text))
        whole = self._parse(LARGE.sub(_MANY, sample))
        bare = not whole.directions and (len(whole.values) > 3 or self._tokenize.glued)
        if bare or whole.directions > 1 or whole.roles.count("disk") > 2:
            if (form := re.sub(r"\d+", "0", sample)) not in self._cuts:
                # A word that recurs, such as "Move" or "Step", may begin each move.
                words = Counter(re.findall(r"[^\W\d]{2,}|[^\W -~]", sample))
                cuts = [*_CUTS, *[f"(?={word})" for word, count in words.items() if count > 1][:3]]
                scores = {cut: score for cut in cuts if (score := self._score(sample, cut, whole))}
                self._cuts[form] = min(scores, key=scores.__getitem__, default=None)
            if cut := self._cuts[form]:
                return (match.end() for match in re.finditer(cut, text))
            if bare and (ends := self._groups(text)):
                return ends
        return iter(range(_LONG, len(text), _LONG)) if text.strip()[_LONG:] else None

    def _score(self, sample: str, cut: str, whole: Entry) -> tuple[int, int] | None:
        """How well a cut parts the moves, lowest best: the values left over, then the different wordings."""
        ends = [0, *(match.end() for match in re.finditer(cut, sample)), len(sample)]
        pieces = [self._parse(sample[one:two].lstrip(" ,;")) for one, two in pairwise(ends)]
        if sum(len(piece.shape) == len(piece.words) == 1 for piece in pieces) > _WIDEST:
            return None  # This cut only breaks a sentence into its words.
        pieces = [piece for piece in pieces[: -1 if len(sample) == _LONG else None] if piece.values]
        if whole.directions:
            moves = [piece for piece in pieces if piece.directions == 1]
        else:
            usual = Counter(piece.kinds for piece in pieces).most_common(1)
            moves = [each for each in pieces if each.kinds == usual[0][0] and 1 < len(each.kinds) <= _WIDEST]
        if len(moves) < 2 or (not whole.directions and 2 * len(moves) <= len(pieces)):
            return None
        left = sum(len(piece.values) for piece in pieces) - sum(len(piece.values) for piece in moves)
        return left, len({piece.shape for piece in moves})

    def _groups(self, text: str) -> Iterator[int] | None:
        """Cuts bare values into pairs, triples or single disks, after their count if one leads them."""
        lead = max(text.rfind(mark, 0, _LONG) for mark in ":?") + 1
        values = [value[0] for value in islice(_VALUE.finditer(text, lead), _LONG)]
        if len(values) <= _WIDEST or not all(self._parse(value).values for value in values):
            return None
        count = sum(1 for _ in _VALUE.finditer(text, lead))
        disks = count % 2 and set(values[::2]) == {"1"}  # The smallest makes every other move.
        sizes = [len(self._columns)] if self._columns else [1] if disks else [2, 3]
        options = [(skip, size) for size in sizes for skip in (0, 1) if (count - skip) % size == 0]

        def is_sound(skip: int, size: int) -> bool:
            sources, targets = values[skip + size - 2 :: size], values[skip + size - 1 :: size]
            counted = not skip or values[0] in (str(count // size), str((count // size).bit_length()))
            pegs = {*sources, *targets}
            apart = not any(map(eq, sources, targets))
            return counted and apart and len(pegs) <= 3 and sources[0] == min(pegs)

        if not options:
            return None
        skip, size = max(options, key=lambda option: is_sound(*option))
        self.ungrouped = not is_sound(skip, size)
        ends = (value.end() for at, value in enumerate(_VALUE.finditer(text, lead), 1) if at % size == skip)
        return chain([lead], ends)

    def _join_fields(self) -> None:
        """Makes one entry of a move that has a line for each value, as in YAML, XML or a dialogue."""
        known = (entry for entry in self._known.values() if entry.roles in _FIELDS and not entry.directions)
        fields = {entry: entry.roles[-1] for entry in known}
        groups: list[dict[Role, int]] = [{}]
        for at, entry in enumerate(self.entries if "to" in fields.values() else ()):
            role = fields.get(entry)
            if groups[-1] and (not role or role in groups[-1]):
                groups.append({})
            if role:
                groups[-1][role] = at
        groups = [group for group in groups if "to" in group and self._is_one_move(group)]
        joined: dict[tuple[Entry, ...], Entry] = {}
        for group in groups if len(groups) > 1 else ():  # A lone source and target are the task.
            parts = tuple(self.entries[at] for at in group.values())
            if parts not in joined:
                tokens = [each for part in parts for each in self._tokenize(part.text) if each.kind in VALUES]
                roles = [role for part in parts for role in part.roles]
                joined[parts] = entry_of(" ".join(part.text for part in parts), tokens, roles)
            for at in group.values():
                self.entries[at] = FIELD
            self.entries[min(group.values())] = joined[parts]

    def _is_one_move(self, group: dict[Role, int]) -> bool:
        return len(group) > 1 and len({self.entries[at].value("disk") for at in group.values()} - {None}) < 2

    def _part_prompts(self) -> None:
        """Parts a prompt from the move that a program printed on the same line, its input being piped."""
        head = self.entries[:MAX_DIFFERENT]
        counts = Counter(head)
        shapes = Counter(entry.shape for entry in head)
        for at in [at for at, entry in enumerate(head) if counts[entry] == 1 < len(entry.values)][::-1]:
            entry, below = head[at], [each for each in head[at + 1 : at + _NEAR] if len(each.values) > 1][:2]
            asked = ASKS.match(entry.text)
            below = [each for each in below if asked or shapes[each.shape] >= 2 * shapes[entry.shape]]
            if not below or (head[at + 1] is BLANK and not asked):
                continue
            capitalised = re.match(r"\s*([A-Z][a-z]+)", below[0].text)
            cuts = re.finditer(rf"[:?：？>=\[{{]\s*|(?={capitalised[1] if capitalised else '$'})", entry.text)
            # A list within a sentence begins after any word: "The moves for 2 disks are A to B, A to C".
            spaces = list(re.finditer(" +", entry.text)) if entry.text.rstrip().endswith((",", ";")) else []
            for cut in (*islice(cuts, _NEAR), *spaces[-2 * _NEAR :]):
                prompt, move = self._parse(entry.text[: cut.end()]), self._parse(entry.text[cut.end() :])
                asks = re.search(r"[^\W\d]|^>", prompt.text) and not prompt.directions
                if asks and "step" not in prompt.roles and any(move.shape == each.shape for each in below):
                    self.entries[at : at + 1] = prompt, move
                    self.starts.insert(at + 1, self.starts[at] + cut.end())
                    break
