//! Times frames with the GPU's own clock, and never waits for it.
//!
//! Timestamps are written where passes begin and end, since phones and browsers have them nowhere else. Each is read
//! back by the encoder that writes it, because a read of one that was never written can hang Vulkan.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use light2d_core::{
    Error, GpuTimes,
    internal::{MOST_TIMED_FRAMES, Timed},
};

use super::{compat, label, lock, wgpu};

/// The bytes of two timestamps.
const SIZE: u64 = 2 * wgpu::QUERY_SIZE as u64;

/// A timestamp for the start of some passes, one for their end, and the way back from the GPU.
#[derive(Clone, Debug)]
pub(super) struct Span {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    read: wgpu::Buffer,
}

impl Span {
    fn new(device: &wgpu::Device) -> Self {
        use wgpu::BufferUsages as Usages;
        let name = label::of("timestamps");
        let (label, ty) = (Some(&*name), wgpu::QueryType::Timestamp);
        let buffer = |usage| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label,
                size: SIZE,
                usage,
                mapped_at_creation: false,
            })
        };
        Self {
            queries: device.create_query_set(&wgpu::QuerySetDescriptor { label, ty, count: 2 }),
            resolved: buffer(Usages::QUERY_RESOLVE | Usages::COPY_SRC),
            read: buffer(Usages::MAP_READ | Usages::COPY_DST),
        }
    }

    /// For the pass at `index`, of so many.
    pub fn writes(
        &self,
        index: usize,
        count: usize,
    ) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let (is_first, is_last) = (index == 0, index + 1 == count);
        (is_first || is_last).then_some(wgpu::RenderPassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: is_first.then_some(0),
            end_of_pass_write_index: is_last.then_some(1),
        })
    }

    /// The ticks between the two, once they have been mapped.
    fn ticks(&self) -> Option<u64> {
        let bytes = compat::mapped(self.read.slice(..))?;
        let [start, end] = bytes.as_chunks().0 else { return None };
        Some(u64::from_le_bytes(*end).saturating_sub(u64::from_le_bytes(*start)))
    }
}

/// The times of one frame so far. There are none until some have come back.
type Times = Arc<Mutex<Option<GpuTimes>>>;

/// Adds to the times of one frame, if it is timed.
#[derive(Clone, Debug)]
pub(super) struct Stopwatch(Option<Times>);

#[derive(Debug)]
pub(super) struct Timer {
    device: wgpu::Device,
    nanoseconds_per_tick: f64,
    is_on: bool,
    /// Oldest first. One that nothing else holds is complete.
    frames: VecDeque<Times>,
    /// Those that have come back from the GPU.
    spans: Arc<Mutex<Vec<Span>>>,
}

impl Timer {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        Self {
            device: device.clone(),
            nanoseconds_per_tick: queue.get_timestamp_period().into(),
            is_on: false,
            frames: VecDeque::new(),
            spans: Arc::default(),
        }
    }

    pub fn switch(&mut self, is_on: bool) -> Result<(), Error> {
        if is_on && !self.device.features().contains(wgpu::Features::TIMESTAMP_QUERY) {
            return Err(Error::Driver("the device lacks the feature `TIMESTAMP_QUERY`".into()));
        }
        self.is_on = is_on;
        Ok(())
    }

    /// The stopwatch of a new frame.
    pub fn start(&mut self) -> Stopwatch {
        let times = (self.is_on && self.frames.len() < MOST_TIMED_FRAMES).then(Times::default);
        self.frames.extend(times.clone());
        Stopwatch(times)
    }

    /// Times the passes that `record` begins. If it is given a span, it must write both of its timestamps.
    pub fn time(
        &self,
        (stopwatch, part): (&Stopwatch, Timed),
        encoder: &mut wgpu::CommandEncoder,
        record: impl FnOnce(&mut wgpu::CommandEncoder, Option<&Span>),
    ) {
        let Some(times) = stopwatch.0.clone() else { return record(encoder, None) };
        let span = lock(&self.spans).pop().unwrap_or_else(|| Span::new(&self.device));
        record(encoder, Some(&span));
        encoder.resolve_query_set(&span.queries, 0..2, &span.resolved, 0);
        encoder.copy_buffer_to_buffer(&span.resolved, 0, &span.read, 0, SIZE);

        let (spans, period) = (Arc::downgrade(&self.spans), self.nanoseconds_per_tick);
        encoder.map_buffer_on_submit(&span.read.clone(), wgpu::MapMode::Read, .., move |mapped| {
            if let Some(ticks) = mapped.ok().and_then(|()| span.ticks()) {
                part.add(lock(&times).get_or_insert_default(), (ticks as f64 * period) as u64);
                span.read.unmap();
                spans.upgrade().into_iter().for_each(|spans| lock(&spans).push(span.clone()));
            }
        });
    }

    pub fn take(&mut self) -> Option<GpuTimes> {
        // A frame that was never submitted has none.
        loop {
            let place = self.frames.iter().position(|it| Arc::strong_count(it) == 1)?;
            if let Some(times) = *lock(&*self.frames.remove(place)?) {
                return Some(times);
            }
        }
    }
}
