/** HKDF from RFC 5869, over HMAC (RFC 2104) and SHA-256 (RFC 6234). */

const BLOCK = 64;
const PRIMES = firstPrimes(64);
const FIRST_STATE = Int32Array.from(PRIMES.slice(0, 8), (prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = Int32Array.from(PRIMES, (prime) => fraction(Math.cbrt(prime)));

/**
 * @param {Uint8Array} secret
 * @param {Uint8Array} salt
 * @param {Uint8Array} purpose
 * @param {number} length In bytes.
 */
export function hkdf(secret, salt, purpose, length) {
  const key = hmac(salt, secret);
  const derived = [];
  for (let [number, block] = [1, new Uint8Array()]; derived.length < length; number++) {
    block = hmac(key, Uint8Array.of(...block, ...purpose, number));
    derived.push(...block);
  }
  return Uint8Array.from(derived.slice(0, length));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
function hmac(key, message) {
  const padded = new Uint8Array(BLOCK);
  padded.set(key.length > BLOCK ? sha256(key) : key);
  const inner = sha256(Uint8Array.of(...padded.map((byte) => byte ^ 0x36), ...message));
  return sha256(Uint8Array.of(...padded.map((byte) => byte ^ 0x5c), ...inner));
}

/** @param {Uint8Array} message */
function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  const words = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  words.setBigUint64(padded.length - 8, BigInt(8 * message.length));
  const [state, schedule] = [FIRST_STATE.slice(), new Int32Array(64)];
  for (let start = 0; start < padded.length; start += BLOCK) {
    let [a, b, c, d, e, f, g, h] = state;
    for (let round = 0; round < 64; round++) {
      schedule[round] = round < 16 ? words.getInt32(start + 4 * round) : nextWord(schedule, round);
      const choice = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
      const majority = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + ROUND_CONSTANTS[round] + schedule[round];
      [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
    }
    for (const [place, word] of [a, b, c, d, e, f, g, h].entries()) state[place] += word;
  }
  return Uint8Array.from({ length: 32 }, (_, place) => state[place >> 2] >>> (24 - 8 * (place & 3)));
}

/**
 * @param {Int32Array} schedule
 * @param {number} round
 */
function nextWord(schedule, round) {
  const [far, near] = [schedule[round - 15], schedule[round - 2]];
  const mixed =
    (turned(far, 7) ^ turned(far, 18) ^ (far >>> 3)) + (turned(near, 17) ^ turned(near, 19) ^ (near >>> 10));
  return schedule[round - 16] + schedule[round - 7] + mixed;
}

/**
 * @param {number} word
 * @param {number} bits To the right.
 */
function turned(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/**
 * The first 32 bits after the point.
 * @param {number} root
 */
function fraction(root) {
  return Math.floor((root % 1) * 2 ** 32);
}

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  return primes;
}
