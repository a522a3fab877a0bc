//! The GPU's times among Bevy's diagnostics.

use std::path::Path;

use bevy::{
    diagnostic::{DiagnosticPath, DiagnosticsStore},
    prelude::*,
    render::diagnostic::RenderDiagnosticsPlugin,
};
use bevy_light2d::prelude::*;

use crate::game::Game;

#[test]
fn the_paths_that_the_manual_names_have_times_only_with_bevys_diagnostics() {
    for is_timed in [false, true] {
        let mut game = Game::with(Path::new("."), |app| {
            is_timed.then(|| app.add_plugins(RenderDiagnosticsPlugin));
        });
        game.camera(Lighting2d::default());
        game.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(100.0)));
        game.spawn(Light2d::default());
        // Times come back a few frames late.
        (0..5).for_each(|_| drop(game.picture()));
        let store = game.app.world().resource::<DiagnosticsStore>();
        for pass in ["light2d", "main_transparent_pass_2d"] {
            let time =
                store.get_measurement(&DiagnosticPath::new(format!("render/{pass}/elapsed_gpu")));
            assert_eq!(time.is_some_and(|it| it.value > 0.0), is_timed, "{pass}");
        }
    }
}
