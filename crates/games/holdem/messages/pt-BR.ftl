## options.rs

phrase-seats = lugares
phrase-seats-table = Lugares à mesa
phrase-hands = mãos
phrase-hands-match = Mãos em uma partida
phrase-blinds = blinds
phrase-small-big-blind-chips = O small blind e o big blind, em fichas
phrase-stack = fichas
phrase-what-each-seat-starts = Com quanto cada um começa toda mão: fichas (10000), big blinds (100bb) ou um valor por lugar, a partir do small blind (1900/20000/1600)
phrase-ante = ante
phrase-what-every-seat-pays = O que todos pagam antes das cartas, em fichas ou bb
phrase-straddle = straddle
phrase-third-blind-posted-left = Um terceiro blind, posto à esquerda do big blind, em fichas ou bb; true quer dizer 2bb
phrase-no-limit-texas-holdem = Texas Hold'em sem limite, de 2 a 10 lugares, medido em big blinds por 100 mãos
phrase-no-limit-texas-holdem-options = Texas Hold'em sem limite
phrase-each-player-gets-two = Cada jogador recebe duas cartas fechadas, e os dois à esquerda do botão pagam os blinds. Há quatro rodadas de apostas: antes do flop, no flop (três cartas comuns), no turn (a quarta) e no river (a quinta). O último que restar leva o pote; se restarem vários, todos mostram, e ganham as melhores cinco cartas.
phrase-bet-least-big-blind = A aposta mínima é o big blind, e um aumento soma pelo menos a última aposta ou aumento completo; sempre se pode ir all-in por menos. Quem já agiu na rodada só aumenta de novo diante de um aumento completo. Quem está all-in disputa apenas o que cobriu, e o resto forma potes paralelos.
phrase-heads-up-button-posts = No mano a mano, o botão paga o small blind, age primeiro antes do flop e por último depois. A cada mão as fichas voltam ao início e o botão avança. Vence a partida quem termina com o maior saldo.
phrase-texas-holdem-traditional-poker = Texas Hold'em é um jogo de pôquer tradicional. Os agentes seguem o trabalho sobre o ReduxBot e o EssentialBot, e os adversários dele no Open Meerkat Testbed.
phrase-give-up-hand = Desiste da mão
phrase-pass-when-there-nothing = Passa, quando não há o que pagar
phrase-match-bet-go-all = Paga a aposta, ou vai all-in por menos
phrase-bet-raise-total-round = Aposta ou aumenta para este total na rodada. `legal` lista o menor e o maior, e vale qualquer total inteiro entre eles
rule-straddle-needs-least = a regra 'straddle' precisa de pelo menos três lugares
rule-straddle-must-0 = a regra 'straddle' deve ser 0, ou pelo menos o dobro do big blind ({ $least } fichas), e não { $straddle }
rule-blinds-must-small = a regra 'blinds' deve ter o small blind e o big blind em fichas, como 50/100, e não '{ $text }'
rule-stack-must-above = a regra 'stack' deve ser maior que zero
rule-stack-lists-stacks = a regra 'stack' lista { $count } valores para { $seats } lugares
rule-must-whole-chips = a regra '{ $rule }' deve ser um número inteiro de fichas (200) ou de big blinds (2bb), até { $max_stack } fichas, e não '{ $text }'

## odds/evaluator.rs

phrase-high-card = carta alta
phrase-pair = um par
phrase-two-pair = dois pares
phrase-three-kind = uma trinca
phrase-straight = uma sequência
phrase-flush = um flush
phrase-full-house = um full house
phrase-four-kind = uma quadra
phrase-straight-flush = um straight flush

## agents/mod.rs

