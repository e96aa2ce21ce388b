"""Themes: `specs.py` picks their values maze by maze, and `clashes.py` drops those that cannot stand."""
