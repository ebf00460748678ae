import { expect, test } from 'vitest';
import { bestVoice } from './voices';

const voice = (name, lang, more = {}) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const MAC = [
  voice('Albert', 'en-US'),
  voice('Bad News', 'en-US'),
  voice('Bulles', 'en-US'),
  voice('Daniel (English (United Kingdom))', 'en-GB'),
  voice('Eddy (English (United States))', 'en-US'),
  voice('Eddy (Portuguese (Brazil))', 'pt-BR'),
  voice('Flo (French (France))', 'fr-FR'),
  voice('Google UK English Female', 'en-GB', { localService: false }),
  voice('Joana', 'pt-PT'),
  voice('Luciana', 'pt-BR'),
  voice('Samantha', 'en-US'),
  voice('Thomas', 'fr-FR'),
];

test.each([
  ['en', ['en-US'], 'Samantha'],
  ['en', ['en-GB'], 'Daniel (English (United Kingdom))'],
  ['fr', ['fr-FR'], 'Thomas'],
  ['pt-PT', ['pt-BR'], 'Joana'],
  ['cs', ['cs'], undefined],
])('%s in a browser that asks for %s is read by %s', (language, accents, name) => {
  expect(bestVoice(MAC, language, accents)?.name).toBe(name);
});

test('a joke never reads, even as the default or under another name', () => {
  const jokes = [
    voice('Zarvox', 'en-US', { default: true }),
    voice('Cloches', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.Bells' }),
  ];
  expect(bestVoice(jokes, 'en', [])).toBeUndefined();
});
