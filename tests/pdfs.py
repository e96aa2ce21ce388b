"""Open what a job wrote, as a reader would: through its manifest, its text and its pixels."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pypdfium2

import printmaze

ROOT = Path(__file__).parent.parent
MM = 72 / 25.4


@dataclass
class Built:
    result: printmaze.Result

    @classmethod
    def of(cls, job, folder, **options):
        """`job` is a path, a dict (seeded with 1 unless it says otherwise), or YAML text."""
        if isinstance(job, str):
            text, job = job, folder.parent / "job.yaml"
            job.write_text(text, encoding="utf-8")
        elif isinstance(job, dict):
            job = {"seed": 1} | job
        return cls(printmaze.build(job, folder, manifest=True, **options))

    @property
    def path(self):
        return self.result.files[0]

    @cached_property
    def manifest(self):
        return json.loads(next(file for file in self.result.files if file.suffix == ".json").read_bytes())

    @property
    def mazes(self):
        return self.manifest["mazes"]

    def document(self, file=None):
        """`file` is a name from the manifest; by default the first."""
        return pypdfium2.PdfDocument((self.path.with_name(file) if file else self.path).read_bytes())

    @property
    def pages(self):
        return len(self.document())

    def text(self, page, file=None):
        """Pages count from 1."""
        return self.document(file)[page - 1].get_textpage().get_text_range().replace("\r\n", "\n")

    def pixels(self, page, file=None, scale=2):
        """Greys from 0 to 255, `scale` of them to a point."""
        return np.array(self.document(file)[page - 1].render(scale=scale, grayscale=True).to_pil())
