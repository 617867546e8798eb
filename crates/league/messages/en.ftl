## The roster

roster-format = this is not a list that can be read; save it as .csv or .xlsx
roster-too-long = a roster takes at most { $limit } students
roster-empty = the list has no students
roster-no-names = cannot tell which column has the names; head it "Name". The first row is: { $found }
roster-twice = rows { $first } and { $second } ({ $name }) cannot be told apart; remove one, or give each its own e-mail and identifier
roster-long-cell = row { $row } has a cell of more than { $limit } characters
roster-no-name = row { $row } has no name

## The league's folder

not-a-league = { $folder } is not a league; `manilha league new` makes one
folder-in-use = { $folder } is not empty; a league needs a new folder
newer-format = { $path } has format { $found }, from a newer Manilha; this one reads { $newest }
holds-a-command = in this league's file, { $player } is a command, which a league never runs
fails-checks = its contents fail their checks. Restore it from a copy of the folder
damaged = { $path } is damaged: { $error }
cannot-use = cannot use { $path }: { $error }; what was saved is safe
grant-exposes-league = --allow-read { $path } would let bots read the league's folder, with its links and everybody's code
cannot-confine = this computer cannot confine the students' bots ({ $cause }). Run the league on Linux (on Windows, in WSL2), or add --no-sandbox to let them do anything that you can
being-played = another manilha is playing the league in { $folder }

## Anchors

anchor-count = a league takes from 1 to { $limit } anchors
anchor-kind = an anchor is a built-in agent, or one bot's file, folder or .zip, which the league copies; it takes no cmd: and no *N
anchor-faults = an anchor must play without faults, but { $fault }

## The term

moment = { $year }-{ $month }-{ $day } { $clock } (UTC{ $offset })
deadline-format = '{ $text }' is not a deadline; write the year first, as in '2027-06-30 23:59', or a day alone for its end
deadline-passed = the deadline was { $deadline }, and the versions are frozen
deadline-ahead = students may submit until { $deadline }; to play the final sooner, move the deadline first
closed = the final has begun, and the league is closed
nobody-for-final = no student has a bot that plays, so there is no final yet

## Students and their versions

unknown-student = nobody on the roster has the name, e-mail or identifier '{ $given }'
which-student = more than one student is '{ $given }'; write { $choices }
upload-empty = the submission is empty
upload-too-large = a submission takes at most { $megabytes } MB and { $files } files
quota-used = a student may keep { $versions } versions and { $megabytes } MB in all, and this would pass that
holds-no-bot = There is no bot in this submission.
holds-several-bots = This submission holds { $count } bots; send only one.
does-not-start = the bot of { $player } does not start: { $reason }

## The standings

column-place = Place
column-player = Player
column-rating = Rating [95%]
column-matches = Matches
column-version = Version
anchor = anchor
not-submitted = Have not submitted: { $players }.
only-broken = Have no bot that plays: { $players }.
awaiting-place = Are waiting for a place: { $players }.

## Secrets

no-random-bytes = the system gave no random bytes: { $error }
