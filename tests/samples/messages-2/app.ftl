## The window and its screens

screen-set-up = Set up a position
screen-classroom = Classroom view
screen-keys = Keyboard shortcuts
screen-about = About
screen-type-path = Choose a file
menu-more = More

## Things to do

verb-back-across = Step back, across moves too
# For a screen reader.
verb-timeline = Timeline of the move
verb-flip = Turn the board round
verb-zoom-in = Zoom in
verb-zoom-out = Zoom out
verb-zoom-reset = Usual zoom
verb-redo = Redo
verb-stop-replay = Stop the replay
verb-resign = { $name } resigns
verb-resign-you = Resign
verb-next-round = Next round
verb-play-from-here = Play from here
verb-step-from-here = Step from here
verb-note = Note on this move
# A “try” is another way to play, kept beside the game’s own moves.
verb-promote = Keep as the game
verb-delete-variation = Delete this try
verb-let-computer-play = Let the computer play
# $shown is true while the numbers are on the board.
verb-values = { $shown ->
    [true] Hide how good each move is
   *[false] Show how good each move is
}
# Plays out the move that the coach suggests.
verb-show-line = Show me
verb-take-back = Take it back
verb-keep-move = Keep my move
verb-copy-moves = Copy the moves
verb-copy-position = Copy the position
verb-paste = Paste
verb-open = Open a file…
verb-save-copy = Save a copy…
# A button, beside the typed path of a file.
verb-use-path = { $open ->
        [true] Open
       *[false] Save
    }
verb-defaults = Back to the defaults
# For a screen reader: the minus and plus buttons of the setting called $name.
stepper-less = { $name }: less
stepper-more = { $name }: more

## Why something cannot be done now

refuse-not-now = There is nothing to do that with just now.
refuse-not-on-board = That works on the game in play. Go to Play first.
refuse-round-over = This round is over. Go on to the next one.
refuse-answer-first = Answer the question first, or skip to the end.
refuse-undo = There is nothing to undo.
refuse-redo = There is nothing to redo.
refuse-no-moves = No move has been played yet.
refuse-hint = A hint is there when it is your turn to choose.
refuse-zoom = The zoom goes no further.

## Beneath the board

remark-computer-plays-on = The computer would like to play on.
# For two players on either side of a tablet.
verb-face-to-face = Face to face

## The review

verb-next-mistake = Next mistake

## The board and the players

# For a screen reader.
board-name = The board. Seeds are sown counterclockwise.
# For a screen reader. $owner is a player.
board-hole = { $seeds ->
        [0] Hole { $hole }, { $owner }’s, empty
        [one] Hole { $hole }, { $owner }’s, { $seeds } seed
       *[other] Hole { $hole }, { $owner }’s, { $seeds } seeds
    }

## What is said beneath the board

story-round-over = The round is over.
# $said is a sentence on the last guess in the quiz.
story-last-answer = Last answer: { $said }
story-note = Note: { $note }
story-between-rounds = Between rounds
# $game is a game’s name, such as Ba-awa.
card-round = { $game }, round { $round }
moves-empty = The moves will be listed here. Click one to watch it again.
# This and moves-variation are for a screen reader.
moves-spoken = Move { $number }: { $name } plays { $hole }
moves-round-spoken = Round { $round } begins
moves-end-spoken = Play stops here
# $what is one of the three above.
moves-variation = Another try. { $what }
note-hint = { $number ->
        [0] A note on the start of the game
       *[other] A note on move { $number }
    }
# A button that closes what was being filled in.
note-done = Done

## Going through a game

review-running = Going through the game…
review-graph = Graph of who was ahead, move by move

## The coach’s own board


## Saved games and files

file-kind-game = Anywoli game
path-name = Path of the file
path-why = { $open ->
        [true] This desktop has no file dialog, so type the path of the file to open. You can also drop it on this window.
       *[false] This desktop has no file dialog, so type where the file should go. No file that is already there will be replaced.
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
remark-variation = The other move from here is kept too, under Moves.
remark-copied-position = The position is copied, ready to paste.

## Settings

settings-sowing = Sowing
settings-speed = Speed
settings-help = Help while you play
settings-preview = Preview
settings-preview-about = Point at a hole to see where its seeds would go. The quiz turns this off.
exercise-coach = Coach
settings-coach-about = Speaks up after a costly move, and offers to take it back.
settings-look = Look
settings-theme = Theme
settings-zoom = Zoom
settings-zoom-about = The zoom goes only as far as the board still fits the window.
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
# Light or dark, as the computer is set.
theme-system = As the system
theme-light = Light
theme-dark = Dark
percent = { $value }%

## Keys

key-left = Left arrow
key-right = Right arrow
key-page-up = Page Up
key-page-down = Page Down
# The letters of keys stay as they are. An id that ends in -what says what the keys do.
keys-holes = a to l
keys-holes-what = Play that hole of your own row
keys-other-row = Shift and a letter
keys-other-row-what = Ba-awa: a hole won in the other row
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
