## study/beyond.rs

phrase-histogram-strength-each-class = A histogram of strength for each class of board
phrase-histogram-each-count-action = A histogram for each count of action points
phrase-strengths-learnt-showdowns = Strengths learnt at showdowns
phrase-search-after-flop-place = The search after the flop, in place of equity and pot odds
phrase-bet-sizes-from-call = Bet sizes from call frequencies, in place of the pot
phrase-kinds-hand-each-opponent = The kinds of hand that each opponent calls with
phrase-ranges-from-each-opponents = Ranges from each opponent's rates before the flop
phrase-starting-hands-ordered-roll = Starting hands ordered by roll-out
player = Player
part = Part
what = What it is
bb-100 = BB/100
bb-100-without = BB/100 without it
worth = Its worth
none = none
three-copies-essential-sit = Three copies of essential sit with { $first }, { $second } and { $third } for { $deals } deals, all-ins paid at equity. With every part it wins { $rate } BB/100. A part's worth is what is lost without it on the same deals. Parts that help at this table: { $helpful }. Parts that do harm: { $harmful }. The others cannot be told from zero.
worth-each-part = The worth of each part
against-ever-longer-stretches = Against { $opponent }, in ever longer stretches of the match
hands-played-end-stretch = Hands played by the end of the stretch
bb-100-all-ins = BB/100, all-ins paid at equity
first-hands-against-redux = The first { $deals } hands against redux, in { $sets } duplicate sets
essential-knowing-nobody = essential, knowing nobody
essential-borrowing-from-history = essential, borrowing from a history of six agents
worth-borrowing = The worth of borrowing
ranges-knowing-nobody = ranges, knowing nobody

## study/thesis.rs

phrase-3-3 = 3 and 3
phrase-1-5 = 1 and 5
match = Match
seats = Seats
hands = Hands
here = Here
thesis = Thesis
no = No
thesiss-code-thresholds-not = The thesis's code and thresholds are not public, so these agents follow its text, and the signs are the test: the amounts need not match. The agent ranges is ours. An interval takes each duplicate set as one observation where a player learns, and otherwise each deal.
what-call-loses-essential = What call loses to essential, over what it loses to redux
yes = Yes
can-bb-100-against = Can { $rate } BB/100 against simple be told from zero? { $answer }. At the thesis's { $hands } hands, this match has an interval of ±{ $margin }; one of ±{ $wanted } takes about { $millions } million hands. The thesis gives no intervals: those beside its figures are the spread that we measure, at its number of hands.
table-4-predictable-opponent = Table 4, and the predictable opponent
strength-call-showed-showdowns = The strength that call showed in { $count } showdowns
strength-river-percent = Strength on the river, in percent
share-showdowns = Share of showdowns
verdict = { $verdict }

## tools/advise.rs

phrase-ask-agent-what-would = Ask an agent what it would do where a hand history stops, and why
phrase-last-hand-file-must = The last hand of FILE must stop at a player's turn, and give that player's cards. Hands before it count as past hands. This is a study tool for files: it connects to no poker site
on = on { $board }
phrase-phh-pokerstars-full-tilt = A PHH, PokerStars or Full Tilt history; - is standard input
phrase-past-hands-from-which = Past hands, from which the opponents are learnt by their names; a file or a folder
phrase-built-agent = A built-in agent
value = Value
phrase-agents-leave-something-chance = For agents that leave something to chance
only-last-hand-standard = only the last hand of standard input is used; give past hands with --history
history-does-not-give = the history does not give every stack; the unknown ones count as very deep
does-not-learn-so = { $agent } does not learn, so the past hands were not read
action = Action
folder-name-file-hand = { $folder } is a folder; name the file of the hand
holds-no-hand = { $file } holds no hand
history-broken = the history is broken: { $reason }
hand-finished-cut-off = the hand is finished; cut it off just before the decision to study
hands-betting-finished-so = the hand's betting is finished, so nobody has a decision left
nobody-act-history-stops = nobody is to act: the history stops before the { $street }
history-lacks-some-cards = the history lacks some cards of the board
history-lacks-cards-who = the history lacks the cards of { $player }, who is to act
before-flop = before the flop
holds-advice = { $player } holds { $cards } { $board }. The advice of { $agent }: { $action }
size = Size

