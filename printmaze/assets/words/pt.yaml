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
sums: Resolva cada conta e siga o resultado até a próxima.
quiz: Responda a cada pergunta e siga a resposta até a próxima.
reveal: Encontre o caminho e pinte-o para ver o desenho.
how_reveal: Alguns labirintos escondem um desenho. Pinte o caminho para o descobrir.
how_closed: Se um labirinto não tiver início, escolha dois pontos e encontre o caminho entre eles.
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
certificate: Certificado
has_solved: resolveu os labirintos de
well_done: Parabéns!
ages: "{ages} anos"
volume: "Volume {volume}"
with_answers: Com respostas
large_print: Letra grande
signed: Assinatura
