"""Captions respelled for the ear: peg names, formulas, numbers and a few hard words."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from hanoi_render.voice.numerals import spell_numbers


class _Speech(NamedTuple):
    signs: Mapping[str, str]
    power: str
    """Here and in `call`, {} is the exponent or the argument."""
    call: str
    letters: Mapping[str, str]
    """Only the capitals that eSpeak would take for words."""
    words: Mapping[str, str]


_SPEECH = {
    "en": _Speech(
        {"+": "plus", "−": "minus", "×": "times", "=": "equals", "→": "to"},
        " to the power of {}",
        " of {}",
        {"A": "eigh", "I": "eye"},
        {"Sierpiński": "Sherpinski"},
    ),
    "fr": _Speech(
        # The s of this "plus" is sounded.
        {"+": "plusse", "−": "moins", "×": "fois", "=": "égale", "→": "vers"},
        " puissance {}",
        " de {}",
        {"Y": "i grec"},
        {"Sierpiński": "Sierpinnski", "append": "apènde"},
    ),
    "zh": _Speech(
        {"+": "加", "−": "减", "×": "乘", "=": "等于", "→": "到"},
        "的 {} 次方",
        " {}",
        {},
        {"Sierpiński": "谢尔宾斯基"},
    ),
}

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏ"
_ALONE = rf"(?<![{_LETTER}'’])(?<![{_LETTER}]-)"
_PEG = re.compile("⟦(.*?)⟧", re.DOTALL)
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?![a-zà-ÿ]{2}|[»!?])|(?<=[。！？])(?![。！？”])")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵏ⁺⁻", "0123456789nk+−")
_POWER = re.compile(r"([⁰¹²³⁴-⁹ⁿᵏ⁺⁻]+)|\s*\^\s*(?:\(([^()]+)\)|(\d+|[a-z]))")
_CALL = re.compile(rf"{_ALONE}([A-Za-z])\(([^()]+)\)")
_TERM = rf"\d|{_ALONE}[nk](?![{_LETTER}])"
_TYPED_SIGN = re.compile(rf"({_TERM}|\))(\s+[-–*x]\s+|\*|(?<!\d)-)(?={_TERM}|[A-Z]\(|\()")
_VARIABLE = re.compile(rf"{_ALONE}[nk](?![{_LETTER}'’])")
_NOT_THE_ARTICLE = re.compile(
    r"(?<=[\w,] )A(?![\w'’-])|\bA(?=[,.;:!?]|$| (?:to|and|or|is|has)\b)|(?<=[Pp]eg )I\b"
)
_CHINESE_MARKS = str.maketrans(
    {"，": ", ", "、": ", ", "：": ", ", "；": ", ", "。": ".", "！": "!", "？": "?"}
)


def spoken_sentences(caption: str, lang: str) -> list[str]:
    """Split here, as eSpeak misses the end of a sentence after a lone letter."""
    speech = _SPEECH[lang]
    text = _PEG.sub(lambda match: _peg(match[1], speech), unicodedata.normalize("NFC", caption))
    sentences = (_sentence(part, lang) for part in _SENTENCE_END.split(text))
    return [sentence for sentence in sentences if _has_sound(sentence)]


def _peg(label: str, speech: _Speech) -> str:
    """A label is a name, so its punctuation neither ends a sentence nor makes a formula."""
    parts = re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)*|\d+|[^\w\s]", unicodedata.normalize("NFKC", label))
    names = [part.upper() if len(part) == 1 else part for part in parts if _has_sound(part) or part in "&+"]
    if not names:
        names = [unicodedata.name(mark, "").lower() for mark in label.strip()]
    return " ".join(speech.letters.get(name, name) for name in names)


def _sentence(text: str, lang: str) -> str:
    speech = _SPEECH[lang]
    if lang == "en":
        text = _NOT_THE_ARTICLE.sub(lambda match: speech.letters[match[0]], text)
    text = spell_numbers(_formulas(text, speech), lang)
    for word, sounds in speech.words.items():
        text = re.sub(rf"(?<![{_LETTER}]){word}(?![{_LETTER}])", sounds, text, flags=re.IGNORECASE)
    # Piper takes [[this]] for phonemes, and makes no pause at a Chinese comma.
    text = re.sub(r"[\[\]⟦⟧\x00-\x1f]", " ", text).translate(_CHINESE_MARKS)
    return re.sub(r" (?=[,.:;!?])", "", " ".join(text.split()))


def _formulas(text: str, speech: _Speech) -> str:
    def closed(words: str, match: re.Match[str]) -> str:
        """A pause tells 2ⁿ − 1 from 2ⁿ⁻¹."""
        return words + ("," if re.match(r"\s*[+−×]|\s+-\s", match.string[match.end() :]) else "")

    def power(match: re.Match[str]) -> str:
        return closed(speech.power.format((match[1] or match[2] or match[3]).translate(_RAISED)), match)

    text = _TYPED_SIGN.sub(lambda match: f"{match[1]} {'×' if match[2].strip() in '*x' else '−'} ", text)
    text = _POWER.sub(power, text)
    text = _CALL.sub(lambda match: closed(match[1].upper() + speech.call.format(match[2]), match), text)
    text = _VARIABLE.sub(lambda match: f" {match[0].upper()}", text)
    return text.translate({ord(sign): f" {word} " for sign, word in speech.signs.items()})


def _has_sound(text: str) -> bool:
    """Letters and digits have, and so have emoji, which eSpeak calls by their names."""
    return any(mark.isalnum() or unicodedata.category(mark) == "So" for mark in text)
