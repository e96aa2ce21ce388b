import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import printmaze
from printmaze.job.load import load
from printmaze.mazes.ends import ENDS
from tests.job.reading import files, refusal, write
from tests.pdfs import ROOT

SMALL = "mazes: {count: 2, size: 5x6}"
TEMPLATES = ROOT / "printmaze/assets/templates"


def test_build_says_what_it_wrote(command):
    result = command("build", write("week1.yaml", SMALL))
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout == "Wrote week1.pdf: 3 pages, 2 mazes, seed week1\n"
    assert len(pypdfium2.PdfDocument(files()["week1.pdf"])) == 3


def test_flags_override_the_job(command):
    job, flags = write("job.yaml", SMALL), ["--set", "answers=separate", "--set", "mazes.count=1"]
    result = command("build", job, "-o", "out/a.pdf", "--seed", "010", *flags)
    assert result.stdout == f"Wrote {Path('out/a.pdf')}: 1 page, 1 maze, seed 10; also a-answers.pdf\n"
    assert files().keys() == {"job.yaml", "out/a.pdf", "out/a-answers.pdf"}


def test_quiet_prints_only_errors(command):
    write("good.yaml", SMALL)
    assert command("build", ".", "--quiet").output == ""
    write("bad.yaml", "titel: a")
    result = command("build", ".", "--quiet")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("bad.yaml, line 1: ")


@pytest.mark.parametrize(
    "line",
    [
        "",
        "make",
        "build",
        "build a.yaml --colour",
        "build a.yaml --format gif",
        "build a.yaml --workers 0",
        "build a.yaml --set count",
        "build a.yaml -o maze.png",
        "build a.yaml b.yaml -o both.pdf",
        "new a --template poster",
        "list colours",
    ],
)
def test_wrong_usage(command, line):
    result = command(*line.split())
    assert (result.exit_code, result.stdout, files()) == (2, "", {})
    assert "Usage:" in result.stderr


def test_manifest(command):
    job = write("book.yaml", "seed: 2027\nsections: [{title: Warm-up, size: 10x12, algorithm: kruskal}]")
    command("build", job, "--manifest")
    manifest = json.loads(files()["book.json"])
    (maze,) = manifest.pop("mazes")
    assert manifest == {"format": 1, "version": printmaze.__version__, "seed": "2027", "files": ["book.pdf"]}
    for page, role in enumerate(("puzzle", "answer"), 1):
        spot = maze.pop(role)
        left, bottom, right, top = spot.pop("box")
        assert spot == {"file": "book.pdf", "page": page}
        assert 0 < left < right < 595 and 0 < bottom < top < 842
        assert (right - left) / (top - bottom) == pytest.approx(10 / 12, abs=0.02)
    (made,) = printmaze.build(job).mazes
    assert maze == {
        "number": 1,
        "code": made.code,
        "corridor": pytest.approx(17.4, abs=0.1),
        "section": "Warm-up",
        "name": None,
        "grid": "square",
        "algorithm": "kruskal",
        "cells": 120,
        "level": round(made.level, 2),
        "solution_length": len(made.solution),
    }
    command("build", job, "--manifest", "--set", "answers=none")
    assert json.loads(files()["book.json"])["mazes"][0]["answer"] is None


@pytest.mark.parametrize("suffix", ["svg", "png"])
def test_a_file_for_each_maze_and_key(command, suffix):
    job = write("v1.2.yaml", f"{SMALL}\nfirst_number: 17\npage: {{size: 3x4in}}")
    assert command("build", job, "--format", suffix).exit_code == 0
    names = {f"v1.2-{number}{role}.{suffix}" for number in ("017", "018") for role in ("", "-answer")}
    assert files().keys() == {"v1.2.yaml", *names}
    assert len(set(files().values())) == 5
    if suffix == "png":
        with Image.open("v1.2-017.png") as image:
            assert image.info["dpi"] == pytest.approx((300, 300), abs=0.1)
    else:
        assert b"<svg" in files()["v1.2-017.svg"]


