//! The one array of texels that holds a frame's lights, lists, edges and materials.

use alloc::vec::Vec;

use bytemuck::Pod;

use crate::{Error, limits::MAX_FRAME_BYTES};

pub(crate) type Texel = [u32; 4];

/// The width of the texture that holds a frame's data: the most that OpenGL ES 3.0 guarantees.
pub const DATA_WIDTH: u32 = 2048;

/// Records that point to each other by address, which is a texel's place in reading order.
#[derive(Debug, Default)]
pub(crate) struct Data {
    texels: Vec<Texel>,
}

impl Data {
    pub fn clear(&mut self) {
        self.texels.clear();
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

    /// Appends `count` zeroed texels, and returns their address and them.
    pub fn allocate(&mut self, count: usize) -> Result<(u32, &mut [Texel]), Error> {
        let start = self.texels.len();
        let bytes = (start + count) as u64 * size_of::<Texel>() as u64;
        Error::check_limit("bytes of frame data", bytes, MAX_FRAME_BYTES as u64)?;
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

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.texels)
    }
}
