//! The stack of screens. Each owns its data, which is dropped when it is left.

use std::mem::discriminant;

use super::exercise::Kind;
use super::teaching::Teaching;
use super::{
    ClassPage, Editor, ExerciseScreen, LearnPage, Learners, Library, NewGame, OwnRules,
    PrintScreen, RulesPage, Serial, TypePath,
};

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
    Class(ClassPage),
    Exercise(Box<ExerciseScreen>),
    Games(Library),
    Rules(RulesPage),
    Settings,
    Keys,
    About,
    Print(PrintScreen),
    TypePath(TypePath),
    Teaching(Teaching),
}

impl Screen {
    pub(super) fn exercise(kind: Kind) -> Self {
        Self::Exercise(Box::new(ExerciseScreen::new(kind)))
    }
}

pub struct Nav {
    /// Begins with `Screen::Play`.
    stack: Vec<(Screen, Serial)>,
    visits: Serial,
    /// Whether another screen has come into view since this was taken.
    moved: bool,
}

impl Nav {
    pub(super) fn new() -> Self {
        Self {
            stack: vec![(Screen::Play, Serial::default())],
            visits: Serial::default(),
            moved: false,
        }
    }

    fn top_index(&self) -> usize {
        let last = self.stack.len() - 1;
        match (&self.stack[last].0, self.came_from()) {
            (Screen::Classroom, Some(Screen::Exercise(_) | Screen::Rules(_))) => last - 1,
            (Screen::Classroom, _) => 0,
            _ => last,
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
        self.screens().nth_back(1)
    }

    pub(super) fn library(&mut self) -> Option<&mut Library> {
        self.stack.iter_mut().find_map(|(screen, _)| match screen {
            Screen::Games(library) => Some(library),
            _ => None,
        })
    }

    pub(super) fn screens(&self) -> impl DoubleEndedIterator<Item = &Screen> {
        self.stack.iter().map(|(screen, _)| screen)
    }

    pub(super) fn take_moved(&mut self) -> bool {
        std::mem::take(&mut self.moved)
    }

    fn position_of(&self, kind: &Screen) -> Option<usize> {
        (self.screens()).position(|screen| discriminant(screen) == discriminant(kind))
    }

    fn cut_to(&mut self, length: usize) {
        self.moved |= length < self.stack.len();
        self.stack.truncate(length.max(1));
    }

    pub(super) fn back(&mut self) {
        self.cut_to(self.stack.len() - 1);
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

    pub(super) fn open(&mut self, screen: Screen) {
        self.stack.push((screen, self.visits.advance()));
        self.moved = true;
    }

    pub(super) fn open_any(&mut self, screen: Option<Screen>) {
        screen.into_iter().for_each(|screen| self.open(screen));
    }

    pub(super) fn replace(&mut self, screen: Screen) {
        let index = self.top_index();
        self.stack[index] = (screen, self.visits.advance());
    }

    /// Returns to a screen of this kind if one is open, so that the stack cannot grow for ever.
    pub(super) fn reach(&mut self, screen: Screen) {
        match self.position_of(&screen) {
            Some(index) => self.cut_to(index + 1),
            None => self.open(screen),
        }
    }

    /// Like `reach`, but with this screen's data.
    pub(super) fn renew(&mut self, screen: Screen) {
        self.cut_to(self.position_of(&screen).unwrap_or(usize::MAX));
        self.open(screen);
    }

    /// Any screen that was opened on the projector stays open.
    pub(super) fn stop_projecting(&mut self) {
        (self.stack).retain(|(screen, _)| !matches!(screen, Screen::Classroom));
    }
}
