//! Gives some of a frame's work to Bevy's threads, if it has several.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, renderer::RenderQueue},
    tasks::{ComputeTaskPool, Task, block_on},
};
use light2d::Frame;
use light2d_core::internal::frame_with_executor;

/// A lone thread that waited for a task would never run it.
fn pool() -> Option<&'static ComputeTaskPool> {
    ComputeTaskPool::try_get().filter(|pool| pool.thread_num() > 1)
}

/// A frame that finds its shadows on those threads.
pub(super) fn new_frame() -> Frame {
    if pool().is_none() {
        return Frame::new();
    }
    frame_with_executor(|jobs| {
        ComputeTaskPool::get().scope(|scope| {
            jobs.iter_mut().for_each(|job| scope.spawn(async move { job() }));
        });
    })
}

/// The last submission, if it may still be under way. It waits for the one before it.
#[derive(Resource, Default)]
struct Submission(Option<Task<()>>);

/// Submits the library's steps ahead of Bevy's passes, so that the GPU sorts the lights while Bevy prepares the rest.
#[derive(SystemParam)]
pub(super) struct Submitter<'w> {
    last: ResMut<'w, Submission>,
    queue: Res<'w, RenderQueue>,
}

impl Submitter<'_> {
    /// Encoders are submitted in this order, and before Bevy draws.
    pub fn submit(&mut self, encoder: wgpu::CommandEncoder) {
        let queue = self.queue.clone();
        let submit = move || _ = queue.submit([encoder.finish()]);
        let Some(pool) = pool() else { return submit() };
        let earlier = self.last.0.take();
        self.last.0 = Some(pool.spawn(async move {
            if let Some(earlier) = earlier {
                earlier.await;
            }
            submit();
        }));
    }
}

pub(super) fn plugin(app: &mut App) {
    let wait = |mut last: ResMut<Submission>| last.0.take().into_iter().for_each(block_on);
    app.sub_app_mut(RenderApp)
        .init_resource::<Submission>()
        .add_systems(Render, wait.in_set(RenderSystems::PrepareBindGroups));
}
