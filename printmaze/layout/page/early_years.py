"""How large a young child's page sets its words."""

from printmaze.layout.typesetting import Typesetter
from printmaze.puzzles.specs import Spec

TYPE_SIZES = {6: 23, 8: 20}  # points, for children under each age


def child_size(spec: Spec, setter: Typesetter) -> float:
    """0 for older solvers. It goes by the section's age, so that a class's sheets all look alike."""
    years = max((ages.first for ages in spec.section.mazes.age if ages), default=max(TYPE_SIZES))
    return next((max(size, setter.body) for age, size in TYPE_SIZES.items() if years < age), 0)
