## coach/pages.rs

phrase-decisions-loss-how-much = A perda de uma decisão é quanto a jogada da estratégia resolvida tinha a mais de chance de vencer a partida do que a jogada feita. Ela é julgada pelo que o jogador podia ver, contra as cartas que a estratégia resolvida teria ali, então azar nunca conta como erro. As perdas se somam ao longo da partida, e podem passar de 100%. Uma jogada que explora um adversário fraco pode aparecer com perda mesmo assim.
card = Carta
raise = Pedido
answer = Resposta
mao-de-onze = Mão de onze
truco-mineiro-from = Truco Mineiro, de { $source }
coach = O treinador sobre { $player }
coach-pages = O treinador
manilha-replay-file-match = `manilha replay ARQUIVO PARTIDA` conta uma partida com cada erro marcado, e `--pages PASTA` grava uma página para cada jogador.
costliest-decisions = As decisões mais caras
distance-from-best-play = Distância do melhor jogo
loss = Perda
loss-match = Perda por partida
player = Jogador
losses = Perdas
what-score-worth = Quanto vale cada placar
score = Placar
decisions-losing-more = Decisões que perdem { $mistake } ou mais
over-decisions-matches = Em { $decisions } decisões de { $matches } partidas
kind = Tipo
all = Todas
forfeits = Falhas
also-lost-matches-fault = Também perdeu { $forfeits } partidas por falha, que não são avaliadas. Corrija isso primeiro: `manilha bot check` mostra a causa.
matches = Partidas
loss-match-kind-decision = Perda por partida, e por tipo de decisão
replay = Replay
hand = Mão
chose = Escolheu
better-pages = Melhor
match-move = partida { $number }, jogada { $move_number }
all-played = todas jogadas
match-move-against = Partida { $number }, jogada { $move_number }: { $player } com { $my_score } contra { $opponent } com { $opponent_score }
action-pages = Jogada
wins-match = Vence a partida

## study.rs

phrase-slides-rank-four-bots = Os slides classificam quatro bots por duelos vencidos, e só descrevem dois: o Exemplo2, pelo código, e o Exemplo1, que joga ao acaso. Nossos agentes substituem os outros. Cada proporção depende dos quatro, então o formato e a ordem podem ser reproduzidos, mas as proporções não precisam coincidir.
players-needs-one-each = 'players' precisa de um para cada um dos { $bots } bots, e não de { $entered }
truco-mineiro-four-bot = Truco Mineiro: o torneio de quatro bots
after-l-digiampietri-torneio = Segundo L. A. Digiampietri, “Torneio de Truco (Sistema Especialista)”
ranking = A classificação
slides-shares-beside-ours = As proporções dos slides ao lado das nossas
duel-duel = Duelo a duelo
beyond-slides-game-solved = Além dos slides: o jogo resolvido
slides-tournament-matches-duel = O torneio dos slides, de { $theirs } partidas por duelo, e o nosso, de { $matches }
slides-bot = Bot dos slides
duels-won = Duelos vencidos
duels-won-study = Duelos que venceu
matches-won = Partidas vencidas
matches-won-2 = Partidas que venceu
our-player = Nosso jogador
played = { $bot }, representado por { $player }
share-matches-won = Proporção de partidas vencidas
against = { $player } contra { $other }
six-duels = Os seis duelos
matches-won-row-against = Partidas vencidas pela linha contra a coluna

## tools/coach.rs

phrase-strategy-judge = A estratégia pela qual julgar: a solução completa da pasta de dados (full) ou a embutida (embedded); auto usa a completa, se houver
phrase-price-every-decision-runs = Avalia cada decisão dos jogadores de um torneio, em chance de vencer a partida
phrase-decision-judged-from-what = A decisão é julgada pelo que o jogador podia ver, contra as cartas que `nash` teria, então azar nunca conta como erro
phrase-coach-only-player-give = Avalia só este jogador; repita para outro
phrase-most-matches-price-each = O máximo de partidas a avaliar por jogador, sorteadas por igual no torneio
phrase-print-players-losses-csv = Imprime as perdas dos jogadores em CSV
phrase-also-write-report-web = Grava também o relatório como página web
phrase-also-write-page-each = Grava também uma página por jogador nesta pasta, e o relatório como o index.html dela
pages-start-index-html = As páginas estão em { $folder }; comece por index.html.

## tools/exploitability.rs

