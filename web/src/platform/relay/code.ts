// Reads a code as people type it.

import { CODE_LENGTH } from '@tinfront/relay/code';

/** The code that someone meant: in any letter case, and with O for 0 or I and L for 1. */
export function readCode(typed: string): string | undefined {
  const code = typed.toUpperCase().replaceAll('O', '0').replace(/[IL]/g, '1');
  return code.length === CODE_LENGTH && /^[0-9A-TV-Z]+$/.test(code) ? code : undefined;
}
