import { z } from 'zod';
import type { GameName } from '../games/index.js';
import type { ChosenChannel, Click, CommandCall, OptionValue, Suggestion, User } from '../runtime/ports.js';
import type { Reply } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { Refusal } from '../sessions/message.js';
import type { Text } from '../text/index.js';

/** Discord's limits on what is suggested while an option is typed. */
export const MAX_SUGGESTIONS = 25;
export const MAX_SUGGESTION_LENGTH = 100;

export type Wording = (text: Text) => string;

export interface Option<Value = unknown> {
  type: 'string' | 'integer' | 'number' | 'boolean' | 'user' | 'channel';
  describe: Wording;
  schema: z.ZodType<Value>;
  /** What to say is allowed, when something else arrives. */
  allowed?: Wording;
  choices?: readonly (string | number)[];
  range?: { min: number; max: number };
  autocomplete?: boolean;
}

type Options = Record<string, Option>;
type Values<Shape extends Options> = { [Name in keyof Shape]?: z.infer<Shape[Name]['schema']> };

/** What only the operator knows. */
export interface Operator {
  contact: string;
  /** How long the bot's daily backups are kept, or null if it makes none. */
  backupDays: number | null;
}

export interface Request {
  transaction: Transaction;
  call: CommandCall;
  operator: Operator;
}

export interface ClickRequest extends Omit<Request, 'call'> {
  click: Click;
}

export interface Command {
  name: string;
  describe: Wording;
  options: Options;
  /** The game that it starts, with whole commands for `/help` to show. */
  game?: { name: GameName; examples: readonly string[] };
  /** With any of these, Discord offers only them, and each takes the command's options. */
  subcommands?: Record<string, Wording>;
  /** Offered only in servers that have the bot. */
  needsServer?: boolean;
  /** Hidden from people without Manage Server. A server can override that, so `run` checks too. */
  needsManageServer?: boolean;
  run(request: Request): Reply;
  suggest?(request: Request): Suggestion[];
  /** The first part of its buttons' ids, where a contest has taken the command's own name. */
  buttonName?: string;
  /** Handles buttons whose id is that name and then these parts, joined by colons. */
  click?(request: ClickRequest, parts: readonly string[]): Reply;
}

export function userOption(describe: Wording): Option<User> {
  return { type: 'user', describe, schema: z.custom<User>((value) => typeof value === 'object') };
}

export function channelOption(describe: Wording): Option<ChosenChannel> {
  return { type: 'channel', describe, schema: z.custom<ChosenChannel>((value) => typeof value === 'object') };
}

export function booleanOption(describe: Wording): Option<boolean> {
  return { type: 'boolean', describe, schema: z.boolean() };
}

export function textOption(describe: Wording): Option<string> {
  return { type: 'string', describe, schema: z.string() };
}

export function choiceOption<const Choice extends string | number>(
  choices: readonly Choice[],
  describe: Wording,
): Option<Choice> {
  const type = typeof choices[0] === 'number' ? 'integer' : 'string';
  return { type, describe, choices, schema: z.literal(choices), allowed: () => choices.join(', ') };
}

export function rangeOption(
  type: 'integer' | 'number',
  min: number,
  max: number,
  describe: Wording,
): Option<number> {
  const schema = (type === 'integer' ? z.int() : z.number()).min(min).max(max);
  return {
    type,
    describe,
    range: { min, max },
    schema,
    allowed: (text) => text('options-range', { least: min, most: max }),
  };
}

/** Discord checks options too, but against whichever version of the command the sender's client has. */
function checked(name: string, option: Option, value: OptionValue | undefined): unknown {
  if (value === undefined || option.schema.safeParse(value).success) return value;
  throw new Refusal((text) =>
    text('options-invalid', { option: name, allowed: (option.allowed ?? option.describe)(text) }),
  );
}

/** Gives `run` its options checked and typed. Every option is optional. */
export function defineCommand<Shape extends Options>(
  command: Omit<Command, 'options' | 'run'> & {
    options: Shape;
    run(values: Values<Shape>, request: Request): Reply;
  },
): Command {
  return {
    ...command,
    run(request) {
      const entries = Object.entries(command.options).map(([name, option]) => [
        name,
        checked(name, option, request.call.options[name]),
      ]);
      return command.run(Object.fromEntries(entries) as Values<Shape>, request);
    },
  };
}

/** Refuses two options that were both given and cannot both be meant. */
export function clash(first: string, second: string): Refusal {
  return new Refusal((text) => text('options-clash', { first, second }));
}
