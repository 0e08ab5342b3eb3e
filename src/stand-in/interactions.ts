import { type APIInteraction, PermissionFlagsBits as Can, type InteractionType } from 'discord-api-types/v10';
import { MAX_FILE_BYTES } from './attachments.js';
import { contextOf } from './command-routes.js';
import { TOKEN_LIFE_MS } from './interaction-routes.js';
import type { Answer, Channel, Handle, Interaction, Message, User } from './model.js';
import { wireChannel, wireMember, wireMessage, wireUser } from './wire.js';
import { allows, isInstalledIn, sendPermission, type World } from './world.js';

export interface Act {
  type: InteractionType;
  user: User;
  channel: Channel;
  data: object;
  commandName?: string;
  clicked?: Message;
}

function forgetExpired({ interactions, now }: World): void {
  for (const [token, { createdAtMs }] of interactions) {
    if (now() - createdAtMs <= TOKEN_LIFE_MS) return;
    interactions.delete(token);
  }
}

function payloadOf(world: World, { origin, token }: Interaction, act: Act): APIInteraction {
  const { user, channel, clicked } = act;
  const { guild } = channel;
  const locale = guild?.isCommunity ? guild.locale : 'en-US';
  const installer = clicked?.origin?.user ?? user;
  const payload: object = {
    id: origin.id,
    application_id: world.bot.id,
    type: act.type,
    token,
    version: 1,
    data: act.data,
    locale: user.locale,
    app_permissions: String(channel.appPermissions),
    context: contextOf(channel),
    authorizing_integration_owners: isInstalledIn(channel) ? { 0: guild?.id ?? '0' } : { 1: installer.id },
    entitlements: [],
    attachment_size_limit: MAX_FILE_BYTES,
    channel: wireChannel(channel),
    channel_id: channel.id,
    ...(guild
      ? {
          guild_id: guild.id,
          guild_locale: locale,
          guild: { id: guild.id, locale, features: guild.isCommunity ? ['COMMUNITY'] : [] },
          member: { ...wireMember(user), user: wireUser(user) },
        }
      : { user: wireUser(user) }),
    ...(clicked && { message: wireMessage(clicked) }),
  };
  return payload as APIInteraction;
}

function handleOf(world: World, interaction: Interaction, payload: APIInteraction): Handle {
  const waiting: ((answer: Answer) => void)[] = [];
  const answered = (): Promise<Answer> =>
    new Promise((resolve, reject) => {
      if (handle.answer) return resolve(handle.answer);
      // Polled, because the clock may be a virtual one that no timer follows.
      const watch = setInterval(() => {
        if (world.now() - interaction.createdAtMs <= world.options.answerWithinMs) return;
        clearInterval(watch);
        reject(new Error('The interaction was not answered within 3 seconds.'));
      }, 250).unref();
      waiting.push(() => clearInterval(watch), resolve);
    });
  const handle = {
    id: payload.id,
    token: payload.token,
    payload,
    answer: undefined as Answer | undefined,
    answered,
  };
  interaction.onAnswer = (answer) => {
    handle.answer = answer;
    for (const wake of waiting) wake(answer);
  };
  return handle;
}

/** Creates an interaction and announces it, as the gateway would. */
export function interact(world: World, act: Act): Handle {
  forgetExpired(world);
  const { type, user, channel } = act;
  const id = world.nextId();
  const userInstallOnly = !isInstalledIn(channel);
  const mayPostPublicly =
    !channel.guild || allows(user.permissions, Can.UseExternalApps | sendPermission(channel));
  const interaction: Interaction = {
    origin: { id, type, user, commandName: act.commandName ?? null },
    // Real tokens start with "interaction:" in base64 too.
    token: `aW50ZXJhY3Rpb246${id}${world.tokenSalt}`,
    channel,
    clickedId: act.clicked?.id ?? null,
    createdAtMs: world.now(),
    userInstallOnly,
    forcedPrivate: userInstallOnly && !mayPostPublicly,
    onAnswer: null,
    originalId: null,
    followUpIds: [],
  };
  const handle = handleOf(world, interaction, payloadOf(world, interaction, act));
  world.interactions.set(interaction.token, interaction);
  world.events.emit('interaction', handle.payload);
  return handle;
}
