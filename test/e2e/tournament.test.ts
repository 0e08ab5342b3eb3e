import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MEMBER_PERMISSIONS } from '../../src/stand-in/index.js';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { expectPrivate, openAlley } from '../support/alley.js';
import { idOf, labelsOf, movesOf, textOf } from '../support/boards.js';
import { erase } from '../support/data.js';
import { Night } from '../support/night.js';

/** One clock, with its grace and the posts around it. */
const CLOCK_MS = 75 * SECOND_MS;

async function signUp(people: number, options = {}, alleyOptions = {}) {
  const alley = await openAlley(alleyOptions);
  const night = await Night.open(
    alley,
    Array.from({ length: people }, (_, at) => alley.person(`P${at}x`)),
    options,
  );
  return { alley, night, card: night.card, people: night.people };
}

async function started(people: number, game: string, alleyOptions = {}) {
  const all = await signUp(people, { game }, alleyOptions);
  await all.night.start();
  return all;
}

describe('sign-up', () => {
  test('the organiser is entered only by Join, and double taps do no harm', async () => {
    const { alley, card } = await signUp(0);
    const { ann, bob } = alley;
    expect(alley.text(card)).toMatch(/Bowling tournament.*Players: 0 of 64/s);
    expect(labelsOf(card).slice(0, 3)).toEqual(['Join', 'Leave', 'Start']);
    for (const label of ['Join', 'Join', 'Leave', 'Leave', 'Join']) await alley.tap(bob, card, label);
    expect(alley.text(card)).toContain('Players: 1 of 64');
    expectPrivate(await alley.tap(ann, card, 'Start'), 'at least two');
    await alley.tap(ann, card, 'Join');
    expectPrivate(await alley.tap(bob, card, 'Start'), 'up to the organiser');
    for (const _ of [1, 2]) await alley.tapStale(ann, card, 'Start');
    await alley.wait(10 * SECOND_MS);
    expect(alley.discord.notifications.map(({ target }) => target)).toEqual([bob.id, ann.id]);
  });

  test('a Skunk tournament seats fifty', async () => {
    const { alley, card } = await signUp(50, { game: 'skunk' });
    expectPrivate(await alley.tap(alley.bob, card, 'Join'), 'it takes 50 players');
  });

  test('its name stays text, and one that is too long is refused', async () => {
    const { alley, card } = await signUp(0, { name: ' **@everyone**\u202e [a](b) ' });
    expect(card.embeds[0].title).toBe('🏆 \\*\\*\\@everyone\\*\\* \\[a\\](b)');
    expectPrivate(
      await alley.type(alley.ann, 'tournament', { name: 'x'.repeat(51) }, alley.room()),
      'up to 50',
    );
  });

  test('it needs a server channel in which the bot can post, and says what is missing', async () => {
    const alley = await openAlley();
    const { discord } = alley;
    const tried = (options) => alley.type(alley.ann, 'tournament', {}, discord.addChannel(options));
    expectPrivate(await tried({ kind: 'groupDm' }), 'needs a server channel');
    expectPrivate(await tried({ guild: discord.addGuild({ hasBot: false }) }), 'not a member');
    expectPrivate(await tried({ appPermissions: Can.ViewChannel }), 'Send Messages and Embed Links');
  });

  test('a channel has one at a time, and the refusal fetches its card', async () => {
    const { alley, card } = await signUp(1);
    const refusal = await alley.type(alley.bob, 'tournament');
    expectPrivate(refusal, 'one at a time');
    const fetched = await alley.tap(alley.bob, refusal, 'To bottom');
    expect(fetched.privateTo).toBeNull();
    expect(alley.text(card)).toContain('moved down');
    expect(textOf(await alley.tap(alley.bob, fetched, 'Join'))).toContain('Players: 2');
    expect((await alley.type(alley.bob, 'tournament', {}, alley.room())).privateTo).toBeNull();
  });

  test('a moderator removes an entrant for good, and cancels after a question', async () => {
    const { alley, card, people } = await signUp(2);
    const moderator = alley.person('Mod', { permissions: MEMBER_PERMISSIONS | Can.ManageMessages });
    expectPrivate(await alley.tap(people[0], card, 'Manage'), 'up to the organiser');
    const panel = await alley.tap(moderator, card, 'Manage');
    const remove = (user) =>
      alley.outcome(alley.discord.pickUsers(moderator, panel, idOf(panel, 'remove'), [user]));
    expectPrivate(await remove(alley.cat), 'Cat is not in');
    expectPrivate(await remove(people[0]), 'has been removed');
    expectPrivate(await alley.tap(people[0], card, 'Join'), 'You were removed');

    const ask = async () => alley.tap(moderator, await alley.tap(moderator, card, 'Manage'), 'Call it off');
    await alley.tap(moderator, await ask(), 'Cancel');
    expect(alley.text(card)).toContain('Players: 1');
    await alley.tap(moderator, await ask(), 'Call it off');
    expect(alley.text(card)).toContain('Called off');
    expectPrivate(await alley.tapStale(alley.bob, card, 'Join'), 'is over');
  });

  test('a prompt’s button cannot wipe the card', async () => {
    const { alley, card } = await signUp(0);
    expectPrivate(
      await alley.press(alley.bob, card, idOf(card, 'Join').replace('join', 'stay')),
      'not belong',
    );
  });

  test('it starts at its time, also after a restart, with a fresh card and a mention', async () => {
    const { alley, night, card, people } = await signUp(2, { game: 'rps', starts: 'in 30 min' });
    await alley.restart(29 * MINUTE_MS);
    expect(night.boards()).toEqual([]);
    await alley.wait(70 * SECOND_MS);
    expect(alley.text(card)).toContain('moved down');
    expect(night.said('has started')[0].notified).toEqual(people.map(({ id }) => id));
    expect(night.boards()).toHaveLength(1);
  });

  test.each([
    [{ starts: '20:00' }, 'fewer than two'],
    [{}, 'nobody started it'],
  ])('with %j and one entrant it is called off, and frees the channel', async (options, reason) => {
    const { alley, card } = await signUp(1, options);
    await alley.skip(DAY_MS);
    expect(alley.text(card)).toContain(reason);
    expect((await alley.type(alley.bob, 'tournament')).privateTo).toBeNull();
  });

  test('suggestions show how a time was read, and both their value and their label can be sent', async () => {
    const alley = await openAlley();
    const { ann, discord, channel } = alley;
    const suggested = async (starts) =>
      (await discord.autocomplete(ann, channel, 'tournament', 'starts', { starts }).answered()).data.choices;
    const choices = await suggested('Fri 8');
    expect(choices.map(({ name }) => name)).toEqual([
      '2030-03-15 08:00 · Friday · UTC · in 20 hours',
      '2030-03-15 20:00 · Friday · UTC · in 1 day',
    ]);
    expect(await suggested('')).toHaveLength(4);
    expect((await suggested('soon'))[0].name).toContain('cannot find a time');
    for (const starts of Object.values(choices[1])) {
      const card = await alley.type(ann, 'tournament', { starts }, alley.room());
      expect(textOf(card)).toContain(`<t:${Date.parse('2030-03-15T20:00Z') / 1000}:f>`);
    }
    expectPrivate(await alley.type(ann, 'tournament', { starts: 'today 9am' }), 'already passed');
    expectPrivate(await alley.type(ann, 'tournament', { starts: 'in 400 hours' }), 'within 14 days');
  });

  test('a doubtful time is asked about, and a button starts the whole command', async () => {
    const alley = await openAlley();
    const name = 'Cup: the second'.padEnd(50, '!');
    const question = await alley.type(alley.ann, 'tournament', { game: 'skunk', name, starts: 'Fri 8' });
    expectPrivate(question, 'When should it start?');
    expect([labelsOf(question), alley.sql('SELECT id FROM contests')]).toEqual([
      ['Fri, Mar 15 08:00', 'Fri, Mar 15 20:00'],
      [],
    ]);
    const card = await alley.tap(alley.ann, question, 'Fri, Mar 15 20:00');
    expect(card.privateTo).toBeNull();
    expect(textOf(card)).toMatch(
      new RegExp(`Cup.: the second!.*Skunk party.*<t:${Date.parse('2030-03-15T20:00Z') / 1000}:f>`, 's'),
    );
    expectPrivate(await alley.tap(alley.ann, question, 'Fri, Mar 15 08:00'), 'one at a time');
  });
});

