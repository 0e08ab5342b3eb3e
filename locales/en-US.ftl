### Everything that the bot says, in Fluent (https://projectfluent.org). docs/translating.md explains the conventions.
###
### A comment gives a message's context, and "@max 15" the most characters that it may have.
### $time is a Discord timestamp, which reads like "in 30 seconds". $mentions are @-mentions.

## kinds
## The games' names. The daily lane counts as a game of its own.

kinds-bowling = Bowling
kinds-daily = Daily lane
kinds-rps = Rock-paper-scissors
kinds-skunk = Skunk

## names

# A board cuts a longer name.
# @max 8
names-computer = Computer
# At most three letters.
# @max 3
names-computerTag = CPU
names-anyone = Anyone
names-deleted = Deleted player
names-others =
    { $others ->
        [one] { $others } other
       *[other] { $others } others
    }
names-hidden = Hidden player

## buttons

# @max 15
buttons-join = Join
# @max 15
buttons-leave = Leave
# @max 15
buttons-start = Start
# @max 15
buttons-addComputer = Add computer
# @max 15
buttons-removeComputer = Remove computer
# @max 15
buttons-decline = Decline
# Takes up a challenge.
# @max 15
buttons-accept = Accept
# @max 15
buttons-rematch = Rematch
# @max 15
buttons-hint = Hint
# @max 15
buttons-bottom = To bottom
# @max 15
buttons-bringBack = Bring it back
# @max 15
buttons-giveUp = Give it up
# @max 15
buttons-friends = With friends
# @max 15
buttons-computer = Vs computer
buttons-challenge = Or challenge a friend…
# @max 15
buttons-previous = Previous
# @max 15
buttons-next = Next
# @max 15
# Closes a prompt. It stands beside “Call it off”, so it must not read as cancelling the tournament.
buttons-cancel = Cancel
# @max 15
buttons-details = Details
# @max 15
buttons-review = Review
# @max 15
buttons-apart = Bowl now
# On a bowling challenge: play at the same time, on one board.
# @max 15
buttons-together = Together
# @max 15
buttons-kick = Remove…

## lobby

lobby-seated = Players: { $seated } of { $most }
lobby-host = { $name } (host)
lobby-alone = Nobody about? Start plays a computer.
lobby-rematchCall = { $mentions } Rematch? Tap Join.

## board

# The card of a bowling challenge. The words in bold are its buttons, `buttons-apart` and `buttons-together`.
challenge-call = { $mention }, { $name } challenges you!
challenge-apart = **Bowl now**: your own lane, at once. The scores are compared when you have both bowled.
challenge-together =
    { $minutes ->
        [one] **Together**: one live board, if you both tap it within { $minutes } minute.
       *[other] **Together**: one live board, if you both tap it within { $minutes } minutes.
    }
# $time is a time of day.
challenge-ready = ✋ { $name } is ready to bowl together until { $time }.

board-challenge = { $mention }, { $name } challenges you! Make a move to accept.
board-openChallenge = { $name } takes on anyone. The first to make a move is in!
board-waitingFor = ⏳ Waiting for { $names }
board-late = ⏰ Ran out of time: { $names }
board-deadline = -# Time is up { $time }
board-closes = -# Expires { $time }
board-moved = -# This game has moved down. `/game board` finds it.
board-gone = 🚪 Out: { $names }
board-summons = { $mentions } You are on!
board-cardMoved = -# This card has moved down.
board-thinking = -# One moment…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } wins!
       *[other] 🏆 { $names } share the win!
    }
final-finished = 🏁 { $name } has finished!
final-noWinner = 🏁 No winner
final-left = Left the game: { $names }
final-timedOut = Timed out: { $names }
final-personalBest = ⭐ Personal best: { $bests }

final-bests-score = { $name } with { $score }
final-bests-milestone = { $name } with { $score }, a first 200
final-bests-streak =
    { $wins ->
        [one] { $name } with { $wins } win in a row
       *[other] { $name } with { $wins } wins in a row
    }

final-series =
    { $games ->
        [one] Series after { $games } game: { $scores }
       *[other] Series after { $games } games: { $scores }
    }
final-stoppedBy = { $name } stopped the game.
final-countsFor = It still counts for { $names }.
# For a game that was not finished.
final-countsAs = It counts as a score of **{ $score }**.
final-countsForNobody = It counts for nobody.
final-uncontested = Not ranked: both sides must make a move.
final-tooOften = Not ranked: only three wins a day against the same people are.

## endings

endings-abandoned = The last person is out, so the game is over.
endings-stopped = The game was stopped.
endings-expired = This was left waiting too long, so it expired.
endings-declined = The challenge was declined.
endings-cancelled = Called off before it started.
endings-replaced = Replaced by a newer game.
endings-hidden = Discord shows my messages here only to you, so nobody else could play. Ask a moderator to add me to the server or to allow Use External Apps, or play in a DM.
endings-undelivered = I could not show the board for ten minutes, so the game was called off.
endings-erased = Closed, because its player deleted their data.

## prompts

prompts-reallyLeave = Leave this game?
prompts-alreadyPlaying = You are already in a game of this kind here.
prompts-left = You have left the game.
prompts-alreadyOut = You are no longer in that game.
prompts-joinedRematch = You are in. The rematch is further down.

prompts-costs-loss = Leaving it counts as a loss.
prompts-costs-try = There is no second try on this lane.
prompts-costs-place = You will be out of the tournament.

prompts-finished = You have finished, and your score stands. There is no need to wait for the others.
prompts-cancelled = Nothing has changed.

## refusal

refusal-spectator = You are not in this game. `/help` shows how to start your own.
refusal-notYourTurn = It is not your turn.
refusal-alreadyChosen = You chose { $choice }, and that stands. Waiting for the others.
refusal-illegalMove = That move is not possible right now.
refusal-withdrawn = You are out of this game.
refusal-over = This game is over.
refusal-started = That game has already started.
refusal-gone = This game is no longer stored. `/help` shows how to start a new one.
refusal-unknownButton = That button does not belong to a game here.
refusal-unknownCommand = I no longer have that command. `/help` lists the ones that I have.
refusal-noHint = Hints are only for games with one person in them.
refusal-full = This table is full: it seats { $most }.
refusal-tooManyForMode = That mode seats only { $most }.
refusal-joinFirst = Tap Join first.
refusal-hostFirst = That is up to the host for now. Anyone seated can do it { $time }.
refusal-hostOnly = Only the host can change the mode.
refusal-ownChallenge = This is your own challenge. Tap Leave to call it off.
refusal-yourself = You cannot challenge yourself. Pick a friend, or me to play the computer.
refusal-otherBot = Other bots cannot press buttons. Pick a friend, or me to play the computer.
refusal-rematchForPlayers = Only this game’s players can ask for a rematch.
refusal-mayNotEnd = Ending a game that others are playing takes Manage Messages. `/game leave` takes you out of it.
refusal-stake = You are still in this tournament, so you cannot remove a player, stop a game or call it off. You can leave it, or ask a moderator who is not playing.
refusal-justMoved = That card has only just moved down. It can move again { $time }.
refusal-channelLimit = This channel has { $most } live games, which is the limit. Finish one, or use another channel.
refusal-playerLimit = You are in { $most } live games, which is the limit. Finish or leave one first.
refusal-startLimit = That is a lot of new games. You can start another { $time }.
refusal-removed = You were removed from this table.
refusal-mayNotRemove = Only the host, or someone with Manage Messages, can remove a player.
refusal-reviewForPlayers = A review is for those who played this game.
refusal-reviewLater = Others can still bowl this lane. The review opens when it closes.

## trouble

