import { Fragment, type JSX } from 'react';
import { RULE_SETS } from '../../../core/board/rule-sets';
import type { PositionView } from '../../../draughts/view/use-view';
import { Thumbnail } from '../../../ui/board/Drawing';
import { Button } from '../../../ui/controls/Button';
import { Working } from '../../../ui/controls/messages';
import type { ShownEnding } from '../ending/shown-ending';
import { boardPage, MOST_EFFORT } from '../page';
import type { Prospects } from '../use-foresight';

interface LookAheadProps {
  readonly view: PositionView;
  readonly foreseen: Prospects;
  /** Its line is shown in place of a shot. */
  readonly ending: ShownEnding | undefined;
  readonly effort: number;
  /** The move of the line that is on the board, if the line is. */
  readonly ply: number | undefined;
  readonly onSelect: () => void;
}

/** The line that was found, and the means to stop the search or take it further. */
export default function LookAhead({
  view: { position, t, write, scene },
  foreseen: { job, foresight },
  ending,
  effort,
  ply,
  onSelect,
}: LookAheadProps): JSX.Element {
  const line = (ending ?? foresight?.finding)?.line;
  const mayGoFurther = job.status === 'done' && foresight?.mayGoDeeper && effort < MOST_EFFORT;
  return (
    <>
      {line?.[0] && (
        <button
          type="button"
          className="route-row"
          aria-current={ply !== undefined}
          onClick={onSelect}
        >
          <Thumbnail
            scene={scene}
            path={
              line.findLast((move, i) => i % 2 === 0 && move.taken.length > 0)?.path ?? line[0].path
            }
          />
          <span className="route-text">
            <span>
              {line.map((move, i) => {
                const Text = i === ply ? 'b' : 'span';
                return (
                  <Fragment key={i}>
                    <Text className="unbroken">
                      {[move.path[0]!, move.path.at(-1)!]
                        .map(write)
                        .join(move.taken.length > 0 ? RULE_SETS[position.rules].captureMark : '-')}
                    </Text>{' '}
                  </Fragment>
                );
              })}
            </span>
            <small>{ending?.best?.label ?? t('finding.line', { count: line.length })}</small>
          </span>
        </button>
      )}
      <Working job={job} />
      {mayGoFurther && (
        <Button className="link-button" onClick={() => boardPage.step({ effort: effort + 1 })}>
          {t('finding.further')}
        </Button>
      )}
    </>
  );
}
