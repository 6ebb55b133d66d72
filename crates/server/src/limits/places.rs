//! Limits on how many of something one holder may have at once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use igroteka_protocol::Refusal;
use parking_lot::Mutex;

type Taken<Key> = Arc<Mutex<HashMap<Key, u32>>>;

pub(super) struct Places<Key> {
    /// `None` is no limit.
    each: Option<u32>,
    taken: Taken<Key>,
}

/// Given back when it is dropped.
pub(crate) struct Place<Key: Hash + Eq + Copy>(Option<(Taken<Key>, Key)>);

impl<Key: Hash + Eq + Copy> Places<Key> {
    pub(super) fn new(each: Option<u32>) -> Self {
        Self { each, taken: Taken::default() }
    }

    pub(super) fn is_full(&self, holder: Key) -> bool {
        self.each.is_some_and(|each| self.taken.lock().get(&holder).copied().unwrap_or(0) >= each)
    }

    pub(super) fn take(&self, holder: Key) -> Result<Place<Key>, Refusal> {
        let Some(each) = self.each else { return Ok(Place(None)) };
        let mut taken = self.taken.lock();
        if taken.get(&holder).copied().unwrap_or(0) >= each {
            return Err(Refusal::TooManyConnections);
        }
        *taken.entry(holder).or_default() += 1;
        Ok(Place(Some((self.taken.clone(), holder))))
    }
}

impl<Key: Hash + Eq + Copy> Drop for Place<Key> {
    fn drop(&mut self) {
        let Some((taken, holder)) = &self.0 else { return };
        if let Entry::Occupied(mut count) = taken.lock().entry(*holder) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_holder_who_has_given_all_back_is_forgotten() {
        let places = Places::new(Some(2));
        let held = ["ann", "ann", "bob", "ann"].map(|holder| places.take(holder));
        assert_eq!(held.each_ref().map(Result::is_ok), [true, true, true, false]);
        drop(held);
        assert!(places.taken.lock().is_empty());
    }
}
