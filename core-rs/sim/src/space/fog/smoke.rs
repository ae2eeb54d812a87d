//! The shadows that clouds of smoke cast. Every cell in range asks, so the test takes no root.

use crate::{
    math::{Fixed, Vec2},
    space::sight::Eye,
};

/// Lengths lose this many bits, so that the square of an area fits in 64.
const COARSER: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Cloud {
    pub at: Vec2,
    pub radius: Fixed,
}

/// The clouds in an eye's range, placed from the eye.
pub struct Smoke {
    clouds: Vec<Cloud>,
    depth: Fixed,
}

impl Smoke {
    /// `depth` is how far the eye sees into smoke.
    pub fn around(eye: Eye, clouds: &[Cloud], depth: Fixed) -> Self {
        let near = clouds.iter().filter(|it| it.at.is_near(eye.at, eye.range + it.radius));
        Self { clouds: near.map(|&it| Cloud { at: it.at - eye.at, ..it }).collect(), depth }
    }

    pub fn is_clear(&self) -> bool {
        self.clouds.is_empty()
    }

    /// Whether a point, placed from the eye, is in shadow. A cloud's near side is lit, as a wall's is.
    pub fn hides(&self, point: Vec2) -> bool {
        let shades = |cloud: &Cloud| {
            let is_inside = cloud.at.is_near(point, cloud.radius);
            cloud.is_crossed(if is_inside { point - point.unit() * self.depth } else { point })
        };
        self.clouds.iter().any(shades) && !point.is_near(Vec2::ZERO, self.depth)
    }
}

impl Cloud {
    /// Whether the line from the eye to a point touches it.
    fn is_crossed(&self, point: Vec2) -> bool {
        let [x, y, east, south, radius] = [point.x, point.y, self.at.x, self.at.y, self.radius]
            .map(|length| i64::from(length.raw() >> COARSER));
        let (ahead, aside, length) = (x * east + y * south, x * south - y * east, x * x + y * y);
        let passes = 0 < ahead && ahead < length && aside * aside <= radius * radius * length;
        passes || [Vec2::ZERO, point].iter().any(|&end| self.at.is_near(end, self.radius))
    }
}
