## Hints

hint = Try hole { $hole }.
# $count is how many other holes are as good, and $hole is the first of them.
hint-alike = { $count ->
        [one] Hole { $hole } is about as good.
       *[other] { $count } other holes are about as good.
    }
# $seeds is how many more this player captures than the other, in $moves moves of both.
hint-gain = { $moves ->
        [one] { $name } gains { $seeds } seeds by it.
       *[other] { $name } gains { $seeds } seeds in { $moves } moves.
    }
hint-gain-you = { $moves ->
        [one] You gain { $seeds } seeds by it.
       *[other] You gain { $seeds } seeds in { $moves } moves.
    }
last-capture-forced = { $name } can force the last capture.
last-capture-forced-you = You can force the last capture.
# $moves counts the moves of both players.
last-capture-within = With the right moves it comes within { $moves } moves, whatever the other player does.
last-capture-held-off = { $moves ->
        [one] Every hole gives it away.
       *[other] This hole holds out longest, { $moves } moves, and the other player may still go wrong.
    }
# Beside the graph of a review. $name is whoever is ahead.
hint-expected = { $seeds ->
        [0] With good play, the two should finish about level.
        [one] With good play, { $name } should finish about one seed ahead.
       *[other] With good play, { $name } should finish about { $seeds } seeds ahead.
    }
hint-expected-you = { $seeds ->
        [0] With good play, the two of you should finish about level.
        [one] With good play, you should finish about one seed ahead.
       *[other] With good play, you should finish about { $seeds } seeds ahead.
    }

## The reason for a move: one four. These follow a sentence about the move, in the same row.
## $name gets the four, $later moves after that move.

line-played = { $name } played { $hole }.
line-played-you = You played { $hole }.
four-by-last-seed = { $later ->
        [0] { $name }’s last seed makes four in hole { $hole }.
        [one] Then { $name }’s last seed makes four in hole { $hole }.
       *[other] Then, { $later } moves later, { $name }’s last seed makes four in hole { $hole }.
    }
four-by-last-seed-you = { $later ->
        [0] Your last seed makes four in hole { $hole }.
        [one] Then your last seed makes four in hole { $hole }.
       *[other] Then, { $later } moves later, your last seed makes four in hole { $hole }.
    }
four-by-any-seed = { $later ->
        [0] A seed makes four in hole { $hole }, and { $name } captures them.
        [one] In the next move, { $name } captures four in hole { $hole }.
       *[other] Then, { $later } moves later, { $name } captures four in hole { $hole }.
    }
four-by-any-seed-you = { $later ->
        [0] A seed makes four in hole { $hole }, and you capture them.
        [one] In the next move, you capture four in hole { $hole }.
       *[other] Then, { $later } moves later, you capture four in hole { $hole }.
    }
reason-leaves-three = { $last_seed ->
        [true] This leaves three in hole { $hole }, and { $name }’s last seed takes them.
       *[false] This leaves three in hole { $hole }, and { $name } takes them in passing.
    }
reason-leaves-three-you = { $last_seed ->
        [true] This leaves three in hole { $hole }, and your last seed takes them.
       *[false] This leaves three in hole { $hole }, and you take them in passing.
    }
reason-misses-last-seed = { $name }’s last seed could have made four in hole { $hole }.
reason-misses-last-seed-you = Your last seed could have made four in hole { $hole }.
reason-misses = { $later ->
        [0] This misses a four in hole { $hole }.
        [one] This misses a four in hole { $hole }, one move later.
       *[other] This misses a four in hole { $hole }, { $later } moves later.
    }
reason-last-capture = This lets { $name } force the last capture.
reason-last-capture-you = This lets you force the last capture.
# Of a better move. $name gets that four after the worse one.
reason-saves = It keeps the four in hole { $hole } from { $name }.
reason-saves-you = It keeps the four in hole { $hole } from you.
difference-unnamed = Another move is { $seeds } seeds better.
difference-named = Hole { $hole } is { $seeds } seeds better.
# Of a second try. $played is the hole from the game.
difference-to-game = That is { $seeds } seeds better than hole { $played }.

## Watching a line of play. $counts is line-counts.

line-progress = Move { $number } of { $moves }. So far, { $counts }.
line-totals = { $moves ->
        [one] With that move, { $counts }.
       *[other] In { $moves } moves, { $counts }.
    }
# Each variable is one of the next two messages.
line-counts = { $first } and { $second }
line-count = { $name } gets { $seeds }
line-count-you = you get { $seeds }
line-watch-it = Watch
line-watch = Watch { $hole }

## A second try at a move that was a mistake

study-better-exists = Another move was better.
study-question = Can you find a better move than { $hole }?
study-how = Play it on the board. The game itself stays as it is.
study-show-better = Show the better move
retry-best = Yes, { $hole } is a strong move!
retry-better = Good, { $hole } is better!
retry-better-for-now = { $hole } gains at first, but that may not last.
retry-still-loses = { $hole } is not the best either.
retry-weighing = Looking at hole { $hole }…
retry-no-better = { $hole } is no better.
retry-same = { $hole } is the move from the game.

## The Moves panel

moves-close = Close the moves
# For a screen reader, after a move that the review has marked.
moves-mistake = a mistake
# Beside a move’s letter, with very little room: seeds that its player captured, and that the other did.
moves-took = took { $seeds }
moves-gave = gave { $seeds }
# Above and below the graph, whose scale is in seeds.
review-seeds-ahead = Seeds ahead: { $name }
review-seeds-ahead-you = Seeds ahead: you
review-no-mistakes = The coach found no mistake to show.

## Marks on the two holes. Very little room.

tag-played = Played
tag-better = Better

## Puzzles

grade-capture-now = Capture now
grade-relay = Follow the relay
grade-defend = Keep safe
grade-two-moves = Two moves ahead
grade-three-moves = Three moves ahead
puzzle-capture = { $moves ->
        [one] Capture { $seeds } seeds with one move.
       *[other] Capture { $seeds } seeds within { $moves } moves, whatever { $other } plays.
    }
puzzle-defend = Play so that { $other } captures nothing, now or next turn.
puzzle-clue-four = { $laps ->
        [one] Look for a way to make four in hole { $hole }.
       *[other] Look for a way to make four in hole { $hole }. The whole move has { $laps } laps.
    }
puzzle-clue-prepare = The move to play now captures nothing. It puts seeds where you can capture them later.
puzzle-clue-defend = Try each move in your head. Then look for a hole with three seeds that { $other } could reach.
puzzle-too-few = { $seeds ->
        [0] That captures nothing for you.
       *[other] That makes only { $seeds } seeds for you.
    }
puzzle-refuted = { $other } would answer with hole { $hole }.
puzzle-refuted-by-pass = { $other } would pass.
puzzle-at-most = { $seeds ->
        [0] Then you could not be sure of any capture in time.
       *[other] Then you could be sure of only { $seeds } seeds in time.
    }
