// A worker that records the sound sets that it is asked for, so that the page never stalls for them.

import { FILES } from './files';
import { Recorder } from './recording';

const recorder = new Recorder(FILES, (delivery) => {
  const takes = 'takes' in delivery ? delivery.takes : [];
  postMessage(delivery, { transfer: takes.map((take) => take.buffer) });
});

let queue = Promise.resolve();
addEventListener('message', ({ data: name }: MessageEvent<string>) => {
  queue = queue.then(() => recorder.request(name));
});
