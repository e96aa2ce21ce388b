"""One page: its master, and the panels that hold its mazes."""
