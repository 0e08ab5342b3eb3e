import type { IncomingMessage } from 'node:http';
import { LOOPBACK } from '../stand-in/loopback.js';

const OWN_HOSTNAMES = [LOOPBACK, 'localhost'];

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "style-src 'self'",
  // The message components colour themselves through style attributes.
  "style-src-attr 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export const SAFETY_HEADERS = new Map([
  ['Content-Security-Policy', POLICY.join('; ')],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Cache-Control', 'no-store'],
]);

/**
 * Any website can make a browser call a loopback port. Such a request has a foreign Origin or, after DNS
 * rebinding, a foreign Host. Any port is allowed in Host, so that port forwarding works.
 */
export function isForeign({ headers: { host = '', origin } }: IncomingMessage): boolean {
  const isOwnHost = OWN_HOSTNAMES.includes(host.replace(/:\d+$/, ''));
  return !isOwnHost || (origin !== undefined && origin !== `http://${host}`);
}
