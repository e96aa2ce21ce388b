"""A number's multiples, and numbers that could be taken for them."""

from printmaze.mazes.rng import Rng

MOST = 40  # multiples on one field


def multiples_and_misses(number: int, up_to: int, rng: Rng) -> tuple[list[str], list[str]]:
    """A miss for each multiple and near it, so that neither size nor frequency tells the two apart."""
    multiples = rng.shuffled(range(number, up_to + 1, number))[:MOST]
    misses: list[int] = []
    for multiple in multiples:
        options = _misses(multiple, number, up_to)
        misses.append(rng.pick([miss for miss in options if miss not in misses][:3] or options))
    return list(map(str, multiples)), list(map(str, misses))


def _misses(multiple: int, number: int, up_to: int) -> list[int]:
    """The likeliest first."""
    reach = min(number, 12) + 2
    around = {*range(multiple - reach, multiple + reach + 1), multiple - number // 2}
    wrong = [miss for miss in around if 0 < miss <= up_to and miss % number]
    if number % 2 == 0 and number % 10:  # among even multiples an odd number is ruled out at a glance
        wrong = [miss for miss in wrong if miss % 2 == 0] or wrong
    wrong = [miss for miss in wrong if len(str(miss)) == len(str(multiple))] or wrong

    def doubt(miss: int) -> tuple[int, int]:
        is_half_way = 2 * (miss % number) == number
        ends_alike = miss % 10 == number % 10
        return 1 if is_half_way or ends_alike else abs(miss - multiple), miss

    return sorted(wrong, key=doubt)
