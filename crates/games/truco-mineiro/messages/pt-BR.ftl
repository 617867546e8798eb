## info.rs

phrase-two-players-get-three = Cada um dos dois jogadores recebe três cartas de um baralho de 40, e jogam-se mãos até alguém fazer 12 pontos. Da mais fraca à mais forte: 4 5 6 7 Q J K A 2 3. Acima delas ficam as manilhas: 7♦, A♠, 7♥ e 4♣, o zap.
phrase-manilhas = manilhas
phrase-hand-has-up-three = A mão tem até três vazas de uma carta cada. Quem abre a mão se alterna. Quem leva uma vaza abre a seguinte; depois de um empate, o mesmo jogador abre de novo. Duas vazas ganham a mão. Havendo empate, decide a primeira vaza que alguém ganhou. Com três empates ninguém marca.
phrase-hand-worth-1-point = A mão vale 1 ponto. Na sua vez, jogue uma carta, corra ou aumente a aposta: 1, 3, 6, 9, 12. O adversário aceita, aumenta de novo ou corre, e então você marca o que a mão valia antes. Ninguém aumenta duas vezes seguidas, nem quando alguém tem 11 pontos.
phrase-mao-de-onze-player = Mão de onze: quem tem 11 vê as cartas e escolhe entre dar 1 ponto e jogar valendo 3. Mão de ferro: no 11 a 11, a mão decide a partida.
phrase-ferro = mão de ferro
phrase-fixed = fixas
phrase-vira = vira
phrase-vira-truco-paulista-card = Com vira (Truco Paulista), vira-se uma carta e o valor seguinte é manilha, na ordem ♦ ♠ ♥ ♣
phrase-face-down = carta virada
phrase-from-round-two-card = A partir da segunda vaza pode-se jogar a carta virada: ela perde de qualquer carta aberta, e duas empatam
phrase-seen = à vista
phrase-blind = no escuro
phrase-blind-nobody-sees-their = No escuro (blind), ninguém vê as próprias cartas no 11 a 11
phrase-play-card-your-hand = Joga uma carta da sua mão, como em `play 4c`
phrase-call-truco-seis-nove = Pede truco, seis, nove ou doze; em resposta a um pedido, aceita e aumenta de novo
phrase-accept-raise-play-mao = Aceita o pedido, ou joga a mão de onze valendo 3
phrase-give-up-hand-refuse = Corre da mão, do pedido ou da mão de onze
phrase-play-card-face-down = Joga uma carta virada, com `face-down=true`
phrase-play-your-next-unseen = Joga a próxima carta sem vê-la, com `ferro=blind`
phrase-brazils-bluffing-card-game = O jogo de blefe do Brasil, mineiro ou paulista, a dois ou em duplas
phrase-l-digiampietri-torneio-de = L. A. Digiampietri, “Torneio de Truco (Sistema Especialista)”, EACH-USP. O jogo é tradicional em Minas Gerais.
phrase-truco-mineiro = Truco Mineiro
phrase-in-pairs-partners-face = Em duplas, os parceiros sentam frente a frente, e a carta mais alta leva a vaza para a dupla. O adversário seguinte responde ao pedido: aceitar ou aumentar vale pela dupla, e correr passa a pergunta ao parceiro. Na mão de onze os parceiros veem as cartas um do outro, e jogam se um dos dois aceitar.
phrase-stakes = pontuação
phrase-usual = de 1 a 12
phrase-minas = de Minas
phrase-paulista = paulista
phrase-with-minas-a-hand = Na de Minas, a mão vale 2, 4, 6, 10 ou 12, e na mão de dez joga-se valendo 4 ou dão-se 2
phrase-paulista-is-truco-paulista = paulista é o Truco Paulista: com vira e carta virada
phrase-send-your-partner-zap = Faz ao parceiro o sinal `zap`, `copas`, `espadilha`, `ouros`, `three` ou `none`, com `signals=true`

## agents/mod.rs

phrase-any-legal-action-but = Qualquer jogada permitida, mas só corre de um pedido ou na mão de onze
phrase-slides-jogadorexemplo1-any-legal = O JogadorExemplo1 dos slides: qualquer jogada permitida, até correr na própria vez
phrase-slides-jogadorexemplo2-calls-truco = O JogadorExemplo2 dos slides: pede truco com cartas boas, ganha a vaza com a menor carta e responde ao acaso
phrase-rule-based-expert-system = Um sistema especialista de regras, que diz qual regra disparou
phrase-monte-carlo-search-guesses = Busca de Monte Carlo: deduz as cartas do adversário pelo jogo dele, e simula cada jogada como o especialista jogaria

