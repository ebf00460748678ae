import type { Translation } from '../../translate';
import type english from '../en/plans';

export default {
  'plan.aim': 'Obiettivo:',
  'plan.minutes': '{from}–{to} min',
  'plan.stage.exercises': 'Esercizi, da soli o in coppia',
  'plan.stage.game': 'La partita, in coppia',
  'plan.ask': 'Chiedi:',
  'plan.expect': 'L’errore da aspettarsi:',
  'plan.slow': 'I più lenti:',
  'plan.quick': 'I più veloci:',
  'plan.game': 'Usano un tablet in due, e premono Partita.',
  'plan.swap': 'Rivincita scambia i colori. Chi resta senza compagno gioca con Dama.',
  'plan.homework': {
    one: 'Per compito, ancora {count} esercizio.',
    other: 'Per compito, ancora {count} esercizi, con un link o su carta.',
  },
  'plan.board.aim':
    'Gli alunni preparano la damiera, muovono una pedina e sanno dire come si vince una partita.',
  'plan.board.first': 'Una pedina può fare un passo indietro? (No, mai.)',
  'plan.board.second':
    'Quando hai vinto? (Quando l’avversario non ha più pezzi, o non può muovere.)',
  'plan.board.mistake':
    'Muovono di due caselle in una volta, o vanno dalla parte sbagliata e poi vogliono tornare indietro.',
  'plan.board.slow': 'Fai prima seguire la strada con un dito.',
  'plan.jump.aim':
    'Gli alunni prendono un pezzo saltando, e sanno che devono prendere quando possono.',
  'plan.jump.first':
    'Che cosa serve per saltare? (Un pezzo avversario accanto al tuo, e una casella libera dietro.)',
  'plan.jump.second': 'Puoi prendere, ma preferiresti di no. E adesso? (Devi prendere.)',
  'plan.jump.mistake': 'Si posano sul pezzo, come a scacchi, e non dietro.',
  'plan.jump.slow': 'Fai indicare tre caselle in fila: mia, sua, libera.',
  'plan.chain.aim': 'Gli alunni continuano a saltare con un pezzo finché non può più prendere.',
  'plan.chain.first': 'Puoi fermarti a metà di una catena? (No. Salti finché puoi.)',
  'plan.chain.second': 'Hai preso tre pezzi in una catena. Quante mosse sono? (Una.)',
  'plan.chain.mistake': 'Si fermano dopo il primo salto, o non ne vedono uno che cambia direzione.',
  'plan.chain.slow': 'Dopo ogni salto dicono ad alta voce «guardo ancora».',
  'plan.backward.aim': 'Gli alunni vedono le prese che stanno dietro una pedina.',
  'plan.backward.first': 'Quando può andare indietro una pedina? (Solo quando prende.)',
  'plan.backward.second':
    'La tua pedina ha superato una pedina avversaria. È al sicuro? (No. L’altra può prendere all’indietro.)',
  'plan.backward.slow':
    'Fai girare il dito intorno a ogni pedina bianca, e nominare le sue vicine.',
  'plan.forward.aim': 'Gli alunni sanno che una pedina non prende mai all’indietro.',
  'plan.forward.first': 'Una pedina nera sta proprio dietro la tua. La tua può prenderla? (No.)',
  'plan.forward.second':
    'Dove è al sicuro la tua pedina da una pedina avversaria? (Appena l’ha superata.)',
  'plan.forward.mistake': 'Saltano all’indietro, spesso perché a casa giocano così.',
  'plan.forward.slow': 'Copri con una mano le righe dietro la pedina.',
  'plan.most.aim':
    'Gli alunni trovano ogni presa, la contano fino in fondo e scelgono la più lunga.',
  'plan.most.first':
    'Due tuoi pezzi possono saltare. Che cosa fai prima di toccarne uno? (Conti tutte e due le strade.)',
  'plan.most.second':
    'Con le nostre regole devi prendere il massimo? (Lo dice la prima damiera della storia.)',
  'plan.most.mistake': 'Giocano il primo salto che vedono.',
  'plan.most.slow': 'Fai contare ogni strada sulle dita di una mano.',
  'plan.crown.aim': 'Gli alunni portano una pedina all’ultima riga.',
  'plan.crown.first': 'Dove diventa dama una pedina? (Sulla riga più vicina all’altro giocatore.)',
  'plan.crown.second':
    'Come impedisci all’avversario di andare a dama? (Tieni delle pedine sulla tua riga di fondo.)',
  'plan.crown.mistake': 'Muovono una pedina diversa a ogni turno, e nessuna arriva.',
  'plan.crown.slow': 'Chiedi quale pedina è più vicina, e quanti passi le servono.',
  'plan.king.aim':
    'Gli alunni muovono una dama, e con essa prendono in ogni direzione permessa dalle regole.',
  'plan.king.first':
    'Che cosa può fare una dama, e una pedina no? (Muovere all’indietro. La storia mostra fin dove arriva.)',
  'plan.king.second': 'Una dama deve prendere quando può? (Sì, come ogni pezzo.)',
  'plan.king.mistake': 'Trattano la dama come una pedina, e guardano solo avanti.',
  'plan.king.slow': 'Fai seguire con un dito ogni linea che parte dalla dama.',
  'plan.king-chain.aim': 'Gli alunni seguono una dama per più salti e svolte.',
  'plan.king-chain.first':
    'Che cosa fai ogni volta che la dama si posa? (Cerchi il prossimo salto, anche a destra e a sinistra.)',
  'plan.king-chain.second': 'Puoi saltare due volte lo stesso pezzo? (No.)',
  'plan.king-chain.mistake': 'Prendono la prima svolta che vedono, e la catena finisce presto.',
  'plan.king-chain.slow': 'Mostra loro Ritira, che annulla un salto alla volta.',
  'plan.tricky.aim': 'Gli alunni scelgono la presa giusta quando ci sono insieme pedine e dame.',
  'plan.tricky.first':
    'Una presa può finire sulla casella da cui è partita? (Sì. Quella casella è libera appena la lasci.)',
  'plan.tricky.second':
    'Come fai a sapere che non ti è sfuggita nessuna presa? (Provi i tuoi pezzi uno per uno.)',
  'plan.tricky.mistake': 'Guardano solo la dama, e dimenticano le pedine.',
  'plan.tricky.slow': 'Fai prima indicare ogni pezzo che può saltare.',
  'plan.win.aim':
    'Gli alunni portano a termine una partita, e giocano la loro prima partita intera.',
  'plan.win.first': 'Tocca a te e non puoi muovere. Chi vince? (L’avversario.)',
  'plan.win.second':
    'E se nessuno può vincere? (È patta. Lo è anche con la stessa posizione per tre volte.)',
  'plan.win.mistake': 'Inseguono l’ultimo pezzo, invece di sbarrargli la strada.',
  'plan.win.slow': 'Chiedi dove può andare adesso il pezzo nero.',
  'plan.safe.aim':
    'Prima di ogni mossa, gli alunni controllano che cosa potrebbe prendere l’avversario.',
  'plan.safe.first':
    'Quando è sicuro stare accanto a una pedina avversaria? (Quando non ha una casella libera dietro di te.)',
  'plan.safe.second':
    'Una mossa può mettere in pericolo un altro tuo pezzo? (Sì, se lascia la casella dietro di lui.)',
  'plan.safe.mistake': 'Controllano il pezzo che muove, ma non il buco che lascia.',
  'plan.safe.slow': 'Fai mettere un dito sulla nuova casella, e chiedi chi potrebbe saltarla.',
  'plan.rescue.aim': 'Gli alunni notano un attacco, e lo parano.',
  'plan.rescue.first':
    'Se toccasse al Nero, che cosa prenderebbe? (Lascia che un alunno lo indichi.)',
  'plan.rescue.second':
    'Di’ due modi per salvare un pezzo. (Spostarlo, o occupare la casella dietro.)',
  'plan.rescue.mistake':
    'Seguono il loro piano, e non si chiedono mai che cosa minaccia l’ultima mossa.',
  'plan.rescue.slow': 'Trova con loro il pezzo in pericolo, e lascia a loro il salvataggio.',
  'plan.right-way.aim': 'Gli alunni guardano dove arriva una presa prima di sceglierla.',
  'plan.right-way.first':
    'I due salti prendono lo stesso numero di pezzi. Si equivalgono? (No. Dopo uno dei due, il Nero riprende.)',
  'plan.right-way.second':
    'Ne prendi uno e ne perdi uno. Che cosa hai guadagnato? (Niente. È un cambio.)',
  'plan.right-way.mistake': 'Sono così contenti di prendere che non guardano dove arrivano.',
  'plan.right-way.slow': 'Fai provare tutte e due le strade, e guardare che cosa fa il Nero.',
  'plan.threat.aim': 'Gli alunni guadagnano un pezzo con una mossa tranquilla che lo attacca.',
  'plan.threat.first':
    'Che cos’è una minaccia? (Una mossa dopo la quale potresti prendere al turno successivo.)',
  'plan.threat.second':
    'Quali pezzi sono facili da guadagnare? (Quelli senza un passo sicuro, e senza un amico che si metta dietro.)',
  'plan.threat.mistake': 'Attaccano da una casella dove vengono presi per primi.',
  'plan.threat.slow': 'Chiedi quale pezzo nero è da solo.',
  'plan.fork.aim': 'Gli alunni attaccano due pezzi con una mossa.',
  'plan.fork.first':
    'Perché un doppio attacco funziona? (Il Nero ha una mossa, e due pezzi da salvare.)',
  'plan.fork.second':
    'Quale tuo pezzo fa meglio i doppi attacchi? (La dama, perché attacca in ogni direzione.)',
  'plan.fork.mistake': 'Attaccano un solo pezzo, e quello si sposta.',
  'plan.fork.slow': 'Fai trovare due pezzi neri con caselle libere dietro.',
  'plan.two-for-one.aim':
    'Gli alunni sfruttano l’obbligo di presa: danno un pezzo per prenderne due. I giocatori lo chiamano tiro.',
  'plan.two-for-one.first': 'Perché il Nero prende il regalo? (La presa è obbligatoria.)',
  'plan.two-for-one.second':
    'Ne hai dato uno e ne hai presi due. Di quanto sei avanti? (Di un pezzo.)',
  'plan.two-for-one.mistake':
    'Non vogliono regalare niente, perché hanno appena imparato a restare al sicuro.',
  'plan.two-for-one.slow': 'Fai provare ogni regalo, e guardare dove arriva il Nero.',
  'plan.three-for-one.aim': 'Gli alunni vedono una lunga catena prima che ci sia.',
  'plan.three-for-one.first':
    'Dove vorresti che stesse un pezzo nero? (Dove fa iniziare una catena per te.)',
  'plan.three-for-one.second': 'Che cosa espone una posizione ai tiri? (I buchi tra i pezzi.)',
  'plan.three-for-one.mistake': 'Danno il pezzo giusto nella direzione sbagliata.',
  'plan.three-for-one.slow': 'Trovate insieme la catena partendo dalla fine.',
  'plan.three-for-two.aim':
    'Gli alunni calcolano fino in fondo un tiro più lungo prima di cominciare.',
  'plan.three-for-two.first':
    'Perché sai di sicuro che cosa farà il Nero? (Ogni risposta è una presa.)',
  'plan.three-for-two.second':
    'Conviene darne due e prenderne due? (È solo un cambio. Conta per tutti e due.)',
  'plan.three-for-two.mistake': 'Danno i due pezzi nell’ordine sbagliato.',
  'plan.three-for-two.slow': 'Di’ loro la prima mossa, e lascia che trovino il resto.',
  'plan.avoid-shot.aim': 'Gli alunni cercano il tiro dell’avversario prima di muovere.',
  'plan.avoid-shot.first':
    'Non ti si può prendere niente. Sei al sicuro? (Non ancora. Il Nero può prima dare un pezzo.)',
  'plan.avoid-shot.second':
    'Il Nero ti offre un pezzo gratis. Che cosa devi chiederti? (Che cosa prende dopo.)',
  'plan.avoid-shot.mistake': 'Controllano solo le prese che ci sono subito.',
  'plan.avoid-shot.slow': 'Fai girare la damiera, in Opzioni, e cercare un tiro per il Nero.',
  'plan.breakthrough.aim': 'Gli alunni regalano pezzi per andare a dama.',
  'plan.breakthrough.first':
    'Quale pezzo nero fa la guardia? (Lascia che un alunno lo indichi. Un regalo lo sposta.)',
  'plan.breakthrough.second':
    'Conviene dare una pedina per fare dama? (Di solito sì, se la dama non viene presa subito.)',
  'plan.breakthrough.mistake': 'Vanno dritti contro la guardia.',
  'plan.breakthrough.slow': 'Chiedi quale pedina deve correre, e chi le sbarra la strada.',
  'plan.notation.aim': 'Gli alunni trovano una casella dal suo nome, e giocano una mossa scritta.',
  'plan.notation.first': 'Che cosa dicono le due metà di una mossa? (Da dove parti, e dove vai.)',
  'plan.notation.second': 'Perché scrivere una partita? (Per rigiocarla, e imparare.)',
  'plan.notation.mistake': 'Trovano la prima casella, e tirano a indovinare la seconda.',
  'plan.notation.slow':
    'Chiama delle caselle da toccare. In partita, fai dire alle coppie ogni mossa ad alta voce.',
  'plan.opening.aim': 'Gli alunni superano le prime mosse senza perdere un pezzo.',
  'plan.opening.first':
    'Quali pedine devono restare a casa per un po’? (Quelle più indietro. Impediscono all’avversario di andare a dama.)',
  'plan.opening.second': 'Perché è utile una pedina al centro? (Ha più strade di una sul bordo.)',
  'plan.opening.mistake': 'Lanciano avanti una pedina, senza un’amica dietro.',
  'plan.opening.slow': 'Fai guardare solo le righe dove i due colori si incontrano.',
  'plan.traps.aim': 'Gli alunni trovano fra tanti pezzi i tiri che conoscono.',
  'plan.traps.first':
    'Da dove cominci a damiera piena? (Da ogni mossa che obbliga il Nero a prendere.)',
  'plan.traps.second': 'Che cosa controlli alla fine di un tiro? (Se il Nero riprende.)',
  'plan.traps.mistake': 'Danno un pezzo, e non vedono che il Nero può prendere in un altro modo.',
  'plan.traps.slow': 'Copri la metà della damiera dove non succede niente.',
  'plan.catch-king.aim': 'Gli alunni guadagnano una dama avversaria obbligandola a prendere.',
  'plan.catch-king.first':
    'Dove deve posarsi la dama dopo la presa? (Lascia che un alunno mostri ogni casella.)',
  'plan.catch-king.second': 'Una pedina per una dama è un buon cambio? (Sì. La dama vale di più.)',
  'plan.catch-king.mistake': 'Scappano dalla dama, e non pensano ad attaccarla.',
  'plan.catch-king.slow': 'Chiedi dove vorrebbero che stesse la dama.',
  'plan.race.aim': 'Gli alunni contano i passi, e scelgono una strada che non si può chiudere.',
  'plan.race.first': 'Quanti passi servono alla tua pedina? (Conta le righe fino in fondo.)',
  'plan.race.second':
    'Quali pedine nere possono ancora fermarla? (Soprattutto quelle che non ha ancora superato.)',
  'plan.race.mistake': 'Corrono verso il difensore, invece di allontanarsene.',
  'plan.race.slow': 'Fai camminare le due pedine con due dita, a turno.',
  'plan.opposition.aim':
    'Gli alunni vedono che dover muovere può far perdere. Mettersi in modo che succeda all’avversario si chiama opposizione.',
  'plan.opposition.first': 'Puoi passare? (No. Devi muovere, anche se ogni mossa è cattiva.)',
  'plan.opposition.second':
    'Due pedine sono una di fronte all’altra, con una casella in mezzo. Chi è nei guai? (Chi deve muovere.)',
  'plan.opposition.mistake': 'Si fanno da parte, e lasciano passare l’altro pezzo.',
  'plan.opposition.slow': 'Di’ loro di puntare alla colonna del pezzo nero.',
  'plan.only-move.aim':
    'Gli alunni provano ogni mossa di un finale, e scartano quelle che non funzionano.',
  'plan.only-move.first': 'Quante mosse ha qui il Bianco? (Contatele insieme.)',
  'plan.only-move.second':
    'Perché pensare di più quando i pezzi sono pochi? (Un passo decide la partita.)',
  'plan.only-move.mistake': 'Muovono in fretta, perché la damiera sembra semplice.',
  'plan.only-move.slow': 'Fai dire la risposta del Nero prima di ogni mossa.',
  'plan.block.aim': 'Gli alunni vincono lasciando l’avversario senza mosse.',
  'plan.block.first':
    'Dove è più facile bloccare una pedina? (Sul bordo, dove ha una sola strada.)',
  'plan.block.second':
    'Puoi perdere con dei pezzi ancora sulla damiera? (Sì, se nessuno può muovere.)',
  'plan.block.mistake': 'Bloccano con un pezzo che si può saltare, o spostano quello che blocca.',
  'plan.block.slow': 'Fai contare le mosse del Nero prima e dopo la loro.',
  'plan.hunt.aim': 'Gli alunni acchiappano gli ultimi pezzi con una dama e i suoi aiutanti.',
  'plan.hunt.first': 'Dove può andare il pezzo nero? (Lascia che un alunno mostri ogni casella.)',
  'plan.hunt.second': 'Perché non cambiare fino a un pezzo a testa? (Con queste regole è patta.)',
  'plan.hunt.mistake': 'Inseguono con la sola dama.',
  'plan.hunt.slow': 'Chiedi quale linea deve sorvegliare la dama.',
  'plan.finish.aim': 'Gli alunni trasformano un finale vinto in una vittoria.',
  'plan.finish.first': 'In che cosa spera il Nero? (Di sgusciare via e andare a dama.)',
  'plan.finish.second':
    'Sei in vantaggio. Che cosa viene prima? (Fermare i pezzi avversari. Poi prenderli.)',
  'plan.finish.mistake': 'Corrono a dama, e lasciano passare l’avversario.',
  'plan.finish.slow': 'Chiedi qual è la strada del Nero per l’ultima riga, e dove chiuderla.',
  'plan.hold.aim': 'Gli alunni continuano a lottare in un finale peggiore, e arrivano alla patta.',
  'plan.hold.first': 'Quale mossa cade in trappola? (Lascia che la classe ne provi una.)',
  'plan.hold.second':
    'Come finisce una partita quando nessuno può vincere? (Patta: per accordo, o con la stessa posizione per tre volte. Molte regole limitano anche le mosse.)',
  'plan.hold.mistake':
    'Si arrendono, o si nascondono sul bordo, dove finiscono presto in trappola.',
  'plan.hold.slow': 'Fai scegliere la mossa che lascia loro più spazio.',
  'plan.standard.aim':
    'Gli alunni conoscono i finali che capitano più spesso, e sanno quali sono vinti.',
  'plan.standard.first':
    'Con un pezzo in più si vince sempre? (No. Una dama sola è difficile da acchiappare.)',
  'plan.standard.second':
    'Perché imparare i finali a memoria? (Così sai quali cambi fare prima di arrivarci.)',
  'plan.standard.mistake': 'Inseguono con un solo pezzo, mentre gli altri stanno fermi.',
} satisfies Translation<typeof english>;
