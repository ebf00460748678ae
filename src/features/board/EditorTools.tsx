import { memo, type JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import type { Piece } from '../../core/board/piece';
import { useT } from '../../i18n/language';
import { reportFailure } from '../../state/messages/failures';
import { usePagePart } from '../../state/routing/page';
import { useAction } from '../../ui/actions/keys';
import { ToolButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { FigureIcon, Tools } from '../../ui/layout/Tools';
import { UndoTools } from '../../ui/layout/UndoTools';
import { capturesUndo, editDiagram, flip, positionNow, usePalette, type Tool } from './editing';
import { boardPage } from './page';

const FIRST_PIECES: readonly Piece[] = ['white-king', 'white-man', 'black-man'];

function clear(): void {
  editDiagram(diagramOf({ ...positionNow(), turn: 'white', pieces: new Map() }));
}

const randomise = (): Promise<void> =>
  import('./randomise').then(
    (own) => own.randomise(),
    () => reportFailure('load'),
  );

export const EditorTools = memo(function EditorTools(): JSX.Element {
  const t = useT(usePagePart(boardPage, ({ diagram }) => diagram.position.rules));
  const { tool, showsMore } = usePalette();

  const picks = (own: Tool): { 'aria-pressed': boolean; onClick: () => void } => ({
    'aria-pressed': tool === own,
    onClick: () => usePalette.setState({ tool: own }),
  });
  const pieceButton = (piece: Piece): JSX.Element => (
    <ToolButton
      key={piece}
      picture={<FigureIcon figure={piece} />}
      label={t(`tool.${piece}`)}
      {...picks(piece)}
    />
  );
  useAction('flip', flip);
  useAction('typeSquares', (key) =>
    usePalette.setState(({ typed = '' }) => ({ typed: typed + key })),
  );
  const toggleMore = (): void =>
    usePalette.setState({
      showsMore: !showsMore,
      tool: tool === 'draw' || tool === 'black-king' ? 'black-man' : tool,
    });

  return (
    <Tools
      palette={
        <>
          {FIRST_PIECES.map(pieceButton)}
          {showsMore && pieceButton('black-king')}
          <ToolButton picture={<Icon name="close" />} label={t('tool.erase')} {...picks('erase')} />
          {showsMore && (
            <ToolButton picture={<Icon name="draw" />} label={t('tool.draw')} {...picks('draw')} />
          )}
          <ToolButton
            picture={<Icon name={showsMore ? 'minus' : 'plus'} />}
            label={t(showsMore ? 'tool.fewer' : 'tool.more')}
            aria-expanded={showsMore}
            onClick={toggleMore}
          />
        </>
      }
      actions={
        <>
          <UndoTools undo={capturesUndo} />
          {showsMore && (
            <>
              <ToolButton
                picture={<Icon name="flip" />}
                label={t('tool.flip')}
                repeats
                onClick={flip}
              />
              <ToolButton
                picture={<Icon name="dice" />}
                label={t('tool.random')}
                repeats
                onClick={() => void randomise()}
              />
            </>
          )}
          <ToolButton picture={<Icon name="bin" />} label={t('tool.clear')} onClick={clear} />
        </>
      }
    />
  );
});
