"""The mazes of one file so far: no two alike, no two with one code, and none that `redo` rejects."""

from collections import defaultdict

from printmaze.job.task import Task
from printmaze.puzzles.lock import runs_for
from printmaze.puzzles.seeds import SHORT_CODE


def rejects(entry: str, code: str, whole: str) -> bool:
    """Whether an entry of `redo` names a maze. A long one does so even where the maze's code is now short."""
    return entry == code or (len(entry) > SHORT_CODE and whole.startswith(entry))


class Register:
    """A maze's code is the start of its whole code: as much as tells it from the mazes before it."""

    def __init__(self, task: Task) -> None:
        self.entries = list(dict.fromkeys(entry for entry in task.job.redo if isinstance(entry, str)))
        self.matched: set[str] = set()  # the entries that have named a maze
        self.seen: set[bytes] = set()  # likenesses
        self.rejected: list[bytes] = []  # those of them that an entry has named
        self._wholes: dict[str, list[str]] = defaultdict(list)  # by their short codes
        self._taken: set[str] = set()
        # No new maze may repeat one that the lock holds or has rejected, whether it has a place or not.
        for run in runs_for(task):
            self.seen.update(map(bytes.fromhex, [*run.rejected, *(maze.fingerprint for maze in run.mazes)]))
            self.matched.update(entry for entry in run.redo if isinstance(entry, str))
            for maze in run.mazes:
                self._match(maze.code, maze.whole_code)

    def offer(self, whole: str) -> str:
        length, rivals = SHORT_CODE, self._wholes.get(whole[:SHORT_CODE])
        while rivals and length < len(whole) and any(rival.startswith(whole[:length]) for rival in rivals):
            length += 1
        return whole[:length]

    def take(self, code: str, whole: str) -> str:
        """The code, or a longer one if it is taken."""
        code = self.offer(whole) if code in self._taken else code
        self._taken.add(code)
        self._wholes[whole[:SHORT_CODE]].append(whole)
        return code

    def admit(self, likeness: bytes, code: str, whole: str) -> bool:
        """False if `redo` rejects the maze. Even then it takes its code, lest that pass on to another."""
        self.seen.add(likeness)
        self.take(code, whole)
        if is_rejected := self._match(code, whole):
            self.rejected.append(likeness)
        return not is_rejected

    def _match(self, code: str, whole: str) -> bool:
        naming = [entry for entry in self.entries if rejects(entry, code, whole)]
        self.matched.update(naming)
        return bool(naming)
