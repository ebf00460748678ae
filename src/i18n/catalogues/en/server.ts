/** A school's server, and pupils' cards. */
export default {
  'server.bad-request': 'The server did not understand that. Reload the page.',
  'server.weak-password':
    'That password is too easy to guess. Use {shortestPassword} characters or more, such as three unrelated words.',
  'server.signed-out':
    'Sign in again to see your classes. Changes that you make until then wait in this browser.',
  'server.wrong-password': 'The name or the password is wrong.',
  'server.unknown-card':
    'That card does not work here. If you typed it, check each letter. Or ask your teacher.',
  'server.replaced-card': 'That card is an old one. Ask your teacher for your new card.',
  'server.bad-invitation':
    'This link has been used, or is too old. Ask a colleague or the school’s technician for a new one.',
  'server.foreign-page':
    'The server does not know this address as its own. Its technician should start it with --public-url.',
  'server.insecure':
    'Others on the network could read a password that is typed at this address. Open Dama over HTTPS, or on the server’s own computer.',
  'server.forbidden': 'The server does not have this as yours.',
  'server.name-taken': 'Another teacher has that name. Add your surname or an initial.',
  'server.other-version': 'The server has another version of Dama than this page. Reload it.',
  'server.erased-pupil': 'That card is no longer in use. Ask your teacher.',
  'server.large-request':
    'That is more than the server takes at once: 1 MB from a teacher, and 64 kB from a pupil.',
  'server.guessing': 'Too many wrong passwords were tried for this name. Wait a minute.',
  'server.unreachable': 'The school’s server does not answer. Check the network, and try again.',
  'server.disk-full':
    'The server’s disk is full. Changes wait in this browser. Tell the school’s technician.',

  'account.forTeachers': 'For teachers',
  'account.signIn': 'Sign in',
  'account.signOut': 'Sign out',
  'account.signOutAnyway': 'Sign out anyway',
  'account.unsent':
    'The server does not have all your changes yet. They stay in this browser, and go when you next sign in here.',
  'account.as': 'Signed in as {name}',
  'account.shared': 'Sign out on a computer that others use. That takes your classes off it.',
  'account.password': 'Password',
  'account.passwordRule': 'At least {shortestPassword} characters.',
  'account.show': 'Show',
  'account.hide': 'Hide',
  'account.change': 'Change password',
  'account.old': 'Current password',
  'account.new': 'New password',
  'account.changed': 'The password is changed. Your other computers must sign in again.',
  'account.lost':
    'New here? Ask a colleague for an invitation. Lost your password? The school’s technician can give you a link.',
  'account.welcome': 'Choose a name and a password. With them, your classes are on any computer.',
  'account.reset': 'Choose a new password.',
  'account.invite': 'Invite a teacher',
  'account.invited':
    'Send this link to one colleague. It works once, within {invitationDays} days.',
  'account.invitedHere': 'This server has no HTTPS address, so they must open it on this computer.',
  'account.noServer':
    'No server answers at this address, so classes and sets stay in this browser. With a server of the school’s own:',
  'account.noTeacher':
    'This server has no teacher yet, so classes and sets stay in this browser. Once you have signed in:',
  'account.gain.work': 'Every try reaches you by itself, and nobody hands in.',
  'account.gain.cards': 'A pupil’s card brings their stars and homework to any device.',
  'account.gain.computers': 'Your classes are on any computer, and can be shared with a colleague.',
  'account.gain.backups': 'The server makes a backup every day.',
  'account.serverHow':
    'A technician starts one with the command “dama serve”. No child needs an account.',
  'account.firstHow': 'The first teacher opens the link that “dama serve” printed when it started.',

  'sync.safe': 'The server has all your changes.',
  'sync.sending': 'Sending to the server…',
  'sync.loading': 'Fetching from the server…',
  'sync.waiting': 'Your latest changes wait in this browser until the server takes them.',
  'sync.cut': 'Not connected to the server. New work shows here once it is.',
  'sync.foreign':
    '“{name}” is another teacher’s on this server, so it stays in this browser. Ask them to share the class with you.',
  'sync.damaged': 'The server could not read “{name}”, so it stays in this browser.',
  'sync.too-large':
    '“{name}” is larger than 1 MB, so it stays in this browser. Split it into smaller sets.',
  'sync.too-many':
    'The server keeps {classes} classes a teacher and {pupils} pupils a class, so “{name}” stays in this browser.',
  'sync.something': 'a result',
  'sync.inBrowser': 'Classes are kept in this browser only.',
  'sync.whatServer': 'What a server would add',

  'move.classes': 'This browser has classes from before you signed in: {names}.',
  'move.sets': 'This browser has sets or results from before you signed in.',
  'move.now': 'Move them to the server',
  'move.done':
    'They are on the server now, with all their results. Print new cards: earlier ones have no code.',
  'move.partly': 'The server does not have all of them yet. The rest is still in this browser.',

  'colleagues.title': 'Colleagues',
  'colleagues.of': 'Share “{name}” with colleagues',
  'colleagues.about':
    'Tick those who teach this class with you. They can see and change all of it, and print its cards. Untick to end that.',
  'colleagues.none': 'You are the only teacher on this server so far.',
  'colleagues.sharedBy': '{name} shares this class with you.',
  'colleagues.leave': 'Leave the class',
  'colleagues.send': 'Send a copy to a colleague',
  'colleagues.sent': '{name} has a copy now.',

  'cards.of': 'Cards: {name}',
  'cards.which': 'Cards to print',
  'cards.all': 'The whole class',
  'cards.print': 'Print',
  'cards.about':
    'A card opens its pupil’s stars and homework on any device, and sends you every try. Whoever has it can work as that pupil.',
  'cards.aboutAlone':
    'A card tells a tablet who is working, and shows the picture to tap in a class’s link. Stars stay on each device, and work comes back when it is handed in.',
  'cards.local':
    'These cards name an address that only this computer can open. For tablets, start Dama with --host or --public-url.',
  'cards.nobody': 'This class has no pupils yet.',
  'cards.typeAt': 'Scan, or type it at {address}',
  'cards.replace': 'Replace',
  'cards.replaceOf': 'Replace the card of {name}',
  'cards.replaceAbout': 'The old card stops working at once. The new one has all the same work.',
  'cards.replaced': '{name} has a new card. Print it.',
  'cards.unshown':
    'This server cannot show the card of {name} again. Replace it to print a new one.',
  'give.byCard':
    'The link holds no names. Pupils show their card, and find what you have given waiting there.',
  'give.byPicture': 'The link holds no names. Pupils tap the picture that is on their card.',

  'card.how': 'Open the camera app and point it at your card. Or type the card’s code.',
  'card.code': 'Card code',
  'card.mistyped':
    'A code has {max} letters and digits, and never O, I, 0 or 1. Look at your card again.',
  'card.open': 'Start',
  'card.opening': 'One moment…',
  'card.scan': 'Open the camera app and point it at your card.',
  'card.have': 'I have a card',
  'card.none': 'I have no card',
  'card.done': 'I have finished',
  'card.still': 'Is that still you, {name}?',
  'card.itsMe': 'Yes, it’s me',
  'card.notMe': 'No, someone else',
  'card.arrived': 'Your teacher has your work.',
  'card.on-its-way': 'Your work is on its way.',
  'card.waiting': 'Your work is kept here, and is sent later.',
  'card.homework': 'From your teacher',
  'card.earlier': 'Earlier work',

  'data.download': 'Download all their data',
  'data.number': 'Number of the picture',
  'data.place': 'Lesson worked on last',
  'data.signature': 'Name typed on a certificate',
  'data.given': 'Set made for this pupil',
  'data.time': 'Time',
  'data.work': 'Work',
  'data.position': 'Number',
  'data.fen': 'Position',
  'data.moves': 'Moves',
  'data.outcome': 'Result',
  'data.device': 'Device',
  'data.white': 'Played White',
  'data.black': 'Played Black',
  'server.other-class': 'Only two of one class can work as a pair.',
  'colleagues.ended':
    '“{name}” is no longer shared with you. It has left this browser, with any change that was not sent.',
  'cards.replaceAll': 'Replace all cards',
  'cards.allReplaced': 'Everyone has a new card. Print them.',
  'card.stillBoth': '{name}, are you both still here?',
  'card.itsUs': 'Yes, it’s us',
  'data.days': 'Days with all five done',
  'data.missed': 'Missed once, and asked again later',
} as const;