## agents/examples.rs

phrase-drawn-random = Sorteada ao acaso
phrase-answers-raise-random = Responde ao pedido ao acaso
phrase-plays-nine-ten-maos = Joga nove em cada dez mãos de onze
phrase-cannot-see-cards = Não pode ver as cartas
phrase-calls-truco-when-cards = Pede truco quando a força média das cartas é 6 ou mais
phrase-leads-any-card = Abre com qualquer carta
phrase-plays-lowest-card-wins = Joga a menor carta que ganha
phrase-cannot-win-round-so = Não pode ganhar a vaza, então joga a menor carta
phrase-sends-no-sign = Não faz sinal

## agents/expert.rs

phrase-plays-mao-de-onze = Joga a mão de onze quando as cartas valem o risco neste placar
phrase-concedes-mao-de-onze = Corre da mão de onze com cartas fracas
phrase-raises-back-when-hand = Aumenta de volta quando a mão está quase ganha
phrase-folds-when-cards-not = Corre quando as cartas não valem o risco neste placar
phrase-raises-back-when-losing = Aumenta de volta quando perder esta mão já perde a partida
phrase-accepts-fair-chance = Aceita com uma chance razoável
phrase-raises-when-losing-hand = Aumenta quando perder esta mão já perde a partida
phrase-raises-when-hand-nearly = Aumenta quando a mão está quase ganha
phrase-raises-favourite-once-first = Aumenta como favorito, depois da primeira vaza
phrase-ties-after-winning-first = Empata depois de levar a primeira vaza, o que ganha a mão
phrase-ties-first-round-decide = Empata a primeira vaza para decidir a mão com uma manilha
phrase-ties-when-cannot-win = Empata quando não pode ganhar a vaza
phrase-throws-lowest-card-lost = Descarta a menor carta numa vaza perdida
phrase-leads-best-card-after = Abre com a melhor carta depois do empate, pois esta vaza decide
phrase-opens-middle-card-keeping = Abre com a carta do meio, guardando a melhor
phrase-keeps-best-card-last = Guarda a melhor carta para a última vaza
phrase-sometimes-bluffs-when-hand = Às vezes blefa quando a mão está quase perdida

## agents/nash.rs

phrase-solved-strategy-which-nobody = A estratégia resolvida, que ninguém vence por muito; para dois jogadores
phrase-full-solve-manilha-truco = A solução completa de `manilha truco-mineiro solve`, ou a embutida; auto usa a completa, se houver

## solver/advice.rs

phrase-plays-solved-strategy = Joga a estratégia resolvida
phrase-accepts-since-fold-loses = Aceita, pois correr também perde a partida
phrase-accepts-raise-solve-leaves = Aceita um pedido que a solução não prevê
phrase-folds-since-last-card = Corre, pois a última carta perde
phrase-accepts-since-last-card = Aceita, pois a última carta não tem como perder
phrase-raises-since-last-card = Aumenta, pois a última carta não tem como perder
phrase-goes-cards-alone = Decide só pelas cartas, depois de uma carta virada que entregou a mão
phrase-plays-last-card = Joga a última carta

## text.rs

hand-worth = Mão { $hand }, valendo { $stake }    { $me } { $my_score } × { $opponent_score } { $other }
scores = { $who } marca { $points } ponto{ S($points) }: { $score }.
round-row = {"  "}Vaza { $round }   { $me } { $mine } × { $theirs } { $other }
your-hand = {"  "}Sua mão   { $cards }
strength = {"  "}Força     { $strengths }
mao-de-onze =
    , mão de { $score ->
        [10] dez
       *[11] onze
    } para { $who }
mao-de-onze-accept =
    Mão de { $score ->
        [10] dez
       *[11] onze
    }: aceite jogar valendo { $stake }, ou corra e dê { $conceded } ponto{ S($conceded) }.
