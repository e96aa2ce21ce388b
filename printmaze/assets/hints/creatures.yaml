# Creatures and characters. printmaze/art/hints.py explains the keys.
alien: {shape: true}
angel: {shape: true, features: [11, 12, 17]}
ant: {faces: left}
astronaut: {shape: true, features: [27, 28, 24]}
bactrian-camel: {faces: left}
badger: {faces: left}
bat: {shape: true}
bear: {shape: true}
beaver: {faces: left}
bee: {shape: true, faces: left, features: [14]}
beetle: {faces: left}
bird: {shape: true, faces: left}
bison: {faces: left}
black-cat: {shape: true, faces: left, features: [12]}
boar: {faces: left}
bull: {shape: true, faces: left}
bunny: {shape: true}
butterfly: {shape: true, features: []}
camel: {shape: true, faces: left, features: [5]}
carousel: {faces: left}
cat: {shape: true, faces: left}
cat-face: {shape: true}
caterpillar: {shape: true, faces: left, features: [27]}
chick: {shape: true, faces: left}
clown: {shape: true}
cow: {shape: true, faces: left, features: [12]}
cow-face: {shape: true}
cowboy: {shape: true}
cricket: {faces: left}
crocodile: {shape: true, faces: left, features: [17]}
deer: {shape: true, faces: left}
dinosaur: {shape: true, faces: left, features: [3]}
dodo: {shape: true, faces: left}
dog: {shape: true, faces: left}
dolphin: {shape: true, faces: left}
dove: {shape: true, faces: left}
dragon: {faces: left, features: [21]}
dragon-face: {shape: true, features: [21, 22, 23, 24]}
duck: {shape: true, faces: left}
eagle: {shape: true, faces: left}
elephant: {shape: true, faces: left}
elf: {features: [16, 17, 21]}
fairy: {features: [36, 37]}
fish: {shape: true, faces: left, features: [4]}
flamingo: {faces: left}
fly: {faces: left}
fox: {shape: true}
frog: {shape: true, features: [1, 2, 5, 6, 7]}
front-facing-baby-chick: {features: [3, 4, 5]}
ghost: {shape: true}
giraffe: {shape: true, faces: left, features: [9]}
goat: {shape: true, faces: left}
gorilla: {shape: true, faces: left, features: [5, 6]}
guide-dog: {faces: left}
hamster: {shape: true}
hatching-chick: {shape: true, features: [8, 9]}
hedgehog: {shape: true, faces: left, features: [6, 8]}
hen: {shape: true, faces: left}
hippo: {shape: true, faces: left, features: [19, 20]}
horse: {shape: true, faces: left}
horse-face: {shape: true, faces: left}
horse-racing: {faces: left}
kangaroo: {shape: true, faces: left}
king: {shape: true, features: [9, 10, 8]}
koala: {shape: true}
ladybug: {shape: true, features: [12, 13, 14, 15, 16, 17]}
leopard: {faces: left}
lion: {shape: true, features: [6, 7, 9, 10]}
lizard: {shape: true, faces: left, features: [227, 228]}
llama: {shape: true, faces: left}
mammoth: {faces: left}
mermaid: {features: [9, 10]}
monkey: {shape: true, faces: left, features: [9, 10, 12]}
monkey-face: {shape: true, features: [2, 3, 4, 5]}
mosquito: {faces: left}
mouse: {faces: left}
mouse-face: {shape: true}
mrs-claus: {features: [10, 11, 12]}
octopus: {shape: true, features: [7, 4]}
orangutan: {faces: left}
otter: {faces: left}
owl: {shape: true}
panda: {shape: true}
parrot: {shape: true, faces: left}
peacock: {features: []}
penguin: {shape: true, faces: left}
pig: {shape: true, faces: left}
pig-face: {shape: true}
polar-bear: {shape: true}
poodle: {shape: true, faces: left}
princess: {shape: true, features: [9, 10, 8]}
pufferfish: {shape: true, faces: left, features: [24, 25]}
puppy: {shape: true}
rabbit: {shape: true, faces: left, features: [9]}
raccoon: {shape: true, faces: left}
ram: {faces: left, features: [16, 17]}
rat: {faces: left}
rhino: {shape: true, faces: left}
robot: {shape: true}
rooster: {shape: true, faces: left}
runner: {faces: left}
santa: {shape: true, features: [6, 7, 11]}
seal: {shape: true, faces: left}
shark: {shape: true, faces: left, features: [3]}
sheep: {shape: true, faces: left}
shrimp: {faces: left}
skull: {shape: true}
skunk: {faces: left}
sloth: {faces: left}
smiley: {shape: true}
snail: {shape: true, faces: left}
snake: {shape: true, faces: left}
snowboarder: {faces: left}
snowman: {shape: true, features: [7, 8, 9, 10, 11, 12]}
squirrel: {shape: true, faces: left}
surfer: {faces: left}
swan: {shape: true, faces: left}
swimmer: {faces: left}
t-rex: {shape: true, faces: left}
teddy: {shape: true, features: [10, 11, 13]}
tiger: {shape: true, faces: left, features: [19]}
tiger-face: {shape: true, features: [9, 10, 8]}
tropical-fish: {shape: true, faces: left, features: [15]}
turkey: {shape: true, faces: left}
turtle: {shape: true, faces: left, features: [3, 4]}
unicorn: {shape: true, faces: left, features: [13]}
vampire: {shape: true, features: [19, 20, 14]}
water-buffalo: {faces: left}
whale: {shape: true, faces: left}
witch: {shape: true, features: [20, 21, 17]}
wizard: {shape: true, features: [18, 19, 15]}
wolf: {shape: true}
worm: {faces: left}
zebra: {shape: true, faces: left, features: [24]}
