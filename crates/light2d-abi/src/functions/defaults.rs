//! The default of each record.

use crate::{
    layout::{Layout, layout_of},
    pointers::Out,
    records::*,
    status::{Status, guard},
};

macro_rules! defaults {
    ($list:ident: $($function:ident for $record:ident,)*) => {
        /// The records that have such a function.
        pub const $list: &[&Layout] = &[$(layout_of::<$record>()),*];

        $(
            /// Gives a struct of some size its default.
            #[cfg_attr(not(target_family = "wasm"), unsafe(no_mangle))]
            pub extern "C" fn $function(record: Out<$record>, size: usize) -> Status {
                guard(|| record.init(size))
            }
        )*
    };
}

defaults! {
    RECORDS:
    light2d_init_camera for Camera,
    light2d_init_lighting for Lighting,
    light2d_init_light for Light,
    light2d_init_sun for Sun,
    light2d_init_viewer for Viewer,
    light2d_init_silhouette for Silhouette,
    light2d_init_occluder for Occluder,
    light2d_init_trace for Trace,
    light2d_init_material for Material,
    light2d_init_sprite for Sprite,
    light2d_init_mesh for Mesh,
    light2d_init_tile_placement for TilePlacement,
    light2d_init_surface for Surface,
    light2d_init_sight for Sight,
    light2d_init_image for Image,
    light2d_init_host_texture for HostTexture,
    light2d_init_target for Target,
    light2d_init_normal_options for NormalOptions,
}

#[cfg(feature = "scene")]
defaults! {
    SCENE_RECORDS:
    light2d_init_scene_options for SceneOptions,
    light2d_init_scene_info for SceneInfo,
    light2d_init_scene_layer for SceneLayer,
    light2d_init_level_object for LevelObject,
}
