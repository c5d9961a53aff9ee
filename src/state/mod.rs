//! What the app is doing. A `Command` goes in, `Effect`s come out, and nothing here touches a
//! file, a thread or the screen, or holds a sentence.
//!
//! This file only routes. A screen's handler is given its own data, its own command and the
//! outbox, through which it asks for anything else.

mod class;
mod class_list;
mod command;
mod destination;
mod editor;
pub mod exercise;
mod learn;
mod learners;
mod library;
mod nav;
mod new_game;
mod notices;
mod outbox;
mod own_rules;
mod play;
mod print;
mod rules_page;
mod settings;
mod sharing;
mod stage;
mod standings;
pub mod teaching;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

pub use class::{ClassCommand, ClassFile, ClassPage};
pub use class_list::ClassList;
pub use command::{Command, Effect, Refusal, Sound, Verb};
pub use destination::Destination;
pub use editor::{Edit, Editor, EditorCommand};
pub use exercise::{ExerciseCommand, ExerciseScreen};
pub use learn::{LearnPage, Victories};
pub use learners::{Learners, LearnersCommand};
pub use library::{GamesTab, Library, LibraryCommand};
pub use nav::{Nav, Screen};
pub use new_game::{NewGame, NewGameCommand, Purpose};
pub use notices::{Crash, Notice, NoticeCommand, Notices, Until};
pub use outbox::{Serial, Surroundings};
pub use own_rules::{HouseQuestion, OwnRules, OwnRulesCommand};
pub use play::{Advice, Findings, Flow, OpenNote, Play, PlayCommand, Reviewing, Study};
pub use print::{PrintCommand, PrintForm, PrintScreen};
pub use rules_page::{RulesCommand, RulesPage, SmallBoard};
pub use settings::SettingsCommand;
pub use sharing::{Export, FileQuestion, ShareCommand, TypePath, TypePathCommand};
pub use stage::{HoleKey, Stage, StageCommand, Wanted};
pub use standings::{HeadToHead, Opponent, Standings};
pub use teaching::TeachCommand;

use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::{Progress, ProgressChange};
use crate::learn::{Caption, Printout};
use crate::rules::Position;
use crate::search::Answer;
use crate::storage::{Report, Request, RuleSets, Settings, Startup, read_pasted_set};
use command::{Allowed, Searching};
use notices::Posted;
use outbox::{FollowUp, GameChange, Outbox};
use standings::StandingInPlay;
use teaching::{NotePages, Sets, TaskDraft, TeachingContext};

/// Views read these fields. Only `apply` changes them.
pub struct State {
    pub nav: Nav,
    /// The data of `Screen::Play`, which is always at the bottom of the stack.
    pub play: Play,
    pub settings: Settings,
    pub progress: Progress,
    pub sets: Sets,
    pub draft: Option<TaskDraft>,
    /// Of the note on the projector.
    pub note_pages: NotePages,
    pub rule_sets: RuleSets,
    pub notices: Notices,
    searching: Searching,
    pub standing: StandingInPlay,
    pub victories: Victories,
    out: Outbox,
}

impl State {
    pub fn new(startup: Startup, surroundings: Surroundings) -> Self {
        let mut out = Outbox::new(surroundings, startup.progress.current.clone());
        for problem in startup.problems {
            out.warn(Notice::File(problem));
        }
        let mut state = Self {
            play: Play::resume(startup.game, &mut out),
            settings: startup.settings,
            progress: startup.progress,
            rule_sets: startup.rule_sets,
            nav: Nav::new(),
            sets: Sets::default(),
            draft: None,
            note_pages: NotePages::default(),
            notices: Notices::default(),
            searching: Searching::default(),
            standing: StandingInPlay::default(),
            victories: Victories::default(),
            out,
        };
        state.sets.find(startup.sets);
        // Nothing but notices has been asked for yet.
        state.run_follow_ups();
        state
    }

