//! A loaded scene, taken apart into the interface's own objects.

use std::ffi::CString;

use light2d_core::{self as core, internal::IdMap};
use light2d_scene::{Batch, Scene};

use crate::{
    functions::SetObject,
    objects::{Objects, TileLayer},
    records::{Keep, Lighting},
    status::c_text,
};

/// What a [`Scene`](crate::objects::Scene) stands for.
#[derive(Debug)]
pub struct SceneObject {
    /// Its art has been taken out, and its lighting is not used again.
    pub(crate) scene: Scene,
    pub(crate) lighting: Lighting,
    pub(crate) layers: Vec<Layer>,
    /// The name and the class of each of its level's objects.
    pub(crate) object_names: Vec<[CString; 2]>,
    pub(crate) occluder_names: Vec<(String, u32)>,
    pub(crate) warnings: CString,
    pub(crate) keep: Keep,
}

#[derive(Debug)]
pub(crate) struct Layer {
    pub name: CString,
    pub pieces: Vec<Piece>,
}

/// A layer of tiles is an object of its own, so that the caller can change it.
#[derive(Debug)]
pub(crate) enum Piece {
    Tiles(TileLayer, Vec<core::Sprite>),
    Other(Box<Batch>),
}

impl SceneObject {
    pub(crate) fn new(
        mut scene: Scene,
        warnings: &[String],
        objects: &mut Objects,
        mut keep: Keep,
    ) -> Self {
        let mut lighting = Lighting::from_core(&scene.lighting(), objects, &mut keep);
        let set = std::mem::take(scene.occluder_set_mut());
        let mut ids = IdMap::new();
        set.ids().for_each(|member| ids.insert(objects.new_id(), member));
        let by_member: std::collections::HashMap<_, _> =
            ids.iter().map(|(&id, &member)| (member, id)).collect();
        let occluder_names = scene
            .level_occluder_names()
            .filter_map(|(name, member)| Some((name.into(), *by_member.get(&member)?)))
            .collect();
        lighting.fixed_occluders = keep.object(objects, SetObject { set, ids });

        let mut piece = |batch| match batch {
            Batch::Tiles(layer, sprites) => Piece::Tiles(keep.object(objects, layer), sprites),
            other => Piece::Other(other.into()),
        };
        let layer = |(name, batches): (String, Vec<Batch>)| Layer {
            name: c_text(&name),
            pieces: batches.into_iter().map(&mut piece).collect(),
        };
        let layers = scene.take_layers().into_iter().map(layer).collect();
        let object_names =
            scene.level_objects().iter().map(|it| [c_text(&it.name), c_text(&it.class)]).collect();
        Self {
            scene,
            lighting,
            layers,
            object_names,
            occluder_names,
            warnings: c_text(&warnings.join("\n")),
            keep,
        }
    }
}
