let lastInput = '';
for (const type of ['keydown', 'pointerdown'])
  addEventListener(type, () => (lastInput = type), true);

export const isUsingKeys = (): boolean => lastInput === 'keydown';

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, input:not([type=range], [type=checkbox], [type=file])');
