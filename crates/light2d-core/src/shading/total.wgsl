// All the light on a surface.

// The lights and suns on a surface, put together.
struct Total {
    diffuse: vec3f,
    gloss: vec3f,
}

fn combine(sum: vec3f, light: vec3f) -> vec3f {
    return select(sum + light, max(sum, light), uses(BRIGHTEST));
}

fn add_term(total: ptr<function, Total>, term: Term, surface: Surface) {
    total.diffuse = combine(total.diffuse, term.light);
    if has(SHINE) && surface.receiver == SHINY {
        total.gloss = combine(total.gloss, term.light * highlight(surface, term.toward));
    }
}

fn listed_light(entry: u32, surface: Surface) -> Term {
    if has(LIGHT_STYLE) && (entry & STYLED) != 0u {
        return styled_light(entry & LIGHT_ADDRESS, surface);
    }
    if is_air(surface) {
        return Term();
    }
    return point_light(entry, surface);
}

fn total_light(surface: Surface) -> Total {
    var total = Total();
    let list = lights_near(surface.position);
    // Plain lights do not store their layers, which are all of them.
    let end = select(list.y, 0u, surface.layers == 0u);
    for (var address = list.x; address < end; address++) {
        // Four entries share a texel. Shifting them along avoids indexing a vector by a variable.
        var entries = words(address);
        loop {
            add_term(&total, listed_light(entries.x, surface), surface);
            continuing {
                entries = vec4u(entries.yzw, 0u);
                break if entries.x == 0u;
            }
        }
    }
    for (var index = 0u; index < view.sun_count; index++) {
        add_term(&total, sunlight(view.suns + index * SUN_TEXELS, surface), surface);
    }
    return total;
}
