"""Numbers in words. Left to itself, eSpeak misreads the long ones and knows no grammar."""

import re

from num2words import num2words

from hanoi_render.support.errors import HanoiError
from hanoi_render.voice.speech import Speech

_LONGEST = 20
"""Digits. That covers 2⁶⁴, and is as far as every language's units go."""


def spell_numbers(text: str, speech: Speech) -> str:
    """Each comes out in ⟨brackets⟩, by which the language's rules tell it from the words around it."""

    def spell(match: re.Match[str]) -> str:
        whole, decimals = re.sub(r"\D", "", match[1]), match[2]
        cases = (case for case, before in speech.cases.items() if re.search(before, text[: match.start()]))
        words = _whole(whole, speech, next(cases, ""))
        if decimals:
            words += speech.point + (_whole if speech.whole_decimals else _digits)(decimals, speech)
        return f"⟨{words}⟩"

    if not (speech.numbers or speech.digits):
        return text
    gap = r"[ \u00a0\u202f]" if speech.thousands.isspace() else re.escape(speech.thousands)
    number = rf"(\d{{1,3}}(?:{gap}\d{{3}})+(?!\d)|\d+)(?:[.{re.escape(speech.decimal)}](\d+))?"
    # Digits that touch letters, as in "3rd" and "1er", are left to eSpeak, unless words have no spaces.
    return re.sub(number if speech.digits else rf"(?<!\w){number}(?!\w)", spell, text)


def _whole(digits: str, speech: Speech, case: str = "") -> str:
    if len(digits) > _LONGEST or digits.startswith("0"):
        return _digits(digits, speech)
    return _cardinal(int(digits), speech, case)


def _digits(digits: str, speech: Speech) -> str:
    return ("" if speech.digits else " ").join(_cardinal(int(digit), speech) for digit in digits)


def _cardinal(number: int, speech: Speech, case: str = "") -> str:
    for power in sorted(map(int, speech.scales), reverse=True):
        many, rest = divmod(number, 10**power)
        if many:
            gap = speech.skipped_place if rest < 10 ** (power - 1) else ""
            tail = gap + _cardinal(rest, speech) if rest else ""
            return _cardinal(many, speech) + speech.scales[str(power)] + tail
    if speech.digits:
        return speech.digits[number]
    try:
        return str(num2words(number, lang=speech.numbers, **({"case": case} if case else {})))
    except (NotImplementedError, OverflowError, TypeError, KeyError) as error:
        raise HanoiError(
            f"num2words cannot say {number} in {speech.numbers!r}: in the language file, "
            'set speech.numbers = "" to leave numbers to the voice.'
        ) from error
