## Names

# The two players, if they give no names.
name-south = South
name-north = North
name-computer = Computer
# Beside the store of the one person who is playing.
name-you = You
# How well the computer plays, from weakest to strongest.
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-master = Master

## Each step of a move: what happened, and the rule behind it
## A message whose id ends in -you takes its namesake’s place when it is about the one person who is playing.

step-lift = { $seeds ->
        [one] { $mover } lifts the one seed from hole { $hole }.
       *[other] { $mover } lifts the { $seeds } seeds from hole { $hole }.
    }
step-lift-you = { $seeds ->
        [one] You lift the one seed from hole { $hole }.
       *[other] You lift the { $seeds } seeds from hole { $hole }.
    }
step-lift-why = A turn begins by picking up all the seeds in one of your own holes.
# $holds is the number of seeds in the hole.
step-drop = A seed drops into hole { $hole }, which now holds { $holds }.
step-drop-why = { $left ->
        [one] Seeds are sown counterclockwise, one in each hole. One is still in the hand.
       *[other] Seeds are sown counterclockwise, one in each hole. { $left } are still in the hand.
    }
step-full-circle-why = The lap has gone right round, so the hole it came from gets a seed too.
# $left is the number of seeds still in the hand.
step-makes-four = { $left ->
        [0] The last seed falls into hole { $hole }, and makes four.
       *[other] A seed drops into hole { $hole }, and makes four.
    }
step-makes-four-why = When a seed makes exactly four, those four are captured.
step-empty-hole = The last seed falls into hole { $hole }, which was empty.
step-empty-hole-why = A last seed in an empty hole ends the sowing, so { $mover }’s turn is over.
step-empty-hole-why-you = A last seed in an empty hole ends the sowing, so your turn is over.
step-last-seed = The last seed falls into hole { $hole }, which now holds { $holds }.
step-last-seed-why = The hole was not empty, and it does not hold four. So its seeds are sown next.
step-capture = { $name } captures the four seeds in hole { $hole }.
step-capture-you = You capture the four seeds in hole { $hole }.
# $ends is true if this capture ends the game.
step-in-passing-why = { $ends ->
        [true] It was not the last seed, so the owner of the hole gets the four.
       *[false] It was not the last seed, so the owner of the hole gets the four. { $mover } keeps sowing.
    }
step-in-passing-why-you = { $ends ->
        [true] It was not the last seed, so the owner of the hole gets the four.
       *[false] It was not the last seed, so the owner of the hole gets the four. You keep sowing.
    }
# $ends is true if the other player is next.
step-last-seed-four-why = { $ends ->
        [true] The last seed made the four, so { $mover } takes them, in either row. The turn ends.
       *[false] The last seed made the four, so { $mover } takes them, in either row.
    }
step-last-seed-four-why-you = { $ends ->
        [true] The last seed made the four, so you take them, in either row. The turn ends.
       *[false] The last seed made the four, so you take them, in either row.
    }
# These two are for house rules. $then is what follows the capture.
step-mover-four-why = { $then ->
        [sows-on] In this game every four goes to the player who is sowing. { $mover } sows on.
        [turn-ends] In this game every four goes to the player who is sowing. That was the last seed, so the turn ends.
       *[nothing] In this game every four goes to the player who is sowing.
    }
step-mover-four-why-you = { $then ->
        [sows-on] In this game every four goes to the player who is sowing. You sow on.
        [turn-ends] In this game every four goes to the player who is sowing. That was the last seed, so the turn ends.
       *[nothing] In this game every four goes to the player who is sowing.
    }
step-owner-four-why = { $then ->
        [sows-on] In this game every four goes to the owner of the hole. { $mover } sows on.
        [turn-ends] In this game every four goes to the owner of the hole. That was the last seed, so the turn ends.
       *[nothing] In this game every four goes to the owner of the hole.
    }
step-owner-four-why-you = { $then ->
        [sows-on] In this game every four goes to the owner of the hole. You sow on.
        [turn-ends] In this game every four goes to the owner of the hole. That was the last seed, so the turn ends.
       *[nothing] In this game every four goes to the owner of the hole.
    }
step-relay = { $mover } lifts the { $seeds } seeds from hole { $hole } and sows on.
step-relay-you = You lift the { $seeds } seeds from hole { $hole } and sow on.
step-relay-why = This is a relay. When the last seed lands on other seeds, they are all lifted and sown.
step-endless = This sowing would never end, so it stops at hole { $hole }.
step-endless-why = After { $laps } laps every seed is back where it was. They stay there, and { $mover }’s turn is over.
step-endless-why-you = After { $laps } laps every seed is back where it was. They stay there, and your turn is over.
step-move-again = { $name } gets another turn.
step-move-again-you = You get another turn.
step-move-again-why = In this game, making four with the last seed earns another turn.
step-pass = { $name } has no seeds and passes.
step-pass-you = You have no seeds and pass.
step-pass-why = { $again ->
        [true] A player with nothing to sow misses a turn, so { $other } moves again.
       *[false] A player with nothing to sow misses a turn, so { $other } moves.
    }
