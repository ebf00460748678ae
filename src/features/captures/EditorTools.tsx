import type { JSX } from 'react';
import { useStore } from 'zustand';
import { diagramOf } from '../../core/board/diagram';
import type { Piece } from '../../core/board/piece';
import { useT } from '../../i18n/language';
import { ToolButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { useKeys } from '../../ui/controls/use-keys';
import { FigureIcon, Tools } from '../../ui/layout/Tools';
import { mainLane } from '../../workers/lane';
import { editDiagram, flip, redo, undo, useDesk, useEditor, type Tool } from './store';

const FIRST_PIECES: readonly Piece[] = ['white-king', 'black-man'];
const OTHER_PIECES: readonly Piece[] = ['white-man', 'black-king'];

function clear(): void {
  editDiagram(
    diagramOf({ ...useEditor.getState().diagram.position, turn: 'white', pieces: new Map() }),
  );
}

/** Small boards cannot hold a long capture, so it asks for ever less. */
async function randomise(): Promise<void> {
  const { position } = useEditor.getState().diagram;
  const { rules, size } = position;
  for (let captures = Math.min(size - 3, 8) + Math.round(Math.random()); captures > 0; captures--) {
    const request = {
      rules,
      size,
      captures,
      count: 1,
      unique: false,
      trap: false,
      seed: String(Math.random()),
    };
    const [found] = (await mainLane.run('puzzles', [request])).positions;
    if (useEditor.getState().diagram.position !== position) return;
    if (found) return editDiagram(diagramOf(found));
  }
}

export function EditorTools(): JSX.Element {
  const t = useT(useEditor(({ diagram }) => diagram.position.rules));
  const tool = useDesk((desk) => desk.tool);
  const showsAll = useDesk((desk) => desk.showsAllPieces);
  const canUndo = useStore(useEditor.temporal, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useStore(useEditor.temporal, ({ futureStates }) => futureStates.length > 0);
  useKeys({ f: flip, 'mod+z': undo, 'mod+shift+z': redo, 'mod+y': redo });

  const picks = (own: Tool): { 'aria-pressed': boolean; onClick: () => void } => ({
    'aria-pressed': tool === own,
    onClick: () => useDesk.setState({ tool: own }),
  });
  const pieceButton = (piece: Piece): JSX.Element => (
    <ToolButton
      key={piece}
      picture={<FigureIcon figure={piece} />}
      label={t(`tool.${piece}`)}
      {...picks(piece)}
    />
  );
  const toggleAll = (): void =>
    useDesk.setState({
      showsAllPieces: !showsAll,
      tool: OTHER_PIECES.some((piece) => piece === tool) ? 'black-man' : tool,
    });

  return (
    <Tools
      label={t('tool.label')}
      palette={
        <>
          {FIRST_PIECES.map(pieceButton)}
          {showsAll && OTHER_PIECES.map(pieceButton)}
          <ToolButton
            picture={<Icon name={showsAll ? 'minus' : 'plus'} />}
            label={t(showsAll ? 'tool.fewer' : 'tool.more')}
            aria-expanded={showsAll}
            onClick={toggleAll}
          />
          <ToolButton picture={<Icon name="close" />} label={t('tool.erase')} {...picks('erase')} />
          <ToolButton picture={<Icon name="draw" />} label={t('tool.draw')} {...picks('draw')} />
        </>
      }
      actions={
        <>
          <ToolButton
            picture={<Icon name="undo" />}
            label={t('action.undo')}
            inactive={!canUndo}
            onClick={undo}
          />
          <ToolButton
            picture={<Icon name="redo" />}
            label={t('tool.redo')}
            inactive={!canRedo}
            onClick={redo}
          />
          <ToolButton picture={<Icon name="flip" />} label={t('tool.flip')} onClick={flip} />
          <ToolButton
            picture={<Icon name="dice" />}
            label={t('tool.random')}
            onClick={() => void randomise()}
          />
          <ToolButton picture={<Icon name="bin" />} label={t('tool.clear')} onClick={clear} />
        </>
      }
    />
  );
}
