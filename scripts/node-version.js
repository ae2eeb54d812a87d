// Checks Node's version before anything is installed, and so with no library.

/**
 * Why this version of Node will not do, if it will not. On others, npm leaves out the bundler's
 * native code without an error.
 * @param {string} version such as 22.11.0
 * @param {string} range `engines.node`, as `^X.Y.0` and `>=X.Y.0` joined by `||`
 * @returns {string | undefined}
 */
export function nodeProblem(version, range) {
  const [major, minor] = version.split('.').map(Number);
  const choices = [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, first, least]) => ({
    fits: major === Number(first) ? minor >= Number(least) : sign === '>=' && major > Number(first),
    words: `${first}.${least} or ${sign === '^' ? `a later ${first}` : 'later'}`,
  }));
  if (choices.some(({ fits }) => fits)) return undefined;
  const needed = choices.map(({ words }) => words).join(', or ');
  return `Building Tinfront needs Node ${needed}. This is Node ${version}: get another from nodejs.org.`;
}
