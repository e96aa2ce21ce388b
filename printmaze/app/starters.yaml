# The words of the jobs that the app starts from. All but the English are model-translated.
# A book's words name no theme, as the user may choose another.
en:
  sheet: Under the Sea
  class: Space Mission
  teaching: Animal Words
  book: My Big Maze Book
  subtitle: Puzzles for young explorers
  blurb: Can you find the way? The mazes start easy and grow harder, and every answer is in the back.
  sections: [First Steps, Getting Harder, The Big Challenge]
  names: [Ada, Ben, Chloe, Dev, Elif, Femi]
  spell: [tiger, monkey, parrot, zebra]
it:
  sheet: In fondo al mare
  class: Missione spaziale
  teaching: Parole di animali
  book: Il mio libro dei labirinti
  subtitle: Giochi per piccoli esploratori
  blurb: Riesci a trovare la strada? I labirinti sono sempre più difficili, e tutte le soluzioni sono in fondo.
  sections: [Primi passi, Un po' più difficile, La grande sfida]
  names: [Anna, Bruno, Chiara, Dario, Elena, Fabio]
  spell: [tigre, scimmia, leone, zebra]
es:
  sheet: Bajo el mar
  class: Misión espacial
  teaching: Palabras de animales
  book: Mi libro de laberintos
  subtitle: Pasatiempos para pequeños exploradores
  blurb: ¿Sabrás encontrar el camino? Los laberintos son cada vez más difíciles, y las soluciones están al final.
  sections: [Primeros pasos, Un poco más difícil, El gran reto]
  names: [Ana, Bruno, Carmen, Diego, Elena, Félix]
  spell: [tigre, jirafa, gorila, cebra]
fr:
  sheet: Sous la mer
  class: Mission spatiale
  teaching: Les mots des animaux
  book: Mon livre de labyrinthes
  subtitle: Des jeux pour les petits explorateurs
  blurb: Sauras-tu trouver le chemin ? Les labyrinthes sont de plus en plus difficiles, et les solutions sont à la fin.
  sections: [Premiers pas, Un peu plus dur, Le grand défi]
  names: [Alice, Basile, Chloé, David, Emma, Farid]
  spell: [tigre, singe, girafe, serpent]
de:
  sheet: Tief im Meer
  class: Mission im All
  teaching: Tierwörter
  book: Mein Labyrinth-Buch
  subtitle: Rätsel für kleine Entdecker
  blurb: Findest du den Weg? Die Labyrinthe werden immer schwerer, und alle Lösungen stehen hinten im Buch.
  sections: [Erste Schritte, Etwas schwerer, Für Profis]
  names: [Anna, Ben, Clara, David, Elif, Finn]
  spell: [Tiger, Affe, Papagei, Zebra]
pt:
  sheet: No fundo do mar
  class: Missão espacial
  teaching: Palavras de animais
  book: Meu livro de labirintos
  subtitle: Passatempos para pequenos exploradores
  blurb: Consegue encontrar o caminho? Os labirintos são cada vez mais difíceis, e as soluções estão no fim.
  sections: [Primeiros passos, Um pouco mais difícil, O grande desafio]
  names: [Ana, Bruno, Clara, Diogo, Eva, Filipe]
  spell: [tigre, macaco, girafa, zebra]
he:
  sheet: במעמקי הים
  class: משימה בחלל
  teaching: מילים של חיות
  book: ספר המבוכים שלי
  subtitle: חידות לחוקרים צעירים
  blurb: תצליחו למצוא את הדרך? המבוכים הולכים ונעשים קשים, וכל הפתרונות בסוף הספר.
  sections: [צעדים ראשונים, קצת יותר קשה, האתגר הגדול]
  names: [אביגיל, בן, גלי, דניאל, הילה, יונתן]
  spell: [אריה, זברה, תוכי, גורילה]
ar:
  sheet: في أعماق البحر
  class: مهمة في الفضاء
  teaching: كلمات الحيوانات
  book: كتاب المتاهات
  subtitle: ألغاز للمستكشفين الصغار
  blurb: هل تستطيع أن تجد الطريق؟ تزداد المتاهات صعوبة، وكل الحلول في آخر الكتاب.
  sections: [الخطوات الأولى, أصعب قليلًا, التحدي الكبير]
  names: [أمل, باسم, جنى, خالد, ريم, سامي]
  spell: [زرافة, ثعبان, غزال, تمساح]
