import { DiscordAPIError, HTTPError, RateLimitError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { codeOf } from '../problem.js';
import type { Failure } from '../runtime/ports.js';
import { DAY_MS } from '../time.js';

const FOLLOW_UPS_USED_UP = 40094;
/** Caps an absurd `Retry-After`: a Node timer of over 24 days fires at once. */
const LONGEST_LIMIT_MS = 2 * DAY_MS;

const FAILURES: Record<number | string, Failure> = {
  // Usually our own retry of an answer that arrived, but whose response was lost.
  [Code.InteractionHasAlreadyBeenAcknowledged]: 'uncertain',
  [Code.UnknownInteraction]: 'expired',
  [Code.UnknownWebhook]: 'expired',
  [Code.InvalidWebhookToken]: 'expired',
  [FOLLOW_UPS_USED_UP]: 'expired',
  [Code.UnknownMessage]: 'messageGone',
  [Code.UnknownChannel]: 'channelGone',
  [Code.InvalidActionOnArchivedThread]: 'archived',
};

export function isCode(error: unknown, ...codes: Code[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

export function failureOf(error: unknown): Failure {
  if (error instanceof RateLimitError) return 'limited';
  if (!(error instanceof DiscordAPIError)) return 'uncertain';
  return FAILURES[error.code] ?? (error.status === 401 || error.status === 403 ? 'forbidden' : 'rejected');
}

/** A 429 may give its wait in either of two headers, or in neither. */
export function rateLimitMs({ retryAfter, timeToReset }: RateLimitError): number {
  return Math.min(retryAfter || timeToReset || 0, LONGEST_LIMIT_MS);
}

/** The class matters: undici also names its error `AbortError` when a proxy refuses. */
export function isTimeout(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** A 5xx, a timeout or a network error, as opposed to a refusal by a working API. */
export function isUnavailable(error: unknown): boolean {
  return !(error instanceof DiscordAPIError || error instanceof RateLimitError);
}

/** The parts of a REST error that are safe to log. Its URL holds a token, and its body people's names. */
export function summaryOf(error: unknown): { code?: string; status?: number } {
  if (error instanceof RateLimitError) return { status: 429 };
  if (isTimeout(error)) return { code: 'ETIMEDOUT' };
  const status = error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
  return { code: codeOf(error) ?? (error instanceof Error ? error.name : undefined), status };
}

/** For metrics: Discord's error code, or else the HTTP status, or else the network error's code. */
export function labelOf(error: unknown): string {
  if (error instanceof DiscordAPIError && error.code) return String(error.code);
  const { status, code } = summaryOf(error);
  return String(status ?? code ?? 'unknown');
}