phrase-picks-any-listed-action = Escolhe qualquer jogada listada: desistir, passar ou pagar, o menor aumento ou all-in
phrase-always-checks-calls = Sempre passa ou paga
phrase-calls-until-river-goes = Paga até o river, e lá só segue com uma mão forte
phrase-loose-erratic-bets-follow = Solto e errático; as apostas acompanham a força da mão
phrase-fixed-starting-hands-then = Mãos iniciais fixas, e depois força, potencial e acaso
phrase-redux-one-rule-every = O redux com uma só regra para todas as rodadas depois do flop
phrase-thesiss-rule-based-agent = O agente de regras da monografia: joga poucas mãos e nunca blefa
phrase-bullies-players-who-fold = Pressiona quem desiste demais, como o redux
phrase-thesiss-learner-searches-tree = O agente que aprende, da monografia: busca numa árvore dos hábitos de cada adversário
phrase-learns-each-opponent-follows = Aprende cada adversário, acompanha o range dele pela mão e dimensiona as apostas pelo valor

## agents/anti_redux.rs

phrase-steals-blinds = Rouba os blinds
phrase-raises-aces-kings-value = Aumenta ases e reis por valor
phrase-re-raises-opener-who = Reaumenta quem abriu e raramente continua
phrase-calls-pair = Paga com um par
phrase-calls-premium-hand = Paga com uma mão premium
phrase-keeps-out-way = Fica fora do caminho
phrase-bets-value = Aposta por valor
phrase-bets-pot-nobody-has = Aposta num pote que ninguém reclamou
phrase-semi-bluffs-draw = Semiblefa com uma queda
phrase-stops-bluffing-player-who = Para de blefar contra quem já pagou
phrase-raises-value = Aumenta por valor
phrase-calls-strong-hand = Paga com uma mão forte
phrase-has-odds-draw = O preço compensa a queda
phrase-believes-bet = Acredita na aposta

## agents/chump.rs

phrase-calls-from-third-decision = Paga a partir da terceira decisão na rodada
phrase-puts-much-hand-feels = Põe tanto quanto a mão parece valer
phrase-bluffs = Blefa
phrase-gives-up-weak-hand = Larga uma mão fraca
phrase-stays-weak-hand = Continua com uma mão fraca
phrase-folds-unconnected-cards = Desiste de cartas desconexas
phrase-raises-unconnected-cards = Aumenta com cartas desconexas
phrase-raises-pair-rank = Aumenta com um par, conforme a altura
phrase-calls-anything-else = Paga com qualquer outra coisa

## agents/flock.rs

phrase-calls-until-river = Paga até o river
phrase-bets-strong-hand-river = Aposta com uma mão forte no river
phrase-calls-strong-hand-river = Paga com uma mão forte no river
phrase-gives-up-weak-hand-river = Larga uma mão fraca no river

## agents/redux.rs

phrase-bets-strong-hand = Aposta com uma mão forte
phrase-follows-up-raise-before = Dá continuidade ao aumento de antes do flop
phrase-too-weak-bet = A mão é fraca demais para apostar
phrase-raises-very-strong-hand = Aumenta com uma mão muito forte
phrase-strong-enough-call = A mão é forte o bastante para pagar
phrase-too-weak-call = A mão é fraca demais para pagar
best-starting-hands-place = { $rule }; está entre as { $place } melhores mãos iniciais
phrase-raises-from-position = Aumenta desta posição
phrase-opens-any-pair = Abre com qualquer par
phrase-joins-limpers = Acompanha os que só pagaram
phrase-too-weak-position = A mão é fraca demais para esta posição
phrase-always-raises-aces-kings = Sempre aumenta com ases e reis
phrase-re-raises-premium-hand = Reaumenta com uma mão premium
phrase-calls-one-raise = Paga um aumento
phrase-calls-small-re-raise = Paga um reaumento pequeno
phrase-calls-premium-hand-price = Paga com uma mão premium a este preço
phrase-too-weak-against-raise = A mão é fraca demais contra um aumento

## agents/simple.rs

phrase-raises-big-pairs-twos = Aumenta com pares altos, dois e cartas altas do mesmo naipe
phrase-plays-pairs-big-cards = Joga pares e cartas altas por um aumento
phrase-plays-suited-connectors-suited = Joga cartas seguidas e ases do mesmo naipe a qualquer preço
phrase-plays-any-hand-now = Joga qualquer mão de vez em quando, se sai barato
phrase-does-not-play-hand = Não joga esta mão
phrase-bets-strength = Aposta pela força da mão
phrase-bets-potential = Aposta pelo potencial da mão
phrase-checks = Passa
phrase-raises-strength = Aumenta pela força da mão
phrase-calls-strength = Paga pela força da mão
phrase-calls-potential = Paga pelo potencial da mão
phrase-has-neither-strength-nor = Não tem força nem potencial

