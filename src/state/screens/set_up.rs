//! Setting up a position.

use crate::playback::Place;
use crate::record::{Game, leader};
use crate::rules::{
    BySide, CAPTURE_SEEDS, HouseOption, MAX_HOLES, Position, PositionError, Rules, RulesError,
    Setup, Side,
};
use crate::state::{Allowed, Outbox, Refusal};
use crate::storage::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetUpCommand {
    Edit(Edit),
    Undo,
    Redo,
    Start { step_by_step: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Select(Place),
    /// Selects a place and puts a seed in, or takes one out. Stores change by fours.
    Add(Place),
    Remove(Place),
    /// Whether a plain click takes seeds out.
    Removing(bool),
    Turn(Side),
    Starter(Side),
    SouthOwns(u8),
    /// The opening of this game.
    Opening(Rules),
    /// Keeps the seeds where they are, if these rules have the same board.
    Rules(Rules),
    /// Whether the position's text is on show.
    Typing(bool),
    Clear,
    FillStores,
    Text(String),
}

pub struct SetUpScreen {
    pub setup: Setup,
    /// What the keys change.
    pub selected: Place,
    pub removing: bool,
    pub typing: bool,
    /// The position's text as typed, which may not be readable yet.
    pub text: String,
    text_fault: Option<PositionError>,
    earlier: Vec<Setup>,
    later: Vec<Setup>,
}

impl SetUpScreen {
    pub(in crate::state) fn new(position: &Position) -> Self {
        let setup = match position.to_move() {
            Some(_) => *position.setup(),
            None => Setup::opening(position.rules(), position.starter()),
        };
        Self {
            setup,
            selected: Place::Hole(setup.rules.hole_at(0)),
            removing: false,
            typing: false,
            text: setup.to_string(),
            text_fault: None,
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }

    pub fn faults(&self) -> Vec<PositionError> {
        self.text_fault
            .clone()
            .map_or_else(|| self.setup.faults(), |fault| vec![fault])
    }

    pub fn position(&self) -> Result<Position, PositionError> {
        self.text_fault
            .clone()
            .map_or_else(|| self.setup.validate(), Err)
    }

    /// The counts of seeds that the board may hold, nearest below and above its own. The stores
    /// change by fours, and cannot make up for any others.
    fn nearest_counts(&self) -> [Option<u32>; 2] {
        let (rules, seeds) = (self.setup.rules, self.setup.on_board());
        let four = u32::from(CAPTURE_SEEDS);
        let possible = u32::from(rules.last_seeds()) + 1..=rules.total_seeds().into();
        [seeds / four * four, seeds.next_multiple_of(four)]
            .map(|count| Some(count).filter(|count| possible.contains(count)))
    }

    /// Whether filling the stores would put the number of seeds right.
    pub fn can_fill_stores(&self) -> bool {
        use PositionError::{Store, Total};
        let miscounted = |fault: &PositionError| matches!(fault, Total { .. } | Store { .. });
        self.nearest_counts()[0] == Some(self.setup.on_board())
            && self.faults().iter().any(miscounted)
    }

    /// How many seeds to take off the board, if that would do, or to add, so that the stores can be
    /// filled. `None` where the first fault says as much.
    pub fn seeds_to_even_out(&self) -> Option<(Option<u32>, u32)> {
        let (seeds, total) = (self.setup.on_board(), self.setup.total());
        let far_off = total.abs_diff(self.setup.rules.total_seeds().into()) >= CAPTURE_SEEDS.into();
        let [below, above] = self.nearest_counts();
        let more = above.filter(|_| far_off && below < above)? - seeds;
        Some((below.map(|below| seeds - below), more))
    }

    pub(in crate::state) fn check(&self, command: &SetUpCommand) -> Allowed {
        match command {
            SetUpCommand::Edit(_) => Ok(()),
            SetUpCommand::Undo => Refusal::NothingToUndo.unless(!self.earlier.is_empty()),
            SetUpCommand::Redo => Refusal::NothingToRedo.unless(!self.later.is_empty()),
            SetUpCommand::Start { .. } => self.position().map(drop).map_err(Refusal::Position),
        }
    }

    pub(in crate::state) fn handle(
        &mut self,
        command: SetUpCommand,
        settings: &mut Settings,
        out: &mut Outbox,
    ) {
        match command {
            SetUpCommand::Edit(edit) => self.apply(edit),
            SetUpCommand::Undo => self.travel(true),
            SetUpCommand::Redo => self.travel(false),
            SetUpCommand::Start { step_by_step } => {
                if let Ok(start) = self.position() {
                    out.begin(Game::new(start));
                }
                settings.step_by_step = step_by_step;
            }
        }
    }

    pub(in crate::state) fn apply(&mut self, edit: Edit) {
        let mut setup = self.setup;
        let mut typed = None;
        match edit {
            Edit::Select(place) => return self.change(&mut setup, place, 0),
            Edit::Add(place) => self.change(&mut setup, place, 1),
            Edit::Remove(place) => self.change(&mut setup, place, -1),
            Edit::Removing(removing) => self.removing = removing,
            Edit::Turn(side) => setup.to_move = Some(side),
            Edit::Starter(side) => setup.starter = side,
            Edit::SouthOwns(holes) => {
                let (least, most) = setup.possible_ownership().into_inner();
                setup.south_owns = holes.clamp(least, most);
            }
            Edit::Opening(rules) => setup = Setup::opening(rules, setup.starter),
            Edit::Rules(rules) => setup = under(rules, setup),
            Edit::Typing(typing) => self.typing = typing,
            Edit::Clear => (setup.holes, setup.stores) = ([0; MAX_HOLES], Default::default()),
            Edit::FillStores => fill_stores(&mut setup),
            Edit::Text(text) => {
                let read = read_leniently(setup.rules, &text);
                setup = *read.as_ref().unwrap_or(&setup);
                self.typing |= read.is_err();
                // The field has one line, so several lines that were read give way to the usual one.
                if read.is_err() || !text.contains(['\r', '\n']) {
                    typed = Some((text.replace(['\r', '\n'], " "), read.err()));
                }
            }
        }
        if setup != self.setup {
            self.earlier.push(self.setup);
            self.later.clear();
        }
        self.set(setup);
        if let Some(typed) = typed {
            (self.text, self.text_fault) = typed;
        }
    }

    fn travel(&mut self, back: bool) {
        let (from, to) = match back {
            true => (&mut self.earlier, &mut self.later),
            false => (&mut self.later, &mut self.earlier),
        };
        if let Some(setup) = from.pop() {
            to.push(self.setup);
            self.set(setup);
        }
    }

    fn set(&mut self, setup: Setup) {
        self.setup = setup;
        self.text = setup.to_string();
        self.text_fault = None;
        if matches!(self.selected, Place::Hole(hole) if !setup.rules.has(hole)) {
            self.selected = Place::Hole(setup.rules.hole_at(0));
        }
    }

    fn change(&mut self, setup: &mut Setup, place: Place, by: i8) {
        let rules = setup.rules;
        let (seeds, by) = match place {
            Place::Hole(hole) if rules.has(hole) => (&mut setup.holes[rules.index_of(hole)], by),
            Place::Store(side) => (&mut setup.stores[side], by * CAPTURE_SEEDS.cast_signed()),
            _ => return,
        };
        *seeds = seeds.saturating_add_signed(by).min(rules.total_seeds());
        self.selected = place;
    }
}

fn under(rules: Rules, setup: Setup) -> Setup {
    let opening = Setup::opening(rules, setup.starter);
    let board = |rules: Rules| (rules.holes_per_row(), rules.seeds_per_hole());
    let is_owned_alike = opening.possible_ownership().contains(&setup.south_owns);
    match board(rules) == board(setup.rules) && is_owned_alike {
        true => Setup { rules, ..setup },
        false => opening,
    }
}

/// Makes the stores hold, in fours, what the board does not, and keeps them as level as it can.
fn fill_stores(setup: &mut Setup) {
    let wanted = u32::from(setup.rules.total_seeds()).saturating_sub(setup.on_board())
        / u32::from(CAPTURE_SEEDS);
    let stores = &mut setup.stores;
    let mut fours = BySide::from_fn(|side| stores[side] / CAPTURE_SEEDS);
    while u32::from(fours.south + fours.north) != wanted {
        let side = leader(fours).unwrap_or(Side::North);
        match u32::from(fours.south + fours.north) < wanted {
            true => fours[side.other()] += 1,
            false => fours[side] -= 1,
        }
    }
    *stores = BySide::from_fn(|side| fours[side] * CAPTURE_SEEDS);
}

/// The rules for a position of another size. House rules are kept. A game without any is known by
/// its size, so it gives way to Anywoli, which has every size.
fn resized(rules: Rules, holes: usize) -> Result<Rules, RulesError> {
    let anywoli = Rules::default();
    if rules == rules.usual() {
        return anywoli.with_holes_per_row(holes);
    }
    let options = HouseOption::ALL.map(|option| rules.value_of(option));
    match rules.holes_to_win() {
        Some(_) => anywoli.with_house_rules(options)?.with_holes_per_row(holes),
        None => rules.with_holes_per_row(holes),
    }
}

/// Reads a position that can be drawn and mended, even if it is not valid.
fn read_leniently(rules: Rules, text: &str) -> Result<Setup, PositionError> {
    let setup = Setup::parse(rules, text).or_else(|fault| match fault {
        PositionError::Size(RulesError::Size { holes, .. }) => {
            Setup::parse(resized(rules, holes).map_err(PositionError::Size)?, text)
        }
        fault => Err(fault),
    })?;
    let stores = [setup.stores.south, setup.stores.north];
    let mut counts = setup.holes.into_iter().chain(stores);
    let drawable = counts.all(|seeds| seeds <= setup.rules.total_seeds())
        && setup.possible_ownership().contains(&setup.south_owns);
    match setup.validate() {
        Err(fault) if !drawable => Err(fault),
        _ => Ok(setup),
    }
}
