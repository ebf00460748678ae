/** What can be wrong with an input or with the app. They load with the page. */
export default {
  'told.moves':
    'No rules are stated. The moves point to {rules}. Games that are legal under them: {legal} of {total}.',
  'told.squares': 'No rules are stated. The squares fit {rules} best.',
  'told.usual':
    'No rules are stated, and the moves fit these equally well: {names}. They are read under {rules} rules.',
  'told.tie':
    'No rules are stated, and the moves fit these equally well: {names}. Choose the rules.',
  'told.noMoves':
    'No rules are stated, and there are no moves to tell them from. Choose the rules.',

  'field.captures': 'captures',
  'field.count': 'count',
  'field.level': 'level',
  'field.jumps': 'jumps',
  'field.to-row': 'to-row',
  'field.row': 'Row',

  'problem.no-queries':
    'There is no query here, such as dama(8, 3/3, [5/5], L). The file of tests comes first.',
  'problem.too-many-tests': 'There are more than {max} tests. Split the file.',
  'problem.uncounted':
    'Test {text} has too many routes to count in the time and memory allowed, so it cannot be marked. Leave it out.',
  'problem.at': 'Line {line}, column {column}: {cause}',
  'problem.nothing': 'There is no position here.',
  'problem.too-large': 'The input is larger than {max} MB.',
  'problem.unrecognised':
    '“{text}” is not a position. Dama reads lists such as “White: 28, K46”, FEN, PDN and its own links.',
  'problem.expected': 'Expected “{other}”, but found “{text}”.',
  'problem.ends-early': 'The text ends too early: “{other}” should follow.',
  'problem.size': 'The board size must be from {min} to {max}, not “{text}”.',
  'problem.range': '{other}: “{text}” is not a whole number from {min} to {max}.',
  'problem.unknown-rules': '“{text}” is not a known rule set. The known ones are {other}.',
  'problem.needs-rules':
    'Numbered squares such as “{text}” need a rule set that has numbers. Choose the rules.',
  'problem.bad-turn': 'A FEN starts with the side to move, W or B, not “{text}”.',
  'problem.bad-field': '“{text}” is not a list of pieces. A list starts with W or B.',
  'problem.side-twice': 'One side’s pieces are listed twice, the second time as “{text}”.',
  'problem.bad-square': '“{text}” is not a square.',
  'problem.bad-range': 'The range “{text}” runs backward.',
  'problem.off-board': '{text} is off the {max} × {max} board.',
  'problem.no-such-number': 'Square {text} is off the board, whose numbers run from 1 to {max}.',
  'problem.square-twice': 'Two pieces are on one square: {text}.',
  'problem.mid-capture': '{text} marks a jumped piece, so this position was saved in mid-capture.',
  'problem.bad-tag': 'This tag is not closed properly: {text}',
  'problem.bad-link': 'This link is incomplete or damaged.',
  'problem.bad-file': 'This data is damaged: “{text}” is missing, or cannot be read here.',
  'problem.no-such-set':
    'This set is not saved in this browser. Use its Share button to get a link that holds it.',
  'problem.newer-version': 'This comes from a newer version of Dama. Update Dama to open it.',
  'problem.queens-clash': 'The queens on {text} and {other} attack each other.',
  'problem.not-a-jump': '{text} to {other} is not a knight’s jump.',
  'problem.unknown-strategy': '“{text}” is not a strategy. The strategies are {other}.',
  'problem.too-many-moves': 'A game can hold {max} moves at most, variations included.',
  'problem.too-deep': 'Variations can be nested {max} deep at most.',
  'problem.inGame': 'Game {game}, line {line}, column {column}: {cause}',
  'problem.inSet': 'Set “{set}”: {cause}',
  'problem.inEntry': 'Set “{set}”, position {number}: {cause}',
  'problem.bad-json': 'The JSON is damaged here: expected {other}, but found “{text}”.',
  'problem.not-ours': 'This JSON holds no position: it has no “fen”.',
  'problem.not-text':
    'This is not text. Give pictures and PDFs to Import by themselves, or to dama diagram, and unpack archives first.',
  'problem.unreadable-file': 'The browser could not open this file. It may be a folder.',
  'problem.no-position-link': 'This link holds no draughts position.',
  'problem.one-side':
    '“{text}” lists only one side. List both, with “none” for a side that has no pieces.',
  'problem.illegal-move': '{text} is not legal, so the line stops before it.',
  'problem.not-a-move': '“{text}” is not a move. A comment needs braces.',
  'problem.too-many-routes':
    'There are too many captures here to tell which one {text} means. Write every landing.',
  'problem.unclosed': 'This “{text}” is never closed.',
  'problem.unopened': 'This “{text}” closes nothing.',
  'problem.setup':
    'Dama does not read a /FEN/ setup in mid-game, so the line stops before “{text}”. Make it a game of its own.',
  'problem.too-long': 'This text can have {max} characters at most.',
  'problem.no-such-move': 'The link points to a move that this game does not have.',
  'problem.unknown-turn': 'The side to move is not given, so White moves.',
  'problem.repeated': 'Further positions with the same cause as line {text}: {max}.',
  'problem.shortened':
    'Prolog cut this list short at “|...”. Press w at the answer to print it whole.',
  'problem.uncrowned':
    'The man on {text} stands where it would have been crowned. It is read as a man: write K{text} for a crowned piece.',
  'problem.odd-game-type':
    'GameType “{text}” differs from the usual “{other}”. Files often state these fields wrongly, so the squares are read as usual.',
  'problem.other-variant':
    'Dama cannot play {text}, which is won in another way. It is read under International rules, whose moves are the same.',
  'problem.unknown-variant':
    'Dama does not know the variant “{text}”, so that tag does not set the rules.',
  'problem.ambiguous-move':
    '{text} could take different pieces, and the later moves do not tell which. It is read as {other}.',
  'problem.passed-over': '“{text}” belongs to no game, and is left out.',
  'problem.unknown-goal': '“{text}” is not a goal. The goals are {other}.',
  'problem.in-damaged-json': '“{text}” stands in damaged JSON, so its rules cannot be read.',
  'problem.unknown-theme': '“{text}” is not a theme under these rules. Their themes are {other}.',
  'problem.bad-hand-in': 'This hand-in is damaged or cut short. Ask for it again, or for its file.',
  'problem.large-hand-in':
    'This hand-in is too large: it has more than {max} positions, or far more tries than a pupil makes.',
  'problem.foreign-hand-in':
    'The code from {other} is for “{text}”, whose positions are not all on this device. Save that set here, or take the pupil’s link or file.',
  'problem.too-many-pupils': '“{text}” can hold {max} pupils at most.',
  'problem.unproved-move':
    'There are too many captures here to prove that {text} takes the most, so the line stops before it.',
  'problem.not-kept':
    'This was too long for an address, so only the tab that had it open can show it. Save it there, or export it.',
  'problem.long-name':
    '“{text}” is too long for a name, which has {max} characters at most. Write one name a line.',
  'problem.too-many-classes':
    'Dama keeps {max} classes at most. Export and delete an old one first.',
  'problem.bad-class': 'A class in this file is damaged.',
  'problem.bad-record': 'A part of this data is damaged, and is left out.',
  'problem.newer-record':
    'That was not saved: it would write over what a newer version of Dama has stored. Update Dama. Everything else is saved as usual.',
  'problem.erased-work': 'The work of {text}, or its pupil or class, was erased here for good.',
  'problem.deleted-work':
    'The work of {text}, or its pupil or class, was deleted here. Restore it from “Deleted and replaced” to see it.',
  'problem.not-a-list':
    '“{text}” holds no list that Dama can read. Save it as CSV or as an Excel workbook (.xlsx), or paste its cells.',
  'problem.no-game': 'There is no game here.',
  'problem.too-many-games': 'A collection holds {max} games at most.',
  'problem.collection-full': 'A collection holds {max} MB at most. Make a new one for this file.',
  'problem.known-file': 'This file is in the collection already.',
  'problem.changed-meanwhile':
    'Another window changed the collection meanwhile. Add the file again.',
  'problem.no-room': 'This device has no room left for it.',
} as const;
