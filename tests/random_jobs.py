"""Whole jobs, drawn at random from the schema, and the files that they name."""

import random
from itertools import product
from pathlib import Path

import openpyxl
from PIL import Image, ImageDraw

from printmaze.job.model import Job
from tests.pdfs import ROOT

SCHEMA = Job.model_json_schema()
TEXTS = [
    "Mazes",
    "Q&A <b> (a\\b) {0.x}",
    "Perché Příliš Λαβύρινθος Лабиринт 🐭",
    "מבוך 12 (קל) Maze",
    "متاهة سهلة",
    "{title} {section} {number} {difficulty} {level} {algorithm} {name} {page}",
    "A long text that goes on and on, " * 6,
    "Unbreakable" * 7,
    "Two\nlines",
]
PICTURES = ["mouse", "🚀", "blob.png"]
SHAPES = [
    "circle",
    "ring",
    "triangle",
    "heart",
    "star",
    "rectangle",
    "cat",
    "blob.png",
    {"text": "Hi"},
    {"text": "No {number}"},
]
MARGINS = ["0mm", "8mm", "0.75in", "30mm"]
COLORS = ["navy", "#884400", "black"]
CAPITALS = {
    "France": "Paris",
    "Peru": "Lima",
    "Japan": "Tokyo",
    "Cuba": "Havana",
    "Argentina": "Buenos Aires",
}
QUIZ = {f"The capital of {land}?": city for land, city in CAPITALS.items()} | {"בירת איטליה?": "רומא"}
TRAILS = [
    {"spell": ["cat", "שָׁלוֹם", "Wednesday"]},
    {"spell": {"file": "words.txt"}},
    {"counting": {"from": 100, "by": -10}},
    {"counting": {"to": 12}},
    {"sums": {"use": ["subtract", "multiply", "divide"], "up_to": 100}},
    {"sums": {"table": [7, 12], "count": 5}},
    {"quiz": "quiz.csv"},
    {
        "quiz": [
            {"question": ask, "answer": city, "wrong": ["Oslo", "Cairo", "Bern"]}
            for ask, city in QUIZ.items()
        ]
    },
    {"follow": {"multiples_of": 3}},
    {"follow": {"multiples_of": 25, "up_to": 1000}},
    {"follow": {"right": ["cat", "Wednesday"], "wrong": ["cot", "שלום"]}},
    {"follow": {"right": ["🍎", "blob.png"], "wrong": ["🥕", "b"]}},
]
# Values for the keys whose schema allows more than can be drawn sensibly. Other strings are drawn from TEXTS.
VALUES = {
    "seed": [7, "word"],
    "page.size": ["a4", "a5", "a3", "letter", "half-letter", "6x9in", "8.25x6in", "100x150mm"],
    "margins": [*MARGINS, {"top": "0mm", "inner": "30mm"}, {"bottom": "30mm", "outer": "8mm"}],
    "count": [1, 2, 3, 5],
    "per_page": [1, 2, 3, 4, 6, "3x1"],
    "size": [4, 9, "6x14", "20x12"],
    "corridor": ["1.5mm", "4mm"],
    "shape": SHAPES,
    "reveal": SHAPES,
    "loops": [1, 4, "30%", "100%"],
    "weave": ["5%", "25%"],
    "trail": TRAILS,
    "steps": [2, 4, 6, 12],
    "wall_width": ["0.75pt", "2pt"],
    "solution_width": ["1pt"],
    **dict.fromkeys(("wall_color", "solution_color", "color", "accent"), COLORS),
    "ground": ["lightgreen", "#ffe0b0"],
    "scenery": [["tree"], ["rock", "🌵"]],
    **dict.fromkeys(("start", "finish"), ("arrow", "dot", "word", "none", *PICTURES)),
    **dict.fromkeys(("logo", "image"), PICTURES),
    "cover.image": ["blob.png"],
    "wrap": ["wrap.png"],
    "theme": [file.stem for file in sorted((ROOT / "printmaze/assets/themes").glob("*.yaml"))],
    "background": ["#fff4d6", "blob.png"],
    "spine": ["0.3in"],
    "text_size": ["5pt", "9pt", "14pt"],
    "fields": [["name"], ["name", "date", "class", "time", "Teacher's signature"]],
    "words": [{"start": "Go this way", "answers": "Solutions"}],
    "roster": [
        ["Ada", "Ada", {"name": "נועה", "age": 5}],
        [{"name": "Maximilian de la Fontaine", "difficulty": "hard"}],
        "class.csv",
        {"file": "class.xlsx", "sheet": "Pupils", "name": ["First", "Last"], "show": "first"},
    ],
    "groups": [{"Red": {"age": 6, "count": 2}, "Blue": {"per_page": 2}}],
    **dict.fromkeys(
        ("font", "heading_font"), ("Andika", "Fredoka", "Atkinson Hyperlegible Next", "DejaVu Sans")
    ),
    "isbn": ["978-0-306-40615-7"],
    "samples": [[1]],
    "volume": [2, "Spring term"],
    "output": ["named.pdf"],
    "extends": ["base.yaml"],
    "matrix": [{"page.size": ["letter"]}],
    "first_number": [0, 999],
    "redo": [[1], [{"code": "K7QX"}]],
}
GROUPED = [
    [{"name": "Bo", "group": "Red"}, {"name": "Cy", "group": "Blue"}, "Di"],
    {"file": "class.csv", "group": "Set", "order": "group"},
]
CLASHES = {
    "steps": ("trail", "reveal"),
    "reveal": ("trail", "grid", "shape", "scenery", "loops", "weave", "ends", "algorithm"),
    "weave": ("grid", "algorithm"),
    "size": ("difficulty",),
}
USUAL_CHANCE = 0.2
CHANCES = {
    0.95: ("mazes",),
    0.75: ("page", "style"),
    0.5: ("answers", "difficulty", "cover"),
    0.35: ("book", "grid", "walls"),
    0.25: ("trail", "shape"),
    0.15: ("size", "age", "theme", "printer", "algorithm"),
    0.1: ("groups", "per_sheet", "loops", "steps", "scenery", "corridor", "wall_color", "solution_color"),
    0.05: ("reveal", "weave", "redo", "output", "extends", "matrix", "wall_width", "isbn", "booklet"),
}
CHANCE = {key: chance for chance, keys in CHANCES.items() for key in keys}


