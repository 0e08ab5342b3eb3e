import '@skyra/discord-components-core/discord-time.js';
import { html, type TemplateResult } from 'lit';

const DAY_SECONDS = 86_400;
const UNITS = [
  ['year', 365 * DAY_SECONDS],
  ['month', 30 * DAY_SECONDS],
  ['day', DAY_SECONDS],
  ['hour', 3600],
  ['minute', 60],
] as const;

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const relative = new Intl.RelativeTimeFormat();
let serverAheadMs = 0;

export function followServerClock(nowMs: number): void {
  serverAheadMs = nowMs - Date.now();
}

export function formatTime(atMs: number, style: string): string {
  return new Date(atMs).toLocaleString(undefined, STYLES[style]);
}

function fromNow(atMs: number): string {
  const seconds = Math.round((atMs - Date.now() - serverAheadMs) / 1000);
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return relative.format(Math.round(seconds / length), unit);
}

/** Has its own timer, so that the rest of the page is not redrawn every second. */
class RelativeTime extends HTMLElement {
  static observedAttributes = ['at'];
  #ticker?: ReturnType<typeof setInterval>;

  connectedCallback(): void {
    this.#ticker = setInterval(() => this.attributeChangedCallback(), 1000);
  }

  disconnectedCallback(): void {
    clearInterval(this.#ticker);
  }

  attributeChangedCallback(): void {
    const text = fromNow(Number(this.getAttribute('at')));
    if (text !== this.textContent) this.textContent = text;
  }
}
customElements.define('relative-time', RelativeTime);

/** One of Discord's `<t:seconds:style>` tags. */
export function timestamp(seconds: number, style = 'f'): TemplateResult {
  const atMs = seconds * 1000;
  const text =
    style === 'R'
      ? html`<relative-time aria-live="off" at=${atMs}></relative-time>`
      : formatTime(atMs, style);
  return html`<discord-time title=${formatTime(atMs, 'F')}>${text}</discord-time>`;
}
