import type { Action, Outcome, Snapshot } from '../protocol.js';

const PLAYER_KEY = 'player';
export const OFFLINE = 'The playground is not running. Start it again, and this page will reconnect.';

interface Listener {
  onSnapshot(snapshot: Snapshot): void;
  onLost(): void;
}

/** The page's connection to the server, as one player. Each tab remembers its own player. */
export class Connection {
  #playerId = sessionStorage.getItem(PLAYER_KEY) ?? '';
  #stream?: EventSource;

  constructor(private readonly listener: Listener) {
    document.addEventListener('visibilitychange', () => this.#listen());
    this.#listen();
  }

  become(playerId: string): void {
    this.#playerId = playerId;
    sessionStorage.setItem(PLAYER_KEY, playerId);
    this.#listen();
  }

  /** An answer that comes after a change of player is dropped, because it may be private to the old one. */
  async send(action: Action): Promise<Outcome> {
    const sender = this.#playerId;
    const outcome = await this.#post(action);
    return sender === this.#playerId ? outcome : {};
  }

  async #post(action: Action): Promise<Outcome> {
    try {
      const response = await fetch(`/actions?player=${this.#playerId}`, {
        method: 'POST',
        body: JSON.stringify(action),
      });
      return response.ok ? ((await response.json()) as Outcome) : { problem: await response.text() };
    } catch {
      return { problem: OFFLINE };
    }
  }

  #listen(): void {
    this.#stream?.close();
    // A browser allows six connections to one server, so tabs in the background give theirs up.
    if (document.hidden) return;
    this.#stream = new EventSource(`/snapshots?player=${this.#playerId}`);
    this.#stream.onmessage = ({ data }: MessageEvent<string>) =>
      this.listener.onSnapshot(JSON.parse(data) as Snapshot);
    this.#stream.onerror = () => this.listener.onLost();
  }
}
