"""The job format. One model gives validation, the JSON Schema, and the keys that the reference must list."""

from printmaze.job.model.book import Cover, OwnPage
from printmaze.job.model.job import Job
from printmaze.job.model.mazes import MOST_MAZES, MazeKeys
from printmaze.job.model.pupils import PupilKeys
from printmaze.job.model.style import StyleKeys
from printmaze.job.model.trail import TrailKeys

__all__ = ["MOST_MAZES", "Cover", "Job", "MazeKeys", "OwnPage", "PupilKeys", "StyleKeys", "TrailKeys"]
