import { html, nothing, render } from 'lit';
import type { Action, Outcome, Person, Snapshot } from '../protocol.js';
import { header, history } from './channel.js';
import { Composer } from './composer.js';
import { Connection, OFFLINE } from './connection.js';
import { keepingFocus } from './focus.js';
import type { Scene } from './scene.js';
import { isScrolledUp, scrollToMessage, scrollToNewest, scrollToPlayer } from './scroll.js';
import { followServerClock } from './time.js';

let snapshot: Snapshot | undefined;
let problem: string | undefined;
/** A message has arrived below someone who had scrolled up. */
let hasNews = false;

const connection = new Connection({ onSnapshot: show, onLost: () => report(OFFLINE) });
const composer = new Composer({ send, report, redraw });

function redraw(): void {
  if (!snapshot) return;
  const scene: Scene = {
    ...snapshot,
    act: (action) => void send(action).then((outcome) => report(outcome.problem)),
    become,
    jumpTo: (id) => report(scrollToMessage(id) ? undefined : 'That message is gone.'),
  };
  const news = html`<button class="control primary news" @click=${scrollToNewest}>New messages ↓</button>`;
  const page = html`<header>${header(scene)}</header>
    <main @scroll=${noteScroll}>${history(scene)}</main>
    <footer>${hasNews ? news : nothing}<p role="alert">${problem}</p>${composer.render(scene)}</footer>`;
  keepingFocus(() => render(page, document.body));
}

function report(latest?: string): void {
  problem = latest;
  redraw();
}

function noteScroll(): void {
  if (!hasNews || isScrolledUp()) return;
  hasNews = false;
  redraw();
}

function become({ id }: Person): void {
  connection.become(id);
  problem = undefined;
  composer.clear();
}

/** Only the player's own actions scroll the page. */
async function send(action: Action): Promise<Outcome> {
  if (action.type === 'say') scrollToNewest();
  const outcome = await connection.send(action);
  if (outcome.postedId) scrollToNewest();
  return outcome;
}

function show(next: Snapshot): void {
  const isSamePlayer = next.viewer.id === snapshot?.viewer.id;
  const newest = next.messages.at(-1);
  const isNew = isSamePlayer && newest && !snapshot?.messages.some(({ id }) => id === newest.id);
  if (isScrolledUp()) hasNews ||= Boolean(isNew);
  else scrollToNewest();
  snapshot = next;
  followServerClock(next.nowMs);
  report(problem === OFFLINE ? undefined : problem);
  if (!isSamePlayer) scrollToPlayer();
}

// As in Discord, a slash typed anywhere goes to the message box.
document.addEventListener('keydown', ({ key }) => {
  if (key === '/') document.querySelector<HTMLElement>('[role=combobox]')?.focus();
});
