// Why a player is not in a room, worked out from what the network has shown, and what to do next.

import type { Objection } from '../../platform/network/nostrServer';
import type { Refusal } from './messages';

export type Trouble =
  'empty' | 'version' | 'noSignalling' | 'noRoute' | 'otherTab' | Objection['cause'] | Refusal;

/** How long, in milliseconds, to look before saying what is wrong. The search goes on after. */
const PATIENCE = { signalling: 8000, answer: 8000, host: 20_000 };

/** What is known to one who is looking for a room. */
export interface Search {
  /** Whether signalling is up. Null until the first try has ended. */
  signalling: boolean | null;
  /** What a server has against us, if that is why it is down. */
  objection: Objection['cause'] | null;
  /** For how long that has been so. */
  waited: number;
  dialling: boolean;
  /** A peer answered, but no path to it was found. */
  blocked: boolean;
  /** We are linked to someone who is in the room. */
  metMember: boolean;
  metOtherVersion: boolean;
}

/** Null while it is too soon to say. */
export function diagnose(search: Search): Trouble | null {
  const { signalling, waited } = search;
  if (search.metMember) return waited > PATIENCE.host ? 'noRoute' : null;
  if (search.metOtherVersion) return 'version';
  if (search.objection) return search.objection;
  if (!signalling)
    return signalling === false || waited > PATIENCE.signalling ? 'noSignalling' : null;
  if (search.blocked) return 'noRoute';
  return waited > PATIENCE.answer && !search.dialling ? 'empty' : null;
}

/** For one who is let in to watch, having come to play. */
export const BENCHED =
  'Every seat is taken, so you are watching. You can take one that comes free.';

/** A server's own words, for whoever can act on them. */
export function quote({ server, reason }: Objection): string {
  return reason ? `${server} says: “${reason}”` : `${server} gives no reason.`;
}

export interface Explanation {
  title: string;
  advice: string;
  /** Whether the game is still trying, and will go in by itself if things change. */
  trying: boolean;
}

/** What silence means where a server may be refusing the others' messages, which we cannot see. */
const UNANSWERED: Explanation = {
  title: 'Nobody has answered to this code',
  advice:
    'Check the code. If it is right, your friend may be away, or a public server may be holding up their answer, and their lobby will say so. You will join as soon as it comes.',
  trying: true,
};

export function explain(trouble: Trouble, overPublicServers: boolean): Explanation {
  return trouble === 'empty' && overPublicServers ? UNANSWERED : EXPLANATIONS[trouble];
}

export const EXPLANATIONS: Record<Trouble, Explanation> = {
  empty: {
    title: 'Nobody is in a room with this code',
    advice:
      'Check the code, or ask for the link again. If your friend has left the game to send it, you will join as soon as they are back.',
    trying: true,
  },
  version: {
    title: 'This room is on another version of Tinfront',
    advice: 'Update your game. If it is already the newest, ask the others to update theirs.',
    trying: true,
  },
  noSignalling: {
    title: 'The server that introduces players cannot be reached',
    advice: 'Check your connection, or try again in a while. You can still play against bots.',
    trying: true,
  },
  throttled: {
    title: 'The server that introduces players is limiting your network',
    advice: 'It has had too many messages from your address. This usually passes within a minute.',
    trying: true,
  },
  wrongClock: {
    title: 'This device’s clock is wrong',
    advice:
      'The server that introduces players refuses messages with the wrong time. Set the date and time to automatic.',
    trying: true,
  },
  barred: {
    title: 'The server that introduces players has turned you away',
    advice:
      'Try another network. Whoever runs this site can name other servers in its config.json.',
    trying: true,
  },
  noRoute: {
    title: 'The room is there, but your network cannot reach it',
    advice:
      'Try another network, such as mobile data in place of Wi-Fi, or turn off your VPN. Whoever runs this site can mend it for everyone by adding a TURN server.',
    trying: true,
  },
  full: {
    title: 'This room is full',
    advice:
      'Every seat is taken, and so is every place to watch. Try again when someone has left, or find another room.',
    trying: false,
  },
  onlySeats: {
    title: 'Nobody else can watch in this room',
    advice: 'Every place to watch is taken, but a seat is free if you would like to play.',
    trying: false,
  },
  kicked: {
    title: 'The host has removed you from this room',
    advice: 'You cannot join it again. Find another room, or open your own.',
    trying: false,
  },
  private: {
    title: 'This room has gone private',
    advice: 'It has a new code now. Ask someone in it for the new link, or find another room.',
    trying: false,
  },
  otherTab: {
    title: 'You are in this room in another tab',
    advice: 'One browser is one player, so your place has moved there. You can bring it back.',
    trying: false,
  },
};
