// Keeps one live line to the box, whatever the phone or the Wi-Fi does.
//
// There is at most one transport, and a replaced one is never heard from again. There is always
// exactly one timer: for the next ping, for an answer that is due, or for the next attempt.

import type { ClientMessage, ServerMessage } from "../generated/protocol";
import { type OpenTransport, type Transport, openPoll, openSocket } from "./transport";

const FIRST_ANSWER_MS = 3000;
const PING_EVERY_MS = 3000;
const PONG_MS = 4000;
/** Short enough to replace a dead socket and redraw within two seconds of waking. */
const PROBE_MS = 700;
const FIRST_RETRY_MS = 125;
const LAST_RETRY_MS = 2000;

interface ConnectionEvents {
  /** A new line is opening, and the box knows nothing about it. Gives its first message. */
  greeting(): ClientMessage;
  message(message: ServerMessage): void;
  dropped(): void;
}

export class Connection {
  private transport?: Transport;
  private timer?: number;
  private retryMs = FIRST_RETRY_MS;
  /** Polling is tried first only on a page where it has worked and a socket never has. */
  private proven?: OpenTransport;

  constructor(private readonly events: ConnectionEvents) {}

  start(): void {
    document.addEventListener("visibilitychange", this.probe);
    window.addEventListener("online", this.probe);
    window.addEventListener("pageshow", this.restored);
    this.connect();
  }

  stop(): void {
    document.removeEventListener("visibilitychange", this.probe);
    window.removeEventListener("online", this.probe);
    window.removeEventListener("pageshow", this.restored);
    this.hangUp();
  }

  /** A message may be lost with its line. */
  send(message: ClientMessage): void {
    this.transport?.send(JSON.stringify(message));
  }

  private connect(open = this.proven ?? openSocket, lastResort = false): void {
    let answered = false;
    const failed = () => {
      if (answered || lastResort) this.retry();
      else this.connect(open === openSocket ? openPoll : openSocket, true);
    };
    this.hangUp();
    this.transport = open({
      closed: failed,
      message: (received) => {
        const message = received as ServerMessage;
        if (message.type === "pong") {
          this.retryMs = FIRST_RETRY_MS;
          // A timer set from a message, unlike a chain of timers, keeps time in a hidden tab.
          this.after(PING_EVERY_MS, () => this.ping(PONG_MS, failed));
        }
        answered = true;
        if (this.proven !== openSocket) this.proven = open;
        this.events.message(message);
      },
    });
    this.send(this.events.greeting());
    this.ping(FIRST_ANSWER_MS, failed);
  }

  private retry(): void {
    this.hangUp();
    this.events.dropped();
    this.after(this.retryMs, () => this.connect());
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
  }

  /** After a sleep, a dead socket can still say that it is open. */
  private readonly probe = () => {
    if (document.hidden) return;
    const replace = () => {
      this.events.dropped();
      this.connect();
    };
    this.retryMs = FIRST_RETRY_MS;
    if (this.transport) this.ping(PROBE_MS, replace);
    else replace();
  };

  private readonly restored = (event: PageTransitionEvent) => {
    if (event.persisted) this.probe();
  };

  private ping(patienceMs: number, silent: () => void): void {
    this.send({ type: "ping", watch: true });
    this.after(patienceMs, silent);
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, ms);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.transport?.close();
    this.transport = undefined;
  }
}