## agents/essential/parts.rs

phrase-past-hands-whose-players = Mãos passadas, cujos jogadores emprestam seus modelos aos desconhecidos
phrase-order-starting-hands-roll = Ordena as mãos iniciais por simulação; se não, pelas cartas altas
phrase-take-ranges-before-flop = Tira os ranges antes do flop das estatísticas de cada adversário
phrase-learn-showdowns-which-kinds = Aprende nos showdowns com que tipos de mão o adversário paga
phrase-search-context-tree-after = Busca na árvore de contexto depois do flop; se não, joga pela equidade e pelo preço do pote
phrase-learn-each-opponents-strength = Aprende a força de cada adversário nos showdowns
phrase-keep-histogram-each-count = Mantém um histograma para cada contagem de pontos de ação
phrase-keep-histogram-each-five = Mantém um histograma para cada uma das cinco texturas de mesa
phrase-size-bets-how-often = Dimensiona as apostas pela frequência com que cada tamanho é pago; se não, aposta o pote
phrase-give-stranger-model-most = Dá a um desconhecido o modelo do jogador conhecido mais parecido

## agents/essential/texture.rs

phrase-dry = seca
phrase-fairly-dry = meio seca
phrase-mixed = mista
phrase-wet = molhada
phrase-very-wet = muito molhada

## agents/briefing.rs

rank =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
starter =
    { $kind ->
        [suited] { $high } e { $low } do mesmo naipe
        [offsuit] { $high } e { $low } de naipes diferentes
       *[pair] um par de { $high }
    }
evidence = As evidências
folds = Desiste
checks = Passa
calls-bb = Paga { $blinds } big blinds
bets-bb = Aposta { $blinds } big blinds
raises-bb = Aumenta para { $blinds } big blinds
where-pot-odds-ask = ; pagar exige { $pot_odds }
against-opponents = {" "}contra { $rivals } adversários
opponent = Adversário
equity-pot-bb = { $deed } com { $hand }: { $equity } de chance de ganhar{ $crowd } num pote de { $pot } big blinds{ $price }
all = all-in
pot = { $share } do pote
our-equity = Nossa chance
hands-seen = Mãos vistas
spots-like = Situações como esta
showdowns = Showdowns
range = Range
estimated-ranges = Ranges estimados
value-big-blinds-action = O valor é quantos big blinds se espera que a jogada ganhe a mais do que desistir.
best-starting-hands = { $starter } (entre as { $share } melhores mãos iniciais)
strength = { $made } (força { $strength })
any-two-cards = quaisquer duas cartas
about-hands = cerca de { $share } das mãos: { $listed }

## agents/call.rs

always-checks-calls = Sempre passa ou paga

## agents/situation.rs

strength-strength = ; força { $strength }
call-must-win-time = ; pagar exige ganhar { $pot_odds } das vezes

## agents/essential/mod.rs

option-history-not-file = opção 'history': '{ $path }' não é um arquivo
option-history-no-player = opção 'history': nenhum jogador de { $path } tem as { $known_after } mãos de que um modelo precisa{ $skipped }
essentials-history-manilha-holdem = histórico do essential: { $skipped }. `manilha holdem stats` lista as mãos
search-values-pot-sized = A busca avalia um aumento do tamanho do pote. O tamanho vem da frequência com que cada tamanho é pago.
was-seen-only-hands = { $who } apareceu em só { $hands } mãos, então recebe o modelo de um jogador parecido.

## agents/essential/postflop.rs

half-time-strength-river = metade das vezes, força de { $low }% a { $high }% no river (mesa { $texture }, { $points } pontos de ação)

## agents/essential/preflop.rs

if-plays = se jogar, { $range }

## agents/ranges/mod.rs

