"""What one line says by itself: its values, and what the words beside them make of each."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, takewhile

from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.tokens import LEFT, LETTER, NUMBER, RIGHT, VALUES, Token, Tokenizer, Value

Role = str | None
"""As in `--columns`, or "via" for the spare peg. None where no word says."""

_BEFORE: tuple[tuple[Role, frozenset[str]], ...] = (
    ("from", lexicon.FROM | {LEFT}),
    ("to", lexicon.TO | {RIGHT}),
    ("disk", lexicon.DISK),
    ("step", lexicon.STEP),
    ("via", lexicon.VIA),
    ("skip", lexicon.MEASURE),
)
_AFTER: tuple[tuple[Role, frozenset[str]], ...] = (
    ("from", lexicon.FROM_AFTER),
    ("to", lexicon.TO_AFTER),
    ("disk", lexicon.DISK_AFTER),
    ("step", lexicon.STEP_AFTER),
    ("skip", lexicon.TALLY),
)
ROLE_OF = {word: role for role, words in reversed(_BEFORE) for word in words}
_ROLE_AFTER = {word: role for role, words in _AFTER for word in words}
_BETWEEN = lexicon.PEG | lexicon.FILLER

_PUT = frozenset({"put", "place", "drop", "push"})

_NUMBERED = re.compile(r"[\s*#>-]*\d+(?:\.|\))(?!\d)")
_REMARK = re.compile(
    r"[(（](?![^\W\d]* ?#?\d+[)）])[^()（）]*[)）]|(?:#|//|—| - |, (?=so |which |\w+ing ))\D.*"
)
_EXAMPLE = re.compile(r"(?i)\((?:e\.g|ex\b|for example|like )[^()]*\)")
_LOGGED = re.compile(r"(?:DEBUG|INFO)\b")
_COMMENTED = re.compile(r"[\])}],?\s*((?:#|//).*)")
_CALL = re.compile(r"(?i)(?:hanoi|toh|solve|tower)\w*\s?\(|\b(?:print\w*|log|writeline)\s?\(|<<")
_SEVERAL = re.compile(r"(?<![第\d])(?<!第 )\d+ ?[个個枚개]|[nN] ?[-−] ?1")
MARKED = re.compile(r"^\s*(?:#(?![A-Z])|//|;|%|\*\*|[-=]{2}[^>]|<|```)|(?:[:：]|\w ?[=?>])[*_\s]*$")
"""A comment, a heading or a prompt."""
_PROSE = 4
"""So many words that say nothing about a move make a sentence."""


@dataclass(eq=False, slots=True)
class Entry:
    """A line, or one move's share of a line. Equal lines are one object, so a long list takes little room."""

    text: str
    shape: tuple[str, ...] = ()
    """The words, with a mark for each arrow and value."""
    values: tuple[Value, ...] = ()
    kinds: tuple[str, ...] = ()
    roles: tuple[Role, ...] = ()
    directions: int = 0
    """How many times it says that something goes from one peg to another."""
    tower: bool = False
    """It speaks of several disks or of a call."""

    @property
    def words(self) -> list[str]:
        return [word for word in self.shape if word[0].isalpha()]

    @property
    def is_prose(self) -> bool:
        return sum(word not in lexicon.KNOWN for word in self.words) >= _PROSE

    @property
    def is_aside(self) -> bool:
        return self.is_prose or bool(MARKED.search(self.text))

    def value(self, role: str) -> Value | None:
        return self.values[self.roles.index(role)] if role in self.roles else None


BLANK, BOARD, FIELD = Entry(""), Entry(""), Entry("")
"""Empty lines, a state, and a further line of the move above."""
HEADING = ("table heading",)


def by_shape(counts: Mapping[Entry, int]) -> Counter[tuple[str, ...]]:
    shapes: Counter[tuple[str, ...]] = Counter()
    for entry, count in counts.items():
        shapes[entry.shape] += count
    return shapes


@lru_cache(maxsize=2**12)  # A class, like the trial edits of one program, prints the same few lines.
def parse(text: str, tokenize: Tokenizer) -> Entry:
    if example := _EXAMPLE.search(text):
        return replace(parse(text.replace(example[0], " " * len(example[0])), tokenize), text=text)
    if comment := _COMMENTED.search(text):
        return entry_of(text, tokenize(text[: comment.start(1)]))
    bare = _REMARK.sub(lambda remark: " " * len(remark[0]), text)
    if bare != text and (entry := entry_of(text, tokenize(bare))).directions:
        return entry
    return entry_of(text, tokenize(text))


