//! The stack of screens. Each owns its data, which is dropped when it is left.

use std::mem::discriminant;

use super::exercise::Kind;
use super::teaching::Teaching;
use super::{
    ClassPage, ExerciseScreen, GamesScreen, LearnPage, Learners, NewGame, Newcomer, OwnRules,
    PrintScreen, Readings, Refusal, RulesScreen, Serial, SetUpScreen, TypePath,
};

pub enum Screen {
    Play,
    NewGame(NewGame),
    OwnRules(Box<OwnRules>),
    SetUp(Box<SetUpScreen>),
    Learn,
    LearnPage(LearnPage),
    Learners(Learners),
    Newcomer(Newcomer),
    Class(ClassPage),
    Exercise(Box<ExerciseScreen>),
    Games(GamesScreen),
    Rules(RulesScreen),
    Settings,
    Keys,
    About,
    Print(PrintScreen),
    TypePath(TypePath),
    Readings(Readings),
    Teaching(Teaching),
}

impl Screen {
    pub(super) fn exercise(kind: Kind) -> Self {
        Self::Exercise(Box::new(ExerciseScreen::new(kind)))
    }
}

/// The data of one kind of screen. A command reaches its screen only through this, so it cannot be
/// checked on one screen and done on another.
pub trait ScreenData {
    fn of(screen: &Screen) -> Option<&Self>;
    fn of_mut(screen: &mut Screen) -> Option<&mut Self>;
}

macro_rules! screen_data {
    ($($variant:ident($data:ty),)*) => {$(
        impl ScreenData for $data {
            fn of(screen: &Screen) -> Option<&Self> {
                let Screen::$variant(data) = screen else { return None };
                Some(data)
            }

            fn of_mut(screen: &mut Screen) -> Option<&mut Self> {
                let Screen::$variant(data) = screen else { return None };
                Some(data)
            }
        }
    )*};
}

screen_data! {
    NewGame(NewGame),
    OwnRules(OwnRules),
    Newcomer(Newcomer),
    SetUp(SetUpScreen),
    Learners(Learners),
    Class(ClassPage),
    Exercise(ExerciseScreen),
    Games(GamesScreen),
    Rules(RulesScreen),
    Print(PrintScreen),
    TypePath(TypePath),
    Readings(Readings),
    Teaching(Teaching),
}

pub struct Nav {
    /// Begins with `Screen::Play`.
    stack: Vec<(Screen, Serial)>,
    projection: Option<Projection>,
    visits: Serial,
    /// Whether another screen has come into view since this was taken.
    moved: bool,
}

/// While the display is filled for a class. Screens that are opened meanwhile are shown so too.
#[derive(Clone, Copy)]
struct Projection {
    /// The height of the stack when it began. Going back from there ends it.
    height: usize,
    /// The place of the screen that it began with: the top one, or the game if that has no board.
    shows: usize,
}

impl Nav {
    pub(super) fn new() -> Self {
        Self {
            stack: vec![(Screen::Play, Serial::default())],
            projection: None,
            visits: Serial::default(),
            moved: false,
        }
    }

    /// Unless a screen has been opened since.
    fn projection_on_top(&self) -> Option<Projection> {
        self.projection.filter(|it| it.height == self.stack.len())
    }

    fn top_index(&self) -> usize {
        self.projection_on_top()
            .map_or(self.stack.len() - 1, |it| it.shows)
    }

    /// The screen in view, whether or not it is projected.
    pub fn top(&self) -> &Screen {
        &self.stack[self.top_index()].0
    }

    pub(super) fn top_mut(&mut self) -> &mut Screen {
        let index = self.top_index();
        &mut self.stack[index].0
    }

    pub(super) fn showing<T: ScreenData>(&self) -> Result<&T, Refusal> {
        T::of(self.top()).ok_or(Refusal::OtherScreen)
    }

    pub(super) fn showing_mut<T: ScreenData>(&mut self) -> Result<&mut T, Refusal> {
        T::of_mut(self.top_mut()).ok_or(Refusal::OtherScreen)
    }

    /// Which opening of a screen is in view.
    pub fn visit(&self) -> Serial {
        self.stack[self.top_index()].1
    }

    pub fn shows_play(&self) -> bool {
        self.top_index() == 0
    }

    pub fn is_projected(&self) -> bool {
        self.projection.is_some()
    }

    /// Where `Verb::Back` leads.
    pub fn came_from(&self) -> Option<&Screen> {
        match self.projection_on_top() {
            Some(_) => self.screens().next_back(),
            None => self.screens().nth_back(1),
        }
    }

    pub(super) fn games(&mut self) -> Option<&mut GamesScreen> {
        self.stack.iter_mut().find_map(|(screen, _)| match screen {
            Screen::Games(games) => Some(games),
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
        self.screens()
            .position(|screen| discriminant(screen) == discriminant(kind))
    }

    /// Going back to a screen that was open before the projector was ends the projection.
    fn cut_to(&mut self, height: usize) {
        let ended = self.projection.take_if(|it| height <= it.height);
        self.moved |= height < self.stack.len() || ended.is_some();
        self.stack.truncate(height.max(1));
    }

    pub(super) fn back(&mut self) {
        if self.projection_on_top().is_some() {
            self.projection = None;
        } else if self.stack.len() > 1 {
            self.stack.pop();
        }
        self.moved = true;
    }

    /// Leaves the screen in view, and the projector if that began with it.
    pub(super) fn close(&mut self) {
        match self.projection_on_top() {
            Some(projection) => self.cut_to(projection.shows),
            None => self.back(),
        }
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
        if let Some(screen) = screen {
            self.open(screen);
        }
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
        if let Some(index) = self.position_of(&screen) {
            while self.stack.len() > index.max(1) {
                self.back();
            }
        }
        self.open(screen);
    }

    pub(super) fn project(&mut self) {
        let height = self.stack.len();
        let shows = match self.top() {
            Screen::Exercise(_) | Screen::Rules(_) => height - 1,
            _ => 0,
        };
        self.projection = Some(Projection { height, shows });
        self.moved = true;
    }

    /// Any screen that was opened on the projector stays open.
    pub(super) fn stop_projecting(&mut self) {
        self.projection = None;
    }
}
