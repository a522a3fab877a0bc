// Generated from the declarations in light2d's Rust. Do not edit.
//
// A compiler drops the fetches of the fields that are not used. So load a record where a field is
// needed, again if need be, and do not carry it there.

struct PackedLook {
    grid_phase: vec2f,
    pixel_size: f32,
    bands: f32,
    gamma: f32,
    gain: f32,
    tone_map: u32,
    inspect: u32,
}

struct PackedFog {
    remembered: vec3f,
    memory: u32,
    unseen: vec4f,
    offset: vec2f,
    last: vec2u,
    cells_per_unit: f32,
}

struct PackedBounce {
    offset: vec2f,
    cells_per_unit: f32,
    intensity: f32,
    received: vec4f,
    size: vec2i,
    blocks: u32,
    layers: u32,
    view_bounds: vec4f,
    sky: vec3f,
    inverse_margin: f32,
    floor: vec3f,
    inverse_reach: f32,
    sky_tree: vec2u,
    walls: vec2u,
    patch_row: i32,
    top_level: i32,
    is_murky: u32,
    has_radiators: u32,
}

struct PackedBaked {
    offset: vec2f,
    pixels_per_unit: vec2f,
    last: vec2u,
    address: u32,
    layers: u32,
    intensity: f32,
    is_directional: u32,
}

struct View {
    to_ground: vec4f,
    to_cell: vec4f,
    cell_offset: vec2f,
    last_cell: vec2u,
    half_size: vec2f,
    up: f32,
    standoff: f32,
    ambient: vec3f,
    output_conversions: u32,
    list_row: u32,
    tile_columns: u32,
    suns: u32,
    sun_count: u32,
    center: vec2f,
    revision: u32,
    features: u32,
    look: PackedLook,
    closed_cells: vec4f,
    lightmap_corner: vec2f,
    lightmap_size: vec2f,
    texels_per_cell: f32,
    pixels_per_cell: f32,
    tile_count: u32,
    materials: u32,
    parameters: u32,
    clip_top: f32,
    walls: u32,
    stretch: f32,
    fog: PackedFog,
    bounce: PackedBounce,
    baked: PackedBaked,
}

struct BillboardEntry {
    position: vec2f,
    half_width: f32,
    address: u32,
}

fn unpack_billboard_entry(texel0: vec4u) -> BillboardEntry {
    return BillboardEntry(
        bitcast<vec2f>(texel0.xy),
        bitcast<f32>(texel0.z),
        texel0.w,
    );
}

fn load_billboard_entry(address: u32) -> BillboardEntry {
    return unpack_billboard_entry(words(address));
}

struct Billboard {
    scale: vec2f,
    anchor: vec2f,
    size: vec2f,
    table: u32,
    opacity: f32,
    layers: u32,
    owner: u32,
    thickness: f32,
}

const BILLBOARD_TEXELS: u32 = 3u;

fn load_billboard(address: u32) -> Billboard {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel2 = words(address + 2u);
    return Billboard(
        bitcast<vec2f>(texel0.xy),
        bitcast<vec2f>(texel0.zw),
        bitcast<vec2f>(texel1.xy),
        texel1.z,
        bitcast<f32>(texel1.w),
        texel2.x,
        texel2.y,
        bitcast<f32>(texel2.z),
    );
}

struct SideBlock {
    first: u32,
    end: u32,
    group: u32,
    extinction: f32,
}

fn unpack_side_block(texel0: vec4u) -> SideBlock {
    return SideBlock(
        texel0.x,
        texel0.y,
        texel0.z,
        bitcast<f32>(texel0.w),
    );
}

fn load_side_block(address: u32) -> SideBlock {
    return unpack_side_block(words(address));
}

struct Side {
    ends: vec4f,
    first_patch: u32,
    patches: f32,
    extinction: f32,
}

const SIDE_TEXELS: u32 = 2u;

fn load_side(address: u32) -> Side {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    return Side(
        bitcast<vec4f>(texel0.xyzw),
        texel1.x,
        bitcast<f32>(texel1.y),
        bitcast<f32>(texel1.z),
    );
}

struct Wall {
    ends: vec4f,
    albedo: vec3f,
    first_patch: u32,
    emission: vec3f,
    patches: f32,
}

