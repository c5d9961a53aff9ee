//! Any command at any moment.

use super::*;
use crate::learn::course::course;
use crate::learn::puzzles::puzzles;
use crate::playback::{Place, Speed};
use crate::record::tests::random_action;
use crate::record::{Ending, Level};
use crate::rules::Hole;
use crate::rules::tests::{every_game_and_size, random_position};
use crate::search::Answer;
use crate::search::Ask;
use crate::storage::{Report, read_game, write_game};

fn pick<T: Clone>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())].clone()
}

fn any_verb(rng: &mut Rng) -> Verb {
    let side = pick(rng, &Side::BOTH);
    let ending = pick(
        rng,
        &[Ending::Agreed, Ending::Called, Ending::Resigned(side)],
    );
    let step_by_step = rng.bool();
    #[rustfmt::skip]
    let verb = match rng.u8(..20) {
        0 => {
            use Destination::*;
            pick(rng, &[Projector, SetUp, SetUp, Learn, NextLesson, Rules, Games, NewGame, NewGame]).into()
        }
        1 | 2 => Destination::Play.into(),
        3 => pick(rng, &[Verb::Back, StageCommand::BackAcrossMoves.into(), ExerciseCommand::WatchAgain.into()]),
        4..7 => {
            use SettingsCommand::*;
            pick(rng, &[StepByStep, Quiz, NextPreview, FaceToFace, Flip, ZoomIn, ZoomOut, Defaults]).into()
        }
        7 => {
            use ShareCommand::*;
            pick(rng, &[Open.into(), SaveCopy.into(), CopyPosition.into(), PrintCommand::Open(None).into(), PrintCommand::Save.into()])
        }
        8 => pick(rng, &[SetUpCommand::Undo, SetUpCommand::Redo, SetUpCommand::Start { step_by_step }]).into(),
        9 => NewGameCommand::Start.into(),
        10 => pick(rng, &[ExerciseCommand::Hint, ExerciseCommand::Continue]).into(),
        _ => {
            use PlayCommand::*;
            pick(rng, &[
                Guess(side), Undo, Undo, Redo, ShowHow, Moves, NextMistake, AskHowToEnd, KeepPlaying, StopReplay, End(ending), Finish, AgreeToStop,
                NextRound, Rematch, Note, Promote, DeleteVariation, LetComputerPlay, Hint, Values, ShowBetter,
                Retry, TakeBack, KeepMove, Review, StopWatching, Watch(hole("A")), Watch(hole("b")), CopyMoves,
            ]).into()
        }
    };
    verb
}

fn any_transport(rng: &mut Rng) -> Transport {
    use Transport::*;
    let step = rng.usize(..60);
    pick(
        rng,
        &[
            PauseOrResume,
            Forward,
            Back,
            NextLap,
            SkipToEnd,
            SkipToEnd,
            Seek(step),
        ],
    )
}

