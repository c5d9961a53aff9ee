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
use crate::storage::{Report, read_game, write_game};

fn pick<T: Clone>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())].clone()
}

fn any_verb(rng: &mut Rng) -> Verb {
    use Verb::*;
    let side = pick(rng, &Side::BOTH);
    let screen = pick(
        rng,
        &[
            Screen::Classroom,
            Screen::SetUp,
            Screen::Learn,
            Screen::Exercise,
            Screen::Rules,
            Screen::Games,
        ],
    );
    let ending = pick(
        rng,
        &[Ending::Agreed, Ending::Called, Ending::Resigned(side)],
    );
    let task = pick(
        rng,
        &[FileTask::Open, FileTask::SaveCopy, FileTask::Diagram],
    );
    let step_by_step = rng.bool();
    #[rustfmt::skip]
    let verbs = [
        Show(screen), Show(Screen::Play), Show(Screen::Play), Leave, BackAcrossMoves, StepByStep, Quiz,
        Guess(side), NextPreview, NextSpeed, Flip, ZoomIn, ZoomOut, Undo, Undo, Redo, GoToLatest,
        ReplayGame, StopReplay, End(ending), PlayOn, NextRound, Rematch, StartGame,
        StartSetUp { step_by_step }, Note, Promote, DeleteVariation, LetComputerPlay, Hint, Values,
        ShowLine, TakeBack, KeepMove, Review, CloseReview, CopyMoves, CopyPosition, File(task),
        UseTypedPath, Continue, StartCourse, ResetProgress, DefaultSettings,
    ];
    pick(rng, &verbs)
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
    match rng.u8(..100) {
        0..30 => {
            let legal = state
                .table()
                .map(|table| table.game().standing().position.moves().collect::<Vec<_>>());
            Command::ClickHole(rng.choice(legal.unwrap_or_default()).unwrap_or(hole))
        }
        30..34 => Command::ClickHole(hole),
        34..38 => Command::HoleKey(HoleKey {
            column: hole.column(),
            shift: rng.bool(),
        }),
        38..52 => Command::Tick(Duration::from_millis(rng.u64(..3000))),
        52..66 => Command::Do(Verb::Transport(any_transport(rng))),
        66..84 => Command::Do(any_verb(rng)),
        84 => Command::ReplayMove(
            rng.choice(&game.tree()[node].children)
                .copied()
                .unwrap_or(node),
        ),
        85 => Command::VisitMove(node),
        86 => Command::SetNote(
            (0..rng.usize(..8))
                .map(|_| pick(rng, &['"', '\\', '\n', '\r', '\0', 'ŋ', 'ሀ', ' ']))
                .collect(),
        ),
        87 => Command::Settings(Settings {
            speed: pick(rng, &Speed::ALL),
            coach: rng.u8(..4) == 0,
            ..state.settings
        }),
        88 => {
            let mut form = NewGame {
                rules,
                ..state.new_game.clone()
            };
            form.players[hole.row()].computer = (rng.u8(..3) == 0).then_some(Level::Easy);
            Command::EditNewGame(form)
        }
        89 => {
            let (place, owns) = (
                pick(rng, &[Place::Hole(hole), Place::Store(hole.row())]),
                rng.u8(..),
            );
            let edits = [
                Edit::Add(place),
                Edit::Remove(place),
                Edit::Clear,
                Edit::FillStores,
                Edit::Opening(rules),
                Edit::SouthOwns(owns),
            ];
            Command::Edit(pick(rng, &edits))
        }
        90 => Command::Paste(match rng.bool() {
            true => random_position(rules, rng).to_string(),
            false => write_moves(game.actions().skip(rng.usize(..3))),
        }),
        91 => {
            let (lesson, puzzle, streak) = (
                rng.usize(..course().len()),
                rng.usize(..puzzles().len()),
                rng.u32(..20),
            );
            Command::Begin(pick(
                rng,
                &[
                    Kind::Lesson { lesson, task: 0 },
                    Kind::Puzzle(puzzle),
                    Kind::Drill { streak },
                ],
            ))
        }
        92 => Command::Reverse(rng.usize(..2)),
        93 => Command::Example(rng.usize(..20), any_transport(rng)),
        94 if rng.u8(..8) == 0 => {
            Command::Stored(Report::Opened(None, Box::new(game.clone()), Intent::Resume))
        }
        // The latest job, or one that is long out of date.
        _ => match jobs.iter().rev().nth(rng.usize(..2)) {
            Some((id, Job::Move { standing, .. })) => match random_action(standing, rng) {
                Some(action) => Command::Answered(*id, Answer::Move(action)),
                None => Command::ClickBoard,
            },
            Some((id, Job::Judge { .. })) => Command::Answered(*id, Answer::Judged(None)),
            _ => Command::Do(Verb::CloseReview),
        },
    }
}

#[test]
fn a_hundred_thousand_random_commands_lose_no_seed_and_no_move() {
    let mut rng = Rng::with_seed(6);
    let mut state = State::new(Startup::default(), rng.fork(), || Timestamp::UNIX_EPOCH);
    let (mut saved, mut jobs) = (state.play.game().clone(), Vec::new());
    let (mut in_mid_sowing, mut saves) = (0, 0);
    for _ in 0..100_000 {
        let command = any_command(&state, &jobs, &mut rng);
        for effect in state.apply(command.clone()) {
            match effect {
                Effect::Store(Request::Save(_, game)) => {
                    saved = read_game("game.ron", write_game(&game).unwrap().as_bytes()).unwrap();
                    saves += 1;
                }
                Effect::Think(id, job) => jobs.push((id, job)),
                _ => {}
            }
        }
        assert!(saved == *state.play.game(), "not saved after {command:?}");
        let Some(table) = state.table() else { continue };
        assert!(
            !state.story().headline.is_empty(),
            "nothing is said after {command:?}"
        );
        let (seeds, position) = (table.frame().to, table.game().standing().position);
        let places = position
            .rules()
            .holes()
            .map(Place::Hole)
            .chain(Side::BOTH.map(Place::Store));
        let counted: usize = places
            .chain([Place::Hand])
            .map(|place| seeds.count(place))
            .sum();
        assert_eq!(counted, position.rules().total_seeds().into());
        if table.showing().is_some() {
            in_mid_sowing += 1;
        } else {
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
