//! The pipelines that have been compiled, or that a thread is compiling.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
    thread::JoinHandle,
};

use light2d_core::{backend::Program, internal::choose_program};

use super::{
    Layouts,
    pipeline::{Variant, compile},
    wgpu,
};

/// Whoever needs it first compiles it, and any other waits for that.
type Slot = OnceLock<wgpu::RenderPipeline>;

#[derive(Debug)]
pub(super) struct Pipelines {
    device: wgpu::Device,
    layouts: Layouts,
    slots: HashMap<Variant, Arc<Slot>>,
    threads: Vec<JoinHandle<()>>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, layouts: &Layouts) -> Self {
        Self {
            device: device.clone(),
            layouts: layouts.clone(),
            slots: HashMap::new(),
            threads: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.slots.len()
    }

    /// Compiles those that it lacks in turn, on a thread where there are threads.
    pub fn warm_up(&mut self, variants: impl Iterator<Item = Variant>) {
        let mut lacking: Vec<_> = variants.collect();
        lacking.retain(|variant| !self.slots.contains_key(variant));
        if lacking.is_empty() {
            return;
        }
        let jobs: Vec<_> = lacking
            .iter()
            .map(|&it| (it, Arc::downgrade(self.slots.entry(it).or_default())))
            .collect();
        let (device, layouts) = (self.device.clone(), self.layouts.clone());
        let work = move || {
            // The slots go with the renderer, which ends the work early.
            for (variant, slot) in jobs.iter().map_while(|(it, slot)| Some((*it, slot.upgrade()?)))
            {
                slot.get_or_init(|| compile(&device, &layouts, variant));
            }
        };
        self.threads.retain(|thread| !thread.is_finished());
        #[cfg(target_family = "wasm")]
        work();
        #[cfg(not(target_family = "wasm"))]
        match std::thread::Builder::new().name("light2d warm-up".into()).spawn(work) {
            Ok(thread) => self.threads.push(thread),
            Err(_) => lacking.into_iter().for_each(|variant| drop(self.exactly(variant))),
        }
    }

    /// Whether [`get`](Self::get) would return at once.
    pub fn is_ready(&self, wanted: Variant) -> bool {
        self.choose(wanted).is_some_and(|(_, is_ready)| is_ready)
    }

    /// A pipeline that covers `wanted`. It waits for one if need be, and adds one only if there is none.
    pub fn get(&mut self, wanted: Variant) -> wgpu::RenderPipeline {
        let program = self.choose(wanted).map_or(wanted.program, |(chosen, _)| chosen);
        self.exactly(Variant { program, ..wanted })
    }

    fn exactly(&mut self, variant: Variant) -> wgpu::RenderPipeline {
        self.slots
            .entry(variant)
            .or_default()
            .get_or_init(|| compile(&self.device, &self.layouts, variant))
            .clone()
    }

    fn choose(&self, wanted: Variant) -> Option<(Program, bool)> {
        let alike = self
            .slots
            .iter()
            .filter(|(it, _)| (it.target, it.blend) == (wanted.target, wanted.blend));
        choose_program(wanted.program, alike.map(|(it, slot)| (it.program, slot.get().is_some())))
    }
}

/// A driver may crash if the process ends while a thread is inside it.
impl Drop for Pipelines {
    fn drop(&mut self) {
        self.slots.clear();
        // A panic there has been reported already.
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
