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
sums: Resuelve cada operación y sigue su resultado hasta la siguiente.
quiz: Responde a cada pregunta y sigue tu respuesta hasta la siguiente.
reveal: Encuentra el camino y coloréalo para ver el dibujo.
how_reveal: Algunos laberintos esconden un dibujo. Colorea el camino para descubrirlo.
how_closed: Si un laberinto no tiene salida marcada, elige dos puntos y encuentra el camino entre ellos.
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
certificate: Diploma
has_solved: ha resuelto los laberintos de
well_done: ¡Muy bien!
ages: "{ages} años"
volume: "Libro {volume}"
with_answers: Con soluciones
large_print: Letra grande
signed: Firma
