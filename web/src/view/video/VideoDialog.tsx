// Save video: choose a shape and a size, watch it being made, then save or share the file.

import { useSignal } from '@preact/signals';
import { TICK_RATE } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { sizeOf } from '../../game/replays/describe';
import { nameOf } from '../../game/replays/files';
import { clockText } from '../../game/wording';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { Picker } from '../../ui/Picker';
import { Progress } from '../../ui/Progress';
import type { Shot } from './camera';
import { encodeVideo, secondsOf } from './encode';
import { chooseEncoding, type Picture, pictureOf, type Shape, type Size } from './formats';
import { MadeDialog } from './MadeDialog';
import './VideoDialog.css';

export interface VideoDialogProps extends Shot {
  onClose(): void;
}

interface Choice {
  shape: Shape;
  size: Size;
}

const SHAPES = (['wide', 'upright'] as const).map((value) => ({
  value,
  label: <span class={`video-shape is-${value}`}>{value === 'wide' ? 'Wide' : 'Upright'}</span>,
}));
const SIZES = [
  { value: 'small', label: 'Small' },
  { value: 'medium', label: 'Medium' },
  { value: 'large', label: 'Large' },
] as const;

export function VideoDialog({ onClose, ...shot }: VideoDialogProps): JSX.Element {
  const [choice, setChoice] = useState<Choice>({
    shape: innerHeight > innerWidth ? 'upright' : 'wide',
    size: 'medium',
  });
  const [step, setStep] = useState<File | 'encoding' | { failure?: string }>({});
  const picture = useMemo(() => pictureOf(choice.shape, choice.size), [choice]);
  if (step instanceof File)
    return <MadeDialog file={step} onBack={() => setStep({})} onClose={onClose} />;
  if (step === 'encoding') return <EncodingStep shot={shot} picture={picture} onEnd={setStep} />;
  const onChoose = (next: Choice): void => {
    setChoice(next);
    setStep({});
  };
  const onStart = (): void => setStep('encoding');
  return <Choosing {...{ ...step, shot, choice, picture, onChoose, onStart, onClose }} />;
}

function wordsFor(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface ChoosingProps {
  shot: Shot;
  choice: Choice;
  picture: Picture;
  /** Why the last try came to nothing. */
  failure?: string;
  onChoose(choice: Choice): void;
  onStart(): void;
  onClose(): void;
}

function Choosing(props: ChoosingProps): JSX.Element {
  const { shot, choice, picture, failure, onChoose, onStart, onClose } = props;
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => {
    let current = true;
    const verdict = chooseEncoding(picture).then(() => null, wordsFor);
    void verdict.then((words) => current && setRefusal(words));
    return () => {
      current = false;
    };
  }, [picture]);
  const { width, height, frameRate, bitrate } = picture;
  const seconds = secondsOf(shot);
  const cut = seconds < (shot.to - shot.from) / TICK_RATE;
  const problem = refusal ?? failure;
  const actions = (
    <>
      <Button onClick={onClose}>Close</Button>
      <Button kind="primary" autofocus disabled={refusal !== null} onClick={onStart}>
        Make video
      </Button>
    </>
  );
  return (
    <Dialog title="Save video" class="video" onClose={onClose} actions={actions}>
      {problem && (
        <p class="video-problem" role="alert">
          <Icon name="warning" /> {problem}
        </p>
      )}
      <Picker
        label="Shape"
        options={SHAPES}
        value={choice.shape}
        onChange={(shape) => onChoose({ ...choice, shape })}
      />
      <Picker
        label="Size"
        options={SIZES}
        value={choice.size}
        onChange={(size) => onChoose({ ...choice, size })}
      />
      <p class="hint">
        {cut
          ? `A video can be ${clockText(seconds)} long, so this one stops there.`
          : `${clockText(Math.round(seconds))} with sound.`}{' '}
        {width} × {height}, {frameRate} frames a second, about {sizeOf((seconds * bitrate) / 8)}.
      </p>
    </Dialog>
  );
}

interface EncodingStepProps {
  shot: Shot;
  picture: Picture;
  onEnd(outcome: File | { failure?: string }): void;
}

function EncodingStep({ shot, picture, onEnd }: EncodingStepProps): JSX.Element {
  const monitor = useRef<HTMLCanvasElement>(null);
  const percent = useSignal(0);
  useEffect(() => {
    const canvas = monitor.current;
    if (!canvas) return;
    const life = new AbortController();
    const { signal } = life;
    const onProgress = (done: number): void => {
      percent.value = Math.floor(100 * done);
    };
    void encodeVideo({ shot, picture, name: nameOf(shot.bytes), canvas, signal, onProgress })
      .catch((error: unknown) => ({ failure: `The video was not made. ${wordsFor(error)}` }))
      .then((outcome) => signal.aborted || onEnd(outcome));
    return () => life.abort();
  }, []);
  const cancel = (): void => onEnd({});
  const actions = <Button onClick={cancel}>Cancel</Button>;
  return (
    <Dialog title="Making your video" class="video has-screen" onClose={cancel} actions={actions}>
      <canvas class="video-screen" ref={monitor} />
      <div class="video-progress">
        <Progress label="Video made" share={percent.value / 100} />
        <span aria-hidden="true">{percent.value}%</span>
      </div>
    </Dialog>
  );
}
