//! A rectangle of values, and the filters that work on one. Its y runs down the picture.

use alloc::vec::Vec;
use core::ops::{Add, Index, IndexMut, Mul};

use glam::{BVec2, IVec2, Vec2};

/// The steps to the eight texels around one.
pub(crate) const AROUND: [[i32; 2]; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

#[derive(Clone, Debug)]
pub(crate) struct Plane<T> {
    pub size: IVec2,
    /// In reading order.
    pub values: Vec<T>,
}

/// Every texel of a plane of this size, in reading order.
pub(crate) fn places(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}

impl<T: Copy> Plane<T> {
    pub fn new(size: IVec2, value_at: impl FnMut(IVec2) -> T) -> Self {
        let mut values = Vec::with_capacity(size.element_product() as usize);
        values.extend(places(size).map(value_at));
        Self { size, values }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Plane<U> {
        Plane { size: self.size, values: self.values.iter().copied().map(change).collect() }
    }

    #[inline]
    pub fn get(&self, place: IVec2) -> Option<T> {
        (place.cmpge(IVec2::ZERO) & place.cmplt(self.size)).all().then(|| self[place])
    }

    /// The value at any place. Past a side lies the plane again along an axis that `wraps`, and else the value at
    /// that side.
    #[inline]
    pub fn extended(&self, place: IVec2, wraps: BVec2) -> T {
        self.get(place).unwrap_or_else(|| {
            self[IVec2::select(
                wraps,
                place.rem_euclid(self.size),
                place.clamp(IVec2::ZERO, self.size - 1),
            )]
        })
    }
}

impl<T: Copy + Default + Add<Output = T> + Mul<f32, Output = T>> Plane<T> {
    /// A Gaussian blur.
    pub fn blurred(&self, deviation: f32, wraps: BVec2) -> Self {
        let reach = libm::ceilf(2.5 * deviation) as i32;
        let weight = |step: i32| libm::expf(-0.5 * (step * step) as f32 / (deviation * deviation));
        let total: f32 = (-reach..=reach).map(weight).sum();
        let taps: Vec<_> = (-reach..=reach).map(|step| (step, weight(step) / total)).collect();
        let along = |plane: &Self, axis: IVec2| {
            Self::new(plane.size, |place| {
                let tap = |&(step, weight)| plane.extended(place + axis * step, wraps) * weight;
                taps.iter().map::<T, _>(|it: &(i32, f32)| tap(it)).fold(T::default(), Add::add)
            })
        };
        along(&along(self, IVec2::X), IVec2::Y)
    }
}

impl Plane<f32> {
    /// How much it rises for each texel to the right and down.
    #[inline]
    pub fn gradient(&self, place: IVec2, wraps: BVec2) -> Vec2 {
        Vec2::from_array([0, 1].map(|axis| {
            let step = IVec2::AXES[axis];
            let rise = self.extended(place + step, wraps) - self.extended(place - step, wraps);
            // At a side that does not wrap, the difference spans one texel.
            let is_at_side =
                !wraps.test(axis) && (place[axis] == 0 || place[axis] == self.size[axis] - 1);
            if is_at_side { rise } else { rise / 2.0 }
        }))
    }

    /// Along which axes it can be laid beside itself. A tile that is a part of a larger picture cannot, and wrapping
    /// would draw a groove along its side.
    pub fn seamless_axes(&self) -> BVec2 {
        BVec2::from_array([0, 1].map(|axis| {
            let (along, across) = (IVec2::AXES[axis], IVec2::AXES[1 - axis]);
            let (length, width) = (self.size[axis], self.size[1 - axis]);
            let step_before = |line: i32| -> f32 {
                let texels = (0..width).map(|it| along * line + across * it);
                texels.map(|it| (self[it] - self.extended(it - along, BVec2::TRUE)).abs()).sum()
            };
            // The mean and the variance of a rectangle, which may start before the plane does.
            let patch = |start: IVec2, size: IVec2| {
                let values = || places(size).map(|it| self.extended(start + it, BVec2::TRUE));
                let mean = values().sum::<f32>() / size.element_product() as f32;
                (
                    mean,
                    values().map(|it| (it - mean) * (it - mean)).sum::<f32>()
                        / size.element_product() as f32,
                )
            };
            // Grass on one side and water on the other differ all through. A line of mortar is only a line.
            let (depth, stretch) = ((length / 4).max(1), (width / 8).max((width / 4).clamp(1, 4)));
            let parts_two_things = |start: IVec2| {
                let sides = |depth: i32| {
                    [start, start - along * depth]
                        .map(|it| patch(it, along * depth + across * stretch))
                };
                let ([first, last], [first_line, last_line]) = (sides(depth), sides(1));
                let (difference, step) =
                    ((first.0 - last.0).abs(), (first_line.0 - last_line.0).abs());
                // A few texels of any rough ground may differ by chance.
                let chance = (first.1 + last.1) * (32.0 / (depth * stretch) as f32).max(1.0);
                difference * difference > chance && step > (0.6 * difference).max(1.0 / 255.0)
            };
            // A smooth pattern may well be steepest at the seam.
            step_before(0) <= 1.25 * (1..length).map(step_before).fold(0.0, f32::max)
                && !(0..width).step_by(stretch as usize).any(|it| parts_two_things(across * it))
        }))
    }
}

impl<T> Index<IVec2> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, place: IVec2) -> &T {
        &self.values[(place.y * self.size.x + place.x) as usize]
    }
}

impl<T> IndexMut<IVec2> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, place: IVec2) -> &mut T {
        &mut self.values[(place.y * self.size.x + place.x) as usize]
    }
}
