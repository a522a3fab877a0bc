/** Finds what describes a panic. One only traps here, so all that is dead weight. */

/** The functions that start or report one. */
export const REPORTS =
  /^(core::(panicking::|slice::index::slice_\w+_fail|str::slice_error_fail|(option|result)::(unwrap|expect)_failed|cell::panic_|slice::copy_from_slice_impl::len_mismatch)|alloc::(raw_vec::(handle_error|capacity_overflow)|alloc::handle_alloc_error)|std::(panicking::|thread::local::panic_access_error))|::assert_failed$/;

/** The `Debug` forms of floats, strings and JavaScript's values. In the base, only the messages of panics have them. */
export const DEBUG_FORMS = /^(<(f32|f64|&str) as core::fmt::Debug>|\S+JsValue\S+Debug\S+::fmt)/;

/**
 * Clears the names of source files in a module's memory, and the records of a file, a line and a column that point to them.
 * @type {(memory: Buffer) => void}
 */
export function clearLocations(memory) {
  const found = [];
  for (let at = 0; at + 16 <= memory.length; at += 4) {
    const [file, length] = [memory.readUInt32LE(at), memory.readUInt32LE(at + 4)];
    if (length < 4096 && /^[\w./-]+\.rs$/.test(memory.toString("latin1", file, file + length)))
      found.push([at, at + 16], [file, file + length]);
  }
  for (const [start, end] of found) memory.fill(0, start, end);
}
