//! What a game puts on its entities.

#[macro_use]
mod mirror;

mod camera;
mod light;
mod material;
mod occluder;

use bevy::prelude::*;
pub use camera::*;
pub use light::*;
pub use material::*;
pub(crate) use mirror::Mirror;
pub use occluder::*;

pub(crate) fn plugin(app: &mut App) {
    app.register_type::<Lighting2d>()
        .register_type::<FogMemory2d>()
        .register_type::<Light2d>()
        .register_type::<Sun2d>()
        .register_type::<Viewer2d>()
        .register_type::<Occluder2d>()
        .register_type::<Silhouette2d>()
        .register_type::<LitMaterial>()
        .register_type::<Unlit>();
}
