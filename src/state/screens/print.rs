//! The Print screen: what to print, and how.

use crate::learn::exercises::ExerciseSet;
use crate::learn::{Caption, Paper, PrintJob, Printout, PuzzleChoice};
use crate::rules::{Position, Rules, Side};
use crate::state::{Effect, Export, FileQuestion, Outbox, Screen, Stage, State};
use crate::storage::{LanguageCode, RuleSets, Settings};

pub struct PrintScreen {
    /// What can be printed from the screen beneath this one.
    pub printouts: Vec<Printout>,
    pub form: PrintForm,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintForm {
    /// A place in `printouts`.
    pub chosen: usize,
    /// For the rules and the empty board alike.
    pub rules: Rules,
    pub puzzles: PuzzleChoice,
    pub answers: bool,
    /// `None` is the system's, as in the settings.
    pub language: Option<LanguageCode>,
    pub paper: Paper,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrintCommand {
    /// With this chosen, or else what is on the screen. It works on every screen.
    Open(Option<Printout>),
    Edit(PrintForm),
    Save,
}

/// What a screen has to print. The last is the likeliest to be wanted.
fn in_view(stage: &Stage) -> Vec<Printout> {
    let (game, shown) = (stage.game(), stage.shown_standing().position);
    let caption = |position: Position| Caption {
        players: game.players.clone(),
        note: match position == game.standing().position {
            true => game.here().note.clone(),
            false => String::new(),
        },
    };
    let mut printouts = vec![Printout::Position(shown.into(), caption(shown))];
    if let Some(sowing) = stage.last_sowing() {
        let caption = caption(sowing.after.position);
        printouts.push(Printout::Move(sowing.clone().into(), caption));
    }
    if game.tree().main_end().moves > 0 {
        printouts.push(Printout::Game(game.clone().into()));
    }
    printouts
}

impl PrintScreen {
    /// `rules` are those in view, and `in_view` is what else the screen beneath has to print.
    pub(in crate::state) fn new(
        wanted: Option<Printout>,
        mut rules: Rules,
        in_view: Vec<Printout>,
        settings: &Settings,
    ) -> Self {
        if let Some(Printout::Rules(its) | Printout::Board(its)) = wanted {
            rules = its;
        }
        let mut printouts = vec![Printout::Rules(rules), Printout::Board(rules)];
        printouts.push(Printout::Puzzles);
        // With no more in view than the opening, the rules are likeliest to be wanted.
        let opening = Position::opening(rules, Side::South);
        let has_begun =
            |last: &&Printout| !matches!(last, Printout::Position(at, _) if **at == opening);
        let wanted = wanted.or_else(|| in_view.last().filter(has_begun).cloned());
        let wanted = wanted.unwrap_or(Printout::Rules(rules));
        printouts.extend(in_view);
        let chosen = printouts.iter().position(|printout| *printout == wanted);
        let chosen = chosen.unwrap_or(printouts.len());
        printouts.extend((chosen == printouts.len()).then_some(wanted));
        let is_letter = settings.letter_paper;
        let form = PrintForm {
            chosen,
            rules,
            puzzles: PuzzleChoice::default(),
            answers: matches!(printouts[chosen], Printout::Set(_)),
            language: settings.language,
            paper: if is_letter { Paper::Letter } else { Paper::A4 },
        };
        Self { printouts, form }
    }

    pub fn job(&self, rule_sets: &RuleSets) -> PrintJob {
        let form = self.form;
        PrintJob {
            printout: match &self.printouts[form.chosen] {
                Printout::Rules(_) => Printout::Rules(form.rules),
                Printout::Board(_) => Printout::Board(form.rules),
                printout => printout.clone(),
            },
            paper: form.paper,
            puzzles: form.puzzles,
            answers: form.answers,
            named_rules: rule_sets.names(),
        }
    }

    pub(in crate::state) fn handle(
        &mut self,
        command: PrintCommand,
        settings: &mut Settings,
        rule_sets: &RuleSets,
        out: &mut Outbox,
    ) {
        match command {
            PrintCommand::Edit(form) if form.chosen < self.printouts.len() => {
                self.form = form;
                settings.letter_paper = form.paper == Paper::Letter;
            }
            PrintCommand::Save => {
                let pages = Export::Print(self.job(rule_sets).into(), self.form.language);
                out.effect(Effect::ChooseFile(FileQuestion::Save(pages)));
            }
            PrintCommand::Open(_) | PrintCommand::Edit(_) => {}
        }
    }
}

impl State {
    pub(in crate::state) fn open_print(&mut self, mut wanted: Option<Printout>) {
        let shown = self.shown_position().ok();
        let rules = shown.map_or(self.play.game().rules(), |shown| shown.rules());
        let mut in_view = match (self.stage(), shown, self.nav.top()) {
            (Some(stage), ..) => self::in_view(stage),
            // A position that is being set up belongs to no game.
            (_, Some(shown), Screen::SetUp(_)) => {
                vec![Printout::Position(shown.into(), Caption::default())]
            }
            _ => Vec::new(),
        };
        if let Screen::Teaching(_) | Screen::Class(_) = self.nav.top() {
            let worksheet = |set: &ExerciseSet| Printout::Set(set.clone().into());
            let has_tasks = |set: &&ExerciseSet| !set.tasks.is_empty();
            in_view.extend(self.sets.iter().filter(has_tasks).map(worksheet));
            wanted = wanted.or_else(|| self.sets.latest_first().find(has_tasks).map(worksheet));
        }
        let screen = PrintScreen::new(wanted, rules, in_view, &self.settings);
        self.nav.renew(Screen::Print(screen));
    }
}
