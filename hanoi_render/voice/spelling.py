"""Captions respelled for the ear: peg names, formulas, numbers and a few hard words."""

import re
import unicodedata

from hanoi_render.voice.numerals import spell_numbers
from hanoi_render.voice.speech import Speech, speech_of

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


def spoken_sentences(caption: str, lang: str) -> list[str]:
    """Split here, as eSpeak misses the end of a sentence after a lone letter."""
    speech = speech_of(lang)
    text = _PEG.sub(lambda match: _peg(match[1], speech), unicodedata.normalize("NFC", caption))
    sentences = (_sentence(part, speech) for part in _SENTENCE_END.split(text))
    return [sentence for sentence in sentences if _has_sound(sentence)]


def _peg(label: str, speech: Speech) -> str:
    """A label is a name, so its punctuation neither ends a sentence nor makes a formula."""
    parts = re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)*|\d+|[^\w\s]", unicodedata.normalize("NFKC", label))
    names = [part.upper() if len(part) == 1 else part for part in parts if _has_sound(part) or part in "&+"]
    if not names:
        names = [unicodedata.name(mark, "").lower() for mark in label.strip()]
    return " ".join(speech.letters.get(name, name) for name in names)


def _sentence(text: str, speech: Speech) -> str:
    text = spell_numbers(_formulas(text, speech), speech)
    for pattern, replacement in speech.rules:
        text = re.sub(pattern, replacement, text)
    # Piper takes [[this]] for phonemes.
    text = re.sub(r"[\[\]⟦⟧\x00-\x1f]", " ", re.sub("[⟨⟩]", "", text))
    return re.sub(r" (?=[,.:;!?])", "", " ".join(text.split()))


def _formulas(text: str, speech: Speech) -> str:
    def closed(words: str, match: re.Match[str]) -> str:
        """A pause tells 2ⁿ − 1 from 2ⁿ⁻¹."""
        return words + ("," if re.match(r"\s*[+−×]|\s+-\s", match.string[match.end() :]) else "")

    def letter(name: str) -> str:
        return speech.letters.get(name.upper(), name.upper())

    def power(match: re.Match[str]) -> str:
        return closed(
            speech.power.replace("{}", (match[1] or match[2] or match[3]).translate(_RAISED)), match
        )

    text = _TYPED_SIGN.sub(lambda match: f"{match[1]} {'×' if match[2].strip() in '*x' else '−'} ", text)
    text = _POWER.sub(power, text)
    text = _CALL.sub(
        lambda match: closed(letter(match[1]) + speech.call.replace("{}", match[2]), match), text
    )
    text = _VARIABLE.sub(lambda match: f" {letter(match[0])}", text)
    for sign, word in speech.signs.items():
        text = text.replace(sign, f" {word} ")
    return text


def _has_sound(text: str) -> bool:
    """Letters and digits have, and so have emoji, which eSpeak calls by their names."""
    return any(mark.isalnum() or unicodedata.category(mark) == "So" for mark in text)