    #[must_use]
    pub fn apply(&mut self, command: Command) -> Vec<Effect> {
        if let Command::Do(_) | Command::Paste(_) = command {
            self.notices.expire(Until::NextRequest);
        }
        let settings = self.settings;
        self.route(command);
        let mut effects = self.run_follow_ups();
        if settings != self.settings {
            self.follow_settings(settings);
        }
        match self.nav.top_mut() {
            Screen::Play => self.play.carry_on(&self.settings, &mut self.out),
            Screen::Exercise(exercise) => exercise.carry_on(&self.settings, &mut self.out),
            _ => {}
        }
        let (mut teaching, nav) = self.teaching();
        teaching.follow(nav);
        self.standing.follow(&self.play, &mut self.out);
        effects.extend(self.run_follow_ups());
        self.note_pages.follow(match self.nav.top() {
            Screen::Play if self.nav.is_projected() => self.play.note_in_view(),
            Screen::Exercise(exercise) if self.nav.is_projected() => exercise.explanation_in_view(),
            _ => "",
        });
        let job = self.exercise().and_then(ExerciseScreen::job);
        let job = job.or_else(|| self.play.job(self.nav.shows_play()));
        effects.extend(self.searching.keep_to(job));
        effects
    }

    fn route(&mut self, command: Command) {
        let out = &mut self.out;
        match command {
            Command::Do(verb) => self.perform(self.meaning_here(verb)),
            Command::Tick(time) => self.tick(time),
            Command::Paste(text) => match (read_pasted_set(&text), self.nav.top_mut()) {
                (Some(Ok(set)), _) => self.receive(set),
                (Some(Err(problem)), _) => out.warn(Notice::File(problem)),
                (_, Screen::Class(_)) => out.open(Screen::Learners(Learners::for_a_class(&text))),
                (_, Screen::Learners(form)) => form.paste(&text),
                (_, Screen::Play) => self.play.paste(&text, out),
                (_, Screen::SetUp(editor)) => {
                    Play::paste_into_set_up(editor.setup.rules, &text, out)
                }
                _ => {}
            },
            Command::WindowFocused => {
                out.store(Request::FindSets);
                out.reread_progress();
            }
            Command::Closing => self.prepare_to_close(),
            Command::FileChosen(question, path) => {
                question.answer(path, &self.sets, &self.progress, out)
            }
            Command::NoFileDialog(question, typed) => {
                out.open(Screen::TypePath(TypePath { question, typed }));
            }
            Command::Warn(notice) => out.warn(notice),
            Command::Stored(report) => self.hear_store(report),
            Command::Answered(id, _) if !self.searching.awaits(id) => {}
            Command::Answered(_, answer) => match (answer, self.nav.top_mut()) {
                (Answer::Compared(lines), Screen::Exercise(exercise)) => {
                    exercise.attempt.line_of_try = Some(lines.worse);
                }
                (answer, _) => self.play.hear(answer, &self.settings, out),
            },
        }
    }

    /// Why `verb` cannot be done now, if it cannot.
    pub fn check(&self, verb: &Verb) -> Allowed {
        if let (Verb::Stage(command), Some(stage)) = (verb, self.stage()) {
            stage.check_by_hand(*command)?;
        }
        match (verb, self.nav.top()) {
            (Verb::Go(_) | Verb::Back, _) => Ok(()),
            (Verb::Settings(command), _) => command.check(&self.settings),
            (Verb::Notice(command), _) => self.notices.check(*command),
            (Verb::Share(ShareCommand::CopyPosition), _) => self.shown_position().map(drop),
            (Verb::Share(_), _) => Ok(()),
            (Verb::Print(PrintCommand::Open(_)), _) | (Verb::Print(_), Screen::Print(_)) => Ok(()),
            (Verb::Teach(command), top) => {
                command.check(top, (&self.sets, &self.draft), self.shown_position())
            }
            (Verb::Stage(command), Screen::Rules(page)) if self.nav.is_projected() => {
                page.check_step(*command)
            }
            (Verb::Stage(command), _) if self.note_pages.page_after(*command).is_some() => Ok(()),
            (Verb::Stage(command), Screen::Play) => {
                self.play.check_stage(*command, self.nav.is_projected())
            }
            (Verb::Stage(command), Screen::Exercise(exercise)) => exercise.check_stage(*command),
            (Verb::Play(command), Screen::Play) => self.play.check(command),
            (Verb::Exercise(command), Screen::Exercise(exercise)) => exercise.check(*command),
            (Verb::OwnRules(command), Screen::OwnRules(own)) => own.check(command, &self.rule_sets),
            (Verb::Editor(command), Screen::SetUp(editor)) => editor.check(command),
            (Verb::Learners(command), Screen::Learners(form)) => {
                form.check(command, &self.progress)
            }
            (&Verb::Class(command), Screen::Class(_)) => ClassPage::check(command, &self.progress),
            (Verb::TypePath(command), Screen::TypePath(form)) => form.check(command),
            (Verb::NewGame(command), Screen::NewGame(form)) => form.check(command),
            (Verb::Library(_), Screen::Games(_)) | (Verb::Rules(_), Screen::Rules(_)) => Ok(()),
            _ => Err(Refusal::OtherScreen),
        }
    }

