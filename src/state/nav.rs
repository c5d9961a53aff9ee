//! The stack of screens. Each owns its data, which is dropped when it is left.

use std::mem::discriminant;

use super::exercise::{Drill, Kind, Mistakes, Puzzle};
use super::outbox::Outbox;
use super::teaching::{TaskForm, Teaching, Tour};
use super::{
    Editor, Exercise, LearnPage, Learners, Library, NewGame, OwnRules, Purpose, RulesPage, Serial,
    TypePath,
};
use crate::learn::Topic;
use crate::learn::course::{Chapter, course};
use crate::learn::progress::{Progress, ProgressChange};
use crate::record::Game;
use crate::rules::Rules;

pub enum Screen {
    Play,
    /// Fills the display with the screen beneath it, or with the game if that has no board.
    Classroom,
    NewGame(NewGame),
    OwnRules(Box<OwnRules>),
    SetUp(Box<Editor>),
    Learn,
    LearnPage(LearnPage),
    Learners(Learners),
    Exercise(Box<Exercise>),
    Games(Library),
    Rules(RulesPage),
    Settings,
    Keys,
    About,
    TypePath(TypePath),
    Teaching(Teaching),
    /// Only ever beneath `Classroom`.
    Tour(Box<Tour>),
}

/// A screen that can be asked for from anywhere.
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
    /// The rules in play, one after another on the projector.
    Tour,
    Settings,
    Keys,
    About,
}

pub struct Nav {
    /// Begins with `Screen::Play`.
    stack: Vec<(Screen, Serial)>,
    moved: bool,
}

impl Nav {
    pub(super) fn new(out: &mut Outbox) -> Self {
        Self {
            stack: vec![(Screen::Play, out.serial())],
            moved: false,
        }
    }

    fn top_index(&self) -> usize {
        match self.stack[..] {
            [
                ..,
                (Screen::Exercise(_) | Screen::Tour(_), _),
                (Screen::Classroom, _),
            ] => self.stack.len() - 2,
            [.., (Screen::Classroom, _)] => 0,
            _ => self.stack.len() - 1,
        }
    }

    /// The screen in view, whether or not it is projected.
    pub fn top(&self) -> &Screen {
        &self.stack[self.top_index()].0
    }

    pub(super) fn top_mut(&mut self) -> &mut Screen {
        let index = self.top_index();
        &mut self.stack[index].0
    }

    /// Which opening of a screen is in view.
    pub fn visit(&self) -> Serial {
        self.stack[self.top_index()].1
    }

    pub fn shows_play(&self) -> bool {
        self.top_index() == 0
    }

    pub fn is_projected(&self) -> bool {
        self.position_of(&Screen::Classroom).is_some()
    }

    /// Where `Verb::Back` leads.
    pub fn came_from(&self) -> Option<&Screen> {
        self.stack.iter().rev().nth(1).map(|(screen, _)| screen)
    }

    pub(super) fn library(&mut self) -> Option<&mut Library> {
        self.stack.iter_mut().find_map(|(screen, _)| match screen {
            Screen::Games(library) => Some(library),
            _ => None,
        })
    }

    /// The task that is being written, whether or not it is in view.
    pub(super) fn task_form(&self) -> Option<&TaskForm> {
        self.stack.iter().find_map(|(screen, _)| match screen {
            Screen::Teaching(Teaching::Task(form)) => Some(&**form),
            _ => None,
        })
    }

    /// Whether another screen has come into view since this was last asked.
    pub(super) fn take_moved(&mut self) -> bool {
        std::mem::take(&mut self.moved)
    }

    fn is_changing_players(&self) -> bool {
        let mut screens = self.stack.iter();
        screens.any(
            |(screen, _)| matches!(screen, Screen::NewGame(form) if form.purpose != Purpose::Begin),
        )
    }

    fn position_of(&self, kind: &Screen) -> Option<usize> {
        let mut screens = self.stack.iter();
        screens.position(|(screen, _)| discriminant(screen) == discriminant(kind))
    }

    fn cut_to(&mut self, length: usize) {
        self.moved |= length < self.stack.len();
        self.stack.truncate(length.max(1));
        self.stack
            .pop_if(|(screen, _)| matches!(screen, Screen::Tour(_)));
    }

    pub(super) fn back(&mut self) {
        let screens = match &self.stack[..] {
            // The board was set up only for this task, which is now in its set.
            [
                ..,
                (Screen::Teaching(Teaching::Set(_)), _),
                (Screen::SetUp(_), _),
                (Screen::Teaching(Teaching::Task(form)), _),
            ] if form.task.flaw().is_none() => 2,
            _ => 1,
        };
        self.cut_to(self.stack.len() - screens);
    }

    /// Leaves the screen in view, and the classroom if that is showing it.
    pub(super) fn close(&mut self) {
        self.cut_to(self.top_index());
    }

    pub(super) fn return_to_play(&mut self) {
        if !self.shows_play() {
            self.cut_to(1);
        }
    }

    pub(super) fn open(&mut self, screen: Screen, out: &mut Outbox) {
        self.stack.push((screen, out.serial()));
        self.moved = true;
    }

    pub(super) fn replace(&mut self, screen: Screen, out: &mut Outbox) {
        let index = self.top_index();
        self.stack[index] = (screen, out.serial());
    }

    /// Returns to a screen of this kind if one is open, so that the stack cannot grow for ever.
    fn reach(&mut self, screen: Screen, out: &mut Outbox) {
        match self.position_of(&screen) {
            Some(index) => self.cut_to(index + 1),
            None => self.open(screen, out),
        }
    }

