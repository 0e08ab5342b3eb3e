import type { z } from 'zod';
import type { ApiResponse } from './model.js';

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyCommands: [400, 30034, 'Max number of daily application command creates has been reached'],
  tooManyEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  invalidWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  entryPointRemoved: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update"],
  threadLocked: [403, 160005, 'Thread is locked'],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation'],
} as const;

export type ErrorName = keyof typeof ERRORS;

export function errorResponse(name: ErrorName, problems: readonly string[] = []): ApiResponse {
  const [status, code, message] = ERRORS[name];
  if (problems.length === 0) return { status, body: { code, message } };
  const _errors = problems.map((problem) => ({ code: 'INVALID', message: problem }));
  return { status, body: { code, message, errors: { _errors } } };
}

export function rateLimited(retryAfterMs: number, global = false): ApiResponse {
  const seconds = retryAfterMs / 1000;
  return {
    status: 429,
    headers: {
      'Retry-After': String(seconds),
      'X-RateLimit-Scope': global ? 'global' : 'user',
      ...(global && { 'X-RateLimit-Global': 'true' }),
    },
    body: { message: 'You are being rate limited.', retry_after: seconds, global },
  };
}

/** As for an edit of a published message: the header says a second, and only the body has the true wait. */
export function sharedLimit(retryAfterMs: number): ApiResponse {
  return { ...rateLimited(retryAfterMs), headers: { 'Retry-After': '1', 'X-RateLimit-Scope': 'shared' } };
}

/** Discord says no. With `problems`, the request was wrong in itself and counts as a violation. */
export class Refusal extends Error {
  constructor(
    readonly reason: ErrorName,
    readonly problems: readonly string[] = [],
  ) {
    super(reason);
  }
}

export function illegal(problem: string): Refusal {
  return new Refusal('invalidBody', [problem]);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new Refusal(
    'invalidBody',
    parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`),
  );
}

/** Discord's own app would not let a person do this, so no interaction is sent. */
export class ImpossibleAction extends Error {}
