//! The text that Copy makes. Its keys are notation, the same in every language, and line breaks
//! mean nothing in it, since chat programs move them.
//!
//! ```text
//! Rules: anywoli-short
//! South: “Ama”
//! North: computer easy
//! Moves: C a D c F a D b.
//! ```

use percent_encoding::{percent_decode_str, percent_encode_byte};

use super::PasteError;
use super::lines::Moves;
use super::words::{DASHES, QUOTES, plain, unquoted, without_sender};
use crate::record::{Ending, Game, Leg, Level, MAX_NAME_CHARS, Player, write_moves};
use crate::rules::{BySide, Position, Rules, Side};

const KEYS: [&str; 9] = [
    "rules", "title", "match", "south", "north", "first", "start", "position", "moves",
];

/// The line in view, to its end.
pub fn copy_game(game: &Game) -> String {
    let mut lines = vec![format!("Rules: {}", write_rules(game.rules()))];
    if !game.title.is_empty() {
        lines.push(format!("Title: {}", quoted(&game.title)));
    }
    for side in Side::BOTH {
        let Player { name, computer, .. } = &game.players[side];
        let name = (!name.is_empty()).then(|| quoted(name));
        let level = computer.map(|level| format!("computer {}", level.word()));
        let player: Vec<_> = name.into_iter().chain(level).collect();
        if !player.is_empty() {
            lines.push(format!("{side:?}: {}", player.join(", ")));
        }
    }
    lines.extend(game.leg.map(|leg| match (leg, leg.first_score()) {
        (Leg::First, _) => "Match: first game".to_owned(),
        (_, BySide { south, north }) => format!("Match: second game, after {south}-{north}"),
    }));
    if game.is_set_up() {
        lines.push(format!("Start: {}", game.start()));
    } else if game.start().starter() == Side::North {
        lines.push("First: North".to_owned());
    }
    lines.push(match write_moves(game.actions()) {
        moves if moves.is_empty() => "Moves: -".to_owned(),
        // The full stop keeps a last A or I apart from what the sender types next.
        moves => format!("Moves: {moves}."),
    });
    lines.extend(result_of(game).map(|score| format!("Result: {score}")));
    lines.join("\n")
}

/// The score at the end of the line in view, where that decides the game.
pub fn result_of(game: &Game) -> Option<String> {
    let outcome = game.tree()[game.end()].standing.outcome()?;
    let on_seeds = !matches!(outcome.ending, Some(Ending::Resigned(_) | Ending::OnHoles));
    on_seeds.then(|| format!("{}-{}", outcome.score.south, outcome.score.north))
}

pub fn copy_position(position: &Position) -> String {
    let rules = write_rules(position.rules());
    format!("Rules: {rules}\nPosition: {position}")
}

fn write_rules(rules: Rules) -> String {
    match rules.house() {
        house if house.is_empty() => rules.id().to_owned(),
        house => format!("{} ({})", rules.id(), house.replace(',', ", ")),
    }
}

/// Escapes, as in a web address, whatever the reader or a chat program would take for its own.
fn quoted(name: &str) -> String {
    let mut text = String::from('“');
    let has_key = keys(name).next().is_some();
    for (at, c) in name.char_indices() {
        let is_lone_space = c == ' ' && at > 0 && at + 1 < name.len() && !text.ends_with(' ');
        let is_risky = QUOTES.contains(c)
            || "%>@".contains(c)
            || (has_key && c == ':')
            || c.is_whitespace()
            || c.is_control()
            || plain(c) != Some(c);
        match is_risky && !is_lone_space {
            true => text.extend(c.to_string().bytes().map(percent_encode_byte)),
            false => text.push(c),
        }
    }
    text + "”"
}

/// Each key, with where it begins.
fn keys(text: &str) -> impl Iterator<Item = (&'static str, usize)> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let start = text[..colon].trim_end_matches(char::is_alphabetic).len();
        let is_it = |key: &&str| text[start..colon].eq_ignore_ascii_case(key);
        Some((KEYS.into_iter().find(is_it)?, start))
    })
}

/// A text that names its rules, in parts.
pub struct Copied {
    /// What the sender wrote before it.
    pub before: String,
    fields: Vec<(&'static str, String)>,
    /// Its moves or its position, and all that follows.
    pub body: String,
}

impl Copied {
    pub fn find(text: &str) -> Option<Self> {
        let (_, start) = keys(text).find(|&(key, _)| key == "rules")?;
        let (before, text) = text.split_at(start);
        // A chat program may put the same sender, at a later time, before every line.
        let lead = unquoted(before.rsplit('\n').next()?);
        let sender = lead[..lead.len() - without_sender(lead).len()].trim_end();
        let timeless = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "0");
        let said = |line| match unquoted(line).split_at_checked(sender.len()) {
            Some((head, rest)) if timeless(head) == timeless(sender) => unquoted(rest),
            _ => unquoted(line),
        };
        let text = Vec::from_iter(text.lines().map(said)).join("\n");

        let mut fields = Vec::new();
        let mut keys = keys(&text).peekable();
        let body = loop {
            let (key, start) = keys.next()?;
            let value = start + key.len() + 1;
            match (key, keys.peek()) {
                ("moves" | "position", _) | ("start", None) => break &text[value..],
                (_, Some(&(_, next))) => fields.push((key, text[value..next].to_owned())),
                // Typed by hand, with the moves beneath and no key before them.
                (_, None) => {
                    let (value, body) = text[value..]
                        .split_once('\n')
                        .unwrap_or((&text[value..], ""));
                    fields.push((key, value.to_owned()));
                    break body;
                }
            }
        };
        Some(Self {
            before: Vec::from_iter(before.lines().map(without_sender)).join(" "),
            fields,
            body: body.replace("-\nresigns", "-resigns"),
        })
    }

