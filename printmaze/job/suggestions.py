"""What a word that is not known was meant to be. No suggestion is better than a far-fetched one."""

import re
from collections.abc import Collection
from operator import eq

from printmaze.job.data import keyword

# Among so many names, almost any short word is one letter from another: moose is no slip for mouse.
CROWD = 100
OUR_WORDS = {
    **dict.fromkeys(("path", "route", "answer"), "solution"),
    **dict.fromkeys(("end", "exit", "goal"), "finish"),
    **dict.fromkeys(("begin", "entrance"), "start"),
    **dict.fromkeys(("thickness", "weight"), "width"),
    **dict.fromkeys(("line", "walls"), "wall"),
    "colour": "color",
    "font": "text",
    "typeface": "font",
    "picture": "image",
}


def nearest(typed: str, options: Collection[str]) -> str | None:
    """The option that `typed` misspells, says in other words, or shortens."""
    words, crowded = keyword(typed[:50]).split("-"), len(options) > CROWD
    word, ours = "".join(words), [OUR_WORDS.get(word, word) for word in words]
    named = {option: keyword(option).split("-") for option in options}
    joined = {option: "".join(own) for option, own in named.items()}
    likeliest_first = (
        [option for option, own in joined.items() if _stem(own) == _stem(word)],
        [option for option, own in named.items() if sorted(own) in (sorted(words), sorted(ours))],
        [option for option, own in joined.items() if _is_slip(word, own, crowded)],
        [option for option, own in named.items() if _is_part(words, own)],
        [option for option, own in named.items() if not crowded and _shares_root(words, own)],
    )
    return next((min(found, key=len) for found in likeliest_first if found), None)


def _stem(word: str) -> str:
    """As it sounds, and in the singular."""
    singular = re.sub(r"(?<=\w\w[^s])s$", "", word)
    return re.sub(r"([^aeiou\d])\1", r"\1", singular.replace("ph", "f"))


def _is_slip(word: str, option: str, crowded: bool) -> bool:
    """Two neighbours swapped, or one letter wrong: two, in a long word."""
    import regex

    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    if len(word) == len(option) and option in swaps:
        return True
    longer = max(len(word), len(option))
    if longer < (7 if crowded else 3) or word[:1] != option[:1]:
        return False
    slips = 2 if longer >= (10 if crowded else 8) else 1
    return bool(regex.fullmatch(f"(?:{regex.escape(word)}){{e<={slips}}}", option))


def _is_part(words: list[str], option: list[str]) -> bool:
    """Whole words, and at least half of the option's."""
    return set(words) < set(option) and len(option) <= 2 * len(words)


def _shares_root(words: list[str], option: list[str]) -> bool:
    """As circle and circular do, or hexagon and hex."""
    if len(words) > 1 or len(option) > 1:
        return False
    same = list(map(eq, words[0], option[0]))
    shared, shorter = [*same, False].index(False), len(same)
    return shared == shorter >= 3 or shared >= max(4, 0.6 * shorter)
