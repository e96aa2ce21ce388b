"""Which of a theme's values fall to each maze."""

from collections import Counter
from typing import Any

from printmaze.job.model.theme import Theme, ThemeKeys

ThemeValues = dict[str, Any]  # one value for each key of `mazes` or `style` that the theme sets
PAIRED = ("start", "finish", "instructions")


class Rotation:
    """One copy's. A list moves on whenever it is used, so no section starts it afresh."""

    def __init__(self) -> None:
        self._uses = Counter[object]()
        self._lists: dict[tuple[int, ...], ThemeValues] = {}

    def next(self, theme: Theme, level: float, taken: tuple[object, ...]) -> ThemeValues:
        """`taken` are pictures that the job puts on the page, which should not also be hero or prize."""
        lists = self._lists_of(self._layers(theme, level))
        values = {name: self._next_of(name, own) for name, own in lists.items() if name != "scenery"}
        for _ in lists.get("start", ()):
            if not {values["start"], values.get("finish")} & ({values.get("shape"), *taken} - {None}):
                break
            values |= {name: self._next_of(name, lists[name]) for name in PAIRED if name in lists}
        if stock := lists.get("scenery"):
            values["scenery"] = stock
        return values

    def _layers(self, theme: Theme, level: float) -> list[ThemeKeys]:
        if not (variant := theme.variant(level)):
            return [theme]
        turn = self._uses[id(theme)]
        self._uses[id(theme)] += 1
        return (
            [theme, variant, variant.turns[turn % len(variant.turns)]] if variant.turns else [theme, variant]
        )

    def _lists_of(self, layers: list[ThemeKeys]) -> ThemeValues:
        key = tuple(map(id, layers))
        if key not in self._lists:
            blocks = (block for layer in layers for block in (layer.mazes, layer.style))
            self._lists[key] = {
                name: getattr(block, name) for block in blocks for name in sorted(block.model_fields_set)
            }
        return self._lists[key]

    def _next_of(self, name: str, values: tuple[object, ...]) -> object:
        self._uses[name, id(values)] += 1
        return values[(self._uses[name, id(values)] - 1) % len(values)]
