"""What every block of keys shares: how a key is declared, and the commonest types."""

from collections.abc import Callable
from typing import Annotated, Any, Self, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.fields import FieldInfo

from printmaze.graphics.marks import Color
from printmaze.job.data import Blank, Null, Typed, is_absent
from printmaze.job.values.base import ANY_NUMBER_OF, ONE_OR_MORE, SWITCH, Schema, Shorthand, TextType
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


def holds_text(field: FieldInfo) -> bool:
    """One text, or texts that take turns. A plain list or block of them does not count."""
    if ANY_NUMBER_OF in field.metadata or get_origin(field.annotation) is dict:
        return False
    return any(map(_is_text, [field.annotation, *field.metadata]))


def _is_text(annotation: object) -> bool:
    return isinstance(annotation, TextType) or any(map(_is_text, get_args(annotation)))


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
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        return {
            name: value
            for name, value in data.items()
            if not is_absent(value)
            or name not in fields
            or (isinstance(value, Blank) and name in ON_WHEN_PRESENT)
            or (isinstance(value, Null) and holds_text(fields[name]))
        }

    def overridden_by(self, other: "Block") -> Self:
        given = other.model_fields_set & type(self).model_fields.keys()
        return self.model_copy(update={name: getattr(other, name) for name in given})


def short_form(expand: Callable[[str], object], schema: Schema) -> Shorthand:
    """A block that may be written as one value."""
    return Shorthand(lambda value: expand(value) if isinstance(value, str) else value, schema)


def on_or_off(value: str) -> object:
    return {} if SWITCH.read(value) else None
