"""A job gives the same mazes whichever of NumPy's routines the processor runs."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

import printmaze
from printmaze.mazes import difficulty

# Some draws of the first job score alike but for their last digits.
JOBS = [
    {"seed": 2, "mazes": {"count": 102, "difficulty": 6, "loops": "25%"}},
    {"seed": 1, "mazes": {"count": 9, "difficulty": 6, "grid": ["circular", "hex", "cairo"]}},
    {
        "seed": 1,
        "mazes": {"count": 6, "difficulty": 6, "grid": ["circular", "hex"], "shape": ["cat", "star", "bus"]},
    },
]
BUILD = """
import json, sys, printmaze
print(json.dumps([[maze.code for maze in printmaze.build(job).mazes] for job in json.load(sys.stdin)]))
"""
FEATURES = np.show_config("dicts")["SIMD Extensions"].get("found", [])


def codes():
    return [[maze.code for maze in printmaze.build(job, workers=1).mazes] for job in JOBS]


@pytest.mark.skipif(not FEATURES, reason="NumPy has no optional routines for this processor")
def test_mazes_are_the_same_without_the_optional_features_of_the_processor():
    without = os.environ | {"NPY_DISABLE_CPU_FEATURES": " ".join(FEATURES)}
    output = subprocess.check_output(
        [sys.executable, "-c", BUILD], input=json.dumps(JOBS), env=without, text=True
    )
    assert json.loads(output) == codes()


def test_mazes_are_the_same_with_a_maths_library_that_errs_in_its_last_digit(monkeypatch):
    expected, noise = codes(), np.random.default_rng(1)

    def erring(function):
        return lambda *values: function(*values) * (1 + int(noise.integers(-1, 2)) * 2.0**-52)

    for module, name in ((np, "exp2"), (difficulty, "log"), (difficulty, "pow")):
        monkeypatch.setattr(module, name, erring(getattr(module, name)))
    assert codes() == expected
