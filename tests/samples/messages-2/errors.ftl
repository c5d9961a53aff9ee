## Games and boards

error-rules-unknown = There is no game called “{ $id }”. The games are: { $known }.
# $fixed is true if the game has only one size.
error-rules-size = { $fixed ->
        [true] The game “{ $id }” is played with { $least } holes a row, not { $holes }.
       *[false] The game “{ $id }” is played with { $least } to { $most } holes a row, not { $holes }.
    }
error-hole-name = “{ $word }” is not a hole. South’s holes are A to L, and North’s are a to l.

## House rules. $option and $known are words that are typed, and stay in English.

error-house-name = There is no house rule called “{ $word }”. Write NAME=VALUE, with one of these names: { $known }.
error-house-value = The house rule “{ $option }” cannot be “{ $word }”. It can be: { $known }.
error-house-repeated = The house rule “{ $option }” is given twice.
error-house-odd = { $holes } holes a row with { $seeds } seeds in each make { $total } seeds, which cannot be shared out in fours. Choose an even number of holes or of seeds.
error-house-in-rounds = { $option ->
        [seeds] In { $game } four seeds win a hole, so the seeds in each hole must be { $known }.
       *[ending] In { $game } every seed must be won, and players pass. Its ending can be: { $known }.
    }

## Positions

# $example is a position as it is typed.
error-position-shape = A position has two rows, the stores, who is to move and who started, like this: { $example }
error-position-count = “{ $word }” is not a possible number of seeds.
error-position-rows = The rows must be equally long, but South’s has { $south } holes and North’s has { $north }.
error-position-turn = The player to move must be S, N or -, not “{ $word }”.
error-position-starter = The starter must be S or N, not “{ $word }”.
error-position-ownership = { $fixed ->
        [true] South owns { $least } holes in this game, not “{ $word }”.
       *[false] South owns { $least } to { $most } holes in this game, not “{ $word }”.
    }
error-position-missing = { $seeds ->
        [one] One seed is missing: the holes and stores must hold { $needed } in all.
       *[other] { $seeds } seeds are missing: the holes and stores must hold { $needed } in all.
    }
error-position-extra = { $seeds ->
        [one] There is one seed too many: the holes and stores must hold { $needed } in all.
       *[other] There are { $seeds } seeds too many: the holes and stores must hold { $needed } in all.
    }
error-position-store = { $name }’s store holds { $seeds }, but seeds are captured in fours.
error-position-no-seeds = { $name } is to move, but has no seeds.
error-position-ended = The board holds only { $seeds }, and the game ends when { $last } seeds are left.
error-position-row-order = It is not clear which row is whose. Write South’s row from A, then a /, then North’s row from a.
error-position-not-ended = The “-” says that the game is over, but this game ends with an empty board. Put S or N for the player to move.
error-position-both-can-move = The “-” says that the game is over, but both players still have seeds. Put S or N for the player to move.
error-position-no-last-eight = The game is over and { $name } started, so { $name }’s store must hold at least the last 8 seeds.

## Moves

error-move-over = The game is over, so no more moves can be played.
error-move-not-owned = It is { $mover }’s turn, and hole { $hole } belongs to the other player.
error-move-empty = Hole { $hole } is empty, so there is nothing to sow.
error-no-next-round = There is no next round to begin here.
error-too-soon-to-call = A game can be called after { $needed } moves without a capture. So far: { $moves }.
error-record-full = A game can hold at most { $most } moves, variations included.
# $cause is one of the sentences above.
error-in-moves = Move { $number } (“{ $word }”): { $cause }
