// Unit tests sit beside their source and run in Node, the engine included.

import wasm from 'vite-plugin-wasm';
import { defineConfig } from 'vitest/config';
import { toml } from './scripts/build/toml.ts';

export default defineConfig({
  plugins: [wasm(), toml()],
  test: {
    include: ['{web,workers/*}/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    // Vitest would keep one core back for watching.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
