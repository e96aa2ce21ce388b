"""A small text file, as a user saved it."""

import codecs
import re
from pathlib import Path

from printmaze.job.data import Place

MOST_BYTES = 1_000_000
CONTROL_CHARACTER = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]"  # those that YAML forbids


def read_text(path: Path, kind: str, remedy: str) -> str:
    """The text of a file in UTF-8, or in UTF-16 with a byte order mark."""
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise place.error(f"cannot read this {kind}: {error.strerror}") from None
    if len(content) > MOST_BYTES:
        raise place.error(f"a {kind} may be at most 1 MB")
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise place._replace(line=line).error(f"this is not UTF-8 text; {remedy}") from None
    if control := re.search(CONTROL_CHARACTER, text):
        line = text.count("\n", 0, control.start()) + 1
        raise place._replace(line=line).error(f"this holds a control character; {remedy}")
    return text
