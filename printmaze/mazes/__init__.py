"""A recipe and a random source become a maze: carved, solved, measured and steered."""
