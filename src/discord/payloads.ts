import type { RawFile } from '@discordjs/rest';
import {
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import type { Outgoing } from '../runtime/ports.js';
import type { Control } from '../sessions/message.js';

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface Payload {
  body: APIInteractionResponseCallbackData;
  files: RawFile[];
}

function componentOf(control: Control): APIComponentInMessageActionRow {
  if ('userPicker' in control) {
    return { type: ComponentType.UserSelect, custom_id: control.id, placeholder: control.userPicker };
  }
  if ('options' in control) {
    const options = control.options.map(({ value, label, isChosen }) => ({
      value,
      label,
      default: isChosen,
    }));
    return {
      type: ComponentType.StringSelect,
      custom_id: control.id,
      placeholder: control.placeholder,
      options,
    };
  }
  return {
    type: ComponentType.Button,
    custom_id: control.id,
    style: STYLES[control.style ?? 'secondary'],
    label: control.label,
    emoji: control.emoji ? { name: control.emoji } : undefined,
    disabled: control.disabled,
  };
}

function embedsOf({ embed, picture }: Outgoing): APIEmbed[] {
  if (!embed) return [];
  const image = picture && { url: `attachment://board.${picture.type}` };
  return [{ title: embed.title, description: embed.body, color: embed.colour, image }];
}

function uploadsOf({ picture, file }: Outgoing): (RawFile & { description?: string })[] {
  if (picture)
    return [
      {
        name: `board.${picture.type}`,
        data: picture.bytes,
        contentType: `image/${picture.type}`,
        description: picture.alt,
      },
    ];
  return file ? [{ name: file.name, data: file.bytes, contentType: file.type }] : [];
}

/** Sets every field, because an edit leaves an omitted field as it was. */
export function payloadOf(message: Outgoing): Payload {
  const files = uploadsOf(message);
  return {
    files,
    body: {
      content: message.content ?? '',
      embeds: embedsOf(message),
      components: (message.rows ?? []).map((row) => ({
        type: ComponentType.ActionRow,
        components: row.map(componentOf),
      })),
      attachments: files.map(({ name, description }, index) => ({
        id: String(index),
        filename: name,
        description,
      })),
      allowed_mentions: { parse: [], users: message.notify?.length ? [...message.notify] : undefined },
    },
  };
}
