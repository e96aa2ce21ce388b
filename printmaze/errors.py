"""The one error that bad input raises."""

from collections.abc import Iterable


class JobError(Exception):
    """A job that cannot be built. The message gives the cause and what to change.

    `keys` are the dotted job keys to blame, likeliest first; `=text` blames whichever value holds that
    text. Code that knows the job file turns the first one that it finds there into a line number.
    """

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys


def either(options: Iterable[str]) -> str:
    """Options as prose: "a, b or c"."""
    *others, last = options
    return f"{', '.join(others)} or {last}" if others else last
