# A sheet for each pupil, and a separate key for you. Build it with: printmaze build THIS-FILE
title: Our class mazes
seed: SEED  # change this for next week's mazes
language: en  # or it, he, es, fr, de, pt, ar

# Names, or your class list as a spreadsheet beside this file:  roster: class.xlsx
roster:
  - First pupil
  - Second pupil
  - {name: Third pupil, difficulty: medium}  # a pupil's own level is never shown on the sheet

# For ability groups, add `group: Red` to a pupil, or a column to the spreadsheet. Only your key shows it.
# groups: {Red: {difficulty: 2}, Blue: {difficulty: 5}}

page:
  size: a4  # or letter
  sides: 1  # 2 if you print on both sides
  per_sheet: 1  # 2 or 4 pupils to a sheet, to cut apart
  fields: [name, date]

mazes:
  count: 1  # for each pupil
  age: 7  # sets the level and the width of the corridors
  # Remove one # below to try it.
  # trail: {spell: [rabbit, garden]}
  # trail: {counting: {from: 5, by: 5}}
  # trail: {sums: {use: [add, subtract], up_to: 20}}
  # shape: {text: "{name}"}
