use crate::record::Player;
use crate::rules::{BySide, Side};
use crate::text::Names;
use crate::text::names::LONGEST_NAME;

fn shown(south: &str, north: &str) -> [String; 2] {
    let mut players = BySide::<Player>::default();
    (players.south.name, players.north.name) = (south.into(), north.into());
    Side::BOTH.map(|side| Names::new(&players).of(side).to_owned())
}

#[test]
fn long_names_stay_distinct() {
    assert_eq!(
        shown(
            "Riverside Primary School Class 4",
            "Riverside Primary School Class 5"
        ),
        ["Riverside… Class 4", "Riverside… Class 5"]
    );
    assert_eq!(
        shown(
            "Riverside Primary Red Team of the Year",
            "Riverside Primary Blue Team of the Year"
        ),
        ["…Red Team of the Year", "…Blue Team of the Year"]
    );
    for length in [24, 25, 60, 199] {
        for at in 0..length {
            let name = |odd| format!("{}{odd}{}", "ɔ".repeat(at), "ɔ".repeat(length - at - 1));
            let [south, north] = shown(&name('1'), &name('2'));
            assert_ne!(south, north);
            assert!(south.chars().count() <= LONGEST_NAME + 1, "{south}");
        }
    }
}
