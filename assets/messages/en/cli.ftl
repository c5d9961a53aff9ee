## The description of a saved game

show-title = Title: { $title }
show-game = Game: { $name }
show-person = { $side }: { $name }
show-computer = { $side }: the computer ({ $level })
show-named-computer = { $side }: { $name }, the computer ({ $level })
show-started = Started: { $time }
show-set-up = Set up as: { $position }
show-no-moves = No moves yet.
show-moves = Moves ({ $count }): { $moves }
show-note = { $number ->
        [0] Note at the start
       *[other] Note after move { $number }
    }: { $note }
show-variations = Moves in variations: { $moves }
show-to-move = { $name } is to move.

## The benchmark

bench-in-batches = perft { $depth }, many boards at once: { $count } in { $seconds } s
