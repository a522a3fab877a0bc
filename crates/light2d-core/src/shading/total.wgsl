// All the light on a surface.

// The lights and suns on a surface, put together.
struct Total {
    diffuse: vec3f,
    gloss: vec3f,
    // The glow of the air over it, if that is wanted.
    glow: vec3f,
    // For the lightmap: the sums of the directions to the sources, weighted by each channel of their light.
    red: vec3f,
    green: vec3f,
    blue: vec3f,
    // The strongest of the lights that darken, if the frame keeps that apart.
    darkest: vec3f,
    // How well a fog's viewers see it.
    seen: f32,
    // How many sources were worked out.
    count: u32,
}

fn combine(sum: vec3f, light: vec3f) -> vec3f {
    return select(sum + light, max(sum, light), uses(BRIGHTEST));
}

fn add_term(total: ptr<function, Total>, term: Term, surface: Surface) {
    total.diffuse = combine(total.diffuse, term.light);
    if uses(DARKEST) {
        total.darkest = min(total.darkest, term.light);
    }
    total.count++;
    if has(SHINE) && surface.receiver == FOR_SHINY {
        total.gloss = combine(total.gloss, term.light * highlight(surface, term.toward));
    }
    if surface.receiver == FOR_LIGHTMAP {
        let direction = term.toward * inverse_sqrt(dot(term.toward, term.toward));
        total.red += direction * term.light.r;
        total.green += direction * term.light.g;
        total.blue += direction * term.light.b;
    }
}

// Takes away the strongest of the lights that darken. Highlights fade with the light that makes them.
fn darken(total: ptr<function, Total>) {
    total.gloss *= select(vec3f(1.0), saturate(1.0 + total.darkest / (total.diffuse + TINY)), total.darkest < vec3f());
    total.diffuse += total.darkest;
}

// Shader only: the Rust has `visit_lights`.
fn add_block(total: ptr<function, Total>, address: u32, mask: u32, surface: Surface) {
    // Plain lights do not store their layers, which are all of them.
    var left = select(mask, 0u, surface.layers == 0u);
    while left != 0u {
        add_term(total, plain_light(address + take_bit(&left), surface), surface);
    }
}

// Adds the lights of the blocks of a cell whose first texel is `head`. Returns the patch after the last block's.
// A lone block has a call of its own, since one loop for both cost scenes with few lights a twentieth of a frame.
// Shader only: the Rust has `visit_lights`.
fn add_blocks(total: ptr<function, Total>, head: PatchTask, cell: vec2u, surface: Surface) -> u32 {
    var next = head.link;
    if head.address < MANY_BLOCKS {
        add_block(total, head.address, head.count, surface);
    } else {
        let is_far = in_cells(surface.position) - vec2f(cell) >= vec2f(0.5);
        var address = head.address - MANY_BLOCKS;
        while next < head.link + head.count {
            let masks = cell_words(next, cell % TILE_SIDE);
            add_block(total, address, lane(masks, u32(is_far.x) + 2u * u32(is_far.y)), surface);
            address += BLOCK_SIZE;
            next++;
        }
    }
    return next;
}

// The light that a surface gets from the classified entry at `address`.
fn listed_light(address: u32, cell_visibility: u32, surface: Surface) -> Incoming {
    let entry = load_entry(address);
    var incoming: Incoming;
    if has(LIGHT_EXTRAS) && (record_of(entry) & HAS_EXTRAS) != 0u {
        incoming = general_light(record_of(entry) & LIGHT_ADDRESS, cell_visibility, surface);
    } else if has(FOG) && record_of(entry) >= IS_VIEWER {
        incoming = sight(address, entry, cell_visibility, surface);
    } else {
        incoming = point_light(address, entry, cell_visibility, surface);
    }
    return incoming;
}

