import '@skyra/discord-components-core/discord-messages.js';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { avatarOf } from './avatar.js';
import { message } from './message.js';
import type { Scene } from './scene.js';

const FIRST_GAMES = [
  { emoji: '🎳', label: 'Bowling', name: 'bowl', values: {} },
  { emoji: '✂️', label: 'Rock-paper-scissors', name: 'rps', values: { mode: 'computer' } },
  { emoji: '🦨', label: 'Skunk', name: 'skunk', values: { computers: 1 } },
] as const;

export function header(scene: Scene): TemplateResult {
  const players = scene.players.map(
    (player) => html`<label>
      <input
        type="radio"
        name="player"
        .checked=${player.id === scene.viewer.id}
        @change=${() => scene.become(player)}
      />
      <img src=${avatarOf(player)} alt="" />${player.name}
    </label>`,
  );
  return html`<h1><span aria-hidden="true">#</span> ${scene.channel.name}</h1>
    <span id="play-as">Play as</span>
    <div role="radiogroup" aria-labelledby="play-as">${players}</div>`;
}

function welcome(scene: Scene): TemplateResult {
  const games = FIRST_GAMES.map(
    ({ emoji, label, name, values }) =>
      html`<button class="control primary" @click=${() => scene.act({ type: 'command', name, values })}>
        <span aria-hidden="true">${emoji}</span>${label}
      </button>`,
  );
  const languages = scene.languages.map(
    ({ name, value }) => html`<option value=${value} .selected=${value === scene.locale}>${name}</option>`,
  );
  const switchLanguage = ({ target }: Event): void =>
    scene.act({ type: 'language', locale: (target as HTMLSelectElement).value });
  return html`<section class="welcome">
    <h2>Welcome to ${scene.bot.name}</h2>
    <p>This is the real bot in an imitation of Discord. Nothing leaves this computer.</p>
    <div class="row">${games}</div>
    <p>
      Type <code>/</code> below for every command. Switch player above to take both sides of a challenge.
      ${scene.players[0]?.name} manages the server.
    </p>
    <p>
      ${scene.viewer.name} reads Discord in
      <select class="language" aria-label="Language" @change=${switchLanguage}>${languages}</select>
    </p>
  </section>`;
}

export function history(scene: Scene): TemplateResult {
  return html`<div>
    ${welcome(scene)}
    <discord-messages role="log" aria-label="Messages" no-background>
      ${repeat(
        scene.messages,
        ({ id }) => id,
        // Every snapshot holds the whole channel, and reading markdown is slow.
        (shown) => guard([JSON.stringify(shown)], () => message(shown, scene)),
      )}
    </discord-messages>
  </div>`;
}
