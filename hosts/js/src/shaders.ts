/** Puts the GLSL back into the module's memory. `tools/shaders.js` has taken it out, and says why. */

/** Each function or other item once, and for each shader its address, its length and the numbers of its items. */
type Packed = [items: string[], shaders: [at: number, length: number, items: number[]][]];

export function unpackShaders(module: WebAssembly.Module, memory: WebAssembly.Memory): void {
  const [section] = WebAssembly.Module.customSections(module, "shaders");
  const [items, shaders] = JSON.parse(new TextDecoder().decode(section)) as Packed;
  for (const [at, length, steps] of shaders) {
    let number = 0;
    const text = steps.map((step) => items[(number += step)]).join("\n");
    new TextEncoder().encodeInto(
      `${text.replaceAll("@", "l2d_")}\n`.padEnd(length),
      new Uint8Array(memory.buffer, at, length),
    );
  }
}
