//! Packs lights' edges on several threads, ahead of the frame that then copies them in order.

use alloc::vec::Vec;
use core::ops::Range;

use glam::DVec2;

use super::{Request, ShadowPacker};
use crate::{
    Error,
    layout::{Data, shadow::PackedShadow},
    occluder::Occluders,
};

const THREADS: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Workers([Worker; THREADS]);

#[derive(Debug, Default)]
struct Worker {
    packer: ShadowPacker,
    data: Data,
    requests: Vec<Request>,
    /// For each request, where its source is taken to be, and its edges and their place in `data`.
    answers: Vec<(DVec2, PackedShadow, Range<u32>)>,
    taken: usize,
}

impl Workers {
    /// A light that stands still always goes to the same one, which remembers its edges.
    fn worker(&mut self, request: &Request) -> &mut Worker {
        &mut self.0[(request.hash() >> 24) as usize % THREADS]
    }

    /// Answers all of a frame's requests, and returns how much work that was.
    pub fn run(
        &mut self,
        requests: impl Iterator<Item = Request>,
        occluders: &Occluders<'_>,
    ) -> Result<u64, Error> {
        self.0.iter_mut().for_each(|worker| worker.requests.clear());
        requests.for_each(|request| self.worker(&request).requests.push(request));
        let [a, b, c, d] = self.0.each_mut().map(|worker| move || worker.run(occluders));
        let ((a, b), (c, d)) = join(|| join(a, b), || join(c, d));
        [a, b, c, d].into_iter().sum()
    }

    /// As [`ShadowPacker::light`], for each of those requests in turn.
    pub fn take(
        &mut self,
        request: Request,
        data: &mut Data,
    ) -> Result<(DVec2, PackedShadow), Error> {
        let worker = self.worker(&request);
        debug_assert_eq!(worker.requests[worker.taken], request);
        let (position, shadow, texels) = worker.answers[worker.taken].clone();
        worker.taken += 1;
        let address = data.append(&worker.data.texels_from(texels.start)[..texels.len()])?;
        Ok((position, shadow.moved_to(address)))
    }
}

impl Worker {
    fn run(&mut self, occluders: &Occluders<'_>) -> Result<u64, Error> {
        self.packer.begin(occluders);
        self.data.clear();
        self.answers.clear();
        self.taken = 0;
        for &request in &self.requests {
            let start = self.data.next_address();
            let (position, shadow) = self.packer.light(request, occluders, &mut self.data)?;
            self.answers.push((position, shadow, start..self.data.next_address()));
        }
        Ok(self.packer.work())
    }
}

#[cfg(feature = "threads")]
use rayon_core::join;

#[cfg(not(feature = "threads"))]
fn join<A, B>(one: impl FnOnce() -> A, other: impl FnOnce() -> B) -> (A, B) {
    (one(), other())
}
