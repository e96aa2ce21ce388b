"""A maze drawn once, in its grid's units, to be placed at any size as a puzzle and as its key."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from printmaze.arrays import bounds_of
from printmaze.drawing.answers import arrows, solution
from printmaze.drawing.corridors import elbow_of, mouth_of
from printmaze.drawing.graph import GraphDrawing, edges, graph_answer, graph_of
from printmaze.drawing.roads import VERGE, Roads, exit_of, road_width, swayed
from printmaze.drawing.strokes import Layer
from printmaze.drawing.tubes import tube_width, tubes
from printmaze.drawing.walls import wall_lines
from printmaze.graphics.paths import VectorPath
from printmaze.graphics.pictures import Picture
from printmaze.grids.doors import End
from printmaze.grids.grid import Backdrop, Grid, Island
from printmaze.mazes.maze import CarvedMaze

if TYPE_CHECKING:
    from printmaze.drawing.board import Board
    from printmaze.drawing.stones import Stones

IN_CIRCLE = 0.72  # the side of a picture's box, as a share of the circle that it stands in


class Gate(NamedTuple):
    """A start or a finish, for a marker to stand at."""

    at: complex
    outward: complex  # 0 for a goal inside the maze
    side: complex
    room: float  # of a goal inside the maze: the width of its cell
    obstacles: list[complex]  # points of the rim that stand out further on this side
    way: complex = 0j  # of a clearing: toward its way out


class Item(NamedTuple):
    text: str
    at: complex
    room: float
    right: bool


class Figure(NamedTuple):
    low: complex  # the top left corner of the walls
    high: complex
    pitch: float  # the least distance between cell centres
    opening: float  # the narrowest gap
    cell_width: float  # the width of the narrowest corridor
    tube: float  # the width of its tubes; 0 for walls that are lines
    outlined: bool  # whether it has a shape, whose outline is inked more boldly
    walls: list[Layer]
    shows: str | None  # "path", "shade" or "arrows"; None when there is to be no key
    answer: VectorPath | None
    start: Gate | None
    finish: Gate
    items: list[Item]
    backdrop: Backdrop | None = None
    roads: bool = False  # whether its tubes wind, on a ground that reaches from `low` to `high`
    is_round: bool = False
    islands: Sequence[Island] = ()  # among roads, once drawn, each is the square that its picture may fill
    scenery: Sequence[Picture] = ()  # one for each island
    guide: VectorPath | None = None  # the route, to be dotted on the puzzle
    floor: VectorPath | None = None  # what a ground behind walls fills
    overhang: complex = 0j  # how far that reaches beyond tubes, across and down
    graph: GraphDrawing | None = None  # if it has one, its `walls` are the lines of its passages
    stones: "Stones | None" = None  # of a field, which is drawn as these and has no walls
    board: "Board | None" = None  # of a quiz, which is drawn as this alone

    @property
    def has_clearings(self) -> bool:
        return bool(self.start and not self.start.side)


def blank(grid: Grid, start: End, finish: End, walls: str | None, woven: bool, outlined: bool) -> Figure:
    """A figure's measurements and gates, with no paths: enough to size a page before its maze is carved."""
    entry, goal = _gate(grid, start), _gate(grid, finish)
    needs_tubes = woven and walls != "graph"  # to show its crossings
    tube = tube_width(grid) if walls == "tubes" or needs_tubes else 0
    low, high = _tube_bounds(grid, tube, [start, finish]) if tube else grid.bounds
    if grid.clearings or grid.islands or grid.backdrop:
        low, high = grid.bounds
    figure = Figure(
        low=low,
        high=high,
        pitch=grid.pitch,
        opening=tube or grid.opening,
        cell_width=tube or grid.cell_width,
        tube=tube,
        outlined=outlined and not tube,
        walls=[],
        shows=None,
        answer=None,
        start=entry if start.door is not None or grid.clearings else None,
        finish=goal,
        items=[],
        backdrop=grid.backdrop,
        islands=grid.islands,
        overhang=0j
        if walls == "roads"
        else bounds_of(np.array([0, low - grid.bounds[0], grid.bounds[1] - high]))[1],
    )
    return _with_roads(figure, grid, start, finish, outlined) if walls == "roads" else figure


