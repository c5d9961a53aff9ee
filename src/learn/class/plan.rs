//! Works out a join without making it, so that it can be shown first.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Answer, ClassFile, Question};
use crate::learn::exercises::{ExerciseSet, Whose};
use crate::learn::progress::{Edited, Name, Person, Progress, ProgressChange};

#[derive(Clone, Debug)]
pub struct Plan {
    /// Each with the answer that was given, or else with the one that is taken for granted.
    pub questions: Vec<(Question, Option<Answer>)>,
    /// What the computer would then have.
    pub after: ClassFile,
}

/// Notes each question as it comes up, and looks for its answer.
struct Asker<'a> {
    given: &'a [(Question, Answer)],
    asked: Vec<(Question, Option<Answer>)>,
}

impl Plan {
    pub fn for_class(ours: &ClassFile, file: &ClassFile, given: &[(Question, Answer)]) -> Self {
        let mut asker = Asker::new(given);
        let file = file.with_ids_from(&ours.sets);
        let (mut mine, mut theirs) = (ours.progress.clone(), file.progress.clone());
        mine.take_joins_of(&theirs);
        theirs.take_joins_of(&mine);
        asker.settle_class_name(&mine, &mut theirs);
        for person in theirs.everyone.values_mut() {
            if let Some(known) = mine.person(person.id).filter(|it| it.is_of_the_class()) {
                asker.settle_pupil(known, person);
            }
        }
        let mut progress = ours.progress.after([ProgressChange::TakeIn(theirs.into())]);
        asker.settle_namesakes(&mine, &mut progress);

        let mut sets = Vec::new();
        let new = file.sets.iter().filter(|set| ours.set(set.id).is_none());
        for set in ours.sets.iter().chain(new) {
            if !asker.keeps_set(set, ours, &mut progress) {
                continue;
            }
            sets.push(match ours.set(set.id).zip(file.set(set.id)) {
                Some((known, copy)) => asker.join_sets(known, copy, None),
                None => set.recorded(),
            });
        }
        asker.conclude(ClassFile { progress, sets })
    }

    /// For a set that is opened by itself.
    pub fn for_set(ours: &ClassFile, set: &ExerciseSet, given: &[(Question, Answer)]) -> Self {
        let (mut asker, mut after, mut copy) = (Asker::new(given), ours.clone(), set.clone());
        let joined = match set.original_in(&ours.sets) {
            Some(known) => {
                copy.take_ids_of(known);
                let differences = known.differences(&copy.recorded());
                let is_older = differences.iter().all(|(_, age)| age.is_gt());
                let only_adds = differences.iter().all(|(_, age)| !age.is_gt())
                    && known.title == copy.title
                    && known.tasks.iter().all(|task| copy.tasks.contains(task));
                // Someone who has edited the file may have meant it as another set, and someone
                // who opens an older one may want it back.
                let asks_all = is_older || copy != copy.recorded();
                let joined = asker.join_sets(known, &copy, asks_all.then_some(Whose::Theirs));
                if only_adds && asks_all {
                    asker.asked.clear();
                }
                joined
            }
            None => copy.recorded(),
        };
        after.progress.keep_set(joined.id);
        after.sets.retain(|other| other.id != joined.id);
        after.sets.push(joined);
        asker.conclude(after)
    }

    pub fn is_answered(&self) -> bool {
        self.questions.iter().all(|(_, answer)| answer.is_some())
    }
}

impl<'a> Asker<'a> {
    fn new(given: &'a [(Question, Answer)]) -> Self {
        let asked = Vec::new();
        Self { given, asked }
    }

    fn ask(&mut self, question: Question, usual: Option<Answer>) -> Option<Answer> {
        let given = self.given.iter().rfind(|(asked, _)| *asked == question);
        let answer = given.map(|(_, answer)| *answer).or(usual);
        self.asked.push((question, answer));
        answer
    }

    fn conclude(self, after: ClassFile) -> Plan {
        let questions = self.asked;
        Plan { questions, after }
    }

    fn settle_name(
        &mut self,
        ours: &Edited<Name>,
        theirs: &mut Edited<Name>,
        question: impl FnOnce([Name; 2]) -> Question,
    ) {
        if !ours.conflicts_with(theirs) {
            return;
        }
        let names = [ours.value.clone(), theirs.value.clone()];
        let name = match self.ask(question(names), None) {
            Some(Answer::Take(Whose::Theirs)) => theirs.value.clone(),
            _ => ours.value.clone(),
        };
        theirs.settle(name, &ours.history);
    }

