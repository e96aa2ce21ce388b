import os
import signal
import subprocess
import sys
from pathlib import Path
from threading import Timer

import pytest
from PIL import Image

from tests.job.reading import files, write

JOB = "extends: ../base.yaml\nroster: ../lists/class.csv\n"


def save(name, text):
    """As editors do: by replacing the file."""
    write("unsaved", text).replace(name)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_watch_follows_every_input_and_survives_a_broken_edit():
    write("base.yaml", "mazes: {size: 4x4}")
    write("lists/class.csv", "Ada")
    write("jobs/a.yaml", JOB)
    line = [sys.executable, "-m", "printmaze", "build", "jobs", "--watch"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:

        def report():
            lines = []
            while not (line := process.stdout.readline()).startswith("Watching"):
                assert line, lines
                lines.append(line)
            return "".join(lines)

        (guard := Timer(60, process.kill)).start()
        try:
            assert "Wrote jobs/a.pdf: 1 page, 1 maze," in report()
            save("lists/class.csv", "Ada\nBen")
            assert "2 mazes" in report()
            save("base.yaml", "mazes: {size: 4x4, count: 2}")
            assert "4 mazes" in report()

            good = files()["jobs/a.pdf"]
            save("jobs/a.yaml", JOB + "page: {logo: logo.png")
            assert report().startswith("jobs/a.yaml, line 3: YAML cannot read this")
            save("jobs/a.yaml", JOB + "page: {logo: logo.png}")
            assert "there is no file jobs/logo.png" in report()
            assert files()["jobs/a.pdf"] == good
            Image.new("L", (20, 20)).save("unsaved", "PNG")
            Path("unsaved").replace("jobs/logo.png")
            assert "Wrote jobs/a.pdf" in report()
            assert files()["jobs/a.pdf"] != good

            save("jobs/b.yaml", "title: New")
            assert report().endswith("2 built, 0 failed\n")
            process.send_signal(signal.SIGINT)
            assert (process.stdout.read(), process.wait()) == ("", 0)
        finally:
            guard.cancel()
            process.kill()
