/**
 * The packed form of a schema value. `firmware/core/wire/pack.c` is its twin, and `unpack.ts` reads it back.
 *
 * - An integer, a boolean or a name's index is a varint: unsigned LEB128 in its shortest form.
 * - Text is its length in bytes and then UTF-8. A hex string is its raw bytes.
 * - A list is its count and then its items. An array of fixed length has no count.
 * - A set is one byte with a bit for each possible member, lowest first.
 * - A grid is its width, its height and 2 bits a cell, row by row, low bits first.
 * - A map has a byte for each key: 0 if absent, else the value's index plus 1.
 * - A struct with fields that may be absent or null starts with a varint that has a bit for each, lowest
 *   first. The fields that are present follow in the schema's order.
 */
import { mayBeAbsent, membersOf, type Shape, type StructShape } from '../schema/shapes.ts';
import { isGrid, packGrid } from './grid.ts';

/** A value that does not fit its shape, or bytes that are no packed value. */
export class ShapeError extends Error {
  constructor(
    readonly field: string,
    readonly reason: string,
  ) {
    super(`${field || 'value'}: ${reason}`);
  }
}

export class Reader {
  at = 0;
  constructor(readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  take(length: number): Uint8Array {
    if (this.at + length > this.bytes.length) throw new ShapeError('', 'truncated');
    return this.bytes.subarray(this.at, (this.at += length));
  }

  rest(): Uint8Array {
    return this.take(this.bytes.length - this.at);
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new ShapeError('', 'truncated');
    return byte;
  }

  varint(): number {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }
}

function packVarint(out: number[], value: number): void {
  for (; value >= 128; value = Math.floor(value / 128)) out.push((value % 128) | 128);
  out.push(value);
}

const utf8Encoder = new TextEncoder();
const LONE_SURROGATE = /\p{Surrogate}/u;

export const hexOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
export const bytesOf = (hex: string): Uint8Array =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

export const isHex = (text: string, bytes: number): boolean =>
  text.length === 2 * bytes && /^[0-9a-f]*$/i.test(text);

/** Appends `value` to `out`. Throws a `ShapeError` that names the field which does not fit. */
export function pack(out: number[], shape: Shape, value: unknown, field = ''): void {
  function need(holds: boolean, reason: string): asserts holds {
    if (!holds) throw new ShapeError(field, value == null ? 'missing' : reason);
  }
  switch (shape.kind) {
    case 'int':
      need(typeof value === 'number', 'wrong_type');
      need(Number.isInteger(value) && value >= shape.min && value <= shape.max, 'out_of_range');
      return packVarint(out, value);
    case 'bool':
      need(typeof value === 'boolean', 'wrong_type');
      return packVarint(out, Number(value));
    case 'enum':
      if (shape.values[0] === '' && value === null) return packVarint(out, 0);
      need(typeof value === 'string', 'wrong_type');
      need(value !== '' && shape.values.includes(value), 'unknown_value');
      return packVarint(out, shape.values.indexOf(value));
    case 'text':
    case 'name': {
      need(typeof value === 'string', 'wrong_type');
      need(!LONE_SURROGATE.test(value), 'invalid_unicode');
      const bytes = utf8Encoder.encode(value);
      // A name is measured after the host has cleaned it.
      need(shape.kind === 'name' || bytes.length <= shape.maxBytes, 'too_long');
      packVarint(out, bytes.length);
      return bytes.forEach((byte) => out.push(byte));
    }
    case 'hex':
      need(typeof value === 'string', 'wrong_type');
      need(isHex(value, shape.bytes), 'not_hex');
      return bytesOf(value).forEach((byte) => out.push(byte));
    case 'list':
    case 'array':
      need(Array.isArray(value), 'wrong_type');
      need(
        shape.kind === 'list' ? value.length <= shape.length : value.length === shape.length,
        'wrong_length',
      );
      if (shape.kind === 'list') packVarint(out, value.length);
      return value.forEach((item) => pack(out, shape.item, item, field));
    case 'set': {
      need(Array.isArray(value), 'wrong_type');
      const members = membersOf(shape);
      need(
        value.every((item: number) => members.includes(item)),
        'out_of_range',
      );
      return packVarint(
        out,
        members.reduce((bits, member, bit) => bits | (Number(value.includes(member)) << bit), 0),
      );
    }
    case 'grid':
      need(isGrid(value, shape.symbols), 'wrong_type');
      return packGrid(out, value, shape.symbols);
    case 'map':
      need(typeof value === 'object' && value !== null, 'wrong_type');
      return shape.keys.values.forEach((key) => {
        const item = (value as Record<string, string | undefined>)[key];
        need(item === undefined || shape.value.values.includes(item), 'unknown_value');
        out.push(item === undefined ? 0 : shape.value.values.indexOf(item) + 1);
      });
    case 'struct':
      need(typeof value === 'object' && value !== null && !Array.isArray(value), 'wrong_type');
      return packStruct(out, shape, value as Record<string, unknown>);
  }
}

export function packed(shape: Shape, value: unknown): Uint8Array<ArrayBuffer> {
  const out: number[] = [];
  pack(out, shape, value);
  return Uint8Array.from(out);
}

function packStruct(out: number[], { fields }: StructShape, value: Record<string, unknown>): void {
  let mask = 0;
  let bit = 1;
  for (const key in fields) {
    if (!mayBeAbsent(fields[key]!)) continue;
    if (value[key] != null) mask += bit;
    bit *= 2;
  }
  if (bit > 1) packVarint(out, mask);
  for (const key in fields) {
    if (value[key] != null || !mayBeAbsent(fields[key]!)) pack(out, fields[key]!, value[key], key);
  }
}
