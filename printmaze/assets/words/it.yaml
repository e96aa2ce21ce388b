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
count_on: "Conta in avanti partendo da {first}."
count_back: "Conta all’indietro partendo da {first}."
count_on_by: "Conta di {by} in {by} partendo da {first}."
count_back_by: "Conta all’indietro di {by} in {by} partendo da {first}."
sums: Risolvi ogni operazione e segui il risultato fino alla prossima.
quiz: Rispondi a ogni domanda e segui la risposta fino alla prossima.
reveal: Trova il percorso, poi coloralo per vedere il disegno.
how_reveal: Alcuni labirinti nascondono un disegno. Colora il percorso per scoprirlo.
how_closed: Se un labirinto non ha una partenza, scegli due punti e trova la strada che li unisce.
how_quiz: Rispondi alla domanda nella prima casella e segui la risposta fino alla prossima. Solo le risposte giuste portano all’arrivo.
how_follow: Ogni pagina dice che cosa seguire. Vai dalla partenza all’arrivo lungo i ponti, passando solo su quei sassi.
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
passages: Passaggi
legend_unreached: Non ancora raggiunta
legend_way_back: La via del ritorno (la pila)
legend_frontier: La frontiera
legend_set: Un insieme di celle unite
legend_newest: L'ultimo passaggio
step_walls: All'inizio ci sono tutti i muri.
step_root: Ci sono tutti i muri. Parte da una cella a caso.
step_sets: "Ci sono tutti i muri: ogni cella è un insieme a sé."
step_room: All'inizio c'è una sola stanza.
step_crossings: Prima si fanno gli incroci.
step_onward: Scava verso una nuova cella vicina a caso e ricorda la via del ritorno.
step_dead_end: "Vicolo cieco: tutte le vicine sono già raggiunte, deve tornare indietro."
step_back: È tornato all'ultima cella con una vicina nuova ed è ripartito da lì.
step_frontier: Apre un muro a caso tra il labirinto e la frontiera.
step_frontier_grows: Una cella di frontiera entra nel labirinto, e le sue nuove vicine nella frontiera.
step_frontier_shrinks: L'ultima cella non aggiunge nulla alla frontiera, che si riduce.
step_set_new: Apre un muro a caso tra due celle isolate, che diventano un insieme.
step_set_grows: "Si apre un altro muro: una cella isolata entra in un insieme più grande."
step_sets_merge: Si apre un muro tra due insiemi, che si fondono.
step_set_loop: "Il muro con la croce resta: ha lo stesso insieme sui due lati, e aprirlo creerebbe un ciclo."
step_growing_tree: Sceglie una cella del labirinto e scava verso una vicina nuova.
step_hunt_and_kill: Avanza finché si blocca, poi cerca una cella nuova accanto al labirinto.
step_wilson: Ogni cammino casuale fino al labirinto è scavato, senza i suoi cicli.
step_aldous_broder: Vaga a caso e scava solo quando entra in una cella nuova.
step_eller: Riga per riga unisce alcune vicine e dà a ogni insieme una via in basso.
step_sidewinder: Scava tratti in ogni riga. Sotto la prima, ognuno ha una via in alto.
step_binary_tree: Ogni cella, a turno, apre un passaggio in alto o a sinistra.
step_division: Divide una stanza in due con un muro e vi lascia un passaggio.
step_finished: "Finito: un solo percorso unisce due celle qualsiasi. È un albero ricoprente."
step_loops: "Finito: tutte le celle sono unite, e altri passaggi creano cicli."
step_maze: "Come labirinto: celle, con muri e passaggi tra loro."
step_graph: "Come grafo: un punto per cella e una linea scura per passaggio."
certificate: Diploma
has_solved: ha risolto i labirinti di
well_done: Complimenti!
ages: "{ages} anni"
volume: "Volume {volume}"
with_answers: Con le soluzioni
large_print: A grandi caratteri
signed: Firma
