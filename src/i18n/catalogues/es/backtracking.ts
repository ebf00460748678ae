import type { Translation } from '../../translate';
import type english from '../en/backtracking';

export default {
  'queens.size': 'Reinas (N)',
  'queens.tool.queen': 'Reina',
  'queens.tool.mark': 'Una de estas',
  'queens.tab.place': 'Colocar',
  'queens.tab.watch': 'Observar',
  'queens.tab.race': 'Carrera',
  'queens.tab.all': 'Soluciones',
  'queens.example.six': 'Seis reinas',
  'queens.example.a1': 'Una reina en a1',
  'queens.example.corners': 'Una reina en alguna esquina',
  'queens.example.million': 'Un millón de reinas',
  'queens.about':
    'Dos reinas no pueden compartir fila, columna ni diagonal. Los puntos señalan las casillas atacadas.',
  'queens.begin': 'Pulsa casillas para colocar reinas sin que ninguna ataque a otra.',
  'queens.safe': 'Sin conflictos por ahora.',
  'queens.solved': '¡Resuelto! Ninguna reina ataca a otra.',
  'queens.placed': '{placed} de {size} reinas',
  'queens.complete': 'Completar el tablero',
  'queens.backToMine': 'Volver a mis reinas',
  'queens.completed': 'Aquí tienes una solución que conserva tus reinas.',
  'queens.impossible': 'Imposible: este tablero no se puede completar.',
  'queens.stopped': 'Detenido. No se sabe si este tablero se puede completar.',
  'queens.strategy': 'Estrategia',
  'queens.strategy.pairs': 'Pares',
  'queens.strategy.permutations': 'Permutaciones',
  'queens.strategy.domains': 'Dominios',
  'queens.event.start': 'El tablero está vacío. Pulsa Reproducir, o ve paso a paso.',
  'queens.event.try': 'Se prueba {square}.',
  'queens.event.conflict': 'Conflicto: {square} y {other} se atacan.',
  'queens.event.place': 'Se coloca una reina en {square}.',
  'queens.event.take-back': 'Se retira {square}.',
  'queens.event.solved': '¡Una solución! Ninguna reina ataca a otra.',
  'queens.keeps.columns': 'Columnas x',
  'queens.keeps.rows': 'Filas y',
  'queens.keeps.rising': 'u = x − y',
  'queens.keeps.falling': 'v = x + y',
  'queens.race.caption':
    'Las tres tienen el mismo número de intentos. ¿Cuál encuentra antes una solución?',
  'queens.race.why':
    'Permutaciones solo ve un conflicto cuando la lista está completa. Las otras dos descartan enseguida un mal comienzo, con todo lo que vendría después.',
  'queens.chart':
    'Reinas probadas para hallar todas las soluciones, según crece N. Cada línea vale diez veces la de abajo.',
  'queens.table': 'Las cifras',
  'queens.solutions': { one: '{count} solución', other: '{count} soluciones' },
  'queens.solutionsAtLeast': {
    one: 'Al menos {count} solución',
    other: 'Al menos {count} soluciones',
  },
  'queens.classes': '{classes} salvo simetrías',
  'queens.onePerClass': 'Una por clase de simetría',
  'queens.galleryCaption':
    'Elige una solución. Fija reinas o marca casillas para acortar la lista.',
  'queens.tooLargeToCount': 'Las soluciones se cuentan hasta N = {max}.',
  'queens.plot': 'Una solución para N = {size}, con un punto por reina.',
  'queens.plotNote':
    'Una fórmula da esta solución sin ninguna búsqueda. Los tableros de hasta {max} se pueden explorar a mano.',
  'queens.idea.pairs':
    'Lleva una lista de pares X/Y, y comprueba cada reina nueva con todas las colocadas.',
  'queens.idea.permutations':
    'Construye una permutación entera de las filas, y solo entonces comprueba sus diagonales.',
  'queens.idea.domains': 'Lleva las filas y diagonales libres, y tacha las que usa cada reina.',
  'queens.ignored':
    'Esta búsqueda parte de un tablero vacío. Tus reinas y marcas cuentan en Colocar y Soluciones.',
  'queens.missesMarks':
    'Ninguna reina ataca a otra, pero ninguna está en una casilla marcada ({squares}).',
  'queens.impossibleMarks':
    'Imposible: este tablero no se puede completar con una reina en una casilla marcada ({squares}).',
  'queens.pasteHint': 'Para comprobar una respuesta, pégala: [2,4,1,3] o [1/2,2/4,3/1,4/3].',
  'queens.n': 'N = {size}',
  'queens.list.try':
    'Se prueba {square}: la fila {row} entra en la lista, y las reinas posteriores se desplazan a la derecha.',
  'queens.list.take-back':
    'Se retira {square}: la fila {row} sale de la lista, y las reinas posteriores se desplazan a la izquierda.',

  'knight.tab.explore': 'A mano',
  'knight.tab.paths': 'Caminos',
  'knight.tab.watch': 'Observar',
  'knight.tab.tour': 'Recorrido',
  'knight.example.row': 'De b1 a la fila 8 pasando por e4',
  'knight.example.corners': 'De esquina a esquina',
  'knight.about':
    'El caballo salta dos casillas en una dirección y una de lado. Pulsa un punto para saltar allí.',
  'knight.begin': 'Pulsa una casilla para ver adónde salta un caballo desde ella.',
  'knight.reaches': 'Desde {from} el caballo llega a {squares}.',
  'knight.stuck': 'Desde {from} el caballo no tiene ningún salto.',
  'knight.notAJump': 'De {from} a {to} no es un salto de caballo. Elige un punto.',
  'knight.jumps': { one: '{count} salto', other: '{count} saltos' },
  'knight.valid': 'Un camino válido: {path}',
  'knight.field.from': 'Desde',
  'knight.field.jumps': 'Saltos',
  'knight.field.via': 'Por (e4, o salto:casilla)',
  'knight.field.to': 'Casilla final',
  'knight.field.toRow': 'Fila final',
  'knight.paths': { one: '{count} camino', other: '{count} caminos' },
  'knight.shortest': 'Caminos más cortos',
  'knight.unreachable': 'El caballo nunca puede llegar a esa casilla.',
  'knight.pathsCaption': 'Arrastra el caballo a su salida. Pulsa una casilla para acabar en ella.',
  'knight.ask': {
    one: 'Busca todos los caminos de {count} salto desde {from}.',
    other: 'Busca todos los caminos de {count} saltos desde {from}.',
  },
  'knight.ask.via': 'El salto {jump} debe caer en {square}.',
  'knight.ask.to': 'El camino debe acabar en {square}.',
  'knight.ask.toRow': 'El camino debe acabar en la fila {row}.',
  'knight.jumpOf': 'Salto {jump} de {last}.',
  'knight.jump': 'El caballo salta de {from} a {to}.',
  'knight.dropped': 'Se ha borrado lo que no cabía en el tablero nuevo.',
  'knight.search.paths': 'Caminos',
  'knight.search.plain': 'Vuelta atrás simple',
  'knight.search.warnsdorff': 'Regla de Warnsdorff',
  'knight.startThere': 'Empezar en {square}',
  'knight.fillIn': 'Rellena «{field}».',
  'knight.event.start': 'El caballo empieza en {square}. Pulsa Reproducir, o ve paso a paso.',
  'knight.event.place': {
    one: 'Se mantiene {square}. Tiene {count} salto por probar.',
    other: 'Se mantiene {square}. Tiene {count} saltos por probar.',
  },
  'knight.event.stuck': 'Sin salida: desde {square} no queda ningún salto.',
  'knight.event.take-back': 'Nada más que probar desde {square}. Se vuelve atrás.',
  'knight.event.pruned':
    'Tras el salto {jump} debe estar en {wanted}, no en {square}. No se prueba nada más allá.',
  'knight.event.wrongEnd': 'Debe acabar en {wanted}, no en {square}.',
  'knight.event.wrongRow': 'Debe acabar en la fila {row}, no en {square}.',
  'knight.event.solved.paths': '¡Una solución! Este camino cumple todas las condiciones.',
  'knight.event.solved.tour': '¡Un recorrido completo! Cada casilla se visita una vez.',
  'knight.pruning':
    'Intentos en total: {early} si cada parada se comprueba al momento, {late} si solo se comprueba al final.',
  'knight.noStops': 'Añade una casilla de paso, y mira cómo poda la búsqueda.',
  'knight.race':
    'Los dos tienen el mismo número de intentos. ¿Cuál visita antes todas las casillas?',
  'knight.oneTour': 'Un recorrido',
  'knight.aboutTour':
    'Un recorrido completo visita cada casilla una vez. La regla de Warnsdorff prueba primero la casilla con menos saltos de salida.',
  'knight.tourFound': {
    one: 'Un recorrido desde {from}: {count} casilla, visitada una vez.',
    other: 'Un recorrido desde {from}: {count} casillas, cada una visitada una vez.',
  },
  'knight.noTour.small': 'No hay recorrido completo en un tablero de {size} × {size}.',
  'knight.noTour.colour':
    'No hay recorrido completo desde {from} en un tablero de {size} × {size}. Cada salto cambia de color, así que debe empezar en el color de las esquinas.',
  'knight.aboutOneTour':
    'Este, además, desempata hacia el borde y vuelve a empezar cuando se atasca.',

  'watch.nextBacktrack': 'Siguiente retroceso',
  'watch.nextSolution': 'Siguiente solución',
  'watch.tries': { one: '{count} intento', other: '{count} intentos' },
  'watch.end': 'La búsqueda ha terminado. Se ha probado todo.',
  'watch.scrubber': 'Intentos',
  'watch.program': 'Prolog',
  'watch.source': 'El programa',
  'watch.values': 'Variables',
  'watch.fails': 'Falla',
  'watch.mark.won': 'lleva a una solución',
  'watch.mark.failed': 'ha fallado',
  'watch.legend': '✕ fallo, ★ una solución, + plegado. Elige un nodo para ir a él.',
  'watch.noTree': 'El árbol crece aquí según avanza la búsqueda.',

  'race.found': 'Encontrado',
  'race.none': 'No existe',
  'race.won': {
    one: 'Gana {names}, con {count} intento.',
    other: 'Gana {names}, con {count} intentos.',
  },
  'race.tie': {
    one: 'Empate a {count} intento: {names}.',
    other: 'Empate a {count} intentos: {names}.',
  },
  'race.times': '{name} ha necesitado {tries}, es decir, {times} veces más.',
  'race.more': '{name} ha necesitado {tries}, es decir, {more} más.',
  'race.unfinished': '{name} no había acabado tras {tries}, es decir, {times} veces más.',
  'race.nobody': 'No ha ganado nadie.',
  'race.calledOff': {
    one: 'La carrera se detiene tras {count} intento de cada uno.',
    other: 'La carrera se detiene tras {count} intentos de cada uno.',
  },

  'lecture.previous': 'Diapositiva anterior',
  'lecture.next': 'Diapositiva siguiente',
  'lecture.noPositions':
    'Esta serie es una clase sobre Reinas o Caballo. No tiene posiciones de damas que resolver o imprimir.',
  'lecture.leftOut': 'Se omiten las diapositivas que no son posiciones de damas.',
} satisfies Translation<typeof english>;
