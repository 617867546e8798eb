## study/beyond.rs

phrase-histogram-strength-each-class = Um histograma de força para cada classe de mesa
phrase-histogram-each-count-action = Um histograma para cada contagem de pontos de ação
phrase-strengths-learnt-showdowns = Forças aprendidas nos showdowns
phrase-search-after-flop-place = A busca depois do flop, em vez de equidade e preço do pote
phrase-bet-sizes-from-call = Tamanhos de aposta pela frequência com que são pagos, em vez do pote
phrase-kinds-hand-each-opponent = Os tipos de mão com que cada adversário paga
phrase-ranges-from-each-opponents = Ranges pelas frequências de cada adversário antes do flop
phrase-starting-hands-ordered-roll = Mãos iniciais ordenadas por simulação
player = Jogador
part = Parte
what = O que é
bb-100 = BB/100
bb-100-without = BB/100 sem ela
worth = Quanto vale
none = nenhuma
three-copies-essential-sit = Três cópias de essential sentam com { $first }, { $second } e { $third } por { $deals } mãos, com os all-ins pagos pela equidade. Com todas as partes, ele ganha { $rate } BB/100. O valor de uma parte é o que se perde sem ela nas mesmas mãos. Partes que ajudam nesta mesa: { $helpful }. Partes que atrapalham: { $harmful }. As outras não se distinguem de zero.
worth-each-part = O valor de cada parte
against-ever-longer-stretches = Contra { $opponent }, em trechos cada vez mais longos da partida
hands-played-end-stretch = Mãos jogadas até o fim do trecho
bb-100-all-ins = BB/100, com os all-ins pagos pela equidade
first-hands-against-redux = As primeiras { $deals } mãos contra redux, em { $sets } conjuntos duplicados
essential-knowing-nobody = essential, sem conhecer ninguém
essential-borrowing-from-history = essential, com modelos emprestados de um histórico de seis agentes
worth-borrowing = O valor do empréstimo
ranges-knowing-nobody = ranges, sem conhecer ninguém

## study/thesis.rs

phrase-3-3 = 3 e 3
phrase-1-5 = 1 e 5
match = Confronto
seats = Lugares
hands = Mãos
here = Aqui
thesis = Monografia
no = Não
thesiss-code-thresholds-not = O código e os limiares da monografia não são públicos, então estes agentes seguem o texto dela, e o teste são os sinais: os valores não precisam coincidir. O agente ranges é nosso. O intervalo toma cada conjunto duplicado como uma observação quando um jogador aprende; se não, cada mão.
what-call-loses-essential = O que call perde para essential, dividido pelo que perde para redux
yes = Sim
can-bb-100-against = { $rate } BB/100 contra simple se distingue de zero? { $answer }. Com as { $hands } mãos da monografia, este confronto tem um intervalo de ±{ $margin }; um de ±{ $wanted } pede cerca de { $millions } milhões de mãos. A monografia não dá intervalos: os que estão ao lado dos números dela são a dispersão que medimos, no número de mãos dela.
table-4-predictable-opponent = A Tabela 4, e o adversário previsível
strength-call-showed-showdowns = A força que call mostrou em { $count } showdowns
strength-river-percent = Força no river, em porcentagem
share-showdowns = Proporção dos showdowns
verdict =
    { $verdict ->
        [wins] ganha
        [loses] perde
        [level] empata
       *[other] { $verdict }
    }

## tools/advise.rs

