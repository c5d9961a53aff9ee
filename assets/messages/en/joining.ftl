## The class in use, and those that are put away

classes-title = Classes
classes-about = Carry the class to the laptops and back, or change to another.
classes-in-use = The class on this computer
classes-name = Name of the class
classes-nameless = Class with no name
classes-name-first = Give the class a name first.
classes-pupils = { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }
classes-holds = Its file holds { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }, their results, and { $sets ->
        [one] { $sets } set
       *[other] { $sets } sets
    } of exercises.
classes-how = Save it to a memory stick, and open it on each laptop. After the lesson, save it from each laptop to the same file, and open that here.
classes-save = Save the class
classes-pupil-back = Bring back a removed pupil
classes-pupil-is-back = { $name } is in the class again.
classes-kept = Put away
classes-none-kept = A class that you put away is kept here, with its results, until you bring it back.
classes-bring-back = Bring back
classes-is-put-away = “{ $name }” is put away.
classes-now-in-use = The class is now “{ $name }”.
# Follows “Cannot save …”.
classes-other-in-file = It holds another class’s results. Choose another name for the file.
# Follows “Cannot save …”.
classes-progress-full = It has reached its limit of { $most } MB. To make room, choose “Put the class away” under For teachers, Classes.

## Opening another class’s file

join-other-title = This is another class
join-other-how = If you change class, the one on this computer is put away with all its results. You can bring it back under Classes.
join-change-to = Change to “{ $name }”
join-as-another = Open as another class
join-same-class = They are one class

## Before a file is joined to what this computer has

join-title = Join this file
join-title-named = Join the file of “{ $name }”
join-finish = Join
join-no-class = This file does not say which class it is.
join-before-saving = The file that you are saving to has work from another computer. Join it, and the class is saved with both.
# $changes is a list of the counts below.
join-would-bring = It brings: { $changes }.
join-new-pupils = New here: { $names }
join-outsiders = Only on this computer: { $names }. They will be in “{ $name }” too. If the file has one of them under another name, rename them under Pupils to join the two.
join-set-how = The copy that you opened is different. Click the side that you want of each difference.
join-use-chosen = Use what is ticked
join-open = { $questions ->
        [0] Everything is answered
        [one] { $questions } question to answer
       *[other] { $questions } questions to answer
    }
join-answer-first = Answer each question first.
join-ask-same-child = Is this the same { $name }? Tasks solved: { $here } on this computer, { $there } in the file.
join-same-child = Same child
join-another-child = Another child
join-all-same = All are the same
join-all-different = All are different
join-ask-name = This pupil was renamed on both computers. Which name is right?
join-ask-class-name = The class has two names. Which is right?
# $name is a pupil or a set, in this message and the next.
join-ask-removed-there = “{ $name }” was removed on another computer.
join-ask-removed-here = “{ $name }” was removed on this computer, and has new results in the file.
join-keep = Keep
join-remove = Remove
join-ask-title = Which title should “{ $title }” have?
join-ask-order = Which order should the tasks of “{ $title }” have?
join-ask-task = Which is right for task { $number } of “{ $title }”?
join-ask-keep-task = Task { $number } of “{ $title }” is not in the file. Should it stay?
join-ask-add-task = The file has another task for “{ $title }”. Should it be added?
join-ours-is-newer = The one on this computer is newer.
join-ours = On this computer
join-theirs = In the file
join-all-ours = All as on this computer
join-all-theirs = All as in the file
join-no-such-task = Without this task
# For a task in which the pupil clicks a hole, and nothing is sown.
join-answers-clicked = Hole to click: { $holes }

## What a join changed

# $changes is a list of the counts below.
join-brought = The file brought: { $changes }.
join-undo = Undo the last file that was opened
join-nothing-new = The file has nothing new.
join-count-new-pupils = { $count ->
        [one] { $count } new pupil
       *[other] { $count } new pupils
    }
join-count-renamed = { $count ->
        [one] { $count } changed name
       *[other] { $count } changed names
    }
join-count-joined = { $count ->
        [one] { $count } pupil joined to another
       *[other] { $count } pupils joined to others
    }
join-count-removed-pupils = { $count ->
        [one] the removal of { $count } pupil
       *[other] the removal of { $count } pupils
    }
join-count-results = { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
join-count-new-sets = { $count ->
        [one] { $count } new set
       *[other] { $count } new sets
    }
join-count-changed-sets = { $count ->
        [one] changes to { $count } set
       *[other] changes to { $count } sets
    }
join-count-removed-sets = { $count ->
        [one] the removal of { $count } set
       *[other] the removal of { $count } sets
    }
join-renamed = the name “{ $to }” for “{ $from }”
join-class-renamed = the name of the class

## A task whose answer has changed

join-stale-marks = { $marks ->
        [one] { $marks } mark was made under another answer, and does not count.
       *[other] { $marks } marks were made under another answer, and do not count.
    }
teach-new-answer = The answer has changed, so marks made under the old one no longer count, on any computer.