trouble-busy = My database is locked by another program, so that did not count. Your game is safe: try again in a moment.
trouble-full = My disk is full, so that did not count. Your game is safe: tell whoever hosts me, then try again.
trouble-readOnly = My database is read-only, so that did not count. Your game is safe: tell whoever hosts me, then try again.
trouble-broken = I cannot write to my disk, which may be full, so that did not count. Tell whoever hosts me, then try again.
# The database file is corrupt, and only the host can repair it.
trouble-damaged = My database is damaged, so that did not count. Tell whoever hosts me to restore a backup.
trouble-unexpected = Something went wrong on my side, so that did not count. Please try again.
trouble-notShown = I could not show that here: the thread may be locked, or a filter blocked it. Any game is saved.
trouble-messageGone = That message has been deleted. If it was a game, `/game board` brings it back.

## news

news-late = { $mentions } Time ran out. { $story }
news-forfeited = { $mentions } Time ran out, so you are out of this game.
news-boardGone = `/game board` brings the board back.
news-safeMove = I moved for you.
news-oneMoreMiss = Miss the next one too and you are out.
news-notAwaited = I will move for you until you tap again.
# Together and Bowl now are the buttons of the challenge.
news-ready = { $mentions } { $name } is ready to bowl! Tap Together in the next few minutes, or Bowl now at any time.
news-accepted = { $mentions } { $name } has accepted your challenge!
news-awaited = { $mentions } Your move! Time is up { $time }.
news-over = { $mentions } Your game is over.

## options

options-invalid = I cannot use that `{ $option }`. It takes: { $allowed }
options-range = { $least } to { $most }
options-clash = `{ $first }` and `{ $second }` contradict each other. Leave one out.
options-tooManyComputers = This mode has room for { $most } computers. `mode:party` takes more.
options-rollsOrSkill = Give `rolls` to score a game, such as `X 7/ 9- X`, or `skill` to have one made up.
# @max 100
options-level = How well computers play (normal by default)

## manage

manage-none = You have no live game in this channel.
manage-noneToEnd = There is no game here that you can end. Ending other people’s games takes Manage Messages.
manage-noMatch = None of your live games in this channel matches that. Pick one of the suggestions.
# For a moderator who typed /game end. “Manage” is the button on a tournament’s card.
manage-nothingLive = There is no game to end in this channel. A tournament is called off under Manage, on its card.
# For a moderator who typed /game end with a name.
manage-noMatchToEnd = No game in this channel matches that. Pick one of the suggestions.
manage-several = There are several games here. Pick one with the `game` option:
manage-ended = The game has been ended.

# @max 100
manage-command-description = Find, leave or end a game in this channel
# @max 100
manage-command-board = Post your game’s board again at the bottom
# @max 100
manage-command-leave = Leave your game
# @max 100
manage-command-end = Stop a game (your own solo game, or any with Manage Messages)
# @max 100
manage-command-game = Which game, if there are several

## levels

# On a button.
# @max 10
levels-easy = Easy
# On a button.
# @max 10
levels-normal = Normal
# On a button.
# @max 10
levels-expert = Expert

## stepUp

stepUp-normal = Next level: normal
stepUp-expert = Take on the expert

## bowling

bowling-title = Bowling
bowling-turn = Frame { $frame }, ball { $ball }
bowling-lobby =
    Ten frames, one tap a ball, and everyone bowls at once.
    You share one lane, so learn from each other’s misses.
bowling-help =
    Ten frames, one tap a ball. Power strikes most and Hook forgives. Hidden oil moves both, and dries as you bowl.
    - `/bowl` starts at once
    - `opponent` challenges a friend
    - `mode:group` opens a lobby
    - `mode:daily` is one try a day
bowling-dailyRules = One try, on the server’s lane of the day.

bowling-styles-power = Power
bowling-styles-straight = Straight
bowling-styles-hook = Hook

# The first line of a new game. Below it are two rows of five buttons, one row for each ball.
bowling-opening-alone = **{ $name }**, tap a ball below, ⚡ or 🪝. The side buttons aim left or right.
# The same for several players. Two lines of a phone at most.
bowling-opening-company = Everyone taps a ball below, ⚡ or 🪝. The side buttons aim.

# What a row of buttons throws, in one line of a phone. $ball is its picture and name: "⚡ Power".
bowling-balls-power = { $ball }: strikes most if well aimed
bowling-balls-straight = { $ball }: ignores the oil, for spares
bowling-balls-hook = { $ball }: curves, and forgives more

# A button in words.
bowling-aims-left = { $style } { $steps } left
bowling-aims-centre = { $style } middle
bowling-aims-right = { $style } { $steps } right

bowling-patterns-house-name = House oil
bowling-patterns-house-note = Mild, and slow to dry.

bowling-patterns-long-name = Long oil
bowling-patterns-long-note = Balls skid right until Power dries it.

bowling-patterns-short-name = Short oil
bowling-patterns-short-note = Dries fast, so balls soon drift left.

bowling-patterns-patchy-name = Patchy oil
bowling-patterns-patchy-note = Shifts a little from frame to frame.

bowling-practice = Practice, unranked
bowling-computerSkill = Computer skill { $skill }

# Hints in small print, one or two to a line, so keep them short. $button is a button's picture.
bowling-hints-oil = Hidden oil moves the ball.
bowling-hints-drift = Each Power ball lands further left.
bowling-hints-left = Aim further left than last frame.
bowling-hints-right = Aim further right than last frame.
bowling-hints-again = Your aim at the pocket was good.
bowling-hints-pin = { $button } rolls straight at pin { $pin }.
bowling-hints-corner = At pin { $pin } balls drift wide, so try { $button }.
# When some players face all ten pins and others a spare.
bowling-tips-mixed = At ten pins, the top row is Power.

bowling-atPocket-on = Dead in the pocket.
bowling-atPocket-left = { $cm } cm left of the pocket.
bowling-atPocket-right = { $cm } cm right of the pocket.

bowling-atPin-on = Dead on pin { $pin }.
bowling-atPin-left = { $cm } cm left of pin { $pin }.
bowling-atPin-right = { $cm } cm right of pin { $pin }.

# `pins` is written as bowlers do: 4-7-10. A lone pin’s number must not read as a count of pins.
bowling-stand =
    { $howMany ->
        [one] Pin { $pins } stands.
       *[other] Pins { $pins } stand.
    }
# The same once the frame is over, and the pins have been set up again.
bowling-missed =
    { $howMany ->
        [one] Missed pin { $pins }.
       *[other] Missed pins { $pins }.
    }
# The pins that a player has yet to knock down, in a table with room for about 12 characters.
bowling-facing =
    { $howMany ->
        [one] pin { $pins } up
       *[other] pins { $pins } up
    }
bowling-allStand = All ten stand.
bowling-pins =
    { $pins ->
        [one] { $pins } pin
       *[other] { $pins } pins
    }

# A line of a phone each.
bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } strike
       *[other] { $strikes } strikes
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } spare
       *[other] { $spares } spares
    }
bowling-crowd-nothing = Everyone left pins standing.

# How far a ball missed its target, or the oil pushed it: inside a sentence, and in a table that cuts it at 15.
# @max 23
bowling-offset-left = { $cm } cm left
# @max 23
bowling-offset-none = 0 cm
# @max 23
bowling-offset-right = { $cm } cm right

# This and `splitKey` stand in a monospace block.
# @max 26
bowling-firstBalls-heading = Recent first balls:

# @max 27
bowling-splitKey = s = split
bowling-withdrawn = Withdrew

# Calls and leaves are also drawn in the picture, so they are short.
bowling-calls-strike = Strike!
bowling-calls-double = Double!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } in a row!
bowling-calls-perfect = A perfect 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split made!
bowling-calls-gutter = Gutter ball!

bowling-leaves-bedposts = Bedposts split!
bowling-leaves-bigFour = Big four split!
bowling-leaves-greekChurch = Greek church!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Sour apple!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!

bowling-oil-revealed = The oil’s push on a hook: { $first } at first, { $last } at the end.
bowling-oil-secret = The oil stays secret.

bowling-rollOff-title = Roll-off
bowling-rollOff-ball = Ball { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] One ball each for { $places } place. Ties bowl again.
       *[other] One ball each for { $places } places. Ties bowl again.
    }
