"""A maze, a picture or a text becomes plain paths and glyph runs, with y running down the page."""
