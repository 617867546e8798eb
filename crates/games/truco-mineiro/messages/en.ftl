## info.rs

phrase-two-players-get-three = Two players get three cards each from a deck of 40, and play hands until one has 12 points. Strengths 1 to 10 run 4 5 6 7 Q J K A 2 3. Above them are the manilhas: 7♦ (11), A♠ (12), 7♥ (13) and 4♣ (14, the zap). A card is written as its rank and the initial of its suit: 7d, As, 7h, 4c.
phrase-manilhas = manilhas
phrase-hand-has-up-three = A hand has up to three rounds of one card each. The first lead alternates from hand to hand. A round's winner leads the next; after a tie the same player leads again. Two rounds win the hand. Once a round is tied, the earliest round that was won decides it. After three ties nobody scores.
phrase-hand-worth-1-point = A hand is worth 1 point. On your turn you play a card, fold, or raise the stake along 1, 3, 6, 9, 12. The opponent accepts, raises again (which accepts), or folds and gives you the stake before the raise. Nobody raises twice running, or while either player has 11 points.
phrase-mao-de-onze-player = Mão de onze: a player on 11 sees their cards, then concedes 1 point or plays for 3. Mão de ferro: at 11–11 the hand decides the match.
phrase-ferro = ferro
phrase-fixed = fixed
phrase-vira = vira
phrase-vira-truco-paulista-card = With vira (Truco Paulista), a card is turned and the next rank is trump, in the order ♦ ♠ ♥ ♣
phrase-face-down = face-down
phrase-from-round-two-card = From round two a card may be played face down: it loses to any open card, and two tie
phrase-seen = seen
phrase-blind = blind
phrase-blind-nobody-sees-their = With blind, nobody sees their cards at 11–11
phrase-play-card-your-hand = Play a card of your hand, such as `play 4c`
phrase-call-truco-seis-nove = Call truco, seis, nove or doze; in answer to a raise, accept it and raise again
phrase-accept-raise-play-mao = Accept a raise, or play a mão de onze for 3
phrase-give-up-hand-refuse = Give up the hand, refuse a raise, or concede a mão de onze
phrase-play-card-face-down = Play a card face down, under `face-down=true`
phrase-play-your-next-unseen = Play your next unseen card, under `ferro=blind`
phrase-brazils-bluffing-card-game = Brazil's bluffing card game, Mineiro or Paulista, for two or in pairs
phrase-l-digiampietri-torneio-de = L. A. Digiampietri, "Torneio de Truco (Sistema Especialista)", EACH-USP. The game is traditional in Minas Gerais, Brazil.
phrase-truco-mineiro = Truco Mineiro
phrase-in-pairs-partners-face = In pairs, partners face each other and the highest card takes the round for its side. The next opponent answers a raise: accepting or raising binds the pair, and a fold passes the question to the partner. In a mão de onze partners see each other's cards, and play if either accepts.
phrase-stakes = stakes
phrase-usual = usual
phrase-minas = minas
phrase-paulista = paulista
phrase-with-minas-a-hand = With minas, a hand is worth 2, 4, 6, 10 or 12, and a mão de dez is played for 4 or conceded for 2
phrase-paulista-is-truco-paulista = paulista is Truco Paulista: a turned card, and cards face down
phrase-send-your-partner-zap = Send your partner `zap`, `copas`, `espadilha`, `ouros`, `three` or `none`, under `signals=true`

## agents/mod.rs

phrase-any-legal-action-but = Any legal action, but it folds only to a raise or at mão de onze
phrase-slides-jogadorexemplo1-any-legal = The slides' JogadorExemplo1: any legal action, even folding on its own turn
phrase-slides-jogadorexemplo2-calls-truco = The slides' JogadorExemplo2: calls truco on good cards, wins rounds cheaply, answers at random
phrase-rule-based-expert-system = A rule-based expert system, which names the rule that fired
phrase-monte-carlo-search-guesses = Monte Carlo search: guesses the opponent's cards from their play, and plays each action out as the expert would

