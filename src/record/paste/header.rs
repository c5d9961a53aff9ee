//! The text that Copy makes. Its keys are notation, the same in every language, and line breaks
//! mean nothing in it, since chat programs move them.
//!
//! ```text
//! Rules: anywoli-short
//! South: “Ama”
//! North: computer easy
//! Moves: C a D c F a D b.
//! ```

use std::fmt::Write;

use super::PasteError;
use super::chat::{is_invisible, plain};
use super::prose::Moves;
use super::tokens::{DASHES, Kind, QUOTES, Token, tokens};
use crate::record::{Action, Ending, Game, Leg, Level, MAX_NAME_CHARS, Player, Way, write_moves};
use crate::rules::{BySide, Position, Rules, Seeds, Side};

pub const KEYS: &[&str] = &[
    "rules", "title", "match", "south", "north", "first", "start", "position", "moves", "result",
];

/// The line in view, to its end.
pub fn copy_game(game: &Game) -> String {
    let mut lines = vec![format!("Rules: {}", write_rules(game.rules()))];
    if !game.title.is_empty() {
        lines.push(format!("Title: {}", quoted(&game.title)));
    }
    for side in Side::BOTH {
        let Player { name, computer } = &game.players[side];
        let name = (!name.is_empty()).then(|| quoted(name));
        let level = computer.map(|level| format!("computer {}", level_word(level)));
        let player: Vec<_> = name.into_iter().chain(level).collect();
        if !player.is_empty() {
            lines.push(format!("{}: {}", side_word(side), player.join(", ")));
        }
    }
    lines.extend(game.leg.map(|leg| match leg {
        Leg::First => "Match: first game".to_owned(),
        Leg::Second {
            first_score: BySide { south, north },
        } => format!("Match: second game, after {south}-{north}"),
    }));
    if game.is_set_up() {
        lines.push(format!("Start: {}", game.start()));
    } else if game.start().starter() == Side::North {
        lines.push(format!("First: {}", side_word(Side::North)));
    }
    lines.push(match write_moves(game.actions()) {
        moves if moves.is_empty() => "Moves: -".to_owned(),
        // The full stop keeps a last A or I apart from what the sender types next.
        moves => format!("Moves: {moves}."),
    });
    lines.extend(result_of(game).map(|BySide { south, north }| format!("Result: {south}-{north}")));
    lines.join("\n")
}

/// The score at the end of the line in view, where that decides the game.
fn result_of(game: &Game) -> Option<BySide<Seeds>> {
    let outcome = game.tree()[*game.line().last()?].standing.outcome()?;
    let on_seeds = !matches!(
        outcome.way,
        Way::Declared(Ending::Resigned(_) | Ending::OnHoles)
    );
    on_seeds.then_some(outcome.score)
}

/// Whose seeds come first, if `said` is the game's score.
pub fn gives_result(said: [Seeds; 2], game: &Game) -> Option<Side> {
    let score = result_of(game)?;
    Side::BOTH
        .into_iter()
        .find(|&side| said == [score[side], score[side.other()]])
}

/// The numbers in `words`, if there are just two.
pub fn score_in(words: &str) -> Option<[Seeds; 2]> {
    numbers_in(words).try_into().ok()
}

fn words_in(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect()
}

fn numbers_in(words: &str) -> Vec<Seeds> {
    let numbers = words.split(|c: char| !c.is_ascii_digit());
    numbers.filter_map(|number| number.parse().ok()).collect()
}

pub fn copy_position(position: &Position) -> String {
    format!(
        "Rules: {}\nPosition: {position}",
        write_rules(position.rules())
    )
}

fn write_rules(rules: Rules) -> String {
    match rules.house() {
        house if house.is_empty() => rules.id().to_owned(),
        house => format!("{} ({})", rules.id(), house.replace(',', ", ")),
    }
}

fn side_word(side: Side) -> &'static str {
    match side {
        Side::South => "South",
        Side::North => "North",
    }
}

fn level_word(level: Level) -> &'static str {
    match level {
        Level::Beginner => "beginner",
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Master => "master",
    }
}

