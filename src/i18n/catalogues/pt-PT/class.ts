import type { Translation } from '../../translate';
import type english from '../en/class';

export default {
  'try.solved': 'resolve',
  'try.onward': 'certo até aqui',
  'try.wrong': 'errado',
  'try.illegal': 'contra as regras',
  'try.unsettled': 'sem avaliação',

  'handIn.title': 'Entregar',
  'handIn.name': 'O teu nome ou alcunha',
  'handIn.how':
    '{name}, mostra o código ao professor, ou envia a ligação ou o ficheiro. Contêm as tuas tentativas e dicas.',
  'handIn.unrecorded': {
    one: '{count} posição foi resolvida antes de o Dama guardar os lances. Resolve-a outra vez para o professor a ver.',
    other:
      '{count} posições foram resolvidas antes de o Dama guardar os lances. Resolve-as outra vez para o professor as ver.',
  },
  'handIn.file': 'Guardar num ficheiro',
  'handIn.rename': 'Corrigir o meu nome',
  'handIn.taken':
    'Outro aluno tem esse nome neste dispositivo. Para continuar como ele, usa «Mudar de aluno».',

  'class.add': 'Juntar aos resultados da turma',
  'class.arrivals': { one: 'Trabalho de {names}.', other: '{count} entregas: {names}' },
  'class.refused': {
    one: '{count} entrega não foi aceite.',
    other: '{count} entregas não foram aceites.',
  },
  'class.how':
    'Cola ou larga as ligações e os ficheiros dos alunos nesta página, ou usa Importar. Os lances voltam a ser avaliados aqui.',
  'class.empty':
    'Ainda não há entregas. Partilha uma coleção: os alunos encontram «Entregar» no resumo.',
  'class.choose': 'Escolhe uma coleção da lista.',
  'class.gone': 'Estes resultados não estão neste dispositivo.',
  'class.unreadable':
    'Alguns resultados guardados estão danificados ou são de uma versão mais recente. São mantidos e entram em «Exportar tudo».',
  'class.roll': 'Nomes da turma, um por linha',
  'class.count': { one: '{count} aluno entregou.', other: '{count} alunos entregaram.' },
  'class.missing': 'Em falta: {names}.',
  'class.noneMissing': 'Não falta ninguém da lista.',
  'class.notHandedIn': 'Não entregue',
  'class.presentMissed': {
    one: 'Apresentar a posição que a maioria falhou à primeira',
    other: 'Apresentar as {count} que a maioria falhou à primeira',
  },
  'class.csv': 'Exportar em CSV',
  'class.delete': 'Apagar estes resultados',
  'class.deletePupil': 'Apagar os resultados de {name}',
  'class.deleted': 'Os resultados de «{name}» foram apagados.',
  'class.table': 'Resultados por aluno e posição',
  'class.pupil': 'Aluno',
  'class.cell': '{name}, posição {number}: {grade}',
  'class.atOnce': '{solved} de {total} à primeira',
  'class.commonest': 'Erro mais comum: {move} ({count})',
  'class.tries': 'Tentativas',
  'class.back': 'Voltar à turma',
  'class.toMarking': 'Corrigir respostas em Prolog',

  'grade.at-once': 'Resolvida à primeira',
  'grade.helped': 'Resolvida com ajuda',
  'grade.unsolved': 'Não resolvida',
  'grade.untried': 'Não tentada',
  'grade.unasked': 'Sem exercício',

  'scan.title': 'Ler códigos',
  'scan.how': 'Mostra à câmara o código de cada aluno.',
  'scan.other': 'Esse código não é uma entrega.',
  'scan.noCamera': 'Não há câmara, ou o navegador não teve permissão para a usar.',
  'scan.insecure': 'O navegador não dá acesso à câmara neste endereço.',
} satisfies Translation<typeof english>;
