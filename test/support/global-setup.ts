import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { compileInto } from './process.js';

declare module 'vitest' {
  export interface ProvidedContext {
    /** A folder with the compiled program, laid out as the installed package is. */
    build: string;
  }
}

/** Builds the program and the playground's page once, for all the tests that start a process or a browser. */
export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'skunk-alley-build-'));
  compileInto(folder);
  await import('../../scripts/build-page.js');
  project.provide('build', folder);
  return () => rmSync(folder, { recursive: true });
}
