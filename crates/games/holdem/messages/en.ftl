## options.rs

phrase-seats = seats
phrase-seats-table = Seats at the table
phrase-hands = hands
phrase-hands-match = Hands in a match
phrase-blinds = blinds
phrase-small-big-blind-chips = The small and the big blind, in chips
phrase-stack = stack
phrase-what-each-seat-starts = What each seat starts every hand with: chips (10000), big blinds (100bb), or one amount for each seat from the small blind (1900/20000/1600)
phrase-ante = ante
phrase-what-every-seat-pays = What every seat pays before the deal, in chips or bb
phrase-straddle = straddle
phrase-third-blind-posted-left = A third blind, posted left of the big blind, in chips or bb; true means 2bb
phrase-no-limit-texas-holdem = No-limit Texas Hold'em for 2 to 10 seats, scored in big blinds per 100 hands
phrase-no-limit-texas-holdem-options = No-limit Texas Hold'em
phrase-each-player-gets-two = Each player gets two hidden cards, and the two left of the button post the blinds. There are four rounds of betting: before the flop, on the flop (three common cards), on the turn (a fourth) and on the river (a fifth). The last player left takes the pot; if several remain, all show, and the best five cards win.
phrase-bet-least-big-blind = A bet is at least the big blind, and a raise adds at least the last full bet or raise; a player may always go all-in for less. One who has acted in a round may raise again only when facing a full raise. An all-in player contends only for what they matched, and the rest makes side pots. Odd chips go one each from the button's left.
phrase-heads-up-button-posts = Heads-up, the button posts the small blind, and acts first before the flop and last after it. After each hand the stacks are reset and the button moves on. A match is won by ending it with more chips.
phrase-texas-holdem-traditional-poker = Texas Hold'em is a traditional poker game. The agents follow the thesis on ReduxBot and EssentialBot, and its opponents from the Open Meerkat Testbed.
phrase-give-up-hand = Give up the hand
phrase-pass-when-there-nothing = Pass, when there is nothing to call
phrase-match-bet-go-all = Match the bet, or go all-in for less
phrase-bet-raise-total-round = Bet or raise to this total for the round. `legal` lists the smallest and the largest, and any whole total between them is accepted
rule-straddle-needs-least = rule 'straddle' needs at least three seats
rule-straddle-must-0 = rule 'straddle' must be 0, or at least twice the big blind ({ $least } chips), not { $straddle }
rule-blinds-must-small = rule 'blinds' must be the small blind and the big blind in chips, such as 50/100, not '{ $text }'
rule-stack-must-above = rule 'stack' must be above zero
rule-stack-lists-stacks = rule 'stack' lists { $count } stacks for { $seats } seats
rule-must-whole-chips = rule '{ $rule }' must be whole chips (200) or big blinds (2bb), up to { $max_stack } chips, not '{ $text }'

## odds/evaluator.rs

phrase-high-card = high card
phrase-pair = a pair
phrase-two-pair = two pair
phrase-three-kind = three of a kind
phrase-straight = a straight
phrase-flush = a flush
phrase-full-house = a full house
phrase-four-kind = four of a kind
phrase-straight-flush = a straight flush

## agents/mod.rs

phrase-picks-any-listed-action = Picks any listed action: fold, check or call, the smallest raise, or all-in
phrase-always-checks-calls = Always checks or calls
phrase-calls-until-river-goes = Calls until the river, and goes on there with a strong hand
phrase-loose-erratic-bets-follow = Loose and erratic; its bets follow its strength
phrase-fixed-starting-hands-then = Fixed starting hands, then strength, potential and chance
phrase-redux-one-rule-every = redux with one rule for every street after the flop
phrase-thesiss-rule-based-agent = The thesis's rule-based agent: tight, and never bluffs
phrase-bullies-players-who-fold = Bullies players who fold too much, as redux does
phrase-thesiss-learner-searches-tree = The thesis's learner: searches a tree of each opponent's habits
phrase-learns-each-opponent-follows = Learns each opponent, follows its range through the hand, and sizes its bets by value

## agents/anti_redux.rs