calls-accept-play-fold = { $other } pede { $call }: aceite jogar valendo { $stake }, ou corra e dê { $conceded }.
vira-so-every-manilha = A vira é { $vira }, então todo { $rank } é manilha.
label-play = Jogar { $card }
label-hide = Jogar { $card } virada
label-blind = Jogar no escuro
label-raise = Pedir { $call }
label-accept = Aceitar
label-fold = Correr
mao-de-ferro = , mão de ferro
hand-lead = Mão { $number }{ $kind }: { $who } abre.
dealt = { $who } recebe { $cards }.
plays-zap = { $who } joga { $card }, o zap.
plays = { $who } joga { $card }.
plays-manilha = { $who } joga { $card }, uma manilha.
a-card = uma carta
plays-face-down = { $who } joga { $card } virada.
raises = { $who } pede { $call }, para valer { $stake }!
accepts = { $who } aceita: a mão vale { $stake }.
folds = { $who } corre.
takes-round = { $who } leva a { $number }ª vaza.
round-tied = A { $number }ª vaza empata.
three-ties-so-nobody = Três empates, e ninguém marca: { $score }.
forfeits = { $loser } perde por W.O., e { $who } vence a partida.
wins-match = { $who } vence a partida por { $won } × { $lost }.
sign =
    { $sign ->
        [zap] piscada, de zap
        [copas] sobrancelhas, de copas
        [espadilha] língua na bochecha, de espadilha
        [ouros] ponta da língua, de ouros
        [three] ombro, de 3
       *[none] nada
    }
round-of-four = {"  "}Vaza { $round }   { $cards }
partner-holds = {"  "}Seu parceiro recebeu { $cards }
partner-signed = {"  "}Sinal do parceiro: { $sign }
send-a-sign = Faça um sinal ao parceiro, ou nenhum.
label-sign = Sinal: { $sign }
shows = { $who } mostra ao parceiro { $cards }.
signs = { $who } faz sinal: { $sign }.
sees-sign = { $who } vê o sinal do parceiro: { $sign }.
passes = { $who } quer correr, e o parceiro decide.
pair-scores = { $who } marcam { $points } ponto{ S($points) }: { $score }.
pair-wins-by-forfeit = { $who } vencem a partida por W.O.
pair-wins-match = { $who } vencem a partida por { $won } × { $lost }.

## solver/book.rs

phrase-strategy = estratégia
game-not-solved-under = o jogo não está resolvido com { $rule }
plays-default-rules-alone = ele só joga nas regras padrão, e não com { $rule }
no-embedded-strategy = o programa não traz uma estratégia para { $rules }; `{ $command }` cria uma
there-no-finished-solve = não há solução concluída em { $folder }; `{ $command }` cria uma
compact-exists-not-compact = --compact: { $path } existe e não é uma estratégia compacta
strategy-embedded-program-damaged = a estratégia embutida neste programa está danificada; instale o Manilha de novo

## solver/store.rs

manilha-truco-mineiro-solve =
    { $path } { $state ->
        [missing] não existe
       *[damaged] está danificado
    }; `{ $command }` conserta isso
was-solved-give-tolerance = { $path } foi resolvido com tolerância { $tolerance }; dê essa --tolerance, ou tire a pasta dele do lugar
cannot-pack-strategy = não foi possível empacotar a estratégia: { $error }
was-solved-other-rules = { $path } foi resolvido para outras regras: { $rules }

## event.rs

phrase-hand-begins = Uma mão começa.
phrase-from-1 = A partir de 1.
phrase-who-leads-first-round = Quem abre a primeira vaza dela.
phrase-turned-card-under-manilhas = A carta virada com `manilhas=vira`; se não, null.
phrase-your-cards-from-weakest = Suas cartas, da mais fraca à mais forte.
phrase-card-played-face-up = Uma carta é jogada aberta.
phrase-card-played-face-down = Uma carta é jogada virada.
phrase-null-unless-yours = Null, a menos que seja sua.
phrase-player-asks-raise-stake = Um jogador pede para aumentar a aposta, o que aceita qualquer pedido anterior.
phrase-player-accepts-raise-mao = Um jogador aceita um pedido ou a mão de onze, e a mão passa a valer `stake`.
phrase-player-gives-up-hand = Um jogador desiste da mão.
phrase-round-ends = Uma vaza termina.
phrase-from-1-3 = De 1 a 3.
phrase-null-tie = Null no empate.
phrase-hand-ends = Uma mão termina.
phrase-null-after-three-ties = Null depois de três empates.
phrase-match-ends = A partida termina.
phrase-whether-loser-lost-fault = Se o perdedor perdeu por falha.
phrase-only-under-stakes-minas = Só com `stakes=minas`: quanto a mão vale antes de qualquer pedido.
phrase-in-a-mao-de = Na mão de onze em duplas, você vê as cartas do parceiro, que está em `seat`.
phrase-in-pairs-a-player = Em duplas, um jogador corre do pedido ou da mão de onze, e a pergunta passa ao parceiro.