## study/experiment.rs

against = { $player } against { $opponent }
winnings-over-time = Winnings over time
deals = Deals
big-blinds-won-seat = Big blinds won by a seat

## study/mixed.rs

bb-100-over-hands = BB/100 over { $hands } hands
taker = Taker
from = From
thesis-dollars = Thesis, dollars
here-bb-100 = Here, BB/100
sign = Sign
table-pair-pair = Table { $number }, pair by pair
too-close-tell = too close to tell
same = same
opposite = opposite
vpip = VPIP of { $name }
share-hands-they-choose = The share of hands that they choose to play (VPIP)

## study/mod.rs

holdem-reduxbot-essentialbot = Hold'em: ReduxBot and EssentialBot
thesiss-experiments-our-versions = The thesis's experiments with our versions of its agents, in big blinds per 100 hands (BB/100)
who-beats-whom = Who beats whom
thesiss-amounts-beside-ours = The thesis's amounts beside ours
six-different-agents-redux = Six different agents, with redux
six-different-agents-essential = Six different agents, with essential
what-essential-learns-call = What essential learns of call
what-each-part-essential = What each part of essential is worth
how-fast-they-learn = How fast they learn

## The tracker, and the tools for histories and equity

phrase-help-replay-hand-histories-by-the-rules-and = Replay hand histories by the rules, and print each hand's finishing stacks
phrase-help-stacks-are-before-rake-and-run-from = Stacks are before rake, and run from the button's left to the button.
phrase-help-phh-pokerstars-ggpoker-full-tilt-or-acpc = PHH, PokerStars, GGPoker, Full Tilt or ACPC files, or folders of them; - is standard input
phrase-help-track-each-player-s-statistics-in-all = Track each player's statistics, in all and by position
phrase-help-hand-histories-folders-of-them-or-results = Hand histories, folders of them, or results files of Hold'em runs; - is standard input
phrase-help-show-only-this-player-may-be-repeated = Show only this player; may be repeated
phrase-help-leave-out-players-with-fewer-hands = Leave out players with fewer hands
phrase-help-the-tables-show-this-many-players-those = The tables show this many players, those with the most hands; JSON and CSV have all
phrase-help-show-each-percentage-s-interval-in-the = Show each percentage's interval in the tables; JSON and CSV always have them
phrase-help-print-csv-a-row-for-each-player = Print CSV: a row for each player and position
phrase-help-also-write-the-tables-as-a-web = Also write the tables as a web page
phrase-help-count-only-hands-since = Count only hands of this day or later, such as 2025-03-04
phrase-help-count-only-hands-of-this-day-or = Count only hands of this day or earlier
phrase-help-count-only-hands-with-this-big-blind = Count only hands with this big blind, as in 0.50/1 or 1; may be repeated
phrase-help-count-only-hands-for-this-money-such = Count only hands for this money, such as USD
phrase-help-count-only-tables-with-this-many-seats = Count only tables with this many seats, such as 6 or 7-10
phrase-help-count-a-player-only-when-known-to = Count a player only when known to hold these cards, such as TT+,AQs+
phrase-help-print-every-hand-of-a-run-as = Print every hand of a run as a hand history, with all the hole cards
phrase-help-the-results-file-of-a-hold-em = The results file of a Hold'em run
phrase-help-numbered-tables-save-them-as-a-phhs = Numbered tables; save them as a .phhs file
phrase-help-pokerstars-text-in-play-chips = PokerStars text, in play chips
phrase-help-the-log-of-the-acpc-s-dealer = The log of the ACPC's dealer
phrase-help-print-a-hand-s-strength-on-a = Print a hand's strength on a board, its potential, and its effective strength
phrase-help-two-cards-such-as-khqs = Two cards, such as KhQs
phrase-help-three-four-or-five-cards-such-as = Three, four or five cards, such as Ad6sKs
phrase-help-the-opponent-s-hands-the-best-share = The opponent's hands: the best share of all (30%), or any range (TT+,AQs+)
phrase-help-how-many-cards-ahead-the-potentials-look = How many cards ahead the potentials look; never past the river
phrase-help-print-each-hand-s-or-range-s = Print each hand's or range's share of the pot if all go to the showdown
phrase-help-it-is-exact-where-that-is-quick = It is exact where that is quick, and otherwise sampled.
phrase-help-up-to-ten-such-as-askd-tt = Up to ten, such as AsKd, TT+,AQs+, 15%, 10-20% or random. One alone meets a random hand
phrase-help-cards-that-are-out-of-the-deck = Cards that are out of the deck, such as 7h7d
phrase-help-also-give-the-equity-of-each-holding = Also give the equity of each holding in a range
phrase-help-deals-to-sample-when-there-are-too = Deals to sample when there are too many to count
phrase-help-the-seed-of-the-sample = The seed of the sample
phrase-help-value-date = DATE
phrase-help-value-code = CODE
phrase-help-value-cards = CARDS
phrase-help-value-hand-or-range = HAND_OR_RANGE
tracker-hands = Hands
tracker-steal = Steal
tracker-fold-to-three-bet = Fold to 3-bet
tracker-fold-to-raise = Fold to raise
tracker-fold-to-cbet = Fold to c-bet
tracker-at-equity = All-ins at equity
tracker-position = Position
tracker-all = all
tracker-currency = Currency
tracker-won = Won
tracker-money = Money, after rake
tracker-before-flop = Before the flop
tracker-after-flop = From the flop on
tracker-winnings = Winnings, before rake
tracker-won-from = Who won from whom: BB/100 that the row took from the column
tracker-at-equity-title = Winnings with all-ins paid at equity
tracker-player = Player
tracker-luck = All-in luck
tracker-title = Tracker
stats-two-formats = choose --csv or --json, not both
stats-wrote = wrote { $path }
stats-all-filtered = no hand passes the filters
stats-player-filtered = no hand of a player called '{ $name }' passes the filters
stats-no-player = no finished hand has a player called '{ $name }'
stats-filtered = The filters left out { $count } hand{ S($count) }.
stats-known-cards = A site's history has an opponent's cards only when they were shown, so --cards gives a biased picture of opponents.
stats-no-intervals = Some players have no intervals: a player may learn and the run has too few batches, or two runs share their deals. Play more --matches, or join shards with `manilha merge`.
stats-not-shown = Not shown: { $count } more, with fewer hands. See --top and --player.
stats-legend = VPIP and PFR: hands called or raised, and hands raised, before the flop; walks are left out. RFI: raises when all before have folded. Steal: the same from CO, BTN or SB. 3-bet and 4-bet: re-raises of one raise, and of two. Fold to 3-bet: after making the first raise. Cold call: a raise called with no chips in the pot. C-bet: the flop bet by the last raiser before it. AF: bets and raises for each call, after the flop. WWSF and WTSD: pots won, and showdowns, for each flop seen. { $wsd }: showdowns that took some of a pot. Intervals are 95%.
stats-title = Hold'em tracker
stats-players = Players
stats-positions = Positions
export-no-json = export writes PHH, PokerStars text or an ACPC log, not JSON
no-history = found no hand history: a folder is searched for .phh, .phhs, .txt and .log files
filter-date = a date such as 2025-03-04
filter-stakes = blinds such as 0.50/1
filter-currency = a currency's code, such as USD
filter-size = 2 to 10 seats, such as 6 or 7-10
filter-form = { $flag } takes { $form }, not '{ $given }'
equity-players = equity needs 2 to { $most } hands or ranges, not { $count }
equity-blocked = every hand of `{ $range }` uses a card of the board
equity-clash = found no way to deal these hands together: they need the same cards
equity-short-deck = --dead leaves too few cards to deal the hands and the board
equity-on = On { $board }
equity-hand = Hand
equity-share = Equity
equity-holdings = Holdings
equity-exact = Exact, over all { $count } showdowns.
equity-sampled = Sampled, with 95% intervals, from { $count } showdowns.
range-seen = every hand of `{ $range }` uses a card that is already seen
strength-title = { $cards } on { $board }: { $made }, against { $opposing } hands
strength-now = Strength
strength-positive = Positive potential
strength-negative = Negative potential
strength-effective = Effective strength
strength-no-card = No cards are to come.
strength-one-card = The potentials look one card ahead.
strength-two-cards = The potentials look two cards ahead.
replay-unfinished = the history stops before the hand is decided