    /// Like `reach`, but with this screen's data.
    fn renew(&mut self, screen: Screen, out: &mut Outbox) {
        self.cut_to(self.position_of(&screen).unwrap_or(usize::MAX));
        self.open(screen, out);
    }

    /// The page follows the screen that it is opened from, and leads back there.
    fn read_rules(&mut self, topic: Option<Topic>, game: &Game, out: &mut Outbox) {
        let rules = match self.top() {
            Screen::Rules(page) => page.rules,
            Screen::Exercise(exercise) => exercise.attempt.stage.game().rules(),
            Screen::SetUp(editor) => editor.setup.rules,
            Screen::NewGame(form) => form.rules,
            Screen::OwnRules(own) => own.rules,
            _ => game.rules(),
        };
        let page = Screen::Rules(RulesPage::new(rules, topic));
        match self.top() {
            Screen::Rules(_) => self.replace(page, out),
            _ => self.open(page, out),
        }
    }

    fn project_rules(&mut self, rules: Rules, from: Option<Topic>, out: &mut Outbox) {
        if let Some(tour) = Tour::new(rules, from, out) {
            self.cut_to(self.position_of(&Screen::Classroom).unwrap_or(usize::MAX));
            self.open(Screen::Tour(Box::new(tour)), out);
            self.open(Screen::Classroom, out);
        }
    }

    pub(super) fn go(
        &mut self,
        to: Destination,
        game: &Game,
        progress: &Progress,
        out: &mut Outbox,
    ) {
        let (page, exercise) = match to {
            Destination::Play => return self.return_to_play(),
            Destination::Classroom => {
                return match (self.position_of(&Screen::Classroom), self.top()) {
                    (Some(index), _) => self.cut_to(index),
                    (None, Screen::Rules(page)) => {
                        self.project_rules(page.rules, Some(page.reached), out)
                    }
                    (None, _) => self.open(Screen::Classroom, out),
                };
            }
            Destination::NewGame if self.is_changing_players() => {
                return self.renew(Screen::NewGame(NewGame::like(game)), out);
            }
            Destination::NewGame => return self.reach(Screen::NewGame(NewGame::like(game)), out),
            Destination::FirstGame => {
                return self.renew(Screen::NewGame(NewGame::for_a_beginner()), out);
            }
            Destination::PlayFriend => {
                return self.renew(Screen::NewGame(NewGame::against(false, game)), out);
            }
            Destination::PlayComputer => {
                let form = NewGame::against(true, game);
                return self.renew(Screen::NewGame(form), out);
            }
            Destination::Players => {
                return self.renew(Screen::NewGame(NewGame::for_players_of(game)), out);
            }
            Destination::OwnRules(rules) => {
                return self.renew(Screen::OwnRules(Box::new(OwnRules::new(rules))), out);
            }
            Destination::SetUp => {
                let editor = Editor::new(&game.standing().position);
                return self.reach(Screen::SetUp(Box::new(editor)), out);
            }
            Destination::Games => return self.reach(Screen::Games(Library::new(out)), out),
            Destination::Rules if matches!(self.top(), Screen::Rules(_)) => return,
            Destination::Rules => return self.read_rules(None, game, out),
            Destination::Rule(topic) => return self.read_rules(Some(topic), game, out),
            Destination::Tour => return self.project_rules(game.rules(), None, out),
            Destination::Teachers => return self.renew(Screen::Teaching(Teaching::Home), out),
            Destination::Settings => return self.reach(Screen::Settings, out),
            Destination::Keys => return self.reach(Screen::Keys, out),
            Destination::About => return self.reach(Screen::About, out),
            Destination::Learn => (None, None),
            Destination::LearnPage(page) => (Some(Screen::LearnPage(page)), None),
            Destination::Learners => (Some(Screen::Learners(Learners::default())), None),
            Destination::NextLesson => {
                let next = progress.learner().next_lesson(None).unwrap_or(0);
                return self.go(Destination::Lesson(next), game, progress, out);
            }
            Destination::Lesson(index) => {
                let lesson = &course()[index];
                let page = Screen::LearnPage(LearnPage::Chapter(lesson.chapter));
                let behind = (lesson.chapter != Chapter::Basics).then_some(page);
                (behind, Some(Kind::of_lesson(lesson, progress, out)))
            }
            Destination::Puzzle(index) => (
                Some(Screen::LearnPage(LearnPage::Puzzles)),
                Some(Kind::Puzzle(Puzzle(index))),
            ),
            Destination::Drill => {
                let drill = Drill::new(0, &mut out.surroundings.rng);
                (
                    Some(Screen::LearnPage(LearnPage::Puzzles)),
                    Some(Kind::Drill(drill)),
                )
            }
            Destination::Mistake(index) => (
                Some(Screen::LearnPage(LearnPage::Mistakes)),
                Mistakes::from(index, progress.learner()).map(Kind::Mistakes),
            ),
        };
        if !progress.course_offered {
            out.progress(ProgressChange::CourseOffered);
        }
        self.reach_in_learn(page, out);
        if let Some(kind) = exercise {
            self.open(Exercise::screen(kind), out);
        }
    }

    /// Learn, or a page behind it. A page in view stays, and so keeps its place.
    fn reach_in_learn(&mut self, page: Option<Screen>, out: &mut Outbox) {
        if !matches!((self.top(), &page), (Screen::LearnPage(now), Some(Screen::LearnPage(wanted))) if now == wanted)
        {
            self.reach(Screen::Learn, out);
            if let Some(page) = page {
                self.open(page, out);
            }
        }
    }
}
