## coach/pages.rs

phrase-decisions-loss-how-much = A decision's loss is how much likelier the solved strategy's action was to win the match than the one taken. It is judged from what the player could see, against the cards that the solved strategy would hold there, so bad luck is never called a mistake. Losses add up over a match, and can pass 100%. A move that takes advantage of a weak opponent may still show a loss.
card = Card
raise = Raise
answer = Answer
mao-de-onze = Mão de onze
truco-mineiro-from = Truco Mineiro, from { $source }
coach = The coach on { $player }
coach-pages = The coach
manilha-replay-file-match = `manilha replay FILE MATCH` tells a match with every mistake marked, and `--pages DIR` writes a page for each player.
costliest-decisions = The costliest decisions
distance-from-best-play = Distance from best play
loss = Loss
loss-match = Loss a match
player = Player
losses = Losses
what-score-worth = What a score is worth
score = Score
decisions-losing-more = Decisions losing { $mistake } or more
over-decisions-matches = Over { $decisions } decisions in { $matches } matches
kind = Kind
all = All
forfeits = Forfeits
also-lost-matches-fault = It also lost { $forfeits } matches by a fault, which are not priced. Mend that first: `manilha bot check` shows the cause.
matches = Matches
loss-match-kind-decision = Loss a match, and by kind of decision
replay = Replay
hand = Hand
chose = Chose
better-pages = Better
match-move = match { $number }, move { $move_number }
all-played = all played
match-move-against = Match { $number }, move { $move_number }: { $player } on { $my_score } against { $opponent } on { $opponent_score }
action-pages = Action
wins-match = Wins the match

## study.rs

phrase-slides-rank-four-bots = The slides rank four bots by duels won, and describe only two: Exemplo2 by its code, and Exemplo1 as playing at random. Our agents sit in for the others. Every share depends on all four, so the format and the order can be reproduced, and the shares need not be.
players-needs-one-each = 'players' needs one for each of the { $bots } bots, not { $entered }
truco-mineiro-four-bot = Truco Mineiro: the four-bot tournament
after-l-digiampietri-torneio = After L. A. Digiampietri, "Torneio de Truco (Sistema Especialista)"
ranking = The ranking
slides-shares-beside-ours = The slides' shares beside ours
duel-duel = Duel by duel
beyond-slides-game-solved = Beyond the slides: the game solved
slides-tournament-matches-duel = The slides' tournament of { $theirs } matches a duel, and ours of { $matches }
slides-bot = Slides' bot
duels-won = Duels won
duels-won-study = Its duels won
matches-won = Matches won
matches-won-2 = Its matches won
our-player = Our player
played = { $bot }, played by { $player }
share-matches-won = Share of matches won
against = { $player } against { $other }
six-duels = The six duels
matches-won-row-against = Matches won by the row against the column

## tools/coach.rs

phrase-strategy-judge = The strategy to judge by: the full solve in the data folder, or the embedded one; auto takes the full solve if there is one
phrase-price-every-decision-runs = Price every decision of a run's players, in chances of winning the match
phrase-decision-judged-from-what = A decision is judged from what the player could see, against the cards that `nash` would hold, so bad luck is never called a mistake
phrase-coach-only-player-give = Coach only this player; give it again for another
phrase-most-matches-price-each = The most matches to price for each player, drawn evenly from the run
phrase-print-players-losses-csv = Print the players' losses as CSV
phrase-also-write-report-web = Also write the report as a web page
phrase-also-write-page-each = Also write a page for each player into this folder, and the report as its index.html
pages-start-index-html = The pages are in { $folder }; start at index.html.

## tools/exploitability.rs

