"""Past a limit a job is refused at once: all of these together fit in a little time and memory."""

import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from PIL import Image

import printmaze
from tests.job.reading import write

resource = pytest.importorskip("resource")
CPU_SECONDS, MEMORY = 10, 600 * 2**20


def listed(item, times):
    return f"[{', '.join([item] * times)}]"


def chain(first, link, length):
    """Anchors, each of which uses the one before."""
    lines = (f"k{n}: &a{n} {link.replace('*', f'*a{n - 1}')}" for n in range(1, length))
    return "\n".join([f"k0: &a0 {first}", *lines])


LIMITS = {
    "long": ("# " + "x" * 1_000_000, "at most 1 MB"),
    "brackets": ("title: " + "[" * 500 + "]" * 500, "at most 20 levels"),
    "indents": ("".join(f"{' ' * depth}a:\n" for depth in range(500)), "at most 20 levels"),
    "deep-aliases": (chain("x", "[" * 18 + "*" + "]" * 18, 100), "at most 20 levels"),
    "alias-bomb": (chain("x", listed("*", 10), 15), "at most 100,000 values"),
    "merge-bomb": (chain("{a: 1}", f"{{<<: {listed('*', 30)}}}", 8), "at most 100,000 values"),
    "circle": ("extends: _other.yaml", "round in a circle"),
    "lineage": ("extends: _0.yaml", "at most 20 files deep"),
    "vast-maze": ("mazes: {size: 100000x100000}", "at most 1,000,000 cells"),
    "large-maze": ("mazes: {size: 1001x1000, corridor: 0.1mm}", "at most 1,000,000 cells"),
    "count": ("mazes: {count: 10001}", "10,000"),
    "sections": (f"sections: {listed('{count: 5001}', 2)}", "at most 10,000 mazes"),
    "pupils-mazes": ("roster: [Ada, Ben]\nmazes: {count: 5001}", "at most 10,000 mazes"),
    "cells": ("page: {size: 200x200in}\nmazes: {count: 101, size: 1000}", "at most 100,000,000 cells"),
    "matrix": (f"matrix: {{seed: {[*range(101)]}, first_number: {[*range(100)]}}}", "at most 10,000 files"),
    "vast-matrix": ("matrix:\n" + "".join(f" k{n}: [1, 2]\n" for n in range(15_000)), "at most 10,000 files"),
    "pupils": ("roster: class.csv", "5,000 pupils"),
    "far-cell": ("roster: far.xlsx", "at most 1,000,000 cells, and this reaches XFD1048576"),
    "packed": ("roster: packed.xlsx", "unpack to at most 50 MB"),
    "image": ("mazes: {shape: vast.png}", "50 megapixels"),
    "page": ("page: {size: 201x10in}", "200in"),
}


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    command = [sys.executable, "-m", "printmaze", "build", *arguments, "--workers", "1", "-o", "out"]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, timeout=120)
    assert result.returncode == 1, result.stderr
    assert "Traceback" not in result.stderr
    assert not Path("out").exists()
    return result.stderr.splitlines()


@pytest.fixture(scope="module")
def messages(tmp_path_factory):
    """One message for each job, by the name of the file that it blames."""
    with chdir(tmp_path_factory.mktemp("limits")):
        for name, (text, _) in LIMITS.items():
            write(f"{name}.yaml", text)
        write("_other.yaml", "extends: circle.yaml")
        for number in range(25):
            write(f"_{number}.yaml", f"extends: _{number + 1}.yaml")
        write("class.csv", "".join(f"Pupil {number}\n" for number in range(5001)))
        Image.new("1", (7100, 7100)).save("vast.png")
        book = openpyxl.Workbook()
        book.active["A1"] = book.active["XFD1048576"] = "Ada"
        book.save("far.xlsx")
        with ZipFile("packed.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("xl/sharedStrings.xml", bytes(51 * 10**6))
        lines = capped(".")
    assert len(lines) == len(LIMITS)
    return {line.split(":")[0].split(",")[0]: line for line in lines}


@pytest.mark.parametrize("name", LIMITS)
def test_limit(messages, name):
    others = {"circle": "_other.yaml", "lineage": "_19.yaml", "far-cell": "far.xlsx", "packed": "packed.xlsx"}
    assert LIMITS[name][1] in messages[others.get(name, f"{name}.yaml")]


@pytest.mark.parametrize("text", ["mazes: {count: 5001}", "mazes: {count: 2600}\nmatrix: {seed: [1, 2]}"])
def test_each_cropped_file_counts(text):
    (message,) = capped(write("job.yaml", text), "--format", "svg")
    assert "at most 10,000 files" in message


def test_a_dict_has_the_same_limits():
    endless = {}
    endless["mazes"] = endless
    with pytest.raises(printmaze.JobError, match="at most 20 levels"):
        printmaze.build(endless)
    with pytest.raises(printmaze.JobError, match="at most 100,000 values"):
        printmaze.build({"redo": range(10**12)})
