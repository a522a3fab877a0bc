//! A bounding volume hierarchy with four children to a node, which can be edited.
//!
//! Testing four boxes at once spares most of the branches that a CPU mispredicts. The tree is built from
//! the top, and then edited as an R-tree is: a leaf goes where it enlarges the boxes least, and a full
//! node splits in two. Only a split of the root makes the tree deeper, so no order of edits unbalances it.

use alloc::vec::Vec;
use core::ops::Range;

use glam::Vec4;

use crate::{math::Bounds, sort};

/// Set in a child that is the number of a leaf. Without it, a child is the place of another node.
const LEAF: u32 = 0x8000_0000;
/// Stands for no child, and for the root's parent.
const NONE: u32 = u32::MAX;

/// What is known of a group of edges without looking at each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    pub bounds: Bounds,
    /// The greatest height.
    pub height: f32,
    /// Holds the `shaded_inside` of each.
    pub shaded_solids: Bounds,
}

impl Extent {
    pub const EMPTY: Self =
        Self { bounds: Bounds::EMPTY, height: 0.0, shaded_solids: Bounds::EMPTY };

    pub fn union(self, other: Self) -> Self {
        Self {
            bounds: self.bounds.union(other.bounds),
            height: self.height.max(other.height),
            shaded_solids: self.shaded_solids.union(other.shaded_solids),
        }
    }
}

/// Leaves with numbers in a row, which are built into the tree in that order. For a ring or a line, that lets
/// the cell pass tell which edges join.
#[derive(Clone, Debug)]
pub(super) struct Path {
    pub leaves: Range<u32>,
    pub bounds: Bounds,
}

/// A leaf or a node, by its number.
pub(super) enum Child {
    Leaf(u32),
    Node(u32),
}

/// What a search for a box reads of a node.
#[derive(Clone, Copy, Debug)]
struct Node {
    /// The children's least x and y, and their greatest negated.
    sides: [Vec4; 4],
    children: [u32; 4],
}

/// The rest of a node.
#[derive(Clone, Copy, Debug)]
struct Links {
    extents: [Extent; 4],
    parent: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Bvh {
    nodes: Vec<Node>,
    links: Vec<Links>,
    unused: Vec<u32>,
    root: Option<u32>,
    /// The node of each leaf.
    homes: Vec<u32>,
}

/// A part of the tree that is still to be built.
enum Span {
    Paths(Range<usize>),
    Leaves(Range<u32>),
}

impl Span {
    fn of(range: Range<usize>, paths: &[Path]) -> Self {
        if range.len() == 1 {
            Self::Leaves(paths[range.start].leaves.clone())
        } else {
            Self::Paths(range)
        }
    }

    /// Paths are halved across their longer side. A single leaf stays whole.
    fn halves(self, paths: &mut [Path]) -> [Option<Self>; 2] {
        match self {
            Self::Leaves(range) if range.len() == 1 => [Some(Self::Leaves(range)), None],
            Self::Leaves(Range { start, end }) => {
                [start..start.midpoint(end), start.midpoint(end)..end]
                    .map(|it| Some(Self::Leaves(it)))
            }
            Self::Paths(Range { start, end }) => {
                let middle = |path: &Path| path.bounds.min + path.bounds.max;
                let middles = Bounds::around(paths[start..end].iter().map(middle));
                let (axis, half) = ((middles.max - middles.min).max_position(), (end - start) / 2);
                sort::select_by(&mut paths[start..end], half, |one, other| {
                    middle(one)[axis].total_cmp(&middle(other)[axis])
                });
                [start..start + half, start + half..end].map(|it| Some(Self::of(it, paths)))
            }
        }
    }
}

impl Bvh {
    /// Replaces the tree with one of the leaves of some paths, which it reorders.
    pub fn rebuild(&mut self, paths: &mut [Path], extent_of: &impl Fn(u32) -> Extent) {
        self.nodes.clear();
        self.links.clear();
        self.unused.clear();
        self.root = (!paths.is_empty())
            .then(|| self.build(Span::of(0..paths.len(), paths), paths, extent_of));
    }

