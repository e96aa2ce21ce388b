"""What every block of keys shares: how a key is declared, and the commonest types."""

from collections.abc import Callable, Iterator
from functools import cache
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
    return any(isinstance(part, TextType) for part in parts_of(field))


def parts_of(field: FieldInfo) -> list[object]:
    """The markers and types that a key is declared with, outermost first."""

    def unpacked(annotation: object) -> Iterator[object]:
        yield annotation
        for argument in get_args(annotation):
            yield from unpacked(argument)

    return [*field.metadata, *unpacked(field.annotation)]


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

    def given(self) -> dict[str, Any]:
        """The keys that were typed, with their values."""
        return {name: value for name, value in self if name in self.model_fields_set}

    def overridden_by(self, other: "Block") -> Self:
        keys = type(self).model_fields
        return self.model_copy(update={name: value for name, value in other.given().items() if name in keys})

    def with_defaults(self, defaults: dict[str, Any]) -> Self:
        """They still do not count as typed."""
        return self.model_construct(self.model_fields_set, **(dict(self) | defaults | self.given()))


@cache
def keys_under(block: type[Block]) -> dict[str, FieldInfo]:
    """Every key at any depth, by its dotted name, such as `page.margins.top`."""
    keys = {}
    for name, field in block.model_fields.items():
        if field.description:
            name = field.alias or name
            keys[name] = field
            for inner in blocks_in(field):
                keys |= {f"{name}.{key}": own for key, own in keys_under(inner).items()}
    return keys


def blocks_in(field: FieldInfo) -> list[type[Block]]:
    return [part for part in parts_of(field) if isinstance(part, type) and issubclass(part, Block)]


def short_form(expand: Callable[[str], object], schema: Schema) -> Shorthand:
    """A block that may be written as one value."""
    return Shorthand(lambda value: expand(value) if isinstance(value, str) else value, schema)


def on_or_off(value: str) -> object:
    return {} if SWITCH.read(value) else None


OR_A_SWITCH = short_form(on_or_off, SWITCH.schema)  # `on` is the block with no keys
