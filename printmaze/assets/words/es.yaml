# Model-translated from en.yaml, and not checked by a native speaker.
maze: Laberinto
mazes: Laberintos
start: Salida
finish: Meta
answers: Soluciones
page: Página
answer_on_page: Solución en la página
contents: Índice
instructions: Cómo se juega
how_to_play: Traza una línea desde la salida hasta la meta sin cruzar ninguna pared. Si llegas a un callejón sin salida, vuelve atrás y prueba otro camino. Con lápiz podrás borrar los errores.
how_stars: Cuantas más estrellas, más difícil es el laberinto.
how_answers: ¿No encuentras el camino? Cada laberinto indica la página de su solución.
belongs_to: Este libro pertenece a
rights: Todos los derechos reservados.
name: Nombre
date: Fecha
class: Clase
time: Tiempo
tracing: Trazos
beginner: Principiante
easy: Fácil
medium: Medio
hard: Difícil
expert: Experto
spell: Recoge las letras del camino. ¿Qué palabra forman?
counting: Recoge los números del camino y escríbelos en orden.
count_on: "Cuenta hacia delante desde el {first}."
count_back: "Cuenta hacia atrás desde el {first}."
count_on_by: "Cuenta de {by} en {by} desde el {first}."
count_back_by: "Cuenta hacia atrás de {by} en {by} desde el {first}."
sums: Resuelve cada operación y sigue su resultado hasta la siguiente.
quiz: Responde a cada pregunta y sigue tu respuesta hasta la siguiente.
reveal: Encuentra el camino y coloréalo para ver el dibujo.
how_reveal: Algunos laberintos esconden un dibujo. Colorea el camino para descubrirlo.
how_closed: Si un laberinto no tiene salida marcada, elige dos puntos y encuentra el camino entre ellos.
how_quiz: Responde a la pregunta de la primera casilla y sigue tu respuesta hasta la siguiente. Solo las respuestas correctas llevan a la meta.
how_follow: Cada página dice qué hay que seguir. Ve de la salida a la meta por los puentes y pisa solo esas piedras.
how_weave: Donde dos caminos se cruzan, uno pasa por debajo del otro, como bajo un puente.
help_find: "Ayuda a {start} a encontrar {finish}"
help_reach: "Ayuda a {start} a llegar hasta {finish}"
take_to: "Lleva a {start} hasta {finish}"
follow_multiples: "Sigue los múltiplos de {items}"
follow_one: "Sigue {items}"
follow_these: "Sigue estos: {items}"
follow_like: "Sigue los que son como estos: {items}"
follow_dots: "Sigue los puntos desde {start} hasta {finish}"
find_way: Encuentra el camino.
passages: Pasos
legend_unreached: Aún sin alcanzar
legend_way_back: El camino de vuelta (la pila)
legend_frontier: La frontera
legend_set: Un conjunto de celdas unidas
legend_newest: El último paso
step_walls: Al principio están todas las paredes.
step_root: Están todas las paredes. Empieza en una celda al azar.
step_sets: "Están todas las paredes: cada celda es un conjunto."
step_room: Al principio hay una sola sala.
step_crossings: Primero se hacen los cruces.
step_onward: Avanza a una vecina nueva al azar y recuerda el camino de vuelta.
step_dead_end: "Sin salida: ya alcanzó todas las vecinas y debe retroceder."
step_back: Volvió a la última celda con una vecina nueva y siguió desde allí.
step_frontier: Abre una pared al azar entre el laberinto y su frontera.
step_frontier_grows: Una celda de la frontera entra en el laberinto, y sus vecinas nuevas en la frontera.
step_frontier_shrinks: La última celda no añade nada a la frontera, que se reduce.
step_set_new: Abre una pared al azar entre dos celdas sueltas, que forman un conjunto.
step_set_grows: Se abre otra pared y una celda suelta se une a un conjunto mayor.
step_sets_merge: Se abre una pared entre dos conjuntos, que se unen.
step_set_loop: "La pared tachada se queda: tiene el mismo conjunto a ambos lados, y abrirla crearía un ciclo."
step_growing_tree: Elige una celda del laberinto y avanza a una vecina nueva.
step_hunt_and_kill: Avanza hasta atascarse y busca una celda nueva junto al laberinto.
step_wilson: Cada paseo al azar hasta el laberinto se excava, sin sus ciclos.
step_aldous_broder: Vaga al azar y solo excava al entrar en una celda nueva.
step_eller: Fila a fila une algunas vecinas y da a cada conjunto una bajada.
step_sidewinder: Excava tramos en cada fila. Bajo la primera, cada uno tiene una subida.
step_binary_tree: Cada celda, por turno, abre un paso arriba o a la izquierda.
step_division: Divide una sala en dos con una pared y deja un paso.
step_finished: "Terminado: una sola ruta une dos celdas cualesquiera. Es un árbol generador."
step_loops: "Terminado: todas las celdas están unidas, y otros pasos crean ciclos."
step_maze: "Como laberinto: celdas, con paredes y pasos entre ellas."
step_graph: "Como grafo: un punto por celda y una línea oscura por paso."
certificate: Diploma
has_solved: ha resuelto los laberintos de
well_done: ¡Muy bien!
ages: "{ages} años"
volume: "Libro {volume}"
with_answers: Con soluciones
large_print: Letra grande
signed: Firma
