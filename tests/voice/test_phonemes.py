"""What Piper's phonemiser makes of the spoken forms. It needs no voice, so it serves for every language."""

import re

import pytest
from piper.phonemize_espeak import EspeakPhonemizer

from hanoi_render.voice.spelling import spoken_sentences

READERS = {"fr": "fr", "ru": "ru", "zh": "cmn"}


@pytest.fixture(scope="module")
def sounds():
    reader = EspeakPhonemizer()

    def phonemes(text, lang):
        return " ".join(re.sub("[ˈˌ]", "", "".join(part)) for part in reader.phonemize(READERS[lang], text))

    return phonemes


@pytest.mark.parametrize(
    ("lang", "caption", "right"),
    [
        ("fr", "18\u202f000\u202f000\u202f000\u202f000\u202f000\u202f000", "tʁiljɔ̃"),
        ("fr", "446\u202f000\u202f000\u202f000\u202f000\u202f000", "biljaʁ"),
        ("fr", "744\u202f000\u202f000\u202f000\u202f000", "biljɔ̃"),
        ("zh", "数到一", "s.u2"),
        ("zh", "用二进制来数步数", "s.u2 pu5 s.u5"),
        ("zh", "从头数一遍", "s.u2"),
        ("zh", "短短几行代码", "χɑɜŋ"),
        ("zh", "来到第4行", "χɑɜŋ"),
        ("zh", "都得放在一起", "pi5 ɕy5"),
        ("ru", "на ⟦B⟧", "bɛ"),
        ("ru", "из 8 дисков", "vʌsʲmʲɪ"),
    ],
)
def test_what_the_phonemiser_misreads_is_mended(sounds, lang, caption, right):
    assert right in sounds(" ".join(spoken_sentences(caption, lang)), lang)
    assert right not in sounds(re.sub("[⟦⟧]", "", caption), lang)


@pytest.mark.parametrize(
    ("caption", "right"), [("步数", "s.u5"), ("把这个数记作", "s.u5"), ("不行", "ɕiɜŋ"), ("得到", "tə")]
)
def test_the_other_readings_of_those_characters_stay(sounds, caption, right):
    assert right in sounds(*spoken_sentences(caption, "zh"), "zh")