const WALL_TEXELS: u32 = 3u;

fn load_wall(address: u32) -> Wall {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel2 = words(address + 2u);
    return Wall(
        bitcast<vec4f>(texel0.xyzw),
        bitcast<vec3f>(texel1.xyz),
        texel1.w,
        bitcast<vec3f>(texel2.xyz),
        bitcast<f32>(texel2.w),
    );
}

struct SkyNode {
    points: vec4f,
    kind: u32,
    next: u32,
}

const SKY_NODE_TEXELS: u32 = 2u;

fn load_sky_node(address: u32) -> SkyNode {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    return SkyNode(
        bitcast<vec4f>(texel0.xyzw),
        texel1.x,
        texel1.y,
    );
}

struct Radiator {
    steps: vec4f,
    origin: vec2f,
    uv: vec2f,
    uv_steps: vec4f,
    color: vec4f,
    color_along: vec4f,
    color_across: vec4f,
    span: vec2f,
    span_step: vec2f,
    rows: vec2f,
    strength: f32,
    material: u32,
}

const RADIATOR_TEXELS: u32 = 8u;

fn load_radiator(address: u32) -> Radiator {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel2 = words(address + 2u);
    let texel3 = words(address + 3u);
    let texel4 = words(address + 4u);
    let texel5 = words(address + 5u);
    let texel6 = words(address + 6u);
    let texel7 = words(address + 7u);
    return Radiator(
        bitcast<vec4f>(texel0.xyzw),
        bitcast<vec2f>(texel1.xy),
        bitcast<vec2f>(texel1.zw),
        bitcast<vec4f>(texel2.xyzw),
        bitcast<vec4f>(texel3.xyzw),
        bitcast<vec4f>(texel4.xyzw),
        bitcast<vec4f>(texel5.xyzw),
        bitcast<vec2f>(texel6.xy),
        bitcast<vec2f>(texel6.zw),
        bitcast<vec2f>(texel7.xy),
        bitcast<f32>(texel7.z),
        texel7.w,
    );
}

struct Sweep {
    rectangle: vec4f,
    level: i32,
    first: i32,
    rows: vec2i,
    other_first: i32,
    other_count: i32,
    quarter: i32,
    origin: i32,
}

const SWEEP_TEXELS: u32 = 3u;

fn load_sweep(address: u32) -> Sweep {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel2 = words(address + 2u);
    return Sweep(
        bitcast<vec4f>(texel0.xyzw),
        bitcast<i32>(texel1.x),
        bitcast<i32>(texel1.y),
        bitcast<vec2i>(texel1.zw),
        bitcast<i32>(texel2.x),
        bitcast<i32>(texel2.y),
        bitcast<i32>(texel2.z),
        bitcast<i32>(texel2.w),
    );
}

struct PackedLight {
    position: vec2f,
    inverse_radius: f32,
    height: f32,
    color: vec3f,
    half_radius: f32,
    detail: LightDetail,
}

const LIGHT_TEXELS: u32 = 4u;

fn load_light(address: u32) -> PackedLight {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    return PackedLight(
        bitcast<vec2f>(texel0.xy),
        bitcast<f32>(texel0.z),
        bitcast<f32>(texel0.w),
        bitcast<vec3f>(texel1.xyz),
        bitcast<f32>(texel1.w),
        load_light_detail(address + 2u),
    );
}

struct LightDetail {
    cone_axis: vec2f,
    cos_outer: f32,
    cone_sharpness: f32,
    depth: f32,
    layers: u32,
}

const LIGHT_DETAIL_TEXELS: u32 = 2u;

fn load_light_detail(address: u32) -> LightDetail {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    return LightDetail(
        bitcast<vec2f>(texel0.xy),
        bitcast<f32>(texel0.z),
        bitcast<f32>(texel0.w),
        bitcast<f32>(texel1.x),
        texel1.y,
    );
}

struct PackedExtras {
    axis: vec2f,
    half_length: f32,
    glow: f32,
    shadow_color: vec3f,
    falloff: u32,
    curve: vec2u,
    polygon: vec2u,
    cookie_scale: vec2f,
    cookie_anchor: vec2f,
    cookie_size: vec2u,
    cookie: u32,
    cookie_blend: f32,
    sources: vec2u,
    cookie_snap: f32,
}

