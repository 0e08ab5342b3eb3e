import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, buildSync } from 'esbuild';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** All that is run or imported from outside: the program, its backup process, and the libraries. */
function entryPoints(): string[] {
  const manifest: { exports: Record<string, { default?: string }> } = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  );
  const libraries = Object.values(manifest.exports).flatMap(
    (library) => library.default?.replace(/dist(.*)\.js$/, 'src$1.ts') ?? [],
  );
  return ['./src/main.ts', './src/host/backup-process.ts', ...libraries];
}

/** Compiles each file that an entry point reaches, so that what only tests and scripts use does not ship. */
export function compile(folder: string): void {
  const options: BuildOptions = {
    absWorkingDir: ROOT,
    outbase: 'src',
    outdir: join(folder, 'dist'),
    platform: 'node',
    format: 'esm',
    target: 'node20',
    charset: 'utf8',
    logLevel: 'error',
  };
  const { metafile } = buildSync({
    ...options,
    entryPoints: entryPoints(),
    bundle: true,
    packages: 'external',
    write: false,
    metafile: true,
  });
  buildSync({ ...options, entryPoints: Object.keys(metafile.inputs) });
  copyFileSync(join(ROOT, 'src/db/schema.sql'), join(folder, 'dist/db/schema.sql'));
}