/// Escapes, as in a web address, whatever the reader or a chat program would take for its own.
fn quoted(name: &str) -> String {
    let mut text = String::from('“');
    let parts = tokens(name);
    let is_timed = |token: &Token<'_>| matches!(token.kind, Kind::Date | Kind::Clock);
    let could_mislead =
        parts.iter().any(is_timed) || name.contains("://") || !keys(name).is_empty();
    for (at, c) in name.char_indices() {
        let is_lone_space = c == ' ' && at > 0 && at + 1 < name.len() && !text.ends_with(' ');
        let is_risky = QUOTES.contains(c)
            || "%>@".contains(c)
            || (could_mislead && ":/".contains(c))
            || c.is_whitespace()
            || c.is_control()
            || is_invisible(c)
            || plain(c) != c;
        if !is_risky || is_lone_space {
            text.push(c);
        } else {
            for byte in c.to_string().bytes() {
                let _ = write!(text, "%{byte:02X}");
            }
        }
    }
    text + "”"
}

/// The name in quotation marks that `value` begins with, if any, and what follows.
fn take_name(value: &str) -> Result<(String, &str), PasteError> {
    let is_quote = |c| QUOTES.contains(c);
    let Some(inside) = value.trim_start().strip_prefix(is_quote) else {
        return Ok((String::new(), value));
    };
    let (name, rest) = inside.split_once(is_quote).ok_or(PasteError::Name)?;
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let name = percent_encoding::percent_decode_str(&name).decode_utf8_lossy();
    Ok((name.chars().take(MAX_NAME_CHARS).collect(), rest))
}

/// Where `value` says something like “computer easy”, and which level that is.
fn find_level(value: &str) -> Option<(usize, Level)> {
    let mut words = tokens(value);
    words.retain(|token| token.kind == Kind::Word);
    let mut pairs = words.windows(2).filter(|pair| pair[0].is(&["computer"]));
    pairs.find_map(|pair| {
        let mut levels = Level::ALL.into_iter();
        Some((
            pair[0].at,
            levels.find(|&level| pair[1].is(&[level_word(level)]))?,
        ))
    })
}

/// A name typed by hand without quotation marks, up to the end of its line or a level.
fn bare_name(value: &str) -> String {
    let name = &value[..find_level(value).map_or(value.len(), |(at, _)| at)];
    let name = name.lines().next().unwrap_or_default();
    let name = name.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    name.chars().take(MAX_NAME_CHARS).collect()
}

/// Each key in lower case, with where it begins and where its value does.
fn keys(text: &str) -> Vec<(String, usize, usize)> {
    let found = |pair: &[Token<'_>]| {
        (pair[0].is(KEYS) && pair[1].is_mark(":"))
            .then(|| (pair[0].text.to_lowercase(), pair[0].at, pair[1].end()))
    };
    tokens(text).windows(2).filter_map(found).collect()
}

/// The moves of a copied game, and the result that should follow from them.
pub fn moves_and_result(body: &str) -> (&str, &str) {
    let keys = keys(body);
    let key = |name| keys.iter().find(|(key, ..)| key == name);
    let start = key("moves").map_or(0, |key| key.2);
    match key("result") {
        // A second game behind the result must not be lost without a word.
        Some(result) if result.1 >= start && keys.last() == Some(result) => (
            &body[start..result.1],
            body[result.1..].lines().next().unwrap_or_default(),
        ),
        _ => (&body[start..], ""),
    }
}

pub struct Header {
    pub rules: Rules,
    pub has_start: bool,
    pub has_moves: bool,
    title: String,
    leg: Option<Leg>,
    players: BySide<Player>,
    starter: Option<Side>,
}

impl Header {
    /// The header, if the text names its rules, and the text from the start or the moves on.
    pub fn read(text: &str) -> Result<(Option<Self>, &str), PasteError> {
        let keys = keys(text);
        let Some(first) = keys.iter().position(|(key, ..)| key == "rules") else {
            return Ok((None, text));
        };
        let keys = &keys[first..];
        let value = |name: &str| {
            let index = keys.iter().position(|(key, ..)| key == name)?;
            Some(&text[keys[index].2..keys.get(index + 1).map_or(text.len(), |next| next.1)])
        };
        let body = keys
            .iter()
            .position(|(key, ..)| ["start", "position", "moves"].contains(&&**key));
        let named = |key| {
            // Among the moves or behind them, “South:” is someone speaking.
            let is_in_header = keys[..body.unwrap_or(0)].iter().any(|(its, ..)| its == key);
            let (name, rest) = take_name(value(key).unwrap_or_default())?;
            let is_bare = name.is_empty() && is_in_header;
            Ok((if is_bare { bare_name(rest) } else { name }, rest))
        };
        let player = |key| {
            let (name, rest) = named(key)?;
            let computer = find_level(rest).map(|(_, level)| level);
            Ok(Player { name, computer })
        };
        let starts_with = |side| {
            let first = value("first").and_then(|value| value.split_whitespace().next());
            first.is_some_and(|word| word.eq_ignore_ascii_case(side_word(side)))
        };
        let rules = read_rules(value("rules").unwrap_or_default())?;
        let header = Self {
            rules,
            leg: value("match").map(|leg| read_leg(leg, rules)).transpose()?,
            has_start: value("start").or(value("position")).is_some(),
            has_moves: value("moves").is_some(),
            title: named("title")?.0,
            players: BySide {
                south: player("south")?,
                north: player("north")?,
            },
            starter: Side::BOTH.into_iter().find(|&side| starts_with(side)),
        };
        Ok((
            Some(header),
            &text[body.map_or(keys[0].2, |body| keys[body].1)..],
        ))
    }