# `bowlers` is a number.
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } bowl for { $places } place.
       *[other] { $bowlers } bowl for { $places } places.
    }
bowling-rollOff-through = Through
bowling-rollOff-out = Out

bowling-timeout-strike = I bowled for you with a middle button, and got a strike.
bowling-timeout-spare = I bowled for you with a middle button, and made the spare.
bowling-timeout-felled = I bowled for you with a middle button, and felled { $pins } of { $standing }.
bowling-timeout-waiting = I chose a middle button for you.

bowling-notDue-sitsOut = Your strike finished this frame. You bowl again in the next one.
bowling-notDue-finished = You have bowled all ten frames. The others are finishing theirs.
bowling-notDue-through = You are through. Those who tied are bowling again.
bowling-notDue-out = You are out of the roll-off. Those who tied are bowling again.

bowling-details-history = Ball by ball, with each miss of the target:
bowling-details-aiming = The middle buttons aim at the pocket, just right of the head pin, or at a leave’s front pin. Each step is { $rackCm } cm, or { $leaveCm } cm at a leave.
bowling-details-drying = As the lane dries, balls end further left.
bowling-details-marks = In the picture, the green stripe is the pocket and the dots are the last first balls.
bowling-details-nothing = No ball was bowled.

bowling-review-title = Review
# Review leads with one of these lessons, each a single sentence. $power, $hook and $straight are a ball's
# picture and name. The pocket is the spot beside the front pin where strikes come from. Two lessons with their
# examples must fit one screen, so do not make them much longer than the English.
bowling-lessons-power = Start with { $power }, which strikes most, step right as it dries the lane, and change to { $hook } when you run out of buttons.
bowling-lessons-drift = Each { $power } ball dries the lane, so the next lands about { $cm } cm further left: step right before you miss.
bowling-lessons-hook = Change to { $hook } when no { $power } button lines up with the pocket, because it forgives more.
bowling-lessons-aim = The oil moves each ball much like the last, so aim against your last miss.
bowling-lessons-spare = At a spare, throw the middle { $straight }, which the oil cannot move.
bowling-lessons-corner = At pin 7 or 10, throw { $straight } one step towards the middle, because the lane slopes to the gutters.
# An example below a lesson. $better and $chosen are buttons' pictures.
bowling-review-atRack = Frame { $frame }: { $better } had a strike chance of { PERCENT($chance) }, and your { $chosen } had { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Frame { $frame }, with pin { $pins } standing: { $better } had a chance of { PERCENT($chance) }, and your { $chosen } had { PERCENT($chosenChance) }.
       *[other] Frame { $frame }, with pins { $pins } standing: { $better } had a chance of { PERCENT($chance) }, and your { $chosen } had { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Nothing to correct: no other button was plainly better.
bowling-review-goodLuck = Luck added about **{ $points }** to your score.
bowling-review-badLuck = Luck took about **{ $points }** off your score.

bowling-review-labels-oil = Oil’s push
bowling-review-labels-left = Left
bowling-review-labels-target = Target
bowling-review-labels-right = Right
# In the chart's key, beside the ring around a ball that the text gives as an example.
bowling-review-labels-example = Ball in a tip

bowling-review-alt = A chart of the oil’s push through the game, and of where each ball arrived.

bowling-verdicts-alone = Ten frames bowled, for a score of { $score }.
bowling-verdicts-won = Won { $score } to { $second } after ten frames.
bowling-verdicts-tied = Level on { $score } after ten frames, so the win is shared.
# `through` is the number of bowlers who go on.
bowling-verdicts-rollOff = The roll-off is settled, with { $through } through.
bowling-verdicts-nobodyLeft = Nobody stayed to finish the game.

# Alt text: eight bowlers with 32-character names must fit in 1,024 characters.
bowling-alt-lane = The pins and the score sheet.
bowling-alt-opening = A full rack of ten pins.
bowling-alt-bowler = { $name }: { $score }.
# `pins` are the numbers of those that stand: 4-7-10.
bowling-alt-facing = { $name }: { $score }, facing { $pins }.

bowling-costOfLeaving = It counts as { $score } in your average, with { $pins } pins for each frame not bowled.

bowling-stats-average =
    { $games ->
        [one] Average **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** over { $games } game
       *[other] Average **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** over { $games } games
    }
bowling-stats-scope = With daily and tournament games
bowling-stats-high = High game **{ $score }**
bowling-stats-strikes = Strikes { PERCENT($share) }
bowling-stats-spares = Spares { PERCENT($share) }
bowling-stats-latest = Latest: { $scores }
# The title of a chart.
bowling-stats-recent =
    { $games ->
        [one] Last game, of any kind
       *[other] Last { $games } games, of every kind
    }
bowling-stats-chartAverage = Average { $average }
bowling-stats-oldest = Oldest
bowling-stats-newest = Latest
bowling-stats-abandoned =
    { $games ->
        [one] { $games } game abandoned
       *[other] { $games } games abandoned
    }

# @max 100
bowling-command-description = Bowl ten frames, alone or with friends
# @max 100
bowling-command-opponent = Challenge a friend
# @max 100
bowling-command-mode = solo, group (a lobby for up to 8), computer, or daily (one try a day)
# @max 100
bowling-command-skill = Adds a computer, from 0 (always misses) to 1 (always strikes)
# @max 100
bowling-command-pattern = Practise on one oil pattern, unranked: house, long, short or patchy

## daily

daily-needsServer = The daily lane is a contest within a server, so it cannot be played here.
# $time is like “in 3 hours”.
daily-closed = This day’s lane has closed. The next one opens { $time }.
daily-alreadyPlayed = You have had today’s attempt. The next lane opens { $time }.
daily-result = 🎳 { $name } bowled **{ $score }** on the daily lane.
daily-standing =
    { $days ->
        [one] Rank { $place } of { $field } so far · streak: { $days } day
       *[other] Rank { $place } of { $field } so far · streak: { $days } days
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
# The button that posts one's result in the channel.
# @max 15
daily-shareButton = Share
daily-alreadyShared = You have shared this result already.
daily-nothingToShare = You have no result on this day’s table to share.
daily-overAverage = 📈 { $pins } over an average of { $average }
daily-underAverage = 📉 { $pins } under an average of { $average }
daily-onAverage = Right on an average of { $average }
# $pins is how far ahead they are.
daily-nextToCatch = Next to catch in the league: { $name } (+{ $pins })
daily-leadsLeague = 👑 You lead this month’s league.
# $pins is like "3-10".
daily-splitMade = ✨ Converted the { $pins } split!
daily-crossedMidnight = -# 🌙 Finished after midnight, and ranked on { $day }, when it began.
daily-nothingToReview = You finished no game on this day’s lane, so there is nothing to review.
# On a button.
# @max 15
daily-bowl = Bowl
daily-yesterday = 👑 Yesterday: { $names } with **{ $score }**
daily-run =
    { $days ->
        [one] 📅 This server’s run: { $days } day
       *[other] 📅 This server’s run: { $days } days
    }
daily-nobodyYet = No scores yet. Set the one to beat!
daily-nobody = No scores on this day.
daily-more = and { $players } more
daily-closes = -# One try each. The lane closes { $time }.
daily-lastGames = -# Closed. Games begun before midnight still count.
daily-finalTable = -# Final table
daily-moved = -# The daily card has moved to { $channel }.

## duel

duel-title = 🎳 Bowling duel
duel-call = { $mentions } Tap Bowl now whenever you are ready.
duel-rules = Each of you bowls a whole game in private, on the same lane. The scores stay hidden until both are in, and an unfinished game loses.
duel-solo = It counts as a solo game.

duel-status-waiting = ⏳ { $name } has yet to bowl
duel-status-bowling = 🎳 { $name } is bowling
duel-status-done = ✅ { $name } has bowled
duel-status-unfinished = 🚪 { $name } did not finish
duel-status-declined = 🚪 { $name } declined
duel-status-absent = 🚪 { $name } did not bowl

duel-isApart = This challenge is being bowled apart, so that tap did not count. Bowl now opens your own game.
duel-alreadyBowled = You have had your game. The card shows the result once both are in.
duel-alreadyStarted = You have already started. Bowl now brings your board back, and Leave on it gives up.
duel-rematchIsOpen = The rematch is already open. { $where }
duel-rivalGone = Your opponent has deleted their data. `/bowl` starts a new game.

## help

help-title = Skunk Alley
help-more =
    { "" }**More**
    - `/tournament` crowns a champion
    - `/scorecard` scores a real game
    - `/stats` shows your record
    - `/leaderboard` ranks the server
    - `/game` finds or ends a game
    - `/settings` sets up the server
    - `/privacy` shows your data
# @max 100
help-command = How the games work
# On a button.
# @max 15
help-rules = Rules
# On a button.
# @max 15
help-back = Back

## handicap

# Small print on a bowling board. A handicap is pins added to a weaker bowler’s score. $bowlers is like "Bob +48, Cat +12".
handicap-given = Handicap: { $bowlers }
# The same, where the names would not fit.
# @max 36
handicap-included = Scores include handicaps
# A handicap game in which the bowlers’ handicaps are equal.
# @max 36
handicap-level = Even handicaps: no pins given
# A handicap game with a bowler who has no handicap yet.
# @max 40
handicap-levelNewcomer = No pins given: a handicap takes 3 games
# In a lobby’s small print.
handicap-lobby = With handicaps
# Describes the `handicap` option of /bowl.
# @max 100
handicap-option = Give weaker bowlers extra pins, in a challenge or a group
handicap-needsPeople = A `handicap` levels a game between people. Name an `opponent`, or use `mode:group`. The daily lane always has a handicap winner too.
# The name of a leaderboard.
handicap-name = With handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = A handicap comes after { $games } games.
handicap-method = { PERCENT($share) } of the gap from the best quarter of the last { $games } games to { $base }, at most { $most }. It falls at once and rises slowly.
# The best score with handicap, on the daily card. “Scratch” is a score without handicap.
handicap-leader = 🎯 With handicap: { $names } · **{ $total }**
# Below the handicap leaderboard: who has the best score without handicap.
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = With handicap { $total }: rank { $place } of { $field }

## rivalry

# The lifetime score between two people. $score is like "7–5".
rivalry-leads = ⚔️ All time: { $name } leads { $score }
rivalry-level = ⚔️ All time: level at { $score }
# In /stats. $score has this player's wins first.
rivalry-closest = ⚔️ Closest rival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Leaderboards belong to servers. `/stats` works here.
leaderboard-allTime = All time

leaderboard-periods-today = Today
leaderboard-periods-month = This month
leaderboard-periods-last_month = Last month

leaderboard-empty = Nobody is ranked yet.
leaderboard-page = Page { $page } of { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } in { $games } game
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } in { $games } games
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } pin
       *[other] { $pins } pins
    } in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
