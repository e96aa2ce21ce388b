# Model-translated from en.yaml, and not checked by a native speaker.
maze: Labyrinthe
mazes: Labyrinthes
start: Départ
finish: Arrivée
answers: Solutions
page: Page
answer_on_page: Solution page
contents: Sommaire
instructions: Comment jouer
how_to_play: Trace une ligne du départ à l’arrivée sans traverser de mur. Dans une impasse, reviens en arrière et essaie un autre chemin. Avec un crayon, tu pourras gommer tes erreurs.
how_stars: Plus il y a d’étoiles, plus le labyrinthe est difficile.
how_answers: Besoin d’aide ? Chaque labyrinthe indique la page de sa solution.
belongs_to: Ce livre appartient à
rights: Tous droits réservés.
name: Nom
date: Date
class: Classe
time: Temps
tracing: Tracé
beginner: Débutant
easy: Facile
medium: Moyen
hard: Difficile
expert: Expert
spell: Ramasse les lettres sur ton chemin. Quel mot forment-elles ?
counting: Ramasse les nombres sur ton chemin et écris-les dans l’ordre.
sums: Fais chaque calcul et suis son résultat jusqu’au suivant.
quiz: Réponds à chaque question et suis ta réponse jusqu’à la suivante.
reveal: Trouve le chemin, puis colorie-le pour voir le dessin.
how_reveal: Certains labyrinthes cachent un dessin. Colorie le chemin pour le découvrir.
how_closed: Si un labyrinthe n’a pas de départ, choisis deux points et trouve le chemin qui les relie.
how_weave: Quand deux chemins se croisent, l’un passe sous l’autre, comme sous un pont.
help_find: "Aide {start} à trouver {finish}"
help_reach: "Aide {start} à rejoindre {finish}"
take_to: "Conduis {start} jusqu’à {finish}"
follow_multiples: "Suis les multiples de {items}"
follow_one: "Suis {items}"
follow_these: "Suis ceux-ci : {items}"
follow_like: "Suis ceux qui sont comme ceux-ci : {items}"
follow_dots: "Suis les points de {start} à {finish}"
find_way: Trouve le chemin.
certificate: Diplôme
has_solved: a résolu les labyrinthes de
well_done: Bravo !
ages: "{ages} ans"
volume: "Tome {volume}"
with_answers: Avec les solutions
large_print: Gros caractères
signed: Signature
