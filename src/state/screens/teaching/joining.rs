//! A class's file or a set that is opened: what has to be asked, and then the join and its undoing.

use std::path::PathBuf;

use super::{TeachCommand, Teaching, TeachingContext};
use crate::learn::class::{Answer, Changes, ClassFile, Plan, Question};
use crate::learn::exercises::{ExerciseSet, MAX_TASKS};
use crate::learn::progress::{Class, MAX_PLAYERS, Name, Person, ProgressChange};
use crate::state::{Allowed, Destination, FollowUp, LearnPage, Nav, Notice, Refusal, Screen};
use crate::storage::Request;

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// With its path, if it was put in the folder of sets.
    Set(ExerciseSet, Option<PathBuf>),
    Class(Box<ClassFile>, Occasion),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Occasion {
    Opened,
    /// It lies where the class is being saved.
    Saving(PathBuf),
    /// The computer has just changed to its class, and put away this one.
    Changed(Option<Class>),
}

/// A join that waits for the teacher.
#[derive(Clone)]
pub struct Joining {
    pub arrival: Arrival,
    /// Whether it must first be asked what to do with another class's file.
    pub is_other_class: bool,
    pub plan: Plan,
    pub changes: Changes,
    pub new_pupils: Vec<Name>,
    /// Those here who would enter the file's class without having been in it.
    pub outsiders: Vec<Name>,
    /// The class that the teacher has said is the same as the file's.
    said_to_be: Option<Class>,
    given: Vec<(Question, Answer)>,
    /// Another file may be joined while this one waits beneath it.
    planned_after: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinCommand {
    /// To the question in this place.
    Answer(usize, Answer),
    /// To every question that it fits.
    AnswerAll(Answer),
    SameClass,
    ChangeClass,
    Finish,
}

/// A join that has been made, and what takes it back.
pub struct PastJoin {
    undo: ProgressChange,
    sets_before: Vec<ExerciseSet>,
    sets_after: Vec<ExerciseSet>,
}

impl PastJoin {
    /// Not once a set has been changed, since that would be taken back too.
    pub(super) fn can_be_undone(&self, sets: &[ExerciseSet]) -> bool {
        let mut pairs = sets.iter().zip(&self.sets_after);
        sets.len() == self.sets_after.len() && pairs.all(|(now, then)| now.reads_as(then))
    }
}

impl Joining {
    fn new(arrival: Arrival, given: Vec<(Question, Answer)>, context: &TeachingContext) -> Self {
        let here = context.progress;
        let ours = ClassFile::of(here, context.sets);
        let plan = match &arrival {
            Arrival::Set(set, _) => Plan::for_set(&ours, set, &given),
            Arrival::Class(file, _) => Plan::for_class(&ours, file, &given),
        };
        let after = &plan.after.progress;
        let is_among = |pupil: &Person, people: &[&Person]| {
            let mut people = people.iter();
            people.any(|other| after.resolve(other.id) == pupil.id)
        };
        let all_but = |people: Vec<&Person>| {
            let others = after.pupils().into_iter();
            Vec::from_iter(others.filter(|pupil| !is_among(pupil, &people)))
        };
        let new_pupils = all_but(here.pupils()).into_iter().map(Person::name);
        let (is_other_class, outsiders) = match &arrival {
            Arrival::Class(file, _) if file.progress.class.is_some() => {
                match (&here.class, file.is_of_the_class(here)) {
                    (_, true) => (false, Vec::new()),
                    (class, _) => (class.is_some(), all_but(file.progress.pupils())),
                }
            }
            _ => (false, Vec::new()),
        };
        Self {
            new_pupils: new_pupils.cloned().collect(),
            changes: Changes::between(&ours, &plan.after),
            planned_after: context.out.progress_changes,
            is_other_class,
            outsiders: outsiders.into_iter().map(Person::name).cloned().collect(),
            arrival,
            plan,
            said_to_be: None,
            given,
        }
    }

    pub(super) fn keep_up(&mut self, context: &TeachingContext) {
        if self.planned_after != context.out.progress_changes {
            self.plan_again(context);
        }
    }