    /// The game before its first move.
    pub fn game(self, set_up: Option<Position>, moves: &Moves) -> Game {
        let by_letter = match moves.list.first().map(|first| first.action) {
            Some(Action::Sow(hole)) if !moves.is_in_one_case() => hole.row(),
            _ => Side::South,
        };
        let opening = Position::opening(self.rules, self.starter.unwrap_or(by_letter));
        let mut game = Game::new(set_up.unwrap_or(opening));
        (game.title, game.players, game.leg) = (self.title, self.players, self.leg);
        game
    }
}

fn read_leg(value: &str, rules: Rules) -> Result<Leg, PasteError> {
    let words = words_in(value);
    let which = words.first().map(|word| word.to_lowercase());
    match (which.as_deref(), &numbers_in(value)[..]) {
        (Some("first"), []) => Some(Leg::First),
        (Some("second"), &[south, north]) => Some(Leg::Second {
            first_score: BySide { south, north },
        }),
        _ => None,
    }
    .filter(|leg| leg.is_possible_under(rules))
    .ok_or_else(|| PasteError::Word(words.join(" ")))
}

/// An id and then house rules, even if a line was broken at one of their hyphens.
fn read_rules(value: &str) -> Result<Rules, PasteError> {
    let value = value
        .replace(|c| DASHES.contains(c), "-")
        .replace("-\n", "-")
        .replace("- ", "-");
    let mut words = value
        .split(|c: char| c.is_whitespace() || ",.()".contains(c))
        .filter(|word| !word.is_empty());
    let id = words.next().unwrap_or_default();
    let house: Vec<_> = words.filter(|word| word.contains('=')).collect();
    let rules = id
        .parse::<Rules>()
        .and_then(|rules| rules.with_house(&house.join(",")));
    match (rules, rules_named(&value, Rules::default())) {
        // Typed by hand, as in `Rules: Short Anywoli`.
        (Err(_), Some(named)) if house.is_empty() && !id.contains('-') => Ok(named),
        (rules, _) => rules.map_err(PasteError::Rules),
    }
}

/// The game that a title names. Plain “Anywoli” may mean any of its forms, and so names nothing
/// while one of them is in view.
pub fn rules_named(title: &str, in_view: Rules) -> Option<Rules> {
    let title = title.to_lowercase();
    let words = words_in(&title);
    let spaced = format!(" {} ", words.join(" "));
    let says = |name: &str| spaced.contains(&format!(" {name} "));
    let standard = Rules::default();
    let is_named = |rules: &Rules| match rules.id() {
        "anywoli-short" => says("short anywoli") || says("anywoli short"),
        // “Let’s play Anywoli again” is not its name.
        "anywoli-again" => says("anywoli move again") || title.contains("anywoli-again"),
        id => *rules != standard && says(&id.replace('-', " ")),
    };
    if let Some(named) = Rules::family().find(is_named) {
        return Some(if named.id() == in_view.id() {
            in_view
        } else {
            named
        });
    }
    // Up to seven, “on 6 holes” cannot mean both rows.
    let holes = (1..words.len()).find_map(|at| {
        let holes = words[at - 1]
            .parse()
            .ok()
            .filter(|_| words[at] == "holes")?;
        let is_a_row = words[at + 1..].starts_with(&["a", "row"]);
        (is_a_row || (holes <= 7 && words[..at - 1].ends_with(&["on"]))).then_some(holes)
    });
    let is_other_game = !in_view.id().starts_with(standard.id());
    let game = if is_other_game && says(standard.id()) {
        standard
    } else {
        in_view
    };
    let resized = holes.and_then(|holes| game.with_holes_per_row(holes).ok());
    resized.or((game != in_view).then_some(game))
}