phrase-ask-agent-what-would = Pergunta a um agente o que ele faria onde um histórico de mãos para, e por quê
phrase-last-hand-file-must = A última mão de ARQUIVO deve parar na vez de um jogador, e dar as cartas dele. As mãos anteriores contam como mãos passadas. É uma ferramenta de estudo para arquivos: não se conecta a nenhum site de pôquer
on = com a mesa { $board }
phrase-phh-pokerstars-full-tilt = Um histórico PHH, PokerStars ou Full Tilt; - é a entrada padrão
phrase-past-hands-from-which = Mãos passadas, das quais os adversários são aprendidos pelo nome; um arquivo ou uma pasta
phrase-built-agent = Um agente embutido
value = Valor
phrase-agents-leave-something-chance = Para agentes que deixam algo ao acaso
only-last-hand-standard = só a última mão da entrada padrão é usada; dê as mãos passadas com --history
history-does-not-give = o histórico não dá as fichas de todos; as desconhecidas contam como muito fundas
does-not-learn-so = { $agent } não aprende, então as mãos passadas não foram lidas
action = Jogada
folder-name-file-hand = { $folder } é uma pasta; indique o arquivo da mão
holds-no-hand = { $file } não tem nenhuma mão
history-broken = o histórico está com defeito: { $reason }
hand-finished-cut-off = a mão terminou; corte-a logo antes da decisão a estudar
hands-betting-finished-so = as apostas da mão terminaram, então ninguém tem mais decisão a tomar
nobody-act-history-stops = não é a vez de ninguém: o histórico para antes do { $street }
history-lacks-some-cards = faltam cartas da mesa no histórico
history-lacks-cards-who = faltam no histórico as cartas de { $player }, de quem é a vez
before-flop = antes do flop
holds-advice = { $player } tem { $cards } { $board }. O conselho de { $agent }: { $action }
size = Tamanho

## study/experiment.rs

against = { $player } contra { $opponent }
winnings-over-time = Ganhos ao longo do tempo
deals = Mãos
big-blinds-won-seat = Big blinds ganhos por lugar

## study/mixed.rs

bb-100-over-hands = BB/100 em { $hands } mãos
taker = Quem ganha
from = De quem
thesis-dollars = Monografia, em dólares
here-bb-100 = Aqui, BB/100
sign = Sinal
table-pair-pair = Tabela { $number }, par a par
too-close-tell = perto demais para dizer
same = igual
opposite = oposto
vpip = VPIP de { $name }
share-hands-they-choose = A proporção de mãos que eles escolhem jogar (VPIP)

## study/mod.rs

holdem-reduxbot-essentialbot = Hold'em: ReduxBot e EssentialBot
thesiss-experiments-our-versions = Os experimentos da monografia com nossas versões dos agentes dela, em big blinds por 100 mãos (BB/100)
who-beats-whom = Quem vence quem
thesiss-amounts-beside-ours = Os valores da monografia ao lado dos nossos
six-different-agents-redux = Seis agentes diferentes, com redux
six-different-agents-essential = Seis agentes diferentes, com essential
what-essential-learns-call = O que essential aprende sobre call
what-each-part-essential = Quanto vale cada parte de essential
how-fast-they-learn = Com que rapidez eles aprendem

## The tracker, and the tools for histories and equity

