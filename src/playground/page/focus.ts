function controlsIn(within?: Element | null): HTMLElement[] {
  return [...(within?.querySelectorAll<HTMLElement>('.control') ?? [])];
}

/**
 * Redraws, and keeps the keyboard's place in a message: on the control with the same label, or else in the same
 * place if its row has kept its shape, or else on the first control, or else on the message. If the message
 * itself has gone, the one that is now last gets the focus.
 */
export function keepingFocus(redraw: () => void): void {
  const focused = document.activeElement;
  const home = focused?.closest('article');
  const label = focused?.textContent;
  const rowLength = (): number => controlsIn(focused?.closest('.row')).length;
  const lengthBefore = rowLength();
  redraw();
  if (!home) return;
  const isHeld = document.activeElement === focused;
  if (isHeld && (focused === home || focused?.textContent === label)) return;

  const message = home.isConnected ? home : [...document.querySelectorAll('article')].at(-1);
  const controls = controlsIn(message);
  const sameLabel = controls.find(({ textContent }) => textContent === label);
  if (!sameLabel && isHeld && rowLength() === lengthBefore) return;
  (sameLabel ?? controls[0] ?? message)?.focus({ preventScroll: true });
}