larger-stake-gains-too = Apostar mais ganha pouco demais para compensar a dúvida.
range-stronger-colour-likelier = O range de { $label }: quanto mais forte a cor, mais provável a mão; s é do mesmo naipe, e o, de naipes diferentes

## text.rs

card =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }{ $suit ->
        [c] ♣
        [d] ♦
        [h] ♥
       *[s] ♠
    }
street =
    { $street ->
        [preflop] pré-flop
       *[other] { $street }
    }
hand-pot = Mão { $hand } de { $hands }, { $street }. Pote { $pot }
has-bet = apostou { $bet }
player-bets = { $who } aposta { $total }
folded = desistiu
has-won = ganhou { $won }
player-row = { $who }  fichas { $stack }  saldo { $total }
board = Mesa: { $cards }
your-cards = Suas cartas: { $cards } ({ $made })
raise-any-total-from = . Aumente para qualquer total de { $least } a { $most }
to-call = Para pagar: { $price }
label-fold = Desistir
label-check = Passar
label-call = Pagar { $price }
label-bet = Apostar { $total }
label-raise = Aumentar para { $total }
hand-begins = Mão { $hand }: { $who } tem o botão; { $bets }
dealt = { $who } recebe { $cards }
player-folds = { $who } desiste
player-checks = { $who } passa
player-calls = { $who } paga { $paid }
player-raises = { $who } aumenta para { $total }
and-is-all-in =
    { $who ->
       *[other] {" "}e está all-in
    }
board-dealt = O { $street }: { $cards }
shows = { $who } mostra { $cards }
takes = { $who } leva { $won } ({ $net })
the-pot = o pote
main-pot = o pote principal, de { $chips },
side-pot = o { $number }º pote paralelo, de { $chips },
split-pot = { $who } dividem { $name } com { $hand }
wins-pot = { $who } ganha { $name } com { $hand }
on-higher-cards = , pelas cartas mais altas
beating = , contra { $beaten }
all-ante = todos pagam o ante de { $ante }
posts = { $who } põe { $posted }

## cards.rs

not-card-write-rank = `{ $text }` não é uma carta: escreva um valor (2-9, T, J, Q, K, A) e um naipe (c, d, h, s)
card-appears-twice = a carta { $card } aparece duas vezes
not-hand-hand-two = `{ $text }` não é uma mão: a mão tem duas cartas, como AsKd
not-board-board-three = `{ $text }` não é uma mesa: a mesa tem três, quatro ou cinco cartas

## rules/betting.rs

nobody-act = não é a vez de ninguém
cannot-check-call = não pode passar com { $to_call } a pagar
cannot-raise-there-has = não pode aumentar: não houve aumento completo desde que este jogador agiu
cannot-raise-nobody-has = não pode aumentar: ninguém tem fichas para pagar
smallest-raise = o menor aumento é para { $least }
player-has-chips-total = o jogador só tem fichas para um total de { $most }

## event.rs

phrase-hand-begins-forced-bets = Uma mão começa, e as apostas obrigatórias são postas.
phrase-number-match-from-1 = O número dela na partida, a partir de 1.
phrase-your-two-cards = Suas duas cartas.
phrase-seat-acted = Um lugar agiu.
phrase-fold-check-call-raise = `fold`, `check`, `call` ou `raise TOTAL`.
phrase-what-call-would-have = Quanto custaria pagar.
phrase-chips-action-added-pot = As fichas que a jogada pôs no pote.
phrase-common-cards-were-dealt = Cartas comuns foram abertas.
phrase-whole-board-so-far = A mesa inteira até aqui.
phrase-seat-showed-cards-once = Um lugar mostrou as cartas, quando não havia mais como apostar.
phrase-hand-over = A mão terminou.
phrase-what-each-seat-took = O que cada lugar levou dos potes.
phrase-what-each-seat-took-less = O que cada lugar levou, menos o que pôs.
phrase-each-seats-chips-before = As fichas de cada lugar antes das apostas obrigatórias.
phrase-ante-each-seat-owes = O ante que cada lugar deve.
phrase-blind-straddle-each-seat = O blind ou straddle que cada lugar deve.

