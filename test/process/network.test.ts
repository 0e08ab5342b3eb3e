import { createServer } from 'node:http';
import { connect, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { rateLimited } from '../../src/stand-in/index.js';
import { LOOPBACK, listen, shutDown } from '../../src/stand-in/loopback.js';
import { HOUR_MS } from '../../src/time.js';
import { textOf } from '../support/boards.js';
import { eventually, freePort, openHost } from './host.js';
import { LONG_ONLY } from '../support/sweep.js';

/** Tunnels to the stand-in, whatever it is asked for, and notes who asked for what. */
async function openProxy(apiUrl: string) {
  const tunnels: { target?: string; credentials?: string }[] = [];
  const sockets: Socket[] = [];
  const server = createServer().on('connect', ({ url, headers }, client: Socket) => {
    tunnels.push({ target: url, credentials: headers['proxy-authorization'] });
    const onward = connect(Number(new URL(apiUrl).port), LOOPBACK, () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(onward).pipe(client);
    });
    for (const socket of [client, onward]) sockets.push(socket.on('error', () => {}));
  });
  const address = `${LOOPBACK}:${await listen(server, 0)}`;
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    return shutDown(server);
  });
  return { address, tunnels, bytes: () => sockets.reduce((sum, { bytesRead }) => sum + bytesRead, 0) };
}

test('requests go through the proxy, and the log says that the gateway does not', async () => {
  const host = await openHost();
  const proxy = await openProxy(host.discord.apiUrl);
  const bot = await host.start({ HTTP_PROXY: `http://ann:hunter2@${proxy.address}`, LOG_LEVEL: 'trace' });
  expect(proxy.tunnels[0]).toEqual({
    target: new URL(host.discord.apiUrl).host,
    credentials: `Basic ${btoa('ann:hunter2')}`,
  });
  const before = proxy.bytes();
  expect(textOf(await host.type(host.ann, 'help'))).toContain('/bowl');
  expect(proxy.bytes()).toBeGreaterThan(before);
  const { stdout, stderr } = await bot.kill('SIGTERM');
  expect(stdout).toContain('WebSocket cannot use a proxy');
  expect(stdout + stderr).not.toContain('hunter2');
});

test('NO_PROXY is honoured, and the playground never uses a proxy', LONG_ONLY, async () => {
  const host = await openHost();
  const { address, tunnels } = await openProxy(host.discord.apiUrl);
  await (await host.start({ HTTP_PROXY: address, NO_PROXY: `example.org,${LOOPBACK}` })).kill('SIGTERM');
  await host
    .launch(['playground'], { HTTP_PROXY: address, PLAYGROUND_PORT: '0' })
    .printed('The playground is at');
  expect(tunnels).toEqual([]);
});

test('a proxy that is down, or wants a password, is named as the cause', LONG_ONLY, async () => {
  const host = await openHost();
  const strict = createServer().on('connect', (_, client: Socket) => client.end('HTTP/1.1 407 Who?\r\n\r\n'));
  onTestFinished(() => shutDown(strict));
  for (const port of [await freePort(), await listen(strict, 0)]) {
    const exit = await host.run([], { HTTP_PROXY: `${LOOPBACK}:${port}` });
    expect(exit).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Cannot reach Discord .* check the proxy/),
    });
  }
});

test('a rate limit of hours is reported by doctor, and waited out aloud by a start', LONG_ONLY, async () => {
  const host = await openHost();
  host.discord.faults.intercept = () => ({
    respond: { status: 429, headers: rateLimited(5 * HOUR_MS).headers },
  });
  expect(await host.run(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL +token: Discord is limiting requests .* try again in 5 hours/),
  });
  const bot = host.launch();
  await bot.printed(/Discord is limiting requests .* waiting 5 hours/);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  expect(host.discord.requests).toHaveLength(2);
});

test('health follows a silent socket down and up', LONG_ONLY, async () => {
  const host = await openHost({ heartbeatIntervalMs: 1000 });
  const { gateway } = host.discord;
  const port = await freePort();
  const health = async () => (await fetch(`http://${LOOPBACK}:${port}/`)).status;
  await host.start({ HEALTH_PORT: port });
  expect(textOf(await host.type(host.ann, 'skunk'))).toContain('Skunk');
  expect(await health()).toBe(200);

  gateway.isSilent = true;
  await eventually(health).toBe(503);
  gateway.isSilent = false;
  await eventually(health).toBe(200);
  expect([gateway.identifies.length, gateway.resumes]).toEqual([1, 1]);
});
