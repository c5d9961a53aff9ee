## The rules page

rulebook-introduction = Anywoli is a sowing game, or mancala, for two players. The Anuak people play it in Gambela, in Ethiopia, and in Akobo, Pochalla and Jokau, in South Sudan. Its name means “bringing to life”. The description that we follow leaves a few things open. Where we had to decide, we say so.

## Each section, by its topic: a heading, the rule, and what we settled and why
## A body follows the rules in play, and each choice in it is between whole sentences.
## $holes and $seeds are numbers; $fours, $again and $ending are the house rules' values;
## $rounds is true in Ba-awa.

rule-board-heading = The board
rule-board-body = The board has two rows of { $holes } holes, and every hole starts with { $seeds } seeds. Each player owns one row, and has a store for captured seeds. The players take turns. Either may go first, and that player is the starter. The aim is to capture the most seeds.
rule-board-ours = The Anuak board has twelve holes a row. Anywoli on a shorter board is ours, for learning and for quick games. So are the names South and North, and the letters of the holes.

rule-sowing-heading = Sowing
rule-sowing-body = On your turn, pick up all the seeds in one of your own holes. Drop them one at a time into the holes that follow, going counterclockwise: to the right along your row, then back along the other. Nothing is sown into the stores. One handful is a lap, and its last seed decides what happens next.

rule-empty-hole-heading = The last seed in an empty hole
rule-empty-hole-body = If your last seed falls into an empty hole, in either row, it stays there and your turn is over.

rule-relay-heading = The relay
rule-relay-body = If your last seed falls among other seeds and does not make four, pick up everything in that hole and sow another lap from there. The hole can be in either row. One turn can have many laps.

rule-four-in-passing-heading = A four in passing
rule-four-in-passing-body = { $fours ->
        [mover] If a seed makes exactly four in a hole and you still have seeds in your hand, you capture the four at once, in either row. You go on sowing.
       *[other] If a seed makes exactly four in a hole and you still have seeds in your hand, the owner of that hole captures the four at once. You go on sowing. So a four in one of your holes is yours, but any other four feeds the other player.
    }
rule-four-in-passing-ours = The description says that a capture ends the sowing, but later says that this is special to the last seed. We take it to mean the last seed only, so you sow on after a four in passing.

rule-last-seed-four-heading = A four with the last seed
rule-last-seed-four-body = { $fours ->
        [owner] If the last seed of a lap makes exactly four, the owner of that hole captures them.
       *[other] If the last seed of a lap makes exactly four, you capture them, in either row.
    } { $again ->
        [yes] Your sowing stops there.
       *[no] Your turn is then over.
    }

rule-last-eight-heading = The last eight
rule-last-eight-body = { $rounds ->
        [true] As soon as a capture leaves only eight seeds in play, the round ends. The starter takes those eight, whoever made the capture.
       *[false] As soon as a capture leaves only eight seeds in play, the game ends. The starter takes those eight, whoever made the capture. The player with more seeds wins. If both have the same, it is a draw.
    }
rule-last-eight-ours = The description does not say what happens if this comes in the middle of a lap. We count the seeds in the hand as still in play and end the game at once, so the starter always gets exactly eight.

rule-pass-heading = Passing
rule-pass-body = If it is your turn and your holes are all empty, you pass, and the other player moves. If you have any seeds, you must move.

rule-opening-fours-heading = Fours that are already there
rule-opening-fours-body = A four is captured only when a dropped seed makes it. The fours that the game starts with are not captured, and one more seed just makes five.
rule-opening-fours-ours = The description says that any hole with four seeds is captured during play. Every hole starts with four, so if those counted, the game would be over as soon as it began.

rule-full-circle-heading = Right round the board
rule-full-circle-body = A very big handful can go all the way round. The hole that it came from then gets a seed like any other.
rule-full-circle-ours = Some sowing games skip that hole. The description does not mention skipping, so we skip nothing.

rule-endless-heading = A sowing that never ends
rule-endless-body = Very rarely, a relay goes round and round for ever. It is stopped when the seeds are all back where they were and the same hole is about to be picked up again. The seeds stay there, and the turn is over.
rule-endless-ours = The description does not cover this. We stop only when the sowing repeats itself, so a long relay that would end is never cut short.

