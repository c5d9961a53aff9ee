## Diagrams and sheets for printing

paper-title = { $game }: { $name } plays hole { $hole }
# Not printed: it describes an SVG file to other programs.
paper-position = Position: { $position }
paper-key = Each lap is shown as it ends. Its seeds came from the dashed hole and went along the arrow to the thick one. White seeds were sown in that lap, and a cross marks a capture.
paper-to-move = { $name } is to move.
paper-over = Play is over.
paper-starter = { $name } is the starter.
paper-owner = { $name } owns { $holes } holes
paper-store = Store: { $seeds }
paper-before = Before the move
paper-lap = Lap { $number } of { $laps }
paper-result = Result
# $holes is one or more holes’ letters.
paper-in-passing = { $fours ->
        [one] { $name } owns hole { $holes }, and gets the four made there in passing.
       *[other] { $name } owns holes { $holes }, and gets the fours made there in passing.
    }
paper-last-seed = The sower, { $name }, captures them.
paper-page = Page { $page } of { $pages }

# The moves of a game show the same number in square brackets, where this variation begins.
paper-variation = [{ $number }] Another way to play
# $letters are the letters themselves.
paper-missing = { $count ->
        [one] The fonts for printing lack this letter, so the PDF has a box in its place: { $letters }
       *[other] The fonts for printing lack these letters, so the PDF has boxes in their place: { $letters }
    }

## The rules on one sheet

paper-rules = How to play { $game }
paper-rules-key = Each pair of boards shows a move before and after. Seeds are picked up from a dashed hole. White seeds have just been sown, and a cross marks a capture.
paper-rules-ours = * The descriptions of the game leave part of this rule open, so we settled it. The app’s Rules page says how.
# Beside a picture: the seeds that this player gets.
paper-gain = { $name } +{ $seeds }
paper-starters-gain = { $name }, the starter, +{ $seeds }

## The empty board

# $side is South or North.
paper-store-of = { $side }’s store
paper-mat-start = You need { $total } beans or small stones. Put { $seeds } in each hole, and sow along the arrows.
paper-mat-join = Cut or fold this sheet along the dashed line. Lay that edge on the dashed line of the other sheet, so that the arrows join.

## Worksheets

paper-puzzles = Anywoli puzzles
paper-puzzles-how = Write the letter of the hole that South should play first.
paper-set-how = Answer each question with the letter of a hole.
# Each of these two is followed by a line to write on.
paper-name = Name:
paper-answer = Answer:
# A numbered question, or the heading of a numbered rule.
paper-question = { $number }. { $question }
# $title is the worksheet’s title.
paper-answers = Answers: { $title }

## In the app. Each of these saves a PDF file, to be printed from there.

paper-print-rules = Print the rules…
paper-print-position = Print this position…
paper-print-move = Print this move, lap by lap…
paper-print-game = Print this game…

## The names that are offered for the files

paper-file-rules = Anywoli rules
paper-file-board = Anywoli board
paper-file-worksheet = Anywoli worksheet
paper-file-position = Anywoli position
paper-file-move = Anywoli move { $number }
