"""Keep the computer out of the maze.

Powers, logarithms and distances differ in their last digits from one processor or maths library to the next.
Two equal scores would then compare either way, so whatever steers a choice is first rounded to DIGITS.
"""

DIGITS = 9  # decimal places: far above that noise, and far below any real difference
