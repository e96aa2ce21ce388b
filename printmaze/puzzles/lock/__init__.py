"""The lock: a job's mazes, held whole in a file beside it, and given back to the places that ask for them."""