fn any_command(state: &State, jobs: &[(JobId, Job)], rng: &mut Rng) -> Command {
    let hole = Hole::new(pick(rng, &Side::BOTH), rng.u8(..12));
    let rules = pick(rng, &every_game_and_size().collect::<Vec<_>>());
    let game = state.play.game();
    let node = pick(rng, game.line());
    let verb: Verb = match (rng.u8(..100), state.nav.top()) {
        (0..6, Screen::NewGame(_) | Screen::SetUp(_)) => Destination::OwnRules(rules).into(),
        (0..30, Screen::NewGame(form)) => {
            let mut form = form.clone();
            form.rules = rules;
            form.players[hole.row()].computer = (rng.u8(..3) == 0).then_some(Level::Easy);
            NewGameCommand::Edit(form.into()).into()
        }
        (0..30, Screen::SetUp(_)) => {
            let place = pick(rng, &[Place::Hole(hole), Place::Store(hole.row())]);
            let owns = Edit::SouthOwns(rng.u8(..));
            let edits = [
                Edit::Add(place),
                Edit::Remove(place),
                Edit::Clear,
                Edit::FillStores,
                Edit::Opening(rules),
                owns,
            ];
            SetUpCommand::Edit(pick(rng, &edits)).into()
        }
        (0..70, Screen::OwnRules(_)) => {
            use OwnRulesCommand::*;
            let option = pick(rng, &crate::rules::HouseOption::ALL);
            let kept = state.rule_sets.iter().next().cloned();
            let commands = [
                Answer(pick(rng, &option.values())),
                Name(pick(rng, &["", "Ours", "ours", "\"\n"]).into()),
                Example(any_transport(rng)),
                kept.map_or(StartFrom(rules), Remove),
                Use,
            ];
            pick(rng, &commands).into()
        }
        (0..30, Screen::Rules(_)) => match rng.u8(..10) {
            0 => RulesCommand::Read(rules).into(),
            _ => RulesCommand::Example(rng.usize(..20), any_transport(rng)).into(),
        },
        (0..30, _) => {
            let legal = state
                .stage()
                .map(|stage| Vec::from_iter(stage.game().standing().position.moves()));
            StageCommand::Hole(rng.choice(legal.unwrap_or_default()).unwrap_or(hole)).into()
        }
        (30..34, _) => StageCommand::Hole(hole).into(),
        (34..38, _) => StageCommand::Key(HoleKey {
            column: hole.column(),
            shift: rng.bool(),
        })
        .into(),
        (38..52, _) => return Command::Tick(Duration::from_millis(rng.u64(..3000))),
        (52..66, _) => StageCommand::Transport(any_transport(rng)).into(),
        (66..84, _) => any_verb(rng),
        (84, _) => {
            PlayCommand::Replay(*rng.choice(&game.tree()[node].children).unwrap_or(&node)).into()
        }
        (85, _) => PlayCommand::Visit(node).into(),
        (86, _) => {
            let letters = (0..rng.usize(..8))
                .map(|_| pick(rng, &['"', '\\', '\n', '\r', '\0', 'ŋ', 'ሀ', ' ']));
            PlayCommand::WriteNote(letters.collect()).into()
        }
        (87, _) => SettingsCommand::Set(Settings {
            speed: pick(rng, &Speed::ALL),
            coach: rng.u8(..4) == 0,
            ..state.settings
        })
        .into(),
        (88, _) => {
            return Command::Paste(match rng.bool() {
                true => random_position(rules, rng).to_string(),
                false => write_moves(game.actions().skip(rng.usize(..3))),
            });
        }
        (89, _) => {
            let lesson = Destination::Lesson(rng.usize(..course().len()));
            let puzzle = Destination::Puzzle(rng.usize(..puzzles().len()));
            pick(rng, &[lesson, puzzle, Destination::Drill]).into()
        }
        (90, _) => pick(rng, &[NoticeCommand::Undo, NoticeCommand::Dismiss]).into(),
        (91, _) if rng.u8(..8) == 0 => {
            return Command::Stored(Report::Opened(None, Box::new(game.clone()), Intent::Resume));
        }
        // The latest job, or one that is long out of date.
        _ => match jobs.iter().rev().nth(rng.usize(..2)) {
            Some((
                id,
                Job {
                    standing,
                    ask: Ask::Move { .. },
                    ..
                },
            )) => match random_action(standing, rng) {
                Some(action) => return Command::Answered(*id, Answer::Move(action)),
                None => StageCommand::Wood.into(),
            },
            Some((
                id,
                Job {
                    ask: Ask::Judge(_), ..
                },
            )) => return Command::Answered(*id, Answer::Judged(None)),
            _ => Verb::Back,
        },
    };
    Command::Do(verb)
}

#[test]
fn a_hundred_thousand_random_commands_lose_no_seed_and_no_move() {
    let mut rng = Rng::with_seed(6);
    let mut state = State::new(Startup::default(), surroundings(rng.fork()));
    let (mut saved, mut jobs) = (state.play.game().clone(), Vec::new());
    let (mut in_mid_sowing, mut saves) = (0, 0);
    for _ in 0..100_000 {
        let command = any_command(&state, &jobs, &mut rng);
        for effect in state.apply(command.clone()) {
            match effect {
                Effect::Store(Request::Save(_, game)) => {
                    saved = read_game("game.ron".as_ref(), write_game(&game).unwrap().as_bytes())
                        .unwrap();
                    saves += 1;
                }
                Effect::Search(id, job) => jobs.push((id, job)),
                _ => {}
            }
        }
        assert!(saved == *state.play.game(), "not saved after {command:?}");
        let Some(stage) = state.stage() else {
            continue;
        };
        assert!(
            !story::story(&state).headline.is_empty(),
            "nothing is said after {command:?}"
        );
        let (seeds, position) = (stage.frame().to, stage.game().standing().position);
        let places = position
            .rules()
            .holes()
            .map(Place::Hole)
            .chain(Side::BOTH.map(Place::Store));
        let counted: usize = places
            .chain([Place::Hand])
            .map(|place| seeds.count(place))
            .sum();
        let hidden = match stage.hides_earlier_captures {
            true => Side::BOTH.map(|side| stage.game().start().store(side)),
            false => [0, 0],
        };
        let shown = position.rules().total_seeds() - hidden[0] - hidden[1];
        assert_eq!(counted, shown.into());
        if stage.showing().is_some() {
            in_mid_sowing += 1;
        } else if stage.game().standing().ending.is_none() {
            assert!(
                position
                    .rules()
                    .holes()
                    .all(|hole| seeds.count(Place::Hole(hole)) == position.seeds(hole).into())
            );
        }
    }
    assert!(
        in_mid_sowing > 10_000 && saves > 5000,
        "{in_mid_sowing} in mid-sowing, {saves} saves"
    );
}
