//! The part of the scene format that the benchmark scenes use.

use std::{fs, path::Path};

use anyhow::Result;
use bevy::math::{Rect, Vec2};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Scene {
    pub size: [u32; 2],
    pub ambient: [f32; 3],
    pub sprites: Vec<Sprite>,
    pub lights: Vec<Light>,
    pub occluders: Vec<Occluder>,
}

#[derive(Deserialize)]
pub struct Sprite {
    pub texture: String,
    pub normal_map: String,
    pub position: [f32; 2],
}

#[derive(Deserialize)]
pub struct Light {
    pub position: [f32; 2],
    pub radius: f32,
    pub height: f32,
    pub color: [f32; 3],
    pub intensity: f32,
    pub shadows: bool,
    pub source_radius: f32,
}

/// A box that is not turned.
#[derive(Deserialize)]
pub struct Occluder {
    polygon: [[f32; 2]; 4],
}

impl Occluder {
    pub fn bounds(&self) -> Rect {
        self.polygon.into_iter().map(Vec2::from).fold(Rect::EMPTY, |all, it| all.union_point(it))
    }
}

pub fn read(path: &Path) -> Result<Scene> {
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}
