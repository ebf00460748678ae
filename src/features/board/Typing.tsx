import { useEffect, useRef, useState, type JSX } from 'react';
import type { Piece } from '../../core/board/piece';
import { withTyped } from '../../core/notation/typed';
import { catching, type Problem } from '../../core/problem';
import { numberedSquares } from '../../core/rules/layout';
import { useT } from '../../i18n/language';
import { usePagePart } from '../../state/routing/page';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { editPosition, positionNow, usePalette, type Tool } from './editing';
import { boardPage } from './page';

const pieceFor = (tool: Tool): Piece => (tool === 'erase' || tool === 'draw' ? 'white-man' : tool);

/** Each square gets its piece as soon as a space, a comma, Enter or leaving the field ends it. */
export default function Typing({ takesFocus = false }: { takesFocus?: boolean }): JSX.Element {
  const { rules, size } = usePagePart(boardPage, ({ diagram }) => diagram.position);
  const t = useT(rules);
  const { tool, typed = '' } = usePalette();
  const [problem, setProblem] = useState<Problem>();
  const field = useRef<HTMLInputElement>(null);
  const isBegun = typed !== '';
  // A figure that is typed anywhere on the screen begins a square here.
  useEffect(() => (isBegun ? field.current!.focus() : undefined), [isBegun]);
  // On a touch screen, its keyboard would cover the board.
  useEffect(() => {
    if (takesFocus && matchMedia('(pointer: fine)').matches) field.current!.focus();
  }, [takesFocus]);

  function type(text: string): void {
    const whole = /^.*[\s,;]/s.exec(text)?.[0] ?? '';
    // While a slip is being mended, a half-typed square must not be placed.
    if (whole && /[\s,;]/.test(typed) && !text.startsWith(typed))
      return usePalette.setState({ typed: text });
    const { value, problem: cause } = catching(() =>
      withTyped(positionNow(), pieceFor(tool), whole),
    );
    setProblem(cause);
    if (value && value.position !== positionNow()) editPosition(() => value.position);
    usePalette.setState(
      value
        ? { typed: text.slice(whole.length), ...(whole && { tool: value.held }) }
        : { typed: text },
    );
  }
  return (
    <div className="stack">
      <input
        ref={field}
        aria-label={t('typing.label')}
        placeholder={t('typing.example', {
          squares:
            numberedSquares(rules, size).length > 0 ? 'W 21-24 K5 B 9 14' : 'W c3 e3 Ka1 B d6',
        })}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => type(target.value)}
        onBlur={() => typed && type(`${typed} `)}
        onKeyDown={({ key }) => key === 'Enter' && type(`${typed} `)}
      />
      <small className="muted">{t('typing.letters')}</small>
      <ProblemAlert problem={problem} />
    </div>
  );
}
