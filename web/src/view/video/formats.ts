// The shapes and sizes that a video comes in, and the kind of file that this browser can make.

import {
  type AudioCodec,
  canEncodeAudio,
  canEncodeVideo,
  MovOutputFormat,
  Mp4OutputFormat,
  type OutputFormat,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';

export type Shape = 'wide' | 'upright';

/** `lines` is the shorter side in pixels. Each frame rate divides the tick rate. */
export const SIZES = {
  small: { lines: 360, frameRate: 30, bitrate: 1_500_000 },
  medium: { lines: 720, frameRate: 60, bitrate: 6_000_000 },
  large: { lines: 1080, frameRate: 60, bitrate: 12_000_000 },
} as const;

export type Size = keyof typeof SIZES;

/** The file is put together in memory, which a phone has little of. */
export const LONGEST_SECONDS = 120;

export const SOUND = { numberOfChannels: 2, sampleRate: 48_000, bitrate: 128_000 } as const;

export interface Picture {
  width: number;
  height: number;
  frameRate: number;
  bitrate: number;
}

export function pictureOf(shape: Shape, size: Size): Picture {
  const { lines, ...rates } = SIZES[size];
  const long = (lines * 16) / 9;
  const [width, height] = shape === 'wide' ? [long, lines] : [lines, long];
  return { width, height, ...rates };
}

export interface Encoding {
  container: OutputFormat;
  video: VideoCodec;
  audio: AudioCodec;
}

/** The most widely playable first. The last needs no sound encoder, which older Safari lacks. */
const ENCODINGS: readonly Encoding[] = [
  { container: new Mp4OutputFormat(), video: 'avc', audio: 'aac' },
  { container: new WebMOutputFormat(), video: 'vp9', audio: 'opus' },
  { container: new WebMOutputFormat(), video: 'vp8', audio: 'opus' },
  { container: new MovOutputFormat(), video: 'avc', audio: 'pcm-s16' },
];

/** Rejects with words for the player if this browser can make no such video. */
export async function chooseEncoding(picture: Picture): Promise<Encoding> {
  if (!('VideoEncoder' in globalThis)) {
    throw new Error(
      isSecureContext
        ? 'This browser cannot make videos. Open the link in a recent Chrome, Edge, Firefox or Safari.'
        : 'Browsers make videos only on sites served over HTTPS, and this one is not.',
    );
  }
  for (const encoding of ENCODINGS) {
    const able = await Promise.all([
      canEncodeVideo(encoding.video, withQuality(picture)),
      canEncodeAudio(encoding.audio, withQuality(SOUND)),
    ]);
    if (able.every(Boolean)) return encoding;
  }
  throw new Error(
    `This browser cannot make a video of ${picture.width} × ${picture.height} with sound. Try another size or another browser.`,
  );
}

function withQuality<Track extends { bitrate: number }>({
  bitrate,
  ...rest
}: Track): Omit<Track, 'bitrate'> & { quality: Quality } {
  return { ...rest, quality: new Quality({ bitrate }) };
}
