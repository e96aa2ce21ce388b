# The words of the jobs that the app starts from. All but the English are model-translated.
en:
  sheet: Under the Sea
  class: Space Mission
  teaching: Animal Words
  book: Dinosaur Mazes
  subtitle: Roaring puzzles for young explorers
  blurb: Help the dinosaurs find their way! The mazes start easy and grow harder, and every answer is in the back.
  sections: [First Steps, Into the Jungle, Volcano Valley]
  names: [Ada, Ben, Chloe, Dev, Elif, Femi]
  spell: [tiger, monkey, parrot, zebra]
it:
  sheet: In fondo al mare
  class: Missione spaziale
  teaching: Parole di animali
  book: Labirinti di dinosauri
  subtitle: Giochi ruggenti per piccoli esploratori
  blurb: Aiuta i dinosauri a trovare la strada! I labirinti sono sempre più difficili, e tutte le soluzioni sono in fondo.
  sections: [Primi passi, Nella giungla, La valle dei vulcani]
  names: [Anna, Bruno, Chiara, Dario, Elena, Fabio]
  spell: [tigre, scimmia, leone, zebra]
es:
  sheet: Bajo el mar
  class: Misión espacial
  teaching: Palabras de animales
  book: Laberintos de dinosaurios
  subtitle: Pasatiempos para pequeños exploradores
  blurb: ¡Ayuda a los dinosaurios a encontrar el camino! Los laberintos son cada vez más difíciles, y las soluciones están al final.
  sections: [Primeros pasos, En la selva, El valle de los volcanes]
  names: [Ana, Bruno, Carmen, Diego, Elena, Félix]
  spell: [tigre, jirafa, gorila, cebra]
fr:
  sheet: Sous la mer
  class: Mission spatiale
  teaching: Les mots des animaux
  book: Labyrinthes de dinosaures
  subtitle: Des jeux pour les petits explorateurs
  blurb: Aide les dinosaures à trouver leur chemin ! Les labyrinthes sont de plus en plus difficiles, et les solutions sont à la fin.
  sections: [Premiers pas, Dans la jungle, La vallée des volcans]
  names: [Alice, Basile, Chloé, David, Emma, Farid]
  spell: [tigre, singe, girafe, serpent]
de:
  sheet: Tief im Meer
  class: Mission im All
  teaching: Tierwörter
  book: Dino-Labyrinthe
  subtitle: Rätsel für kleine Entdecker
  blurb: Hilf den Dinos, ihren Weg zu finden! Die Labyrinthe werden immer schwerer, und alle Lösungen stehen hinten im Buch.
  sections: [Erste Schritte, Im Dschungel, Das Tal der Vulkane]
  names: [Anna, Ben, Clara, David, Elif, Finn]
  spell: [Tiger, Affe, Papagei, Zebra]
pt:
  sheet: No fundo do mar
  class: Missão espacial
  teaching: Palavras de animais
  book: Labirintos de dinossauros
  subtitle: Passatempos para pequenos exploradores
  blurb: Ajude os dinossauros a encontrar o caminho! Os labirintos são cada vez mais difíceis, e as soluções estão no fim.
  sections: [Primeiros passos, Na selva, O vale dos vulcões]
  names: [Ana, Bruno, Clara, Diogo, Eva, Filipe]
  spell: [tigre, macaco, girafa, zebra]
he:
  sheet: במעמקי הים
  class: משימה בחלל
  teaching: מילים של חיות
  book: מבוכי דינוזאורים
  subtitle: חידות לחוקרים צעירים
  blurb: עזרו לדינוזאורים למצוא את הדרך! המבוכים הולכים ונעשים קשים, וכל הפתרונות בסוף הספר.
  sections: [צעדים ראשונים, בג׳ונגל, עמק הרי הגעש]
  names: [אביגיל, בן, גלי, דניאל, הילה, יונתן]
  spell: [אריה, זברה, תוכי, גורילה]
ar:
  sheet: في أعماق البحر
  class: مهمة في الفضاء
  teaching: كلمات الحيوانات
  book: متاهات الديناصورات
  subtitle: ألغاز للمستكشفين الصغار
  blurb: ساعد الديناصورات في العثور على الطريق! تزداد المتاهات صعوبة، وكل الحلول في آخر الكتاب.
  sections: [الخطوات الأولى, في الأدغال, وادي البراكين]
  names: [أمل, باسم, جنى, خالد, ريم, سامي]
  spell: [زرافة, ثعبان, غزال, تمساح]
