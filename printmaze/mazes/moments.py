"""The moments of a carving that are worth showing, and what the algorithm holds at each."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Ints
from printmaze.grids.graph import Graph, among, components
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recording import Carving, Passage
from printmaze.mazes.tree import as_pairs, follow, shortest_routes, touch

# Events are named by their built-in words. Each is shown as near as can be to a share of the carving.
LESSONS = {
    "backtracker": {"step_dead_end": 0, "step_back": 0, "step_onward": 0.08},
    "prim": {"step_frontier_grows": 0.12, "step_frontier_shrinks": 0.8, "step_frontier": 0.35},
    "kruskal": {"step_sets_merge": 0.55, "step_set_loop": 0.8, "step_set_new": 0.1, "step_set_grows": 0.3},
}
OPENINGS = {
    "backtracker": "step_root",
    "prim": "step_root",
    "kruskal": "step_sets",
    "division": "step_room",
}


class Moment(NamedTuple):
    taken: int  # steps
    event: str
    opened: Flags  # for each of the grid's links
    reached: Flags  # for each cell
    newest: Passage | None
    way_back: list[int]  # the backtracker's, from where it stands
    frontier: list[int]  # Prim's
    sets: dict[int, int]  # Kruskal's: a number for each cell that is not alone
    spared: Passage | None  # a wall of Kruskal's that would close a loop


def events_of(algorithm: str) -> list[str]:
    """All that may be said of an algorithm at work."""
    return [
        OPENINGS.get(algorithm, "step_walls"),
        *LESSONS.get(algorithm, [f"step_{algorithm.replace('-', '_')}"]),
    ]


class Replay:
    """A carving, to be stopped after any count of its passages."""

    def __init__(self, maze: CarvedMaze, algorithm: str, carving: Carving) -> None:
        self.maze, self.grid, self.algorithm = maze, maze.grid, algorithm
        self.in_order, self.passages = carving.passages, as_pairs(carving.passages)
        self.first, self.total = carving.laid_first, len(carving.passages)
        self.root = carving.passages[self.first][0] if self.first < self.total else 0
        self.free = self.grid.links[:, ~touch(self.grid.links, maze.crossings)]
        self._places = self._groups(self.first)  # to an algorithm, cells joined before it began are one

    def moments(self, wanted: int) -> list[Moment]:
        """Before the maze is finished: the start, one of each event, and then the middles of the gaps."""
        events, chosen = {count: self._event(count) for count in range(self.first, self.total)}, [self.first]
        for event, share in LESSONS.get(self.algorithm, {}).items():
            aim = self.first + share * len(events)
            if counts := [count for count in events if events[count] == event]:
                chosen.append(min((abs(count - aim), count) for count in counts)[1])
        if len(chosen) == 1:
            chosen = [self.first + len(events) * part // wanted for part in range(wanted)]
        chosen = sorted(set(chosen[:wanted]))
        while len(chosen) < min(wanted, len(events)):
            low, high = max(pairwise([*chosen, self.total]), key=lambda gap: gap[1] - gap[0])
            middle, reach = (low + high) // 2, (high - low) // 4
            near = sorted(range(middle - reach, middle + reach + 1), key=lambda count: abs(count - middle))
            fresh = (count for count in near if events[count] not in (events[low], events.get(high)))
            chosen = sorted([*chosen, next(fresh, middle)])
        return [self._moment(count, events[count]) for count in chosen if count in events]

    def _moment(self, count: int, event: str) -> Moment:
        grid, algorithm, so_far = self.grid, self.algorithm, self.passages[:, :count]
        newest = self.in_order[count - 1] if count > self.first else None
        opened = among(grid.links, so_far, grid.size)
        reached = np.isin(np.arange(grid.size), so_far)
        way_back = []
        if algorithm == "division":  # a room is what the gaps that are yet to come will join
            rooms = components(grid.size, self.passages[:, count:])
            opened |= rooms[grid.links[0]] == rooms[grid.links[1]]
            reached[:] = True
        elif OPENINGS.get(algorithm) == "step_root":
            reached = self._tree(count)
        if algorithm == "backtracker":
            parents = shortest_routes(Graph(grid.size, so_far))(self.root)
            way_back = follow(parents, newest[1] if newest else self.root).tolist()
        frontier = self._frontier(count).tolist() if algorithm == "prim" else []
        sets = self._sets(count) if algorithm == "kruskal" else {}
        spared = self._spared(count) if event == "step_set_loop" else None
        return Moment(count, event, opened, reached, newest, way_back, frontier, sets, spared)

    def _event(self, count: int) -> str:
        if count == self.first:
            return "step_crossings" if count else events_of(self.algorithm)[0]
        if self.algorithm == "backtracker":
            if count - 1 > self.first and self._goes_back(count - 1):
                return "step_back"
            return "step_dead_end" if self._goes_back(count) else "step_onward"
        if self.algorithm == "prim":
            growth = len(self._frontier(count)) - len(self._frontier(count - 1))
            if not growth:
                return "step_frontier"
            return "step_frontier_grows" if growth > 0 else "step_frontier_shrinks"
        if self.algorithm == "kruskal":
            if count == self._loop_count:
                return "step_set_loop"
            in_sets = np.isin(self.passages[:, count - 1], self.passages[:, : count - 1]).sum()
            return ("step_set_new", "step_set_grows", "step_sets_merge")[in_sets]
        return events_of(self.algorithm)[1]

    def _groups(self, count: int) -> Ints:
        return components(self.grid.size, self.passages[:, :count])

    def _goes_back(self, count: int) -> bool:
        """Whether the next passage starts elsewhere than where the last one ended."""
        return bool(self._places[self.passages[1, count - 1]] != self._places[self.passages[0, count]])

    def _tree(self, count: int) -> Flags:
        groups = self._groups(count)
        return np.asarray(groups == groups[self.root])

    def _frontier(self, count: int) -> Ints:
        inside = self._tree(count)[self.free]
        return np.unique(self.free[~inside & inside[::-1]])

    def _sets(self, count: int) -> dict[int, int]:
        """Sets are numbered as they arise, and two that merge keep the lower number."""
        groups, numbers, seen, arisen = self._groups(count).tolist(), dict[int, int](), set[int](), 0
        for passage in self.in_order[:count]:
            if seen.isdisjoint(passage):
                arisen += 1
                numbers.setdefault(groups[passage[0]], arisen)
            seen.update(passage)
        return {cell: numbers[groups[cell]] for cell in sorted(seen)}

    @cached_property
    def _loop_count(self) -> int | None:
        late = max(self.first + 1, int(LESSONS["kruskal"]["step_set_loop"] * self.total))
        return next((count for count in range(late, self.total) if self._spared(count)), None)

    def _spared(self, count: int) -> Passage | None:
        """A wall of the finished maze that has one set on both sides."""
        walls = self.free[:, ~among(self.free, self.maze.passages, self.grid.size)]
        one, other = self._groups(count)[walls]
        inner = walls[:, one == other].T.tolist()
        return (inner[0][0], inner[0][1]) if inner else None
