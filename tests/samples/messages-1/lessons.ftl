## The course. The learner is South. The board is turned in a tall window, so never say “top” or “left”.
## A lesson has a title (26 characters at most) and a blurb (55). Each turn of a task has what to
## do (65), the idea behind it (170) and a hint (170); later turns carry their number. A task ends
## with its praise (170), which must be true of every answer that the task accepts.

chapter-basics = How to play
chapter-tactics = Play well
chapter-family = Other games

lesson-board-title = The board
lesson-board-blurb = Find out what the game is about.
lesson-board-yours-do = Click any hole in your own row.
lesson-board-yours-idea = Capture more seeds than the other player, and you win. You are South, and your holes have capital letters. North’s have small letters.
lesson-board-yours-hint = Your row goes from hole A to hole L, beside the arrow.
lesson-board-yours-praise = Yes, that one is yours. The seeds that you capture will go to your store, the long bowl beside your name.
lesson-board-norths-do = Click one of North’s holes that has no seeds.
lesson-board-norths-idea = Every hole starts with four seeds. This is the board after one move.
lesson-board-norths-hint = Look along the holes with small letters for one with nothing in it.
lesson-board-norths-praise = Well spotted! This game comes from the Anuak people. They call a hole an oto, a “house”. The seeds are nyibaré, “children of the board game”.

lesson-sowing-title = Sowing
lesson-sowing-blurb = Pick seeds up, and drop them one by one.
lesson-sowing-first-do = Click hole B to sow its three seeds.
lesson-sowing-first-idea = Let’s practise on a short board. Pick up all the seeds in one of your holes. Drop them one by one in the next holes. That is called sowing.
lesson-sowing-first-hint = Hole B is the only hole in your row that has seeds.
lesson-sowing-first-praise = That is sowing! Three seeds went into the next three holes, and hole B is now empty.
lesson-sowing-corner-do = Sow some seeds into North’s row.
lesson-sowing-corner-idea = Seeds go along your row in the order of the letters. Then they go round the corner, and back along North’s row.
lesson-sowing-corner-hint = The seeds in hole A run out too soon. Try the hole nearer the corner.
lesson-sowing-corner-praise = Round the corner! Seeds belong to nobody until they are captured. North may now sow the ones that you dropped in that row.
lesson-sowing-count-do = Click where the last seed from hole D would land.
lesson-sowing-count-idea = The last seed decides what happens next, so good players count before they move. Count one hole for each seed.
lesson-sowing-count-hint = Hole D has five seeds. Hole E is one, hole F is two, and then you go round the corner.
lesson-sowing-count-praise = Right: five seeds go five holes along. Now you can tell where the last seed will land before you move.

lesson-empty-hole-title = Ending your turn
lesson-empty-hole-blurb = Land in an empty hole, and it is North’s turn.
lesson-empty-hole-land-do = Make your last seed land in hole b, in North’s row.
lesson-empty-hole-land-idea = When your last seed falls into an empty hole, it stays there and your turn is over. The hole can be in either row.
lesson-empty-hole-land-hint = Hole b is the second hole round the corner. Which of your holes has just enough seeds to get there?
lesson-empty-hole-land-praise = Your last seed landed in an empty hole, so your turn ended. Then North had a turn, and moved that same seed on.

lesson-relay-title = The relay
lesson-relay-blurb = Land on other seeds, and keep on sowing.
lesson-relay-first-do = Make your last seed land on another seed.
lesson-relay-first-idea = If your last seed lands on other seeds, pick them all up and keep sowing. This is a relay. Each handful that you sow is called a lap.
lesson-relay-first-hint = Hole A has two seeds, and two holes along there is a seed waiting.
lesson-relay-first-praise = That was a relay: two laps in one turn! You kept going until your last seed found an empty hole.
lesson-relay-far-do = Use a relay to end your turn in hole d.
lesson-relay-far-idea = None of your holes has enough seeds to get there in one lap. But a relay can pick up seeds from North’s row too.
lesson-relay-far-hint = Land your last seed on the seed in hole b. Then you will have two more to sow.
lesson-relay-far-praise = You picked up the seeds in North’s hole b, and they took you to hole d. A relay works in either row.

lesson-four-title = Four is a capture
lesson-four-blurb = Make exactly four in a hole to capture them.
lesson-four-one-do = Drop a fourth seed into hole C as you sow past.
lesson-four-one-idea = When a seed makes exactly four in a hole, those four are captured at once. If the hole is in your row, they go to your store.
lesson-four-one-hint = Seeds follow the letters, so start from a hole that comes before hole C.
lesson-four-one-praise = Your first capture! You still had a seed in your hand, so you took the four and kept sowing.
lesson-four-two-do = Capture two fours in one move.
lesson-four-two-idea = Look for holes with three seeds: each needs only one more. One lap can pass several of them.
lesson-four-two-hint = Holes D and E each hold three. Which hole has enough seeds to sow past them both?
lesson-four-two-praise = Eight seeds in one move! Only a seed that you drop can make a capture. The fours that a game starts with stay where they are.

