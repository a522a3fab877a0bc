// Reads a material's maps. `uv_steps` are the UV's changes from a pixel to the next one right and down.

// Where to sample a map.
struct MapPlace {
    uv: vec2f,
    level: f32,
    // Whether it is between two copies of a picture that repeats, and must be filtered by hand.
    is_at_seam: bool,
}

// The UV within a fragment's region that stands for another, if its picture repeats.
fn wrapped(fragment: Fragment, uv: vec2f) -> vec2f {
    var inside = uv;
    if has(REPEAT) && is_set(fragment, REPEATS) {
        let extent = fragment.region.zw - fragment.region.xy;
        inside -= floor((uv - fragment.region.xy) / extent) * extent;
    }
    return inside;
}

// Where to sample a map of `size` texels, so that nothing outside the region counts: see `maps.rs`.
fn map_place(map: u32, fragment: Fragment, size: vec2f, uv_steps: vec4f) -> MapPlace {
    var level = 0.0;
    var inset = 0.5;
    if has(MIPMAPS) {
        let coarsest = (load_material(fragment.material).coarsest_levels >> (4u * map)) & 15u;
        let across = uv_steps.xy * size;
        let down = uv_steps.zw * size;
        level = min(0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0)), f32(coarsest));
        inset = select(0.5 * exp2(ceil(level - 1.0 / 512.0)), 0.5, coarsest == ANY_LEVEL);
    }
    var uv = wrapped(fragment, fragment.uv);
    var is_at_seam = false;
    if has(REGIONS) {
        let place = select(uv * size, floor(uv * size) + 0.5, is_set(fragment, NEAREST));
        let inside = min(max(place, fragment.region.xy * size + inset), fragment.region.zw * size - inset);
        is_at_seam = has(REPEAT) & is_set(fragment, REPEATS) & !is_set(fragment, NEAREST) & (map != HEIGHT_MAP)
            & (level == 0.0) & any(inside != place);
        uv = select(inside / size, uv, is_at_seam);
    }
    return MapPlace(uv, level, is_at_seam);
}

// Filters the four texels around `uv` by hand, and leaves out the holes. The last number is the weight
// of the rest, which is 0 if there are none.
fn filter_normals(fragment: Fragment, slot: u32, uv: vec2f) -> vec4f {
    let size = fragment.normal_map_size;
    let place = round((uv * size - 0.5) * 256.0) / 256.0;
    var sum = vec4f();
    // A compiler would unroll a loop whose length it knew.
    var corner = select(4u, 1u, all(fract(place) == vec2f()));
    while corner != 0u {
        corner--;
        let is_far = vec2(corner % 2u == 1u, corner >= 2u);
        let texel = read_data(slot, wrapped(fragment, (floor(place) + vec2f(is_far) + 0.5) / size), 0.0);
        let weights = select(1.0 - fract(place), fract(place), is_far);
        sum += vec4f(texel.rgb, 1.0) * select(weights.x * weights.y, 0.0, is_hole(texel));
    }
    return vec4f(sum.rgb / (sum.a + TINY), sum.a);
}

// The normal map's colour at a pixel. The last number is 0 if it has no normal there.
fn normal_texel(fragment: Fragment, uv_steps: vec4f) -> vec4f {
    let place = map_place(NORMAL_MAP, fragment, fragment.normal_map_size, uv_steps);
    let slot = slot_of(NORMAL_MAP, fragment);
    let texel = read_data(slot, place.uv, place.level);
    var found = vec4f(texel.rgb, 1.0);
    // The smaller levels have no holes.
    if (is_set(fragment, NORMAL_HOLES) & (texel.a < 1.0) & (place.level < 1.0)) | place.is_at_seam {
        found = filter_normals(fragment, slot, place.uv);
    }
    return vec4f(found.rgb, select(found.a, 0.0, is_set(fragment, MASKED_NORMALS) & (texel.a < 0.5)));
}

// The height map's texel at a pixel that is drawn over the ground point `drawn`.
fn height_texel(fragment: Fragment, size: vec2f, uv_steps: vec4f, drawn: vec2f) -> HeightTexel {
    let place = wrapped(fragment, fragment.uv) * size;
    let nearest = floor(place) + 0.5;
    let middle = min(max(nearest, fragment.region.xy * size + 0.5), fragment.region.zw * size - 0.5);
    let steps = uv_steps * size.xyxy;
    let area = perp_dot(steps.xy, steps.zw);
    let in_pixels = vec4f(steps.w, -steps.y, -steps.z, steps.x) * select(1.0 / area, 0.0, area == 0.0);
    let to_middle = transform(view.to_ground, transform(in_pixels, middle - place));
    let value = read_data(slot_of(HEIGHT_MAP, fragment), middle / size, 0.0).xy;
    return HeightTexel(value, to_middle, length(transform(view.to_ground, in_pixels.xy)), drawn.y + to_middle.y);
}
