import { diagramOf } from '../core/board/diagram';
import type { Position } from '../core/board/position';
import { endingOf } from '../core/game/ending';
import { historyAlong } from '../core/game/line';
import { lineOf, mainMoves, studyOf, type Study } from '../core/game/study';
import { planOf } from '../core/judge/find-plan';
import { madeSound, plainFirstMoves } from '../core/judge/verify';
import { Analysis, MAX_LOOK_AHEAD, type Outlook } from '../core/lookahead/analysis';
import { lineToLearn, shotsInGame } from '../core/lookahead/harvest';
import { findingOf, threatOf, type Finding } from '../core/lookahead/shots';
import { makeFen } from '../core/notation/fen';
import { moveNumber } from '../core/pdn/record';
import { playersOf } from '../core/pdn/tags';
import { Adviser, type Candidates } from '../core/player/adviser';
import type { Entry } from '../core/sets/entry';
import { makeStudyEntry, parseStudyEntry } from '../core/sets/study-entry';
import type { Task } from '../core/tasks/task';
import { reporting, type Job } from './job';
import { weightsFor } from './weights';

export interface Foresight {
  /** That of the deepest finished depth. */
  readonly outlook: Outlook | undefined;
  readonly finding: Finding | undefined;
  /** A larger budget could tell more. */
  readonly mayGoDeeper: boolean;
  /** What the other side would do if it were its move, where that was asked for. */
  readonly threat?: Finding | undefined;
}

/** The budget is in nodes, so that a link shows the same on every device. */
export function* lookAhead(position: Position, nodes: number): Job<Foresight> {
  const analysis = new Analysis(position, { nodes, limits: 'heeded' });
  const report = (): Foresight => {
    const { outlook, outlooks, outOfMemory } = analysis;
    const mayGoDeeper =
      !outOfMemory &&
      !endingOf([position]) &&
      typeof outlook?.score !== 'string' &&
      outlook?.depth !== MAX_LOOK_AHEAD;
    return { outlook, finding: findingOf(position, outlooks), mayGoDeeper };
  };
  yield* reporting(analysis.task, report);
  return report();
}

/** The threat comes first, since it is quickly found and matters most. */
export function* advise(position: Position, nodes: number): Job<Foresight, Foresight | undefined> {
  const threat = yield* reporting(threatOf(position, nodes / 10), () => undefined);
  const foresight = yield* reporting(lookAhead(position, nodes), (report) => ({
    ...report(),
    threat,
  }));
  return { ...foresight, threat };
}

/** A tablet's battery is spared a search that would go on for ever. */
const WEIGHING_MILLISECONDS = 8000;

/** The positions come one by one, so that the page sees the same arguments while they stay the same. */
export function* candidates(...history: Position[]): Job<Candidates | undefined> {
  const adviser = new Adviser(history[0]!, yield* weightsFor(history[0]!));
  const deadline = performance.now() + WEIGHING_MILLISECONDS;
  let latest: Candidates | undefined;
  for (const found of adviser.candidatesIn(history)) {
    latest = found;
    if (performance.now() > deadline) break;
    yield () => found;
  }
  return latest;
}

export interface FoundShot {
  /** An exercise, titled with its game's players or title. */
  readonly entry: Entry;
  /** The number of its move, unless the game starts with it. */
  readonly number: number | undefined;
}

interface Harvest {
  readonly found: readonly FoundShot[];
  readonly gamesDone: number;
}

const MOST_SOLUTIONS = 3;

/** Where almost any move wins, a pupil is praised without having seen the shot. */
function* mustBeFound(shot: Study): Task<boolean> {
  return (yield* plainFirstMoves(shot, yield* planOf(shot))).length <= MOST_SOLUTIONS;
}

const keyOf = (position: Position): string => position.rules + makeFen(position);

export function* findShots(games: readonly Entry[]): Job<Harvest> {
  const found: FoundShot[] = [];
  // A position on the way to a solution would give that solution away.
  const met = new Set<string>();
  let gamesDone = 0;
  const report = (): Harvest => ({ found: [...found], gamesDone });
  for (const game of games) {
    const { study } = parseStudyEntry(game);
    const shots = yield* reporting(shotsInGame(study.position, mainMoves(study.moves)), report);
    for (const { ply, position, finding } of shots) {
      // Books of shots call their players White and Black.
      const named = study.tags.filter(([tag, value]) => tag !== value);
      const title = (ply > 0 && playersOf(named, position.rules)) || study.title;
      const number = ply > 0 ? moveNumber(study.position, ply).number : undefined;
      const goal = { kind: finding.kind === 'win' ? 'win' : 'gain' } as const;
      const shot = {
        ...studyOf(diagramOf(position, title)),
        goal,
        moves: lineOf(lineToLearn(position, finding)),
      };
      const sound = !met.has(keyOf(position)) && (yield* reporting(madeSound(shot), report));
      const isFind = sound && (ply === 0 || (yield* reporting(mustBeFound(sound), report)));
      if (!isFind) continue;
      found.push({ entry: makeStudyEntry(sound), number });
      for (const own of historyAlong(position, mainMoves(sound.moves))) met.add(keyOf(own));
    }
    gamesDone++;
  }
  return report();
}
