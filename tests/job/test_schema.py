import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from printmaze.errors import JobError
from printmaze.job.data import Place, from_python
from printmaze.job.model import Job
from printmaze.job.schema import job_schema
from printmaze.job.validation import validate
from tests.job.reading import job_of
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


def offered(schema, definitions):
    """Each word that an editor would offer, inside the keys and lists that lead to it."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    yield from schema.get("enum", ())
    for form in schema.get("anyOf", ()):
        yield from offered(form, definitions)
    if "items" in schema:
        yield from ([value] for value in offered(schema["items"], definitions))
    if not schema.get("required"):
        for key, own in schema.get("properties", {}).items():
            yield from ({key: value} for value in offered(own, definitions))


def test_every_word_that_it_offers_is_known():
    schema, refused = job_schema(), []
    jobs = list(offered(schema, schema["$defs"]))
    for job in jobs:
        try:
            validate(Job, from_python(job, Place()), Place())
        except JobError as error:
            if "a trail takes one of" not in str(error):  # one that is switched off leaves it none
                refused.append(str(error))
    assert {"book": {"front": ["none"]}} in jobs
    assert refused == []


@pytest.mark.parametrize(
    ("pages", "kept"), [("none", []), ("[none]", []), ("off", []), ("[title, None]", ["title"])]
)
def test_none_is_no_page(pages, kept):
    book = job_of(f"book: {{front: {pages}, back: {pages}}}").book
    assert [page.built_in for page in book.front] == [page.built_in for page in book.back] == kept
    assert "front" in book.model_fields_set
