/** A client's side of HTTP and WebSocket framing, written apart from the C that it checks. */
export const Opcode = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 };
/** What the board's HTTP server and radio hand on at a time. */
export const EVENT_BYTES = 192;

export function frame(opcode: number, content: string | Uint8Array = '', final = true) {
  const payload = Buffer.from(content);
  const mask = [0x37, 0xfa, 0x21, 0x3d];
  const length = Buffer.alloc(8);
  length.writeUInt32BE(payload.length, 4);
  let size = [0x80 | payload.length];
  if (payload.length > 125)
    size = payload.length > 0xffff ? [0xff, ...length] : [0xfe, ...length.subarray(6)];
  const head = Buffer.from([(final ? 0x80 : 0) | opcode, ...size, ...mask]);
  return Buffer.concat([head, payload.map((byte, index) => byte ^ mask[index % 4]!)]);
}

export const textFrame = (command: unknown) => frame(Opcode.text, JSON.stringify(command));

/** The whole frames at the start of a server's stream. */
export function parseFrames(stream: Buffer) {
  const frames = [];
  for (let at = 0; at + 2 <= stream.length;) {
    const [first, size] = [stream[at]!, stream[at + 1]!];
    if ((first & 0xf0) !== 0x80 || size > 126) throw new Error(`No frame starts at byte ${at}`);
    const start = at + (size === 126 ? 4 : 2);
    if (start > stream.length) break;
    const end = start + (size === 126 ? stream.readUInt16BE(at + 2) : size);
    if (end > stream.length) break;
    frames.push({ opcode: first & 15, payload: stream.subarray(start, end) });
    at = end;
  }
  return frames;
}

export function parseResponse(stream: Buffer) {
  const end = stream.indexOf('\r\n\r\n');
  if (end < 0) return undefined;
  const [first = '', ...lines] = stream.subarray(0, end).toString().split('\r\n');
  const fields = lines.map((line) => line.split(/: (.*)/));
  const body = stream.subarray(end + 4);
  return {
    status: Number(/^HTTP\/1\.1 (\d{3}) /.exec(first)![1]),
    headers: Object.fromEntries(fields.map(([name = '', value]) => [name.toLowerCase(), value])),
    body,
    json: () => JSON.parse(body.toString()),
  };
}
