//! Hands each verb to its handler. Neither match has a catch-all, so a new verb needs a line in both.

use super::{
    Allowed, ClassPage, ExerciseScreen, GamesScreen, Learners, NewGame, Newcomer, OwnRules,
    PrintCommand, PrintScreen, Readings, Refusal, RulesScreen, SetUpScreen, ShareCommand,
    StageCommand, State, TeachCommand, TypePath, Verb,
};

impl State {
    pub fn allows(&self, verb: impl Into<Verb>) -> bool {
        self.check(&verb.into()).is_ok()
    }

    /// Why `verb` cannot be done now, if it cannot.
    pub fn check(&self, verb: &Verb) -> Allowed {
        let (nav, progress) = (&self.nav, &self.progress);
        match verb {
            Verb::Go(_) | Verb::Back => Ok(()),
            Verb::Settings(command) => command.check(&self.settings),
            Verb::Notice(command) => self.notices.check(*command),
            Verb::Share(ShareCommand::CopyPosition) => self.shown_position().map(drop),
            Verb::Share(_) | Verb::Print(PrintCommand::Open(_)) => Ok(()),
            Verb::Print(_) => nav.showing::<PrintScreen>().map(drop),
            Verb::Teach(command) => command.check(self),
            Verb::Stage(command) => self.check_stage(*command),
            Verb::Play(command) => {
                Refusal::OtherScreen.unless(nav.shows_play())?;
                self.play.check(command)
            }
            Verb::Exercise(command) => nav.showing::<ExerciseScreen>()?.check(*command),
            Verb::OwnRules(command) => nav.showing::<OwnRules>()?.check(command, &self.rule_sets),
            Verb::SetUp(command) => nav.showing::<SetUpScreen>()?.check(command),
            Verb::Learners(command) => nav.showing::<Learners>()?.check(command, progress),
            Verb::Class(_) => nav.showing::<ClassPage>().map(drop),
            Verb::TypePath(command) => nav.showing::<TypePath>()?.check(command),
            Verb::Readings(chosen) => nav.showing::<Readings>()?.check(*chosen),
            Verb::NewGame(command) => nav.showing::<NewGame>()?.check(command, progress),
            Verb::Newcomer(_) => nav.showing::<Newcomer>().map(drop),
            Verb::Games(_) => nav.showing::<GamesScreen>().map(drop),
            Verb::Rules(_) => nav.showing::<RulesScreen>().map(drop),
        }
    }

    pub(super) fn perform(&mut self, verb: Verb) {
        if let Err(refusal) = self.check(&verb).and_then(|()| self.handle(verb)) {
            self.out.refuse(refusal);
        }
    }

    fn handle(&mut self, verb: Verb) -> Allowed {
        let position = self.shown_position();
        let (nav, play, out) = (&mut self.nav, &mut self.play, &mut self.out);
        let (settings, progress, named) = (&mut self.settings, &self.progress, &self.rule_sets);
        match verb {
            Verb::Go(place) => place.go(nav, play.game(), (progress, &self.sets), out),
            Verb::Back if nav.came_from().is_none() => play.close_panels(out),
            Verb::Back => nav.back(),
            Verb::Settings(command) => command.handle(settings, out),
            Verb::Notice(command) => self.notices.handle(command, out),
            Verb::Share(command) => command.handle(play.game(), position, out),
            Verb::Print(PrintCommand::Open(wanted)) => self.open_print(wanted),
            Verb::Print(command) => nav
                .showing_mut::<PrintScreen>()?
                .handle(command, settings, named, out),
            Verb::Teach(command) => {
                let (teaching, nav) = self.teaching();
                command.handle(nav, position, teaching)?;
            }
            Verb::Stage(command) => self.handle_stage(command)?,
            Verb::Play(command) => play.handle(command, settings, out),
            Verb::Exercise(command) => nav
                .showing_mut::<ExerciseScreen>()?
                .handle(command, settings, progress, out),
            Verb::OwnRules(command) => nav.showing_mut::<OwnRules>()?.handle(command, named, out),
            Verb::SetUp(command) => nav
                .showing_mut::<SetUpScreen>()?
                .handle(command, settings, out),
            Verb::Learners(command) => nav
                .showing_mut::<Learners>()?
                .handle(command, progress, out),
            Verb::Class(command) => nav.showing_mut::<ClassPage>()?.handle(command, out),
            Verb::TypePath(command) => nav.showing_mut::<TypePath>()?.handle(command, out),
            Verb::Readings(chosen) => nav.showing::<Readings>()?.handle(chosen, play, out),
            Verb::NewGame(command) => nav.showing_mut::<NewGame>()?.handle(command, progress, out),
            Verb::Newcomer(command) => nav.showing::<Newcomer>()?.handle(command, progress, out),
            Verb::Games(command) => nav
                .showing_mut::<GamesScreen>()?
                .handle(command, named, out),
            Verb::Rules(command) => nav.showing_mut::<RulesScreen>()?.handle(command),
        }
        Ok(())
    }

    fn check_stage(&self, command: StageCommand) -> Allowed {
        if let Some(stage) = self.stage() {
            stage.check_by_hand(command)?;
        }
        match self.click_for(command) {
            Some(click) => self.check_click(click, command),
            None if self.nav.shows_play() => self.play.check_stage(command),
            None => self.nav.showing::<ExerciseScreen>()?.check_stage(command),
        }
    }

    fn handle_stage(&mut self, command: StageCommand) -> Allowed {
        if let Some(click) = self.click_for(command) {
            return self.click(click, command);
        }
        let (settings, out) = (&self.settings, &mut self.out);
        if self.nav.shows_play() {
            self.play.handle_stage(command, settings, out);
        } else {
            let exercise = self.nav.showing_mut::<ExerciseScreen>()?;
            exercise.handle_stage(command, settings, out);
        }
        Ok(())
    }

    /// One key may mean more than one thing. On a set's pages, Save a copy saves the set.
    pub(super) fn meaning_here(&self, verb: Verb) -> Verb {
        let save_set = TeachCommand::SaveCopy.into();
        match verb {
            Verb::Stage(StageCommand::FORWARD) => self.beyond_the_last_step().unwrap_or(verb),
            Verb::Share(ShareCommand::SaveCopy)
                if self.check(&save_set) != Err(Refusal::OtherScreen) =>
            {
                save_set
            }
            _ => verb,
        }
    }
}
