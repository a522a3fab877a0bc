// The shadow of a silhouette: see `billboard.rs`.

// The sum of the alphas above and to the left of a place: that of whole pixels, and that of the parts of others.
fn sum_before(billboard: Billboard, place: vec2f) -> vec2f {
    let inside = clamp(place, vec2f(), vec2f(billboard.size));
    let pixel = min(vec2u(inside), billboard.size - 1u);
    let sums = vec4f(words(billboard.table + pixel.y * billboard.size.x + pixel.x));
    let part = inside - vec2f(pixel);
    return vec2f(sums.x, sums.y * part.x + (sums.z + sums.w * part.x) * part.y);
}

// The mean alpha within `reach` of a place.
fn mean_alpha(billboard: Billboard, middle: vec2f, reach: vec2f) -> f32 {
    let corners = vec4f(middle - reach, middle + reach);
    let sums = (sum_before(billboard, corners.xy) - sum_before(billboard, corners.xw))
        + (sum_before(billboard, corners.zw) - sum_before(billboard, corners.zy));
    return saturate((sums.x + sums.y) / (1020.0 * reach.x * reach.y));
}

// The share of some rays that pass one billboard.
fn past_billboard(rays: Rays, entry: BillboardEntry, surface: Surface) -> f32 {
    let billboard = load_billboard(entry.address);
    let to_foot = entry.position - surface.position;
    // From the source to the billboard.
    var way = -rays.toward;
    var strength = billboard.opacity;
    if rays.length < ENDLESS {
        let offset = to_foot - rays.toward * rays.length;
        way = offset * inverse_sqrt(dot(offset, offset));
        strength *= saturate(2.0 * dot(offset, way) / (entry.half_width + TINY) - 1.0);
    }
    let ahead = -dot(to_foot, way);
    let cosine = -dot(rays.toward, way);
    let is_own = ((billboard.owner != 0u) & (billboard.owner == surface.owner))
        | ((surface.height > 0.0) & all(abs(to_foot) <= vec2f(entry.half_width, 0.0) + billboard.thickness));
    var stopped = 0.0;
    if (ahead > 0.0) & (cosine > 1e-3) & !is_own & ((billboard.layers & surface.shadow_layers) != 0u) {
        let how_far = ahead / cosine;
        var hit = vec2f(perp_dot(rays.toward * how_far - to_foot, way), surface.height + how_far * rays.climb) * billboard.scale;
        let reach = max(abs(billboard.scale) * (SQUARE_OF_DISC * rays.spread * how_far), vec2f(0.125));
        // That of the picture as it is, and that of its mirror image.
        var weights = saturate(vec2f(0.5 + 2.0 * way.y, 0.5 - 2.0 * way.y));
        while any(weights > vec2f()) {
            if weights.x > 0.0 {
                stopped += weights.x * mean_alpha(billboard, billboard.anchor + hit, reach);
            }
            weights = vec2f(weights.y, 0.0);
            hit.x = -hit.x;
        }
    }
    return 1.0 - stopped * strength;
}

// Whether some rays are sure to miss a billboard.
fn passes_by(rays: Rays, entry: BillboardEntry, surface: Surface) -> bool {
    let to_foot = entry.position - surface.position;
    let along = dot(to_foot, rays.toward) + entry.half_width;
    return (along < 0.0) | (abs(perp_dot(rays.toward, to_foot)) > entry.half_width + 2.0 * rays.spread * along);
}

// The share of some rays that pass the billboards of a bin. `depth` is the surface's distance from a light.
fn past_billboards(bin: Bin, rays: Rays, depth: f32, surface: Surface) -> f32 {
    var left = select(0u, bin.count, (depth > bin.lit_until) & (depth < bin.dark_from));
    var open = 1.0;
    while left != 0u {
        left--;
        let entry = load_billboard_entry(bin.first + left);
        if !passes_by(rays, entry, surface) {
            open *= past_billboard(rays, entry, surface);
        }
    }
    return open;
}
