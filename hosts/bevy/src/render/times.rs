//! Adds the GPU's time for the library's own steps to Bevy's render diagnostics. Those steps are submitted before
//! Bevy's recorder begins its frame, so the library times them itself.

use std::sync::{Mutex, mpsc};

use bevy::{
    diagnostic::{Diagnostic, DiagnosticPath, Diagnostics, RegisterDiagnostic},
    prelude::*,
    render::{Render, RenderApp, diagnostic::RenderDiagnosticsPlugin},
};

use super::{FrameSystems, textures::Gpu};

const PATH: DiagnosticPath = DiagnosticPath::const_new("render/light2d/elapsed_gpu");

/// It must be called once all plugins have been added.
pub(crate) fn report_times(app: &mut App) {
    let is_wanted = app.is_plugin_added::<RenderDiagnosticsPlugin>();
    let Some(render_app) = app.get_sub_app_mut(RenderApp).filter(|_| is_wanted) else { return };
    let (sender, receiver) = mpsc::channel();
    let collect = move |mut gpu: ResMut<Gpu>| {
        // A device with no clock gives no times, as it gives none for Bevy's passes.
        _ = gpu.renderer.set_timing(true);
        while let Some(times) = gpu.renderer.take_times() {
            _ = sender.send(times.total());
        }
    };
    render_app.add_systems(Render, collect.in_set(FrameSystems::Record));

    let receiver = Mutex::new(receiver);
    let publish = move |mut diagnostics: Diagnostics| {
        for time in receiver.lock().iter().flat_map(|it| it.try_iter()) {
            diagnostics.add_measurement(&PATH, || time.as_secs_f64() * 1e3);
        }
    };
    app.register_diagnostic(Diagnostic::new(PATH).with_suffix("ms"))
        .add_systems(PreUpdate, publish);
}
