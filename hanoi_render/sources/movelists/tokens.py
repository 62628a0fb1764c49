"""Takes text apart into words, arrows and values: numbers, letters and names that may be pegs or disks."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hanoi_render.sources.movelists import lexicon

NUMBER, LETTER, NAME = "#", "@", "&"
VALUES = (NUMBER, LETTER, NAME)
RIGHT, LEFT = "→", "←"

LARGE = re.compile(
    r"\d(?=[\d:.,])(?:\d?:\d\d:\d\d(?:[.,]\d+)?|\d{3}-\d\d-\d\d|(?<!0)\d{3,}+(?:\.\d+)?|\d{0,2}\.\d{3,}"
    r"|(?<![,\d]\d)\d{0,2}(?>(?:,\d{3})+)(?![,\d]))"
)
"""Times, dates, fractions and numbers from 1,000 up. None is a disk or a peg, so all count as `MANY`."""
MANY = 9999

Value = int | str

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963])"
_TOKEN = rf"""
    \{{[a-z_]\w+\}} | %[cds] | ^\[1\](?=\ ") | </\w+> | <(?P<tag>[a-zA-Z]{{2,}})>
  | \\(?:text\w*|math\w+|item|quad|n)
  | (?P<shaft>(?:--|-[\[(]|\s-|(?<=[a-zA-Z])->)(?=\d\d?[\])]?-+>)) | (?P<large>{LARGE.pattern})
  | (?P<number>(?:(?<![^\s,;(\[])-(?=\d(?![\d-])))?\d+)(?:\.0\b(?!\.)|st\b|nd\b|rd\b|th\b)?
  | (?P<right>[>＞→⇒⟶⟹➔➜➝➞➡⇨↦⮕►▶»]++|&gt;|&rarr;|\\(?:long)?[rR]ightarrow)
  | (?P<left><[-=]++|[←⇐⟵⬅]|\\(?:long)?[lL]eftarrow)
  | (?P<word>KNOWN|(?:(?!KNOWN)[{_UNSPACED}])+|{_LETTER}+(?:['’]{_LETTER}+)?)
"""
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]").match
_KNOWN_UNSPACED = frozenset(filter(_IS_UNSPACED, lexicon.KNOWN | lexicon.COLOURS))
_DISK_WORDS = lexicon.DISK.union(lexicon.COLOURS, *lexicon.SIZES)
_JOINED = re.compile(r"[a-z]{2}(?:[A-Z]$|Dis[ck]s?$|Number$|Tower$)|^[A-Z]{2}[a-z]{2}|^[A-D]{2}$")
"""Words that are really two: TowerA, moveDisk, AC, and CMove where a line break was lost."""
_PART = re.compile(r"[A-Z]?[a-z]{2,}|.")
_ELISION = re.compile(r"^(?:[dlj]|dall|all|sull)['’]|^[a-z]['’](?=[dty][ae]n?$)")
_GLUED = re.compile(r"\d\d|[A-J]{2}|(?i:[a-d]{2}|[x-z]{2}|[lmr]{2})")


class Token(NamedTuple):
    kind: str
    """One of VALUES, an arrow, or the word itself in lower case."""
    value: Value
    start: int
    end: int


def folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()


@dataclass(frozen=True)
class Tokenizer:
    """`names` are words to take for pegs, folded. `glued` takes "ac" and "13" for two pegs each."""

    names: frozenset[str] = frozenset()
    glued: bool = False

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        # Chinese, Japanese and Korean have no spaces: a word there ends where a known one begins.
        unspaced = _KNOWN_UNSPACED.union(filter(_IS_UNSPACED, self.names))
        phrases = [name for name in self.names if not name.isalpha()]
        named = rf"(?<!{_LETTER})(?P<name>(?i:{_any_of(phrases)}))(?!\w)|" if phrases else ""
        return re.compile(named + _TOKEN.replace("KNOWN", _any_of(unspaced)), re.VERBOSE)

    def __call__(self, text: str) -> list[Token]:
        found: list[Token] = []
        for match in self._pattern.finditer(text):
            kind, span = match.lastgroup, match.span()
            if kind == "word":
                found += self._word(match[kind], match.start())
            elif kind in ("number", "large"):
                number = MANY if kind == "large" else int(match[kind].lstrip("0")[:4] or 0)
                found.append(Token(NUMBER, number, *span))
            elif kind:
                marks = {"name": NAME, "right": RIGHT, "left": LEFT, "shaft": "disk"}
                found.append(Token(marks.get(kind) or match[kind].lower(), match[kind], *span))
        if self.glued and found and _GLUED.fullmatch(pair := text[found[-1].start : found[-1].end]):
            at = found.pop().start
            found += (each._replace(start=at, end=at + 2) for half in pair for each in self(half))
        capitals = sum(each.kind == LETTER and str(each.value).isupper() for each in found)
        return [_in_context(found, at, text, capitals) for at in range(len(found))]

    def _word(self, word: str, start: int) -> list[Token]:
        end, key = start + len(word), folded(word)
        letter = len(key) == 1 and key.islower() and key != "à"
        if key in self.names and not (letter and all(len(name) == 1 for name in self.names)):
            return [Token(NAME, word, start, end)]
        if letter:
            return [Token(LETTER, word, start, end)]
        if elided := _ELISION.match(key):
            rest = self._word(word[elided.end() :], start + elided.end())
            suffix = key[elided.end() :] in lexicon.FROM_AFTER | lexicon.TO_AFTER
            return [Token(LETTER, word[0], start, start + 1), *rest] if suffix else rest
        if word.isascii() and _JOINED.search(word):
            parts = _PART.finditer(word)
            return [each for part in parts for each in self._word(part[0], start + part.start())]
        return [Token(key, word, start, end)]


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


def _in_context(tokens: list[Token], at: int, text: str, capitals: int) -> Token:
    """A letter or name, or the word that it is here: "a disk", "I move", "de A a C", "source A", "d1"."""
    token = tokens[at]
    before, after, later = (tokens[at + by].kind if 0 <= at + by < len(tokens) else "" for by in (-1, 1, 2))
    if token.kind not in (LETTER, NAME) or not after or before in lexicon.PEG:
        return token
    word, led = folded(str(token.value)), before in (RIGHT, *lexicon.FROM, *lexicon.TO)
    if token.kind == NAME:
        titles = after == LETTER or after in lexicon.DISK or (after == NUMBER and text[token.end] in ":=\"'")
        titles |= after == NAME and led and text[token.end : tokens[at + 1].start] == " "
        return token._replace(kind=word) if titles else token
    if after == NUMBER and tokens[at + 1].start == token.end and word in "dprst":
        return token._replace(kind="disk" if word == "d" else "peg")
    between = before in VALUES and text[token.start - 1 : token.end + 1] == " a "
    if between and (capitals or any(each.kind in lexicon.ROMANCE_FROM for each in tokens)):
        return token._replace(kind="à")
    article = word in "ao" and after in _DISK_WORDS and later != NUMBER and not led and before != LETTER
    pronoun = word == "i" and not at and after.isalpha() and after not in lexicon.TO
    preposition = str(token.value) in ("aoeyuzсвкз" if capitals > 1 else "zсвкз" if after == NUMBER else "")
    return token._replace(kind=word) if article or pronoun or preposition else token
