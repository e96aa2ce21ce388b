"""Pages become bytes, and bytes become files. Nothing here knows what a maze is."""
