import { z } from 'zod';
import { Calendar } from '../calendar.js';
import { BOARD_STYLES } from '../sessions/terms.js';
import type { Sql } from './sql.js';

/** A setting that is absent has its default. */
const settingsSchema = z.object({
  language: z.string().optional(),
  timezone: z.string().optional(),
  zoneChanges: z.array(z.object({ day: z.string(), lastDate: z.string() })).optional(),
  turnSeconds: z.number().optional(),
  boards: z.enum(BOARD_STYLES).optional(),
  dailyChannel: z.string().optional(),
});

export type ServerSettings = z.infer<typeof settingsSchema>;

export class ServerSettingsTable {
  constructor(private readonly sql: Sql) {}

  of(guildId: string | null): ServerSettings {
    const [data] = this.sql.column<string>('SELECT data FROM server_settings WHERE guild_id = ?', guildId);
    return data === undefined ? {} : settingsSchema.parse(JSON.parse(data));
  }

  calendar(guildId: string | null): Calendar {
    const { timezone, zoneChanges } = this.of(guildId);
    return new Calendar(timezone, zoneChanges);
  }

  set(guildId: string, settings: ServerSettings): void {
    this.sql.run(
      'INSERT OR REPLACE INTO server_settings (guild_id, data) VALUES (?, ?)',
      guildId,
      JSON.stringify(settings),
    );
  }
}
