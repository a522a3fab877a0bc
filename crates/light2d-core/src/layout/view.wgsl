// From pixels to the ground, and from the ground to the grid of cells.

// The ground point under the middle of the pixel that holds `pixel`. Rounding an interpolated
// pixel is as exact as the fragment's own position, and the same in any viewport and API.
fn ground_at(pixel: vec2f) -> vec2f {
    return transform(view.to_ground, floor(pixel) + (0.5 - view.half_size));
}

// Where a ground point is on the grid, in cells.
fn in_cells(ground: vec2f) -> vec2f {
    return view.to_cell.xy * ground.x + (view.to_cell.zw * ground.y + view.cell_offset);
}

// The cell that holds a ground point, or else the nearest one.
fn cell_at(ground: vec2f) -> vec2u {
    // The `min` holds even for a position that is not a number, so no loop is led by a stray texel.
    return min(vec2u(clamp(in_cells(ground), vec2f(), vec2f(65535.0))), view.last_cell);
}

// The number of the tile that holds a cell.
fn tile_of(cell: vec2u) -> u32 {
    return cell.y / TILE_SIDE * view.tile_columns + cell.x / TILE_SIDE;
}

// Where a ground point is in the lightmap, counted from the middle of its first texel.
fn lightmap_place(ground: vec2f) -> vec2f {
    return in_cells(ground) * view.texels_per_cell - view.lightmap_corner - 0.5;
}

// The way back from `in_cells`.
fn ground_of(place: vec2f) -> vec2f {
    return transform(view.to_ground, (place - view.cell_offset) * view.pixels_per_cell);
}