def write_named_files():
    image = Image.new("RGB", (300, 200), "white")
    ImageDraw.Draw(image).ellipse((20, 20, 280, 180), "teal")
    image.save("blob.png")
    image.resize((1230, 900)).save("wrap.png")
    quiz = "".join(f"{question},{answer}\n" for question, answer in QUIZ.items())
    texts = {
        "words.txt": "sun\nice cream\n",
        "quiz.csv": f"question,answer\n{quiz}",
        "class.csv": "Name,Set\nZoë Adams,Red\nLi Wei,Blue\n",
        "base.yaml": "author: A. Writer\nstyle: {art: grey}\n",
    }
    for name, text in texts.items():
        Path(name).write_text(text, "utf-8")
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Pupils")
    for row in (("Last", "First"), ("Okafor", "Ben"), ("Ruiz", "Ben")):
        sheet.append(row)
    book.save("class.xlsx")


def resolved(schema):
    return SCHEMA["$defs"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema


def drawn(schema, dice, parent="", key=""):
    if values := VALUES.get(f"{parent}.{key}") or VALUES.get(key):
        return dice.choice(values)
    schema = resolved(schema)
    if "anyOf" in schema:
        options = [one for one in schema["anyOf"] if one.get("type") != "null"]
        weights = [4 if "$ref" in one else 1 for one in options]  # a block has more to try
        return drawn(dice.choices(options, weights)[0], dice, parent, key)
    if "properties" in schema:
        return {
            name: drawn(own, dice, key, name)
            for name, own in schema["properties"].items()
            if name in schema.get("required", ()) or dice.random() < CHANCE.get(name, USUAL_CHANCE)
        }
    if "items" in schema:
        return [drawn(schema["items"], dice, parent, key) for _ in range(dice.randint(1, 3))]
    if "maximum" in schema:
        value = dice.uniform(schema["minimum"], min(schema["maximum"], 9))
        return round(value) if schema["type"] == "integer" else round(value, 1)
    return dice.choice(schema.get("enum") or ([True, False] if schema["type"] == "boolean" else TEXTS))


def random_job(number):
    dice = random.Random(number)
    job = {"seed": number} | drawn(SCHEMA, dice)
    if "groups" in job:
        job["roster"] = dice.choice(GROUPED)
    if "book" in job:  # which is never cut apart
        job.get("page", {}).pop("per_sheet", None)
    if isinstance(job.get("book"), dict):
        _suit_book(job, job["book"])
    if dice.random() < 0.85:  # a clash is refused at once, so it tries little else
        sections = job.get("sections", [])
        blocks = [job.get("mazes", {}), *(sections if isinstance(sections, list) else [sections])]
        for key, others in CLASHES.items():
            if any(key in block for block in blocks):
                for block, other in product(blocks, others):
                    block.pop(other, None)
    return job


def _suit_book(job, book):
    """Chance alone would hardly ever meet a printer's rules, or give art the shape of its cover."""
    cover = book["cover"] if isinstance(book.get("cover"), dict) else {}
    if "wrap" in cover:
        job["page"] = job.get("page", {}) | {"size": "6x9in", "orientation": "portrait"}
        cover["spine"] = "0.3in"
        cover.pop("image", None)
    if book.get("printer", "home") != "home":
        job.pop("roster", None)
        job.pop("groups", None)
    if book.get("printer") in ("kdp", "ingramspark", "lulu"):
        job["mazes"] = job.get("mazes", {}) | {"count": 14, "per_page": 1}
        book |= {"blank_backs": True, "booklet": False}


def keys_in(value, schema=SCHEMA):
    """Each key that a job uses, with the title of its block."""
    schema = resolved(schema)
    for option in schema.get("anyOf", ()):
        yield from keys_in(value, option)
    if isinstance(value, list) and "items" in schema:
        for item in value:
            yield from keys_in(item, schema["items"])
    if isinstance(value, dict):
        for key in value.keys() & schema.get("properties", {}).keys():
            yield schema.get("title"), key
            yield from keys_in(value[key], schema["properties"][key])
