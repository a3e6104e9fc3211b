import type { Server } from 'node:http';
import { type Socket, Server as TcpServer } from 'node:net';
import { setImmediate, setTimeout } from 'node:timers/promises';

const QUIET_MS = 100;
// A client that has connected is about to send, so it gets longer than one that is merely idle.
const UNUSED_MS = 1000;
// Under a flood the backlog never empties.
const BACKLOG_MS = 1000;

/** The open connections of a server, so that it can close without losing a request or a reply. */
export class Connections {
  readonly #server: Server;
  readonly #sockets = new Set<Socket>();
  #accepted = 0;

  constructor(server: Server) {
    this.#server = server;
    server.on('connection', (socket) => {
      this.#accepted++;
      this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)));
    });
  }

  /** Stops accepting, and resolves once every connection has ended. */
  async close(): Promise<void> {
    await this.#emptyBacklog();
    // The HTTP server's own close would cut idle connections at once, though a request may be on its way.
    const closed = new Promise((resolve) => TcpServer.prototype.close.call(this.#server, resolve));
    void this.#sweep();
    await closed;
    this.#server.close();
  }

  /** Closing would reset the connections that wait to be accepted, of which Node takes one in each turn of its loop. */
  async #emptyBacklog(): Promise<void> {
    const deadline = performance.now() + BACKLOG_MS;
    for (let seen = -1; seen !== this.#accepted && performance.now() < deadline; await setImmediate()) {
      seen = this.#accepted;
    }
  }

  async #sweep(): Promise<void> {
    for (let waited = QUIET_MS; this.#sockets.size > 0; waited += QUIET_MS) {
      const before = this.#traffic();
      await setTimeout(QUIET_MS, undefined, { ref: false });
      // Timers run before input is read.
      await setImmediate();
      const sockets = [...this.#sockets];
      // Node calls a connection idle while its last reply is still being written.
      if (this.#traffic() !== before || sockets.some((socket) => socket.writableLength > 0)) continue;
      this.#server.closeIdleConnections();
      if (waited >= UNUSED_MS) for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }
  }

  #traffic(): number {
    let bytes = 0;
    for (const socket of this.#sockets) bytes += socket.bytesRead + socket.bytesWritten;
    return bytes;
  }
}