describe('a knockout', () => {
  test('takes five people to a podium, which offers to run it again', async () => {
    const { alley, night, card, people } = await started(5, 'rps', { settings: { PICTURES: 'on' } });
    expect(night.boards().map(({ notified }) => notified.length)).toEqual([2, 2]);
    expect(alley.now(card).files).toHaveLength(1);
    expectPrivate(await alley.tapStale(alley.bob, card, 'Join'), 'no more entries');
    const podium = await night.playKnockout();
    expect(podium.notified).toEqual([people[0].id]);
    expect(podium.files).toHaveLength(1);
    expect(night.said(/wins! ·/).map(({ embeds, components }) => embeds.length + components.length)).toEqual([
      0, 0, 0,
    ]);
    expect(alley.results()).toHaveLength(8);
    const details = textOf(await alley.tap(alley.bob, card, 'Details'));
    expect(details.match(/has a bye|2–0|3–0/g).join()).toMatch(/^(has a bye,|2–0,){6}3–0$/);
    expect(alley.sql('SELECT name, detail FROM titles JOIN players ON key = player')).toEqual([
      { name: 'P0x', detail: 'rps' },
    ]);
    expect(textOf(await alley.type(people[0], 'stats'))).toContain('1 tournament won');
    expect(textOf(await alley.type(people[1], 'stats'))).not.toContain('tournament');
    expect(textOf(await alley.tap(alley.bob, podium, 'Run it again'))).toMatch(/scissors.*when Bob taps/s);
    expectPrivate(await alley.tap(alley.bob, podium, 'Run it again'), 'one at a time');
  });

  test('someone who does not come loses after one clock, and it counts for nobody', async () => {
    const { alley, night, people } = await started(2, 'rps');
    await alley.tap(people[1], night.boards()[0], 'Rock');
    await alley.wait(CLOCK_MS);
    expect(night.podium().notified).toEqual([people[1].id]);
    expect(alley.results()).toEqual([]);
  });

  test('if nobody comes, seeds advance and there is no champion', async () => {
    const { alley, card } = await started(4, 'rps');
    await alley.wait(2 * CLOCK_MS);
    expect(alley.text(card)).toContain('no champion');
    expect(textOf(await alley.tap(alley.bob, card, 'Details')).match(/by the draw/g)).toHaveLength(3);
    expect(alley.sql('SELECT * FROM titles')).toEqual([]);
  });

  test('leaving asks first, and someone who left while waiting gives a walkover', async () => {
    const { alley, night, card, people } = await started(3, 'rps');
    const waiting = people.find(({ id }) => !night.boards()[0].notified.includes(id));
    await alley.tap(waiting, await alley.tap(waiting, card, 'Leave'), 'Cancel');
    expect(alley.text(card)).toContain('3 still in');
    await alley.leave(waiting, card);
    expect(textOf(await night.playKnockout())).not.toContain(waiting.displayName);
    expect(night.said(/wins! ·.*\n.*\*\*(2–0|0–2)\*\*.*Paper covers rock/)).toHaveLength(1);
  });

  test('sixty-four start within the channel’s limit, and the last board gets a whole clock', async () => {
    const { alley, night } = await signUp(64, { game: 'rps' }, { limitsPosts: true });
    // The REST client keeps its own account of the limit, by the system's time.
    const systemTime = vi.spyOn(Date, 'now').mockImplementation(alley.clock.steady);
    onTestFinished(() => systemTime.mockRestore());
    await night.start();
    await alley.wait(30 * SECOND_MS);
    expect(night.boards()).toHaveLength(32);
    expect(alley.discord.requests.filter(({ status }) => status === 429)).toEqual([]);
    expect(night.said('has started')[0].notified).toHaveLength(64);
    const last = night.boards().at(-1);
    await alley.wait(45 * SECOND_MS);
    expect(movesOf(alley.now(last))).not.toEqual([]);
  });
});

