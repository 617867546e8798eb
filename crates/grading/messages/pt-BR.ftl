## Marks

scale-must-rise = --scale precisa de dois pontos ou mais, e uma pontuação maior não pode dar nota menor; ela tem: { $points }
scale-form = escreva PONTO=NOTA, como 50%=6 ou expert=10
scale-mark = uma nota é um número de 0 a 10
scale-no-score = { $player } não jogou
scale-reference = { $player } é uma referência, cuja pontuação depende da turma; dê uma pontuação, ou inscreva-o também como jogador, com outro nome
scale-share = aqui a pontuação é uma fração das partidas, de 0% a 100%
scale-chips = aqui a pontuação é em big blinds por 100 mãos, sem %
run-unfinished = as notas precisam de um torneio inteiro e concluído; use antes `manilha resume` ou `manilha merge`
score-wins = a fração de partidas ganhas, com o empate valendo meia
score-chips = o ganho em big blinds por 100 mãos
only-starter = só o bot inicial, sem mudanças
left-out = ficou de fora: { $reason }
basis-all = A pontuação é { $what }, contra todos os outros jogadores; por isso, depende da turma.
basis-references = A pontuação é { $what }, contra { $references }.
basis-ladder = Estas notas são provisórias, pois a final não foi jogada. A pontuação é a fração de vitórias que os ratings preveem contra todos os outros jogadores.
bot-broken = o bot não funciona
assign-form = --assign pede JOGADOR=ESTUDANTE, e não '{ $pair }'
assign-student = --assign: '{ $student }' não é o nome, o e-mail ou a matrícula de um único estudante
not-a-worksheet = isto não é a planilha de notas do Moodle, um arquivo CSV com as colunas Identificador e Nota (ou Identifier e Grade)
worksheet-size = uma planilha tem de 1 a { $limit } estudantes
worksheet-no-maximum = falta a coluna da nota máxima; no Moodle, a tarefa deve ser avaliada por pontos, e não por escala
worksheet-long-row = o estudante { $row } tem mais células do que há cabeçalhos
worksheet-no-number = o estudante { $row } não tem número em Identificador, como em 'Participante 7'; apague a linha se não for de um estudante
worksheet-maximum = a nota máxima do estudante { $row } é '{ $found }', que não é um número positivo
author-unknown = não se sabe de quem é
scale-stated = A escala é { $points }, em linhas retas entre esses pontos e constante fora deles, com uma casa decimal. Tira 0 quem não entregou, quem entregou um bot que não roda e quem entregou o bot inicial sem mudanças.
not-in-worksheet = não está na planilha
grade-locked = o Moodle bloqueou a nota
graded-already = não há entrega, e a nota que já havia foi mantida
not-filled = a nota de { $student } não foi lançada: { $why }
best-of = a melhor de { $count } inscrições
not-rated-yet = ainda sem rating
not-on-roster = não está na lista da turma
no-entry-found = nenhuma entrega foi encontrada, mas há entrega sem autor conhecido
no-submission = não entregou
comment-score = Pontuação: { $score }. Faltas: { $faults }.
comment-note = Observação: { $note }.
marks = Notas
student = Estudante
player = Jogador
mark = Nota
score = Pontuação
faults = Faltas
note = Observação
email = E-mail
id = Matrícula
mark-low = Mínima (95%)
mark-high = Máxima (95%)
scale = Escala
cannot-write-xlsx = não foi possível gravar a planilha: { $error }

## Submissions that look alike

not-compared = { $entry } não foi comparado: { $why }
too-few-to-compare = são precisos dois bots que funcionem para comparar, e { $submissions } tem { $count }
not-in-submissions = Não foram comparados, pois não estão em { $submissions }: { $players }.
played-anew = O torneio não deu a estes bots as mesmas cartas contra o mesmo adversário, por isso cada um jogou algumas partidas novas contra random.
similar-title = Entregas parecidas
similar-size = { $bots } bots comparados, { $pairs } { PICK($pairs, "pares", "par") } a examinar
by-source = Código
by-play = Jogo
none-alike = Não há duas entregas parecidas.
no-verdict = Semelhança não prova cópia: os estudantes podem ter trabalhado juntos, seguido o mesmo exemplo ou tido a mesma ideia. Leia os indícios e converse com eles.
similar-method = Nomes, comentários, mensagens e formatação são ignorados. O código inicial é posto de lado, assim como o código e as partidas comuns a boa parte da turma.
identical-files = arquivos idênticos
same-but-for-names = igual, exceto por nomes e comentários
shared-code = { $one } e { $other } do código próprio ({ $tokens } tokens)
nothing-shared = nada em comum
shared-play = { $identical } de { $compared } partidas iguais, jogada a jogada
same-matches = Partidas que correram iguais, para `manilha replay`