def test_sheet_draws_a_seed_that_makes_it_again(command):
    seed = re.fullmatch(r"Wrote mazes-(\d+)\.pdf: 2 pages, 1 maze, seed \1\n", command("sheet").stdout)[1]
    command("sheet", "--seed", seed, "-o", "again")
    assert files()[f"again/mazes-{seed}.pdf"] == files()[f"mazes-{seed}.pdf"]


def test_sheet_is_a_job_given_as_flags(command):
    mazes = "--difficulty 3 --count 2 --per-page 2 --algorithm prim --grid hex --shape heart --ends corners"
    others = "--paper letter --title No --language it --answers none --seed 1 -o sheet.pdf"
    assert command("sheet", *mazes.split(), *others.split()).exit_code == 0
    job = """
        mazes: {difficulty: 3, count: 2, per_page: 2, algorithm: prim, grid: hex, shape: heart, ends: corners}
        page: {size: letter}
        title: No
        language: it
        answers: none
        seed: 1
    """
    command("build", write("job.yaml", job))
    assert files()["sheet.pdf"] == files()["job.pdf"]


@pytest.mark.parametrize(
    ("template", "outputs"),
    [
        ("worksheet", [""]),
        ("book", ["", "-cover"]),
        ("class", ["", "-answers"]),
        ("batch", [f"-{size}-{level}" for size in ("a4", "letter") for level in ("easy", "medium", "hard")]),
    ],
)
def test_a_new_job_builds(command, template, outputs):
    result = command("new", "my job", "--template", template)
    assert result.stdout == 'Wrote my job.yaml. Edit it, then run: printmaze build "my job.yaml"\n'
    assert b'printmaze build "my job.yaml"' in files()["my job.yaml"]
    assert command("build", "my job.yaml", "--seed", 1, "--workers", 1).exit_code == 0
    assert files().keys() == {"my job.yaml", *(f"my job{suffix}.pdf" for suffix in outputs)}


@pytest.mark.parametrize(
    ("template", "line"),
    [
        (path.name, line)
        for path in sorted(TEMPLATES.glob("*.yaml"))
        for line in re.findall(r"(?m)^ *# [a-z_]+: .*", path.read_text("utf-8"))
    ],
)
def test_a_line_that_a_template_offers_builds(command, template, line):
    text = (TEMPLATES / template).read_text("utf-8").replace(line, line.replace("# ", "", 1))
    result = command("build", write("job.yaml", text), "--seed", 1, "--workers", 1)
    assert (result.exit_code, result.stderr) == (0, "")


def test_new_draws_a_seed_and_never_overwrites(command):
    command("new", "a")
    command("new", "jobs/b.yml")
    seeds = {load(name)[0].seed for name in ("a.yaml", "jobs/b.yml")}
    assert len(seeds) == 2
    assert all(seed.isdecimal() for seed in seeds)
    assert refusal(command, "new", "a") == "cannot write a.yaml: it already exists; choose another name\n"


def test_check_prints_the_plan_and_writes_nothing(command):
    text = "page: {size: letter}\nsections: [{title: Tiny, count: 2, size: 5x6}, {title: Big, size: 9x9}]"
    result = command("check", write("job.yaml", text))
    assert (result.exit_code, result.stderr, list(files())) == (0, "", ["job.yaml"])
    head, file, _, _, tiny, big = (re.split(r"\s{2,}", line.strip()) for line in result.stdout.splitlines())
    assert head == ["job.yaml: 3 mazes, seed job"]
    assert (file[0], file[2]) == ("job.pdf", "8.500 x 11.000in (216 x 279mm)")
    assert (tiny[:4], tiny[5]) == (["Tiny", "1 to 2", "1 to 2", "4"], "5x6")
    assert (big[:4], big[5:]) == (["Big", "3", "3", "4"], ["9x9", "20.2mm"])


