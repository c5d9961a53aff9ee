//! The screens that can be asked for from anywhere, and what each is opened with.

use super::exercise::Kind;
use super::teaching::{Sets, Teaching};
use super::{
    ClassPage, GamesScreen, LearnPage, Learners, Nav, NewGame, OwnRules, Purpose, RulesScreen,
    Screen, SetUpScreen,
};
use super::{FollowUp, Outbox};
use crate::learn::course::course;
use crate::learn::drill::Drill;
use crate::learn::exercises::SetId;
use crate::learn::progress::{Progress, ProgressChange};
use crate::learn::{Queue, Topic};
use crate::record::{Game, Level};
use crate::rules::Rules;
use crate::storage::Request;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Play,
    Projector,
    NewGame,
    /// New game, filled in for two people.
    PlayFriend,
    /// New game, filled in for a person and the computer.
    PlayComputer,
    /// Changes who plays the game in play.
    Players,
    /// Starting from these.
    OwnRules(Rules),
    SetUp,
    Learn,
    LearnPage(LearnPage),
    Learners,
    /// The first lesson that is not done.
    NextLesson,
    Lesson(usize),
    /// The learner's unfinished game against it, or else a new one.
    Level(Level),
    /// A teacher's set, from this task or else from the learner's first that is not solved.
    Set(SetId, Option<usize>),
    /// The same, after the list of names if there are any.
    AskWhoDoes(SetId, Option<usize>),
    Puzzle(usize),
    Drill,
    /// One of the learner's mistakes that are due.
    Mistake(usize),
    Games,
    Rules,
    Rule(Topic),
    Teachers,
    /// Who did what.
    Class,
    Classes,
    /// The rules in play, one after another on the projector.
    Tour,
    Settings,
    Keys,
    About,
}

impl Destination {
    pub(super) fn go(
        self,
        nav: &mut Nav,
        game: &Game,
        (progress, sets): (&Progress, &Sets),
        out: &mut Outbox,
    ) {
        use LearnPage::{Mistakes, Puzzles, Teacher};
        let is_new_game = |screen: &Screen| matches!(screen, Screen::NewGame(form) if form.purpose == Purpose::Begin);
        let record = progress.learner();
        // Learn, a page behind it, and a task on that. A page in view stays, and so keeps its place.
        let learn = |nav: &mut Nav, page, task: Option<Kind>, out: &mut Outbox| {
            if !progress.course_offered {
                out.progress(ProgressChange::CourseOffered);
            }
            if !matches!(nav.top(), Screen::LearnPage(now) if Some(*now) == page) {
                // A newcomer is asked about the games that were played with no name.
                out.store(Request::List);
                nav.reach(Screen::Learn);
                nav.open_any(page.map(Screen::LearnPage));
            }
            nav.open_any(task.map(Screen::exercise));
        };
        if matches!(
            self,
            Self::NewGame | Self::PlayFriend | Self::PlayComputer | Self::Players
        ) {
            out.store(Request::List);
        }
        match self {
            Self::Play => nav.return_to_play(),
            Self::Projector if nav.is_projected() => nav.stop_projecting(),
            Self::Projector => nav.project(),
            Self::NewGame if nav.screens().any(is_new_game) => {
                nav.reach(Screen::NewGame(NewGame::like(game, progress)))
            }
            Self::NewGame => nav.renew(Screen::NewGame(NewGame::like(game, progress))),
            Self::PlayFriend => nav.renew(Screen::NewGame(NewGame::against(false, game, progress))),
            Self::PlayComputer => {
                nav.renew(Screen::NewGame(NewGame::against(true, game, progress)))
            }
            Self::Players => nav.renew(Screen::NewGame(NewGame::for_players_of(game))),
            Self::OwnRules(rules) => nav.renew(Screen::OwnRules(Box::new(OwnRules::new(rules)))),
            Self::SetUp => nav.reach(Screen::SetUp(
                SetUpScreen::new(&game.standing().position).into(),
            )),
            Self::Games => {
                out.store(Request::List);
                nav.reach(Screen::Games(GamesScreen::default()));
            }
            Self::Rules if matches!(nav.top(), Screen::Rules(_)) => {}
            Self::Rules => read_rules(None, game, nav),
            Self::Rule(topic) => read_rules(Some(topic), game, nav),
            Self::Tour => {
                nav.stop_projecting();
                read_rules(None, game, nav);
                nav.project();
            }
            Self::Teachers => {
                out.store(Request::FindSets);
                nav.renew(Screen::Teaching(Teaching::Home));
            }
            Self::Classes => {
                out.reread_progress();
                out.store(Request::ListClasses);
                nav.open(Screen::Teaching(Teaching::Classes(Default::default())));
            }
            Self::Class => {
                out.reread_progress();
                nav.reach(Screen::Class(ClassPage::default()));
            }
            Self::Settings => nav.reach(Screen::Settings),
            Self::Keys => nav.reach(Screen::Keys),
            Self::About => nav.reach(Screen::About),
            Self::Learn => learn(nav, None, None, out),
            Self::LearnPage(page) => {
                if page == Teacher {
                    out.store(Request::FindSets);
                }
                learn(nav, Some(page), None, out);
            }
            Self::Learners => {
                learn(nav, None, None, out);
                nav.open(Screen::Learners(Learners::default()));
            }
            Self::NextLesson => out.then(Self::Lesson(record.next_lesson(None).unwrap_or(0))),
            Self::Lesson(index) => {
                let lesson = &course()[index];
                let page = (!lesson.chapter.is_on_the_path())
                    .then_some(LearnPage::Chapter(lesson.chapter));
                learn(nav, page, Some(Kind::of_lesson(lesson, record, out)), out);
            }
            Self::Level(level) => out.ask(FollowUp::StartLevel(level)),
            Self::AskWhoDoes(id, task) if progress.names().next().is_some() => {
                nav.open(Screen::Learners(Learners::before(Self::Set(id, task))));
            }
            Self::Set(id, task) | Self::AskWhoDoes(id, task) => {
                let queue = sets.by_id(id).and_then(|set| {
                    let first = task.or(set.first_unsolved(record));
                    Queue::of_set(set.clone().into(), first.unwrap_or(0), false)
                });
                learn(nav, Some(Teacher), queue.map(Kind::Queue), out);
            }
            Self::Puzzle(index) => learn(nav, Some(Puzzles), Some(Kind::Puzzle(index)), out),
            Self::Drill => {
                let task = Kind::Drill(Drill::deal(0, &mut out.surroundings.rng));
                learn(nav, Some(Puzzles), Some(task), out);
            }
            Self::Mistake(index) => {
                let queue = Queue::of_mistakes(record.mistakes_due(), index);
                learn(nav, Some(Mistakes), queue.map(Kind::Queue), out);
            }
        }
    }
}

/// The page follows the screen that it is opened from, and leads back there.
fn read_rules(topic: Option<Topic>, game: &Game, nav: &mut Nav) {
    let rules = match nav.top() {
        Screen::Rules(page) => page.rules,
        Screen::Exercise(exercise) => exercise.attempt.stage.game().rules(),
        Screen::SetUp(set_up) => set_up.setup.rules,
        Screen::NewGame(form) => form.rules,
        Screen::OwnRules(own) => own.rules,
        _ => game.rules(),
    };
    let page = Screen::Rules(RulesScreen::new(rules, topic));
    match nav.top() {
        Screen::Rules(_) => nav.replace(page),
        _ => nav.open(page),
    }
}
