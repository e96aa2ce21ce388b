"""An SVG's elements and their styles. Nothing that it names is opened, and no entity is expanded."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from printmaze.art.artwork import UnusableError

MOST_BYTES = 5_000_000
MOST_ELEMENTS = 10_000
MOST_RULES = 2000
SIMPLER = "simplify it, or export it as a PNG"
AS_PLAIN = "save it again as plain SVG"
AS_PNG = "or export the picture as a PNG"
# Illustrator names its namespaces by entities, which the picture does not need.
NAMESPACE_ENTITY = rb'<!ENTITY\s+ns_\w+\s+"[^"<]*"\s*>|&ns_\w+;'
SELECTOR = re.compile(r"([\w-]+|\*)?((?:[.#][\w-]+)*)")

Style = dict[str, str]


class SvgDocument:
    """Each element's attributes include what style sheets and its `style` say."""

    def __init__(self, path: Path) -> None:
        if path.stat().st_size > MOST_BYTES:
            raise UnusableError(f"is larger than {MOST_BYTES // 10**6} MB; {SIMPLER}")
        self.root = _parsed(path.read_bytes())
        if self.root.tag != "svg":
            raise UnusableError(f"is not an SVG drawing; {AS_PLAIN}")
        self._by_id = {element.get("id"): element for element in reversed(list(self.root.iter()))}
        _apply_styles(self.root)

    def target(self, reference: str) -> Element:
        """The element that `#name` or `url(#name)` means."""
        name = re.match(r"""\s*(?:url\(\s*["']?)?#([^"')]+)""", reference)
        if not name:
            raise UnusableError("uses a part of another file; put all of the picture in one file")
        if (element := self._by_id.get(name[1].strip())) is None:
            raise UnusableError(f"uses a part that it lacks, #{name[1][:40]}; {AS_PLAIN}")
        return element


def _parsed(data: bytes) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate()
    count = 0

    def start(tag: str, attributes: Style) -> None:
        nonlocal count
        count += 1
        if count > MOST_ELEMENTS:
            raise UnusableError(f"has more than {MOST_ELEMENTS:,} elements; {SIMPLER}")
        named = {"href" if key.endswith(":href") else key: value.strip() for key, value in attributes.items()}
        builder.start(tag.rpartition(":")[2], named)

    def refuse_entity(*_: object) -> None:
        raise UnusableError(f"defines XML entities, which are not read; {AS_PLAIN}")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(re.sub(NAMESPACE_ENTITY, b"", data).lstrip(), True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise UnusableError(f"cannot be read as SVG ({error}); {AS_PLAIN}") from None
    return builder.close()


def _declarations(text: str) -> Style:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {key.strip().lower(): value.replace("!important", "").strip() for key, _, value in pairs if value}


def _rules(sheet: str) -> list[tuple[str, Style]]:
    """Selectors and what they set, the weakest first."""
    sheet = re.sub(r"/\*.*?(\*/|\Z)", "", sheet, flags=re.DOTALL)
    rules: list[tuple[str, Style]] = []
    for block in sheet.split("}"):
        selectors, _, body = block.partition("{")
        if body and not selectors.strip().startswith("@font-face"):
            style = _declarations(body)
            rules += [(selector.strip(), style) for selector in selectors.split(",")]
        if len(rules) > MOST_RULES:
            raise UnusableError(f"has more than {MOST_RULES:,} style rules; {SIMPLER}")
    return sorted(rules, key=lambda rule: (rule[0].count("#"), rule[0].count("."), rule[0][:1].isalpha()))


def _apply_styles(root: Element) -> None:
    everything = set(root.iter())
    named: dict[str, set[Element]] = {"*": everything}
    for element in everything:
        classes = (f".{name}" for name in element.get("class", "").split())
        for name in element.tag, f"#{element.get('id', '')}", *classes:
            named.setdefault(name, set()).add(element)
    inline = {element: _declarations(element.get("style", "")) for element in everything}
    for selector, style in _rules("".join(sheet.text or "" for sheet in root.iter("style"))):
        if not selector or not SELECTOR.fullmatch(selector):
            raise UnusableError(
                f"has a style rule that is not read, {selector[:40]!r}; save it with styles as attributes"
            )
        names = re.findall(r"\*|[.#]?[\w-]+", selector)
        for element in set.intersection(*(named.get(name, set()) for name in names)):
            element.attrib.update(style)
    for element, style in inline.items():
        element.attrib.update(style)