phrase-steals-blinds = Steals the blinds
phrase-raises-aces-kings-value = Raises aces and kings for value
phrase-re-raises-opener-who = Re-raises an opener who will seldom go on
phrase-calls-pair = Calls with a pair
phrase-calls-premium-hand = Calls with a premium hand
phrase-keeps-out-way = Keeps out of the way
phrase-bets-value = Bets for value
phrase-bets-pot-nobody-has = Bets at a pot that nobody has claimed
phrase-semi-bluffs-draw = Semi-bluffs a draw
phrase-stops-bluffing-player-who = Stops bluffing a player who has paid
phrase-raises-value = Raises for value
phrase-calls-strong-hand = Calls with a strong hand
phrase-has-odds-draw = Has the odds to draw
phrase-believes-bet = Believes the bet

## agents/chump.rs

phrase-calls-from-third-decision = Calls from its third decision in a street
phrase-puts-much-hand-feels = Puts in as much as its hand feels worth
phrase-bluffs = Bluffs
phrase-gives-up-weak-hand = Gives up a weak hand
phrase-stays-weak-hand = Stays in with a weak hand
phrase-folds-unconnected-cards = Folds unconnected cards
phrase-raises-unconnected-cards = Raises unconnected cards
phrase-raises-pair-rank = Raises a pair by its rank
phrase-calls-anything-else = Calls with anything else

## agents/flock.rs

phrase-calls-until-river = Calls until the river
phrase-bets-strong-hand-river = Bets a strong hand on the river
phrase-calls-strong-hand-river = Calls with a strong hand on the river
phrase-gives-up-weak-hand-river = Gives up a weak hand on the river

## agents/redux.rs

phrase-bets-strong-hand = Bets a strong hand
phrase-follows-up-raise-before = Follows up its raise before the flop
phrase-too-weak-bet = Too weak to bet
phrase-raises-very-strong-hand = Raises a very strong hand
phrase-strong-enough-call = Strong enough to call
phrase-too-weak-call = Too weak to call
best-starting-hands-place = { $rule }; in the best { $place } of starting hands
phrase-raises-from-position = Raises from this position
phrase-opens-any-pair = Opens any pair
phrase-joins-limpers = Joins the limpers
phrase-too-weak-position = Too weak for this position
phrase-always-raises-aces-kings = Always raises aces and kings
phrase-re-raises-premium-hand = Re-raises a premium hand
phrase-calls-one-raise = Calls one raise
phrase-calls-small-re-raise = Calls a small re-raise
phrase-calls-premium-hand-price = Calls with a premium hand at this price
phrase-too-weak-against-raise = Too weak against a raise

## agents/simple.rs

phrase-raises-big-pairs-twos = Raises big pairs, twos and big suited cards
phrase-plays-pairs-big-cards = Plays pairs and big cards for one raise
phrase-plays-suited-connectors-suited = Plays suited connectors and suited aces at any price
phrase-plays-any-hand-now = Plays any hand now and then, if it is cheap
phrase-does-not-play-hand = Does not play this hand
phrase-bets-strength = Bets on its strength
phrase-bets-potential = Bets on its potential
phrase-checks = Checks
phrase-raises-strength = Raises on its strength
phrase-calls-strength = Calls on its strength
phrase-calls-potential = Calls on its potential
phrase-has-neither-strength-nor = Has neither the strength nor the potential

## agents/essential/parts.rs

phrase-past-hands-whose-players = Past hands, whose players' models strangers borrow
phrase-order-starting-hands-roll = Order starting hands by roll-out; otherwise by their high cards
phrase-take-ranges-before-flop = Take ranges before the flop from each opponent's statistics
phrase-learn-showdowns-which-kinds = Learn at showdowns which kinds of hand an opponent calls with
phrase-search-context-tree-after = Search the context tree after the flop; otherwise play by equity and pot odds
phrase-learn-each-opponents-strength = Learn each opponent's strength at showdowns
phrase-keep-histogram-each-count = Keep a histogram for each count of action points
phrase-keep-histogram-each-five = Keep a histogram for each of five board textures
phrase-size-bets-how-often = Size bets by how often each size is called; otherwise bet the pot
phrase-give-stranger-model-most = Give a stranger the model of the most similar known player

