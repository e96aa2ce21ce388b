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

    def doubt(miss: int) -> tuple[bool, bool, int, int]:
        # Among even multiples an odd number would be ruled out at a glance.
        is_odd_one_out = number % 2 == 0 and number % 10 > 0 and miss % 2 == 1
        is_half_way = 2 * (miss % number) == number
        ends_alike = miss % 10 == number % 10
        distance = 0 if is_half_way or ends_alike else abs(miss - multiple)
        return len(str(miss)) != len(str(multiple)), is_odd_one_out, distance, miss

    return sorted(wrong, key=doubt)
