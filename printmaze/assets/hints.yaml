# What the general rules cannot tell about a picture, by its name. Every key may be left out.
# `python tools/show_layers.py NAME` draws a picture's layers with their numbers.
#
#   features: the layers that a maze goes round, most telling first; [] for none
#   drop:     layers to leave out, such as ground, background and sparkles
#   faces:    left or right
t-rex: {faces: left}
candle: {drop: [0]}
