/**
 * Objects that have a copy inside a module.
 *
 * The JavaScript object is the truth. Its copy is made when it is first used, and freed when the object is collected.
 * So nothing has to be freed by hand, and after a lost context all is simply made again.
 */

import type { AllExports, Module } from "./module.js";
import type { Writer } from "./writer.js";

type Destroyer = Extract<keyof AllExports, `light2d_destroy_${string}`>;

/** After this many edits that it has not taken up, a copy is made anew. */
const MOST_EDITS = 1 << 16;

/** One object's copy, and the edits that it has yet to take up. */
export interface Copy<Edit = unknown> {
  readonly store: Store;
  readonly handle: number;
  readonly destroyer: Destroyer;
  readonly edits: Set<Edit>;
}

/** The copies in one module, or those of one renderer. */
export class Store {
  private readonly living = new Set<Copy>();
  private readonly registry = new FinalizationRegistry<Copy>((copy) => this.destroy(copy));
  /** Textures with edits. What is retained uses them without asking for their handles, so each frame does that first. */
  readonly edited = new Set<Resource>();
  isClosed = false;

  constructor(private readonly module: Module) {}

  add(owner: object, copy: Copy): void {
    this.living.add(copy);
    this.registry.register(owner, copy);
  }

  destroy(copy: Copy): void {
    // A texture goes with its renderer, so a failure here means nothing.
    if (this.living.delete(copy)) this.module.exports[copy.destroyer](copy.handle);
  }

  close(): void {
    this.isClosed = true;
    for (const copy of this.living) this.destroy(copy);
  }
}

export abstract class Resource<Kind extends string = string, Edit = unknown> {
  private readonly copies = new Map<Store, Copy<Edit>>();

  /** @internal */
  protected constructor(
    /** The name of its class, which a minifier leaves alone. */
    readonly kind: Kind,
    private readonly isPerRenderer = false,
  ) {}

  /** @internal Returns the handle of a new copy. */
  protected abstract create(writer: Writer): number;

  /** @internal Brings a copy up to date. */
  protected update(_writer: Writer, _handle: number, _edits: Edit[]): void {}

  /** @internal */
  handleIn(writer: Writer): number {
    const store = this.isPerRenderer ? writer.device?.store : writer.module.store;
    if (!store) throw new TypeError(`a ${this.kind} can only be used to draw`);
    let copy = this.copies.get(store);
    if (!copy) {
      const destroyer = `light2d_destroy${this.kind.replace(/[A-Z]/g, "_$&").toLowerCase()}` as Destroyer;
      copy = { store, destroyer, handle: writer.scope(() => this.create(writer)), edits: new Set() };
      for (const other of this.copies.keys()) if (other.isClosed) this.copies.delete(other);
      this.copies.set(store, copy);
      store.add(this, copy);
    } else if (copy.edits.size > 0) {
      const { handle, edits } = copy;
      const waiting = [...edits];
      edits.clear();
      writer.scope(() => this.update(writer, handle, waiting));
    }
    return copy.handle;
  }

  /** @internal Tells each copy of an edit. */
  protected edit(edit: Edit): void {
    for (const copy of this.copies.values()) {
      if (this.kind === "Texture") copy.store.edited.add(this);
      if (copy.edits.add(edit).size > MOST_EDITS) this.forget(copy);
    }
  }

  /** @internal */
  protected forgetCopies(): void {
    for (const copy of this.copies.values()) this.forget(copy);
  }

  private forget(copy: Copy<Edit>): void {
    copy.store.destroy(copy);
    this.copies.delete(copy.store);
  }
}
