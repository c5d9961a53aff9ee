## Our own rules

screen-own-rules = Our own rules
own-next = Next question
own-use = Use these rules
own-name-hint = To keep these rules, name them

## Each question has a short name, which stands over its answer in a narrow tab.
## Each answer has a short name too, and then what it means.

own-game = Start from
own-game-question = Which game is most like yours?
own-holes-question = How many holes are in a row?
own-seeds = Seeds
own-seeds-question = How many seeds does each hole start with?
own-fours = Fours
own-fours-question = A seed makes four. Who gets them?
own-usual = It depends
own-usual-means = The sower, if it was the last seed in the hand. If not, the owner of the hole.
own-mover = The sower
own-mover-means = Whoever is sowing gets every four, in either row.
own-owner = The owner
own-owner-means = Every four goes to the owner of the hole.
own-again = Another turn
own-again-question = Your last seed makes four. Do you go again?
own-no = No
own-no-means = Your turn is over.
own-yes = Yes
own-yes-means = You take another turn straight away.
own-ending = Ending
own-ending-question = How does the game end?
own-eight-means = With eight seeds left, the starter takes them.
own-four-means = With four seeds left, whoever captured last takes them.
own-no-move = No passing
own-no-move-means = When you have no seeds to sow, it ends. Nobody gets the rest.
own-row = Keep your row
own-row-means = When you have no seeds to sow, the other player gets the rest.

## What is said of a choice

own-rounds-board = In { $game }, seeds win holes for the next round. So it always has { $holes } holes a row, with { $seeds } seeds in each.
own-rounds-ending = In { $game }, seeds win holes for the next round. So a round goes on until every seed is won.
own-short = With these rules, a game is often over in two or three moves. More holes make it longer.
own-replaces = These will take the place of the rules that are called “{ $name }” now.
own-full = There is room for only { $most } named rules. Remove some, or leave the name empty.
own-replaced = “{ $name }” now has the new rules.

## Faults in the file of named rules

own-file-set = In set { $number }: { $fault }
own-file-full = Only the first { $most } sets are read.

## The rules page

rules-back-to-task = Back to the task
rules-who-plays = Who plays it
rules-words = Its words
rules-family = The family
rules-sources = Sources
rules-ours = What we settled, and why
# Over a rule that the players have changed, so that no source is held to it.
rules-house = Your house rule, not the usual way in { $game }
rules-pass-source = Our description of Anywoli says nothing of this. The rule is from the website Mancala World.
rules-watch = Watch

## Setting up a position

set-up-valid = This position can be played.
set-up-how = Press a hole or a store to put seeds in or take them out.
set-up-odd = Seeds leave the board in fours. Take { $seeds } off or add { $more }, and then fill the stores.
set-up-odd-add = Seeds leave the board in fours. Add { $more }, and then fill the stores.
set-up-fill = Fill the stores
set-up-store = { $name }’s store
set-up-text = Position as text
set-up-type = Type the position
set-up-click = A press will
set-up-add = Put in
set-up-remove = Take out
set-up-clear = Empty the board
set-up-opening = Back to the opening
set-up-starter = Started
set-up-owns = South’s holes
