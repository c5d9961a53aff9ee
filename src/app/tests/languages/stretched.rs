//! A language made from English: two fifths longer, and without one plain Latin letter, so that
//! any word that did not come from the catalogue stands out.

use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

pub const CODE: &str = "xx";

const FOR_A_TO_Z: &str = "áḃçđéḟĝĥíĵķĺṁñóþɋŕšţúṽŵẋýž";
const LONGER_BY: f32 = 0.4;

pub fn install(languages: &Path) {
    let folder = languages.join(CODE);
    fs::create_dir_all(&folder).unwrap();
    let english = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/messages/en");
    for file in fs::read_dir(english).unwrap().map(Result::unwrap) {
        let mut resource = parser::parse(fs::read_to_string(file.path()).unwrap()).unwrap();
        for entry in &mut resource.body {
            if let Entry::Message(message) = entry {
                message.value.iter_mut().for_each(stretch_pattern);
            }
        }
        let text = serializer::serialize(&resource);
        fs::write(folder.join(file.file_name()), text).unwrap();
    }
}

fn stretch_pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = stretch(value),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => variants
                .iter_mut()
                .for_each(|variant| stretch_pattern(&mut variant.value)),
            PatternElement::Placeable { .. } => {}
        }
    }
}

pub fn stretch(text: &str) -> String {
    let (mut stretched, mut owed) = (String::new(), 0.5);
    for letter in text.chars() {
        owed += LONGER_BY;
        if !letter.is_ascii_alphabetic() {
            stretched.push(letter);
            continue;
        }
        let place = letter.to_ascii_lowercase() as usize - 'a' as usize;
        let marked = FOR_A_TO_Z.chars().nth(place).unwrap();
        match letter.is_uppercase() {
            true => stretched.extend(marked.to_uppercase()),
            false => stretched.push(marked),
        }
        stretched.extend(std::iter::repeat_n(marked, owed as usize));
        owed = owed.fract();
    }
    stretched
}

#[test]
fn it_is_two_fifths_longer() {
    let stretched = stretch("South plays the hole");
    assert_eq!(stretched.chars().count(), 28);
    assert!(!stretched.contains(|letter: char| letter.is_ascii_alphabetic()));
}
