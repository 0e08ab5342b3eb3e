import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { compile, ROOT } from '../../scripts/compile.js';

export { ROOT };
export const READY = 'Connected and ready to play';

export type Variables = Record<string, string | undefined>;

export interface Exit {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Compiles the source into `folder`, out of the way of anyone rebuilding dist. Returns the program's path. */
export function compileInto(folder: string): string {
  compile(folder);
  for (const file of ['package.json', 'index.js']) copyFileSync(join(ROOT, file), join(folder, file));
  for (const name of ['node_modules', 'locales'])
    symlinkSync(join(ROOT, name), join(folder, name), 'junction');
  return join(folder, 'dist', 'main.js');
}

/** A child process. It inherits only PATH, so that a developer's own token and database are out of reach. */
export class Program {
  stdout = '';
  stderr = '';
  readonly exited: Promise<Exit>;
  private readonly child: ChildProcess;

  constructor([command = '', ...args]: readonly string[], cwd: string, variables: Variables) {
    this.child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...variables } });
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.exited = once(this.child, 'close').then(([code]) => ({
      code,
      stdout: this.stdout,
      stderr: this.stderr,
    }));
  }

  /** Resolves to the first match in its output, and rejects if it exits without one. */
  printed(words: string | RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const found = this.stdout.match(words);
        if (found) resolve(found[0]);
      };
      look();
      this.child.stdout?.on('data', look);
      this.exited.then(({ code, stdout, stderr }) => {
        reject(new Error(`Exited with ${code} before printing ${String(words)}:\n${stdout}${stderr}`));
      }, reject);
    });
  }

  type(keys: string): void {
    this.child.stdin?.write(keys);
  }

  kill(signal: NodeJS.Signals): Promise<Exit> {
    this.child.kill(signal);
    return this.exited;
  }

  /** As when the reader of a pipe hangs. Resolves when the process has ended, unlike `exited`. */
  async pauseReading(): Promise<void> {
    this.child.stdout?.pause();
    await once(this.child, 'exit');
  }

  resumeReading(): void {
    this.child.stdout?.resume();
  }

  /** As when the reader of a pipe has gone. */
  stopReading(): void {
    this.child.stdout?.destroy();
  }
}