## agents/examples.rs

phrase-drawn-random = Drawn at random
phrase-answers-raise-random = Answers a raise at random
phrase-plays-nine-ten-maos = Plays nine in ten mãos de onze
phrase-cannot-see-cards = Cannot see its cards
phrase-calls-truco-when-cards = Calls truco when its cards average 6 or more
phrase-leads-any-card = Leads any card
phrase-plays-lowest-card-wins = Plays its lowest card that wins
phrase-cannot-win-round-so = Cannot win the round, so plays its lowest
phrase-sends-no-sign = Sends no sign

## agents/expert.rs

phrase-plays-mao-de-onze = Plays a mão de onze when its cards are worth the risk at this score
phrase-concedes-mao-de-onze = Concedes a mão de onze with weak cards
phrase-raises-back-when-hand = Raises back when the hand is nearly won
phrase-folds-when-cards-not = Folds when its cards are not worth the risk at this score
phrase-raises-back-when-losing = Raises back when losing this hand loses the match anyway
phrase-accepts-fair-chance = Accepts with a fair chance
phrase-raises-when-losing-hand = Raises when losing this hand loses the match anyway
phrase-raises-when-hand-nearly = Raises when the hand is nearly won
phrase-raises-favourite-once-first = Raises as the favourite once the first round is played
phrase-ties-after-winning-first = Ties after winning the first round, which wins the hand
phrase-ties-first-round-decide = Ties the first round to decide the hand with a manilha
phrase-ties-when-cannot-win = Ties when it cannot win the round
phrase-throws-lowest-card-lost = Throws its lowest card on a lost round
phrase-leads-best-card-after = Leads its best card after a tie, since this round decides
phrase-opens-middle-card-keeping = Opens with its middle card, keeping the best
phrase-keeps-best-card-last = Keeps its best card for the last round
phrase-sometimes-bluffs-when-hand = Sometimes bluffs when the hand is nearly lost

## agents/nash.rs

phrase-solved-strategy-which-nobody = The solved strategy, which nobody can beat by much; for two players
phrase-full-solve-manilha-truco = The full solve of `manilha truco-mineiro solve`, or the embedded one; auto takes the full solve if there is one

## solver/advice.rs

phrase-plays-solved-strategy = Plays the solved strategy
phrase-accepts-since-fold-loses = Accepts, since a fold loses the match too
phrase-accepts-raise-solve-leaves = Accepts a raise that the solve leaves out
phrase-folds-since-last-card = Folds, since its last card loses
phrase-accepts-since-last-card = Accepts, since its last card cannot lose
phrase-raises-since-last-card = Raises, since its last card cannot lose
phrase-goes-cards-alone = Goes by the cards alone, after a hidden card that threw the hand away
phrase-plays-last-card = Plays its last card

## text.rs

hand-worth = Hand { $hand }, worth { $stake }    { $me } { $my_score } × { $opponent_score } { $other }
scores = { $who } score{ S($who) } { $points } point{ S($points) }: { $score }.
round-row = {"  "}Round { $round }   { $me } { $mine } × { $theirs } { $other }
your-hand = {"  "}Your hand { $cards }
strength = {"  "}Strength  { $strengths }
mao-de-onze =
    , mão de { $score ->
        [10] dez
       *[11] onze
    } for { $who }
mao-de-onze-accept =
    Mão de { $score ->
        [10] dez
       *[11] onze
    }: accept to play for { $stake }, or fold and concede { $conceded }.
