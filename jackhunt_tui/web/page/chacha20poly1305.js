/** ChaCha20-Poly1305, from RFC 8439. Keys have 32 bytes and nonces 12. */

const TAG = 16;
const PRIME = 2n ** 130n - 5n;
const CLAMP = 0x0ffffffc0ffffffc0ffffffc0fffffffn;
const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

/**
 * Returns the ciphertext with its tag after it.
 * @param {Uint8Array} key
 * @param {Uint8Array} nonce Never used twice with one key.
 * @param {Uint8Array} plain
 * @param {Uint8Array} [associated]
 */
export function encrypt(key, nonce, plain, associated = new Uint8Array()) {
  const sealed = new Uint8Array(plain.length + TAG);
  sealed.set(chacha20(key, nonce, 1, plain));
  sealed.set(tagOf(key, nonce, sealed.subarray(0, plain.length), associated), plain.length);
  return sealed;
}

/**
 * Returns null unless the tag fits.
 * @param {Uint8Array} key
 * @param {Uint8Array} nonce
 * @param {Uint8Array} sealed
 * @param {Uint8Array} [associated]
 */
export function decrypt(key, nonce, sealed, associated = new Uint8Array()) {
  if (sealed.length < TAG) return null;
  const [cipher, given] = [sealed.subarray(0, -TAG), sealed.subarray(-TAG)];
  const differs = tagOf(key, nonce, cipher, associated).reduce((bits, byte, at) => bits | (byte ^ given[at]), 0);
  return differs ? null : chacha20(key, nonce, 1, cipher);
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} nonce
 * @param {number} counter Of the first block.
 * @param {Uint8Array} text
 */
function chacha20(key, nonce, counter, text) {
  const state = Int32Array.of(...CONSTANTS, ...wordsOf(key), counter, ...wordsOf(nonce));
  const [mixed, result] = [new Int32Array(16), new Uint8Array(text.length)];
  for (let start = 0; start < text.length; start += 64, state[12]++) {
    mixed.set(state);
    for (let round = 0; round < 10; round++) {
      for (let a = 0; a < 4; a++) quarterRound(mixed, a, 4 + a, 8 + a, 12 + a);
      for (let a = 0; a < 4; a++) quarterRound(mixed, a, 4 + ((a + 1) & 3), 8 + ((a + 2) & 3), 12 + ((a + 3) & 3));
    }
    for (let at = 0; at < 64 && start + at < text.length; at++) {
      result[start + at] = text[start + at] ^ ((mixed[at >> 2] + state[at >> 2]) >>> (8 * (at & 3)));
    }
  }
  return result;
}

/**
 * @param {Int32Array} words
 * @param {number} a
 * @param {number} b
 * @param {number} c
 * @param {number} d
 */
function quarterRound(words, a, b, c, d) {
  words[a] += words[b];
  words[d] = turned(words[d] ^ words[a], 16);
  words[c] += words[d];
  words[b] = turned(words[b] ^ words[c], 12);
  words[a] += words[b];
  words[d] = turned(words[d] ^ words[a], 8);
  words[c] += words[d];
  words[b] = turned(words[b] ^ words[c], 7);
}

/**
 * @param {number} word
 * @param {number} bits To the left.
 */
function turned(word, bits) {
  return (word << bits) | (word >>> (32 - bits));
}

/** @param {Uint8Array} bytes */
function wordsOf(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length / 4 }, (_, place) => view.getInt32(4 * place, true));
}

/**
 * Poly1305 over both texts, each padded to whole blocks, and their lengths. Its key serves for this one message.
 * @param {Uint8Array} key
 * @param {Uint8Array} nonce
 * @param {Uint8Array} cipher
 * @param {Uint8Array} associated
 */
function tagOf(key, nonce, cipher, associated) {
  const start = 16 * Math.ceil(associated.length / 16);
  const end = start + 16 * Math.ceil(cipher.length / 16);
  const message = new Uint8Array(end + 16);
  const [blocks, ownKey] = [message, chacha20(key, nonce, 0, new Uint8Array(32))].map((it) => new DataView(it.buffer));
  message.set(associated);
  message.set(cipher, start);
  blocks.setBigUint64(end, BigInt(associated.length), true);
  blocks.setBigUint64(end + 8, BigInt(cipher.length), true);
  const r = blockAt(ownKey, 0) & CLAMP;
  let sum = 0n;
  for (let at = 0; at < message.length; at += 16) sum = ((sum + blockAt(blocks, at) + 2n ** 128n) * r) % PRIME;
  sum += blockAt(ownKey, 16);
  return Uint8Array.from({ length: TAG }, (_, place) => Number((sum >> BigInt(8 * place)) & 255n));
}

/**
 * @param {DataView} bytes
 * @param {number} at
 */
function blockAt(bytes, at) {
  return bytes.getBigUint64(at, true) | (bytes.getBigUint64(at + 8, true) << 64n);
}
