// Checks a file of game data, such as a look or a sound set, against its schema.

import * as v from 'valibot';

/** Throws an error that names the file, the first field that is wrong, and what it should be. */
export function checkData<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  file: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error([file, v.getDotPath(issue), issue.message].filter(Boolean).join(': '));
}

/** Files by their names, without folder or ending. */
export function byName<Value>(files: Record<string, Value>): Map<string, Value> {
  return new Map(
    Object.entries(files).map(([path, value]) => [path.replace(/.*\/|\.toml$/g, ''), value]),
  );
}