    /// A key that comes twice is refused, since one of its values would be lost.
    fn value(&self, key: &str) -> Result<Option<&str>, PasteError> {
        let mut fields = self.fields.iter().filter(|field| field.0 == key);
        match (fields.next(), fields.next()) {
            (_, Some(_)) => Err(PasteError::Word(key.to_owned())),
            (field, None) => Ok(field.map(|field| field.1.trim())),
        }
    }

    /// An id and then house rules, even if a line was broken at one of their hyphens.
    pub fn rules(&self) -> Result<Rules, PasteError> {
        let value = self.value("rules")?.unwrap_or_default();
        let value = value
            .replace(|c| DASHES.contains(c), "-")
            .replace("-\n", "-");
        let (house, name): (Vec<_>, Vec<_>) = value
            .split(|c: char| c.is_whitespace() || ",;.()*".contains(c))
            .filter(|word| !word.is_empty())
            .partition(|word| word.contains('='));
        let name = name.join(" ");
        let by_name = names().find(|(known, _)| name.eq_ignore_ascii_case(known));
        let game = by_name.map_or_else(|| name.parse(), |(_, rules)| Ok(rules));
        game.and_then(|game| game.with_house(&house.join(",")))
            .map_err(PasteError::Rules)
    }

    /// The game before its first move.
    pub fn game(&self, set_up: Option<Position>, moves: &Moves) -> Result<Game, PasteError> {
        let rules = self.rules()?;
        let starter = match (self.value("first")?, moves.holes().next()) {
            (Some(word), _) => Side::BOTH
                .into_iter()
                .find(|&side| word.eq_ignore_ascii_case(&format!("{side:?}")))
                .ok_or_else(|| PasteError::Word(word.to_owned()))?,
            (None, Some(hole)) if !moves.is_in_one_case() => hole.row(),
            (None, _) => Side::South,
        };
        let start = match self.value("start")? {
            Some(text) => Position::parse(rules, text).map_err(PasteError::Start)?,
            None => set_up.unwrap_or(Position::opening(rules, starter)),
        };
        let mut game = Game::new(start);
        game.title = read_name(self.value("title")?.unwrap_or_default())?;
        game.players.south = read_player(self.value("south")?.unwrap_or_default())?;
        game.players.north = read_player(self.value("north")?.unwrap_or_default())?;
        game.leg = self
            .value("match")?
            .map(|leg| read_leg(leg, rules))
            .transpose()?;
        Ok(game)
    }
}

/// In quotation marks, or typed by hand on one line.
fn read_name(value: &str) -> Result<String, PasteError> {
    let is_quote = |c| QUOTES.contains(c);
    let value = value.trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    let (name, rest) = match value.strip_prefix(is_quote) {
        Some(inside) => inside.split_once(is_quote).ok_or(PasteError::Name)?,
        None => value.split_once('\n').unwrap_or((value, "")),
    };
    if let Some(word) = rest.split_whitespace().next() {
        return Err(PasteError::Word(word.to_owned()));
    }
    let name = Vec::from_iter(name.split_whitespace()).join(" ");
    let name = percent_decode_str(&name).decode_utf8_lossy();
    Ok(name.chars().take(MAX_NAME_CHARS).collect())
}

fn read_player(value: &str) -> Result<Player, PasteError> {
    let before_word = |text: &str, word: &str| {
        let start = text.trim_end().len().checked_sub(word.len())?;
        text.get(start..)?
            .trim_end()
            .eq_ignore_ascii_case(word)
            .then_some(start)
    };
    let computer = Level::ALL.into_iter().find_map(|level| {
        let named = &value[..before_word(value, level.word())?];
        Some((level, &named[..before_word(named, "computer")?]))
    });
    Ok(Player {
        person: None,
        name: read_name(computer.map_or(value, |(_, name)| name))?,
        computer: computer.map(|(level, _)| level),
    })
}

fn read_leg(value: &str, rules: Rules) -> Result<Leg, PasteError> {
    let value = value.to_lowercase();
    let words = value.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let leg = match words[..] {
        ["first", "game"] => Some(Leg::First),
        ["second", "game", "after", south, north] => south
            .parse()
            .ok()
            .zip(north.parse().ok())
            .map(|(south, north)| Leg::Second {
                first_score: BySide { south, north },
            }),
        _ => None,
    };
    leg.filter(|leg| leg.is_possible_under(rules))
        .ok_or_else(|| PasteError::Word(words.join(" ")))
}

/// The games' names in lower case. Plain “anywoli”, which is part of others, comes last.
fn names() -> impl Iterator<Item = (String, Rules)> {
    let mut family: Vec<_> = Rules::family().collect();
    family.rotate_left(1);
    family.into_iter().flat_map(|rules| {
        let name = match rules.id() {
            "anywoli-short" => "short anywoli".to_owned(),
            "anywoli-again" => "anywoli move again".to_owned(),
            id => id.replace('-', " "),
        };
        [(rules.id().to_owned(), rules), (name, rules)]
    })
}

/// The game that a title names. Plain “Anywoli” may mean the form of it that is in view.
pub fn rules_named(title: &str, in_view: Rules) -> Option<Rules> {
    let title = title.to_lowercase().replace(',', "");
    let (_, named) = names().find(|(name, _)| title.contains(name))?;
    let is_in_view = in_view.id().starts_with(named.id());
    Some(if is_in_view { in_view } else { named })
}
