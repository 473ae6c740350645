/** From the packed form of a schema value to its JSON form. `firmware/core/wire/unpack.c` is its twin. */
import { mayBeAbsent, membersOf, type Infer, type Shape } from '../schema/shapes.ts';
import { gridRows } from './grid.ts';
import { hexOf, ShapeError, type Reader } from './packed.ts';

/** A value, and how its bytes were divided: `headBytes` of mask or count, then those of its parts. */
export interface Part<Value = unknown> {
  value: Value;
  bytes: number;
  headBytes: number;
  parts: (Part | undefined)[];
}

/** `last` is what the same decoder gave at an earlier reading, where it began at `from`. */
type Decoder = (reading: Rereading, last: Part | undefined, from: number) => Part;

const NO_BYTES = new Uint8Array(0);
const NO_PARTS: Part['parts'] = [];
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * Reads bytes that differ little from those `before`. What has the same bytes is not read again and stays the
 * same object, which also spares a view its rendering.
 */
export class Rereading {
  /** From the reader's place up to `sameUntil`, each byte is the one that lay `shift` further on before. */
  private shift = 0;
  private sameUntil = -1;

  /** `changes` spares the comparing, where both have one length and it is known where they differ. */
  constructor(
    readonly reader: Reader,
    private readonly before: Uint8Array = NO_BYTES,
    private readonly changes?: number[],
  ) {}

  /** `last` is what this gave for the same shape, when it read `before` at `from`. */
  next<Of extends Shape>(shape: Of, last?: Part, from = 0): Part<Infer<Of>> {
    return (this.skip(last, from) ?? decoderOf(shape)(this, last, from)) as Part<Infer<Of>>;
  }

  /** Passes over `last` and returns it, if its bytes come next. */
  skip(last: Part | undefined, from: number): Part | undefined {
    if (!last) return undefined;
    const { reader } = this;
    const shift = from - reader.at;
    if (shift !== this.shift || reader.at > this.sameUntil) {
      this.shift = shift;
      this.sameUntil = this.nextDifference(shift);
    }
    if (reader.at + last.bytes > this.sameUntil) return undefined;
    reader.at += last.bytes;
    return last;
  }

  private nextDifference(shift: number): number {
    const { before, changes } = this;
    const { bytes } = this.reader;
    let { at } = this.reader;
    if (changes && shift === 0) return changes.find((place) => place >= at) ?? bytes.length;
    const end = Math.min(bytes.length, before.length - shift);
    while (at < end && bytes[at] === before[at + shift]) at++;
    return at;
  }
}

export function unpack<Of extends Shape>(reader: Reader, shape: Of): Infer<Of> {
  return new Rereading(reader).next(shape).value;
}

/** Made once for each shape, since a client unpacks the same few all the time. */
const decoders = new WeakMap<Shape, Decoder>();

function decoderOf(shape: Shape): Decoder {
  return decoders.get(shape) ?? decoders.set(shape, newDecoder(shape)).get(shape)!;
}

function newDecoder(shape: Shape): Decoder {
  switch (shape.kind) {
    case 'int':
      return whole((reader) => reader.varint());
    case 'bool':
      return whole((reader) => reader.varint() !== 0);
    case 'enum': {
      const { name, values } = shape;
      return whole((reader) => {
        const value = values[reader.varint()];
        if (value === undefined) throw new ShapeError(name, 'unknown_value');
        return value;
      });
    }
    case 'text':
    case 'name':
      return whole((reader) => utf8.decode(reader.take(reader.varint())));
    case 'hex':
      return whole((reader) => hexOf(reader.take(shape.bytes)));
    case 'set':
      return whole((reader) => {
        const bits = reader.byte();
        return membersOf(shape).filter((_, bit) => (bits >> bit) & 1);
      });
    case 'grid':
      return whole((reader) => {
        const [width, height] = [reader.byte(), reader.byte()];
        return gridRows(reader.take(Math.ceil((width * height) / 4)), width, height, shape.symbols);
      });
    case 'map':
      return whole((reader) => {
        const map: Record<string, string | undefined> = {};
        reader.take(shape.keys.values.length).forEach((byte, at) => {
          if (byte !== 0) map[shape.keys.values[at]!] = shape.value.values[byte - 1];
        });
        return map;
      });
    case 'list':
    case 'array': {
      const { kind, length: most, item } = shape;
      const count = (reader: Reader): number => {
        const length = kind === 'list' ? reader.varint() : most;
        if (length > most) throw new ShapeError('', 'wrong_length');
        return length;
      };
      if (item.kind === 'int') return whole((reader) => reader.varints(count(reader)));
      return listDecoder(count, decoderOf(item));
    }
    case 'struct':
      return structDecoder(Object.entries(shape.fields));
  }
}

/** For a value that has no parts worth keeping. */
function whole(read: (reader: Reader) => unknown): Decoder {
  return ({ reader }) => {
    const start = reader.at;
    return { value: read(reader), bytes: reader.at - start, headBytes: 0, parts: NO_PARTS };
  };
}

function listDecoder(count: (reader: Reader) => number, decode: Decoder): Decoder {
  return (reading, last, from) => {
    const { reader } = reading;
    const start = reader.at;
    const length = count(reader);
    const headBytes = reader.at - start;
    const parts = new Array<Part>(length);
    const value = new Array<unknown>(length);
    from += last?.headBytes ?? 0;
    for (let index = 0; index < length; index++) {
      const lastItem = last?.parts[index];
      value[index] = (parts[index] = reading.skip(lastItem, from) ?? decode(reading, lastItem, from)).value;
      from += lastItem?.bytes ?? 0;
    }
    return { value, bytes: reader.at - start, headBytes, parts };
  };
}

function structDecoder(entries: [string, Shape][]): Decoder {
  const fields = entries.map(([key, shape]) => ({
    key,
    decode: decoderOf(shape),
    masked: mayBeAbsent(shape),
    nullable: shape.nullable === true,
  }));
  const hasMask = fields.some(({ masked }) => masked);
  return (reading, last, from) => {
    const { reader } = reading;
    const start = reader.at;
    const mask = hasMask ? reader.varint() : 0;
    const headBytes = reader.at - start;
    const parts = new Array<Part | undefined>(fields.length);
    const value: Record<string, unknown> = {};
    from += last?.headBytes ?? 0;
    for (let index = 0, bit = 0; index < fields.length; index++) {
      const { key, decode, masked, nullable } = fields[index]!;
      const lastField = last?.parts[index];
      if (!masked || (mask >>> bit++) & 1) {
        value[key] = (parts[index] = reading.skip(lastField, from) ?? decode(reading, lastField, from)).value;
      } else if (nullable) value[key] = null;
      from += lastField?.bytes ?? 0;
    }
    return { value, bytes: reader.at - start, headBytes, parts };
  };
}
