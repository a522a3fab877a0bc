//! Sorting.
//!
//! The standard sorts compile to several kilobytes for each type and each order. In WebAssembly that is paid for as a
//! download, so there a short merge sort takes their place.

use alloc::vec::Vec;
use core::cmp::Ordering;

const PREFERS_SHORT_CODE: bool = cfg!(target_family = "wasm");

/// Runs of up to this many items are sorted by insertion.
const SHORT_RUN: usize = 8;

/// As `sort_by`.
#[inline]
pub(crate) fn stable_by<T: Clone>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    if PREFERS_SHORT_CODE {
        merge_sort(items, &mut Vec::new(), &order);
    } else {
        items.sort_by(order);
    }
}

/// As `sort_unstable_by`.
#[inline]
pub(crate) fn unstable_by<T: Clone>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    if PREFERS_SHORT_CODE { stable_by(items, order) } else { items.sort_unstable_by(order) }
}

/// As `sort_unstable`.
#[inline]
pub(crate) fn ascending<T: Clone + Ord>(items: &mut [T]) {
    if PREFERS_SHORT_CODE { stable_by(items, T::cmp) } else { items.sort_unstable() }
}

/// As `select_nth_unstable_by`: no item before `place` is then greater than the one there, and none after it is less.
#[inline]
pub(crate) fn select_by<T: Clone>(
    items: &mut [T],
    place: usize,
    order: impl Fn(&T, &T) -> Ordering,
) {
    if PREFERS_SHORT_CODE {
        quickselect(items, place, &order);
    } else {
        items.select_nth_unstable_by(place, order);
    }
}

fn merge_sort<T: Clone>(items: &mut [T], spare: &mut Vec<T>, order: &impl Fn(&T, &T) -> Ordering) {
    if items.len() <= SHORT_RUN {
        for mut at in 1..items.len() {
            let item = items[at].clone();
            while at > 0 && order(&item, &items[at - 1]).is_lt() {
                items[at] = items[at - 1].clone();
                at -= 1;
            }
            items[at] = item;
        }
        return;
    }
    let half = items.len() / 2;
    merge_sort(&mut items[..half], spare, order);
    merge_sort(&mut items[half..], spare, order);
    spare.clear();
    spare.extend_from_slice(&items[..half]);
    // Once the first half is used up, what is left of the second is already in its place.
    let (mut first, mut second) = (0, half);
    while let Some(mut next) = spare.get(first) {
        let place = first + second - half;
        let is_second = items.get(second).is_some_and(|other| order(other, next).is_lt());
        if is_second {
            next = &items[second];
        }
        items[place] = next.clone();
        first += usize::from(!is_second);
        second += usize::from(is_second);
    }
}

fn quickselect<T: Clone>(
    mut items: &mut [T],
    mut place: usize,
    order: &impl Fn(&T, &T) -> Ordering,
) {
    // What is left after so many bad pivots is sorted, so that no input takes quadratic time.
    for _ in 0..2 * items.len().ilog2() {
        if items.len() <= SHORT_RUN {
            break;
        }
        let pivot = items[place].clone();
        let (mut low, mut high) = (0, items.len());
        while low < high {
            if order(&items[low], &pivot).is_lt() {
                low += 1;
            } else if order(&pivot, &items[high - 1]).is_lt() {
                high -= 1;
            } else {
                items.swap(low, high - 1);
                (low, high) = (low + 1, high - 1);
            }
        }
        if place < low {
            items = &mut items[..low];
        } else {
            (items, place) = (&mut items[low..], place - low);
        }
    }
    merge_sort(items, &mut Vec::new(), order);
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn the_merge_sort_agrees_with_the_standard_one(mut items in vec((0..20_u8, any::<u8>()), 0..200)) {
            let mut expected = items.clone();
            expected.sort_by_key(|it| it.0);
            merge_sort(&mut items, &mut Vec::new(), &|one: &(u8, u8), other| one.0.cmp(&other.0));
            prop_assert_eq!(items, expected);
        }

        #[test]
        fn quickselect_parts_the_items_at_a_place(mut items in vec(0..50, 1..200), place: usize) {
            let (place, mut expected) = (place % items.len(), items.clone());
            expected.sort_unstable();
            quickselect(&mut items, place, &i32::cmp);
            items[..place].sort_unstable();
            items[place + 1..].sort_unstable();
            prop_assert_eq!(items, expected);
        }
    }
}
