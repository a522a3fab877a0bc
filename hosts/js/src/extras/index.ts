/** What loads apart from the rest: scene files, the levels of Tiled and LDtk, generated normal maps, and the CPU renderer. */

export { CpuRenderer, type CpuView, generateNormals } from "./cpu.js";
export { initExtras } from "./load.js";
export { type LevelObject, type LoadOptions, Scene, type SceneLayer, loadScene } from "./scene.js";
