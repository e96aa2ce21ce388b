"""Puzzles become pages: the page plan, puzzle pages, keys, front matter, the cover and printers' rules."""
