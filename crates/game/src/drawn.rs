//! What a room's matches have drawn from a game's lists, so that an evening repeats none of it.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::GameRng;

/// A list that matches draw from. Its items are known by position, so add new ones at the end.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    /// It is stored, so it can never change.
    pub name: &'static str,
    pub size: usize,
}

/// For each pool, a bit for each item. It is in every snapshot, so it has to be small.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawn(BTreeMap<String, Vec<u32>>);

impl Drawn {
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// So many items in random order. Drawn ones come only when the others have run out.
    pub fn pick(&self, pool: Pool, count: usize, rng: &mut GameRng) -> Vec<usize> {
        let mut items = Vec::from_iter(0..pool.size);
        items.shuffle(rng);
        items.sort_by_key(|&item| self.has(pool, item));
        items.truncate(count);
        items.shuffle(rng);
        items
    }

    /// Once all of a pool is drawn it starts again, less those of `items` that were repeats.
    pub fn add(&mut self, pool: Pool, items: &[usize]) {
        let repeats = Vec::from_iter(items.iter().copied().filter(|&item| self.has(pool, item)));
        items.iter().for_each(|&item| self.mark(pool, item));
        if self.left(pool) == 0 {
            self.start_again(pool);
            repeats.into_iter().for_each(|item| self.mark(pool, item));
        }
    }

    pub fn left(&self, pool: Pool) -> usize {
        (0..pool.size).filter(|&item| !self.has(pool, item)).count()
    }

    pub fn start_again(&mut self, pool: Pool) {
        self.0.remove(pool.name);
    }

    fn has(&self, pool: Pool, item: usize) -> bool {
        let bits = self.0.get(pool.name).and_then(|bits| bits.get(item / 32));
        bits.is_some_and(|bits| bits >> (item % 32) & 1 == 1)
    }

    fn mark(&mut self, pool: Pool, item: usize) {
        let bits = self.0.entry(pool.name.to_owned()).or_default();
        bits.resize(bits.len().max(item / 32 + 1), 0);
        bits[item / 32] |= 1 << (item % 32);
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn nothing_comes_a_second_time_before_everything_has_come_once() {
        let (pool, rng) = (Pool { name: "words", size: 70 }, &mut GameRng::seed_from_u64(1));
        let (mut drawn, mut times) = (Drawn::new(), [0; 70]);
        for _ in 0..30 {
            let items = drawn.pick(pool, 25, rng);
            drawn.add(pool, &items);
            items.iter().for_each(|&item| times[item] += 1);
            assert!(times.iter().max().unwrap() - times.iter().min().unwrap() <= 1, "{times:?}");
        }
        assert_eq!(times.iter().sum::<usize>(), 750);
    }
}
