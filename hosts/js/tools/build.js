/** Builds the package into `dist`. It needs Rust, which those who use the package do not. */

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

import { shrink } from "./shrink.js";

const here = resolve(import.meta.dirname, "..");
const root = resolve(here, "../..");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const [dist, glue] = [join(here, "dist"), join(target, "wasm/glue")];

/** @type {(command: string[], env?: object) => void} */
function run([program = "", ...rest], env = {}) {
  execFileSync(program, rest, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
}

/** @type {(feature: string) => string} */
function compile(feature) {
  // The module should not name the folders of whoever built it.
  const RUSTFLAGS = `${process.env.RUSTFLAGS ?? ""} --remap-path-prefix=${homedir()}= -C target-feature=+simd128`;
  run(["scripts/wasm-cargo", "build", "--profile", "wasm", "--package", "light2d-wasm", "--features", feature], {
    RUSTFLAGS,
  });
  return join(target, "wasm/wasm32-unknown-unknown/wasm/light2d_wasm.wasm");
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

run(["cargo", "run", "--quiet", "--locked", "--package", "light2d-bindings", "--", "glue", compile("base"), glue]);
const start = "export const start = (module) => __wbg_init({ module_or_path: module });\n";
writeFileSync(join(dist, "glue.js"), readFileSync(join(glue, "glue.js"), "utf8") + start);
writeFileSync(join(dist, "light2d.wasm"), shrink(readFileSync(join(glue, "glue_bg.wasm")), core, isUnused, true));
writeFileSync(join(dist, "extras/extras.wasm"), shrink(readFileSync(compile("extras")), core, isUnused, false));
