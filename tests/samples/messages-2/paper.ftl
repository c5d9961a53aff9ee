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

## The rules on one sheet. The front is for a child, and has room only for short sentences.

paper-rules = How to play { $game }
sheet-start = Put { $seeds } seeds in every hole. The row near you is yours. Take turns, and try to capture the most seeds. Whoever goes first is the starter. { $passing ->
        [true] If you have no seeds to sow, you pass.
       *[false] {""}
    }
sheet-sowing = Pick up all the seeds in one of your holes. Drop one in each hole that follows, the way the arrows go. In the pictures, sown seeds are white.
sheet-relay = If your last seed falls among other seeds and does not make four, pick them all up and sow again.
sheet-last-seed-four = { $fours ->
        [owner] If your last seed makes four, the owner of that hole takes them.
       *[other] If your last seed makes four, in either row, you take them.
    } { $again ->
        [yes] Then you have another turn.
       *[no] Your turn is over.
    }
sheet-four-in-passing = { $fours ->
        [mover] If a seed makes four while you still have more in your hand, you take the four. Go on sowing.
       *[other] If a seed makes four while you still have more in your hand, the owner of that hole takes the four. Go on sowing.
    }
# Beside a hole in a picture.
sheet-gain = { $yours ->
        [true] You take 4
       *[false] The other player takes 4
    }
# Heads the back of the sheet.
sheet-rare = Rare cases

## The empty board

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

## The Print screen

# Opens the screen.
print-open = Print…
teach-print = Print
print-save = Save to print…
print-how = This saves a PDF file. Print it at 100%, without “fit to page”.
# What to print.
teach-print-rules = The rules
teach-print-board = A board
print-set = Worksheet
print-position = This position
print-move = This move
print-game = This game
print-amount = How many
print-one-page = One page
print-whole-grade = Whole grade
print-all = Every grade
# How hard the puzzles are.
print-grade = Grade
print-answers = Add the answers, on a page of their own
print-paper = Paper
print-letter = Letter
# For a screen reader.
print-preview = Preview of the first page

## The names that are offered for the files

paper-file-move = Anywoli move { $number }
