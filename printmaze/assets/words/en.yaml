maze: Maze
mazes: Mazes
start: Start
finish: Finish
answers: Answers
page: Page
answer_on_page: Answer on page
contents: Contents
instructions: How to play
how_to_play: Draw a line from the start to the finish without crossing a wall. At a dead end, go back and try another way. A pencil lets you erase wrong turns.
how_stars: The more stars, the harder the maze.
how_answers: Stuck? Each maze tells you the page of its answer.
belongs_to: This book belongs to
rights: All rights reserved.
name: Name
date: Date
class: Class
time: Time
tracing: Tracing
beginner: Beginner
easy: Easy
medium: Medium
hard: Hard
expert: Expert
spell: Collect the letters on your way. What do they spell?
counting: Collect the numbers on your way and write them in order.
sums: Work out each box, and follow its answer to the next.
quiz: Answer each question, and follow your answer to the next box.
reveal: Find the way through, then shade it to see the picture.
how_reveal: Some mazes hide a picture. Shade the way through to see it.
how_closed: If a maze has no start, choose any two points and find the way between them.
how_weave: Where two paths cross, one goes under the other like a road under a bridge.
help_find: "Help {start} find {finish}"
help_reach: "Help {start} get to {finish}"
take_to: "Take {start} to {finish}"
follow_multiples: "Follow the multiples of {items}"
follow_one: "Follow {items}"
follow_these: "Follow these: {items}"
follow_like: "Follow the ones like these: {items}"
follow_dots: "Follow the dots from {start} to {finish}"
find_way: Find the way through.
certificate: Certificate
has_solved: has solved the mazes in
well_done: Well done!
ages: "Ages {ages}"
volume: "Book {volume}"
with_answers: With answers
large_print: Large print
signed: Signed
