"""A grid as plain data and back, so that it owes nothing to the code that first made it.

Locks hold these names, so they may be added to but never changed.
"""

from base64 import b64decode
from pathlib import Path

from printmaze.grids.curves import Curves
from printmaze.grids.grid import Backdrop, Grid, Island
from printmaze.grids.packing import Plain, packed, packed_bytes, unpacked, xy
from printmaze.grids.shapes import Letters
from printmaze.grids.waypoints import (
    AlongRows,
    ArcsAndSpokes,
    Drafting,
    FromPorches,
    ThroughMiddles,
    Waypoints,
    Winding,
)

WAYS = {"straight": Waypoints, "rows": AlongRows, "rings": ArcsAndSpokes, "middles": ThroughMiddles}


def geometry_of(grid: Grid) -> Plain:
    curves, drafting = grid.curves, grid.drafting
    return {
        "centres": packed(grid.centres),
        "corners": packed(grid.corners),
        "borders": packed(curves.ends),
        "turns": packed(curves.turns),
        "bends": packed(curves.bends),
        "bend_counts": packed(curves.bend_counts),
        "sides": packed(grid.sides),
        "passable": packed(grid.passable),
        "joins": packed(grid.joins),
        "hub": None if grid.hub is None else xy(grid.hub),
        "pitch": float(grid.pitch),
        "clearings": [[int(cell), float(width)] for cell, width in grid.clearings.items()],
        "islands": [[*xy(centre), float(width)] for centre, width in grid.islands],
        "backdrop": grid.backdrop and _plain_backdrop(grid.backdrop),
        "between_walls": _plain_way(drafting.between_walls),
        "in_tubes": _plain_way(drafting.in_tubes),
        "cap": drafting.cap,
        "whole_corners": drafting.whole_corners,
        "flowing": drafting.flowing,
    }


def grid_from(plain: Plain, picture: str | Path | Letters | None) -> Grid:
    """`picture` is what its shape shows, unless that is lettering, which the data holds itself."""
    curves = Curves(*(unpacked(plain[name]) for name in ("borders", "turns", "bends", "bend_counts")))
    ways = _way(plain["between_walls"]), _way(plain["in_tubes"])
    grid = Grid(
        unpacked(plain["centres"]),
        unpacked(plain["corners"]),
        curves,
        unpacked(plain["sides"]),
        unpacked(plain["passable"]),
        Drafting(*ways, plain["cap"], plain["whole_corners"], plain["flowing"]),
        complex(*plain["hub"]) if plain["hub"] else None,
    )
    grid.joins, grid.pitch = unpacked(plain["joins"]), plain["pitch"]
    grid.clearings = dict(plain["clearings"])
    grid.islands = [Island(complex(x, y), width) for x, y, width in plain["islands"]]
    grid.backdrop = plain["backdrop"] and _backdrop(plain["backdrop"], picture)
    return grid


def _plain_way(way: Waypoints) -> Plain:
    if isinstance(way, FromPorches):
        porches = [[xy(clearing), xy(porch)] for clearing, porch in way.porches.items()]
        return {**_plain_way(way.usual), "porches": porches}
    if isinstance(way, Winding):
        return {"runs": "winding", "ease": way.ease}
    return {"runs": {kind: name for name, kind in WAYS.items()}[type(way)]}


def _way(plain: Plain) -> Waypoints:
    way = Winding(plain["ease"]) if plain["runs"] == "winding" else WAYS[plain["runs"]]()
    porches = {complex(*clearing): complex(*porch) for clearing, porch in plain.get("porches", ())}
    return FromPorches(way, porches) if porches else way


def _plain_backdrop(backdrop: Backdrop) -> Plain:
    return {
        "centre": xy(backdrop.centre),
        "width": float(backdrop.width),
        "outline": packed(backdrop.outline),
        "room": list(map(packed, backdrop.room)),
        "letters": _plain_letters(backdrop.source) if isinstance(backdrop.source, Letters) else None,
    }


def _backdrop(plain: Plain, picture: str | Path | Letters | None) -> Backdrop:
    source = _letters(plain["letters"]) if plain["letters"] else picture
    outline, room = unpacked(plain["outline"]), list(map(unpacked, plain["room"]))
    return Backdrop(source, complex(*plain["centre"]), plain["width"], outline, room)


def _plain_letters(letters: Letters) -> Plain:
    """Outlines are in the Well-Known Binary form."""
    return {
        "lines": letters.lines,
        "drawn": [packed_bytes(part.wkb) for part in letters.drawn],
        "stems": [packed_bytes(part.wkb) for part in letters.stems],
        "room": packed_bytes(letters.room.wkb),
        "ems": float(letters.ems),
        "heading": letters.heading,
    }


def _letters(plain: Plain) -> Letters:
    from shapely import from_wkb

    drawn, stems = (tuple(from_wkb(b64decode(part)) for part in plain[name]) for name in ("drawn", "stems"))
    room = from_wkb(b64decode(plain["room"]))
    return Letters(tuple(plain["lines"]), drawn, stems, room, plain["ems"], plain["heading"])
