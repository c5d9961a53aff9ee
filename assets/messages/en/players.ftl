## A match of two games. $high and $low are seeds.

match-first = Game 1 of 2.
match-half-time = { $lead ->
        [one] { $name } leads the match by { $lead } seed, with one game to go.
       *[other] { $name } leads the match by { $lead } seeds, with one game to go.
    }
match-half-time-level = The match is level, with one game to go.
match-second = Game 2 of 2. { $name } won the first { $high }–{ $low }.
match-second-level = Game 2 of 2. The first was a draw.
match-won = { $name } wins the match { $high }–{ $low }.
match-drawn = The match is a draw, { $high }–{ $high }.
match-conceded = { $name } wins the match.

## Ba-awa, stopped between two rounds

verb-stop-on-holes = Stop and count holes
result-holes-drawn = The match is a draw, with { $holes } holes each.
result-on-holes = The players agreed to stop, and counted their holes.

## New game

verb-play-friend = Play a friend
verb-play-computer = Play the computer
screen-players = Players
