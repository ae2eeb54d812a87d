// Where the fields, the entries of their lists and the comments lie in TOML that is known to be sound.

interface Span {
  start: number;
  end: number;
}

export interface Field extends Span {
  key: string;
  entries: Span[];
  /** Whether it is written under headings, as `[vision]` or a run of `[[rules]]`. */
  isTable: boolean;
}

export interface Outline {
  fields: Field[];
  /** One `trails` if something comes before it on its line. */
  comments: (Span & { trails: boolean })[];
}

/** A comment, each of the four kinds of string, a bare word, or one mark. */
const TOKEN =
  /#[^\r\n]*|"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|[\w.+-]+|[\n[\]{},=]/g;

export function outline(text: string): Outline {
  const { fields, comments }: Outline = { fields: [], comments: [] };
  let [depth, startsLine, startsEntry] = [0, true, false];
  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    const end = start + token.length;
    if (token.startsWith('#')) comments.push({ start, end, trails: !startsLine });
    else if (token !== '\n') {
      if (depth === 0 && startsLine) begin(fields, text, { start, end });
      const field = fields.at(-1) as Field;
      if (token === ']' || token === '}') depth--;
      const parts = depth === 0 || (depth === 1 && token === ',');
      if (!field.isTable && startsEntry && !parts) field.entries.push({ start, end });
      const entry = field.entries.at(-1);
      if (entry && (field.isTable || !parts)) entry.end = end;
      if (token === '[' || token === '{') depth++;
      startsEntry = parts && text[start] !== '{' && depth === 1;
      field.end = end;
    }
    startsLine = token === '\n';
  }
  return { fields, comments };
}

/** Starts a field or a heading's entry, unless the line belongs to the heading above it. */
function begin(fields: Field[], text: string, first: Span): void {
  const [last, isTable] = [fields.at(-1), text[first.start] === '['];
  if (last?.isTable && !isTable) return;
  const key = /[\w-]+/.exec(text.slice(first.start, first.start + 80))?.[0] ?? '';
  if (!isTable || last?.key !== key) fields.push({ ...first, key, isTable, entries: [] });
  if (isTable) fields.at(-1)?.entries.push({ ...first });
}
