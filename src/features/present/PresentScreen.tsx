import { useState, type JSX } from 'react';
import { toggleShape, type Shape } from '../../core/board/diagram';
import { isOnBoard } from '../../core/board/square';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { makeShapes, parseShapes } from '../../core/notation/squares';
import type { Entry } from '../../core/sets/entry';
import { packSet } from '../../core/sets/set-link';
import { useDiagram } from '../../draughts/use-view';
import { WithLinkedSet } from '../../draughts/WithLinkedSet';
import { useT } from '../../i18n/language';
import { goBack, navigate } from '../../state/address';
import { usePage } from '../../state/page';
import { makeFlag, makeOrdinal } from '../../state/params';
import { changeSettings } from '../../state/settings';
import { editEntry } from '../../state/shelf/actions';
import { sourceQuery, type LinkedSet } from '../../state/use-linked-set';
import { Button, IconButton } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/fields';
import { useKeys } from '../../ui/controls/use-keys';
import { Workbench } from '../../ui/layout/Workbench';
import { presentPage, UNSHOWN, type PresentPage } from './page';
import { Slideshow } from './Slideshow';
import { useAnswer } from './use-answer';

/** Drawing a shape a second time rubs it out, which is also how a stroke is undone. */
function drawOn({ name, entries, saved, isSingle }: LinkedSet, index: number, shape: Shape): void {
  const drawn = ({ draw, size }: Entry): Pick<Entry, 'draw'> => ({
    draw:
      isOnBoard(shape.from, size) && isOnBoard(shape.to, size)
        ? makeShapes(toggleShape(parseShapes(draw, size), shape))
        : draw,
  });
  if (saved) return void editEntry(saved.id, saved.entries[index]!.id, drawn);
  const entry = { ...entries[index]!, ...drawn(entries[index]!) };
  presentPage.step({
    source: isSingle
      ? { kind: 'single', entry }
      : { kind: 'packed', packed: packSet({ name, entries: entries.with(index, entry) }) },
  });
}

function Presentation({ set, page }: { set: LinkedSet; page: PresentPage }): JSX.Element {
  const t = useT();
  const { entries, saved, isSingle } = set;
  const index = Math.min(page.at, entries.length - 1);
  const diagram = useDiagram(entries[index]!);
  const solved = useAnswer(entries, index);

  const [strokes, setStrokes] = useState<readonly { index: number; shape: Shape }[]>([]);
  const lastStroke = strokes.findLast((stroke) => stroke.index === index);
  function draw(shape: Shape): void {
    setStrokes([...strokes, { index, shape }]);
    drawOn(set, index, shape);
  }
  function undo(): void {
    if (!lastStroke) return;
    setStrokes(strokes.filter((stroke) => stroke !== lastStroke));
    drawOn(set, index, lastStroke.shape);
  }
  const flip = (): void => presentPage.step({ isFlipped: !page.isFlipped });
  useKeys({ 'mod+z': undo, f: flip });

  function exit(): void {
    if (!isSingle) return goBack(makeHash(saved ? 'sets' : 'practice', sourceQuery(page.source)));
    // A lone position takes what was drawn back to the board.
    const view = {
      ...page.carried,
      route: makeOrdinal(page.route || undefined),
      flip: makeFlag(page.isFlipped),
    };
    navigate(makeHash('captures', { ...diagramQuery(diagram), ...view }), 'replace');
  }

  function turn(offset: 1 | -1): void {
    if (entries[index + offset])
      presentPage.step({ ...UNSHOWN, at: index + offset, slide: offset < 0 ? Infinity : 0 });
  }

  function setStopsAtForks(stopsAtForks: boolean): void {
    changeSettings({ stopAtForks: stopsAtForks });
    presentPage.step({ stopsAtForks, slide: 0, voted: [] });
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
        diagram={diagram}
        solved={solved}
        page={page}
        closing={!isSingle && index === entries.length - 1 ? t('present.end') : ''}
        onTurn={turn}
        onDraw={draw}
      >
        <div className="row">
          <Checkbox
            label={t('present.forks')}
            checked={page.stopsAtForks}
            onChange={setStopsAtForks}
          />
          <IconButton icon="flip" label={t('tool.flip')} onClick={flip} />
          {lastStroke ? (
            <Button onClick={undo}>{t('present.undo')}</Button>
          ) : (
            <span className="muted">{t('present.drawHint')}</span>
          )}
        </div>
      </Slideshow>
    </Workbench>
  );
}

export default function PresentScreen(): JSX.Element {
  const { page, problem } = usePage(presentPage);
  return (
    <WithLinkedSet source={page.source} problem={problem}>
      {(set) => <Presentation set={set} page={page} />}
    </WithLinkedSet>
  );
}
