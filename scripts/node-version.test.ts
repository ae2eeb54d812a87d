import { expect, test } from 'vitest';
import { engines } from '../package.json';
import { packages } from '../package-lock.json';
import { nodeProblem } from './node-version.js';

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('Node %s will do', (version) => {
  expect(nodeProblem(version, engines.node)).toBeUndefined();
});

test.each(['18.20.4', '20.18.3', '21.0.0', '21.7.3', '22.11.0'])('Node %s is named', (version) => {
  expect(nodeProblem(version, engines.node)).toContain(
    `needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${version}`,
  );
});

test('the versions promised are those that the bundler installs on', () => {
  for (const name of ['vite', 'rolldown']) {
    expect(packages[`node_modules/${name}`].engines.node).toBe(engines.node);
  }
});
