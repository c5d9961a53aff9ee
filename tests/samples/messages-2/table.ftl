### The board and all round it: what a child sees first.
### $name is a player’s name, $hole is a hole’s letter, and $seeds is a number of seeds.
### Buttons have little room, so keep their words short.

## The first screen, and the bar at the top

first-learn = Learn to play
first-friend = Play a friend
first-computer = Play the computer
# These six are the names of screens.
screen-play = Play
screen-learn = Learn
screen-games = Games
screen-rules = Rules
screen-new-game = New game
screen-settings = Settings
# These three open menus.
menu = Menu
verb-leave = Back
verb-cancel = Cancel
verb-start-game = Start the game

## The board and the players

# On the two holes where the last move began and ended.
board-began = Began
board-ended = Ended
# Goes along with the seeds that end a game.
board-last-seeds = The last { $seeds }
# Under the score of the player who began, who gets the last seeds. Very little room.
seat-to-come = +{ $seeds } at the end
# For a screen reader. More may follow, after a comma.
seat-spoken = { $name }: { $seeds } captured
# In Ba-awa, where holes change hands.
bar-owns = Owns { $holes } holes
# Each of these stands beside a player’s name, and says what that player is doing.
status-your-turn = Your turn
status-to-move = To move
status-sowing = Sowing
status-thinking = Thinking…
status-passes = Passes
status-winner = Winner
status-draw = Draw

## Beneath the board

story-begin = { $name } begins. Choose a hole with a bright rim.
story-begin-you = You begin. Choose a hole with a bright rim.
story-computer-begins = { $name } begins.
story-aim = Make fours to capture them. Most seeds wins.
story-to-move = { $name } to move
story-to-move-you = Your turn
# While the seeds of a move travel.
table-playing = { $name } plays hole { $hole }.
table-playing-you = You play hole { $hole }.
table-decided = { $name } cannot be caught.
table-decided-you = You cannot be caught.
table-counting = The stores are counted in fours.
table-trying = This is only a try.
table-dragging = Nobody has captured for { $moves } moves.
table-asking = Asking the computer…
table-stopped-why = When the players stop, the player who moved first still gets the last { $seeds } seeds.
# Shown on pointing at a hole. $end is a hole’s letter too.
preview-relay = From hole { $hole }, the last seed lands in hole { $end }. Those seeds are then sown too.
preview-ends = From hole { $hole }, the very last seed lands in hole { $end }.
preview-captures = { $name } captures { $seeds }.
preview-captures-you = You capture { $seeds }.
# Goes to the end of the move on show.
strip-skip = Skip
verb-undo = Undo
verb-play-on = Play on
verb-hint = Hint
verb-show-how = Show me how
# Opens the list of moves.
verb-moves = Moves
# Ends the game here, by agreement.
verb-finish = Finish
verb-end-game = End the game…
ending-question = End the game here?
ending-choices = Finishing counts the seeds won so far. Whoever resigns loses.
story-hint-coming = Looking for a good move…
# $owner and $mover are the players.
refuse-not-yours = Hole { $hole } belongs to { $owner }, and it is { $mover }’s turn.
refuse-not-yours-you = Hole { $hole } belongs to { $owner }, and it is your turn.
refuse-computers-turn = It is the computer’s turn.
refuse-wait = Let the move finish first.
continue-try-again = Try again
continue-game = Back to the game

## Stepping through a move

verb-pause = Pause
# Goes on after a pause.
verb-resume = Resume
verb-forward = Next step
# One step earlier in the move on show.
verb-back = Step back
verb-next-lap = Next lap
verb-step-by-step = Step by step
verb-quiz = Quiz
# $mover is the player whose turn it is.
story-about-to-play = { $mover } is about to play hole { $hole }.
story-about-to-play-you = You are about to play hole { $hole }.
story-step-forward = Step forward to see what happens.
# A lap is the sowing of one handful of seeds.
story-lap = Lap { $lap }
story-lap-of = Lap { $lap } of { $laps }
# A link. $rule is a heading on the Rules page.
story-rule = Rule: { $rule }

## Sowing by hand

hand-click-hole = Click the lit hole.
hand-click-store = Click the lit store.
# These five follow a click on the wrong place.
hand-missed-lift = The seeds come from hole { $hole }. Click it to lift them.
hand-missed-drop = This seed goes in hole { $hole }. Seeds follow the arrows, one in each hole.
hand-missed-relay = The last seed landed on other seeds, so lift them all from hole { $hole }.
# $store is “yours” if the reader is the player who gets the seeds.
hand-missed-four = { $store ->
    [yours] Hole { $hole } has four now, and they are yours. Click your store.
   *[theirs] Hole { $hole } has four now, and they are { $name }’s. Click that store.
}
hand-missed-last = { $store ->
    [yours] The last seeds are yours. Click your store.
   *[theirs] The last seeds are { $name }’s. Click that store.
}

## The result

# $high and $low are the two players’ seeds.
result-wins-you = You win.
result-score-you = You win { $high }–{ $low }.
result-match-you = You win the match with { $holes } holes.
result-round-you = You win round { $round }, { $high }–{ $low }.
result-resigned-you = You resigned.
# $captured, $last and $others are numbers of seeds.
result-starter-sum-you = You captured { $captured }, and get the last { $last } for moving first. { $other } captured { $others }.
result-starter-sum-theirs = { $starter } captured { $captured }, and gets the last { $last } for moving first. You captured { $others }.
# $others is how many holes the other player gets.
result-holes-you = Four seeds make a hole, so you get { $holes } and { $other } { $others }.
match-won-you = You win the match { $high }–{ $low }.
match-conceded-you = You win the match.
match-half-time-you = You lead the match by { $lead }, with one game to go.
match-second-you = Game 2 of 2. You won the first { $high }–{ $low }.
# $first and $second are the players, and $high and $low the games that they have won.
# $in_match is true if they are matches of two games.
result-games-so-far = { $in_match ->
    [true] Matches won: { $first } { $high }, { $second } { $low }
   *[false] { $draws ->
        [0] Games so far: { $first } { $high }, { $second } { $low }
       *[other] Games so far: { $first } { $high }, { $second } { $low }, drawn { $draws }
    }
}
# $result is a sentence such as “South wins 56–40.”
result-this-game = This game: { $result }
# A button. The coach goes through the game and finds its mistakes.
verb-review = Review
verb-play-again = Play again: { $name } starts
verb-play-again-you = Play again: you start
verb-second-game = Second game: { $name } starts
verb-second-game-you = Second game: you start
# $level is a level of the computer, such as Easy.
verb-try-level = Try { $level }
