## Each game of the family, by its id: its name, origin, usual length and what differs.
## The lengths are the medians in docs/computer.md.

family-anywoli-name = Anywoli
family-anywoli-origin = The game of the Anuak of Ethiopia and South Sudan.
family-anywoli-length = Usually 50 to 120 moves
family-anywoli-differs = Fours are captured, and the starter takes the last eight.
family-anywoli-short-name = Short Anywoli
family-anywoli-short-origin = Our own small board, for beginners and quick games.
family-anywoli-short-length = Usually about 12 moves
family-anywoli-short-differs = Six holes a row; every rule is the same.
family-anywoli-again-name = Anywoli, move again
family-anywoli-again-origin = Anywoli as Mancala World describes it.
family-anywoli-again-length = Usually about 150 moves
family-anywoli-again-differs = A last-seed capture earns another turn, and the last capture takes the last four.
family-ba-awa-name = Ba-awa
family-ba-awa-origin = From Ghana.
family-ba-awa-length = Usually 200 to 400 moves in all
family-ba-awa-differs = Played in rounds: seeds win holes, and ten holes win the match.
family-obridjie-name = Obridjie
family-obridjie-origin = From Nigeria.
family-obridjie-length = Usually 35 to 65 moves
family-obridjie-differs = No passing and no last eight: it ends when the player to move has no seeds.
family-yit-nuri-name = Yit Nuri
family-yit-nuri-origin = As the program MancalaGames gives it.
family-yit-nuri-length = Usually 40 to 75 moves
family-yit-nuri-differs = Seven holes a row, with moving again and the last four.

## A game's name with its house rules. $rule is one of the labels below, and $rules a list of them.

game-with-house-rule = { $name }, { $rule }
game-with-house-rules = { $name } ({ $rules })
house-holes = { $holes } holes a row
house-seeds = { $seeds } seeds a hole
house-fours = { $value ->
       *[usual] usual fours
        [mover] fours to the sower
        [owner] fours to the owner
    }
house-again = { $value ->
       *[no] no extra turns
        [yes] extra turns
    }
house-ending = { $value ->
       *[eight] last eight
        [four] last four
        [no-move] no passing
        [own-row] keep your row
    }