calls-accept-play-fold = { $other } calls { $call }: accept to play for { $stake }, or fold and concede { $conceded }.
vira-so-every-manilha = The vira is { $vira }, so every { $rank } is a manilha.
label-play = Play { $card }
label-hide = Play { $card } face down
label-blind = Play blind
label-raise = Call { $call }
label-accept = Accept
label-fold = Fold
mao-de-ferro = , mão de ferro
hand-lead = Hand { $number }{ $kind }: { $who } lead{ S($who) }.
dealt = { $who } { PICK($who, "is", "are") } dealt { $cards }.
plays-zap = { $who } play{ S($who) } { $card }, the zap.
plays = { $who } play{ S($who) } { $card }.
plays-manilha = { $who } play{ S($who) } { $card }, a manilha.
a-card = a card
plays-face-down = { $who } play{ S($who) } { $card } face down.
raises = { $who } call{ S($who) } { $call }, to play for { $stake }!
accepts = { $who } accept{ S($who) }: the hand is worth { $stake }.
folds = { $who } fold{ S($who) }.
takes-round = { $who } take{ S($who) } round { $number }.
round-tied = Round { $number } is tied.
three-ties-so-nobody = Three ties, so nobody scores: { $score }.
forfeits = { $loser } forfeit{ S($loser) }, and { $who } win{ S($who) } the match.
wins-match = { $who } win{ S($who) } the match, { $won } × { $lost }.
sign =
    { $sign ->
        [zap] a wink, for the zap
        [copas] raised eyebrows, for the copas
        [espadilha] tongue in cheek, for the espadilha
        [ouros] the tip of the tongue, for the ouros
        [three] a shoulder, for a 3
       *[none] nothing
    }
round-of-four = {"  "}Round { $round }   { $cards }
partner-holds = {"  "}Your partner was dealt { $cards }
partner-signed = {"  "}Your partner's sign: { $sign }
send-a-sign = Send your partner a sign, or none.
label-sign = Sign: { $sign }
shows = { $who } show{ S($who) } the partner { $cards }.
signs = { $who } sign{ S($who) }: { $sign }.
sees-sign = { $who } see{ S($who) } the partner's sign: { $sign }.
passes = { $who } would fold, and the partner decides.
pair-scores = { $who } score { $points } point{ S($points) }: { $score }.
pair-wins-by-forfeit = { $who } win the match by forfeit.
pair-wins-match = { $who } win the match, { $won } × { $lost }.

## solver/book.rs

phrase-strategy = strategy
game-not-solved-under = the game is not solved under { $rule }
plays-default-rules-alone = it plays under the default rules alone, not under { $rule }
no-embedded-strategy = no strategy for { $rules } comes with the program; `{ $command }` makes one
there-no-finished-solve = there is no finished solve in { $folder }; `{ $command }` makes one
compact-exists-not-compact = --compact: { $path } exists and is not a compact strategy
strategy-embedded-program-damaged = the strategy embedded in this program is damaged; install Manilha again

## solver/store.rs

manilha-truco-mineiro-solve = { $path } is { $state }; `{ $command }` mends it
was-solved-give-tolerance = { $path } was solved to { $tolerance }; give that --tolerance, or move its folder away
cannot-pack-strategy = cannot pack the strategy: { $error }
was-solved-other-rules = { $path } was solved for other rules: { $rules }

## event.rs

phrase-hand-begins = A hand begins.
phrase-from-1 = From 1.
phrase-who-leads-first-round = Who leads its first round.
phrase-turned-card-under-manilhas = The turned card under `manilhas=vira`, and otherwise null.
phrase-your-cards-from-weakest = Your cards, from the weakest.
phrase-card-played-face-up = A card is played face up.
phrase-card-played-face-down = A card is played face down.
phrase-null-unless-yours = Null unless it is yours.
phrase-player-asks-raise-stake = A player asks to raise the stake, which accepts any raise before it.
phrase-player-accepts-raise-mao = A player accepts a raise or a mão de onze, and the hand is now worth `stake`.
phrase-player-gives-up-hand = A player gives up the hand.
phrase-round-ends = A round ends.
phrase-from-1-3 = From 1 to 3.
phrase-null-tie = Null for a tie.
phrase-hand-ends = A hand ends.
phrase-null-after-three-ties = Null after three ties.
phrase-match-ends = The match ends.
phrase-whether-loser-lost-fault = Whether the loser lost by a fault.
phrase-only-under-stakes-minas = Only under `stakes=minas`: what the hand is worth before any raise.
phrase-in-a-mao-de = In a mão de onze in pairs, you see the cards of your partner, who sits in `seat`.
phrase-in-pairs-a-player = In pairs, a player folds to a raise or a mão de onze, and the partner is asked.

