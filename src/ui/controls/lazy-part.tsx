import { lazy, Suspense, useEffect, type ComponentType, type JSX } from 'react';
import { withWords } from '../../i18n/language';
import { reportFailure } from '../../state/messages/failures';

function Unloaded(props: object): undefined {
  useEffect(() => {
    reportFailure('load');
    if ('onClose' in props && typeof props.onClose === 'function') props.onClose();
  }, [props]);
}

/** A dialog, or part of one, that loads when it is first shown. If it cannot, it says so and closes, and the screen stays. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element {
  const Part = lazy<ComponentType<Props>>(() =>
    withWords(load()).catch(() => ({ default: Unloaded })),
  );
  return function LazyPart(props) {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}
