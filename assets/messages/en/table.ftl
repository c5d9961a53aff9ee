### The board and all round it: what a child sees first.
### $name is a player’s name, $hole is a hole’s letter, and $seeds is a number of seeds.
### Buttons have little room, so keep their words short.

## The first screen, and the bar at the top

app-name = Anywoli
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
verb-first-game = Play a game

## The board and the players

board-store = Store for captured seeds
# Beside the seeds that are being sown.
board-in-hand = { $seeds } in hand
# $level is a level such as Easy.
bar-computer = { $level } computer
# In Ba-awa, where holes change hands.
bar-owns = Owns { $holes } holes
# Each of these stands beside a player’s name, and says what that player is doing.
status-your-turn = Your turn
status-to-move = To move
status-sowing = Sowing
status-waiting = Waiting
status-thinking = Thinking…
status-passes = No seeds, so passes
status-round-over = Round over
status-game-over = Game over
status-winner = Winner
status-draw = Draw

## Beneath the board

story-begin = { $name } begins. Choose a hole with a bright rim.
story-computer-begins = { $name } begins.
story-aim = Make fours to capture them. Most seeds wins.
story-to-move = { $name } to move
# While the seeds of a move travel.
table-playing = { $name } plays hole { $hole }.
# $last is how many seeds the player who began gets at the end. It is 0 in games without that rule.
table-to-win = { $last ->
    [0] { $seeds } still to win.
   *[other] { $seeds } still to win. { $starter } has { $last } more to come for starting.
}
table-decided = { $name } cannot be caught.
table-trying = This is only a try.
table-dragging = Nobody has captured for { $moves } moves.
table-asking = Asking the computer…
table-stopped-why = When the players stop, the player who moved first still gets the last { $seeds } seeds.
# Shown on pointing at a hole. $end is a hole’s letter too.
preview-relay = From hole { $hole }, the last seed lands in hole { $end }. Those seeds are then sown too.
preview-ends = From hole { $hole }, the very last seed lands in hole { $end }.
preview-captures = { $name } captures { $seeds }.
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
verb-skip = Skip to end
verb-step-by-step = Step by step
verb-quiz = Quiz
# $mover is the player whose turn it is.
story-about-to-play = { $mover } is about to play hole { $hole }.
story-step-forward = Step forward to see what happens.
# A lap is the sowing of one handful of seeds.
story-lap = Lap { $lap }
story-lap-of = Lap { $lap } of { $laps }
# A link. $rule is a heading on the Rules page.
story-rule = Rule: { $rule }

## The result

# $result is a sentence such as “South wins 56–40.”
result-this-game = This game: { $result }
# Over the number of games that each has won against the other.
result-so-far = { $south } and { $north } so far
# $south and $north are the seeds that each has won in all those games.
result-draws-and-seeds = { $draws ->
    [0] Seeds: { $south }–{ $north }
    [one] 1 draw. Seeds: { $south }–{ $north }
   *[other] { $draws } draws. Seeds: { $south }–{ $north }
}
result-biggest = Biggest move: { $seeds } seeds for { $name }
# A button. The coach goes through the game and finds its mistakes.
verb-review = Review
verb-play-again = Play again: { $name } starts
verb-second-game = Second game: { $name } starts
# $level is a level of the computer, such as Easy.
verb-try-level = Try { $level }
verb-final-board = See the board
verb-result = See the result
