//! A scene's art as layers, between which a host can draw its own sprites.

use light2d_core::Canvas;

use crate::{Scene, batches::Batch};

impl Scene {
    /// The names of its layers of art, from the back to the front.
    ///
    /// A layer is one of its level's, or one of its file's layers of tiles, or all the sprites between those. Only a
    /// level's have names.
    pub fn layer_names(&self) -> impl Iterator<Item = &str> {
        let firsts = (0..self.batches.len()).filter(|&batch| self.starts_layer(batch));
        firsts.map(|batch| self.level.layer_of(batch).map_or("", |(_, name)| name))
    }

    /// As [`draw`](Self::draw), with each of those layers in a [part](Canvas::split) of its own. It returns the number of
    /// the first, and the rest follow.
    pub fn draw_layers(&self, canvas: &mut Canvas<'_>) -> usize {
        let first = canvas.split();
        for (index, batch) in self.batches.iter().enumerate() {
            if index > 0 && self.starts_layer(index) {
                canvas.split();
            }
            batch.draw(canvas);
        }
        first
    }

    /// Takes its art out, as the name and the batches of each of those layers, for adapters.
    #[doc(hidden)]
    pub fn take_layers(&mut self) -> Vec<(String, Vec<Batch>)> {
        let mut layers: Vec<_> = self.layer_names().map(|it| (it.into(), Vec::new())).collect();
        let starts: Vec<_> = (0..self.batches.len()).map(|it| self.starts_layer(it)).collect();
        let mut count = 0;
        for (batch, starts) in self.batches.drain(..).zip(starts) {
            count += usize::from(starts);
            layers[count - 1].1.push(batch);
        }
        layers
    }

    fn starts_layer(&self, batch: usize) -> bool {
        let Some(before) = batch.checked_sub(1) else { return true };
        let has_tiles =
            self.batches[before..=batch].iter().any(|it| matches!(it, Batch::Tiles(..)));
        match [before, batch].map(|it| self.level.layer_of(it)) {
            [None, None] => has_tiles,
            [one, other] => one != other,
        }
    }
}