lesson-feeding-title = Don’t feed North
lesson-feeding-blurb = Sow past North’s three, and North gets the four.
lesson-feeding-watch-do = Play hole E, and watch who gets the four.
lesson-feeding-watch-idea = North’s hole a holds three seeds. You are about to sow past it and make four there.
lesson-feeding-watch-hint = Hole E is your only move. Keep your eye on hole a.
lesson-feeding-watch-praise = Did you see? You made four in North’s row on your way past, so North got them. That is called feeding North.
lesson-feeding-avoid-do = Find the move that gives North nothing.
lesson-feeding-avoid-idea = Before you move, look for threes in North’s row. Would your seeds go past one?
lesson-feeding-avoid-hint = North’s hole a holds three. Choose a hole whose seeds run out before they get there.
lesson-feeding-avoid-praise = Good thinking! Your seeds stopped before North’s three, so North got nothing.

lesson-last-seed-title = The last seed
lesson-last-seed-blurb = Make four with your last seed, in either row.
lesson-last-seed-home-do = Make four in hole C with your last seed.
lesson-last-seed-home-idea = The last seed is special. If it makes four, you capture them and your turn ends. There is no relay.
lesson-last-seed-home-hint = Find a hole that has just enough seeds to reach hole C, and no more.
lesson-last-seed-home-praise = Your last seed made four, so you captured them and your turn ended.
lesson-last-seed-away-do = Capture four from North’s hole a.
lesson-last-seed-away-idea = A four made by your last seed is yours, even in North’s row! But count with care: if you sow past, you feed North.
lesson-last-seed-away-hint = Holes E and F both have two seeds. From which one does the second seed land in hole a?
lesson-last-seed-away-praise = You took them from North’s own row! Only your last seed can do that.
lesson-last-seed-relay-do = Use a relay to capture four from hole a.
lesson-last-seed-relay-idea = The last seed of any lap can capture. In a relay, you also pick up the seed that you have just dropped.
lesson-last-seed-relay-hint = Hole J needs one more seed to reach hole a. Which move lands its last seed in hole J?
lesson-last-seed-relay-praise = Two laps and a capture! Seeing where a relay will end is the great skill of this game.

lesson-passing-title = No seeds? Pass
lesson-passing-blurb = A player with no seeds misses a turn.
lesson-passing-twice-do = Keep all the seeds in your row, so North must pass.
lesson-passing-twice-idea = North’s row is empty. A player with no seeds has to pass, which means missing a turn. A player who has seeds must always move.
lesson-passing-twice-hint = Play a hole whose seeds do not get as far as the corner.
lesson-passing-twice-2-do = It is your turn again. Capture a four!
lesson-passing-twice-2-idea = North had nothing to sow and passed, so you get two moves in a row.
lesson-passing-twice-2-hint = Hole D holds three. Which seed is one step away from it?
lesson-passing-twice-praise = Two moves in a row, and a capture! North has to keep passing until a seed lands in that row.

lesson-last-eight-title = The last eight
lesson-last-eight-blurb = How the game ends, and who wins.
lesson-last-eight-starter-do = Capture a four to end the game and win.
lesson-last-eight-starter-idea = The game ends when only eight seeds are left. The player who started the game gets those eight. You started this one, and twelve seeds are left.
lesson-last-eight-starter-hint = Hole F holds three. Make four there, and keep away from North’s threes.
lesson-last-eight-starter-praise = You had 16 seeds and captured 4. Then you got the last 8 for starting. You have more than North, so you win 28–20!
lesson-last-eight-second-do = This time North started. Find the winning move.
lesson-last-eight-second-idea = North will get the last eight, even if you make the last capture. So you need the next four for yourself.
lesson-last-eight-second-hint = Hole a holds three. Land your last seed exactly there.
lesson-last-eight-second-praise = North got the last eight, but you still win 28–20!

lesson-first-game-title = Your first game
lesson-first-game-blurb = A real game against a gentle computer.

## The first chapter ends here. It also uses the messages from goal-ends-in to miss-point-out-of-reach,
## further down. The other lessons can wait.

