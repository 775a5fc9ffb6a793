"""Every message exists in both languages, and every refusal has a sentence."""

import ast
import re
from collections import Counter
from string import Formatter

from facilitator.language.phrasebooks import names, phrasebooks, refusals
from facilitator.language.voice import CURRENCIES
from facilitator.language.wordings import TERMS
from tests.language.messages import SOURCE, missing, translated, used


def forms(message):
    return message if isinstance(message, tuple | list) else [message]


def placeholders(message):
    """Terms are left out, since English has plurals and capitals of them that Chinese lacks."""
    fields = (part[1:3] for text in forms(message) for part in Formatter().parse(text))
    return {(name, kind) for name, kind in fields if name and name.lower() not in TERMS}


def raised_refusals():
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal":
                yield ast.literal_eval(node.args[1]), {word.arg for word in node.keywords}


def test_every_message_is_translated():
    assert missing() == []


def test_the_catalogues_hold_each_message_once_and_no_other():
    counts = Counter(key for key, _ in translated())
    assert [key for key, count in counts.items() if count > 1 or key not in used()] == []


def test_a_translation_has_the_placeholders_of_its_message():
    assert [key for key, text in translated() if placeholders(key[1]) != placeholders(text)] == []


def test_a_placeholder_asks_only_for_kinds_that_exist():
    kinds = {kind for _, message in used() for _, kind in placeholders(message) if kind}
    assert {kind for kind in kinds if kind not in CURRENCIES and not names(kind)} == set()


def test_chinese_takes_full_width_punctuation():
    half_width = re.compile(r"[一-鿿][,;:?!]|[一-鿿]\.(?!\w)")
    assert [
        text for _, all_ in translated() for text in forms(all_) if half_width.search(text)
    ] == []


def test_every_refusal_has_a_sentence_and_gives_it_its_values():
    raised = list(raised_refusals())
    assert {code for code, _ in raised} == set(refusals())
    for code, values in raised:
        assert {name for name, _ in placeholders(refusals()[code])} <= values, code


def test_no_two_phrasebooks_give_one_key_different_words():
    said = {}
    for book in phrasebooks():
        for kind, words in [*book.names.items(), ("refusal", book.refusals)]:
            for key, text in words.items():
                assert said.setdefault((kind, key), text) == text
