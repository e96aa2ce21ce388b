"""Numbers as a trail shows them."""


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def near_misses(numbers: list[int]) -> list[list[str]]:
    """For each number, a few that lie near it and are right nowhere in the trail."""
    right, floor = set(numbers), min(0, *numbers)

    def near(number: int) -> list[str]:
        around = (number + sign * step for step in range(1, len(numbers) + 7) for sign in (1, -1))
        return [numeral(other) for other in around if other not in right and other >= floor][:6]

    return list(map(near, numbers))


def out_of_turn(numbers: list[int]) -> list[list[str]]:
    """In counting by ones every near number is in the trail, so a decoy is one that skips or goes back."""
    step, floor = -1 if numbers[-1] < numbers[0] else 1, min(0, *numbers)

    def near(number: int) -> list[str]:
        around = (number + step * skip for skip in (1, 2, -2, 3, -3, 4, -4))
        return [numeral(other) for other in around if other >= floor]

    return list(map(near, numbers))
