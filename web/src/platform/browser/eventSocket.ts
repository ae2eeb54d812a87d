// A WebSocket's stand-in over plain HTTP: an event stream down, and posts up. iOS extends an
// accepted self-signed certificate to these, but not to `wss:`. See the relay's `event-stream.ts`.

const CLOSED_ABNORMALLY = 1006;

export class EventSocket extends EventTarget {
  readyState: number = WebSocket.CONNECTING;
  readonly bufferedAmount = 0;
  readonly #stream: EventSource;
  #postTo = '';
  #unsent: string[] = [];
  #posted = Promise.resolve();

  constructor(socketUrl: string) {
    super();
    const url = socketUrl.replace(/^ws/, 'http');
    this.#stream = new EventSource(url);
    this.#stream.addEventListener('ready', ({ data }) => {
      this.#postTo = `${url}/${data}`;
      this.readyState = WebSocket.OPEN;
      this.dispatchEvent(new Event('open'));
    });
    this.#stream.addEventListener('message', ({ data }) => {
      this.dispatchEvent(new MessageEvent('message', { data }));
    });
    this.#stream.addEventListener('ping', () => this.send(''));
    this.#stream.addEventListener('close', ({ data }) => this.#end(JSON.parse(data)));
    this.#stream.addEventListener('error', () => this.#fail());
  }

  /** Takes one line of text. One post is in flight at a time, which keeps the lines in order. */
  send(line: string): void {
    if (this.#unsent.push(line) > 1) return;
    this.#posted = this.#posted.then(() => this.#post()).catch(() => this.#fail());
  }

  close(code?: number, reason?: string): void {
    this.#end({ code, reason });
  }

  async #post(): Promise<void> {
    const body = this.#unsent.splice(0).join('\n');
    if (this.readyState !== WebSocket.OPEN) return;
    const response = await fetch(this.#postTo, { method: 'POST', body });
    if (!response.ok) this.#fail();
  }

  #fail(): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.dispatchEvent(new Event('error'));
    this.#end({ code: CLOSED_ABNORMALLY });
  }

  #end(why: CloseEventInit): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    // Left open, the stream would reconnect by itself, as a caller with no subscriptions.
    this.#stream.close();
    this.dispatchEvent(new CloseEvent('close', why));
  }
}
