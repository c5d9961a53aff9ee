## The course. It speaks to the learner, who is South. The board can be flipped, so never say “top” or “left”.
## A lesson has a title (26 characters at most) and a blurb (55). Each part of a task has what to
## do (65) and a hint (170), and may have the idea behind it (170); later parts carry their number.
## A task may end with its own praise (170), which must be true of every answer that it accepts.

chapter-basics = How to play
chapter-tactics = Play well
chapter-family = Other games

lesson-sowing-title = Sowing
lesson-sowing-blurb = Pick seeds up, and drop them one by one.
lesson-sowing-first-do = Sow the three seeds in hole B.
lesson-sowing-first-idea = Click the hole to pick them up.
lesson-sowing-first-hint = Hole B is the only hole in your row that has seeds.
lesson-sowing-first-praise = That is sowing: one seed in each hole.
lesson-sowing-corner-do = Sow some seeds into North’s row.
lesson-sowing-corner-hint = The seeds in hole A run out too soon. Try the hole nearer the corner.
lesson-sowing-corner-praise = Round the corner!
lesson-sowing-count-do = Click where the last seed from hole D would land.
lesson-sowing-count-hint = Hole D has five seeds. Hole E is one, hole F is two, and then you go round the corner.
lesson-sowing-count-praise = Five seeds go five holes.

lesson-board-title = The board
lesson-board-blurb = Find out what the game is about.
lesson-board-yours-do = Click any hole in your own row.
lesson-board-yours-idea = Capture more seeds than North, and you win.
lesson-board-yours-hint = Your row goes from hole A to hole L, beside the arrow.
lesson-board-yours-praise = The seeds that you capture go to your store, the long hollow by your name.
lesson-board-norths-do = Click an empty hole in North’s row.
lesson-board-norths-hint = Look along the holes with small letters for one with nothing in it.
lesson-board-norths-praise = This game comes from the Anuak people. A hole is an oto, a “house”. Seeds are nyibaré, “children of the board game”.

lesson-empty-hole-title = Ending your turn
lesson-empty-hole-blurb = Land in an empty hole, and it is North’s turn.
lesson-empty-hole-land-do = Land your last seed in hole b.
lesson-empty-hole-land-hint = Hole b is the second hole round the corner. Which of your holes has just enough seeds to get there?
lesson-empty-hole-land-praise = That ended your turn. Then North played that seed.

lesson-relay-title = The relay
lesson-relay-blurb = Land on other seeds, and keep on sowing.
lesson-relay-first-do = Land your last seed on another seed.
lesson-relay-first-hint = Hole A has two seeds, and two holes along there is a seed waiting.
lesson-relay-first-praise = That was a relay. Each handful is a lap.
lesson-relay-far-do = Use a relay to end in hole d.
lesson-relay-far-hint = Land your last seed on the seed in hole b. Then you will have two more to sow.
lesson-relay-far-praise = A relay works in either row.

lesson-four-title = Four is a capture
lesson-four-blurb = Make exactly four in a hole to capture them.
lesson-four-one-do = Drop a fourth seed into hole C.
lesson-four-one-hint = Seeds follow the letters, so start from a hole that comes before hole C.
lesson-four-one-praise = Your first capture!
lesson-four-two-do = Capture two fours in one move.
lesson-four-two-idea = Look for threes.
lesson-four-two-hint = Holes D and E each hold three. Which hole has enough seeds to sow past them both?
lesson-four-two-praise = Only a dropped seed captures. The fours that a game starts with stay.

lesson-feeding-title = Don’t feed North
lesson-feeding-blurb = Sow past North’s three, and North gets the four.
lesson-feeding-watch-do = Play hole E. Who gets the four?
lesson-feeding-watch-hint = Hole E is your only move. Keep your eye on hole a.
lesson-feeding-watch-praise = That is called feeding North.
lesson-feeding-avoid-hint = North’s hole a holds three. Choose a hole whose seeds run out before they get there.

lesson-last-seed-title = The last seed
lesson-last-seed-blurb = Make four with your last seed, in either row.
lesson-last-seed-home-do = Make four in hole C with your last seed.
lesson-last-seed-home-hint = Find a hole that has just enough seeds to reach hole C, and no more.
lesson-last-seed-home-praise = A last-seed capture ends your turn.
lesson-last-seed-away-do = Capture four from North’s hole a.
lesson-last-seed-away-hint = Holes E and F both have two seeds. From which one does the second seed land in hole a?
lesson-last-seed-away-praise = Only your last seed can take from North’s row.
lesson-last-seed-relay-do = Use a relay to capture in hole a.
lesson-last-seed-relay-hint = Hole J needs one more seed to reach hole a. Which move lands its last seed in hole J?

