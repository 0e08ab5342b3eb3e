import '@skyra/discord-components-core/discord-command.js';
import '@skyra/discord-components-core/discord-embed.js';
import '@skyra/discord-components-core/discord-embed-description.js';
import '@skyra/discord-components-core/discord-file-attachment.js';
import '@skyra/discord-components-core/discord-message.js';
import '@skyra/discord-components-core/discord-reply.js';
import { html, nothing, type TemplateResult } from 'lit';
import type { ShownEmbed, ShownFile, ShownMessage, ShownPicture } from '../protocol.js';
import { avatarOf } from './avatar.js';
import { controlRow } from './controls.js';
import { markdown, messageLink } from './markdown.js';
import type { Scene } from './scene.js';
import { formatTime } from './time.js';

type Part = TemplateResult | typeof nothing;

function heading({ command, replyTo }: ShownMessage, scene: Scene): Part {
  if (command) {
    const { user, name } = command;
    return html`<discord-command slot="reply" author=${user.name} avatar=${avatarOf(user)} command=${name}>
    </discord-command>`;
  }
  if (!replyTo) return nothing;
  const { id, author, summary } = replyTo;
  return html`<discord-reply slot="reply" author=${author.name} avatar=${avatarOf(author)}>
    ${messageLink(id, summary, scene)}
  </discord-reply>`;
}

/** Space is reserved for the picture before it loads, so that the buttons below it stay where they are. */
function image({ url, name, description, width, height }: ShownPicture): Part {
  const shape = `aspect-ratio: ${width} / ${height}`;
  return html`<img slot="fields" src=${url} alt=${description ?? name} style=${shape} />`;
}

/** The title and picture go in slots: the library's own would look up emoji online and ignore alt text. */
function embed({ title, description, color, picture }: ShownEmbed, scene: Scene): Part {
  const colour = color === undefined ? nothing : `#${color.toString(16).padStart(6, '0')}`;
  return html`<discord-embed slot="embeds" color=${colour}>
    ${title ? html`<h3 slot="description">${markdown(title, scene)}</h3>` : nothing}
    <discord-embed-description slot="description">${markdown(description ?? '', scene)}</discord-embed-description>
    ${picture ? image(picture) : nothing}
  </discord-embed>`;
}

function attachment({ name, url, bytes }: ShownFile): Part {
  return html`<discord-file-attachment slot="attachments" name=${name} href=${url} .bytes=${bytes} bytes-unit="bytes">
  </discord-file-attachment>`;
}

/** The library's own notice cannot be dismissed by keyboard. */
function privateNotice(messageId: string, scene: Scene): Part {
  return html`<p slot="thread" class="notice">
    Only you can see this ·
    <button @click=${() => scene.act({ type: 'dismiss', messageId })}>Dismiss message</button>
  </p>`;
}

/** The article gets the focus when a message has no buttons. A tabindex on the library's own element would hide the buttons from Tab. */
export function message(shown: ShownMessage, scene: Scene): TemplateResult {
  const { id, author, content } = shown;
  return html`<article tabindex="-1" data-id=${id}>
    <discord-message
      class=${shown.isPrivate ? 'private' : ''}
      author=${author.name}
      avatar=${avatarOf(author)}
      .bot=${author.isBot}
      .timestamp=${formatTime(shown.createdAtMs, 't')}
      .edited=${shown.isEdited && content !== ''}
      .highlight=${shown.mentionsViewer}
    >
      ${heading(shown, scene)}
      ${shown.isLoading ? `${author.name} is thinking…` : markdown(content, scene)}
      ${shown.files.map(attachment)}
      ${shown.embeds.map((it) => embed(it, scene))}
      ${shown.rows.map((row) => controlRow(row, id, scene))}
      ${shown.isPrivate ? privateNotice(id, scene) : nothing}
    </discord-message>
  </article>`;
}
