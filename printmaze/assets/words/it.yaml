# Model-translated from en.yaml, and not checked by a native speaker.
maze: Labirinto
mazes: Labirinti
start: Partenza
finish: Arrivo
answers: Soluzioni
page: Pagina
answer_on_page: Soluzione a pagina
contents: Indice
instructions: Come si gioca
how_to_play: Traccia una linea dalla partenza all’arrivo senza attraversare i muri. Se finisci in un vicolo cieco, torna indietro e prova un’altra strada. Con la matita puoi cancellare gli errori.
how_stars: Più stelle ci sono, più il labirinto è difficile.
how_answers: Non trovi la strada? Ogni labirinto indica la pagina della sua soluzione.
belongs_to: Questo libro è di
rights: Tutti i diritti riservati.
name: Nome
date: Data
class: Classe
time: Tempo
tracing: Pregrafismo
beginner: Principiante
easy: Facile
medium: Medio
hard: Difficile
expert: Esperto
spell: Raccogli le lettere lungo il percorso. Che parola formano?
counting: Raccogli i numeri lungo il percorso e scrivili in ordine.
sums: Risolvi ogni operazione e segui il risultato fino alla prossima.
quiz: Rispondi a ogni domanda e segui la risposta fino alla prossima.
reveal: Trova il percorso, poi coloralo per vedere il disegno.
how_reveal: Alcuni labirinti nascondono un disegno. Colora il percorso per scoprirlo.
how_closed: Se un labirinto non ha una partenza, scegli due punti e trova la strada che li unisce.
how_weave: Dove due strade si incrociano, una passa sotto l’altra come sotto un ponte.
help_find: "Aiuta {start} a trovare {finish}"
help_reach: "Aiuta {start} a raggiungere {finish}"
take_to: "Porta {start} fino a {finish}"
follow_multiples: "Segui i multipli di {items}"
follow_one: "Segui {items}"
follow_these: "Segui questi: {items}"
follow_like: "Segui quelli come questi: {items}"
follow_dots: "Segui i puntini da {start} a {finish}"
find_way: Trova la strada.
certificate: Diploma
has_solved: ha risolto i labirinti di
well_done: Complimenti!
ages: "{ages} anni"
volume: "Volume {volume}"
with_answers: Con le soluzioni
large_print: A grandi caratteri
signed: Firma
