// The channel is laid out from the bottom up, so scroll position 0 is the newest message. At 0 the browser
// follows new messages by itself, and anywhere else it keeps the reader's place.

/** A touch screen seldom comes to rest on exactly 0. */
const SLACK_PX = 4;
const FLASH = [{ background: '#5865f255' }, { background: 'none' }];
const FLASH_MS = 2000;

export function isScrolledUp(): boolean {
  return (document.querySelector('main')?.scrollTop ?? 0) < -SLACK_PX;
}

export function scrollToNewest(): void {
  document.querySelector('main')?.scrollTo({ top: 0 });
}

/** Shows a message and moves the keyboard there, if it still exists. */
export function scrollToMessage(id: string): boolean {
  const message = document.querySelector<HTMLElement>(`article[data-id="${id}"]`);
  message?.focus({ preventScroll: true });
  message?.scrollIntoView({ block: 'center' });
  message?.animate(FLASH, FLASH_MS);
  return message !== null;
}

/** Centres the chosen player in the header, so that the next one is always visible. */
export function scrollToPlayer(): void {
  document.querySelector('header :checked')?.scrollIntoView({ block: 'nearest', inline: 'center' });
}