    fn settle_class_name(&mut self, ours: &Progress, theirs: &mut Progress) {
        if let (Some(ours), Some(theirs)) = (&ours.class, &mut theirs.class) {
            self.settle_name(&ours.name, &mut theirs.name, Question::ClassName);
        }
    }

    fn settle_pupil(&mut self, ours: &Person, theirs: &mut Person) {
        let mut removed = ours.removed.clone();
        removed.join(&theirs.removed);
        let mut record = ours.record.clone();
        record.join(theirs.record.clone());
        let removed_by = match (ours.removed.value, theirs.removed.value) {
            (false, true) => Some(Whose::Theirs),
            (true, false) if record.efforts != ours.record.efforts => Some(Whose::Ours),
            _ => None,
        };
        if let Some(whose) = removed_by.filter(|_| removed.value) {
            let question = Question::KeepPupil(ours.id, ours.name().clone(), whose);
            if self.ask(question, Some(Answer::Remove)) == Some(Answer::Keep) {
                theirs.removed.settle(false, &ours.removed.history);
            }
        }
        let question = |names| Question::PupilsName(ours.id, names);
        self.settle_name(&ours.name, &mut theirs.name, question);
    }

    /// No two pupils are left with one name. Whoever had it here keeps it.
    fn settle_namesakes(&mut self, ours: &Progress, joined: &mut Progress) {
        let had_it = |pupil: &Person| {
            let known = ours.person(pupil.id);
            known.is_some_and(|known| known.is_present() && known.name() == pupil.name())
        };
        let mut pupils = Vec::from_iter(joined.pupils().into_iter().cloned());
        pupils.sort_by_key(|pupil| (pupil.name().clone(), !had_it(pupil)));
        for namesakes in pupils.chunk_by(|one, other| one.name() == other.name()) {
            let first = &namesakes[0];
            for other in &namesakes[1..] {
                let question = Question::SameChild {
                    name: first.name().clone(),
                    ids: [first.id, other.id],
                    solved: [first, other].map(|pupil| pupil.record.solved()),
                };
                joined.apply(match self.ask(question, None) {
                    Some(Answer::Different) => {
                        ProgressChange::Rename(other.id, joined.free_name(other.name()))
                    }
                    _ => ProgressChange::Join {
                        from: other.id,
                        into: first.id,
                    },
                });
            }
        }
    }

    fn keeps_set(&mut self, set: &ExerciseSet, ours: &ClassFile, joined: &mut Progress) -> bool {
        if !joined.is_set_removed(set.id) {
            return true;
        }
        let has_new_marks = |item| joined.marks_for(&item) > ours.progress.marks_for(&item);
        let whose = match ours.set(set.id) {
            Some(_) => Whose::Theirs,
            None if ours.progress.is_set_removed(set.id) && set.items().any(has_new_marks) => {
                Whose::Ours
            }
            None => return false,
        };
        let question = Question::KeepSet(set.id, set.title.clone(), whose);
        let keeps = self.ask(question, Some(Answer::Remove)) == Some(Answer::Keep);
        if keeps {
            joined.keep_set(set.id);
        }
        keeps
    }

    /// Asks where neither is known to be the newer. With a side that is `favoured` it shows every
    /// difference, and takes that side for granted wherever ours is not the newer.
    fn join_sets(
        &mut self,
        ours: &ExerciseSet,
        theirs: &ExerciseSet,
        favoured: Option<Whose>,
    ) -> ExerciseSet {
        let copies = Arc::new([ours.clone(), theirs.recorded()]);
        let [ours, theirs] = &*copies;
        let mut differences = ours.differences(theirs);
        differences.retain(|(_, age)| favoured.is_some() || age.is_eq());
        differences.sort_by_key(|(part, _)| ours.rank(part).min(theirs.rank(part)));
        let mut chosen = BTreeMap::new();
        for (part, age) in differences {
            let usual = match age {
                Ordering::Greater => Some(Whose::Ours),
                _ => favoured,
            };
            let question = Question::Part {
                part: part.clone(),
                age,
                copies: Arc::clone(&copies),
            };
            if let Some(Answer::Take(whose)) = self.ask(question, usual.map(Answer::Take)) {
                chosen.insert(part, whose);
            }
        }
        ours.joined(theirs, &chosen)
    }
}