## agents/essential/texture.rs

phrase-dry = dry
phrase-fairly-dry = fairly dry
phrase-mixed = mixed
phrase-wet = wet
phrase-very-wet = very wet

## agents/briefing.rs

rank = { $rank }
starter =
    { $high }{ $low }{ $kind ->
        [suited] s
        [offsuit] o
       *[pair] {""}
    }
evidence = The evidence
folds = Folds
checks = Checks
calls-bb = Calls { $blinds } BB
bets-bb = Bets { $blinds } BB
raises-bb = Raises to { $blinds } BB
where-pot-odds-ask = , where the pot odds ask for { $pot_odds }
against-opponents = {" "}against { $rivals } opponents
opponent = Opponent
equity-pot-bb = { $deed } with { $hand }: { $equity } equity{ $crowd } in a pot of { $pot } BB{ $price }
all = all-in
pot = { $share } of the pot
our-equity = Our equity
hands-seen = Hands seen
spots-like = Spots like this
showdowns = Showdowns
range = Range
estimated-ranges = Estimated ranges
value-big-blinds-action = A value is the big blinds that an action is expected to gain over folding.
best-starting-hands = { $starter } (the best { $share } of starting hands)
strength = { $made } (strength { $strength })
any-two-cards = any two cards
about-hands = about { $share } of hands: { $listed }

## agents/call.rs

always-checks-calls = Always checks or calls

## agents/situation.rs

strength-strength = ; strength { $strength }
call-must-win-time = ; a call must win { $pot_odds } of the time

## agents/essential/mod.rs

option-history-not-file = option 'history': '{ $path }' is not a file
option-history-no-player = option 'history': no player of { $path } has the { $known_after } hands that a model needs{ $skipped }
essentials-history-manilha-holdem = essential's history: { $skipped }. `manilha holdem stats` lists them
search-values-pot-sized = The search values a pot-sized raise. The size comes from how often each size is called.
was-seen-only-hands = { $who } was seen in only { $hands } hands, so it borrows the model of a similar player.

## agents/essential/postflop.rs

half-time-strength-river = half the time a strength of { $low }% to { $high }% by the river ({ $texture } board, { $points } action points)

## agents/essential/preflop.rs

if-plays = if it plays, { $range }

## agents/ranges/mod.rs

larger-stake-gains-too = A larger stake gains too little more to be worth the doubt.
range-stronger-colour-likelier = The range of { $label }: the stronger the colour, the likelier the hand; s is suited, and o is offsuit

## text.rs

card = { $rank }{ $suit }
street = { $street }
hand-pot = Hand { $hand } of { $hands }, { $street }. Pot { $pot }
has-bet = bet { $bet }
player-bets = { $who } bet{ S($who) } { $total }
folded = folded
has-won = won { $won }
player-row = { $who }  stack { $stack }  match { $total }
board = Board: { $cards }
your-cards = Your cards: { $cards } ({ $made })
raise-any-total-from = . Raise to any total from { $least } to { $most }
to-call = To call: { $price }
label-fold = Fold
label-check = Check
label-call = Call { $price }
label-bet = Bet { $total }
label-raise = Raise to { $total }
hand-begins = Hand { $hand }: { $who } { PICK($who, "has", "have") } the button; { $bets }
dealt = { $who } { PICK($who, "is", "are") } dealt { $cards }
player-folds = { $who } fold{ S($who) }
player-checks = { $who } check{ S($who) }
player-calls = { $who } call{ S($who) } { $paid }
player-raises = { $who } raise{ S($who) } to { $total }
and-is-all-in = {" "}and { PICK($who, "is", "are") } all-in
board-dealt = The { $street }: { $cards }
shows = { $who } show{ S($who) } { $cards }
takes = { $who } take{ S($who) } { $won } ({ $net })
the-pot = the pot
main-pot = the main pot of { $chips }
side-pot = side pot { $number } of { $chips }
split-pot = { $who } split { $name } with { $hand }
wins-pot = { $who } win{ S($who) } { $name } with { $hand }
on-higher-cards = , on higher cards
beating = , beating { $beaten }
all-ante = all ante { $ante }
posts = { $who } post{ S($who) } { $posted }

