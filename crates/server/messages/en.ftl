## Starting the server

cannot-listen = cannot listen on { $address }: { $error }; try another --port or --host
server-stopped = the server stopped: { $error }
bad-public-url = --public-url must be like http://192.168.0.10:8712, with no path, not '{ $url }'
offer-form = write NAME=SPEC, such as mine=bot.py
offer-unknown = '{ $spec }' is no agent, file or folder
offer-twice = --player: two players are named '{ $name }'
table-damaged = { $path } is damaged at line { $line }
table-newer = { $path } has format { $format }, from a newer Manilha; this one reads { $known }
table-left-out = { $error }, so that table is left out
phrase-help-proxy = The address of a proxy on another computer, whose X-Forwarded-For tells guests apart

## Any request

no-route = there is no such route
no-file = there is no such file
foreign-host = this site does not answer to that host name; its owner can allow one with --public-url
foreign-origin = requests from other sites' pages are refused
owner-only = this page opens only with the owner's link; ask whoever started the site for it
too-many = too many { $what }: the limit is { $a_second } a second; wait a moment
rate-requests = requests
rate-tables = new tables
rate-moves = moves
malformed = the request is malformed: { $error }
server-failed = the server failed; its terminal says why

## Setting a table

level =
    { $name ->
        [beginner] Beginner
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [master] Master
       *[numbered] Level { $number }
    }
free-seat = Free seat
option-separator = option '{ $key }' may hold no ',' or '*'
bad-name = a name is one line of 1 to { $most } characters
bad-browser = a browser's secret has 32 to 64 characters
setting-too-long = a { $what } takes at most { $most } characters
setting-names-file = { $what } '{ $name }' names a file, which only `manilha serve --player` may do
setting-too-great = { $what } '{ $name }' is at most { $most } in the browser
table-size = a table takes up to { $most } players, and not none
wrong-seats = { $game } takes one player for each of { $needed } seats
seats-unequal = these players cannot share the seats equally; under Rules, set the seats to 2 or to the number of players
agent-lacks-data = { $agent } needs data for these rules that this site does not have; choose another player, or the usual rules
invite-by-link = cards are hidden in this game, so invite the others by a link
sit-to-invite = take a seat yourself to invite others
full-of-tables = the site is full, with { $most } tables; try again in a few minutes
full-of-agents = the site is full, with { $megabytes } MB for its agents; try an easier level or a smaller search

## At a table

no-table = there is no such table; one that nobody visits is kept for a week
table-full = every seat at this table is taken
table-waiting = the table is still waiting for its guests
table-begun = the match has begun, so a seat can only be given up by resigning
seat-freed = your seat has been freed; open the invitation to sit down again
not-yours-to-free = a guest's seat is freed only by that guest or by the host
not-your-turn = it is not your turn
not-playing = you are no longer in this match
moved-on = the table has moved on since you chose that
no-agent-waiting = no agent is waiting to move
no-hints = the host of this table has not allowed hints
reason-waits = that reason waits until the hand is over
no-reason = that move was made without a reason
rematch-waits = a rematch waits until this match is over
journal-breaks-rules = the match cannot go on: move { $number } breaks the rules
resignation = resigned
resigns = { $who }: resigned
fault = { $who }: a fault ({ $kind })

## Reviews and runs

review-waits = the review opens when the match is over
review-too-long = a review takes a match of up to { $most } moves; the owner can replay this one from History
no-hand = the match has no such hand
no-move = the match has no such move
no-run = there is no such run in the data folder
no-study = there is no such study in the data folder
tournament-limits = the page takes up to { $players } players and { $matches } matches a pairing
tournament-running = a tournament is running; wait for it, or find it in History and stop it
not-running = that run is not being played
run-complete = that run has nothing left to play

## Teaching

not-teachable = that game cannot be taught
no-base = unknown case base '{ $base }'; reload the page and pick one from its list
question-gone = that question is no longer waiting, so the answer was not saved
base-taught = '{ $name }' holds taught cases, which collecting would replace; choose another name
base-exists = there is a base called '{ $name }' already; choose another name, or tick the box that replaces it
nothing-to-collect = nobody has finished a match of this game yet
lesson-going = end the lesson on this base before you remove its cases

## The league

league-needs-sandbox = a league is served only where its bots are confined, and here they would not be ({ $cause }). Serve it on Linux, or on Windows in WSL2
league-none = this site has no league
league-no-link = this link does not work. Check that you copied all of it, or ask your teacher for a new one
league-no-student = there is no such student
league-no-version = you have no such version
league-no-download = that version is a folder, which your teacher entered and can give you
league-no-round = you did not play that round, or its replays are no longer kept
league-no-match = you did not play that match
league-no-coach = this game has no coach
league-others-fault = The other bot had a fault. Only its author sees the details.
league-too-large = the file is larger than the limit of { $megabytes } MB
league-cut-short = the file did not arrive whole, or is larger than { $megabytes } MB; nothing was kept
league-too-often = you may send { $limit } versions a minute; wait a little, and send this one again
league-rating = Rating
league-minutes = Minutes since your first rating
league-hours = Hours since your first rating
league-days = Days since your first rating
