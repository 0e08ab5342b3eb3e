// Writes the types of the English messages, so that a wrong id or a missing argument fails compilation.
import { writeFileSync } from 'node:fs';
import { readMessages } from './fluent.js';

const { entries, errors } = readMessages('en-US');
if (errors.length > 0) throw new Error(`locales/en-US.ftl, ${errors.join('; ')}`);

const members = entries.map(({ id, variables }) => {
  const fields = [...variables].map(([name, type]) => `${name}: ${type}`);
  return `  '${id}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'object'};`;
});
writeFileSync(
  new URL('../src/text/messages.generated.ts', import.meta.url),
  [
    '// Made from locales/en-US.ftl by `npm run typecheck`.',
    'export interface Messages {',
    ...members,
    '}',
    '',
  ].join('\n'),
);
