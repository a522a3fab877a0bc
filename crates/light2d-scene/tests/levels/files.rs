//! How a host gives its files.

use std::{
    collections::BTreeSet,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use light2d_scene::{ReadOptions, SceneFile};

use crate::{Folder, Loaded, layer, marked};

fn nested() -> Folder {
    let set = r#"<tileset tilewidth="8" tileheight="8"><image source="../art/./a.png" width="8" height="8"/><tile id="0" type="light"/></tileset>"#;
    let sets = r#"<tileset firstgid="9" source="sets/a.tsx"/>"#;
    let folder = Folder::of_map(
        "",
        &(sets.to_string()
            + &layer(r#"class="occluder""#, "", &[1, 0, 0])
            + &layer("", "", &[0, 0, 9])),
    );
    folder
        .with("sets/a.tsx", set)
        .with_image("art/a.png", &marked(8, 8))
        .with_image("art/a_n.png", &marked(8, 8))
}

#[test]
fn a_host_that_must_wait_has_all_its_files_after_a_few_rounds() {
    let (folder, mut fetched, mut rounds) = (nested(), BTreeSet::<PathBuf>::new(), 0);
    let file = loop {
        let (mut wanted, mut stored) = (Vec::new(), folder.callback());
        let mut read = |path: &Path| {
            wanted.push(path.to_owned());
            if fetched.contains(path) { stored(path) } else { Err(ErrorKind::WouldBlock.into()) }
        };
        match SceneFile::read_with("map.tmx", ReadOptions::new().with_files(&mut read)) {
            Ok(file) => break file,
            Err(_) => fetched.extend(wanted),
        }
        rounds += 1;
        assert!(rounds <= 4);
    };
    assert_eq!(Loaded::new(file).unwrap().picture(), folder.load("map.tmx").picture());
}

#[test]
fn the_lighting_loads_without_the_art() {
    let (mut folder, whole) = (nested(), nested().load("map.tmx").scene);
    folder.0.retain(|path, _| path.extension().unwrap() != "png");
    let mut scene = folder.read("map.tmx").unwrap().load_lighting().unwrap();
    assert_eq!((scene.lights(), scene.occluders()), (whole.lights(), whole.occluders()));
    assert_eq!(
        (scene.lights().len(), scene.occluders().len(), scene.tile_layers_mut().count()),
        (1, 1, 0)
    );
    folder.refuses("map.tmx", &["set.png"]);
}

#[test]
fn the_disk_gives_what_a_callback_does_and_has_a_project_to_find() {
    let (folder, disk) = (nested(), tempfile::tempdir().unwrap());
    for (name, bytes) in &folder.0 {
        let path = disk.path().join("levels").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let read = || SceneFile::read(disk.path().join("levels/map.tmx")).unwrap();
    assert_eq!(Loaded::new(read()).unwrap().picture(), folder.load("map.tmx").picture());
    assert_eq!(
        Vec::from_iter(read().source_paths().map(|it| it.file_name().unwrap().to_owned())),
        ["map.tmx", "a.tsx"]
    );

    let project = r#"{"propertyTypes": [{"name": "light", "members": [{"name": "radius", "type": "float", "value": 11}]}]}"#;
    std::fs::write(disk.path().join("game.tiled-project"), project).unwrap();
    assert_eq!(read().load_lighting().unwrap().lights()[0].radius, 11.0);
}
