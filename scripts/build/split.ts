// Cuts the engine in three, so that the first download holds only what every match needs. One later
// part reads replays, and the rest is what can be reached only through `sim::deferred`. Each shares
// the first part's memory, and fills its own stretch of a table through which it is called.

import binaryen from 'binaryen';

/** The table of the deferred functions. */
const ENTRIES = 'deferred';
/** The name under which a later part imports from the first part. */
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
  replays: Uint8Array;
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

function exportsOf(module: Module): binaryen.ExportInfo[] {
  return list(module.getNumExports(), (index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
}

/** Adds a function that calls on through its place in the table. */
function addStub(module: Module, entry: binaryen.FunctionInfo, place: number): void {
  const { name, params, results } = entry;
  const given = binaryen.expandType(params).map((type, index) => module.local.get(index, type));
  const call = module.call_indirect(ENTRIES, module.i32.const(place), given, params, results);
  module.addFunction(name, params, results, [], call);
}

function dropUnused(module: Module): void {
  module.runPasses(['remove-unused-module-elements']);
}

/** Has each entry call on through the table, and drops all that only the entries used. */
function cutOff(first: Module, entries: binaryen.FunctionInfo[]): void {
  first.addTable(ENTRIES, entries.length, entries.length);
  first.addTableExport(ENTRIES, ENTRIES);
  entries.forEach((entry, place) => {
    first.removeFunction(entry.name);
    addStub(first, entry, place);
  });
  const imports = functionsOf(first).filter(({ module }) => module);
  dropUnused(first);
  // The first part passes JavaScript's functions on to the others.
  for (const { name, module, base, params, results } of imports)
    if (!first.getFunction(name))
      first.addFunctionImport(name, `${module}`, `${base}`, params, results);
}

/** A module of its `own` stretch of the entries, and of what they use that the first part has dropped. */
function gather(whole: Module, first: Module, entries: string[], own: string[]): Module {
  const rest = new binaryen.Module();
  const kept = new Set(functionsOf(first).map(({ name }) => name));
  rest.setFeatures(whole.getFeatures());
  rest.setMemory(0, NO_LIMIT);
  rest.addMemoryImport('0', FIRST, 'memory');
  functionsOf(whole).forEach((info, index) => {
    const { name, params, results, vars, body } = info;
    if (entries.includes(name) && !own.includes(name)) addStub(rest, info, entries.indexOf(name));
    else if (kept.has(name) && !own.includes(name))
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
  const start = entries.findIndex((name) => own.includes(name));
  rest.addActiveElementSegment(ENTRIES, ENTRIES, own, rest.i32.const(start));
  dropUnused(rest);
  return rest;
}

function exportImports(first: Module, rest: Module): void {
  const isFromFirst = ({ module, base }: { module: string | null; base: string | null }): boolean =>
    module === FIRST && !first.getExport(base ?? '');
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

/**
 * The rest starts from the functions whose names start with `prefix`, and the part for replays from
 * the exports that match `readers`. The modules that it gives have no names.
 */
export function split(named: Uint8Array, prefix: string, readers: RegExp): Parts {
  const [whole, first] = [binaryen.readBinary(named), binaryen.readBinary(named)];
  const exported = exportsOf(whole);
  const isReader = (name: string): boolean => {
    // The optimiser merges like functions, so one can be exported under several names.
    const names = exported.filter(({ value }) => value === name);
    return names.length > 0 && names.every((each) => readers.test(each.name));
  };
  const stretches = [isReader, (name: string): boolean => name.startsWith(prefix)].map((isEntry) =>
    functionsOf(whole).filter(({ name }) => isEntry(name)),
  );
  cutOff(first, stretches.flat());
  const names = stretches.map((stretch) => stretch.map(({ name }) => name));
  const [replays, rest] = names.map((own) => gather(whole, first, names.flat(), own)) as [
    Module,
    Module,
  ];
  for (const part of [replays, rest]) exportImports(first, part);
  return { whole: emit(whole), first: emit(first), replays: emit(replays), rest: emit(rest) };
}
