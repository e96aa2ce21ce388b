"""How mazes are made: the order of carving, its frames, and a maze as a graph."""

from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest

import printmaze
from printmaze.drawing.figure import draw
from printmaze.grids.graph import Groups
from printmaze.grids.tilings import TILINGS
from printmaze.job.words import LANGUAGES, built_in
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS
from printmaze.mazes.moments import Replay
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.recording import Recorder
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.steering import make_maze

ALGORITHMS = [*GRAPH_ALGORITHMS, *ROW_ALGORITHMS]
WORDS = built_in("en")


def made(mazes, format="pdf", **job):
    job = {"seed": 1, "mazes": mazes, **job}
    return printmaze.build(job, "out.pdf" if format == "pdf" else "out", format=format)


def text_of(path="out.pdf", page=0):
    return " ".join(
        pypdfium2.PdfDocument(Path(path).read_bytes())[page].get_textpage().get_text_range().split()
    )


def moments(algorithm, seed, **keys):
    recorder = Recorder(str(seed))
    maze = make_maze(Recipe(size=(6, 5), algorithm=algorithm, **keys), recorder)
    return maze, Replay(maze, algorithm, recorder.carving_within(maze.passages)).moments(maze.cell_count)


def pairs(links):
    return set(map(frozenset, links.T.tolist()))


@pytest.mark.parametrize(
    "keys",
    [{"algorithm": name} for name in ALGORITHMS]
    + [{"grid": name, "algorithm": "prim"} for name in TILINGS]
    + [{"weave": "15%", "algorithm": name} for name in ("backtracker", "kruskal")]
    + [{"shape": "heart"}],
)
def test_steps_are_a_spanning_tree_and_then_the_loops(keys):
    maze = printmaze.generate(size=9, loops=2, seed=3, **keys)
    assert sorted(maze.steps) == maze.passages
    groups = Groups(len(maze.cells))
    assert [groups.join(*step) for step in maze.steps] == [True] * (len(maze.cells) - 1) + [False] * 2


@pytest.mark.parametrize("name", ["backtracker", "prim", "growing-tree", "hunt-and-kill", "aldous-broder"])
def test_a_tree_grows_by_one_cell_at_each_step(name):
    steps = printmaze.generate(size=8, algorithm=name, seed=1).steps
    assert len({cell for step in steps for cell in step}) == 64
    for count in range(1, len(steps)):
        assert len({cell for step in steps[: count + 1] for cell in step}) == count + 2


def test_sidewinder_carves_a_run_before_its_way_up():
    run = set()
    for low, high in printmaze.generate(size=8, algorithm="sidewinder", seed=1).steps[7:]:
        if high - low == 1:
            run |= {low, high}
        else:
            assert high in run or not run
            run = set()
    assert not run


def test_a_steered_maze_has_no_steps():
    assert printmaze.generate(difficulty="easy", seed=1).steps == []


@pytest.mark.parametrize("seed", range(5))
def test_the_backtrackers_sentences_are_true(seed):
    maze, all_moments = moments("backtracker", seed)
    neighbours = list(map(list, maze.grid.neighbours()))
    for before, now in pairwise(all_moments):
        assert set(map(frozenset, pairwise(now.way_back))) <= pairs(maze.grid.links[:, now.opened])
        assert (now.event == "step_back") == (now.way_back[1] != before.way_back[0])
        assert now.way_back[1] == next(c for c in before.way_back if not before.reached[neighbours[c]].all())
        if now.event != "step_back":
            assert (now.event == "step_dead_end") == now.reached[neighbours[now.way_back[0]]].all()


@pytest.mark.parametrize("seed", range(5))
def test_prim_takes_each_cell_from_its_frontier(seed):
    maze, all_moments = moments("prim", seed)
    neighbours = list(map(list, maze.grid.neighbours()))
    for before, now in pairwise(all_moments):
        assert now.newest[1] in before.frontier
        assert now.frontier == [
            c for c in range(30) if not now.reached[c] and now.reached[neighbours[c]].any()
        ]
        assert (now.event == "step_frontier_shrinks") == (set(now.frontier) < set(before.frontier))


