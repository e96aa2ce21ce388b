"""The codes of one file: no two alike, and none that `redo` rejects."""

from collections import defaultdict
from collections.abc import Iterable

from printmaze.puzzles.seeds import SHORT_CODE


def rejects(entry: str, code: str, whole: str) -> bool:
    """Whether an entry of `redo` names a maze. A long one does so even where the maze's code is now short."""
    return entry == code or (len(entry) > SHORT_CODE and whole.startswith(entry))


class Codes:
    """A maze's code is the start of its whole code: as much as tells it from the mazes before it."""

    def __init__(self, redo: Iterable[int | str]) -> None:
        self.entries = list(dict.fromkeys(entry for entry in redo if isinstance(entry, str)))
        self.matched: set[str] = set()
        self._wholes: dict[str, list[str]] = defaultdict(list)  # by their short codes
        self._taken: set[str] = set()

    def offer(self, whole: str) -> str:
        length, rivals = SHORT_CODE, self._wholes[whole[:SHORT_CODE]]
        while length < len(whole) and any(rival.startswith(whole[:length]) for rival in rivals):
            length += 1
        return whole[:length]

    def take(self, code: str, whole: str) -> str:
        """The code, or a longer one if it is taken. A rejected maze takes its own, lest it pass on."""
        code = self.offer(whole) if code in self._taken else code
        self._taken.add(code)
        self._wholes[whole[:SHORT_CODE]].append(whole)
        return code

    def naming(self, code: str, whole: str) -> list[str]:
        """The entries of `redo` that reject a maze."""
        return [entry for entry in self.entries if rejects(entry, code, whole)]
