## What was copied. The last may follow either of the others.

copied-game = The game’s moves were copied.
copied-try = The try that leaves the game at move { $number } was copied.
copied-without-rest = Notes and other lines travel by Save a copy.

## What was made of a pasted text. Several of these may stand one after another.

pasted-game = { $moves ->
        [0] A game with no moves yet was pasted.
        [one] A game of one move was pasted.
       *[other] A game of { $moves } moves was pasted.
    }
# $first and $last are the moves’ numbers in the game.
pasted-moves = { $moves ->
        [0] The text has no new moves.
        [one] Move { $first } was added to this game.
       *[other] Moves { $first } to { $last } were added to this game.
    }
pasted-rules-assumed = The text names no rules, so it is played as { $game }.
pasted-case-changed = Capital and small letters were changed to fit whose turn it was.
# The variables are the sender’s own words, from before or after the moves.
pasted-left-out = “{ $words }” was left out.

## Why a text was refused. The first stands before each of the others.

paste-refused = Nothing was pasted.
paste-too-long = The text is longer than { $megabytes } MB.
paste-no-moves = The text holds no moves and no position.
paste-name-cut = A name in the text has lost its closing quotation mark.
paste-not-a-move = “{ $word }” is not a move.
# Follows paste-no-moves or paste-not-a-move. $moves is an example, such as 1. A f 2. B g
paste-example = Write only the holes, like this: { $moves }
paste-either-hole = Move { $number } could be { $hole } or { $other }. Use capital letters for South’s row and small ones for North’s.
paste-numbering = The text has number { $found } where number { $expected } should be. Is a move missing?
