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

verb-open-second-game = See game 2
verb-stop-on-holes = Stop and count holes
result-holes-drawn = The match is a draw, with { $holes } holes each.
result-on-holes = The players agreed to stop, and counted their holes.

## New game

screen-players = Players
new-person = A person
new-computer = The computer
# For screen readers. $side is South or North.
new-name = { $side }’s name
new-level = { $side }’s level
new-pick-name = Pick { $side }’s name
new-name-hint = Type a name, if you like
# Opens a list of the names that the app remembers.
new-pick = Pick
new-own-rules-detail = Play it the way you do at home
# One button shows and hides the choices below. While they are hidden, it says what was chosen.
new-more = Play a match, or choose who starts
new-more-match = A match, and { $name } starts
new-more-starter = One game, and { $name } starts
new-fewer = Hide these choices
new-length = How many games
new-one-game = One game
new-two-games = Match of two games
new-rounds = This game is a match already, played in rounds.
new-starter = Who starts
new-starts = { $name } starts
refuse-same-name = Both players have the same name. Change one of them.
players-will-not-count = After this change, the game will not count in the standings.

## Saved games

games-saved = Saved games
games-count = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
games-search = Search names, notes, rules and dates
games-loading = Reading your games…
games-none = No games yet. Every game is saved here by itself, from its first move.
games-no-match = No game matches that search.
games-open = Open
# Goes on with an unfinished game.
games-resume = Resume
games-replay = Replay
games-rename = Rename
games-duplicate = Duplicate
games-show-in-folder = Show in folder
games-delete = Delete
games-title = Title
games-copy-of = Copy of { $title }

## Standings: one person’s results against each opponent

games-standings = Standings
standings-none = Finish a game, and you will see here who has won more.
standings-of = Player: { $name }
standings-computer = Computer, { $level }
# This and the next four head the columns of a table.
standings-against = Against
standings-won = Won
standings-drawn = Drawn
standings-lost = Lost
standings-matches = Matches
standings-row-matches = Matches: won { $won }, lost { $lost }.
# A row of the table, for screen readers.
standings-row = { $opponent }: won { $won }, drawn { $drawn }, lost { $lost }. Seeds: { $ours } to { $theirs }.