phrase-work-out-share-matches = Calcula a proporção de partidas que uma melhor resposta vence contra um agente
phrase-exact-so-only-agents = É exato, e por isso só serve para agentes que declaram suas probabilidades: random, example1, example2, expert e nash
best-response = Melhor resposta
best-response-wins-matches = Uma melhor resposta vence { $share } das partidas contra { $agent }: { $leading } quando abre a primeira mão, e { $following } quando não abre. Contra o jogo perfeito, venceria 50%.
embedded-strategy-must-solve = Para isso a estratégia embutida precisa resolver todos os finais de todos os placares, o que leva cerca de 20 minutos de CPU, e horas com vira.
draws-moves-from-search = tira as jogadas de uma busca, e não pode declarar as probabilidades delas
no-built-agent-outside = não é um agente embutido, e um bot externo dá jogadas, não as probabilidades delas
so-no-best-response = '{ $agent }' { $reason }, então não dá para calcular uma melhor resposta a ele. Isso é possível para random, example1, example2, expert e nash. Para ver a distância de qualquer jogador ao melhor jogo, inscreva-o num torneio e execute `manilha truco-mineiro coach ARQUIVO`

## tools/hiding.rs

phrase-report-how-often-hides = Informa com que frequência o melhor jogo joga uma carta virada, e quanto isso vale
phrase-needs-rules-cards-face = Precisa de regras com carta virada, como `--rule preset=paulista`, e leva alguns minutos
phrase-matches-nash-against-itself = As partidas de `nash` contra si mesmo em que a contagem é feita
phrase-seed-those-matches = A semente dessas partidas
no-card-is-hidden = estas regras não têm carta virada; use --rule preset=paulista
counting-hidden-cards = Contando cartas viradas
solving-without-hiding = Resolvendo a primeira mão três vezes: com carta virada para os dois jogadores, e só para cada um.
low-to-high = { $low } a { $high }
hides-a-card-in = O melhor jogo joga uma carta virada em { $hands } das mãos (intervalo de 95%). Só faz isso ao abrir a segunda vaza depois de ganhar a primeira, e aí em { $leads } das vezes.
hiding-is-worth = Quem não pode jogar carta virada na primeira mão perde { $leader } das partidas quando abre a mão, e { $follower } quando é o pé.

## tools/solve.rs

phrase-solve-whole-match-keep = Resolve a partida inteira, e guarda a estratégia completa na pasta de dados
phrase-goes-from-where-was = Se for interrompido, continua de onde parou, e resolve de novo todo placar cujo arquivo esteja danificado. Depois, `nash` joga a estratégia completa em vez da embutida
phrase-what-best-response-may = O que uma melhor resposta pode ganhar numa mão, em chance de vencer a partida [padrão: 1e-4, e 2e-4 com vira]
phrase-scores-solve-once-default = Placares a resolver ao mesmo tempo [padrão: um por núcleo, conforme a memória]
phrase-also-write-compact-strategy = Grava também a estratégia compacta, como vem embutida no programa
tolerance-must-from-not = --tolerance deve ir de { $finest } a { $coarsest }, e não { $tolerance }
cannot-start-solvers-threads = não foi possível iniciar as threads do resolvedor: { $error }
solving = Resolvendo
solved = { $leader }–{ $follower } está resolvido
solved-best-response-wins = Resolvido. Uma melhor resposta vence { $best } das partidas, e os limites de nenhum placar distam mais de { $gap }. A estratégia ocupa { $size } em { $folder }
scores-left-they-need = Faltam { $left } placares. Eles precisam de { $memory } de memória em { $jobs } núcleo(s), e de até { $disk } de disco em { $folder }. Se a resolução for interrompida, o mesmo comando continua de onde parou.

## tools/values.rs

phrase-print-chance-winning-match = Imprime a chance de vencer a partida em cada placar, com seus limites provados
phrase-they-those-solve-data = São os da solução na pasta de dados, se houver uma; se não, os embutidos
phrase-also-write-them-web = Grava-os também como página web
value = Valor
low = Mínimo
bounds-proved-best-responses = Limites provados por melhores respostas
leader = Quem abre
follower = Quem segue
high = Máximo
truco-mineiro-solved = Truco Mineiro, resolvido
value-every-score-rules = O valor de cada placar com { $rules }
value-every-score-under = O valor de cada placar nas regras padrão

## coach/assessment.rs

over-limit-decisions-give = isso passa do limite de { $max_moves } decisões; dê um --matches menor
run-has-no-match = o torneio não tem partida para avaliar: partida que termina em falha não é avaliada
pricing-decisions = Avaliando as decisões
better = ► { $line } Melhor: { $better }, por { $loss }.

## coach/mod.rs

action =
    { $action ->
        [raise] aumentar
        [accept] aceitar
        [fold] correr
       *[other] { $action }
    }
hide-card = jogar { $card } virada
play-card = jogar { $card }
cost-wins-matches-wins = Custou { $loss }: { $played } vence { $played_chance } das partidas, e { $best } vence { $best_chance }
all-players-decisions-cost = Ao todo, as decisões deste jogador custaram { $loss } de uma partida

## score_grid.rs

matches-won-under-best = Partidas vencidas, com o melhor jogo, por quem abre a mão, com os pontos da linha contra os da coluna

## Names of values in --help

phrase-value-agent = AGENTE
phrase-value-strategy = ESTRATÉGIA
phrase-value-tolerance = TOLERÂNCIA
