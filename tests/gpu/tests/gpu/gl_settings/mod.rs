//! Each piece of OpenGL's state that could reach light2d's draws or uploads, one at a time.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

mod cases;
mod stage;

use std::collections::HashSet;

use light2d::{Encoding, gl::StatePolicy};
use light2d_offscreen::egl::Api;
pub use stage::Stage;

/// Fails with the name of each setting that changes the picture or is not put back.
pub fn check_every_setting(stage: &mut Stage) {
    let mut faults = Vec::new();
    for encoding in [Encoding::Srgb, Encoding::Float] {
        stage.clear(encoding);
        stage.draw();
        let expected = stage.read();
        assert!(expected.iter().collect::<HashSet<_>>().len() > 50, "the picture is blank");
        let cases: Vec<_> = cases::ALL.iter().filter(|it| (it.applies)(stage)).collect();
        for case in cases {
            for policy in [StatePolicy::Restore, StatePolicy::Reset] {
                let mut report = |fault| faults.push(format!("{}: {policy:?} {fault}", case.name));
                stage.host.renderer.set_state_policy(policy);
                stage.clear(encoding);
                (case.set)(stage, true);
                assert_eq!(stage.error(), glow::NO_ERROR, "the host cannot set {}", case.name);
                let before = stage.snapshot();
                stage.draw();
                if stage.error() != glow::NO_ERROR {
                    report("causes an error");
                }
                if policy == StatePolicy::Restore && stage.snapshot() != before {
                    report("does not put it back");
                }
                (case.set)(stage, false);
                if stage.read() != expected {
                    report("draws another picture");
                }
            }
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_setting_of_opengl_es_does_harm_or_is_lost() {
    check_every_setting(&mut Stage::new(Api::Es));
}

#[test]
fn no_setting_of_the_core_profile_does_harm_or_is_lost() {
    check_every_setting(&mut Stage::new(Api::Desktop));
}

#[test]
fn no_setting_of_the_compatibility_profile_does_harm_or_is_lost() {
    let mut stage = Stage::new(Api::Compatibility);
    assert!(stage.has("GL_ARB_compatibility"));
    check_every_setting(&mut stage);
}

#[test]
fn a_second_colour_attachment_is_not_drawn_into() {
    for api in [Api::Es, Api::Desktop] {
        let mut stage = Stage::new(api);
        stage.clear(Encoding::Srgb);
        stage.draw();
        let expected = stage.read();

        stage.clear(Encoding::Srgb);
        stage.add_second_attachment();
        let before = stage.snapshot();
        // What a shader leaves in a draw buffer that it has no output for is up to the driver, so
        // the test looks at the draw buffers as they are during the draw.
        assert_eq!(stage.second_draw_buffer_while_drawing(), glow::NONE);
        assert_eq!(stage.snapshot(), before);
        assert_eq!(stage.read(), expected);
    }
}
