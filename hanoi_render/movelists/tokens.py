"""Takes a piece of text apart into fixed words and the slots that can vary: numbers, letters and names."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from hanoi_render.movelists import lexicon

NUMBER, LETTER, NAME = "#", "@", "&"
SLOTS = (NUMBER, LETTER, NAME)
RIGHT, LEFT = "→", "←"

BIG = 999
"""Stands for every number that is too large for a disk or a peg, and for times and dates."""

MEASURE = re.compile(
    r"\d(?:\d?:\d\d:\d\d(?:[.,]\d+)?|\d{3}-\d\d-\d\d|\d*+\.\d{3,}"
    r"|(?<!,\d)\d{0,2}(?>(?:[,\xa0\u202f]\d{3})+)(?![,\d])|\d{2,})"
)
LONGEST = 400
"""No move is written with more characters."""

Value = int | str

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963])"
_KNOWN_UNSPACED = "|".join(
    sorted((word for word in lexicon.KNOWN if re.match(f"[{_UNSPACED}]", word)), key=len, reverse=True)
)
_TOKEN = rf"""
    (?P<placeholder>\{{[a-z_]\w+\}}) | </\w+> | <(?P<tag>[a-zA-Z]{{2,}})> | \\(?:text\w*|math\w+|item|quad)\b
  | (?P<shaft>(?:--|-[\[(]|\s-)(?=\d\d?[\])]?-+>))
  | (?P<measure>{MEASURE.pattern})
  | (?P<number>(?:(?<![^\s,;(\[])-(?=\d(?![\d-])))?\d+)(?:\.0\b(?!\.)|st\b|nd\b|rd\b|th\b)?
  | (?P<right>[>＞→⇒⟶⟹➔➜➝➞➡⇨↦⮕►▶»]++|&gt;|&rarr;|\\(?:long)?[rR]ightarrow)
  | (?P<left><[-=]++|[←⇐⟵⬅]|\\(?:long)?[lL]eftarrow)
  | (?P<word>{_KNOWN_UNSPACED}|(?:(?!{_KNOWN_UNSPACED})[{_UNSPACED}])+|{_LETTER}+(?:['’]{_LETTER}+)?)
"""
_CAMEL = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z](?![a-z])|.")
_ELISION = re.compile(r"^(?:[dlj]|dall|all|sull)['’]|^[a-z]['’](?=[dty][ae]n?$)")


class Token(NamedTuple):
    shape: str
    """One of SLOTS, an arrow, or the word itself in lower case."""
    value: Value
    """The number, or the letters as they were written."""
    start: int
    end: int


def folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()


class Scanner:
    """`names` are further words to take for pegs. `glued` takes "ac" and "13" for two pegs each."""

    def __init__(self, names: Iterable[str] = (), glued: bool = False) -> None:
        self.names, self.glued = frozenset(map(folded, names)), glued
        self._pattern = _pattern(self.names)

    def tokens(self, text: str) -> list[Token]:
        found: list[Token] = []
        for match in self._pattern.finditer(text):
            kind, span = match.lastgroup, match.span()
            if kind == "word":
                found += self._words(match[kind], match.start())
            elif kind in ("number", "measure"):
                found.append(Token(NUMBER, BIG if kind == "measure" else int(match[kind][:3]), *span))
            elif kind == "name":
                found.append(Token(NAME, match[kind], *span))
            elif kind:
                shape = {"right": RIGHT, "left": LEFT, "shaft": "d"}.get(kind) or match[kind].lower()
                found.append(Token(shape, match[kind], *span))
        return _without_articles(_unglued(found, text) if self.glued else found)

    def _words(self, word: str, start: int) -> list[Token]:
        end, key = start + len(word), folded(word)
        if elided := _ELISION.match(key):
            if key[elided.end() :] in lexicon.FROM_AFTER | lexicon.TO_AFTER:
                return [Token(LETTER, word[0], start, start + 1), Token(key[2:], word[2:], start + 2, end)]
            return self._words(word[elided.end() :], start + elided.end())
        if key in lexicon.NAMES:
            return [Token(NAME, word, start, end)]
        if len(key) == 1 and key.islower() and key != "à":
            return [Token(LETTER, word, start, end)]
        if word.isascii() and re.search("[a-z]{2}(?:[A-Z]$|Dis[ck]$|Number$)", word):
            parts = _CAMEL.finditer(word)  # TowerA and moveDisk are two words; fromPole may be a name.
            return [token for part in parts for token in self._words(part[0], start + part.start())]
        if len(key) == 2 and word.isupper() and re.fullmatch("[a-d]{2}", key):
            return _halves(LETTER, word, start)
        return [Token(key, word, start, end)]


@lru_cache(maxsize=32)
def _pattern(names: frozenset[str]) -> re.Pattern[str]:
    def whole(name: str) -> str:
        before = rf"(?<!{_LETTER})" if re.match(_LETTER, name) else ""
        after = rf"(?!{_LETTER})" if re.match(_LETTER, name[-1]) else r"(?!\d)" * name[-1].isdigit()
        return before + re.escape(name) + after

    spelled = "|".join(map(whole, sorted(names, key=len, reverse=True)))
    if not names:
        return re.compile(_TOKEN, re.VERBOSE)
    # A run of Chinese must also stop short of a name.
    rest = _TOKEN.replace(f"(?!{_KNOWN_UNSPACED})", f"(?!{_KNOWN_UNSPACED}|{spelled})")
    return re.compile(f"(?P<name>(?i:{spelled}))|{rest}", re.VERBOSE)


def _halves(shape: str, pair: str, start: int) -> list[Token]:
    return [
        Token(shape, int(half) if shape == NUMBER else half, start + at, start + at + 1)
        for at, half in enumerate(pair)
    ]


def _unglued(tokens: list[Token], text: str) -> list[Token]:
    if tokens and all(token.shape in SLOTS for token in tokens[:-1]):
        last = tokens[-1]
        pair = text[last.start : last.end]
        if re.fullmatch(r"\d\d|[A-J]{2}|(?i:[a-d]{2}|[x-z]{2}|[lmr]{2})", pair):
            return tokens[:-1] + _halves(NUMBER if pair.isdigit() else LETTER, pair, last.start)
    return tokens


def _without_articles(tokens: list[Token]) -> list[Token]:
    """Turns back into words the letters that are words: "move a disk", "I move", "de A a C", "с A на C"."""
    letters = [token for token in tokens if token.shape == LETTER]
    if not letters:
        return tokens
    romance = any(token.shape in lexicon.ROMANCE_FROM for token in tokens)
    capitals = sum(str(token.value).isupper() for token in letters)
    for at, token in enumerate(tokens):
        if token.shape != LETTER:
            continue
        letter = folded(str(token.value))
        before = tokens[at - 1].shape if at else ""
        after = tokens[at + 1].shape if at + 1 < len(tokens) else ""
        word = None
        small = token.value == "a" and capitals > 0
        if letter == "a" and before in SLOTS and (after or small) and romance:
            word = "à"
        elif before in lexicon.PEG or not after:
            continue
        elif letter in ("a", "o") and not (at and before in (*SLOTS, RIGHT, *lexicon.FROM, *lexicon.TO)):
            word = letter if after in lexicon.DISK | lexicon.SIZE and len(after) > 1 else None
        elif letter == "i" and not at and len(after) > 2:
            word = letter
        elif capitals >= 2 and str(token.value).islower() and letter in "aoeyuсвкз":
            word = "à" if letter == "a" and before in SLOTS else letter
        if word:
            tokens[at] = token._replace(shape=word)
    return tokens