phrase-work-out-share-matches = Work out the share of matches that a best response wins against an agent
phrase-exact-so-only-agents = It is exact, and so only for agents that can state their probabilities: random, example1, example2, expert and nash
best-response = Best response
best-response-wins-matches = A best response wins { $share } of matches against { $agent }: { $leading } when it leads the first hand, and { $following } when it follows. Against perfect play it would win 50%.
embedded-strategy-must-solve = The embedded strategy must solve every ending of every score for this, which takes about 20 minutes of CPU time, and hours with a turned card.
draws-moves-from-search = draws its moves from a search, and cannot state their probabilities
no-built-agent-outside = is no built-in agent, and an outside bot gives moves, not their probabilities
so-no-best-response = '{ $agent }' { $reason }, so no best response to it can be worked out. That is possible for random, example1, example2, expert and nash. To see how far any player is from best play, enter it in a tournament and run `manilha truco-mineiro coach FILE`

## tools/hiding.rs

phrase-report-how-often-hides = Report how often best play hides a card, and what that is worth
phrase-needs-rules-cards-face = It needs rules with cards face down, such as `--rule preset=paulista`, and takes a few minutes
phrase-matches-nash-against-itself = The matches of `nash` against itself in which to count
phrase-seed-those-matches = The seed of those matches
no-card-is-hidden = these rules have no cards face down; give --rule preset=paulista
counting-hidden-cards = Counting hidden cards
solving-without-hiding = Solving the first hand three times: with hidden cards for both players, and for each alone.
low-to-high = { $low } to { $high }
hides-a-card-in = Best play hides a card in { $hands } of hands (95% interval). It does so only to lead round two after winning round one, and there { $leads } of the time.
hiding-is-worth = A player who may not hide a card in the first hand gives up { $leader } of matches as its leader, and { $follower } as its follower.

## tools/solve.rs

phrase-solve-whole-match-keep = Solve the whole match, and keep the full strategy in the data folder
phrase-goes-from-where-was = It goes on from where it was if it is stopped, and solves again any score whose file is damaged. `nash` then plays the full strategy in place of the embedded one
phrase-what-best-response-may = What a best response may gain in one hand, as a chance of winning the match [default: 1e-4, and 2e-4 with a turned card]
phrase-scores-solve-once-default = Scores to solve at once [default: one for each core, as memory allows]
phrase-also-write-compact-strategy = Also write the compact strategy, as it is embedded in the program
tolerance-must-from-not = --tolerance must be from { $finest } to { $coarsest }, not { $tolerance }
cannot-start-solvers-threads = cannot start the solver's threads: { $error }
solving = Solving
solved = { $leader }–{ $follower } is solved
solved-best-response-wins = Solved. A best response wins { $best } of matches, and no score's bounds are more than { $gap } apart. The strategy takes { $size } in { $folder }
scores-left-they-need = { $left } scores are left. They need { $memory } of memory on { $jobs } core(s), and up to { $disk } of disk in { $folder }. If the solve is stopped, the same command goes on from there.

## tools/values.rs

phrase-print-chance-winning-match = Print the chance of winning the match from each score, with its proved bounds
phrase-they-those-solve-data = They are those of the solve in the data folder if there is one, and otherwise the embedded ones
phrase-also-write-them-web = Also write them as a web page
value = Value
low = Low
bounds-proved-best-responses = Bounds proved by best responses
leader = Leader
follower = Follower
high = High
truco-mineiro-solved = Truco Mineiro, solved
value-every-score-rules = The value of every score under { $rules }
value-every-score-under = The value of every score under the default rules

## coach/assessment.rs

over-limit-decisions-give = that is over the limit of { $max_moves } decisions; give fewer --matches
run-has-no-match = the run has no match to coach: a match that ends in a fault is not priced
pricing-decisions = Pricing decisions
better = ► { $line } Better: { $better }, by { $loss }.

## coach/mod.rs

action = { $action }
hide-card = play { $card } face down
play-card = play { $card }
cost-wins-matches-wins = Cost { $loss }: { $played } wins { $played_chance } of matches, and { $best } wins { $best_chance }
all-players-decisions-cost = In all, this player's decisions cost { $loss } of a match

## score_grid.rs

matches-won-under-best = Matches won under best play by whoever leads the hand, with the row's points against the column's

## Names of values in --help

phrase-value-agent = AGENT
phrase-value-strategy = STRATEGY
phrase-value-tolerance = TOLERANCE
