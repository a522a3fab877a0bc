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
    sync::{Arc, Mutex, PoisonError},
};

use light2d_core::Error;

use super::{
    buffers::{create_buffer, roomy},
    compat, label, wgpu,
};

/// Direct3D's rule for a copy into a texture, which is the strictest.
const ALIGNMENT: u64 = 512;

/// A buffer, and where in it each part is.
pub(super) type Staged<const N: usize> = (wgpu::Buffer, [Range<u64>; N]);

#[derive(Debug)]
pub(super) struct Staging {
    device: wgpu::Device,
    queue: wgpu::Queue,
    spare: wgpu::Buffer,
    /// Buffers that are mapped again. One whose encoder is never submitted is freed instead.
    ready: Arc<Mutex<Vec<wgpu::Buffer>>>,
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
        let buffer = self.take(Self::size_of(parts));
        let mut memory =
            compat::memory(&buffer, &self.queue, &self.spare).ok_or(Error::ContextLost)?;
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
                ready.lock().unwrap_or_else(PoisonError::into_inner).push(returned);
            }
        });
        Ok((buffer, ranges))
    }

    /// The smallest buffer that is large enough. A new one replaces those that are not.
    fn take(&self, size: u64) -> wgpu::Buffer {
        let mut ready = self.ready.lock().unwrap_or_else(PoisonError::into_inner);
        let fitting = (0..ready.len()).filter(|&index| ready[index].size() >= size);
        if let Some(best) = fitting.min_by_key(|&index| ready[index].size()) {
            return ready.swap_remove(best);
        }
        ready.clear();
        drop(ready);
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(&label::of(format_args!("staging for {size} bytes"))),
            size: roomy(size, &self.device),
            usage: wgpu::BufferUsages::MAP_WRITE | wgpu::BufferUsages::COPY_SRC,
            mapped_at_creation: true,
        })
    }
}
