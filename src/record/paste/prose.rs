//! Tells the moves in a message from the words round them.
//!
//! A message is cut into phrases. In a phrase with ordinary words, a letter is a move only if
//! something shows it to be. Words may stand before the first move and after the last, and a
//! speaker's name may begin a line. Any other word is refused, as it may hide a move.

use super::PasteError;
use super::tokens::{DASHES, Kind, QUOTES, Token, has_run, tokens};
use crate::record::{Action, Ending};
use crate::rules::{Hole, Side};

/// Words that may stand among moves, and say nothing that the moves do not.
const LINKS: &[&str] = &[
    "move", "moves", "hole", "play", "plays", "played", "then", "and", "pass", "passes", "south",
    "north", "result",
];

/// After these, `I` is the writer.
const VERBS: &[&str] = &[
    "play", "played", "move", "won", "win", "lost", "think", "am",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub action: Action,
    pub number: Option<u32>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub list: Vec<Written>,
    pub before: String,
    pub after: String,
}

impl Moves {
    pub fn holes(&self) -> impl Iterator<Item = Hole> + Clone {
        self.list.iter().filter_map(|written| match written.action {
            Action::Sow(hole) => Some(hole),
            _ => None,
        })
    }

    /// Whether the letters' case says nothing: it is the same in all, but for a first capital.
    pub fn is_in_one_case(&self) -> bool {
        self.holes().all(|hole| hole.row() == Side::South)
            || self.holes().skip(1).all(|hole| hole.row() == Side::North)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Move(Action),
    /// The number of the move that follows.
    Number(u32),
    Prose,
    /// Looks like a mistyped move, so it is refused even before or after the others.
    Slip,
    Nothing,
}

pub fn find_moves(text: &str) -> Result<Moves, PasteError> {
    let mut tokens = tokens(text);
    for index in 1..tokens.len() {
        // `S:` and `N:` say whose move it is.
        if tokens[index - 1].is(&["s", "n"]) && tokens[index].is_mark(":") {
            tokens[index - 1].kind = Kind::Mark(' ');
        }
    }
    let mut roles = Vec::with_capacity(tokens.len());
    let (mut start, mut has_word) = (0, false);
    for (index, token) in tokens.iter().enumerate() {
        has_word |= is_prose(token);
        if ends_phrase(&tokens, index, has_word) || index + 1 == tokens.len() {
            let begins_line = start == 0 || tokens[start - 1].is_mark("\n");
            roles.extend(roles_in(&tokens[start..=index], begins_line));
            (start, has_word) = (index + 1, false);
        }
    }

    let is_move = |role: &Role| matches!(role, Role::Move(_));
    let first = roles.iter().position(is_move).ok_or(PasteError::NoMoves)?;
    // After the first move, a letter that follows a word may be a move too, as in `J k oops K`.
    for index in first + 1..tokens.len() {
        let is_word = tokens[index].is(&["a", "i"])
            && tokens
                .get(index + 1)
                .is_some_and(|next| next.kind == Kind::Word);
        if roles[index] == Role::Prose
            && !tokens[index - 1].is_number()
            && !is_word
            && let Kind::Letter(hole) = tokens[index].kind
        {
            roles[index] = Role::Move(Action::Sow(hole));
        }
    }
    let last = roles.iter().rposition(is_move).unwrap_or(first);
    let mut list = Vec::new();
    let (mut number, mut brackets, mut first_brackets) = (None, 0_usize, None);
    for (index, (token, &role)) in tokens.iter().zip(&roles).enumerate() {
        match role {
            Role::Move(action) => {
                if let Action::Sow(hole) = action
                    && *first_brackets.get_or_insert(brackets) != brackets
                {
                    return Err(PasteError::Aside(hole));
                }
                list.push(Written {
                    action,
                    number: number.take(),
                });
            }
            Role::Number(found) => number = Some(found),
            Role::Prose if index < first || index > last => number = None,
            Role::Prose | Role::Slip => return Err(PasteError::Word(token.text.to_owned())),
            Role::Nothing if token.is_mark("([{") => brackets += 1,
            Role::Nothing if token.is_mark(")]}") => brackets = brackets.saturating_sub(1),
            Role::Nothing => {}
        }
    }
    let numbered = roles[..first]
        .iter()
        .rposition(|role| matches!(role, Role::Number(_)));
    let start = numbered
        .filter(|_| list[0].number.is_some())
        .unwrap_or(first);
    Ok(Moves {
        list,
        before: words_of(&text[..tokens[start].at]),
        after: words_of(&text[tokens[last].end()..]),
    })
}

fn words_of(text: &str) -> String {
    let words = text
        .trim_matches(|c: char| !c.is_alphanumeric())
        .split_whitespace();
    words.collect::<Vec<_>>().join(" ")
}

fn ends_phrase(tokens: &[Token<'_>], index: usize, has_word: bool) -> bool {
    let token = &tokens[index];
    let previous = index.checked_sub(1).map(|previous| &tokens[previous]);
    // The marks of `3.`, `3:` and `3)` belong to the number.
    let after_number = previous.is_some_and(Token::is_number);
    let is_spaced = previous.is_some_and(|previous| previous.end() < token.at);
    token.is_mark("\n([{!?።")
        || token.is_mark(QUOTES)
        || (token.is_mark(":") && (has_word || !after_number))
        || (token.is_mark(".)]}")
            && !after_number
            && previous.is_some_and(|mark| !mark.is_mark(".")))
        || (token.is_mark(DASHES) && is_spaced && has_word)
}

fn is_prose(token: &Token<'_>) -> bool {
    token.kind == Kind::Word
        && !token.is(LINKS)
        && declared(token, None).is_none()
        && !token.is(&["resigns", "resigned"])
}

fn declared(token: &Token<'_>, previous: Option<&Token<'_>>) -> Option<Action> {
    let by =
        |side| token.is(&["resigns", "resigned"]) && previous.is_some_and(|name| name.is(&[side]));
    [
        (token.is(&["next"]), Action::NextRound),
        (token.is(&["agreed"]), Action::End(Ending::Agreed)),
        (token.is(&["called"]), Action::End(Ending::Called)),
        (token.is(&["counted"]), Action::End(Ending::OnHoles)),
        (by("south"), Action::End(Ending::Resigned(Side::South))),
        (by("north"), Action::End(Ending::Resigned(Side::North))),
    ]
    .into_iter()
    .find_map(|(is_it, action)| is_it.then_some(action))
}

/// `z`, `Jk` and `kKa` are more likely moves gone wrong than words.
fn is_slip(word: &str) -> bool {
    let is_of_holes = word.chars().all(|c| Hole::from_letter(c).is_some());
    let is_odd = word.len() == 2
        || (word.chars().skip(1).any(char::is_uppercase) && word.chars().any(char::is_lowercase));
    // In scripts without capitals, one letter is often a word.
    let is_letter = word.chars().count() == 1 && word.to_uppercase() != word.to_lowercase();
    is_letter || (is_of_holes && is_odd && !["hi", "gg"].contains(&&*word.to_lowercase()))
}

fn roles_in(phrase: &[Token<'_>], begins_line: bool) -> Vec<Role> {
    let mut roles = vec![Role::Nothing; phrase.len()];
    let spelt: Vec<_> = (0..phrase.len())
        .filter(|&index| phrase[index].is_letter() || phrase[index].kind == Kind::Word)
        .collect();
    let word = |place: usize| spelt.get(place).map(|&index| &phrase[index]);
    let ends_in_colon = phrase.last().is_some_and(|last| last.is_mark(":"));
    let has_prose = phrase.iter().any(is_prose);
    let is_speaker = begins_line
        && ends_in_colon
        && has_prose
        && !has_run(phrase)
        && !word(0).is_some_and(Token::is_letter)
        && !phrase.iter().any(|token| token.is(&["wrote"]));
    if is_speaker {
        return roles;
    }

    for (place, &index) in spelt.iter().enumerate() {
        let (token, previous, next) =
            (&phrase[index], word(place.wrapping_sub(1)), word(place + 1));
        let follows_move = place > 0 && matches!(roles[spelt[place - 1]], Role::Move(_));
        let number = number_before(
            phrase,
            index,
            place.checked_sub(1).map(|place| spelt[place]),
        );
        roles[index] = match token.kind {
            Kind::Letter(_) if token.text == "I" && next.is_some_and(|next| next.is(VERBS)) => {
                Role::Nothing
            }
            Kind::Letter(hole) => {
                let is_english = |token: &Token<'_>| token.is(&["a", "i"]);
                let may_be_word =
                    is_english(token) && number.is_none() && next.is_some_and(is_prose);
                let is_announced = next.is_none()
                    && previous.is_some_and(|word| {
                        word.is(&["is", "play", "plays", "played", "move", "hole", "then"])
                    });
                // As in “Am I a winner?”
                let is_i_a = is_english(token)
                    && next.is_some_and(is_english)
                    && previous.is_some_and(is_prose)
                    && word(place + 2).is_some_and(is_prose);
                // As in `A oops f B`.
                let is_before_run = [2, 3]
                    .iter()
                    .all(|ahead| word(place + ahead).is_some_and(Token::is_letter));
                let begins_run = next.is_some_and(Token::is_letter) && !is_i_a;
                if may_be_word
                    && follows_move
                    && next.is_some_and(|next| next.text.starts_with(char::is_lowercase))
                {
                    // The last move, or the first word of a remark?
                    roles[index] = Role::Move(Action::Sow(hole));
                    roles[spelt[place + 1]] = Role::Slip;
                    return roles;
                }
                let is_move = !has_prose
                    || follows_move
                    || begins_run
                    || is_announced
                    || number.is_some()
                    || (place == 0 && (!may_be_word || is_before_run));
                if is_move {
                    Role::Move(Action::Sow(hole))
                } else {
                    Role::Prose
                }
            }
            _ => match declared(token, previous) {
                Some(action)
                    if !has_prose
                        || (follows_move && action != Action::NextRound && next.is_none()) =>
                {
                    Role::Move(action)
                }
                Some(Action::End(ending @ Ending::Resigned(_))) => Role::Move(Action::End(ending)),
                _ if token.is(LINKS) => Role::Nothing,
                _ => Role::Prose,
            },
        };
        if let (Role::Move(_), Some((at, number))) = (roles[index], number) {
            roles[at] = Role::Number(number);
        }
    }
    for (place, &index) in spelt.iter().enumerate() {
        let is_move = |place: usize| {
            spelt
                .get(place)
                .is_some_and(|&index| matches!(roles[index], Role::Move(_)))
        };
        let is_lone_letter = spelt.len() == 1 && phrase[index].text.chars().count() == 1;
        if roles[index] == Role::Prose
            && phrase[index].kind == Kind::Word
            && (is_lone_letter || is_move(place.wrapping_sub(1)) || is_move(place + 1))
            && is_slip(phrase[index].text)
        {
            roles[index] = Role::Slip;
        }
    }
    roles
}

/// The number of the move at `index`, and where it stands. A score, `+4` and `Class 4` are none.
fn number_before(
    phrase: &[Token<'_>],
    index: usize,
    previous_word: Option<usize>,
) -> Option<(usize, u32)> {
    let from = previous_word.map_or(0, |word| word + 1);
    let at = (from..index).rfind(|&at| phrase[at].is_number())?;
    let Kind::Number(number) = phrase[at].kind else {
        return None;
    };
    let is_taken = at.checked_sub(1).is_some_and(|before| {
        let mark = &phrase[before];
        let is_score = (mark.is_mark(DASHES) || mark.is_mark(":/"))
            && before > 0
            && phrase[before - 1].is_number();
        is_score || mark.is_mark("+×") || is_prose(mark)
    });
    (!is_taken).then_some((at, number))
}
