/** The WebSocket to the host. A phone loses it at every sleep, often with no event, so it is always being mended. */

/** @import { FromPage, Picture } from "picture" */

const MS_TO_CONNECT = 3000;
const MS_OF_SILENCE = 8000;
const MS_TO_RETRY = 400;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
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

  get isUp() {
    return this.#hasHeard && this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Gives up any attempt under way, and starts one. */
  open() {
    this.#abandon();
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#greeting()));
    socket.onclose = () => this.#fail();
    socket.onmessage = ({ data }) => {
      this.#expect(MS_OF_SILENCE);
      if (data === "{}") return void socket.send('{"type":"beat"}');
      const isFirst = !this.#hasHeard;
      this.#hasHeard = true;
      this.#hear(JSON.parse(data), isFirst);
    };
    this.#expect(MS_TO_CONNECT);
  }

  /**
   * Nothing is kept for later: by then it would be another turn. Returns whether it was sent.
   * @param {FromPage} gesture
   */
  send(gesture) {
    if (this.isUp) this.#socket?.send(JSON.stringify(gesture));
    return this.isUp;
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
    clearTimeout(this.#timer);
    this.#hasHeard = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
