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
count_on: "Zähle von {first} an vorwärts."
count_back: "Zähle von {first} an rückwärts."
count_on_by: "Zähle von {first} an in {by}er-Schritten."
count_back_by: "Zähle von {first} an in {by}er-Schritten rückwärts."
sums: Rechne jede Aufgabe und folge dem Ergebnis zur nächsten.
quiz: Beantworte jede Frage und folge deiner Antwort zur nächsten.
reveal: Finde den Weg und male ihn aus. Dann siehst du das Bild.
how_reveal: Manche Labyrinthe verstecken ein Bild. Male den Weg aus, um es zu sehen.
how_closed: Hat ein Labyrinth keinen Start, wähle zwei Punkte und finde den Weg dazwischen.
how_quiz: Beantworte die Frage im ersten Kästchen und folge deiner Antwort zum nächsten. Nur richtige Antworten führen bis ins Ziel.
how_follow: Auf jeder Seite steht, welchen Steinen du folgen sollst. Geh über die Brücken vom Start zum Ziel und tritt nur auf diese Steine.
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
passages: Durchgänge
legend_unreached: Noch nicht erreicht
legend_way_back: Der Rückweg (der Stapel)
legend_frontier: Der Rand
legend_set: Eine Menge verbundener Zellen
legend_newest: Der neueste Durchgang
step_walls: Am Anfang stehen alle Wände.
step_root: Alle Wände stehen. Start ist eine zufällige Zelle.
step_sets: Alle Wände stehen, jede Zelle ist eine eigene Menge.
step_room: Am Anfang gibt es einen offenen Raum.
step_crossings: Zuerst werden die Kreuzungen gelegt.
step_onward: Es geht zu einer zufälligen neuen Nachbarzelle, der Rückweg wird gemerkt.
step_dead_end: "Sackgasse: Alle Nachbarn sind erreicht, es geht zurück."
step_back: Es ging zurück zur letzten Zelle mit neuem Nachbarn und von dort weiter.
step_frontier: Eine zufällige Wand zwischen Labyrinth und Rand wird geöffnet.
step_frontier_grows: Eine Randzelle kommt zum Labyrinth, ihre neuen Nachbarn zum Rand.
step_frontier_shrinks: Die neueste Zelle fügt dem Rand nichts hinzu, er schrumpft.
step_set_new: "Eine zufällige Wand fällt: Zwei einzelne Zellen werden eine Menge."
step_set_grows: "Noch eine Wand fällt: Eine einzelne Zelle kommt zu einer größeren Menge."
step_sets_merge: Eine Wand zwischen zwei Mengen fällt, sie verschmelzen.
step_set_loop: "Die Wand mit dem Kreuz bleibt: Beidseits liegt dieselbe Menge, sonst entstünde ein Kreis."
step_growing_tree: Von einer Zelle des Labyrinths geht es zu einem neuen Nachbarn.
step_hunt_and_kill: Es geht bis zur Sackgasse, dann wird eine neue Zelle am Labyrinth gesucht.
step_wilson: Jeder Zufallsweg zum Labyrinth wird ohne seine Schleifen gegraben.
step_aldous_broder: Der Weg ist zufällig, gegraben wird nur in neue Zellen.
step_eller: Reihe für Reihe werden Nachbarn verbunden, jede Menge erhält einen Weg nach unten.
step_sidewinder: Jede Reihe wird in Stücken gegraben. Unter der obersten erhält jedes einen Weg nach oben.
step_binary_tree: Jede Zelle öffnet der Reihe nach einen Weg nach oben oder links.
step_division: Eine Wand mit einem Durchgang teilt einen Raum in zwei.
step_finished: "Fertig: Je zwei Zellen verbindet genau ein Weg. Das ist ein Spannbaum."
step_loops: "Fertig: Alle Zellen sind verbunden, weitere Durchgänge bilden Kreise."
step_maze: "Als Labyrinth: Zellen mit Wänden und Durchgängen."
step_graph: "Als Graph: ein Punkt je Zelle, eine dunkle Linie je Durchgang."
certificate: Urkunde
has_solved: hat die Labyrinthe gelöst in
well_done: Gut gemacht!
ages: "{ages} Jahre"
volume: "Band {volume}"
with_answers: Mit Lösungen
large_print: Großdruck
signed: Unterschrift
