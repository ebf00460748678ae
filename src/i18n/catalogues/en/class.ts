/** Handing in, and results. */
export default {
  'try.solved': 'solves it',
  'try.onward': 'right so far',
  'try.wrong': 'wrong',
  'try.illegal': 'against the rules',
  'try.unsettled': 'not judged',

  'handIn.title': 'Hand in',
  'handIn.name': 'Your name or nickname',
  'handIn.how':
    '{name}, show the code to your teacher, or send the link or the file. They hold your tries and hints.',
  'handIn.unrecorded': {
    one: '{count} position was solved before Dama kept the moves. Solve it again for your teacher to see it.',
    other:
      '{count} positions were solved before Dama kept the moves. Solve them again for your teacher to see them.',
  },
  'handIn.file': 'Save as a file',
  'handIn.rename': 'Correct my name',
  'handIn.taken':
    'Another pupil has that name on this device. To go on as them, use “Change pupil”.',

  'class.add': 'Add to the class results',
  'class.arrivals': { one: 'Work from {names}.', other: '{count} hand-ins: {names}' },
  'class.refused': {
    one: '{count} hand-in was not taken.',
    other: '{count} hand-ins were not taken.',
  },
  'class.how':
    'Paste or drop pupils’ links and files anywhere on this page, or use Import. The moves are judged again here.',
  'class.empty':
    'Nothing has been handed in yet. Share a set: pupils find “Hand in” on its summary.',
  'class.choose': 'Choose a set from the list.',
  'class.gone': 'These results are not on this device.',
  'class.unreadable':
    'Some stored results are damaged or from a newer version. They are kept, and go into “Export everything”.',
  'class.roll': 'Names in the class, one a line',
  'class.count': { one: '{count} pupil has handed in.', other: '{count} pupils have handed in.' },
  'class.missing': 'Missing: {names}.',
  'class.noneMissing': 'Nobody on the list is missing.',
  'class.notHandedIn': 'Not handed in',
  'class.presentMissed': {
    one: 'Present the position that most missed at first',
    other: 'Present the {count} that most missed at first',
  },
  'class.csv': 'Export as CSV',
  'class.delete': 'Delete these results',
  'class.deletePupil': 'Delete the results of {name}',
  'class.deleted': 'The results of “{name}” are deleted.',
  'class.table': 'Results by pupil and position',
  'class.pupil': 'Pupil',
  'class.cell': '{name}, position {number}: {grade}',
  'class.atOnce': '{solved} of {total} at once',
  'class.commonest': 'Commonest wrong move: {move} ({count})',
  'class.tries': 'Tries',
  'class.back': 'Back to the class',
  'class.toMarking': 'Mark Prolog answers',

  'grade.at-once': 'Solved at once',
  'grade.helped': 'Solved with help',
  'grade.unsolved': 'Not solved',
  'grade.untried': 'Not tried',
  'grade.unasked': 'No exercise',

  'scan.title': 'Scan codes',
  'scan.how': 'Hold each pupil’s code up to the camera.',
  'scan.other': 'That code is not a hand-in.',
  'scan.noCamera': 'There is no camera, or the browser was not allowed to use it.',
  'scan.insecure': 'The browser offers no camera at this address.',
} as const;