const EXTRAS_TEXELS: u32 = 6u;

fn load_extras(address: u32) -> PackedExtras {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel2 = words(address + 2u);
    let texel3 = words(address + 3u);
    let texel4 = words(address + 4u);
    let texel5 = words(address + 5u);
    return PackedExtras(
        bitcast<vec2f>(texel0.xy),
        bitcast<f32>(texel0.z),
        bitcast<f32>(texel0.w),
        bitcast<vec3f>(texel1.xyz),
        texel1.w,
        texel2.xy,
        texel2.zw,
        bitcast<vec2f>(texel3.xy),
        bitcast<vec2f>(texel3.zw),
        texel4.xy,
        texel4.z,
        bitcast<f32>(texel4.w),
        texel5.xy,
        bitcast<f32>(texel5.z),
    );
}

struct PackedSource {
    position: vec2f,
    shadow: PackedShadow,
}

const SOURCE_TEXELS: u32 = 2u;

fn load_source(address: u32) -> PackedSource {
    let texel0 = words(address);
    return PackedSource(
        bitcast<vec2f>(texel0.xy),
        load_shadow(address + 1u),
    );
}

struct PackedSun {
    toward: vec2f,
    slant: vec2f,
    color: vec3f,
    layers: u32,
    shadow: PackedShadow,
    grid: SunGrid,
    shadow_color: vec3f,
    glow: f32,
}

const SUN_TEXELS: u32 = 5u;

fn load_sun(address: u32) -> PackedSun {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel4 = words(address + 4u);
    return PackedSun(
        bitcast<vec2f>(texel0.xy),
        bitcast<vec2f>(texel0.zw),
        bitcast<vec3f>(texel1.xyz),
        texel1.w,
        load_shadow(address + 2u),
        load_sun_grid(address + 3u),
        bitcast<vec3f>(texel4.xyz),
        bitcast<f32>(texel4.w),
    );
}

struct BloomStep {
    size: vec2u,
    doubles: u32,
    threshold: f32,
    weight: f32,
    own_weight: f32,
}

const BLOOM_STEP_TEXELS: u32 = 2u;

fn load_bloom_step(address: u32) -> BloomStep {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    return BloomStep(
        texel0.xy,
        texel0.z,
        bitcast<f32>(texel0.w),
        bitcast<f32>(texel1.x),
        bitcast<f32>(texel1.y),
    );
}

struct Entry {
    position: vec2f,
    inverse_reach: f32,
    height_or_record: u32,
}

fn unpack_entry(texel0: vec4u) -> Entry {
    return Entry(
        bitcast<vec2f>(texel0.xy),
        bitcast<f32>(texel0.z),
        texel0.w,
    );
}

fn load_entry(address: u32) -> Entry {
    return unpack_entry(words(address));
}

struct PatchTask {
    address: u32,
    count: u32,
    link: u32,
    classified: u32,
}

fn unpack_patch_task(texel0: vec4u) -> PatchTask {
    return PatchTask(
        texel0.x,
        texel0.y,
        texel0.z,
        texel0.w,
    );
}

fn load_patch_task(address: u32) -> PatchTask {
    return unpack_patch_task(words(address));
}

struct PackedMaterial {
    region: vec4f,
    texture_size: vec2f,
    normal_map_size: vec2f,
    flags: u32,
    layers: u32,
    alpha_test: f32,
    normal_strength: f32,
    coarsest_levels: u32,
    slots: u32,
    placement: Placement,
    shine: Shine,
}

const MATERIAL_TEXELS: u32 = 11u;

fn load_material(address: u32) -> PackedMaterial {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel2 = words(address + 2u);
    let texel3 = words(address + 3u);
    return PackedMaterial(
        bitcast<vec4f>(texel0.xyzw),
        bitcast<vec2f>(texel1.xy),
        bitcast<vec2f>(texel1.zw),
        texel2.x,
        texel2.y,
        bitcast<f32>(texel2.z),
        bitcast<f32>(texel2.w),
        texel3.x,
        texel3.y,
        load_placement(address + 4u),
        load_shine(address + 8u),
    );
}

