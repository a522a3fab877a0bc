// Reads the tiles' lists of lights, and what the cell pass made of them: see `lists.rs`.

const TILE_SIDE: u32 = 8u;
const PATCHES_IN_A_ROW: u32 = 256u;
const BLOCK_SIZE: u32 = 32u;
const MORE_BLOCKS: u32 = 0x80000000u;
const HAS_RECORD: u32 = 0x80000000u;

// The texel of a cell, given by its place in its tile, in one of that tile's patches.
fn cell_words(number: u32, within: vec2u) -> vec4u {
    let corner = vec2u(number % PATCHES_IN_A_ROW, number / PATCHES_IN_A_ROW) * TILE_SIDE;
    return textureLoad(cells, corner + within, 0);
}

// The colour and the half radius of the entry at `address`.
fn tone_at(address: u32) -> vec4f {
    let row = address / DATA_WIDTH - view.list_row;
    return textureLoad(tones, vec2u(address % DATA_WIDTH, row), 0);
}

// Clears the lowest bit of a mask, and returns its place. GLSL ES 3.00 has no `findLSB`.
fn take_bit(mask: ptr<function, u32>) -> u32 {
    let lowest = *mask & (0u - *mask);
    *mask ^= lowest;
    return (bitcast<u32>(f32(lowest)) >> 23u) - 127u;
}
