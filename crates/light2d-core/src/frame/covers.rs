//! Leaves out the quads that opaque tiles hide, as where a floor or a wall is laid over the ground.
//!
//! A quad is convex. So if each corner of one is also a corner of a later one, it lies within that. Tiles of layers
//! with one grid have just the same corners, and a hash table finds those by their middles.

use alloc::vec::Vec;

use glam::IVec4;

use crate::layout::quad::Quad;

/// The quads that are known to be opaque.
#[derive(Debug, Default)]
pub(super) struct Covers {
    /// The first quad that a new one may hide. Earlier ones are in another part of the frame, or under its bloom.
    pub since: u32,
    /// The index of each, and what `since` was then.
    list: Vec<[u32; 2]>,
    /// A hash table of places in that, plus 1. Of two that want one slot, the later has it.
    slots: Vec<u32>,
}

/// The xs and the ys of a quad's corners.
#[inline]
fn corners(quad: &Quad) -> [IVec4; 2] {
    let places = |words: [u32; 4]| bytemuck::cast::<_, IVec4>(words) >> 8_u32;
    [places(quad.xs), places(quad.ys)]
}

/// Of the middle of a diagonal, which in a parallelogram is the same for any order of the corners.
#[inline]
fn hash(Quad { xs, ys }: &Quad) -> usize {
    let middle = |words: &[u32; 4]| (words[0] >> 8) + (words[3] >> 8);
    ((u64::from(middle(xs)) << 25 | u64::from(middle(ys))).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        >> 40) as usize
}

fn hides(cover: &Quad, quad: &Quad) -> bool {
    let (of_cover, [xs, ys]) = (corners(cover), corners(quad));
    let is_corner = |it: usize| {
        (of_cover[0].cmpeq(IVec4::splat(xs[it])) & of_cover[1].cmpeq(IVec4::splat(ys[it]))).any()
    };
    // Only a flipped tile has them in another order.
    of_cover == [xs, ys] || (0..4).all(is_corner)
}

impl Covers {
    pub fn clear(&mut self) {
        self.list.clear();
        self.since = 0;
    }

    #[inline]
    pub fn add(&mut self, index: usize) {
        self.list.push([index as u32, self.since]);
    }

    /// Shrinks each hidden quad to a point. The rest keep their places, and so do the draws.
    pub fn hide(&mut self, quads: &mut [Quad]) {
        let Some(&[last, _]) = self.list.last() else { return };
        // With this much room, few lose their slot, and those only hide nothing.
        let mask = (16 * self.list.len()).next_power_of_two().min(1 << 20) - 1;
        self.slots.clear();
        self.slots.resize(mask + 1, 0);
        for (place, &[index, _]) in (1..).zip(&self.list) {
            self.slots[hash(&quads[index as usize]) & mask] = place;
        }
        for index in 0..last {
            let quad = &quads[index as usize];
            let Some(place) = self.slots[hash(quad) & mask].checked_sub(1) else { continue };
            let [cover, since] = self.list[place as usize];
            if (since..cover).contains(&index) && hides(&quads[cover as usize], quad) {
                let Quad { xs, ys } = &mut quads[index as usize];
                xs.iter_mut().chain(ys).for_each(|word| *word &= 255);
            }
        }
    }
}
