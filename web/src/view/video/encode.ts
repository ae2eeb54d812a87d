// Makes a video file frame by frame, as fast or as slowly as the device can draw and encode.

import { TICK_RATE } from '@tinfront/sim-worker';
import { AudioBufferSource, BufferTarget, CanvasSource, Output, Quality } from 'mediabunny';
import { sound } from '../sound';
import { type Camera, type Shot, withCamera } from './camera';
import { chooseEncoding, LONGEST_SECONDS, type Picture, SOUND } from './formats';
import { Soundtrack } from './soundtrack';

/** Moments drawn unseen, in seconds, so that the video opens with the camera and soldiers settled. */
const REHEARSAL = [-0.8, -0.55, -0.3, -0.05];
/** Sound is mixed in stretches of this many seconds. */
const STRETCH = 4;

export interface VideoJob {
  shot: Shot;
  picture: Picture;
  /** Without its extension. */
  name: string;
  /** Each frame is drawn here, so it can be watched. */
  canvas: HTMLCanvasElement;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(done: number): void;
}

/** How long the video of a span is. */
export function secondsOf({ from, to }: Pick<Shot, 'from' | 'to'>): number {
  return Math.min((to - from) / TICK_RATE, LONGEST_SECONDS);
}

/** Rejects with words for the player, or with the signal's reason. */
export async function encodeVideo(job: VideoJob): Promise<File> {
  const { shot, picture, name, canvas } = job;
  const { container, video, audio } = await chooseEncoding(picture);
  Object.assign(canvas, { width: picture.width, height: picture.height });
  const quality = ({ bitrate }: { bitrate: number }): Quality => new Quality({ bitrate });
  const tracks = {
    video: new CanvasSource(canvas, { codec: video, quality: quality(picture) }),
    audio: new AudioBufferSource({ codec: audio, quality: quality(SOUND) }),
  };
  const output = new Output({ format: container, target: new BufferTarget() });
  output.addVideoTrack(tracks.video, { frameRate: picture.frameRate });
  output.addAudioTrack(tracks.audio);
  try {
    await output.start();
    await withCamera(shot, canvas, (camera) => record(job, camera, tracks));
    await output.finalize();
  } catch (error) {
    if (output.state === 'started') await output.cancel();
    throw error;
  }
  const parts = output.target.buffer ? [output.target.buffer] : [];
  return new File(parts, name + container.fileExtension, { type: container.mimeType });
}

async function record(
  { shot, picture: { frameRate }, signal, onProgress }: VideoJob,
  camera: Camera,
  tracks: { video: CanvasSource; audio: AudioBufferSource },
): Promise<void> {
  const soundtrack = new Soundtrack(sound.bank, camera.arena, shot.client.catalog);
  const show = async (seconds: number): Promise<void> => {
    signal.throwIfAborted();
    await soundtrack.hear(await camera.expose(seconds), camera.pose, seconds);
  };
  for (const seconds of REHEARSAL) await show(seconds);
  const frames = Math.max(1, Math.round(secondsOf(shot) * frameRate));
  for (let frame = 0; frame < frames; frame++) {
    const [start, end] = [frame / frameRate, (frame + 1) / frameRate];
    await show(start);
    await tracks.video.add(start, end - start);
    if (end - soundtrack.mixed >= STRETCH || frame === frames - 1) {
      await tracks.audio.add(await soundtrack.mixUntil(end));
    }
    onProgress((frame + 1) / frames);
  }
}
