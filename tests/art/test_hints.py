"""The hints about bundled pictures, and the shapes that they offer."""

import subprocess
import sys

import pytest

import printmaze
from printmaze.art.emoji import emoji_patches
from printmaze.art.hints import FACES, good_shapes, named_hints
from printmaze.command.catalog import entries
from printmaze.graphics.pictures import NAMES


def test_at_least_150_pictures_are_offered():
    assert len({about for _, about in entries("shapes")} - {"outline"}) >= 150


def test_listing_shapes_loads_no_geometry():
    program = (
        "import sys; from printmaze.command.catalog import entries; entries('shapes'); print(*sys.modules)"
    )
    assert "shapely" not in subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_no_picture_has_two_hints():
    pictures = [NAMES[name] for name, _ in named_hints()]
    assert [name for name, _ in named_hints() if pictures.count(NAMES[name]) > 1] == []


def test_hints_name_real_layers():
    for name, hint in named_hints():
        assert hint.faces in FACES, name
        assert not set(hint.features or ()) & set(hint.drop), name
        if numbers := {*(hint.features or ()), *hint.drop}:
            assert numbers <= set(range(len(emoji_patches(NAMES[name])))), name


@pytest.mark.parametrize(("first", "age"), [(0, 4), (10, 7), (20, 11)])
def test_offered_pictures_make_mazes(tmp_path, first, age):
    for name in good_shapes()[first::40]:
        job = {"seed": 1, "mazes": {"shape": name, "age": age}}
        assert len(printmaze.build(job, tmp_path / name).mazes[0].solution) > 4, name
