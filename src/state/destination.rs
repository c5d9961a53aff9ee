//! The screens that can be asked for from anywhere, and what each is opened with.

use super::exercise::{Drill, Kind, Mistakes, Puzzle};
use super::outbox::Outbox;
use super::teaching::Teaching;
use super::{
    ClassPage, Editor, ExerciseScreen, LearnPage, Learners, Library, Nav, NewGame, OwnRules,
    Purpose, RulesPage, Screen,
};
use crate::learn::Topic;
use crate::learn::course::{Chapter, course};
use crate::learn::progress::{Progress, ProgressChange};
use crate::record::Game;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Play,
    Classroom,
    NewGame,
    /// New game, filled in for someone who has just learnt the rules.
    FirstGame,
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
    /// The rules in play, one after another on the projector.
    Tour,
    Settings,
    Keys,
    About,
}

impl Destination {
    pub(super) fn go(self, nav: &mut Nav, game: &Game, progress: &Progress, out: &mut Outbox) {
        let is_new_game = |screen: &Screen| matches!(screen, Screen::NewGame(form) if form.purpose == Purpose::Begin);
        let learner = &progress.current;
        match self {
            Self::Play => nav.return_to_play(),
            Self::Classroom if nav.is_projected() => nav.stop_projecting(),
            Self::Classroom => nav.open(Screen::Classroom),
            Self::NewGame if nav.screens().any(is_new_game) => {
                nav.reach(Screen::NewGame(NewGame::like(game, learner)))
            }
            Self::NewGame => nav.renew(Screen::NewGame(NewGame::like(game, learner))),
            Self::FirstGame => nav.renew(Screen::NewGame(NewGame::for_a_beginner(learner))),
            Self::PlayFriend => nav.renew(Screen::NewGame(NewGame::against(false, game, learner))),
            Self::PlayComputer => nav.renew(Screen::NewGame(NewGame::against(true, game, learner))),
            Self::Players => nav.renew(Screen::NewGame(NewGame::for_players_of(game))),
            Self::OwnRules(rules) => nav.renew(Screen::OwnRules(Box::new(OwnRules::new(rules)))),
            Self::SetUp => nav.reach(Screen::SetUp(Editor::new(&game.standing().position).into())),
            Self::Games => nav.reach(Screen::Games(Library::new(out))),
            Self::Rules if matches!(nav.top(), Screen::Rules(_)) => {}
            Self::Rules => read_rules(None, game, nav),
            Self::Rule(topic) => read_rules(Some(topic), game, nav),
            Self::Tour => {
                nav.stop_projecting();
                read_rules(None, game, nav);
                nav.open(Screen::Classroom);
            }
            Self::Teachers => nav.renew(Screen::Teaching(Teaching::Home)),
            Self::Class => {
                out.reread_progress();
                nav.reach(Screen::Class(ClassPage::default()));
            }
            Self::Settings => nav.reach(Screen::Settings),
            Self::Keys => nav.reach(Screen::Keys),
            Self::About => nav.reach(Screen::About),
            Self::Learn => learn(None, None, progress, nav, out),
            Self::LearnPage(page) => learn(Some(page), None, progress, nav, out),
            Self::Learners => {
                learn(None, None, progress, nav, out);
                nav.open(Screen::Learners(Learners::default()));
            }
            Self::NextLesson => {
                let next = progress.learner().next_lesson(None).unwrap_or(0);
                Self::Lesson(next).go(nav, game, progress, out);
            }
            Self::Lesson(index) => {
                let (lesson, chapter) = (&course()[index], course()[index].chapter);
                let page = (chapter != Chapter::Basics).then_some(LearnPage::Chapter(chapter));
                let task = Kind::of_lesson(lesson, progress, out);
                learn(page, Some(task), progress, nav, out);
            }
            Self::Puzzle(index) => {
                let task = Kind::Puzzle(Puzzle(index));
                learn(Some(LearnPage::Puzzles), Some(task), progress, nav, out);
            }
            Self::Drill => {
                let task = Kind::Drill(Drill::new(0, &mut out.surroundings.rng));
                learn(Some(LearnPage::Puzzles), Some(task), progress, nav, out);
            }
            Self::Mistake(index) => {
                let task = Mistakes::from(index, progress.learner()).map(Kind::Mistakes);
                learn(Some(LearnPage::Mistakes), task, progress, nav, out);
            }
        }
    }
}

/// Learn, a page behind it, and a task on that. A page in view stays, and so keeps its place.
fn learn(
    page: Option<LearnPage>,
    task: Option<Kind>,
    progress: &Progress,
    nav: &mut Nav,
    out: &mut Outbox,
) {
    if !progress.course_offered {
        out.progress(ProgressChange::CourseOffered);
    }
    if !matches!(nav.top(), Screen::LearnPage(now) if Some(*now) == page) {
        nav.reach(Screen::Learn);
        page.into_iter()
            .for_each(|page| nav.open(Screen::LearnPage(page)));
    }
    if let Some(task) = task {
        nav.open(ExerciseScreen::screen(task));
    }
}

/// The page follows the screen that it is opened from, and leads back there.
fn read_rules(topic: Option<Topic>, game: &Game, nav: &mut Nav) {
    let rules = match nav.top() {
        Screen::Rules(page) => page.rules,
        Screen::Exercise(exercise) => exercise.attempt.stage.game().rules(),
        Screen::SetUp(editor) => editor.setup.rules,
        Screen::NewGame(form) => form.rules,
        Screen::OwnRules(own) => own.rules,
        _ => game.rules(),
    };
    let page = Screen::Rules(RulesPage::new(rules, topic));
    match nav.top() {
        Screen::Rules(_) => nav.replace(page),
        _ => nav.open(page),
    }
}