## cards.rs

not-card-write-rank = `{ $text }` is not a card: write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s)
card-appears-twice = the card { $card } appears twice
not-hand-hand-two = `{ $text }` is not a hand: a hand is two cards, such as AsKd
not-board-board-three = `{ $text }` is not a board: a board is three, four or five cards

## rules/betting.rs

nobody-act = nobody is to act
cannot-check-call = cannot check with { $to_call } to call
cannot-raise-there-has = cannot raise: there has been no full raise since this player acted
cannot-raise-nobody-has = cannot raise: nobody has the chips to call
smallest-raise = the smallest raise is to { $least }
player-has-chips-total = the player has chips for a total of only { $most }

## event.rs

phrase-hand-begins-forced-bets = A hand begins, and the forced bets are posted.
phrase-number-match-from-1 = Its number in the match, from 1.
phrase-your-two-cards = Your two cards.
phrase-seat-acted = A seat acted.
phrase-fold-check-call-raise = `fold`, `check`, `call` or `raise TOTAL`.
phrase-what-call-would-have = What a call would have cost.
phrase-chips-action-added-pot = The chips that the action added to the pot.
phrase-common-cards-were-dealt = Common cards were dealt.
phrase-whole-board-so-far = The whole board so far.
phrase-seat-showed-cards-once = A seat showed its cards, once no more betting was possible.
phrase-hand-over = The hand is over.
phrase-what-each-seat-took = What each seat took from the pots.
phrase-what-each-seat-took-less = What each seat took, less what it put in.
phrase-each-seats-chips-before = Each seat's chips before the forced bets.
phrase-ante-each-seat-owes = The ante that each seat owes.
phrase-blind-straddle-each-seat = The blind or straddle that each seat owes.

## view.rs

phrase-your-seat-from-0 = Your seat, from 0.
phrase-number-hand-match-from = The number of this hand in the match, from 1.
phrase-how-many-hands-match = How many hands the match has.
phrase-your-two-cards-such = Your two cards, such as `["As", "Td"]`; null before the first deal.
phrase-common-cards = The common cards.
phrase-preflop-flop-turn-river = `preflop`, `flop`, `turn` or `river`.
phrase-seat-button = The seat of the button.
phrase-big-blind-which-also = The big blind, which is also the smallest bet.
phrase-everything-put-so-far = Everything put in so far, this street's bets included.
phrase-seat-act-null-once = The seat to act; null once the hand is over.
phrase-what-call-costs-seat = What a call costs the seat to act.
phrase-smallest-total-seat-act = The smallest total that the seat to act may raise to; null if it may not raise.
phrase-largest-which-all = The largest, which is all-in.
phrase-every-seat-yours-included = Every seat, yours included.
phrase-hands-actions-so-far = This hand's actions so far.
phrase-ep-mp-co-btn = `EP`, `MP`, `CO`, `BTN`, `SB` or `BB`.
phrase-chips-has-not-put = The chips that it has not put in; once the hand is over, with what it won.
phrase-what-has-put-during = What it has put in during this street.
phrase-what-has-put-during-hand = What it has put in during this hand.
phrase-cards-if-has-shown = Its cards, if it has shown them.
phrase-what-took-from-pots = What it took from the pots, once the hand is over.
phrase-winnings-over-matchs-finished = Its winnings over the match's finished hands.
phrase-chips-added-pot = The chips that it added to the pot.

## Hand histories and ranges

