# Things. printmaze/art/hints.py explains the keys.

# Vehicles
car: {shape: true, features: [9, 11, 5, 6], faces: left}
bus: {shape: true, features: [8, 10, 19, 20], faces: left}
taxi: {shape: true, features: [17, 19, 3], faces: left}
police-car: {shape: true, features: [4, 6, 14, 15, 16], faces: left}
fire-engine: {shape: true, faces: left}
ambulance: {shape: true, faces: left}
truck: {shape: true, faces: left}
pickup-truck: {shape: true, features: [3, 4, 15], faces: left}
lorry: {faces: left}
tractor: {shape: true, features: [16, 20], faces: left}
train: {shape: true, faces: left}
helicopter: {shape: true, features: [1, 0, 9], faces: left}
airplane: {shape: true, features: [], faces: right}
ship: {shape: true, faces: left}
sailboat: {shape: true, features: [], faces: left}
motorbike: {shape: true, faces: left}
moped: {shape: true, faces: left}
minibus: {faces: left}
small-airplane: {faces: right}
speedboat: {faces: left}
race-car: {faces: left}
bicycle: {faces: left}
scooter: {faces: left}
ferry: {faces: left}
motor-boat: {faces: left}
trolleybus: {faces: left}
light-rail: {faces: left}
monorail: {faces: left}
high-speed-train: {faces: left}
high-speed-train-with-bullet-nose: {faces: left}
sled: {faces: left}
auto-rickshaw: {faces: left}
wheelchair: {faces: left}
motorized-wheelchair: {faces: left}
rowboat: {faces: left}
shopping-cart: {faces: left}
airplane-departure: {faces: right}
airplane-arriving: {faces: right}
recreational-vehicle: {faces: left}
cyclist: {faces: left}

# Space and weather
rocket: {shape: true, features: [16], drop: [20, 21, 22, 23, 24], faces: right}
ufo: {shape: true, features: [13], drop: [0, 1, 2, 3, 4, 5, 6, 18]}
planet: {shape: true}
earth: {features: [], drop: [8]}
crescent-moon: {shape: true}
sun: {shape: true}
cloud: {shape: true}
lightning: {shape: true}
raindrop: {shape: true}
snowflake: {shape: true}
umbrella: {shape: true}
fire: {shape: true}
wave: {shape: true}

# Fruit and vegetables
apple: {shape: true}
pear: {shape: true}
banana: {shape: true}
strawberry: {shape: true}
cherries: {shape: true, features: [], drop: [3, 4, 5, 6]}
grapes: {shape: true, features: []}
pineapple: {shape: true}
watermelon: {shape: true}
carrot: {shape: true}
tomato: {shape: true, features: []}
avocado: {shape: true, features: [3]}
bell-pepper: {shape: true}

# Food
pizza: {shape: true, features: [5, 7, 13], drop: [4, 6, 8, 10, 12, 14]}
burger: {features: []}
ice-cream: {shape: true}
cupcake: {shape: true, features: []}
birthday-cake: {shape: true, features: [25, 26, 27, 28, 29, 30], drop: [24]}
donut: {features: []}
cookie: {shape: true}
candy: {shape: true}
lollipop: {shape: true, features: []}
cheese: {shape: true}
teapot: {shape: true}
egg: {shape: true}

# Plants and land
tree: {shape: true, features: []}
pine-tree: {shape: true}
palm-tree: {shape: true}
cactus: {shape: true}
flower: {shape: true, features: [4], drop: [5, 6, 7, 8, 9, 10, 11, 12, 13]}
sunflower: {shape: true, features: [7, 0, 1, 3]}
tulip: {shape: true}
maple-leaf: {shape: true}
seedling: {shape: true}
mushroom: {shape: true, features: [6, 5, 7]}
volcano: {shape: true}
mountain: {shape: true, features: [], drop: [13, 14, 15, 16, 17, 18, 19, 20, 22]}

# Buildings
house: {shape: true, features: [15]}
castle: {shape: true}
school: {shape: true, features: [19, 14]}
church: {shape: true}
hospital: {shape: true, features: [22, 2]}
tent: {shape: true, features: [0]}
circus-tent: {shape: true, features: []}

# Toys
balloon: {shape: true}
soccer-ball: {shape: true, features: [10, 13, 12, 14, 11]}
basketball: {shape: true}
drum: {shape: true}
guitar: {shape: true, features: []}
jigsaw: {shape: true}
roller-skate: {shape: true, faces: right}
ice-skate: {faces: right}

# Clothes
t-shirt: {shape: true}
dress: {shape: true}
coat: {shape: true}
jeans: {shape: true, features: []}
top-hat: {shape: true, features: [], drop: [3, 6, 7]}
boot: {shape: true, features: []}
shoe: {shape: true, features: []}

# Holidays and tales
pumpkin: {shape: true}
christmas-tree: {shape: true, features: [7, 14, 16, 17], drop: [26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]}
gift: {shape: true, features: [8, 10, 12], drop: [9, 11, 13]}
bell: {shape: true}
candle: {shape: true, drop: [0]}
bow: {shape: true}
crown: {shape: true}
gem: {shape: true}
shield: {shape: true, features: []}
gravestone: {shape: true}

# Other things
anchor: {shape: true}
trophy: {shape: true}
alarm-clock: {shape: true}
light-bulb: {shape: true, features: [], drop: [17]}
key: {shape: true}
padlock: {shape: true}
camera: {shape: true, features: [23]}
