/**
 * The form that the base is downloaded in.
 *
 * WebAssembly mixes opcodes, variables, offsets and constants byte by byte, and gzip codes them all with one table. Sorted into a
 * stream for each kind, the same bytes gzip to a fifth less. `tools/streams.js` sorts them, and `joinStreams` puts them back.
 */

import { Light2dError } from "./module.js";

/**
 * The streams, with those that are alike side by side. A number's first byte is in one stream, and any more in another. Below 256,
 * each opcode has one for its other operands.
 */
const enum Stream {
  MoreOfCallees = 256,
  MoreOfOffsets,
  Gets,
  Sets,
  Offsets,
  Integers,
  Variables,
  Sizes,
  MoreOfIntegers,
  Callees,
  LongIntegers,
  Floats,
  OtherSections,
  Opcodes,
}

export const STREAM_COUNT: number = Stream.Opcodes + 1;

const CODE_SECTION = 10;
const [BR_TABLE, CALL, CALL_INDIRECT, TYPED_SELECT] = [0x0e, 0x10, 0x11, 0x1c];
const [LOCAL_GET, LOCAL_SET, LOCAL_TEE, FIRST_LOAD, LAST_STORE] = [0x20, 0x21, 0x22, 0x28, 0x3e];
const [I32_CONST, I64_CONST, F32_CONST, F64_CONST, BULK_PREFIX, VECTOR_PREFIX] = [0x41, 0x42, 0x43, 0x44, 0xfc, 0xfd];

/** The opcodes of blocks, branches, globals, tables, the memory's size and references. */
const WITH_ONE_NUMBER = [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x23, 0x24, 0x25, 0x26, 0x3f, 0x40, 0xd0, 0xd2];

const ALL_BYTES = Uint8Array.from({ length: 256 }, (_, index) => index);

/**
 * Moves a module's next byte to or from a stream, and returns it. With `recent`, the stream has the byte's rank in that, and
 * the byte must be promoted.
 */
type Move = (stream: number, recent?: Uint8Array) => number;

/** Moves the byte of some rank to the front, and returns it. */
export function promote(recent: Uint8Array, rank: number): number {
  const byte = recent[rank]!;
  for (let at = rank; at > 0; at--) recent[at] = recent[at - 1]!;
  return (recent[0] = byte);
}

/** Goes through a module of some length, and names the stream of each byte. */
export function walk(length: number, move: Move): void {
  // Code mostly uses the variables that it has just used, so their ranks are smaller than their numbers.
  const variables = new Uint8Array(256);
  let at = 0;

  function byte(stream: number, recent?: Uint8Array): number {
    at++;
    return move(stream, recent);
  }

  function leb128(stream: number, more = stream, recent?: Uint8Array): number {
    const first = byte(stream, recent);
    return first < 128 ? first : first - 128 + 128 * leb128(more);
  }

  function repeat(count: number, part: (stream: number) => void, stream: number): void {
    while (count-- > 0) part(stream);
  }

  function address(opcode: number): void {
    leb128(opcode);
    leb128(Stream.Offsets, Stream.MoreOfOffsets);
  }

  function operands(opcode: number): void {
    if (opcode === LOCAL_GET) leb128(Stream.Gets, opcode, variables);
    else if (opcode === LOCAL_SET || opcode === LOCAL_TEE) leb128(Stream.Sets, opcode, variables);
    else if (opcode >= FIRST_LOAD && opcode <= LAST_STORE) address(opcode);
    else if (opcode === I32_CONST) leb128(Stream.Integers, Stream.MoreOfIntegers);
    else if (opcode === I64_CONST) leb128(Stream.LongIntegers);
    else if (opcode === F32_CONST) repeat(4, byte, Stream.Floats);
    else if (opcode === F64_CONST) repeat(8, byte, Stream.Floats);
    else if (opcode === CALL) leb128(Stream.Callees, Stream.MoreOfCallees);
    else if (opcode === BR_TABLE) repeat(leb128(opcode) + 1, leb128, opcode);
    else if (opcode === CALL_INDIRECT || opcode === TYPED_SELECT) repeat(2, leb128, opcode);
    else if (opcode === BULK_PREFIX) bulkOperands(leb128(opcode));
    else if (opcode === VECTOR_PREFIX) vectorOperands(leb128(opcode));
    else if (WITH_ONE_NUMBER.includes(opcode)) leb128(opcode);
  }

  /** From 8 on, each names a memory, a table or a segment, and those that copy name two. */
  function bulkOperands(kind: number): void {
    if (kind >= 8) repeat(kind % 2 === 0 && kind < 16 ? 2 : 1, leb128, BULK_PREFIX);
  }

  function vectorOperands(kind: number): void {
    const isAccess = kind <= 11 || (kind >= 84 && kind <= 93);
    const hasLane = (kind >= 21 && kind <= 34) || (kind >= 84 && kind <= 91);
    const hasConstant = kind === 12 || kind === 13;
    if (isAccess) address(VECTOR_PREFIX);
    if (hasLane) byte(VECTOR_PREFIX);
    if (hasConstant) repeat(16, byte, Stream.Floats);
  }

  function functionBody(): void {
    const end = leb128(Stream.Sizes, Stream.MoreOfOffsets) + at;
    repeat(2 * leb128(Stream.Variables), leb128, Stream.Variables);
    variables.set(ALL_BYTES);
    while (at < end) operands(byte(Stream.Opcodes));
  }

  repeat(8, byte, Stream.OtherSections);
  while (at < length) {
    const [id, size] = [byte(Stream.OtherSections), leb128(Stream.OtherSections)];
    if (id === CODE_SECTION) repeat(leb128(Stream.Sizes), functionBody, Stream.Sizes);
    else repeat(size, byte, Stream.OtherSections);
  }
}

/** The module whose streams these are. They follow a table of where each starts. */
export function joinStreams(packed: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const places = new Uint32Array(packed.slice(0, 4 * STREAM_COUNT));
  const streams = new Uint8Array(packed, 4 * STREAM_COUNT);
  const module = new Uint8Array(streams.length);
  let at = 0;
  walk(module.length, (stream, recent) => {
    const stored = streams[places[stream]!++];
    if (stored === undefined) throw new Light2dError("badFile", "light2d.wasm is damaged");
    return (module[at++] = recent ? promote(recent, stored) : stored);
  });
  return module;
}
