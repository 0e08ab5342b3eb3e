import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Choice, Command, Person, Snapshot, Values } from '../protocol.js';
import type { CommandOption } from '../../stand-in/command-rules.js';

// Reads and completes a line such as `/rps opponent:@Fox wins:3`.

export interface Vocabulary {
  commands: readonly Command[];
  people: readonly Person[];
  channels: readonly Snapshot['channel'][];
  /** The bot's latest autocomplete answer for each option. */
  offered: Readonly<Record<string, readonly Choice[]>>;
}

export interface Entry {
  option: CommandOption;
  text: string;
}

export interface Line {
  command: Command;
  /** What stands between the command and its first option. */
  stray: string;
  entries: Entry[];
}

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line, once this suggestion is accepted. */
  line: string;
  /** Set when it came from the bot. */
  offer?: { option: string; choice: Choice };
}

export interface Menu {
  title: string;
  suggestions: Suggestion[];
  /** Whether Enter should take the first suggestion rather than send the line. */
  isNeeded: boolean;
}

function contains(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}

export function parseLine(typed: string, commands: readonly Command[]): Line | undefined {
  const command = commands.find(({ name }) => `${typed.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const rest = typed.slice(command.name.length + 1);
  const labels = [...rest.matchAll(/\s([^\s:]+):/g)].flatMap(({ 0: label, 1: name, index: start }) => {
    const option = command.options.find((it) => it.name === name);
    return option ? [{ option, start, end: start + label.length }] : [];
  });
  // A value runs to the next option's name, so it may hold spaces.
  const entries = labels.map(({ option, end }, index) => ({
    option,
    text: rest.slice(end, labels[index + 1]?.start).trimStart(),
  }));
  return { command, stray: rest.slice(0, labels[0]?.start).trim(), entries };
}

function choicesOf(option: CommandOption, { people, channels, offered }: Vocabulary): readonly Choice[] {
  if (option.type === OptionType.User) return people.map(({ id, name }) => ({ name: `@${name}`, value: id }));
  if (option.type === OptionType.Channel)
    return channels.map(({ id, name }) => ({ name: `#${name}`, value: id }));
  if (option.type === OptionType.Boolean) return ['true', 'false'].map((name) => ({ name, value: name }));
  return (option.autocomplete ? offered[option.name] : option.choices) ?? [];
}

export function chosen({ option, text }: Entry, vocabulary: Vocabulary): Choice | undefined {
  const wanted = text.trim().toLowerCase();
  return choicesOf(option, vocabulary).find(({ name }) =>
    [wanted, `@${wanted}`, `#${wanted}`].includes(name.toLowerCase()),
  );
}

/** Text that does not fit its option goes as it is, and the stand-in says what is wrong with it. */
function valueOf(entry: Entry, vocabulary: Vocabulary): Values[string] {
  const value = chosen(entry, vocabulary)?.value ?? entry.text.trim();
  const { type } = entry.option;
  if (type === OptionType.Boolean && ['true', 'false'].includes(String(value))) return value === 'true';
  const isNumeric = type === OptionType.Integer || type === OptionType.Number;
  return isNumeric && Number.isFinite(Number(value)) ? Number(value) : value;
}

export function valuesOf({ entries }: Line, vocabulary: Vocabulary): Values {
  const filled = entries.filter(({ text }) => text.trim() !== '');
  return Object.fromEntries(filled.map((entry) => [entry.option.name, valueOf(entry, vocabulary)]));
}

export function problemWith({ command, stray, entries }: Line, vocabulary: Vocabulary): string | undefined {
  if (stray) {
    const names = command.options.map(({ name }) => `${name}:`).join(' ');
    return `/${command.name} takes ${names ? `each value after its name: ${names}` : 'no options.'}`;
  }
  const unknown = (type: OptionType): string | undefined =>
    entries.find((it) => it.option.type === type && it.text.trim() && !chosen(it, vocabulary))?.text.trim();
  const [person, channel] = [unknown(OptionType.User), unknown(OptionType.Channel)];
  if (person) return `Nobody here is called ${person}.`;
  return channel && `No channel here is called ${channel}.`;
}

function commandMenu(typed: string, commands: readonly Command[]): Menu {
  const suggestions = commands
    .filter(({ name }) => contains(name, typed.slice(1)))
    .map(({ name, description }) => ({ label: `/${name}`, detail: description, line: `/${name} ` }))
    .sort((a, b) => Number(b.label.startsWith(typed)) - Number(a.label.startsWith(typed)));
  return { title: 'Commands', suggestions, isNeeded: true };
}

function valueMenu(typed: string, entry: Entry, vocabulary: Vocabulary): Menu {
  const { option, text } = entry;
  const before = typed.slice(0, typed.length - text.length);
  const suggestions = choicesOf(option, vocabulary)
    // The bot's suggestions are already filtered.
    .filter(({ name }) => option.autocomplete || contains(name, text))
    .map((choice) => ({
      label: choice.name,
      line: `${before}${choice.name} `,
      offer: option.autocomplete ? { option: option.name, choice } : undefined,
    }));
  return { title: option.description, suggestions, isNeeded: !chosen(entry, vocabulary) };
}

function optionMenu(typed: string, { command, entries }: Line): Menu {
  const padded = typed.toLowerCase() === `/${command.name}` ? `${typed} ` : typed;
  const start = padded.slice(0, padded.lastIndexOf(' ') + 1);
  const prefix = padded.slice(start.length);
  const suggestions = command.options
    .filter((option) => option.name.startsWith(prefix) && !entries.some((entry) => entry.option === option))
    .map(({ name, description }) => ({ label: `${name}:`, detail: description, line: `${start}${name}:` }));
  // The last word of `name:Friday game` is not the start of `game:`.
  const last = entries.at(-1)?.option;
  const isInText = last?.type === OptionType.String && !last.choices && !last.autocomplete;
  return { title: command.description, suggestions, isNeeded: prefix !== '' && !isInText };
}

/** The option whose value is still being typed, if any. */
export function openEntry({ entries }: Line, vocabulary: Vocabulary): Entry | undefined {
  const last = entries.at(-1);
  if (!last || !/\s/.test(last.text)) return last;
  const names = choicesOf(last.option, vocabulary).map(({ name }) => name.toLowerCase());
  // The bot reads its own options, as in `starts:Fri 8pm`, until one of its suggestions has been accepted.
  const isOpen = last.option.autocomplete
    ? !names.some((name) => last.text.toLowerCase().startsWith(`${name} `))
    : names.some((name) => contains(name, last.text));
  return isOpen ? last : undefined;
}

export function menuFor(typed: string, vocabulary: Vocabulary): Menu | undefined {
  if (!typed.startsWith('/')) return undefined;
  const line = parseLine(typed, vocabulary.commands);
  if (!line) return commandMenu(typed, vocabulary.commands);
  const entry = openEntry(line, vocabulary);
  return entry ? valueMenu(typed, entry, vocabulary) : optionMenu(typed, line);
}
