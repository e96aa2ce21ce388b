"""A question, and when two answers are the same."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple


class Question(NamedTuple):
    text: str
    answer: str
    wrong: tuple[str, ...]  # the best first: take as many as are needed from the front


def meaning(answer: str) -> str | Fraction:
    """What is left when spelling is set aside: ½, 2/4, 0,5 and 50% are one answer, as are Rome and rome."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", answer)
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/").replace("−", "-")
    text = " ".join(text.casefold().split())
    if re.fullmatch(r"-?[1-9]\d{0,2}([, ]\d{3})+", text):
        text = re.sub("[, ]", "", text)
    if match := re.fullmatch(
        r"(-?)(?:(\d{1,20}) (?=\d+/))?(\d{1,20}/[1-9]\d{0,20}|\d{0,20}[.,]?\d{1,20}) ?(%?)", text
    ):
        sign, whole, part, percent = match.groups()
        value = (int(whole or 0) + Fraction(part.replace(",", "."))) / (100 if percent else 1)
        return -value if sign else value
    return text.rstrip(".") or text