leaderboard-figures-score =
    { $score ->
        [one] { $score } pin
       *[other] { $score } pins
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** in { $games } game, best { $best }
       *[other] **{ $pins }** in { $games } games, best { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } title
       *[other] { $titles } titles
    }
# Points in the season of tournaments.
leaderboard-figures-season =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

leaderboard-rules-average =
    { $games ->
        [one] By average, with at least { $games } game.
       *[other] By average, with at least { $games } games.
    }
leaderboard-rules-total = By total pins, so every day counts.
leaderboard-rules-wins = By wins against people.
leaderboard-rules-score = One try each on the same lane.
leaderboard-rules-league = By each player’s { $games } best daily scores. A tie goes to the higher single game.
leaderboard-rules-titles = By monthly leagues won.
leaderboard-rules-handicapDay = By the daily lane’s score plus handicap. A handicap comes after three games.
leaderboard-rules-handicapMonth = By each player’s { $games } best daily scores plus handicap.
leaderboard-rules-season = A point for playing in a tournament of { $players } or more, and up to { $first }, { $second } or { $third } more for the podium. Only your best of each day counts.
leaderboard-champions = 🏆 Latest champions: { $names }
leaderboard-tournaments = Tournaments

leaderboard-own = 👉 { $name }: place { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: { $games } more game to be ranked
       *[other] 👉 { $name }: { $games } more games to be ranked
    }
leaderboard-unranked = 👉 { $name }: not ranked yet

# @max 100
leaderboard-command-description = Show this server’s best players
# @max 100
leaderboard-command-game = Which game, the monthly league, its handicap table, or the tournament season
# @max 100
leaderboard-command-period = today, month (the default), last_month or all time

## league

# On a button.
# @max 15
league-name = League
league-champions =
    { $champions ->
        [one] 👑 **{ $names } is the champion!**
       *[other] 👑 **{ $names } share the title!**
    }
league-games =
    { $games ->
        [one] -# { $games } game · best { $best }
       *[other] -# { $games } games · best { $best }
    }
league-again = A new league has begun. Your { $games } best daily scores count.

## privacy

privacy-title = Your data
privacy-stored =
    { "" }**What I store**
    Your Discord id and names, your games with their server and channel, your results, titles, handicap and scores against rivals, your part in duels and tournaments, and your last 200 rounds against the rock-paper-scissors expert. I cannot read your messages.
privacy-kept =
    { "" }**For how long**
    An idle game ends after { $idleDays ->
        [one] { $idleDays } day
       *[other] { $idleDays } days
    }, and an ended game’s moves are deleted after { $finishedDays ->
        [one] { $finishedDays } day
       *[other] { $finishedDays } days
    }. The rest stays until you delete it.
privacy-remains =
    { "" }**What deleting leaves**
    Messages that I have posted stay on Discord. Backups made for an upgrade or a restore are deleted after { $backupDays ->
        [one] { $backupDays } day
       *[other] { $backupDays } days
    }.
privacy-contact =
    { "" }**Questions, corrections and problems**
    The operator of this bot: { $contact }
privacy-contactUnknown =
    { "" }**Questions, corrections and problems**
    Ask whoever added this bot.