describe('bowling', () => {
  test('a private qualifier on one lane, with a latecomer, leads to a final of four', async () => {
    const { alley, night, card, people } = await started(5, 'bowling');
    await alley.tap(alley.bob, card, 'Join');
    const late = alley.discord.messages(alley.channel, alley.bob).at(-1);
    expect(late.privateTo).toBe(alley.bob.id);
    expect(alley.text(card)).toContain('Bowling: Bob');
    for (const person of people) await night.qualify(person);
    expect(alley.text(card).match(/\*\*\d+\*\*/g)).toHaveLength(5);
    expectPrivate(await alley.tap(people[0], card, 'Bowl'), 'have bowled');
    expect(alley.sql("SELECT DISTINCT data -> '$.options.lane' FROM sessions")).toHaveLength(1);
    await alley.playOut(late, [alley.bob]);
    await alley.wait(10 * SECOND_MS);
    expectPrivate(await alley.tap(alley.cat, night.said('has started')[0], 'Bowl'), 'no more entries');
    expect((await night.playBoards([...people, alley.bob])).notified).toHaveLength(1);
    expect(textOf(night.said('Here is the final')[0])).toMatch(
      /\n(<@\d+> ?){4}\nNot this time.*: (<@\d+> ?){2}$/,
    );
    expect(alley.results()).toHaveLength(10);
  });

  test('someone who never begins is mentioned, and holds the others up for one clock', async () => {
    const { alley, night, people } = await started(3, 'bowling');
    await alley.tap(people[2], night.said('has started')[0], 'Bowl');
    for (const person of people.slice(1)) await night.qualify(person);
    expect(night.said('waiting for you').map(({ notified }) => notified)).toEqual([[people[0].id]]);
    await alley.wait(CLOCK_MS);
    expect(night.boards()).toHaveLength(1);
  });

  test('someone who stops is mentioned, holds the others up for one clock, and sees the score that stands', async () => {
    const { alley, night, card, people } = await started(2, 'bowling');
    const stopped = await alley.tap(people[1], await alley.tap(people[1], card, 'Bowl'), 'move.hook0');
    expectPrivate(await alley.tap(people[1], stopped, 'Leave'), 'out of the tournament');
    await alley.wait(MINUTE_MS);
    await night.qualify(people[0]);
    await alley.wait(5 * SECOND_MS);
    expect(night.said('waiting for you').map(({ notified }) => notified)).toEqual([[people[1].id]]);
    await alley.wait(CLOCK_MS);
    expect(night.boards()).toHaveLength(1);
    expect(alley.text(stopped)).toMatch(/counts as a score of \*\*\d+/);
  });

  test('someone who keeps bowling is not hurried', async () => {
    const { alley, night, card, people } = await started(2, 'bowling');
    await night.qualify(people[0]);
    const board = await alley.tap(people[1], card, 'Bowl');
    for (let ball = 0; ball < 10; ball++) {
      await alley.wait(25 * SECOND_MS);
      await alley.tap(people[1], board, 'move.hook0');
    }
    expect([night.said('waiting for you').length, night.boards(), movesOf(alley.now(board)).length]).toEqual([
      1,
      [],
      10,
    ]);
  });

  test('an outage during the last call leaves time to bowl a whole game', async () => {
    const { alley, night, card, people } = await started(2, 'bowling');
    await night.qualify(people[0]);
    await alley.restart(20 * MINUTE_MS);
    const board = await alley.tap(people[1], card, 'Bowl');
    while (movesOf(alley.now(board)).length > 0) {
      await alley.wait(6 * SECOND_MS);
      await alley.tap(people[1], board, 'move.hook0');
    }
    expect(alley.text(board)).toContain('has finished');
  });

  test('ties at the cut and in the final go to roll-offs, which are on no record', async () => {
    const { alley, night, card, people } = await started(6, 'bowling');
    const bowlAlike = async (board, players) => {
      while (movesOf(alley.now(board)).length > 0)
        for (const player of players) {
          alley.draws.splice(0, Infinity, ...Array(5000).fill(0.5));
          await alley.tap(player, board, 'move.hook0');
        }
      alley.draws.length = 0;
      await alley.wait(10 * SECOND_MS);
    };
    const copies = [];
    for (const person of people) copies.push(await alley.tap(person, card, 'Bowl'));
    for (const [at, copy] of copies.entries()) await bowlAlike(copy, [people[at]]);
    expect(night.said('tie at the cut')[0].notified).toHaveLength(6);
    await alley.playOut(night.boards()[0], people);
    await alley.wait(10 * SECOND_MS);
    const [final] = night.boards();
    await bowlAlike(
      final,
      people.filter(({ displayName }) => alley.text(final).includes(displayName)),
    );
    expect(night.said('final is tied')).toHaveLength(1);
    expect(textOf(await night.playBoards()).match(/🥇/g)).toHaveLength(1);
    expect(alley.results()).toHaveLength(10);
  });
});

