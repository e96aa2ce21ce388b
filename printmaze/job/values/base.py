"""What every type of value shares: reading one value, short forms, lists, and choices among words."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Generic, TypeVar

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

from printmaze.errors import either
from printmaze.job.data import Data, Null, Typed, is_absent, keyword
from printmaze.job.suggestions import nearest
from printmaze.job.yaml_file import QUOTE_IT

Schema = dict[str, Any]
T = TypeVar("T")
SWITCHES = dict.fromkeys(("on", "yes", "true"), True) | dict.fromkeys(("off", "no", "false", "none"), False)


def one_value(value: Data | str) -> Typed:
    """Refuses what YAML has read as anything else."""
    if is_absent(value) and not isinstance(value, Null):
        raise ValueError("a value is missing here; add one")
    if isinstance(value, dict):
        raise ValueError(f"expected one value, not keys; if the braces are text, {QUOTE_IT}")
    if not isinstance(value, str):
        raise ValueError(f"expected one value; if the brackets are text, {QUOTE_IT}")
    typed = value if isinstance(value, Typed) else Typed(value)
    if typed.lost and not typed:
        raise ValueError(f'YAML reads {typed.lost} as a comment; put it in quotes: "{typed.lost}"')
    return typed


class ValueType(Generic[T]):
    """Marks a field of the model as one value, which `parse` reads or refuses with a ValueError.

    `nested` reads the keys or the list that some values may be written as, such as `{text: ADA}`.
    """

    def __init__(
        self, parse: Callable[[Typed], T], schema: Schema, nested: Callable[[Data], T] | None = None
    ) -> None:
        self.parse, self.schema, self._nested = parse, schema, nested

    def read(self, value: Data | str) -> T:
        if self._nested and not isinstance(value, str):
            return self._nested(value)
        return self.parse(one_value(value))

    def __get_pydantic_core_schema__(self, _source: object, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, _schema: CoreSchema, _handler: GetJsonSchemaHandler) -> Schema:
        return dict(self.schema)


class TextType(ValueType[str]):
    """A value that is printed, so that even `null` is a word."""


class Shorthand:
    """Marks a field that also has a short form, which `expand` turns into the long one."""

    def __init__(self, expand: Callable[[Any], object], schema: Schema | None = None) -> None:
        self.expand = expand
        self.schema = schema  # of the short form; by default, of one item of the list

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.expand, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        long = handler(schema)
        return {"anyOf": [self.schema or long["items"], long]}


class Seldom:
    """Marks a type that most jobs leave out. Its validator is made on first use, which spares the others."""

    def __get_pydantic_core_schema__(self, source: type, _handler: GetCoreSchemaHandler) -> CoreSchema:
        self._adapter: Callable[[], TypeAdapter[object]] = cache(partial(TypeAdapter, source))
        return core_schema.no_info_plain_validator_function(
            lambda data: self._adapter().validate_python(data)
        )

    def __get_pydantic_json_schema__(self, _schema: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        return handler(self._adapter().core_schema)


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _filled(value: object) -> object:
    if value == []:
        raise ValueError("the list is empty; give it a value or remove it")
    return _listed(value)


def not_a_bare_list(value: T) -> T:
    """`name, date` is one text to YAML."""
    if isinstance(value, Typed) and ", " in value and not value.quoted:
        raise ValueError(f"a list goes in brackets, as in [{value[:50]}]; one text with a comma, in quotes")
    return value


ONE_OR_MORE = Shorthand(_filled)
ANY_NUMBER_OF = Shorthand(lambda value: [] if value == "none" else _listed(not_a_bare_list(value)))


def unknown(word: str, options: Iterable[str], others: str = "") -> ValueError:
    """The error for a word that is not among `options`, with the nearest one."""
    options = list(options)
    if "," in word:
        return ValueError(f"{word[:50]!r} is not known; a list goes in brackets, as in [{word[:50]}]")
    if near := nearest(word, options):
        return ValueError(f"{word!r} is not known; did you mean {near}?")
    return ValueError(f"{word[:50]!r} is not known; use {others or either(options)}")


def offering(options: Iterable[str], *types: str) -> Schema:
    """A schema that lets editors offer `options` while other spellings stay valid."""
    return {"anyOf": [{"enum": list(options)}, {"type": list(types)}]} if types else {"enum": list(options)}


def exactly(properties: Schema, *required: str) -> Schema:
    """The schema of a block that has no keys but these."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def choice(options: Iterable[str], **aliases: str) -> ValueType[str]:
    known = {option: option for option in options} | aliases

    def parse(text: Typed) -> str:
        if keyword(text) not in known:
            raise unknown(text, dict.fromkeys(known.values()))
        return known[keyword(text)]

    return ValueType(parse, offering(known))


def is_off(value: object) -> bool:
    if value is None or isinstance(value, Null):
        return True
    return isinstance(value, str) and SWITCHES.get(keyword(value)) is False


def _switch(text: Typed) -> bool:
    if keyword(text) not in SWITCHES:
        raise unknown(text, ("on", "off"))
    return SWITCHES[keyword(text)]


SWITCH = ValueType(_switch, {"anyOf": [{"type": "boolean"}, {"enum": list(SWITCHES)}]})