    fn build(&mut self, span: Span, paths: &mut [Path], extent_of: &impl Fn(u32) -> Extent) -> u32 {
        let node = self.new_node();
        let quarters = span.halves(paths).map(|half| half.map(|it| it.halves(paths)));
        for (lane, quarter) in quarters.into_iter().flatten().flatten().flatten().enumerate() {
            let child = match quarter {
                Span::Leaves(range) if range.len() == 1 => {
                    (range.start | LEAF, extent_of(range.start))
                }
                _ => {
                    let child = self.build(quarter, paths, extent_of);
                    (child, self.extent(child))
                }
            };
            self.set(node, lane, child);
        }
        node
    }

    fn new_node(&mut self) -> u32 {
        self.unused.pop().unwrap_or_else(|| {
            self.nodes.push(Node { sides: [Vec4::INFINITY; 4], children: [NONE; 4] });
            self.links.push(Links { extents: [Extent::EMPTY; 4], parent: NONE });
            self.nodes.len() as u32 - 1
        })
    }

    fn extent(&self, node: u32) -> Extent {
        self.links[node as usize].extents.into_iter().fold(Extent::EMPTY, Extent::union)
    }

    /// The extent of all its leaves.
    pub fn whole(&self) -> Extent {
        self.root.map_or(Extent::EMPTY, |root| self.extent(root))
    }

    pub fn root(&self) -> Option<u32> {
        self.root
    }

    /// A node's children, each with its bounds.
    pub fn children(&self, node: u32) -> impl Iterator<Item = (Child, Bounds)> {
        let (node, links) = (&self.nodes[node as usize], &self.links[node as usize]);
        node.children.iter().zip(&links.extents).filter_map(|(&child, extent)| match child {
            NONE => None,
            LEAF.. => Some((Child::Leaf(child - LEAF), extent.bounds)),
            _ => Some((Child::Node(child), extent.bounds)),
        })
    }

    fn set(&mut self, node: u32, lane: usize, (child, extent): (u32, Extent)) {
        let (Node { sides, children }, Bounds { min, max }) =
            (&mut self.nodes[node as usize], extent.bounds);
        // Rounding keeps the order of two numbers or makes them equal, so it loses no overlap.
        for (side, place) in sides.iter_mut().zip([min.x, min.y, -max.x, -max.y]) {
            side[lane] = place as f32;
        }
        (children[lane], self.links[node as usize].extents[lane]) = (child, extent);
        match child {
            NONE => {}
            LEAF.. => {
                let leaf = (child - LEAF) as usize;
                self.homes.resize(self.homes.len().max(leaf + 1), NONE);
                self.homes[leaf] = node;
            }
            _ => self.links[child as usize].parent = node,
        }
    }

    fn lane_of(&self, node: u32, child: u32) -> Option<usize> {
        self.nodes[node as usize].children.iter().position(|&it| it == child)
    }

    /// Puts `new` in the place of a node's child, and fits the boxes above it. Nodes that are left empty go.
    fn replace(&mut self, mut node: u32, mut old: u32, mut new: (u32, Extent)) {
        while node != NONE {
            self.lane_of(node, old).into_iter().for_each(|lane| self.set(node, lane, new));
            let parent = self.links[node as usize].parent;
            new = (node, self.extent(node));
            if self.nodes[node as usize].children == [NONE; 4] {
                self.unused.push(node);
                (new.0, self.links[node as usize].parent) = (NONE, NONE);
                self.root = self.root.filter(|&root| root != node);
            }
            (old, node) = (node, parent);
        }
    }

    /// Puts a leaf, which may be the same one, in the place of one that has nearly its extent.
    pub fn exchange(&mut self, old: u32, new: u32, extent: Extent) {
        self.replace(self.homes[old as usize], old | LEAF, (new | LEAF, extent));
    }

    pub fn remove(&mut self, leaf: u32) {
        self.replace(self.homes[leaf as usize], leaf | LEAF, (NONE, Extent::EMPTY));
    }

