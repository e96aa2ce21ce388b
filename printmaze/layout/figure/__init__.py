"""One figure in one box: its scale, its pens and its markers."""
