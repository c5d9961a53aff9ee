use super::{Hole, Seeds, Side};

/// One thing that happens in a move. Events are facts: replaying them needs no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The mover takes every seed of the chosen hole into the hand.
    Lift { hole: Hole, seeds: Seeds },
    /// One seed falls from the hand. The hole now `holds` that many.
    Drop {
        hole: Hole,
        holds: Seeds,
        in_hand: Seeds,
    },
    /// The four seeds in a hole go to a store.
    Capture {
        hole: Hole,
        by: Side,
        reason: CaptureReason,
    },
    /// The last seed fell among others, and the mover lifts them all for another lap.
    Relay { hole: Hole, seeds: Seeds },
    /// The sowing has come back to where it was `laps` laps ago, so this hole is not lifted.
    Endless { hole: Hole, laps: u32 },
    /// A last seed that made four has earned this player another turn.
    MoveAgain { side: Side },
    /// This player has no seeds, so the other moves.
    Pass { side: Side },
    /// Every seed on the board and in the hand goes to a store, and the game or round is over.
    LastSeeds { by: Side, seeds: Seeds },
    /// This player is to move and has no seeds, and the game is over. Under
    /// [`Finish::OwnRow`](super::Finish::OwnRow), `LastSeeds` follows if any are left.
    NoMove { side: Side },
    /// Between rounds, a hole gets a new owner.
    HoleWon { hole: Hole, by: Side },
    /// The stores are emptied and every hole holds four again.
    NewRound { starter: Side },
}

/// Which rule made a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaptureReason {
    /// A seed other than the lap's last made four. As a rule, the hole's owner takes them.
    InPassing,
    /// The lap's last seed made four. As a rule, the mover takes them.
    LastSeed,
}
