// Cuts the engine in two, so that the first download holds only what every match needs. The rest
// is what can be reached only through `sim::deferred`. It shares the first part's memory, and
// fills a table through which the first part calls it.

import binaryen from 'binaryen';

/** The table of the deferred functions. */
const ENTRIES = 'deferred';
/** The name under which the rest imports from the first part. */
const FIRST = 'first';

const NO_LIMIT = 2 ** 32 - 1;

type Module = binaryen.Module;
/** Binaryen's typings leave out a table's type. */
type TypedTables = {
  addTable(name: string, least: number, most: number, type: binaryen.Type): void;
};

export interface Parts {
  whole: Uint8Array;
  first: Uint8Array;
  rest: Uint8Array;
}

function list<Item>(count: number, at: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => at(index));
}

function functionsOf(module: Module): binaryen.FunctionInfo[] {
  return list(module.getNumFunctions(), (index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
}

function globalsOf(module: Module): binaryen.GlobalInfo[] {
  return list(module.getNumGlobals(), (index) =>
    binaryen.getGlobalInfo(module.getGlobalByIndex(index)),
  );
}

function tablesOf(module: Module): binaryen.TableInfo[] {
  return list(module.getNumTables(), (index) =>
    binaryen.getTableInfo(module.getTableByIndex(index)),
  );
}

function dropUnused(module: Module): void {
  module.runPasses(['remove-unused-module-elements']);
}

/** Has each entry call on through the table, and drops all that only the entries used. */
function cutOff(first: Module, entries: binaryen.FunctionInfo[]): void {
  first.addTable(ENTRIES, entries.length, entries.length);
  first.addTableExport(ENTRIES, ENTRIES);
  entries.forEach(({ name, params, results }, place) => {
    const given = binaryen.expandType(params).map((type, index) => first.local.get(index, type));
    const call = first.call_indirect(ENTRIES, first.i32.const(place), given, params, results);
    first.removeFunction(name);
    first.addFunction(name, params, results, [], call);
  });
  const imports = functionsOf(first).filter(({ module }) => module);
  dropUnused(first);
  // The first part passes JavaScript's functions on to the rest.
  for (const { name, module, base, params, results } of imports)
    if (!first.getFunction(name))
      first.addFunctionImport(name, `${module}`, `${base}`, params, results);
}

/** A module of the entries, and of what they use that the first part has dropped. */
function gather(whole: Module, first: Module, entries: string[]): Module {
  const rest = new binaryen.Module();
  const kept = new Set(functionsOf(first).map(({ name }) => name));
  rest.setFeatures(whole.getFeatures());
  rest.setMemory(0, NO_LIMIT);
  rest.addMemoryImport('0', FIRST, 'memory');
  functionsOf(whole).forEach(({ name, params, results, vars, body }, index) => {
    if (kept.has(name) && !entries.includes(name))
      rest.addFunctionImport(name, FIRST, `$${index}`, params, results);
    else rest.addFunction(name, params, results, vars, rest.copyExpression(body));
  });
  for (const { name, type, mutable } of globalsOf(whole))
    rest.addGlobalImport(name, FIRST, `$${name}`, type, mutable);
  // The first table holds functions. The other holds JavaScript's values, for wasm-bindgen.
  tablesOf(whole).forEach(({ name }, index) => {
    (rest as TypedTables).addTable(
      name,
      0,
      NO_LIMIT,
      index ? binaryen.externref : binaryen.funcref,
    );
    rest.addTableImport(name, FIRST, `$${name}`);
  });
  rest.addTableImport(ENTRIES, FIRST, ENTRIES);
  rest.addActiveElementSegment(ENTRIES, ENTRIES, entries, rest.i32.const(0));
  dropUnused(rest);
  return rest;
}

function exportImports(first: Module, rest: Module): void {
  const isFromFirst = ({ module, base }: { module: string | null; base: string | null }): boolean =>
    module === FIRST && base !== ENTRIES;
  for (const { name, base } of functionsOf(rest).filter(isFromFirst))
    first.addFunctionExport(name, base ?? '');
  for (const { name, base } of globalsOf(rest).filter(isFromFirst))
    first.addGlobalExport(name, base ?? '');
  for (const { name, base } of tablesOf(rest).filter(isFromFirst))
    first.addTableExport(name, base ?? '');
}

function emit(module: Module): Uint8Array {
  const bytes = module.emitBinary();
  module.dispose();
  // This throws, with the cause, unless it is valid.
  new WebAssembly.Module(bytes as Uint8Array<ArrayBuffer>);
  return bytes;
}

/** Defers the functions whose names start with `prefix`. The modules that it gives have no names. */
export function split(named: Uint8Array, prefix: string): Parts {
  const [whole, first] = [binaryen.readBinary(named), binaryen.readBinary(named)];
  const entries = functionsOf(whole).filter(({ name }) => name.startsWith(prefix));
  cutOff(first, entries);
  const names = entries.map(({ name }) => name);
  const rest = gather(whole, first, names);
  exportImports(first, rest);
  return { whole: emit(whole), first: emit(first), rest: emit(rest) };
}
