"""Rectangles on a page, in points from its top left corner."""

from typing import NamedTuple

from printmaze.grids.tilings import Size


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float | None = None) -> "Box":
        """With no height, a square."""
        across, down = width / 2, (width if height is None else height) / 2
        return cls(centre.real - across, centre.imag - down, centre.real + across, centre.imag + down)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> complex:
        return complex(self.width, self.height)

    @property
    def corner(self) -> complex:
        return complex(self.left, self.top)

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def at(self, share: complex) -> complex:
        """The point at a share of the width, and of the height."""
        return self.corner + complex(share.real * self.width, share.imag * self.height)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def trimmed(self, top: float = 0, bottom: float = 0) -> "Box":
        return Box(self.left, self.top + top, self.right, self.bottom - bottom)

    def head(self, height: float) -> "Box":
        return Box(self.left, self.top, self.right, self.top + height)

    def foot(self, height: float) -> "Box":
        return Box(self.left, self.bottom - height, self.right, self.bottom)

    def band(self, top: float, bottom: float) -> "Box":
        """The full width, between two shares of the height."""
        return self.trimmed(top * self.height, (1 - bottom) * self.height)

    def along(self, near: float, far: float, right_to_left: bool) -> "Box":
        """The full height, between two distances from where a line of text starts."""
        if right_to_left:
            return Box(self.right - far, self.top, self.right - near, self.bottom)
        return Box(self.left + near, self.top, self.left + far, self.bottom)

    def moved(self, by: complex) -> "Box":
        return Box(self.left + by.real, self.top + by.imag, self.right + by.real, self.bottom + by.imag)

    def holds(self, other: "Box") -> bool:
        return min(self.margins(other)) > -0.01

    def margins(self, other: "Box") -> tuple[float, float, float, float]:
        """Round another box, on the left, top, right and bottom. Where it sticks out, they are negative."""
        left, top, right, bottom = other
        return left - self.left, top - self.top, self.right - right, self.bottom - bottom

    def kept_in(self, area: "Box") -> "Box":
        left, top, right, bottom = area.margins(self)
        if min(left, top, right, bottom) >= 0:
            return self
        return self.moved(complex(min(0, right) - min(0, left), min(0, bottom) - min(0, top)))

    def gap(self, other: "Box") -> float:
        """Negative where the two overlap."""
        across = max(self.left - other.right, other.left - self.right)
        return max(across, self.top - other.bottom, other.top - self.bottom)

    def cells(self, size: Size, gap: float, right_to_left: bool = False) -> list["Box"]:
        """Equal parts, in reading order."""
        columns, rows = size
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        first = Box(self.left, self.top, self.left + across - gap, self.top + down - gap)
        order = range(columns)[:: -1 if right_to_left else 1]
        return [first.moved(complex(column * across, row * down)) for row in range(rows) for column in order]
