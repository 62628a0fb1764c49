import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.templates import fields_of
from hanoi_render.locales.words import Words, lines
from hanoi_render.voice.spelling import spoken_sentences


def spoken(text, lang="en"):
    return " | ".join(spoken_sentences(text, lang))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("From peg ⟦A⟧ to peg ⟦C⟧.", "From peg eigh to peg C."),
        ("⟦a⟧, ⟦I⟧, ⟦left⟧, ⟦A1⟧, ⟦12⟧", "eigh, eye, left, eigh one, twelve"),
        ("To ⟦St. Paul's!⟧ and ⟦[[x-1]]⟧.", "To St Paul's and X one."),
        ("No peg ⟦?⟧ or ⟦🍎⟧.", "No peg question mark or 🍎."),
        ("A disk goes from peg A to peg I.", "A disk goes from peg eigh to peg eye."),
        ("A is empty. A rule: A disk moves, I think.", "eigh is empty. | A rule: A disk moves, I think."),
    ],
)
def test_a_peg_is_called_by_its_name_and_the_article_is_left_alone(text, said):
    assert spoken(text) == said


@pytest.mark.parametrize(
    ("lang", "text", "said"),
    [
        ("en", "T(n) = 2 × T(n − 1) + 1.", "T of N equals two times T of N minus one, plus one."),
        ("en", "T(n)=2*T(n-1)+1", "T of N equals two times T of N minus one, plus one"),
        ("en", "2⁶⁴ − 1", "two to the power of sixty-four, minus one"),
        ("en", "2^n - 1", "two to the power of N, minus one"),
        ("en", "2ⁿ⁻¹ or 2^(n-1)", "two to the power of N minus one or two to the power of N minus one"),
        ("en", "Don't move n disks - not in one go.", "Don't move N disks - not in one go."),
        ("fr", "T(n) = 2 × T(n − 1) + 1.", "T de N égale deux fois T de N moins un, plusse un."),
        ("fr", "Il n’y en a pas 3ⁿ, a-t-on dit.", "Il n’y en a pas trois puissance N, a-t-on dit."),
        ("zh", "有3ⁿ种，n个", "有三的 N 次方种, N个"),
        ("zh", "T(n) = 2 × T(n − 1) + 1。", "T N 等于 二 乘 T N 减 一, 加 一."),
    ],
)
def test_formulas_are_read_as_a_teacher_reads_them(lang, text, said):
    assert spoken(text, lang) == said


@pytest.mark.parametrize(
    ("lang", "text", "said"),
    [
        (
            "en",
            "3, 7, 15 and 65,535",
            "three, seven, fifteen and sixty-five thousand, five hundred and thirty-five",
        ),
        ("en", "13.85, 011, the 3rd", "thirteen point eight five, zero one one, the 3rd"),
        ("fr", "10\u202f001 coups, 13,8 ans", "dix mille un coups, treize virgule huit ans"),
        ("fr", "81 positions, 21 coups", "quatre-vingt-une positions, vingt et un coups"),
        ("zh", "第2步把2个圆盘放到2号盘上", "第二步把两个圆盘放到二号盘上"),
        ("zh", "0、15、110、1005、20,000、100,010", "零, 十五, 一百一十, 一千零五, 两万, 十万零一十"),
        ("zh", "5845亿年", "五千八百四十五亿年"),
        ("es", "21.000, 1 disco, 81 posiciones", "veintiún mil, un disco, ochenta y una posiciones"),
        ("pt", "2 chamadas, 2 discos", "duas chamadas, dois discos"),
        (
            "de",
            "65.535 Züge, 13,8",
            "fünfundsechzigtausendfünfhundertfünfunddreißig Züge, dreizehn Komma acht",
        ),
        ("ru", "из 64 дисков, 81 позиция", "из шестидесяти четырёх дисков, восемьдесят одна позиция"),
        ("ja", "10手、1,115手、10,000年", "十手、千百十五手、一万年"),
    ],
)
def test_numbers_follow_the_grammar_of_the_language(lang, text, said):
    assert spoken(text, lang) == said


@pytest.mark.parametrize(
    ("lang", "start", "end"),
    [
        ("en", "eighteen quintillion, four hundred and forty-six quadrillion", "six hundred and fifteen"),
        ("fr", "dix-huit trilions quatre cent quarante-six biliards", "mille six cent quinze"),
        ("zh", "一千八百四十四京六千七百四十四兆", "九百五十五万一千六百一十五"),
        ("pt", "dezoito quintilhões, quatrocentos e quarenta e seis quatrilhões", "seiscentos e quinze"),
        ("ja", "千八百四十四京六千七百四十四兆", "九百五十五万千六百十五"),
    ],
)
def test_the_temples_count_is_one_number(lang, start, end):
    said = spoken(Words(lang).number(2**64 - 1), lang)
    assert said.startswith(start) and said.endswith(end)


@given(st.integers(0, 2**64))
def test_a_chinese_number_reads_back_as_itself(number):
    powers = {"十": 1, "百": 2, "千": 3, "万": 4, "亿": 8, "兆": 12, "京": 16}
    total = group = digit = 0
    for mark in spoken(Words("zh").number(number), "zh").replace("两", "二"):
        if mark not in powers:
            digit = "零一二三四五六七八九".index(mark)
        elif powers[mark] < 4:
            group, digit = group + (digit or 1) * 10 ** powers[mark], 0
        else:
            total, group, digit = total + (group + digit) * 10 ** powers[mark], 0, 0
    assert total + group + digit == number


def test_hard_words_are_respelled_only_as_whole_words():
    assert spoken("The Sierpiński triangle.") == "The Sherpinski triangle."
    assert spoken("Un append, un appendice.", "fr") == "Un apènde, un appendice."


def test_sentences_are_told_apart_even_after_a_lone_letter():
    assert spoken("Go to ⟦C⟧. n disks, e.g. three, follow!") == "Go to C. | N disks, e.g. three, follow!"
    assert spoken("Refusé\u00a0! Il revient.", "fr") == "Refusé! | Il revient."
    assert spoken("不行！放回去。", "zh") == "不行! | 放回去."


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_digit_or_sign_of_the_script_is_left_to_chance(lang):
    for name, line in lines(lang, "script").items():
        if not name.startswith(("title.", "label.")):
            caption = Words(lang)(f"script.{name}", **dict.fromkeys(fields_of(line), 12_345))
            assert re.fullmatch(r"(?:[^\W\dⁿń⁰-⁹]|[ ,.:;!?'’«»、。！？：|-])+", spoken(caption, lang)), name


@given(st.text(), st.text(), st.sampled_from(LANGUAGES))
@example("9" * 5000, "[[a]] \0 ٣ 2^ T() ⟦", "en")
def test_any_label_in_any_line_gives_sentences_that_piper_takes_as_plain_text(label, line, lang):
    for sentence in spoken_sentences(f"{line} ⟦{label}⟧", lang):
        assert sentence.strip() and not set(sentence) & set("[]⟦⟧\0")
