"""Letters scattered at random will, now and then, spell what no worksheet should."""

import re
from collections.abc import Mapping

# Short ones only, as chance does not reach the long. Those of other languages are model-listed.
RUDE = re.compile(
    "ass|arse|anus|bitch|cock|crap|cum|cunt|dick|dyke|fag|fuc|fuk|jizz|kike|kkk|nazi|nig|penis|piss|porn|rape|"
    "sex|shit|slut|spic|tit|twat|wank|whore|culo|cazz|figa|merd|troia|put[aeo]|coño|pene|teta|bite|cul|"
    "arsch|fick|fotze|hure|cona|foda|porra|זין|כוס|זונה|חרא|كس|زب|طيز|خرا"
)


def is_rude(letters: Mapping[complex, str], at: complex) -> bool:
    """Whether the letter `at` is part of such a word in its row or column, read either way across gaps."""
    for way in 1, -1, 1j:
        in_line = (spot for spot in letters if round(((spot - at) / way).imag, 3) == 0)
        line = sorted(in_line, key=lambda spot: (spot / way).real)
        text, index = "".join(letters[spot].lower()[0] for spot in line), line.index(at)
        if any((word := RUDE.match(text, start)) and word.end() > index for start in range(index + 1)):
            return True
    return False
