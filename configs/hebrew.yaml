# Hebrew mirrors the page. The text is model-translated.
language: he
title: מבוכים לכיתה ב׳
page: {fields: [name, date], logo: owl}
mazes:
  count: 2
  per_page: 2
  difficulty: 3.5
  trail: {spell: [שָׁלוֹם, פרפר]}
style: {start: word, finish: word}