def test_check_shows_the_rule_that_a_book_breaks(command):
    result = command("check", write("job.yaml", f"seed: 1\nbook: {{printer: kdp}}\n{SMALL}"))
    assert (result.exit_code, list(files())) == (1, ["job.yaml"])
    assert re.search(r"Rule \(kdp\)[\s\S]*24.*FAILS", result.stdout)
    assert result.stderr.startswith("job.yaml, line ")


def test_check_goes_on_after_a_bad_job(command):
    result = command("check", write("bad.yaml", "titel: a"), write("good.yaml", SMALL))
    assert result.exit_code == 1
    assert result.stderr.startswith("bad.yaml, line 1: ")
    assert result.stdout.startswith("good.yaml: 2 mazes")


@pytest.mark.parametrize(
    ("topic", "key", "least"),
    [
        ("algorithms", "mazes.algorithm", 11),
        ("grids", "mazes.grid", 7),
        ("shapes", "mazes.shape", 50),
        ("pictures", "style.start", 1000),
        ("papers", "page.size", 8),
    ],
)
def test_a_job_accepts_every_name_that_is_listed(command, topic, key, least):
    rows = [line.split(maxsplit=1) for line in command("list", topic).stdout.splitlines()]
    names = [name for name, about in rows if about != "None"]
    assert len(set(names)) == len(rows) >= least
    block, name = key.split(".")
    for value in names if topic == "papers" else [names]:
        load({block: {name: value}})


def test_list_finds_a_word(command):
    assert command("list", "papers", "LETTER").stdout == "letter       8.5x11in\nhalf-letter  5.5x8.5in\n"


@pytest.mark.parametrize(
    ("line", "shown", "also"),
    [
        ("--version", f"printmaze {printmaze.__version__}\n", "pydantic"),
        ("--help", "Turn job files into PDFs", "pydantic"),
        ("build --help", "--watch", "printmaze.job"),  # Typer itself loads pydantic to reach a command
    ],
)
def test_help_and_version_load_nothing_heavy(process, line, shown, also):
    result = process(*line.split(), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {row.split("|")[-1].strip() for row in result.stderr.splitlines()}
    assert (result.returncode, shown in result.stdout, "typer" in loaded) == (0, True, True)
    assert not loaded & {"numpy", "reportlab", "PIL", "yaml", also}


def test_any_name_can_be_reported_on_a_legacy_console(process):
    result = process("build", write("מבוך.yaml", SMALL), env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, result.stderr) == (0, "")
    assert "מבוך.pdf" in files()


@pytest.mark.parametrize(
    ("terminal", "flags", "bar"), [(True, [], True), (True, ["--quiet"], False), (False, [], False)]
)
def test_a_progress_bar_shows_only_on_a_terminal(terminal, flags, bar):
    ours, theirs = pytest.importorskip("pty").openpty() if terminal else os.pipe()
    script = "from printmaze import __main__, workers; workers.WORTH_A_BAR = 0; __main__.main()"
    line = [sys.executable, "-c", script, "build", write("job.yaml", SMALL), *flags]
    subprocess.run(line, stderr=theirs, stdout=subprocess.DEVNULL, check=True, timeout=60)
    os.close(theirs)
    shown = b""
    with suppress(OSError):  # how a terminal reports its end
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    assert re.search(rb"Carving.*100%", shown) if bar else shown == b""


def test_pillow_is_loaded_only_for_a_sheet_with_an_image():
    def loads_pillow(*flags):
        command = [sys.executable, "-X", "importtime", "-m", "printmaze", "sheet", *flags]
        return "PIL._imaging" in subprocess.run(command, capture_output=True, text=True, check=True).stderr

    Image.new("RGB", (300, 300), "blue").save("logo.png")
    assert loads_pillow("--set", "page.logo=logo.png")
    assert not loads_pillow()


def test_the_help_of_sheet_names_every_kind_of_ends(command):
    words = re.findall(r"[\w-]+", re.sub(r"-\s+", "-", command("sheet", "--help").output))
    assert set(ENDS) <= set(words)
