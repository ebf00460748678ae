// ES5, for any browser. The build puts it in the page and fills in the words.
(function (words) {
  function isRecent() {
    try {
      return (
        new RegExp('(?<=a)b').test('ab') &&
        [].toSorted &&
        window.HTMLDialogElement &&
        window.Worker &&
        window.WebAssembly &&
        CSS.supports('selector(:has(a))') &&
        CSS.supports('grid-template-rows', 'subgrid') &&
        CSS.supports('container-type', 'size') &&
        CSS.supports('height', '1dvh') &&
        CSS.supports('overflow', 'clip')
      );
      // oxlint-disable-next-line no-unused-vars -- ES5 needs the name.
    } catch (ignored) {
      return false;
    }
  }
  if (isRecent()) return;

  var wishes = navigator.languages || [navigator.language || ''];
  var language = 'en';
  for (var i = wishes.length - 1; i >= 0; i--) {
    var base = wishes[i].split('-')[0].toLowerCase();
    if (words[base]) language = base;
  }

  var message = document.createElement('p');
  message.lang = language;
  message.setAttribute('role', 'alert');
  message.style.cssText =
    'max-width:32em;margin:2em auto;padding:1em;font:20px/1.5 sans-serif;color:#000;background:#fff';
  message.appendChild(document.createTextNode(words[language]));
  // Without its root, the app does not start.
  document.body.replaceChild(message, document.getElementById('root'));
})(WORDS);
