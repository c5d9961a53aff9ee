## The window and its screens

app-name = Anywoli
window-title = { $title } – Anywoli
screen-play = Play
screen-learn = Learn
screen-games = Games
screen-rules = Rules
screen-new-game = New game
screen-set-up = Set up a position
screen-classroom = Classroom view
screen-settings = Settings
screen-keys = Keyboard shortcuts
screen-about = About
screen-type-path = Choose a file
menu-more = More
menu-game = This game
menu-board = Board
menu-share = Share

## Things to do

verb-leave = Back
verb-cancel = Cancel
verb-pause = Pause
verb-resume = Resume
verb-forward = Next step
verb-back = Step back
verb-back-across = Step back, across moves too
verb-next-lap = Next lap
verb-skip = Skip to end
verb-timeline = Timeline of the move
verb-step-by-step = Step by step
verb-quiz = Quiz
verb-flip = Turn the board round
verb-zoom-in = Zoom in
verb-zoom-out = Zoom out
verb-zoom-reset = Usual zoom
verb-undo = Undo
verb-redo = Redo
verb-replay-game = Replay the whole game
verb-stop-replay = Stop the replay
verb-resign = { $name } resigns
verb-play-on = Play on
verb-next-round = Next round
verb-start-game = Start the game
verb-play-from-here = Play from here
verb-step-from-here = Step from here
verb-note = Note on this move
verb-promote = Keep as the game
verb-delete-variation = Delete this try
verb-let-computer-play = Let the computer play
verb-hint = Hint
verb-values = { $shown ->
    [true] Hide how good each move is
   *[false] Show how good each move is
}
verb-show-line = Show me
verb-take-back = Take it back
verb-keep-move = Keep my move
verb-review = Review
verb-close-review = Close the review
verb-copy-moves = Copy the moves
verb-copy-position = Copy the position
verb-paste = Paste
verb-open = Open a file…
verb-save-copy = Save a copy…
verb-use-path = { $open ->
        [true] Open
       *[false] Save
    }
verb-start-course = { $begun ->
        [true] Go on learning
       *[false] Learn to play
    }
verb-first-game = Play a game
verb-defaults = Back to the defaults
continue-try-again = Try again
continue-game = Back to the game
stepper-less = { $name }: less
stepper-more = { $name }: more

## Why something cannot be done now

refuse-not-now = There is nothing to do that with just now.
refuse-not-on-board = That works on the game in play. Go to Play first.
refuse-not-yours = Hole { $hole } belongs to { $owner }, and it is { $mover }’s turn.
refuse-computers-turn = It is the computer’s turn.
refuse-computer-resigns = The computer does not resign.
refuse-round-over = This round is over. Go on to the next one.
refuse-wait = Let the move finish first.
refuse-nothing-moving = No move is under way.
refuse-no-step-back = There is no earlier step in this move.
refuse-answer-first = Answer the question first, or skip to the end.
refuse-undo = There is nothing to undo.
refuse-redo = There is nothing to redo.
refuse-no-moves = No move has been played yet.
refuse-no-sowing = Play a move first, or choose one in the list of moves.
refuse-not-over = The game is not over yet.
refuse-main-line = This move is part of the game itself.
refuse-hint = A hint is there when it is your turn to choose.
refuse-zoom = The zoom goes no further.
refuse-defaults = Every setting is at its default.
refuse-no-path = Type the file’s path first.
refuse-notes-full = The notes of one game can hold at most { $most } bytes.

## The first launch

first-learn = Learn to play
first-friend = Play a friend
first-computer = Play the computer

## Beneath the board

# While the seeds of a move travel.
table-playing = { $name } plays hole { $hole }.
# $last is how many seeds the player who began gets at the end. It is 0 in games without that rule.
table-to-win = { $last ->
    [0] { $seeds } still to win.
   *[other] { $seeds } still to win. { $starter } has { $last } more to come for starting.
}
table-decided = { $name } cannot be caught.
table-dragging = Nobody has captured for { $moves } moves.
table-asking = Asking the computer…
table-stopped-why = When the players stop, the player who moved first still gets the last { $seeds } seeds.
remark-computer-plays-on = The computer would like to play on.
verb-show-how = Show me how
verb-moves = Moves
# Ends the game here, by agreement.
verb-finish = Finish
verb-face-to-face = Face to face

## The result

verb-play-again = Play again: { $name } starts
verb-second-game = Second game: { $name } starts
# $level is a level of the computer, such as Easy.
verb-try-level = Try { $level }
verb-final-board = See the board
verb-result = See the result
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
result-round-heading = Round { $round }
result-round-holes = { $holes ->
    [one] 1 hole
   *[other] { $holes } holes
}
result-round-seeds = { $stopped ->
    [true] stopped
   *[false] { $seeds } seeds
}

## The review

review-mistakes = { $count ->
    [0] { $name } gave little away
    [one] { $name }’s costly move
   *[other] { $name }’s costly moves
}
verb-next-mistake = Next mistake

## The board and the players

board-name = The board. Seeds are sown counterclockwise.
board-hole = Hole { $hole }, { $owner }’s, { $seeds ->
        [0] empty
        [one] 1 seed
       *[other] { $seeds } seeds
    }
