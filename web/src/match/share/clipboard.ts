// Puts text on the clipboard, even text that is not known yet at the press.

/**
 * Call it within the press, as Safari allows no later write. False where the browser withholds the
 * clipboard, or if the text never comes, which leaves the clipboard as it was.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  // A browser that refuses the write at once never listens for the text.
  if (typeof text !== 'string') text.catch(() => {});
  try {
    if (typeof text === 'string') await navigator.clipboard.writeText(text);
    // Firefox before 127 has none, but allows a write for a few seconds after a press.
    else if (typeof ClipboardItem === 'undefined') return await copy(await text);
    else await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blobOf(text) })]);
    return true;
  } catch {
    return false;
  }
}

function blobOf(text: Promise<string>): Promise<Blob> {
  const blob = text.then((words) => new Blob([words], { type: 'text/plain' }));
  blob.catch(() => {});
  return blob;
}
