import '@skyra/discord-components-core/discord-header.js';
import '@skyra/discord-components-core/discord-mention.js';
import '@skyra/discord-components-core/discord-quote.js';
import '@skyra/discord-components-core/discord-spoiler.js';
import '@skyra/discord-components-core/discord-subscript.js';
import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import { everyone, type Scene } from './scene.js';
import { timestamp } from './time.js';

/** Every field that a node of the markdown parser can have. */
interface Node {
  type: string;
  content?: string | Node[];
  id?: string;
  name?: string;
  fullName?: string;
  target?: string;
  level?: number;
  timestamp?: string;
  format?: string;
}

type Rendered = TemplateResult | string | Rendered[];

const parse = SimpleMarkdown.parserFor({
  ...rulesExtended,
  // The page draws keycap emojis itself, since its font lacks them. The text rule must leave their digit alone.
  keycap: {
    order: 0,
    match: (source) => /^(\d)\ufe0f?\u20e3/.exec(source),
    parse: ([, digit]) => ({ content: digit }),
  },
  text: {
    ...SimpleMarkdown.defaultRules.text,
    match: (source) => /^.+?(?=\d\ufe0f?\u20e3|[^\da-z ]|\w+:\S|$)/is.exec(source),
  },
  // Discord has bulleted lists, and the parser does not.
  bullet: {
    order: 0,
    match: (source, _, before) => (/(^|\n)$/.test(before) ? /^[-*] +(.+)\n?/.exec(source) : null),
    parse: ([, line = ''], parseInner, state) => ({ content: parseInner(line, state) }),
  },
});

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/;

export function messageLink(messageId: string, label: Rendered, scene: Scene): Rendered {
  const jump = (event: Event): void => {
    event.preventDefault();
    scene.jumpTo(messageId);
  };
  return html`<a href="#${messageId}" @click=${jump}>${label}</a>`;
}

/** As in Discord, a link to a message leads to it, and a bare one is shown as its channel. */
function link({ type, target = '' }: Node, label: Rendered, scene: Scene): Rendered {
  if (!/^https?:\/\//.test(target)) return label;
  const [, messageId] = MESSAGE_LINK.exec(target) ?? [];
  if (!messageId) return html`<a href=${target} target="_blank" rel="noreferrer">${label}</a>`;
  return messageLink(messageId, type === 'link' ? label : `#${scene.channel.name} › 💬`, scene);
}

function mention(type: 'user' | 'slash' | 'channel', name = 'unknown'): Rendered {
  return html`<discord-mention type=${type}>${name}</discord-mention>`;
}

function renderNode(node: Node, scene: Scene): Rendered {
  const { content = '' } = node;
  const inner = typeof content === 'string' ? content : content.map((child) => renderNode(child, scene));
  switch (node.type) {
    case 'br':
    case 'newline':
      return html`<br />`;
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'bullet':
      return html`<div class="bullet">${inner}</div>`;
    case 'blockQuote':
      return html`<discord-quote>${inner}</discord-quote>`;
    case 'spoiler':
      return html`<discord-spoiler>${inner}</discord-spoiler>`;
    case 'heading':
      return html`<discord-header .level=${node.level}>${inner}</discord-header>`;
    case 'subtext':
      return html`<discord-subscript>${inner}</discord-subscript>`;
    case 'link':
    case 'url':
    case 'autolink':
      return link(node, inner, scene);
    case 'keycap':
      return html`<span class="keycap">${inner}</span>`;
    case 'timestamp':
      return timestamp(Number(node.timestamp), node.format);
    case 'user':
      return mention('user', [...everyone(scene), scene.owner].find(({ id }) => id === node.id)?.name);
    case 'channel':
      return mention('channel', node.id === scene.channel.id ? scene.channel.name : undefined);
    case 'everyone':
    case 'here':
      return mention('user', node.type);
    case 'slashCommand':
      return mention('slash', node.fullName);
    default:
      return node.name ?? node.id ?? inner;
  }
}

/** Builds elements from the parsed tree. No string is ever read as HTML. */
export function markdown(source: string, scene: Scene): Rendered {
  return parse(source, { inline: true }).map((node) => renderNode(node, scene));
}
