//! The fast path: sows a whole lap with a few vector operations, and reports no events.
//! A property test holds it equal to the one sowing loop, which it calls for the rare cases.

mod board;
mod counting;

use std::sync::OnceLock;

use wide::bytemuck::cast;
use wide::u8x32;

use super::{BySide, CAPTURE_SEEDS, Finish, Fours, MAX_HOLES, Position, Rules, Setup, Side};
use board::LANES;
pub use board::{Board, Pit, Pits};

/// A sowing longer than this may be endless, which only the sowing loop can tell.
const MOST_LAPS: usize = 56;

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Opponent,
    /// After a pass, or as an extra turn.
    SameMover,
    Over,
}

/// The result of a move.
#[derive(Clone, Copy, Debug)]
pub struct Sown {
    pub board: Board,
    pub next: Next,
    /// Fours that the mover won less those that the opponent won. The starter's last seeds are
    /// left out, since no move changes who gets them.
    pub gain: i8,
}

/// Where a lap goes, by its number of seeds and then the pit it starts from.
struct Laps {
    /// All ones in each pit that gets a seed. For no seeds: in each pit but the start.
    reached: [[u8x32; LANES]; LANES],
    last: [[Pit; LANES]; LANES],
}

impl Laps {
    fn of(rules: Rules) -> &'static Self {
        static BY_SIZE: [OnceLock<Box<Laps>>; MAX_HOLES / 2 + 1] = [const { OnceLock::new() }; _];
        BY_SIZE[usize::from(rules.holes_per_row())].get_or_init(|| {
            let mut laps = Box::new(Self {
                reached: [[u8x32::splat(0); LANES]; LANES],
                last: [[Pit::default(); LANES]; LANES],
            });
            for hole in rules.holes() {
                let from = Pit::of(hole, Side::South);
                laps.reached[0][from.lane()] = !Pits::from_iter([from]).mask();
                let pit_after = |steps| Pit::of(rules.hole_after(hole, steps), Side::South);
                for seeds in 1..=rules.hole_count() {
                    let reached: Pits = (1..=seeds).map(pit_after).collect();
                    laps.reached[seeds][from.lane()] = reached.mask();
                    laps.last[seeds][from.lane()] = pit_after(seeds);
                }
            }
            laps
        })
    }
}

/// Plays moves on the boards of one game or round.
#[derive(Clone, Copy)]
pub struct Sower {
    /// For its rules and ownership.
    setup: Setup,
    laps: &'static Laps,
    /// As each player sees the board.
    owned: BySide<Pits>,
    /// All ones in each pit whose fours are the mover's, whichever seed makes them.
    kept: BySide<u8x32>,
    /// The other pits where the mover gets a four, if the last seed makes it.
    raided: BySide<Pits>,
    finish: Finish,
    move_again: bool,
    last_fours: u8,
    starters_fours: u8,
}

