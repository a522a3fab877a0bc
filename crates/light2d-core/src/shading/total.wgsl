// All the light on a surface.

// The lights and suns on a surface, put together.
struct Total {
    diffuse: vec3f,
    gloss: vec3f,
    // For a `FIELD`: the sums of the ways to the sources, weighted by each channel of their light.
    red: vec3f,
    green: vec3f,
    blue: vec3f,
    // How many sources were worked out.
    count: u32,
}

fn combine(sum: vec3f, light: vec3f) -> vec3f {
    return select(sum + light, max(sum, light), uses(BRIGHTEST));
}

fn add_term(total: ptr<function, Total>, term: Term, surface: Surface) {
    total.diffuse = combine(total.diffuse, term.light);
    total.count++;
    if has(SHINE) && surface.receiver == SHINY {
        total.gloss = combine(total.gloss, term.light * highlight(surface, term.toward));
    }
    if surface.receiver == FIELD {
        let way = term.toward * inverse_sqrt(dot(term.toward, term.toward));
        total.red += way * term.light.r;
        total.green += way * term.light.g;
        total.blue += way * term.light.b;
    }
}

fn judged_light(address: u32, verdict: u32, surface: Surface) -> Term {
    let stored = words(address);
    if has(LIGHT_STYLE) && stored.z >= HAS_RECORD && (stored.w & STYLED) != 0u {
        return styled_light(stored.w & LIGHT_ADDRESS, verdict, surface);
    }
    if is_air(surface) {
        return Term();
    }
    return point_light(address, stored, verdict, surface);
}

fn add_lights(total: ptr<function, Total>, surface: Surface) {
    let cell = cell_at(surface.position);
    let within = cell % TILE_SIDE;
    let head = cell_words(cell.y / TILE_SIDE * view.tile_columns + cell.x / TILE_SIDE, within);
    var next = head.z;
    var block = head.xy;
    loop {
        let first = block.x & ~MORE_BLOCKS;
        var mask = select(block.y, 0u, is_air(surface));
        while mask != 0u {
            add_term(total, plain_light(first + take_bit(&mask), surface), surface);
        }
        if block.x < MORE_BLOCKS {
            break;
        }
        block = cell_words(next, within).xy;
        next++;
    }
    if !has(SHADOWS | LIGHT_DETAIL | LIGHT_STYLE) {
        return;
    }

    // What darkens the cell may not be on the shadow layers of a surface that has only some.
    let least = select(DARK, DIMMED, surface.shadow_layers == 0xffffffffu) << 2u;
    let end = head.x & ~MORE_BLOCKS;
    var address = end - 2u * head.w;
    while address < end {
        // Shifting them along avoids indexing a vector by a variable.
        var verdicts = cell_words(next, within);
        next++;
        while verdicts.x >= least {
            let term = judged_light(address + 2u * (verdicts.x & 3u), verdicts.x >> 2u, surface);
            add_term(total, term, surface);
            verdicts = vec4u(verdicts.yzw, 0u);
        }
        address += 8u;
    }
}

// Mesa's software drivers end every loop after one step, once a pixel has taken 65,535 in all.
fn is_cut_short() -> bool {
    let wanted = 2u | (view.revision & 1u);
    var bits = 1u;
    var index = 0u;
    while index < wanted {
        bits <<= 1u;
        index++;
    }
    return bits == 2u;
}

fn total_light(surface: Surface) -> Total {
    var total = Total();
    // Plain lights do not store their layers, which are all of them.
    if surface.layers != 0u {
        add_lights(&total, surface);
    }
    var index = 0u;
    while index < view.sun_count {
        add_term(&total, sunlight(view.suns + index * SUN_TEXELS, surface), surface);
        index++;
    }
    // Too many lights for such a driver are refused. Too many edges cannot be foreseen.
    if has(SHADOWS | LIGHT_STYLE) && is_cut_short() {
        total.diffuse = vec3f(1e3, -1e3, 1e3);
    }
    return total;
}
