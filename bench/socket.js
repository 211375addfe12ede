// A minimal WebSocket client for load only (ws://, no extensions, no fragments). It reads into one
// shared buffer and skips Node's streams, so that the generator is less often the bottleneck.
// Events: 'open', 'message' (a Buffer that is valid only during the call), 'close' (code, reason).
import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import net from "node:net";

const [TEXT, BINARY, CLOSE, PING, PONG] = [1, 2, 8, 9, 10];
const inbox = Buffer.allocUnsafe(65536);

class Socket extends EventEmitter {
  isOpen = false;
  #rest; // the start of a frame whose end has not arrived
  #closure = [1006, ""];

  constructor(url, localAddress) {
    super();
    const { hostname, host, port, pathname, search } = new URL(url);
    const onread = { buffer: inbox, callback: (n) => void this.#read(inbox.subarray(0, n)) };
    this.tcp = net
      .connect({ host: hostname, port, localAddress, noDelay: true, onread })
      .on("error", () => {});
    this.tcp.on("close", () => {
      this.isOpen = false;
      this.emit("close", ...this.#closure);
    });
    this.tcp.write(
      `GET ${pathname}${search} HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString("base64")}\r\n\r\n`,
    );
  }

  /** Sends a string as text or a Buffer as binary. */
  send(data, opcode = typeof data === "string" ? TEXT : BINARY) {
    const length = Buffer.byteLength(data);
    const mask = length < 126 ? 2 : length < 65536 ? 4 : 10;
    const frame = Buffer.allocUnsafe(mask + 4 + length);
    frame[0] = 0x80 | opcode;
    frame[1] = 0x80 | (mask === 2 ? length : mask === 4 ? 126 : 127);
    if (mask === 4) frame.writeUInt16BE(length, 2);
    if (mask === 10) frame.writeBigUInt64BE(BigInt(length), 2);
    frame.writeUInt32BE((Math.random() * 2 ** 32) >>> 0, mask);
    if (typeof data === "string") frame.write(data, mask + 4);
    else data.copy(frame, mask + 4);
    for (let i = 0; i < length; i++) frame[mask + 4 + i] ^= frame[mask + (i & 3)];
    this.tcp.write(frame);
  }

  #read(chunk) {
    const bytes = this.#rest ? Buffer.concat([this.#rest, chunk]) : chunk;
    let at = 0;
    if (!this.isOpen && bytes.includes("\r\n\r\n")) {
      if (bytes.toString("latin1", 9, 12) !== "101") throw new Error(`upgrade refused: ${bytes}`);
      at = bytes.indexOf("\r\n\r\n") + 4;
      this.isOpen = true;
      this.emit("open");
    }
    while (this.isOpen && at + 2 <= bytes.length) {
      const short = bytes[at + 1];
      if (bytes[at] >> 4 !== 8 || short > 127)
        throw new Error("fragmented, compressed or masked frame");
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > bytes.length) break;
      const end =
        start +
        (short < 126
          ? short
          : short === 126
            ? bytes.readUInt16BE(at + 2)
            : bytes.readUInt32BE(at + 6));
      if (end > bytes.length) break;
      this.#frame(bytes[at] & 15, bytes.subarray(start, end));
      at = end;
    }
    this.#rest = at < bytes.length ? Buffer.from(bytes.subarray(at)) : undefined;
  }

  #frame(opcode, payload) {
    if (opcode === TEXT || opcode === BINARY) this.emit("message", payload);
    else if (opcode === PING) this.send(payload, PONG);
    else if (opcode === CLOSE) {
      this.#closure = [payload.length ? payload.readUInt16BE() : 1005, payload.toString("utf8", 2)];
      this.send(payload, CLOSE);
      this.tcp.end();
    }
  }
}

export const connect = (url, localAddress) => new Socket(url, localAddress);