## Names of values in --help

phrase-value-past = PAST

## tools/solve

phrase-help-solve = Solve a heads-up spot from the flop on
phrase-help-solve-prints = It prints what the spot is worth to each player, and how the first decision is played.
phrase-help-solve-spot = A TOML file with board, pot, stack, the ranges oop and ip, and each street's bets and raises
phrase-help-solve-target = Stop when a best response gains at most this share of the pot
phrase-help-solve-iterations = Stop after this many iterations, even short of the target
phrase-help-solve-jobs = Threads to solve with [default: one for each core]
phrase-help-solve-line = Show the decision after these actions and cards, such as "check, bet 100, call, 2c"
phrase-help-solve-holdings = Also give each holding's strategy at that decision
phrase-help-solve-html = Also write a web page that walks the tree
phrase-value-line = LINE
solve-bad-target = write a share of the pot, such as 0.1%, not '{ $given }'
solve-too-large = the tree is too large: { $cause }. Use fewer sizes or narrower ranges
solve-page-too-large = the first street alone is too large for a page. Use fewer sizes, or read the solution with --line
solve-no-sizes = the spot has no [{ $street }] table, so both players check that street
solve-needs = The tree has { $decisions } decisions, cards aside, and needs { $memory } of memory.
solve-solving = Solving
solve-so-far = exploitability { $share } of the pot
solve-short-of-target = the target was not reached at the limit of iterations ({ $count }); raise it with --iterations
solve-title = { $board }: pot { $pot }, stack { $stack }
solve-ev = EV
solve-to-act = { $who } to act
solve-whole-range = Whole range
solve-accuracy = Exploitability: { $chips } chips, or { $share } of the pot, at iteration { $iterations }.
solve-fold = Fold
solve-check = Check
solve-call = Call { $chips }
solve-bet = Bet { $chips }
solve-raise = Raise to { $chips }
solve-all-in = All-in { $chips }
solve-page-needs-script = This page needs JavaScript.
solve-page-worth = { $who }: EV { $ev }, equity { $equity }.
solve-page-folded = { $who } has folded
solve-page-range = { $who }'s range
solve-page-line = The line so far
solve-page-start = Start
solve-page-pot = Pot
solve-page-behind = Behind
solve-page-turn = Choose the turn
solve-page-river = Choose the river
solve-page-showdown = The hand goes to the showdown
solve-page-weight = Weight
solve-page-legend = Choose a cell to see its holdings. Its colours are the actions' shares, and its height is how much of the hand is left in the range. OOP is out of position and acts first; IP is in position.
solve-page-values = EV is the chips got back less the chips put in from here on, with the best play after the action.
solve-page-no-values = This street's EVs are left out, to keep the page small.
solve-page-not-in-range = This hand is not in the range here.
solve-rough = The play here is only roughly solved, as happens where few deals come. A lower --target brings it closer.
solve-page-never = The solution all but never comes this way, so the play here means little.
solve-page-left-out = This street is too large for the page. Save it as a spot, with the ranges that come here, and give that to manilha holdem solve.
solve-page-save = Save the spot

