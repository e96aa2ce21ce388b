"""Questions in boxes, and answers on the ways between them. Only the right answers make the route."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from printmaze.drawing.board import Board, best_sizes
from printmaze.drawing.figure import Figure, board_figure
from printmaze.errors import JobError
from printmaze.graphics.pictures import Picture
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.doors import TOP, End
from printmaze.job.model import TrailKeys
from printmaze.job.words import RIGHT_TO_LEFT
from printmaze.mazes.difficulty import LEVELS, Score, effort_of
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import as_pairs
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.kinds.kind import Choice, Content, Directions, Kind, Stop
from printmaze.puzzles.kinds.quiz.boxes import LIKEST, MOST_BOXES, Boxes, Wants, boxes_for, plan_for
from printmaze.puzzles.kinds.quiz.questions import QuestionList, question_list
from printmaze.puzzles.kinds.quiz.sums import STAGES, Arithmetic, arithmetic
from printmaze.puzzles.kinds.quiz.ways import Ways, answers_on, dealt, ends_of, ways_for
from printmaze.puzzles.nominal_page import PAGELESS, Room

BOXES_AT_LEVELS = ((1, 2.5, 4, 5.5, 7, 10), (9, 12, 16, 20, 30, 42))
TYPE_AT_AGES = ((5, 7, 9, 13), (20, 16, 13, 11))  # points
USUAL_AGE = 9
USUAL_STEPS, ON_ROUTE = 6, 0.55  # the least questions on the route, and its share of the boxes
TRIES = 1500


@dataclass(frozen=True)
class Quiz(Kind):
    has_walls: ClassVar[bool] = False
    how_to_play: ClassVar[str] = "how_quiz"

    source: Arithmetic | QuestionList
    type_size: float  # that suits the solver
    right_to_left: bool
    boxes: Boxes | None = None  # once it is laid out
    picture: Picture | None = None

    @classmethod
    def of(cls, keys: TrailKeys, asked: Asked) -> Self:
        language = asked.language
        source = (
            arithmetic(keys.sums, asked.years, language) if keys.sums else question_list(keys.quiz, language)
        )
        type_size = round(float(np.interp(asked.years or USUAL_AGE, *TYPE_AT_AGES)), 1)
        return cls(source, type_size, language in RIGHT_TO_LEFT)

    @property
    def seed_text(self) -> str:
        return f"boxes of {self.source.seed_text}"

    @property
    def stops(self) -> int:
        if self.source.on_route or not self.boxes:
            return self.source.on_route or USUAL_STEPS
        count = len(self.boxes.plan.boxes)
        return min(max(USUAL_STEPS, round(ON_ROUTE * count)), count - 2, self.source.most or count)

    @property
    def rule(self) -> Directions:
        return Directions("sums" if isinstance(self.source, Arithmetic) else "quiz", ())

    def laid_out(self, recipe: Recipe, room: Room | None) -> tuple[Recipe, Self, list[str]]:
        source, level = self.source, recipe.level or LEVELS["medium"]
        shape = recipe.shape.source if recipe.shape else None
        picture = shape if isinstance(shape, Picture) else None
        (questions, answers), steps = source.longest, source.on_route or 0
        least = steps + 2 + steps // 8
        wants = Wants(
            boxes=max(round(float(np.interp(level, *BOXES_AT_LEVELS)), 2), steps / 0.7),
            least=least,
            # No question comes twice, unless the list is too short for the least board.
            most=min(MOST_BOXES, max((source.most or MOST_BOXES) + 1, 9 if least < 10 else least + 4)),
            type_size=self.type_size,
            questions=questions,
            answers=answers,
            pictured=bool(picture),
        )
        area = complex(*room) if room else PAGELESS
        boxes = boxes_for(LIKEST.get(recipe.grid, recipe.grid), recipe.size, wants, area)
        quiz, (tiling, size) = replace(self, boxes=boxes, picture=picture), boxes.blueprint[:2]
        laid = Recipe(level=level, size=size, grid=tiling, stops=quiz.stops)
        return laid, quiz, quiz._changes(recipe, laid)

    def example(self, solved: bool) -> Self:
        source = self.source
        if solved:
            source = Arithmetic(STAGES[min(STAGES)], None, None, "en")
        elif isinstance(source, Arithmetic):
            source = replace(source, on_route=None)
        return replace(self, source=source, type_size=max(TYPE_AT_AGES[1]))

    def _changes(self, asked: Recipe, laid: Recipe) -> list[str]:
        changes = {
            f"a quiz's boxes lie on a {laid.grid} grid, not {asked.grid}": asked.grid != laid.grid,
            "left out size, as a quiz has no room or questions for so many boxes, or needs more": (
                asked.size and asked.size != laid.size
            ),
            "left out ends, as a quiz has its own": asked.ends not in ("top-bottom", "center", "across"),
            "the shape stands beside the quiz, as it is too fine for boxes": self.picture,
            "left out shape, as it is too fine for a quiz's boxes": asked.shape and not self.picture,
        }
        return [change for change, applies in changes.items() if applies]

    def make(self, recipe: Recipe, rng: Rng) -> Content:
        assert self.boxes
        blueprint, count = self.boxes.blueprint, len(self.boxes.plan.boxes)
        for attempt in range(TRIES):
            if not (ways := ways_for(blueprint, self.stops, self.right_to_left, rng)):
                continue
            questions = self.source.draw(min(count - 1, self.source.most or count), rng)
            if attempt > TRIES / 20:  # there are too few different answers to be so careful
                ways = ways._replace(beside={})
            posed = dealt(ways, questions, may_repeat=attempt > TRIES / 10)
            if posed and (answers := answers_on(ways, posed, rng)):
                # In the order of the boxes, so that the order of text in a file says nothing of the route.
                stops = [Stop(box, posed[box].text, box in ways.route) for box in sorted(posed)]
                choices = tuple(Choice(*way, answers[way]) for way in sorted(answers))
                return Content(_maze(blueprint, ways, recipe.level or LEVELS["medium"]), stops, None, choices)
        raise JobError("too many of the questions have the same answer; add some with other answers", "trail")

    def draw(self, content: Content, walls: str | None, shows: str | None) -> Figure:
        assert self.boxes
        maze, sizes = content.maze, self.boxes.sizes
        plan = plan_for(maze.blueprint, bool(self.picture))
        questions = {stop.cell: stop.text for stop in content.stops}
        answers = {(one, other): text for one, other, text in content.choices}
        if plan != self.boxes.plan:  # a locked maze may have other boxes
            _, sizes = best_sizes(plan, tuple(questions.values()), tuple(answers.values()), PAGELESS)
        board = Board(plan, sizes, self.type_size, questions, answers, maze.route.tolist(), self.picture)
        return board_figure(board, shows)

    def sketch(self, recipe: Recipe, walls: str | None, shows: str | None) -> tuple[Figure, None]:
        assert self.boxes
        blueprint, plan, sizes, _ = self.boxes
        start, finishes = ends_of(blueprint, self.right_to_left)
        longest = max(self.source.longest[0], key=len)
        board = Board(plan, sizes, self.type_size, {start: longest}, {}, [start, finishes[0]], self.picture)
        return board_figure(board, shows), None


def _maze(blueprint: Blueprint, ways: Ways, level: float) -> CarvedMaze:
    """Every link is open. Diagonals are no links of the grid, so they are kept as tunnels."""
    grid, start = blueprint.grid, ways.route[0]
    ends = End(start, int(grid.rim[grid.sides[0, grid.rim] == start][0]), TOP), End(ways.route[-1])
    score = Score(effort_of(level), 0, len(ways.route) - 1)
    maze = CarvedMaze.flat(blueprint, ends, np.array(ways.route), score)
    return replace(maze, tunnels=as_pairs(ways.diagonals))
