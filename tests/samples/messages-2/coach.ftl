## Hints

hint = Try hole { $hole }.
# $count is how many other holes are as good, and $hole is the first of them.
hint-alike = { $count ->
        [one] Hole { $hole } is about as good.
       *[other] { $count } other holes are about as good.
    }
# Beside the graph of a review. $name is whoever is ahead.
hint-expected = { $seeds ->
        [0] With good play, the two should finish about level.
        [one] With good play, { $name } should finish about one seed ahead.
       *[other] With good play, { $name } should finish about { $seeds } seeds ahead.
    }

## A line of play: a sentence about its first move, and then line-outcome. They share one row.

line-played = { $name } played { $hole }.
line-played-you = You played { $hole }.
line-better = { $hole } was better.
# $holes are the $more moves that follow, such as “i, B, g”. $counts is line-counts.
line-outcome = { $more ->
        [0] With that move, { $counts }.
        [one] If hole { $holes } is played next, { $counts }.
       *[other] If the next moves are { $holes }, then { $counts }.
    }
# Each variable is one of the next two messages.
line-counts = { $first } and { $second }
line-count = { $name } gets { $seeds }
line-count-you = you get { $seeds }
# While a line is watched. $holes are all its moves, and $counts is line-counts.
line-so-far = Watching { $holes }. So far, { $counts }.
line-watch = Watch { $hole }

## A second try at a move that was a mistake

study-better-exists = Another move was better.
study-question = Can you find a better move than { $hole }?
study-how = Play it on the board. The game itself stays as it is.
retry-best = Yes, { $hole } is a strong move!
retry-much-better = Good, { $hole } is much better!
retry-little-better = { $hole } is only a little better.
retry-no-better = { $hole } is no better.
retry-same = { $hole } is the move from the game.

## The Moves panel

moves-close = Close the moves
# For a screen reader, after a move that the review has marked.
moves-mistake = a mistake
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
