## The list of names

learners-title = Who is learning?
# The player who has given no name.
learners-nameless = No name
learners-how = { $teacher ->
        [true] Type a pupil’s name, or paste a class list or a register.
       *[false] New here? Type your name.
    }
learners-names = Names
learners-add = Add
learners-give-name = Give a name
learners-rename-who = Rename { $name }
learners-new-name = New name
learners-save = Save
learners-remove = Remove
# For a screen reader.
learners-remove-who = Remove { $name }
learners-join-offer = { $name } is here already. If this is the same person, their results can be joined.
learners-join = Join the two
learners-joined = The results of { $from } now belong to { $to }.
learners-took-nameless = What was done without a name now belongs to { $name }.
# A player, a set of exercises or a set of rules.
notice-removed = “{ $name }” was removed.
refuse-no-name = Type a name first.
refuse-name-taken = Another player has that name.
refuse-too-many-players = There is room for { $most } players on one computer.

## A class list that has been pasted

class-pupils = Pupils
teach-list-add = Add { $pupils } pupils
class-list-how = { $columns ->
        [true] Tick the columns that make the name. Untick any row that is not a pupil, such as a heading.
       *[false] Untick any row that is not a pupil, such as a heading.
    }
class-list-column = Column { $number }
class-list-row = Row { $number }
class-list-repeats = A repeated name is added once. If these are different pupils, give them different names.
# These two stand after a name. Little room.
class-list-repeat = repeated
class-list-known = here already
refuse-no-column = Tick the columns that make the name.
refuse-list-too-long = This list is too long to read. Copy only the names, for up to { $most } pupils.

## Files

class-progress-full = It has reached its limit of { $most } MB. To make room, choose “Put the class away” under For teachers, Who did what.
# $tasks were in the file’s copy of a set, and not in the copy on this computer.
class-joined = { $pupils ->
        [0] The results in the file are joined to this computer’s.
        [one] The results of { $pupils } pupil are joined to this computer’s.
       *[other] The results of { $pupils } pupils are joined to this computer’s.
    }{ $tasks ->
        [0] { "" }
        [one] { " " }Your sets gained { $tasks } task that only the file had.
       *[other] { " " }Your sets gained { $tasks } tasks that only the file had.
    }
class-is-put-away = The class is put away in “{ $path }”. Open that file to bring it back.
# After “Save a copy” on the notice that something cannot be saved.
notice-rescued = { $files ->
        [0] No game, set or result is waiting to be saved, so no copy was made.
        [one] The copy is saved as “{ $path }”.
       *[other] { $files } things were waiting. They are saved as “{ $path }”, and with numbers beside it.
    }
# The name of a file.
file-name-rescued = Anywoli copy

## Who did what

teach-class = Who did what
teach-add-pupils = Add pupils
teach-class-empty = There are no pupils yet. Add your class list, and each pupil can choose their name under Learn.
# Opens a menu of the next four.
class-files = Save or open
class-save = Save the results
teach-export = Save as CSV
class-put-away = Put the class away
refuse-no-pupils = Only pupils with names are saved, and there are none yet.
# For a screen reader. $title is a set’s title, or Lessons, or Puzzles.
class-shown = Showing: { $title }
teach-lessons = Lessons
# Heads the column of totals.
class-solved = Solved
# Marks a task in the table. Very little room.
teach-hard = hard
teach-not-begun = Not begun
teach-solved = Solved at once
teach-solved-with-slips = Solved after a miss or hint
class-solved-with-help = Needed much help
teach-begun = Begun
teach-stuck = Stuck
# $outcome is one of the six above.
class-cell = { $name }: { $outcome }. Tries: { $tries }. Hints: { $hints }. Answers shown: { $shown }.
# For a screen reader. $total is such as “3 of 5”. $helped and $stuck are tasks’ numbers, or a dash.
class-row = { $name } solved { $total }. Needed much help in: { $helped }. Stuck in: { $stuck }.
