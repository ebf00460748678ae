import { createContext, use, type JSX } from 'react';
import type { Square } from '../../core/board/square';
import { useT } from '../../i18n/language';
import { BoardActions } from '../../sharing/BoardActions';
import { Board, type BoardProps } from '../../ui/board/Board';
import type { Scene } from '../../ui/board/scene';

export const queensScene = (size: number, queens: readonly Square[]): Scene => ({
  size,
  isA1Dark: true,
  figures: new Map(queens.map((square) => [square, 'chess-queen'])),
});

/** What the header's buttons need, for whichever tab draws the board. */
export const Sharing = createContext({ hash: '', onPresent: (): void => undefined });

export function QueensActions({ scene }: { scene?: Scene }): JSX.Element {
  return <BoardActions {...use(Sharing)} title="" scene={scene} />;
}

export function QueensBoard(props: Omit<BoardProps, 't'>): JSX.Element {
  return (
    <>
      <Board t={useT()} {...props} />
      <QueensActions scene={props.scene} />
    </>
  );
}
