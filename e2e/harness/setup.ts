// Runs before any test, so that no test's time goes on compiling.

import { read } from '../../scripts/shell';

/** Builds the lab as the Rust tests do, and so at no cost after them. */
export default function buildLab(): void {
  const build = ['test', '--locked', '--workspace', '--no-run', '--message-format=json'];
  const messages = read('cargo', build).trim().split('\n');
  process.env.TINFRONT_LAB = messages
    .map((line) => JSON.parse(line))
    .find(({ target, profile }) => target?.name === 'lab' && !profile.test).executable;
}