test('a Skunk party has one champion, and an absent entrant is out after one clock', async () => {
  const { alley, night, people } = await started(6, 'skunk');
  for (const person of people.slice(1)) await alley.tap(person, night.boards()[0], 'Roll');
  await alley.wait(CLOCK_MS);
  expect(night.said('you are out')[0].notified).toEqual([people[0].id]);
  expect((await night.playBoards(people.slice(1))).notified).toHaveLength(1);
  expect(alley.results()).toHaveLength(5);
});

test('a tie at the top of a Skunk party is played off, to one champion', async () => {
  const { alley, night, people } = await started(2, 'skunk');
  const [board] = night.boards();
  for (let round = 1; round <= 5; round++)
    for (const person of people) await alley.tap(person, board, 'Hold');
  expect(alley.text(board)).toMatch(/play-off.*A tie on \d+/s);

  const champions = night.calledBy(await night.playBoards());
  expect(champions).toHaveLength(1);
  const [{ displayName }] = champions;
  expect(alley.text(board)).toContain(`${displayName} wins!**\nWon the play-off`);
  expect(alley.results().filter((result) => result.endsWith(' win'))).toEqual([`${displayName} win`]);
});

test('the export has a person’s part, and erasure takes the name that they gave, also from a rerun', async () => {
  const { alley, night, people } = await signUp(2, { game: 'rps', name: 'Secret Cup' });
  await night.start();
  const rerun = await alley.tap(people[0], await night.playKnockout(), 'Run it again');
  const exported = async (user) => {
    const { files } = await alley.tap(user, await alley.type(user, 'privacy'), 'Export my data');
    return JSON.parse(Buffer.from(files[0].data).toString()).servers[0].contests;
  };
  expect(await exported(alley.ann)).toMatchObject([
    { name: 'Secret Cup', organised: true },
    { name: 'Secret Cup' },
  ]);
  expect((await exported(people[0]))[0]).toMatchObject({ entered: true, matches_won: 1, place: 1 });
  expect(JSON.stringify(await exported(people[0]))).not.toContain('Secret');
  await erase(alley, alley.ann);
  await alley.wait(10 * SECOND_MS);
  expect(alley.text(rerun) + alley.text(night.card)).not.toContain('Secret');
  expect(JSON.stringify(alley.sql('SELECT data FROM contests'))).not.toContain('Secret');
});

