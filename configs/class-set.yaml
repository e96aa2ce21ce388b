# A named sheet for each pupil, at the level in the class list, and one key for the teacher.
title: Friday mazes
roster: class-list.csv
page: {fields: [name, date]}
mazes:
  difficulty: easy
  instructions: Can you get the rocket home, {name}?
style: {start: rocket, finish: earth}
