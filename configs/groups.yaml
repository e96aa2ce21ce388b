# One class in three groups, two pupils to a sheet. Only the teacher's key says who is in which.
title: Spelling mazes
seed: week 3
roster:
  - {name: Ada, group: Owls}
  - {name: Ben, group: Wrens}
  - {name: Chloé, group: Robins}
  - {name: Dev, group: Owls}
  - {name: Elif, group: Wrens}
  - {name: Femi, group: Robins}
groups:
  Wrens: {difficulty: 2, trail: {spell: frog}}
  Robins: {difficulty: 3, trail: {spell: rabbit}}
  Owls: {difficulty: 4, trail: {spell: squirrel}}
page: {per_sheet: 2, fields: [name, date]}
mazes: {age: 7}
