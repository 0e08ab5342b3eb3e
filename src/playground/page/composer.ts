import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Action, Choice, Outcome, Snapshot } from '../protocol.js';
import {
  chosen,
  type Menu,
  menuFor,
  openEntry,
  parseLine,
  problemWith,
  type Suggestion,
  type Vocabulary,
  valuesOf,
} from './line.js';
import { everyone } from './scene.js';

interface Host {
  send(action: Action): Promise<Outcome>;
  report(problem?: string): void;
  redraw(): void;
}

const NONE = -1;

/** The message box, with its menu of commands, options and values. */
export class Composer {
  #typed = '';
  #vocabulary: Vocabulary = { commands: [], people: [], channels: [], offered: {} };
  #menu?: Menu;
  #active = NONE;

  constructor(private readonly host: Host) {}

  render(snapshot: Snapshot): TemplateResult {
    const { commands, channel } = snapshot;
    this.#vocabulary = { ...this.#vocabulary, commands, people: everyone(snapshot), channels: [channel] };
    return html`<form @submit=${(event: Event) => this.#submit(event)}>
      ${this.#menu ? this.#renderMenu(this.#menu) : nothing}
      <input
        role="combobox"
        aria-label="Message or command"
        aria-autocomplete="list"
        aria-controls="suggestions"
        aria-expanded=${Boolean(this.#menu?.suggestions.length)}
        aria-activedescendant=${this.#active === NONE ? nothing : `suggestion-${this.#active}`}
        placeholder="Type / to play as ${snapshot.viewer.name}"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        maxlength="2000"
        .value=${live(this.#typed)}
        @input=${({ target }: Event) => this.#type((target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => this.#press(event)}
        @focus=${() => this.#type(this.#typed)}
        @blur=${() => this.#show(undefined)}
      />
      <button class="control primary">Send</button>
    </form>`;
  }

  clear(): void {
    this.#vocabulary = { ...this.#vocabulary, offered: {} };
    this.#type('');
  }

  #renderMenu({ title, suggestions }: Menu): TemplateResult {
    const items = suggestions.map(
      (suggestion, index) => html`<li
        role="option"
        id="suggestion-${index}"
        aria-selected=${index === this.#active}
        @click=${() => this.#take(suggestion)}
      >
        <b>${suggestion.label}</b> <span>${suggestion.detail}</span>
      </li>`,
    );
    // A press on the menu must not take the focus from the box.
    return html`<div class="menu" tabindex="-1" @mousedown=${(event: Event) => event.preventDefault()}>
      <p id="menu-title">${title}</p>
      <ul role="listbox" id="suggestions" aria-labelledby="menu-title">${items}</ul>
    </div>`;
  }

  #show(menu: Menu | undefined, active = menu?.isNeeded && menu.suggestions.length > 0 ? 0 : NONE): void {
    this.#menu = menu;
    this.#active = active;
    this.host.redraw();
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
  }

  #offer(option: string, choices: readonly Choice[]): void {
    this.#vocabulary = { ...this.#vocabulary, offered: { ...this.#vocabulary.offered, [option]: choices } };
  }

  #type(typed: string): void {
    this.#typed = typed;
    void this.#askForSuggestions(typed);
    this.#show(menuFor(typed, this.#vocabulary));
  }

  async #askForSuggestions(typed: string): Promise<void> {
    const line = parseLine(typed, this.#vocabulary.commands);
    const entry = line && openEntry(line, this.#vocabulary);
    if (!line || !entry?.option.autocomplete || chosen(entry, this.#vocabulary)) return;
    const focused = entry.option.name;
    // Otherwise a quick Enter would accept a suggestion that was made for older text.
    this.#offer(focused, []);
    const values = { ...valuesOf(line, this.#vocabulary), [focused]: entry.text };
    const { choices = [] } = await this.host.send({
      type: 'autocomplete',
      name: line.command.name,
      values,
      focused,
    });
    if (typed !== this.#typed || !this.#menu) return;
    this.#offer(focused, choices);
    this.#show(menuFor(typed, this.#vocabulary));
  }

  #take({ line, offer }: Suggestion): void {
    // Two of the bot's suggestions may share a name, so only the accepted one is kept.
    if (offer) this.#offer(offer.option, [offer.choice]);
    this.#type(line);
  }

  #press(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    if (!this.#menu || isComposing) return;
    const { suggestions } = this.#menu;
    const active = suggestions[this.#active];
    if (key === 'Escape') this.#show(undefined);
    else if (key === 'ArrowDown' && suggestions.length > 0) {
      this.#show(this.#menu, (this.#active + 1) % suggestions.length);
    } else if (key === 'ArrowUp')
      this.#show(this.#menu, (this.#active > 0 ? this.#active : suggestions.length) - 1);
    else if (active && (key === 'Enter' || (key === 'Tab' && !shiftKey))) this.#take(active);
    else return;
    event.preventDefault();
  }

  /** Gives the action that the line asks for, or the reason why there is none. */
  #read(typed: string): Action | string {
    if (!typed.startsWith('/')) return { type: 'say', content: typed };
    const line = parseLine(typed, this.#vocabulary.commands);
    if (!line) return 'There is no such command. Type / to see them all.';
    const values = valuesOf(line, this.#vocabulary);
    return problemWith(line, this.#vocabulary) ?? { type: 'command', name: line.command.name, values };
  }

  #submit(event: Event): void {
    event.preventDefault();
    const typed = this.#typed.trim();
    if (!typed) return;
    const action = this.#read(typed);
    if (typeof action === 'string') {
      this.#show(undefined);
      return this.host.report(action);
    }
    this.clear();
    void this.host.send(action).then(({ problem }) => {
      // A refused line comes back to be corrected.
      if (problem && !this.#typed) this.#typed = typed;
      this.host.report(problem);
    });
  }
}