lesson-passing-title = No seeds? Pass
lesson-passing-blurb = A player with no seeds misses a turn.
lesson-passing-twice-hint = Play a hole whose seeds do not get as far as the corner.
lesson-passing-twice-2-do = Your turn again. Capture a four!
lesson-passing-twice-2-hint = Hole D holds three. Which seed is one step away from it?

lesson-last-eight-title = The last eight
lesson-last-eight-blurb = How the game ends, and who wins.
lesson-last-eight-starter-do = Capture a four to end the game and win.
lesson-last-eight-starter-hint = Hole F holds three. Make four there, and keep away from North’s threes.
lesson-last-eight-starter-praise = You have more seeds, so you win 28–20!
lesson-last-eight-second-do = This time North started. Find the winning move.
lesson-last-eight-second-hint = Hole a holds three. Land your last seed exactly there.
lesson-last-eight-second-praise = North got the last eight, but you still win 28–20!

lesson-first-game-title = Your first game
lesson-first-game-blurb = A real game against a gentle computer.

## The first chapter ends here. It also uses the messages from due-empty-hole to miss-point-out-of-reach,
## further down. The other lessons can wait.

lesson-threat-title = Spot the danger
lesson-threat-blurb = See North’s capture coming, and stop it.
lesson-threat-see-do = Click the hole where North could capture next.
lesson-threat-see-idea = North’s last seed can capture in your row too.
lesson-threat-see-hint = Two holes hold three. Count the seeds in each of North’s holes: where would the last one land?
lesson-threat-see-praise = The one seed in hole f would make four in hole A.
lesson-threat-escape-hint = North cannot capture seeds that have gone. Sow them yourself!
lesson-threat-escape-praise = Safe! Check for danger before every move.

lesson-three-title = Set up a three
lesson-three-blurb = Make a three now, and capture on your next turn.
lesson-three-build-idea = Sow past a two, and check that North’s last seed cannot land there.
lesson-three-build-hint = The five seeds in North’s hole c reach your hole B, but no further. So make your three in hole C.
lesson-three-build-2-do = Now turn your three into a four.
lesson-three-build-2-hint = The two seeds in hole A are just enough.
lesson-three-build-praise = You planned two moves ahead!

lesson-reserve-title = Save a small move
lesson-reserve-blurb = Wait with small moves until North must feed you.
lesson-reserve-wait-idea = Soon North must sow past your three in hole A, and feed you. You need two moves to wait with.
lesson-reserve-wait-hint = Move the single seed in hole E first. That makes room for the seed in hole D to move next time.
lesson-reserve-wait-2-hint = The seed in hole D has an empty hole next to it.
lesson-reserve-wait-praise = North had to move, and every move fed you.

lesson-finish-title = Finish a real game
lesson-finish-blurb = Three good moves on the full board will win it.
lesson-finish-win-do = Catch up: capture four from North’s hole c.
lesson-finish-win-idea = You are behind, 36–44. But you started, so the last eight will be yours.
lesson-finish-win-hint = You need a relay. If a last seed lands in hole L, there will be three to sow from there.
lesson-finish-win-2-idea = The next capture ends the game. If North makes it, you only draw.
lesson-finish-win-2-hint = The seed in hole l, at the end of North’s row, is one step from your three in hole A.
lesson-finish-win-3-hint = Hole C holds three, and there is a seed just behind it.
lesson-finish-win-praise = You win 52–44! You found a relay, escaped from danger and set up a three.

lesson-short-board-title = The short board
lesson-short-board-blurb = Six holes a row: the same rules, a quicker game.
lesson-short-board-round-do = Sow round the board to capture in hole B.
lesson-short-board-round-idea = This small board is a game too: Short Anywoli, our own version. A big handful soon comes back round to your own row.
lesson-short-board-round-hint = Hole F has eight seeds: six for North’s row, and two more for yours.
lesson-short-board-round-praise = On a short board, watch for captures from far behind.

