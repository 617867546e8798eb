## Marks

scale-must-rise = --scale needs two points or more, and a higher score may not earn a lower mark; it has: { $points }
scale-form = write POINT=MARK, such as 50%=6 or expert=10
scale-mark = a mark is a number from 0 to 10
scale-no-score = { $player } did not play
scale-reference = { $player } is a reference, whose score depends on the class; give a score, or enter it as a player too, under another name
scale-share = a score here is a share of the matches, from 0% to 100%
scale-chips = a score here is in big blinds per 100 hands, with no %
run-unfinished = marks need a whole, finished run; use `manilha resume` or `manilha merge` first
score-wins = the share of matches won, a draw counting half
score-chips = the big blinds won per 100 hands
only-starter = only the untouched starter
left-out = left out: { $reason }
basis-all = A score is { $what }, against all the other players, so it depends on the class.
basis-references = A score is { $what }, against { $references }.
basis-ladder = These marks are provisional, since the final has not been played. A score is the share of matches that the ratings expect against all the other players.
bot-broken = the bot does not work
assign-form = --assign takes PLAYER=STUDENT, not '{ $pair }'
assign-student = --assign: '{ $student }' is not the name, e-mail or identifier of exactly one student
not-a-worksheet = this is not Moodle's grading worksheet, a CSV file with the columns Identifier and Grade (or Identificador and Nota)
worksheet-size = a worksheet has from 1 to { $limit } students
worksheet-no-maximum = it has no column for the maximum grade; in Moodle, have the assignment graded in points, and not by a scale
worksheet-long-row = student { $row } has more cells than there are headings
worksheet-no-number = student { $row } has no number under Identifier, as in 'Participant 7'; delete the row if it is no student
worksheet-maximum = the maximum grade of student { $row } is '{ $found }', which is not a positive number
author-unknown = whose it is was not found
scale-stated = The scale is { $points }, in straight lines between those points and level beyond them, rounded to one decimal. No submission, a bot that does not run and the untouched starter earn 0.
not-in-worksheet = not in the worksheet
grade-locked = Moodle has locked the grade
graded-already = there is no submission, and the grade that it had is kept
not-filled = no grade was entered for { $student }: { $why }
best-of = the best of { $count } entries
not-rated-yet = not rated yet
not-on-roster = not on the roster
no-entry-found = no entry was found, but some entry has no known author
no-submission = no submission
comment-score = Score: { $score }. Faults: { $faults }.
comment-note = Note: { $note }.
marks = Marks
student = Student
player = Player
mark = Mark
score = Score
faults = Faults
note = Note
email = E-mail
id = ID
mark-low = Low (95%)
mark-high = High (95%)
scale = Scale
cannot-write-xlsx = cannot write the workbook: { $error }

## Submissions that look alike

not-compared = { $entry } was not compared: { $why }
too-few-to-compare = it takes two working bots to compare, and { $submissions } has { $count }
not-in-submissions = Not compared, since they are not in { $submissions }: { $players }.
played-anew = The run did not give these bots the same deals against the same opponent, so each played a few new matches against random.
similar-title = Submissions that look alike
similar-size = { $bots } bots compared, { $pairs } pair{ S($pairs) } to look at
by-source = Source
by-play = Play
none-alike = No two submissions look alike.
no-verdict = Likeness is not proof of copying: students may have worked together, followed one example or had one idea. Read the evidence, and talk to them.
similar-method = Names, comments, messages and layout are ignored. Starter code is set aside, and so are the code and the matches that much of the class shares.
identical-files = identical files
same-but-for-names = the same but for names and comments
shared-code = { $one } and { $other } of their own code ({ $tokens } tokens)
nothing-shared = nothing in common
shared-play = { $identical } of { $compared } matches move for move
same-matches = Matches that went the same, for `manilha replay`
