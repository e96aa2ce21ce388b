"""What stands at a maze's start and finish: an arrow or a dot, and perhaps a word or a picture.

`marker.py` sizes them. Beside a plain maze they go `in_strip.py`, and beside a shaped one `round_shape.py`.
"""