phrase-help-replay-hand-histories-by-the-rules-and = Refaz históricos de mãos pelas regras e mostra os stacks finais de cada mão
phrase-help-stacks-are-before-rake-and-run-from = Os stacks não descontam o rake, e vão da esquerda do botão até o botão.
phrase-help-phh-pokerstars-ggpoker-full-tilt-or-acpc = Arquivos PHH, do PokerStars, do GGPoker, do Full Tilt ou da ACPC, ou pastas com eles; - é a entrada padrão
phrase-help-track-each-player-s-statistics-in-all = Calcula as estatísticas de cada jogador, no total e por posição
phrase-help-hand-histories-folders-of-them-or-results = Históricos de mãos, pastas com eles, ou arquivos de resultados de Hold'em; - é a entrada padrão
phrase-help-show-only-this-player-may-be-repeated = Mostra só este jogador; pode ser repetido
phrase-help-leave-out-players-with-fewer-hands = Deixa de fora os jogadores com menos mãos
phrase-help-the-tables-show-this-many-players-those = Quantos jogadores as tabelas mostram, entre os de mais mãos; JSON e CSV trazem todos
phrase-help-show-each-percentage-s-interval-in-the = Mostra nas tabelas o intervalo de cada porcentagem; JSON e CSV sempre os trazem
phrase-help-print-csv-a-row-for-each-player = Imprime CSV: uma linha por jogador e posição
phrase-help-also-write-the-tables-as-a-web = Grava também as tabelas como uma página web
phrase-help-count-only-hands-since = Conta só as mãos a partir deste dia, como 2025-03-04
phrase-help-count-only-hands-of-this-day-or = Conta só as mãos até este dia
phrase-help-count-only-hands-with-this-big-blind = Conta só as mãos com este big blind, como em 0,50/1 ou 1; pode ser repetido
phrase-help-count-only-hands-for-this-money-such = Conta só as mãos nesta moeda, como USD
phrase-help-count-only-tables-with-this-many-seats = Conta só as mesas com este número de lugares, como 6 ou 7-10
phrase-help-count-a-player-only-when-known-to = Conta um jogador só quando se sabe que tinha estas cartas, como TT+,AQs+
phrase-help-print-every-hand-of-a-run-as = Imprime cada mão de uma execução como histórico, com as cartas de todos
phrase-help-the-results-file-of-a-hold-em = O arquivo de resultados de uma execução de Hold'em
phrase-help-numbered-tables-save-them-as-a-phhs = Tabelas numeradas; salve-as num arquivo .phhs
phrase-help-pokerstars-text-in-play-chips = Texto do PokerStars, em fichas fictícias
phrase-help-the-log-of-the-acpc-s-dealer = O registro do dealer da ACPC
phrase-help-print-a-hand-s-strength-on-a = Mostra a força de uma mão numa mesa, seu potencial e sua força efetiva
phrase-help-two-cards-such-as-khqs = Duas cartas, como KhQs
phrase-help-three-four-or-five-cards-such-as = Três, quatro ou cinco cartas, como Ad6sKs
phrase-help-the-opponent-s-hands-the-best-share = As mãos do adversário: a melhor parte de todas (30%), ou qualquer range (TT+,AQs+)
phrase-help-how-many-cards-ahead-the-potentials-look = Quantas cartas à frente os potenciais olham; nunca além do river
phrase-help-print-each-hand-s-or-range-s = Mostra a parte do pote que cabe a cada mão ou range se todos forem ao showdown
phrase-help-it-is-exact-where-that-is-quick = O cálculo é exato quando isso é rápido; senão, é por amostragem.
phrase-help-up-to-ten-such-as-askd-tt = Até dez, como AsKd, TT+,AQs+, 15%, 10-20% ou random. Uma só enfrenta uma mão aleatória
phrase-help-cards-that-are-out-of-the-deck = Cartas que estão fora do baralho, como 7h7d
phrase-help-also-give-the-equity-of-each-holding = Dá também a equidade de cada combinação de um range
phrase-help-deals-to-sample-when-there-are-too = Quantas distribuições sortear quando há demais para contar
phrase-help-the-seed-of-the-sample = A semente da amostra
phrase-help-value-date = DATA
phrase-help-value-code = CÓDIGO
phrase-help-value-cards = CARTAS
phrase-help-value-hand-or-range = MÃO_OU_RANGE
tracker-hands = Mãos
tracker-steal = Roubo
tracker-fold-to-three-bet = Fold à 3-bet
tracker-fold-to-raise = Fold a aumento
tracker-fold-to-cbet = Fold à c-bet
tracker-at-equity = All-ins pela equidade
tracker-position = Posição
tracker-all = todas
tracker-currency = Moeda
tracker-won = Saldo
tracker-money = Dinheiro, descontado o rake
tracker-before-flop = Antes do flop
tracker-after-flop = Do flop em diante
tracker-winnings = Ganhos, sem descontar o rake
tracker-won-from = Quem ganhou de quem: BB/100 que a linha tirou da coluna
tracker-at-equity-title = Ganhos com os all-ins pagos pela equidade
tracker-player = Jogador
tracker-luck = Sorte nos all-ins
tracker-title = Estatísticas de jogo
stats-two-formats = escolha --csv ou --json, não os dois
stats-wrote = { $path } foi gravado
stats-all-filtered = nenhuma mão passa pelos filtros
stats-player-filtered = nenhuma mão de um jogador chamado '{ $name }' passa pelos filtros
stats-no-player = nenhuma mão terminada tem um jogador chamado '{ $name }'
stats-filtered = Os filtros deixaram de fora { $count } { PICK($count, "mãos", "mão") }.
stats-known-cards = O histórico de um site só traz as cartas de um adversário quando ele as mostra, então --cards dá um retrato enviesado dos adversários.
stats-no-intervals = Alguns jogadores ficam sem intervalos: um jogador pode aprender e a execução tem poucos lotes, ou duas execuções usam as mesmas cartas. Jogue mais --matches, ou junte as partes com `manilha merge`.
stats-not-shown = Não aparecem: mais { $count }, com menos mãos. Veja --top e --player.
stats-legend = VPIP e PFR: mãos pagas ou aumentadas, e mãos aumentadas, antes do flop; os walks ficam de fora. RFI: aumentos quando todos antes desistiram. Roubo: o mesmo no CO, BTN ou SB. 3-bet e 4-bet: reaumentos sobre um aumento, e sobre dois. Fold à 3-bet: depois de fazer o primeiro aumento. Cold call: aumento pago sem fichas no pote. C-bet: aposta no flop de quem aumentou por último antes dele. AF: apostas e aumentos para cada call, depois do flop. WWSF e WTSD: potes ganhos, e showdowns, para cada flop visto. { $wsd }: showdowns que levaram parte de um pote. Os intervalos são de 95%.
stats-title = Estatísticas de Hold'em
stats-players = Jogadores
stats-positions = Posições
export-no-json = export grava PHH, texto do PokerStars ou um registro da ACPC, e não JSON
no-history = nenhum histórico de mãos encontrado: numa pasta são procurados arquivos .phh, .phhs, .txt e .log
filter-date = uma data como 2025-03-04
filter-stakes = blinds como 0,50/1
filter-currency = o código de uma moeda, como USD
filter-size = de 2 a 10 lugares, como 6 ou 7-10
filter-form = { $flag } recebe { $form }, e não '{ $given }'
equity-players = a equidade precisa de 2 a { $most } mãos ou ranges, e não { $count }
equity-blocked = todas as mãos de `{ $range }` usam uma carta da mesa
equity-clash = não há como dar essas mãos juntas: elas precisam das mesmas cartas
equity-short-deck = --dead deixa poucas cartas para dar as mãos e a mesa
equity-on = Em { $board }
equity-hand = Mão
equity-share = Equidade
equity-holdings = Combinações
equity-exact = Exata, sobre todos os { $count } showdowns.
equity-sampled = Amostrada, com intervalos de 95%, em { $count } showdowns.
range-seen = todas as mãos de `{ $range }` usam uma carta que já foi vista
strength-title = { $cards } em { $board }: { $made }, contra { $opposing } mãos
strength-now = Força
strength-positive = Potencial positivo
strength-negative = Potencial negativo
strength-effective = Força efetiva
strength-no-card = Não há mais cartas por vir.
strength-one-card = Os potenciais olham uma carta à frente.
strength-two-cards = Os potenciais olham duas cartas à frente.
replay-unfinished = o histórico para antes de a mão ser decidida

