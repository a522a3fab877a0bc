//! The one array of texels that holds a frame's lights, lists, edges and materials.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering};

use bytemuck::Pod;

use crate::{Error, error::check_limit, limits::MAX_FRAME_BYTES};

pub(crate) type Texel = [u32; 4];

shared_constants! {
    /// The width of the texture that holds a frame's data: the most that OpenGL ES 3.0 guarantees.
    pub(crate) const DATA_WIDTH: u32 = 2048;
}

/// How many texels a record takes.
pub(crate) const fn texels_in<T>() -> u32 {
    (size_of::<T>() / size_of::<Texel>()) as u32
}

/// Records that point to each other by address, which is a texel's place in reading order.
#[derive(Debug, Default)]
pub(crate) struct Data {
    texels: Vec<Texel>,
    /// How many texels at the start are kept from frame to frame.
    kept: usize,
    /// Names what those hold. No two frames share one, unless it is 0 for nothing.
    revision: u32,
}

static LAST_REVISION: AtomicU32 = AtomicU32::new(0);

impl Data {
    /// Drops all that is not kept.
    pub fn clear(&mut self) {
        self.texels.truncate(self.kept);
    }

    /// Drops all from `address` on, kept or not.
    pub fn forget_from(&mut self, address: u32) {
        self.texels.truncate(address as usize);
        self.keep();
    }

    /// Keeps all that it holds now, so that a back end need not upload that again.
    pub fn keep(&mut self) {
        self.kept = self.texels.len();
        self.revision = LAST_REVISION.fetch_add(1, Ordering::Relaxed).wrapping_add(1);
    }

    /// The revision of what is kept, and how many whole rows it fills.
    pub fn kept_rows(&self) -> (u32, u32) {
        // Never the last row, so that there is always something to upload.
        (self.revision, self.kept.saturating_sub(1) as u32 / DATA_WIDTH)
    }

    /// Appends a record that fills whole texels, as `extend` does.
    #[inline]
    pub fn push<T: Pod>(&mut self, record: &T) -> u32 {
        self.extend(bytemuck::cast_slice(core::slice::from_ref(record)))
    }

    pub fn next_address(&self) -> u32 {
        self.texels.len() as u32
    }

    /// Appends a few texels and returns their address. The next `allocate` checks the limit.
    pub fn extend(&mut self, record: &[Texel]) -> u32 {
        let address = self.next_address();
        self.texels.extend_from_slice(record);
        address
    }

    /// As `extend`, with two points in a texel.
    pub fn extend_with_points(&mut self, points: &[[f32; 2]]) -> u32 {
        let address = self.next_address();
        let pair = |two: &[[f32; 2]]| bytemuck::cast::<_, Texel>([two[0], two[two.len() - 1]]);
        self.texels.extend(points.chunks(2).map(pair));
        address
    }

    /// Appends any number of texels, and returns their address.
    pub fn append(&mut self, texels: &[Texel]) -> Result<u32, Error> {
        self.check_room(texels.len())?;
        Ok(self.extend(texels))
    }

    #[inline]
    pub fn check_room(&self, count: usize) -> Result<(), Error> {
        let bytes = (self.texels.len() as u64 + count as u64) * size_of::<Texel>() as u64;
        check_limit("bytes of frame data", bytes, MAX_FRAME_BYTES as u64)
    }

    /// Appends `count` zeroed texels, and returns their address and them.
    pub fn allocate(&mut self, count: usize) -> Result<(u32, &mut [Texel]), Error> {
        let start = self.texels.len();
        self.check_room(count)?;
        self.texels.resize(start + count, [0; 4]);
        Ok((start as u32, &mut self.texels[start..]))
    }

    /// Fills the last row, so that the data is a whole texture.
    pub fn pad(&mut self) -> Result<(), Error> {
        let missing = self.texels.len().next_multiple_of(DATA_WIDTH as usize) - self.texels.len();
        self.allocate(missing).map(drop)
    }

    /// The record at `address`, which fills whole texels.
    #[inline]
    pub fn get<T: Pod>(&self, address: u32) -> T {
        let words = self.words(address, size_of::<T>() as u32 / 4);
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(words))
    }

    #[inline]
    pub fn set<T: Pod>(&mut self, address: u32, record: &T) {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.texels[address as usize..]);
        bytes[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(record));
    }

    #[inline]
    pub fn words(&self, address: u32, count: u32) -> &[u32] {
        &self.texels[address as usize..].as_flattened()[..count as usize]
    }

    pub fn texels_from(&self, address: u32) -> &[Texel] {
        &self.texels[address as usize..]
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.texels)
    }
}
