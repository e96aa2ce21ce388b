"""The entries of `redo`."""

from typing import Annotated

from printmaze.job.values.base import ANY_NUMBER_OF
from printmaze.job.values.numbers import number

Redo = Annotated[tuple[Annotated[int, number(0, 1_010_000, whole=True)], ...], ANY_NUMBER_OF]