privacy-export = Export my data
privacy-delete = Delete my data
privacy-confirm = Delete everything
privacy-exported = This is what I hold about you.
privacy-gathering = There is a lot, so I am gathering it. The file follows here in a moment.
privacy-exportLimit =
    { $most ->
        [one] You can export your data once an hour. Try again { $time }.
       *[other] You can export your data { $most } times an hour. Try again { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Nothing was deleted: you can delete your data once an hour. Try again { $time }.
       *[other] Nothing was deleted: you can delete your data { $most } times an hour. Try again { $time }.
    }
privacy-reallyDelete = Delete your results, names, live games and what the expert remembers, in every server? This cannot be undone.
privacy-deleted = Your data has been deleted.
# @max 100
privacy-command = See, export or delete what is stored about you
# Follows the sentences about backups, under "What deleting leaves".
privacy-traces = If new backups fail, the last good one stays longer. So that deleting gives no second try, I keep a few facts under a keyed hash of your id, without your name.
privacy-ownBackups = The operator’s own backups remain.
privacy-dailyBackups =
    { $days ->
        [one] My daily backups keep deleted data for up to { $days } day, and the operator’s own remain.
       *[other] My daily backups keep deleted data for up to { $days } days, and the operator’s own remain.
    }

## rps

rps-help =
    Both pick in secret. The first to win two rounds takes the match.
    - `/rps` plays the computer
    - `opponent` challenges a friend
    - `weapons:5` adds lizard and Spock
    - `level:expert` learns your habits
rps-title = Rock, paper, scissors
rps-rules =
    Both players pick in secret, and drawn rounds are replayed.
    The first to win { $wins ->
        [one] { $wins } round
       *[other] { $wins } rounds
    } takes the match.

rps-weapons-rock = Rock
rps-weapons-paper = Paper
rps-weapons-scissors = Scissors
rps-weapons-lizard = Lizard
rps-weapons-spock = Spock
rps-weapons-fire = Fire
rps-weapons-water = Water
rps-weapons-air = Air
rps-weapons-sponge = Sponge

# The key to the board. Each is followed by the emoji of the weapons that it beats.
rps-beats-rock = Rock beats
rps-beats-paper = Paper beats
rps-beats-scissors = Scissors beat
rps-beats-lizard = Lizard beats
rps-beats-spock = Spock beats
rps-beats-fire = Fire beats
rps-beats-water = Water beats
rps-beats-air = Air beats
rps-beats-sponge = Sponge beats

rps-victories-rock-scissors = Rock blunts scissors
rps-victories-rock-lizard = Rock crushes lizard
rps-victories-rock-fire = Rock smothers fire
rps-victories-rock-sponge = Rock flattens sponge

rps-victories-paper-rock = Paper covers rock
rps-victories-paper-spock = Paper disproves Spock
rps-victories-paper-air = Paper fans air
rps-victories-paper-water = Paper floats on water

rps-victories-scissors-paper = Scissors cut paper
rps-victories-scissors-lizard = Scissors behead lizard
rps-victories-scissors-sponge = Scissors snip sponge
rps-victories-scissors-air = Scissors slice air

rps-victories-lizard-paper = Lizard eats paper
rps-victories-lizard-spock = Lizard poisons Spock

rps-victories-spock-rock = Spock vaporises rock
rps-victories-spock-scissors = Spock smashes scissors

rps-victories-fire-paper = Fire burns paper
rps-victories-fire-scissors = Fire melts scissors
rps-victories-fire-sponge = Fire scorches sponge

rps-victories-water-rock = Water erodes rock
rps-victories-water-scissors = Water rusts scissors
rps-victories-water-fire = Water douses fire

rps-victories-air-rock = Air weathers rock
rps-victories-air-fire = Air blows out fire
rps-victories-air-water = Air dries up water

rps-victories-sponge-paper = Sponge soaks paper
rps-victories-sponge-water = Sponge absorbs water
rps-victories-sponge-air = Sponge traps air

rps-progress = Round { $round } · first to { $wins }

rps-levels-easy = 🤖 Computer level: easy
rps-levels-normal = 🤖 Computer level: normal
rps-levels-expert = 🤖 Computer level: expert

# On the first board, above the buttons.
rps-prompt = Tap a weapon. Picks are secret.

# Drawn in the picture, beside the rounds' numbers.
# @max 10
rps-picture-round = Round
# Drawn in the picture, beside the score after each round.
# @max 10
rps-picture-score = Score
# Drawn in the picture, as the title of a key in which each weapon points to those that it beats.
# @max 17
rps-picture-key = What beats what
# Describes the first picture to someone who cannot see it.
rps-alt-opening = { $one } and { $other } raise their fists. The score is 0–0.
# Describes the picture. The picks are weapons' names, and $score is like "2–1", with the points of $one first.
rps-alt-round = Round { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. The score is { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = A draw: pick again.
rps-bothPicked = { $weapon } on both sides
rps-point = Point to **{ $name }**!
# Above lines such as "3: Rock – Paper, 1–2".
rps-roundsKey = The rounds, with the pick and the score of { $name } first:
rps-tryExpert = 🔍 Expert level learns your habits.

# Shown until the first round is played.
rps-greeting-easy = The easy computer has a habit. Can you spot it?
rps-greeting-expert = The expert learns your habits, and never sees your pick.
rps-greeting-remembers =
    { $rounds ->
        [one] The expert remembers your last round.
       *[other] The expert remembers your last { $rounds } rounds.
    }

# The winner reached this many rounds before their opponent did.
rps-verdict-wins =
    { $rounds ->
        [one] First to win a round.
       *[other] First to win { $rounds } rounds.
    }
rps-verdict-limit = Ahead at the limit of { $rounds } rounds.
rps-verdict-level = The score was level at the limit of { $rounds } rounds.
rps-verdict-forfeit = **{ $name }** forfeited the match.
rps-verdict-abandoned = Neither player finished the match.

rps-habit =
    { $times ->
        [one] 🧠 { $sentence } The expert saw this { $times } time out of { $chances }.
       *[other] 🧠 { $sentence } The expert saw this { $times } times out of { $chances }.
    }
rps-hunch = 🔍 The expert has a hunch: { $sentence } That is { $times } out of { $chances }, which may be luck. Play again to find out.
rps-noHabit =
    { $rounds ->
        [one] 🔍 The expert has found no habit in { $rounds } round. Play again: it keeps watching.
       *[other] 🔍 The expert has found no habit in { $rounds } rounds. Play again: it keeps watching.
    }
rps-favourite = **{ $name }** has a favourite: { $weapon }.

rps-reflexes-repeats = **{ $name }** likes to pick the same weapon again.
rps-reflexes-switches = **{ $name }** likes to change weapon every round.
rps-reflexes-staysAfterWin = **{ $name }** tends to keep a weapon that has just won.
rps-reflexes-switchesAfterLoss = **{ $name }** tends to drop a weapon that has just lost.
rps-reflexes-climbs = **{ $name }** tends to pick what beats their own last pick.
rps-reflexes-descends = **{ $name }** tends to pick what loses to their own last pick.
rps-reflexes-copies = **{ $name }** tends to copy the computer’s last pick.
rps-reflexes-counters = **{ $name }** tends to pick what beats the computer’s last pick.

# @max 100
rps-command-description = Play rock-paper-scissors against a friend or the computer
# @max 100
rps-command-opponent = Challenge a friend
# @max 100
rps-command-mode = computer, open (the first to pick plays you), or watch (two computers)
# @max 100
rps-command-wins = Round wins needed (2 by default)
# @max 100
rps-command-weapons = 3, 5 (with lizard and Spock) or 7

## scorecard

scorecard-title = Scorecard
scorecard-final = Final score: **{ $score }**
scorecard-unfinished =
    Score so far: **{ $score }**
    Best still possible: **{ $best }**
scorecard-totalDiffers = The line gives a total of { $stated }, but its balls add up to { $total }.
scorecard-soFarLabel = Score so far
scorecard-finalLabel = Final score
scorecard-bestLabel = Best possible { $best }
scorecard-alt = A score sheet that reads { $line }, for a score of { $score }.

scorecard-errors-notRolls = The rolls must be a list of pin counts.
scorecard-errors-notText = The score line must be text.
scorecard-errors-notSkill = Skill must be a number from 0 to 1.
scorecard-errors-notRandom = The source of chance must give numbers from 0 up to 1.
scorecard-errors-empty = There are no balls in that line. Try something like `X 7/ 9- 81`.
scorecard-errors-tooLong =
    { $most ->
        [one] A score line can have at most { $most } character.
       *[other] A score line can have at most { $most } characters.
    }
scorecard-errors-unfinished = The game is not finished: it stops in frame { $frame }.
scorecard-errors-gameOver = The game ends with frame { $frame }, but more balls follow. Write a total as `= 167`, and end a name with a colon.
scorecard-errors-earlySpare = Frame { $frame }: a spare needs a first ball before it, as in `7/`.
scorecard-errors-lateStrike = Frame { $frame }: a second ball cannot be a strike. Write `7/` for a spare, or `7-` if the second ball missed.
scorecard-errors-notPins = Frame { $frame }: { $found } is not a pin count from 0 to 10. Write a frame as `7 2` and a total as `= 167`, and leave out other columns.
scorecard-errors-unknownMark = Frame { $frame }: “{ $found }” is not a bowling mark. Use pin counts, `X`, `/`, `-`, `F` or `G`.
scorecard-errors-acrossFrames = Frame { $frame }: “{ $found }” runs into the next frame. Look for a missing or extra ball, and write each frame apart: `72` for a seven and a two, `7-` for a seven and a miss.
scorecard-errors-missingBall = Frame { $frame } lacks a ball. Add the second one: `{ $first }-` for a miss, `{ $first }/` for a spare, or its pin count.
scorecard-errors-otherColumns = The row has { $stated } before its balls, but no whole game in it scores that. Leave out all but the name and the balls, as in `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } looks like a total, but a scorecard needs the balls, as in `X 7/ 9- 81`. For a single frame, write its balls apart: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: the running total is given as { $stated }, but the balls add up to { $total }. Correct it, or leave the running totals out.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Frame { $frame }: { $pins } pin cannot fall with only { $standing } standing. A spare is written `{ $first }/`.
       *[other] Frame { $frame }: { $pins } pins cannot fall with only { $standing } standing. A spare is written `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Frame { $frame }: `10` can be read in two ways.
    As a strike: `{ $asStrike }`
    As a one and a miss: `{ $asOneAndMiss }`
    Write `X` or `1-` in its place, or copy the line that you meant.

scorecard-errors-doubts-dash = Frame { $frame }: a dash can be a miss, or stand between two balls.
scorecard-errors-doubts-longDash = Frame { $frame }: a long dash can be one miss or two.
scorecard-errors-doubts-padding = Frame { $frame }: what follows the strike can be a miss, or just fill the empty box.
scorecard-errors-doubts-name = Frame { $frame }: it is not clear where the name ends. Put a colon after it.
scorecard-errors-doubts-columns = Frame { $frame }: it is not clear which cells are balls.

scorecard-errors-eitherLine =
    Either: `{ $one }`
    Or: `{ $other }`
    Copy the line that you meant.

# @max 100
scorecard-command-description = Score a bowling game from a real alley, or make one up
# @max 100
scorecard-command-rolls = Marks or pin counts, such as X 7/ 9- X or 10 7 3 9 0
# @max 100
scorecard-command-skill = Make up a game, from 0 (always misses) to 1 (always strikes)

## settings

settings-title = Server settings
settings-language = **Language:** { $language }
settings-automatic = automatic
settings-timezone =
    { "" }**Time zone:** { $zone }
    -# The next day begins { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Time for a move:** { $seconds } second
       *[other] **Time for a move:** { $seconds } seconds
    }
settings-boards = **Boards:** { $style }

settings-styles-animated = animated
settings-styles-still = still pictures
settings-styles-text = text only

settings-dailyChannel = **Daily card:** { $channel }
settings-noChannel = off
settings-hiddenPlayers = **Hidden players:** { $players }
settings-howTo = -# Change one with its option, as in `/settings timezone:Berlin`, or put it back with `default`.
settings-saved = ✅ Saved. Games that are under way keep their settings.
settings-hidden = ✅ { $name } is hidden from leaderboards, cards and pictures. `show_player` undoes it.
settings-shown = ✅ { $name } is shown again.
settings-needsServer = Settings belong to servers.
settings-needsManageServer = The settings are for people with Manage Server.

posting-notMember = I am not a member of this server, so I cannot post by myself. Ask a moderator to add me as a bot.
posting-lacks = I cannot post in { $channel }, where I lack { $permissions }.
posting-either = I cannot post in { $channel }. If only my commands were installed here, ask a moderator to add me as a bot. If I am already a member, I need { $permissions } there.
# These are Discord's permissions. Use the names that its app has in your language.
settings-permissions-viewChannel = View Channel
settings-permissions-sendMessages = Send Messages
settings-permissions-sendMessagesInThreads = Send Messages in Threads
settings-permissions-embedLinks = Embed Links
settings-permissions-attachFiles = Attach Files

settings-unknownLanguage = “{ $typed }” is not one of my languages. Start typing its name, and pick a suggestion.
settings-unknownZone = I know no time zone called “{ $typed }”. Type a big city near you and pick a suggestion, such as `Europe/Berlin`.
settings-whichZone = “{ $typed }” does not name one time zone. Did you mean one of these? { $zones }
settings-unknownPlayer = I know nobody called “{ $typed }” here. Pick a suggestion, or paste their user id.
settings-severalPlayers = Several people are called “{ $typed }”. Pick a suggestion, or paste the user id.
settings-notHidden = { $name } is not hidden.

# @max 100
settings-command-description = Show or change this server’s settings
# @max 100
settings-command-language = The language of shared boards and cards
# @max 100
settings-command-timezone = When days and months begin: type a city
# @max 100
settings-command-turnSeconds = Seconds for each move in a game with other people
# @max 100
settings-command-boards = animated (the default), still pictures or text only
# @max 100
settings-command-dailyChannel = Where to post the daily card: a channel, a thread or a forum post
# @max 100
settings-command-hidePlayer = Take someone off leaderboards, cards and pictures: a name or a user id
# @max 100
settings-command-showPlayer = Show a hidden player again
# @max 100
settings-command-default = Put a setting back to its default

## skunk
skunk-help =
    Roll two dice as often as you dare, then hold to bank. A 1 loses the turn’s points, and two 1s your whole score.
    - `/skunk` opens a five-round table
    - `opponent:` challenges a friend
    - `computers:1` starts at once
    - `mode:race` goes to 100
    - `mode:party` seats up to 50

skunk-title-classic = Skunk
skunk-title-race = Skunk to 100
skunk-title-party = Skunk party

skunk-round = { $title } · round { $round } of { $rounds }
skunk-raceRound = { $title } · round { $round }
skunk-rules =
    Roll two dice as often as you dare, then hold to bank the points.
    One 1, a skunk, loses the turn’s points. Two 1s, snake eyes, lose all.

skunk-modes-classic-label = Classic
skunk-modes-classic-rule = **Classic:** five turns each. Top score wins, or first to 100.

skunk-modes-race-label = Race
skunk-modes-race-rule = **Race:** no round limit. The first to 100 wins.

skunk-modes-party-label = Party
skunk-modes-party-rule = **Party:** five rounds of shared dice. Top score wins.

skunk-suggestParty = 💡 **Party** is much quicker.

skunk-levels-easy = 🤖 Computer level: easy
skunk-levels-normal = 🤖 Computer level: normal
skunk-levels-expert = 🤖 Computer level: expert

# On a button.
# @max 15
skunk-roll = Roll
# On a button.
# @max 15
skunk-hold = Hold
skunk-more = … and { $players } more, in Details
skunk-players = { $players } players

# One line of a phone. `name` is used for one player, and several are only counted.
skunk-news-rolling =
    { $players ->
        [1] **{ $name }** has **{ $points }** at risk
       *[other] { $players } players have **{ $points }** at risk
    }
# One line of a phone. `name` is used for one player, and several are only counted.
skunk-news-held =
    { $players ->
        [1] **{ $name }** banked **{ $points }**
       *[other] { $players } players banked **{ $points }**
    }
# Time ran out, so the points were banked for the player. One line of a phone.
skunk-news-clock =
    { $players ->
        [1] Clock banked **{ $points }** for **{ $name }**
       *[other] Clock banked **{ $points }** for { $players } players
    }
# One 1 was rolled, which loses the turn's points. One line of a phone.
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! No points for **{ $name }**
               *[other] Skunk! **{ $name }** lost **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! It hit { $players } players
               *[other] Skunk! { $players } players lost **{ $points }**
            }
    }