step-pass-why-you = { $again ->
        [true] A player with nothing to sow misses a turn, so you move again.
       *[false] A player with nothing to sow misses a turn, so you move.
    }
step-last-seeds = { $name } takes the last { $seeds } seeds.
step-last-seeds-you = You take the last { $seeds } seeds.
step-last-seeds-starter-why = { $round ->
        [true] When only { $seeds } seeds are left, they go to the player who moved first, and the round ends.
       *[false] When only { $seeds } seeds are left, they go to the player who moved first, and the game ends.
    }
step-last-seeds-capturer-why = { $round ->
        [true] When a capture leaves only { $seeds } seeds, the same player takes those too, and the round ends.
       *[false] When a capture leaves only { $seeds } seeds, the same player takes those too, and the game ends.
    }
step-own-row = { $name } keeps the { $seeds } seeds that are left.
step-own-row-you = You keep the { $seeds } seeds that are left.
step-last-seeds-own-row-why = In this game you keep the seeds that are left in your own row.
step-no-move = { $name } has no seeds to sow, so the game ends.
step-no-move-you = You have no seeds to sow, so the game ends.
step-no-move-why = { $seeds ->
        [0] In this game nobody passes.
       *[other] In this game nobody passes, and the { $seeds } seeds left on the board count for nobody.
    }
step-hole-won = Hole { $hole } now belongs to { $name }.
step-hole-won-you = Hole { $hole } now belongs to you.
step-hole-won-why = Every four seeds win one hole. { $name } took { $seeds } seeds, and so owns { $holes } holes.
step-hole-won-why-you = Every four seeds win one hole. You took { $seeds } seeds, and so own { $holes } holes.
step-new-round = Round { $round } begins with a full board, and { $name } starts.
step-new-round-you = Round { $round } begins with a full board, and you start.
step-new-round-why = The players take turns to start. The first to own { $holes } holes wins the match.
# $case says who captured. $own and $fed are numbers of seeds.
move-summary = { $case ->
       *[none] { $mover } played hole { $hole }.
        [mover] { $mover } played hole { $hole } and captured { $own }.
        [other] { $mover } played hole { $hole }, and { $other } captured { $fed }.
        [both] { $mover } played hole { $hole } and captured { $own }; { $other } captured { $fed }.
    }
move-summary-you = { $case ->
       *[none] You played hole { $hole }.
        [mover] You played hole { $hole } and captured { $own }.
        [other] You played hole { $hole }, and { $other } captured { $fed }.
        [both] You played hole { $hole } and captured { $own }; { $other } captured { $fed }.
    }
move-summary-gift = { $own ->
        [0] { $mover } played hole { $hole }, and you captured { $fed }.
       *[other] { $mover } played hole { $hole } and captured { $own }; you captured { $fed }.
    }

## Results

result-wins = { $name } wins.
# $high and $low are the two players’ seeds.
result-score = { $name } wins { $high }–{ $low }.
result-draw = It is a draw, { $high }–{ $high }.
result-match = { $name } wins the match with { $holes } holes.
result-round = { $name } wins round { $round }, { $high }–{ $low }.
result-round-drawn = Round { $round } is drawn, { $high }–{ $high }.
result-round-stopped = Round { $round } is stopped.
result-resigned = { $name } resigned.
result-finished = The game was finished early.
result-agreed = The players agreed to stop.
result-called = Play was called after { $moves } moves without a capture.
# $starter and $other are the players. $captured, $last and $others are numbers of seeds.
result-starter-sum = { $starter } captured { $captured }, and gets the last { $last } for moving first. { $other } captured { $others }.
result-uncounted = { $seeds ->
        [0] No seeds are left on the board.
       *[other] The { $seeds } seeds left on the board count for nobody.
    }
result-no-move = The player to move had no seeds, which ends this game.
result-last-capture = The last capture left only { $last } seeds, and they went to the same player.
# $other is the other player, and $others is how many holes they get.
result-holes = { $holes ->
        [one] Four seeds make a hole, so { $name } gets { $holes } hole and { $other } { $others }.
       *[other] Four seeds make a hole, so { $name } gets { $holes } holes and { $other } { $others }.
    }
result-own-row = The other player kept any seeds that were left in their own row.
result-set-up-over = The board was set up with play already over. Only the seeds in the stores count.
result-holes-kept = Both keep the holes that they have.
# $south and $north are the players’ names.
tally = { $draws ->
        [0] Games won: { $south } { $south_wins }, { $north } { $north_wins }
       *[other] Games won: { $south } { $south_wins }, { $north } { $north_wins }, drawn { $draws }
    }
# In the list of games. Here $south and $north are seeds, and in the next one holes.
standing-in-play = { $moves ->
        [one] In play: { $south }–{ $north } after { $moves } move, { $name } to move.
       *[other] In play: { $south }–{ $north } after { $moves } moves, { $name } to move.
    }
standing-in-round = In round { $round }, with { $south } holes against { $north }. { $name } to move.
# $south and $north are the players’ names.
versus = { $south } against { $north }
# A day of the Gregorian calendar. $time is like 14:05. Put the parts in your own order.
date = { $day } { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    } { $year }, { $time }
