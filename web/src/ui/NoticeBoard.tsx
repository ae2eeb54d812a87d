// Shows the notices and the waits at the top of the screen.

import { createPortal, type JSX } from 'preact';
import { dismiss, notices } from '../platform/notices';
import { Button } from './Button';
import { openDialogs } from './Dialog';
import { WaitPlate } from './WaitPlate';
import { waits } from './waiting';
import './NoticeBoard.css';

export function NoticeBoard(): JSX.Element {
  const problems = notices.value.filter(({ problem }) => problem);
  const news = notices.value.filter(({ problem }) => !problem);
  const board = (
    <div class="notices">
      {problems.map((notice) => (
        <div key={notice.message} class="notice notice-problem plate">
          <p role="alert">{notice.message}</p>
          <Button small onClick={() => dismiss(notice)}>
            OK
          </Button>
        </div>
      ))}
      <div class="notices-news" aria-live="polite">
        {waits.value.map((wait) => (
          <WaitPlate key={wait} wait={wait} />
        ))}
        {news.map(({ message }) => (
          <p key={message} class="notice plate">
            {message}
          </p>
        ))}
      </div>
    </div>
  );
  // Outside a modal dialog it could be neither seen, heard nor dismissed.
  const dialog = openDialogs.value.at(-1);
  return dialog ? createPortal(board, dialog) : board;
}
