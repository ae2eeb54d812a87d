// The front screen, or the title when there is none, with the notices over it.

import { Fragment, type JSX } from 'preact';
import { screens } from '../platform/navigation';
import { trouble } from '../platform/trouble';
import { NoticeBoard } from '../ui/NoticeBoard';
import { DropZone } from './DropZone';
import { TitleScreen } from './title/TitleScreen';
import { TroubleScreen } from './title/TroubleScreen';
import './App.css';

export function App(): JSX.Element {
  if (trouble.value) return <TroubleScreen message={trouble.value} />;
  const front = screens.value.at(-1);
  return (
    <>
      {front ? <Fragment key={front}>{front.view}</Fragment> : <TitleScreen />}
      <DropZone />
      <NoticeBoard />
    </>
  );
}
