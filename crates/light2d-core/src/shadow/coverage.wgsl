// How much of a round source is hidden by a set of overlapping spans: see `coverage.rs`.

// A span that overlaps no other and has no share.
const NO_SPAN: vec2f = vec2f(ENDLESS);

// What a coverage holds within its window. Most pixels need nothing there.
const NOTHING_INSIDE: u32 = 0u;
const ISLANDS_INSIDE: u32 = 1u;
const MASK_INSIDE: u32 = 2u;

struct Coverage {
    // The slope of the outermost ray.
    spread: f32,
    window: vec2f,
    form: u32,
    // The bits of two islands' spans, or a mask.
    inner: vec4u,
}

fn new_coverage(spread: f32) -> Coverage {
    return Coverage(spread, vec2f(-spread, spread), NOTHING_INSIDE, bitcast<vec4u>(vec4f(NO_SPAN, NO_SPAN)));
}

// Whether further spans can make no difference.
fn is_settled(coverage: Coverage) -> bool {
    return coverage.window.x >= coverage.window.y;
}

// Joins an island to a span that overlaps it.
fn absorb(span: ptr<function, vec2f>, island: ptr<function, vec2f>) {
    if island.x <= span.y && span.x <= island.y {
        *span = vec2f(min(span.x, island.x), max(span.y, island.y));
        *island = NO_SPAN;
    }
}

fn add_island(coverage: ptr<function, Coverage>, span: vec2f) {
    let islands = bitcast<vec4f>(coverage.inner);
    if (coverage.form != MASK_INSIDE) & (max(islands.x, islands.z) == NO_SPAN.x) {
        coverage.inner = bitcast<vec4u>(vec4f(span, select(islands.xy, islands.zw, islands.x == NO_SPAN.x)));
        coverage.form = ISLANDS_INSIDE;
    } else {
        if coverage.form != MASK_INSIDE {
            coverage.inner = span_bits(islands.xy, coverage.spread) | span_bits(islands.zw, coverage.spread);
        }
        coverage.inner |= span_bits(span, coverage.spread);
        coverage.form = MASK_INSIDE;
    }
}

// Hides the source from `hidden.x` to `hidden.y`.
fn cover(coverage: ptr<function, Coverage>, hidden: vec2f) {
    var span = hidden;
    if coverage.form == ISLANDS_INSIDE {
        var first = bitcast<vec2f>(coverage.inner.xy);
        var second = bitcast<vec2f>(coverage.inner.zw);
        absorb(&span, &first);
        absorb(&span, &second);
        coverage.inner = bitcast<vec4u>(vec4f(first, second));
    }
    let from_left = span.x <= coverage.window.x;
    let from_right = span.y >= coverage.window.y;
    let narrowed = vec2f(max(coverage.window.x, span.y), min(coverage.window.y, span.x));
    coverage.window = select(coverage.window, narrowed, vec2(from_left, from_right));
    if !(from_left | from_right) {
        add_island(coverage, span);
    }
}

// The share of the source that is left.
fn uncovered(coverage: Coverage) -> f32 {
    let is_whole = coverage.window.y - coverage.window.x == 2.0 * coverage.spread;
    var open = 1.0;
    if is_settled(coverage) {
        open = 0.0;
    } else if coverage.form == MASK_INSIDE {
        open = count_ones(span_bits(coverage.window, coverage.spread) & ~coverage.inner) / 128.0;
    } else if !is_whole | (coverage.form == ISLANDS_INSIDE) {
        open = span_share(coverage.window, coverage.spread);
        if coverage.form == ISLANDS_INSIDE {
            let islands = bitcast<vec4f>(coverage.inner);
            open -= span_share(islands.xy, coverage.spread) + span_share(islands.zw, coverage.spread);
        }
    }
    return saturate(open);
}

// The share of a disc that a span hides.
fn span_share(span: vec2f, radius: f32) -> f32 {
    let shares = disc_shares(span, radius);
    return shares.y - shares.x;
}

// The share of a disc that lies left of each end of a span, within 1e-4.
fn disc_shares(span: vec2f, radius: f32) -> vec2f {
    let u = saturate(min(abs(span), vec2f(radius)) / radius);
    let segment = (1.0 - u) * sqrt(1.0 - u) * (0.5 + u * (0.1129 - 0.0134 * u));
    return select(1.0 - segment, segment, span < vec2f());
}

// The bits of a mask whose middles lie within a span.
fn span_bits(span: vec2f, radius: f32) -> vec4u {
    let shares = disc_shares(span, radius);
    return bits_below(shares.y) & ~bits_below(shares.x);
}

fn bits_below(share: f32) -> vec4u {
    let wanted = share * 128.0 + vec4f(0.5, -31.5, -63.5, -95.5);
    let count = vec4u(clamp(wanted, vec4f(), vec4f(32.0)));
    // In two steps, because a shift by 32 is undefined.
    let step = count >> vec4u(1u);
    return ~((vec4u(0xffffffffu) << step) << (count - step));
}

// Shader only: GLSL ES 3.00 has no `bitCount`.
fn count_ones(bits: vec4u) -> f32 {
    let pairs = bits - ((bits >> vec4u(1u)) & vec4u(0x55555555u));
    let nibbles = (pairs & vec4u(0x33333333u)) + ((pairs >> vec4u(2u)) & vec4u(0x33333333u));
    let bytes = (nibbles + (nibbles >> vec4u(4u))) & vec4u(0x0f0f0f0fu);
    return f32(((bytes.x + bytes.y + bytes.z + bytes.w) * 0x01010101u) >> 24u);
}
