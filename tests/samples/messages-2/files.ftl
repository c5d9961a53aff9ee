## What became of a file. A $cause is one or more of the sentences further down.

file-unreadable = Cannot open “{ $file }”. { $cause } Nothing has been changed.
file-unwritable = Cannot save “{ $file }”. { $cause }
file-game-unwritable = Cannot save the game. { $cause }
file-paste-unreadable = Cannot open the pasted game. { $cause }
# The rest of the file is used.
file-part = Part of “{ $file }” cannot be used. { $cause }
# The file holds the settings, progress in the lessons, or which game was played last.
file-left-to-newer = “{ $file }” comes from a newer Anywoli, so it is left as it is and nothing is saved to it. Update Anywoli to use it.
file-set-aside = A new “{ $file }” is being saved. The old one had a fault, and is kept as “{ $to }”.
file-diverted = Your game is now saved as “{ $to }”, and “{ $file }” is left as it is. { $cause }
file-not-deleted = Cannot delete “{ $file }”. { $cause }
file-not-restored = Cannot bring back “{ $file }”. { $cause }
file-not-renamed = Cannot rename “{ $file }”. { $cause }
file-no-home = This computer has no home folder for you, so your games and settings are kept in “{ $folder }”. Set ANYWOLI_HOME to choose another place.

file-in-use = That game is open in another Anywoli window.
file-changed = Something else has changed that file.
file-is-in-library = That is one of your saved games, and it would be lost. Choose another name.

## The disk

disk-not-found = There is no such file or folder.
disk-denied = You do not have permission to use that file or folder.
disk-read-only = The disk is read-only.
disk-file-read-only = The file is read-only.
disk-full = The disk is full.
disk-is-folder = It is a folder, not a file.
disk-not-ordinary = It is not an ordinary file.
disk-file-in-the-way = There is a file where its folder should be.
disk-busy = Another program is using it.
disk-other = The computer says: { $error }.

## A file as a whole

format-empty = The file is empty.
format-too-big = The file is too big: the most is { $most } MB.
format-not-a-game = It is not an Anywoli game. A game file begins with “Game(”.
format-other-kind = It holds something else. This kind of file begins with “{ $name }(”.
format-newer = It comes from a newer Anywoli. Update Anywoli to open it.
format-cut-short = The text stops too soon. It was cut short, or a closing bracket or quotation mark is missing.
format-not-utf8 = The file was not saved as UTF-8, so some letters cannot be read. Open it in a text editor, choose Save As, and pick UTF-8.
format-not-text = The file has NUL bytes in it, so it is damaged or was not saved as UTF-8. Open it in a text editor, choose Save As, and pick UTF-8.

## A place in a file. A $fault is another of these sentences.

format-at = Line { $line }, column { $column }: { $fault }
format-stray-word = “{ $word }” does not belong here. If it is a remark, put // in front of it.
format-trailing = There is more text after the last closing bracket.
format-unknown-field = There is no field called “{ $word }”. The fields here are: { $known }.
format-unknown-word = “{ $word }” cannot go here. The choices are: { $known }.
format-missing-field = The field “{ $field }” is missing.
format-twice = The field “{ $field }” is there twice.
format-missing-comma = A comma, a quotation mark or a closing bracket is missing before this place.
format-missing-mark = “{ $mark }” is missing here.
format-needs-quotes = Text between double quotation marks belongs here.
format-needs-word = A word without quotation marks belongs here.
format-needs-boolean = Only true or false can go here.
format-needs-number = A whole number belongs here.
format-number-range = This number is too big or too small.
format-backslash = A backslash in a text must be typed twice.
format-other = This cannot be read ({ $error }).

## A field of a game, or a setting

format-in-field = In “{ $field }”: { $fault }
format-in-variation = Variation { $line }: { $fault }
format-too-long = It is longer than { $most } characters.
format-match-of-rounds = A game that is played in rounds cannot be part of a match of two games.
format-first-score = The two scores add up to more than the { $seeds } seeds of this game.
format-against-position = It does not agree with “position”. Leave one of them out.
format-date = “{ $word }” is not a date. Write year, month and day, like 2026-03-21.
format-date-ambiguous = In “{ $word }”, the day and the month could be either way round. Write year, month and day, like 2026-03-21.
format-only-numbers = Moves are the letters of holes, not numbers.
format-no-move = There is no move { $after } in that line. It runs from { $first } to { $last }.
format-no-such-line = No line { $line } comes before this one.
format-line-taken = Another line has this number.
format-two-notes = Move { $after } has two notes. Make them one.
format-notes-full = A game’s notes can hold at most { $most } bytes in all.
format-not-a-file-name = “{ $word }” is not the name of a file in the games folder.
format-range = It must be a whole number from { $least } to { $most }.
format-setting-twice = It is there twice. The last one counts.

## A set of exercises

format-in-task = Task { $task }: { $fault }
format-not-a-hole = “{ $word }” is not the letter of a hole. Write the letters with spaces between them, like “B D”.
# “point: true” is typed into the file, and stays in English.
format-add-point = If pupils should only click the hole, add “point: true” to the task.
