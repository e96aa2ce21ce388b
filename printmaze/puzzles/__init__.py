"""A job becomes specs, one for each maze it asks for, and specs become finished puzzles.

For each pupil and section, `specs.py` finds what is `asked` of each maze, and from that its design and style.
A `theme` or a `lock` may make the spec over. `making.py` then has its kind carve and draw it.
"""
