import { type InternalRequest, RequestMethod, type RouteLike } from '@discordjs/rest';
import { InteractionResponseType, MessageFlags, Routes } from 'discord-api-types/v10';
import type { Audience, Receipt, Discord, Interaction, Outgoing } from '../runtime/ports.js';
import { ANSWER_WITHIN_MS, type CallDeps, Calls } from './calls.js';
import { ForbiddenWrites } from './limits.js';
import { type Payload, payloadOf } from './payloads.js';

const { Get, Patch, Post } = RequestMethod;
const {
  ChannelMessageWithSource,
  UpdateMessage,
  DeferredMessageUpdate,
  ApplicationCommandAutocompleteResult,
} = InteractionResponseType;
const WITH_RESPONSE = new URLSearchParams('with_response=true');

export interface ApiDeps extends CallDeps {
  applicationId: string;
}

export interface Api extends Discord {
  /** A call that changes nothing, to find out whether the API is up. */
  ping: () => Promise<Receipt>;
}

type Content = Partial<{ body: object; files: Payload['files'] }>;

function payloadFor(message: Outgoing, audience: Audience): Payload {
  const payload = payloadOf(message);
  if (audience === 'sender') payload.body.flags = MessageFlags.Ephemeral;
  return payload;
}

function byToken(method: RequestMethod, fullRoute: RouteLike, content: Content = {}): InternalRequest {
  return { method, fullRoute, auth: false, ...content };
}

export function createApi(deps: ApiDeps): Api {
  const { applicationId, meter } = deps;
  const calls = new Calls(deps);
  const forbidden = new ForbiddenWrites(deps.clock);

  async function answer(
    to: Interaction,
    type: InteractionResponseType,
    { body: data, files }: Content = {},
  ): Promise<Receipt> {
    const request = byToken(Post, Routes.interactionCallback(to.id, to.token), {
      body: { type, data },
      files,
    });
    if (type === ChannelMessageWithSource) request.query = WITH_RESPONSE;
    forbidden.notePermissions(to.place.channelId, to.botLacks);
    const receipt = await calls.answer(to, request);
    const spanMs = performance.now() - to.arrivedAtMs;
    const isLate = receipt.failure === 'expired' || (receipt.failure !== null && spanMs > ANSWER_WITHIN_MS);
    meter?.answered(spanMs, isLate);
    return receipt;
  }

  const messageRoute = (token: string, messageId = '@original'): RouteLike =>
    Routes.webhookMessage(applicationId, token, messageId);
  return {
    ping: () => calls.once('ping', { method: Get, fullRoute: Routes.currentApplication() }),
    reply: (to, message, audience) => answer(to, ChannelMessageWithSource, payloadFor(message, audience)),
    update: (to, message) => answer(to, UpdateMessage, payloadOf(message)),
    acknowledge: (to) => answer(to, DeferredMessageUpdate),
    suggest: (to, choices) => answer(to, ApplicationCommandAutocompleteResult, { body: { choices } }),
    fetchAnswer: (token) => calls.withRetries('fetchAnswer', byToken(Get, messageRoute(token))),
    editAnswer: (token, message, messageId) =>
      calls.once('editAnswer', byToken(Patch, messageRoute(token, messageId), payloadOf(message))),
    followUp: (token, message, audience) =>
      calls.withRetries(
        'followUp',
        byToken(Post, Routes.webhook(applicationId, token), payloadFor(message, audience)),
      ),
    post: (channelId, message, nonce) =>
      forbidden.unlessKnown(channelId, 'post', message, () => {
        const { body, files } = payloadOf(message);
        return calls.once('post', {
          method: Post,
          fullRoute: Routes.channelMessages(channelId),
          body: nonce === undefined ? body : { ...body, nonce, enforce_nonce: true },
          files,
        });
      }),
    edit: (channelId, messageId, message) =>
      forbidden.unlessKnown(channelId, 'edit', message, () => {
        const fullRoute = Routes.channelMessage(channelId, messageId);
        return calls.once('edit', { method: Patch, fullRoute, ...payloadOf(message) });
      }),
  };
}