## Names of values in --help

phrase-value-past = PASSADAS

## tools/solve

phrase-help-solve = Resolve um spot heads-up do flop em diante
phrase-help-solve-prints = Mostra quanto o spot vale para cada jogador, e como se joga a primeira decisão.
phrase-help-solve-spot = Um arquivo TOML com board, pot, stack, os ranges oop e ip, e bets e raises de cada rodada
phrase-help-solve-target = Para quando uma melhor resposta ganha no máximo esta parte do pote
phrase-help-solve-iterations = Para depois deste número de iterações, mesmo sem atingir a meta
phrase-help-solve-jobs = Com quantas threads resolver [padrão: uma por núcleo]
phrase-help-solve-line = Mostra a decisão depois destas ações e cartas, como "check, bet 100, call, 2c"
phrase-help-solve-holdings = Dá também a estratégia de cada combinação nessa decisão
phrase-help-solve-html = Grava também uma página web para percorrer a árvore
phrase-value-line = LINHA
solve-bad-target = escreva uma parte do pote, como 0,1%, e não '{ $given }'
solve-too-large = a árvore é grande demais: { $cause }. Use menos tamanhos ou ranges mais estreitos
solve-page-too-large = só a primeira rodada já é grande demais para uma página. Use menos tamanhos, ou leia a solução com --line
solve-no-sizes = o spot não tem a tabela [{ $street }], então os dois jogadores passam nessa rodada
solve-needs = A árvore tem { $decisions } decisões, sem contar as cartas, e precisa de { $memory } de memória.
solve-solving = Resolvendo
solve-so-far = explorabilidade de { $share } do pote
solve-short-of-target = a meta não foi atingida no limite de iterações ({ $count }); aumente-o com --iterations
solve-title = { $board }: pote { $pot }, stack { $stack }
solve-ev = EV
solve-to-act = Vez de { $who }
solve-whole-range = Range inteiro
solve-accuracy = Explorabilidade: { $chips } fichas, ou { $share } do pote, na iteração { $iterations }.
solve-fold = Desistir
solve-check = Passar
solve-call = Pagar { $chips }
solve-bet = Apostar { $chips }
solve-raise = Aumentar para { $chips }
solve-all-in = All-in { $chips }
solve-page-needs-script = Esta página precisa de JavaScript.
solve-page-worth = { $who }: EV { $ev }, equidade { $equity }.
solve-page-folded = { $who } desistiu
solve-page-range = Range de { $who }
solve-page-line = A linha até aqui
solve-page-start = Início
solve-page-pot = Pote
solve-page-behind = Stacks
solve-page-turn = Escolha o turn
solve-page-river = Escolha o river
solve-page-showdown = A mão vai ao showdown
solve-page-weight = Peso
solve-page-legend = Escolha uma célula para ver as combinações dela. As cores são as frequências das ações, e a altura é quanto da mão resta no range. OOP está fora de posição e age primeiro; IP está em posição.
solve-page-values = EV são as fichas recebidas menos as fichas postas daqui em diante, com o melhor jogo depois da ação.
solve-page-no-values = Os EVs desta rodada ficam de fora, para a página não crescer demais.
solve-page-not-in-range = Esta mão não está no range aqui.
solve-rough = O jogo neste ponto é só aproximado, como acontece onde chegam poucas mãos. Um --target menor melhora a precisão.
solve-page-never = A solução quase nunca chega aqui, então o jogo neste ponto diz pouco.
solve-page-left-out = Esta rodada é grande demais para a página. Salve-a como um spot, com os ranges que chegam aqui, e passe-o a manilha holdem solve.
solve-page-save = Salvar o spot

