// Runs test/phone.test.ts, then lists and photographs the tallest boards, the biggest jumps and any flaws.
//   npm run phone                             every table, in English and German
//   npm run phone -- skunk                    the tables whose names match a pattern
//   npm run phone -- 'bowl.*of 8' --locale ja,fi
//   npm run phone -- rps --seed 2             other games, with the other cast of names
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Reporter, startVitest } from 'vitest/node';

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, locale: { type: 'string', default: 'en-US,de' } },
  allowPositionals: true,
});

const oneLineEach: Reporter = {
  onTestCaseResult(test) {
    const { state, errors = [] } = test.result();
    if (state === 'skipped') return;
    const reasons = errors.map(({ message }) => `\n    ${message.replace(/: expected \[.*/s, '')}`);
    console.log(`${state === 'passed' ? '✓' : '✗'} ${test.name}${reasons.join('')}`);
  },
  onTestRunEnd(modules, unhandled) {
    const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
    for (const { message } of [...suites.flatMap((it) => it.errors()), ...unhandled]) console.error(message);
  },
};

const vitest = await startVitest('test', ['test/phone.test.ts'], {
  watch: false,
  testNamePattern: positionals.join(' '),
  reporters: [oneLineEach],
  env: {
    PHONE_SEED: values.seed,
    PHONE_LOCALES: values.locale,
    PHONE_FOLDER: mkdtempSync(join(tmpdir(), 'skunk-alley-phone-')),
  },
});
await vitest.close();