describe.each(['bowling', 'rps', 'skunk'])('a %s tournament is not stranded by', (game) => {
  const TROUBLES = {
    'everyone’s erasure': async ({ alley, people }) => {
      for (const person of [alley.ann, ...people]) await erase(alley, person);
    },
    'deleted messages': ({ alley }) => {
      for (const message of alley.discord.messages(alley.channel)) alley.discord.deleteMessage(message);
    },
    'a deleted channel': ({ alley }) => void (alley.channel.deleted = true),
    'a lost permission': ({ alley }) => void (alley.channel.appPermissions = 0n),
    'a restart': ({ alley }) => alley.restart(MINUTE_MS),
  };

  test.each(Object.entries(TROUBLES))('%s', async (_, trouble) => {
    const all = await started(4, game);
    const { alley, night, people } = all;
    if (game === 'bowling') for (const person of people.slice(2)) await night.qualify(person);
    await trouble(all);
    await alley.wait(40 * MINUTE_MS);
    expect(alley.sql('SELECT id FROM contests WHERE live UNION SELECT id FROM sessions WHERE live')).toEqual(
      [],
    );
  });
});

test('a deleted card and a deleted board come back, and the match goes on', async () => {
  const { alley, night, card } = await started(4, 'rps');
  const [first, second] = night.boards();
  const [one, other] = night.calledBy(first);
  alley.discord.deleteMessage(card);
  for (const _ of [1, 2]) {
    await alley.tap(one, first, 'Rock');
    await alley.tap(other, first, 'Paper');
  }
  await alley.wait(10 * SECOND_MS);
  expect(night.said('3 still in')).toHaveLength(1);
  const [player] = night.calledBy(second);
  alley.discord.deleteMessage(second);
  await alley.tapStale(player, second, 'Rock');
  await alley.wait(10 * SECOND_MS);
  expect(night.boards()).toHaveLength(1);
});

test('a call to a crowd is followed by a short message with the Bowl button', async () => {
  const { alley, night } = await signUp(13, { game: 'bowling' });
  await night.start();
  const [call, button] = night.said('Tap Bowl for your qualifier');
  expect([call.notified.length, call.components]).toEqual([13, []]);
  expect([alley.text(button), button.notified]).toEqual(['Tap Bowl for your qualifier.', []]);
  expect(movesOf(await alley.tap(night.people[0], button, 'Bowl'))).not.toEqual([]);
});
