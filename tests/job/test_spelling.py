"""Words to spell, as teachers type and save them."""

import numpy as np
import pytest

from tests.job.reading import job_of, refusal, write
from tests.layout.test_trails import Sheet, job

TEN = ["cat", "dog", "sun", "hat", "pig", "bus", "red", "map", "fox", "jam"]
FROM_FILE = "mazes: {difficulty: 3, trail: {spell: {file: words.txt}}}"


def test_with_no_count_every_word_gets_a_maze(build):
    built = build(job({"spell": TEN}))
    assert ["".join(Sheet(built, index).met) for index in range(len(built.mazes))] == TEN


@pytest.mark.parametrize(
    ("trail", "keys", "total"),
    [
        ({"spell": TEN}, {"count": 2}, 2),
        ({"spell": "cat"}, {"per_page": 2}, 2),
        ({"spell": TEN[:3]}, {"per_page": 2}, 3),
        (["sums", {"spell": TEN[:2]}], {}, 4),
        ([{"spell": "cat"}, {"spell": "dog"}], {}, 2),
    ],
)
def test_how_many_mazes(build, trail, keys, total):
    assert len(build(job(trail, difficulty=3, **keys)).mazes) == total


@pytest.mark.parametrize(
    ("typed", "met"),
    [
        *((typed, "because") for typed in ("“because”", "‘because’,", "« because »", "(because).")),
        ("¿qué?", "qué"),
        ("'don't!'", "don't"),
        ("dogs'", "dogs'"),
        ("yo-yo", "yo-yo"),
    ],
)
def test_punctuation_round_a_word_is_not_collected(build, typed, met):
    assert Sheet(build(job({"spell": typed}))).met == list(met)


@pytest.mark.parametrize(("words", "backward"), [("ice cream", False), ("בית ספרים", True)])
def test_a_gap_parts_the_blanks_of_two_words(build, words, backward):
    key = Sheet(build(job({"spell": words})), role="answer")
    filled = sorted(key.below, key=lambda label: label.box.x, reverse=backward)
    assert "".join(label.text for label in filled) == words.replace(" ", "")
    steps = abs(np.diff([label.box.x for label in filled]))
    assert steps / steps[0] == pytest.approx([1, 1, 2, 1, 1, 1, 1], abs=0.05)


@pytest.mark.parametrize(
    "content",
    [
        "café\nice cream\nnone",
        "café\r\n\r\n ice cream \r\nnone\r\n".encode("utf-8-sig"),
        "cafe\u0301\rice cream\rnone".encode("utf-16"),
        "Week 3:\n-----\n1. café\n2) ice cream\n3.\tnone",
        "# Week 3\n- café,\n• ice cream;;\n* none",
        "café, ice cream, none",
    ],
    ids=range(6),
)
def test_a_file_of_words(content):
    write("class/words.txt", content)
    assert job_of(FROM_FILE, "class/job.yaml").mazes.trail[0].spell == ("café", "ice cream", "none")


@pytest.mark.parametrize(
    ("spell", "content", "advice"),
    [
        ("words.txt", "cat", "job.yaml, line 1: mazes.trail.spell: words.txt looks like a file"),
        ("[cat, List.DOCX]", "cat", "write {file: words.txt}"),
        ('"{first_name}"', "", "{first_name} is not a placeholder; use {name}, "),
        ('"{name}"', "", "add a roster"),
        ("{name}", "", "in quotes"),
        ("none", "", 'write "none" in quotes'),
        ("[]", "", "the list is empty"),
        ('"?!"', "", "no letters"),
        ("{path: words.txt}", "cat", "{file: words.txt}"),
        ("{file: words.docx}", "cat", "words.docx is not plain text"),
        ("{file: other.txt}", "cat", "there is no file other.txt"),
        ("{file: words.txt}", "\n", "has no words"),
        ("{file: words.txt}", "cat\ndog,a pet", "words.txt, line 2: this line has 2 entries"),
        ("{file: words.txt}", "cat\ncafé".encode("cp1252"), "words.txt, line 2: this is not UTF-8"),
    ],
)
def test_what_cannot_be_spelt(command, spell, content, advice):
    write("words.docx", content)
    write("words.txt", content)
    assert advice in refusal(command, "build", write("job.yaml", f"mazes: {{trail: {{spell: {spell}}}}}"))
