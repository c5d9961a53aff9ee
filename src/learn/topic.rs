use crate::rules::Finish;

/// A section of the rules page. Each step's sentence links to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
pub enum Topic {
    Board,
    Sowing,
    FullCircle,
    EmptyHole,
    Relay,
    FourInPassing,
    LastSeedFour,
    OpeningFours,
    LastEight,
    Pass,
    Endless,
    Stopping,
    MoveAgain,
    LastFour,
    Rounds,
    NoMove,
    OwnRow,
}

impl Topic {
    pub fn of_ending(finish: Finish) -> Self {
        match finish {
            Finish::LastEight => Self::LastEight,
            Finish::LastFour => Self::LastFour,
            Finish::NoMove => Self::NoMove,
            Finish::OwnRow => Self::OwnRow,
        }
    }
}
