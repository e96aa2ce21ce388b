"""Jobs become files: one at a time, or many over the cores."""
