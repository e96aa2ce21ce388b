"""What every block of keys shares: how a key is declared, and the commonest types."""

from collections.abc import Callable
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from printmaze.graphics.marks import Color
from printmaze.job.data import Typed, is_absent
from printmaze.job.values.base import ONE_OR_MORE, SWITCH, Schema, Shorthand
from printmaze.job.values.pictures import COLOR
from printmaze.job.values.text import TEXT

ON_WHEN_PRESENT = ("book", "cover", "counting", "sums")
T = TypeVar("T")
Rotating = Annotated[tuple[T, ...], ONE_OR_MORE]  # a list's values take turns, maze by maze
TextValue = Annotated[str, TEXT]
Switch = Annotated[bool | None, SWITCH]
OptionalColor = Annotated[Color | None, COLOR]


def key(about: str, default: object = None, name: str | None = None) -> Any:
    """A key of the job. A default of text or a number is written as a user would type it."""
    typed: Any = isinstance(default, str | dict)
    return Field(default, description=about, validate_default=typed, alias=name)


def unset(about: str) -> Any:
    """A rotating key with no default of its own."""
    return Field(default_factory=lambda: (None,), description=about)


class Block(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: object) -> object:
        """A key with nothing after it is as good as absent."""
        if isinstance(data, Typed) and data.lost and not data:
            return {}  # there was only a comment
        if not isinstance(data, dict):
            return data
        names = {field.alias or name for name, field in cls.model_fields.items()}
        return {
            name: value
            for name, value in data.items()
            if not is_absent(value) or name not in names or (name in ON_WHEN_PRESENT and value is not None)
        }

    def overridden_by(self, other: "Block") -> Self:
        given = other.model_fields_set & type(self).model_fields.keys()
        return self.model_copy(update={name: getattr(other, name) for name in given})


def short_form(expand: Callable[[str], object], schema: Schema) -> Shorthand:
    """A block that may be written as one value."""
    return Shorthand(lambda value: expand(value) if isinstance(value, str) else value, schema)


def on_or_off(value: str) -> object:
    return {} if SWITCH.read(value) else None
