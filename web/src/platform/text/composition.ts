// Tells the keys that belong to an input method, as for Japanese or Chinese, from the game's own.

/** The `keyCode` of any press that an input method has taken. */
const TAKEN = 229;

/** Safari before 27 ends the composition first, so its last key is known only by its `keyCode`. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === TAKEN;
}

/** A `keydown` handler for a field, which calls `submit` on an Enter that confirms no word. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // This press must neither submit a form, nor click a button that `submit` gives the focus to.
    event.preventDefault();
    if (!isComposing(event)) submit();
  };
}
