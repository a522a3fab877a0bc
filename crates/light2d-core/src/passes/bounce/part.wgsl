// Two triangles for each `Sweep` of a step.

struct Part {
    @builtin(position) position: vec4f,
    // The sweep's fields. A fragment reads them faster here than from the frame's data.
    @location(0) @interpolate(flat, either) own: vec4i,
    @location(1) @interpolate(flat, either) other: vec4i,
}

// Shader only: the Rust loads the record.
fn sweep_of(part: Part) -> Sweep {
    return Sweep(vec4f(), part.own.x, part.own.y, part.own.zw, part.other.x, part.other.y, part.other.z, part.other.w);
}

// Shader only: the CPU renderer loops over the texels.
@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Part {
    let sweep = load_sweep(view.parameters + index / 6u * SWEEP_TEXELS);
    let corner = index % 3u + index % 6u / 3u;
    let clip = select(sweep.rectangle.xy, sweep.rectangle.zw, vec2(corner % 2u == 1u, corner >= 2u));
    let other = vec4i(sweep.other_first, sweep.other_count, sweep.quarter, sweep.origin);
    return Part(vec4f(clip, 0.5, 1.0), vec4i(sweep.level, sweep.first, sweep.rows), other);
}
