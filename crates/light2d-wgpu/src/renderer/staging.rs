//! Mapped memory that uploads pass through, reused once the GPU has copied from it.
//!
//! wgpu's `StagingBelt` does much the same, but does not suit a guest that never submits:
//!
//! - In wgpu 29 its `recall` must be called after the submit, and only the host knows when that is.
//!   `finish_and_recall_on_submit` came with wgpu 30.
//! - In every version it hands back a buffer that failed to map, and `write_buffer` then panics. So
//!   a lost device would be a panic, where `prepare` promises an error.
//! - Before wgpu 31 it never frees a buffer, so one large frame would be paid for ever after.

use std::{
    ops::Range,
    sync::{Arc, Mutex},
};

use light2d_core::Error;

use super::{
    buffers::{create_buffer, roomy},
    compat, label, lock, wgpu,
};

/// Direct3D's rule for a copy into a texture, which is the strictest.
const ALIGNMENT: u64 = 512;

/// For about how many frames a buffer that no upload fits is kept.
const IDLE_FRAMES: u32 = 60;

/// A buffer, and where in it each part is.
pub(super) type Staged<const N: usize> = (wgpu::Buffer, [Range<u64>; N]);

#[derive(Debug)]
pub(super) struct Staging {
    device: wgpu::Device,
    queue: wgpu::Queue,
    spare: wgpu::Buffer,
    ready: Arc<Mutex<Ready>>,
}

/// Buffers that are mapped again. One whose encoder is never submitted is freed instead.
#[derive(Debug, Default)]
struct Ready {
    /// Each with the frames that it has waited here, the latest to come back last.
    buffers: Vec<(wgpu::Buffer, u32)>,
    /// Whether any has come back since the last upload. All the views of a submit come back
    /// together, so this counts frames without the host saying where one ends.
    is_new_frame: bool,
}

impl Ready {
    /// The smallest buffer that is large enough, unless it is larger than `most`.
    fn take(&mut self, size: u64, most: u64) -> Option<wgpu::Buffer> {
        if std::mem::take(&mut self.is_new_frame) {
            self.buffers.iter_mut().for_each(|(_, idle)| *idle += 1);
        }
        // Of equal ones the latest is taken, so that those that are not needed grow old.
        let sizes = self.buffers.iter().map(|(buffer, _)| buffer.size()).enumerate().rev();
        let best = sizes.filter(|(_, it)| (size..=most).contains(it)).min_by_key(|&(_, it)| it);
        let taken = best.map(|(index, _)| self.buffers.remove(index).0);
        // The new buffer that is made if none fits replaces those that are too small.
        let least = if taken.is_some() { 0 } else { size };
        let is_spent =
            |(buffer, idle): &mut (wgpu::Buffer, u32)| *idle > IDLE_FRAMES || buffer.size() < least;
        // A browser would otherwise keep the memory until it collects garbage.
        self.buffers.extract_if(.., is_spent).for_each(|(buffer, _)| buffer.destroy());
        taken
    }
}

impl Staging {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let spare = create_buffer(
            device,
            &label::of("probe for a lost device"),
            4,
            wgpu::BufferUsages::empty(),
        );
        Self { device: device.clone(), queue: queue.clone(), spare, ready: Arc::default() }
    }

    /// The size of a buffer that holds some parts.
    pub fn size_of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> u64 {
        parts.into_iter().map(|part| (part.len() as u64).next_multiple_of(ALIGNMENT)).sum()
    }

    /// A buffer that holds `parts` until `encoder` has run.
    pub fn write<const N: usize>(
        &self,
        encoder: &wgpu::CommandEncoder,
        parts: [&[u8]; N],
    ) -> Result<Staged<N>, Error> {
        let size = Self::size_of(parts);
        let buffer = self.take(size);
        // In a browser wgpu copies this slice into WebAssembly's memory and back, so it is no
        // longer than it must be.
        let mut memory = compat::memory(buffer.slice(..size), &self.queue, &self.spare)
            .ok_or(Error::ContextLost)?;
        let mut next = 0;
        let ranges = parts.map(|part| {
            let start = next;
            next += Self::size_of([part]);
            memory.slice(start as usize..start as usize + part.len()).copy_from_slice(part);
            start..start + part.len() as u64
        });
        drop(memory);
        buffer.unmap();

        let (ready, returned) = (Arc::downgrade(&self.ready), buffer.clone());
        encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Write, .., move |mapped| {
            if let (Ok(()), Some(ready)) = (mapped, ready.upgrade()) {
                let mut ready = lock(&ready);
                ready.buffers.push((returned, 0));
                ready.is_new_frame = true;
            }
        });
        Ok((buffer, ranges))
    }

    /// A mapped buffer of at least this size. A browser sends all of one to its GPU process, so one
    /// that is much larger is passed over.
    fn take(&self, size: u64) -> wgpu::Buffer {
        let roomy = roomy(size, &self.device);
        let old = lock(&self.ready).take(size, 2 * roomy);
        old.unwrap_or_else(|| {
            self.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some(&label::of(format_args!("staging for {size} bytes"))),
                size: roomy,
                usage: wgpu::BufferUsages::MAP_WRITE | wgpu::BufferUsages::COPY_SRC,
                mapped_at_creation: true,
            })
        })
    }
}
