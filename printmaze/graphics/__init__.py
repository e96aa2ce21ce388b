"""Paths, colours, type and images: what a page is made of. Nothing here knows what a maze is."""
