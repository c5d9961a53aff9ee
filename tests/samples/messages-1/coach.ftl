## Hints. $name is the player to move, and $other the opponent.

hint = Try hole { $hole }.
# Here $name is whoever is ahead.
hint-expected = { $seeds ->
        [0] With good play, the two should finish about level.
        [one] With good play, { $name } should finish about one seed ahead.
       *[other] With good play, { $name } should finish about { $seeds } seeds ahead.
    }
hint-certain = { $seeds ->
        [0] With best play, the two are certain to finish level.
       *[other] With best play, { $name } is certain to finish { $seeds } seeds ahead.
    }

## Reasons. Each follows “Try hole C.” or “Hole C was better.”, and “it” is that move.
## $worse is a worse move’s hole, and $reply the opponent’s. Captures are of four seeds or more.

reason-wins = It wins the game at once.
reason-wins-round = It wins the round at once.
reason-captures = It captures { $seeds } seeds.
reason-gives = Hole { $worse } would give { $other } { $seeds } seeds.
reason-allows = Hole { $worse } would let { $other } take { $seeds } seeds with hole { $reply }.
reason-prepares = If { $other } answers with hole { $reply }, hole { $hole } can then capture { $seeds } seeds.
reason-moves-again = It lets { $name } move again.
reason-keeps = { $seeds ->
        [one] It leaves { $name } one more seed to play with than hole { $worse } does.
       *[other] It leaves { $name } { $seeds } more seeds to play with than hole { $worse } does.
    }
reason-later = { $seeds ->
        [one] Hole { $worse } looks only a little worse.
       *[other] Hole { $worse } would cost about { $seeds } seeds later in the game.
    }
reason-all-alike = The other moves look just as good, so any will do.
reason-only-move = It is the only move.

## Mistakes. Only mistake-better may give the better move away.

mistake = Playing hole { $hole } cost { $name } about { $seeds } seeds.
mistake-gives = That move gives { $other } { $seeds } seeds.
mistake-allows = That move lets { $other } take { $seeds } seeds with hole { $hole }.
mistake-missed-win = Another move would have won at once.
mistake-missed-capture = Another move would have captured { $seeds } seeds.
mistake-missed-plan = Another move would have set up a capture for the next turn.
mistake-missed-turn = Another move would have let { $name } move again.
mistake-sends-away = Another move would have left { $name } more seeds to play with.
mistake-later = The harm is hard to see, and shows only later in the game.
mistake-better = Hole { $hole } was better.

## A second try at a move that was a mistake

second-try-best = { $seeds ->
        [one] Yes! That is about one seed better than the move in the game.
       *[other] Yes! That is about { $seeds } seeds better than the move in the game.
    }
second-try-much-better = Good! That is about { $seeds } seeds better than the move in the game. One move is better still.
second-try-little-better = That is a little better than the move in the game. Can you find a stronger one?
second-try-no-better = That is no better than the move in the game.
second-try-same = That is the move that was played in the game. Try another hole.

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
