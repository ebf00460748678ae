import { memo, type JSX } from 'react';
import { mirroredDiagram } from '../../core/board/diagram';
import { MIN_SIZE, resized, samePosition, type Position } from '../../core/board/position';
import { RULE_SETS, type RulesId } from '../../core/board/rule-sets';
import { startingPosition, straySquares, withRules } from '../../core/rules/layout';
import { RuleCard } from '../../draughts/rules/RuleCard';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { notify } from '../../state/messages/notices';
import { usePagePart } from '../../state/routing/page';
import { chooseRules } from '../../state/storage/settings';
import { Button } from '../../ui/controls/Button';
import { ExamplesSelect } from '../../ui/controls/ExamplesSelect';
import { Select } from '../../ui/controls/fields';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { editDiagram, editPosition, openPosition, positionNow, usePalette } from './editing';
import { EXAMPLE_IDS, EXAMPLES, type ExampleId } from './examples';
import { boardPage } from './page';
import styles from './board.module.css';

/** It goes without its menu of rules while the question of rules stands above it. */
export const SetupCard = memo(function SetupCard({ hasRules }: { hasRules: boolean }): JSX.Element {
  const diagram = usePagePart(boardPage, (page) => page.diagram);
  const { position, title, note } = diagram;
  const t = useT(position.rules);
  const showsMore = usePalette((palette) => palette.showsMore);

  const strays = straySquares(position).length;
  const isUnusual =
    position.size !== RULE_SETS[position.rules].size ||
    position.turn === 'black' ||
    [...position.pieces.values()].includes('white-man');
  const mirror = mirroredDiagram(diagram);

  function changeRules(rules: RulesId): void {
    const changed = withRules(position, rules);
    const keepSize = {
      label: t('setup.keepSize', { size: position.size }),
      run: () => resize(position.size),
    };
    chooseRules(rules);
    editPosition(() => changed);
    if (changed.size !== position.size)
      notify({
        until: 'edit',
        text: t('setup.resized', { size: changed.size }),
        action: keepSize,
      });
  }

  function resize(size: number): void {
    const now = positionNow();
    const smaller = resized(now, size);
    const count = now.pieces.size - smaller.pieces.size;
    editPosition(() => smaller);
    if (count > 0) notify({ until: 'edit', text: t('setup.dropped', { count }) });
  }

  const exampleOf = (id: ExampleId | 'start'): Position =>
    id === 'start' ? startingPosition(position.rules) : EXAMPLES[id];

  return (
    <section className={`card ${styles.setup}`} data-unprinted aria-label={t('setup.label')}>
      <div className={styles.setupRow}>
        {hasRules && <RulesSelect value={position.rules} onChange={changeRules} />}
        <ExamplesSelect
          examples={[...EXAMPLE_IDS, 'start' as const].map((id) => [id, t(`example.${id}`)])}
          isShown={(id) => samePosition(position, exampleOf(id))}
          onOpen={(id) => openPosition(exampleOf(id))}
        />
      </div>
      {(showsMore || isUnusual) && (
        <div className={styles.setupPair}>
          <SizeSelect value={position.size} min={MIN_SIZE} onChange={resize} />
          <Select
            label={t('setup.turn')}
            value={position.turn}
            options={[
              ['white', t('turn.white')],
              ['black', t('turn.black')],
            ]}
            onChange={(turn) => editPosition((old) => ({ ...old, turn }))}
          />
        </div>
      )}
      {(title || note) && (
        <p className="user-text">
          <strong>{title}</strong> {note}
        </p>
      )}
      <RuleCard rules={position.rules} />
      {strays > 0 && (
        <div className={`note spread ${styles.setupNote}`}>
          <span>{t('setup.strays', { count: strays })}</span>
          {straySquares(mirror.position).length < strays && (
            <Button onClick={() => editDiagram(mirror)}>{t('setup.mirror')}</Button>
          )}
        </div>
      )}
    </section>
  );
});
