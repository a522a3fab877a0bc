//! A map for things that are given ascending ids.

use alloc::vec::Vec;
use core::panic::{RefUnwindSafe, UnwindSafe};

/// A map that is a sorted list. It compiles to a small part of the code of a `BTreeMap`.
///
/// Finding and removing take logarithmic time, as does adding a key above all others. Adding any other shifts those above it.
#[derive(Debug)]
pub struct IdMap<K, V> {
    /// One that is removed leaves a gap, until half are gaps.
    entries: Vec<(K, Option<V>)>,
    count: usize,
}

// These are as for a `BTreeMap`. Public types that hold a map take their own from them.
impl<K, V> Unpin for IdMap<K, V> {}
impl<K: RefUnwindSafe, V: RefUnwindSafe> UnwindSafe for IdMap<K, V> {}

impl<K, V> Default for IdMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K, V> IdMap<K, V> {
    /// An empty one.
    pub const fn new() -> Self {
        Self { entries: Vec::new(), count: 0 }
    }

    /// How many values it has.
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Its keys and values, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.entries.iter().filter_map(|(key, value)| Some((key, value.as_ref()?)))
    }

    /// Its values, in that order.
    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    /// Its values, to change.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.entries.iter_mut().filter_map(|(_, value)| value.as_mut())
    }

    /// Its values, to keep.
    pub fn into_values(self) -> impl Iterator<Item = V> {
        self.entries.into_iter().filter_map(|(_, value)| value)
    }

    /// Drops each value that is not wanted.
    pub fn retain(&mut self, mut is_wanted: impl FnMut(&mut V) -> bool) {
        self.entries.retain_mut(|(_, value)| value.as_mut().is_some_and(&mut is_wanted));
        self.count = self.entries.len();
    }
}

impl<K: Copy + Ord, V> IdMap<K, V> {
    /// The value of a key.
    pub fn get(&self, key: K) -> Option<&V> {
        self.entries[self.place_of(key).ok()?].1.as_ref()
    }

    /// The value of a key, to change.
    pub fn get_mut(&mut self, key: K) -> Option<&mut V> {
        let place = self.place_of(key).ok()?;
        self.entries[place].1.as_mut()
    }

    /// Gives a key a value, in place of any that it had.
    pub fn insert(&mut self, key: K, value: V) {
        let place = self.place_of(key).unwrap_or_else(|place| {
            self.entries.insert(place, (key, None));
            place
        });
        self.count += usize::from(self.entries[place].1.replace(value).is_none());
    }

    /// Takes the value of a key out.
    pub fn remove(&mut self, key: K) -> Option<V> {
        let place = self.place_of(key).ok()?;
        let value = self.entries[place].1.take()?;
        self.count -= 1;
        if 2 * self.count < self.entries.len() {
            self.retain(|_| true);
        }
        Some(value)
    }

    fn place_of(&self, key: K) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&key, |entry| entry.0)
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeMap;

    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn it_agrees_with_a_tree_and_stays_at_least_half_full(edits in vec((0..12, any::<Option<u8>>()), 0..99)) {
            let (mut map, mut tree) = (IdMap::new(), BTreeMap::new());
            for (key, value) in edits {
                prop_assert_eq!(map.get(key), tree.get(&key));
                if let Some(value) = value {
                    map.insert(key, value);
                    tree.insert(key, value);
                } else {
                    prop_assert_eq!(map.remove(key), tree.remove(&key));
                }
                prop_assert!(map.iter().eq(&tree) && map.len() == tree.len());
                prop_assert!(map.entries.len() <= 2 * tree.len());
            }
        }
    }
}