def _with_roads(figure: Figure, grid: Grid, start: End, finish: End, shaped: bool) -> Figure:
    def moved(point: complex) -> complex:
        return complex(swayed(grid, np.array(point)))

    def on_road(gate: Gate, end: End) -> Gate:
        if end.door is None:
            return gate._replace(at=moved(gate.at))
        at, outward = exit_of(grid, end, shaped)
        return gate._replace(at=at, outward=outward, obstacles=gate.obstacles if shaped else [])

    width, (low, high) = road_width(grid), grid.bounds
    verge = 0 if grid.backdrop else VERGE * (1 + 1j)
    is_round = grid.hub is not None and not shaped
    if is_round:
        reach = float(abs(grid.corners - grid.middle).max()) * (1 + 1j)
        low, high = grid.middle - reach, grid.middle + reach
    return figure._replace(
        low=low - verge,
        high=high + verge,
        opening=width,
        cell_width=width,
        tube=width,
        outlined=False,
        start=figure.start and on_road(figure.start, start),
        finish=on_road(figure.finish, finish),
        roads=True,
        is_round=is_round,
        islands=[island._replace(centre=moved(island.centre)) for island in grid.islands],
    )


def draw(
    maze: CarvedMaze,
    walls: str | None = None,
    shows: str | None = "path",
    items: Iterable[tuple[int, str, bool]] = (),
) -> Figure:
    """Each of the `items` is a cell, the text that stands in it, and whether it is a right one."""
    grid, woven = maze.grid, len(maze.crossings) > 0
    figure = blank(grid, maze.start, maze.finish, walls, woven, outlined=maze.blueprint.shape is not None)
    tube, spots, roads = figure.tube, grid.centres, Roads(maze) if figure.roads else None
    if roads:
        layers, spots = roads.layers(), roads.spots()
        # On a square panel it may fill its cells.
        share = IN_CIRCLE if figure.is_round or figure.backdrop else 1
        plots = [Island(at, min(share * width, roads.square_at(at))) for at, width in figure.islands]
        figure = figure._replace(islands=plots)
        if maze.closed:  # its goal is a dot, on a road that may pass wide of the cell's centre
            figure = figure._replace(finish=figure.finish._replace(at=complex(spots[maze.finish.cell])))
    elif walls == "graph":
        layers, figure = [Layer(edges(maze, maze.passages), "round")], figure._replace(graph=graph_of(maze))
    elif tube:
        # Along a true outline tubes bend at any angle, where square ends would stick out.
        layers = tubes(maze, "square" if walls == "lines" and not grid.backdrop else "round")
    else:
        layers = wall_lines(maze, walls == "rounded", figure.outlined)
    answer = None
    if shows and figure.graph:
        answer = graph_answer(maze, shows)
    elif shows == "arrows":
        answer = roads.arrows() if roads else arrows(maze, tube)
    elif shows:
        answer = roads.solution() if roads else solution(maze, tube)
    return figure._replace(
        walls=layers,
        shows="shade" if shows == "path" and maze.hides_picture else shows,
        answer=answer,
        items=[
            Item(text, complex(spots[cell]), tube or float(grid.room[cell]), right)
            for cell, text, right in items
        ],
    )


def board_figure(board: "Board", shows: str | None) -> Figure:
    """Its extent is settled when it is placed. Its key always shows the route."""
    items = [Item(text, 0j, 1, box in board.route) for box, text in board.questions.items()]
    goal = Gate(0j, 0j, 0j, 1, [])
    return Figure(0j, 1 + 1j, 1, 1, 1, 0, False, [], shows and "path", None, None, goal, items, board=board)


def guide_for(maze: CarvedMaze, figure: Figure) -> VectorPath | None:
    """The route, whatever the key shows."""
    if maze.closed or figure.board:
        return None
    if figure.graph:
        return graph_answer(maze, "path")
    return Roads(maze).solution() if figure.roads else solution(maze, figure.tube)


def _gate(grid: Grid, end: End) -> Gate:
    if end.cell in grid.clearings:
        centre = complex(grid.centres[end.cell])
        way = complex(grid.middles(grid.link_borders[(grid.links == end.cell).any(axis=0)])[0]) - centre
        return Gate(centre, 0j, 0j, grid.clearings[end.cell], [], way / abs(way))
    (at, outward), rim = mouth_of(grid, end), grid.landmarks
    ahead = rim[((rim - at) * end.side.conjugate()).real > 0.05].tolist()
    return Gate(at, outward, end.side, 0 if end.side else float(grid.room[end.cell]), ahead)


def _tube_bounds(grid: Grid, tube: float, ends: list[End]) -> tuple[complex, complex]:
    """Tubes stop short of the grid's rim, except at their mouths."""
    low, high = bounds_of(np.append(grid.centres, [elbow_of(grid, end) for end in ends]))
    if grid.hub is not None:  # the outer ring swings wide of its centres
        ring = grid.bounds[0] + (1 + 1j) / 2, grid.bounds[1] - (1 + 1j) / 2
        low, high = bounds_of(np.array([low, high, *ring]))
    spread = tube / 2 * (1 + 1j)
    mouths = [mouth_of(grid, end) for end in ends]
    lips = [at + turn * outward * tube / 2 for at, outward in mouths for turn in (1j, -1j)]
    return bounds_of(np.array([low - spread, high + spread, *lips]))
