import { opponentOf } from '../board/piece';
import { DAMA } from '../school/classes';
import type { GameResult } from '../school/tournament';
import { refereed, stateOf } from './games';
import type { PupilMessage } from './messages';
import type { Question } from './question';
import { gameAt, gamesAt, takenIn, type PairedGame, type RoomLesson } from './room-lesson';
import {
  modeIn,
  tabletsIn,
  type Mode,
  type QuestionStage,
  type Stage,
  type TabletsStage,
} from './stage';

/** The two ways in which a lesson changes. Each gives the lesson itself where nothing does. */

function withGame(lesson: RoomLesson, before: PairedGame, after: PairedGame): RoomLesson {
  if (after === before) return lesson;
  const play = lesson.play!;
  const at = play.games.indexOf(before);
  const games = at < 0 ? [...play.games, after] : play.games.with(at, after);
  return { ...lesson, play: { ...play, games } };
}

/** Whether a tablet may take these names: it has none, and no other has them. */
export const maySit = (lesson: RoomLesson, peer: string, pupils: readonly string[]): boolean =>
  (!lesson.isLocked || (pupils.length > 0 && pupils.every((id) => lesson.freed.includes(id)))) &&
  !lesson.seats[peer] &&
  !lesson.removed.includes(peer) &&
  new Set(pupils).size === pupils.length &&
  !pupils.some((id) => takenIn(lesson).includes(id));

export type Deed = Extract<PupilMessage, { type: 'claim' | 'move' | 'stop' | 'go-on' }>;

/** What a tablet does. */
export function reduce(lesson: RoomLesson, peer: string, message: Deed): RoomLesson {
  if (message.type === 'claim') {
    const { pupils } = message;
    const freed = lesson.freed.filter((id) => !pupils.includes(id));
    return maySit(lesson, peer, pupils)
      ? { ...lesson, freed, seats: { ...lesson.seats, [peer]: pupils } }
      : lesson;
  }
  const table = gameAt(lesson, peer);
  if (table?.game.id !== message.id) return lesson;
  const { game, side, isShared, next } = table;
  if (message.type === 'go-on')
    return next && stateOf(game).finish
      ? withGame(lesson, game, { ...game, leftBy: [...(game.leftBy ?? []), peer] })
      : lesson;
  // Two who share a tablet agree to a draw between themselves.
  const isAgreed =
    isShared && message.type === 'stop' && message.how === 'draw' && !stateOf(game).finish;
  if (isAgreed) return withGame(lesson, game, { ...game, stoppage: { reason: 'agreement' } });
  const movesBoth = message.type === 'move' && game[opponentOf(side)] === DAMA;
  const mover = movesBoth ? stateOf(game).position.turn : side;
  return withGame(lesson, game, refereed(game, mover, message));
}

export type Order =
  | { readonly type: 'mode'; readonly mode: Mode }
  | { readonly type: 'pause'; readonly isPaused: boolean }
  | { readonly type: 'lock'; readonly isLocked: boolean }
  | { readonly type: 'teach'; readonly number: number }
  | { readonly type: 'work'; readonly work: NonNullable<RoomLesson['work']> }
  | { readonly type: 'play'; readonly play: NonNullable<RoomLesson['play']> }
  | { readonly type: 'decide'; readonly id: string; readonly result: GameResult }
  | { readonly type: 'invite' }
  | { readonly type: 'spotlight'; readonly peer: string }
  | { readonly type: 'ask'; readonly id: string; readonly question: Question }
  | ({ readonly type: 'turn' } & Pick<QuestionStage, 'id' | 'step' | 'shown'>)
  | { readonly type: 'close' }
  /** A tablet that `isAway` may still hold work. One that `isRemoved` cannot come back as it was. */
  | {
      readonly type: 'free';
      readonly peer: string;
      readonly isAway: boolean;
      readonly isRemoved: boolean;
    };

/** What is on the projector stays there while the tablets change, unless it is a question to them. */
const withTablets = (stage: Stage, tablets: TabletsStage): Stage =>
  stage.kind === 'spotlight' ? { ...stage, behind: tablets } : tablets;

function freeing(
  lesson: RoomLesson,
  { peer, isAway, isRemoved }: Extract<Order, { type: 'free' }>,
): RoomLesson {
  const { stage, owed, freed, removed } = lesson;
  const { [peer]: pupils = [], ...seats } = lesson.seats;
  return {
    ...lesson,
    seats,
    owed: isAway ? { ...owed, [peer]: [...(owed[peer] ?? []), ...pupils] } : owed,
    freed: isRemoved ? freed : [...freed, ...pupils],
    removed: isRemoved ? [...removed, peer] : removed,
    stage: stage.kind === 'spotlight' && stage.peer === peer ? stage.behind : stage,
  };
}

function deciding(
  lesson: RoomLesson,
  { id, result }: Extract<Order, { type: 'decide' }>,
): RoomLesson {
  const game = Object.keys(lesson.seats)
    .flatMap((peer) => gamesAt(lesson, peer))
    .find((own) => own.id === id);
  if (!game || stateOf(game).finish) return lesson;
  return withGame(lesson, game, {
    ...game,
    stoppage: result === 'draw' ? { reason: 'agreement' } : { reason: 'decided', winner: result },
  });
}

/** What the teacher orders, from any of their windows. */
export function direct(lesson: RoomLesson, order: Order): RoomLesson {
  const { stage } = lesson;
  const [behind, mode] = [tabletsIn(stage), modeIn(stage)];
  const at = (next: Stage): RoomLesson => ({ ...lesson, stage: next });
  switch (order.type) {
    case 'mode':
      return at(withTablets(stage, { kind: order.mode }));
    case 'pause':
      return at(withTablets(stage, order.isPaused ? { kind: 'paused', mode } : { kind: mode }));
    case 'lock':
      return { ...lesson, isLocked: order.isLocked, freed: [] };
    case 'teach':
      return { ...lesson, number: order.number };
    case 'work':
      return { ...at(withTablets(stage, { kind: 'work' })), work: order.work };
    case 'play':
      return { ...at({ kind: 'play' }), play: order.play };
    case 'decide':
      return deciding(lesson, order);
    case 'invite':
      return at({ kind: 'invitation', behind });
    case 'spotlight':
      return at({ kind: 'spotlight', peer: order.peer, behind });
    case 'ask':
      return at({
        kind: 'question',
        id: order.id,
        question: order.question,
        step: 'trying',
        behind,
      });
    case 'turn':
      return stage.kind === 'question' && stage.id === order.id
        ? at({ ...stage, step: order.step, shown: order.shown })
        : lesson;
    case 'close':
      return stage === behind ? lesson : at(behind);
    case 'free':
      return freeing(lesson, order);
  }
}
