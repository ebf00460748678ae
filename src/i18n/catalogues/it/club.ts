import type { Translation } from '../../translate';
import type english from '../en/club';

export default {
  'term.4': 'Trimestre 4: Il gioco di circolo',
  'puzzles.mix': 'Mescola più temi',
  'puzzles.mixed': 'Temi misti',
  'theme.shot-3': 'Tiro in 3 mosse',
  'theme.shot-4': 'Tiro in 4 mosse',
  'theme.shot-5': 'Tiro in 5 mosse',
  'mechanism.is': 'L’idea: {names}',
  'mechanism.coup-royal': 'il tiro reale',
  'mechanism.coup-philippe': 'il tiro Philippe',
  'mechanism.free-move': 'un tempo di riposo',
  'mechanism.king-given': 'far fare dama e prenderla',
  'mechanism.majority': 'la presa maggioritaria',
  'mechanism.clearance': 'liberare una casella',
  'mechanism.lure': 'attirare un pezzo',
  'goal.centre': 'Dominare il centro',
  'goal.formation': 'Formare linee di tre',
  'goal.swap': 'Cambiare il massimo',
  'goal.tempo': 'Vantaggio di tempi',
  'goal.lock': 'Lasciare meno mosse sicure',
  'ask.centre':
    'Conta i pezzi di ciascun colore sulle caselle segnate. Fai la mossa sicura che lascia il punteggio migliore per te.',
  'ask.formation': 'Fai la mossa sicura che ti lascia più linee di tre pedine.',
  'ask.swap': 'Cambia più pezzi che puoi, senza rimetterci.',
  'ask.tempo':
    'Conta i tempi: i tuoi meno quelli dell’avversario. Fai la mossa sicura che lascia la differenza migliore.',
  'ask.lock':
    'Fai la mossa sicura che lascia all’avversario meno mosse che non perdono subito un pezzo.',
  'count.centre': 'Quanti pezzi al centro? {side} ne ha {own}. {other} ne ha {theirs}.',
  'count.formation': 'Quante linee di tre? {side} ne ha {own}.',
  'count.swap': 'Quanti pezzi restano? {side} ne ha {own}. {other} ne ha {theirs}.',
  'count.tempo': 'Quanti tempi? {side} ne conta {own}. {other} ne conta {theirs}.',
  'count.lock': 'Quante mosse sicure? {other} ne ha {theirs}.',
  'hint.counted': 'Aiuto: cerca una mossa sicura che porti a questo conto.',
  'right.counted': 'Nessuna mossa sicura dà un conto migliore.',
  'wrong.counts-less': 'Un’altra mossa sicura dà un conto migliore.',
  'story.bestCount': '{side} sceglie la mossa sicura che dà il conto migliore.',
  'subject.centre': 'Il centro',
  'subject.formations': 'Le formazioni',
  'subject.exchanges': 'I cambi',
  'subject.tempo': 'Contare i tempi',
  'subject.locks': 'Le legature',
  'subject.mechanisms': 'Come funziona un tiro',
  'subject.free-move': 'Il tempo di riposo',
  'subject.long-shots': 'Tiri più lunghi',
  'subject.sacrifice': 'Sacrificare per sfondare',
  'subject.opening-traps': 'Trappole d’apertura',
  'idea.centre-step':
    'Una pedina al centro può andare su tutte e due le ali. Entra, ma solo dove è al sicuro.',
  'idea.centre-swap': 'Un cambio può togliere una pedina dal centro, o portarci la tua.',
  'idea.formation':
    'Tre pedine in linea sono una formazione: dai la prima, e la seconda è pronta a riprendere. Quattro di fila contano come due linee.',
  'idea.swap-one':
    'In un cambio dai un pezzo e ne prendi uno. Controlla di poter davvero riprendere.',
  'idea.swap-more':
    'Un cambio più grande toglie più pezzi a tutti e due. Segui le prese finché non ne resta nessuna.',
  'idea.tempo':
    'Ogni riga percorsa da una pedina dalla sua base vale un tempo. Conta i tuoi meno quelli dell’avversario. Un passo migliora il conto di uno, e un cambio può fare di più.',
  'idea.tempo-choice':
    'Ogni colore perde i tempi delle pedine che perde. Confronta i due conti dopo ogni cambio.',
  'idea.lock-tight':
    'Una mossa che perde un pezzo è come se non ci fosse. Togli le mosse sicure finché finiscono.',
  'idea.lock-loose':
    'Una pedina ben piazzata può tenerne ferme diverse. Conta le mosse che restano all’avversario.',
  'idea.lure':
    'Prendere è obbligatorio, così un sacrificio può portare un pezzo proprio dove lo vuoi.',
  'idea.clearance':
    'Un pezzo occupa una casella su cui devi arrivare. Costringilo a prendere, o prendilo, e la casella è libera.',
  'idea.majority':
    'L’avversario deve prendere il massimo. Così puoi lasciargli una presa più piccola, e scegliere tu la sua mossa.',
  'idea.free-move':
    'Quando l’avversario dovrà prendere, conosci già la sua mossa. Usa la tua per preparare il tiro.',
  'idea.shot-3':
    'Trova prima l’ultima presa. Poi vai a ritroso: che cosa deve sparire, e che cosa deve arrivare?',
  'idea.shot-4': 'Ogni sacrificio ha un compito. Di’ qual è prima di muovere.',
  'idea.shot-5':
    'Cinque mosse non sono più difficili di tre, se ogni risposta è forzata. Tieni il conto dei pezzi.',
  'idea.shot-to-king':
    'Non sempre un tiro guadagna un pezzo. Qui finisce sull’ultima riga, e il guadagno è la dama.',
  'idea.opening-trap':
    'L’avversario ha appena fatto una mossa naturale, e ha lasciato un buco. Approfittane.',
  'plan.centre.aim':
    'Gli alunni contano chi tiene il centro, e migliorano il conto con un passo sicuro o un cambio.',
  'plan.centre.first':
    'Perché una pedina al centro vale più di una sulla sponda? (Ha più strade, e può aiutare su tutte e due le ali.)',
  'plan.centre.second':
    'Ogni passo verso il centro è buono? (No. Una pedina senza compagne alle spalle lì si può perdere.)',
  'plan.centre.mistake': 'Entrano subito, senza controllare che cosa può essere preso.',
  'plan.centre.slow': 'Fai mettere una moneta su ogni casella segnata, e fai contare prima e dopo.',
  'plan.formations.aim':
    'Gli alunni vedono le linee di tre, le costruiscono e sanno a che cosa servono.',
  'plan.formations.first':
    'A che serve la terza pedina di una linea? (Sta dietro la seconda, così l’avversario prende un pezzo e non due.)',
  'plan.formations.second':
    'Perché pensarci bene prima di muovere l’ultima pedina di una linea? (Il cambio che minacciava non c’è più.)',
  'plan.formations.mistake':
    'Formano una linea, e non si accorgono che la stessa mossa ne rompe un’altra.',
  'plan.formations.slow': 'Fai seguire ogni linea con il dito, e falle contare ad alta voce.',
  'plan.exchanges.aim':
    'Gli alunni trovano i cambi di una posizione, e seguono ciascuno fino in fondo.',
  'plan.exchanges.first': 'Quando finisce un cambio? (Quando nessuno dei due ha più prese.)',
  'plan.exchanges.second':
    'Quando ti conviene cambiare? (Quando hai un pezzo in più, o poco spazio.)',
  'plan.exchanges.mistake':
    'Smettono di contare dopo la propria presa, e non vedono quella che segue.',
  'plan.exchanges.slow':
    'Fai giocare il cambio su una seconda damiera, e fai mettere i pezzi presi uno accanto all’altro.',
  'plan.tempo.aim': 'Gli alunni contano i tempi, e calcolano come un cambio modifica il conto.',
  'plan.tempo.first':
    'Quanto conta una pedina sulla tua terza riga? (Due. La base non conta niente.)',
  'plan.tempo.second':
    'Avere più tempi è sempre meglio? (No. Aiutano in una posizione aperta. In una chiusa, finisci le mosse per primo.)',
  'plan.tempo.mistake': 'A ogni mossa ricontano tutta la damiera, e perdono il filo.',
  'plan.tempo.slow':
    'Conta solo le pedine che cambiano: quella data, quella presa e quella che muove.',
  'plan.locks.aim':
    'Gli alunni contano le mosse sicure dell’avversario, e scelgono la mossa che ne lascia meno.',
  'plan.locks.first':
    'Quando una pedina è legata? (Quando non può muovere, o ogni sua mossa perde un pezzo.)',
  'plan.locks.second':
    'Perché una legatura alla fine vince? (Nessuno può passare, quindi chi è legato deve cedere qualcosa.)',
  'plan.locks.mistake':
    'Contano tutte le mosse permesse, e dimenticano di chiedersi quali perdono un pezzo.',
  'plan.locks.slow':
    'Guarda le pedine avversarie una alla volta, e chiedi per ognuna: può muovere senza rischi?',
  'plan.mechanisms.aim':
    'Gli alunni dicono a che serve ogni sacrificio di un tiro: ad attirare un pezzo, o a liberare una casella.',
  'plan.mechanisms.first':
    'Quale presa vorresti fare, se potessi spostare le pedine avversarie? (Lascia che la classe indichi il percorso.)',
  'plan.mechanisms.second':
    'Che cosa può fare un sacrificio? (Portare un pezzo sul tuo percorso, o toglierne uno.)',
  'plan.mechanisms.mistake': 'Provano sacrifici a caso, senza avere in mente l’ultima presa.',
  'plan.mechanisms.slow': 'Mostra l’ultima presa, e chiedi che cosa la impedisce ancora.',
  'plan.free-move.aim':
    'Gli alunni usano la mossa che guadagnano quando l’avversario deve prendere.',
  'plan.free-move.first':
    'La tua pedina è attaccata. Devi salvarla? (No. L’avversario deve prendere, quindi hai un tempo di riposo.)',
  'plan.free-move.second':
    'Che cosa controlli prima di attaccare una pedina? (Che cosa potrebbe fare l’avversario con un tempo di riposo.)',
  'plan.free-move.mistake': 'Salvano subito la pedina attaccata, e non cercano altro.',
  'plan.free-move.slow':
    'Fai eseguire prima la presa dell’avversario, poi chiedi dove vorrebbero avere una pedina.',
  'plan.long-shots.aim':
    'Gli alunni calcolano tiri da tre a cinque mosse prima di toccare un pezzo.',
  'plan.long-shots.first':
    'Perché qui riesci a vedere cinque mosse avanti? (Ogni risposta è una presa, quindi c’è poca scelta.)',
  'plan.long-shots.second':
    'Come sai che ne valeva la pena? (Conta quello che hai dato e quello che hai preso, fino in fondo.)',
  'plan.long-shots.mistake': 'Trovano le mosse giuste nell’ordine sbagliato.',
  'plan.long-shots.slow': 'Suggerisci la prima mossa, e lascia che trovino il resto.',
  'plan.sacrifice.aim':
    'Gli alunni danno pezzi per arrivare all’ultima riga, e valutano se la dama vale il suo prezzo.',
  'plan.sacrifice.first':
    'Dove potrebbe arrivare una tua pedina sull’ultima riga? (Cerca lì un buco, o una pedina da attirare altrove.)',
  'plan.sacrifice.second':
    'Quando una dama costa troppo? (Quando costa più pedine di quante ne può riprendere, o viene presa subito.)',
  'plan.sacrifice.mistake': 'Scartano la variante perché non guadagna pezzi.',
  'plan.sacrifice.slow':
    'Chiedi quale casella dell’ultima riga è libera, e da lì segui il percorso a ritroso.',
  'plan.opening-traps.aim':
    'Gli alunni puniscono una mossa distratta in apertura, con tutti e due i colori.',
  'plan.opening-traps.first':
    'Che cosa ha cambiato l’ultima mossa? (Ha lasciato vuota una casella. Guarda prima lì.)',
  'plan.opening-traps.second':
    'Come eviti tu queste trappole? (Prima di ogni mossa, prova tutti i sacrifici che avrebbe l’avversario.)',
  'plan.opening-traps.mistake':
    'Pensano che così presto non possa succedere niente, e non guardano.',
  'plan.opening-traps.slow':
    'Fai elencare tutte le mosse che offrono un pezzo, e falle provare una per una.',
  'can.centre': 'occupare e tenere il centro',
  'can.formations': 'costruire formazioni di tre pedine',
  'can.exchanges': 'seguire un cambio fino in fondo',
  'can.tempo': 'contare i tempi',
  'can.locks': 'lasciare all’avversario poche mosse sicure',
  'can.mechanisms': 'dire a che serve ogni sacrificio di un tiro',
  'can.free-move': 'usare un tempo di riposo',
  'can.long-shots': 'calcolare tiri fino a cinque mosse',
  'can.sacrifice': 'dare pezzi per arrivare all’ultima riga',
  'can.opening-traps': 'punire una mossa distratta in apertura',
  'puzzles.readyMade': 'Problemi già pronti ({rules})',
  'puzzles.sets': 'Serie',
  'count.difference': 'La differenza è {lead}.',
  'story.freeMove':
    '{other} deve prendere comunque. {side} usa il tempo di riposo per preparare il tiro.',
  'idea.winning-crown':
    'Cedi dei pezzi per aprirti una strada. L’ultima presa finisce sull’ultima riga.',
} satisfies Translation<typeof english>;
