/** The WebSocket to the host. A phone loses it at every sleep, often with no event, so it is always being mended. */

/** @import { FromPage, Picture } from "picture" */
import { Seal } from "./seal.js";

const MS_TO_CONNECT = 4000;
const MS_OF_SILENCE = 8000;
const MS_TO_RETRY = 400;

export class Connection {
  /** @type {{ socket: WebSocket, seal: Seal, began: number } | null} */
  #attempt = null;
  #timer = 0;
  #hasHeard = false;
  #greeting;
  #hear;
  #lost;

  /**
   * @param {() => object} greeting The first message of each attempt.
   * @param {(changes: Picture, isFirst: boolean) => void} hear
   * @param {() => boolean} lost Says whether to try again.
   */
  constructor(greeting, hear, lost) {
    this.#greeting = greeting;
    this.#hear = hear;
    this.#lost = lost;
  }

  get #isUp() {
    return this.#hasHeard && this.#attempt?.socket.readyState === WebSocket.OPEN;
  }

  /** Starts an attempt, in place of any that has already greeted the host or has taken too long. */
  open() {
    if (this.#attempt && !this.#attempt.seal.isAgreed && Date.now() - this.#attempt.began < MS_TO_CONNECT) return;
    this.#abandon();
    const [socket, seal] = [new WebSocket(`ws://${location.host}/table`), new Seal()];
    this.#attempt = { socket, seal, began: Date.now() };
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(seal.publicKey);
    socket.onclose = () => this.#fail();
    socket.onmessage = ({ data }) => {
      const frame = new Uint8Array(data instanceof ArrayBuffer ? data : []);
      if (seal.isAgreed) this.#take(seal.open(frame));
      else if (seal.agree(frame)) socket.send(seal.close(this.#greeting()));
      else this.#fail();
    };
    this.#expect(MS_TO_CONNECT);
  }

  /**
   * Nothing is kept for later: by then it would be another turn. Returns whether it was sent.
   * @param {FromPage} gesture
   */
  send(gesture) {
    if (this.#isUp) this.#attempt?.socket.send(this.#attempt.seal.close(gesture));
    return this.#isUp;
  }

  /** @param {Picture | null} changes Empty where the host only asks whether the page is still there. */
  #take(changes) {
    if (!changes) return this.#fail();
    this.#expect(MS_OF_SILENCE);
    if (Object.keys(changes).length === 0) return void this.send({ type: "beat" });
    const isFirst = !this.#hasHeard;
    this.#hasHeard = true;
    this.#hear(changes, isFirst);
  }

  /** @param {number} ms */
  #expect(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail(), ms);
  }

  #fail() {
    this.#abandon();
    if (this.#lost()) this.#timer = setTimeout(() => this.open(), MS_TO_RETRY);
  }

  #abandon() {
    const socket = this.#attempt?.socket;
    clearTimeout(this.#timer);
    [this.#attempt, this.#hasHeard] = [null, false];
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing one that is still connecting has left Safari unable to open any other.
    socket.onopen = () => socket.close();
    if (socket.readyState !== WebSocket.CONNECTING) socket.close();
  }
}
