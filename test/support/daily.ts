import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { type Channel, MEMBER_PERMISSIONS, type Message, type User } from '../../src/stand-in/index.js';
import { type Alley, type AlleyOptions, openAlley } from './alley.js';
import { textOf } from './boards.js';

export function managerOf(alley: Alley, options: Partial<User> = {}) {
  return alley.person('Mod', { permissions: MEMBER_PERMISSIONS | Can.ManageGuild, ...options });
}

/** A server whose daily card is in its own channel. */
export async function openWithCard(options: AlleyOptions = {}, timezone?: string) {
  const alley = await openAlley(options);
  const [mod, room] = [managerOf(alley), alley.room()];
  await alley.type(mod, 'settings', { daily_channel: room, timezone });
  return { alley, mod, room };
}

/** Bowls to the end, and reads the score from the player's own final board. */
export async function finish(alley: Alley, user: User, board: Message) {
  const words = textOf(await alley.playOut(board, [user]));
  const score = words.match(/a score of (\d+)/)?.[1];
  if (!score) throw new Error(`No score on:\n${words}`);
  return Number(score);
}

export function beginDaily(alley: Alley, user: User, channel = alley.channel) {
  return alley.type(user, 'bowl', { mode: 'daily' }, channel);
}

export async function bowlDaily(alley: Alley, user: User, channel = alley.channel) {
  return finish(alley, user, await beginDaily(alley, user, channel));
}

/** The public messages with this in their title. */
export function titled(alley: Alley, channel: Channel, title: string) {
  return alley.discord.messages(channel).filter(({ embeds }) => embeds[0]?.title?.includes(title));
}

/** Moves on to this time, and gives whatever is due then a moment to be sent. */
export async function goTo(alley: Alley, time: string | number) {
  await alley.skip(new Date(time).getTime() - alley.clock.now());
  await alley.wait(2000);
}

/** Only a game with a ball bowled outlasts its day. */
export async function bowlOneBall(alley: Alley, user: User) {
  return alley.tap(user, await beginDaily(alley, user), 'move.hook0');
}
