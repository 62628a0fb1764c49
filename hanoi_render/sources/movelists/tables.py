"""Tables: the heading says what each column is."""

import re
from typing import NamedTuple

from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.entries import ROLE_OF, Entry, Role, entry_of
from hanoi_render.sources.movelists.tokens import LETTER, NAME, RIGHT, VALUES, Token, Tokenizer, folded

_TITLE_WORDS = 3
"""More words than this are a phrase, and no column's title."""
_CODE = re.compile(r"=|\w[(\[][^)\]]*,")


class Table(NamedTuple):
    mark: str
    """The pattern that parts the cells."""
    titles: list[Role]

    def row(self, text: str, tokenize: Tokenizer, every_column: bool) -> Entry | None:
        """A line as a move in this table, if it is one."""
        cells = re.split(self.mark, re.sub(r"(?<=[\])]),$", "", text.strip()))
        # The board in the last columns may have a cell too many or too few.
        if self.titles[-3:] == ["skip"] * 3 and len(cells) > len(self.titles) - 3 and not every_column:
            cells = [*cells[: len(self.titles) - 3], "", "", ""]
        indexed = len(cells) == len(self.titles) + 1 and cells[0].isdecimal()  # As a data frame is.
        titles: list[Role] = ["step", *self.titles] if indexed else self.titles
        if len(cells) != len(titles) or re.search("#[A-Z]", text):  # A spreadsheet's error, as #DIV/0!.
            return None
        tokens, roles = list[Token](), list[Role]()
        for cell, title in zip(cells, titles, strict=True):
            found = tokenize(cell)
            values = [token for token in found if token.kind in VALUES]
            if title == "skip":
                found = values = values[:1] if every_column else []
            tokens += values if title and len(values) == 1 else found
            roles += [title if len(values) == 1 else None] * len(values)
        entry = entry_of(text, tokens, roles)
        return entry if entry.directions or {"disk", "to"} <= set(entry.roles) else None


def table_under(entry: Entry, tokenize: Tokenizer) -> Table | None:
    """The table that a line is the heading of, if it is one."""
    text = entry.text.strip()
    mark = next((re.escape(mark) for mark in "|│\t;," if mark in text), "")
    if entry.directions or RIGHT in entry.shape or entry.kinds.count(NAME) > 1 or _CODE.search(text):
        return None
    if not mark and LETTER in entry.kinds:
        return None
    spaced = r"\s{2,}" if re.search(r"\w \w+ (?= )|  \w+ \w+$", text) and text.count("  ") > 1 else r"\s+"
    titles: list[Role] = []
    for title in re.split(mark or spaced, text):
        words = [folded(str(token.value)) for token in tokenize(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title))]
        if len(words) > _TITLE_WORDS or (words and words[0].isdecimal()):
            return None
        roles = {ROLE_OF[word] for word in words if word in ROLE_OF}
        peg = words and all(word in lexicon.NAMES | lexicon.PEG or len(word) == 1 for word in words)
        unused = roles == {"via"} or (not roles and (peg or "state" in words))
        titles.append("skip" if unused else roles.pop() if len(roles) == 1 else None)
    directed = titles.count("to") == 1 and ("from" in titles or "disk" in titles)
    return Table(mark or r"\s+", titles) if directed or ("|" in text.strip("|") and any(titles)) else None
