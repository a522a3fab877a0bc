// The shadow of a silhouette: see `billboard.rs`.

// The sum of the alphas above and to the left of a place: that of whole pixels, and that of the parts of others.
fn sum_before(address: u32, part: vec2f) -> vec2f {
    let sums = bitcast<vec4f>(words(address));
    return vec2f(sums.x, sums.y * part.x + (sums.z + sums.w * part.x) * part.y);
}

// The mean alpha within `reach` of a place.
fn mean_alpha(billboard: Billboard, middle: vec2f, reach: vec2f) -> f32 {
    let corners = clamp(vec4f(middle - reach, middle + reach), vec4f(), billboard.size.xyxy);
    var mean = 0.0;
    if all(corners.xy < corners.zw) {
        let pixels = min(floor(corners), billboard.size.xyxy - 1.0);
        let parts = corners - pixels;
        // Adding 2²³ leaves a whole number in the low bits, at a fraction of a conversion's cost.
        let addresses = bitcast<vec4u>(pixels.yyww * billboard.size.x + (pixels.xzxz + 8388608.0)) + (billboard.table - 0x4b000000u);
        let sums = (sum_before(addresses.x, parts.xy) - sum_before(addresses.z, parts.xw))
            + (sum_before(addresses.w, parts.zw) - sum_before(addresses.y, parts.zy));
        mean = saturate((sums.x + sums.y) / (1020.0 * reach.x * reach.y));
    }
    return mean;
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
        let reach = max(abs(billboard.scale) * (SQUARE_OF_DISC * rays.spread * how_far), vec2f(LEAST_BLUR));
        // The picture's right stays towards +x. Where the source is straight to the side, it fades into its
        // mirror image.
        hit.x = select(hit.x, -hit.x, way.y < 0.0);
        let weight = min(0.5 + 2.0 * abs(way.y), 1.0);
        stopped = weight * mean_alpha(billboard, billboard.anchor + hit, reach);
        if weight < 1.0 {
            stopped += (1.0 - weight) * mean_alpha(billboard, billboard.anchor + vec2f(-hit.x, hit.y), reach);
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

// The share of some rays that pass the billboards of a bin. `depth` is the surface's distance from a light, or
// along a sun's rays.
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