too-many-cards = too many cards
amount-limit = an amount is past the limit of 14 digits, of which { $decimals } may be decimals
player-count = a hand has 2 to { $most } players, not { $seats }
no-big-blind = the big blind, or smallest bet, must be above zero
no-chips = { $name } starts with no chips
long-line = the line is longer than the limit of { $limit } bytes
long-hand = the hand is longer than the limit of { $limit } bytes
cut-short = the hand is cut short, and another begins on this line
no-more-hands = no hand begins in the next { $mebibytes } MiB, so the rest of the file is not read (a line may have { $line } bytes, and a hand { $hand })
hands-read = { $count } hand{ S($count) } read
hands-unfinished = ({ $count } unfinished)
hands-duplicate = { $count } duplicate{ S($count) } left out
hands-skipped = { $count } skipped
no-hands = the file holds no PHH, PokerStars, GGPoker, Full Tilt or ACPC hand
unreadable-history = cannot read the file: { $error }
misdeal = the { $street } deals { $due } of the board's cards, not { $dealt }
board-too-soon = the board is dealt while { $name } is to act
board-too-late = the board is dealt after the hand is over
bad-rerun = another board must be dealt street by street, after the betting is over
dealt-count = { $name } is dealt { $count } card{ S($count) }, not 2
shown-count = { $name } shows { $count } cards, not 2
shows-others = { $name } shows other cards than those dealt
shows-too-soon = { $name } shows or mucks before the betting is over
wrong-call = { $name } calls { $stated }, but a call costs { $due }
out-of-turn = { $name } acts out of turn: { $other } is to act
acts-too-late = { $name } acts after the betting is over
acts-too-soon = { $name } acts before the { $street } is dealt
acpc-line = the line is not `STATE:hand:betting:cards:payoffs:names`, with as many of each as there are players
acpc-undecided = the log pays a hand that is not decided
acpc-payoff = the log gives { $name } { $paid }, but the cards and bets give { $won }
acpc-forced = an ACPC log has no antes or straddles; export this run as PHH
acpc-game = the log does not give the stacks and blinds of { $name }: put that file beside it
acpc-order = the game's `firstPlayer` is not the usual order of play
acpc-limit = the variant is not no-limit Hold'em: its bets are of fixed size
not-toml = not valid TOML: { $cause }
phh-variant = the variant '{ $name }' is not no-limit Texas Hold'em ('NT')
phh-action-text = an action must be text in quotes
phh-entries = `{ $name }` has { $entries } entries for { $players } players
phh-missing = the field `{ $name }` is missing
phh-list = `{ $name }` must be a list
phh-amount = `{ $name }` holds something that is not an amount
phh-players = the players are p1 to p{ $players }
raise-amount = a bet or raise needs an amount above zero
not-an-action = not an action of no-limit Hold'em
nobody-posts = nobody posts the big blind
summary-too-soon = the summary comes before the hand is decided
cancelled = the hand was cancelled
unknown-cash-out = this kind of cash-out or insurance is not read: { $line }
no-stack = the seat lacks its stack in brackets
seat-twice = seat { $number }, or its player { $name }, is listed twice
too-many-players = the table has more than { $most } players
unknown-section = `{ $title }` is not a part of a Hold'em hand
no-button = the hand does not say where the button is
unseated = { $name } plays, but is not in the list of seats
no-header = the hand has no header line, such as `PokerStars Hand #1: …`
site-variant = the variant is not no-limit Hold'em: { $game }
wrong-pot = the summary gives a pot of { $stated }, but the bets make { $pot }
unbalanced = the site pays { $paid } and keeps { $fees }, of a pot of { $pot }
wrong-winner = the site pays { $name } { $paid }, but the cards and bets give { $won }
cash-out-amount = { $name } cashes out, but the hand does not say for how much
spanish = Spanish
german = German
french = French
italian = Italian
dutch = Dutch
polish = Polish
russian = Russian
other-language = the hand is in { $language }; PokerStars is read in English and Portuguese
unknown-site = the hand is from a site that is not read: { $header }
unknown-language = PokerStars is read in English and Portuguese, and this hand is in another language: { $header }
other-site = the hand is from { $site }; the sites that are read are PokerStars, GGPoker and Full Tilt
not-an-amount = `{ $text }` is not an amount
no-cards = the line lacks its cards in square brackets
bad-range = `{ $token }` is not a hand or a range: write, for example, AsKd, TT+, AQs+, KQo, 22-66, A2s-A5s, 15%, 10-20% or random
empty-range = the range `{ $range }` holds no hand

## agents/past.rs

first-skipped = { $summary }, the first at { $flaw }
no-past-hands = the past hands hold no finished hand

## solver

