export default {
  'term.4': 'Term 4: Club play',
  'puzzles.mix': 'Mix several themes',
  'puzzles.mixed': 'Mixed themes',
  'theme.shot-3': 'A shot in 3 moves',
  'theme.shot-4': 'A shot in 4 moves',
  'theme.shot-5': 'A shot in 5 moves',
  'mechanism.is': 'The idea: {names}',
  'mechanism.coup-royal': 'the coup royal',
  'mechanism.coup-philippe': 'the coup Philippe',
  'mechanism.free-move': 'a free move',
  'mechanism.king-given': 'letting a man crown and taking the {king}',
  'mechanism.majority': 'the rule to take the most',
  'mechanism.clearance': 'clearing a square',
  'mechanism.lure': 'luring a piece',
  'goal.centre': 'Lead in the centre',
  'goal.formation': 'Make lines of three',
  'goal.swap': 'Swap the most',
  'goal.tempo': 'Lead in tempi',
  'goal.lock': 'Leave the fewest safe moves',
  'ask.centre':
    'Count each side’s pieces on the marked squares. Make the safe move that leaves that score best for you.',
  'ask.formation': 'Make the safe move that leaves you the most lines of three men.',
  'ask.swap': 'Swap off as many pieces as you can, and lose nothing by it.',
  'ask.tempo':
    'Count tempi: yours minus theirs. Make the safe move that leaves the best difference.',
  'ask.lock':
    'Make the safe move that leaves the other side the fewest moves that do not lose a piece at once.',
  'count.centre': 'In the centre, {side} has {own} and {other} has {theirs}.',
  'count.formation': 'Lines of three for {side}: {own}.',
  'count.swap': '{side} has {own} left, and {other} has {theirs}.',
  'count.tempo': 'In tempi, {side} counts {own} and {other} counts {theirs}.',
  'count.lock': 'Safe moves for {other}: {theirs}.',
  'hint.counted': 'Hint: find a safe move that leads to this count.',
  'right.counted': 'No safe move counts better.',
  'wrong.counts-less': 'Another safe move counts better.',
  'story.bestCount': '{side} picks the safe move with the best count.',
  'subject.centre': 'The centre',
  'subject.formations': 'Formations',
  'subject.exchanges': 'Exchanges',
  'subject.tempo': 'Counting tempo',
  'subject.locks': 'Locks',
  'subject.mechanisms': 'How a shot works',
  'subject.free-move': 'The free move',
  'subject.long-shots': 'Longer shots',
  'subject.sacrifice': 'Sacrifice to break through',
  'subject.opening-traps': 'Opening traps',
  'idea.centre-step':
    'A man in the centre can go to either wing. Step in, but only where he is safe.',
  'idea.centre-swap': 'An exchange can remove a man from the centre, or put yours there.',
  'idea.formation':
    'Three men in a line are a formation: give the first, and the second is ready to take back. Four in a row count as two lines.',
  'idea.swap-one': 'In an exchange you give one and take one. Check that you really can take back.',
  'idea.swap-more':
    'A larger exchange takes more pieces off both sides. Follow the captures until none is left.',
  'idea.tempo':
    'Each row that a man has come from his back row is one tempo. Count yours minus theirs. A step improves that by one, and an exchange can do more.',
  'idea.tempo-choice':
    'Each side loses the tempi of the men that it loses. Compare the two counts after each exchange.',
  'idea.lock-tight':
    'A move that loses a piece is as good as no move. Take safe moves away until they run out.',
  'idea.lock-loose':
    'One well-placed man can hold several. Count the moves that the other side still has.',
  'idea.lure': 'Capturing is compulsory, so a gift can lead a piece to just where you want it.',
  'idea.clearance':
    'A piece stands on a square that you need to land on. Make it capture, or take it, and the square is free.',
  'idea.majority':
    'The other side must take the most. So you can leave a smaller capture open, and choose their move for them.',
  'idea.free-move':
    'When the other side has to capture next, you know their move. Use yours to get the shot ready.',
  'idea.shot-3': 'Find the last capture first. Then work back: what must go, and what must come?',
  'idea.shot-4': 'Each gift does one job. Name the job before you make the move.',
  'idea.shot-5':
    'Five moves are no harder than three if every answer is forced. Keep count of the pieces.',
  'idea.shot-to-king':
    'A shot need not win a piece. Here it ends on the far row, and the {king} is the gain.',
  'idea.opening-trap': 'The other side has just made a natural move, and left a gap. Punish it.',
  'plan.centre.aim':
    'Pupils count who holds the centre, and improve that count by a safe step or an exchange.',
  'plan.centre.first':
    'Why is a man in the centre worth more than one at the edge? (He has more ways to go, and can help on either wing.)',
  'plan.centre.second':
    'Is every step into the centre good? (No. A man with no friends behind him can be lost there.)',
  'plan.centre.mistake': 'They step in at once, and do not check what the other side can take.',
  'plan.centre.slow': 'Let them put a coin on each marked square, and count before and after.',
  'plan.formations.aim': 'Pupils see lines of three, build them, and know what they are for.',
  'plan.formations.first':
    'What is the third man of a line for? (He stands behind the second, so that the other side takes one piece and not two.)',
  'plan.formations.second':
    'Why think twice before moving the last man of a line? (The exchange that it threatened is then gone.)',
  'plan.formations.mistake':
    'They make one line, and do not notice that the same move breaks another.',
  'plan.formations.slow': 'Have them trace each line with a finger, and count them aloud.',
  'plan.exchanges.aim': 'Pupils find the exchanges in a position, and follow each to its end.',
  'plan.exchanges.first': 'When is an exchange over? (When neither side has a capture left.)',
  'plan.exchanges.second':
    'When do you want to exchange? (When you are a piece ahead, or short of room.)',
  'plan.exchanges.mistake':
    'They stop counting after their own capture, and miss the one that follows.',
  'plan.exchanges.slow':
    'Let them play the exchange on a second board, and put the taken pieces side by side.',
  'plan.tempo.aim': 'Pupils count tempi, and work out what an exchange does to the count.',
  'plan.tempo.first':
    'What does a man on your third row count? (Two. The back row counts nothing.)',
  'plan.tempo.second':
    'Are more tempi always better? (No. They help in an open position. In a blocked one, you run out of moves first.)',
  'plan.tempo.mistake': 'They count the whole board again for each move, and lose their place.',
  'plan.tempo.slow':
    'Count only the men that change: the one given, the one taken, and the one that moves.',
  'plan.locks.aim':
    'Pupils count the other side’s safe moves, and choose the move that leaves the fewest.',
  'plan.locks.first': 'When is a man locked? (When he cannot move, or every move loses a piece.)',
  'plan.locks.second':
    'Why does a lock win in the end? (Nobody may pass, so the locked side must give something up.)',
  'plan.locks.mistake':
    'They count every legal move, and forget to ask which of them lose a piece.',
  'plan.locks.slow':
    'Take the other side’s men one at a time, and ask of each: can he move safely?',
  'plan.mechanisms.aim':
    'Pupils say what each sacrifice of a shot is for: to lure a piece, or to clear a square.',
  'plan.mechanisms.first':
    'Which capture would you like to make, if you could move the other side’s men? (Let the class point out the route.)',
  'plan.mechanisms.second':
    'What can a sacrifice do? (Bring a piece into your route, or take one out of it.)',
  'plan.mechanisms.mistake': 'They try gifts at random, with no last capture in mind.',
  'plan.mechanisms.slow': 'Show them the last capture, and ask what is still in its way.',
  'plan.free-move.aim': 'Pupils use the move that they get when the other side has to capture.',
  'plan.free-move.first':
    'Your man is attacked. Must you save him? (No. The other side must take, so your move is free.)',
  'plan.free-move.second':
    'What do you check before you attack a man? (What the other side could do with a free move.)',
  'plan.free-move.mistake': 'They save the attacked man at once, and never look further.',
  'plan.free-move.slow':
    'Have them make the other side’s capture first, and then ask where they wish a man stood.',
  'plan.long-shots.aim': 'Pupils work out shots of three to five moves before they touch a piece.',
  'plan.long-shots.first':
    'Why can you see five moves ahead here? (Every answer is a capture, so there is little choice.)',
  'plan.long-shots.second':
    'How do you know that it was worth it? (Count what you gave and what you took, to the very end.)',
  'plan.long-shots.mistake': 'They find the right moves in the wrong order.',
  'plan.long-shots.slow': 'Give them the first move, and let them find the rest.',
  'plan.sacrifice.aim':
    'Pupils give pieces to reach the far row, and weigh the {king} against its price.',
  'plan.sacrifice.first':
    'Where could a man of yours land on the far row? (Look for a gap there, or a man that can be lured away.)',
  'plan.sacrifice.second':
    'When is a {king} too dear? (When it costs more men than it can win back, or is caught at once.)',
  'plan.sacrifice.mistake': 'They reject the line because it wins no piece.',
  'plan.sacrifice.slow':
    'Ask which square on the far row is free, and trace the route back from it.',
  'plan.opening-traps.aim': 'Pupils punish a careless opening move, with either colour.',
  'plan.opening-traps.first':
    'What did the last move change? (It left a square empty. Look there first.)',
  'plan.opening-traps.second':
    'How do you avoid such traps yourself? (Before each move, try every sacrifice that the other side would have.)',
  'plan.opening-traps.mistake': 'They think that nothing can happen so early, and do not look.',
  'plan.opening-traps.slow': 'Have them list every move that offers a piece, and try each.',
  'can.centre': 'take and hold the centre',
  'can.formations': 'build formations of three men',
  'can.exchanges': 'follow an exchange to its end',
  'can.tempo': 'count tempi',
  'can.locks': 'leave the other side few safe moves',
  'can.mechanisms': 'say what each sacrifice of a shot is for',
  'can.free-move': 'use a free move',
  'can.long-shots': 'work out shots of up to five moves',
  'can.sacrifice': 'give pieces to reach the far row',
  'can.opening-traps': 'punish a careless opening move',
  'puzzles.readyMade': 'Ready-made puzzles ({rules})',
  'puzzles.sets': 'Sets',
  'count.difference': 'The difference is {lead}.',
  'story.freeMove': '{other} has to take anyway. {side} uses the free move to get the shot ready.',
  'idea.winning-crown': 'Give pieces to lay out a road. The last capture ends on the far row.',
} as const;
