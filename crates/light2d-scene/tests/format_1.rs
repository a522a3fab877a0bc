//! Files of format 1 must open, whole, in every later version. Add to `format-1`, and change nothing.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use light2d_core::{Frame, cpu};
use light2d_scene::{Error, Images, Scene, SceneFile};
use serde_json::{Value, json};

/// A file, and what it is loaded with.
struct Sample {
    path: PathBuf,
    json: Value,
    renderer: cpu::Renderer,
    images: Images,
}

fn samples() -> Vec<Sample> {
    let paths = fs::read_dir("tests/format-1").unwrap().map(|entry| entry.unwrap().path());
    let sample = |path: PathBuf| {
        let json = fs::read_to_string(&path).unwrap().parse().unwrap();
        Sample { path, json, renderer: cpu::Renderer::new(), images: Images::new() }
    };
    let mut samples: Vec<_> =
        paths.filter(|it| it.extension().is_some_and(|it| it == "json")).map(sample).collect();
    samples.sort_by(|one, other| one.path.cmp(&other.path));
    assert!(samples.len() >= 5);
    samples
}

impl Sample {
    fn load(&mut self, text: &str) -> Result<Scene, Error> {
        SceneFile::parse(text, &self.path)?
            .load(&mut self.images, |image| self.renderer.create_texture(image))
    }

    /// Loads it with the value at a JSON pointer changed.
    fn load_with(&mut self, place: &str, change: impl FnOnce(&mut Value)) -> Result<Scene, Error> {
        let mut json = self.json.clone();
        change(json.pointer_mut(place).unwrap());
        self.load(&json.to_string())
    }

    /// Each of its values, with its JSON pointer.
    fn values(&self) -> Vec<(String, Value)> {
        let (mut found, mut next) = (vec![(String::new(), self.json.clone())], 0);
        while let Some((place, value)) = found.get(next).cloned() {
            let entries = value.as_array().into_iter().flatten().enumerate();
            found.extend(entries.map(|(index, it)| (format!("{place}/{index}"), it.clone())));
            let fields = value.as_object().into_iter().flatten();
            found.extend(fields.map(|(key, it)| (format!("{place}/{key}"), it.clone())));
            next += 1;
        }
        found
    }
}

fn keys(value: &Value) -> Vec<String> {
    value.as_object().into_iter().flatten().map(|(key, _)| key.clone()).collect()
}

#[test]
fn each_file_gives_its_picture() {
    for mut sample in samples() {
        let (scene, mut frame) = (sample.load_with("", |_| {}).unwrap(), Frame::new());
        frame.build(&scene.camera, &scene.lighting(), |canvas| scene.draw(canvas)).unwrap();
        let drawn = sample.renderer.render(&frame, scene.background).unwrap().to_srgba8();
        let saved = image::open(sample.path.with_extension("expected.png")).unwrap().into_rgba8();
        let off = drawn.iter().zip(&*saved).filter(|(one, other)| one.abs_diff(**other) > 1);
        assert_eq!((drawn.len(), off.count()), (saved.len(), 0), "{:?}", sample.path);
    }
}

#[test]
fn a_scene_that_is_moved_or_turned_over_keeps_its_picture() {
    // `pixel_align` rounds towards less y, whichever way that points.
    let unalign = |json: &mut Value| {
        let sprites = json.get_mut("sprites").and_then(Value::as_array_mut).into_iter().flatten();
        sprites.filter_map(|it| it.get_mut("pixel_align")).for_each(|it| *it = false.into());
    };
    for mut sample in samples() {
        let (mut scene, mut frame) = (sample.load_with("", unalign).unwrap(), Frame::new());
        let mut draw = |scene: &Scene| {
            frame.build(&scene.camera, &scene.lighting(), |it| _ = scene.draw_layers(it)).unwrap();
            sample.renderer.render(&frame, scene.background).unwrap().to_srgba8()
        };
        let (before, camera) = (draw(&scene), scene.camera);
        scene.set_y_down(!camera.y_down).unwrap();
        let turned = draw(&scene);
        // A multiple of the looks' pixels and of bounce light's cells, whose grids stay with the world.
        scene.move_by([768.0, -1536.0]).unwrap();
        assert_eq!(scene.camera.center, [camera.center[0] + 768.0, -camera.center[1] - 1536.0]);
        let moved = draw(&scene);

        let count_off = |one: &[u8], other: &[u8], most| {
            one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) > most).count()
        };
        assert_eq!(count_off(&turned, &moved, 2), 0, "{:?}", sample.path);
        // Bounce light is an estimate, and a mirror image is sampled at other places.
        let (most, share) = if scene.lighting().bounce.is_some() { (8, 0.02) } else { (2, 0.0) };
        let off = count_off(&before, &turned, most);
        assert!(off as f32 <= share * before.len() as f32, "{off} in {:?}", sample.path);
    }
}

#[test]
fn no_key_is_dropped() {
    // Each set of occluders, and each of its members, has a number of its own.
    let describe = |scene: Scene| {
        let text = format!("{scene:#?}");
        text.lines()
            .filter(|line| !["revision", "serial"].iter().any(|it| line.contains(it)))
            .collect::<String>()
    };
    for mut sample in
        samples().into_iter().filter(|it| !it.path.to_string_lossy().ends_with("-defaults.json"))
    {
        let whole = describe(sample.load_with("", |_| {}).unwrap());
        assert_eq!(describe(sample.load_with("", |_| {}).unwrap()), whole);
        for (place, value) in sample.values() {
            // Only text editors read `$schema`.
            for key in keys(&value).into_iter().filter(|key| key != "$schema") {
                let less =
                    sample.load_with(&place, |it| drop(it.as_object_mut().unwrap().remove(&key)));
                assert!(
                    less.map_or(true, |it| describe(it) != whole),
                    "{:?}: {place}/{key}",
                    sample.path
                );
            }
        }
    }
}