// What a surface sees of the next source of some incoming light, times a weight that comes last.
fn see_source(incoming: Incoming, surface: Surface) -> vec4f {
    var lookup: Lookup;
    var weight = 1.0;
    if has(SUNS) && incoming.is_sun {
        lookup = look_up_sun(load_sun(incoming.source), surface);
    } else {
        let source = load_source(incoming.source);
        var to_source = incoming.term.toward;
        if has(LIGHT_EXTRAS | MOVED_SOURCES) {
            to_source = vec3f(source.position - surface.position, to_source.z);
        }
        if has(LIGHT_EXTRAS) {
            weight = source_weight(to_source.xy, incoming.spacing);
        }
        lookup = look_up_light(source.shadow, to_source, surface);
    }
    var open = 1.0;
    if has(SILHOUETTES) {
        open = past_silhouettes(lookup, surface);
    }
    return vec4f(walk_shadow(lookup, incoming.cell_visibility, surface) * open, 1.0) * weight;
}

// The way through a cell's classified lights, which come four to a texel.
struct Cursor {
    // Those that are left of the last texel, greatest first.
    codes: vec4u,
    // The address after their entries, and that after all entries.
    address: u32,
    end: u32,
    // The next texel: its column as if all patches lay in one row, and its row in the top three bits.
    // As one word it saves two registers, which is a twentieth of a frame on NVIDIA's Vulkan driver.
    texel: u32,
}

// Shader only: the Rust has `visit_lights`.
fn fetch_codes(cursor: ptr<function, Cursor>) {
    let row = ((cursor.texel & 0x1fffffffu) / DATA_WIDTH * TILE_SIDE) | (cursor.texel >> 29u);
    cursor.codes = textureLoad(cells, vec2u(cursor.texel % DATA_WIDTH, row), 0);
    cursor.texel += TILE_SIDE;
    cursor.address += 8u;
}

// Shader only: the Rust asks the viewers before it asks for any light.
fn is_fogged(total: Total, surface: Surface) -> bool {
    return has(FOG) & surface.in_fog & (total.seen == 0.0);
}