## Reviews, exploitability and training

phrase-help-advise-agent = A built-in agent [default: cfr, or with --history, ranges]
advice-probability = Probability
phrase-help-train = Learn a blueprint for `cfr` from self-play
phrase-help-train-more = The defaults make the built-in blueprint again. Progress is kept beside it, in FILE.checkpoint: the same command goes on after a stop, and one with more batches trains further.
phrase-help-train-out = Where to write the blueprint [default: holdem/cfr.blueprint in the data folder]
phrase-help-train-batches = How many batches of 400 deals to learn from
train-out-is-folder = --out must be a file, not '{ $out }'
train-move-away = { $error }; move it away, choose another --out, or start again with --fresh
train-other-origin = it was trained with --seed { $seed } --batches { $batches }, which does not lead to this training
train-begins = { $done } of { $batches } batches are done. If it is stopped, { $fresh ->
    [fresh] the command without --fresh
    *[same] the same command
    } goes on from its last checkpoint.
train-progress = Training
train-saved = Saved batch { $batch } of { $batches }
train-learned = Learned { $spots } spots from { $deals } deals, in a file of { $size }. To play it:
train-keep-checkpoint = Only further training needs { $checkpoint }
phrase-help-lbr = Measure what a local best response wins from an agent, heads-up
phrase-help-lbr-more = The response follows the agent's range, and takes the action that is best if the hand is then checked down. What it wins is a lower bound: a stronger opponent may win more.
phrase-help-lbr-hands = How many hands to play, half from each seat
phrase-help-lbr-sizes = The bets and raises that the response weighs, as shares of the pot or all-in
phrase-help-lbr-from = The response checks and calls before this street
lbr-progress = Playing hands
lbr-agent = Agent
lbr-hands = Hands
lbr-wins = The response wins, in BB/100
lbr-exploits = The agent can be exploited, and a stronger opponent may win more.
lbr-loses = This response loses, which does not prove that none would win.
lbr-unclear = The 95% interval includes zero; more --hands would narrow it.
lbr-method = From the { $street } on, it chose among a fold, a call, and bets of { $sizes }.
lbr-asked = It knew this agent's range only by asking it about a sample of holdings. A learner starts every hand knowing nothing.
phrase-help-review = Price one player's decisions in big blinds, the costliest first
phrase-help-review-more = A price is what the play of `cfr` is worth beyond the action taken, from what the player could see then.
phrase-help-review-player = Whose decisions to price [default: the only player whose hidden cards are given, or a run's only person]
phrase-help-review-hands = Review this many hands, the last ones read
phrase-help-review-top = The table shows this many decisions; JSON has all
review-progress = Pricing hands
review-no-hands = there is no finished hand with a player's cards to review ({ $summary }); `manilha holdem advise` takes a hand that stops at a turn
review-no-player = no finished hand gives the cards of '{ $name }'; those that are given include { $names }
review-which-player = say whose decisions to price with --player; the players include { $names }
review-summary = { $player } made { $decisions } decision{ S($decisions) } in { $hands } hand{ S($hands) }. Clearly costly: { $costly }, for { $loss } BB in all.
review-hand = Hand
review-cards = Cards / board
review-pot = Pot
review-played = Played
review-advice = cfr plays
review-cost = Cost
review-basis = Basis
review-solved = solved
review-estimate = estimate ±{ $margin }
review-legend = Pots and costs are in big blinds. Every cost assumes that the opponents hold the ranges that cfr would. A solved one comes from solving the street for those ranges; the others are only estimates, by playing on with the blueprint, with 95% margins.
review-earlier = Earlier hands left out: { $count }. A larger --hands takes them in.
price-solved = { $played }: cost { $cost } BB, by solving the street. Advice: { $advice }.
price-estimated = { $played }: cost about { $cost } BB (only an estimate, ±{ $margin }). Advice: { $advice }.
