/** Builds the package into `dist`. It needs Rust, which those who use the package do not. */

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

import { trimGlue } from "./glue.js";
import { DEBUG_FORMS, REPORTS } from "./panics.js";
import { prune } from "./prune.js";
import { shrink } from "./shrink.js";
import { inStreams } from "./streams.js";

const here = resolve(import.meta.dirname, "..");
const root = resolve(here, "../..");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const [dist, glue] = [join(here, "dist"), join(target, "wasm/glue")];

/** Each pass points to its Rust twin, which only the CPU renderer calls. */
const TWINS = /^light2d_core::passes::[\w:]+::fragment_main\b/;

/** @type {(command: string[], env?: object) => void} */
function run([program = "", ...rest], env = {}) {
  execFileSync(program, rest, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
}

/** @type {(feature: string) => Buffer} */
function compile(feature) {
  const RUSTFLAGS = [
    process.env.RUSTFLAGS ?? "",
    // The module should not name the folders of whoever built it.
    `--remap-path-prefix=${homedir()}=`,
    "-C target-feature=+simd128",
    // `prune` needs these.
    "-C link-arg=--emit-relocs -C link-arg=--demangle",
  ].join(" ");
  run(["scripts/wasm-cargo", "build", "--profile", "wasm", "--package", "light2d-wasm", "--features", feature], {
    RUSTFLAGS,
  });
  return readFileSync(join(target, "wasm/wasm32-unknown-unknown/wasm/light2d_wasm.wasm"));
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
run([join(here, "node_modules/.bin/tsc"), "--project", here]);
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(join(root, name), join(dist, name));

const scripts = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
const code = scripts.map((name) => readFileSync(join(dist, name), "utf8")).join();
/** @type {(name: string) => boolean} */
const isUnused = (name) =>
  name.startsWith("light2d_") && !name.startsWith("light2d_destroy_") && !new RegExp(`\\b${name}\\b`).test(code);
const core = join(root, "crates/light2d-core/src");

const pruned = join(target, "wasm/pruned.wasm");
writeFileSync(pruned, prune(compile("base"), [REPORTS, DEBUG_FORMS, TWINS], isUnused));
run(["cargo", "run", "--quiet", "--locked", "--package", "light2d-bindings", "--", "glue", pruned, glue]);
const [script, base] = trimGlue(readFileSync(join(glue, "glue.js"), "utf8"), readFileSync(join(glue, "glue_bg.wasm")));
writeFileSync(join(dist, "glue.js"), script);
writeFileSync(join(dist, "light2d.wasm"), await inStreams(shrink(base, core, isUnused, true)));

const extras = prune(compile("extras"), [REPORTS], isUnused);
writeFileSync(join(dist, "extras/extras.wasm"), shrink(extras, core, isUnused, false));
