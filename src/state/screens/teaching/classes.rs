//! The class in use: its name, its file, and the classes that have been put away.

use std::path::PathBuf;

use super::{Arrival, Occasion, Teaching, TeachingContext};
use crate::learn::class::ClassFile;
use crate::learn::progress::{Class, ClassId, Name, Progress, ProgressChange};
use crate::record::PersonId;
use crate::state::{
    Allowed, Destination, Effect, FileQuestion, FollowUp, Nav, Notice, Refusal, Screen,
};
use crate::storage::{ClassChange, KeptClass, Request};

#[derive(Default)]
pub struct ClassesPage {
    typing: Option<Typing>,
    pub kept: Vec<KeptClass>,
}

/// However many keys it takes, it is one edit in the name's history.
#[derive(Clone)]
struct Typing {
    typed: String,
    before: Class,
    after: Class,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClassesCommand {
    Name(String),
    Save,
    SaveAs(PathBuf),
    PutAway,
    /// The class in use is put away for it.
    BringBack(Class),
    BringPupilBack(PersonId),
}

impl ClassesPage {
    /// Unless the class has changed meanwhile.
    fn typing(&self, progress: &Progress) -> Option<&Typing> {
        let typing = self.typing.as_ref();
        typing.filter(|typing| progress.class.as_ref() == Some(&typing.after))
    }

    /// The name as it stands in its box.
    pub fn typed(&self, progress: &Progress) -> String {
        match self.typing(progress) {
            Some(typing) => typing.typed.clone(),
            None => progress.class_name().to_string(),
        }
    }
}

impl ClassesCommand {
    pub(super) fn check(&self, page: Option<&Teaching>, progress: &Progress) -> Allowed {
        match self {
            Self::Name(_) => {
                Refusal::OtherScreen.unless(matches!(page, Some(Teaching::Classes(_))))
            }
            Self::PutAway => Refusal::NoPupils.unless(progress.has_class()),
            Self::BringPupilBack(id) => {
                let name = progress.name_of(*id).ok_or(Refusal::NotNow)?;
                Refusal::TooManyPlayers.unless(progress.has_room_for(&[progress.free_name(name)]))
            }
            Self::Save | Self::SaveAs(_) | Self::BringBack(_) => Ok(()),
        }
    }
}

impl TeachingContext<'_> {
    pub(super) fn manage_classes(&mut self, command: ClassesCommand, nav: &mut Nav) {
        let progress = self.progress;
        let mut page = match nav.top_mut() {
            Screen::Teaching(Teaching::Classes(page)) => Some(page),
            _ => None,
        };
        let typing = page.as_mut().and_then(|page| page.typing.take());
        match command {
            ClassesCommand::Name(typed) => {
                let typing = typing.filter(|it| progress.class.as_ref() == Some(&it.after));
                let before = typing.map(|it| it.before).or(progress.class.clone());
                let typing = self.name_class(typed, before);
                page.into_iter()
                    .for_each(|it| it.typing = Some(typing.clone()));
            }
            ClassesCommand::Save | ClassesCommand::PutAway if !progress.class_name().is_given() => {
                if page.is_none() {
                    self.out.then(Destination::Classes);
                }
                self.out.refuse(Refusal::NoClassName);
            }
            ClassesCommand::Save => {
                let question = FileQuestion::Class(progress.class_name());
                self.out.effect(Effect::ChooseFile(question));
            }
            ClassesCommand::SaveAs(path) => self.save_class(path, false),
            ClassesCommand::PutAway => self.change_class(None, None),
            ClassesCommand::BringBack(class) => self.change_class(Some(class), None),
            ClassesCommand::BringPupilBack(id) => {
                let name = progress.free_name(progress.name_of(id).unwrap_or(&Name::default()));
                self.out.notify(Notice::PupilBack(name.clone()));
                self.out.progress(ProgressChange::BringBack(id, name));
            }
        }
    }

    /// While the box is empty, the class keeps the name that it had.
    fn name_class(&mut self, typed: String, before: Option<Class>) -> Typing {
        let rng = &mut self.out.surroundings.rng;
        let before = before.unwrap_or_else(|| Class::new(ClassId::fresh(rng)));
        let (mut after, name) = (before.clone(), Name::new(&typed));
        if name.is_given() {
            after.name.set(name);
        }
        self.out.progress(ProgressChange::NameClass(after.clone()));
        Typing {
            typed,
            before,
            after,
        }
    }

    pub(super) fn save_class(&mut self, path: PathBuf, has_joined: bool) {
        self.commit();
        self.sets.record(self.out);
        self.out.store(Request::SaveClass {
            path,
            sets: self.sets.to_vec(),
            has_joined,
        });
    }

    /// The class in use is cleared only once its file is written, by `class_changed`.
    pub(super) fn change_class(&mut self, wanted: Option<Class>, opened: Option<ClassFile>) {
        self.sets.record(self.out);
        self.out.store(Request::ChangeClass {
            sets: self.sets.to_vec(),
            wanted,
            opened: opened.map(Box::new),
        });
    }

    pub(in crate::state) fn class_changed(&mut self, change: ClassChange) {
        let written = change.put_away;
        let former = written.class.clone().filter(|_| written.has_class());
        self.out.ask(FollowUp::RetireNotices);
        self.joins.clear();
        if written.class.is_some() {
            self.out.progress(ProgressChange::PutAway(written.into()));
        }
        let in_use = change
            .kept
            .as_ref()
            .and_then(|it| it.progress.class.clone());
        if let Some(kept) = change.kept {
            self.out
                .progress(ProgressChange::TakeIn(kept.progress.into()));
            for set in kept.sets {
                if self.sets.by_id(set.id).is_none() {
                    self.sets.take_in(set, self.out);
                }
            }
        }
        self.out.store(Request::ListClasses);
        match (change.opened, former) {
            (Some(file), former) => {
                let arrival = Arrival::Class(file.into(), Occasion::Changed(former));
                self.out.then(arrival);
            }
            (None, Some(former)) => self.tell_of_change(&former, in_use.as_ref()),
            (None, None) => {}
        }
    }

    pub(super) fn tell_of_change(&mut self, former: &Class, in_use: Option<&Class>) {
        let notice = Notice::ClassChanged {
            put_away: former.name.value.clone(),
            in_use: in_use.map(|class| class.name.value.clone()),
        };
        let undo = ClassesCommand::BringBack(former.clone());
        self.out.offer_undo(notice, undo);
    }
}