# Two 1s were rolled, which loses the whole score. `points` is also 0 if the players lost different scores. One line.
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Snake eyes for **{ $name }**
               *[other] Snake eyes! **{ $name }** lost **{ $points }**
            }
       *[other]
            { $points ->
                [0] Snake eyes for { $players } players
               *[other] Snake eyes! { $players } players lost **{ $points }**
            }
    }
# The turn was never finished. One line of a phone.
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** had **{ $points }** at risk
       *[other] { $players } players had **{ $points }** at risk
    }
# Time ran out, so the bot chose Hold. One line of a phone: one player is named, and several are only counted.
skunk-news-heldByClock =
    { $players ->
        [1] The clock held for **{ $name }**
       *[other] The clock held for { $players } players
    }
# Small print on the final card.
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Best turn: { $points }, by **{ $name }**
       *[other] ⭐ Best turn: { $points }, by { $players } players
    }

# Small print on a challenge.
skunk-seatsDrawn = Who rolls first is drawn at the start.
# The first board of a game. Its picture shows what the dice do. Roll and Hold are the buttons.
skunk-opening = **Roll** as often as you dare, then **Hold** to bank the points.
# Small print that ends a board, before a turn's first roll.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** rolls next.
       *[other] { $players } players roll next.
    }
# Small print that says what the two buttons do. At most two lines of a phone.
skunk-advice-choose = **Hold** banks { $points }. **Roll** adds more, unless a 1 comes up.
# The same in a play-off, where each player has different points.
skunk-advice-own = **Hold** banks your points. **Roll** adds more, unless a 1 comes up.
# The key under a text board's table. Keep the marks in backticks as they are.
skunk-key-rounds = `+` at risk · `x` skunk · `XX` snake eyes · `()` lost
# The same in a race, where each player has a bar.
skunk-key-race = `=` banked · `+` at risk · `x` skunk · `XX` snake eyes

