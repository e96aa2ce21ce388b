# The right answer picks the way. `quiz: questions.csv` reads the same three columns from a file.
title: Space quiz
page: {fields: [name, date]}
mazes:
  age: 9
  trail:
    quiz:
      - {question: "Which planet is nearest the Sun?", answer: Mercury, wrong: [Venus, Mars, Earth]}
      - {question: "Which planet is the largest?", answer: Jupiter, wrong: [Saturn, Neptune, Uranus]}
      - {question: "Which is the red planet?", answer: Mars, wrong: [Venus, Jupiter, Mercury]}
      - {question: "Which planet is the hottest?", answer: Venus, wrong: [Mercury, Mars, Jupiter]}
      - {question: "Which planet is farthest out?", answer: Neptune, wrong: [Uranus, Saturn, Jupiter]}
      - {question: "Which has the brightest rings?", answer: Saturn, wrong: [Uranus, Jupiter, Neptune]}
      - {question: "How many planets orbit the Sun?", answer: 8, wrong: [7, 9, 10]}
      - {question: "How many moons has Mars?", answer: 2, wrong: [0, 1, 4]}
      - {question: "What is the Sun?", answer: a star, wrong: [a planet, a comet, a moon]}
      - {question: "What is the Milky Way?", answer: a galaxy, wrong: [a star, a comet, a planet]}
      - {question: "The Earth spins once in a…", answer: day, wrong: [week, month, year]}
      - {question: "The Earth orbits the Sun in a…", answer: year, wrong: [day, week, month]}
