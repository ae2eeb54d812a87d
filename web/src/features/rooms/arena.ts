// A room's custom arena: the host's from the shelf, and a guest's as the host last sent it.

import { customArena, customName } from '../../game/arenas/custom';
import { codeOfArena } from '../../game/arenas/link';
import { borrowArena, receiveArena } from '../../game/arenas/shelf';
import { alertError, alertPlayer } from '../../platform/notices';

export class RoomArena {
  /** It is at hand at once, since a match may start before the pickers know of it. */
  #sent: { code: string; text: string } | undefined;

  receive(text: string): void {
    this.#sent = { code: codeOfArena(text), text };
    borrowArena(text).catch((error: Error) =>
      alertPlayer(`The host’s arena cannot be used: ${error.message}`),
    );
  }

  textOf(id: string | null): string | undefined {
    const sent = this.#sent;
    const isSent = sent && customName(id) !== undefined && id?.startsWith(sent.code);
    return isSent ? sent.text : customArena(id)?.text;
  }

  /** The same, for a match that is being entered. An arena that is played on is kept. */
  play(id: string): string | undefined {
    const text = this.textOf(id);
    if (text !== undefined) receiveArena(text).catch(alertError);
    return text;
  }
}