## view.rs

phrase-what-asked-play-card = What is asked: `play` (a card), `answer` (a raise), `eleven` (a mão de onze) or `sign`; `deal` between hands, `over` at the end.
phrase-your-cards-from-weakest-strongest = Your cards, from the weakest to the strongest. Empty in a blind mão de ferro.
phrase-opponents-card-round-null = The opponent's card in this round, or null if they have not played it yet.
phrase-cards-you-have-played = The cards that you have played in this hand, by round.
phrase-cards-opponent-has-played = The cards that the opponent has played in this hand, by round.
phrase-how-each-finished-round = How each finished round of this hand went for you: `won`, `lost` or `tied`.
phrase-round-being-played-from = The round being played, from 1 to 3.
phrase-hand-being-played-from = The hand being played, from 1.
phrase-whether-you-lead-first = Whether you lead the first round of this hand.
phrase-your-points-12-win = Your points; 12 win the match.
phrase-opponents-points = The opponent's points.
phrase-what-hand-worth-before = What the hand is worth, before any raise that waits for its answer. Folding gives this much away.
phrase-what-raise-waits-answer = What the raise that waits for its answer would make the hand worth, or null.
phrase-whether-last-raise-hand = Whether the last raise of this hand was yours.
phrase-your-raises-match = Your raises in this match.
phrase-opponents-raises-match = The opponent's raises in this match.
phrase-raises-you-have-accepted = The raises that you have accepted in this match; raising again accepts too.
phrase-raises-opponent-has-accepted = The raises that the opponent has accepted in this match.
phrase-turned-card-under-manilhas-vira = The turned card under `manilhas=vira`, and otherwise null. Strengths already allow for it.
phrase-whether-hand-mao-de = Whether this hand is a mão de ferro played unseen, under `ferro=blind`.
phrase-rank-initial-suit-such = Its rank and the initial of its suit, such as `4c`. The action `play 4c` plays it.
phrase-1-10-4-5 = 1 to 10 for 4 5 6 7 Q J K A 2 3, and 11 to 14 for the manilhas.
phrase-null-if-opponent-played = Null if the opponent played it face down.
phrase-0-if-face-down = 0 if it is face down.
phrase-the-seat-that-leads = The seat that leads the first round of this hand.
phrase-whether-your-partner-has = Whether your partner has already folded to what you are asked, so that your fold gives up the hand.
phrase-the-cards-that-your = The cards that your partner was dealt, in your mão de onze, and otherwise null.

## A Jogador's mistakes

kit-call = { $choice } in { $method }()
kit-nothing-to-accept = { $call } with no raise to accept
kit-raise-on-eleven = { $call } while a player has 11 points
kit-raise-twice = { $call } twice running
kit-raise-past-twelve = { $call } past 12
kit-no-such-card = { $call } with only { $cards } in hand

## agents/adaptive.rs

phrase-starts-as-nash-learns = Starts as nash, learns its opponent's habits through a block, and plays against those once it is sure
has-noticed = In { $hands } hand{ S($hands) } it has noticed that the opponent folds to a raise { $folds } time{ S($folds) } in 10, and raises { $raises } time{ S($raises) } in 10 hands
has-noticed-raises = In { $hands } hand{ S($hands) } it has noticed that the opponent raises { $raises } time{ S($raises) } in 10 hands
