## A lista da turma

roster-format = esta lista não pode ser lida; salve-a como .csv ou .xlsx
roster-too-long = uma lista aceita no máximo { $limit } estudantes
roster-empty = a lista não tem estudantes
roster-no-names = não dá para saber qual coluna tem os nomes; dê a ela o título "Nome". A primeira linha é: { $found }
roster-twice = as linhas { $first } e { $second } ({ $name }) não se distinguem; apague uma, ou dê a cada uma seu próprio e-mail e identificador
roster-long-cell = a linha { $row } tem uma célula com mais de { $limit } caracteres
roster-no-name = a linha { $row } não tem nome

## A pasta da liga

not-a-league = { $folder } não é uma liga; `manilha league new` cria uma
folder-in-use = { $folder } não está vazia; uma liga precisa de uma pasta nova
newer-format = { $path } tem o formato { $found }, de um Manilha mais novo; este lê o { $newest }
holds-a-command = no arquivo desta liga, { $player } é um comando, que uma liga nunca executa
fails-checks = o conteúdo não passa nas verificações. Restaure-o de uma cópia da pasta
damaged = { $path } está danificado: { $error }
cannot-use = não foi possível usar { $path }: { $error }; o que já foi salvo está seguro
grant-exposes-league = --allow-read { $path } deixaria os bots lerem a pasta da liga, com os links e o código de todos
cannot-confine = este computador não consegue confinar os bots da turma ({ $cause }). Rode a liga no Linux (no Windows, no WSL2), ou acrescente --no-sandbox para deixá-los fazer tudo o que você pode
being-played = outro manilha está jogando a liga em { $folder }

## Âncoras

anchor-count = uma liga aceita de 1 a { $limit } âncoras
anchor-kind = uma âncora é um agente embutido, ou o arquivo, a pasta ou o .zip de um bot, que a liga copia; não aceita cmd: nem *N
anchor-faults = uma âncora precisa jogar sem faltas, mas { $fault }

## O semestre

moment = { $day }/{ $month }/{ $year } às { $clock } (UTC{ $offset })
deadline-format = '{ $text }' não é um prazo; escreva o ano primeiro, como em '2027-06-30 23:59', ou só o dia, para valer até o fim dele
deadline-passed = o prazo terminou em { $deadline }, e as versões estão congeladas
deadline-ahead = a turma pode enviar até { $deadline }; para jogar a final antes disso, mude o prazo primeiro
closed = a final já começou, e a liga está fechada
nobody-for-final = ninguém da turma tem um bot que jogue, então ainda não há final

## Estudantes e suas versões

unknown-student = ninguém na lista tem o nome, o e-mail ou o identificador '{ $given }'
which-student = mais de uma pessoa atende por '{ $given }'; escreva { $choices }
upload-empty = o envio está vazio
upload-too-large = um envio aceita no máximo { $megabytes } MB e { $files } arquivos
quota-used = cada estudante pode guardar { $versions } versões e { $megabytes } MB ao todo, e este envio passaria disso
holds-no-bot = Não há nenhum bot neste envio.
holds-several-bots = Este envio tem { $count } bots; mande só um.
does-not-start = o bot de { $player } não inicia: { $reason }

## A classificação

column-place = Posição
column-player = Jogador
column-rating = Rating [95%]
column-matches = Partidas
column-version = Versão
anchor = âncora
not-submitted = Não enviaram: { $players }.
only-broken = Não têm um bot que jogue: { $players }.
awaiting-place = Aguardam uma posição: { $players }.

## Segredos

no-random-bytes = o sistema não forneceu bytes aleatórios: { $error }