lesson-move-again-title = Move again
lesson-move-again-blurb = In this version, a capture can earn another turn.
lesson-move-again-twice-idea = The website Mancala World tells the rules of Anywoli another way. There, a capture with your last seed gives you another turn.
lesson-move-again-twice-hint = Hole E and hole a both hold three. Look two holes back from either of them.
lesson-move-again-twice-2-do = It is still your turn. Capture another four!
lesson-move-again-twice-2-hint = One three is left. Look two holes back from it.
lesson-move-again-twice-praise = Two captures, and North has not moved!

lesson-last-four-title = The last four
lesson-last-four-blurb = In “move again”, the last capture counts double.
lesson-last-four-take-idea = “Anywoli, move again” goes on until four seeds are left. They go to whoever gets the last capture.
lesson-last-four-take-hint = Make four in your own hole L. Sowing past hole a would feed North.
lesson-last-four-take-praise = You captured four and took the last four too, even though North started. You win 52–44!

lesson-ba-awa-title = Ba-awa: winning holes
lesson-ba-awa-blurb = A game from Ghana, where seeds win you holes.
lesson-ba-awa-round-do = Capture a four to end the round, then watch.
lesson-ba-awa-round-idea = Ba-awa is played in rounds. Every four seeds that you take win you one hole for the next round.
lesson-ba-awa-round-hint = Hole E holds three. Look two holes back from it.
lesson-ba-awa-round-praise = Your 32 seeds fill eight holes, so holes a and b are now yours too. Own ten holes and you win the match.
lesson-ba-awa-owner-do = Sow past hole a to capture a four there.
lesson-ba-awa-owner-idea = You own holes a and b now, so a four made there on your way past is yours.
lesson-ba-awa-owner-hint = Hole F has two seeds. The first one drops into hole a.
lesson-ba-awa-owner-praise = In Anywoli that move would have fed North.

lesson-obridjie-title = Obridjie: no passing
lesson-obridjie-blurb = A game from Nigeria that ends in its own way.
lesson-obridjie-end-idea = Obridjie has no passing and no last eight. The game ends when the player whose turn it is has no seeds.
lesson-obridjie-end-hint = North’s row is empty. Keep it that way.
lesson-obridjie-end-praise = North had no seeds to sow, so you win 24–16. The eight seeds left on the board count for nobody.

## While a sowing waits: the step that comes next

# $yours is true when the learner is sowing. $name is the other player.
due-empty-hole = { $yours ->
        [true] An empty hole ends your turn.
       *[false] The last seed goes in an empty hole, which ends the turn.
    }
due-relay = { $yours ->
        [true] You landed on seeds. Pick them up!
       *[false] { $name } landed on seeds, so picks them up and sows on.
    }
due-own-four = { $yours ->
        [true] Four in your hole! Click your store.
       *[false] That four is in { $name }’s own hole, so { $name } gets it.
    }
due-feeding = { $yours ->
        [true] Four in { $name }’s hole! { $name } gets them. Click that store.
       *[false] { $name } made four in your hole, so they are yours!
    }
due-last-seed-four = { $yours ->
        [true] Your last seed made four! Click your store.
       *[false] { $name }’s last seed made four, and captures them in either row.
    }
# From here on, $yours is true when the step is about the learner.
due-pass = { $yours ->
        [true] You have no seeds, and must pass.
       *[false] { $name } has no seeds, and must pass.
    }
due-last-eight = { $yours ->
        [true] Eight seeds are left, which ends the game. You started, so take them!
       *[false] Eight seeds are left, which ends the game. { $name } started, and gets them.
    }
due-endless = This sowing would never end, so it stops here.

## The task on a fuller board that ends a lesson

goal-ends-in = End your turn in hole { $hole }.
goal-captures = Capture { $seeds } seeds in one move.
goal-last-seed = Capture a four with your last seed.
goal-feeds-nothing = Find the move that gives North nothing.
goal-stays-home = Keep all your seeds in your row.
goal-spare-move = Stay in your row, and save a small move for later.
goal-safe = Make a move that leaves North nothing to capture.
goal-three = Make a three that North cannot capture.
goal-wins = Find the move that wins the game.
goal-ends-game = End the game now, and win.
# $goal is one of the sentences above.
goal-again = Once more. { $goal }
praise-certain = North can no longer catch you!

## Hints for a task that has none of its own

hint-count-back = { $seeds ->
        [one] Count back from hole { $hole }: it takes one seed to get there.
       *[other] Count back from hole { $hole }: it takes { $seeds } seeds to get there.
    }
