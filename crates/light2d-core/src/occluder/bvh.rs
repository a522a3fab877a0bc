//! The bounding volume hierarchy again, with four children to a node, for the one question that every
//! light asks: which leaves touch this box? Testing four boxes at once spares most of the branches
//! that a CPU mispredicts.

use alloc::vec::Vec;

use glam::Vec4;

use super::set::Node;
use crate::math::Bounds;

/// Set in a child that is a leaf's place among the binary nodes. Without it, a child is the place of
/// another wide node.
const LEAF: u32 = 0x8000_0000;

#[derive(Clone, Copy, Debug)]
struct WideNode {
    /// The children's least x and y, and their greatest negated.
    sides: [Vec4; 4],
    children: [u32; 4],
}

#[derive(Clone, Debug, Default)]
pub(super) struct WideBvh(Vec<WideNode>);

impl WideBvh {
    pub fn rebuild(&mut self, nodes: &[Node]) {
        self.0.clear();
        if !nodes.is_empty() {
            self.add(nodes, 0);
        }
    }

    /// Appends the wide node of a binary node's grandchildren, and then theirs.
    fn add(&mut self, nodes: &[Node], node: usize) -> u32 {
        let children = |node: usize| {
            let is_leaf = !nodes[node].edges.is_empty();
            let second = (!is_leaf).then(|| nodes[node + 1].next as usize);
            [node + usize::from(!is_leaf)].into_iter().chain(second)
        };
        let (index, mut wide) =
            (self.0.len(), WideNode { sides: [Vec4::INFINITY; 4], children: [0; 4] });
        self.0.push(wide);
        for (lane, child) in children(node).flat_map(children).enumerate() {
            // Rounding keeps the order of two numbers or makes them equal, so it loses no overlap.
            let Bounds { min, max } = nodes[child].extent.bounds;
            for (side, place) in wide.sides.iter_mut().zip([min.x, min.y, -max.x, -max.y]) {
                side[lane] = place as f32;
            }
            wide.children[lane] = if nodes[child].edges.is_empty() {
                self.add(nodes, child)
            } else {
                child as u32 | LEAF
            };
        }
        self.0[index] = wide;
        index as u32
    }

    /// Shows `found`, in their order, the leaves that touch `bounds` or all but touch them, until it
    /// returns false.
    #[inline]
    pub fn visit(&self, Bounds { min, max }: Bounds, mut found: impl FnMut(usize) -> bool) {
        let [x, y, low_x, low_y] =
            Vec4::from((max.as_vec2(), -min.as_vec2())).min(Vec4::MAX).to_array();
        // Each of at most 32 levels leaves up to three children waiting.
        let (mut waiting, mut count) = ([0_u32; 128], usize::from(!self.0.is_empty()));
        while count > 0 {
            count -= 1;
            let next = waiting[count % 128];
            if next >= LEAF {
                if !found((next - LEAF) as usize) {
                    return;
                }
                continue;
            }
            let WideNode { sides: [a, b, c, d], children } = &self.0[next as usize];
            let touching = (a.cmple(Vec4::splat(x))
                & b.cmple(Vec4::splat(y))
                & c.cmple(Vec4::splat(low_x))
                & d.cmple(Vec4::splat(low_y)))
            .bitmask();
            let mut push = |lane: usize| {
                waiting[count % 128] = children[lane];
                count += (touching >> lane & 1) as usize;
            };
            push(3);
            push(2);
            push(1);
            push(0);
        }
    }
}
