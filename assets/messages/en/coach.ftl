seeds-in-words = { $seeds ->
        [4] four
        [8] eight
        [12] twelve
       *[other] { $seeds }
    }

## Hints

hint = Try hole { $hole }: { $why }.
hint-expected = With good play, { $seeds ->
        [0] the { $round ->
            [true] round
           *[false] game
        } should end about level.
        [one] { $name } should finish about one seed ahead.
       *[other] { $name } should finish about { $seeds } seeds ahead.
    }
hint-certain = With best play, { $seeds ->
        [0] the { $round ->
            [true] round
           *[false] game
        } is certain to end level.
       *[other] { $name } is certain to finish { $seeds } seeds ahead.
    }
reason-only-move = it is the only move
reason-wins = it ends the { $round ->
        [true] round
       *[false] game
    } with a win
reason-captures = it captures { $seeds }
reason-stops = it stops { $other } taking { $seeds } with hole { $hole }
reason-prepares = it gets ready to capture { $seeds } seeds { $later ->
        [one] on the next turn
        [2] two turns later
        [3] three turns later
       *[other] { $later } turns later
    }
reason-starves = it leaves { $other } with no seeds to sow
reason-only-win = it gives the best chance to win
reason-safe = it leaves { $other } no good capture
reason-loses-least = { $other } gains some seeds, but no other move looks better
reason-keeps-seeds = it sends no seeds away, which saves moves for later
reason-later = it looks best for the rest of the game

## Mistakes

mistake = Playing hole { $hole } cost { $name } about { $seeds } seeds.
mistake-gives = That move gives { $other } { $seeds } seeds.
mistake-allows = That move lets { $other } take { $seeds } with hole { $hole }.
mistake-better = Hole { $hole } was better: { $why }.
mistake-harm-and-better = { $harm } { $better }

## Puzzles

grade-capture-now = Capture now
grade-relay = Follow the relay
grade-defend = Keep safe
grade-two-moves = Two moves ahead
grade-three-moves = Three moves ahead
puzzle-capture = Capture { $seeds } seeds { $moves ->
        [one] with one move.
       *[other] within { $moves } moves, whatever { $other } plays.
    }
puzzle-defend = Play so that { $other } captures nothing, now or next turn.
puzzle-clue-four = Look for a way to make four in hole { $hole }.{ $laps ->
        [one] {""}
       *[other] {" "}The whole move has { $laps } laps.
    }
puzzle-clue-prepare = The move to play now captures nothing. It puts seeds where you can capture them later.
puzzle-clue-defend = Try each move in your head. Then look for a hole with three seeds that { $other } could reach.
puzzle-clue-hole = Play hole { $hole }. { $clue }
puzzle-too-few = { $seeds ->
        [0] That captures nothing for you.
       *[other] That makes only { $words } seeds for you.
    }
puzzle-refuted = { $other } would answer with hole { $hole }, and then { $then }.
puzzle-refuted-by-pass = { $other } would pass, and then { $then }.
puzzle-at-most = { $seeds ->
        [0] you could not be sure of any capture in time
       *[other] you could be sure of only { $words } seeds in time
    }

## The command line

best-searched = Looked { $depth } moves ahead, at { $nodes } positions.
bench-seed-by-seed = perft { $depth }, seed by seed: { $count } in { $seconds } s
bench-lap-at-a-time = perft { $depth }, a lap at a time: { $count } in { $seconds } s
bench-counts-differ = The two ways of sowing give different counts.
bench-ratio = speed ratio: { $ratio }
bench-search = search of { $game } to depth { $depth }: { $nodes } nodes in { $seconds } s
bench-nodes = nodes: { $nodes }
match-pair = pair { $number }: { $first } { $second }
match-pairs = pairs won { $won }, level { $level }, lost { $lost }
match-error = standard error: { $error }
match-mean = mean margin: { $mean }
lengths-undecided = left out, undecided after { $rounds } rounds: { $games }
lengths-none = No match was decided within { $rounds } rounds.
lengths-quartiles = half of the games took from { $low } to { $high } moves
lengths-median = median moves: { $median }
tune-progress = { $games } games: typical error { $error } seeds
tune-cannot-write = { $file } cannot be written: { $cause }
