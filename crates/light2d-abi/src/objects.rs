//! The objects that handles stand for.

use std::{
    any::Any,
    cell::{Ref, RefCell, RefMut},
    sync::{Mutex, MutexGuard, PoisonError},
};

use light2d_core::{self as core, internal::IdMap};

use crate::{
    functions::{FrameObject, RendererObject, SetObject},
    layout::{Described, Kind},
    pointers::Out,
    status::{Failure, Result, Status, guard},
};

/// The id of an object of some kind, or 0 for none.
pub trait Handle: Copy {
    /// Its name, less the prefix.
    const NAME: &str;
    /// What it stands for. No other handle has the same type.
    type Object: Any;

    /// The handle with an id.
    fn with_id(id: u32) -> Self;

    /// Its id.
    fn id(self) -> u32;
}

macro_rules! handles {
    ($($(#[doc = $doc:literal])* $name:ident for $object:ty;)*) => {
        /// The name and the comment of each kind of handle.
        pub const HANDLES: &[(&str, &str)] = &[$((stringify!($name), concat!($($doc),*))),*];

        $(
            $(#[doc = $doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            #[repr(C)]
            pub struct $name {
                /// 0 for none.
                pub id: u32,
            }

            impl Handle for $name {
                const NAME: &str = stringify!($name);
                type Object = $object;

                fn with_id(id: u32) -> Self {
                    Self { id }
                }

                fn id(self) -> u32 {
                    self.id
                }
            }

            impl Described for $name {
                const KIND: Kind = Kind::Handle(Self::NAME);
            }
        )*
    };
}

#[cfg(all(feature = "scene", not(target_family = "wasm")))]
use crate::scene_object::SceneObject;
#[cfg(not(all(feature = "scene", not(target_family = "wasm"))))]
type SceneObject = ();

handles! {
    /// Draws frames, with OpenGL or on the CPU, and owns their textures.
    Renderer for RendererObject;
    /// What one camera sees. Keep one for each view, and build it anew for each picture.
    Frame for FrameObject;
    /// A texture of one renderer's.
    Texture for (Renderer, core::Texture);
    /// A picture for a light to shine through.
    CookieImage for core::Cookie;
    /// The shape of one picture, for a silhouette to cast.
    Cutout for core::Cutout;
    /// Light that was worked out beforehand.
    Lightmap for core::BakedLight;
    /// The shape of an occluder that was traced or joined.
    Outline for core::Occluder;
    /// Occluders that are indexed once, and then cost nothing unless a light is near.
    OccluderSet for SetObject;
    /// What the viewers of a fog have seen.
    FogMemory for core::FogMemory;
    /// Holds frames to a time limit, by choosing the highest quality that fits it.
    FrameBudget for core::FrameBudget;
    /// The kinds of tile that layers are made of.
    TileSet for core::TileSet;
    /// A grid of tiles. Drawing it costs only what is in view.
    TileLayer for core::TileLayer;
    /// A mesh that is checked once, and is left out of frames that do not see it.
    RetainedMesh for core::RetainedMesh;
    /// All that a scene file or a level describes.
    Scene for SceneObject;
}

/// Every object, by its id.
#[derive(Debug)]
pub struct Objects {
    /// Each is a `RefCell`, so that a call can change one while it reads others.
    by_id: IdMap<u32, Box<dyn Any>>,
    last_id: u32,
}

// SAFETY: The lock lets one thread in at a time, and no object shares anything with a thread but its OpenGL
// context, which the caller must have made current.
unsafe impl Send for Objects {}

static OBJECTS: Mutex<Objects> = Mutex::new(Objects { by_id: IdMap::new(), last_id: 0 });

/// Does the work of a call that needs the objects.
pub fn call(work: impl FnOnce(&mut Objects) -> Result) -> Status {
    guard(|| with_objects(work))
}

/// Waits for the objects, within a call.
pub fn with_objects<T>(work: impl FnOnce(&mut Objects) -> T) -> T {
    work(&mut lock())
}

/// It is apart so that the library has one copy of it.
#[inline(never)]
fn lock() -> MutexGuard<'static, Objects> {
    OBJECTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does the work of a call that makes an object.
pub fn create<H: Handle>(
    out: Out<H>,
    make: impl FnOnce(&mut Objects) -> Result<H::Object>,
) -> Status {
    call(|objects| {
        out.set(H::with_id(0), "the place for the handle")?;
        let object = make(objects)?;
        out.set(objects.insert(object), "")
    })
}

/// Does the work of a call that destroys one. The handle 0 is ignored, as `free` ignores null.
pub(crate) fn destroy<H: Handle>(handle: H) -> Status {
    call(|objects| {
        if handle.id() != 0 {
            objects.cell(handle)?;
            objects.forget(handle.id());
        }
        Ok(())
    })
}

impl Objects {
    /// An id that nothing else has. None comes again before 2³² others have, so a stale one is caught.
    pub(crate) fn new_id(&mut self) -> u32 {
        loop {
            self.last_id = self.last_id.wrapping_add(1);
            if self.last_id != 0 && self.by_id.get(self.last_id).is_none() {
                return self.last_id;
            }
        }
    }

    /// Keeps an object.
    pub fn insert<H: Handle>(&mut self, object: H::Object) -> H {
        H::with_id(self.insert_any(Box::new(RefCell::new(object))))
    }

    #[inline(never)]
    fn insert_any(&mut self, object: Box<dyn Any>) -> u32 {
        let id = self.new_id();
        self.by_id.insert(id, object);
        id
    }

    /// Takes one out.
    pub fn remove<H: Handle>(&mut self, handle: H) -> Result<H::Object> {
        self.cell(handle)?;
        let found =
            self.by_id.remove(handle.id()).and_then(|it| it.downcast::<RefCell<H::Object>>().ok());
        found.map(|it| it.into_inner()).ok_or_else(|| self.failure(handle.id(), H::NAME))
    }

    /// Drops each object of a kind that is not wanted.
    pub(crate) fn retain<H: Handle>(&mut self, is_wanted: impl Fn(&H::Object) -> bool) {
        let keeps = |it: &RefCell<H::Object>| is_wanted(&it.borrow());
        self.by_id.retain(|object| object.downcast_ref().is_none_or(keeps));
    }

    /// Drops the object of an id, if there still is one.
    #[inline(never)]
    pub(crate) fn forget(&mut self, id: u32) {
        self.by_id.remove(id);
    }

    /// An object, to read.
    pub fn get<H: Handle>(&self, handle: H) -> Result<Ref<'_, H::Object>> {
        Ok(self.cell(handle)?.borrow())
    }

    /// An object, to change.
    pub fn get_mut<H: Handle>(&self, handle: H) -> Result<RefMut<'_, H::Object>> {
        Ok(self.cell(handle)?.borrow_mut())
    }

    /// As [`get`](Self::get), where the handle may be 0.
    #[inline]
    pub fn get_if_any<H: Handle>(&self, handle: H) -> Result<Option<Ref<'_, H::Object>>> {
        (handle.id() != 0).then(|| self.get(handle)).transpose()
    }

    fn cell<H: Handle>(&self, handle: H) -> Result<&RefCell<H::Object>> {
        let found = self.by_id.get(handle.id()).and_then(|it| it.downcast_ref());
        found.ok_or_else(|| self.failure(handle.id(), H::NAME))
    }

    #[cold]
    fn failure(&self, id: u32, name: &str) -> Failure {
        let cause = match id {
            0 => "is not set",
            _ if self.by_id.get(id).is_some() => "is the handle of something else",
            _ => "has been destroyed, or was never made",
        };
        Failure::new(Status::BadHandle, format!("the {name} {cause}"))
    }
}
