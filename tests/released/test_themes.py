"""A theme's shapes are shaping keys, so a change to them would put mazes out of users' locks."""

from importlib.resources import files
from zlib import crc32

import pytest
import yaml

SHAPES = """
    christmas:ea87c3da dinosaurs:e079a50c fairy-tale:a4f76f43 farm:f8f67964 garden:fcb29853
    halloween:0a57ea8c jungle:f9b2b025 ocean:b6af7cdf space:b87f72fe spring:2fbc25ea vehicles:f632549e
    winter:18e6137b
"""


@pytest.mark.parametrize("record", SHAPES.split())
def test_a_released_theme_keeps_its_shapes(record):
    name, checksum = record.split(":")
    theme = yaml.safe_load((files("printmaze") / f"assets/themes/{name}.yaml").read_bytes())
    assert crc32(" ".join(theme["mazes"]["shape"]).encode()) == int(checksum, 16)