def entry_of(text: str, tokens: Sequence[Token], roles: Sequence[Role] | None = None) -> Entry:
    """`roles` are those of a table's heading, which overrule the words."""
    places = [at for at, token in enumerate(tokens) if token.kind in VALUES]
    shape = tuple(token.kind for token in tokens)
    kinds = tuple(shape[at] for at in places)
    cues = [
        (roles[index] if roles else None) or _cue(shape, at, _ends_clause(text, tokens[at]))
        for index, at in enumerate(places)
    ]
    if cues and not cues[0] and not places[0] and _NUMBERED.match(text):
        cues[0] = "step"
    pairs = _pairs(kinds, cues)
    if pairs:
        source, target = pairs[0]
        # A disk that is named well after the pegs is another: "from A to C, on top of disk 2".
        late = max(places[source], places[target]) + len(("to", "disk", NUMBER))
        disks = [at for at, cue in enumerate(cues) if cue == "disk" and (roles or places[at] <= late)]
        ends = [at for at, cue in enumerate(cues) if cue in ("from", "to", "disk") and at not in disks[:1]]
        cues = ["skip" if at in ends else cue for at, cue in enumerate(cues)]
        cues[source], cues[target] = "from", "to"
    head = shape[: places[pairs[0][1]]] if pairs else shape
    values = tuple(tokens[at].value for at in places)
    return Entry(text, shape, values, kinds, tuple(cues), len(pairs), _is_tower(text, head, cues))


def _ends_clause(text: str, token: Token) -> bool:
    return text[token.end :].lstrip(" ")[:1] in ",;:|(，：；"


def _cue(shape: Sequence[str], at: int, last: bool) -> Role:
    """What the nearest word says that a value is."""
    after = next((word for word in shape[at + 1 : at + 4] if word not in _BETWEEN), "")
    is_peg = after in lexicon.TALLY and shape[at - 1 : at] == (RIGHT,)
    role = None if last or is_peg else _ROLE_AFTER.get(after)
    if role in ("from", "to") or (role and shape[at] == NUMBER and not _follows(shape, at, lexicon.DISK)):
        return role
    if shape[max(0, at - 2) : at] == ("from", "to"):  # A prompt for both pegs.
        return "from"
    unknown = 0
    for word in reversed(shape[max(0, at - 5) : at]):
        if role := "to" if word == "on" and not _PUT.isdisjoint(shape[:at]) else ROLE_OF.get(word):
            direction = role in ("from", "to", "via")
            if direction or (not unknown and not _follows(shape, at, lexicon.PEG)):
                return role if direction or shape[at] == NUMBER or role == "disk" else None
            break
        unknown += word not in _BETWEEN
        # One word that no list has may be the file's own for a peg: "from spindle A".
        if word in VALUES or unknown > 1 or word in lexicon.VERBS:
            break
    return None


def _follows(shape: Sequence[str], at: int, words: frozenset[str]) -> bool:
    return at > 0 and shape[at - 1] in words


def _pairs(kinds: Sequence[str], cues: Sequence[Role]) -> list[tuple[int, int]]:
    """The places of each source and target. A word for one of them is enough: "A to C", "from A - C"."""
    pairs: list[tuple[int, int]] = []
    free = [at for at, cue in enumerate(cues) if cue not in ("step", "skip", "via")]
    for kind in dict.fromkeys(reversed([kinds[at] for at in free])):
        alike = [at for at in free if kinds[at] == kind and (cues[at] != "disk" or kind == LETTER)]
        for one, two in pairwise(alike):
            taken = bool(pairs) and one in pairs[-1]
            later = cues[alike[alike.index(two) + 1]] if two != alike[-1] else None
            if (cues[two] == "to" and not (later == "from" and cues[one] != "from" and len(alike) == 3)) or (
                cues[one] == "from" and not cues[two] and later != "to" and not taken
            ):
                pairs.append((one, two))
            elif cues[two] == "from" and not taken and later != "to" and cues[one] in ("to", None):
                pairs.append((two, one))
    # "Disk 1 from A to C, step 1 to 2": where letters and numbers both qualify, the letters are the pegs.
    return [pair for pair in pairs if kinds[pair[0]] != NUMBER] or pairs


def _is_tower(text: str, head: Sequence[str], cues: Sequence[Role]) -> bool:
    if _CALL.search(text) or not lexicon.CALL.isdisjoint(head) or _SEVERAL.search(text):
        return True
    subject = list(takewhile(lambda word: word not in VALUES, head))
    whole = any(
        word in ("tower", "stack", "pile") and (head[at + 1] in ("of", "de") or "from" in subject[at:])
        for at, word in enumerate(head[:-1])
    )
    return "disk" not in cues and not _LOGGED.match(text) and (whole or not lexicon.TOWER.isdisjoint(head))
