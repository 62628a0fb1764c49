"""Parses a typed line: one or more moves, or a command. The words of every language count."""

import re
import unicodedata
from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from hanoi_render.locales.language import LANGUAGES, SOURCE, is_wide
from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle

COMMANDS = ("undo", "hint", "solution", "save", "resume", "help", "quit")
SHORTCUTS = {"u": "undo", "h": "hint", "?": "help", "q": "quit"}

_MOVE_WORDS = ("verb", "from", "disk", "after_number", "to", "after_source", "after_target")
_BETWEEN_MOVES = re.compile(r"[ ,;.、。]*")
_ARROW = r"[-=–—]*>|[-–—→⇒]"
_NUMBER = r"(?P<disk>[0-9]{1,3})(?![0-9])"


class TypedMove(NamedTuple):
    """A move as it was typed: by its source, by its disk, or by both."""

    source: int | None
    target: int
    disk: int | None


class Command(NamedTuple):
    name: str
    argument: str = ""


class Unclear(NamedTuple):
    stray: str | None = None
    """What stands where a peg should, in a line that otherwise looks like a move."""


def spellings(key: str, languages: Iterable[str] = LANGUAGES) -> list[str]:
    """The words for one thing, the usual one first."""
    return [word for lang in languages for word in Words(lang)(f"play.typed.{key}").split()]


class LineParser:
    def __init__(self, puzzle: Puzzle, lang: str = SOURCE) -> None:
        # Labels such as "a" and "A" leave nothing but their case to tell them apart.
        self._ignores_case = len({_plain(label).casefold() for label in puzzle.labels}) == puzzle.pegs
        self._pegs: dict[str, int] = {}
        self.short_names: tuple[str, ...] = ()
        """The names of the pegs that are quickest to type."""
        initials = [label[0] for label in puzzle.labels]
        numbers = [str(number) for number in range(1, puzzle.pegs + 1)]
        for names in (puzzle.labels, initials, ascii_uppercase[: puzzle.pegs], numbers):
            self._add_peg_names(tuple(names))
        self.shortcuts = {key: name for key, name in SHORTCUTS.items() if not self._is_peg(key)}
        self._commands = {
            _plain(word).casefold(): name
            for each in (*LANGUAGES, lang)
            for name in COMMANDS
            for word in spellings(name, [each])
        } | self.shortcuts
        self._forms = self._move_forms(any(label[0].isdigit() for label in puzzle.labels), lang)

    def _folded(self, text: str) -> str:
        return _plain(text).casefold() if self._ignores_case else _plain(text)

    def _is_peg(self, word: str) -> bool:
        return any(self._folded(form) in self._pegs for form in (word, word.upper()))

    def _add_peg_names(self, names: tuple[str, ...]) -> None:
        """Accepts these names for the pegs, unless one of them would then mean two pegs."""
        pegs = {self._folded(name): peg for peg, name in enumerate(names)}
        if len(pegs) == len(names) and all(self._pegs.get(name, peg) == peg for name, peg in pegs.items()):
            self._pegs |= pegs
            if not self.short_names or max(map(len, self.short_names)) > 2:
                self.short_names = names

    def _move_forms(self, digits_are_pegs: bool, lang: str) -> list[re.Pattern[str]]:
        words = {key: spellings(key, [*LANGUAGES, lang]) for key in _MOVE_WORDS}
        verb, origin, disk, suffix, any_to, after_source, after_target = (
            f"(?i:{_any_of(each)})" for each in words.values()
        )
        # A "to" that is also a peg, as "a" may be, counts only where no peg could stand.
        plain_to = _any_of([word for word in words["to"] if not self._is_peg(word)])
        to, gap = f" ?(?i:{plain_to}|{after_source}|{_ARROW}) ?", "(?: ?, ?| )?"
        own_to = f"(?i:{_any_of(spellings('to', [lang]))}) "
        named = f"(?:{disk} ?|(?=[0-9]+ ?{suffix})){_NUMBER}(?: ?{suffix})?[ :,]*"
        source, target = (f"(?P<{end}>{_any_of(self._pegs)})" for end in ("source", "target"))
        forms = [
            # "From" needs its "to": on five pegs "de" is also a move.
            f"(?:{named})?{origin} ?{source}(?:{to}| {any_to} ){target}",
            f"(?:{named}|{source} ){own_to}{target}(?= ?(?:[,;.]|$))",
            f"(?:{named})?{source}(?:{to}|{gap}){target}",
            f"{named}(?:{to})?{target}",
        ]
        if not digits_are_pegs:
            # Disks show numbers and pegs show names, so "2 c" is disk 2 and not the second peg.
            bare = f"{_NUMBER} ?(?![0-9])"
            forms[:0] = f"{bare}{source}(?:{to}|{gap})(?![0-9]){target}", f"{bare}(?:{to})?(?![0-9 ]){target}"
        # Wide letters are written without spaces, so one of them may begin the next move at once.
        wide = {word[0] for each in (*words.values(), self._pegs) for word in each if is_wide(word[0])}
        end = rf"(?: ?{after_target}){{0,2}}(?:(?!\w)|(?={_any_of(wide)}))"
        return [re.compile(f"(?:{verb} ?){{0,3}}?{form}{end}") for form in forms]

    def parse(self, line: str) -> Command | list[TypedMove] | Unclear:
        """An empty line is a list of no moves. If any part is unclear, no move is made."""
        first, *rest = line.split(maxsplit=1) or [""]
        name = self._commands.get(_plain(first).casefold())
        if name and not (rest and self._is_peg(first)):
            return Command(name, "".join(rest).strip())
        text, steps, position = self._folded(line), [], 0
        while position < len(text):
            match = next(filter(None, (form.match(text, position) for form in self._forms)), None)
            if not match:
                return Command(name, rest[0].strip()) if name else Unclear(self._stray(line))
            found = match.groupdict()
            disk = int(found["disk"]) if found["disk"] else None
            steps.append(
                TypedMove(self._pegs.get(found.get("source") or ""), self._pegs[found["target"]], disk)
            )
            position = (_BETWEEN_MOVES.match(text, match.end()) or match).end()
        return steps

    def _stray(self, line: str) -> str | None:
        words: list[str] = re.findall(r"\w+", _plain(line))
        if len(words) == 1 and len(words[0]) == 2:
            words = list(words[0])
        strays = [word for word in words if self._folded(word) not in self._pegs]
        if len(words) != 2 or len(strays) != 1:
            return None
        return strays[0].upper() if len(strays[0]) == 1 and self._ignores_case else strays[0]


def _plain(text: str) -> str:
    """Single spaces, and ordinary letters for the full-width ones that some keyboards type."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
