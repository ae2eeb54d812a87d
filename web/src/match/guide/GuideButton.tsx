// The ways into the guide, which is fetched when it is first opened.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { lazyDialog } from '../../ui/lazy';
import type { GuideProps } from './Guide';

export const GuideDialog = lazyDialog(
  'Loading the guide',
  async () => (await import('./Guide')).Guide,
);

export function GuideButton(props: Omit<GuideProps, 'onClose'> & ButtonProps): JSX.Element {
  const { catalog, faction, ...button } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        <Icon name="info" />
        Guide
      </Button>
      {open && <GuideDialog {...{ catalog, faction }} onClose={() => setOpen(false)} />}
    </>
  );
}
