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
count_on: "Count on from {first}."
count_back: "Count back from {first}."
count_on_by: "Count in {by}s from {first}."
count_back_by: "Count back in {by}s from {first}."
sums: Work out each sum, and follow its answer to the next.
quiz: Answer each question, and follow your answer to the next box.
reveal: Find the way through, then shade it to see the picture.
how_reveal: Some mazes hide a picture. Shade the way through to see it.
how_closed: If a maze has no start, choose any two points and find the way between them.
how_quiz: Answer the question in the first box, and follow your answer to the next. Only right answers lead all the way to the finish.
how_follow: Each page says what to follow. Go from start to finish along the bridges, and step only on those stones.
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
passages: Passages
legend_unreached: Not yet reached
legend_way_back: The way back (the stack)
legend_frontier: The frontier
legend_set: A set of joined cells
legend_newest: The newest passage
step_walls: At first, every wall stands.
step_root: Every wall stands. It starts in a random cell.
step_sets: Every wall stands, so each cell is a set of its own.
step_room: At first, there is one open room.
step_crossings: The crossings are laid first.
step_onward: It carves into a random new neighbour, and remembers the way back.
step_dead_end: "A dead end: every neighbour has been reached, so it must go back."
step_back: It went back to the last cell with a new neighbour, and carved on from there.
step_frontier: It opens a random wall between the maze and its frontier.
step_frontier_grows: A frontier cell joins the maze, and its new neighbours join the frontier.
step_frontier_shrinks: The newest cell adds nothing to the frontier, so the frontier shrinks.
step_set_new: It opens a random wall between two lone cells, which become one set.
step_set_grows: Another wall opens, and a lone cell joins a larger set.
step_sets_merge: A wall between two sets opens, and they merge into one.
step_set_loop: "The crossed wall must stay: one set is on both sides, so opening it would make a loop."
step_growing_tree: It picks a cell of the maze, and carves into a new neighbour.
step_hunt_and_kill: It walks until it is stuck, then hunts for a new cell beside the maze.
step_wilson: Each random walk to the maze is carved, without its loops.
step_aldous_broder: It wanders at random, and carves only when it enters a new cell.
step_eller: Row by row, it joins some neighbours, and gives each set a way down.
step_sidewinder: It carves runs along each row. Below the top row, each gets one way up.
step_binary_tree: Each cell in turn opens a passage up or to the left.
step_division: It splits a room in two with a wall, and leaves one passage through it.
step_finished: "Finished: exactly one route joins any two cells. This is a spanning tree."
step_loops: "Finished: every cell is joined, and extra passages make loops."
step_maze: "As a maze: cells, with walls and passages between them."
step_graph: "As a graph: a dot for each cell, and a dark line for each passage."
certificate: Certificate
has_solved: has solved the mazes in
well_done: Well done!
ages: "Ages {ages}"
volume: "Book {volume}"
with_answers: With answers
large_print: Large print
signed: Signed
