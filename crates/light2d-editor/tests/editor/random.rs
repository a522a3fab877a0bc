//! Seeded series of random edits.

use std::fs;

use eframe::egui::{Event, Key, Modifiers, PointerButton, accesskit::Role};
use egui_kittest::kittest::Queryable;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::user::{CTRL, User};

fn user() -> User {
    let mut user = User::new(&json!({
        "version": 1, "size": [120, 80], "ambient": "#606060",
        "sprites": [{ "size": [120, 80], "wrap": 0.123_456_789_012 }, { "texture": "ball.png", "position": [20, 5] }],
        "lights": [{ "name": "Lämp \"1\"", "position": [-20, 0], "radius": 50, "shadows": true }],
        "occluders": [{ "polygon": [[0, 0], [20, 0], [0, 20]], "position": [-50, -30] }],
    }));
    user.resize(700.0, 520.0);
    user.click("Play");
    user
}

fn select_a_row(user: &mut User, random: &mut Rng) {
    let rows: Vec<_> = user.harness.query_all_by_role(Role::ListItem).take(16).collect();
    random.choice(&rows).inspect(|row| row.click());
    user.wait();
}

/// Does one thing, which is at most one step to undo.
fn edit(user: &mut User, random: &mut Rng) {
    let mut point = || [f64::from(random.i32(-60..60)), f64::from(random.i32(-40..40))];
    let points = [point(), point(), point()];
    match random.u8(..14) {
        0 | 1 => user.drag(&points[..2]),
        2 => user.drag(&points[..1]),
        3 => user.drop_files(&[random.choice(["ball.png", "checks.png"]).unwrap()], points[0]),
        4 => user.choose(
            &random
                .choice([
                    ["Add light", "Candle"],
                    ["Add light", "Moon"],
                    ["Add other", "Box"],
                    ["Add other", "Viewer"],
                ])
                .unwrap(),
        ),
        5 => {
            user.key(random.choice([Key::P, Key::W]).unwrap());
            user.click_each(&[points[0], [70.0, 50.0], [-70.0, 50.0]]);
            user.key(Key::V);
        }
        6 => {
            user.key(Key::T);
            user.stroke(
                random.choice([PointerButton::Primary, PointerButton::Secondary]).unwrap(),
                &points.map(|it| user.place(it)),
            );
            user.key(Key::V);
        }
        7 => user.key(random.choice([Key::Delete, Key::ArrowLeft, Key::PageUp, Key::End]).unwrap()),
        8 => user.keys(CTRL, random.choice([Key::D, Key::A]).unwrap()),
        9 => {
            let text = user.copy();
            user.harness
                .event(Event::Paste(Some(text).filter(|it| !it.is_empty()).unwrap_or("{}".into())));
            user.wait();
        }
        10 => {
            let switches = user
                .harness
                .query_all_by_label_contains(random.choice(["Hide ", "Show ", "Lock "]).unwrap());
            random
                .choice(switches.filter(|it| it.rect().max.x < 200.0).take(16).collect::<Vec<_>>())
                .inspect(|it| it.click());
            user.wait();
        }
        11 => select_a_row(user, random),
        _ => {
            select_a_row(user, random);
            let ticks = ["Casts a shadow", "flip x", "shadows", "flicker", "cone", "self shadow"];
            let ticks: Vec<_> = ticks
                .into_iter()
                .filter(|it| user.harness.query_by_role_and_label(Role::CheckBox, it).is_some())
                .collect();
            random.choice(ticks).inspect(|it| user.click(it));
        }
    }
}

#[test]
fn undo_and_redo_restore_each_state_and_saving_and_opening_change_nothing() {
    for seed in 0..std::env::var("LIGHT2D_EDITOR_SEEDS").map_or(3, |it| it.parse().unwrap()) {
        let (mut user, random) = (user(), &mut Rng::with_seed(seed));
        let state = |user: &User| (user.harness.state().text(), user.picture());
        let mut states = vec![state(&user)];
        for _ in 0..45 {
            edit(&mut user, random);
            states.push(state(&user));
        }
        states.dedup_by(|one, other| one.0 == other.0);
        assert!(states.len() > 15, "seed {seed} made only {} states", states.len());
        for expected in states.iter().rev().skip(1) {
            user.keys(CTRL, Key::Z);
            assert_eq!(state(&user), *expected, "seed {seed}");
        }
        for expected in &states[1..] {
            user.keys(CTRL | Modifiers::SHIFT, Key::Z);
            assert_eq!(state(&user).0, expected.0, "seed {seed}");
        }

        user.check_against_render("room.json");
        let text = fs::read_to_string(user.file("room.json")).unwrap();
        let mut user = User::open(user.folder, "room.json");
        user.keys(CTRL, Key::S);
        assert_eq!(
            [&text, &fs::read_to_string(user.file("room.json")).unwrap()],
            [&states[states.len() - 1].0; 2],
            "seed {seed}"
        );
    }
}

#[test]
fn nothing_that_is_typed_is_lost_however_its_box_is_left() {
    let random = &mut Rng::with_seed(1);
    for round in 0..24 {
        let (mut user, number) = (user(), random.u32(10..99));
        let boxes: [(_, _, _, String, Value); 6] = [
            (
                "Lämp \"1\"",
                "name",
                "/lights/0/name",
                format!("\"{number}\" \\ é"),
                format!("\"{number}\" \\ é").into(),
            ),
            (
                "Lämp \"1\"",
                "radius",
                "/lights/0/radius",
                format!("{number},5"),
                (f64::from(number) + 0.5).into(),
            ),
            (
                "Lämp \"1\"",
                "color",
                "/lights/0/color",
                format!("{number}00K"),
                format!("{number}00K").into(),
            ),
            (
                "ball.png",
                "texture",
                "/sprites/1/texture",
                format!("{number}.png"),
                format!("{number}.png").into(),
            ),
            (
                "occluder 0",
                "position",
                "/occluders/0/position/1",
                format!("-{number}"),
                (-i64::from(number)).into(),
            ),
            (
                "Scene",
                "ambient",
                "/ambient",
                format!("[0.{number}, 0, 0]"),
                json!([f64::from(number) / 100.0, 0, 0]),
            ),
        ];
        let (item, label, pointer, text, expected) = &boxes[round % 6];
        user.click(item);
        user.type_in(label, &text[..1]);
        // The rest of the text, and the way out of the box, all come in one frame.
        let key = |key| {
            vec![Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: CTRL,
            }]
        };
        let click = |pos| {
            let button = |pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            vec![Event::PointerMoved(pos), button(true), button(false)]
        };
        let ways_out = [
            key(Key::S),
            key(Key::Q),
            click(user.row("sprite 0").rect().center()),
            click(user.place([20.0, 5.0])),
        ];
        user.harness
            .input_mut()
            .events
            .extend([Event::Text(text[1..].into())].into_iter().chain(ways_out[round / 6].clone()));
        user.wait();
        match round / 6 {
            0 => {}
            1 => user.click("Save and close"),
            _ => user.keys(CTRL, Key::S),
        }
        assert_eq!(user.saved().pointer(pointer), Some(expected), "round {round}");
    }
}
