//! Does what the handlers have asked for through the outbox.

use super::{Edit, Effect, FollowUp, Screen, State, Until};
use crate::learn::progress::ProgressChange;
use crate::storage::{Request, Settings};

impl State {
    /// In the order asked. Gives what is for the world outside.
    pub(super) fn run_follow_ups(&mut self) -> Vec<Effect> {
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
                    Screen::SetUp(set_up) => set_up.apply(Edit::Rules(rules)),
                    Screen::NewGame(form) => form.rules = rules,
                    _ => {}
                },
                Some(FollowUp::RuleSets(change)) => {
                    self.rule_sets.apply(&change);
                    effects.push(Effect::Store(Request::ChangeRuleSets(change)));
                }
                Some(FollowUp::RetireNotices) => self.notices.expire(Until::MovedOn),
                Some(FollowUp::Record(_)) if self.nav.is_projected() => {}
                Some(FollowUp::Record(work)) => out.ask(*work),
                Some(FollowUp::StartLevel(level)) => self.start_level(level),
                Some(FollowUp::Welcome(person, next)) => self.welcome(person, next),
                // A guest in a game has no record here.
                Some(FollowUp::Progress(
                    ProgressChange::Mistakes(player, _) | ProgressChange::Unbeat(player, _),
                )) if self.progress.person(player).is_none() => {}
                Some(FollowUp::Progress(change)) => {
                    out.progress_changes += 1;
                    if let ProgressChange::Undo(_) = change {
                        out.reread_progress();
                        self.library.forget_learner();
                    }
                    self.progress.apply(change.clone());
                    out.follow_learner(&self.progress);
                    effects.push(Effect::Store(Request::ChangeProgress(change)));
                }
            }
        }
    }

    pub(super) fn follow_settings(&mut self, before: Settings) {
        let after = self.settings;
        self.play.follow_settings(&before, &after);
        if let Screen::Exercise(exercise) = self.nav.top_mut() {
            exercise.attempt.follow_settings(&before, &after);
        }
        self.out.store(Request::ChangeSettings { before, after });
    }
}
