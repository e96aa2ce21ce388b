"""ISBNs, as people write them."""

import re
from itertools import cycle

_NAME = re.compile(r"ISBN\W?1[03](?=[:\s])", re.IGNORECASE)
_NUMBER = re.compile(r"\d(?:[-\s.\u2010-\u2015\u2212]*[\dX]){9,}", re.IGNORECASE)


def ean_of(text: str) -> str | None:
    """The 13 digits of the one ISBN in `text`, which may have the older 10. None if it is not valid."""
    numbers = _NUMBER.findall(_NAME.sub("", text))
    if len(numbers) != 1:
        return None
    digits = [10 if sign in "xX" else int(sign) for sign in numbers[0] if sign.isalnum()]
    if 10 in digits[:-1]:
        return None
    if len(digits) == 10 and sum(place * digit for place, digit in enumerate(digits, 1)) % 11 == 0:
        digits = [9, 7, 8, *digits[:9]]
        digits.append(_check_digit(digits))
    ean = "".join(map(str, digits))
    is_book = len(digits) == 13 and ean.startswith(("978", "979")) and not ean.startswith("9790")  # music
    return ean if is_book and digits[12] == _check_digit(digits[:12]) else None


def _check_digit(digits: list[int]) -> int:
    return -sum(weight * digit for weight, digit in zip(cycle((1, 3)), digits)) % 10
