// NODE_ENV=production node peers/colyseus.js [port]
// Connect Four on Colyseus, patched right after each move. Only the seat to move sees its legal columns.
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { ArraySchema, StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { drop, emptyBoard, legalColumns, wins } from "../connect-four.js";

const [DROP, REMATCH] = [0, 1];
const [PLAYING, DRAW] = [0, 3]; // a result of 1 or 2 is the winner's disc
const Seat = schema({ legal: "uint8" }); // one bit per column
const State = schema({
  cells: ["uint8"],
  discs: "uint8",
  result: "uint8",
  seat0: { type: Seat, view: true },
  seat1: { type: Seat, view: true },
});

class ConnectFour extends Room {
  maxClients = 6;
  players = [];
  board = emptyBoard(); // a plain copy, which spares the reads through the schema's proxy

  onCreate() {
    this.patchRate = null;
    this.seats = [new Seat({ legal: 127 }), new Seat({ legal: 0 })];
    const [seat0, seat1] = this.seats;
    this.state = new State({
      cells: new ArraySchema(...this.board),
      discs: 0,
      result: PLAYING,
      seat0,
      seat1,
    });
    const { state, board } = this;

    this.onMessage(DROP, (client, column) => {
      const seat = state.discs % 2;
      if (state.result !== PLAYING || client !== this.players[seat]) return;
      const cell = drop(board, seat, column);
      if (cell < 0) return;
      state.cells[cell] = seat + 1;
      state.discs++;
      state.result = wins(board, cell) ? seat + 1 : state.discs === board.length ? DRAW : PLAYING;
      this.publish();
    });

    this.onMessage(REMATCH, (client) => {
      if (state.result === PLAYING || !this.players.includes(client)) return;
      board.forEach((disc, cell) => disc && (state.cells[cell] = board[cell] = 0));
      state.discs = 0;
      state.result = PLAYING;
      this.publish();
    });
  }

  onJoin(client) {
    if (this.players.length === 2) return;
    client.view = new StateView();
    client.view.add(this.seats[this.players.push(client) - 1]);
  }

  publish() {
    const { discs, result } = this.state;
    const open =
      result === PLAYING ? legalColumns(this.board).reduce((bits, c) => bits | (1 << c), 0) : 0;
    this.seats.forEach((seat, i) => (seat.legal = i === discs % 2 ? open : 0));
    this.broadcastPatch();
  }
}

const http = createServer((request, reply) => reply.end()); // Colyseus itself answers only /matchmake
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("connect-four", ConnectFour);
await server.listen(Number(process.argv[2] ?? 2567), "127.0.0.1");
