//! The transposition table: what earlier searches found out about a board.

use super::score::Score;
use crate::rules::{Board, Pit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
    pub best: Pit,
}

#[derive(Clone, Copy)]
pub struct Key(u64);

impl Key {
    /// `context` is whatever else the board's value depends on.
    #[inline]
    pub fn new(board: &Board, context: u64) -> Self {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        // The constants are digits of pi.
        let [a, b, c, d] = board.words();
        let near = fold(a ^ 0x243f_6a88_85a3_08d3, b ^ 0x1319_8a2e_0370_7344);
        let far = fold(c ^ 0xa409_3822_299f_31d0, d ^ 0x082e_fa98_ec4e_6c89);
        Self(fold(near ^ context, far ^ 0x4528_21e6_38d0_1377))
    }
}

/// An entry and the high half of its key in one word; zero when free. Being a plain number lets
/// the system hand out the table's pages only as they are touched.
type Slot = u64;

const SLOTS_IN_BUCKET: usize = 4;

/// From the lowest bit: 8 of depth, 2 of bound, 5 of pit, and 17 of score, enough for 63 fours.
fn pack(key: Key, entry: Entry) -> Slot {
    let (best, bound) = (entry.best.lane() as i32, entry.bound as i32);
    let word = entry.score << 15 | best << 10 | bound << 8 | i32::from(entry.depth);
    key.0 >> 32 << 32 | Slot::from(word as u32)
}

fn unpack(slot: Slot) -> Entry {
    let word = slot as i32;
    Entry {
        score: word >> 15,
        bound: match word >> 8 & 3 {
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exact,
        },
        depth: word as u8,
        best: Pit::from_lane((word >> 10) as u8),
    }
}

fn matches(slot: Slot, key: Key) -> bool {
    slot >> 32 == key.0 >> 32 && slot != 0
}

pub struct Transpositions(Vec<[Slot; SLOTS_IN_BUCKET]>);

impl Transpositions {
    const MOST_BYTES: usize = 32 << 20;

    /// Large enough for a search of that many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        let most = Self::MOST_BYTES / size_of::<[Slot; SLOTS_IN_BUCKET]>();
        let buckets = (nodes / 2).clamp(1024, most as u64) as usize;
        Self(vec![[0; SLOTS_IN_BUCKET]; buckets.next_power_of_two()])
    }

    #[inline]
    fn index(&self, key: Key) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Entry> {
        let bucket = &self.0[self.index(key)];
        let slot = bucket.iter().find(|&&slot| matches(slot, key))?;
        Some(unpack(*slot))
    }

    /// Replaces the board's own entry, or else the shallowest of its bucket.
    #[inline]
    pub fn put(&mut self, key: Key, entry: Entry) {
        let index = self.index(key);
        let worth = |slot: Slot| (!matches(slot, key), unpack(slot).depth);
        if let Some(slot) = self.0[index].iter_mut().min_by_key(|slot| worth(**slot)) {
            *slot = pack(key, entry);
        }
    }
}