    fn plan_again(&mut self, context: &TeachingContext) {
        let mut new = Self::new(self.arrival.clone(), self.given.clone(), context);
        new.is_other_class &= self.said_to_be != context.progress.class;
        new.said_to_be = self.said_to_be.take();
        // So that an answer moves nothing on the page.
        if new.planned_after == self.planned_after {
            new.new_pupils.clone_from(&self.new_pupils);
            new.outsiders.clone_from(&self.outsiders);
        }
        *self = new;
    }

    /// The class's file, if it could as well take the place of the class in use.
    pub fn other_class(&self, in_use: Option<&Class>) -> Option<&ClassFile> {
        let Arrival::Class(file, _) = &self.arrival else {
            return None;
        };
        let classes = file.progress.class.as_ref().zip(in_use);
        (!classes.is_some_and(|(one, other)| one.is(other))).then_some(&**file)
    }

    fn needs_a_look(&self, context: &TeachingContext) -> bool {
        let here = context.progress;
        let Arrival::Class(file, _) = &self.arrival else {
            return !self.plan.questions.is_empty();
        };
        let is_first_sight = here.pupils().is_empty() && file.progress.class.is_some();
        let is_strange = !file.is_of_the_class(here) && self.changes != Changes::default();
        let has_news = is_strange || !self.new_pupils.is_empty();
        self.is_other_class || !self.plan.questions.is_empty() || (has_news && !is_first_sight)
    }

    fn check_room(&self) -> Allowed {
        let ClassFile { progress, sets } = &self.plan.after;
        Refusal::TooManyPlayers.unless(progress.pupils().len() <= MAX_PLAYERS)?;
        Refusal::SetFull.unless(sets.iter().all(|set| set.tasks.len() <= MAX_TASKS))
    }

    pub(super) fn check(&self, command: JoinCommand, class: Option<&Class>) -> Allowed {
        Refusal::NotNow.unless(match command {
            JoinCommand::ChangeClass => self.other_class(class).is_some(),
            JoinCommand::SameClass => self.is_other_class,
            _ => !self.is_other_class,
        })?;
        let is_ready = command != JoinCommand::Finish || self.plan.is_answered();
        Refusal::Unanswered.unless(is_ready)
    }

    fn give(&mut self, answer: Answer, is_meant: impl Fn(usize) -> bool) {
        for (place, (question, _)) in self.plan.questions.iter().enumerate() {
            if is_meant(place) && question.answers().contains(&answer) {
                self.given.push((question.clone(), answer));
            }
        }
    }
}

/// How many joins wait for the teacher. Several files can be dropped on the window at once.
fn waiting(nav: &Nav) -> usize {
    let waits = |screen: &&Screen| matches!(screen, Screen::Teaching(Teaching::Joining(_)));
    nav.screens().filter(waits).count()
}

impl TeachingContext<'_> {
    /// Joins it at once, unless there is something to show or to ask first.
    pub(super) fn receive(&mut self, arrival: Arrival, nav: &Nav) {
        self.commit();
        let is_free = waiting(nav) == 0;
        match &arrival {
            Arrival::Set(..)
                if is_free && !matches!(nav.top(), Screen::Teaching(Teaching::Home)) =>
            {
                self.out.then(Destination::LearnPage(LearnPage::Teacher));
            }
            // This computer may have put that class away.
            Arrival::Class(file, Occasion::Opened)
                if file.progress.class.is_some()
                    && !file.is_of_the_class(self.progress)
                    && !self.progress.has_class() =>
            {
                return self.change_class(file.progress.class.clone(), Some((**file).clone()));
            }
            _ => {}
        }
        let joining = Joining::new(arrival, Vec::new(), self);
        if joining.needs_a_look(self) {
            let put_away = match &joining.arrival {
                Arrival::Class(_, Occasion::Changed(Some(former))) => {
                    Some(former.name.value.clone())
                }
                _ => None,
            };
            self.open(Teaching::Joining(Box::new(joining)));
            if let Some(put_away) = put_away {
                let in_use = None;
                self.out.notify(Notice::ClassChanged { put_away, in_use });
            }
        } else if let Err(refusal) = joining.check_room() {
            self.out.warn(Notice::Refused(refusal));
        } else {
            self.join(&joining, is_free);
        }
    }

