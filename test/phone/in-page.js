// Runs in the playground's page before its own script, and hands it snapshots in the server's place.

const streams = [];
window.EventSource = class {
  constructor() {
    streams.push(this);
  }
  close() {}
};

const all = (within, selector) => [...within.querySelectorAll(selector)];
const heightOf = (element) => element?.getBoundingClientRect().height ?? 0;
const wordsOf = (element) => element.textContent.trim().replace(/\s+/g, ' ');

function brokenRows(message, { rows }) {
  return all(message, '.row').flatMap((row, index) => {
    const hasMoves = rows[index].components.some((it) => it.custom_id?.includes(':move.'));
    const isBroken = new Set([...row.children].map(({ offsetTop }) => offsetTop)).size > 1;
    return hasMoves && isBroken ? [`a row of moves breaks: ${wordsOf(row)}`] : [];
  });
}

function cutLabels(message) {
  return all(message, '.label')
    .filter((label) => label.scrollWidth > label.clientWidth)
    .map((label) => `a label is cut: ${wordsOf(label)}`);
}

function wrappedCode(message) {
  return all(message, 'pre').flatMap((block) => {
    const lines = block.textContent.trimEnd().split('\n');
    const { lineHeight, paddingTop } = getComputedStyle(block);
    const shown = (heightOf(block) - 2 * parseFloat(paddingTop)) / parseFloat(lineHeight);
    const longest = lines.reduce((a, b) => (b.length > a.length ? b : a));
    return Math.round(shown) > lines.length ? [`a code block wraps: ${longest}`] : [];
  });
}

function overflow(message) {
  const edge = message.getBoundingClientRect().right - parseFloat(getComputedStyle(message).paddingRight);
  const over = all(message, ':not(.options, .options *)').findLast(
    (part) => part.getBoundingClientRect().right > edge + 1,
  );
  return over ? [`something overflows: ${wordsOf(over).slice(0, 40) || over.localName}`] : [];
}

window.show = async (snapshot, widthPx) => {
  document.body.style.width = `${widthPx}px`;
  streams.at(-1).onmessage({ data: JSON.stringify(snapshot) });
  // The components draw themselves in microtasks, which are all done by the next task.
  await new Promise((resolve) => setTimeout(resolve));
  // Laying the page out makes it ask for the fonts that it needs.
  heightOf(document.body);
  await document.fonts.ready;
  return all(document, 'discord-message');
};

window.measure = async (snapshot, widthPx, narrowPx) => {
  const messages = await window.show(snapshot, widthPx);
  const heights = messages.map((message) => heightOf(message) - heightOf(message.querySelector('.notice')));
  document.body.style.width = `${narrowPx}px`;
  return messages.map((message, index) => ({
    heightPx: Math.round(heights[index]),
    flaws: [brokenRows, cutLabels, wrappedCode, overflow].flatMap((find) =>
      find(message, snapshot.messages[index]),
    ),
  }));
};
