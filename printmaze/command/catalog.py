"""What `printmaze list` shows."""

from printmaze.art.hints import good_shapes
from printmaze.graphics.fonts import BUNDLED
from printmaze.graphics.installed_fonts import installed
from printmaze.graphics.pictures import NAMES
from printmaze.grids.shapes import OUTLINES
from printmaze.grids.tilings import TILINGS
from printmaze.job.data import Typed
from printmaze.job.themes import FOLDER, built_in_themes, theme_named
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.units import PAPERS


def entries(topic: str) -> list[tuple[str, str]]:
    """Each name, and a few words about it."""
    match topic:
        case "algorithms":
            return [(name, str(carve.__doc__)) for name, carve in GRAPH_ALGORITHMS.items()] + [
                (name, f"{carve.__doc__} (unshaped square grids only)")
                for name, carve in ROW_ALGORITHMS.items()
            ]
        case "grids":
            return [(name, tiling.about) for name, tiling in TILINGS.items()]
        case "shapes":
            return [(name, "outline") for name in OUTLINES] + [(name, NAMES[name]) for name in good_shapes()]
        case "pictures":
            return list(NAMES.items())
        case "themes":
            about = [(name, theme_named(Typed(name)).about) for name in built_in_themes()]
            return [*about, ("", f"To make your own, copy one from {FOLDER}")]
        case "fonts":
            return [(name, f"bundled, {about}") for name, (_, about) in BUNDLED.items()] + [
                (name, "installed")
                for name, font in installed().items()
                if font.usable and name not in BUNDLED
            ]
        case _:
            return list(PAPERS.items())
