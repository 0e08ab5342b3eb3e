import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    tags: [{ name: 'sweep', description: 'Runs at full size in npm run test:long', timeout: 900_000 }],
    // One more than the cores, because many tests wait for a process, a socket or the disk.
    maxWorkers: availableParallelism() + 1,
    // Files share a worker's modules, because importing the bot costs more than most files' tests.
    isolate: false,
    experimental: { fsModuleCache: true },
    restoreMocks: true,
    unstubEnvs: true,
    // Pictures are drawn as on a bare server, where no system font can stand in for a glyph that ours lack.
    env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
    // Generous, so that a busy machine fails nothing: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      include: ['src/**/*.ts'],
      exclude: ['**/*.test.ts', 'src/playground/page/**'],
      reporter: ['text-summary', 'html'],
    },
  },
});
