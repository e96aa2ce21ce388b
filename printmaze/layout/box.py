"""Rectangles on a page, in points from its top left corner."""

from typing import NamedTuple

from printmaze.grids.tilings import Size


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float) -> "Box":
        return cls(
            centre.real - width / 2,
            centre.imag - height / 2,
            centre.real + width / 2,
            centre.imag + height / 2,
        )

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

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def trimmed(self, top: float = 0, bottom: float = 0) -> "Box":
        return Box(self.left, self.top + top, self.right, self.bottom - bottom)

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
        slack = self.inset(-0.01, -0.01)
        return (
            slack.left < other.left
            and slack.top < other.top
            and other.right < slack.right
            and other.bottom < slack.bottom
        )

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def cells(self, size: Size, gap: float, right_to_left: bool = False) -> list["Box"]:
        """Equal parts, in reading order."""
        columns, rows = size
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        first = Box(self.left, self.top, self.left + across - gap, self.top + down - gap)
        order = range(columns)[:: -1 if right_to_left else 1]
        return [first.moved(complex(column * across, row * down)) for row in range(rows) for column in order]
