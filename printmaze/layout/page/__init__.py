"""One page: its frame, and the panels that hold its mazes."""
