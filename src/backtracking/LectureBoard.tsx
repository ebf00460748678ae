import { createContext, use, type JSX } from 'react';
import { makeSquares } from '../core/notation/squares';
import type { Exhibit } from '../core/sets/exhibit';
import { BoardActions } from '../sharing/BoardActions';
import { SaveButton } from '../sharing/SaveButton';
import { Board, type BoardProps } from '../ui/board/Board';
import type { Scene } from '../ui/board/scene';
import { BarSlot } from '../ui/layout/slots';
import { UNSTAGED, type Staging } from './params';
import { useLettering } from './use-lettering';

/** The part of a screen's `PageStore` that presenting and saving need. */
export interface LectureStore {
  readonly hashWith: (change: Partial<Staging>) => string;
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
        onPresent={() => store.step({ isPresenting: true })}
      />
      <BarSlot.Fill>
        <SaveButton entries={() => [exhibit()]} />
      </BarSlot.Fill>
    </>
  );
}

export function LectureBoard({ scene: bare, ...props }: Omit<BoardProps, 't'>): JSX.Element {
  const { t, coordinates } = useLettering();
  const scene = { ...bare, coordinates };
  return (
    <>
      <Board t={t} scene={scene} {...props} />
      <LectureActions pictured={scene} scene={scene} />
    </>
  );
}
