import { ChannelType, Locale, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, snowflake, text } from './component-rules.js';

type Localizations = Partial<Record<Locale, string>> | null;

interface Named {
  name: string;
  name_localizations?: Localizations;
}

interface Described extends Named {
  description: string;
  description_localizations?: Localizations;
}

export interface CommandOption extends Described {
  type: OptionType;
  required?: boolean;
  autocomplete?: boolean;
  choices?: (Named & { value: string | number })[];
  options?: CommandOption[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  channel_types?: ChannelType[];
}

export function isSubcommand({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function localized(rule: z.ZodString): z.ZodType<Localizations | undefined> {
  return z.partialRecord(z.enum(Locale), rule).nullish();
}

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'is not 1 to 32 letters, digits, - or _')
  .refine((it) => it === it.toLowerCase(), 'is not lower case');

const described = {
  name,
  name_localizations: localized(name),
  description: text(100),
  description_localizations: localized(text(100)),
};

function uniquelyNamed(all: readonly Named[]): boolean {
  const locales = new Set(all.flatMap((it) => Object.keys(it.name_localizations ?? {}) as Locale[]));
  return (
    allDifferent(all.map((it) => it.name)) &&
    [...locales].every((locale) => allDifferent(all.map((it) => it.name_localizations?.[locale] ?? it.name)))
  );
}

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === OptionType.SubcommandGroup) return options.every((it) => it.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isSubcommand) : options.length === 0;
}

function choicesFitType({ type, choices = [] }: CommandOption): boolean {
  return choices.every(({ value }) => {
    if (type === OptionType.Integer) return Number.isInteger(value);
    return typeof value === 'number' ? type === OptionType.Number : type === OptionType.String;
  });
}

const choice = z.strictObject({
  name: text(100),
  name_localizations: localized(text(100)),
  value: z.union([text(100), z.number()]),
});

const option: z.ZodType<CommandOption> = z
  .strictObject({
    ...described,
    type: z.enum(OptionType),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: z.array(choice).max(25).optional(),
    options: z.lazy(() => options).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
    channel_types: z.array(z.enum(ChannelType)).optional(),
  })
  .refine(
    (it) => !it.channel_types || it.type === OptionType.Channel,
    'has channel_types but takes no channel',
  )
  .refine((it) => !(it.autocomplete && it.choices?.length), 'has both choices and autocomplete')
  .refine(nestsProperly, 'nests other than as group, subcommand, option')
  .refine(choicesFitType, "has a choice that is not of the option's type");

const options: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine(uniquelyNamed, 'an option name is repeated')
  .refine((all) => all.every(isSubcommand) || !all.some(isSubcommand), 'has options beside subcommands')
  .refine(
    (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
    'a required option follows an optional one',
  );

/** Discord counts only the longest of a text and its translations. */
function longest(original: string, translations: Localizations = null): number {
  return Math.max(original.length, ...Object.values(translations ?? {}).map((it) => it.length));
}

function size(it: Described & Pick<CommandOption, 'options' | 'choices'>): number {
  return [
    longest(it.name, it.name_localizations),
    longest(it.description, it.description_localizations),
    ...(it.choices ?? []).map((c) => longest(c.name, c.name_localizations) + String(c.value).length),
    ...(it.options ?? []).map(size),
  ].reduce((sum, length) => sum + length);
}

const command = z
  .strictObject({
    ...described,
    id: snowflake.optional(),
    type: z.literal([1, 4]).optional(),
    handler: z.literal([1, 2]).optional(),
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .optional(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    nsfw: z.boolean().optional(),
  })
  .refine((it) => size(it) <= 8000, 'over 8000 characters in all');

export type CommandDefinition = z.infer<typeof command>;

export type RegisteredCommand = CommandDefinition & {
  id: string;
  application_id: string;
  version: string;
  guild_id?: string;
  dm_permission?: boolean;
};

export const commandList = z.array(command).max(100).refine(uniquelyNamed, 'a command name is repeated');
