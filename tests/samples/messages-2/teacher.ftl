## The page for teachers

teach-title = For teachers
teach-sets = Your exercises
teach-sets-about = Ask your own questions about any board. A set of tasks is one file, which a memory stick can carry to the other computers.
teach-new-set = New set
# The title that a new set of exercises starts with.
teach-new-set-title = My exercises
teach-tasks = { $tasks ->
        [one] { $tasks } task
       *[other] { $tasks } tasks
    }
teach-class-about = { $pupils ->
        [0] Add your class, and see who is stuck and which task was hard.
        [one] There is { $pupils } pupil on this computer.
       *[other] There are { $pupils } pupils on this computer.
    }
teach-tour = Tour of the rules
teach-tour-about = For the projector. Page Down or a clicker steps through it.
teach-print-what = The rules, a board to play on with beans, or puzzles.

## One set of exercises

teach-set-title = Title of the set
teach-title-missing = The set needs a title.
teach-title-taken = Another set has this title.
teach-add-task = Add a task
teach-from-puzzles = Take from our puzzles
teach-remove-set = Remove this set
teach-set-empty = This set has no tasks yet. Add one here, or choose “Make an exercise” in any game.
# $holes is one or more hole names, such as “B D”.
teach-answers = Answer: { $holes }
teach-task-number = Task { $number }
teach-edit = Edit
teach-task-up = Move task { $number } up
teach-task-down = Move task { $number } down
teach-task-remove = Remove task { $number }
teach-puzzle-take = Add puzzle { $number }
teach-puzzle-taken = Added
# Follows the goal of a puzzle that takes several moves.
teach-first-move = Play the first move.

## Opening another copy of a set

teach-copy-title = “{ $title }” is here already
teach-copy-retitled = The set that you opened is called “{ $title }”.
teach-copy-losses = Replacing yours would do this to its tasks:
teach-copy-dropped = It would be dropped.
# $words is the new question and explanation.
teach-copy-changed = It would become: { $words } Answer: { $holes }
teach-copy-keep-both = Keep both
teach-copy-replace = Replace mine

## Writing a task

teach-make-exercise = Make an exercise
teach-question = Question
teach-explanation = Explanation
teach-explanation-hint = Why is it right? Pupils read this after they answer.
teach-how = Write a question, then click each hole that is right.
teach-task-ready = The task is ready.
teach-board-after = Pupils see this board while they read the explanation.
teach-ends-game = Playing { $hole } ends the game, so pupils read your explanation beside a swept board.
teach-change-board = Change the board
teach-use-board = Use this board
teach-new-board = The task has a new board, so its results start afresh.
# Followed by the choice of the next two.
teach-answer-by = Pupils answer with
teach-by-move = A move
teach-by-point = Any hole
# Marks a right answer on the board. Very little room.
teach-right = right
teach-in-set = Set: { $title }
teach-ideas = Ideas
teach-try = Try it
teach-idea-most = Which move captures the most seeds?
teach-idea-most-why = { $moves ->
        [one] Playing { $holes } captures { $seeds } seeds. No other move captures as many.
       *[other] Each of the moves { $holes } captures { $seeds } seeds. No move captures more.
    }
teach-idea-ends = Where does the sowing from hole { $hole } end?
teach-idea-ends-why = { $laps ->
        [one] The last seed falls in hole { $hole }.
       *[other] The sowing takes { $laps } laps, and its last seed falls in hole { $hole }.
    }

## The projector

teach-rule-of = Rule { $number } of { $total }
teach-note-page = Note, page { $number } of { $total }

## Notices

teach-set-open = “{ $title }” is opened.
teach-task-added = It is now task { $number } of “{ $title }”.
teach-task-unfinished = The task was not finished, so your last changes are not in the set.
teach-set-full = A set holds at most { $most } tasks.
teach-no-tasks = Add a task first.

## File dialogs

# A kind of file: a game, or a set of exercises.
teach-kind-file = Anywoli file
# The name of a file.
teach-file-results = Results
