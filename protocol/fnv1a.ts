/** A 32-bit hash of ASCII text, for telling values apart and never for secrets. */
export function fnv1a(ascii: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < ascii.length; at++) hash = Math.imul(hash ^ ascii.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