## Reviews, exploitability and training

phrase-help-advise-agent = Um agente embutido [padrão: cfr ou, com --history, ranges]
advice-probability = Probabilidade
phrase-help-train = Aprende uma estratégia-base para `cfr`, jogando contra si
phrase-help-train-more = Os padrões refazem a estratégia-base embutida. O progresso fica ao lado dela, em ARQUIVO.checkpoint: o mesmo comando continua depois de uma parada, e um com mais lotes treina mais.
phrase-help-train-out = Onde gravar a estratégia-base [padrão: holdem/cfr.blueprint na pasta de dados]
phrase-help-train-batches = Com quantos lotes de 400 mãos aprender
train-out-is-folder = --out deve ser um arquivo, e não '{ $out }'
train-move-away = { $error }; tire o arquivo do lugar, escolha outro --out, ou recomece com --fresh
train-other-origin = veio de um treino com --seed { $seed } --batches { $batches }, que não leva a este
train-begins = { $done } de { $batches } lotes estão feitos. Se for interrompido, { $fresh ->
    [fresh] o comando sem --fresh
    *[same] o mesmo comando
    } continua do último ponto de controle.
train-progress = Treinando
train-saved = Lote { $batch } de { $batches } salvo
train-learned = Aprendeu { $spots } situações com { $deals } mãos, num arquivo de { $size }. Para jogar com ele:
train-keep-checkpoint = Só é preciso guardar { $checkpoint } para treinar mais
phrase-help-lbr = Mede quanto uma melhor resposta local ganha de um agente, mano a mano
phrase-help-lbr-more = A resposta acompanha o range do agente e faz a jogada que seria a melhor se ninguém mais apostasse. O que ela ganha é um limite inferior: um adversário mais forte pode ganhar mais.
phrase-help-lbr-hands = Quantas mãos jogar, metade em cada lugar
phrase-help-lbr-sizes = As apostas e os aumentos que a resposta considera, como frações do pote ou all-in
phrase-help-lbr-from = Antes desta rodada, a resposta só passa e paga
lbr-progress = Jogando as mãos
lbr-agent = Agente
lbr-hands = Mãos
lbr-wins = A resposta ganha, em BB/100
lbr-exploits = O agente pode ser explorado, e um adversário mais forte pode ganhar mais.
lbr-loses = Esta resposta perde, o que não prova que nenhuma ganharia.
lbr-unclear = O intervalo de 95% inclui o zero; com mais --hands ele se estreita.
lbr-method = Do { $street } em diante, escolheu entre desistir, pagar e apostas de { $sizes }.
lbr-asked = Só conheceu o range deste agente perguntando a ele sobre uma amostra de mãos. Um agente que aprende começa cada mão sem saber nada.
phrase-help-review = Calcula o custo das decisões de um jogador em big blinds, a partir da mais cara
phrase-help-review-more = O custo é quanto o jogo de `cfr` vale a mais do que a jogada feita, pelo que o jogador podia ver naquela hora.
phrase-help-review-player = De quem são as decisões [padrão: o único jogador cujas cartas ocultas constam, ou a única pessoa de uma execução]
phrase-help-review-hands = Quantas mãos analisar, entre as últimas lidas
phrase-help-review-top = Quantas decisões a tabela mostra; o JSON traz todas
review-progress = Analisando as mãos
review-no-hands = não há mão terminada com as cartas de um jogador para analisar ({ $summary }); `manilha holdem advise` aceita uma mão que para na vez de alguém
review-no-player = nenhuma mão terminada traz as cartas de '{ $name }'; entre os que constam estão { $names }
review-which-player = diga com --player de quem são as decisões; entre os jogadores estão { $names }
review-summary = { $player }: { $hands } mão{ S($hands) }. Decisões: { $decisions }. Claramente caras: { $costly }, somando { $loss } big blinds.
review-hand = Mão
review-cards = Cartas / mesa
review-pot = Pote
review-played = Jogou
review-advice = cfr joga
review-cost = Custo
review-basis = Base
review-solved = resolvido
review-estimate = estimativa ±{ $margin }
review-legend = Potes e custos estão em big blinds. Todo custo supõe que os adversários têm os ranges que cfr teria. Um custo resolvido vem da solução da rodada para esses ranges; os outros são só estimativas, feitas jogando o resto da mão com a estratégia-base, com margens de 95%.
review-earlier = Mãos anteriores que ficaram de fora: { $count }. Um --hands maior as inclui.
price-solved = { $played }: custou { $cost } big blinds, pela solução da rodada. Conselho: { $advice }.
price-estimated = { $played }: custou cerca de { $cost } big blinds (só uma estimativa, ±{ $margin }). Conselho: { $advice }.
