import { useEffect, useRef, useState, type JSX, type ReactNode } from 'react';
import type { Move } from '../../../core/rules/moves';
import type { PositionView } from '../../../draughts/view/use-view';
import { reveal } from '../../../ui/controls/reveal';
import { useJob } from '../../../workers/use-job';

interface OtherCapturesProps {
  readonly view: PositionView;
  readonly best: Move;
  readonly row: (move: Move, detail: string) => ReactNode;
}

export default function OtherCaptures({
  view: { position, t },
  best,
  row,
}: OtherCapturesProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { result } = useJob('otherCaptures', isOpen ? [position, best] : undefined);
  const section = useRef<HTMLDetailsElement>(null);
  // It is the last thing in a short list, so what opens would lie out of sight.
  useEffect(() => {
    if (result) reveal(section.current!);
  }, [result]);
  return (
    <details ref={section} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('others.title')}</summary>
      <ul className="routes">
        {result?.others.map(({ move, verdict }) =>
          row(
            move,
            verdict === 'also-allowed' || verdict === 'best'
              ? t('verdict.also-allowed')
              : t('verdict.notAllowed', { reason: t(`verdict.${verdict}`) }),
          ),
        )}
      </ul>
      {result && !result.complete && <p className="muted">{t('others.more')}</p>}
      {result?.complete && result.others.length === 0 && (
        <p className="muted">{t('others.none')}</p>
      )}
    </details>
  );
}