    /// On the projector, a step forward where there is none goes on with the exercise. On a set's
    /// pages, Save a copy saves the set.
    fn meaning_here(&self, verb: Verb) -> Verb {
        let save_set = TeachCommand::SaveCopy.into();
        let goes_on = || {
            self.nav.is_projected()
                && self.check(&verb).is_err()
                && self.allows(ExerciseCommand::Continue)
        };
        match verb {
            Verb::Stage(StageCommand::FORWARD) if goes_on() => ExerciseCommand::Continue.into(),
            Verb::Share(ShareCommand::SaveCopy)
                if self.check(&save_set) != Err(Refusal::OtherScreen) =>
            {
                save_set
            }
            _ => verb,
        }
    }

    fn perform(&mut self, verb: Verb) {
        if let Err(refusal) = self.check(&verb) {
            return self.out.refuse(refusal);
        }
        let position = self.shown_position();
        let (play, settings, out) = (&mut self.play, &mut self.settings, &mut self.out);
        let (sets, progress, named) = (&self.sets, &self.progress, &self.rule_sets);
        let at_the_bottom = self.nav.came_from().is_none();
        match (verb, self.nav.top_mut()) {
            (Verb::Go(place), _) => place.go(&mut self.nav, play.game(), (progress, sets), out),
            (Verb::Back, _) if at_the_bottom => play.close_panels(out),
            (Verb::Teach(command), _) => {
                let (teaching, nav) = self.teaching();
                command.handle(nav.top_mut(), position, teaching);
            }
            (Verb::Stage(command), Screen::Rules(page)) => page.step(command),
            (Verb::Stage(command), _) if self.note_pages.page_after(command).is_some() => {
                self.note_pages.turn(command)
            }
            (Verb::Back, _) => self.nav.back(),
            (Verb::Settings(command), _) => command.handle(settings, out),
            (Verb::Notice(command), _) => self.notices.handle(command, out),
            (Verb::Share(command), _) => command.handle(play.game(), position, out),
            (Verb::Print(PrintCommand::Open(wanted)), _) => self.open_print(wanted),
            (Verb::Print(command), Screen::Print(page)) => {
                page.handle(command, settings, named, out)
            }
            (Verb::Stage(command), Screen::Play) => play.handle_stage(command, settings, out),
            (Verb::Stage(command), Screen::Exercise(exercise)) => {
                exercise.handle_stage(command, settings, out);
            }
            (Verb::Play(command), Screen::Play) => play.handle(command, settings, out),
            (Verb::Exercise(command), Screen::Exercise(exercise)) => {
                exercise.handle(command, settings, progress, out)
            }
            (Verb::Editor(command), Screen::SetUp(editor)) => editor.handle(command, settings, out),
            (Verb::Learners(command), Screen::Learners(page)) => {
                page.handle(command, progress, out)
            }
            (Verb::Class(command), Screen::Class(page)) => page.handle(command, out),
            (Verb::TypePath(command), Screen::TypePath(form)) => form.handle(command, out),
            (Verb::NewGame(command), Screen::NewGame(form)) => form.handle(command, progress, out),
            (Verb::Library(command), Screen::Games(library)) => library.handle(command, named, out),
            (Verb::OwnRules(command), Screen::OwnRules(own)) => own.handle(command, named, out),
            (Verb::Rules(command), Screen::Rules(page)) => page.handle(command),
            _ => debug_assert!(false, "`check` refuses another screen's command"),
        }
    }

