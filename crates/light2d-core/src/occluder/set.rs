//! Occluders that last, and are edited by id.

use alloc::{sync::Arc, vec, vec::Vec};
use core::borrow::Borrow;

use glam::UVec2;

use super::{
    Occluder,
    history::{History, unique_number},
    index::Index,
    solid_tiles::SolidTiles,
};
use crate::{Error, Item, Problem, error::check_tile, limits::MAX_EDGES, math::Bounds};

/// Occluders that are indexed once, so that those far from a light cost it nothing.
///
/// Build one for a level, keep it, and lend it through
/// [`Lighting::fixed_occluders`](crate::Lighting::fixed_occluders). An edit costs as much as what it
/// changes, however large the level is, and only the lights near it look for their edges again.
///
/// ```
/// # use light2d_core::{Lighting, Occluder, OccluderSet};
/// let pillars = (0..100).map(|x| Occluder::circle(4.0).with_position([32.0 * x as f32, 0.0]));
/// let mut level = OccluderSet::new(pillars)?;
/// let rock = level.insert(&Occluder::tiles([64, 64], [16.0, 16.0], |_, y| y > 20))?;
/// let door = level.insert(&Occluder::polyline([[0.0, 0.0], [16.0, 0.0]]))?;
///
/// level.set_tile(rock, [7, 21], false)?;
/// level.move_to(door, [48.0, 80.0], 1.5)?;
/// let lighting = Lighting::new(&[]).with_fixed_occluders(&level);
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct OccluderSet {
    pub(super) index: Index,
    pub(super) history: History,
    members: Vec<Option<Member>>,
    unused: Vec<u32>,
}

/// Names an occluder in an [`OccluderSet`], and in later clones of that.
///
/// One that is used after its occluder was removed, or with another set, gives an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OccluderId {
    place: u32,
    serial: u32,
}

#[derive(Clone, Debug)]
struct Member {
    serial: u32,
    /// If it is of tiles, it has no paths of its own.
    occluder: Occluder,
    bounds: Bounds,
    /// Its one body, or that of each chunk of its tiles.
    bodies: Vec<Option<u32>>,
}

impl OccluderSet {
    /// Indexes some occluders, given by value or by reference. That is quicker than inserting each.
    ///
    /// # Errors
    ///
    /// Names the first occluder with too few points, with a number that is out of range, or that
    /// takes the set past [`MAX_EDGES`].
    pub fn new(occluders: impl IntoIterator<Item = impl Borrow<Occluder>>) -> Result<Self, Error> {
        let mut set = Self { history: History::new(), ..Self::default() };
        let serial = unique_number();
        for (number, occluder) in occluders.into_iter().enumerate() {
            let admitted = set.index.admit(occluder.borrow(), 0);
            let bounds = admitted.map_err(|problem| problem.of(Item::Occluder(number)))?;
            let member = set.store(occluder.borrow(), bounds, serial);
            set.members.push(Some(member));
        }
        set.index.build(None);
        Ok(set)
    }

    /// The ids of its occluders. Those of a new set come in the order that they were given in.
    pub fn ids(&self) -> impl Iterator<Item = OccluderId> {
        (0..)
            .zip(&self.members)
            .filter_map(|(place, it)| Some(OccluderId { place, serial: it.as_ref()?.serial }))
    }

    /// Whether an id names one of its occluders.
    pub fn contains(&self, id: OccluderId) -> bool {
        self.member(id).is_ok()
    }

    /// A copy of one of its occluders, as that now is.
    ///
    /// # Errors
    ///
    /// If the id is stale.
    pub fn get(&self, id: OccluderId) -> Result<Occluder, Error> {
        let mut occluder = self.member(id)?.occluder.clone();
        if let Some(tiles) = &occluder.tiles {
            occluder.paths =
                tiles.rings(UVec2::ZERO, tiles.size).map_err(|problem| id.blame(problem))?;
        }
        Ok(occluder)
    }

    /// Adds an occluder.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). A failed edit, of this kind or any other, changes nothing.
    pub fn insert(&mut self, occluder: &Occluder) -> Result<OccluderId, Error> {
        let place = self.unused.last().copied().unwrap_or(self.members.len() as u32);
        let id = OccluderId { place, serial: unique_number() };
        let bounds = self.index.admit(occluder, 0).map_err(|problem| id.blame(problem))?;
        if self.unused.pop().is_none() {
            self.members.push(None);
        }
        self.exchange(id, Some((occluder, bounds)));
        Ok(id)
    }

    /// Takes an occluder out, after which its id is stale.
    ///
    /// # Errors
    ///
    /// If the id is stale.
    pub fn remove(&mut self, id: OccluderId) -> Result<(), Error> {
        self.member(id)?;
        self.exchange(id, None);
        self.unused.push(id.place);
        Ok(())
    }

