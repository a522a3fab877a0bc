/** One renderer inside a module, and the copies that belong to it. */

import type { Module } from "./module.js";
import { Store } from "./resource.js";

export class Device {
  readonly store: Store;

  constructor(
    readonly module: Module,
    readonly handle: number,
  ) {
    this.store = new Store(module);
  }

  close(): void {
    if (this.store.isClosed) return;
    this.store.close();
    this.module.exports.light2d_destroy_renderer(this.handle);
  }
}
