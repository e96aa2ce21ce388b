# Creatures and characters. printmaze/art/hints.py explains the keys.
t-rex: {shape: true, faces: left}
