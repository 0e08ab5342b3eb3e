// Lists each language's missing messages and mistakes: npm run locales, or npm run locales -- de fr
import { LANGUAGES } from '../src/text/index.js';
import { checkLocale } from './locale-check.js';

const named = process.argv.slice(2);
for (const locale of named.length > 0 ? named : LANGUAGES) {
  const { missing, mistakes } = LANGUAGES.includes(locale)
    ? checkLocale(locale)
    : { missing: [], mistakes: [`there is no locales/${locale}.ftl`] };
  const lines = [...mistakes, ...missing.map((id) => `${id}: missing`)];
  console.log(
    `${locale}: ${lines.length === 0 ? 'complete' : `${missing.length} missing, ${mistakes.length} wrong`}`,
  );
  for (const line of lines) console.log(`  ${line}`);
  if (lines.length > 0) process.exitCode = 1;
}
