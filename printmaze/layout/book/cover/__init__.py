"""A book's cover. Its look comes from the book's own mazes, and is always in colour."""

from printmaze.layout.book.cover.page import CoverPage

__all__ = ["CoverPage"]