    pub fn insert(&mut self, leaf: u32, extent: Extent) {
        let size = |bounds: Bounds| (bounds.max - bounds.min).element_sum();
        let mut node = self.root.unwrap_or_else(|| self.new_node());
        self.root = Some(node);
        loop {
            let children = self.nodes[node as usize]
                .children
                .into_iter()
                .zip(self.links[node as usize].extents);
            // Of two that hold it already, the smaller is better.
            let cost = |it: &Extent| size(it.bounds.union(extent.bounds)) - 0.99 * size(it.bounds);
            match children
                .filter(|it| it.0 != NONE)
                .min_by(|one, other| cost(&one.1).total_cmp(&cost(&other.1)))
            {
                Some((child @ ..LEAF, _)) => node = child,
                _ => break,
            }
        }
        let mut new = (leaf | LEAF, extent);
        while self.lane_of(node, NONE).is_none() {
            let sibling = self.split(node, new);
            new = (sibling, self.extent(sibling));
            let mut parent = self.links[node as usize].parent;
            if parent == NONE {
                parent = self.new_node();
                self.root = Some(parent);
            }
            self.set(parent, self.lane_of(parent, node).unwrap_or(0), (node, self.extent(node)));
            node = parent;
        }
        self.replace(node, NONE, new);
    }

    /// Shares a full node's children and one more between it and a new node, which it returns.
    fn split(&mut self, node: u32, extra: (u32, Extent)) -> u32 {
        let (children, extents) =
            (self.nodes[node as usize].children, self.links[node as usize].extents);
        let mut five: [_; 5] =
            core::array::from_fn(|it| if it < 4 { (children[it], extents[it]) } else { extra });
        let middle = |it: &(u32, Extent)| it.1.bounds.min + it.1.bounds.max;
        let middles = Bounds::around(five.iter().map(middle));
        let axis = (middles.max - middles.min).max_position();
        sort::stable_by(&mut five, |one, other| middle(one)[axis].total_cmp(&middle(other)[axis]));
        let sibling = self.new_node();
        for (owner, share) in [(node, &five[..3]), (sibling, &five[3..])] {
            (0..4).for_each(|lane| {
                self.set(owner, lane, share.get(lane).copied().unwrap_or((NONE, Extent::EMPTY)))
            });
        }
        sibling
    }

    /// Shows `found`, in their order, the leaves that touch `bounds` or all but touch them, until it
    /// returns false.
    #[inline]
    pub fn visit(&self, Bounds { min, max }: Bounds, found: impl FnMut(u32) -> bool) {
        let [x, y, low_x, low_y] =
            Vec4::from((max.as_vec2(), -min.as_vec2())).min(Vec4::MAX).to_array().map(Vec4::splat);
        let touching = |node: usize| {
            let [a, b, c, d] = self.nodes[node].sides;
            (a.cmple(x) & b.cmple(y) & c.cmple(low_x) & d.cmple(low_y)).bitmask()
        };
        self.walk(touching, found);
    }

    /// Shows `found` the leaves whose extents `wanted` accepts, as it does those of the nodes above them.
    #[inline]
    pub fn visit_wanted(&self, wanted: impl Fn(&Extent) -> bool, found: impl FnMut(u32) -> bool) {
        let accepted = |node: usize| {
            let accepts = |lane: usize| {
                self.nodes[node].children[lane] != NONE && wanted(&self.links[node].extents[lane])
            };
            (0..4).map(|lane| u32::from(accepts(lane)) << lane).sum()
        };
        self.walk(accepted, found);
    }

    /// `chosen` gives a bit for each child of a node that is to be visited.
    #[inline(always)]
    fn walk(&self, chosen: impl Fn(usize) -> u32, mut found: impl FnMut(u32) -> bool) {
        let Some(root) = self.root else { return };
        // Each level leaves up to three children waiting. A build makes at most 22, and each further one
        // takes twice as many insertions as the last.
        let (mut waiting, mut count) = ([root; 128], 1);
        while count > 0 {
            count -= 1;
            let next = waiting[count % 128];
            if next >= LEAF {
                if !found(next - LEAF) {
                    return;
                }
                continue;
            }
            let (children, chosen) = (&self.nodes[next as usize].children, chosen(next as usize));
            let mut push = |lane: usize| {
                waiting[count % 128] = children[lane];
                count += (chosen >> lane & 1) as usize;
            };
            push(3);
            push(2);
            push(1);
            push(0);
        }
    }
}
