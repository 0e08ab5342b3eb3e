// npm run bench                     every part but `memory`, which takes half an hour
// npm run bench uplink memory       only these parts
// npm run bench -- scale --quick    with small numbers, to see that a part runs
import { cpus } from 'node:os';
import { buildRivals } from './bench/arena.js';
import { measureDuel } from './bench/duel.js';
import type { Figure } from './bench/figures.js';
import { measureMemory } from './bench/memory.js';
import { measurePrivacy } from './bench/privacy.js';
import { measureCrowd, measureReplays } from './bench/replays.js';
import { measureScale } from './bench/scale.js';
import { IS_QUICK } from './bench/sized.js';
import { measureThroughput } from './bench/throughput.js';
import { measureUplink } from './bench/uplink.js';

const PARTS: Record<string, () => Promise<Figure[]>> = {
  duel: measureDuel,
  replays: measureReplays,
  crowd: measureCrowd,
  throughput: measureThroughput,
  scale: measureScale,
  uplink: measureUplink,
  privacy: measurePrivacy,
  memory: measureMemory,
};

const named = process.argv.slice(2).filter((word) => word !== '--quick');
const names = named.length > 0 ? named : Object.keys(PARTS).filter((name) => name !== 'memory');
const parts = names.flatMap((name) => PARTS[name] ?? []);
if (parts.length < names.length) {
  console.error(`Name any of these parts, or none for all but memory: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
await buildRivals();
for (const part of parts) {
  for (const { measure, result, target } of await part()) {
    const verdict = target && !IS_QUICK ? ` [${target.words}: ${target.isMet ? 'met' : 'MISSED'}]` : '';
    console.log(`${measure}: ${result}${verdict}`);
    if (target?.isMet === false && !IS_QUICK) process.exitCode = 1;
  }
}
