// Reads the pictures that lights shine through. `scene/cookie.rs` has the layout of the texels.

// Mixes the pixel in a lane of a texel with the next one.
fn mix_pair(four: vec4u, first: u32, share: f32) -> vec3f {
    let pair = select(select(four.zw, four.yz, first == 1u), four.xy, first == 0u);
    return mix(unpack_color(pair.x), unpack_color(pair.y), share);
}

// The colour of one level at `uv`, filtered linearly.
fn level_at(address: u32, size: vec2u, uv: vec2f) -> vec3f {
    let is_inside = all(uv >= vec2f()) & all(uv <= vec2f(1.0));
    let place = select(vec2f(), clamp(uv * vec2f(size) - 0.5, vec2f(), vec2f(size) - 1.0), is_inside);
    let low = vec2u(place);
    let share = place - vec2f(low);
    let rows = address + low.x / 3u + vec2u(low.y, min(low.y + 1u, size.y - 1u)) * ((size.x + 2u) / 3u);
    let top = mix_pair(words(rows.x), low.x % 3u, share.x);
    return mix(top, mix_pair(words(rows.y), low.x % 3u, share.x), share.y) * f32(is_inside);
}

// The colour of a light's cookie at a point in the light's own axes.
fn cookie_at(extras: PackedExtras, local: vec2f) -> vec3f {
    var uv = local * extras.cookie_scale + extras.cookie_anchor;
    let size = extras.cookie_size;
    uv = select(uv, (floor(uv * vec2f(size)) + 0.5) / vec2f(size), extras.cookie_snap != 0.0);
    var color = level_at(extras.cookie, size, uv);
    if extras.cookie_blend != 0.0 {
        let coarser = level_at(extras.cookie + (size.x + 2u) / 3u * size.y, max(size / 2u, vec2u(1u)), uv);
        color = mix(color, coarser, extras.cookie_blend);
    }
    return color;
}
