// How much of a round source is hidden by a set of overlapping spans: see `coverage.rs`.

// A span that overlaps no other and has no share.
const NO_SPAN: vec2f = vec2f(ENDLESS);

// There were too many islands to keep, and the spans must be sampled.
const SPILLED: f32 = -1.0;

struct Coverage {
    spread: f32,
    // Whether spans go into `mask`, and nowhere else. It is a constant wherever it is used.
    sampled: bool,
    // What is left between the spans that reach in from the ends.
    window: vec2f,
    // Whether a span has ever lain inside the window. Most pixels need none of what follows.
    has_islands: bool,
    // Hidden spans inside the window, apart from each other.
    first_island: vec2f,
    second_island: vec2f,
    spilled: bool,
    mask: vec4u,
}

fn no_coverage(spread: f32, sampled: bool) -> Coverage {
    let window = vec2f(-spread, spread);
    return Coverage(spread, sampled, window, false, NO_SPAN, NO_SPAN, false, vec4u());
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

// Hides the source from `hidden.x` to `hidden.y`.
fn cover(coverage: ptr<function, Coverage>, hidden: vec2f) {
    if coverage.sampled {
        coverage.mask |= share_bits(disc_shares(hidden, coverage.spread));
        return;
    }
    var span = hidden;
    if coverage.has_islands {
        var first = coverage.first_island;
        var second = coverage.second_island;
        absorb(&span, &first);
        absorb(&span, &second);
        coverage.first_island = first;
        coverage.second_island = second;
    }
    let from_left = span.x <= coverage.window.x;
    let from_right = span.y >= coverage.window.y;
    let narrowed = vec2f(max(coverage.window.x, span.y), min(coverage.window.y, span.x));
    coverage.window = select(coverage.window, narrowed, vec2(from_left, from_right));
    if from_left | from_right {
        return;
    }
    coverage.has_islands = true;
    if coverage.first_island.x == NO_SPAN.x {
        coverage.first_island = span;
    } else if coverage.second_island.x == NO_SPAN.x {
        coverage.second_island = span;
    } else {
        coverage.spilled = true;
        coverage.window = NO_SPAN;
    }
}

// The share that is left, or `SPILLED`.
fn uncovered(coverage: Coverage) -> f32 {
    if coverage.sampled {
        return count_ones(~coverage.mask) / 128.0;
    }
    if is_settled(coverage) {
        return select(0.0, SPILLED, coverage.spilled);
    }
    if (coverage.window.y - coverage.window.x == 2.0 * coverage.spread) & !coverage.has_islands {
        return 1.0;
    }
    let window = disc_shares(coverage.window, coverage.spread);
    var open = window.y - window.x;
    if coverage.has_islands {
        let first = disc_shares(coverage.first_island, coverage.spread);
        let second = disc_shares(coverage.second_island, coverage.spread);
        open -= (first.y - first.x) + (second.y - second.x);
    }
    return saturate(open);
}

// The share of a disc that lies left of each end of a span, within 1e-4.
fn disc_shares(span: vec2f, radius: f32) -> vec2f {
    let u = saturate(min(abs(span), vec2f(radius)) / radius);
    let segment = (1.0 - u) * sqrt(1.0 - u) * (0.5 + u * (0.1129 - 0.0134 * u));
    return select(1.0 - segment, segment, span < vec2f());
}

// The bits whose middles lie between two shares.
fn share_bits(shares: vec2f) -> vec4u {
    return bits_below(shares.y) & ~bits_below(shares.x);
}

fn bits_below(share: f32) -> vec4u {
    let wanted = share * 128.0 + vec4f(0.5, -31.5, -63.5, -95.5);
    let count = vec4u(clamp(wanted, vec4f(), vec4f(32.0)));
    // In two steps, because a shift by 32 is undefined.
    let step = count >> vec4u(1u);
    return ~((vec4u(0xffffffffu) << step) << (count - step));
}

// GLSL ES 3.00 has no `bitCount`.
fn count_ones(bits: vec4u) -> f32 {
    let pairs = bits - ((bits >> vec4u(1u)) & vec4u(0x55555555u));
    let nibbles = (pairs & vec4u(0x33333333u)) + ((pairs >> vec4u(2u)) & vec4u(0x33333333u));
    let bytes = (nibbles + (nibbles >> vec4u(4u))) & vec4u(0x0f0f0f0fu);
    return f32(((bytes.x + bytes.y + bytes.z + bytes.w) * 0x01010101u) >> 24u);
}
