### Only programmers and translators meet these messages. They need no translation.

## Checking a translation

language-unknown = There is no language “{ $code }”. These are here: { $known }.
language-empty = No messages were found in { $folder }. They belong in files whose names end in .ftl.
language-missing = Missing from { $file } ({ $count }):
language-done = { $done } of { $total } messages are translated.
language-faults = { $count ->
        [one] The translation has one fault.
       *[other] The translation has { $count } faults.
    }
translation-unreadable = The file cannot be read: { $cause }
translation-too-long = This is far longer than a translation needs to be.
translation-not-unicode = These letters cannot be read. Save the file as UTF-8.
translation-syntax = This cannot be read as a message. Compare its = sign, its brackets and the spaces that begin its lines with the English.
translation-unknown = “{ $id }” is unknown: English has no message of that name.
translation-twice = “{ $id }” is there twice.
translation-no-variables = { $variable } is unknown: the English message has no variables.
translation-unknown-variable = { $variable } is unknown. The English message has these variables: { $known }.
translation-missing-variable = The variable { $variable } has been left out.
translation-unknown-choice = The choice [{ $choice }] is unknown. Words in square brackets stay in English.
translation-missing-choice = The choice [{ $choice }] has been left out.
translation-unknown-name = “{ $name }” means nothing between curly brackets. A variable begins with $.
translation-broken-term = { $term } cannot be used: it has a fault, or it leads back to itself.
translation-missing-parameter = { $term } shows ${ $name }, but a term cannot see a message’s variables. Give it a value, as in { $term }({ $name }: "…").

## The command line

show-computer = { $side }: the computer ({ $level })
show-named-computer = { $side }: { $name }, the computer ({ $level })
show-started = Started: { $time }
show-set-up = Set up as: { $position }
show-no-moves = No moves yet.
show-moves = Moves ({ $count }): { $moves }
show-note = { $number ->
        [0] Note at the start: { $note }
       *[other] Note after move { $number }: { $note }
    }
show-variations = Moves in variations: { $moves }
bench-in-batches = perft { $depth }, many boards at once: { $count } in { $seconds } s
mistakes-of = Mistakes by { $name }:
mistakes-none = No move by { $name } gave much away.
mistakes-move = Move { $number }: { $name } played { $played }, and { $better } was better.
# $holes are the moves of a line, and the numbers are the seeds that each side captures in it.
mistakes-line-played = played { $holes }: South { $south }, North { $north }
mistakes-line-better = better { $holes }: South { $south }, North { $north }
best-searched = Looked { $depth } moves ahead, at { $nodes } positions.
bench-seed-by-seed = perft { $depth }, seed by seed: { $count } in { $seconds } s
bench-lap-at-a-time = perft { $depth }, a lap at a time: { $count } in { $seconds } s
bench-counts-differ = The two ways of sowing give different counts.
bench-ratio = speed ratio: { $ratio }
bench-search = search of { $game } to depth { $depth }: { $nodes } nodes in { $seconds } s
bench-nodes = nodes: { $nodes }
match-pair = pair { $number }: { $first } { $second }
match-pairs = pairs won { $won }, level { $level }, lost { $lost }
match-error = standard error: { $error }
match-mean = mean margin: { $mean }
lengths-undecided = left out, undecided after { $rounds } rounds: { $games }
lengths-none = No match was decided within { $rounds } rounds.
lengths-quartiles = half of the games took from { $low } to { $high } moves
lengths-median = median moves: { $median }
tune-progress = { $games } games: typical error { $error } seeds
error-holes-twice = --holes and --house holes=… say the same thing. Give only one of them.
error-holes-differ = { $option } asks for { $holes } holes a row, but --position has { $found }.
export-unknown-kind = The name of the file to write must end in .svg or .pdf. “{ $path }” does not.
print-needless-rules = Only “rules” and “board” take --rules, --holes and --house. A file has its own rules.
print-needless-position = To print a position, use “export” in place of “print”.
start-about = Anywoli, the sowing game of the Anuak people
start-file = A saved game to open