## view.rs

phrase-your-seat-from-0 = Seu lugar, a partir de 0.
phrase-number-hand-match-from = O número desta mão na partida, a partir de 1.
phrase-how-many-hands-match = Quantas mãos a partida tem.
phrase-your-two-cards-such = Suas duas cartas, como `["As", "Td"]`; null antes da primeira mão.
phrase-common-cards = As cartas comuns.
phrase-preflop-flop-turn-river = `preflop`, `flop`, `turn` ou `river`.
phrase-seat-button = O lugar do botão.
phrase-big-blind-which-also = O big blind, que é também a menor aposta.
phrase-everything-put-so-far = Tudo o que foi posto até aqui, incluindo as apostas desta rodada.
phrase-seat-act-null-once = O lugar da vez; null quando a mão termina.
phrase-what-call-costs-seat = Quanto custa pagar para o lugar da vez.
phrase-smallest-total-seat-act = O menor total para o qual o lugar da vez pode aumentar; null se não pode aumentar.
phrase-largest-which-all = O maior, que é o all-in.
phrase-every-seat-yours-included = Todos os lugares, incluindo o seu.
phrase-hands-actions-so-far = As jogadas desta mão até aqui.
phrase-ep-mp-co-btn = `EP`, `MP`, `CO`, `BTN`, `SB` ou `BB`.
phrase-chips-has-not-put = As fichas que não pôs; quando a mão termina, com o que ganhou.
phrase-what-has-put-during = O que pôs nesta rodada.
phrase-what-has-put-during-hand = O que pôs nesta mão.
phrase-cards-if-has-shown = As cartas dele, se as mostrou.
phrase-what-took-from-pots = O que levou dos potes, quando a mão termina.
phrase-winnings-over-matchs-finished = O saldo dele nas mãos terminadas da partida.
phrase-chips-added-pot = As fichas que ela pôs no pote.

## Hand histories and ranges