    /// Puts another occluder in the place of one, under the same id.
    ///
    /// # Errors
    ///
    /// If the id is stale, or as for [`new`](Self::new).
    pub fn replace(&mut self, id: OccluderId, occluder: &Occluder) -> Result<(), Error> {
        let freed = self.member(id)?.bodies.iter().flatten().map(|&body| self.index.edges_in(body));
        let bounds =
            self.index.admit(occluder, freed.sum()).map_err(|problem| id.blame(problem))?;
        self.exchange(id, Some((occluder, bounds)));
        Ok(())
    }

    /// Sets an occluder's [`position`](Occluder::position) and [`rotation`](Occluder::rotation).
    ///
    /// # Errors
    ///
    /// If the id is stale, or a number is out of range.
    pub fn move_to(
        &mut self,
        id: OccluderId,
        position: impl Into<[f32; 2]>,
        rotation: f32,
    ) -> Result<(), Error> {
        let moved = self.get(id)?.with_position(position).with_rotation(rotation);
        self.replace(id, &moved)
    }

    /// Whether the tile at a column and a row is solid, in an occluder of [tiles](Occluder::tiles).
    ///
    /// # Errors
    ///
    /// If the id is stale, or names another kind of occluder, or the tile is outside the grid.
    pub fn is_solid(&self, id: OccluderId, tile: impl Into<[u32; 2]>) -> Result<bool, Error> {
        let tile = tile.into();
        Ok(self.tiles_with(id, tile)?.get(tile.into()))
    }

    /// Builds or breaks one tile of such an occluder.
    ///
    /// # Errors
    ///
    /// As for [`is_solid`](Self::is_solid). Also if the set would pass [`MAX_EDGES`].
    pub fn set_tile(
        &mut self,
        id: OccluderId,
        tile: impl Into<[u32; 2]>,
        is_solid: bool,
    ) -> Result<(), Error> {
        let tile = UVec2::from(tile.into());
        let tiles = self.tiles_with(id, tile.into())?;
        if tiles.get(tile) == is_solid {
            return Ok(());
        }
        let (chunk, corners) = (tiles.chunk_of(tile), tiles.corners(tile, UVec2::ONE));
        let bounds = self
            .member(id)?
            .occluder
            .checked_bounds(corners)
            .map_err(|problem| id.blame(problem))?;
        // A tile adds at most four.
        if self.index.edge_count + 4 > MAX_EDGES {
            return Err(id.blame(Problem::TooManyEdges));
        }
        if let Some(Member { occluder, bodies, bounds: whole, .. }) =
            &mut self.members[id.place as usize]
            && let Some(tiles) = occluder.tiles.as_mut().map(Arc::make_mut)
        {
            tiles.set(tile, is_solid);
            let rings = tiles.rings_of_chunk(chunk);
            let old = core::mem::replace(&mut bodies[chunk], self.index.add(occluder, &rings));
            self.index.edit(old.into_iter());
            self.history.note(bounds);
            *whole = whole.union(bounds);
        }
        Ok(())
    }

    fn member(&self, id: OccluderId) -> Result<&Member, Error> {
        let member = self.members.get(id.place as usize).and_then(Option::as_ref);
        member.filter(|it| it.serial == id.serial).ok_or(id.blame(Problem::StaleId))
    }

    fn tiles_with(&self, id: OccluderId, tile: [u32; 2]) -> Result<&SolidTiles, Error> {
        let tiles = self.member(id)?.occluder.tiles.as_ref().ok_or(id.blame(Problem::NotTiles))?;
        check_tile(tile, tiles.size.into()).map_err(|problem| id.blame(problem))?;
        Ok(tiles)
    }

    /// Stores the edges of an occluder that has been admitted.
    fn store(&mut self, occluder: &Occluder, bounds: Bounds, serial: u32) -> Member {
        let (paths, bodies) = match &occluder.tiles {
            Some(tiles) => {
                let chunks = (0..tiles.chunk_count())
                    .map(|it| self.index.add(occluder, &tiles.rings_of_chunk(it)));
                (Vec::new(), chunks.collect())
            }
            None => (occluder.paths.clone(), vec![self.index.add(occluder, &occluder.paths)]),
        };
        Member {
            serial,
            occluder: Occluder { paths, tiles: occluder.tiles.clone(), ..*occluder },
            bounds,
            bodies,
        }
    }

    fn exchange(&mut self, id: OccluderId, new: Option<(&Occluder, Bounds)>) {
        let new = new.map(|(occluder, bounds)| self.store(occluder, bounds, id.serial));
        let old = self.members[id.place as usize].take();
        self.index.edit(old.iter().flat_map(|it| &it.bodies).flatten().copied());
        old.iter().chain(&new).for_each(|member| self.history.note(member.bounds));
        self.members[id.place as usize] = new;
    }
}

impl OccluderId {
    fn blame(self, problem: Problem) -> Error {
        problem.of(Item::Occluder(self.place as usize)).into()
    }
}
