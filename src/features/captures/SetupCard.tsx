import { useState, type JSX } from 'react';
import { diagramOf, mirroredDiagram } from '../../core/board/diagram';
import { MIN_SIZE, resized, samePosition, type Position } from '../../core/board/position';
import { startingPosition, straySquares, withRules } from '../../core/rules/layout';
import { RuleCard } from '../../draughts/RuleCard';
import { RulesSelect } from '../../draughts/RulesSelect';
import { useT } from '../../i18n/language';
import { notify } from '../../state/notices';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { EXAMPLE_IDS, EXAMPLES, type ExampleId } from './examples';
import { editDiagram, editPosition, useDesk, useEditor } from './store';

export function SetupCard(): JSX.Element {
  const diagram = useEditor((editor) => editor.diagram);
  const { position, title, note } = diagram;
  const t = useT(position.rules);
  const showsAll = useDesk((desk) => desk.showsAllPieces);
  const [chosen, setChosen] = useState<{ id: ExampleId | 'start'; position: Position }>();
  const strays = straySquares(position).length;
  const mirror = mirroredDiagram(diagram);

  function resize(size: number): void {
    const smaller = resized(position, size);
    const count = position.pieces.size - smaller.pieces.size;
    editDiagram({ position: smaller });
    if (count > 0) notify({ text: t('setup.dropped', { count }) });
  }

  function openExample(id: ExampleId | 'start' | ''): void {
    if (id === '') return;
    const example = id === 'start' ? startingPosition(position.rules) : EXAMPLES[id];
    setChosen({ id, position: example });
    editDiagram(diagramOf(example));
    useDesk.setState({ origin: undefined });
  }

  return (
    <section className="card setup" aria-label={t('setup.label')}>
      <div className="setup-row">
        <RulesSelect
          value={position.rules}
          onChange={(rules) => editPosition((old) => withRules(old, rules))}
        />
        <SizeSelect value={position.size} min={MIN_SIZE} onChange={resize} />
        <Select<ExampleId | 'start' | ''>
          label={t('setup.examples')}
          value={chosen && samePosition(position, chosen.position) ? chosen.id : ''}
          options={[
            ['', t('setup.examples')],
            ...EXAMPLE_IDS.map((id) => [id, t(`example.${id}`)] as const),
            ['start', t('example.start')],
          ]}
          onChange={openExample}
        />
      </div>
      {(showsAll ||
        [...position.pieces.values()].includes('white-man') ||
        position.turn === 'black') && (
        <Select
          label={t('setup.turn')}
          value={position.turn}
          options={[
            ['white', t('turn.white')],
            ['black', t('turn.black')],
          ]}
          onChange={(turn) => editPosition((old) => ({ ...old, turn }))}
        />
      )}
      {(title || note) && (
        <p className="user-text">
          <strong>{title}</strong> {note}
        </p>
      )}
      <RuleCard rules={position.rules} />
      {strays > 0 && (
        <div className="note spread">
          <span>{t('setup.strays', { count: strays })}</span>
          {straySquares(mirror.position).length < strays && (
            <Button onClick={() => editDiagram(mirror)}>{t('setup.mirror')}</Button>
          )}
        </div>
      )}
    </section>
  );
}
