import { patternLine, patternOf } from '../../games/bowling/copies.js';
import type { Picture } from '../../games/view.js';
import { listed } from '../../sessions/board/cast.js';
import type { Control, Message } from '../../sessions/message.js';
import type { PlayerKey } from '../../sessions/session.js';
import type { Text } from '../../text/index.js';
import { lines, paragraphs, relativeTime } from '../../text/markdown.js';
import { cardButtonId, type CardContext } from '../contest.js';
import { bracketPicture } from './drawings/bracket.js';
import { contenders, takesEntries } from './entries.js';
import { isDecided, isLive, type Pairing, roundsOf } from './knockout.js';
import { closingMs, stillBowling, tableOf, yetToBowl } from './qualifier.js';
import { MAX_ENTRANTS, present, type StageOf, type Tournament, type Verdict } from './state.js';
import {
  COLOUR,
  firstLines,
  formatLine,
  pairingLine,
  podiumLines,
  type Roster,
  rosterOf,
  roundName,
  startLine,
  tableLines,
} from './wording.js';

/** What fits on a phone. Details has the rest. */
const MOST = { lines: 8, charactersOfEntrants: 120, charactersOfNames: 30 };

function nameList(roster: Roster, players: readonly PlayerKey[], length = MOST.charactersOfNames): string {
  return listed(roster.text, players.map(roster.short), length);
}

function signUpBody({ state, alarm }: Tournament, { startsAtMs }: StageOf<'signUp'>, roster: Roster): string {
  const { text } = roster;
  const { game, entrants, organiser } = state;
  const when =
    startsAtMs === null
      ? lines(
          text('tournament-card-startedBy', { name: roster.short(organiser) }),
          alarm && text('board-closes', { time: relativeTime(alarm.atMs) }),
        )
      : lines(
          startLine(startsAtMs, text),
          state.weekly &&
            text(state.weekly.isMixed ? 'tournament-card-weeklyMixed' : 'tournament-card-weekly'),
          text('tournament-card-organiser', { name: roster.short(organiser) }),
        );
  // The newest first, so that whoever joins sees their name.
  const names =
    entrants.length > 0
      ? nameList(roster, entrants.toReversed(), MOST.charactersOfEntrants)
      : text('tournament-card-empty');
  const count = `**${text('lobby-seated', { seated: entrants.length, most: MAX_ENTRANTS[game] })}**`;
  return paragraphs(formatLine(game, text), lines(count, names), when);
}

function qualifierBody(contest: Tournament, stage: StageOf<'qualifier'>, roster: Roster): string {
  const { state } = contest;
  const { text } = roster;
  const pattern = patternOf(stage.lane);
  const bowling = stillBowling(state, stage);
  const absent = yetToBowl(state, stage);
  return paragraphs(
    lines(`**${text('tournament-rounds-qualifier')}**`, pattern && patternLine(pattern, text)),
    lines(...firstLines(tableLines(tableOf(state, stage), roster.short), MOST.lines, text)),
    lines(
      bowling.length > 0 && text('tournament-card-bowling', { names: nameList(roster, bowling) }),
      absent.length > 0 && text('tournament-card-yetToBowl', { names: nameList(roster, absent) }),
      !stage.isClosed && text('board-deadline', { time: relativeTime(closingMs(contest, stage)) }),
    ),
  );
}

function finalBody(stage: StageOf<'final'>, roster: Roster): string {
  const { text } = roster;
  const table = firstLines(tableLines(stage.qualified, roster.short), MOST.lines, text);
  return paragraphs(
    lines(
      `**${text(`tournament-rounds-${stage.board}`)}**`,
      nameList(roster, stage.seated, MOST.charactersOfEntrants / 2),
    ),
    lines(`**${text('tournament-rounds-qualifier')}**`, ...table),
  );
}

function knockoutBody(
  { state }: Tournament,
  rounds: Pairing[][],
  roster: Roster,
  hasPicture: boolean,
): string {
  const { text } = roster;
  const current = rounds.find((round) => !round.every(isDecided)) ?? [];
  const live = rounds.flat().filter(isLive);
  const heading = `**${roundName(current, text)}** · ${text('tournament-card-stillIn', { players: contenders(state).length })}`;
  const matches = live.map((pairing) => pairingLine(pairing, roster.short, text));
  return hasPicture ? heading : lines(heading, ...firstLines(matches, MOST.lines, text));
}

function verdictBody(verdict: Verdict, { text, short }: Roster): string {
  if (verdict.is === 'calledOff') return text(`tournament-calledOff-${verdict.reason}`);
  return lines(...firstLines(podiumLines(verdict.podium, short), MOST.lines / 2, text));
}

function contentOf(
  contest: Tournament,
  roster: Roster,
  hasPicture: boolean,
): { body: string; picture?: Picture } {
  const { state } = contest;
  const { stage, verdict } = state;
  if (stage.is === 'knockout' && verdict?.is !== 'calledOff') {
    const rounds = roundsOf(state.entrants, stage.matches);
    const body = verdict ? verdictBody(verdict, roster) : knockoutBody(contest, rounds, roster, hasPicture);
    return { body, picture: bracketPicture(rounds, roster) };
  }
  if (verdict) return { body: verdictBody(verdict, roster) };
  if (stage.is === 'signUp') return { body: signUpBody(contest, stage, roster) };
  if (stage.is === 'qualifier') return { body: qualifierBody(contest, stage, roster) };
  if (stage.is === 'final') return { body: finalBody(stage, roster) };
  const { text } = roster;
  return {
    body: paragraphs(
      formatLine(state.game, text),
      text('tournament-card-underWay', { players: present(state).length }),
    ),
  };
}

function rowsOf(contest: Tournament, text: Text): Control[][] {
  const button = (verb: string, label: string, style?: 'primary' | 'success'): Control => ({
    id: cardButtonId(contest, verb),
    label,
    style,
  });
  const isSignUp = contest.state.stage.is === 'signUp';
  const details = button('details', text('buttons-details'));
  if (contest.isOver) return isSignUp ? [] : [[details]];
  const join = button('join', text('buttons-join'), isSignUp ? 'success' : undefined);
  const leave = button('leave', text('buttons-leave'));
  const [bottom, manage] = [
    button('bottom', text('buttons-bottom')),
    button('manage', text('tournament-buttons-manage')),
  ];
  if (!takesEntries(contest.state))
    return [
      [details, bottom],
      [leave, manage],
    ];
  const first = isSignUp
    ? [join, leave, button('start', text('buttons-start'), 'primary')]
    : [button('bowl', text('tournament-buttons-bowl'), 'primary'), join, leave];
  return [first, [details, bottom, manage]];
}

export function cardOf(contest: Tournament, context: CardContext): Message {
  const roster = rosterOf(contest.state, context);
  const { body, picture } = contentOf(contest, roster, context.hasPicture ?? false);
  return {
    embed: { title: `🏆 ${roster.title.markdown}`, body, colour: COLOUR },
    picture,
    rows: rowsOf(contest, context.text),
  };
}
