// Where a player has put the touch buttons, for each way of holding the screen.

import * as v from 'valibot';

/** The buttons that can be moved, with their names. */
export const TOUCH_BUTTONS = {
  ability: 'Ability',
  throw: 'Throw',
  dodge: 'Dodge',
  reload: 'Reload',
  sights: 'Sights',
  use: 'Use',
  fire: 'Fire',
} as const;

export type TouchButtonId = keyof typeof TOUCH_BUTTONS;

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** A button's middle, in shares of the screen from the moving thumb's side and from the top. */
const PlaceSchema = v.object({ x: share, y: share });
const PlacesSchema = v.object(
  v.entriesFromList(Object.keys(TOUCH_BUTTONS) as TouchButtonId[], v.optional(PlaceSchema)),
);

export type TouchPlace = v.InferOutput<typeof PlaceSchema>;
/** A button that is absent is where the layout puts it. */
export type TouchPlaces = v.InferOutput<typeof PlacesSchema>;

export const TouchPlacesSchema = v.object({ upright: PlacesSchema, sideways: PlacesSchema });
