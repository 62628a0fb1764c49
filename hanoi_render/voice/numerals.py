"""Numbers in words. Left to itself, eSpeak misreads the long ones and knows no grammar."""

import re

from num2words import num2words

_LONGEST = 20
"""Digits. That covers 2⁶⁴, and is as far as the Chinese units go."""
_NUMBER = {
    # Digits that touch letters, as in "3rd" and "1er", are left to eSpeak, which knows those.
    "en": re.compile(r"(?<!\w)(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d+))?(?!\w)"),
    "fr": re.compile(r"(?<!\w)(\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d+)(?:[.,](\d+))?(?!\w)"),
    "zh": re.compile(r"(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.(\d+))?"),
}
_POINT = {"en": " point ", "fr": " virgule ", "zh": "点"}
_FEMININE = re.compile(r"\s+(?:tige|position|fois|étape|seconde|minute|heure|année|tour|pile|solution)s?\b")
_COUNTED = re.compile(r"\s*[个根步次种倍年天秒座条位层格万亿]")


def spell_numbers(text: str, lang: str) -> str:
    def spell(match: re.Match[str]) -> str:
        whole, decimals = re.sub(r"\D", "", match[1]), match[2]
        words = _whole(whole, lang)
        if decimals:
            return words + _POINT[lang] + (_whole if lang == "fr" else _digits)(decimals, lang)
        if lang == "fr" and _FEMININE.match(text, match.end()):
            return re.sub(r"\bun$", "une", words)
        if words == "二" and _COUNTED.match(text, match.end()):
            return "二" if text[: match.start()].rstrip().endswith("第") else "两"
        return words

    return _NUMBER[lang].sub(spell, text)


def _whole(digits: str, lang: str) -> str:
    if len(digits) > _LONGEST or digits.startswith("0"):
        return _digits(digits, lang)
    return _cardinal(int(digits), lang)


def _digits(digits: str, lang: str) -> str:
    return ("" if lang == "zh" else " ").join(_cardinal(int(digit), lang) for digit in digits)


def _cardinal(number: int, lang: str) -> str:
    if lang == "zh":
        return re.sub("^一十", "十", _chinese(number))
    return str(num2words(number, lang=lang))


def _chinese(number: int) -> str:
    for power, unit in (16, "京"), (12, "兆"), (8, "亿"), (4, "万"), (3, "千"), (2, "百"), (1, "十"):
        many, rest = divmod(number, 10**power)
        if many:
            head = "两" if many == 2 and power >= 3 else _chinese(many)
            gap = "零" if rest < 10 ** (power - 1) else ""
            return head + unit + (gap + _chinese(rest) if rest else "")
    return "零一二三四五六七八九"[number]