rule-stopping-heading = Stopping early
rule-stopping-body = { $rounds ->
        [true] The players may agree to stop a round at any time. After 100 moves in a row with no capture, either player may call the round, which stops it too.
       *[false] The players may agree to stop at any time. After 100 moves in a row with no capture, either player may call the game, which stops it too.
    } { $ending ->
        [eight] The starter still gets eight seeds, and the rest on the board count for nobody.
       *[other] The seeds on the board count for nobody.
    } A player who resigns loses.
rule-stopping-ours = The description has no way to stop early. But the last few seeds can chase each other for a very long time, so we added one. The game never stops early unless a player asks.

rule-move-again-heading = Move again
rule-move-again-body = { $fours ->
        [owner] When your last seed makes four, you take another turn, even if the other player gets the four.
       *[other] When your last seed makes four, you take another turn.
    } A four in passing does not earn one.

rule-last-four-heading = The last four
rule-last-four-body = { $rounds ->
        [true] As soon as a capture leaves only four seeds in play, the round ends. The player who gets that capture takes those four too.
       *[false] As soon as a capture leaves only four seeds in play, the game ends. The player who gets that capture takes those four too. The player with more seeds wins. If both have the same, it is a draw.
    }
rule-last-four-ours = This ending is from the website Mancala World, which also mentions a lottery for the last four. We leave it out, so that nothing in the game depends on luck.

rule-rounds-heading = Rounds and holes
rule-rounds-body = Ba-awa, from Ghana, is played in rounds. After each round the board is filled again, the other player starts, and you own one hole for every four seeds that you took. You may sow from any hole that you own, even in the other row. Ten holes or more win the match.
rule-rounds-ours = We had to choose which holes change hands: they are the first holes of the other row, in sowing order, so each player’s holes stay together. A round that is stopped early changes no holes, because not all its seeds were won.

rule-no-move-heading = When a player cannot move
rule-no-move-body = In this game nobody passes. It ends when the player whose turn it is has no seeds. Seeds left on the board count for nobody. The player with more seeds wins. If both have the same, it is a draw.

rule-own-row-heading = Keeping your row
rule-own-row-body = In this game nobody passes. It ends when the player whose turn it is has no seeds. The other player keeps the seeds that are left in their own row. The player with more seeds wins. If both have the same, it is a draw.

## Words

rule-word-oto = oto
rule-word-oto-meaning = Anuak for a hole. It means “house”.
rule-word-udi = udi
rule-word-udi-meaning = Anuak for holes: more than one oto.
rule-word-nyibare = nyibaré
rule-word-nyibare-meaning = Anuak for the seeds. It means “children of the board game”.
rule-word-lap = lap
rule-word-lap-meaning = Our word for sowing one handful of seeds.
rule-word-relay = relay
rule-word-relay-meaning = Picking up the seeds where your last one landed, and sowing on.
rule-word-starter = starter
rule-word-starter-meaning = Our word for the player who moved first.
rule-word-store = store
rule-word-store-meaning = Where a player keeps captured seeds.

## Sources

rulebook-source-anywoli = Anywoli: the Wikipedia article “Anywoli”. This is the description that we follow. It does not say what a player with no seeds does, so passing comes from Mancala World.
rulebook-source-again = Anywoli, move again: the page on Anywoli at Mancala World (mancala.fandom.com).
rulebook-source-ba-awa = Ba-awa: the pages of that name at Wikipedia and Mancala World.
rulebook-source-obridjie = Obridjie: Murray (1951, pages 185–186), as the Ludii project’s website reports him. Ludii’s own program plays it another way: the owner of a row gets every four in it, and the seeds left over.
rulebook-source-yit-nuri = Yit Nuri: the program MancalaGames 1.10.1. Mancala World gives it the last eight instead of the last four.

## The table that compares the games

# The first six head the columns. The rest fill the cells.
compare-game = Game
compare-holes = Holes a row
compare-last-seed = Last-seed capture
compare-no-seeds = With no seeds
compare-ending = Last seeds
compare-winner = To win
compare-turn-ends = Turn ends
compare-pass = Pass
compare-game-ends = Game ends
compare-to-starter = { $seeds } to the starter
compare-to-capturer = { $seeds } with the last capture
compare-to-nobody = Count for nobody
compare-to-owner = To the row’s owner
compare-most-seeds = Most seeds
compare-holes-to-win = Own { $holes } holes
