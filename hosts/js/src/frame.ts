/** What one camera sees. */

import { Canvas, type Paint } from "./canvas.js";
import type { CameraOptions, TargetOptions } from "./generated/fields.js";
import { TARGET } from "./generated/structs.js";
import type { Lighting } from "./lighting.js";
import { Light2dError } from "./module.js";
import { Fixed } from "./pictures.js";
import type { ProgramInUse, ProgramOptions } from "./program.js";
import type { Renderer } from "./renderer.js";
import type { Session } from "./session.js";

/** What a frame shows, and where. */
export interface View {
  lighting: Lighting;
  /** Unless it has a size, it has that of the drawing buffer. */
  camera?: CameraOptions;
  /** Where in the bound framebuffer it goes. Default: all of a canvas. */
  target?: TargetOptions;
}

export const newFrameCopy = (): Fixed<"Frame"> =>
  new Fixed("Frame", (w, place) => w.module.exports.light2d_create_frame(place), true);

/** What one camera sees. Keep one for each view, since it remembers the shadows of lights that stand still. */
export class Frame {
  /** A line for each invalid light or sprite that it last left out. Each has been warned of once. */
  skipped: readonly string[] = [];
  /** Whether it last had the shaders for all that it was given. */
  isComplete = false;
  private readonly copy = newFrameCopy();
  private prepared: { session: Session; handle: number } | null = null;

  constructor(private readonly renderer: Renderer) {}

  /**
   * Builds it anew and uploads it, and returns whether there is anything to draw. There is not while the context is lost, or
   * until the first shaders are compiled. After that, whatever needs a new shader is left out until it has one.
   */
  prepare({ lighting, camera, target = {} }: View, paint?: Paint): boolean {
    [this.prepared, this.isComplete] = [null, false];
    return this.renderer.whileAlive(false, (session) =>
      session.module.writer.scope((writer) => {
        const { module } = session;
        writer.device = session;
        const handle = this.copy.handleIn(writer);
        session.poll();
        const { ready } = session;
        module.check(module.exports.light2d_limit_features(handle, ready ?? 0));
        lighting.reveal();
        this.skipped = Canvas.build(writer, handle, this.renderer.sized(camera), lighting, paint);
        const wanted = module.word((_, place) => module.exports.light2d_frame_features(handle, place));
        session.want(wanted);
        if (ready === null) return false;
        module.check(module.exports.light2d_prepare(session.handle, handle, writer.struct(TARGET, target)));
        [this.prepared, this.isComplete] = [{ session, handle }, (wanted & ~ready) === 0];
        return true;
      }),
    );
  }

  /** Draws it, or one part of it, over what the bound framebuffer holds. */
  render(part?: number): void {
    this.ifPrepared(({ module }, handle) => {
      module.check(
        part === undefined ? module.exports.light2d_render(handle) : module.exports.light2d_render_part(handle, part),
      );
    });
  }

  /** Puts one of the renderer's programs in use with this frame's lighting, and calls `draw`. It does not while that is compiled. */
  use(program: ProgramOptions, draw: (inUse: ProgramInUse) => void): void {
    if (!this.renderer.programs.has(program))
      throw new Light2dError("badArgument", "the program has not been added to the renderer");
    this.ifPrepared((session, handle) => {
      const { gl, module, slots } = session;
      const link = session.linkOf(program);
      if (!link) return;
      const before = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
      module.check(module.exports.light2d_begin_bind(handle, ...slots));
      try {
        gl.useProgram(link.program);
        draw(link);
      } finally {
        gl.useProgram(before);
        module.check(module.exports.light2d_end_bind(handle));
      }
    });
  }

  private ifPrepared(work: (session: Session, handle: number) => void): void {
    const { prepared } = this;
    if (prepared)
      this.renderer.whileAlive(undefined, (session) =>
        session === prepared.session ? work(session, prepared.handle) : undefined,
      );
  }
}
