"""How large a young child's page sets its words."""

from printmaze.graphics.pictures import is_picture
from printmaze.layout.typesetting import Typesetter
from printmaze.puzzles.specs import Spec

TYPE_SIZES = {6: 23, 8: 20}  # points, for children under each age
PICTURED = 19  # points, for older ones, so that the pictures in a sentence can be made out


def child_size(spec: Spec, setter: Typesetter) -> float:
    """0 for an older solver's plain page. It goes by the section's age, so a class's sheets look alike."""
    years = spec.section.years or max(TYPE_SIZES)
    pictured = "{start}" in spec.instructions and is_picture(spec.style.start)
    if spec.section.in_groups:  # a theme's sentences vary by level, but the size must not
        pictured = bool(spec.section.theme)
    size = next((size for age, size in TYPE_SIZES.items() if years < age), PICTURED if pictured else 0)
    return max(size, setter.body) if size else 0
