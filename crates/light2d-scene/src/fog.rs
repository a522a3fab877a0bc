//! A file's fog of war.

use anyhow::{Context, Result, bail, ensure};
use glam::DVec2;
use light2d_core::{Color, Cone, Fog, FogMemory, Viewer};

use crate::{blame::bare, format, load::Setting};

/// A scene's fog of war, with all that a [`Fog`] borrows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SceneFog {
    /// As [`Fog::viewers`].
    pub viewers: Vec<Viewer>,
    /// As [`Fog::memory`]. [`Scene::reveal`](crate::Scene::reveal) adds to it.
    pub memory: Option<FogMemory>,
    /// As [`Fog::remembered`].
    pub remembered: Color,
    /// As [`Fog::unseen`].
    pub unseen: Color,
}

impl SceneFog {
    pub(crate) fn borrow(&self) -> Fog<'_> {
        let mut fog =
            Fog::new(&self.viewers).with_remembered(self.remembered).with_unseen(self.unseen);
        fog.memory = self.memory.as_ref();
        fog
    }
}

impl Setting {
    pub(crate) fn fog(&self, file: &format::Fog) -> Result<SceneFog> {
        let default = Fog::new(&[]);
        Ok(SceneFog {
            viewers: file.viewers.iter().map(|it| self.viewer(it)).collect(),
            memory: file
                .memory
                .as_ref()
                .map(|it| self.memory(it))
                .transpose()
                .context("fog.memory")?,
            remembered: self.color(file.remembered, default.remembered),
            unseen: self.color(file.unseen, default.unseen),
        })
    }

    fn viewer(&self, file: &format::Viewer) -> Viewer {
        let mut viewer = Viewer::new(self.point(file.position), file.range);
        viewer.cone = file.cone.as_ref().map(Cone::from);
        set_given!(viewer, file; fade, source_radius, height, shadow_layers, owner);
        viewer
    }

    /// The first row is the top one on the screen, as it reads in the file.
    fn memory(&self, file: &format::FogMemory) -> Result<FogMemory> {
        let (size @ [columns, rows], y_down) = (file.size.map(u32::from), self.camera.y_down);
        // Without the place first, since a bad size would be blamed on that.
        let blank = FogMemory::new([0.0; 2], size, file.cell_size)
            .map_err(bare)
            .context("`size` and `cell_size`")?;
        let height = if y_down { 0.0 } else { f64::from(rows) * f64::from(blank.cell_size()) };
        let origin = self.point(DVec2::from(file.position) - DVec2::Y * height);
        let mut memory = FogMemory::new(origin, size, file.cell_size)
            .map_err(bare)
            .context("`position`, less the `center` of the camera")?;
        ensure!(
            file.rows.len() <= rows as usize,
            "has {} `rows`, but its `size` says {rows}",
            file.rows.len()
        );
        for (index, row) in file.rows.iter().enumerate() {
            if let Some(odd) = row.chars().find(|cell| !matches!(cell, '#' | '.' | ' ')) {
                bail!(
                    "rows[{index}] has {odd:?}, but a cell is '#' if it has been seen, or else '.' or ' '"
                );
            }
            ensure!(
                row.len() <= columns as usize,
                "rows[{index}] has {} cells, but its `size` says {columns}",
                row.len()
            );
            let first = columns as usize * if y_down { index } else { rows as usize - 1 - index };
            let cells = memory.cells_mut()[first..].iter_mut().zip(row.bytes());
            cells.for_each(|(cell, letter)| *cell = if letter == b'#' { u8::MAX } else { 0 });
        }
        Ok(memory)
    }
}
