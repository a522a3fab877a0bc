//! The cookies, cutouts and baked light that a frame keeps at the start of its data.

use alloc::sync::Arc;

use crate::{Error, id_map::IdMap, layout::Data, scene::Pixels};

/// Those that have left the view stay for their return, until they take this many texels.
const SPARE_TEXELS: usize = 1 << 19;

#[derive(Debug, Default)]
pub(super) struct KeptPixels {
    /// By where the pixels are in memory, which holding them keeps unique.
    stored: IdMap<usize, Stored>,
    /// The address after the last one.
    end: u32,
}

#[derive(Debug)]
struct Stored {
    pixels: Arc<Pixels>,
    address: Option<u32>,
    wanted: bool,
}

fn key(pixels: &Arc<Pixels>) -> usize {
    Arc::as_ptr(pixels).addr()
}

impl KeptPixels {
    /// Makes sure that `data` keeps these.
    pub fn keep<'a>(
        &mut self,
        wanted: impl Iterator<Item = &'a Arc<Pixels>>,
        data: &mut Data,
    ) -> Result<(), Error> {
        self.stored.values_mut().for_each(|stored| stored.wanted = false);
        for pixels in wanted {
            if let Some(stored) = self.stored.get_mut(key(pixels)) {
                stored.wanted = true;
            } else {
                let new = Stored { pixels: pixels.clone(), address: None, wanted: true };
                self.stored.insert(key(pixels), new);
            }
        }
        // Tiny ones count for more, so that they cannot pile up.
        let spare = self.stored.values().filter(|stored| !stored.wanted);
        if spare.map(|stored| stored.pixels.texels.len().max(512)).sum::<usize>() > SPARE_TEXELS {
            self.stored.retain(|stored| {
                stored.address = None;
                stored.wanted
            });
            self.end = 0;
            data.forget_from(0);
        }
        for stored in self.stored.values_mut().filter(|it| it.wanted && it.address.is_none()) {
            data.forget_from(self.end);
            stored.address = Some(data.append(&stored.pixels.texels)?);
            self.end = data.next_address();
            data.keep();
        }
        Ok(())
    }

    /// Where one that is kept starts.
    pub fn address(&self, pixels: &Arc<Pixels>) -> Option<u32> {
        self.stored.get(key(pixels))?.address
    }
}
