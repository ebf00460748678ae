import { createContext, use, type JSX } from 'react';
import type { KnightQuestion } from '../core/knight/paths';
import type { Question } from '../core/live/question';
import { makeSquares } from '../core/notation/squares';
import type { Exhibit } from '../core/sets/exhibit';
import { BoardActions } from '../saving/BoardActions';
import { SaveButton } from '../saving/SaveButton';
import { useAddress } from '../state/routing/address';
import { Board, type BoardProps } from '../ui/board/Board';
import type { Scene } from '../ui/board/scene';
import { BarSlot } from '../ui/layout/slots';
import { UNSTAGED, type Staging } from './params';
import { useLettering } from './use-lettering';

/** The part of a screen's `PageStore` that presenting and saving need. */
export interface LectureStore {
  readonly hashWith: (change: Partial<Staging>) => string;
  readonly edit: (change: Partial<Staging>) => void;
  readonly step: (change: Partial<Staging>) => void;
}

/** The screen around a board, and what it shows in a few words. */
export const LectureContext = createContext<{ store: LectureStore; title: string } | undefined>(
  undefined,
);

const MOST_PICTURED = 256;

interface LectureActionsProps {
  /** What a saved card shows. */
  readonly pictured: Scene;
  /** What can be shared as a picture. */
  readonly scene?: Scene;
}

/** Share, Present and Save, for the screen as it stands. */
export function LectureActions({ pictured, scene }: LectureActionsProps): JSX.Element {
  const { store, title } = use(LectureContext)!;
  const hash = (): string => store.hashWith(UNSTAGED);
  const squares = pictured.journey?.path ?? [...pictured.figures.keys()];
  const exhibit = (): Exhibit => ({
    title,
    note: '',
    hash: hash(),
    size: pictured.size,
    squares: makeSquares(squares.slice(0, MOST_PICTURED)),
  });
  return (
    <>
      <BoardActions
        hash={hash}
        title=""
        scene={scene}
        onPresent={() => store.edit({ isPresenting: true })}
      />
      <BarSlot.Fill>
        <SaveButton entries={() => [exhibit()]} />
      </BarSlot.Fill>
    </>
  );
}

/** Where the next queen goes, or the knight's next jump. */
function questionOn(
  { size, figures, journey, marks = [] }: Scene,
  goal: KnightQuestion | undefined,
): Question {
  if (useAddress.getState().screen === 'knight') {
    const path = journey?.path.slice(0, journey.at + 1) ?? [];
    return { kind: 'knight', size, path, goal: goal && { ...goal, via: [...goal.via] } };
  }
  const oneOf = marks.flatMap(({ square, kind }) => (kind === 'wanted' ? square : []));
  return { kind: 'queen', size, fixed: [...figures.keys()], oneOf };
}

/** `goal` is what the knight's path must meet. */
export function LectureBoard({
  scene: bare,
  goal,
  ...props
}: Omit<BoardProps, 't'> & { goal?: KnightQuestion | undefined }): JSX.Element {
  const { t, coordinates } = useLettering();
  const scene = { ...bare, coordinates };
  return (
    <>
      <Board t={t} scene={scene} question={() => questionOn(scene, goal)} {...props} />
      <LectureActions pictured={scene} scene={scene} />
    </>
  );
}
