"""What marking says: in English to the marker, and again in their own language to the student."""

from typing import Any

from hanoi_render.locales.words import Words


class Phrase(str):
    """A line under [feedback], filled in. `advice` follows it for the marker, but not for the student."""

    key: str
    advice: str
    fields: dict[str, object]

    def __new__(cls, key: str, /, advice: str = "", **fields: object) -> "Phrase":
        text = Words()(f"feedback.{key}", **fields)
        phrase = super().__new__(cls, f"{text.rstrip('.')}: {advice.rstrip('.')}." if advice else text)
        phrase.key, phrase.fields = key, fields
        phrase.advice = advice and f"{advice[0].upper()}{advice[1:].rstrip('.')}."
        return phrase

    def __reduce__(self) -> Any:
        return _restored, (str(self), vars(self))


def translated(text: object, words: Words) -> Any:
    """A phrase in the language, without its advice. Anything else, such as Python's own error, stays."""
    if not isinstance(text, Phrase):
        return text
    return words(
        f"feedback.{text.key}", **{name: translated(each, words) for name, each in text.fields.items()}
    )


def _restored(text: str, attributes: dict[str, Any]) -> Phrase:
    phrase = str.__new__(Phrase, text)
    vars(phrase).update(attributes)
    return phrase
