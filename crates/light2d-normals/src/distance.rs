//! The exact distance from each texel to the nearest of some others.
//!
//! The square of a distance is a sum over the axes, so it is found along rows and then along columns. Along one
//! line, each texel `i` offers the parabola `(x - i)² + known[i]`, and the answer is their lower envelope:
//!
//! ```text
//!     \   /\     /        All parabolas have the same shape, so two of them cross only once. Each new one
//!      \_/  \   /         takes over from some x onwards, and hides those that began after that x.
//!            \_/
//! ```

use alloc::vec::Vec;

use glam::IVec2;

use crate::plane::Plane;

/// The distance in texels to the nearest texel of `mask` that equals `sought`. It is infinite if there is none.
pub(crate) fn distances_to(sought: bool, mask: &Plane<bool>) -> Plane<f32> {
    let mut squares = mask.map(|it| if it == sought { 0.0 } else { f32::INFINITY });
    // Each is a parabola's texel, its least value, and the x from which it is the lowest.
    let mut envelope: Vec<[f64; 3]> = Vec::new();
    for (along, across) in [(IVec2::X, IVec2::Y), (IVec2::Y, IVec2::X)] {
        for line in 0..mask.size.dot(across) {
            let texels =
                || (0..mask.size.dot(along)).map(|it| (f64::from(it), along * it + across * line));
            envelope.clear();
            for (x, place) in texels().filter(|it| squares[it.1].is_finite()) {
                let least = f64::from(squares[place]);
                let crossing = |&[other, its_least, _]: &[f64; 3]| {
                    (least + x * x - its_least - other * other) / (2.0 * (x - other))
                };
                while envelope.pop_if(|last| crossing(last) <= last[2]).is_some() {}
                envelope.push([x, least, envelope.last().map_or(f64::NEG_INFINITY, crossing)]);
            }
            let mut lowest = 0;
            for (x, place) in texels().filter(|_| !envelope.is_empty()) {
                lowest += envelope[lowest + 1..].iter().take_while(|next| next[2] <= x).count();
                let [nearest, least, _] = envelope[lowest];
                squares[place] = ((x - nearest) * (x - nearest) + least) as f32;
            }
        }
    }
    squares.values.iter_mut().for_each(|it| *it = libm::sqrtf(*it));
    squares
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plane::places;

    #[test]
    fn distances_are_those_of_a_search_through_every_texel() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let (size, share) =
                (IVec2::new(random.i32(1..20), random.i32(1..20)), random.f32() * 0.2);
            let mask = Plane::new(size, |_| random.f32() < share);
            let found = distances_to(true, &mask);
            for place in places(size) {
                let all =
                    places(size).filter(|&it| mask[it]).map(|it| (it - place).as_vec2().length());
                assert_eq!(found[place], all.fold(f32::INFINITY, f32::min));
            }
        }
    }
}