board-store = Store for captured seeds
board-in-hand = { $seeds } in hand
bar-first = Moves first
bar-computer = { $level } computer
bar-owns = Owns { $holes } holes
bar-spoken = { $name } has captured { $seeds }. { $status }. { $facts }.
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

## What is said beneath the board

story-begin = { $name } begins. Choose a hole with a bright rim.
story-computer-begins = { $name } begins.
story-aim = Make fours to capture them. Most seeds wins.
story-about-to-play = { $mover } is about to play hole { $hole }.
story-round-over = The round is over.
story-step-forward = Step forward to see what happens.
story-last-answer = Last answer: { $said }
story-note = Note: { $note }
story-lap = Lap { $lap }
story-lap-of = Lap { $lap } of { $laps }
story-between-rounds = Between rounds
story-to-move = { $name } to move
story-hint-coming = Looking for a good move…
story-rule = Rule: { $rule }
preview-relay = From hole { $hole }, the last seed lands in hole { $end }. Those seeds are then sown too.
preview-ends = From hole { $hole }, the very last seed lands in hole { $end }.
preview-captures = { $name } captures { $seeds }.
card-round = { $game }, round { $round }
moves-empty = The moves will be listed here. Click one to watch it again.
moves-round = R{ $round }
moves-end = End
moves-spoken = Move { $number }: { $name } plays { $hole }
moves-round-spoken = Round { $round } begins
moves-end-spoken = Play stops here
moves-variation = Another try. { $what }
note-hint = { $number ->
        [0] A note on the start of the game
       *[other] A note on move { $number }
    }
note-done = Done
classroom-leave = Leave

## Review

review-running = Going through the game…
review-chip = { $number }. { $hole }
review-chip-spoken = Move { $number }, hole { $hole }, cost about { $seeds } seeds
review-graph = Graph of who was ahead, move by move

## Learn

exercise-coach = Coach
exercise-line = How it could go
exercise-game-untouched = This is a board of its own: your game stays as it is.
retry-question = Find a better move for { $name }.

## Saved games and files

file-kind-game = Anywoli game
file-name-game = Anywoli game
path-name = Path of the file
path-why = This desktop has no file dialog, so { $open ->
        [true] type the path of the game to open. You can also drop its file on this window.
       *[false] type where the file should go. No file that is already there will be replaced.
    }
notice-close-again = Your last changes are not saved. Save a copy somewhere else, or close the window again to leave without them.
notice-undo = Undo that
notice-close = Put this message away
notice-deleted = “{ $title }” was deleted.
notice-variation-deleted = That try was deleted.
notice-defaults = Every setting is back at its default.
notice-exported = Saved as { $path }
notice-no-file-manager = No file manager could be opened. The game is in { $path }
remark-opened-copy = This is now a game of your own. The file that it came from stays as it is.
remark-duplicated = The copy is called “{ $title }”.
remark-values = Each number says how many seeds ahead (+) or behind (–) that move should leave you at the end.
remark-variation = The other move from here is kept too, in brackets under Moves.
remark-copied-moves = The moves are copied, ready to paste.
remark-copied-position = The position is copied, ready to paste.

## Settings

settings-sowing = Sowing
settings-speed = Speed
settings-step-about = Every move waits after each step, with a sentence on why.
settings-quiz-about = While stepping, asks where each lap ends and who gets each four.
settings-help = Help while you play
settings-preview = Preview
settings-preview-about = Point at a hole to see where its seeds would go. The quiz turns this off.
settings-coach-about = Speaks up after a costly move, and offers to take it back.
settings-look = Look
settings-theme = Theme
settings-zoom = Zoom
settings-zoom-about = The zoom goes only as far as the board still fits the window.
settings-flip-about = North sits at the bottom.
settings-contrast = High contrast
settings-contrast-about = Stronger colours, and an edge round everything.
settings-motion = Reduced motion
settings-motion-about = Seeds appear in their holes and do not fly.
settings-sound = Sound
settings-volume = Volume
settings-mute = Mute
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-faster = Faster
speed-instant = Instant
preview-off = Off
preview-first-lap = First lap
preview-whole-move = Whole move
theme-system = As the system
theme-light = Light
theme-dark = Dark
percent = { $value }%

## Keys

key-left = Left arrow
key-right = Right arrow
key-page-up = Page Up
key-page-down = Page Down
keys-holes = a to l
keys-holes-what = Play that hole of your own row
keys-other-row = Shift and a letter
keys-other-row-what = Ba-awa: a hole won in the other row
keys-capital = A to L, with Shift
keys-capital-what = In an answer, a hole of South’s
keys-back-what = Step back
keys-leave-what = Leave this screen
keys-tab = Tab, then Enter
keys-tab-what = Go to the board or a button, and press it
keys-pause-what = Pause or resume
keys-continue-what = Go on in a lesson or puzzle

## About

about-version = Anywoli { $version }
about-what = The sowing game of the Anuak people of Ethiopia and South Sudan, for two players at one computer or one against it. The Rules page names its sources.
about-licence = Licence
about-fonts = Fonts
about-libraries = Libraries
