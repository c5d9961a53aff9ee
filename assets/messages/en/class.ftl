## The list of names

learners-title = Who is learning?
# The player who has given no name.
learners-nameless = No name
learners-change = Add or change names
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
