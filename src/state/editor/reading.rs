//! A typed or pasted position, under the rules that are being set up.

use crate::rules::{HouseOption, PositionError, Rules, RulesError, Seeds, Setup};

/// The rules for a position of another size. House rules are kept. A game without any is known by
/// its size, so it gives way to Anywoli, which has every size.
fn resized(rules: Rules, holes: usize) -> Result<Rules, RulesError> {
    let anywoli = Rules::default();
    if rules == rules.usual() {
        return anywoli.with_holes_per_row(holes);
    }
    let game = match rules.holes_to_win() {
        Some(_) => {
            anywoli.with_house_rules(HouseOption::ALL.map(|option| rules.value_of(option)))?
        }
        None => rules,
    };
    game.with_holes_per_row(holes)
}

/// Reads a position that can be drawn and mended, even if it is not valid.
pub fn read_leniently(rules: Rules, text: &str) -> Result<Setup, PositionError> {
    let setup = Setup::parse(rules, text).or_else(|fault| match fault {
        PositionError::Size(RulesError::Size { holes, .. }) => {
            Setup::parse(resized(rules, holes).map_err(PositionError::Size)?, text)
        }
        fault => Err(fault),
    })?;
    let fits = |seeds: &Seeds| *seeds <= setup.rules.total_seeds();
    let drawable = setup
        .holes
        .iter()
        .chain([&setup.stores.south, &setup.stores.north])
        .all(fits)
        && setup.possible_ownership().contains(&setup.south_owns);
    match setup.validate() {
        Err(fault) if !drawable => Err(fault),
        _ => Ok(setup),
    }
}
