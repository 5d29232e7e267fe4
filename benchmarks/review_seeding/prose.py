"""Words for the copies. They are runs from Python's own manual, so that they occur as unevenly as in real text."""

import re
from pydoc_data.topics import topics
from random import Random

WORDS = re.findall(r"[A-Za-z][A-Za-z'-]*", " ".join(topics.values()))
RUSSIAN = ["проверить", "Договор", "сервер", "отчёт", "база", "данных", "клиента", "Москва", "срочно", "оплата"]
RARE_WORD, RARE_WORD_EVERY = "Quetzalcoatlus", 2000
FIRST_HANZI, HANZI = 0x4E00, 3000


def skewed(chance: Random, count: int) -> int:
    """A number below `count`. As with words, the second is half as likely as the first, and the tenth a tenth."""
    return int((count + 1) ** chance.random()) - 1


def subject(chance: Random) -> str:
    text, draw = f"{_run(chance.getrandbits(30), 3 + skewed(chance, 30))} #{chance.getrandbits(20)}", chance.random()
    if draw < 1 / RARE_WORD_EVERY:
        return f"{text} {RARE_WORD}"
    if draw < 0.05:
        return f"{text} {''.join(chr(FIRST_HANZI + skewed(chance, HANZI)) for _ in range(12))}"
    return f"{text} {' '.join(chance.sample(RUSSIAN, 3))}" if draw < 0.1 else text


def wording(chance: Random) -> str:
    """Half of an agent's own questions are new, and half are its habits."""
    return _now_and_then_new(chance, 8) + "?"


def typed(chance: Random) -> str:
    return _now_and_then_new(chance, 3)


def is_one_off(text: str) -> bool:
    return text.rstrip("?")[-1].isdigit()


def _now_and_then_new(chance: Random, length: int) -> str:
    if chance.random() < 0.5:
        return f"{_run(chance.getrandbits(30), length)} {chance.getrandbits(10)}"
    return _run(7919 * skewed(chance, 500), length)


def _run(start: int, length: int) -> str:
    start %= len(WORDS) - length
    return " ".join(WORDS[start : start + length])
