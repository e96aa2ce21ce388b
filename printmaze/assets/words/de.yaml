# Model-translated from en.yaml, and not checked by a native speaker.
maze: Labyrinth
mazes: Labyrinthe
start: Start
finish: Ziel
answers: Lösungen
page: Seite
answer_on_page: Lösung auf Seite
contents: Inhalt
instructions: So geht’s
how_to_play: Zeichne eine Linie vom Start zum Ziel, ohne eine Wand zu kreuzen. In einer Sackgasse gehst du zurück und versuchst einen anderen Weg. Mit Bleistift kannst du Irrwege ausradieren.
how_stars: Je mehr Sterne, desto schwerer das Labyrinth.
how_answers: Kommst du nicht weiter? Bei jedem Labyrinth steht die Seite seiner Lösung.
belongs_to: Dieses Buch gehört
rights: Alle Rechte vorbehalten.
name: Name
date: Datum
class: Klasse
time: Zeit
tracing: Nachspuren
beginner: Anfänger
easy: Leicht
medium: Mittel
hard: Schwer
expert: Profi
spell: Sammle die Buchstaben auf deinem Weg. Welches Wort ergeben sie?
counting: Sammle die Zahlen auf deinem Weg und schreibe sie der Reihe nach auf.
sums: Rechne jede Aufgabe und folge dem Ergebnis zur nächsten.
quiz: Beantworte jede Frage und folge deiner Antwort zur nächsten.
reveal: Finde den Weg und male ihn aus. Dann siehst du das Bild.
how_reveal: Manche Labyrinthe verstecken ein Bild. Male den Weg aus, um es zu sehen.
how_closed: Hat ein Labyrinth keinen Start, wähle zwei Punkte und finde den Weg dazwischen.
how_weave: Wo sich zwei Wege kreuzen, führt einer wie unter einer Brücke hindurch.
help_find: "Zeige {start} den Weg zu {finish}"
help_reach: "Führe {start} zu {finish}"
take_to: "Bring {start} zu {finish}"
follow_multiples: "Folge den Vielfachen von {items}"
follow_one: "Folge {items}"
follow_these: "Folge diesen: {items}"
follow_like: "Folge allen, die zu diesen passen: {items}"
follow_dots: "Folge den Punkten von {start} bis {finish}"
find_way: Finde den Weg.
certificate: Urkunde
has_solved: hat die Labyrinthe gelöst in
well_done: Gut gemacht!
ages: "{ages} Jahre"
volume: "Band {volume}"
with_answers: Mit Lösungen
large_print: Großdruck
signed: Unterschrift