impl Sower {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let owned = BySide::from_fn(|side| {
            let own = rules.holes().filter(|&hole| position.owner(hole) == side);
            own.map(|hole| Pit::of(hole, side)).collect::<Pits>()
        });
        Self {
            setup: *position.setup(),
            laps: Laps::of(rules),
            owned,
            kept: BySide::from_fn(|side| match rules.fours() {
                Fours::Mover => u8x32::splat(u8::MAX),
                Fours::Usual | Fours::Owner => owned[side].mask(),
            }),
            raided: BySide::from_fn(|side| match rules.fours() {
                Fours::Usual => !owned[side],
                Fours::Mover | Fours::Owner => Pits::from_iter([]),
            }),
            finish: rules.finish(),
            move_again: rules.move_again(),
            last_fours: rules.last_seeds() / CAPTURE_SEEDS,
            starters_fours: rules.starters_seeds() / CAPTURE_SEEDS,
        }
    }

    #[inline]
    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    #[inline]
    pub fn move_again(&self) -> bool {
        self.move_again
    }

    /// The pits that the player to move owns.
    #[inline]
    pub fn owned(&self, board: &Board) -> Pits {
        self.owned[board.mover()]
    }

    #[inline]
    pub fn moves(&self, board: &Board) -> Pits {
        board.occupied() & self.owned(board)
    }

    /// The fours that either player could still win.
    #[inline]
    pub fn at_stake(&self, board: &Board) -> u8 {
        board.fours - self.starters_fours
    }

    /// `from` must be one of [`Sower::moves`].
    #[inline(always)]
    pub fn sow(&self, board: &Board, from: Pit) -> Sown {
        let (mover, holes) = (board.mover(), self.setup.rules.hole_count());
        let (mut seeds, mut captures) = (board.seeds, u8x32::splat(0));
        let mut drop_into = |seeds: &mut u8x32, reached: u8x32| {
            // All ones is minus one, so subtracting a mask adds one wherever it is set.
            *seeds -= reached;
            let fours = seeds.simd_eq(u8x32::splat(CAPTURE_SEEDS)) & reached;
            *seeds &= !fours;
            captures -= fours;
        };
        let (mut at, mut in_hand) = (from, usize::from(board.seeds_in(from)));
        let mut laps = 0;
        let last_seed_captures = loop {
            seeds &= self.laps.reached[0][at.lane()];
            while in_hand > holes {
                drop_into(&mut seeds, self.laps.reached[holes % LANES][at.lane()]);
                in_hand -= holes;
            }
            let last = self.laps.last[in_hand % LANES][at.lane()];
            let held = seeds.as_array()[last.lane()];
            drop_into(&mut seeds, self.laps.reached[in_hand % LANES][at.lane()]);
            at = last;
            // One test for both ways to stop, since it is the branch that is hard to predict.
            if u32::from(held) * u32::from(held ^ (CAPTURE_SEEDS - 1)) == 0 {
                break held != 0;
            }
            in_hand = usize::from(held) + 1;
            laps += 1;
            if laps == MOST_LAPS {
                return self.sow_seed_by_seed(board, from);
            }
        };
        let taken = sum(captures);
        let taken_abroad = last_seed_captures & self.raided[mover].contains(at);
        let own = sum(captures & self.kept[mover]) + u8::from(taken_abroad);
        let gain = 2 * own as i8 - taken as i8;
        let mut after = *board;
        (after.seeds, after.fours) = (seeds, board.fours - taken);
        let next = if after.fours > self.last_fours {
            match self.give_turn(&mut after, last_seed_captures & self.move_again) {
                Next::Over if self.finish == Finish::OwnRow => {
                    return self.sow_seed_by_seed(board, from);
                }
                next => next,
            }
        } else if after.fours == self.last_fours && self.last_fours == self.starters_fours {
            Next::Over
        } else {
            // The order of the last captures matters.
            return self.sow_seed_by_seed(board, from);
        };
        Sown {
            board: after,
            next,
            gain,
        }
    }

    #[inline(always)]
    fn give_turn(&self, board: &mut Board, again: bool) -> Next {
        let (turned, occupied) = (board.turned(), board.occupied());
        let own = occupied & self.owned(board);
        let stranded = if again {
            own.is_empty()
        } else {
            own == occupied
        };
        if stranded && !self.finish.has_passing() {
            Next::Over
        } else if again != stranded {
            Next::SameMover
        } else {
            *board = turned;
            Next::Opponent
        }
    }

    #[cold]
    #[inline(never)]
    fn sow_seed_by_seed(&self, board: &Board, from: Pit) -> Sown {
        let (mover, rules) = (board.mover(), self.rules());
        let mut setup = Setup {
            to_move: Some(mover),
            starter: mover,
            stores: BySide::default(),
            ..self.setup
        };
        setup.stores[mover] = rules.total_seeds() - board.fours * CAPTURE_SEEDS;
        for (seeds, hole) in setup.holes.iter_mut().zip(rules.holes()) {
            *seeds = board.seeds_in(Pit::of(hole, mover));
        }
        let before = Position(setup);
        let after = before
            .play(from.hole(mover))
            .expect("only legal moves are sown");
        let (was, now) = (before.score_if_stopped(), after.score_if_stopped());
        let won = |side| ((now[side] - was[side]) / CAPTURE_SEEDS) as i8;
        Sown {
            board: Board::of(&after),
            next: match after.to_move() {
                None => Next::Over,
                Some(side) if side == mover => Next::SameMover,
                Some(_) => Next::Opponent,
            },
            gain: won(mover) - won(mover.other()),
        }
    }
}

/// The sum of all lanes, if it fits in one.
#[inline(always)]
fn sum(lanes: u8x32) -> u8 {
    let [a, b, c, d]: [u64; 4] = cast(lanes);
    ((a + b + c + d).wrapping_mul(u64::MAX / 0xff) >> 56) as u8
}