lesson-threat-title = Spot the danger
lesson-threat-blurb = See North’s capture coming, and stop it.
lesson-threat-see-do = Click the hole where North could capture next.
lesson-threat-see-idea = North’s last seed can capture in your row too. North’s seeds go along North’s row, and then round the corner into hole A.
lesson-threat-see-hint = Two holes hold three. Count the seeds in each of North’s holes: where would the last one land?
lesson-threat-see-praise = Yes! The one seed in hole f would land in hole A and make four.
lesson-threat-escape-do = Make a move that leaves North nothing to capture.
lesson-threat-escape-idea = North is ready to capture in hole A. A three is only in danger while it stays a three.
lesson-threat-escape-hint = North cannot capture seeds that have gone. Sow them yourself!
lesson-threat-escape-praise = Safe! You sowed your three before North could make it four. Check for danger before every move.

lesson-three-title = Set up a three
lesson-three-blurb = Make a three now, and capture on your next turn.
lesson-three-build-do = Make a three that North cannot capture.
lesson-three-build-idea = No threes to aim at? Make your own, by sowing past a hole that holds two. But check that North’s last seed cannot land on it.
lesson-three-build-hint = The five seeds in North’s hole c reach your hole B, but no further. So make your three in hole C.
lesson-three-build-2-do = Now turn your three into a four.
lesson-three-build-2-idea = North could not reach it. Your three is still waiting in hole C.
lesson-three-build-2-hint = The two seeds in hole A are just enough.
lesson-three-build-praise = You planned two moves ahead! Make a three out of North’s reach, and keep some seeds behind it to capture with.

lesson-reserve-title = Save a small move
lesson-reserve-blurb = Wait with small moves until North must feed you.
lesson-reserve-wait-do = Stay in your row, and save a small move for later.
lesson-reserve-wait-idea = Soon North will have to sow past your three in hole A, and feed you. Leave it there and wait. You will need two moves that stay in your own row.
lesson-reserve-wait-hint = Move the single seed in hole E first. That makes room for the seed in hole D to move next time.
lesson-reserve-wait-2-do = Wait once more: keep every seed in your row.
lesson-reserve-wait-2-idea = Now every move that North has would feed you. Play the move that you saved.
lesson-reserve-wait-2-hint = The seed in hole D has an empty hole next to it.
lesson-reserve-wait-praise = North had to move, and every move fed you. It pays to save small moves for later!

lesson-finish-title = Finish a real game
lesson-finish-blurb = Three good moves on the full board will win it.
lesson-finish-win-do = Catch up: capture four from North’s hole c.
lesson-finish-win-idea = Take over this game from the computer. You are behind, 36–44. But South started, so the last eight will be yours.
lesson-finish-win-hint = You need a relay. If a last seed lands in hole L, there will be three to sow from there.
lesson-finish-win-2-do = North has a plan. Leave North nothing to capture.
lesson-finish-win-2-idea = Twelve seeds are left, so the next capture ends the game. If North makes it, you only draw. Where is North aiming?
lesson-finish-win-2-hint = The seed in hole l, at the end of North’s row, is one step from your three in hole A.
lesson-finish-win-3-do = Make the last capture, and win the game!
lesson-finish-win-3-idea = You escaped, and you made a new three on the way. North has not stopped you from using it.
lesson-finish-win-3-hint = Hole C holds three, and there is a seed just behind it.
lesson-finish-win-praise = You win 52–44! You found a relay, escaped from danger and set up a three.

lesson-short-board-title = The short board
lesson-short-board-blurb = Six holes a row: the same rules, a quicker game.
lesson-short-board-round-do = Sow round the board to capture in hole B.
lesson-short-board-round-idea = The small board of these lessons is a game too: Short Anywoli, our own version. The rules are the same, but a big handful soon comes back round to your own row.
lesson-short-board-round-hint = Hole F has eight seeds: six for North’s row, and two more for yours.
lesson-short-board-round-praise = Eight seeds went along all of North’s row and came home. On a short board, watch for captures from far behind.

lesson-move-again-title = Move again
lesson-move-again-blurb = In this version, a capture can earn another turn.
lesson-move-again-twice-do = Capture a four with your last seed.
lesson-move-again-twice-idea = The website Mancala World tells the rules of Anywoli another way. There, a capture with your last seed gives you another turn.
lesson-move-again-twice-hint = Hole E and hole a both hold three. Look two holes back from either of them.
lesson-move-again-twice-2-do = It is still your turn. Capture another four!
lesson-move-again-twice-2-idea = Your last seed captured, so you move again before North can do anything.
lesson-move-again-twice-2-hint = One three is left. Look two holes back from it.
lesson-move-again-twice-praise = Two captures, and North has not moved! In “Anywoli, move again”, look for one capture that leads to another.

