import { useLayoutEffect, useMemo, useState, type JSX } from 'react';
import { hasShape, withShape } from '../../core/board/diagram';
import { isOnBoard } from '../../core/board/square';
import { annotate } from '../../core/game/edits';
import { nodesAlong } from '../../core/game/study';
import { parseHash } from '../../core/notation/link';
import { playersOf } from '../../core/pdn/tags';
import type { Entry } from '../../core/sets/entry';
import { isEntry, isExhibit, type SetItem } from '../../core/sets/exhibit';
import { packSet } from '../../core/sets/set-link';
import { makeStudyEntry, parseStudyEntry } from '../../core/sets/study-entry';
import { hashOfEntry } from '../../draughts/sets/entry-link';
import { WithLinkedSet } from '../../draughts/sets/WithLinkedSet';
import { useT } from '../../i18n/language';
import { numberedTitle } from '../../i18n/titles';
import { leavePresentation } from '../../saving/leave-presentation';
import { navigate } from '../../state/routing/address';
import { usePage } from '../../state/routing/page';
import { makeFlag, makeOrdinal } from '../../state/routing/params';
import { changeSettings } from '../../state/storage/settings';
import { redrawing } from '../../core/sets/edit';
import { dispatch } from '../../state/school/store';
import type { LinkedSet } from '../../state/routing/use-linked-set';
import { Action } from '../../ui/actions/Action';
import { Checkbox, Select } from '../../ui/controls/fields';
import { isUsingKeys } from '../../ui/controls/focus';
import { Workbench } from '../../ui/layout/Workbench';
import { presentPage, UNSHOWN, type PresentPage } from './page';
import { Slideshow, type Stroke } from './Slideshow';
import { useShow } from './use-show';
import { isBlacks } from '../../core/sets/exercise';
import '../../ui/layout/layouts/slide.css';
import styles from './present.module.css';

function drawn(entry: SetItem, { shape, isOn, branching }: Stroke): Partial<Entry> {
  if (isExhibit(entry)) return {};
  const { study, flaws } = parseStudyEntry(entry);
  const nodes = nodesAlong(study, branching);
  // Another window may have replaced the entry with one that has no such square or move.
  if (
    nodes.length < branching.length ||
    ![shape.from, shape.to].every((square) => isOnBoard(square, entry.size))
  )
    return {};
  const { draw, moves } = makeStudyEntry(
    annotate(study, branching, { shapes: withShape((nodes.at(-1) ?? study).shapes, shape, isOn) }),
  );
  return branching.length === 0 ? { draw } : flaws.length === 0 ? { moves } : {};
}

function drawOn(
  { name, entries, saved, isSingle }: LinkedSet<SetItem>,
  index: number,
  stroke: Stroke & { readonly isHidden: boolean },
): void {
  const { sketch } = presentPage.now();
  presentPage.step({ sketch: withShape(sketch, stroke.shape, stroke.isOn && stroke.isOnQuestion) });
  if (stroke.isHidden) return;
  const shown = entries[index]!;
  const { draw, ...fields } = drawn(shown, stroke);
  if (saved) {
    const drawing = isEntry(shown) && draw !== undefined && redrawing(shown.draw, draw);
    const place = { set: saved.id, entry: saved.entries[index]!.id };
    return void dispatch({ kind: 'edit-entry', ...place, fields, ...drawing });
  }
  const entry = { ...shown, ...fields, ...(draw !== undefined && { draw }) };
  presentPage.step({
    isDrawnOn: true,
    source:
      isSingle && isEntry(entry)
        ? { kind: 'single', entry }
        : { kind: 'packed', packed: packSet({ name, entries: entries.with(index, entry) }) },
  });
}

interface PresentationProps {
  readonly set: LinkedSet<SetItem>;
  readonly page: PresentPage;
}

/** An exhibit is shown by its own screen, which finds the way back here in `lecture`. */
function ToExhibit({ hash, index }: { hash: string; index: number }): undefined {
  useLayoutEffect(() => {
    const lecture = String(parseHash(presentPage.hashWith({ ...UNSHOWN, at: index })).params);
    navigate(`${hash}&${String(new URLSearchParams({ present: '1', lecture }))}`, 'replace');
  }, [hash, index]);
}

function Item({ set, page }: PresentationProps): JSX.Element {
  const index = Math.min(page.at, set.entries.length - 1);
  const item = set.entries[index]!;
  return isExhibit(item) ? (
    <ToExhibit hash={item.hash} index={index} />
  ) : (
    <Presentation set={set} page={page} entry={item} index={index} />
  );
}

