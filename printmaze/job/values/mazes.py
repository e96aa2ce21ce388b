"""The measures of a maze: its size, level and loops, and how many share a page."""

from printmaze.grids.tilings import Size
from printmaze.job.data import Typed, keyword
from printmaze.job.values.base import ValueType, offering, unknown
from printmaze.job.values.numbers import BY, NUMBER, decimal, in_range, number, share, whole_match
from printmaze.mazes.difficulty import HIGHEST, LEVELS, LOWEST, NAMES, TRACING
from printmaze.mazes.loops import Loops


def _size(text: Typed) -> Size | None:
    if keyword(text) in ("none", "auto"):
        return None
    if not (match := whole_match(rf"(\d+)(?:{BY}(\d+))?", text)):
        raise ValueError("use COLUMNSxROWS, such as 20x25, or one number")
    size = int(match[1]), int(match[2] or match[1])
    if min(size) < 2:
        raise ValueError(f"a maze needs 2 cells each way; the nearest is {max(2, size[0])}x{max(2, size[1])}")
    return size


def _per_page(text: Typed) -> int | Size:
    if match := whole_match(rf"(\d+){BY}(\d+)", text):
        return int(in_range(int(match[1]), 1, 10)), int(in_range(int(match[2]), 1, 10))
    if match := whole_match(NUMBER, text):
        return int(in_range(decimal(match[1]), 1, 100, whole=True))
    raise ValueError("use a number, or COLUMNSxROWS such as 2x3")


def _level(text: Typed) -> float:
    if match := whole_match(NUMBER, text):
        return float(in_range(decimal(match[1]), LOWEST, HIGHEST))
    if keyword(text) == TRACING:
        raise ValueError("tracing cannot be part of a ramp; give it a section of its own, or start from 1")
    if keyword(text) not in LEVELS:
        raise unknown(text, NAMES, f"{', '.join(NAMES)}, or a level from {LOWEST} to {HIGHEST}")
    return float(LEVELS[keyword(text)])


def _loops(text: Typed) -> Loops | None:
    if whole_match(NUMBER, text):
        loops = Loops(passages=int(number(0, 1_000_000, whole=True).parse(text)))
    else:
        loops = Loops(share=share(1).parse(text))
    return loops if any(loops) else None


MAZE_NUMBER = number(0, 1_010_000, whole=True)
SIZE = ValueType(_size, {"type": ["string", "integer"]})
PER_PAGE = ValueType(_per_page, {"type": ["integer", "string"]})
PER_PAGE_OR_AUTO = ValueType(
    lambda text: None if keyword(text) == "auto" else _per_page(text), offering(["auto"], "integer", "string")
)
LEVEL = ValueType(_level, {"anyOf": [{"enum": list(LEVELS)}, number(LOWEST, HIGHEST).schema]})
DIFFICULTY_SCHEMA = {"anyOf": [{"enum": [*NAMES, "none"]}, number(LOWEST, HIGHEST).schema]}
LOOPS = ValueType(_loops, {"type": ["integer", "string"]})