## view.rs

phrase-what-asked-play-card = O que se pede: `play` (uma carta), `answer` (responder a um pedido), `eleven` (mão de onze) ou `sign` (um sinal); `deal` entre as mãos, `over` no fim.
phrase-your-cards-from-weakest-strongest = Suas cartas, da mais fraca à mais forte. Vazia na mão de ferro no escuro.
phrase-opponents-card-round-null = A carta do adversário nesta vaza, ou null se ele ainda não jogou.
phrase-cards-you-have-played = As cartas que você jogou nesta mão, por vaza.
phrase-cards-opponent-has-played = As cartas que o adversário jogou nesta mão, por vaza.
phrase-how-each-finished-round = Como cada vaza terminada desta mão foi para você: `won`, `lost` ou `tied`.
phrase-round-being-played-from = A vaza em jogo, de 1 a 3.
phrase-hand-being-played-from = A mão em jogo, a partir de 1.
phrase-whether-you-lead-first = Se você abre a primeira vaza desta mão.
phrase-your-points-12-win = Seus pontos; 12 vencem a partida.
phrase-opponents-points = Os pontos do adversário.
phrase-what-hand-worth-before = Quanto a mão vale, antes de um pedido que espera resposta. Correr dá esses pontos.
phrase-what-raise-waits-answer = Quanto a mão valeria com o pedido que espera resposta, ou null.
phrase-whether-last-raise-hand = Se o último pedido desta mão foi seu.
phrase-your-raises-match = Seus pedidos nesta partida.
phrase-opponents-raises-match = Os pedidos do adversário nesta partida.
phrase-raises-you-have-accepted = Os pedidos que você aceitou nesta partida; aumentar de novo também é aceitar.
phrase-raises-opponent-has-accepted = Os pedidos que o adversário aceitou nesta partida.
phrase-turned-card-under-manilhas-vira = A carta virada com `manilhas=vira`; se não, null. As forças já a levam em conta.
phrase-whether-hand-mao-de = Se esta é uma mão de ferro jogada sem ver, com `ferro=blind`.
phrase-rank-initial-suit-such = O valor e a inicial do naipe em inglês, como `4c`. A jogada `play 4c` a joga.
phrase-1-10-4-5 = De 1 a 10 para 4 5 6 7 Q J K A 2 3, e de 11 a 14 para as manilhas.
phrase-null-if-opponent-played = Null se o adversário a jogou virada.
phrase-0-if-face-down = 0 se estiver virada.
phrase-the-seat-that-leads = O lugar que abre a primeira vaza desta mão.
phrase-whether-your-partner-has = Se o parceiro já correu do que lhe perguntam, de modo que correr entrega a mão.
phrase-the-cards-that-your = As cartas que o parceiro recebeu, na sua mão de onze; fora dela, null.

## Erros de um Jogador

kit-call = { $choice } em { $method }()
kit-nothing-to-accept = { $call } sem aumento para aceitar
kit-raise-on-eleven = { $call } quando alguém tem 11 pontos
kit-raise-twice = { $call } duas vezes seguidas
kit-raise-past-twelve = { $call } acima de 12
kit-no-such-card = { $call } com só { $cards } na mão

## agents/adaptive.rs

phrase-starts-as-nash-learns = Começa como o nash, aprende os hábitos do adversário ao longo do bloco e joga contra eles quando tem certeza
has-noticed = Em { $hands } mão{ S($hands) }, notou que o adversário corre de { $folds } em cada 10 pedidos, e faz { $raises } pedido{ S($raises) } a cada 10 mãos
has-noticed-raises = Em { $hands } mão{ S($hands) }, notou que o adversário faz { $raises } pedido{ S($raises) } a cada 10 mãos