struct Shine {
    specular: vec3f,
    shininess: f32,
    emissive: vec3f,
    conversions: u32,
    specular_map_size: vec2f,
    emissive_map_size: vec2f,
}

const SHINE_TEXELS: u32 = 3u;

fn load_shine(address: u32) -> Shine {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel2 = words(address + 2u);
    return Shine(
        bitcast<vec3f>(texel0.xyz),
        bitcast<f32>(texel0.w),
        bitcast<vec3f>(texel1.xyz),
        texel1.w,
        bitcast<vec2f>(texel2.xy),
        bitcast<vec2f>(texel2.zw),
    );
}

struct Placement {
    foot: f32,
    top: f32,
    depth: f32,
    wrap: f32,
    ambient: vec3f,
    owner: u32,
    shadow_layers: u32,
    height_scale: f32,
    height_map_size: vec2f,
    slopes: vec2f,
    corner: f32,
}

const PLACEMENT_TEXELS: u32 = 4u;

fn load_placement(address: u32) -> Placement {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    let texel2 = words(address + 2u);
    let texel3 = words(address + 3u);
    return Placement(
        bitcast<f32>(texel0.x),
        bitcast<f32>(texel0.y),
        bitcast<f32>(texel0.z),
        bitcast<f32>(texel0.w),
        bitcast<vec3f>(texel1.xyz),
        texel1.w,
        texel2.x,
        bitcast<f32>(texel2.y),
        bitcast<vec2f>(texel2.zw),
        bitcast<vec2f>(texel3.xy),
        bitcast<f32>(texel3.z),
    );
}

struct Uvs {
    us: vec4f,
    vs: vec4f,
}

const UVS_TEXELS: u32 = 2u;

fn load_uvs(address: u32) -> Uvs {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    return Uvs(
        bitcast<vec4f>(texel0.xyzw),
        bitcast<vec4f>(texel1.xyzw),
    );
}

struct Attributes {
    color: vec4f,
    tangent: vec2f,
    material: u32,
    shift: u32,
}

const ATTRIBUTES_TEXELS: u32 = 2u;

fn load_attributes(address: u32) -> Attributes {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    return Attributes(
        bitcast<vec4f>(texel0.xyzw),
        bitcast<vec2f>(texel1.xy),
        texel1.z,
        texel1.w,
    );
}

struct PackedShadow {
    address: u32,
    dimensions: u32,
    source: f32,
    layers: u32,
}

fn unpack_shadow(texel0: vec4u) -> PackedShadow {
    return PackedShadow(
        texel0.x,
        texel0.y,
        bitcast<f32>(texel0.z),
        texel0.w,
    );
}

fn load_shadow(address: u32) -> PackedShadow {
    return unpack_shadow(words(address));
}

struct Bin {
    lit_until: f32,
    dark_from: f32,
    first: u32,
    count: u32,
}

fn unpack_bin(texel0: vec4u) -> Bin {
    return Bin(
        bitcast<f32>(texel0.x),
        bitcast<f32>(texel0.y),
        texel0.z,
        texel0.w,
    );
}

fn load_bin(address: u32) -> Bin {
    return unpack_bin(words(address));
}

struct SunGrid {
    corner: vec2f,
    squares_per_unit: vec2f,
}

fn unpack_sun_grid(texel0: vec4u) -> SunGrid {
    return SunGrid(
        bitcast<vec2f>(texel0.xy),
        bitcast<vec2f>(texel0.zw),
    );
}

fn load_sun_grid(address: u32) -> SunGrid {
    return unpack_sun_grid(words(address));
}

struct PackedEdge {
    a: vec2f,
    b: vec2f,
    size: f32,
    layers: u32,
    owner: u32,
    role: u32,
}

const EDGE_TEXELS: u32 = 2u;

fn load_edge(address: u32) -> PackedEdge {
    let texel0 = words(address);
    let texel1 = words(address + 1u);
    return PackedEdge(
        bitcast<vec2f>(texel0.xy),
        bitcast<vec2f>(texel0.zw),
        bitcast<f32>(texel1.x),
        texel1.y,
        texel1.z,
        texel1.w,
    );
}
