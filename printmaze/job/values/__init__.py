"""The types of value a key can hold. Each reads typed text, and describes itself for the JSON Schema."""

from printmaze.job.values.pictures import Lettering
from printmaze.job.values.text import SEED

__all__ = ["SEED", "Lettering"]
