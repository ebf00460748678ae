import { useState, type JSX } from 'react';
import { useT } from '../../i18n/language';
import { Button, IconButton } from './Button';
import { Alert } from './messages';
import { Form } from './Form';
import styles from './Pager.module.css';

interface PagerProps {
  readonly offset: bigint;
  readonly pageSize: number;
  /** Of a list that is still being found, only whether more follows this page is known. */
  readonly total: bigint | 'more' | 'no-more';
  /** Asks for the item of this number, from 0. */
  readonly onGoTo: (number: bigint) => void;
}

/** Browsers cap an element's height, so long lists come in pages. */
export function Pager({ offset, pageSize, total, onGoTo }: PagerProps): JSX.Element | null {
  const t = useT();
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  const isCounted = typeof total === 'bigint';
  if (isCounted && total <= pageSize) return null;
  const next = offset + BigInt(pageSize);

  function goToTyped(): void {
    // People copy the number as it is shown, with separators.
    const digits = text.trim().replace(/[\s,.](?=\d{3}(?!\d))/g, '');
    const number = /^\d+$/.test(digits) ? BigInt(digits) : 0n;
    const isValid = isCounted && number >= 1n && number <= total;
    setRefused(!isValid);
    if (isValid) onGoTo(number - 1n);
  }

  return (
    <Form className={styles.pager} onSubmit={goToTyped}>
      <IconButton
        repeats
        icon="previous"
        label={t('pager.previous')}
        inactive={offset === 0n}
        onClick={() => onGoTo(offset - BigInt(pageSize))}
      />
      <IconButton
        repeats
        icon="next"
        label={t('pager.next')}
        inactive={isCounted ? next >= total : total === 'no-more'}
        onClick={() => onGoTo(next)}
      />
      {isCounted && (
        <>
          <small>
            {t('pager.shown', { first: offset + 1n, last: next < total ? next : total, total })}
          </small>
          <input
            aria-label={t('pager.goTo')}
            placeholder={`1–${t('word.number', { number: total })}`}
            inputMode="numeric"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Button type="submit">{t('pager.go')}</Button>
          {isRefused && <Alert>{t('pager.range', { total })}</Alert>}
        </>
      )}
    </Form>
  );
}
