# Each pupil's maze is the pupil's name.
title: Find your way through your name
roster: [Ada, Ben, Chloé, Maximilian]
page: {orientation: landscape}
mazes:
  shape: {text: "{name}"}
  ends: left-right
  difficulty: medium
  label: none