    fn teaching(&mut self) -> (TeachingContext<'_>, &mut Nav) {
        let context = TeachingContext {
            sets: &mut self.sets,
            draft: &mut self.draft,
            progress: &self.progress,
            out: &mut self.out,
        };
        (context, &mut self.nav)
    }

    fn receive(&mut self, set: ExerciseSet) {
        let (mut teaching, nav) = self.teaching();
        teaching.receive(set, nav.top());
    }

    /// Whether closing the window would lose anything.
    pub fn has_unsaved_work(&self) -> bool {
        self.notices.unsaved.is_some() || self.draft.as_ref().is_some_and(TaskDraft::is_unfinished)
    }

    fn prepare_to_close(&mut self) {
        self.teaching().0.commit();
        if self.notices.unsaved.is_some() {
            self.out.warn(Notice::ClosingUnsaved);
        } else if self.has_unsaved_work() {
            self.out.notify(Notice::TaskUnfinished);
        }
    }

    fn open_print(&mut self, wanted: Option<Printout>) {
        let shown = self.shown_position().ok();
        let rules = shown.map_or(self.play.game().rules(), |shown| shown.rules());
        let mut in_view = match (self.stage(), shown, self.nav.top()) {
            (Some(stage), ..) => print::in_view(stage),
            // A position that is being set up belongs to no game.
            (_, Some(shown), Screen::SetUp(_)) => {
                vec![Printout::Position(shown.into(), Caption::default())]
            }
            _ => Vec::new(),
        };
        if let (Screen::Teaching(_), Some(set)) = (self.nav.top(), self.sets.latest_first().next())
            && !set.tasks.is_empty()
        {
            in_view.push(Printout::Set(set.clone().into()));
        }
        let screen = PrintScreen::new(wanted, rules, in_view, &self.settings);
        self.nav.renew(Screen::Print(screen));
    }

    fn tick(&mut self, time: Duration) {
        let (settings, out) = (&self.settings, &mut self.out);
        if let Some(draft) = &mut self.draft {
            draft.tick(time, &mut self.sets, out);
        }
        match self.nav.top_mut() {
            Screen::Play => self.play.tick(time, settings, out),
            Screen::Exercise(exercise) => exercise.tick(time, settings, out),
            Screen::Rules(page) => page.sections.iter_mut().for_each(|it| it.1.tick(time, out)),
            Screen::OwnRules(own) => own.board.iter_mut().for_each(|it| it.tick(time, out)),
            _ => {}
        }
    }

    /// Whether anything will change as time passes. While not, no frame need be drawn.
    pub fn is_animating(&self) -> bool {
        match self.nav.top() {
            Screen::Play => self.play.is_animating(&self.settings),
            Screen::Exercise(exercise) => exercise.is_animating(&self.settings),
            Screen::Rules(page) => page.sections.iter().any(|(_, board)| board.is_moving()),
            Screen::OwnRules(own) => own.board.iter().any(|board| board.is_moving()),
            _ => self.draft.as_ref().is_some_and(TaskDraft::is_waiting),
        }
    }

    /// The board that the screen on top plays on.
    pub fn stage(&self) -> Option<&Stage> {
        match self.nav.top() {
            Screen::Play => Some(self.play.shown_stage()),
            _ => Some(&self.exercise()?.attempt.stage),
        }
    }

    /// What that board is waiting for.
    pub fn wanted(&self) -> Wanted {
        match self.nav.top() {
            Screen::Play => self.play.wanted(),
            _ => self.exercise().map_or(Wanted::Nothing, |it| it.wanted()),
        }
    }

