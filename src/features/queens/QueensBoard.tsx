import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import { BoardActions } from '../../sharing/BoardActions';
import { Board, type BoardProps } from '../../ui/board/Board';
import type { Scene } from '../../ui/board/scene';
import { queensPage } from './page';

export function QueensActions({ scene }: { scene?: Scene }): JSX.Element {
  return (
    <BoardActions
      hash={queensPage.hashWith}
      onPresent={() => queensPage.step({ isPresenting: true })}
      title=""
      scene={scene}
    />
  );
}

export function QueensBoard(props: Omit<BoardProps, 't'>): JSX.Element {
  return (
    <>
      <Board t={useT()} {...props} />
      <QueensActions scene={props.scene} />
    </>
  );
}
