// `npm run build`. A production install runs it too, so it needs no development dependency.
import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compile, ROOT } from './compile.js';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
compile(ROOT);
await import('./build-page.js');
// Only the libraries' users need types, and npm installs the compiler to make a package for them.
if (existsSync(join(ROOT, 'node_modules/typescript'))) {
  await import('./message-types.js');
  execSync('tsc -p tsconfig.build.json', { cwd: ROOT, stdio: 'inherit' });
}
