// The maps that a draw binds. `layout/bindings.rs` says which slots can hold which.

@group(1) @binding(0) var color_map: texture_2d<f32>;
@group(1) @binding(1) var normal_map: texture_2d<f32>;
@group(1) @binding(2) var height_map: texture_2d<f32>;
@group(1) @binding(3) var specular_map: texture_2d<f32>;
@group(1) @binding(4) var emissive_map: texture_2d<f32>;
@group(1) @binding(5) var fourth_color_map: texture_2d<f32>;
@group(1) @binding(6) var fifth_color_map: texture_2d<f32>;
@group(1) @binding(7) var third_data_map: texture_2d<f32>;
@group(1) @binding(8) var fourth_data_map: texture_2d<f32>;
@group(1) @binding(9) var fifth_data_map: texture_2d<f32>;

// Where one of a fragment's maps is bound.
// Shader only: the Rust looks the textures up once for a triangle.
fn slot_of(map: u32, fragment: Fragment) -> u32 {
    var slot = map;
    if uses(ATLASES) {
        slot = (load_material(fragment.material).slots >> (4u * map)) & 15u;
    }
    return slot;
}

// Shader only: as above. Without `ATLASES` each map is in its own slot, and most of this compiles away.
fn read_color(slot: u32, uv: vec2f, level: f32) -> vec4f {
    var texel: vec4f;
    if slot == COLOR_MAP {
        texel = textureSampleLevel(color_map, map_sampler, uv, level);
    } else if slot == SPECULAR_MAP {
        texel = textureSampleLevel(specular_map, map_sampler, uv, level);
    } else if (slot == EMISSIVE_MAP) | !has(ATLASES) {
        texel = textureSampleLevel(emissive_map, map_sampler, uv, level);
    } else if slot == 5u {
        texel = textureSampleLevel(fourth_color_map, map_sampler, uv, level);
    } else {
        texel = textureSampleLevel(fifth_color_map, map_sampler, uv, level);
    }
    return texel;
}

// Shader only: as above.
fn read_data(slot: u32, uv: vec2f, level: f32) -> vec4f {
    var texel: vec4f;
    if slot == NORMAL_MAP {
        texel = textureSampleLevel(normal_map, map_sampler, uv, level);
    } else if slot == HEIGHT_MAP {
        texel = textureSampleLevel(height_map, map_sampler, uv, level);
    } else if slot == 7u {
        texel = textureSampleLevel(third_data_map, map_sampler, uv, level);
    } else if slot == 8u {
        texel = textureSampleLevel(fourth_data_map, map_sampler, uv, level);
    } else {
        texel = textureSampleLevel(fifth_data_map, map_sampler, uv, level);
    }
    return texel;
}