too-many-cards = há cartas demais
amount-limit = um valor passa do limite de 14 dígitos, dos quais { $decimals } podem ser decimais
player-count = uma mão tem de 2 a { $most } jogadores, e não { $seats }
no-big-blind = o big blind, ou aposta mínima, deve ser maior que zero
no-chips = { $name } começa sem fichas
long-line = a linha passa do limite de { $limit } bytes
long-hand = a mão passa do limite de { $limit } bytes
cut-short = a mão está cortada, e outra começa nesta linha
no-more-hands = nenhuma mão começa nos próximos { $mebibytes } MiB, então o resto do arquivo não é lido (uma linha pode ter { $line } bytes, e uma mão { $hand })
hands-read = { $count } { PICK($count, "mãos lidas", "mão lida") }
hands-unfinished = ({ $count } inacabada{ S($count) })
hands-duplicate = { $count } repetida{ S($count) } de fora
hands-skipped = { $count } pulada{ S($count) }
no-hands = o arquivo não tem nenhuma mão em PHH, do PokerStars, do GGPoker, do Full Tilt ou da ACPC
unreadable-history = não foi possível ler o arquivo: { $error }
misdeal = o { $street } abre { $due } das cartas da mesa, e não { $dealt }
board-too-soon = as cartas da mesa são abertas na vez de { $name }
board-too-late = as cartas da mesa são abertas depois do fim da mão
bad-rerun = outra mesa deve ser aberta em ordem, depois do fim das apostas
dealt-count = { $name } recebe { $count } carta{ S($count) }, e não 2
shown-count = { $name } mostra { $count } cartas, e não 2
shows-others = { $name } mostra cartas diferentes das que recebeu
shows-too-soon = { $name } mostra ou descarta as cartas antes do fim das apostas
wrong-call = { $name } paga { $stated }, mas pagar custa { $due }
out-of-turn = { $name } joga fora da vez: a vez é de { $other }
acts-too-late = { $name } joga depois do fim das apostas
acts-too-soon = { $name } joga antes de o { $street } ser aberto
acpc-line = a linha não é `STATE:mão:apostas:cartas:resultados:nomes`, com um de cada por jogador
acpc-undecided = o registro paga uma mão que não foi decidida
acpc-payoff = o registro dá { $paid } a { $name }, mas as cartas e as apostas dão { $won }
acpc-forced = um registro da ACPC não tem antes nem straddles; exporte esta execução como PHH
acpc-game = o registro não traz os stacks e blinds de { $name }: ponha esse arquivo na mesma pasta
acpc-order = o `firstPlayer` do jogo não segue a ordem usual
acpc-limit = a variante não é Hold'em sem limite: as apostas têm tamanho fixo
not-toml = não é TOML válido: { $cause }
phh-variant = a variante '{ $name }' não é Texas Hold'em sem limite ('NT')
phh-action-text = uma ação deve ser um texto entre aspas
phh-entries = `{ $name }` tem { $entries } itens para { $players } jogadores
phh-missing = falta o campo `{ $name }`
phh-list = `{ $name }` deve ser uma lista
phh-amount = `{ $name }` tem algo que não é um valor
phh-players = os jogadores vão de p1 a p{ $players }
raise-amount = uma aposta ou um aumento precisa de um valor maior que zero
not-an-action = não é uma ação de Hold'em sem limite
nobody-posts = ninguém paga o big blind
summary-too-soon = o sumário vem antes de a mão ser decidida
cancelled = a mão foi cancelada
unknown-cash-out = este tipo de cash out ou seguro não é lido: { $line }
no-stack = falta o stack do lugar, entre parênteses
seat-twice = o lugar { $number }, ou seu jogador { $name }, aparece duas vezes
too-many-players = a mesa tem mais de { $most } jogadores
unknown-section = `{ $title }` não faz parte de uma mão de Hold'em
no-button = a mão não diz onde está o botão
unseated = { $name } joga, mas não está na lista de lugares
no-header = a mão não tem uma linha de cabeçalho, como `Mão PokerStars #1: …`
site-variant = a variante não é Hold'em sem limite: { $game }
wrong-pot = o sumário dá um pote de { $stated }, mas as apostas somam { $pot }
unbalanced = o site paga { $paid } e fica com { $fees }, de um pote de { $pot }
wrong-winner = o site paga { $paid } a { $name }, mas as cartas e as apostas dão { $won }
cash-out-amount = { $name } faz cash out, mas a mão não diz de quanto
spanish = espanhol
german = alemão
french = francês
italian = italiano
dutch = holandês
polish = polonês
russian = russo
other-language = a mão está em { $language }; o PokerStars é lido em inglês e em português
unknown-site = a mão é de um site que não é lido: { $header }
unknown-language = o PokerStars é lido em inglês e em português, e esta mão está em outro idioma: { $header }
other-site = a mão é do site { $site }; os sites lidos são PokerStars, GGPoker e Full Tilt
not-an-amount = `{ $text }` não é um valor
no-cards = faltam na linha as cartas entre colchetes
bad-range = `{ $token }` não é uma mão nem um range: escreva, por exemplo, AsKd, TT+, AQs+, KQo, 22-66, A2s-A5s, 15%, 10-20% ou random
empty-range = o range `{ $range }` não tem nenhuma mão

## agents/past.rs

first-skipped = { $summary }, a primeira em { $flaw }
no-past-hands = entre as mãos passadas não há nenhuma terminada

## solver

