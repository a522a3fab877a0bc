//! The memory of fog of war

use light2d_core as core;

use crate::{
    objects::{FogMemory, call, create, destroy},
    pointers::{In, Out},
    records::{Arrays, Lighting},
    status::{Status, check_finite, report_skipped},
};

/// Makes a grid in which nothing has been seen. Its cells start at a point, and run towards greater x and y.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_fog_memory(
    x: f32,
    y: f32,
    columns: u32,
    rows: u32,
    cell_size: f32,
    memory: Out<FogMemory>,
) -> Status {
    create(memory, |_| Ok(core::FogMemory::new([x, y], [columns, rows], cell_size)?))
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_fog_memory(memory: FogMemory) -> Status {
    destroy(memory)
}

/// Adds what the viewers of a lighting see now to the memory of its fog. Call it once a frame.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_reveal(lighting: In<Lighting>) -> Status {
    call(|objects| {
        let mut lighting = lighting.get("lighting")?;
        let mut memory = objects.get_mut(std::mem::take(&mut lighting.fog.memory))?;
        (lighting.lights.1, lighting.silhouettes.1) = (0, 0);
        lighting.with_core(objects, &mut Arrays::default(), &mut |lighting| {
            let probe = core::Probe::new(&lighting);
            probe.reveal(&mut memory);
            report_skipped(probe.skipped())
        })
    })
}

/// Tells how well a point has been seen before, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_known(memory: FogMemory, x: f32, y: f32, known: Out<f32>) -> Status {
    call(|objects| {
        check_finite("the point", &[x, y])?;
        known.set(objects.get(memory)?.known([x, y]), "known")
    })
}

/// Copies out a byte for each cell, row after row, for a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_save_fog_memory(
    memory: FogMemory,
    cells: Out<u8>,
    count: usize,
) -> Status {
    call(|objects| cells.fill_exactly(count, "cells", objects.get(memory)?.cells()))
}

/// Copies them back.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_restore_fog_memory(
    memory: FogMemory,
    cells: In<u8>,
    count: usize,
) -> Status {
    call(|objects| Ok(objects.get_mut(memory)?.restore(cells.slice(count, "cells")?)?))
}