# In the picture, beside two dice without a 1.
# @max 28
skunk-legend-safe = Safe: add the points
# In the picture, beside a skunk and two dice with one 1.
# @max 28
skunk-legend-skunk = One 1: turn’s points lost
# In the picture, beside a snake and two 1s.
# @max 28
skunk-legend-snakeEyes = Two 1s: all points lost
# In the picture, under the points of the turn so far.
# @max 14
skunk-felt-rolling = at risk
# In the picture, under the points that Hold has made safe.
# @max 14
skunk-felt-held = banked
# In the picture, when one 1 was rolled.
# @max 14
skunk-felt-skunk = Skunk!
# In the picture, when two 1s were rolled.
# @max 14
skunk-felt-snakeEyes = Snake eyes!
# In the picture, under the points of a turn that its player did not finish.
# @max 14
skunk-felt-cutShort = not banked
# In the picture, under a crown and the winner's name.
skunk-felt-winner =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
# The heading of the scorecard's last column.
# @max 8
skunk-total = Total
# Alt text. `roll` reads like "3+4".
skunk-alt-dice = The dice show { $roll }.
# Alt text. `scores` is a list such as "Ann: 12 points, Bob: 7 points".
skunk-alt-card = The scorecard. { $scores }.

skunk-sharedDice = Shared dice: all choose at once
skunk-odds = Skunk { PERCENT($skunk) }, snake eyes { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · play-off
skunk-playoff-tied = A tie on { $score }! Roll to settle it.
skunk-playoff-tiedAgain = Tied again! One more turn.
skunk-playoff-rule = Own dice: the best turn wins

# Under a headline that names the winners.
skunk-verdict-target = Reached 100 first, with { $score }.
skunk-verdict-highest = The top score after five rounds: { $score }.
skunk-verdict-bestWhoStayed = The best of those who stayed, with { $score }.
skunk-verdict-tie = A tie on { $score }, and in a tie the earlier seat loses.
skunk-verdict-shared = Tied on { $score } after five rounds.
skunk-verdict-playoff = Won the play-off after a tie on { $score }.
skunk-verdict-forfeit = Nobody else is still at the table.
skunk-verdict-abandoned = Nobody is left at the table.

skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } skunk
       *[other] { $skunks } skunks
    } in { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }, counting snake eyes. Expected from fair dice: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } point
       *[other] { $name }: { $score } points
    }
skunk-details-place = Place { $place } of { $players }
skunk-details-left = left
skunk-details-won = won
skunk-details-hasDice = to play
skunk-details-round = Round { $round }:
skunk-details-playoffRound = Play-off { $round }:

skunk-details-turn-rolling = { $points } at risk
skunk-details-turn-held = banked { $points }
skunk-details-turn-clock = the clock held, and banked { $points }
skunk-details-turn-skunk = a skunk, lost { $lost }
skunk-details-turn-snakeEyes = snake eyes, lost { $lost }
skunk-details-turn-cutShort = unfinished, with { $points } at risk

skunk-details-earlier =
    { $turns ->
        [one] { $turns } earlier turn is not listed.
       *[other] { $turns } earlier turns are not listed.
    }
skunk-details-latest = The latest dice.
skunk-details-roundsKey = In brackets, what the latest turns banked.

# Each follows the news that time ran out. `roll` reads like "3+4".
skunk-timeout-held = I held for you, which banked { $points }.
skunk-timeout-rolled = A turn starts with a roll, so I rolled { $roll } for you and held on { $points }.
skunk-timeout-bust = A turn starts with a roll, so I rolled for you: { $roll }, and a 1 scores nothing.
skunk-timeout-wiped = A turn starts with a roll, so I rolled for you: snake eyes, which wiped your { $points } points.
skunk-timeout-nothing = Your turn scored nothing.

skunk-notDue-held = You held, and banked { $points }.
skunk-notDue-clock = Time ran out, so the clock held for you and banked { $points }.
skunk-notDue-bust = You rolled a 1, which ended your turn.
skunk-notDue-nextRound = You are back in when the next round starts.
skunk-notDue-othersFinish = The others are still rolling.
skunk-notDue-notInPlayoff = Only those tied at the top are in the play-off.

skunk-review-title = Skunk · review
skunk-review-chance = Your chance of winning
skunk-review-rounds = Round
skunk-review-alt = A chart of your chance of winning, roll by roll. The text gives its figures.
skunk-review-start = At the start: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = After round { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = At the end: { PERCENT($chance, digits: 1) }
skunk-review-range = In play it peaked at { PERCENT($high, digits: 1) } in round { $highRound }, and was lowest at { PERCENT($low, digits: 1) } in round { $lowRound }.
skunk-review-costliest = Costliest choice

skunk-review-choice-roll = In round { $round }, at { $score }–{ $rival }, you **rolled** with { $atRisk } at risk.
skunk-review-choice-hold = In round { $round }, at { $score }–{ $rival }, you **held** with { $atRisk } at risk.
skunk-review-choice-clock = In round { $round }, at { $score }–{ $rival }, **the clock held** for you with { $atRisk } at risk.

skunk-review-instead = From there, Roll wins { PERCENT($roll, digits: 1) } of games and Hold { PERCENT($hold, digits: 1) }.
skunk-review-tally = Choices as good as the best: { $good } of { $choices }.
skunk-review-flawless = ✨ Every Roll and Hold of yours was as good as the best. The rest was up to the dice.
skunk-review-noChoice = You never chose between Roll and Hold.
skunk-review-method = The chances are exact, for best play on both sides.

skunk-hint-roll = 🎲 The expert would **roll**.
skunk-hint-hold = ✋ The expert would **hold**.
skunk-hint-chances = With best play on both sides, you win { PERCENT($roll, digits: 1) } of the time if you roll and { PERCENT($hold, digits: 1) } if you hold.
skunk-hint-firstRoll = A turn starts with a roll. With best play on both sides, you win { PERCENT($roll, digits: 1) } of the time from here.

# @max 100
skunk-command-description = Push your luck with two dice
# @max 100
skunk-command-opponent = Challenge a friend
# @max 100
skunk-command-mode = classic (five rounds), race (first to 100), or party (shared dice, up to 50)
# @max 100
skunk-command-computers = Start at once against this many computers

## stats

stats-title = Record in this server
stats-titleElsewhere = Record outside servers
stats-none = No finished games yet.
stats-bot = Bots have no record.
stats-onlyOwn = Outside a server you can see only your own record.
stats-record =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }, { $losses ->
        [one] { $losses } loss
       *[other] { $losses } losses
    }
stats-people = Against people: { $record }
stats-computers = Against computers: { $record }
stats-streak = Winning streak { $now }, best { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } league title: { $months }
       *[other] 👑 { $titles } league titles: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } handicap title: { $months }
       *[other] 🎯 { $titles } handicap titles: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } tournament won: { $games }
       *[other] 🏆 { $titles } tournaments won: { $games }
    }