solver-long-file = a spot is at most { $most } bytes long
solver-not-toml = line { $line } is not TOML: { $cause }
solver-unknown-key = unknown key `{ $key }`; the keys are { $keys }
solver-missing-key = the spot has no `{ $key }`
solver-not-text = write it as one text between quotes, not { $given }
solver-not-table = `{ $street }` heads a table: write [{ $street }], and under it `bets` and `raises`
solver-no-board = the solver starts from the flop: give three, four or five different cards
solver-bad-chips = give a whole number of chips from 1 to { $most }, not { $given }
solver-deep-stack = the stack is at most { $most } times the pot
solver-empty-range = the range is empty
solver-bad-weight = a weight is negative or not a number
solver-blocked-range = every hand of the range uses a card of the board { $board }
solver-ranges-clash = `oop` and `ip` cannot be dealt together: all their hands, or nearly all, need the same cards
solver-bad-size = `{ $text }` is not a size: write a share of the pot above zero ("50%"), a multiple for a raise ("3x"), or "all-in"
solver-bet-in-times = `{ $size }` multiplies the opponent's bet, so it is only for raises: write a share of the pot, such as "50%"
solver-small-raise = `{ $size }` is too small: a raise is at least 2x
solver-many-sizes = give at most { $most } sizes
solver-large-tree = the tree is too large for memory: it has over { $most } decisions, cards aside. Use fewer sizes or larger raises
solver-too-much-memory = the tree is too large for memory: it needs { $needed } MB, and { $allowed } MB are allowed. Use fewer sizes or narrower ranges
solver-bad-target = the target is from { $finest } to 100% of the pot
solver-bad-iterations = the iterations are from 1 to { $most }
solver-bad-jobs = the jobs are from 1 to { $most }
solver-no-threads = cannot start the solver's threads: { $error }
solver-no-such-action = the tree has no `{ $action }` at that point of the line
solver-no-card-due = no card is due where the line deals { $card }
solver-nobody-acts = nobody is to act at the end of the line
solver-bad-step = `{ $text }` is neither an action (check, call, fold, bet 100, raise 300) nor a card

## cfr, and the local best response

phrase-cfr-summary = Near equilibrium: a blueprint from self-play, and the turn and the river solved in heads-up pots
phrase-cfr-solve = Solve the turn and the river of heads-up pots; false plays the blueprint alone
phrase-cfr-blueprint = A file that `holdem train` wrote; without it, the built-in blueprint
cfr-the-blueprint = the blueprint
cfr-the-checkpoint = the checkpoint
cfr-file-malformed = { $file } does not hold what a training writes
cfr-summary = { $deed } with { $hand } in a pot of { $pot } BB, as { $source ->
    [solved] the solution of this street
    *[blueprint] the blueprint
    } does { $share } of the time
cfr-solved = This street was solved for the ranges below, to within { $gap } of the pot in { $iterations } iterations.
cfr-sampled = These values are estimates, with 95% margins of up to ±{ $margin }, from { $deals } deals played on by the blueprint. The probabilities were learnt for groups of similar hands and spots, so they need not follow the values.
cfr-equity = If no more is bet, it has { $equity } equity against these ranges{ $price }.
cfr-borrowed = Training seldom met this spot, so the play is that of the nearest one.
cfr-ranges = Ranges, as the table sees them
cfr-after-action = { $player } with this action
cfr-player = Player
lbr-heads-up = the local best response plays heads-up, so the table must have 2 seats
odds-betting-costs = ; the betting still to come would cost more than that margin
odds-betting-gains = ; it expects the play still to come to make up the difference
odds-counts-on-folds = ; it counts on opponents folding
ranges-follows-cfr = It plays as the blueprint of cfr does: what it has seen of these opponents (hands: { $hands }) does not yet justify anything else.
ranges-leaves-cfr = It leaves the blueprint of cfr, for what it has seen of these opponents (hands: { $hands }).
ranges-does-not-limp = It never limps first in: its search overrates that call.
pots-after-call = Pot, after a call
pots-size = Big blinds
pots-name = { $number ->
    [0] Main pot
    *[other] Side pot { $number }
    }
