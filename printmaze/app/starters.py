"""The four jobs that the app starts from, in the user's language and on the user's paper."""

import re
from functools import cache
from pathlib import Path

import yaml

from printmaze.app.documents import Json
from printmaze.job.words import LANGUAGES

LETTER_COUNTRIES = ("US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "PA", "SV", "NI", "VE", "BZ")
STARTERS = {
    "sheet": ("A quick sheet", "One maze and its answer, ready to print"),
    "class": ("A class set", "A named sheet for each pupil, and one key for you"),
    "teaching": ("A teaching maze", "Spelling words, sums or a quiz along the way"),
    "book": ("A book", "Sections, answers and a cover, for home or a printer"),
}


def starters(locale: str = "en") -> Json:
    """`locale` is the browser's, such as en-US."""
    language, *others = re.split("[-_]", locale)
    language = language.lower() if language.lower() in LANGUAGES else "en"
    paper = "letter" if any(part.upper() in LETTER_COUNTRIES for part in others) else "a4"
    return {
        "starters": [
            {
                "name": name,
                "title": title,
                "about": about,
                "job": starter_job(name, language, paper),
                "image": f"/api/thumbnail?kind=starter&name={name}.{language}.{paper}",
            }
            for name, (title, about) in STARTERS.items()
        ]
    }


def starter_job(name: str, language: str = "en", paper: str = "a4") -> Json:
    words = _words()[language]
    jobs: dict[str, Json] = {
        "sheet": {"seed": "1", "theme": "ocean", "mazes": {"age": "6"}},
        "class": {
            "seed": "1",
            "theme": "space",
            "page": {"size": paper, "fields": ["name", "date"]},
            "mazes": {"age": "7"},
            "roster": [{"name": pupil} for pupil in words["names"]],
        },
        "teaching": {
            "seed": "1",
            "theme": "jungle",
            "page": {"size": paper, "fields": ["name", "date"]},
            "mazes": {"age": "6", "ends": "inside", "trail": {"spell": list(words["spell"])}},
            "style": {"walls": "roads"},
        },
        "book": {
            "subtitle": words["subtitle"],
            "seed": "2027",
            "theme": "dinosaurs",
            "book": {"cover": {"blurb": words["blurb"]}},
            "sections": [
                {"title": title, "count": "8", "age": {"from": str(age), "to": str(age + 1)}}
                for age, title in enumerate(words["sections"], 4)
            ],
        },
    }
    return {"title": words[name], "language": language, "page": {"size": paper}} | jobs[name]


@cache
def _words() -> Json:
    words: Json = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return words
