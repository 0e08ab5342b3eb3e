import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { type Command, textOption } from '../commands/command.js';
import { type Channel, createCore, type Handle, MEMBER_PERMISSIONS } from '../stand-in/index.js';
import { areAlike, type Definition, definitionsOf } from './definitions.js';
import { inputOf } from './inputs.js';

const describe = () => 'Anything';
const run = () => expect.unreachable();
const plain: Command = { name: 'plain', describe, options: {}, run };
const managed: Command = {
  name: 'managed',
  describe,
  needsServer: true,
  needsManageServer: true,
  options: {
    where: { ...textOption(describe), type: 'channel' },
    zone: { ...textOption(describe), autocomplete: true },
  },
  run,
};
const DEFINITIONS = definitionsOf([plain, managed], 'anywhere');

function open() {
  const discord = createCore();
  const path = `/applications/${discord.bot.id}/commands`;
  const body = JSON.parse(JSON.stringify(DEFINITIONS));
  discord.request({ method: 'PUT', path, auth: `Bot ${discord.token}`, body });
  const read = ({ payload }: Handle) => inputOf(payload, discord.bot.id)!;
  const member = discord.addUser();
  const manager = discord.addUser({ permissions: MEMBER_PERMISSIONS | Can.ManageGuild });
  const from = (channel: Channel, user = member) => read(discord.command(user, channel, 'plain'));
  return { discord, read, from, member, manager, channel: discord.addChannel() };
}

test.each([
  ['text', 0n, [], true],
  ['text', Can.AttachFiles, ['attachFiles'], true],
  ['text', Can.EmbedLinks, ['embedLinks'], false],
  ['text', Can.ViewChannel | Can.SendMessages, ['member', 'viewChannel', 'sendMessages'], false],
  ['text', Can.SendMessagesInThreads, [], true],
  ['thread', Can.SendMessages, [], true],
  ['thread', Can.SendMessagesInThreads, ['sendMessagesInThreads'], false],
] as const)('a %s channel that denies %s lacks %j', (kind, denied, botLacks, botCanWrite) => {
  const { discord, from } = open();
  const channel = discord.addChannel({ kind });
  channel.appPermissions &= ~denied;
  expect(from(channel)).toMatchObject({ botLacks, place: { botCanWrite } });
});

test('the bot is no member under a user install, or where a server took only its commands', () => {
  const { discord, from } = open();
  const guilds = [false, true].map((hasCommands) => discord.addGuild({ hasBot: false, hasCommands }));
  for (const options of [...guilds.map((guild) => ({ guild })), { kind: 'dm' } as const]) {
    expect(from(discord.addChannel(options))).toMatchObject({
      botLacks: expect.arrayContaining(['member']),
      place: { botCanWrite: false },
    });
  }
  expect(from(discord.addChannel({ kind: 'botDm' })).botLacks).toEqual([]);
  expect(from(discord.addChannel({ appPermissions: Can.Administrator })).botLacks).toEqual([]);
});

test('only a Community server has a language, and only some people manage it', () => {
  const { discord, from, channel, member, manager } = open();
  const languages = [true, false].map((isCommunity) => {
    const guild = discord.addGuild({ locale: 'de', isCommunity });
    return from(discord.addChannel({ guild })).communityLocale;
  });
  expect(languages).toEqual(['de', null]);
  const people = [member, manager, discord.addUser({ permissions: Can.Administrator })];
  expect(people.map((user) => from(channel, user).canManageServer)).toEqual([false, true, true]);
});

test('a channel option takes text channels, announcement channels and threads, and says what the bot lacks there', () => {
  const { discord, read, channel, manager } = open();
  const guild = channel.guild!;
  const news = discord.addChannel({ guild, kind: 'announcement' });
  news.appPermissions &= ~Can.SendMessages;
  const choose = (where: Channel) => discord.command(manager, channel, 'managed', { where });
  expect(read(choose(news))).toMatchObject({
    options: { where: { channelId: news.id, botLacks: ['sendMessages'] } },
    focused: null,
  });
  expect(read(choose(discord.addChannel({ guild, kind: 'thread' })))).toMatchObject({
    options: { where: { botLacks: [] } },
  });
  expect(() => choose(discord.addChannel({ guild, kind: 'voice' }))).toThrow('does not offer that channel');
});

test('an autocomplete names its option, and a menu gives its values', () => {
  const { discord, read, channel, manager } = open();
  const typing = discord.autocomplete(manager, channel, 'managed', 'zone', { zone: 'Ber' });
  expect(read(typing)).toMatchObject({ focused: 'zone', options: { zone: 'Ber' } });
  const message = discord.say(discord.bot, channel, 'Choose');
  expect(read(discord.pickValues(manager, message, 'menu', ['a']))).toMatchObject({ values: ['a'] });
  expect(read(discord.click(manager, message, 'button'))).toMatchObject({ values: [] });
});

test('a command for managers is offered only to them, in servers that have installed the app', () => {
  const { discord, channel, member, manager } = open();
  const elsewhere = [{ kind: 'botDm' } as const, { guild: discord.addGuild({ hasBot: false }) }];
  const offers = [
    discord.offeredCommands(manager, channel),
    discord.offeredCommands(member, channel),
    ...elsewhere.map((options) => discord.offeredCommands(manager, discord.addChannel(options))),
  ];
  expect(offers.map((commands) => commands.some(({ name }) => name === 'managed'))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('registration notices the loss of any field that is sent', () => {
  const echoed = open().discord.commands() as Definition[];
  expect(areAlike(DEFINITIONS, echoed, 'anywhere')).toBe(true);
  const [, sent] = JSON.parse(JSON.stringify(DEFINITIONS));
  const unnoticed = [sent, ...sent.options].flatMap((part) =>
    Object.keys(part).filter((field) => {
      const value = part[field];
      delete part[field];
      const isAlike = areAlike([DEFINITIONS[1]!], [sent], 'anywhere');
      part[field] = value;
      return isAlike;
    }),
  );
  expect(Object.keys(sent)).toContain('default_member_permissions');
  expect(unnoticed).toEqual([]);
});
