### The race to the line in each store, which lies at half the seeds.
### $name is a player’s name, $hole is a hole’s letter, and $seeds is a number of seeds.
### $in_match is true if a match of two games is meant, and $in_rounds in a game such as Ba-awa.

## Before the first move

race-aim = Make fours to capture them. Pass the line in your store, and you have won.
race-aim-every-seed = Make fours to capture them. Every seed counts, beyond the line in your store too.
race-outlines = The outlines are the last { $seeds } seeds. They go to { $name }, for moving first.
race-outlines-you = The outlines are the last { $seeds } seeds. They go to you, for moving first.
# On the very first screen, once one move has been made.
first-waiting = It is { $name }’s turn. Playing alone? Choose Learn to play, or Play the computer.
# For a screen reader, after a player’s score.
seat-gets-last = gets the last { $seeds }
seat-to-pass = { $seeds } more to pass the line

## Why a four went where it did

# $why is the rule: a four in passing, one made by the last seed, or one of two house rules.
four-why = { $why ->
       *[passing] Hole { $hole } reached four before the last seed fell, so the four went to its owner, { $name }.
        [last] The last seed made four in hole { $hole }, so { $name } took them. A last seed captures in either row.
        [mover] The four in hole { $hole } went to { $name }. In this game every four goes to the player who is sowing.
        [owner] The four in hole { $hole } went to { $name }. In this game every four goes to the owner of the hole.
    }
four-why-you = { $why ->
       *[passing] Hole { $hole } reached four before the last seed fell, so the four went to its owner: you.
        [last] Your last seed made four in hole { $hole }, so you took them. A last seed captures in either row.
        [mover] The four in hole { $hole } went to you. In this game every four goes to the player who is sowing.
        [owner] The four in hole { $hole } went to you. In this game every four goes to the owner of the hole.
    }

## Passing the line

race-passed = { $name } has passed the line, and wins!
race-passed-you = You have passed the line, and you win!
# $captured and $last add up to $total. $all is every seed of the game.
race-sum = { $last ->
        [0] { $total } is more than half of the { $all } seeds.
       *[other] { $captured } and the last { $last } make { $total }, more than half.
    }
race-finish-or-play-on = Finish now, or play on if you like.
race-won = { $name } has won.
race-won-you = You have won.
race-past-half = { $in_rounds ->
        [true] { $name } is past the line, but play goes on: every four is worth a hole.
       *[false] { $name } is past the line, but play goes on: every seed counts in the match.
    }
race-past-half-you = { $in_rounds ->
        [true] You are past the line, but play goes on: every four is worth a hole.
       *[false] You are past the line, but play goes on: every seed counts in the match.
    }

## The last capture

race-last-four = The next four ends the game.
# These four follow it. “It” is that four.
race-four-wins = { $in_match ->
        [true] If { $name } takes it, { $name } wins the match.
       *[false] If { $name } takes it, { $name } wins.
    }
race-four-wins-you = { $in_match ->
        [true] If you take it, you win the match.
       *[false] If you take it, you win.
    }
race-four-draws = { $in_match ->
        [true] If { $name } takes it, the match is a draw.
       *[false] If { $name } takes it, it is a draw.
    }
race-four-draws-you = { $in_match ->
        [true] If you take it, the match is a draw.
       *[false] If you take it, it is a draw.
    }
race-last-four-of-many = { $in_rounds ->
        [true] The next four ends the round. Every four is worth a hole.
       *[false] The next four ends this game. Its seeds count in the match.
    }
race-habit = To win the next four, keep your seeds in your own row and pile them up, until the other row runs out.
# A link. $lesson is its title.
race-lesson = Lesson: { $lesson }
# The quiz.
ask-last-seeds = Only { $seeds } seeds are left. Who gets them?

## Stopping while the result is open

# $high and $low are the two players’ seeds, or their holes.
stop-wins = { $in_match ->
        [true] Stop now? { $name } would win the match { $high }–{ $low }.
       *[false] Stop now? { $name } would win { $high }–{ $low }.
    }
stop-wins-you = { $in_match ->
        [true] Stop now? You would win the match { $high }–{ $low }.
       *[false] Stop now? You would win { $high }–{ $low }.
    }
stop-draws = { $in_match ->
        [true] Stop now? The match would be a draw, { $high }–{ $high }.
       *[false] Stop now? It would be a draw, { $high }–{ $high }.
    }
stop-round = Stop this round? Nobody would win a hole.
stop-still-to-win = { $seeds } seeds are still to be won.
# Between two rounds of Ba-awa.
stop-on-holes = The match would go by the holes that each player owns.
stop-ask = { $name }, do you agree to stop?
stop-ask-you = Do you want to stop, and give up your chance?
stop-ask-both = Do you both agree to stop?
stop-computer-must-agree = The computer has to agree first.
stop-may-call = After { $moves } moves without a capture, either player may stop.
# Two buttons.
verb-agree-to-stop = Yes, stop
verb-ask-computer = Ask the computer

## The result

# $level is a level of the computer, such as Easy, and $next the one above it.
result-beaten = You have beaten { $level }! Are you ready for { $next }?
result-beaten-strongest = You have beaten { $level }, the strongest level of all!
# $lead is a number of seeds.
match-after-first = After game 1 of 2, { $name } leads the match by { $lead }.
match-after-first-you = After game 1 of 2, you lead the match by { $lead }.
match-after-first-level = After game 1 of 2, the match is level.
