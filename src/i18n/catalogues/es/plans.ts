import type { Translation } from '../../translate';
import type english from '../en/plans';

export default {
  'plan.aim': 'Objetivo:',
  'plan.minutes': '{from}–{to} min',
  'plan.stage.exercises': 'Ejercicios, a solas o por parejas',
  'plan.stage.game': 'La partida, por parejas',
  'plan.ask': 'Pregunta:',
  'plan.expect': 'El error que cabe esperar:',
  'plan.slow': 'Los más lentos:',
  'plan.quick': 'Los más rápidos:',
  'plan.game': 'Dos comparten una tableta, y pulsan Partida.',
  'plan.swap': 'Revancha cambia los colores. Quien se quede sin pareja juega con Dama.',
  'plan.homework': {
    one: 'De deberes, {count} ejercicio más.',
    other: 'De deberes, {count} ejercicios más, con un enlace o en papel.',
  },
  'plan.board.aim':
    'Los alumnos preparan el tablero, mueven un peón y saben decir cómo se gana una partida.',
  'plan.board.first': '¿Puede un peón dar un paso atrás? (No, nunca.)',
  'plan.board.second':
    '¿Cuándo has ganado? (Cuando al otro bando no le quedan piezas, o no puede mover.)',
  'plan.board.mistake':
    'Mueven dos casillas de golpe, o van hacia el lado equivocado y luego quieren volver.',
  'plan.board.slow': 'Que sigan primero el camino con el dedo.',
  'plan.jump.aim': 'Los alumnos comen una pieza saltando, y saben que deben comer cuando pueden.',
  'plan.jump.first':
    '¿Qué hace falta para saltar? (Una pieza rival junto a la tuya, y una casilla libre detrás.)',
  'plan.jump.second': 'Puedes comer, pero preferirías no hacerlo. ¿Y ahora? (Tienes que comer.)',
  'plan.jump.mistake': 'Caen sobre la pieza, como en el ajedrez, y no detrás.',
  'plan.jump.slow': 'Que señalen tres casillas en línea: mía, suya, libre.',
  'plan.chain.aim': 'Los alumnos siguen saltando con una pieza hasta que no puede comer más.',
  'plan.chain.first':
    '¿Puedes pararte a mitad de una cadena? (No. Sigues saltando mientras puedas.)',
  'plan.chain.second': 'Has comido tres piezas en cadena. ¿Cuántas jugadas son? (Una.)',
  'plan.chain.mistake': 'Se paran tras el primer salto, o no ven uno que cambia de dirección.',
  'plan.chain.slow': 'Tras cada salto dicen en voz alta «miro otra vez».',
  'plan.backward.aim': 'Los alumnos ven las capturas que quedan detrás de un peón.',
  'plan.backward.first': '¿Cuándo puede un peón ir hacia atrás? (Solo cuando come.)',
  'plan.backward.second':
    'Tu peón ha dejado atrás a un peón rival. ¿Está a salvo de él? (No. El otro puede comer hacia atrás.)',
  'plan.backward.slow': 'Que rodeen con el dedo cada peón blanco, y nombren a sus vecinos.',
  'plan.forward.aim': 'Los alumnos saben que un peón nunca come hacia atrás.',
  'plan.forward.first': 'Hay un peón negro justo detrás del tuyo. ¿Puede comérselo tu peón? (No.)',
  'plan.forward.second':
    '¿Dónde está tu peón a salvo de un peón rival? (En cuanto lo ha dejado atrás.)',
  'plan.forward.mistake': 'Saltan hacia atrás, a menudo porque así juegan en casa.',
  'plan.forward.slow': 'Tapa con la mano las filas de detrás del peón.',
  'plan.most.aim':
    'Los alumnos encuentran todas las capturas, cuentan cada una hasta el final y eligen la más larga.',
  'plan.most.first':
    'Dos piezas tuyas pueden saltar. ¿Qué haces antes de tocar una? (Contar los dos caminos.)',
  'plan.most.second':
    'Con nuestras reglas, ¿hay que comer el máximo? (Lo dice el primer tablero de la historia.)',
  'plan.most.mistake': 'Juegan el primer salto que ven.',
  'plan.most.slow': 'Que cuenten cada camino con los dedos de una mano.',
  'plan.crown.aim': 'Los alumnos llevan un peón a la última fila.',
  'plan.crown.first': '¿Dónde corona un peón? (En la fila más cercana al otro jugador.)',
  'plan.crown.second':
    '¿Cómo puedes impedir que el otro bando corone? (Dejando peones en tu fila de atrás.)',
  'plan.crown.mistake': 'Mueven un peón distinto en cada turno, y no llega ninguno.',
  'plan.crown.slow': 'Pregunta qué peón está más cerca, y cuántos pasos necesita.',
  'plan.king.aim':
    'Los alumnos mueven una dama, y comen con ella en todas las direcciones que permiten las reglas.',
  'plan.king.first':
    '¿Qué puede hacer una dama que no puede un peón? (Mover hacia atrás. La historia muestra hasta dónde llega.)',
  'plan.king.second': '¿Tiene que comer una dama cuando puede? (Sí, como todas las piezas.)',
  'plan.king.mistake': 'Tratan la dama como un peón, y solo miran hacia delante.',
  'plan.king.slow': 'Que sigan con el dedo cada línea que sale de la dama.',
  'plan.king-chain.aim': 'Los alumnos siguen a una dama por varios saltos y giros.',
  'plan.king-chain.first':
    '¿Qué haces cada vez que cae la dama? (Buscar el siguiente salto, también a izquierda y derecha.)',
  'plan.king-chain.second': '¿Puedes saltar dos veces la misma pieza? (No.)',
  'plan.king-chain.mistake': 'Toman el primer giro que ven, y la cadena acaba antes de tiempo.',
  'plan.king-chain.slow': 'Enséñales Atrás, que deshace los saltos de uno en uno.',
  'plan.tricky.aim': 'Los alumnos eligen la captura correcta cuando se mezclan peones y damas.',
  'plan.tricky.first':
    '¿Puede una captura acabar en la casilla donde empezó? (Sí. Esa casilla queda libre en cuanto la dejas.)',
  'plan.tricky.second':
    '¿Cómo te aseguras de que no se te escapa ninguna captura? (Probando tus piezas una por una.)',
  'plan.tricky.mistake': 'Solo miran su dama, y se olvidan de los peones.',
  'plan.tricky.slow': 'Que señalen primero cada pieza que puede saltar.',
  'plan.win.aim':
    'Los alumnos llevan una partida hasta el final, y juegan su primera partida entera.',
  'plan.win.first': 'Te toca y no puedes mover. ¿Quién gana? (El otro bando.)',
  'plan.win.second':
    '¿Y si nadie puede ganar? (Son tablas. También si se da tres veces la misma posición.)',
  'plan.win.mistake': 'Persiguen la última pieza, cuando deberían cerrarle el paso.',
  'plan.win.slow': 'Pregunta adónde puede ir ahora la pieza negra.',
  'plan.safe.aim': 'Antes de cada jugada, los alumnos comprueban qué podría comer el otro bando.',
  'plan.safe.first':
    '¿Cuándo es seguro ponerse junto a un peón rival? (Cuando no tiene casilla libre detrás de ti.)',
  'plan.safe.second':
    '¿Puede una jugada poner en peligro otra pieza tuya? (Sí, si deja libre la casilla de detrás de ella.)',
  'plan.safe.mistake': 'Comprueban la pieza que mueven, pero no el hueco que deja.',
  'plan.safe.slow': 'Que pongan un dedo en la casilla nueva, y pregunta quién podría saltarla.',
  'plan.rescue.aim': 'Los alumnos ven un ataque, y se defienden.',
  'plan.rescue.first': 'Si les tocara a las negras, ¿qué comerían? (Que lo señale un alumno.)',
  'plan.rescue.second':
    'Di dos formas de salvar una pieza. (Moverla, u ocupar la casilla de detrás.)',
  'plan.rescue.mistake': 'Siguen su plan, y nunca se preguntan qué amenaza la última jugada.',
  'plan.rescue.slow': 'Busca con ellos la pieza en peligro, y déjales el rescate.',
  'plan.right-way.aim': 'Los alumnos miran dónde cae una captura antes de elegirla.',
  'plan.right-way.first':
    'Los dos saltos comen lo mismo. ¿Son igual de buenos? (No. Tras uno, las negras responden comiendo.)',
  'plan.right-way.second': 'Comes una y pierdes una. ¿Qué has ganado? (Nada. Eso es un cambio.)',
  'plan.right-way.mistake': 'Se alegran tanto de comer que no miran dónde caen.',
  'plan.right-way.slow': 'Que prueben los dos caminos, y miren qué hacen las negras.',
  'plan.threat.aim': 'Los alumnos ganan una pieza con una jugada tranquila que la ataca.',
  'plan.threat.first':
    '¿Qué es una amenaza? (Una jugada tras la cual podrías comer en el turno siguiente.)',
  'plan.threat.second':
    '¿Qué piezas son fáciles de ganar? (Las que no tienen ningún paso seguro, ni un amigo que se ponga detrás.)',
  'plan.threat.mistake': 'Atacan desde una casilla donde les comen primero.',
  'plan.threat.slow': 'Pregunta qué pieza negra está sola.',
  'plan.fork.aim': 'Los alumnos atacan dos piezas con una jugada.',
  'plan.fork.first':
    '¿Por qué funciona un ataque doble? (Las negras tienen una jugada, y dos piezas que salvar.)',
  'plan.fork.second':
    '¿Qué pieza tuya hace mejor los ataques dobles? (La dama, porque ataca en todas las direcciones.)',
  'plan.fork.mistake': 'Atacan una sola pieza, y esta se aparta.',
  'plan.fork.slow': 'Que busquen dos piezas negras con casillas libres detrás.',
  'plan.two-for-one.aim':
    'Los alumnos aprovechan la obligación de capturar: entregan una pieza para comer dos. Los jugadores lo llaman combinación.',
  'plan.two-for-one.first': '¿Por qué comen las negras el regalo? (Comer es obligatorio.)',
  'plan.two-for-one.second': 'Has dado una y has comido dos. ¿Cuánta ventaja llevas? (Una pieza.)',
  'plan.two-for-one.mistake':
    'No quieren entregar nada, porque acaban de aprender a ponerse a salvo.',
  'plan.two-for-one.slow': 'Que prueben cada regalo, y miren dónde caen las negras.',
  'plan.three-for-one.aim': 'Los alumnos ven una cadena larga antes de que exista.',
  'plan.three-for-one.first':
    '¿Dónde te gustaría que hubiera una pieza negra? (Donde empiece una cadena para ti.)',
  'plan.three-for-one.second':
    '¿Qué expone una posición a las combinaciones? (Los huecos entre las piezas.)',
  'plan.three-for-one.mistake': 'Entregan la pieza correcta en la dirección equivocada.',
  'plan.three-for-one.slow': 'Buscad juntos la cadena desde el final, hacia atrás.',
  'plan.three-for-two.aim':
    'Los alumnos calculan hasta el final una combinación más larga antes de empezar.',
  'plan.three-for-two.first':
    '¿Por qué sabes seguro qué harán las negras? (Cada respuesta es una captura.)',
  'plan.three-for-two.second':
    '¿Es bueno dar dos y comer dos? (Solo es un cambio. Cuenta los dos bandos.)',
  'plan.three-for-two.mistake': 'Entregan las dos piezas en el orden equivocado.',
  'plan.three-for-two.slow': 'Dales la primera jugada, y que busquen el resto.',
  'plan.avoid-shot.aim': 'Los alumnos buscan la combinación del otro bando antes de mover.',
  'plan.avoid-shot.first':
    'No te pueden comer nada. ¿Estás a salvo? (Todavía no. Las negras pueden entregar antes una pieza.)',
  'plan.avoid-shot.second':
    'Las negras te ofrecen una pieza gratis. ¿Qué debes preguntarte? (Qué comen después.)',
  'plan.avoid-shot.mistake': 'Solo comprueban las capturas inmediatas.',
  'plan.avoid-shot.slow':
    'Que giren el tablero, en Opciones, y busquen una combinación para las negras.',
  'plan.breakthrough.aim': 'Los alumnos entregan piezas para hacer una dama.',
  'plan.breakthrough.first':
    '¿Qué pieza negra guarda el paso? (Que la señale un alumno. Un regalo la aparta.)',
  'plan.breakthrough.second':
    '¿Compensa dar un peón por hacer una dama? (Casi siempre, si no la atrapan enseguida.)',
  'plan.breakthrough.mistake': 'Siguen recto, hacia el guardián.',
  'plan.breakthrough.slow': 'Pregunta qué peón debe correr, y quién le estorba.',
  'plan.notation.aim':
    'Los alumnos encuentran una casilla por su nombre, y hacen una jugada escrita.',
  'plan.notation.first': '¿Qué dicen las dos mitades de una jugada? (De dónde y adónde.)',
  'plan.notation.second': '¿Para qué anotar una partida? (Para reproducirla y aprender de ella.)',
  'plan.notation.mistake': 'Encuentran la primera casilla, y adivinan la segunda.',
  'plan.notation.slow':
    'Nombra casillas para que las toquen. En la partida, que las parejas digan cada jugada en voz alta.',
  'plan.opening.aim': 'Los alumnos pasan las primeras jugadas sin perder ninguna pieza.',
  'plan.opening.first':
    '¿Qué peones deben quedarse un rato en casa? (Los de más atrás. Impiden que el rival corone.)',
  'plan.opening.second':
    '¿Por qué es útil un peón en el centro? (Tiene más caminos que uno en el borde.)',
  'plan.opening.mistake': 'Lanzan un peón hacia delante, sin ningún amigo detrás.',
  'plan.opening.slow': 'Que miren solo las filas donde se encuentran los dos bandos.',
  'plan.traps.aim': 'Los alumnos encuentran entre muchas piezas las combinaciones que conocen.',
  'plan.traps.first':
    '¿Por dónde empiezas con el tablero lleno? (Por cada jugada que obliga a las negras a comer.)',
  'plan.traps.second':
    '¿Qué compruebas al final de una combinación? (Si las negras responden comiendo.)',
  'plan.traps.mistake': 'Entregan una pieza, y no ven que las negras pueden comer de otra forma.',
  'plan.traps.slow': 'Tapa la mitad del tablero donde no pasa nada.',
  'plan.catch-king.aim': 'Los alumnos ganan una dama rival obligándola a comer.',
  'plan.catch-king.first':
    '¿Dónde tiene que caer la dama después de comer? (Que un alumno señale cada casilla.)',
  'plan.catch-king.second': '¿Es buen cambio un peón por una dama? (Sí. La dama vale más.)',
  'plan.catch-king.mistake': 'Huyen de la dama, y no piensan en atacarla.',
  'plan.catch-king.slow': 'Pregunta dónde les gustaría que estuviera la dama.',
  'plan.race.aim': 'Los alumnos cuentan pasos, y eligen un camino que no se pueda cerrar.',
  'plan.race.first': '¿Cuántos pasos necesita tu peón? (Cuenta las filas hasta el final.)',
  'plan.race.second':
    '¿Qué peones negros pueden pararlo todavía? (Sobre todo, los que aún no ha dejado atrás.)',
  'plan.race.mistake': 'Corren hacia el defensor, en vez de alejarse de él.',
  'plan.race.slow': 'Que hagan andar los dos peones con dos dedos, por turnos.',
  'plan.opposition.aim':
    'Los alumnos ven que tener que mover puede hacer perder. Colocarse para que eso le pase al otro bando se llama oposición.',
  'plan.opposition.first':
    '¿Puedes pasar? (No. Tienes que mover, aunque todas las jugadas sean malas.)',
  'plan.opposition.second':
    'Dos peones están frente a frente con una casilla en medio. ¿Quién está en apuros? (El que tiene que mover.)',
  'plan.opposition.mistake': 'Se apartan, y dejan que la otra pieza se cuele.',
  'plan.opposition.slow': 'Diles que vayan hacia la columna de la pieza negra.',
  'plan.only-move.aim': 'Los alumnos prueban cada jugada de un final, y descartan las que fallan.',
  'plan.only-move.first': '¿Cuántas jugadas tienen aquí las blancas? (Contadlas juntos.)',
  'plan.only-move.second':
    '¿Por qué pensar más cuando hay pocas piezas? (Un paso decide la partida.)',
  'plan.only-move.mistake': 'Mueven deprisa, porque el tablero parece sencillo.',
  'plan.only-move.slow': 'Que digan la respuesta de las negras antes de cada jugada.',
  'plan.block.aim': 'Los alumnos ganan dejando al otro bando sin jugadas.',
  'plan.block.first':
    '¿Dónde es más fácil bloquear un peón? (En el borde, donde solo tiene un camino.)',
  'plan.block.second':
    '¿Puedes perder con piezas todavía en el tablero? (Sí, si ninguna puede moverse.)',
  'plan.block.mistake': 'Bloquean con una pieza que se puede saltar, o apartan la que bloquea.',
  'plan.block.slow': 'Que cuenten las jugadas de las negras antes y después de la suya.',
  'plan.hunt.aim': 'Los alumnos atrapan las últimas piezas con una dama y sus ayudantes.',
  'plan.hunt.first': '¿Adónde puede ir la pieza negra? (Que un alumno señale cada casilla.)',
  'plan.hunt.second':
    '¿Por qué no cambiar hasta quedar con una pieza cada uno? (Con estas reglas son tablas.)',
  'plan.hunt.mistake': 'Persiguen solo con la dama.',
  'plan.hunt.slow': 'Pregunta qué línea debe vigilar la dama.',
  'plan.finish.aim': 'Los alumnos convierten un final ganado en victoria.',
  'plan.finish.first': '¿Qué esperan las negras? (Colarse y coronar.)',
  'plan.finish.second':
    'Llevas ventaja. ¿Qué va primero? (Parar las piezas del otro bando. Luego, comerlas.)',
  'plan.finish.mistake': 'Corren a coronar, y dejan pasar al otro bando.',
  'plan.finish.slow': 'Pregunta por el camino de las negras a la última fila, y dónde cerrarlo.',
  'plan.hold.aim': 'Los alumnos siguen luchando en un final peor, y consiguen tablas.',
  'plan.hold.first': '¿Qué jugada cae en una trampa? (Que la clase pruebe una.)',
  'plan.hold.second':
    '¿Cómo acaba una partida cuando nadie puede ganar? (En tablas: por acuerdo, o al darse tres veces la misma posición. Muchas reglas limitan además las jugadas.)',
  'plan.hold.mistake': 'Se rinden, o se esconden en el borde, donde pronto quedan atrapados.',
  'plan.hold.slow': 'Que elijan la jugada que les deje más espacio.',
  'plan.standard.aim':
    'Los alumnos conocen los finales que salen una y otra vez, y saben cuáles se ganan.',
  'plan.standard.first':
    '¿Se gana siempre con una pieza más? (No. Una dama sola es difícil de atrapar.)',
  'plan.standard.second':
    '¿Para qué aprender finales de memoria? (Así sabes qué cambios hacer antes de llegar a ellos.)',
  'plan.standard.mistake': 'Persiguen con una pieza, mientras las demás se quedan paradas.',
} satisfies Translation<typeof english>;
