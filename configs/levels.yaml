# The five named levels, and the hardest, side by side.
title: Levels
page: {size: a3, orientation: landscape}
mazes:
  per_page: 3x2
  difficulty: [beginner, easy, medium, hard, expert, 12]
  label: "{difficulty}: level {level}"
  corridor: 1.2mm
answers: {per_page: 3x2}
