"""Rebuild everything in this folder from configs/:  python samples/make.py"""

from pathlib import Path

import pypdfium2
from PIL import Image

import printmaze

HERE = Path(__file__).resolve().parent
GAP, DESK = 12, "#d9dde3"

# Each preview: its pages to a row, their height in pixels, and the pages as FILE:NUMBER.
PREVIEWS = {
    "pages": (5, 560, "dinosaurs:7 dinosaurs:14 follow:4 sums:2 puzzle-book:74"),
    "dinosaurs": (4, 520, " ".join(f"dinosaurs:{page}" for page in (1, 5, 7, 8, 19, 26, 33, 39))),
    "dinosaurs-cover": (1, 760, "dinosaurs-cover:1"),
    "trails": (4, 560, "quiz:1 sums:2 follow:1 spelling:1"),
    "lesson": (4, 560, "lesson:1 lesson:2 lesson:3 lesson:4"),
    "pictures": (3, 640, " ".join(f"pictures:{page}" for page in range(1, 7))),
    "scenes": (3, 640, "scenes:1 scenes:2 scenes:3"),
    "worksheet": (3, 700, "worksheet:1 worksheet:4 worksheet:5"),
    "gallery": (3, 900, "gallery:1 gallery:2 gallery:3 gallery:4 gallery:5 gallery:6"),
    "gallery-answers": (3, 900, "gallery:7 gallery:8 gallery:9 gallery:10 gallery:11 gallery:12"),
    "algorithms": (1, 1400, "algorithms:2"),
    "levels": (2, 700, "levels:1 levels:2"),
    "puzzle-book": (4, 520, " ".join(f"puzzle-book:{page}" for page in (1, 5, 7, 9, 10, 33, 58, 117))),
    "puzzle-book-cover": (1, 760, "puzzle-book-cover:1"),
    "class-set": (3, 640, "class-set:1 class-set:3 class-set-answers:1"),
    "name-mazes": (2, 480, "name-mazes:1 name-mazes:3"),
    "preschool": (3, 560, "preschool:1 preschool:2 preschool:3"),
    "languages": (2, 700, "hebrew:1 italian:1"),
}


def rendered(page: str, height: int) -> Image.Image:
    name, number = page.split(":")
    sheet = pypdfium2.PdfDocument(HERE / f"{name}.pdf")[int(number) - 1]
    return sheet.render(scale=2 * height / sheet.get_height()).to_pil().reduce(2)


def preview(columns: int, height: int, pages: str) -> Image.Image:
    images = [rendered(page, height) for page in pages.split()]
    rows = [images[start : start + columns] for start in range(0, len(images), columns)]
    width = max(sum(image.width + GAP for image in row) for row in rows)
    desk = Image.new("RGB", (width + GAP, len(rows) * (height + GAP) + GAP), DESK)
    for number, row in enumerate(rows):
        left = GAP
        for image in row:
            desk.paste(image, (left, GAP + number * (height + GAP)))
            left += image.width + GAP
    return desk.quantize(128, Image.Quantize.FASTOCTREE)


if __name__ == "__main__":
    for old in (*HERE.glob("*.pdf"), *HERE.glob("*.png")):
        old.unlink()
    for job in sorted((HERE.parent / "configs").glob("*.yaml")):
        printmaze.build(job, HERE)
    for name, layout in PREVIEWS.items():
        preview(*layout).save(HERE / f"{name}.png", optimize=True)
