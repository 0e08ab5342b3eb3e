import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { shuffled } from '../../src/games/random.js';
import { seeded } from '../../src/games/seeded.js';
import type { Message, User } from '../../src/stand-in/index.js';
import { HOUR_MS, SECOND_MS } from '../../src/time.js';
import { labelsOf, textOf } from '../support/boards.js';
import { bowlDaily, goTo, openWithCard, titled } from '../support/daily.js';
import { erase } from '../support/data.js';
import { Night } from '../support/night.js';
import { sized } from '../support/sweep.js';

// The tally here is made from the scores on the players' own boards, and shares no code with the bot.

const ZONE = 'Europe/Berlin';
/** From a Friday to the end of March, whose last day has a change of clocks. */
const FIRST_DAY = sized(22, 1);

const at = (day: number, hour: number) =>
  DateTime.fromISO('2030-03-01', { zone: ZONE })
    .plus({ days: day - 1 })
    .set({ hour })
    .toMillis();
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** One bowler's handicap, by the rule in docs/bowling.md. */
class Form {
  private scores: number[] = [];
  private ceiling = 80;
  private raisedOn?: number;

  get pins() {
    const recent = this.scores.slice(-20).sort((a, b) => b - a);
    const best = recent.slice(0, Math.ceil(recent.length / 4)).filter((score) => score >= recent[0]! - 40);
    const earned = Math.max(0, Math.round(0.9 * (260 - sum(best) / best.length)));
    return recent.length < 3 ? null : Math.min(80, earned, this.ceiling);
  }

  count(score: number, day: number) {
    const rises = day - (this.raisedOn ??= day) >= 2;
    if (rises) this.raisedOn = day;
    this.ceiling = (this.pins ?? 80) + Number(rises);
    this.scores.push(score);
  }
}

function figuresIn(table: Message) {
  const rows = [...textOf(table).matchAll(/\.\*\* (\w+) · \**([\d,]+)/g)];
  return Object.fromEntries(rows.map(([, name, figure]) => [name, Number(figure!.replace(',', ''))]));
}

test('a seeded season agrees with an independent tally', { tags: 'sweep' }, async () => {
  const { alley, room, mod } = await openWithCard(
    { startAt: new Date(at(FIRST_DAY, 8)).toISOString(), history: 0 },
    ZONE,
  );
  const random = seeded(26);
  let people = Array.from({ length: 6 }, (_, index) => alley.person(`P${index}`));
  const [hidden, erased, reader, rival] = people as [User, User, User, User];
  const forms = new Map(people.map((user) => [user, new Form()]));
  const games: { user: User; day: number; scratch: number; levelled: number | null }[] = [];
  const points = new Map<User, number>();
  const duels = [0, 0];
  const table = (options: object) => alley.type(reader, 'leaderboard', { ...options });
  const shown = () => people.filter((user) => user !== hidden);

  await alley.type(mod, 'settings', { hide_player: hidden.id });
  await alley.type(mod, 'tournament', { game: 'rps', starts: 'Fri 20:00', repeat: 'weekly' });
  for (let day = FIRST_DAY; day <= 31; day++) {
    await goTo(alley, at(day, 12));
    if (day === 27) {
      await erase(alley, erased);
      people = people.filter((user) => user !== erased);
    }
    for (const user of people.filter(() => random() < 0.8)) {
      const { pins } = forms.get(user)!;
      const scratch = await bowlDaily(alley, user, room);
      forms.get(user)!.count(scratch, day);
      games.push({ user, day, scratch, levelled: pins === null ? null : scratch + pins });
    }
    const today = games.filter((game) => game.day === day && game.user !== hidden && game.levelled !== null);
    expect(figuresIn(await table({ game: 'handicap', period: 'today' }))).toEqual(
      Object.fromEntries(today.map((game) => [game.user.displayName, game.levelled])),
    );
    const daily = textOf(titled(alley, room, 'Daily').at(-1)!);
    expect(/With handicap: .*?(\d+)\*\*\n-# One try/.exec(daily)?.[1]).toBe(
      today.length > 0 ? String(Math.max(...today.map((game) => game.levelled!))) : undefined,
    );

    const winner = Number(random() < 0.5);
    await alley.rpsDuel([reader, rival][winner]!, [rival, reader][winner]!, room);
    duels[winner]!++;
    if (day % 4 === 0) await alley.restart(HOUR_MS);
    if (day % 7 !== 1) continue;

    // Three play, and never the two rivals together. Whoever joins first wins every round.
    const field = shuffled([hidden, people.at(-1)!, reader], random);
    await goTo(alley, at(day, 19));
    await alley.wait(10 * SECOND_MS);
    const card = alley.discord.messages(alley.channel).findLast((it) => labelsOf(it).includes('Start'))!;
    for (const user of field) await alley.tap(user, card, 'Join');
    for (const message of alley.discord.messages(alley.channel).filter((it) => it.id !== card.id))
      alley.discord.deleteMessage(message);
    await goTo(alley, at(day, 20));
    await alley.wait(10 * SECOND_MS);
    const night = new Night(alley, mod, field, card);
    const semiFinal = night.calledBy(night.boards()[0]!);
    await night.playKnockout();
    const podium = [...field.filter((user) => user !== semiFinal[1]), semiFinal[1]!];
    for (const [place, user] of podium.entries()) points.set(user, (points.get(user) ?? 0) + 3 - place);
  }

  await goTo(alley, at(32, 1));
  const stats = (user: User, options = {}) => alley.type(user, 'stats', options).then(textOf);
  for (const [game, key, title] of [
    ['league', 'scratch', 'league title'],
    ['handicap', 'levelled', 'handicap title'],
  ] as const) {
    const totalOf = (user: User) =>
      sum(
        games
          .filter((it) => it.user === user)
          .map((it) => it[key] ?? 0)
          .sort((a, b) => b - a)
          .slice(0, 12),
      );
    const [champion] = shown().sort((a, b) => totalOf(b) - totalOf(a));
    expect(figuresIn(await table({ game, period: 'last_month' }))).toEqual(
      Object.fromEntries(shown().map((user) => [user.displayName, totalOf(user)])),
    );
    expect(textOf(titled(alley, room, 'League')[0]!)).toContain(
      `${champion!.displayName} · **${totalOf(champion!).toLocaleString('en-US')}**`,
    );
    expect(await stats(champion!)).toContain(`1 ${title}: March 2030`);
  }
  points.delete(hidden);
  expect(figuresIn(await table({ game: 'tournaments' }))).toEqual(
    Object.fromEntries([...points].map(([user, total]) => [user.displayName, total])),
  );
  expect(await stats(reader, { player: rival })).toContain(`${Math.max(...duels)}–${Math.min(...duels)}`);
  expect(await stats(reader)).toContain(`Handicap **+${forms.get(reader)!.pins}**`);
  expect(
    textOf(alley.discord.messages(alley.channel).findLast((it) => labelsOf(it).includes('Start'))!),
  ).toContain(`<t:${at(36, 20) / 1000}:f>`);
});