    pub fn exercise(&self) -> Option<&ExerciseScreen> {
        match self.nav.top() {
            Screen::Exercise(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub fn allows(&self, verb: impl Into<Verb>) -> bool {
        self.check(&verb.into()).is_ok()
    }

    fn shown_position(&self) -> Result<Position, Refusal> {
        match (self.nav.top(), self.stage()) {
            (Screen::SetUp(editor), _) => editor.position().map_err(Refusal::Position),
            (_, stage) => Ok(stage.unwrap_or(&self.play.stage).shown_standing().position),
        }
    }

    fn hear_store(&mut self, report: Report) {
        let out = &mut self.out;
        match report {
            Report::Unsaved(problem) => self.notices.unsaved = Some(problem),
            Report::Saved => self.notices.unsaved = None,
            Report::Failed(problem) => out.warn(Notice::File(problem)),
            Report::Exported(path) => out.notify(Notice::Exported(path)),
            Report::Opened(id, game, intent) => {
                self.nav.return_to_play();
                self.notices.expire(Until::MovedOn);
                self.play.open(id, *game, intent, out);
            }
            Report::SetRead(set) => self.receive(*set),
            Report::SetsFound(found) => self.sets.find(found),
            Report::Progress(asked, _) if asked != out.progress_changes => out.reread_progress(),
            Report::Progress(_, saved) => {
                self.progress.catch_up(*saved);
                out.learner.clone_from(&self.progress.current);
            }
            Report::ResultsRead(file) => class::receive(*file, &mut self.sets, &self.progress, out),
            Report::PutAway(path, names) => {
                out.progress(ProgressChange::Remove(names));
                out.notify(Notice::ClassPutAway(path));
            }
            Report::UnsavedCopied(path, files) => out.notify(Notice::UnsavedCopied(path, files)),
            Report::Listed(entries) => {
                self.standing.hear(&entries, self.play.game());
                self.victories = Victories::of(&entries);
                let first = self.play.id.as_ref();
                self.play.second_game = first.and_then(|id| standings::second_game(id, &entries));
                if let Some(library) = self.nav.library() {
                    library.list(entries, &self.rule_sets, out);
                }
            }
            Report::Deleted(id) => {
                if let Some(library) = self.nav.library() {
                    library.deleted(&id, out);
                }
            }
        }
    }

    /// Does what the handlers have asked for, in order, and gives what is for the world outside.
    fn run_follow_ups(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        loop {
            if let Some(save) = self.play.save_if_changed(&mut self.out) {
                effects.push(Effect::Store(save));
                self.notices.forget_deleted_variation();
            }
            if self.nav.take_moved() {
                self.notices.expire(Until::MovedOn);
            }
            let out = &mut self.out;
            match out.next() {
                None => return effects,
                Some(FollowUp::Effect(effect)) => effects.push(effect),
                Some(FollowUp::Do(verb)) => self.perform(verb),
                Some(FollowUp::Open(screen)) => self.nav.open(screen),
                Some(FollowUp::Close) => self.nav.close(),
                Some(FollowUp::Game(follow_up)) => self.play.run(follow_up, out),
                Some(FollowUp::Notify(notice)) => self.notices.post(notice),
                Some(FollowUp::UseRules(rules)) => match self.nav.top_mut() {
                    Screen::SetUp(editor) => editor.apply(Edit::Rules(rules)),
                    Screen::NewGame(form) => form.rules = rules,
                    _ => {}
                },
                Some(FollowUp::RuleSets(change)) => {
                    self.rule_sets.apply(&change);
                    effects.push(Effect::Store(Request::ChangeRuleSets(change)));
                }
                Some(FollowUp::RetireNotices) => self.notices.expire(Until::MovedOn),
                Some(FollowUp::Progress(change)) => {
                    out.progress_changes += 1;
                    if let ProgressChange::Restore(_) = change {
                        out.reread_progress();
                    }
                    self.progress.apply(change.clone());
                    out.learner.clone_from(&self.progress.current);
                    effects.push(Effect::Store(Request::ChangeProgress(change)));
                }
            }
        }
    }

    fn follow_settings(&mut self, before: Settings) {
        let after = self.settings;
        self.play.follow_settings(&before, &after);
        if let Screen::Exercise(exercise) = self.nav.top_mut() {
            exercise.attempt.follow_settings(&before, &after);
        }
        self.out.store(Request::ChangeSettings { before, after });
    }
}
