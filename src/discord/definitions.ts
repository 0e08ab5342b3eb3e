import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Command, Option, Wording } from '../commands/command.js';
import { ENGLISH, LANGUAGES, readText, SHARED_FILES, type Text, textFor } from '../text/index.js';
import { THREADS } from './permissions.js';

/** Where commands are offered. Discord takes installs and contexts only on global commands. */
export type Reach = 'oneServer' | 'servers' | 'anywhere';

/** The fields of a command or option that we set, and so the ones that are compared. */
export interface Definition {
  type: number;
  name: string;
  description: string;
  description_localizations?: Record<string, string> | null;
  options?: Definition[];
  choices?: { name: string; value: string | number }[];
  min_value?: number;
  max_value?: number;
  autocomplete?: boolean;
  required?: boolean;
  channel_types?: number[];
  default_member_permissions?: string | null;
  integration_types?: number[];
  contexts?: number[] | null;
}

const OPTION_TYPES = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  number: ApplicationCommandOptionType.Number,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  channel: ApplicationCommandOptionType.Channel,
};

const REACHES: Record<Reach, Pick<Definition, 'integration_types' | 'contexts'>> = {
  oneServer: {},
  servers: {
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  },
  anywhere: {
    integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
    contexts: [
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    ],
  },
};

const SERVERS_ONLY = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
};

/** The languages other than English, by every Discord locale that they serve. */
type Translations = readonly (readonly [locale: string, text: Text])[];

/** Read afresh and not through `textFor`, so that a language which nobody uses does not stay in memory. */
function readTranslations(): Translations {
  return [...LANGUAGES, ...Object.keys(SHARED_FILES)].flatMap((locale) => {
    const file = SHARED_FILES[locale] ?? locale;
    return file === ENGLISH ? [] : [[locale, readText(file)] as const];
  });
}

function described(type: number, name: string, describe: Wording, translations: Translations): Definition {
  const translated = Object.fromEntries(translations.map(([locale, text]) => [locale, describe(text)]));
  // A string that was cut from a file would keep the whole file in memory, and its clone does not.
  return {
    type,
    name,
    description: describe(textFor(ENGLISH)),
    description_localizations: structuredClone(translated),
  };
}

function optionOf(name: string, option: Option, translations: Translations): Definition {
  return {
    ...described(OPTION_TYPES[option.type], name, option.describe, translations),
    choices: option.choices?.map((value) => ({ name: String(value), value })),
    min_value: option.range?.min,
    max_value: option.range?.max,
    autocomplete: option.autocomplete,
    channel_types:
      option.type === 'channel'
        ? [ChannelType.GuildText, ChannelType.GuildAnnouncement, ...THREADS]
        : undefined,
  };
}

function definitionOf(command: Command, reach: Reach, translations: Translations): Definition {
  const options = Object.entries(command.options).map(([name, option]) =>
    optionOf(name, option, translations),
  );
  const subcommands = Object.entries(command.subcommands ?? {}).map(([name, describe]) => ({
    ...described(ApplicationCommandOptionType.Subcommand, name, describe, translations),
    options,
  }));
  return {
    ...described(ApplicationCommandType.ChatInput, command.name, command.describe, translations),
    options: subcommands.length > 0 ? subcommands : options,
    default_member_permissions: command.needsManageServer
      ? String(PermissionFlagsBits.ManageGuild)
      : undefined,
    ...(command.needsServer && reach !== 'oneServer' ? SERVERS_ONLY : REACHES[reach]),
  };
}

export function definitionsOf(commands: readonly Command[], reach: Reach): Definition[] {
  const translations = readTranslations();
  return commands.map((command) => definitionOf(command, reach, translations));
}

function sorted(numbers: readonly number[] | null | undefined): number[] {
  return numbers?.toSorted((a, b) => a - b) ?? [];
}

/**
 * Discord adds ids and defaults, drops empty fields and orders keys its own way. A field of `Definition`
 * that is left out here fails compilation.
 */
function essence(definition: Definition, reach: Reach): Record<keyof Definition, unknown> {
  const {
    type,
    name,
    description,
    description_localizations: translations,
    min_value,
    max_value,
  } = definition;
  const isGlobal = reach !== 'oneServer';
  return {
    type,
    name,
    description,
    description_localizations: Object.entries(translations ?? {}).sort(([a], [b]) => a.localeCompare(b)),
    options: (definition.options ?? []).map((option) => essence(option, reach)),
    choices: (definition.choices ?? []).map((choice) => [choice.name, choice.value]),
    min_value: min_value ?? null,
    max_value: max_value ?? null,
    autocomplete: definition.autocomplete ?? false,
    required: definition.required ?? false,
    channel_types: sorted(definition.channel_types),
    default_member_permissions: definition.default_member_permissions ?? null,
    integration_types: isGlobal && sorted(definition.integration_types),
    contexts: isGlobal && sorted(definition.contexts),
  };
}

export function areAlike(ours: readonly Definition[], theirs: readonly Definition[], reach: Reach): boolean {
  const digest = (list: readonly Definition[]): string =>
    list
      .map((definition) => JSON.stringify(essence(definition, reach)))
      .sort()
      .join();
  return digest(ours) === digest(theirs);
}
