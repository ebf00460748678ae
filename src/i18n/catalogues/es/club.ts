import type { Translation } from '../../translate';
import type english from '../en/club';

export default {
  'term.4': 'Trimestre 4: Juego de club',
  'puzzles.mix': 'Mezclar varios temas',
  'puzzles.mixed': 'Temas mezclados',
  'theme.shot-3': 'Combinación en 3 jugadas',
  'theme.shot-4': 'Combinación en 4 jugadas',
  'theme.shot-5': 'Combinación en 5 jugadas',
  'mechanism.is': 'La idea: {names}',
  'mechanism.coup-royal': 'el golpe real',
  'mechanism.coup-philippe': 'el golpe Philippe',
  'mechanism.free-move': 'un tiempo libre',
  'mechanism.king-given': 'dar dama y comerla',
  'mechanism.majority': 'la ley de la cantidad',
  'mechanism.clearance': 'despejar una casilla',
  'mechanism.lure': 'atraer una pieza',
  'goal.centre': 'Dominar el centro',
  'goal.formation': 'Formar líneas de tres',
  'goal.swap': 'Cambiar el máximo',
  'goal.tempo': 'Ventaja de tiempos',
  'goal.lock': 'Dejar el mínimo de jugadas seguras',
  'ask.centre':
    'Cuenta las piezas de cada bando en las casillas marcadas. Haz la jugada segura que deje ese marcador mejor para ti.',
  'ask.formation': 'Haz la jugada segura que te deje más líneas de tres peones.',
  'ask.swap': 'Cambia todas las piezas que puedas sin salir perdiendo.',
  'ask.tempo':
    'Cuenta los tiempos: los tuyos menos los del rival. Haz la jugada segura que deje la mejor diferencia.',
  'ask.lock':
    'Haz la jugada segura que deje al rival menos jugadas que no pierdan una pieza enseguida.',
  'count.centre': '{side} tienen {own} en el centro. {other} tienen {theirs}.',
  'count.formation': '¿Cuántas líneas de tres? {side} tienen {own}.',
  'count.swap': '{side} se quedan con {own}. {other}, con {theirs}.',
  'count.tempo': '¿Cuántos tiempos? {side} suman {own}. {other} suman {theirs}.',
  'count.lock': '¿Cuántas jugadas seguras? {other} tienen {theirs}.',
  'hint.counted': 'Pista: busca una jugada segura que deje esta cuenta.',
  'right.counted': 'Ninguna jugada segura da mejor cuenta.',
  'wrong.counts-less': 'Otra jugada segura da mejor cuenta.',
  'story.bestCount': '{side} eligen la jugada segura que da mejor cuenta.',
  'subject.centre': 'El centro',
  'subject.formations': 'Formaciones',
  'subject.exchanges': 'Cambios',
  'subject.tempo': 'Contar los tiempos',
  'subject.locks': 'Encierros',
  'subject.mechanisms': 'Cómo funciona una combinación',
  'subject.free-move': 'El tiempo libre',
  'subject.long-shots': 'Combinaciones más largas',
  'subject.sacrifice': 'Sacrificar para abrirse paso',
  'subject.opening-traps': 'Celadas de apertura',
  'idea.centre-step':
    'Un peón en el centro puede ir a los dos flancos. Entra, pero solo donde esté a salvo.',
  'idea.centre-swap': 'Un cambio puede quitar un peón del centro, o poner allí el tuyo.',
  'idea.formation':
    'Tres peones en línea son una formación: das el primero, y el segundo está listo para comer. Cuatro seguidos cuentan como dos líneas.',
  'idea.swap-one':
    'En un cambio das una y comes una. Comprueba que de verdad puedes comer después.',
  'idea.swap-more':
    'Un cambio más grande quita más piezas a los dos bandos. Sigue las capturas hasta que no quede ninguna.',
  'idea.tempo':
    'Cada fila que un peón ha avanzado desde su primera fila es un tiempo. Cuenta los tuyos menos los del rival. Un paso lo mejora en uno, y un cambio puede hacer más.',
  'idea.tempo-choice':
    'Cada bando pierde los tiempos de los peones que pierde. Compara las dos cuentas después de cada cambio.',
  'idea.lock-tight':
    'Una jugada que pierde una pieza es como no tener jugada. Quita jugadas seguras hasta que se acaben.',
  'idea.lock-loose':
    'Un peón bien colocado puede sujetar a varios. Cuenta las jugadas que le quedan al rival.',
  'idea.lure':
    'Comer es obligatorio, así que una entrega puede llevar una pieza justo adonde quieres.',
  'idea.clearance':
    'Hay una pieza en una casilla donde necesitas caer. Oblígala a comer, o cómela, y la casilla queda libre.',
  'idea.majority':
    'El rival tiene que comer el máximo. Así puedes dejarle una captura menor, y elegir tú su jugada.',
  'idea.free-move':
    'Cuando el rival está obligado a comer, ya sabes su jugada. Usa la tuya para preparar la combinación.',
  'idea.shot-3':
    'Busca primero la última captura. Luego ve hacia atrás: ¿qué tiene que irse y qué tiene que venir?',
  'idea.shot-4': 'Cada entrega cumple una función. Di cuál es antes de mover.',
  'idea.shot-5':
    'Cinco jugadas no son más difíciles que tres si cada respuesta es forzada. Lleva la cuenta de las piezas.',
  'idea.shot-to-king':
    'Una combinación no siempre gana una pieza. Aquí acaba en la última fila, y el premio es la dama.',
  'idea.opening-trap':
    'El rival acaba de hacer una jugada natural y ha dejado un hueco. Castígalo.',
  'plan.centre.aim':
    'Los alumnos cuentan quién domina el centro, y mejoran la cuenta con un paso seguro o un cambio.',
  'plan.centre.first':
    '¿Por qué vale más un peón en el centro que en la banda? (Tiene más caminos y puede ayudar en los dos flancos.)',
  'plan.centre.second':
    '¿Es bueno cualquier paso al centro? (No. Un peón sin compañeros detrás se puede perder allí.)',
  'plan.centre.mistake': 'Entran enseguida, sin comprobar qué les pueden comer.',
  'plan.centre.slow': 'Que pongan una moneda en cada casilla marcada, y cuenten antes y después.',
  'plan.formations.aim': 'Los alumnos ven las líneas de tres, las forman y saben para qué sirven.',
  'plan.formations.first':
    '¿Para qué sirve el tercer peón de una línea? (Está detrás del segundo, para que el rival coma una pieza y no dos.)',
  'plan.formations.second':
    '¿Por qué hay que pensarlo bien antes de mover el último peón de una línea? (Desaparece el cambio con el que amenazaba.)',
  'plan.formations.mistake': 'Forman una línea y no ven que la misma jugada rompe otra.',
  'plan.formations.slow': 'Que sigan cada línea con el dedo y las cuenten en voz alta.',
  'plan.exchanges.aim':
    'Los alumnos encuentran los cambios de una posición y siguen cada uno hasta el final.',
  'plan.exchanges.first':
    '¿Cuándo termina un cambio? (Cuando a ningún bando le queda una captura.)',
  'plan.exchanges.second':
    '¿Cuándo te conviene cambiar? (Cuando tienes una pieza de más, o poco espacio.)',
  'plan.exchanges.mistake': 'Dejan de contar tras su propia captura, y no ven la siguiente.',
  'plan.exchanges.slow':
    'Que jueguen el cambio en otro tablero y pongan las piezas comidas unas junto a otras.',
  'plan.tempo.aim': 'Los alumnos cuentan los tiempos y calculan cómo altera la cuenta un cambio.',
  'plan.tempo.first':
    '¿Cuánto cuenta un peón en tu tercera fila? (Dos. La primera fila no cuenta.)',
  'plan.tempo.second':
    '¿Siempre es mejor tener más tiempos? (No. Ayudan en una posición abierta. En una cerrada, te quedas antes sin jugadas.)',
  'plan.tempo.mistake': 'Vuelven a contar todo el tablero en cada jugada, y se pierden.',
  'plan.tempo.slow':
    'Cuenta solo los peones afectados: el que se da, el que se come y el que se mueve.',
  'plan.locks.aim':
    'Los alumnos cuentan las jugadas seguras del rival y eligen la jugada que le deja menos.',
  'plan.locks.first':
    '¿Cuándo está encerrado un peón? (Cuando no puede mover, o todas sus jugadas pierden una pieza.)',
  'plan.locks.second':
    '¿Por qué acaba ganando un encierro? (Nadie puede pasar, así que el bando encerrado tiene que entregar algo.)',
  'plan.locks.mistake':
    'Cuentan todas las jugadas legales, y olvidan preguntarse cuáles pierden una pieza.',
  'plan.locks.slow':
    'Repasa los peones del rival uno a uno, y pregunta en cada caso: ¿puede mover sin peligro?',
  'plan.mechanisms.aim':
    'Los alumnos dicen para qué sirve cada sacrificio de una combinación: para atraer una pieza o para despejar una casilla.',
  'plan.mechanisms.first':
    '¿Qué captura te gustaría hacer si pudieras mover los peones del rival? (Que la clase señale el recorrido.)',
  'plan.mechanisms.second':
    '¿Qué puede lograr un sacrificio? (Traer una pieza a tu recorrido, o quitarla de él.)',
  'plan.mechanisms.mistake': 'Prueban entregas al azar, sin pensar en la última captura.',
  'plan.mechanisms.slow': 'Enséñales la última captura, y pregunta qué la impide todavía.',
  'plan.free-move.aim':
    'Los alumnos aprovechan la jugada que ganan cuando el rival tiene que comer.',
  'plan.free-move.first':
    'Atacan tu peón. ¿Tienes que salvarlo? (No. El rival tiene que comer, así que tienes un tiempo libre.)',
  'plan.free-move.second':
    '¿Qué compruebas antes de atacar un peón? (Qué podría hacer el rival con un tiempo libre.)',
  'plan.free-move.mistake': 'Salvan enseguida el peón atacado, y no buscan más.',
  'plan.free-move.slow':
    'Que hagan primero la captura del rival; luego pregunta dónde les gustaría tener un peón.',
  'plan.long-shots.aim':
    'Los alumnos calculan combinaciones de tres a cinco jugadas antes de tocar una pieza.',
  'plan.long-shots.first':
    '¿Por qué puedes ver aquí cinco jugadas por delante? (Cada respuesta es una captura, así que hay poco donde elegir.)',
  'plan.long-shots.second':
    '¿Cómo sabes que ha merecido la pena? (Cuenta lo que has dado y lo que has comido, hasta el final.)',
  'plan.long-shots.mistake': 'Encuentran las jugadas correctas, pero en otro orden.',
  'plan.long-shots.slow': 'Dales la primera jugada, y que encuentren el resto.',
  'plan.sacrifice.aim':
    'Los alumnos entregan piezas para llegar a la última fila, y valoran si la dama compensa su precio.',
  'plan.sacrifice.first':
    '¿En qué casilla de la última fila podría caer un peón tuyo? (Busca allí un hueco, o un peón que se pueda desviar.)',
  'plan.sacrifice.second':
    '¿Cuándo sale demasiado cara una dama? (Cuando cuesta más peones de los que puede recuperar, o la atrapan enseguida.)',
  'plan.sacrifice.mistake': 'Descartan la línea porque no gana ninguna pieza.',
  'plan.sacrifice.slow':
    'Pregunta qué casilla de la última fila está libre, y sigue el recorrido hacia atrás desde ella.',
  'plan.opening-traps.aim': 'Los alumnos castigan un descuido en la apertura, con los dos colores.',
  'plan.opening-traps.first':
    '¿Qué ha cambiado la última jugada? (Ha dejado una casilla vacía. Mira ahí primero.)',
  'plan.opening-traps.second':
    '¿Cómo evitas tú estas celadas? (Antes de cada jugada, prueba todos los sacrificios que tendría el rival.)',
  'plan.opening-traps.mistake': 'Creen que tan pronto no puede pasar nada, y no miran.',
  'plan.opening-traps.slow':
    'Que enumeren todas las jugadas que ofrecen una pieza, y prueben cada una.',
  'can.centre': 'ocupar y mantener el centro',
  'can.formations': 'construir formaciones de tres peones',
  'can.exchanges': 'seguir un cambio hasta el final',
  'can.tempo': 'contar los tiempos',
  'can.locks': 'dejar al rival pocas jugadas seguras',
  'can.mechanisms': 'decir para qué sirve cada sacrificio de una combinación',
  'can.free-move': 'aprovechar un tiempo libre',
  'can.long-shots': 'calcular combinaciones de hasta cinco jugadas',
  'can.sacrifice': 'entregar piezas para llegar a la última fila',
  'can.opening-traps': 'castigar un descuido en la apertura',
  'puzzles.readyMade': 'Problemas ya hechos ({rules})',
  'puzzles.sets': 'Series',
  'count.difference': 'La diferencia es {lead}.',
  'story.freeMove':
    '{other} tienen que capturar de todos modos. {side} usan el tiempo libre para preparar la combinación.',
  'idea.winning-crown':
    'Entrega piezas para abrir un camino. La última captura acaba en la última fila.',
} satisfies Translation<typeof english>;
