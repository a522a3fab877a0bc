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
/// Waking threads takes as long as answering about this many requests does.
const FEW_REQUESTS: usize = 24;

/// Runs some jobs, side by side if it can, and returns when all are done.
pub type Executor = fn(&mut [&mut (dyn FnMut() + Send)]);

#[derive(Debug)]
pub(crate) struct Workers {
    all: [Worker; THREADS],
    executor: Executor,
}

#[derive(Debug, Default)]
struct Worker {
    packer: ShadowPacker,
    data: Data,
    requests: Vec<Request>,
    /// For each request, where its source is taken to be, and its edges and their place in `data`.
    answers: Vec<(DVec2, PackedShadow, Range<u32>)>,
    taken: usize,
    work: Option<Result<u64, Error>>,
}

impl Workers {
    pub fn new(executor: Executor) -> Self {
        Self { all: Default::default(), executor }
    }

    /// A light that stands still always goes to the same one, which remembers its edges.
    fn worker(&mut self, request: &Request) -> &mut Worker {
        &mut self.all[(request.hash() >> 24) as usize % THREADS]
    }

    /// Answers all of a frame's requests, and returns how much work that was.
    pub fn run(
        &mut self,
        requests: impl Iterator<Item = Request>,
        occluders: &Occluders<'_>,
    ) -> Result<u64, Error> {
        self.all.iter_mut().for_each(|worker| worker.requests.clear());
        requests.for_each(|request| self.worker(&request).requests.push(request));
        let few = self.all.iter().map(|worker| worker.requests.len()).sum::<usize>() < FEW_REQUESTS;
        let mut jobs =
            self.all.each_mut().map(|worker| move || worker.work = Some(worker.run(occluders)));
        if few {
            jobs.iter_mut().for_each(|job| job());
        } else {
            (self.executor)(&mut jobs.each_mut().map(|job| job as &mut (dyn FnMut() + Send)));
        }
        self.all.iter_mut().filter_map(|worker| worker.work.take()).sum()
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

/// An [`Executor`] on rayon's threads.
#[cfg(feature = "threads")]
pub(crate) fn on_rayon(jobs: &mut [&mut (dyn FnMut() + Send)]) {
    match jobs.split_at_mut(jobs.len() / 2) {
        ([], rest) => rest.iter_mut().for_each(|job| job()),
        (one, other) => _ = rayon_core::join(|| on_rayon(one), || on_rayon(other)),
    }
}
