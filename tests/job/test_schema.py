import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from printmaze.job.schema import job_schema
from tests.pdfs import ROOT

JOBS = sorted([*ROOT.glob("configs/**/*.yaml"), *ROOT.glob("printmaze/assets/templates/*.yaml")])


class Yaml12(yaml.SafeLoader):
    """As newer editors read YAML: `on`, `off`, `yes` and `no` are words."""

    def word_or_switch(self, node):
        return node.value.lower() == "true" if re.fullmatch("true|false", node.value, re.I) else node.value


Yaml12.add_constructor("tag:yaml.org,2002:bool", Yaml12.word_or_switch)


@pytest.fixture(scope="module")
def complaints():
    validator = Draft202012Validator(job_schema())
    return lambda text: [
        error.message
        for loader in (yaml.SafeLoader, Yaml12)
        for error in validator.iter_errors(yaml.load(text, loader))
    ]


def test_the_command_prints_a_valid_schema(command):
    schema = json.loads(command("schema").stdout)
    Draft202012Validator.check_schema(schema)
    assert "kruskal" in json.dumps(schema["$defs"]["MazeKeys"]["properties"]["algorithm"])
    assert schema["properties"]["title"] == {
        "description": "The title",
        "type": ["string", "number", "boolean"],
    }


@pytest.mark.parametrize("path", JOBS, ids=lambda path: path.name)
def test_it_accepts_every_example(complaints, path):
    assert complaints(path.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "answers: off",
        "answers: {place: no, per_page: auto}",
        "book: on",
        "book: {cover: yes, front: none, back: [contents, {title: Bye}]}",
        "page: {numbers: no, margins: {top: 1.5 cm}, fields: name}",
        "mazes: {trail: [sums, {counting: on}, none], difficulty: [easy, 5.5], loops: 25%}",
        "style: {start: off, stars: [on, off]}",
        "roster: [Ada, {name: Ben, age: 7}]",
        "{extends: base.yaml, words: {start: Go}, redo: 7}",
    ],
)
def test_it_accepts(complaints, text):
    assert complaints(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "titel: a",
        "mazes: {dificulty: easy}",
        "mazes: {algorithm: kruskall}",
        "mazes: {count: 0}",
        "sections: [{style: {wals: tubes}}]",
        "page: {margins: 15}",
        "words: {strat: Go}",
    ],
)
def test_it_rejects(complaints, text):
    assert len(complaints(text)) == 2
