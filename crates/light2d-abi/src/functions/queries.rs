//! Questions for game logic

use light2d_core::{self as core, Probe};

use crate::{
    objects::call,
    pointers::{In, Out},
    records::{Color, Lighting, Mirror, Sight, Surface, Vec2, Viewer},
    status::{Result, Status, check_finite, report_skipped},
};

fn ask(
    lighting: In<Lighting>,
    question: &mut dyn FnMut(&Probe<'_>, &core::Lighting<'_>) -> Result,
) -> Status {
    call(|objects| {
        lighting.with_core(objects, &mut |lighting| {
            let probe = Probe::new(&lighting);
            question(&probe, &lighting)?;
            report_skipped(probe.skipped())
        })
    })
}

fn ask_of_each<T>(
    lighting: In<Lighting>,
    (surfaces, count): (In<Surface>, usize),
    answers: Out<T>,
    question: fn(&Probe<'_>, &core::Surface) -> T,
) -> Status {
    ask(lighting, &mut |probe, _| {
        let surfaces = surfaces.map(count, "surfaces", Surface::checked)?;
        answers.fill(
            count,
            "the place for the answers",
            surfaces.iter().map(|it| question(probe, it)),
        )
    })
}

/// Gives all the direct light on each of some surfaces, ambient light included.
///
/// Like each question here, it needs no GPU, works anywhere in the world, and agrees with the picture. Each call looks
/// at every light once, so ask many things in one.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_light_at(
    lighting: In<Lighting>,
    surfaces: In<Surface>,
    count: usize,
    colors: Out<Color>,
) -> Status {
    ask_of_each(lighting, (surfaces, count), colors, |probe, it| {
        Color::from_core(&probe.light_at(it))
    })
}

/// Gives the highlights on each, as on a white specular material.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_highlight_at(
    lighting: In<Lighting>,
    surfaces: In<Surface>,
    count: usize,
    colors: Out<Color>,
) -> Status {
    ask_of_each(lighting, (surfaces, count), colors, |probe, it| {
        Color::from_core(&probe.highlight_at(it))
    })
}

/// Gives the glow of the air over each.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_glow_at(
    lighting: In<Lighting>,
    surfaces: In<Surface>,
    count: usize,
    colors: Out<Color>,
) -> Status {
    ask_of_each(lighting, (surfaces, count), colors, |probe, it| {
        Color::from_core(&probe.glow_at(it.position))
    })
}

/// Gives how well the viewers of the fog see each, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_seen(
    lighting: In<Lighting>,
    surfaces: In<Surface>,
    count: usize,
    shares: Out<f32>,
) -> Status {
    ask_of_each(lighting, (surfaces, count), shares, |probe, it| probe.seen(it))
}

/// Gives the share of one of the lights that occluders leave to each, from 0 to 1. The suns are numbered after the lights.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_light_visibility(
    lighting: In<Lighting>,
    light: usize,
    surfaces: In<Surface>,
    count: usize,
    shares: Out<f32>,
) -> Status {
    ask(lighting, &mut |probe, &core::Lighting { lights, suns, .. }| {
        let share = |surface: &Surface| match (
            lights.get(light),
            suns.get(light.wrapping_sub(lights.len())),
        ) {
            (Some(light), _) => Ok(probe.light_visibility(light, &surface.checked()?)),
            (_, Some(sun)) => Ok(probe.sun_visibility(sun, &surface.checked()?)),
            _ => Err(crate::status::Failure::new(
                Status::BadArgument,
                format!("the lighting has no light {light}"),
            )),
        };
        shares.fill(count, "shares", surfaces.map(count, "surfaces", share)?)
    })
}

/// Tells for each of some lines whether no occluder lies across it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_line_of_sight(
    lighting: In<Lighting>,
    sights: In<Sight>,
    count: usize,
    clear: Out<bool>,
) -> Status {
    ask(lighting, &mut |probe, _| {
        clear.fill(
            count,
            "clear",
            sights.map(count, "sights", |it| Ok(probe.line_of_sight(&it.checked()?)))?,
        )
    })
}

/// Gives the corners of all that a viewer sees. `count` gets how many there are, and `corners` as many as it has room for.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_visibility_polygon(
    lighting: In<Lighting>,
    viewer: In<Viewer>,
    corners: Out<Vec2>,
    room: usize,
    count: Out<usize>,
) -> Status {
    ask(lighting, &mut |probe, _| {
        let viewer = viewer.get("viewer")?.to_core()?;
        let cone = viewer.cone.map_or([0.0; 3], |it| [it.direction, it.inner, it.outer]);
        check_finite(
            "viewer",
            [[viewer.position[0], viewer.position[1], viewer.range], cone].as_flattened(),
        )?;
        let polygon = probe.visibility_polygon(&viewer);
        count.set(polygon.len(), "count")?;
        corners.fill(room, "corners", polygon.iter().map(Vec2::from_core))
    })
}
