//! Scene files and levels.

use std::ffi::{c_char, c_void};

use super::{Color, Flag, Vec2};
use crate::{
    layout::{Described, Kind},
    objects::{Renderer, TileLayer},
    pointers::{In, Text},
};

/// Gives the bytes of a file, or null if there is none.
pub type ReadFile =
    Option<unsafe extern "C" fn(*mut c_void, *const c_char, *mut usize) -> *const c_void>;

impl Described for ReadFile {
    const KIND: Kind = Kind::Opaque("light2d_ReadFile");
}

impl Described for *mut c_void {
    const KIND: Kind = Kind::Opaque("void *");
}

structs! {
    /// How a scene file, a Tiled map or an LDtk project is loaded.
    Record SceneOptions for () = (); {
        /// The renderer that gets its textures. Without one, only its lights, occluders and settings are loaded.
        renderer: Renderer = Renderer::default(),
        /// Whether to generate a normal map for all art that has none.
        generate_normals: Flag = Flag(0),
        /// Whether to put it in a world whose y is down, as a level's is. A scene file says which way its own is.
        force_y_down: Flag = Flag(0),
        /// Whether to put it in a world whose y is up.
        force_y_up: Flag = Flag(0),
        /// The depth of the levels of an LDtk world. The least that there is stands for the one that is nearest to 0.
        depth: i32 = i32::MIN,
        /// The level or the world of an LDtk project. Without one, it is the first world.
        level: Text = In::NULL,
        /// Gives each file in place of the disk.
        read_file: ReadFile = None,
        /// Is passed to that.
        context: *mut c_void = std::ptr::null_mut(),
    }

    /// What a scene holds.
    Record SceneInfo for () = (); {
        /// What its art is drawn over.
        background: Color = Color::default(),
        /// The top left corner of its level, if it has one.
        top_left: Vec2 = Vec2::default(),
        /// The bottom right corner.
        bottom_right: Vec2 = Vec2::default(),
        /// How many lights it has.
        light_count: usize = 0,
        /// How many layers of art.
        layer_count: usize = 0,
        /// How many objects and entities of its level have a name, a class or properties.
        object_count: usize = 0,
        /// A line for each thing in its files that was passed over, or looks wrong.
        warnings: Text = In::NULL,
    }

    /// One layer of a scene's art.
    Record SceneLayer for () = (); {
        /// Its first grid of tiles, if it has one, which can be changed.
        tiles: TileLayer = TileLayer::default(),
        /// Its name in its level, or an empty one.
        name: Text = In::NULL,
    }

    /// An object of a Tiled map or an entity of an LDtk level, such as a place to start from.
    Record LevelObject for () = (); {
        /// The point that its editor gives as its position.
        position: Vec2 = Vec2::default(),
        /// Its width and height.
        size: Vec2 = Vec2::default(),
        /// Its name.
        name: Text = In::NULL,
        /// Its class, or its kind of entity.
        class_name: Text = In::NULL,
    }
}
