// test/fixtures/contests-2 was written by the release of format 2, with a contest of every kind under way.
import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Channel, User } from '../../src/stand-in/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/time.js';
import { openAlley } from '../support/alley.js';
import { controlsOf, movesOf, textOf } from '../support/boards.js';
import { titled } from '../support/daily.js';

const FIXTURE = new URL('../fixtures/contests-2/', import.meta.url);
const saved = JSON.parse(readFileSync(new URL('discord.json', FIXTURE), 'utf8'));

async function reopen(name: string) {
  const users: User[] = [];
  let channel!: Channel;
  const alley = await openAlley({
    startAt: new Date(saved.atMs + MINUTE_MS).toISOString(),
    prepare({ discord, path }) {
      copyFileSync(new URL('alley.db', FIXTURE), path);
      const guild = discord.addGuild({ id: saved.guildId });
      users.push(...saved.users.map((user) => discord.addUser(user)));
      for (const [each, { id, messages }] of Object.entries(saved.channels)) {
        const room = discord.addChannel({ id, guild });
        const blank = discord.say(discord.bot, room, 'A message of an earlier release');
        discord.deleteMessage(blank);
        for (const message of messages) room.messages.set(message.id, { ...blank, ...message });
        if (each === name) channel = room;
      }
    },
  });
  const said = () => alley.discord.messages(channel).map(textOf).join('\n');
  /** Everyone plays every board that they can see, until none is left. */
  async function playAll() {
    for (let round = 0; round < 5; round++) {
      for (const board of [...channel.messages.values()].filter((it) => movesOf(it).length > 0)) {
        await alley.playOut(
          board,
          users.filter(({ id }) => (board.privateTo ?? id) === id),
        );
      }
      await alley.wait(6000);
    }
  }
  return { alley, users, channel, said, playAll };
}

test('a duel bowled apart is finished from its old board, and both results are recorded', async () => {
  const { alley, said, playAll } = await reopen('duel');
  await playAll();
  expect(said()).toMatch(/wins!|share the win/);
  expect(alley.sql("SELECT 1 FROM results WHERE kind = 'bowling' AND company = 'people'")).toHaveLength(2);
});

test('the daily card takes a game that was running, and the league crowns its champion', async () => {
  const { alley, channel, playAll } = await reopen('daily');
  await playAll();
  expect(textOf(titled(alley, channel, 'March 31')[0]!)).toMatch(/Ann[^]*Bob|Bob[^]*Ann/);
  await alley.skip(DAY_MS / 2);
  await alley.wait(2 * MINUTE_MS);
  expect(textOf(titled(alley, channel, 'League')[0]!)).toContain('is the champion');
});

test.each(['signUp', 'bowling', 'rps', 'skunk'])('the %s tournament goes on to a champion', async (name) => {
  const { alley, users, channel, said, playAll } = await reopen(name);
  if (name === 'signUp') await alley.skip(2 * HOUR_MS);
  const card = alley.discord.messages(channel).find((it) => controlsOf(it)[0]?.custom_id.endsWith(':bowl'));
  if (card) await alley.tap(users[2]!, card, 'bowl');
  await playAll();
  expect(said()).toContain('is the champion');
});
