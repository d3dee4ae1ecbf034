/** Seals one WebSocket's frames with keys of its own, as `web/seal.py` does. Plain HTTP has no `crypto.subtle`. */

import { decrypt, encrypt } from "./chacha20poly1305.js";
import { hkdf } from "./hkdf.js";
import { BASE_POINT, x25519 } from "./x25519.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const PURPOSE = encoder.encode("jackhunt phone link 1");
const PADDED_TO = 256;
const SPACE = 32;

export class Seal {
  #secret = crypto.getRandomValues(new Uint8Array(32));
  /** @type {Uint8Array | null} For what the page sends, and then for what the host does. */
  #keys = null;
  #closed = 0n;
  #opened = 0n;
  publicKey = x25519(this.#secret, BASE_POINT);

  get isAgreed() {
    return this.#keys !== null;
  }

  /**
   * Returns false for a key that is none, or that anyone could work out the result of.
   * @param {Uint8Array} hostKey
   */
  agree(hostKey) {
    const shared = hostKey.length === 32 ? x25519(this.#secret, hostKey) : new Uint8Array();
    if (shared.some(Boolean)) this.#keys = hkdf(shared, Uint8Array.of(...this.publicKey, ...hostKey), PURPOSE, 64);
    return this.isAgreed;
  }

  /**
   * Makes the next frame.
   * @param {object} message
   */
  close(message) {
    if (!this.#keys) throw new Error("No keys have been agreed.");
    const json = encoder.encode(JSON.stringify(message));
    const padded = new Uint8Array(Math.ceil(json.length / PADDED_TO) * PADDED_TO).fill(SPACE);
    padded.set(json);
    return encrypt(this.#keys.subarray(0, 32), nonce(this.#closed++), padded);
  }

  /**
   * Reads the next frame. Returns null for one that was changed, repeated or moved.
   * @param {Uint8Array} frame
   * @returns {object | null}
   */
  open(frame) {
    const json = this.#keys && decrypt(this.#keys.subarray(32), nonce(this.#opened++), frame);
    return json && JSON.parse(decoder.decode(json));
  }
}

/** @param {bigint} number */
function nonce(number) {
  const bytes = new Uint8Array(12);
  new DataView(bytes.buffer).setBigUint64(4, number, true);
  return bytes;
}
