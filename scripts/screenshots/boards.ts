import type { Message, OptionValues, User } from '../../src/stand-in/index.js';
import { controlsOf, movesOf, textOf } from '../../test/support/boards.js';
import type { Stage } from './stage.js';

const MOST_MOVES = 21;
/** Enough for the outbox to post all that it has. */
const POSTING_MS = 10_000;

/** Yields each message at the moment when it is to be photographed. */
export type Tour = (stage: Stage) => AsyncGenerator<[name: string, message: Message]>;

async function lobby(stage: Stage, command: string, options: OptionValues, guests: User[]): Promise<Message> {
  const board = await stage.type(stage.players.otter, command, options);
  for (const guest of guests) await stage.tap(guest, board, 'join');
  return board;
}

/** Plays until the board tells of `news`, and stops on that very tap, since the tap after would put a still in the replay's place. */
async function nextReplay(stage: Stage, board: Message, players: User[], news: RegExp): Promise<Message> {
  let shown = board;
  for (const player of Array.from({ length: MOST_MOVES }, () => players).flat()) {
    shown = await stage.play(board, [player], 1);
    if (shown.files[0]?.name.endsWith('.gif') && news.test(textOf(shown))) break;
  }
  return shown;
}

/** Stops on the tap that reveals its last round. */
async function closeMatch(stage: Stage): Promise<Message> {
  const { otter, fox } = stage.players;
  let board = await stage.type(otter, 'rps', { opponent: fox, wins: 3 });
  for (const round of ['paper rock', 'rock rock', 'scissors rock', 'scissors paper']) {
    const [own, other] = round.split(' ');
    await stage.wait(2000);
    await stage.tap(otter, board, `move.${own}`);
    board = await stage.tap(fox, board, `move.${other}`);
  }
  return board;
}

const gameBoards: Tour = async function* (stage) {
  const { otter, badger, fox } = stage.players;
  const bowling = await stage.type(otter, 'bowl', { opponent: badger });
  for (const player of [otter, badger]) await stage.tap(player, bowling, 'together');
  await stage.play(bowling, [otter, badger], 6);
  yield ['bowling', await nextReplay(stage, bowling, [otter, badger], /strike/i)];
  yield ['rps', await closeMatch(stage)];
  const skunk = await stage.tap(otter, await lobby(stage, 'skunk', {}, [badger, fox]), 'start');
  await stage.play(skunk, [otter, badger, fox], 16);
  yield ['skunk', await nextReplay(stage, skunk, [otter, badger, fox], /skunk!/i)];
};

async function knockout(stage: Stage): Promise<Message> {
  const options = { game: 'rps', name: 'Friday Cup' };
  const card = await lobby(stage, 'tournament', options, stage.members.slice(0, 8));
  await stage.tap(stage.players.otter, card, 'start');
  for (const board of await stage.wait(POSTING_MS)) {
    if (board.id > card.id && movesOf(board).length > 0) await stage.play(board, stage.calledBy(board));
  }
  return (await stage.wait(POSTING_MS)).find(({ id }) => id === card.id) ?? card;
}

async function dailyCard(stage: Stage): Promise<Message> {
  await stage.type(stage.players.otter, 'settings', { daily_channel: stage.channel });
  for (const bowler of stage.members.slice(0, 5))
    await stage.play(await stage.type(bowler, 'bowl', { mode: 'daily' }), [bowler]);
  const card = (await stage.wait(POSTING_MS)).findLast((message) =>
    controlsOf(message)[0]?.custom_id.startsWith('daily:'),
  );
  if (!card) throw new Error('No daily card was posted.');
  return card;
}

export const contestCards: Tour = async function* (stage) {
  yield ['tournament', await knockout(stage)];
  yield ['daily', await dailyCard(stage)];
};

export const manualBoards: Tour = async function* (stage) {
  yield* gameBoards(stage);
  yield* contestCards(stage);
};

