import { useMemo, useState, type JSX } from 'react';
import { toggleShape, type Shape } from '../../core/board/diagram';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { makeShapes } from '../../core/notation/squares';
import { parseEntry } from '../../core/sets/entry';
import { packSet } from '../../core/sets/set-link';
import { useFlip } from '../../draughts/use-flip';
import { WithLinkedSet } from '../../draughts/WithLinkedSet';
import { useT } from '../../i18n/language';
import { goBack, navigate, record } from '../../state/address';
import { changeSettings, useSettings } from '../../state/settings';
import { editEntry } from '../../state/shelf-actions';
import type { LinkedSet } from '../../state/use-linked-set';
import { Button, IconButton } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/fields';
import { useKeys } from '../../ui/controls/use-keys';
import { Workbench } from '../../ui/layout/Workbench';
import { Slideshow } from './Slideshow';
import { useAnswer } from './use-answer';

function Presentation({ set, params }: { set: LinkedSet; params: URLSearchParams }): JSX.Element {
  const firstRoute = Math.max(0, Math.trunc(Number(params.get('route'))) - 1 || 0);
  const [flipped, flip] = useFlip(params);
  const t = useT();
  // Drawing changes the stored set, which must not send the show back to its start.
  const [{ name, entries, saved, isSingle }] = useState(set);
  const [{ index, opensAtEnd }, setPlace] = useState({ index: 0, opensAtEnd: false });
  /** For each position, its shapes after every stroke so far. */
  const [strokes, setStrokes] = useState<Readonly<Record<number, readonly (readonly Shape[])[]>>>(
    {},
  );
  const stopsAtForks = useSettings((settings) => settings.stopAtForks);

  const stored = useMemo(() => parseEntry(entries[index]!), [entries, index]);
  const history = strokes[index] ?? [];
  const diagram = { ...stored, shapes: history.at(-1) ?? stored.shapes };
  const solved = useAnswer(entries, index);

  function redraw(changed: readonly (readonly Shape[])[]): void {
    const all = { ...strokes, [index]: changed };
    const shapes = changed.at(-1) ?? stored.shapes;
    setStrokes(all);
    if (saved)
      return void editEntry(saved.id, saved.entries[index]!.id, { draw: makeShapes(shapes) });
    const drawn = entries.map((entry, i) =>
      all[i]?.length ? { ...entry, draw: makeShapes(all[i].at(-1)!) } : entry,
    );
    record(
      makeHash(
        'present',
        isSingle ? diagramQuery({ ...stored, shapes }) : { set: packSet({ name, entries: drawn }) },
      ),
      'replace',
    );
  }
  const undo = (): void => redraw(history.slice(0, -1));
  useKeys({ 'mod+z': undo });

  function exit(): void {
    // A lone position takes what was drawn back to the board.
    if (isSingle) navigate(makeHash('captures', diagramQuery(diagram)), 'replace');
    else goBack(location.hash.replace('present', saved ? 'sets' : 'practice'));
  }

  function turn(offset: 1 | -1): void {
    if (entries[index + offset]) setPlace({ index: index + offset, opensAtEnd: offset < 0 });
  }

  const heading = [
    !isSingle && t('practice.position', { number: index + 1, total: entries.length }),
    diagram.title || t(`rules.${diagram.position.rules}`),
  ];
  return (
    <Workbench
      onExitPresenting={exit}
      notice={<h2 className="user-text">{heading.filter(Boolean).join(' · ')}</h2>}
    >
      <Slideshow
        key={index}
        diagram={diagram}
        solved={solved}
        flipped={flipped}
        firstRoute={firstRoute}
        opensAtEnd={opensAtEnd}
        closing={!isSingle && index === entries.length - 1 ? t('present.end') : ''}
        onTurn={turn}
        onDraw={(shape) => redraw([...history, toggleShape(diagram.shapes, shape)])}
      >
        <div className="row">
          <Checkbox
            label={t('present.forks')}
            checked={stopsAtForks}
            onChange={(stopAtForks) => changeSettings({ stopAtForks })}
          />
          <IconButton icon="flip" label={t('tool.flip')} onClick={flip} />
          {history.length > 0 ? (
            <Button onClick={undo}>{t('present.undo')}</Button>
          ) : (
            <span className="muted">{t('present.drawHint')}</span>
          )}
        </div>
      </Slideshow>
    </Workbench>
  );
}

export default function PresentScreen({ params }: { params: URLSearchParams }): JSX.Element {
  return (
    <WithLinkedSet params={params}>
      {(set) => <Presentation key={String(params)} set={set} params={params} />}
    </WithLinkedSet>
  );
}
