# Model-translated from en.yaml, and not checked by a native speaker.
maze: Labirinto
mazes: Labirintos
start: Início
finish: Chegada
answers: Soluções
page: Página
answer_on_page: Solução na página
contents: Índice
instructions: Como jogar
how_to_play: Trace uma linha do início até a chegada sem atravessar paredes. Num beco sem saída, volte e tente outro caminho. Com um lápis, pode apagar os erros.
how_stars: Quanto mais estrelas, mais difícil é o labirinto.
how_answers: Precisa de ajuda? Cada labirinto indica a página da sua solução.
belongs_to: Este livro pertence a
rights: Todos os direitos reservados.
name: Nome
date: Data
class: Turma
time: Tempo
tracing: Traçado
beginner: Iniciante
easy: Fácil
medium: Médio
hard: Difícil
expert: Especialista
spell: Recolha as letras pelo caminho. Que palavra formam?
counting: Recolha os números pelo caminho e escreva-os por ordem.
count_on: "Conte a partir de {first}."
count_back: "Conte para trás a partir de {first}."
count_on_by: "Conte de {by} em {by} a partir de {first}."
count_back_by: "Conte para trás de {by} em {by} a partir de {first}."
sums: Resolva cada conta e siga o resultado até a próxima.
quiz: Responda a cada pergunta e siga a resposta até a próxima.
reveal: Encontre o caminho e pinte-o para ver o desenho.
how_reveal: Alguns labirintos escondem um desenho. Pinte o caminho para o descobrir.
how_closed: Se um labirinto não tiver início, escolha dois pontos e encontre o caminho entre eles.
how_quiz: Responda à pergunta da primeira caixa e siga a resposta até a próxima. Só as respostas certas levam à chegada.
how_follow: Cada página diz o que seguir. Vá do início à chegada pelas pontes, pisando só nessas pedras.
how_weave: Onde dois caminhos se cruzam, um passa por baixo do outro, como sob uma ponte.
help_find: "Ajude {start} a encontrar {finish}"
help_reach: "Ajude {start} a chegar até {finish}"
take_to: "Leve {start} até {finish}"
follow_multiples: "Siga os múltiplos de {items}"
follow_one: "Siga {items}"
follow_these: "Siga estes: {items}"
follow_like: "Siga os que são como estes: {items}"
follow_dots: "Siga os pontos de {start} até {finish}"
find_way: Encontre o caminho.
passages: Passagens
legend_unreached: Ainda não alcançada
legend_way_back: O caminho de volta (a pilha)
legend_frontier: A fronteira
legend_set: Um conjunto de células ligadas
legend_newest: A última passagem
step_walls: No início, todas as paredes estão de pé.
step_root: Todas as paredes estão de pé. Começa numa célula ao acaso.
step_sets: "Todas as paredes estão de pé: cada célula é um conjunto."
step_room: No início, há uma só sala.
step_crossings: Primeiro fazem-se os cruzamentos.
step_onward: Avança para uma vizinha nova ao acaso e guarda o caminho de volta.
step_dead_end: "Beco sem saída: já alcançou todas as vizinhas e tem de recuar."
step_back: Voltou à última célula com uma vizinha nova e continuou dali.
step_frontier: Abre uma parede ao acaso entre o labirinto e a fronteira.
step_frontier_grows: Uma célula da fronteira entra no labirinto, e as vizinhas novas na fronteira.
step_frontier_shrinks: A última célula nada acrescenta à fronteira, que diminui.
step_set_new: Abre uma parede ao acaso entre duas células isoladas, que formam um conjunto.
step_set_grows: Abre-se outra parede e uma célula isolada junta-se a um conjunto maior.
step_sets_merge: Abre-se uma parede entre dois conjuntos, que se unem.
step_set_loop: "A parede marcada fica: tem o mesmo conjunto dos dois lados, e abri-la criaria um ciclo."
step_growing_tree: Escolhe uma célula do labirinto e avança para uma vizinha nova.
step_hunt_and_kill: Avança até ficar preso e procura uma célula nova junto ao labirinto.
step_wilson: Cada passeio ao acaso até ao labirinto é escavado, sem os ciclos.
step_aldous_broder: Vagueia ao acaso e só escava ao entrar numa célula nova.
step_eller: Linha a linha, liga algumas vizinhas e dá a cada conjunto uma descida.
step_sidewinder: Escava trechos em cada linha. Abaixo da primeira, cada um tem uma subida.
step_binary_tree: Cada célula, à vez, abre uma passagem para cima ou para a esquerda.
step_division: Divide uma sala em duas com uma parede e deixa uma passagem.
step_finished: "Pronto: um só caminho liga quaisquer duas células. É uma árvore geradora."
step_loops: "Pronto: todas as células estão ligadas, e outras passagens criam ciclos."
step_maze: "Como labirinto: células, com paredes e passagens entre elas."
step_graph: "Como grafo: um ponto por célula e uma linha escura por passagem."
certificate: Certificado
has_solved: resolveu os labirintos de
well_done: Parabéns!
ages: "{ages} anos"
volume: "Volume {volume}"
with_answers: Com respostas
large_print: Letra grande
signed: Assinatura