solver-long-file = um spot tem no máximo { $most } bytes
solver-not-toml = a linha { $line } não é TOML: { $cause }
solver-unknown-key = chave desconhecida `{ $key }`; as chaves são { $keys }
solver-missing-key = falta `{ $key }` no spot
solver-not-text = escreva como um só texto entre aspas, e não { $given }
solver-not-table = `{ $street }` abre uma tabela: escreva [{ $street }] e, embaixo, `bets` e `raises`
solver-no-board = o solver começa no flop: dê três, quatro ou cinco cartas diferentes
solver-bad-chips = dê um número inteiro de fichas, de 1 a { $most }, e não { $given }
solver-deep-stack = o stack é no máximo { $most } vezes o pote
solver-empty-range = o range está vazio
solver-bad-weight = um peso é negativo ou não é um número
solver-blocked-range = todas as mãos do range usam uma carta da mesa { $board }
solver-ranges-clash = não há como dar `oop` e `ip` juntos: todas as mãos deles, ou quase todas, precisam das mesmas cartas
solver-bad-size = `{ $text }` não é um tamanho: escreva uma parte do pote acima de zero ("50%"), um múltiplo para um aumento ("3x"), ou "all-in"
solver-bet-in-times = `{ $size }` multiplica a aposta do adversário, então só serve para aumentos: escreva uma parte do pote, como "50%"
solver-small-raise = `{ $size }` é pouco: um aumento é de pelo menos 2x
solver-many-sizes = dê no máximo { $most } tamanhos
solver-large-tree = a árvore não cabe na memória: tem mais de { $most } decisões, sem contar as cartas. Use menos tamanhos ou aumentos maiores
solver-too-much-memory = a árvore não cabe na memória: precisa de { $needed } MB, e o limite é de { $allowed } MB. Use menos tamanhos ou ranges mais estreitos
solver-bad-target = a meta vai de { $finest } a 100% do pote
solver-bad-iterations = as iterações vão de 1 a { $most }
solver-bad-jobs = as tarefas simultâneas vão de 1 a { $most }
solver-no-threads = não foi possível iniciar as threads do solver: { $error }
solver-no-such-action = a árvore não tem `{ $action }` nesse ponto da linha
solver-no-card-due = não é hora de abrir carta onde a linha abre { $card }
solver-nobody-acts = não é a vez de ninguém no fim da linha
solver-bad-step = `{ $text }` não é uma ação (check, call, fold, bet 100, raise 300) nem uma carta

## cfr, and the local best response

phrase-cfr-summary = Perto do equilíbrio: uma estratégia-base aprendida jogando contra si, e o turn e o river resolvidos nos potes mano a mano
phrase-cfr-solve = Resolve o turn e o river dos potes mano a mano; com false, joga só a estratégia-base
phrase-cfr-blueprint = Um arquivo gravado por `holdem train`; sem ele, a estratégia-base embutida
cfr-the-blueprint = a estratégia-base
cfr-the-checkpoint = o ponto de controle
cfr-file-malformed = { $file } não contém o que um treino grava
cfr-summary = { $deed } com { $hand } num pote de { $pot } big blinds, como { $source ->
    [solved] a solução desta rodada
    *[blueprint] a estratégia-base
    } faz em { $share } das vezes
cfr-solved = Esta rodada foi resolvida para os ranges abaixo, com erro de até { $gap } do pote, em { $iterations } iterações.
cfr-sampled = Estes valores são estimativas, com margens de 95% de até ±{ $margin }, de { $deals } mãos levadas até o fim pela estratégia-base. As probabilidades foram aprendidas para grupos de mãos e situações parecidas, e por isso podem não acompanhar os valores.
cfr-equity = Contra estes ranges, tem { $equity } de chance de ganhar, se ninguém apostar mais{ $price }.
cfr-borrowed = O treino quase não viu esta situação, e por isso a jogada é a da mais parecida.
cfr-ranges = Os ranges, como a mesa os vê
cfr-after-action = { $player } com esta jogada
cfr-player = Jogador
lbr-heads-up = a melhor resposta local joga mano a mano, e por isso a mesa deve ter 2 lugares
odds-betting-costs = ; as apostas que ainda virão custariam mais do que essa folga
odds-betting-gains = ; espera que o resto da mão cubra a diferença
odds-counts-on-folds = ; conta com a desistência dos adversários
ranges-follows-cfr = Joga como a estratégia-base de cfr: o que viu destes adversários (mãos: { $hands }) ainda não justifica outra coisa.
ranges-leaves-cfr = Deixa a estratégia-base de cfr, pelo que viu destes adversários (mãos: { $hands }).
ranges-does-not-limp = Nunca abre o pote só pagando: a busca superestima essa jogada.
pots-after-call = Pote, depois de pagar
pots-size = Big blinds
pots-name = { $number ->
    [0] Pote principal
    *[other] Pote paralelo { $number }
    }
