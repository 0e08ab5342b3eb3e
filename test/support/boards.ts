import type { Message } from '../../src/stand-in/index.js';

export interface Control {
  custom_id: string;
  label?: string;
  disabled?: boolean;
  options?: { label: string; value: string }[];
}

export function controlsOf(message: Message): Control[] {
  return message.components.flatMap((row) => row.components as Control[]);
}

export function labelsOf(message: Message) {
  return controlsOf(message).map(({ label }) => label);
}

/** The enabled buttons that make a move in the game. */
export function movesOf(message: Message) {
  return controlsOf(message).filter(({ custom_id, disabled }) => custom_id.includes(':move.') && !disabled);
}

export function idOf(message: Message, label: string) {
  const control = controlsOf(message).find((it) => it.label === label || it.custom_id.endsWith(`:${label}`));
  if (!control)
    throw new Error(`No "${label}" among [${labelsOf(message).join(', ')}] on:\n${textOf(message)}`);
  return control.custom_id;
}

export function textOf(message: Message) {
  const embeds = message.embeds.flatMap(({ title, description }) => [title, description]);
  return [message.content, ...embeds].filter(Boolean).join('\n');
}