    pub(super) fn decide(&mut self, command: JoinCommand, nav: &mut Nav) -> Allowed {
        let is_last = waiting(nav) == 1;
        let Teaching::Joining(joining) = nav.showing_mut()? else {
            return Err(Refusal::OtherScreen);
        };
        match command {
            JoinCommand::Answer(at, answer) => joining.give(answer, |place| place == at),
            JoinCommand::AnswerAll(answer) => joining.give(answer, |_| true),
            JoinCommand::SameClass => joining.said_to_be.clone_from(&self.progress.class),
            JoinCommand::ChangeClass | JoinCommand::Finish => {}
        }
        joining.plan_again(self);
        match (command, &joining.arrival) {
            (JoinCommand::ChangeClass, Arrival::Class(file, _)) => {
                let file = file.with_a_class();
                self.out.ask(FollowUp::Close);
                self.change_class(file.progress.class.clone(), Some(file));
            }
            (JoinCommand::Finish, _) => {
                Refusal::Unanswered.unless(joining.plan.is_answered())?;
                joining.check_room()?;
                self.out.ask(FollowUp::Close);
                self.join(joining, is_last);
            }
            _ => {}
        }
        Ok(())
    }

    fn join(&mut self, joining: &Joining, shows_table: bool) {
        let (after, changes) = (&joining.plan.after, &joining.changes);
        let (change, notice, touched) = match (&joining.arrival, after.sets.last()) {
            (Arrival::Set(..), Some(set)) => (
                ProgressChange::SetRemoved(set.id, false),
                Notice::SetOpened(set.title.clone(), changes.stale_marks),
                std::slice::from_ref(set),
            ),
            _ => (
                ProgressChange::TakeIn(after.progress.clone().into()),
                Notice::Joined(changes.clone(), None),
                &after.sets[..],
            ),
        };
        let changed = self.progress.after([change.clone()]);
        if changed != *self.progress {
            self.out.progress(change);
        }
        let sets_before = self.sets.to_vec();
        self.replace_sets(touched, &after.sets);
        // What this computer put away of that class must not stay out of sight.
        if let Arrival::Class(file, Occasion::Opened) = &joining.arrival
            && let Some(class) = &file.progress.class
            && !file.is_of_the_class(self.progress)
        {
            self.out.store(Request::OpenKeptClass(class.clone()));
        }

        match &joining.arrival {
            Arrival::Set(_, Some(path)) => self.out.store(Request::KeepTypedSet(path.clone())),
            Arrival::Class(_, Occasion::Saving(path)) => self.save_class(path.clone(), true),
            Arrival::Class(..) if shows_table => self.out.then(Destination::Class),
            _ => {}
        }
        match &joining.arrival {
            Arrival::Class(_, Occasion::Changed(Some(former))) => {
                self.tell_of_change(former, after.progress.class.as_ref());
            }
            _ if *changes == Changes::default() => self.out.notify(notice),
            _ => {
                self.joins.push(PastJoin {
                    undo: ProgressChange::undo(self.progress, changed),
                    sets_before,
                    sets_after: self.sets.to_vec(),
                });
                self.out.offer_undo(notice, TeachCommand::UndoJoin);
            }
        }
    }

    /// Takes in the `changed` sets, and removes any that is not among `all`.
    fn replace_sets(&mut self, changed: &[ExerciseSet], all: &[ExerciseSet]) {
        for set in changed {
            self.sets.take_in(set.clone(), self.out);
        }
        for id in Vec::from_iter(self.sets.iter().map(|set| set.id)) {
            if all.iter().all(|set| set.id != id) {
                self.sets.remove(id, self.out);
            }
        }
    }

    pub(super) fn undo_join(&mut self) {
        if let Some(join) = self.joins.pop() {
            self.out.ask(FollowUp::RetireNotices);
            self.out.progress(join.undo);
            self.replace_sets(&join.sets_before, &join.sets_before);
        }
    }
}
