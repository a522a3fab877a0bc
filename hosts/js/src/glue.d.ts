/** What wasm-bindgen writes for the calls that take a browser's objects. `build.js` puts it beside the other modules. */

export function start(module: WebAssembly.Module): Promise<WebAssembly.Exports | object>;
export function create_webgl_renderer(context: WebGL2RenderingContext, renderer: number): number;
export function import_webgl_texture(renderer: number, raw: WebGLTexture, description: number, texture: number): number;
export function connect_webgl_program(renderer: number, program: WebGLProgram, unit: number, binding: number): number;