/// The parser lists what it knows when it meets something else.
#[test]
fn the_files_use_every_key_and_every_word() {
    let mut used: BTreeMap<Vec<String>, BTreeSet<String>> = BTreeMap::new();
    for mut sample in samples() {
        for (place, value) in sample.values() {
            let loaded = sample.load_with(&place, |value| match value {
                Value::Object(_) => value["?"] = json!(0),
                _ => *value = json!("?"),
            });
            let message = loaded.err().map(|error| error.to_string()).unwrap_or_default();
            if let Some((_, list)) = message.split_once("`?`, expected") {
                let known = list.split('`').skip(1).step_by(2).map(String::from).collect();
                let given = keys(&value).into_iter().chain(value.as_str().map(String::from));
                used.entry(known).or_default().extend(given);
            }
        }
    }
    assert!(used.len() > 20);
    for (known, used) in used {
        assert_eq!(BTreeSet::from_iter(known), used);
    }
}

#[test]
fn a_list_never_passes_for_an_object_nor_an_object_for_a_word() {
    let mut passed = BTreeSet::new();
    for mut sample in samples() {
        for (place, value) in sample.values() {
            let impostors = match value {
                Value::Object(fields) => vec![json!([]), fields.into_values().collect()],
                Value::String(word) => vec![json!({ word: null })],
                _ => continue,
            };
            for impostor in impostors {
                let found = if impostor.is_array() { "a list" } else { "an object" };
                let error = sample.load_with(&place, |it| *it = impostor).err();
                let expected = format!("{}: invalid type: {found}, expected ", spelt(&place));
                // A level's properties are refused in the level's own terms.
                let is_property = place.starts_with("/level/") && place.matches('/').count() > 3;
                if !error.is_some_and(|error| is_property || error.to_string().contains(&expected))
                {
                    passed.insert(place.clone());
                }
            }
        }
    }
    assert!(passed.is_empty(), "{passed:#?}");
}

/// Turns the JSON pointer `/lights/0/cone` into `lights[0].cone`, as messages spell it.
fn spelt(pointer: &str) -> String {
    let step = |step: &str| match step.parse::<usize>() {
        Ok(index) => format!("[{index}]"),
        Err(_) => format!(".{step}"),
    };
    pointer.split('/').skip(1).map(step).collect::<String>().trim_start_matches('.').into()
}

/// Games load a scene where it lies, and the program loads it around its camera.
#[test]
fn a_number_that_is_out_of_range_is_blamed_on_its_own_key() {
    let (mut misplaced, mut refused) = (BTreeSet::new(), 0);
    for mut sample in samples() {
        for (place, _) in sample.values().into_iter().filter(|(_, value)| value.is_number()) {
            let steps: Vec<_> = place.split('/').skip(1).collect();
            let is_key = |step: &&str| step.parse::<usize>().is_err();
            let mut expected: Vec<_> = steps.iter().copied().filter(is_key).collect();
            let item = spelt(&format!("/{}", steps[..steps.len().min(2)].join("/")));
            if ["sprites", "lights", "suns", "occluders"].contains(&steps[0]) {
                expected[0] = &item;
            }
            for (number, is_centered) in [(1e39, true), (-1e15, true), (1e15, false), (-7.0, true)]
            {
                let mut json = sample.json.clone();
                *json.pointer_mut(&place).unwrap() = number.into();
                let loaded = SceneFile::parse(&json.to_string(), &sample.path).and_then(|file| {
                    let file = if is_centered { file.centered() } else { file };
                    file.load(&mut sample.images, |image| sample.renderer.create_texture(image))
                });
                let Err(error) = loaded.map_err(|error| error.to_string()) else { continue };
                let (_, cause) = error.split_once(".json: ").unwrap();
                let words: Vec<_> = cause.split([' ', '`', '.', ':', ',']).collect();
                let is_named = |key: &&str| {
                    words.iter().any(|word| word == key || word.split('[').next() == Some(key))
                };
                refused += 1;
                if !expected.iter().all(is_named) {
                    misplaced.insert(format!("{}: {cause}", spelt(&place)));
                }
            }
        }
    }
    assert!(misplaced.is_empty() && refused > 500, "of {refused}: {misplaced:#?}");
}

#[test]
fn no_value_or_byte_causes_a_panic() {
    let (mut frame, mut loaded) = (Frame::new(), 0);
    for mut sample in samples() {
        let (random, values) = (&mut fastrand::Rng::with_seed(1), sample.values());
        for _ in 0..300 {
            let numbers = [
                f64::from_bits(random.u64(..)),
                f32::from_bits(random.u32(..)).into(),
                0.0,
                -1.0,
                4e9,
                1e12,
            ];
            let mut pick = || &values[random.usize(..values.len())];
            let (place, other) = (&pick().0, pick().1.clone());
            let value =
                random.choice(numbers).filter(|_| random.u8(..4) > 0).map_or(other, Value::from);
            let mut bytes = sample.json.to_string().into_bytes();
            let at = random.usize(..bytes.len());
            bytes[at] = random.u8(..);
            let scenes = [
                sample.load_with(place, |it| *it = value),
                sample.load(&String::from_utf8_lossy(&bytes)),
            ];
            for mut scene in scenes.into_iter().flatten() {
                scene.camera.size_in_pixels = [8, 8];
                frame.build(&scene.camera, &scene.lighting(), |canvas| scene.draw(canvas)).unwrap();
                sample.renderer.render(&frame, scene.background).unwrap();
                loaded += 1;
            }
        }
    }
    assert!(loaded > 200, "only {loaded} loaded");
}
