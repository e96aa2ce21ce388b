"""A maze becomes a figure: paths in its grid's units, with y running down the page."""
