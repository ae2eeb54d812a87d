// Runs one of scripts/tasks. It is plain JavaScript with no libraries, because on a fresh clone
// its first job is to install them.

import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nodeProblem } from './node-version.js';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
const [task, ...args] = process.argv.slice(2);

/** @param {string} file @returns {number} */
function changedAt(file) {
  return statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @returns {void} */
function checkNode() {
  const { engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const problem = nodeProblem(process.versions.node, engines.node);
  if (problem) throw new Error(problem);
}

/** @returns {void} */
function installPackages() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  console.error('Installing the npm packages in package-lock.json into node_modules');
  // An outer `npm install --global` or `npm pack --dry-run` must not pass its flags on.
  const flags = '--no-save --include=dev --ignore-scripts --no-global --no-dry-run --prefix .';
  const { status } = spawnSync(`npm install ${flags}`, {
    cwd: root,
    shell: true,
    stdio: [0, 2, 2],
  });
  if (status !== 0) throw new Error('npm could not install the packages.');
}

/**
 * npm runs `prepare` when another project installs this one from git, which needs a build, and
 * also after `npm install` in the checkout, which does not.
 * @returns {boolean}
 */
function isNeeded() {
  return task !== 'prepare' || realpathSync(process.env.npm_config_local_prefix ?? root) !== root;
}

try {
  checkNode();
  if (isNeeded()) {
    installPackages();
    (await import('tsx/esm/api')).register();
    await (await import(`./tasks/${task}.ts`)).default(args);
  }
} catch (error) {
  console.error(`\n${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