const bowlingBoards: Tour = async function* (stage) {
  const { otter, badger, fox, moose } = stage.players;
  const solo = await stage.type(otter, 'bowl');
  yield ['bowl-solo-start', solo];
  yield ['bowl-solo', await stage.play(solo, [otter], 7)];
  yield ['bowl-solo-final', await stage.play(solo, [otter])];
  yield ['bowl-review', await stage.tap(otter, solo, 'review')];
  const challenge = await stage.type(otter, 'bowl', { opponent: badger });
  yield ['bowl-challenge', challenge];
  for (const player of [otter, badger]) await stage.tap(player, challenge, 'together');
  yield ['bowl-duel-final', await stage.play(challenge, [otter, badger])];
  const group = await lobby(stage, 'bowl', { mode: 'group' }, [badger, fox, moose]);
  yield ['bowl-lobby', group];
  await stage.tap(otter, group, 'start');
  yield ['bowl-group', await stage.play(group, [otter, badger, fox, moose], 9)];
  yield ['bowl-group-final', await stage.play(group, [otter, badger, fox, moose])];
  const daily = await stage.type(otter, 'bowl', { mode: 'daily' });
  yield ['bowl-daily', await stage.play(daily, [otter], 3)];
  yield ['bowl-daily-final', await stage.play(daily, [otter])];
};

const rpsBoards: Tour = async function* (stage) {
  const { otter, badger } = stage.players;
  yield ['rps-start', await stage.type(badger, 'rps')];
  for (const weapons of [3, 5, 7]) {
    const board = await stage.type(otter, 'rps', { opponent: stage.players.fox, weapons, wins: 3 });
    yield [`rps-${weapons}-challenge`, board];
    yield [`rps-${weapons}`, await stage.play(board, [otter, stage.players.fox], 2)];
    yield [`rps-${weapons}-final`, await stage.play(board, [otter, stage.players.fox])];
  }
};

const skunkBoards: Tour = async function* (stage) {
  const { otter, badger, fox } = stage.players;
  const challenge = await stage.type(otter, 'skunk', { opponent: badger });
  yield ['skunk-challenge', challenge];
  yield ['skunk-start', await stage.tap(badger, challenge, 'accept')];
  yield ['skunk-duel', await stage.play(challenge, [otter, badger], 7)];
  yield ['skunk-duel-final', await stage.play(challenge, [otter, badger])];
  for (const mode of ['classic', 'race', 'party']) {
    const board = await lobby(stage, 'skunk', { mode }, [badger, fox]);
    yield [`skunk-${mode}-lobby`, await stage.tap(otter, board, 'add.0')];
    await stage.tap(otter, board, 'start');
    yield [`skunk-${mode}`, await stage.play(board, [otter, badger, fox], 6)];
    yield [`skunk-${mode}-final`, await stage.play(board, [otter, badger, fox])];
  }
};

const otherReplies: Tour = async function* (stage) {
  const { otter } = stage.players;
  for (const command of ['help', 'stats', 'privacy']) yield [command, await stage.type(otter, command)];
  yield ['privacy-export', await stage.tap(otter, await stage.type(otter, 'privacy'), 'export')];
  for (const game of ['bowling', 'daily', 'rps', 'skunk']) {
    yield [`leaderboard-${game}`, await stage.type(otter, 'leaderboard', { game })];
  }
  yield ['leaderboard-handicap', await stage.type(otter, 'leaderboard', { game: 'handicap' })];
  await stage.type(otter, 'settings', { timezone: 'Berlin' });
  const night = { game: 'mixed', repeat: 'weekly', starts: 'Fri 20:00' };
  yield ['weekly-question', await stage.type(otter, 'tournament', { ...night, starts: 'Fri 8' })];
  const weekly = await stage.type(otter, 'tournament', night);
  yield ['weekly', weekly];
  const panel = await stage.tap(otter, weekly, 'manage');
  yield ['weekly-manage', panel];
  yield ['weekly-start', await stage.tap(otter, panel, 'time')];
  yield ['scorecard', await stage.type(otter, 'scorecard', { rolls: 'X 7/ 9- X -8 8/ -6 X X X81' })];
  yield ['scorecard-mistake', await stage.type(otter, 'scorecard', { rolls: 'X 7/ 99 X' })];
};

export const everyBoard: Tour = async function* (stage) {
  for (const tour of [bowlingBoards, rpsBoards, skunkBoards, otherReplies]) yield* tour(stage);
};
