## The Learn screen

learn-start = Start
learn-all-done = You have done every lesson here.
learn-all-done-blurb = Do one again to earn all three stars, or play a game.
# Lessons, puzzles or tasks that are done.
learn-count = { $done } of { $total }
# For a screen reader.
learn-tile = { $stars ->
        [0] { $title }
        [one] { $title }, one star
       *[other] { $title }, { $stars } stars
    }
learn-tile-solved = { $title }, solved
learn-levels = Beat the computer
# $level is a level of the computer, such as Beginner.
learn-level-beaten = { $level }, beaten
learn-level-blurb = Win one game on the full board.
learn-more = More to learn
learn-puzzles = Puzzles
learn-mistakes = My mistakes
learn-mistakes-due = My mistakes ({ $mistakes })
learn-teacher = From my teacher
learn-set-blurb = From your teacher. You have done { $done } of { $total }.
learn-teacher-none = Your teacher can give you a file of exercises. Open it, and it will be here.
learn-drill = Where does it end?
learn-drill-blurb = Follow a move in your head. It gets harder as you go.
learn-drill-best = Your best: { $streak } in a row

finished-basics = You can play Anywoli!
finished-tactics = You know how to play well!
finished-family = You have met the whole family!
finished-stars = You earned { $stars } of { $total } stars.

mistakes-about = After a game, press Review. Your mistakes will wait here as puzzles, until you solve them without help.
mistakes-comes-back = That is a better move! This one will come back, until you get it first time without help.

## During a task

exercise-leave = Leave
exercise-puzzle = Puzzle { $number } of { $total }
exercise-streak = { $streak } in a row
# $title is the name of a teacher’s set of exercises.
exercise-of-set = { $title }: task { $number } of { $total }
exercise-point = Click the hole.
exercise-play = You are { $name }. Play your move.
exercise-watch-again = Watch again
exercise-show-answer = Show the answer
exercise-answer = The answer is hole { $hole }. Click it.
exercise-shown = Next time, try it by yourself.
exercise-right = Well done!
continue-task = Continue
continue-lesson = Next: { $title }
continue-puzzle = Next puzzle
continue-drill = Next board
# Short labels on the board’s holes.
badge-you = Your pick
badge-start = Start
badge-end = End

drill-ask = You play hole { $hole }. Where does your turn end?
drill-how = Click the hole that gets the very last seed.
drill-hint-count = There are { $seeds } seeds. Count one hole for each, starting with hole { $next }.
drill-hint-laps = There are { $laps } laps. The last one picks up the seeds in hole { $hole }.
drill-wrong = The turn ended where the numbers stop, in hole { $answer }. Your pick was hole { $guess }.
drill-right = { $streak ->
        [one] That is where it ends! Keep going, and the boards get harder.
       *[other] That makes { $streak } in a row!
    }

first-game-your-turn = Your turn. Click one of your holes.
first-game-idea = A real game! It stops to explain each new thing.
first-game-hint = Try hole { $hole }. It captures { $seeds } seeds.
first-game-hint-safe = Try hole { $hole }. It leaves the computer nothing to capture.
first-game-hint-least = Try hole { $hole }. No other move gives away less.
