import { GAME_OF_KIND, type GameName, type Kind, KINDS } from '../games/index.js';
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

function kindsOf(game: GameName): Kind[] {
  return KINDS.filter((kind) => GAME_OF_KIND[kind] === game);
}

/** A condition for all the kinds of record that a game is played for. */
function isOfGame(game: GameName): string {
  return `kind IN ('${kindsOf(game).join("', '")}')`;
}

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

  high(player: PlayerKey, game: GameName): number | null {
    const source = `SELECT max(high) FROM totals WHERE player = ? AND ${isOfGame(game)} AND finished > 0`;
    return this.sql.column<number | null>(source, player)[0] ?? null;
  }

  /** Null until a game has a score. */
  career(player: PlayerKey, game: GameName): Career | null {
    const row = this.sql.row<CareerRow>(
      `SELECT sum(finished + abandoned) AS games, ${['abandoned', 'points', ...TALLY].map((it) => `sum(${it}) AS ${it}`).join()}
       FROM totals WHERE player = ? AND ${isOfGame(game)}`,
      player,
    );
    if (!row?.games) return null;
    // One query for each kind, so that each can stop after a few rows.
    const source = `SELECT session, score FROM results WHERE player = ? AND kind = ? AND score IS NOT NULL
      ORDER BY session DESC LIMIT ?`;
    const recent = kindsOf(game).flatMap((kind) =>
      this.sql.rows<{ session: number; score: number }>(source, player, kind, RECENT_SCORES),
    );
    return {
      games: row.games,
      abandoned: row.abandoned,
      points: row.points,
      high: this.high(player, game),
      tally: TALLY.map((column) => row[column]),
      recentScores: recent
        .toSorted((one, other) => one.session - other.session)
        .slice(-RECENT_SCORES)
        .map(({ score }) => score),
    };
  }
}
