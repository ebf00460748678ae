import { useState, type JSX } from 'react';
import { MIN_SIZE } from '../../../core/board/position';
import { oneTo } from '../../../core/board/square';
import { LONGEST_TITLE } from '../../../core/game/study';
import { MAX_CAPTURES, MAX_PUZZLES, type PuzzleRequest } from '../../../core/puzzles/generate';
import { useT } from '../../../i18n/language';
import { Checkbox, Select } from '../../../ui/controls/fields';
import { SizeSelect } from '../../../ui/controls/SizeSelect';
import { TextField } from '../../../ui/controls/TextField';
import { isLoneKing, puzzlesPage, type PuzzlesPage } from './page';
import styles from './puzzles.module.css';

const numbers = (most: number): [number, string][] =>
  oneTo(most).map((number) => [number, String(number)]);

const change = puzzlesPage.edit;

function LoneKingFields({ request }: { request: PuzzleRequest }): JSX.Element {
  const t = useT();
  return (
    <>
      <Select
        labelled
        label={t('puzzles.captures')}
        value={request.captures}
        options={numbers(MAX_CAPTURES)}
        onChange={(captures) => change({ captures })}
      />
      <Checkbox
        label={t('puzzles.unique')}
        checked={request.unique}
        onChange={(unique) => change({ unique })}
      />
      <Checkbox
        label={t('puzzles.trap')}
        checked={request.trap}
        onChange={(trap) => change({ trap })}
      />
    </>
  );
}

/** What few people change. */
export function RequestForm({ request }: { request: PuzzlesPage }): JSX.Element {
  const t = useT(request.rules);
  const [type] = useState(() => puzzlesPage.stroke());
  return (
    <details>
      <summary>{t('puzzles.options')}</summary>
      <div className={styles.puzzleOptions}>
        <Select
          labelled
          label={t('puzzles.count')}
          value={request.count}
          options={numbers(MAX_PUZZLES)}
          onChange={(count) => change({ count })}
        />
        <SizeSelect
          labelled
          value={request.size}
          min={MIN_SIZE}
          onChange={(size) => change({ size })}
        />
        {isLoneKing(request) && <LoneKingFields request={request} />}
        <TextField
          label={t('puzzles.seed')}
          value={request.seed}
          limit={LONGEST_TITLE}
          onChange={(seed) => type({ seed })}
        />
        <p className="muted">{t('puzzles.seedNote')}</p>
      </div>
    </details>
  );
}
