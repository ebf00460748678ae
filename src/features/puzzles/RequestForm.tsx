import { useState, type JSX } from 'react';
import { MIN_SIZE } from '../../core/board/position';
import { RULE_SETS } from '../../core/board/rule-sets';
import { oneTo } from '../../core/board/square';
import { LONGEST_TITLE } from '../../core/game/study';
import {
  MAX_CAPTURES,
  MAX_PUZZLES,
  PRESETS,
  type PuzzleRequest,
} from '../../core/puzzles/generate';
import { themesFor } from '../../core/puzzles/themes';
import { RulesSelect } from '../../draughts/RulesSelect';
import { useT } from '../../i18n/language';
import { changeSettings } from '../../state/settings';
import { Button } from '../../ui/controls/Button';
import { Checkbox, Select } from '../../ui/controls/fields';
import { Segments } from '../../ui/controls/Segments';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { TextField } from '../../ui/controls/TextField';
import { levelOf, LEVELS, puzzlesPage, type PuzzlesPage } from './page';

const numbers = (most: number): [number, string][] =>
  oneTo(most).map((number) => [number, String(number)]);

const change = puzzlesPage.edit;

function LoneKingFields({ request }: { request: PuzzleRequest }): JSX.Element {
  const t = useT();
  return (
    <>
      <Segments
        label={t('puzzles.level')}
        options={LEVELS.map((level) => [level, t(`puzzles.${level}`)])}
        value={levelOf(request)}
        onChange={(level) => change(PRESETS[level])}
      />
      <Select
        labelled
        label={t('puzzles.captures')}
        value={request.captures}
        options={numbers(MAX_CAPTURES)}
        onChange={(captures) => change({ captures })}
      />
      <div>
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
      </div>
    </>
  );
}

export function RequestForm({ request }: { request: PuzzlesPage }): JSX.Element {
  const t = useT(request.rules);
  const [type] = useState(() => puzzlesPage.stroke());
  return (
    <>
      <div className="pair">
        <Select
          labelled
          label={t('puzzles.theme')}
          value={request.theme}
          options={themesFor(request.rules).map((theme) => [theme, t(`theme.${theme}`)] as const)}
          onChange={(theme) => change({ theme })}
        />
        <Select
          labelled
          label={t('puzzles.count')}
          value={request.count}
          options={numbers(MAX_PUZZLES)}
          onChange={(count) => change({ count })}
        />
        <RulesSelect
          labelled
          value={request.rules}
          onChange={(rules) => {
            changeSettings({ rules });
            const theme = themesFor(rules).includes(request.theme) ? request.theme : 'man-captures';
            change({ rules, theme, size: RULE_SETS[rules].size });
          }}
        />
        <SizeSelect
          labelled
          value={request.size}
          min={MIN_SIZE}
          onChange={(size) => change({ size })}
        />
      </div>
      {request.theme === 'king-captures' && <LoneKingFields request={request} />}
      <div className="pair is-bottom">
        <TextField
          label={t('puzzles.seed')}
          value={request.seed}
          limit={LONGEST_TITLE}
          onChange={(seed) => type({ seed })}
        />
        <Button onClick={() => change({ seed: String(Math.floor(Math.random() * 1e6)) })}>
          {t('puzzles.again')}
        </Button>
      </div>
      <p className="muted">{t('puzzles.seedNote')}</p>
    </>
  );
}
