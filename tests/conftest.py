import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from printmaze.command.cli import app
from tests.pdfs import Built

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def build(tmp_path):
    """Build a job, given as YAML text or a dict, through the API, and open what it wrote."""
    folders = (tmp_path / f"built-{number}" for number in range(10_000))
    return lambda job, **options: Built.of(job, next(folders), **options)


@pytest.fixture
def command():
    """Run the command in this process. The result has exit_code, stdout and stderr."""
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def process():
    """Run the command as users do, for what only a real process shows."""
    return lambda *arguments, **options: subprocess.run(
        [sys.executable, "-m", "printmaze", *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=60,
        **options,
    )