stats-dailyStreak =
    { $days ->
        [one] 🔥 Daily streak: { $days } day
       *[other] 🔥 Daily streak: { $days } days
    }

# @max 100
stats-command-description = Show a player’s record in this server
# @max 100
stats-command-player = Whose record (yours by default)

## tournament

tournament-titles-bowling = Bowling tournament
tournament-titles-rps = Rock-paper-scissors tournament
tournament-titles-skunk = Skunk tournament

tournament-formats-bowling = Everyone has { $minutes } minutes to bowl a game on the same lane. The top { $finalists } bowl a live final.
tournament-formats-rps = A rock-paper-scissors knockout: first to { $wins }, and first to { $finalWins } in the final.
tournament-formats-skunk = One Skunk party for everyone. A tie at the top is played off.

tournament-field =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }

# On a button.
# @max 15
tournament-buttons-bowl = Bowl
# On a button.
# @max 15
tournament-buttons-manage = Manage
tournament-buttons-callOff = Call it off
tournament-buttons-again = Run it again
tournament-buttons-setStart = Set the start
# Ends a weekly game night after this week.
tournament-buttons-stopRepeating = Stop repeating
tournament-buttons-claim = Claim the title

tournament-rounds-qualifier = Qualifier
tournament-rounds-of = Round of { $players }
tournament-rounds-quarter = Quarter-finals
tournament-rounds-semi = Semi-finals
tournament-rounds-final = Final
tournament-rounds-forPlaces = Roll-off for the final
tournament-rounds-forTitle = Roll-off for the title

tournament-card-empty = Nobody yet. Tap Join!
tournament-card-startedBy = It begins when { $name } taps Start.
tournament-card-startsAt = ⏰ Starts { $date } ({ $time })
tournament-card-weekly = 🔁 Every week at this time
tournament-card-weeklyMixed = 🔁 Every week, with the games in turn
tournament-card-organiser = -# Organised by { $name }
tournament-card-bowling = 🎳 Bowling: { $names }
tournament-card-yetToBowl = ⏳ Yet to bowl: { $names }
tournament-card-stillIn = { $players } still in
tournament-card-underWay =
    { $players ->
        [one] 🎲 Under way, with { $players } player.
       *[other] 🎲 Under way, with { $players } players.
    }
tournament-card-more = and { $others } more

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** beat { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** by walkover against { $loser }
# Neither player finished the match.
tournament-bracket-lead = **{ $winner }** was ahead of { $loser } when play stopped
# Neither player finished the match, and it was level.
tournament-bracket-seed = **{ $winner }** went on by the draw against { $loser }
tournament-bracket-bye = { $name } has a bye
tournament-bracket-free = bye
tournament-bracket-playing = Playing now
tournament-bracket-alt = The bracket. Details has it as text.

tournament-details-podium = Podium
tournament-details-entrants = Entrants
tournament-details-bowling = Bowling now
tournament-details-yetToBowl = Yet to bowl

tournament-news-started = 🏆 **{ $title }** has started!

tournament-news-firstStep-bowling = Tap Bowl for your qualifier.
tournament-news-firstStep-rps = I will mention you when your match is up.
tournament-news-firstStep-skunk = The dice are just below.

tournament-news-lastCall = ⏰ Everyone is waiting for you. The qualifier closes { $time } unless you bowl.
tournament-news-forPlaces = 🎳 A tie at the cut! A roll-off decides who goes to the final.
tournament-news-final = 🎳 The qualifier is over. Here is the final!
tournament-news-forTitle = 🎳 The final is tied! A roll-off decides the title.
# Follows the news of a final or a roll-off. $names is a list of players.
tournament-news-through = Through: { $names }
tournament-news-missed = Not this time, but thanks for bowling: { $mentions }
tournament-news-lead = { $mention } Nobody finished your match. You were ahead, so you go on in the tournament.
tournament-news-seed = { $mention } Nobody finished your match. It was level and you were higher in the draw, so you go on in the tournament.
tournament-news-claim = { $mention } Everyone else has left! The title is yours if you claim it. Time is up { $time }.
tournament-news-champion = 🎉 { $mention } is the champion!
tournament-news-peteredOut = After { $weeks } empty weeks, the weekly game night has stopped.

tournament-calledOff-cancelled = Called off by its organiser or a moderator.
tournament-calledOff-tooFew = Called off: fewer than two people had joined.
tournament-calledOff-neverStarted = Called off: nobody started it within a day.
tournament-calledOff-nobodyPlayed = Called off with no champion: nobody who was still in had made a move.
tournament-calledOff-unreachable = Called off: I could no longer post in this channel.
tournament-calledOff-stopped = Called off: the deciding game was stopped.

tournament-prompts-quit = Leave the tournament? You give up any game that you are in, and cannot come back.
tournament-prompts-stop = Call the tournament off for everyone? Running games stop, and there is no champion.
tournament-prompts-manage = What would you like to change? An entrant whom you remove cannot come back.
tournament-prompts-start = Choose the day and the time. Everyone who has joined stays in.
tournament-prompts-thisWeekOnly = Later weeks keep their usual time.
tournament-prompts-stopsWeekly = The weekly game night ends too.
tournament-prompts-lastWeek = This tournament goes ahead, and it is the last one.
tournament-prompts-removed = { $name } has been removed from the tournament.
tournament-prompts-claimed = The title has been claimed.

tournament-refusal-needsServer = A tournament needs a server channel, because I have to post its boards myself.
tournament-refusal-oneAtATime = This channel already has a tournament, and it takes one at a time.
tournament-refusal-weeklyForModerators = A weekly game night is set up by someone with Manage Messages. Leave out `repeat` for a single tournament.
tournament-refusal-weeklyNeedsStart = A weekly game night needs a day and a time, as in `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` takes a different game each week, so it needs `repeat:weekly`.
tournament-refusal-tooMany = You are already organising { $most } tournaments in this server, which is the limit. Call one off under Manage, or wait for it to end.
tournament-refusal-referee = You removed a player from this tournament, so you cannot play in it.
tournament-refusal-longName = That `name` is too long: it takes up to { $most } characters.
tournament-refusal-full = This tournament is full: it takes { $most } players.
tournament-refusal-closed = This tournament has started, and takes no more entries.
tournament-refusal-over = This tournament is over.
tournament-refusal-removed = You were removed from this tournament.
tournament-refusal-out = You are out of this tournament.
tournament-refusal-notIn = You have no game left in this tournament, so there is nothing to leave.
tournament-refusal-notEntered = { $name } is not in this tournament.
tournament-refusal-notOrganiser = That is up to the organiser, or someone with Manage Messages.
tournament-refusal-tooFew = It takes at least two players. To play yourself, tap Join.
tournament-refusal-qualifierOver = The qualifier is over.
tournament-refusal-bowled = You have bowled your qualifier. I will tell you whether you reach the final.

tournament-doubts-unreadable = I cannot find a time of day in that. Try `20:00`, `Fri 8pm` or `in 30 min`.
tournament-doubts-past = That time has already passed.
tournament-doubts-tooFar = That is too far ahead: a tournament starts within { $days } days.
# Above buttons with the times that may have been meant.
tournament-doubts-which = When should it start? Tap a time, or type the command again.

tournament-readIn = -# Times are read in the server’s time zone, { $zone }, which `/settings` can change.

# @max 100
tournament-command-description = Run a tournament that takes a crowd to one champion
# @max 100
tournament-command-game = What to play (bowling by default). In a weekly night, mixed takes the games in turn
# @max 100
tournament-command-name = A name for it, such as Friday Cup
# @max 100
tournament-command-starts = When: 20:00, Fri 8pm, in 30 min (by default, when you tap Start)
# @max 100
tournament-command-repeat = Run it every week at this time (for moderators)
