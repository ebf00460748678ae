import { useEffect, useRef, type JSX } from 'react';
import { LONGEST_NOTE } from '../../core/game/study';
import { visibleText, withText } from '../../core/pdn/comments';
import { useT } from '../../i18n/language';
import { sentences } from '../../i18n/sentences';
import { TextField } from '../../ui/controls/TextField';
import { useWindowEvents } from '../../ui/use-window-events';
import { annotateAt } from './actions';
import { analysePage } from './page';
import type { Situation } from './situation';

/** A change to the game writes all of it, so the words wait for a pause in the typing. */
const PAUSE = 400;

/** The comment on one move. Give it a new `key` for each. */
export function CommentField({ study, node, branching }: Situation): JSX.Element {
  const t = useT();
  const typing = useRef<{ apply: () => void; timer: ReturnType<typeof setTimeout> }>(undefined);
  const stroke = useRef<typeof analysePage.edit>(undefined);

  useWindowEvents(['focusout', 'pointerdown', 'pagehide'], () => typing.current?.apply());
  useEffect(() => () => typing.current?.apply(), []);

  function onChange(text: string): void {
    clearTimeout(typing.current?.timer);
    function apply(): void {
      clearTimeout(typing.current?.timer);
      typing.current = undefined;
      annotateAt(
        { branching, move: node?.move },
        ({ comment }) => ({
          comment: withText(comment, text),
          lead: withText(node?.lead ?? '', ''),
        }),
        (stroke.current ??= analysePage.stroke()),
      );
    }
    typing.current = { apply, timer: setTimeout(apply, PAUSE) };
  }

  return (
    <TextField
      isBare
      rows={1}
      label={t('play.comment')}
      limit={LONGEST_NOTE}
      value={sentences(visibleText(node?.lead ?? ''), visibleText((node ?? study).comment))}
      onChange={onChange}
    />
  );
}