function Presentation({
  set,
  page,
  entry,
  index,
}: PresentationProps & { entry: Entry; index: number }): JSX.Element {
  const t = useT();
  const { entries, isSingle } = set;
  const isFlipped = page.isFlipped ?? (!isSingle && isBlacks(entry));
  const neighbours = [entries[index + 1] ?? [], entries[index - 1] ?? []].flat().filter(isEntry);
  const show = useShow(entry, neighbours, page);

  const [strokes, setStrokes] = useState<
    readonly (Stroke & { index: number; isHidden: boolean })[]
  >([]);
  const lastStroke = strokes.findLast((stroke) => stroke.index === index);
  function draw(stroke: Stroke): void {
    // Drawing over a saved shape that the question hides, or taking that back, must leave the saved one alone.
    const before = strokes.findLast(
      (own) => own.index === index && hasShape([own.shape], stroke.shape),
    );
    const isHidden =
      stroke.isOnQuestion &&
      (stroke.isOn ? hasShape(show.study.shapes, stroke.shape) : (before?.isHidden ?? true));
    setStrokes([...strokes, { ...stroke, index, isHidden }]);
    drawOn(set, index, { ...stroke, isHidden });
  }
  function undo(): void {
    if (!lastStroke) return;
    setStrokes(strokes.filter((stroke) => stroke !== lastStroke));
    drawOn(set, index, { ...lastStroke, isOn: !lastStroke.isOn });
  }

  function exit(): void {
    // A lone position takes what was drawn back to the board.
    const view = {
      ...page.carried,
      route: makeOrdinal(page.route || undefined),
      flip: makeFlag(isFlipped),
    };
    if (isSingle) return navigate(hashOfEntry(entry, view), 'replace');
    leavePresentation(t, page.source, page.isDrawnOn);
  }

  function turn(offset: 1 | -1): void {
    const at = index + offset;
    const isSeen = offset < 0 && at >= page.since;
    if (entries[at])
      presentPage.step({
        ...UNSHOWN,
        at,
        since: Math.min(at, page.since),
        slide: isSeen ? Infinity : 0,
      });
  }

  function setStopsAtForks(stopsAtForks: boolean): void {
    changeSettings({ stopAtForks: stopsAtForks });
    presentPage.step({ stopsAtForks, slide: 0, voted: [] });
  }

  const places = useMemo(
    () => entries.map((own, i) => [i, numberedTitle(t, own.title.slice(0, 60), i + 1)] as const),
    [entries, t],
  );
  const { rules } = show.study.position;
  const players = playersOf(show.study.tags, rules);
  const heading = [
    !isSingle && t('practice.position', { number: index + 1, total: entries.length }),
    entry.title || t(`rules.${rules}`),
    isSingle && !entry.title.includes(players) && players,
    !show.isOffRoute &&
      (show.route > 0 || (isSingle && show.routeCount > 1 && page.slide > 0)) &&
      t('present.route', {
        number: show.route + 1,
        total: show.prepared?.solved.summary.routeCount ?? show.routeCount,
      }),
  ];
  return (
    <Workbench
      layout="slide"
      onExitPresenting={exit}
      notice={
        <h2 className={`user-text clamped ${styles.slideTitle}`}>
          {heading.filter(Boolean).join(' · ')}
        </h2>
      }
    >
      <Slideshow
        show={show}
        page={page}
        isFlipped={isFlipped}
        closing={!isSingle && index === entries.length - 1 ? t('present.end') : ''}
        onTurn={turn}
        onDraw={draw}
      >
        {entries.length > 1 && (
          <Select
            label={t('present.goTo')}
            face={`${index + 1}/${entries.length}`}
            value={index}
            options={places}
            onChange={(at) => {
              presentPage.step({ ...UNSHOWN, at, since: at });
              // The clicker's keys would go on choosing positions.
              if (!isUsingKeys() && document.activeElement instanceof HTMLElement)
                document.activeElement.blur();
            }}
          />
        )}
        {show.isCapture && (
          <Checkbox
            label={t('present.forks')}
            checked={page.stopsAtForks}
            onChange={setStopsAtForks}
          />
        )}
        <Action id="undoDrawing" inactive={!lastStroke} run={undo} />
      </Slideshow>
    </Workbench>
  );
}

export default function PresentScreen(): JSX.Element {
  const { page, problem } = usePage(presentPage);
  return (
    <WithLinkedSet source={page.source} problem={problem}>
      {(set) => <Item set={set} page={page} />}
    </WithLinkedSet>
  );
}
