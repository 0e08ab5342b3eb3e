import type { Kind } from '../games/index.js';
import type { Career } from '../games/records.js';
import type { Company, Result } from '../sessions/results.js';
import type { PlayerKey, Session } from '../sessions/session.js';
import type { Sql } from './sql.js';

/** The columns that hold a game's tally, in its order. They are named for the game that first had one. */
const TALLY = ['racks', 'strikes', 'leaves', 'spares'] as const;
const RECENT_SCORES = 20;

export interface Standing {
  company: Company;
  wins: number;
  losses: number;
  streak: number;
  bestStreak: number;
}

type CareerRow = Omit<Career, 'tally' | 'recentScores'> & Record<(typeof TALLY)[number], number>;

/** Each player's results and their running totals. */
export class Totals {
  constructor(private readonly sql: Sql) {}

  add(session: Session, result: Result, matchId = session.id): void {
    const { player, company, outcome, reason, score, isAbandoned, tally } = result;
    const { kind } = session.terms;
    const values = [player, kind, session.id, session.phaseSinceMs, company, outcome, reason, score];
    this.sql.run('INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values, matchId);
    const won = Number(outcome === 'win');
    const finalScore = isAbandoned ? null : score;
    this.sql.run(
      `INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
         wins = wins + excluded.wins,
         losses = losses + excluded.losses,
         streak = iif(excluded.losses, 0, streak + excluded.wins),
         best_streak = max(best_streak, streak + excluded.wins),
         high = max(high, excluded.high),
         ${['finished', 'points', 'abandoned', ...TALLY].map((it) => `${it} = ${it} + excluded.${it}`).join()}`,
      player,
      kind,
      company,
      won,
      Number(outcome === 'loss'),
      won,
      won,
      Number(finalScore !== null),
      score ?? 0,
      finalScore ?? 0,
      ...TALLY.map((_, index) => tally?.[index] ?? 0),
      Number(isAbandoned),
    );
  }

  standings(player: PlayerKey, kind: Kind): Standing[] {
    const source =
      'SELECT company, wins, losses, streak, best_streak AS bestStreak FROM totals WHERE player = ? AND kind = ?';
    return this.sql.rows(source, player, kind);
  }

  high(player: PlayerKey, kind: Kind): number | null {
    const source = 'SELECT max(high) FROM totals WHERE player = ? AND kind = ? AND finished > 0';
    return this.sql.column<number | null>(source, player, kind)[0] ?? null;
  }

  /** Null until a game has a score. */
  career(player: PlayerKey, kind: Kind): Career | null {
    const row = this.sql.row<CareerRow>(
      `SELECT sum(finished + abandoned) AS games, ${['abandoned', 'points', ...TALLY].map((it) => `sum(${it}) AS ${it}`).join()}
       FROM totals WHERE player = ? AND kind = ?`,
      player,
      kind,
    );
    if (!row?.games) return null;
    const recent = `SELECT score FROM results WHERE player = ? AND kind = ? AND score IS NOT NULL
                    ORDER BY session DESC LIMIT ?`;
    return {
      games: row.games,
      abandoned: row.abandoned,
      points: row.points,
      high: this.high(player, kind),
      tally: TALLY.map((column) => row[column]),
      recentScores: this.sql.column<number>(recent, player, kind, RECENT_SCORES).reverse(),
    };
  }
}
