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
count_on: "Compte à partir de {first}."
count_back: "Compte à rebours à partir de {first}."
count_on_by: "Compte de {by} en {by} à partir de {first}."
count_back_by: "Compte à rebours de {by} en {by} à partir de {first}."
sums: Fais chaque calcul et suis son résultat jusqu’au suivant.
quiz: Réponds à chaque question et suis ta réponse jusqu’à la suivante.
reveal: Trouve le chemin, puis colorie-le pour voir le dessin.
how_reveal: Certains labyrinthes cachent un dessin. Colorie le chemin pour le découvrir.
how_closed: Si un labyrinthe n’a pas de départ, choisis deux points et trouve le chemin qui les relie.
how_quiz: Réponds à la question de la première case et suis ta réponse jusqu’à la suivante. Seules les bonnes réponses mènent à l’arrivée.
how_follow: Chaque page dit ce qu’il faut suivre. Va du départ à l’arrivée par les ponts, en ne marchant que sur ces pierres.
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
passages: Passages
legend_unreached: Pas encore atteinte
legend_way_back: Le chemin du retour (la pile)
legend_frontier: La frontière
legend_set: Un ensemble de cases reliées
legend_newest: Le dernier passage
step_walls: Au début, tous les murs sont là.
step_root: Tous les murs sont là. Il part d'une case au hasard.
step_sets: "Tous les murs sont là : chaque case est un ensemble."
step_room: Au début, il n'y a qu'une salle.
step_crossings: On place d'abord les croisements.
step_onward: Il creuse vers une nouvelle voisine au hasard et retient le chemin du retour.
step_dead_end: "Impasse : toutes les voisines sont atteintes, il doit reculer."
step_back: Il est revenu à la dernière case ayant une nouvelle voisine, puis a continué.
step_frontier: Il ouvre un mur au hasard entre le labyrinthe et sa frontière.
step_frontier_grows: Une case de la frontière rejoint le labyrinthe, et ses nouvelles voisines la frontière.
step_frontier_shrinks: La dernière case n'ajoute rien à la frontière, qui diminue.
step_set_new: Il ouvre un mur au hasard entre deux cases isolées, qui forment un ensemble.
step_set_grows: "Un autre mur s'ouvre : une case isolée rejoint un ensemble plus grand."
step_sets_merge: Un mur s'ouvre entre deux ensembles, qui fusionnent.
step_set_loop: "Le mur barré reste : le même ensemble est des deux côtés, l'ouvrir ferait un cycle."
step_growing_tree: Il choisit une case du labyrinthe et creuse vers une nouvelle voisine.
step_hunt_and_kill: Il avance jusqu'à l'impasse, puis cherche une nouvelle case près du labyrinthe.
step_wilson: Chaque marche au hasard jusqu'au labyrinthe est creusée, sans ses boucles.
step_aldous_broder: Il erre au hasard et ne creuse qu'en entrant dans une nouvelle case.
step_eller: Ligne par ligne, il relie des voisines et ouvre chaque ensemble vers le bas.
step_sidewinder: Il creuse des tronçons par ligne. Sous la première, chacun s'ouvre une fois vers le haut.
step_binary_tree: Chaque case, à son tour, s'ouvre vers le haut ou la gauche.
step_division: Il coupe une salle en deux par un mur et y laisse un passage.
step_finished: "Terminé : un seul chemin relie deux cases quelconques. C'est un arbre couvrant."
step_loops: "Terminé : toutes les cases sont reliées, et d'autres passages font des cycles."
step_maze: "En labyrinthe : des cases, avec des murs et des passages."
step_graph: "En graphe : un point par case, un trait foncé par passage."
certificate: Diplôme
has_solved: a résolu les labyrinthes de
well_done: Bravo !
ages: "{ages} ans"
volume: "Tome {volume}"
with_answers: Avec les solutions
large_print: Gros caractères
signed: Signature
