/** A module of WebAssembly: how it is fetched, and how its failures become errors. */

import type { Exports } from "./generated/exports.js";
import { STATUS_WORDS } from "./generated/structs.js";
import { Store } from "./resource.js";
import { Writer } from "./writer.js";

type Import = (words: number, count: number, made: number) => number;

/** The functions of `hosts/js/wasm` that both modules have. */
export interface AllExports extends Exports {
  readonly memory: WebAssembly.Memory;
  light2d_allocate(size: number): number;
  light2d_free(at: number, size: number): void;
  readonly light2d_import_cookie_image: Import;
  readonly light2d_import_cutout: Import;
  readonly light2d_import_lightmap: Import;
  readonly light2d_import_outline: Import;
}

/** Why a call has failed. */
export type Status = Exclude<(typeof STATUS_WORDS)[number], "ok">;

/** What the library throws for a value out of range, a limit, a bad file or a failing device. */
export class Light2dError extends Error {
  override readonly name = "Light2dError";

  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

/** Where a module comes from: its URL, a response with it, or its bytes. */
export type WasmSource = string | URL | Response | BufferSource | Promise<Response | BufferSource>;

type NodeFiles = { promises: { readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> } };
declare const process: { getBuiltinModule(name: "node:fs"): NodeFiles };

/** The bytes at a URL, or null if there is no such file. Node's `fetch` cannot read files, and bundlers do not follow this call. */
export async function fetchBytes(url: string | URL | Response): Promise<Uint8Array<ArrayBuffer> | null> {
  if (url instanceof URL && url.protocol === "file:" && typeof process === "object") {
    const reading = process.getBuiltinModule("node:fs").promises.readFile(url);
    return reading.catch((error: { code?: string }) => (error.code === "ENOENT" ? null : Promise.reject(error)));
  }
  const response = url instanceof Response ? url : await fetch(url);
  // Development servers answer with their home page in place of a missing file.
  if ([403, 404].includes(response.status) || response.headers.get("content-type")?.startsWith("text/html"))
    return null;
  if (!response.ok) throw new Light2dError("badFile", `${response.url} gave the status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function compile(source: WasmSource, loader: string): Promise<WebAssembly.Module> {
  const given = await source;
  const isPlace = typeof given === "string" || given instanceof URL || given instanceof Response;
  const bytes = isPlace ? await fetchBytes(given) : given;
  const damaged = (error: unknown) =>
    Promise.reject(
      new Light2dError(
        "badFile",
        `the WebAssembly for ${loader} is damaged, or needs a newer browser: ${String(error)}`,
      ),
    );
  if (bytes) return WebAssembly.compile(bytes).catch(damaged);
  const place = given instanceof Response ? given.url : (given as string | URL);
  throw new Light2dError("badFile", `light2d's WebAssembly is not at ${place}. Pass its URL or its bytes to ${loader}`);
}

const MOST_WARNINGS = 200;
const warned = new Set<string>();

/** Writes a warning to the console, unless one with the same key has been. */
export function warnOnce(message: string, key = message): void {
  if (warned.size < MOST_WARNINGS && !warned.has(key)) {
    warned.add(key);
    console.warn(`light2d: ${message}`);
  }
}

export class Module<E extends AllExports = AllExports> {
  readonly store = new Store(this);
  readonly writer: Writer;

  constructor(readonly exports: E) {
    this.writer = new Writer(this);
  }

  /** Throws unless a call was done. It warns of the items that were left out, and returns a line for each. */
  check(number: number): string[] {
    this.writer.refresh();
    const status = STATUS_WORDS[number]!;
    if (status === "ok") return [];
    const text = this.textAt(this.exports.light2d_last_error());
    if (status === "badFile") throw new Light2dError(status, text);
    const message = text.replace(/`[a-z_.]+`/g, (name) =>
      name.replace(/_(.)/g, (_, first: string) => first.toUpperCase()),
    );
    if (status !== "skipped") throw new Light2dError(status, message);
    const lines = message.split("\n");
    // The value may differ on each frame.
    for (const line of lines) warnOnce(`left out ${line}`, line.replace(/ is .*/, ""));
    return lines;
  }

  /** Makes a call whose last argument is the place for one word, and returns that. */
  word(call: (writer: Writer, place: number) => number): number {
    return this.writer.scope((writer) => {
      const place = writer.allocate(4);
      writer.u32(place, 0);
      this.check(call(writer, place));
      return writer.refresh().getUint32(place, true);
    });
  }

  /** Makes a call that fills so many bytes, and returns a copy of those. */
  filled(size: number, call: (writer: Writer, place: number) => number): ArrayBuffer {
    return this.writer.scope((writer) => {
      const place = writer.allocate(size);
      this.check(call(writer, place));
      return this.exports.memory.buffer.slice(place, place + size);
    });
  }

  textAt(at: number): string {
    const bytes = new Uint8Array(this.exports.memory.buffer, at >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
