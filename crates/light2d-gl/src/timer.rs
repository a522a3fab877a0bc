//! Times frames with the GPU's own clock, and never waits for it.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use glow::HasContext;
use light2d_core::{
    Error, GpuTimes,
    internal::{MOST_TIMED_FRAMES, Timed},
};

use crate::{
    Context,
    support::{NEVER, Since},
};

const TIMER_QUERIES: Since = Since::new(
    (3, 3),
    NEVER,
    &["GL_ARB_timer_query", "GL_EXT_disjoint_timer_query", "EXT_disjoint_timer_query_webgl2"],
);
/// Whether something, such as a change of the GPU's clock rate, has spoilt the queries since this was last read.
const GPU_DISJOINT: u32 = 0x8fbb;

/// The queries of one frame, if it is timed. Its [`Prepared`](crate::Prepared) shares them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stopwatch(Option<Arc<Mutex<Queries>>>);

type Queries = Vec<(Timed, glow::Query)>;

impl Stopwatch {
    fn queries(&self) -> Option<MutexGuard<'_, Queries>> {
        Some(self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Times the commands that `work` gives.
    pub fn time<T>(&self, gl: &Context, part: Timed, work: impl FnOnce() -> T) -> T {
        // SAFETY: The context is current, and the query is its own.
        let started = self.queries().and_then(|mut queries| unsafe {
            let query = gl.create_query().ok()?;
            queries.push((part, query));
            gl.begin_query(glow::TIME_ELAPSED, query);
            Some(())
        });
        let result = work();
        if started.is_some() {
            // SAFETY: The context is current, and a query has been begun.
            unsafe { gl.end_query(glow::TIME_ELAPSED) };
        }
        result
    }

    /// Whether nothing more can be drawn of its frame, and the GPU has finished what was.
    fn is_done(&self, gl: &Context) -> bool {
        // SAFETY: The context is current, and the query is its own.
        let is_known = |&(_, query): &_| unsafe {
            gl.get_query_parameter_u32(query, glow::QUERY_RESULT_AVAILABLE) != 0
        };
        self.0.iter().all(|it| Arc::strong_count(it) == 1)
            && self.queries().is_none_or(|it| it.iter().all(is_known))
    }

    fn delete(self, gl: &Context) {
        for (_, query) in self.queries().iter_mut().flat_map(|it| it.drain(..)) {
            // SAFETY: The context is current, and the query is its own.
            unsafe { gl.delete_query(query) };
        }
    }
}

/// The frames that are being timed, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Timer {
    is_on: bool,
    frames: VecDeque<Stopwatch>,
}

impl Timer {
    pub fn switch(&mut self, gl: &Context, is_on: bool) -> Result<(), Error> {
        if is_on && !TIMER_QUERIES.holds(gl) {
            return Err(Error::Driver("the context has no timer queries".into()));
        }
        self.is_on = is_on;
        Ok(())
    }

    /// The stopwatch of a new frame.
    pub fn start(&mut self) -> Stopwatch {
        let stopwatch =
            Stopwatch((self.is_on && self.frames.len() < MOST_TIMED_FRAMES).then(Arc::default));
        self.frames.extend(stopwatch.0.is_some().then(|| stopwatch.clone()));
        stopwatch
    }

    pub fn take(&mut self, gl: &Context) -> Option<GpuTimes> {
        let stopwatch = self.frames.remove(self.frames.iter().position(|it| it.is_done(gl))?)?;
        let mut times = GpuTimes::default();
        for &(part, query) in stopwatch.queries()?.iter() {
            // SAFETY: The context is current, and the query is its own.
            part.add(
                &mut times,
                unsafe { gl.get_query_parameter_u32(query, glow::QUERY_RESULT) }.into(),
            );
        }
        stopwatch.delete(gl);
        // SAFETY: The context is current, and has the extension that this name is from.
        let is_spoilt = !gl.is_desktop && unsafe { gl.get_parameter_bool(GPU_DISJOINT) };
        // A frame that failed to be prepared may have no queries.
        (!is_spoilt && times != GpuTimes::default()).then_some(times)
    }

    pub fn delete(self, gl: &Context) {
        self.frames.into_iter().for_each(|stopwatch| stopwatch.delete(gl));
    }
}