hint-relay = Look for a move that lands on the seeds in hole { $hole }, and sows on.
hint-either = It is hole { $first } or hole { $second }.

## A move that fails. One sentence says what it did, and the next what it was meant to do.

miss-fed = { $fours ->
        [one] You made four in North’s hole { $hole }. It was not your last seed, so North got them.
       *[other] You made { $fours } fours in North’s holes before your last seed, so North got them.
    }
miss-captured = { $fours ->
        [one] You captured the four in hole { $hole }.
       *[other] You captured { $fours } fours.
    }
miss-landed = Your last seed landed in hole { $hole }, which was empty.
miss-relayed = You landed on seeds in hole { $relay } and kept sowing. Your turn ended in hole { $hole }.
miss-crosses = No seed got as far as North’s row.
miss-stays-home = Some of your seeds went into North’s row.
miss-ends-in = Your turn needs to end in hole { $hole }.
miss-relays = That ends your turn. For a relay, land where there are seeds already.
miss-no-four = None of your seeds made four. Aim for a hole that holds three.
miss-in-passing = Make a four in one of your own holes, on your way past.
miss-last-seed = To capture it yourself, make the four with your last seed.
miss-captures = { $got ->
        [0] Find a move that captures seeds for you.
       *[other] This move captures { $got } seeds, but another captures { $seeds }.
    }
miss-feeds = North did not get a four.
miss-feeds-nothing = Try a move that stops before North’s three.
miss-makes-three = That made no new three.
miss-spare-move = Now all the moves that you have left go into North’s row.
miss-not-won = North could still catch you.
miss-drawn = The game ended in a draw, { $seeds }–{ $seeds }. You can do better!
miss-lost = North won the game, { $norths }–{ $yours }. You can do better!
miss-punished = { $fours ->
        [one] North played hole { $reply } and captured four in hole { $hole }. Try a move that stops that.
       *[other] North played hole { $reply } and captured { $fours } fours. Try a move that stops that.
    }
miss-puzzle-gave = That gives North { $seeds } seeds.
miss-puzzle-exposed = That lets North take { $seeds } seeds with hole { $hole }.

## A click on the wrong hole

miss-point-your-row = Hole { $hole } is in your own row. North’s holes have small letters.
miss-point-norths-row = Hole { $hole } is in North’s row. Your holes have capital letters.
miss-point-empty = Hole { $hole } is not empty. Look for a hole with no seeds.
miss-point-start = The seeds are picked up from hole { $hole }. Start counting at the next one, hole { $next }.
miss-point-short = Seed number { $number } drops into hole { $hole }, but there are { $seeds } seeds to sow. Keep counting!
miss-point-beyond = The { $seeds } seeds run out before hole { $hole }. Count one hole for each seed, starting with hole { $next }.
miss-point-no-three = Hole { $hole } is safe for now. Look for a hole that holds three.
miss-other-hole = Hole { $hole } is not the answer. Try another.
miss-point-out-of-reach = Hole { $hole } does hold three, but none of North’s moves ends there. Is there another three?

## Predicting a move as it is shown

ask-landing = { $seeds ->
        [one] { $mover } picks up one seed from hole { $hole }. Where will it land?
       *[other] { $mover } picks up { $seeds } seeds from hole { $hole }. Where will the last one land?
    }
ask-landing-you = { $seeds ->
        [one] You pick up one seed from hole { $hole }. Where will it land?
       *[other] You pick up { $seeds } seeds from hole { $hole }. Where will the last one land?
    }
ask-landing-how = Count along the board, and click the hole.
ask-four = { $mover } has made four in hole { $hole }. Who gets them?
ask-four-you = You have made four in hole { $hole }. Who gets them?
ask-four-how = Choose a player, or click one of their holes.
answer-right = Right!
answer-wrong = Not quite.
answer-landing = { $seeds ->
        [one] One seed goes to the very next hole, which is hole { $to }.
       *[other] Count { $seeds } holes, starting with hole { $next }: the last seed lands in hole { $to }.
    }

## Why a teacher’s exercise cannot be set

flaw-no-question = It has no question.
flaw-no-answer = It has no right answer.
flaw-not-on-board = This board has no hole { $hole }.
flaw-not-movers = Hole { $hole } belongs to the other player, so it cannot be played. South’s holes have capital letters, and North’s have small ones.