// Adds a cell's classified lights, whose codes start in the patch `first_patch`, and then the suns.
//
// There is one loop around one call of `see_source`. The time that Microsoft's FXC takes doubles with
// each loop around that call, and grows with each copy of it. So a turn starts on a light or a sun, or
// goes on to a tube's next source. A source with a glow is started twice, the second time for the air.
// Shader only: the Rust has `visit_lights`.
fn add_shadowed(total: ptr<function, Total>, head: PatchTask, first_patch: u32, within: vec2u, surface: Surface) {
    let has_classified = has(SHADOWS | LIGHT_DETAIL | LIGHT_EXTRAS);
    // What darkens the cell may not be on the shadow layers of a surface that has only some, or as high as it.
    let is_darkened = (surface.shadow_layers == ALL_LAYERS) & (!has(OCCLUDER_DETAIL) | (surface.height <= 0.0));
    let least = select(UMBRA, COLORED_UMBRA, is_darkened) << 2u;
    let end = head.address & ~MANY_BLOCKS;
    let texel = first_patch * TILE_SIDE + within.x + (within.y << 29u);
    var cursor = Cursor(vec4u(), end - 2u * select(head.classified, head.classified & CLASSIFIED_COUNT, has(FOG)), end, texel);
    // The viewers come first, and no light shows where they see nothing.
    if has(FOG) & (head.classified >> 24u != MANY_VIEWERS) {
        cursor.end = cursor.address + 8u * (head.classified >> 24u);
    }
    var suns_begun = 0u;
    var incoming = Incoming();
    var seen = vec4f();
    var for_air = false;
    loop {
        if has(FOG) {
            cursor.end = select(end, cursor.end, is_fogged(*total, surface));
        }
        // A loop is the faster way to skip codes, but Mesa's software drivers would count a step of it
        // for every light. That matters only without shadows, which take more steps than this.
        while has(SHADOWS) & (cursor.codes.x < least) & (cursor.address < cursor.end) {
            fetch_codes(&cursor);
        }
        if has_classified & !has(SHADOWS) & (cursor.codes.x < least) & (cursor.address < cursor.end) {
            fetch_codes(&cursor);
            continue;
        }
        if cursor.codes.x < least {
            if is_fogged(*total, surface) | !has(SUNS) | (suns_begun >= view.sun_count) {
                break;
            }
            cursor.codes.x = least;
            suns_begun++;
        }

        var receiver = surface;
        if has(GLOW) & for_air {
            receiver = air_over(surface.position);
        }
        if !has(LIGHT_EXTRAS) | (incoming.source_count == 0u) {
            if has(SUNS) & (!has_classified | (suns_begun != 0u)) {
                incoming = sunlight(view.suns + (suns_begun - 1u) * SUN_TEXELS, receiver);
            } else {
                let code = cursor.codes.x;
                incoming = listed_light(cursor.address - 8u + 2u * (code & 3u), code >> 2u, receiver);
            }
            seen = vec4f();
        }
        var light = incoming.term.light;
        if has(SHADOWS) & (incoming.source_count != 0u) {
            // Every occluder hides a surface from a viewer, whatever shadows it takes.
            receiver.shadow_layers |= select(0u, ALL_LAYERS, has(FOG) & incoming.is_viewer);
            let part = see_source(incoming, receiver);
            if has(LIGHT_EXTRAS) {
                seen += part;
                incoming.source += SOURCE_TEXELS;
                incoming.source_count--;
                light *= mix(incoming.shadow_color, vec3f(1.0), seen.rgb / seen.a);
            } else {
                light *= part.rgb;
            }
        }
        incoming.source_count *= u32(has(SHADOWS) & has(LIGHT_EXTRAS));

        if incoming.source_count == 0u {
            if has(GLOW) & for_air {
                total.glow = combine(total.glow, light);
            } else if has(FOG) & incoming.is_viewer {
                total.seen = max(total.seen, light.r);
            } else {
                add_term(total, Term(light, incoming.term.toward), surface);
            }
            for_air = has(GLOW) & surface.in_glow & incoming.glows & !for_air;
            if !for_air {
                // Shifting them along avoids indexing a vector by a variable.
                cursor.codes = vec4u(cursor.codes.yzw, 0u);
            }
        }
    }
}

// Mesa's software drivers end every loop after one step, once a pixel has taken 65,535 in all.
// Shader only: the CPU has no such limit.
fn is_cut_short() -> bool {
    // Mesa cannot unroll a loop whose bound is a uniform.
    let bound = 3u + (view.revision & 1u);
    var bits = 1u;
    while bits < bound {
        bits <<= 1u;
    }
    return bits == 2u;
}

// What a frame's lights and suns give to a surface.
fn total_light(surface: Surface) -> Total {
    var total = Total();
    if (surface.layers != 0u) | (has(GLOW) & surface.in_glow) | (has(FOG) & surface.in_fog) {
        let cell = cell_at(surface.position);
        let within = cell % TILE_SIDE;
        let head = unpack_patch_task(cell_words(tile_of(cell), within));
        // Under fog, the blocks wait until it is known whether their light shows.
        var for_blocks = surface;
        for_blocks.layers = select(surface.layers, 0u, has(FOG));
        let next_patch = add_blocks(&total, head, cell, for_blocks);
        if has(SHADOWS | LIGHT_DETAIL | LIGHT_EXTRAS | SUNS) {
            add_shadowed(&total, head, next_patch, within, surface);
        }
        if has(FOG) & !is_fogged(total, surface) & (head.count != 0u) {
            add_blocks(&total, head, cell, surface);
        }
    }
    if has(DARKEST) {
        darken(&total);
    }
    // Too many lights for such a driver are refused. Too many edges cannot be foreseen.
    if has(SHADOWS | LIGHT_EXTRAS) && is_cut_short() {
        total.diffuse = vec3f(1e3, -1e3, 1e3);
    }
    return total;
}