@pytest.mark.parametrize("seed", range(5))
def test_kruskals_numbers_are_its_sets(seed):
    maze, all_moments = moments("kruskal", seed)
    groups = Groups(30)
    for now in all_moments[1:]:
        groups.join(*now.newest)
        both = {(groups.find(cell), number) for cell, number in now.sets.items()}
        assert len(both) == len(dict(both)) == len(set(now.sets.values()))
        if now.spared:
            assert now.sets[now.spared[0]] == now.sets[now.spared[1]]
            assert frozenset(now.spared) not in pairs(maze.passages)


def test_division_only_adds_walls():
    maze, all_moments = moments("division", 1)
    assert all_moments[0].opened.all()
    for before, now in pairwise(all_moments):
        assert (maze.opened <= now.opened).all()
        assert (now.opened <= before.opened).all()


@pytest.mark.parametrize("name", ALGORITHMS)
def test_frames_end_in_the_maze_that_there_is_without_them(name):
    [plain] = made({"algorithm": name, "size": "7x6"}).mazes
    [shown] = made({"algorithm": name, "steps": 5}).mazes
    assert (shown.code, shown.steps) == (plain.code, plain.steps)
    text = text_of()
    assert text.count("Passages: ") == 5
    assert "5 · Passages: 41 " + WORDS["step_finished"] in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_fits_and_words_replace_sentences(language):
    made({"algorithm": "kruskal", "steps": 12}, language=language, words={"step_sets": "Alone"})
    assert "Alone" in text_of()


@pytest.mark.parametrize("format", ["svg", "png"])
def test_pictures_of_frames(format):
    plain = made({"size": "7x6"}, format).files[0].read_bytes()
    assert made({"steps": 3}, format).files[0].read_bytes() != plain


def test_a_class_with_levels_and_a_theme_gets_frames_and_a_note():
    roster = [{"name": "Ada", "difficulty": "hard"}, {"name": "Bo", "age": 4}]
    result = made({"steps": 4}, roster=roster, theme="space")
    assert [len(maze.steps) for maze in result.mazes] == [41, 41]
    assert any("set no level" in note for note in result.notes)


def test_a_lock_keeps_the_frames(command):
    Path("job.yaml").write_text("seed: 1\nmazes: {steps: 4, algorithm: prim}\n")
    before = printmaze.build("job.yaml").files[0].read_bytes()
    command("lock", "job.yaml")
    result = printmaze.build("job.yaml")
    assert any("kept 1 of 1" in note for note in result.notes)
    assert result.files[0].read_bytes() == before


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"steps": 13}, "12"),
        ({"steps": 4, "size": 31}, "at most 900 cells"),
        ({"steps": 6, "size": 2}, "use steps: 4"),
        ({"steps": 4, "reveal": "heart"}, "cannot go with reveal"),
        ({"steps": 12, "per_page": 12}, "no room for 12 frames"),
    ],
)
def test_limits(keys, message):
    with pytest.raises(printmaze.JobError, match=message):
        made(keys)


@pytest.mark.parametrize("keys", [{"grid": name} for name in TILINGS] + [{"weave": "15%"}, {"ends": "none"}])
def test_a_graph_is_the_same_maze(keys):
    keys = {"size": 7, "loops": 1, **keys}
    [plain] = made(keys).mazes
    for walls, steps in (("graph", {}), ("graph", {"steps": 3}), ("lines-and-graph", {})):
        assert made(keys | steps, style={"walls": walls}).mazes[0].passages == plain.passages
    assert WORDS["step_graph"] in text_of()


def test_a_graph_has_a_line_for_each_link():
    maze, _ = moments("prim", 1)
    figure, cell = draw(maze, "graph"), {at: cell for cell, at in enumerate(maze.grid.centres.tolist())}

    def drawn(path):
        return {frozenset(map(cell.get, line)) for line in path.points.reshape(-1, 2).tolist()}

    assert drawn(figure.walls[0].path) == pairs(maze.passages)
    assert drawn(figure.graph.unused) == pairs(maze.grid.links) - pairs(maze.passages)
    assert drawn(figure.answer) == set(map(frozenset, pairwise(maze.route.tolist())))
