import { createHash } from 'node:crypto';
import type { Picture } from '../../games/view.js';
import type { Message } from '../../sessions/message.js';
import type { Log, Meter, Receipt } from '../ports.js';
import type { Clock } from '../system.js';
import type { Send } from './edit-route.js';
import { type Image, type Renderer, PictureQueue } from './picture-queue.js';
import { Uplink } from './uplink.js';

/** Words a message, more fully if it has to do without its picture. */
export type Draft = (hasPicture: boolean) => Message;

/** The most that a message may carry. It gets less if the bot or its line is busy. */
export type PictureWish = 'replay' | 'still' | 'none';

/** What the pictures of all messages share: the renderer, and the line to Discord. */
export class Attachments {
  readonly uplink: Uplink;
  private readonly queue: PictureQueue | null;
  /** The size of the last picture of each type, as a guess at the next. */
  private readonly bytes = { png: 15_000, gif: 50_000 };

  constructor(private readonly deps: { renderer: Renderer | null; clock: Clock; log: Log; meter?: Meter }) {
    this.queue = deps.renderer && new PictureQueue(deps.renderer, deps);
    this.uplink = new Uplink(deps.clock);
  }

  get areOn(): boolean {
    return this.queue !== null;
  }

  /** Whether a picture that was left out can be added now. */
  get hasSpareRoom(): boolean {
    return (this.queue?.isIdle ?? false) && this.uplink.hasRoom(this.bytes.png, 'gif');
  }

  noteRefusal(): void {
    this.deps.meter?.pictureFallback('text');
  }

  forNewMessage(): Attachment {
    return new Attachment(this);
  }

  /** Under load a replay falls back to a still, and a still to text. */
  async draw(picture: Picture, wish: PictureWish): Promise<Image | 'busy' | 'failed'> {
    const { queue, uplink, bytes } = this;
    const wantsReplay = wish === 'replay' && uplink.hasRoom(bytes.gif, 'gif');
    const drawn = queue && uplink.hasRoom(bytes.png, 'png') ? await queue.draw(picture, wantsReplay) : 'busy';
    if (typeof drawn !== 'string') bytes[drawn.type] = drawn.bytes.length;
    // Others may have filled the line while this one was being drawn.
    const image = typeof drawn === 'string' || uplink.hasRoom(drawn.bytes.length, 'png') ? drawn : 'busy';
    if (typeof image === 'string') this.deps.meter?.pictureFallback('text');
    else if (wish === 'replay' && image.type === 'png') this.deps.meter?.pictureFallback('still');
    return image;
  }
}

/** The picture of one message. It is uploaded with every write, since Discord may drop one that is not. */
export class Attachment {
  /** Its picture was left out to save time. */
  isOwed = false;
  private isRefused = false;
  /** A hash of the last scene, so that an edit which leaves the picture as it is does not replay it. */
  private lastScene: string | null = null;

  constructor(private readonly all: Attachments) {}

  /** Sends the message with its picture, or without if that cannot be drawn in time or is refused. */
  async send(draft: Draft, send: Send, wish: PictureWish): Promise<Receipt> {
    const sendText = (message: Message): Promise<Receipt> => send({ ...message, picture: undefined });
    this.isOwed = false;
    if (wish === 'none' || !this.all.areOn || this.isRefused) return sendText(draft(false));
    const message = draft(true);
    const { picture } = message;
    if (!picture) return sendText(message);

    const isReplayed = this.isNewScene(picture) && wish === 'replay';
    const image = await this.all.draw(picture, wish === 'replay' && !isReplayed ? 'still' : wish);
    if (typeof image === 'string') {
      this.isOwed = image === 'busy';
      return sendText(draft(false));
    }
    const receipt = await this.all.uplink.carry(image.bytes.length, () =>
      send({ ...message, picture: { alt: picture.alt, ...image } }),
    );
    if (receipt.failure !== 'rejected' && receipt.failure !== 'forbidden') return receipt;
    const withoutPicture = await sendText(draft(false));
    this.isRefused = withoutPicture.failure === null;
    if (this.isRefused) this.all.noteRefusal();
    return withoutPicture;
  }

  private isNewScene({ drawing }: Picture): boolean {
    const before = this.lastScene;
    this.lastScene = drawing.replay
      ? createHash('sha1').update(JSON.stringify(drawing.scene)).digest('base64')
      : null;
    return this.lastScene !== null && this.lastScene !== before;
  }
}
