import { useMemo, useState, type JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import { MIN_SIZE } from '../../core/board/position';
import { RULE_SETS } from '../../core/board/rule-sets';
import { oneTo } from '../../core/board/square';
import { LONGEST_TITLE } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import {
  MAX_CAPTURES,
  MAX_PUZZLES,
  PRESETS,
  type PuzzleRequest,
} from '../../core/puzzles/generate';
import { makeEntry, type PositionSet } from '../../core/sets/entry';
import { packSet } from '../../core/sets/set-link';
import { PositionPicture } from '../../draughts/PositionPicture';
import { RulesSelect } from '../../draughts/RulesSelect';
import { SetActions } from '../../draughts/SetActions';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../sharing/SaveButton';
import { usePage } from '../../state/page';
import { changeSettings } from '../../state/settings';
import { Button } from '../../ui/controls/Button';
import { Checkbox, Select } from '../../ui/controls/fields';
import { Alert, ProblemAlert, Working } from '../../ui/controls/messages';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { TextField } from '../../ui/controls/TextField';
import { useJob } from '../../workers/use-job';
import { puzzlesPage } from './page';

const LEVELS = ['easy', 'medium', 'hard'] as const;
const numbers = (most: number): [number, string][] =>
  oneTo(most).map((number) => [number, String(number)]);

function RequestForm({ request }: { request: PuzzleRequest }): JSX.Element {
  const t = useT();
  const change = puzzlesPage.edit;
  const [type] = useState(() => puzzlesPage.stroke());
  return (
    <>
      <div className="segments" role="group" aria-label={t('puzzles.level')}>
        {LEVELS.map((level) => {
          const { captures, unique, trap } = PRESETS[level];
          const isOn =
            request.captures === captures && request.unique === unique && request.trap === trap;
          return (
            <Button key={level} aria-pressed={isOn} onClick={() => change(PRESETS[level])}>
              {t(`puzzles.${level}`)}
            </Button>
          );
        })}
      </div>
      <div className="pair">
        <RulesSelect
          labelled
          value={request.rules}
          onChange={(rules) => {
            changeSettings({ rules });
            change({ rules, size: RULE_SETS[rules].size });
          }}
        />
        <SizeSelect
          labelled
          value={request.size}
          min={MIN_SIZE}
          onChange={(size) => change({ size })}
        />
        <Select
          labelled
          label={t('puzzles.captures')}
          value={request.captures}
          options={numbers(MAX_CAPTURES)}
          onChange={(captures) => change({ captures })}
        />
        <Select
          labelled
          label={t('puzzles.count')}
          value={request.count}
          options={numbers(MAX_PUZZLES)}
          onChange={(count) => change({ count })}
        />
      </div>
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

function Results({ set }: { set: PositionSet }): JSX.Element {
  const t = useT();

  const packed = useMemo(() => packSet(set), [set]);
  return (
    <>
      <SetActions set={set} query={{ set: packed }}>
        <SaveButton label={t('puzzles.save')} entries={() => set.entries} name={set.name} />
      </SetActions>
      <ol className="gallery">
        {set.entries.map((entry, i) => (
          <li key={entry.fen}>
            <a href={makeHash('practice', { set: packed, at: i + 1 })}>
              <PositionPicture entry={entry} />
              {t('puzzles.numbered', { number: i + 1 })}
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}

export default function PuzzlesScreen(): JSX.Element {
  const t = useT();
  const { page: request, problem } = usePage(puzzlesPage);
  const job = useJob('puzzles', [request]);
  const { positions, shortfall } = job.result ?? {};
  const name = t('puzzles.setName', {
    rules: t(`rules.${request.rules}`),
    seed: request.seed,
  });
  const set = useMemo(
    () => ({ name, entries: positions?.map((position) => makeEntry(diagramOf(position))) ?? [] }),
    [name, positions],
  );

  return (
    <div className="page">
      <aside className="card stack">
        <h2>{t('screen.puzzles')}</h2>
        <RequestForm request={request} />
      </aside>
      <section className="card stack">
        <ProblemAlert problem={problem} />
        <h2 className="user-text">{name}</h2>
        <Working job={job} fraction={(job.progress ?? 0) / request.count} />
        {shortfall && <Alert>{t(`puzzles.${shortfall}`, { count: set.entries.length })}</Alert>}
        {set.entries.length > 0 && <Results set={set} />}
      </section>
    </div>
  );
}
