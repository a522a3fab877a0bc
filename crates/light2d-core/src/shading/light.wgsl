// The light that a point light or a sun gives to a surface.

// What one source gives to a surface, and the way to that source at any length.
struct Term {
    light: vec3f,
    toward: vec3f,
}

// A term before its shadows, and what is needed to look those up. Where the Rust takes a closure
// for the shadows, the shader returns this, so that `add_shadowed` can look up all in one place.
struct Incoming {
    term: Term,
    shadow_color: vec3f,
    // The address of a sun, or of a light's first `PackedSource`.
    source: u32,
    // How many sources are left to look up. It is 0 where no shadow can matter.
    source_count: u32,
    // The distance between those of a tube.
    spacing: f32,
    cell_visibility: u32,
    is_sun: bool,
    glows: bool,
    is_viewer: bool,
}

// The strength of a light's cone on a point from which the light lies along `to_light`.
fn cone(detail: LightDetail, to_light: vec2f) -> f32 {
    let cosine = -dot(to_light, detail.cone_axis) * inverse_sqrt(dot(to_light, to_light));
    return spot_falloff(cosine, detail.cos_outer, detail.cone_sharpness);
}

// The strength of a light with no cone or shadow. `depth` is how far it is behind the surface.
// Shader only: it is the part of `point_light` that `plain_light` shares.
fn plain_strength(toward: vec3f, inverse_radius: f32, half_radius: f32, depth: f32, surface: Surface) -> f32 {
    var squared = toward.x * toward.x + toward.y * toward.y;
    if has(LIGHT_DETAIL | MATERIAL_DETAIL) {
        squared += depth * depth;
    }
    return two_slopes(sqrt(squared) * inverse_radius, half_radius) * facing(surface, toward);
}

// A light of a tile's blocks, whose entry is at `address`.
// Shader only: it is `point_light` less all that such a light cannot have.
fn plain_light(address: u32, surface: Surface) -> Term {
    let entry = load_entry(address);
    let color = light_color_at(address);
    let toward = vec3f(entry.position, bitcast<f32>(entry.height_or_record)) - vec3f(surface.position, surface.height);
    return Term(color.rgb * plain_strength(toward, entry.inverse_reach, color.a, surface.depth, surface), toward);
}

// A classified light without extras, whose entry is at `address`.
fn point_light(address: u32, entry: Entry, cell_visibility: u32, surface: Surface) -> Incoming {
    var height = bitcast<f32>(entry.height_or_record);
    var inverse_radius = entry.inverse_reach;
    var color: vec4f;
    var strength = 1.0;
    var depth = surface.depth;
    var position = entry.position;
    if has(LIGHT_DETAIL) && record_of(entry) != 0u {
        let light = load_light(record_of(entry) & LIGHT_ADDRESS);
        height = light.height;
        inverse_radius = light.inverse_radius;
        color = vec4f(light.color, light.half_radius);
        position = select(position, light.position, has(MOVED_SOURCES));
        strength = cone(light.detail, position - surface.position);
        strength = select(strength, 0.0, (light.detail.layers & surface.layers) == 0u);
        depth -= light.detail.depth;
    } else {
        color = light_color_at(address);
        // Plain lights do not store their layers, which are all of them.
        strength = select(1.0, 0.0, surface.layers == 0u);
    }
    let toward = vec3f(position, height) - vec3f(surface.position, surface.height);
    strength *= plain_strength(toward, inverse_radius, color.a, depth, surface);
    let sources = u32((cell_visibility != UNSHADOWED) & (strength > 0.0));
    return Incoming(Term(color.rgb * strength, toward), vec3f(), address, sources, 0.0, cell_visibility, false, false, false);
}

// How well a viewer, whose entry is at `address`, would see a surface if nothing were in the way.
fn sight(address: u32, entry: Entry, cell_visibility: u32, surface: Surface) -> Incoming {
    let viewer = load_light(record_of(entry) & LIGHT_ADDRESS);
    let to_viewer = entry.position - surface.position;
    let within = saturate((1.0 - length(to_viewer) * viewer.inverse_radius) * viewer.half_radius);
    let strength = select(0.0, ease(within) * cone(viewer.detail, to_viewer), surface.in_fog);
    let sources = u32((cell_visibility != UNSHADOWED) & (strength > 0.0));
    return Incoming(Term(vec3f(strength), vec3f(to_viewer, 0.0)), vec3f(), address, sources, 0.0, cell_visibility, false, false, true);
}

fn sunlight(address: u32, surface: Surface) -> Incoming {
    let sun = load_sun(address);
    let toward = vec3f(sun.toward * sun.slant.x, sun.slant.y);
    var strength = select(facing(surface, toward), sun.glow, is_air(surface));
    strength = select(strength, 0.0, (sun.layers & surface.layers) == 0u);
    let sources = u32((is_some(sun.shadow) | has_billboards(sun.shadow)) & (strength > 0.0));
    let term = Term(sun.color * strength, toward);
    return Incoming(term, sun.shadow_color, address, sources, 0.0, ALL_GROUPS, true, sun.glow > 0.0, false);
}
