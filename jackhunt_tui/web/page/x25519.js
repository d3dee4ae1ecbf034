/** X25519, from RFC 7748. BigInt does not take constant time, so a secret must serve for one connection only. */

const PRIME = 2n ** 255n - 19n;
const A24 = 121665n;
export const BASE_POINT = Uint8Array.of(9, ...new Uint8Array(31));

/**
 * @param {Uint8Array} secret 32 bytes.
 * @param {Uint8Array} point 32 bytes.
 */
export function x25519(secret, point) {
  const scalar = (BigInt.asUintN(254, numberOf(secret)) & ~7n) | (1n << 254n);
  const u = BigInt.asUintN(255, numberOf(point));
  let [x2, z2, x3, z3] = [1n, 0n, u, 1n];
  for (const bit of scalar.toString(2)) {
    if (bit === "1") [x2, z2, x3, z3] = [x3, z3, x2, z2];
    const [a, b] = [x2 + z2, x2 - z2];
    const [aa, bb, da, cb] = [(a * a) % PRIME, (b * b) % PRIME, ((x3 - z3) * a) % PRIME, ((x3 + z3) * b) % PRIME];
    x3 = (da + cb) ** 2n % PRIME;
    z3 = (u * (da - cb) ** 2n) % PRIME;
    x2 = (aa * bb) % PRIME;
    z2 = ((aa - bb) * (aa + A24 * (aa - bb))) % PRIME;
    if (bit === "1") [x2, z2, x3, z3] = [x3, z3, x2, z2];
  }
  // A remainder has the sign of what was divided.
  const result = (((x2 * inverse(z2)) % PRIME) + PRIME) % PRIME;
  return Uint8Array.from({ length: 32 }, (_, place) => Number((result >> BigInt(8 * place)) & 255n));
}

/** @param {bigint} number */
function inverse(number) {
  let power = 1n;
  for (const bit of (PRIME - 2n).toString(2)) power = (power * power * (bit === "1" ? number : 1n)) % PRIME;
  return power;
}

/** @param {Uint8Array} bytes The lowest first. */
function numberOf(bytes) {
  return bytes.reduceRight((number, byte) => (number << 8n) | BigInt(byte), 0n);
}
