import { expect, test } from 'vitest';
import { tidyCode } from './codes';

test.each(['GT23-35B9-FBPX', ' gt23 35b9 fbpx ', 'GТ23-35В9-Fврх'])('%s is one code', (typed) => {
  expect(tidyCode(typed)).toBe('GT2335B9FBPX');
});
