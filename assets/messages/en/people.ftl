## Who did what

class-tap-a-mark = Click or tap a mark to see the tries and hints, or a heading to read all of it.
# Heads a list of the teacher’s sets of exercises, on the Print screen.
print-which-set = Which set?
class-save-table = Save as a spreadsheet
# These two head columns of the spreadsheet.
class-pupil = Pupil
class-solved-of = Solved, of { $total }

## Players: a name has been typed over. $was is the name before, and $name the one typed.

seat-retyped = Is { $name } the same person as { $was }?
seat-correct = Yes, correct the name
seat-correct-means = { $was } is called { $name } everywhere, and keeps all stars, levels and games.
seat-join-means = All stars, levels and games of { $was } go to { $name }.
seat-other = No, someone else
seat-other-means = Only this game goes to { $name }. { $was } keeps everything else.
refuse-who-is-it = First say whether this is the same person.

## Players: the game was typed, pasted or played on another computer.

seat-namesake = Is this the { $name } who plays on this computer?
seat-same = Yes, the same person
seat-namesake-same = The game counts for { $name }.
seat-namesake-other = The game counts for a guest, who is also called { $name }.
seat-will-add = { $name } will be added to the names on this computer.
games-who-played = Who played?
# In the place of the computer’s level, for the game in the lesson Your first game.
games-lesson = Lesson

## Someone has given a new name, on a computer where things were done without one.

learners-not-listed = Is your name not here? Type it.
newcomer-title = { $name }, is this yours?
newcomer-what = Someone did this here without giving a name:
newcomer-stars = { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
newcomer-games = { $games ->
        [one] { $games } game against the computer
       *[other] { $games } games against the computer
    }
# $levels is a list, such as “Beginner and Easy”.
newcomer-levels = Beat { $levels }
newcomer-begun = A start on the lessons
newcomer-guest = Someone with this name has played here before:
newcomer-guest-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
newcomer-guest-mine-means = Those games count for you.
newcomer-guest-not-mine-means = They stay with the other person, and you start afresh.
newcomer-mine = Yes, that was me
newcomer-mine-means = The stars and the games move to your name.
newcomer-not-mine = No, someone else
newcomer-not-mine-means = They stay under “No name”, and you start afresh.

## Standings

standings-level = Computer ({ $level })
# $first has won $high games, and $second has won $low.
standings-pair = { $first } { $high }–{ $low } { $second }
# $score is the line above.
standings-games-won = { $draws ->
        [0] Games won: { $score }
        [one] Games won: { $score }, with { $draws } draw
       *[other] Games won: { $score }, with { $draws } draws
    }
standings-matches-won = Matches won: { $score }
standings-draws = { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }
standings-match-score = matches { $first }–{ $second }
standings-seed-score = seeds { $first }–{ $second }
standings-say-who = To count this game, say who played it under Menu, Players.
standings-unclaimed = { $games ->
        [one] { $games } game was typed or pasted. It will count once you say who played it.
       *[other] { $games } games were typed or pasted. They will count once you say who played them.
    }

## A class list: what needs a decision

# Followed by one of the next two.
register-commas = Each line has
register-commas-part-pupils = Several pupils
register-commas-part-columns = One pupil
register-to-decide = { $rows ->
        [one] { $rows } row needs your decision
       *[other] { $rows } rows need your decision
    }
register-decided = All decided
register-unlike = This row is not like the others.
register-namesake = { $here ->
        [true] A pupil of this name is here already.
       *[false] This name is in the list twice.
    }
register-a-pupil = A pupil
register-no-pupil = Not a pupil
register-another-pupil = Another pupil
register-same-pupil = The same pupil
register-untick = Untick anyone who is not to be added.
refuse-undecided = First decide the rows at the top of the list.