lesson-last-four-title = The last four
lesson-last-four-blurb = In “move again”, the last capture counts double.
lesson-last-four-take-do = Make the last capture yourself, and win.
lesson-last-four-take-idea = “Anywoli, move again” goes on until only four seeds are left. They go to whoever gets the last capture. It does not matter who started.
lesson-last-four-take-hint = Make four in your own hole L. Sowing past hole a would feed North.
lesson-last-four-take-praise = You captured four and took the last four too, even though North started. You win 52–44!

lesson-ba-awa-title = Ba-awa: winning holes
lesson-ba-awa-blurb = A game from Ghana, where seeds win you holes.
lesson-ba-awa-round-do = Capture a four to end the round, then watch.
lesson-ba-awa-round-idea = Ba-awa is played in rounds. Each round is a game on the short board. Every four seeds that you take win you one hole for the next round.
lesson-ba-awa-round-hint = Hole E holds three. Look two holes back from it.
lesson-ba-awa-round-praise = Your 32 seeds fill eight holes, so holes a and b are now yours too. Own ten holes and you win the match.
lesson-ba-awa-owner-do = Sow past hole a to capture a four there.
lesson-ba-awa-owner-idea = Holes a and b are in North’s row, but you own them now. You may sow from them, and a four made there on your way past is yours.
lesson-ba-awa-owner-hint = Hole F has two seeds. The first one drops into hole a.
lesson-ba-awa-owner-praise = In Anywoli that move would have fed North. In Ba-awa you owned the hole, so the four were yours.

lesson-obridjie-title = Obridjie: no passing
lesson-obridjie-blurb = A game from Nigeria that ends in its own way.
lesson-obridjie-end-do = You are ahead. End the game now!
lesson-obridjie-end-idea = Obridjie has no passing and no last eight. The game ends when the player whose turn it is has no seeds.
lesson-obridjie-end-hint = North’s row is empty. Keep it that way.
lesson-obridjie-end-praise = North had no seeds to sow, so you win 24–16. The eight seeds left on the board count for nobody.

## The task on a fuller board that ends a lesson

goal-ends-in = Make your turn end in hole { $hole }.
goal-captures = Capture { $seeds } seeds in one move.
goal-last-seed = Capture a four with your last seed.
goal-feeds-nothing = Find the move that gives North nothing.
goal-stays-home = Keep all your seeds in your own row.
goal-spare-move = Stay in your row, and save a small move for later.
goal-safe = Make a move that leaves North nothing to capture.
goal-three = Make a three that North cannot capture.
goal-wins = Find the move that wins the game.
fuller-idea = Now try it on a fuller board. Count before you move.
fuller-again = It is your turn again.
fuller-praise = Well done! That is just how it goes in a real game.
# One of the two holes is right.
hint-two-holes = Look closely at hole { $first } and hole { $second }.
hint-any-hole = You cannot go wrong here.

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
miss-not-over = The game is not over yet. Find the move that ends it.
miss-drawn = The game ended in a draw, { $seeds }–{ $seeds }. You can do better!
miss-lost = North won the game, { $norths }–{ $yours }. You can do better!
miss-punished = { $fours ->
        [one] North played hole { $reply } and captured four in hole { $hole }. Try a move that stops that.
       *[other] North played hole { $reply } and captured { $fours } fours. Try a move that stops that.
    }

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
ask-landing-how = Count along the board, and click the hole.
ask-four = { $mover } has made four in hole { $hole }. Who gets them?
ask-four-how = Choose a player, or click one of their holes.
answer-right = Right!
answer-wrong = Not quite.
answer-landing = { $seeds ->
        [one] One seed goes to the very next hole, which is hole { $to }.
       *[other] Count { $seeds } holes, starting with hole { $next }: the last seed lands in hole { $to }.
    }
answer-last-seed = { $name } made the four with the last seed, and so gets them.
answer-in-passing = It was not the last seed. The hole belongs to { $name }, who gets the four.
answer-always-mover = In this game the player who is sowing gets every four, so { $name } does.
answer-always-owner = In this game the owner of the hole gets every four, so { $name } does.

## Why a teacher’s exercise cannot be set

flaw-no-question = It has no question.
flaw-long-question = The question is longer than { $most } characters.
flaw-long-explanation = The explanation is longer than { $most } characters.
flaw-no-answer = It has no right answer.
flaw-game-over = The game is over, so no move can be played.
flaw-not-on-board = This board has no hole { $hole }.
flaw-not-movers = Hole { $hole } belongs to the other player, so it cannot be played. South’s holes have capital letters, and North’s have small ones.
flaw-empty-hole = Hole { $hole } is empty, so it cannot be played.
