// How much light passes some tinted panes: see `glass.rs`.

struct Glass {
    // The shares of the source between which all the panes lie.
    hull: vec2f,
    absorbed: vec3f,
    logarithm: vec3f,
}

// Puts a pane over the source between two shares.
fn add_pane(glass: ptr<function, Glass>, shares: vec2f, tint: vec3f) {
    let width = shares.y - shares.x;
    if width > 0.0 {
        glass.hull = vec2f(min(glass.hull.x, shares.x), max(glass.hull.y, shares.y));
        glass.absorbed += width * (1.0 - tint);
        glass.logarithm += width * log2(max(tint, vec3f(TINY)));
    }
}

fn passed(glass: Glass) -> vec3f {
    let width = glass.hull.y - glass.hull.x;
    var share = vec3f(1.0);
    if has(GLASS) && width > 0.0 {
        share = 1.0 - width + max(width * exp2(glass.logarithm / width), width - glass.absorbed);
    }
    return share;
}
