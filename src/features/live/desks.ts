import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { DAMA } from '../../core/school/classes';
import { namesTogether } from '../../core/school/names';
import { stateOf } from '../../core/live/games';
import type { Desk, LiveGame } from '../../core/live/messages';
import { gameAt, type PairedGame } from '../../core/live/room-lesson';
import { isA1Dark } from '../../core/rules/layout';
import { replayOf } from '../../core/rules/replay';
import { journeyOf } from '../../draughts/view/use-view';
import { useT } from '../../i18n/language';
import type { Scene } from '../../ui/board/scene';
import { sceneOf } from '../../ui/board/travel';
import { useLesson, useRoomPupils } from '../../state/live/lesson';
import { useHeard } from './room';
import { modeIn } from '../../core/live/stage';

/** What the wall shows of one tablet. */

/** So many wrong tries and hints at one exercise, or so many seconds, and a pupil is stuck. */
const [STUCK_SLIPS, STUCK_SECONDS] = [3, 120];

/** The most urgent first. */
export const NEEDS = ['hand', 'stuck', 'away', 'fine'] as const;
export type Need = (typeof NEEDS)[number];

export function needOf(
  desk: (Desk & { at: number }) | undefined,
  isHere: boolean,
  now: number,
): Need {
  if (!isHere) return 'away';
  if (desk?.hasHandUp) return 'hand';
  const { slips = 0, since } = desk?.progress ?? {};
  return since !== undefined &&
    (slips >= STUCK_SLIPS || since + (now - desk!.at) / 1000 > STUCK_SECONDS)
    ? 'stuck'
    : 'fine';
}

function sceneOfGame(game: LiveGame): Scene {
  const { history, moves, position } = stateOf(game);
  const [last, before = position] = [moves.at(-1), history.at(-2)];
  const journey = last && journeyOf(replayOf(before, last.path), last.path.length - 1, false);
  return {
    size: game.size,
    isA1Dark: isA1Dark(game.rules),
    coordinates: 'none',
    figures: before.pieces,
    journey,
  };
}

/** The board in front of a tablet: its game's, or the one that it reports. */
export function useSceneAt(peer: string): {
  scene: Scene | undefined;
  game: PairedGame | undefined;
} {
  const picture = useHeard(({ desks }) => desks[peer]?.picture);
  const game = useLesson(
    useShallow((lesson) =>
      modeIn(lesson.stage) === 'play' ? gameAt(lesson, peer)?.game : undefined,
    ),
  );
  return useMemo(
    () => ({ game, scene: game ? sceneOfGame(game) : picture && sceneOf(picture) }),
    [picture, game],
  );
}

export function useNamesOf(): (pupils: readonly string[]) => string {
  const all = [...useRoomPupils(), { id: DAMA, name: useT()('character.hare') }];
  return (pupils) =>
    namesTogether(pupils.map((id) => all.find((pupil) => pupil.id === id)?.name ?? ''));
}
