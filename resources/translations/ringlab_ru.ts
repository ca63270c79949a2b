<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Text</name>
    <message>
        <source>Shows this help.</source>
        <translation>Показывает эту справку.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Показывает версию.</translation>
    </message>
    <message>
        <source>The language: en, es or ru.</source>
        <translation>Язык: en, es или ru.</translation>
    </message>
    <message>
        <source>The state after N steps. Default: all of them.</source>
        <translation>Состояние после N шагов. По умолчанию — после всех.</translation>
    </message>
    <message>
        <source>Only pane N of a comparison, from 1.</source>
        <translation>Только панель N из сравнения, считая с 1.</translation>
    </message>
    <message>
        <source>export, experiment: the pixels. Default: 1920x1080, or 960x540 for a GIF.</source>
        <translation>export, experiment: размер в пикселях. По умолчанию 1920x1080, для GIF — 960x540.</translation>
    </message>
    <message>
        <source>export: step, before-after, all-steps, each-step, question or handout.</source>
        <translation>export: step, before-after, all-steps, each-step, question или handout.</translation>
    </message>
    <message>
        <source>export, experiment: white, transparent, dark or print.</source>
        <translation>export, experiment: white, transparent, dark или print.</translation>
    </message>
    <message>
        <source>export: leaves the load chart out.</source>
        <translation>export: без диаграммы нагрузки.</translation>
    </message>
    <message>
        <source>export: the same axis for every step.</source>
        <translation>export: одна шкала для всех шагов.</translation>
    </message>
    <message>
        <source>export: the size of type, from 0.6 to 1.3.</source>
        <translation>export: размер шрифта, от 0.6 до 1.3.</translation>
    </message>
    <message>
        <source>export: your own caption.</source>
        <translation>export: своя подпись.</translation>
    </message>
    <message>
        <source>export: the animation as numbered PNG files.</source>
        <translation>export: анимация в виде нумерованных файлов PNG.</translation>
    </message>
    <message>
        <source>worksheet: how many different ones.</source>
        <translation>worksheet: число вариантов.</translation>
    </message>
    <message>
        <source>experiment: %1.</source>
        <translation>experiment: %1.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not %3</source>
        <translation>--%1: ожидается %2, а не %3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
    <message>
        <source>like 1920x1080, with sides from %1 to %2</source>
        <translation>размер вида 1920x1080 со сторонами от %1 до %2</translation>
    </message>
    <message>
        <source>a number from 0.6 to 1.3</source>
        <translation>число от 0.6 до 1.3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>--%1 does not go with this command</source>
        <translation>--%1 не подходит к этой команде</translation>
    </message>
    <message>
        <source>%1 is not an experiment. These are:
%2</source>
        <translation>эксперимента %1 нет. Есть такие:
%2</translation>
    </message>
    <message>
        <source>--frames needs a file that ends in .png</source>
        <translation>для --frames нужен файл .png</translation>
    </message>
    <message>
        <source>%1 takes one scenario file</source>
        <translation>%1 принимает один файл сценария</translation>
    </message>
    <message>
        <source>%1 is not a command</source>
        <translation>команды %1 нет</translation>
    </message>
    <message>
        <source>Ringlab teaches consistent hashing. Without a command it opens the window.

Commands:
%1</source>
        <translation>Ringlab учит согласованному хешированию. Без команды открывает окно.

Команды:
%1</translation>
    </message>
    <message>
        <source>[COMMAND] [FILE]</source>
        <translation>[КОМАНДА] [ФАЙЛ]</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>не удалось записать результат</translation>
    </message>
    <message>
        <source>there is no step %1; the last is %2</source>
        <translation>шага %1 нет; последний — %2</translation>
    </message>
    <message>
        <source>there is no pane %1</source>
        <translation>панели %1 нет</translation>
    </message>
    <message>
        <source>there is no display, so the window cannot open. These commands need none:
%1</source>
        <translation>нет дисплея, поэтому окно не открыть. Этим командам он не нужен:
%1</translation>
    </message>
    <message>
        <source>%1
Try “ringlab --help”.</source>
        <translation>%1
См. «ringlab --help».</translation>
    </message>
    <message>
        <source>there is not enough memory for this scenario</source>
        <translation>для этого сценария не хватает памяти</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is %2 bytes long; the limit is %3</source>
        <translation>длина %1 в байтах — %2; предел — %3</translation>
    </message>
    <message>
        <source>%1 holds a control character, such as a tab or a line break</source>
        <translation>в %1 есть управляющий символ, например табуляция или перевод строки</translation>
    </message>
    <message>
        <source>there cannot be more copies or failures than databases</source>
        <translation>копий или отказов не может быть больше, чем баз</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>не удалось открыть: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>не удалось прочитать: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>размер превышает предел в %1 МиБ</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>не удалось записать: %1</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>строка %1, столбец %2</translation>
    </message>
    <message>
        <source>brackets are nested deeper than any scenario needs</source>
        <translation>скобки вложены глубже, чем бывает в сценарии</translation>
    </message>
    <message>
        <source>this list is longer than the limit of %1</source>
        <translation>длина списка превышает предел (%1)</translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation>поле %1 задано дважды</translation>
    </message>
    <message>
        <source>there are more fields here than any scenario has</source>
        <translation>здесь больше полей, чем бывает в сценарии</translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation>текст %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>объект</translation>
    </message>
    <message>
        <source>use straight double quotes</source>
        <translation>используйте прямые двойные кавычки</translation>
    </message>
    <message>
        <source>remove the comma before the closing bracket</source>
        <translation>уберите запятую перед закрывающей скобкой</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>в JSON нет комментариев</translation>
    </message>
    <message>
        <source>check the commas, quotes and brackets near here</source>
        <translation>проверьте запятые, кавычки и скобки рядом с этим местом</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>is not a scenario: a scenario is JSON that starts with {&quot;ringlab&quot;: 1</source>
        <translation>это не сценарий: сценарий — это JSON, который начинается с {&quot;ringlab&quot;: 1</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1); %2</source>
        <translation>ошибка в JSON (%1); %2</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>ожидается %1, а не %2</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>текст в двойных кавычках</translation>
    </message>
    <message>
        <source>holds half of a \u surrogate pair</source>
        <translation>содержит половину суррогатной пары \u</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a number this large would be rounded; put its digits in double quotes</source>
        <translation>такое большое число будет округлено; заключите его в двойные кавычки</translation>
    </message>
    <message>
        <source>a whole number from 0 to 2^64 − 1</source>
        <translation>целое число от 0 до 2^64 − 1</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>объект в фигурных скобках</translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation>неизвестное поле %1; здесь допустимы: %2</translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation>нет поля %1</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>список в квадратных скобках</translation>
    </message>
    <message>
        <source>has %1 items; the limit is %2</source>
        <translation>элементов — %1; предел — %2</translation>
    </message>
    <message>
        <source>&quot;2^32&quot;, &quot;2^64&quot; or a whole number from %1</source>
        <translation>&quot;2^32&quot;, &quot;2^64&quot; или целое число не меньше %1</translation>
    </message>
    <message>
        <source>a prime, such as %1</source>
        <translation>простое число (например, %1)</translation>
    </message>
    <message>
        <source>token %1</source>
        <translation>токен %1</translation>
    </message>
    <message>
        <source>needs at least one position</source>
        <translation>нужна хотя бы одна позиция</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>элемент %1</translation>
    </message>
    <message>
        <source>needs a weight or tokens</source>
        <translation>нужно поле weight или tokens</translation>
    </message>
    <message>
        <source>a rack’s name</source>
        <translation>имя стойки</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>шаг %1</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>ключ %1</translation>
    </message>
    <message>
        <source>format version %1 needs a newer Ringlab; this one reads version %2</source>
        <translation>для формата версии %1 нужен более новый Ringlab; этот читает версию %2</translation>
    </message>
    <message>
        <source>the format version, %1</source>
        <translation>версия формата (%1)</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>узел %1</translation>
    </message>
    <message>
        <source>pane %1</source>
        <translation>панель %1</translation>
    </message>
    <message>
        <source>needs at least two panes</source>
        <translation>нужны хотя бы две панели</translation>
    </message>
    <message>
        <source>is not a scenario: the field &quot;ringlab&quot;: 1 is missing</source>
        <translation>это не сценарий: нет поля &quot;ringlab&quot;: 1</translation>
    </message>
    <message>
        <source>would be larger than the limit of %1 MiB, and could not be opened again</source>
        <translation>размер превысил бы предел в %1 МиБ, и файл нельзя было бы открыть</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>%1 has a token at %2, outside the space (0 to %3)</source>
        <translation>у %1 есть токен на позиции %2, вне пространства (от 0 до %3)</translation>
    </message>
    <message>
        <source>no [database] in the rack %1 can do that at this point</source>
        <translation>сейчас это невозможно ни для [одной/одного] [базы+] в стойке %1</translation>
    </message>
    <message>
        <source>there is already a database named %1</source>
        <translation>база с именем %1 уже есть</translation>
    </message>
    <message>
        <source>there is already a [database] named %1</source>
        <translation>[база] с именем %1 уже есть</translation>
    </message>
    <message>
        <source>%1 has already failed</source>
        <translation>%1 уже [отказала/отказал]</translation>
    </message>
    <message>
        <source>%1 has not failed, so it cannot recover</source>
        <translation>%1 не [отказала/отказал], восстанавливать нечего</translation>
    </message>
    <message>
        <source>the space is larger than this hash can fill: it gives only 2^%1 values</source>
        <translation>пространство слишком велико для этого хеша: он даёт лишь 2^%1 значений</translation>
    </message>
    <message>
        <source>the key %1 is pinned at %2, outside the space (0 to %3)</source>
        <translation>ключ %1 закреплён на позиции %2, вне пространства (от 0 до %3)</translation>
    </message>
    <message>
        <source>there is no [database] named %1 at this point</source>
        <translation>на этом шаге нет [базы+] с именем %1</translation>
    </message>
    <message>
        <source>a [database] needs a name</source>
        <translation>[базе] нужно имя</translation>
    </message>
    <message>
        <source>the weight of %1 must be above 0 and at most %2</source>
        <translation>вес %1 должен быть больше 0 и не больше %2</translation>
    </message>
    <message>
        <source>the limit is %1 databases</source>
        <translation>предельное число баз — %1</translation>
    </message>
    <message>
        <source>the limit is %1 [databases]</source>
        <translation>предельное число [баз] — %1</translation>
    </message>
    <message>
        <source>that makes %1 virtual nodes (tokens) in all; the limit is %2</source>
        <translation>всего виртуальных узлов (токенов) выходит %1; предел — %2</translation>
    </message>
    <message>
        <source>that makes %1 copies of keys in all; the limit is %2</source>
        <translation>всего копий ключей выходит %1; предел — %2</translation>
    </message>
    <message>
        <source>the limit is %1 steps</source>
        <translation>предельное число шагов — %1</translation>
    </message>
    <message>
        <source>the limit is %1 detours within each other; keep or leave one first</source>
        <translation>предельное число вложенных отступлений — %1; сначала примите одно или вернитесь из него</translation>
    </message>
    <message>
        <source>the key %1 is listed twice</source>
        <translation>ключ %1 указан дважды</translation>
    </message>
    <message>
        <source>that makes %1 keys; the limit is %2</source>
        <translation>всего ключей выходит %1; предел — %2</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>При %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3 to %4)</source>
        <translation>%1: %2 (от %3 до %4)</translation>
    </message>
    <message>
        <source>most</source>
        <translation>макс.</translation>
    </message>
    <message>
        <source>median</source>
        <translation>медиана</translation>
    </message>
    <message>
        <source>least</source>
        <translation>мин.</translation>
    </message>
    <message>
        <source>%1 at the start.</source>
        <translation>%1 в начале.</translation>
    </message>
    <message>
        <source>%1 after step %2.</source>
        <translation>%1 после шага %2.</translation>
    </message>
    <message>
        <source>Keys per [database]</source>
        <translation>Ключей на [базу]</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>справедливая доля</translation>
    </message>
    <message>
        <source>full</source>
        <translation>предел</translation>
    </message>
    <message>
        <source>before</source>
        <translation>было</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live [databases]</source>
        <translation>
            <numerusform>%Ln [живая/живой] [база]</numerusform>
            <numerusform>%Ln [живые/живых] [базы+]</numerusform>
            <numerusform>%Ln живых [баз]</numerusform>
        </translation>
    </message>
    <message>
        <source>busiest: %1</source>
        <translation>макс.: %1</translation>
    </message>
    <message>
        <source>lightest: %1</source>
        <translation>мин.: %1</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Question %1 of %2 · Right so far: %3 of %4</source>
        <translation>Вопрос %1 из %2 · Верно: %3 из %4</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Верно: %1.</translation>
    </message>
    <message>
        <source>Not quite. The answer: %1.</source>
        <translation>Не совсем. Ответ: %1.</translation>
    </message>
    <message>
        <source>there is no such lesson; these are: %1</source>
        <translation>такого урока нет; есть такие: %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Вернуться</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Note and question</source>
        <translation>Заметка и вопрос</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Название урока</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Asked before the outcome is shown</source>
        <translation>Задаётся до показа результата</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Shown with the outcome</source>
        <translation>Появляется вместе с результатом</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Insert a live figure</source>
        <translation>Вставить показатель</translation>
    </message>
    <message>
        <source>Show the lookup of %1</source>
        <translation>Показать поиск ключа %1</translation>
    </message>
    <message>
        <source>Reads as</source>
        <translation>Получится</translation>
    </message>
    <message>
        <source>Not accepted: %1.</source>
        <translation>Не принято: %1.</translation>
    </message>
    <message>
        <source>Consistent hashing · set %1</source>
        <translation>Согласованное хеширование · вариант %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>The ring has positions 0 to 99. The numbers in brackets are positions.</source>
        <translation>На кольце позиции от 0 до 99. Числа в скобках — это позиции.</translation>
    </message>
    <message>
        <source>A key belongs to the first marker at or after its position, clockwise. After 99 comes 0.</source>
        <translation>Ключ принадлежит первому маркеру на его позиции или дальше по часовой стрелке. После 99 идёт 0.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Ответ:</translation>
    </message>
    <message>
        <source>Answer key · set %1</source>
        <translation>Ответы · вариант %1</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Листы заданий</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Студентов</translation>
    </message>
    <message>
        <source>First set number</source>
        <translation>Первый вариант</translation>
    </message>
    <message>
        <source>Exported %1 and %2.</source>
        <translation>Экспортировано: %1 и %2.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Ничего не изменилось: %1.</translation>
    </message>
    <message>
        <source>No [database] has failed.</source>
        <translation>Отказавших [баз] нет.</translation>
    </message>
    <message>
        <source>Select a failed [database] first.</source>
        <translation>Сначала выберите [отказавшую/отказавший] [базу].</translation>
    </message>
    <message>
        <source>The selection has already failed. Select a live [database].</source>
        <translation>Выбраны только отказавшие [базы]. Выберите [живую/живой].</translation>
    </message>
    <message>
        <source>Select a [database] first: click it, or press Down.</source>
        <translation>Сначала выберите [базу]: щёлкните [её/его] или нажмите ↓.</translation>
    </message>
    <message>
        <source>There are no racks yet. The Database menu makes them.</source>
        <translation>Стоек пока нет. Создайте их в меню «База».</translation>
    </message>
    <message>
        <source>Select a [database] in the rack first.</source>
        <translation>Сначала выберите [базу] в стойке.</translation>
    </message>
    <message>
        <source>Change racks</source>
        <translation>Изменить стойки</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Закончить сравнение</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Select one [database] first: click it, or press Down.</source>
        <translation>Сначала выберите [одну/один] [базу]: щёлкните [её/его] или нажмите ↓.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Переименовать %1</translation>
    </message>
    <message>
        <source>Placement depends on a hash of the name, so %1 now has other keys.</source>
        <translation>Размещение зависит от хеша имени, поэтому у %1 теперь другие ключи.</translation>
    </message>
    <message>
        <source>Its virtual nodes are pinned, so only its fair share changed. Release them to apply the weight.</source>
        <translation>Её виртуальные узлы закреплены, поэтому изменилась лишь справедливая доля. Открепите их, чтобы вес подействовал.</translation>
    </message>
    <message>
        <source>That weight rounds to the same number of virtual nodes, so only the fair shares changed.</source>
        <translation>После округления виртуальных узлов столько же, поэтому изменились лишь справедливые доли.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Сдвинуть %1</translation>
    </message>
    <message>
        <source>Release pins</source>
        <translation>Открепить узлы</translation>
    </message>
    <message>
        <source>Change virtual nodes</source>
        <translation>Изменить виртуальные узлы</translation>
    </message>
    <message>
        <source>Change copies</source>
        <translation>Изменить число копий</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>Изменить настройку</translation>
    </message>
    <message>
        <source>This takes effect once there are racks, and two or more copies.</source>
        <translation>Это подействует, когда появятся стойки и хотя бы две копии.</translation>
    </message>
    <message>
        <source>%1 has no luck in it to reshuffle.</source>
        <translation>В методе «%1» нет случайности: перемешивать нечего.</translation>
    </message>
    <message>
        <source>Evenly spaced virtual nodes have no luck in them to reshuffle.</source>
        <translation>Виртуальные узлы стоят через равные промежутки: перемешивать нечего.</translation>
    </message>
    <message>
        <source>There is nothing to reshuffle: no virtual node is placed by a hash.</source>
        <translation>Перемешивать нечего: ни один виртуальный узел не поставлен по хешу.</translation>
    </message>
    <message>
        <source>Your own keys stay. Remove them under “Your keys”.</source>
        <translation>Ваши ключи останутся. Удалить их можно в окне «Свои ключи».</translation>
    </message>
    <message>
        <source>Change the number of keys</source>
        <translation>Изменить число ключей</translation>
    </message>
    <message>
        <source>Change your keys</source>
        <translation>Изменить свои ключи</translation>
    </message>
    <message>
        <source>The start is not a step, so it cannot be deleted.</source>
        <translation>Начало — не шаг, его нельзя удалить.</translation>
    </message>
    <message>
        <source>Delete step</source>
        <translation>Удалить шаг</translation>
    </message>
    <message>
        <source>This is already the start.</source>
        <translation>Это уже начало.</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Начать отсюда</translation>
    </message>
    <message>
        <source>Go back from the detour</source>
        <translation>Вернуться из отступления</translation>
    </message>
    <message>
        <source>Keep the detour</source>
        <translation>Принять отступление</translation>
    </message>
    <message>
        <source>The start has nothing to play. Add, fail or remove a [database] to make a step.</source>
        <translation>В начале проигрывать нечего. Чтобы появился шаг, добавьте [базу], удалите [её/его] или вызовите отказ.</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Эксперименты</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>Running the trials…</source>
        <translation>Идут испытания…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Run with the next seed</source>
        <translation>Запустить со следующим зерном</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>Экспорт не удался.</translation>
    </message>
    <message>
        <source>Across: %1. Up: %2.</source>
        <translation>По горизонтали: %1. По вертикали: %2.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>Для рисунка такого размера не хватает памяти.</translation>
    </message>
    <message>
        <source>A Ringlab figure</source>
        <translation>Рисунок Ringlab</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Рисунок PNG</translation>
    </message>
    <message>
        <source>SVG vectors</source>
        <translation>Векторный SVG</translation>
    </message>
    <message>
        <source>PDF vectors</source>
        <translation>Векторный PDF</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Таблица CSV</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Анимация GIF</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Нумерованные кадры PNG</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Этот шаг</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>До и после</translation>
    </message>
    <message>
        <source>Every step, in one</source>
        <translation>Все шаги вместе</translation>
    </message>
    <message>
        <source>Every step, a file or page each</source>
        <translation>По файлу или странице на шаг</translation>
    </message>
    <message>
        <source>Question and answer</source>
        <translation>Вопрос и ответ</translation>
    </message>
    <message>
        <source>Handout with notes</source>
        <translation>Конспект с заметками</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Прозрачный</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмный</translation>
    </message>
    <message>
        <source>White, no colour</source>
        <translation>Белый, без цвета</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Слайд, 16:9</translation>
    </message>
    <message>
        <source>Slide, 4:3</source>
        <translation>Слайд, 4:3</translation>
    </message>
    <message>
        <source>Slide, 4K</source>
        <translation>Слайд, 4K</translation>
    </message>
    <message>
        <source>Small, for a GIF</source>
        <translation>Малый, для GIF</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Page, upright</source>
        <translation>Книжная страница</translation>
    </message>
    <message>
        <source>Written from the figures</source>
        <translation>Составляется по показателям</translation>
    </message>
    <message>
        <source>Include the load chart</source>
        <translation>С диаграммой нагрузки</translation>
    </message>
    <message>
        <source>Same axis for every step</source>
        <translation>Одна шкала для всех шагов</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Обработка…</translation>
    </message>
    <message numerus="yes">
        <source>A table with a row for each of the %Ln keys: its name, position, owner and further copies.</source>
        <translation>
            <numerusform>Таблица на %Ln ключ, по строке на каждый: имя, позиция, владелец и остальные копии.</numerusform>
            <numerusform>Таблица на %Ln ключа, по строке на каждый: имя, позиция, владелец и остальные копии.</numerusform>
            <numerusform>Таблица на %Ln ключей, по строке на каждый: имя, позиция, владелец и остальные копии.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Экспортировано: %1.</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>Экспортированы файлы от %1 до %2.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Рисунок скопирован в буфер обмена.</translation>
    </message>
    <message>
        <source>A handout is a PDF.</source>
        <translation>Конспект сохраняется только в PDF.</translation>
    </message>
    <message>
        <source>An animation shows this step, or every step in one.</source>
        <translation>Анимация показывает этот шаг или все шаги вместе.</translation>
    </message>
    <message>
        <source>This export also writes files that exist already, such as %1. Replace them?</source>
        <translation>Некоторые из файлов экспорта уже существуют, например %1. Заменить их?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>A comparison fills a figure with one step. Export this step, or a file for each.</source>
        <translation>При сравнении на рисунке помещается один шаг. Экспортируйте этот шаг или по файлу на шаг.</translation>
    </message>
    <message>
        <source>One picture holds the start and up to %1 steps. Export a file for each step instead.</source>
        <translation>На одном рисунке помещаются начало и шаги, не больше %1. Экспортируйте по файлу на шаг.</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>Шаг %1 · %2</translation>
    </message>
    <message>
        <source>The start has no “before”. Choose a later step.</source>
        <translation>У начала нет «до». Выберите один из следующих шагов.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>A question needs a ring with a live [database].</source>
        <translation>Для вопроса нужно кольцо с [живой/живым] [базой].</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>отказ</translation>
    </message>
    <message>
        <source>×%1 · %2</source>
        <comment>weight, keys</comment>
        <translation>×%1 · %2</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Базы</translation>
    </message>
    <message>
        <source>[Databases]</source>
        <translation>[Базы]</translation>
    </message>
    <message>
        <source>Keys left with no owner</source>
        <translation>Ключей без владельца</translation>
    </message>
    <message>
        <source>Keys moved</source>
        <translation>Переехало ключей</translation>
    </message>
    <message>
        <source>They are listed under “Moved keys”.</source>
        <translation>Их список — на вкладке «Переезды».</translation>
    </message>
    <message>
        <source>%1 (fair share: %2)</source>
        <translation>%1 (справедливо: %2)</translation>
    </message>
    <message>
        <source>In brackets: the fair share of what joined or left. A ring with hashed virtual nodes is expected to move that many.</source>
        <translation>В скобках — справедливая доля добавленных или ушедших баз. Столько в среднем переносит кольцо, где виртуальные узлы расставлены хешем.</translation>
    </message>
    <message>
        <source>Busiest ÷ fair share</source>
        <translation>Макс. ÷ справ. доля</translation>
    </message>
    <message>
        <source>1.00× would be a perfect balance.</source>
        <translation>1,00× — идеальный баланс.</translation>
    </message>
    <message>
        <source>…between other [databases]</source>
        <translation>…между прочими [базами]</translation>
    </message>
    <message>
        <source>Moves between [databases] that this step did not touch are wasted work.</source>
        <translation>Переезды между [базами], которых этот шаг не касался, — лишняя работа.</translation>
    </message>
    <message>
        <source>Copies sent</source>
        <translation>Отправлено копий</translation>
    </message>
    <message>
        <source>The data that crossed the network in this step.</source>
        <translation>Данные, переданные по сети на этом шаге.</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Размер таблицы</translation>
    </message>
    <message>
        <source>What every client must keep in order to look keys up.</source>
        <translation>Что должен хранить каждый клиент, чтобы искать ключи.</translation>
    </message>
    <message>
        <source>Keys lost</source>
        <translation>Потеряно ключей</translation>
    </message>
    <message>
        <source>Their last copy was removed while it was failed.</source>
        <translation>База с их последней копией отказала и была удалена.</translation>
    </message>
    <message>
        <source>Keys unavailable</source>
        <translation>Недоступно ключей</translation>
    </message>
    <message>
        <source>Keys misrouted</source>
        <translation>Ищутся не там</translation>
    </message>
    <message>
        <source>A live [database] has their data, but their owner does not.</source>
        <translation>Их данные есть на [живой/живом] [базе+], но не у владельца.</translation>
    </message>
    <message>
        <source>Keys short of a copy</source>
        <translation>Не хватает копии</translation>
    </message>
    <message>
        <source>They have fewer live copies than they should.</source>
        <translation>У этих ключей меньше живых копий, чем положено.</translation>
    </message>
    <message>
        <source>Any name, such as alice</source>
        <translation>Любое имя, например alice</translation>
    </message>
    <message>
        <source>Find a key</source>
        <translation>Найти ключ</translation>
    </message>
    <message>
        <source>Your keys</source>
        <translation>Свои ключи</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %Ln generated keys too</source>
        <translation>
            <numerusform>Оставить и %Ln сгенерированный ключ</numerusform>
            <numerusform>Оставить и %Ln сгенерированных ключа</numerusform>
            <numerusform>Оставить и %Ln сгенерированных ключей</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or paste one key a line. Up to 30 are named on the ring.</source>
        <translation>Введите или вставьте ключи, по одному в строке. Если их не больше 30, они подписаны на кольце.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines repeated a key; each key counts once.</source>
        <translation>
            <numerusform>В %Ln строке ключ повторяется; каждый ключ учтён один раз.</numerusform>
            <numerusform>В %Ln строках ключ повторяется; каждый ключ учтён один раз.</numerusform>
            <numerusform>В %Ln строках ключ повторяется; каждый ключ учтён один раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Moved keys</source>
        <translation>Переезды</translation>
    </message>
    <message>
        <source>No key changed owner here.</source>
        <translation>Здесь ни один ключ не сменил владельца.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Only a ring can be zoomed.</source>
        <translation>Масштаб меняется только у кольца.</translation>
    </message>
    <message>
        <source>Virtual nodes each</source>
        <translation>Вирт. узлов на базу</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Slots (a prime)</source>
        <translation>Слоты (простое)</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Зонды</translation>
    </message>
    <message>
        <source>Full at, % of fair</source>
        <translation>Предел, % доли</translation>
    </message>
    <message>
        <source>Copies of each key</source>
        <translation>Копий ключа</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Расширить</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Перемешать</translation>
    </message>
    <message>
        <source>The same steps on another ring, to see how much was luck</source>
        <translation>Те же шаги на другом кольце: видно, что было случайностью</translation>
    </message>
    <message>
        <source>Your keys…</source>
        <translation>Свои ключи…</translation>
    </message>
    <message>
        <source>Type or paste keys of your own</source>
        <translation>Введите или вставьте свои ключи</translation>
    </message>
    <message>
        <source>Another number…</source>
        <translation>Другое число…</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Хеш</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Позиции</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Обход</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>How many positions does the ring have?</source>
        <translation>Сколько позиций на кольце?</translation>
    </message>
    <message>
        <source>it must be a whole number from %1</source>
        <translation>нужно целое число не меньше %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes land on a taken position.</source>
        <translation>
            <numerusform>%Ln виртуальный узел попал на занятую позицию.</numerusform>
            <numerusform>%Ln виртуальных узла попали на занятые позиции.</numerusform>
            <numerusform>%Ln виртуальных узлов попали на занятые позиции.</numerusform>
        </translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Начало: %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Как у всех</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Ring and modulo</source>
        <translation>Кольцо и остаток по модулю</translation>
    </message>
    <message>
        <source>Ring, modulo and fixed partitions</source>
        <translation>Кольцо, остаток и фиксированные разделы</translation>
    </message>
    <message>
        <source>Ring, rendezvous, jump and Maglev</source>
        <translation>Кольцо, рандеву, Jump и Maglev</translation>
    </message>
    <message>
        <source>1 and 100 virtual nodes, on 10,000 keys</source>
        <translation>1 и 100 виртуальных узлов, 10 000 ключей</translation>
    </message>
    <message>
        <source>A good hash and a bad one</source>
        <translation>Хороший хеш и плохой</translation>
    </message>
    <message>
        <source>Too few partitions, enough, and too many</source>
        <translation>Разделов мало, достаточно и слишком много</translation>
    </message>
    <message>
        <source>Add a pane</source>
        <translation>Добавить панель</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Стойки</translation>
    </message>
    <message>
        <source>Copies on different racks</source>
        <translation>Копии в разных стойках</translation>
    </message>
    <message>
        <source>Racks ignored</source>
        <translation>Без учёта стоек</translation>
    </message>
    <message>
        <source>Close this pane</source>
        <translation>Закрыть панель</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>владелец</translation>
    </message>
    <message>
        <source>further copy</source>
        <translation>ещё копия</translation>
    </message>
    <message>
        <source>previous owner</source>
        <translation>прежний владелец</translation>
    </message>
    <message numerus="yes">
        <source>A sample of the %Ln keys</source>
        <translation>
            <numerusform>Выборка из %Ln ключа</numerusform>
            <numerusform>Выборка из %Ln ключей</numerusform>
            <numerusform>Выборка из %Ln ключей</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; one in %2 is shown</source>
        <translation>%1; показана часть: 1 из %2</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>переезд</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Панель</translation>
    </message>
    <message>
        <source>Its strategy, and the settings that are its own.</source>
        <translation>Её метод и собственные настройки.</translation>
    </message>
    <message>
        <source>Keys whose owner changed in this step.</source>
        <translation>Ключи, сменившие владельца на этом шаге.</translation>
    </message>
    <message>
        <source>Least possible</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>The fewest moves that would have given this pane’s loads.</source>
        <translation>Наименьшее число переездов, дающее такую же нагрузку, как на этой панели.</translation>
    </message>
    <message>
        <source>For even loads</source>
        <translation>Для баланса</translation>
    </message>
    <message>
        <source>The fair share of what joined or left: what keeps even loads even.</source>
        <translation>Справедливая доля добавленных или ушедших баз: столько нужно, чтобы нагрузка осталась ровной.</translation>
    </message>
    <message>
        <source>Between untouched</source>
        <translation>Между прочими базами</translation>
    </message>
    <message>
        <source>exact share</source>
        <translation>точная доля</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>[удалена/удалён]</translation>
    </message>
    <message>
        <source>copies sent</source>
        <translation>отправлены копии</translation>
    </message>
    <message>
        <source>Shown: the busiest of %1</source>
        <translation>Всего %1; показаны самые загруженные</translation>
    </message>
    <message>
        <source>Shown: the most affected of %1</source>
        <translation>Всего %1; показаны самые затронутые</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>ключи</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>Что произойдёт?</translation>
    </message>
    <message>
        <source>No [database] owns this stretch of the ring</source>
        <translation>Этим участком кольца не владеет ни [одна/один] [база]</translation>
    </message>
    <message>
        <source>Double-click to put a [database] here.</source>
        <translation>Двойной щелчок поставит сюда [базу].</translation>
    </message>
    <message>
        <source>full, so %1 walks on</source>
        <translation>[заполнена/заполнен], %1 идёт дальше</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Позиция %1</translation>
    </message>
    <message>
        <source>The arrow shows which way a key looks for its owner.</source>
        <translation>Стрелка показывает, в какую сторону ключ ищет владельца.</translation>
    </message>
    <message>
        <source>%1 of the ring</source>
        <translation>%1 кольца</translation>
    </message>
    <message>
        <source>virtual node</source>
        <translation>виртуальный узел</translation>
    </message>
    <message>
        <source>Positions are in brackets</source>
        <translation>В скобках — позиции</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Клиенты</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Серверы</translation>
    </message>
    <message>
        <source>%1: overloaded</source>
        <translation>%1: перегрузка</translation>
    </message>
    <message>
        <source>They send requests to any server.</source>
        <translation>Они шлют запросы любому серверу.</translation>
    </message>
    <message>
        <source>Each works out from the key which database to ask.</source>
        <translation>Каждый по ключу определяет, к какой базе обратиться.</translation>
    </message>
    <message>
        <source>In this picture a database is at 100% with %1 of the keys</source>
        <translation>Здесь база загружена на 100%, когда у неё %1 ключей</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Созд&amp;ать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>A picture for slides, or a table of the keys.</source>
        <translation>Рисунок для слайдов или таблица ключей.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>&amp;Копировать рисунок</translation>
    </message>
    <message>
        <source>Select &amp;all [databases]</source>
        <translation>В&amp;ыбрать все [базы]</translation>
    </message>
    <message>
        <source>&amp;Find a key</source>
        <translation>&amp;Найти ключ</translation>
    </message>
    <message>
        <source>Your &amp;keys…</source>
        <translation>&amp;Свои ключи…</translation>
    </message>
    <message>
        <source>Re&amp;shuffle</source>
        <translation>Пере&amp;мешать</translation>
    </message>
    <message>
        <source>&amp;Add [database]</source>
        <translation>&amp;Добавить [базу]</translation>
    </message>
    <message>
        <source>Or double-click the ring to put one there.</source>
        <translation>Или дважды щёлкните нужное место на кольце.</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>&amp;Отказ</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Пере&amp;именовать…</translation>
    </message>
    <message>
        <source>&amp;Weight…</source>
        <translation>В&amp;ес…</translation>
    </message>
    <message>
        <source>A bigger machine gets more virtual nodes.</source>
        <translation>Более мощная машина получает больше виртуальных узлов.</translation>
    </message>
    <message>
        <source>P&amp;ositions…</source>
        <translation>По&amp;зиции…</translation>
    </message>
    <message>
        <source>Put in a rac&amp;k…</source>
        <translation>Поместить в &amp;стойку…</translation>
    </message>
    <message>
        <source>&amp;Deal all into racks…</source>
        <translation>&amp;Распределить все по стойкам…</translation>
    </message>
    <message>
        <source>&amp;Copies on different racks</source>
        <translation>&amp;Копии в разных стойках</translation>
    </message>
    <message>
        <source>Fail &amp;its whole rack</source>
        <translation>О&amp;тказ всей стойки</translation>
    </message>
    <message>
        <source>&amp;Compare, on or off</source>
        <translation>&amp;Сравнить (вкл./выкл.)</translation>
    </message>
    <message>
        <source>&amp;Experiments…</source>
        <translation>&amp;Эксперименты…</translation>
    </message>
    <message>
        <source>Many random rings, measured against theory.</source>
        <translation>Множество случайных колец в сравнении с теорией.</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>&amp;Пуск или пауза</translation>
    </message>
    <message>
        <source>&amp;Replay this step</source>
        <translation>Пов&amp;торить этот шаг</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>Пр&amp;едыдущий шаг</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Следующий шаг</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>В &amp;начало</translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation>Пос&amp;ледний шаг</translation>
    </message>
    <message>
        <source>&amp;Go to step…</source>
        <translation>Перейти к &amp;шагу…</translation>
    </message>
    <message>
        <source>&amp;Delete this step</source>
        <translation>&amp;Удалить этот шаг</translation>
    </message>
    <message>
        <source>&amp;Make this the start</source>
        <translation>С&amp;делать началом</translation>
    </message>
    <message>
        <source>Go &amp;back</source>
        <translation>&amp;Вернуться</translation>
    </message>
    <message>
        <source>Drops the detour and brings back the scenario as it was.</source>
        <translation>Отбрасывает отступление и возвращает прежний сценарий.</translation>
    </message>
    <message>
        <source>&amp;Keep the detour</source>
        <translation>Пр&amp;инять отступление</translation>
    </message>
    <message>
        <source>Drops the steps that were set aside.</source>
        <translation>Отбрасывает отложенные шаги.</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Whole ring</source>
        <translation>Всё &amp;кольцо</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Тёмная тема</translation>
    </message>
    <message>
        <source>&amp;Print theme, without colour</source>
        <translation>Тема для &amp;печати, без цвета</translation>
    </message>
    <message>
        <source>&amp;Reduced motion</source>
        <translation>Меньше &amp;анимации</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Показ</translation>
    </message>
    <message>
        <source>Full screen, with large type. Editing still works.</source>
        <translation>Полный экран и крупный шрифт. Редактировать по-прежнему можно.</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Закончить показ</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <translation>Скрыть &amp;ответ</translation>
    </message>
    <message>
        <source>&amp;Insert a pause</source>
        <translation>&amp;Вставить паузу</translation>
    </message>
    <message>
        <source>&amp;Exercises…</source>
        <translation>Уп&amp;ражнения…</translation>
    </message>
    <message>
        <source>G&amp;lossary</source>
        <translation>&amp;Словарь</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Горячие клавиши</translation>
    </message>
    <message>
        <source>Quick &amp;guide</source>
        <translation>&amp;Краткое руководство</translation>
    </message>
    <message>
        <source>&amp;About Ringlab</source>
        <translation>&amp;О программе Ringlab</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>&amp;Шаги</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Занятие</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>How keys are placed</source>
        <translation>Метод размещения ключей</translation>
    </message>
    <message>
        <source>Set in each pane</source>
        <translation>Задаётся в панелях</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Add a database. Double-click the ring to put one just there.</source>
        <translation>Добавить базу. Двойной щелчок по кольцу ставит её в это место.</translation>
    </message>
    <message>
        <source>Click, Up, Down</source>
        <translation>Щелчок, ↑, ↓</translation>
    </message>
    <message>
        <source>Select a database; with Shift, several.</source>
        <translation>Выбрать базу; с Shift — несколько.</translation>
    </message>
    <message>
        <source>F, R, Delete</source>
        <translation>F, R, Delete</translation>
    </message>
    <message>
        <source>Fail, recover or remove the selection.</source>
        <translation>Отказ, восстановление или удаление выбранных баз.</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Repair: copy data to where it now belongs.</source>
        <translation>Починка: скопировать данные туда, где они теперь должны быть.</translation>
    </message>
    <message>
        <source>Left, Right, Space</source>
        <translation>←, →, пробел</translation>
    </message>
    <message>
        <source>Move through the steps; play and pause.</source>
        <translation>Переход по шагам; пуск и пауза.</translation>
    </message>
    <message>
        <source>Edit an earlier step</source>
        <translation>Правка прежнего шага</translation>
    </message>
    <message>
        <source>Start a detour. The later steps wait until you go back.</source>
        <translation>Начать отступление. Следующие шаги ждут, пока вы не вернётесь.</translation>
    </message>
    <message>
        <source>Drag a virtual node</source>
        <translation>Перетаскивание узла</translation>
    </message>
    <message>
        <source>Move it, and watch the keys follow.</source>
        <translation>Сдвиньте виртуальный узел и следите за ключами.</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Ползунки</translation>
    </message>
    <message>
        <source>Replay the same steps under other settings.</source>
        <translation>Проиграть те же шаги с другими настройками.</translation>
    </message>
    <message>
        <source>Point at anything</source>
        <translation>Наведение указателя</translation>
    </message>
    <message>
        <source>Read what it means. Click a key to trace its lookup.</source>
        <translation>Пояснение к любому элементу. Щёлкните ключ, чтобы проследить его поиск.</translation>
    </message>
    <message>
        <source>C, X</source>
        <translation>C, X</translation>
    </message>
    <message>
        <source>Compare strategies side by side; run experiments.</source>
        <translation>Сравнить методы; провести эксперименты.</translation>
    </message>
    <message>
        <source>Lessons, F5</source>
        <translation>Уроки, F5</translation>
    </message>
    <message>
        <source>Follow a ready-made lesson; present it in full screen.</source>
        <translation>Пройти готовый урок; показать его на весь экран.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо мыши</translation>
    </message>
    <message>
        <source>Zoom in on the ring; drag to turn it; 0 shows all of it.</source>
        <translation>Увеличить кольцо; перетаскивание вращает его, 0 показывает целиком.</translation>
    </message>
    <message>
        <source>Quick guide</source>
        <translation>Краткое руководство</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>Шард</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Владелец</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>Перебалансировка</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Справедливая доля</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Misrouted</source>
        <translation>Ищется не там</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Потерян</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>↑, ↓</translation>
    </message>
    <message>
        <source>Turn a zoomed ring</source>
        <translation>Повернуть увеличенное кольцо</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Перейти к следующему элементу</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Горячие клавиши</translation>
    </message>
    <message>
        <source>About Ringlab</source>
        <translation>О программе Ringlab</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>The [database] has this name in every step.</source>
        <translation>Это имя [базы+] на всех шагах.</translation>
    </message>
    <message>
        <source>The weight of %1. At 2, its fair share is twice that of a [database] of weight 1.</source>
        <translation>Вес %1. При весе 2 справедливая доля вдвое больше, чем у [базы+] с весом 1.</translation>
    </message>
    <message>
        <source>The positions of its virtual nodes, with spaces between. Leave it empty to release them.</source>
        <translation>Позиции её виртуальных узлов через пробел. Оставьте поле пустым, чтобы открепить их.</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 — не целое число</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Стойка</translation>
    </message>
    <message>
        <source>The rack of %1, in every step. Leave it empty for none.</source>
        <translation>Стойка для %1 на всех шагах. Пустое поле — без стойки.</translation>
    </message>
    <message>
        <source>How many racks? The [databases] are dealt to them in turn.</source>
        <translation>Сколько стоек? [Базы] распределяются по ним по очереди.</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>Перейти к шагу</translation>
    </message>
    <message>
        <source>A step from 0 to %1.</source>
        <translation>Шаг от 0 до %1.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Открыть сценарий</translation>
    </message>
    <message>
        <source>Ringlab scenarios (*.ringlab);;All files (*)</source>
        <translation>Сценарии Ringlab (*.ringlab);;Все файлы (*)</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Не удалось открыть файл.</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Сохранить сценарий</translation>
    </message>
    <message>
        <source>Ringlab scenarios</source>
        <translation>Сценарии Ringlab</translation>
    </message>
    <message>
        <source>The scenario was not saved. It is still open, and any old file is unchanged.</source>
        <translation>Сценарий не сохранён. Он по-прежнему открыт, а старый файл, если он был, не изменился.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Нет недавних файлов</translation>
    </message>
    <message>
        <source>[Databases] in pane %1</source>
        <translation>[Базы] на панели %1</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Нагрузка</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Time within this step</source>
        <translation>Время внутри шага</translation>
    </message>
    <message>
        <source>Drag to move through this step</source>
        <translation>Перетащите, чтобы прокрутить этот шаг</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>Отступление</translation>
    </message>
    <message>
        <source>Detour %1</source>
        <translation>Отступление %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln steps set aside</source>
        <translation>
            <numerusform>%1: отложен %Ln шаг</numerusform>
            <numerusform>%1: отложено %Ln шага</numerusform>
            <numerusform>%1: отложено %Ln шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>From the next step on, the keys wait until you press Right.</source>
        <translation>Со следующего шага ключи ждут, пока вы не нажмёте →.</translation>
    </message>
    <message>
        <source>Answers are shown at once.</source>
        <translation>Ответы показываются сразу.</translation>
    </message>
    <message>
        <source>Add a database &amp;here</source>
        <translation>Добавить базу &amp;сюда</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Отменить «%1»</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Повторить «%1»</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>%1[*] – Ringlab</source>
        <translation>%1[*] – Ringlab</translation>
    </message>
    <message>
        <source>There are no [databases]</source>
        <translation>[Баз] нет</translation>
    </message>
    <message>
        <source>No [database] is live</source>
        <translation>Живых [баз] нет</translation>
    </message>
    <message>
        <source>Add a [database] and some keys to begin.</source>
        <translation>Для начала добавьте [базу] и ключи.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have no owner. Add a [database], or recover one.</source>
        <translation>
            <numerusform>У %Ln ключа нет владельца. Добавьте или восстановите [базу].</numerusform>
            <numerusform>У %Ln ключей нет владельца. Добавьте или восстановите [базу].</numerusform>
            <numerusform>У %Ln ключей нет владельца. Добавьте или восстановите [базу].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases] share %1</source>
        <translation>
            <numerusform>%Ln [база] хранит %1</numerusform>
            <numerusform>%Ln [базы+] делят %1</numerusform>
            <numerusform>%Ln [баз] делят %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln copies of each</source>
        <translation>
            <numerusform>%1, у каждого %Ln копия</numerusform>
            <numerusform>%1, у каждого %Ln копии</numerusform>
            <numerusform>%1, у каждого %Ln копий</numerusform>
        </translation>
    </message>
    <message>
        <source>With no live [database], keys have no owner.</source>
        <translation>Без живых [баз] у ключей нет владельца.</translation>
    </message>
    <message>
        <source>The data handed over waits for the next live [database].</source>
        <translation>Переданные данные ждут, пока появится [живая/живой] [база].</translation>
    </message>
    <message>
        <source>No other [database] had a copy.</source>
        <translation>На других [базах] копий не было.</translation>
    </message>
    <message numerus="yes">
        <source>%1 joined</source>
        <translation>
            <numerusform>%1 [добавлена/добавлен]</numerusform>
            <numerusform>%1 добавлены</numerusform>
            <numerusform>%1 добавлены</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Починка</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Стойка %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed</source>
        <translation>
            <numerusform>%1 [отказала/отказал]</numerusform>
            <numerusform>%1 отказали</numerusform>
            <numerusform>%1 отказали</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 recovered</source>
        <translation>
            <numerusform>%1 [восстановилась/восстановился]</numerusform>
            <numerusform>%1 восстановились</numerusform>
            <numerusform>%1 восстановились</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 were removed</source>
        <translation>
            <numerusform>%1 [удалена/удалён]</numerusform>
            <numerusform>%1 удалены</numerusform>
            <numerusform>%1 удалены</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now has weight %2</source>
        <translation>Вес %1 теперь %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 were reweighted</source>
        <translation>
            <numerusform>%1 [сменила/сменил] вес</numerusform>
            <numerusform>%1 сменили вес</numerusform>
            <numerusform>%1 сменили вес</numerusform>
        </translation>
    </message>
    <message>
        <source>no live [database] has the missing data to copy</source>
        <translation>недостающих данных нет ни на [одной живой/одном живом] [базе+]</translation>
    </message>
    <message>
        <source>all data was already in place</source>
        <translation>все данные уже были на месте</translation>
    </message>
    <message>
        <source>no key changed owner</source>
        <translation>ни один ключ не сменил владельца</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys stay lost.</source>
        <translation>
            <numerusform>%Ln ключ по-прежнему потерян.</numerusform>
            <numerusform>%Ln ключа по-прежнему потеряны.</numerusform>
            <numerusform>%Ln ключей по-прежнему потеряны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have a new owner.</source>
        <translation>
            <numerusform>У %Ln ключа новый владелец.</numerusform>
            <numerusform>У %Ln ключей новый владелец.</numerusform>
            <numerusform>У %Ln ключей новый владелец.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys now go to their copies on %1.</source>
        <translation>
            <numerusform>Запросы к %Ln ключу теперь идут туда, где есть копии: %1.</numerusform>
            <numerusform>Запросы к %Ln ключам теперь идут туда, где есть копии: %1.</numerusform>
            <numerusform>Запросы к %Ln ключам теперь идут туда, где есть копии: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys now go to %1.</source>
        <translation>
            <numerusform>Запросы к %Ln ключу перенаправлены: %1.</numerusform>
            <numerusform>Запросы к %Ln ключам перенаправлены: %1.</numerusform>
            <numerusform>Запросы к %Ln ключам перенаправлены: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every key has all its copies in place again.</source>
        <translation>Все копии всех ключей снова на месте.</translation>
    </message>
    <message>
        <source>No live [database] had their data to send.</source>
        <translation>Ни [одна живая/один живой] [база] не [могла/мог] отправить их данные.</translation>
    </message>
    <message>
        <source>No data had to be copied.</source>
        <translation>Копировать данные не пришлось.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies were sent.</source>
        <translation>
            <numerusform>Отправлена %Ln копия.</numerusform>
            <numerusform>Отправлено %Ln копии.</numerusform>
            <numerusform>Отправлено %Ln копий.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no use for virtual nodes.</source>
        <translation>Метод «%1» не использует виртуальные узлы.</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>Кольцо</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have re-routed %Ln keys (%2).</source>
        <translation>
            <numerusform>Метод «%1» перенаправил бы %Ln ключ (%2).</numerusform>
            <numerusform>Метод «%1» перенаправил бы %Ln ключа (%2).</numerusform>
            <numerusform>Метод «%1» перенаправил бы %Ln ключей (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would have moved %Ln keys (%2).</source>
        <translation>
            <numerusform>Метод «%1» перенёс бы %Ln ключ (%2).</numerusform>
            <numerusform>Метод «%1» перенёс бы %Ln ключа (%2).</numerusform>
            <numerusform>Метод «%1» перенёс бы %Ln ключей (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The busiest, %1, has %2 its fair share.</source>
        <translation>У самой загруженной, %1, — %2 от справедливой доли.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>After %1, the next live virtual node is %2.</source>
        <translation>Следующий живой виртуальный узел после %1 — %2.</translation>
    </message>
    <message>
        <source>Which database owns the key %1?</source>
        <translation>Какая база владеет ключом %1?</translation>
    </message>
    <message>
        <source>%1 has just joined, at position %2. Which keys move?</source>
        <translation>На позиции %2 появилась %1. Какие ключи переедут?</translation>
    </message>
    <message>
        <source>%1 has just failed. Which databases take over its ranges?</source>
        <translation>%1 только что отказала. Каким базам достанутся её диапазоны?</translation>
    </message>
    <message>
        <source>Each key has three copies, on different databases. Which hold the key %1?</source>
        <translation>У каждого ключа три копии на разных базах. Какие базы хранят ключ %1?</translation>
    </message>
    <message>
        <source>Where would you put one new database, so that the largest share of the ring is as small as it can be?</source>
        <translation>Куда поставить одну новую базу, чтобы наибольшая доля кольца стала как можно меньше?</translation>
    </message>
    <message>
        <source>Any position from %1 to %2</source>
        <translation>Любая позиция от %1 до %2</translation>
    </message>
    <message>
        <source>Clockwise from %1, the first database is %2.</source>
        <translation>Первая база по часовой стрелке от позиции %1 — %2.</translation>
    </message>
    <message>
        <source>Clockwise from %1, skipping databases already met: %2.</source>
        <translation>По часовой стрелке от позиции %1, пропуская уже встреченные базы: %2.</translation>
    </message>
    <message>
        <source>The newcomer takes the positions after %1, up to its own %2, from %3. No other key moves.</source>
        <translation>Новая база забирает у %3 позиции после %1 и до своей, %2, включительно. Остальные ключи на месте.</translation>
    </message>
    <message>
        <source>Which database owns each key?</source>
        <translation>Какой базе принадлежит каждый ключ?</translation>
    </message>
    <message>
        <source>Which database owns each stretch of the ring?</source>
        <translation>Какой базе принадлежит каждый участок кольца?</translation>
    </message>
    <message>
        <source>%1. Which keys move, and where to?</source>
        <translation>%1. Какие ключи переедут и куда?</translation>
    </message>
    <message>
        <source>%1. Which stretches of the ring change owner?</source>
        <translation>%1. Какие участки кольца сменят владельца?</translation>
    </message>
    <message>
        <source>Busiest database</source>
        <translation>Самая загруженная база</translation>
    </message>
    <message>
        <source>Busiest [database]</source>
        <translation>[Самая загруженная/Самый загруженный] [база]</translation>
    </message>
    <message>
        <source>Your bound</source>
        <translation>Ваш допуск</translation>
    </message>
    <message>
        <source>Part of the load that the main heir takes</source>
        <translation>Доля главного наследника</translation>
    </message>
    <message>
        <source>Survivors that take any</source>
        <translation>Доля баз-наследников</translation>
    </message>
    <message>
        <source>An even split</source>
        <translation>Поровну</translation>
    </message>
    <message>
        <source>Some key has no copy left</source>
        <translation>Есть ключ без копий</translation>
    </message>
    <message>
        <source>An even spread</source>
        <translation>Равномерно</translation>
    </message>
    <message numerus="yes">
        <source>In theory, %2 need about %Ln virtual nodes each to be 95% sure of staying within %1.</source>
        <translation>
            <numerusform>По теории, чтобы с вероятностью 95% уложиться в %1, нужно около %Ln виртуального узла на базу (в кластере %2).</numerusform>
            <numerusform>По теории, чтобы с вероятностью 95% уложиться в %1, нужно около %Ln виртуальных узлов на базу (в кластере %2).</numerusform>
            <numerusform>По теории, чтобы с вероятностью 95% уложиться в %1, нужно около %Ln виртуальных узлов на базу (в кластере %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Of the numbers tried, %1 was the first that did.</source>
        <translation>Из проверенных значений первым подошло %1.</translation>
    </message>
    <message>
        <source>None of the numbers tried was enough.</source>
        <translation>Ни одного из проверенных значений не хватило.</translation>
    </message>
    <message>
        <source>When a database joins %1 others, its fair share is %2 of the keys. The ring moved %3 on average, and modulo %4.</source>
        <translation>Если баз было %1, справедливая доля новой — %2 ключей. Кольцо перенесло в среднем %3, а остаток по модулю — %4.</translation>
    </message>
    <message>
        <source>A good hash has a narrow band round the line. A bin may get %1 its share with MD5, %2 with FNV-1a, and %3 with the byte sum.</source>
        <translation>У хорошего хеша полоса вокруг линии узкая. В интервал может попасть %1 от его доли с MD5, %2 с FNV-1a и %3 с суммой байтов.</translation>
    </message>
    <message>
        <source>With one virtual node, one neighbour takes %1 of the load. With %2, the main heir takes %3.</source>
        <translation>При одном виртуальном узле одна соседка получает %1 нагрузки. Когда узлов %2, главный наследник получает %3.</translation>
    </message>
    <message>
        <source>Never: there are fewer failures than copies.</source>
        <translation>Никогда: отказов меньше, чем копий.</translation>
    </message>
    <message>
        <source>When %1 of %2 fail at once, the chance is %3 with one virtual node each, and %4 with %5.</source>
        <translation>В кластере %2, одновременных отказов — %1. Вероятность равна %3 при одном виртуальном узле на базу и %4, когда их %5.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>How many virtual nodes does it take to even out the load?</source>
        <translation>Сколько виртуальных узлов нужно, чтобы выровнять нагрузку?</translation>
    </message>
    <message>
        <source>Load above a fair share, %</source>
        <translation>Сверх справедливой доли, %</translation>
    </message>
    <message>
        <source>How many keys move when one database joins?</source>
        <translation>Сколько ключей переезжает при добавлении одной базы?</translation>
    </message>
    <message>
        <source>Databases before it joins, N</source>
        <translation>Баз до добавления, N</translation>
    </message>
    <message>
        <source>Keys moved, %</source>
        <translation>Переехало ключей, %</translation>
    </message>
    <message>
        <source>Takeover</source>
        <translation>Наследники</translation>
    </message>
    <message>
        <source>Who takes over a failed database’s load?</source>
        <translation>Кому достаётся нагрузка отказавшей базы?</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Проценты</translation>
    </message>
    <message>
        <source>The price of virtual nodes</source>
        <translation>Цена виртуальных узлов</translation>
    </message>
    <message>
        <source>Do several failures at once leave a key with no copy?</source>
        <translation>Останется ли ключ без копий при нескольких отказах сразу?</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Вероятность, %</translation>
    </message>
    <message>
        <source>Hash quality</source>
        <translation>Качество хеша</translation>
    </message>
    <message>
        <source>Where does each hash put the same keys?</source>
        <translation>Куда разные хеши помещают одни и те же ключи?</translation>
    </message>
    <message>
        <source>Position on a ring of 1,000</source>
        <translation>Позиция на кольце (из 1000)</translation>
    </message>
    <message>
        <source>Keys in each of 40 bins</source>
        <translation>Ключей в каждом из 40 интервалов</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Испытаний</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Databases, up to</source>
        <translation>Баз, не более</translation>
    </message>
    <message>
        <source>Failures at once</source>
        <translation>Отказов сразу</translation>
    </message>
    <message>
        <source>Stay within, %</source>
        <translation>Допуск, %</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1 (теория)</translation>
    </message>
    <message numerus="yes">
        <source>Further copies go to %1.</source>
        <translation>
            <numerusform>Другие хранители: %1.</numerusform>
            <numerusform>Другие хранители: %1.</numerusform>
            <numerusform>Другие хранители: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is pinned at position %1.</source>
        <translation>Он закреплён на позиции %1.</translation>
    </message>
    <message>
        <source>Its bytes add up to %1.</source>
        <translation>Сумма его байтов — %1.</translation>
    </message>
    <message>
        <source>Modulo %1, that is position %2.</source>
        <translation>По модулю %1 это позиция %2.</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>%1 даёт %2.</translation>
    </message>
    <message>
        <source>In decimal, that is position %1.</source>
        <translation>В десятичной записи это позиция %1.</translation>
    </message>
    <message>
        <source>Its first 8 hex digits are position %1.</source>
        <translation>Первые 8 шестнадцатеричных цифр дают позицию %1.</translation>
    </message>
    <message>
        <source>Times %1 ÷ %2, rounded down, that is position %3.</source>
        <translation>Умножаем на %1 ÷ %2 и округляем вниз: позиция %3.</translation>
    </message>
    <message>
        <source>It still holds the data of %1.</source>
        <translation>Всё ещё хранит %1.</translation>
    </message>
    <message>
        <source>Before this step it owned %1.</source>
        <translation>До этого шага было %1.</translation>
    </message>
    <message>
        <source>It has no data for %1 of them.</source>
        <translation>Из них без данных: %1.</translation>
    </message>
    <message>
        <source>It holds the data of %1.</source>
        <translation>Хранит %1.</translation>
    </message>
    <message>
        <source>It is full at %1.</source>
        <translation>[Её/Его] предел — %1.</translation>
    </message>
    <message>
        <source>It has %1 of the %2.</source>
        <translation>Всего %2, из них у [неё/него] — %1.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln virtual nodes cover %1 of the ring.</source>
        <translation>
            <numerusform>[Её/Его] %Ln виртуальный узел покрывает %1 кольца.</numerusform>
            <numerusform>[Её/Его] %Ln виртуальных узла покрывают %1 кольца.</numerusform>
            <numerusform>[Её/Его] %Ln виртуальных узлов покрывают %1 кольца.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is in rack %1.</source>
        <translation>Находится в стойке %1.</translation>
    </message>
    <message>
        <source>Its weight is %1.</source>
        <translation>[Её/Его] вес — %1.</translation>
    </message>
    <message>
        <source>A virtual node of %1, at position %2.</source>
        <translation>Виртуальный узел [базы+] %1 на позиции %2.</translation>
    </message>
    <message>
        <source>It is pinned: it was placed by hand.</source>
        <translation>Закреплён: поставлен вручную.</translation>
    </message>
    <message>
        <source>That is where %1 puts %2.</source>
        <translation>Сюда %1 помещает %2.</translation>
    </message>
    <message>
        <source>That is where XXH3 with seed %1 puts %2.</source>
        <translation>Сюда XXH3 с зерном %1 помещает %2.</translation>
    </message>
    <message>
        <source>The virtual nodes are spaced evenly.</source>
        <translation>Виртуальные узлы стоят через равные промежутки.</translation>
    </message>
    <message>
        <source>Its [database] has failed, so lookups pass over it.</source>
        <translation>Его [база] [отказала/отказал], поэтому поиск его пропускает.</translation>
    </message>
    <message>
        <source>Drag it to move it.</source>
        <translation>Его можно перетащить.</translation>
    </message>
    <message>
        <source>The arc of %1</source>
        <translation>Дуга %1</translation>
    </message>
    <message>
        <source>Positions %1 to %2, %3 of the ring.</source>
        <translation>Позиции от %1 до %2, это %3 кольца.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln keys belong to %1.</source>
        <translation>
            <numerusform>На ней %Ln ключ, владелец — %1.</numerusform>
            <numerusform>На ней %Ln ключа, владелец — %1.</numerusform>
            <numerusform>На ней %Ln ключей, владелец — %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For its %Ln keys, %1 is the first choice.</source>
        <translation>
            <numerusform>На ней %Ln ключ, первый кандидат — %1.</numerusform>
            <numerusform>На ней %Ln ключа, первый кандидат — %1.</numerusform>
            <numerusform>На ней %Ln ключей, первый кандидат — %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It belongs to %1.</source>
        <translation>Владелец: %1.</translation>
    </message>
    <message>
        <source>Before this step it belonged to %1.</source>
        <translation>Владелец до этого шага: %1.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Содержит %1.</translation>
    </message>
    <message>
        <source>A key at position %1. It belongs to %2.</source>
        <translation>Ключ на позиции %1. Владелец: %2.</translation>
    </message>
    <message>
        <source>At positions %1 to %2.</source>
        <translation>На позициях от %1 до %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them have a new owner.</source>
        <translation>
            <numerusform>Из них %Ln сменил владельца.</numerusform>
            <numerusform>Из них %Ln сменили владельца.</numerusform>
            <numerusform>Из них %Ln сменили владельца.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scroll to zoom in on single keys.</source>
        <translation>Крутите колесо мыши, чтобы увидеть отдельные ключи.</translation>
    </message>
    <message>
        <source>No [database] is live, so it has no owner.</source>
        <translation>Живых [баз] нет, поэтому нет и владельца.</translation>
    </message>
    <message>
        <source>So it belongs to %1.</source>
        <translation>Значит, владелец — %1.</translation>
    </message>
    <message>
        <source>That is where it would go; it is not one of this scenario’s keys.</source>
        <translation>Он попал бы сюда, но среди ключей сценария его нет.</translation>
    </message>
    <message>
        <source>Live [databases]</source>
        <translation>Живых [баз]</translation>
    </message>
    <message>
        <source>Moved between untouched [databases], %</source>
        <translation>Переехало между незатронутыми [базами], %</translation>
    </message>
    <message>
        <source>Moved under modulo (or, for modulo, the ring), %</source>
        <translation>Переехало бы по модулю (для модуля — на кольце), %</translation>
    </message>
    <message>
        <source>Partitions or slots moved</source>
        <translation>Переехало разделов или слотов</translation>
    </message>
    <message>
        <source>[Databases] that gained keys</source>
        <translation>[Базы], получившие ключи</translation>
    </message>
    <message>
        <source>A [database]’s keys</source>
        <translation>Ключей у [базы+]</translation>
    </message>
    <message>
        <source>A [database]’s keys, %</source>
        <translation>Ключей у [базы+], %</translation>
    </message>
    <message>
        <source>A [database]’s exact share</source>
        <translation>Точная доля [базы+]</translation>
    </message>
    <message>
        <source>A key’s position</source>
        <translation>Позиция ключа</translation>
    </message>
    <message>
        <source>A key’s owner</source>
        <translation>Владелец ключа</translation>
    </message>
    <message>
        <source>A key’s owner and copies</source>
        <translation>Владелец и копии ключа</translation>
    </message>
    <message>
        <source>A key’s bucket number</source>
        <translation>Номер корзины ключа</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Изменить: %1</translation>
    </message>
    <message>
        <source>%1: weight %2</source>
        <translation>%1: вес %2</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>Отказ: %1</translation>
    </message>
    <message>
        <source>Recover %1</source>
        <translation>Восстановить: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить: %1</translation>
    </message>
    <message>
        <source>Byte sum</source>
        <translation>Сумма байтов</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>По часовой</translation>
    </message>
    <message>
        <source>Counterclockwise</source>
        <translation>Против часовой</translation>
    </message>
    <message>
        <source>Hashed labels</source>
        <translation>Хеши меток</translation>
    </message>
    <message>
        <source>Several hashes</source>
        <translation>Разные хеши</translation>
    </message>
    <message>
        <source>Evenly spaced</source>
        <translation>Равномерно</translation>
    </message>
    <message>
        <source>no [database]</source>
        <translation>нет [базы+]</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>стойка %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes each</source>
        <translation>
            <numerusform>%Ln вирт.&#xa0;узел на базу</numerusform>
            <numerusform>%Ln вирт.&#xa0;узла на базу</numerusform>
            <numerusform>%Ln вирт.&#xa0;узлов на базу</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies of each key</source>
        <translation>
            <numerusform>%Ln копия каждого ключа</numerusform>
            <numerusform>%Ln копии каждого ключа</numerusform>
            <numerusform>%Ln копий каждого ключа</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hash</source>
        <translation>Хеш %1</translation>
    </message>
    <message>
        <source>%1 positions</source>
        <translation>Позиций: %1</translation>
    </message>
    <message>
        <source>Reshuffle %1</source>
        <translation>Перемешивание %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions</source>
        <translation>
            <numerusform>%Ln раздел</numerusform>
            <numerusform>%Ln раздела</numerusform>
            <numerusform>%Ln разделов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slots</source>
        <translation>
            <numerusform>%Ln слот</numerusform>
            <numerusform>%Ln слота</numerusform>
            <numerusform>%Ln слотов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln probes</source>
        <translation>
            <numerusform>%Ln зонд</numerusform>
            <numerusform>%Ln зонда</numerusform>
            <numerusform>%Ln зондов</numerusform>
        </translation>
    </message>
    <message>
        <source>Full at %1</source>
        <translation>Предел %1</translation>
    </message>
    <message>
        <source>Same settings</source>
        <translation>Те же настройки</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys</source>
        <translation>
            <numerusform>%Ln ключ</numerusform>
            <numerusform>%Ln ключа</numerusform>
            <numerusform>%Ln ключей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases]</source>
        <translation>
            <numerusform>%Ln [база]</numerusform>
            <numerusform>%Ln [базы+]</numerusform>
            <numerusform>%Ln [баз]</numerusform>
        </translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1&#xa0;тыс.</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1&#xa0;млн</translation>
    </message>
    <message>
        <source>A key belongs to the next [database] clockwise.</source>
        <translation>Ключ принадлежит [следующей/следующему] [базе] по часовой стрелке.</translation>
    </message>
    <message>
        <source>A key belongs to the next virtual node clockwise.</source>
        <translation>Ключ принадлежит следующему виртуальному узлу по часовой стрелке.</translation>
    </message>
    <message>
        <source>A key belongs to the next [database] counterclockwise.</source>
        <translation>Ключ принадлежит [следующей/следующему] [базе] против часовой стрелки.</translation>
    </message>
    <message>
        <source>A key belongs to the next virtual node counterclockwise.</source>
        <translation>Ключ принадлежит следующему виртуальному узлу против часовой стрелки.</translation>
    </message>
    <message numerus="yes">
        <source>Too few partitions: %Ln [databases] get none.</source>
        <translation>
            <numerusform>Разделов слишком мало: %Ln [базе] не досталось ни одного.</numerusform>
            <numerusform>Разделов слишком мало: %Ln [базам] не досталось ни одного.</numerusform>
            <numerusform>Разделов слишком мало: %Ln [базам] не досталось ни одного.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few partitions to share evenly: some [databases] get %1, others %2.</source>
        <translation>Разделов слишком мало, поровну не поделить: у одних [баз] по %1, у других по %2.</translation>
    </message>
    <message>
        <source>So many partitions balance no better, yet every client must track all %1.</source>
        <translation>Столько разделов не улучшает баланс, а каждый клиент должен следить за всеми (их %1).</translation>
    </message>
    <message>
        <source>past 0</source>
        <translation>через 0</translation>
    </message>
    <message numerus="yes">
        <source>skipping %Ln failed</source>
        <translation>
            <numerusform>минуя %Ln отказавший узел</numerusform>
            <numerusform>минуя %Ln отказавших узла</numerusform>
            <numerusform>минуя %Ln отказавших узлов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, it meets %2, which is full, and walks on to %3.</source>
        <translation>%1: %2 [заполнена/заполнен], и ключ идёт дальше, к %3.</translation>
    </message>
    <message>
        <source>%1, the next is %2 at %3.</source>
        <translation>%1: следующий узел — %2 на позиции %3.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Each [database] scores it. The highest: %1.</source>
        <translation>[Каждая/Каждый] [база] ставит ему оценку. Высшие: %1.</translation>
    </message>
    <message>
        <source>Modulo N</source>
        <translation>По модулю N</translation>
    </message>
    <message>
        <source>Fixed partitions</source>
        <translation>Фикс. разделы</translation>
    </message>
    <message>
        <source>Rendezvous</source>
        <translation>Рандеву</translation>
    </message>
    <message>
        <source>Jump hash</source>
        <translation>Jump-хеш</translation>
    </message>
    <message>
        <source>Maglev</source>
        <translation>Maglev</translation>
    </message>
    <message>
        <source>Multi-probe</source>
        <translation>Многозондовый</translation>
    </message>
    <message>
        <source>Bounded loads</source>
        <translation>Предел нагрузки</translation>
    </message>
    <message>
        <source>Consistent ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>A key’s hash mod %1 picks its [database].</source>
        <translation>[Базу] выбирает хеш ключа по модулю %1.</translation>
    </message>
    <message>
        <source>A key stays in its partition for good; a table gives each partition a [database].</source>
        <translation>Ключ никогда не меняет раздел; таблица назначает каждому разделу [базу].</translation>
    </message>
    <message>
        <source>Every [database] scores a key, and the highest score owns it.</source>
        <translation>[Каждая/Каждый] [база] ставит ключу оценку, и побеждает высшая.</translation>
    </message>
    <message>
        <source>A key’s hash says how it jumps along the numbered buckets; it stays in the last it reaches.</source>
        <translation>Хеш ключа задаёт его прыжки по пронумерованным корзинам; в последней достигнутой он и остаётся.</translation>
    </message>
    <message>
        <source>The [databases] take turns to claim slots in a table, and a key’s hash picks a slot.</source>
        <translation>[Базы] по очереди занимают слоты таблицы, а хеш ключа выбирает слот.</translation>
    </message>
    <message numerus="yes">
        <source>A key probes the ring in %Ln places, and the [database] nearest to a probe owns it.</source>
        <translation>
            <numerusform>Ключ зондирует кольцо в %Ln месте и достаётся [базе], [ближайшей/ближайшему] к одному из зондов.</numerusform>
            <numerusform>Ключ зондирует кольцо в %Ln местах и достаётся [базе], [ближайшей/ближайшему] к одному из зондов.</numerusform>
            <numerusform>Ключ зондирует кольцо в %Ln местах и достаётся [базе], [ближайшей/ближайшему] к одному из зондов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A [database] is full at %1 its fair share, and keys then walk past it.</source>
        <translation>[База] [заполнена/заполнен] при %1 от справедливой доли, и тогда ключи проходят мимо [неё/него].</translation>
    </message>
    <message numerus="yes">
        <source>%Ln whole partitions moved, out of %1.</source>
        <translation>
            <numerusform>Целиком переехал %Ln раздел из %1.</numerusform>
            <numerusform>Целиком переехали %Ln раздела из %1.</numerusform>
            <numerusform>Целиком переехало %Ln разделов из %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jump hash can only add or drop its last bucket, so the later ones were renumbered.</source>
        <translation>Jump-хеш умеет добавлять и убирать только последнюю корзину, поэтому следующие получили новые номера.</translation>
    </message>
    <message>
        <source>Maglev fills its whole table afresh.</source>
        <translation>Maglev заполняет всю таблицу заново.</translation>
    </message>
    <message>
        <source>No key had to overflow.</source>
        <translation>Ни одному ключу не пришлось идти дальше.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys overflow past a full [database].</source>
        <translation>
            <numerusform>%Ln ключ проходит мимо [заполненной/заполненного] [базы+].</numerusform>
            <numerusform>%Ln ключа проходят мимо [заполненной/заполненного] [базы+].</numerusform>
            <numerusform>%Ln ключей проходят мимо [заполненной/заполненного] [базы+].</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot use weights.</source>
        <translation>Метод «%1» не учитывает веса.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few live [databases] for %Ln copies, so each holds one.</source>
        <translation>
            <numerusform>Для %Ln копии живых [баз] слишком мало, поэтому [каждая/каждый] хранит по одной.</numerusform>
            <numerusform>Для %Ln копий живых [баз] слишком мало, поэтому [каждая/каждый] хранит по одной.</numerusform>
            <numerusform>Для %Ln копий живых [баз] слишком мало, поэтому [каждая/каждый] хранит по одной.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With only %Ln live racks, some copies share one.</source>
        <translation>
            <numerusform>Живых стоек всего %Ln, поэтому некоторые копии попадают в одну стойку.</numerusform>
            <numerusform>Живых стоек всего %Ln, поэтому некоторые копии попадают в одну стойку.</numerusform>
            <numerusform>Живых стоек всего %Ln, поэтому некоторые копии попадают в одну стойку.</numerusform>
        </translation>
    </message>
    <message>
        <source>Maglev has no rule for copies, so a new owner may not have one.</source>
        <translation>В Maglev нет правила для копий, поэтому у нового владельца копии может не быть.</translation>
    </message>
    <message>
        <source>The table has fewer slots than there are [databases].</source>
        <translation>Слотов в таблице меньше, чем [баз].</translation>
    </message>
    <message>
        <source>Bucket number</source>
        <translation>Номер корзины</translation>
    </message>
    <message>
        <source>Each [database]’s score for a key; the highest wins</source>
        <translation>Оценки [баз] для ключа; побеждает высшая</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Раздел %1</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Слот %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes</source>
        <translation>
            <numerusform>%Ln виртуальный узел</numerusform>
            <numerusform>%Ln виртуальных узла</numerusform>
            <numerusform>%Ln виртуальных узлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Divided by %1, the remainder is %2.</source>
        <translation>Остаток от деления на %1 равен %2.</translation>
    </message>
    <message>
        <source>That seeds its jumps: %1. The next would pass the last bucket.</source>
        <translation>Это число задаёт прыжки: %1. Следующий вышел бы за последнюю корзину.</translation>
    </message>
    <message>
        <source>Of %1 equal ranges, that is in partition %2.</source>
        <translation>Среди равных диапазонов (их %1) это раздел %2.</translation>
    </message>
    <message>
        <source>The table says which [database] has that partition.</source>
        <translation>Таблица говорит, у [какой/какого] [базы+] этот раздел.</translation>
    </message>
    <message>
        <source>Divided by %1, the remainder is slot %2.</source>
        <translation>Остаток от деления на %1 даёт слот %2.</translation>
    </message>
    <message>
        <source>The table says which [database] has that slot.</source>
        <translation>Таблица говорит, у [какой/какого] [базы+] этот слот.</translation>
    </message>
    <message numerus="yes">
        <source>That gives it %Ln probes.</source>
        <translation>
            <numerusform>Отсюда получается %Ln зонд.</numerusform>
            <numerusform>Отсюда получаются %Ln зонда.</numerusform>
            <numerusform>Отсюда получается %Ln зондов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The one at %1 has the shortest way to a [database]: %2 positions.</source>
        <translation>Ближе всех к [базе] зонд на позиции %1: расстояние — %2.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the state before the first step</comment>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Следующий вариант</translation>
    </message>
    <message>
        <source>Set %1 is finished. Right: %2 of %3</source>
        <translation>Вариант %1 пройден. Верно: %2 из %3</translation>
    </message>
    <message>
        <source>You have left the script. Try anything; “Go back”, or Ctrl+B, returns to it.</source>
        <translation>Вы отошли от сценария. Пробуйте что угодно; «Вернуться» или Ctrl+B возвращает к нему.</translation>
    </message>
    <message>
        <source>Further copies go to the next different databases clockwise.</source>
        <translation>Остальные копии идут на следующие разные базы по часовой стрелке.</translation>
    </message>
    <message>
        <source>Your own keys: a list, or a table’s “key” column.</source>
        <translation>Свои ключи: список или столбец «key» таблицы.</translation>
    </message>
    <message>
        <source>Your own databases: a list, or a table with a “name” column.</source>
        <translation>Свои базы: список или таблица со столбцом «name».</translation>
    </message>
    <message>
        <source>The copies of each key; for Cassandra, also by datacenter: dc1:3,dc2:2.</source>
        <translation>Число копий ключа; для Cassandra можно и по дата-центрам: dc1:3,dc2:2.</translation>
    </message>
    <message>
        <source>A scenario (.ringlab), lesson:ID, or the saved output of “nodetool ring” or “redis-cli cluster nodes”.</source>
        <translation>Сценарий (.ringlab), lesson:ID либо сохранённый вывод «nodetool ring» или «redis-cli cluster nodes».</translation>
    </message>
    <message>
        <source>The listing does not state the copies of each key, so 1 is assumed. Give them with --replicas.</source>
        <translation>Число копий ключа в выводе не указано, поэтому принято 1. Задайте его через --replicas.</translation>
    </message>
    <message>
        <source>this is not Unicode text; save the file as UTF-8</source>
        <translation>это не текст в Юникоде; сохраните файл в UTF-8</translation>
    </message>
    <message>
        <source>an object such as {&quot;dc1&quot;: 3}</source>
        <translation>объект вида {&quot;dc1&quot;: 3}</translation>
    </message>
    <message>
        <source>takes the place of a strategy, so give only one of the two</source>
        <translation>заменяет метод (strategy), поэтому укажите что-то одно</translation>
    </message>
    <message>
        <source>this is not a line of “cluster nodes”; was it wrapped or cut?</source>
        <translation>это не строка вывода «cluster nodes»; возможно, она перенесена или обрезана</translation>
    </message>
    <message>
        <source>Slot %1 is being migrated; it counts for the master that still has it.</source>
        <translation>Слот %1 сейчас переносится; он засчитан мастеру, у которого пока находится.</translation>
    </message>
    <message>
        <source>%1 is only suspected of failing, so it counts as live.</source>
        <translation>Отказ %1 только предполагается, поэтому узел считается живым.</translation>
    </message>
    <message>
        <source>%1 is not part of the cluster, so it is left out.</source>
        <translation>Узел %1 не входит в кластер и поэтому пропущен.</translation>
    </message>
    <message>
        <source>the master of %1 is not in the list; was the output cut?</source>
        <translation>мастера узла %1 нет в списке; возможно, вывод обрезан</translation>
    </message>
    <message>
        <source>No slot is assigned yet, so they are dealt as “--cluster create” would.</source>
        <translation>Слоты ещё не назначены, поэтому розданы так, как это сделал бы «--cluster create».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln slots have no master.</source>
        <translation>
            <numerusform>У %Ln слота нет мастера.</numerusform>
            <numerusform>У %Ln слотов нет мастера.</numerusform>
            <numerusform>У %Ln слотов нет мастера.</numerusform>
        </translation>
    </message>
    <message>
        <source>there are no keys in it</source>
        <translation>здесь нет ключей</translation>
    </message>
    <message>
        <source>there are no databases in it</source>
        <translation>здесь нет баз</translation>
    </message>
    <message>
        <source>the weight %1 is not a number above 0 and at most %2</source>
        <translation>вес %1 должен быть числом больше 0 и не больше %2</translation>
    </message>
    <message>
        <source>the token %1 is not a position: a whole number with all its digits</source>
        <translation>токен %1 — не позиция: нужно целое число со всеми цифрами</translation>
    </message>
    <message>
        <source>this is not a row of “nodetool ring”; was the line wrapped or cut?</source>
        <translation>это не строка вывода «nodetool ring»; возможно, она перенесена или обрезана</translation>
    </message>
    <message>
        <source>%1 is still joining and owns nothing yet, so it is left out.</source>
        <translation>Узел %1 ещё присоединяется и ничем не владеет, поэтому пропущен.</translation>
    </message>
    <message>
        <source>the row does not end in a Murmur3 or Random token; was the line wrapped or cut?</source>
        <translation>в конце строки нет токена Murmur3 или Random; возможно, она перенесена или обрезана</translation>
    </message>
    <message>
        <source>The rows of %1 do not end with the token announced above them. Is some output missing?</source>
        <translation>Строки %1 кончаются не тем токеном, что указан над ними. Возможно, вывод неполон.</translation>
    </message>
    <message>
        <source>“%1” may be a heading or a value; put an empty line above a heading, or a heading above the list</source>
        <translation>«%1» может быть и заголовком, и значением; добавьте пустую строку над заголовком или заголовок над списком</translation>
    </message>
    <message>
        <source>there are more cells than headings; put a value that holds a comma in double quotes</source>
        <translation>ячеек больше, чем заголовков; значение с запятой возьмите в двойные кавычки</translation>
    </message>
    <message>
        <source>a double quote is never closed</source>
        <translation>двойная кавычка не закрыта</translation>
    </message>
    <message>
        <source>The header is on line %1; what is above it was passed over.</source>
        <translation>Заголовок — в строке %1; всё, что выше, пропущено.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows were passed over for an empty “%1”.</source>
        <translation>
            <numerusform>Пропущена %Ln строка с пустым полем «%1».</numerusform>
            <numerusform>Пропущены %Ln строки с пустым полем «%1».</numerusform>
            <numerusform>Пропущено %Ln строк с пустым полем «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 was passed over as a shell prompt.</source>
        <translation>Строка %1 пропущена как приглашение командной строки.</translation>
    </message>
    <message>
        <source>a real system hashes every key itself, but %1 is pinned to a position</source>
        <translation>реальная система сама хеширует каждый ключ, а %1 закреплён на позиции</translation>
    </message>
    <message>
        <source>in this system the weight of %1 must be a whole number up to %2</source>
        <translation>в этой системе вес %1 должен быть целым числом не больше %2</translation>
    </message>
    <message>
        <source>the datacenters together must have from 1 to %1 copies</source>
        <translation>копий во всех дата-центрах вместе должно быть от 1 до %1</translation>
    </message>
    <message>
        <source>%1 has the token %2, which is outside the partitioner’s range</source>
        <translation>у %1 есть токен %2, вне диапазона партиционера</translation>
    </message>
    <message>
        <source>the token %1 is given twice</source>
        <translation>токен %1 указан дважды</translation>
    </message>
    <message>
        <source>no node is in the datacenter %1</source>
        <translation>в дата-центре %1 нет узлов</translation>
    </message>
    <message>
        <source>%1 is not a datacenter with its copies, like dc1:3</source>
        <translation>%1 — не дата-центр с числом копий, как dc1:3</translation>
    </message>
    <message>
        <source>the routing shards (%1) must be a multiple of the shards (%2)</source>
        <translation>число routing-шардов (%1) должно быть кратно числу шардов (%2)</translation>
    </message>
    <message>
        <source>two servers have the id %1</source>
        <translation>у двух серверов один id: %1</translation>
    </message>
    <message>
        <source>%1 cannot be a replica of %2: a replica has no slots, and names a master</source>
        <translation>%1 не может быть репликой %2: реплика не имеет слотов и ссылается на мастера</translation>
    </message>
    <message>
        <source>slot %1 is given twice</source>
        <translation>слот %1 указан дважды</translation>
    </message>
    <message>
        <source>%1 is not a slot or a range of slots within 0-16383</source>
        <translation>%1 — не слот и не диапазон слотов в пределах 0-16383</translation>
    </message>
    <message>
        <source>Riak’s partitions must be a power of two from 8, not %1</source>
        <translation>число разделов в Riak должно быть степенью двойки от 8, а не %1</translation>
    </message>
    <message>
        <source>%1 leaves nothing to place by hand.</source>
        <translation>В методе «%1» нечего расставлять вручную.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Читать как</translation>
    </message>
    <message>
        <source>The listing does not state the replication. Take it from the keyspace: DESCRIBE KEYSPACE in cqlsh.</source>
        <translation>Репликация в выводе не указана. Посмотрите её в keyspace: DESCRIBE KEYSPACE в cqlsh.</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>Репликация</translation>
    </message>
    <message>
        <source>Copies in %1</source>
        <translation>Копий в %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Datacenter</source>
        <translation>Дата-центр</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Слоты</translation>
    </message>
    <message>
        <source>Replica of</source>
        <translation>Чья реплика</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Found: %1. They replace the scenario’s keys.</source>
        <translation>Найдено: %1. Ключи сценария будут заменены.</translation>
    </message>
    <message>
        <source>Found: %1. They replace the scenario’s databases.</source>
        <translation>Найдено: %1. Базы сценария будут заменены.</translation>
    </message>
    <message>
        <source>Found: %1. They replace the scenario’s databases and its steps; Undo brings those back.</source>
        <translation>Найдено: %1. Базы и шаги сценария будут заменены; их вернёт команда «Отменить».</translation>
    </message>
    <message>
        <source>replica of %1</source>
        <translation>реплика %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are too many to edit here. Remove them?</source>
        <translation>
            <numerusform>%Ln ключ — слишком много для правки здесь. Удалить ключи?</numerusform>
            <numerusform>%Ln ключа — слишком много для правки здесь. Удалить их?</numerusform>
            <numerusform>%Ln ключей — слишком много для правки здесь. Удалить их?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Куда</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies left</source>
        <translation>
            <numerusform>осталась %Ln копия</numerusform>
            <numerusform>остались %Ln копии</numerusform>
            <numerusform>осталось %Ln копий</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Участки</translation>
    </message>
    <message>
        <source>No range changed its nodes here.</source>
        <translation>Здесь ни один участок не сменил узлы.</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Шарды</translation>
    </message>
    <message>
        <source>Tokens each</source>
        <translation>Токенов на узел</translation>
    </message>
    <message>
        <source>Real systems</source>
        <translation>Реальные системы</translation>
    </message>
    <message>
        <source>Dynamo (the paper, not DynamoDB)</source>
        <translation>Dynamo (статья, не DynamoDB)</translation>
    </message>
    <message>
        <source>Cassandra, Redis Cluster and memcached</source>
        <translation>Cassandra, Redis Cluster и memcached</translation>
    </message>
    <message>
        <source>Dynamo’s three schemes</source>
        <translation>Три схемы Dynamo</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>Партиционер</translation>
    </message>
    <message>
        <source>Copies by DC</source>
        <translation>Копий по ДЦ</translation>
    </message>
    <message>
        <source>For NetworkTopologyStrategy, such as dc1:3, dc2:2. Databases with no datacenter are in datacenter1.</source>
        <translation>Для NetworkTopologyStrategy, например dc1:3, dc2:2. Базы без дата-центра относятся к datacenter1.</translation>
    </message>
    <message>
        <source>1: random tokens</source>
        <translation>1: случайные токены</translation>
    </message>
    <message>
        <source>2: and partitions</source>
        <translation>2: плюс разделы</translation>
    </message>
    <message>
        <source>3: dealt partitions</source>
        <translation>3: раздача разделов</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Схема</translation>
    </message>
    <message>
        <source>Index created</source>
        <translation>Индекс создан</translation>
    </message>
    <message>
        <source>Routing shards</source>
        <translation>Routing-шарды</translation>
    </message>
    <message>
        <source>default</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Каталог</translation>
    </message>
    <message>
        <source>Brick, MiB</source>
        <translation>Брик, МиБ</translation>
    </message>
    <message>
        <source>unweighted</source>
        <translation>без весов</translation>
    </message>
    <message>
        <source>How it places keys</source>
        <translation>Как размещает ключи</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>При отказе</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>A model</source>
        <translation>Упрощённо</translation>
    </message>
    <message>
        <source>%1, in its owner’s colour</source>
        <translation>%1, в цвете владельца</translation>
    </message>
    <message>
        <source>not served</source>
        <translation>не обслуживается</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>реплика</translation>
    </message>
    <message>
        <source>The ring runs from %1 to %2, then wraps round.</source>
        <translation>Кольцо идёт от %1 до %2 и замыкается.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>%1 with %2: the busiest is %3 above its fair share, and one more joining moves %4 of the keys.</source>
        <translation>%1, %2: у самой загруженной на %3 больше справедливой доли, а добавление ещё одной переносит %4 ключей.</translation>
    </message>
    <message>
        <source>A real system</source>
        <translation>Реальная система</translation>
    </message>
    <message>
        <source>How does a real system do as its cluster grows?</source>
        <translation>Как ведёт себя реальная система с ростом кластера?</translation>
    </message>
    <message>
        <source>Keys moved; load above a fair share, %</source>
        <translation>Переехало ключей; перегрузка, %</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>It is a replica of %1.</source>
        <translation>Это реплика %1.</translation>
    </message>
    <message>
        <source>It has %1, and %2 of the ring.</source>
        <translation>У него %1 и %2 кольца.</translation>
    </message>
    <message>
        <source>It is in the datacenter %1.</source>
        <translation>Находится в дата-центре %1.</translation>
    </message>
    <message>
        <source>It comes from hashing %1.</source>
        <translation>Получается хешированием %1.</translation>
    </message>
    <message>
        <source>So it belongs to %1, which is down.</source>
        <translation>Значит, владелец — %1, но он отказал.</translation>
    </message>
    <message>
        <source>From 9.4</source>
        <translation>В 9.4 и позже</translation>
    </message>
    <message>
        <source>Before 9.4</source>
        <translation>До 9.4</translation>
    </message>
    <message>
        <source>There are fewer nodes than copies.</source>
        <translation>Узлов меньше, чем копий.</translation>
    </message>
    <message>
        <source>Scheme 1: a key belongs to the next random token clockwise.</source>
        <translation>Схема 1: ключ принадлежит следующему случайному токену по часовой стрелке.</translation>
    </message>
    <message>
        <source>Scheme 2: a key’s whole partition belongs to the next random token after it.</source>
        <translation>Схема 2: весь раздел ключа принадлежит следующему за ним случайному токену.</translation>
    </message>
    <message>
        <source>Scheme 3: equal partitions are dealt out to the nodes.</source>
        <translation>Схема 3: равные разделы раздаются узлам.</translation>
    </message>
    <message>
        <source>A key belongs to the next point clockwise.</source>
        <translation>Ключ принадлежит следующей точке по часовой стрелке.</translation>
    </message>
    <message>
        <source>The library knows no failure. Its caller takes the node off the ring, and that is what Fail does here.</source>
        <translation>Библиотека не знает об отказах. Узел с кольца убирает вызывающий код; то же делает здесь «Отказ».</translation>
    </message>
    <message>
        <source>Hashes, points and owners.</source>
        <translation>Хеши, точки и владельцы.</translation>
    </message>
    <message>
        <source>A copy on another node is promoted. Without one, those keys are not served.</source>
        <translation>Основной становится копия на другом узле. Если её нет, эти ключи не обслуживаются.</translation>
    </message>
    <message>
        <source>A key belongs to the next token clockwise.</source>
        <translation>Ключ принадлежит следующему токену по часовой стрелке.</translation>
    </message>
    <message>
        <source>The partitioner turns a key into a token. Its copies go to the next distinct nodes or, by datacenter, to new racks first.</source>
        <translation>Партиционер превращает ключ в токен. Копии идут на следующие разные узлы, а если заданы по дата-центрам — сначала в ещё не занятые стойки.</translation>
    </message>
    <message>
        <source>The tokens of other nodes are random. Cassandra 4 and later pick them for balance.</source>
        <translation>Токены остальных узлов случайны. Cassandra 4 и новее подбирает их так, чтобы выровнять нагрузку.</translation>
    </message>
    <message>
        <source>Amazon’s paper of 2007 puts a key at its MD5, and its copies on the next distinct nodes. It tries three ways to cut the ring.</source>
        <translation>В статье Amazon 2007 года позиция ключа — его MD5, а копии идут на следующие разные узлы. В ней опробованы три способа разрезать кольцо.</translation>
    </message>
    <message>
        <source>Requests go to the first healthy nodes, and a stand-in hands the data back later.</source>
        <translation>Запросы идут на первые исправные узлы, а временный заместитель потом возвращает данные.</translation>
    </message>
    <message>
        <source>Nothing: the paper gives no tokens.</source>
        <translation>Ничего: токены в статье не приводятся.</translation>
    </message>
    <message>
        <source>All of it. DynamoDB is a later design whose hash is not public, so no tool can show its placement; this is the paper’s.</source>
        <translation>Всё. DynamoDB — более поздняя система с неопубликованным хешем, поэтому её размещение не покажет ни один инструмент; здесь оно взято из статьи.</translation>
    </message>
    <message>
        <source>A key belongs to the next partition clockwise, and its copies to those that follow.</source>
        <translation>Ключ принадлежит следующему разделу по часовой стрелке, а его копии — идущим за ним.</translation>
    </message>
    <message>
        <source>The SHA-1 of bucket and key falls on a ring of equal partitions. Repeated nodes are not skipped, so a small cluster may keep two copies on one.</source>
        <translation>SHA-1 от бакета и ключа попадает на кольцо из равных разделов. Повторные узлы не пропускаются, поэтому в малом кластере две копии могут оказаться на одном узле.</translation>
    </message>
    <message>
        <source>The next partitions on live nodes stand in as fallbacks, and hand the data back on recovery.</source>
        <translation>Следующие разделы на живых узлах служат запасными и после восстановления возвращают данные.</translation>
    </message>
    <message>
        <source>Hashes, partitions and fallbacks; and the owners, when four or more nodes start together.</source>
        <translation>Хеши, разделы и запасные разделы; а если сразу запущено не меньше четырёх узлов, то и владельцы.</translation>
    </message>
    <message>
        <source>The owners with fewer nodes, or after a join or a leave.</source>
        <translation>Владельцы при меньшем числе узлов, а также после добавления или ухода узла.</translation>
    </message>
    <message>
        <source>A key’s CRC-16 picks one of 16,384 slots, and a table gives each slot a master.</source>
        <translation>CRC-16 ключа выбирает один из 16&#xa0;384 слотов, а таблица назначает каждому слоту мастера.</translation>
    </message>
    <message>
        <source>There is no ring. If a key has a part in braces, only that is hashed. A new master gets its slots from a rebalance.</source>
        <translation>Кольца нет. Если в ключе есть часть в фигурных скобках, хешируется только она. Новый мастер получает слоты при перебалансировке.</translation>
    </message>
    <message>
        <source>Slots, and the tables of redis-cli’s create and rebalance.</source>
        <translation>Слоты, а также таблицы, которые строят create и rebalance в redis-cli.</translation>
    </message>
    <message>
        <source>The client makes about 160 points for each server from MD5s of “host:port”. Their number depends on all the weights, so a join can move keys between the old servers.</source>
        <translation>Клиент строит около 160 точек на сервер по MD5 от «host:port». Их число зависит от всех весов, поэтому при добавлении сервера ключи могут переезжать и между старыми.</translation>
    </message>
    <message>
        <source>A failed server keeps its keys, which miss. Remove it to see automatic ejection.</source>
        <translation>Ключи остаются за отказавшим сервером и дают промахи. Удалите его, чтобы увидеть автоматическое исключение.</translation>
    </message>
    <message>
        <source>A cache copies nothing: where keys are shown moving, they would be fetched again.</source>
        <translation>Кеш ничего не копирует: ключи, которые здесь переезжают, были бы загружены заново.</translation>
    </message>
    <message>
        <source>“hash … consistent” gives a server 160 points for each unit of weight: a chain of CRC-32s of its address as written.</source>
        <translation>«hash … consistent» даёт серверу 160 точек на единицу веса: это цепочка CRC-32 от его адреса, как он записан.</translation>
    </message>
    <message>
        <source>The search skips on to the next usable point. After 21 unusable ones it gives up, and goes round robin.</source>
        <translation>Поиск идёт к следующей пригодной точке. После 21 непригодной он прекращается, и включается round robin.</translation>
    </message>
    <message>
        <source>A proxy holds no data; what moves is the servers’ work. Each name is taken to have one address.</source>
        <translation>Прокси не хранит данных: переезжает работа серверов. Считается, что у каждого имени один адрес.</translation>
    </message>
    <message>
        <source>A key belongs to the nearest point, in either direction.</source>
        <translation>Ключ принадлежит ближайшей точке в любом направлении.</translation>
    </message>
    <message>
        <source>A server has 16 points for each unit of weight, made from its id, not its name. Without an id of its own, that is the number of its line.</source>
        <translation>У сервера 16 точек на единицу веса; они строятся по id, а не по имени. Если id не задан, берётся номер строки сервера.</translation>
    </message>
    <message>
        <source>A failed server’s points leave the ring, and all others stay.</source>
        <translation>Точки отказавшего сервера уходят с кольца, остальные остаются на месте.</translation>
    </message>
    <message>
        <source>A proxy holds no data; what moves is the servers’ work.</source>
        <translation>Прокси не хранит данных: переезжает работа серверов.</translation>
    </message>
    <message>
        <source>A document’s hash picks a shard, and the cluster gives each shard a node.</source>
        <translation>Хеш документа выбирает шард, а кластер назначает каждому шарду узел.</translation>
    </message>
    <message>
        <source>There is no ring. From 9.4, the shard is MurmurHash3 of the id modulo the shards. Older indices and OpenSearch go through routing shards.</source>
        <translation>Кольца нет. С версии 9.4 шард — это MurmurHash3 от id по модулю числа шардов. Более старые индексы и OpenSearch используют routing-шарды.</translation>
    </message>
    <message>
        <source>Each document’s shard.</source>
        <translation>Шард каждого документа.</translation>
    </message>
    <message>
        <source>Each shard’s nodes, which the cluster’s allocator decides.</source>
        <translation>Узлы каждого шарда: их выбирает распределитель кластера.</translation>
    </message>
    <message>
        <source>A key’s CRC-32 picks a vBucket, and a table gives each vBucket a node.</source>
        <translation>CRC-32 ключа выбирает vBucket, а таблица назначает каждому vBucket узел.</translation>
    </message>
    <message>
        <source>Each key’s vBucket.</source>
        <translation>vBucket каждого ключа.</translation>
    </message>
    <message>
        <source>The table, and what a rebalance does to it.</source>
        <translation>Таблица и то, как её меняет перебалансировка.</translation>
    </message>
    <message>
        <source>A file belongs to the brick whose range holds the hash of its name.</source>
        <translation>Файл принадлежит брику, в диапазон которого попал хеш его имени.</translation>
    </message>
    <message>
        <source>Each directory gives each brick one range. Adding a brick lays all the ranges out again, so files also move between the old bricks.</source>
        <translation>Каждый каталог даёт каждому брику один диапазон. При добавлении брика все диапазоны размечаются заново, поэтому файлы переезжают и между старыми бриками.</translation>
    </message>
    <message>
        <source>A failed brick keeps its range, and its files cannot be read.</source>
        <translation>Отказавший брик сохраняет свой диапазон, а его файлы нельзя прочитать.</translation>
    </message>
    <message>
        <source>Hashes, a new directory’s layout, and fix-layout with equal bricks, on x86-64.</source>
        <translation>Хеши, разметка нового каталога и fix-layout при равных бриках, на x86-64.</translation>
    </message>
    <message>
        <source>Files move at once. On a real volume, they wait for the migration.</source>
        <translation>Файлы переезжают сразу. На настоящем томе они ждут миграции.</translation>
    </message>
    <message>
        <source>Like ketama, but with only three of each MD5’s four words, so its owners differ. A key exactly on a point goes to the next.</source>
        <translation>Как ketama, но из четырёх слов каждого MD5 берутся только три, поэтому владельцы другие. Ключ, попавший ровно в точку, идёт к следующей.</translation>
    </message>
    <message>
        <source>A node has 160 points for each unit of weight, at the 128-bit MD5s of “name-0”, “name-1” and so on. A key exactly on a point goes to the next.</source>
        <translation>У узла 160 точек на единицу веса: это 128-битные MD5 от «name-0», «name-1» и т. д. Ключ, попавший ровно в точку, идёт к следующей.</translation>
    </message>
    <message>
        <source>In stathat/consistent, a node has 20 points, at the CRC-32s of “0name”, “1name” and so on. There are no weights.</source>
        <translation>В stathat/consistent у узла 20 точек: это CRC-32 от «0name», «1name» и т. д. Весов нет.</translation>
    </message>
    <message>
        <source>The replica %1 is promoted.</source>
        <translation>Реплика %1 становится мастером.</translation>
    </message>
    <message>
        <source>Masters: %1; replicas: %2.</source>
        <translation>Мастеров: %1; реплик: %2.</translation>
    </message>
    <message>
        <source>The rebalance waits until every slot is served.</source>
        <translation>Перебалансировка начнётся, когда будут обслуживаться все слоты.</translation>
    </message>
    <message>
        <source>A node that is down keeps its ranges.</source>
        <translation>Отказавший узел сохраняет свои диапазоны.</translation>
    </message>
    <message>
        <source>Every range was laid out again.</source>
        <translation>Все диапазоны размечены заново.</translation>
    </message>
    <message>
        <source>Everyone’s points were counted again.</source>
        <translation>Число точек пересчитано у всех.</translation>
    </message>
    <message>
        <source>The later servers were numbered again, so their points moved.</source>
        <translation>Следующие серверы получили новые номера, поэтому их точки сдвинулись.</translation>
    </message>
    <message>
        <source>Fallbacks stand in for its partitions.</source>
        <translation>Его разделы подменяются запасными.</translation>
    </message>
    <message>
        <source>The CRC-16 of %1, modulo 16,384, is slot %2.</source>
        <translation>CRC-16 от %1 по модулю 16&#xa0;384 даёт слот %2.</translation>
    </message>
    <message>
        <source>15 bits of its CRC-32 are %1.</source>
        <translation>15 бит его CRC-32 дают %1.</translation>
    </message>
    <message>
        <source>Modulo %1, that is: %2.</source>
        <translation>По модулю %1 получается: %2.</translation>
    </message>
    <message>
        <source>Its MurmurHash3 is %1.</source>
        <translation>Его MurmurHash3 равен %1.</translation>
    </message>
    <message>
        <source>Modulo %1 routing shards, divided by %2, that is: %3.</source>
        <translation>По модулю %1 (число routing-шардов) и после деления на %2 получается: %3.</translation>
    </message>
    <message>
        <source>Its token is %1.</source>
        <translation>Его токен равен %1.</translation>
    </message>
    <message>
        <source>Its hash is %1.</source>
        <translation>Его хеш равен %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln nodes share %1</source>
        <translation>
            <numerusform>%Ln узел хранит %1</numerusform>
            <numerusform>%Ln узла делят %1</numerusform>
            <numerusform>%Ln узлов делят %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln servers share %1</source>
        <translation>
            <numerusform>%Ln сервер обслуживает %1</numerusform>
            <numerusform>%Ln сервера делят %1</numerusform>
            <numerusform>%Ln серверов делят %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks share %1</source>
        <translation>
            <numerusform>%Ln брик хранит %1</numerusform>
            <numerusform>%Ln брика делят %1</numerusform>
            <numerusform>%Ln бриков делят %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Брики</translation>
    </message>
    <message>
        <source>token</source>
        <translation>токен</translation>
    </message>
    <message>
        <source>point</source>
        <translation>точка</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>раздел</translation>
    </message>
    <message>
        <source>end of a range</source>
        <translation>конец диапазона</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>слот</translation>
    </message>
    <message>
        <source>shard</source>
        <translation>шард</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln токен</numerusform>
            <numerusform>%Ln токена</numerusform>
            <numerusform>%Ln токенов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln точка</numerusform>
            <numerusform>%Ln точки</numerusform>
            <numerusform>%Ln точек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ranges</source>
        <translation>
            <numerusform>%Ln диапазон</numerusform>
            <numerusform>%Ln диапазона</numerusform>
            <numerusform>%Ln диапазонов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln vBuckets</source>
        <translation>
            <numerusform>%Ln vBucket</numerusform>
            <numerusform>%Ln vBucket</numerusform>
            <numerusform>%Ln vBucket</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shards</source>
        <translation>
            <numerusform>%Ln шард</numerusform>
            <numerusform>%Ln шарда</numerusform>
            <numerusform>%Ln шардов</numerusform>
        </translation>
    </message>
    <message>
        <source>Shard %1</source>
        <translation>Шард %1</translation>
    </message>
    <message>
        <source>Changed owner: %1.</source>
        <translation>Смена владельца: %1.</translation>
    </message>
    <message>
        <source>%1 ignores positions placed by hand.</source>
        <translation>%1 не учитывает позиции, заданные вручную.</translation>
    </message>
    <message>
        <source>Weights count only once a brick size is given.</source>
        <translation>Веса учитываются, только если задан размер брика.</translation>
    </message>
    <message>
        <source>With only %1, some nodes own nothing.</source>
        <translation>Всего %1, поэтому некоторым узлам ничего не досталось.</translation>
    </message>
    <message>
        <source>The datacenter %1 has fewer nodes than copies.</source>
        <translation>В дата-центре %1 узлов меньше, чем копий.</translation>
    </message>
    <message>
        <source>That makes it: %1.</source>
        <translation>Получается: %1.</translation>
    </message>
    <message>
        <source>%1, the nearest is %2 at %3.</source>
        <translation>%1: ближайшая точка — %2 на позиции %3.</translation>
    </message>
    <message>
        <source>No live node serves it, so it has no owner.</source>
        <translation>Его не обслуживает ни один живой узел, поэтому владельца нет.</translation>
    </message>
    <message>
        <source>An empty key, or one that meets 21 failed points in a row, goes round robin and has no fixed owner.</source>
        <translation>Пустой ключ или ключ, встретивший 21 отказавшую точку подряд, распределяется по round robin и не имеет постоянного владельца.</translation>
    </message>
    <message>
        <source>No node is in a datacenter that keeps copies.</source>
        <translation>В дата-центрах, где должны храниться копии, нет ни одного узла.</translation>
    </message>
    <message>
        <source>The last row, %1, was passed over as a total.</source>
        <translation>Последняя строка, %1, пропущена как итоговая.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>this is “nodetool status”, which lists no tokens; use “nodetool ring”</source>
        <translation>это вывод «nodetool status», в нём нет токенов; используйте «nodetool ring»</translation>
    </message>
    <message>
        <source>Stored copies per [database]</source>
        <translation>Хранимых копий на [базу]</translation>
    </message>
    <message>
        <source>Requests per [database]</source>
        <translation>Запросов на [базу]</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>мощность</translation>
    </message>
    <message>
        <source>%1, sorted</source>
        <translation>%1, по убыванию</translation>
    </message>
    <message>
        <source>load on the origin</source>
        <translation>нагрузка на источник</translation>
    </message>
    <message>
        <source>hit rate</source>
        <translation>доля попаданий</translation>
    </message>
    <message>
        <source>signing in again</source>
        <translation>входят заново</translation>
    </message>
    <message>
        <source>users signed in</source>
        <translation>пользователи с сессией</translation>
    </message>
    <message>
        <source>data to move</source>
        <translation>осталось перенести</translation>
    </message>
    <message>
        <source>failed</source>
        <comment>requests</comment>
        <translation>с отказом</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>устаревшие</translation>
    </message>
    <message>
        <source>served</source>
        <translation>обслуженные</translation>
    </message>
    <message>
        <source>Sessions, step by step, %</source>
        <translation>Сессии по шагам, %</translation>
    </message>
    <message>
        <source>Requests, step by step, %</source>
        <translation>Запросы по шагам, %</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
    <message>
        <source>There are no requests to count. Switch Traffic on first.</source>
        <translation>Запросов нет, считать нечего. Сначала включите «Трафик».</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>In this step.</source>
        <translation>На этом шаге.</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Промахи</translation>
    </message>
    <message>
        <source>Users logged out</source>
        <translation>Потеряно сессий</translation>
    </message>
    <message>
        <source>Failed requests</source>
        <translation>Запросы с отказом</translation>
    </message>
    <message>
        <source>Stale reads</source>
        <translation>Устаревшие чтения</translation>
    </message>
    <message>
        <source>Make this key hot</source>
        <translation>Сделать ключ горячим</translation>
    </message>
    <message>
        <source>What the chart counts</source>
        <translation>Что считает диаграмма</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Допущения</translation>
    </message>
    <message>
        <source>Read quorum, R</source>
        <translation>Кворум чтения, R</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>большинство</translation>
    </message>
    <message>
        <source>Write quorum, W</source>
        <translation>Кворум записи, W</translation>
    </message>
    <message>
        <source>Skew, % (Zipf)</source>
        <translation>Перекос, % (Ципф)</translation>
    </message>
    <message>
        <source>even</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Capacity, % of load</source>
        <translation>Мощность, % нагрузки</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>без предела</translation>
    </message>
    <message>
        <source>Requests a step</source>
        <translation>Запросов за шаг</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Writes, %</source>
        <translation>Доля записей, %</translation>
    </message>
    <message>
        <source>Bandwidth, MB/s</source>
        <translation>Канал, МБ/с</translation>
    </message>
    <message>
        <source>Sloppy quorums, with hints</source>
        <translation>Нестрогие кворумы с подсказками</translation>
    </message>
    <message>
        <source>Cache: hits and misses</source>
        <translation>Кеш: попадания и промахи</translation>
    </message>
    <message>
        <source>Database: moving data, and quorums</source>
        <translation>База: перенос данных и кворумы</translation>
    </message>
    <message>
        <source>Sessions: users logged out</source>
        <translation>Сессии: кто их теряет</translation>
    </message>
    <message>
        <source>Quorums</source>
        <translation>Кворумы</translation>
    </message>
    <message>
        <source>Strict quorums</source>
        <translation>Строгие кворумы</translation>
    </message>
    <message>
        <source>Sloppy quorums</source>
        <translation>Нестрогие кворумы</translation>
    </message>
    <message>
        <source>request</source>
        <translation>запрос</translation>
    </message>
    <message>
        <source>Signed out: %1 of users</source>
        <translation>Без сессии: %1 пользователей</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>Без сессии</translation>
    </message>
    <message>
        <source>Moved %1 of %2, at %3 a second</source>
        <translation>Перенесено %1 из %2, по %3 в секунду</translation>
    </message>
    <message>
        <source>signs in again</source>
        <translation>повторный вход</translation>
    </message>
    <message>
        <source>failed request</source>
        <translation>запрос с отказом</translation>
    </message>
    <message>
        <source>stale read</source>
        <translation>устаревшее чтение</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>[перегружена/перегружен]</translation>
    </message>
    <message>
        <source>&amp;Traffic: the next mode</source>
        <translation>Тра&amp;фик: следующий режим</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
    <message>
        <source>Quorum</source>
        <translation>Кворум</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Requests in this step: %1.</source>
        <translation>Запросов на этом шаге: %1.</translation>
    </message>
    <message>
        <source>Lowest hit rate</source>
        <translation>Наименьшая доля попаданий</translation>
    </message>
    <message>
        <source>Hints held</source>
        <translation>Хранится подсказок</translation>
    </message>
    <message>
        <source>Data moved</source>
        <translation>Перенесено данных</translation>
    </message>
    <message>
        <source>Most requests ÷ fair share</source>
        <translation>Макс. запросов ÷ справ. доля</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Диаграмма: %1</translation>
    </message>
    <message>
        <source>The hot key is not one of the keys.</source>
        <translation>Горячего ключа нет среди ключей.</translation>
    </message>
    <message>
        <source>A quorum cannot be more than the copies, so it is all of them.</source>
        <translation>Кворум не может превышать число копий, поэтому в него входят все.</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>Отказ: %1.</translation>
    </message>
    <message>
        <source>every request is a hit</source>
        <translation>каждый запрос — попадание</translation>
    </message>
    <message>
        <source>The origin has nothing to do.</source>
        <translation>Источник простаивает.</translation>
    </message>
    <message>
        <source>the hit rate drops to %1</source>
        <translation>доля попаданий падает до %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests missed and went to the origin.</source>
        <translation>
            <numerusform>%Ln запрос дал промах и ушёл к источнику.</numerusform>
            <numerusform>%Ln запроса дали промах и ушли к источнику.</numerusform>
            <numerusform>%Ln запросов дали промах и ушли к источнику.</numerusform>
        </translation>
    </message>
    <message>
        <source>The step ends at a hit rate of %1.</source>
        <translation>К концу шага доля попаданий — %1.</translation>
    </message>
    <message>
        <source>nobody is logged out</source>
        <translation>никто не теряет сессию</translation>
    </message>
    <message numerus="yes">
        <source>%Ln users (%1) are logged out</source>
        <translation>
            <numerusform>%Ln пользователь (%1) теряет сессию</numerusform>
            <numerusform>%Ln пользователя (%1) теряют сессию</numerusform>
            <numerusform>%Ln пользователей (%1) теряют сессию</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln users signed in again.</source>
        <translation>
            <numerusform>%Ln пользователь вошёл заново.</numerusform>
            <numerusform>%Ln пользователя вошли заново.</numerusform>
            <numerusform>%Ln пользователей вошли заново.</numerusform>
        </translation>
    </message>
    <message>
        <source>Requests that found no server: %1.</source>
        <translation>Запросов, не нашедших сервера: %1.</translation>
    </message>
    <message>
        <source>%1 of requests fail</source>
        <translation>%1 запросов получают отказ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reads are stale</source>
        <translation>
            <numerusform>%Ln устаревшее чтение</numerusform>
            <numerusform>%Ln устаревших чтения</numerusform>
            <numerusform>%Ln устаревших чтений</numerusform>
        </translation>
    </message>
    <message>
        <source>every request is served</source>
        <translation>все запросы обслужены</translation>
    </message>
    <message>
        <source>Stale reads: %1.</source>
        <translation>Устаревших чтений: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 moved; the old owners still serve the rest.</source>
        <translation>Перенесено %1 из %2; остальное пока обслуживают прежние владельцы.</translation>
    </message>
    <message>
        <source>%1 moved meanwhile.</source>
        <translation>Тем временем перенесено %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hints were delivered.</source>
        <translation>
            <numerusform>Доставлена %Ln подсказка.</numerusform>
            <numerusform>Доставлены %Ln подсказки.</numerusform>
            <numerusform>Доставлено %Ln подсказок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hints are held for nodes that are down.</source>
        <translation>
            <numerusform>Для отказавших узлов хранится %Ln подсказка.</numerusform>
            <numerusform>Для отказавших узлов хранятся %Ln подсказки.</numerusform>
            <numerusform>Для отказавших узлов хранится %Ln подсказок.</numerusform>
        </translation>
    </message>
    <message>
        <source>No traffic</source>
        <translation>Без трафика</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Кеш</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>База</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Сессии</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>There are no keys to ask for.</source>
        <translation>Ключей нет, запрашивать нечего.</translation>
    </message>
    <message numerus="yes">
        <source>%1 are overloaded</source>
        <translation>
            <numerusform>%1 [перегружена/перегружен]</numerusform>
            <numerusform>%1 перегружены</numerusform>
            <numerusform>%1 перегружены</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets %2 its fair share of requests</source>
        <translation>%1 получает %2 от справедливой доли запросов</translation>
    </message>
    <message>
        <source>The busiest, %1, gets %2 its fair share of requests.</source>
        <translation>[Самая загруженная/Самый загруженный], %1, получает %2 от справедливой доли запросов.</translation>
    </message>
    <message>
        <source>Skew %1</source>
        <translation>Перекос %1</translation>
    </message>
    <message>
        <source>No hot key</source>
        <translation>Без горячего ключа</translation>
    </message>
    <message>
        <source>%1 is hot</source>
        <translation>Горячий ключ %1</translation>
    </message>
    <message>
        <source>No capacity limit</source>
        <translation>Мощность не ограничена</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>Мощность %1</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>Другой трафик</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>A step lasts 10 simulated seconds, and its change comes at its start. Requests take no time, and every client learns of a change at once.</source>
        <translation>Шаг длится 10 модельных секунд, изменение происходит в его начале. Запросы выполняются мгновенно, и все клиенты сразу узнают об изменении.</translation>
    </message>
    <message>
        <source>They are drawn at random from a seed, the same ones for every strategy. With skew, the first keys are the popular ones. A hot key takes 30% of all.</source>
        <translation>Они выбираются случайно по зерну и одинаковы для всех стратегий. При перекосе популярны первые ключи. На горячий ключ приходится 30% всех запросов.</translation>
    </message>
    <message>
        <source>Caches start warm, never evict, and are only read. A cache that lacks a key fetches it from the origin, once. One that fails comes back empty.</source>
        <translation>Кеши изначально прогреты, ничего не вытесняют, и из них только читают. Недостающий ключ кеш берёт из источника, один раз. Отказавший кеш возвращается пустым.</translation>
    </message>
    <message>
        <source>A request goes to any one live copy. Under bounded loads with skew or a hot key, it walks past a [database] that is full of requests.</source>
        <translation>Запрос идёт к любой одной живой копии. В стратегии «Предел нагрузки» при перекосе или горячем ключе он проходит мимо [базы+], [заполненной/заполненного] запросами.</translation>
    </message>
    <message>
        <source>Each key is a user with a session on one server. Sent to another, the user is logged out, and signs in at the next request.</source>
        <translation>Каждый ключ — пользователь с сессией на одном сервере. Попав на другой, он теряет сессию и входит заново при следующем запросе.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Мощность</translation>
    </message>
    <message>
        <source>A multiple of a [database]’s fair load when the traffic began. One that gets more in the last step fails, as a new step. In a comparison it is only marked.</source>
        <translation>Задаётся как кратное справедливой нагрузки [базы+] на момент включения трафика. [База], [получившая/получивший] на последнем шаге больше, отказывает, и это новый шаг. При сравнении [её/его] только помечают.</translation>
    </message>
    <message>
        <source>Those caches still had them from before.</source>
        <translation>В этих кешах они остались с прошлого раза.</translation>
    </message>
    <message>
        <source>An overloaded [database] fails, and its load is passed on.</source>
        <translation>[Перегруженная/Перегруженный] [база] отказывает, и [её/его] нагрузка переходит дальше.</translation>
    </message>
    <message>
        <source>None is left. One failure has brought down the whole cluster.</source>
        <translation>Не осталось ни одной. Один отказ обрушил весь кластер.</translation>
    </message>
    <message>
        <source>Cool the hot key down</source>
        <translation>Остудить горячий ключ</translation>
    </message>
    <message>
        <source>In this step’s traffic.</source>
        <translation>В трафике этого шага.</translation>
    </message>
    <message>
        <source>Charts, in % step by step:</source>
        <translation>Графики, в % по шагам:</translation>
    </message>
    <message>
        <source>%1, after a peak of %2</source>
        <translation>%1, на пике %2</translation>
    </message>
    <message>
        <source>nearly every request is a hit</source>
        <translation>почти все запросы — попадания</translation>
    </message>
    <message>
        <source>no [database] is up</source>
        <translation>ни [одна/один] [база] не работает</translation>
    </message>
    <message>
        <source>Every request goes to the origin.</source>
        <translation>Все запросы идут к источнику.</translation>
    </message>
    <message>
        <source>Every request fails.</source>
        <translation>Ни один запрос не проходит.</translation>
    </message>
    <message>
        <source>%1 draws %2 of the requests.</source>
        <translation>%1 собирает %2 запросов.</translation>
    </message>
    <message>
        <source>No quorums</source>
        <translation>Без кворумов</translation>
    </message>
    <message>
        <source>cannot be written to</source>
        <translation>недоступна для записи</translation>
    </message>
    <message>
        <source>Your changes would not survive a crash, so save them. %1</source>
        <translation>При сбое ваши изменения пропадут, поэтому сохраните их. %1</translation>
    </message>
    <message>
        <source>Ringlab stopped before these changes were saved. They are back, and still unsaved.</source>
        <translation>Ringlab закрылся, когда эти изменения ещё не были сохранены. Они восстановлены, но пока не сохранены.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Открытие…</translation>
    </message>
    <message>
        <source>Discard the recovered work</source>
        <translation>Отбросить восстановленную работу</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since you opened or saved it. Replacing it loses those changes.</source>
        <translation>Файл «%1» изменился на диске с тех пор, как вы его открыли или сохранили. Если его заменить, эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>The file was not opened, but your unsaved work on it is back.</source>
        <translation>Файл не открыт, но ваша несохранённая работа над ним восстановлена.</translation>
    </message>
    <message>
        <source>Unsaved changes to “%1” are waiting. Open it from the recent files.</source>
        <translation>Для «%1» остались несохранённые изменения. Откройте его из списка недавних файлов.</translation>
    </message>
    <message>
        <source>Another window left unsaved changes too. Start Ringlab in the same way again to get them.</source>
        <translation>Другое окно тоже оставило несохранённые изменения. Запустите Ringlab так же ещё раз, чтобы вернуть их.</translation>
    </message>
    <message>
        <source>every key still has a live copy</source>
        <translation>у каждого ключа осталась живая копия</translation>
    </message>
    <message>
        <source>%1 starts with an invisible byte-order mark</source>
        <translation>%1 начинается с невидимой метки порядка байтов</translation>
    </message>
    <message>
        <source>the weight of %1 is too small; the least is %2</source>
        <translation>вес %1 слишком мал; наименьший — %2</translation>
    </message>
    <message>
        <source>copies can be given for at most %1 datacenters</source>
        <translation>число дата-центров, для которых заданы копии, не может превышать %1</translation>
    </message>
    <message>
        <source>The positions are still being worked out. Try again in a moment.</source>
        <translation>Позиции ещё вычисляются. Повторите через мгновение.</translation>
    </message>
    <message>
        <source>Counting what another strategy would have moved…</source>
        <translation>Считаем, сколько перенесла бы другая стратегия…</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Press Right to let the overloaded [databases] fail.</source>
        <translation>Нажмите «вправо», чтобы перегруженные [базы] отказали.</translation>
    </message>
    <message>
        <source>That is %1, which ignores racks. For %2, give --replicas %3.</source>
        <translation>Это %1, она не учитывает стойки. Для %2 укажите --replicas %3.</translation>
    </message>
    <message>
        <source>%1 is not a slot or a range of slots, such as 0-99</source>
        <translation>%1 — это не слот и не диапазон слотов, такой как 0-99</translation>
    </message>
    <message>
        <source>A node that is down keeps its ranges. Its other copies serve them if they make a quorum, and its writes wait as hints. No new copy is made.</source>
        <translation>Отказавший узел сохраняет свои диапазоны. Их обслуживают остальные копии, если набирают кворум, а записи для него ждут в виде подсказок. Новые копии не создаются.</translation>
    </message>
    <message>
        <source>There is no ring. A bucket keeps its 1,024 vBuckets for life; from version 8.0, a Magma bucket may have 128 instead. A rebalance only edits the table.</source>
        <translation>Кольца нет. У бакета раз и навсегда 1024 vBucket; с версии 8.0 у бакета Magma их может быть 128. Перебалансировка меняет только таблицу.</translation>
    </message>
    <message>
        <source>Hashes, points and owners, as in version 2.6. Versions 3.0 to 3.2 make other points, through a bug that was fixed in 3.3.</source>
        <translation>Хеши, точки и владельцы — как в версии 2.6. В версиях с 3.0 по 3.2 точки другие из-за ошибки, исправленной в 3.3.</translation>
    </message>
    <message>
        <source>No owner: %1.</source>
        <translation>Без владельца: %1.</translation>
    </message>
    <message>
        <source>Stop if a slot has no master</source>
        <translation>Остановка, если у слота нет мастера</translation>
    </message>
    <message>
        <source>This is Redis’s cluster-require-full-coverage. When it is off, the slots that have a master go on serving.</source>
        <translation>Это настройка Redis cluster-require-full-coverage. Если она выключена, слоты, у которых есть мастер, продолжают обслуживаться.</translation>
    </message>
    <message>
        <source>The spare replica %1 moves to %2, which had no live replica.</source>
        <translation>Лишняя реплика %1 переходит к %2, у которого не было живой реплики.</translation>
    </message>
    <message>
        <source>A failed master’s slots all go to its replica, but only while more than half of the masters are up. A master with no replica left takes a spare one from another master. By default, one slot without a master stops the whole cluster.</source>
        <translation>Все слоты отказавшего мастера переходят к его реплике, но только если работает больше половины мастеров. Мастер, оставшийся без реплик, забирает лишнюю у другого. По умолчанию один слот без мастера останавливает весь кластер.</translation>
    </message>
    <message>
        <source>Which replica is promoted, and which spare one moves. Here the first is promoted and the last moves.</source>
        <translation>Какая реплика станет мастером и какая лишняя перейдёт к другому. Здесь мастером становится первая, а переходит последняя.</translation>
    </message>
    <message>
        <source>Redis stops serving every key while any slot has no master.</source>
        <translation>Redis не обслуживает ни одного ключа, пока хотя бы у одного слота нет мастера.</translation>
    </message>
    <message>
        <source>Half of the masters or more are down, so Redis promotes no replica and serves no key.</source>
        <translation>Отказала половина мастеров или больше, поэтому Redis не назначает новых мастеров и не обслуживает ни одного ключа.</translation>
    </message>
    <message>
        <source>No live [database] can serve their data.</source>
        <translation>Ни [одна живая/один живой] [база] не может выдать их данные.</translation>
    </message>
    <message>
        <source>Keys not served</source>
        <translation>Ключей без обслуживания</translation>
    </message>
    <message>
        <source>The whole cluster is down, so no key is served.</source>
        <translation>Весь кластер остановлен, поэтому ни один ключ не обслуживается.</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>уходит</translation>
    </message>
    <message>
        <source>Add a rep&amp;lica node</source>
        <translation>Добавить узел-реп&amp;лику</translation>
    </message>
    <message>
        <source>the cluster is down, so no key is served</source>
        <translation>кластер остановлен, ключи не обслуживаются</translation>
    </message>
    <message>
        <source>It is still on its way. Until it arrives, requests go to %1.</source>
        <translation>Ключ ещё в пути. Пока он не прибудет, запросы идут на %1.</translation>
    </message>
    <message>
        <source>It was removed, but it stays up until it has handed its data over.</source>
        <translation>[База] [удалена/удалён], но работает, пока не передаст свои данные.</translation>
    </message>
    <message>
        <source>It handed the last of its data over in this step.</source>
        <translation>На этом шаге [база] [передала/передал] последние данные.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys cannot be served now.</source>
        <translation>
            <numerusform>Сейчас не обслуживается %Ln ключ.</numerusform>
            <numerusform>Сейчас не обслуживаются %Ln ключа.</numerusform>
            <numerusform>Сейчас не обслуживаются %Ln ключей.</numerusform>
        </translation>
    </message>
    <message>
        <source>The usual quorums</source>
        <translation>Обычные кворумы</translation>
    </message>
    <message>
        <source>A key is 1 MB, unless it states its size. The same copies are sent as without traffic, but one key at a time. The old holders serve a key until it arrives, with its latest writes. A repair makes new copies, which then count for quorums.</source>
        <translation>Ключ занимает 1 МБ, если у него не указан размер. Отправляются те же копии, что и без трафика, но по одному ключу. Старые узлы обслуживают ключ, пока он не прибудет вместе с последними записями. Починка создаёт новые копии, и после этого они учитываются в кворумах.</translation>
    </message>
    <message>
        <source>Requests go to the [databases] on which a key is placed. A write goes to all of them that hold the key, and needs W answers. A read asks R of them, takes the newest answer and brings the others up to date. A stale read misses a write that succeeded.</source>
        <translation>Запросы идут на [базы], где размещён ключ. Запись идёт на все из них, у которых есть ключ, и требует W ответов. Чтение опрашивает R из них, берёт самый свежий ответ и обновляет остальные. Устаревшее чтение не видит успешной записи.</translation>
    </message>
    <message>
        <source>Some real systems have none, and so show no quorum sliders. There, any live copy serves, and a node that comes back catches up first.</source>
        <translation>В некоторых реальных системах их нет, поэтому ползунки кворумов не показываются. Там отвечает любая живая копия, а вернувшийся узел сначала догоняет остальных.</translation>
    </message>
    <message>
        <source>With sloppy quorums, the next live node stands in for a holder that is down. It holds each write as a hint, and delivers it within 5 seconds of both being up. A repair brings all live holders up to date.</source>
        <translation>При нестрогих кворумах отказавший узел с копией ключа подменяется следующим живым. Тот хранит каждую запись как подсказку и доставляет её в течение 5 секунд с момента, когда работают оба. Починка обновляет все живые копии.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions share %1</source>
        <translation>
            <numerusform>%Ln раздел получает %1</numerusform>
            <numerusform>%Ln раздела делят %1</numerusform>
            <numerusform>%Ln разделов делят %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Remainder of the hash ÷ %1</source>
        <translation>Остаток от деления хеша на %1</translation>
    </message>
    <message>
        <source>A key’s hash mod %1 picks its partition.</source>
        <translation>Раздел ключа — это его хеш по модулю %1.</translation>
    </message>
    <message>
        <source>The hash is murmur2 without its sign bit. The partitions are numbered from 0, in the order of the list.</source>
        <translation>Хеш — это murmur2 без знакового бита. Разделы нумеруются с 0 в порядке списка.</translation>
    </message>
    <message>
        <source>A partition that is down keeps its keys, and their messages cannot be sent.</source>
        <translation>Отказавший раздел сохраняет свои ключи, и сообщения с этими ключами отправить нельзя.</translation>
    </message>
    <message>
        <source>Hashes and partitions, as the Java producer computes them for a key of UTF-8 text.</source>
        <translation>Хеши и разделы — такие же, как вычисляет продюсер на Java для текстового ключа в UTF-8.</translation>
    </message>
    <message>
        <source>There are no brokers or replicas here. A real topic can gain partitions, but cannot lose one.</source>
        <translation>Брокеров и реплик здесь нет. В настоящий топик разделы можно добавить, но удалить их нельзя.</translation>
    </message>
    <message>
        <source>Its murmur2, without the sign bit, is %1.</source>
        <translation>Его murmur2 без знакового бита равен %1.</translation>
    </message>
    <message>
        <source>Old messages stay where they are, so a key that moves loses its order.</source>
        <translation>Старые сообщения остаются на месте, поэтому у переехавшего ключа нарушается их порядок.</translation>
    </message>
    <message>
        <source>export: draws the lookup of a key. It may be repeated.</source>
        <translation>export: рисует поиск ключа. Можно указать несколько раз.</translation>
    </message>
    <message>
        <source>export: full, or plain for a textbook’s figure.</source>
        <translation>export: full или plain — рисунок как в учебнике.</translation>
    </message>
    <message>
        <source>export: layers to switch on, with commas between: %1.</source>
        <translation>export: какие слои включить, через запятую: %1.</translation>
    </message>
    <message>
        <source>export: layers to switch off.</source>
        <translation>export: какие слои выключить.</translation>
    </message>
    <message>
        <source>%1 is not a layer. These are: %2</source>
        <translation>%1 — не слой. Слои такие: %2</translation>
    </message>
    <message>
        <source>m|database|databases</source>
        <extracomment>The gender, f or m, and then every form that the translations put in square brackets, in the same order for all four nouns. A + tells apart two forms that are spelt alike.</extracomment>
        <translation>f|база|базы+|базе|базу|базой|базе+|базы|баз|базам|базами|базах</translation>
    </message>
    <message>
        <source>m|node|nodes</source>
        <translation>m|узел|узла|узлу|узел|узлом|узле|узлы|узлов|узлам|узлами|узлах</translation>
    </message>
    <message>
        <source>m|server|servers</source>
        <translation>m|сервер|сервера|серверу|сервер|сервером|сервере|серверы|серверов|серверам|серверами|серверах</translation>
    </message>
    <message>
        <source>m|cache|caches</source>
        <translation>m|кэш|кэша|кэшу|кэш|кэшем|кэше|кэши|кэшей|кэшам|кэшами|кэшах</translation>
    </message>
    <message>
        <source>only a step with “set” or “edit” can cut to another design</source>
        <translation>переключиться на другую схему может только шаг с «set» или «edit»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies</source>
        <translation>
            <numerusform>%Ln копия</numerusform>
            <numerusform>%Ln копии</numerusform>
            <numerusform>%Ln копий</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored copies, step by step</source>
        <translation>Хранимые копии по шагам</translation>
    </message>
    <message>
        <source>Keys, step by step</source>
        <translation>Ключи по шагам</translation>
    </message>
    <message>
        <source>asked for, but missing</source>
        <translation>запрошены, но их нет</translation>
    </message>
    <message>
        <source>No live [database] has the missing data, so there is nothing to copy.</source>
        <translation>Недостающих данных нет ни на [одной живой/одном живом] [базе+], поэтому копировать нечего.</translation>
    </message>
    <message>
        <source>The missing copies have no other [database] to go to.</source>
        <translation>Для недостающих копий нет [другой/другого] [базы+].</translation>
    </message>
    <message>
        <source>Every key already has all its copies in place.</source>
        <translation>Все копии всех ключей уже на месте.</translation>
    </message>
    <message>
        <source>Change the layers</source>
        <translation>Изменить слои</translation>
    </message>
    <message>
        <source>Change what they are called</source>
        <translation>Изменить название машин</translation>
    </message>
    <message>
        <source>Add [databases]</source>
        <translation>Добавить [базы]</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The rack with the fewest</source>
        <translation>Самая свободная стойка</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>Further ones are numbered on from this name.</source>
        <translation>Следующие имена нумеруются начиная с этого.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests</source>
        <translation>
            <numerusform>%Ln запрос</numerusform>
            <numerusform>%Ln запроса</numerusform>
            <numerusform>%Ln запросов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 missing</source>
        <translation>%1, нет %2</translation>
    </message>
    <message>
        <source>the weight must be a number, such as 2 or %1</source>
        <translation>вес должен быть числом, например 2 или %1</translation>
    </message>
    <message>
        <source>Style and layers</source>
        <translation>Стиль и слои</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Начать первый урок</translation>
    </message>
    <message>
        <source>Play with this ring</source>
        <translation>Поиграть с этим кольцом</translation>
    </message>
    <message>
        <source>What is consistent hashing?</source>
        <translation>Что такое согласованное хеширование?</translation>
    </message>
    <message>
        <source>Consistent hashing spreads data over several databases so that only a little of it has to move when one of them joins or leaves.</source>
        <translation>Согласованное хеширование распределяет данные по нескольким базам так, что при добавлении или удалении базы переносить приходится лишь малую их часть.</translation>
    </message>
    <message>
        <source>Each dot in the picture is a key, which names one piece of data. A key is stored on the first database that it meets going clockwise round the ring.</source>
        <translation>Каждая точка на рисунке — ключ, то есть имя одной записи. Ключ хранится на первой базе, которую он встретит, двигаясь по кольцу по часовой стрелке.</translation>
    </message>
    <message>
        <source>Largest share ÷ fair share</source>
        <translation>Наибольшая доля ÷ справедливая</translation>
    </message>
    <message>
        <source>This comes from the exact shares, so the luck of the keys plays no part. 1.00× would be a perfect balance.</source>
        <translation>Считается по точным долям, поэтому случайность ключей не влияет. 1,00× — идеальный баланс.</translation>
    </message>
    <message>
        <source>Typical for such a ring</source>
        <translation>Обычно для такого кольца</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>Theory expects nine in ten random rings with this many virtual nodes to fall in this range.</source>
        <translation>По теории, девять из десяти случайных колец с таким числом виртуальных узлов попадают в этот диапазон.</translation>
    </message>
    <message>
        <source>Apply changes at once, to all the steps so far</source>
        <translation>Применять изменения сразу, ко всем пройденным шагам</translation>
    </message>
    <message>
        <source>Cut to a new step that shows the other design</source>
        <translation>Переключаться на новый шаг, показывающий другую схему</translation>
    </message>
    <message>
        <source>Play changes as steps, and migrate the data</source>
        <translation>Проигрывать изменения как шаги и переносить данные</translation>
    </message>
    <message>
        <source>Changes apply at once</source>
        <translation>Изменения: сразу</translation>
    </message>
    <message>
        <source>Changes cut to a new step</source>
        <translation>Изменения: шаг без переноса</translation>
    </message>
    <message>
        <source>Changes play as steps</source>
        <translation>Изменения: как шаги</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Другие настройки</translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases] were placed by hand, so the slider does not move them.</source>
        <translation>
            <numerusform>%Ln [база] [поставлена/поставлен] вручную, ползунок не действует.</numerusform>
            <numerusform>%Ln [базы+] поставлены вручную, ползунок не действует.</numerusform>
            <numerusform>%Ln [баз] поставлены вручную, ползунок не действует.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plain figure, as in a textbook</source>
        <translation>Простой рисунок, как в учебнике</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Диаграмма</translation>
    </message>
    <message>
        <source>Owners’ colours</source>
        <translation>Цвета владельцев</translation>
    </message>
    <message>
        <source>Further copies</source>
        <translation>Дополнительные копии</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Virtual nodes</source>
        <translation>Виртуальные узлы</translation>
    </message>
    <message>
        <source>Names of virtual nodes</source>
        <translation>Имена виртуальных узлов</translation>
    </message>
    <message>
        <source>Names of keys</source>
        <translation>Имена ключей</translation>
    </message>
    <message>
        <source>Scale and direction</source>
        <translation>Шкала и направление</translation>
    </message>
    <message>
        <source>Arrows from keys to their owners</source>
        <translation>Стрелки от ключей к владельцам</translation>
    </message>
    <message>
        <source>Arrows for data that moves</source>
        <translation>Стрелки переезжающих данных</translation>
    </message>
    <message>
        <source>Highlights and magnifier</source>
        <translation>Выделение и лупа</translation>
    </message>
    <message>
        <source>Databases</source>
        <comment>the word itself</comment>
        <translation>Базы данных</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Кэши</translation>
    </message>
    <message>
        <source>keys with a new owner</source>
        <translation>ключи с новым владельцем</translation>
    </message>
    <message>
        <source>keys looked for here, but missing</source>
        <translation>ключи ищут здесь, но их нет</translation>
    </message>
    <message>
        <source>owns %1</source>
        <translation>владеет: %1</translation>
    </message>
    <message>
        <source>data on a failed [database]</source>
        <translation>данные на [отказавшей/отказавшем] [базе+]</translation>
    </message>
    <message>
        <source>moved away</source>
        <translation>уехал</translation>
    </message>
    <message>
        <source>moved here</source>
        <translation>приехал</translation>
    </message>
    <message>
        <source>remainder %1</source>
        <translation>остаток %1</translation>
    </message>
    <message>
        <source>Its hash mod %1</source>
        <translation>Его хеш mod %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>не найден</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>на месте</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>переезд</translation>
    </message>
    <message numerus="yes">
        <source>The table shows %1 of the %Ln keys</source>
        <translation>
            <numerusform>В таблице %1 из %Ln ключа</numerusform>
            <numerusform>В таблице %1 из %Ln ключей</numerusform>
            <numerusform>В таблице %1 из %Ln ключей</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>нет %1</translation>
    </message>
    <message>
        <source>sent %1</source>
        <translation>отдано %1</translation>
    </message>
    <message>
        <source>got %1</source>
        <translation>принято %1</translation>
    </message>
    <message>
        <source>keys that go elsewhere now</source>
        <translation>ключи с новым адресом</translation>
    </message>
    <message>
        <source>keys that moved</source>
        <translation>переехавшие ключи</translation>
    </message>
    <message>
        <source>its requests</source>
        <translation>число запросов</translation>
    </message>
    <message>
        <source>copies that it stores</source>
        <translation>хранимые копии</translation>
    </message>
    <message>
        <source>keys that it stores</source>
        <translation>хранимые ключи</translation>
    </message>
    <message>
        <source>keys that it owns</source>
        <translation>число ключей</translation>
    </message>
    <message>
        <source>others</source>
        <translation>прочие</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Принято</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Отдано</translation>
    </message>
    <message>
        <source>copies that stayed</source>
        <translation>оставшиеся копии</translation>
    </message>
    <message>
        <source>keys that stayed</source>
        <translation>оставшиеся ключи</translation>
    </message>
    <message>
        <source>lost key</source>
        <translation>потерянный ключ</translation>
    </message>
    <message>
        <source>key that cannot be read</source>
        <translation>ключ нельзя прочитать</translation>
    </message>
    <message>
        <source>keys that cannot be read</source>
        <translation>ключи нельзя прочитать</translation>
    </message>
    <message>
        <source>key with a new owner</source>
        <translation>ключ сменил владельца</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1-я</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2-я</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3-я</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1-я</translation>
    </message>
    <message>
        <source>missing data</source>
        <translation>данных нет</translation>
    </message>
    <message>
        <source>one band for each copy</source>
        <translation>полоса на каждую копию</translation>
    </message>
    <message>
        <source>arcs of %1</source>
        <translation>дуги %1</translation>
    </message>
    <message>
        <source>arcs with a new holder</source>
        <translation>дуги с новой копией</translation>
    </message>
    <message>
        <source>a position that %1 tries</source>
        <translation>позиция, которую пробует %1</translation>
    </message>
    <message>
        <source>Up close</source>
        <translation>Крупным планом</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here cannot be read.</source>
        <translation>
            <numerusform>Здесь нельзя прочитать %Ln ключ.</numerusform>
            <numerusform>Здесь нельзя прочитать %Ln ключа.</numerusform>
            <numerusform>Здесь нельзя прочитать %Ln ключей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys here skip %1.</source>
        <translation>
            <numerusform>Запросы к %Ln ключу обходят %1.</numerusform>
            <numerusform>Запросы к %Ln ключам обходят %1.</numerusform>
            <numerusform>Запросы к %Ln ключам обходят %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here moved from %1 to %2.</source>
        <translation>
            <numerusform>%Ln ключ переехал с %1 на %2.</numerusform>
            <numerusform>%Ln ключа переехали с %1 на %2.</numerusform>
            <numerusform>%Ln ключей переехали с %1 на %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here have a new owner.</source>
        <translation>
            <numerusform>Здесь у %Ln ключа новый владелец.</numerusform>
            <numerusform>Здесь у %Ln ключей новый владелец.</numerusform>
            <numerusform>Здесь у %Ln ключей новый владелец.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are in this stretch.</source>
        <translation>
            <numerusform>На этом участке %Ln ключ.</numerusform>
            <numerusform>На этом участке %Ln ключа.</numerusform>
            <numerusform>На этом участке %Ln ключей.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stored on</source>
        <translation>%1 хранится на</translation>
    </message>
    <message>
        <source>%1 belongs to</source>
        <translation>%1 принадлежит</translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys</source>
        <translation>
            <numerusform>Запросы к %Ln ключу</numerusform>
            <numerusform>Запросы к %Ln ключам</numerusform>
            <numerusform>Запросы к %Ln ключам</numerusform>
        </translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>обходят %1</translation>
    </message>
    <message>
        <source>positions %1 to %2</source>
        <translation>позиции от %1 до %2</translation>
    </message>
    <message>
        <source>Move the pointer along the ring to enlarge another part of it.</source>
        <translation>Ведите указатель по кольцу, чтобы увеличить другой участок.</translation>
    </message>
    <message>
        <source>requests pass it by</source>
        <translation>запросы идут мимо</translation>
    </message>
    <message>
        <source>[database]</source>
        <translation>[база]</translation>
    </message>
    <message numerus="yes">
        <source>1. A write of “%1” reaches %Ln copies</source>
        <translation>
            <numerusform>1. Запись «%1» доходит до %Ln копии</numerusform>
            <numerusform>1. Запись «%1» доходит до %Ln копий</numerusform>
            <numerusform>1. Запись «%1» доходит до %Ln копий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>2. A later read of “%1” asks %Ln copies</source>
        <translation>
            <numerusform>2. Затем чтение «%1» опрашивает %Ln копию</numerusform>
            <numerusform>2. Затем чтение «%1» опрашивает %Ln копии</numerusform>
            <numerusform>2. Затем чтение «%1» опрашивает %Ln копий</numerusform>
        </translation>
    </message>
    <message>
        <source>new value</source>
        <translation>новое значение</translation>
    </message>
    <message>
        <source>old value</source>
        <translation>старое значение</translation>
    </message>
    <message>
        <source>The two overlap, so the read finds the new value.</source>
        <translation>Они пересекаются, поэтому чтение находит новое значение.</translation>
    </message>
    <message>
        <source>The two need not overlap, so the read can miss the new value.</source>
        <translation>Они могут не пересечься, и тогда чтение не увидит нового значения.</translation>
    </message>
    <message>
        <source>Add &amp;several, or with a name…</source>
        <translation>Добавить н&amp;есколько или с именем…</translation>
    </message>
    <message>
        <source>The [database] goes down with its data. Requests pass it by, and nothing is copied.</source>
        <translation>[База] выключается вместе с данными. Запросы идут мимо, и ничего не копируется.</translation>
    </message>
    <message>
        <source>A failed [database] comes back, with the data that it had.</source>
        <translation>[Отказавшая/Отказавший] [база] возвращается со своими данными.</translation>
    </message>
    <message>
        <source>Re&amp;pair copies</source>
        <translation>По&amp;чинить копии</translation>
    </message>
    <message>
        <source>The live [databases] copy data to each other, until every key has all its copies again.</source>
        <translation>Живые [базы] копируют данные друг другу, пока у каждого ключа снова не будет всех копий.</translation>
    </message>
    <message>
        <source>The [database] leaves for good. If it is live, it hands its data over first.</source>
        <translation>[База] уходит навсегда. Если [она жива/он жив], то сначала передаёт свои данные.</translation>
    </message>
    <message>
        <source>&amp;When a setting changes</source>
        <translation>При из&amp;менении настройки</translation>
    </message>
    <message>
        <source>Style and &amp;layers</source>
        <translation>Стиль и с&amp;лои</translation>
    </message>
    <message>
        <source>Call the &amp;machines</source>
        <translation>Как называть &amp;машины</translation>
    </message>
    <message numerus="yes">
        <source>%1 are lost for good</source>
        <translation>
            <numerusform>навсегда потерян %1</numerusform>
            <numerusform>навсегда потеряны %1</numerusform>
            <numerusform>навсегда потеряны %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are looked for in the wrong place</source>
        <translation>
            <numerusform>%1 ищут не там</numerusform>
            <numerusform>%1 ищут не там</numerusform>
            <numerusform>%1 ищут не там</numerusform>
        </translation>
    </message>
    <message>
        <source>no further key became unreadable</source>
        <translation>новых недоступных ключей нет</translation>
    </message>
    <message>
        <source>every key can still be read</source>
        <translation>все ключи по-прежнему читаются</translation>
    </message>
    <message>
        <source>No data moves.</source>
        <translation>Данные не переезжают.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln keys (%2)</source>
        <translation>
            <numerusform>%1 из %Ln ключа (%2)</numerusform>
            <numerusform>%1 из %Ln ключей (%2)</numerusform>
            <numerusform>%1 из %Ln ключей (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>A hash now places %1</source>
        <translation>Теперь хеш расставляет: %1</translation>
    </message>
    <message>
        <source>You moved %1</source>
        <translation>Вы передвинули %1</translation>
    </message>
    <message>
        <source>You moved a virtual node of %1</source>
        <translation>Вы передвинули виртуальный узел %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new copies were made</source>
        <translation>
            <numerusform>создана %Ln новая копия</numerusform>
            <numerusform>созданы %Ln новые копии</numerusform>
            <numerusform>создано %Ln новых копий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln copies (%2)</source>
        <translation>
            <numerusform>%1 из %Ln копии (%2)</numerusform>
            <numerusform>%1 из %Ln копий (%2)</numerusform>
            <numerusform>%1 из %Ln копий (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moved to it</source>
        <translation>
            <numerusform>получает %1</numerusform>
            <numerusform>получает %1</numerusform>
            <numerusform>получает %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moved</source>
        <translation>
            <numerusform>переезжает %1</numerusform>
            <numerusform>переезжают %1</numerusform>
            <numerusform>переезжают %1</numerusform>
        </translation>
    </message>
    <message>
        <source>it answers for %1 again</source>
        <translation>снова отвечает за %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 changed owner</source>
        <translation>
            <numerusform>меняет владельца %1</numerusform>
            <numerusform>меняют владельца %1</numerusform>
            <numerusform>меняют владельца %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot be read</source>
        <translation>
            <numerusform>нельзя прочитать %1</numerusform>
            <numerusform>нельзя прочитать %1</numerusform>
            <numerusform>нельзя прочитать %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 still cannot be read</source>
        <translation>
            <numerusform>всё ещё нельзя прочитать %1</numerusform>
            <numerusform>всё ещё нельзя прочитать %1</numerusform>
            <numerusform>всё ещё нельзя прочитать %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys still cannot be read.</source>
        <translation>
            <numerusform>Всё ещё нельзя прочитать %Ln ключ.</numerusform>
            <numerusform>Всё ещё нельзя прочитать %Ln ключа.</numerusform>
            <numerusform>Всё ещё нельзя прочитать %Ln ключей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys can be read again.</source>
        <translation>
            <numerusform>Снова можно прочитать %Ln ключ.</numerusform>
            <numerusform>Снова можно прочитать %Ln ключа.</numerusform>
            <numerusform>Снова можно прочитать %Ln ключей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are on live [databases], but are now looked for on the wrong one.</source>
        <translation>
            <numerusform>%Ln ключ на живых [базах] теперь ищут не там.</numerusform>
            <numerusform>%Ln ключа на живых [базах] теперь ищут не там.</numerusform>
            <numerusform>%Ln ключей на живых [базах] теперь ищут не там.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their requests now go to %1, where the data is missing.</source>
        <translation>Запросы к ним теперь идут на %1, где этих данных нет.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have fewer copies than they should.</source>
        <translation>
            <numerusform>У %Ln ключа меньше копий, чем нужно.</numerusform>
            <numerusform>У %Ln ключей меньше копий, чем нужно.</numerusform>
            <numerusform>У %Ln ключей меньше копий, чем нужно.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have a new owner, which holds their first copy.</source>
        <translation>
            <numerusform>У %Ln ключа новый владелец: он хранит первую копию.</numerusform>
            <numerusform>У %Ln ключей новый владелец: он хранит первую копию.</numerusform>
            <numerusform>У %Ln ключей новый владелец: он хранит первую копию.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys moved between [databases] that this step did not touch.</source>
        <translation>
            <numerusform>%Ln ключ переехал между [базами], которых этот шаг не касался.</numerusform>
            <numerusform>%Ln ключа переехали между [базами], которых этот шаг не касался.</numerusform>
            <numerusform>%Ln ключей переехали между [базами], которых этот шаг не касался.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They came from %1. Every other key stayed where it was.</source>
        <translation>
            <numerusform>Откуда: %1. Все остальные ключи остались на месте.</numerusform>
            <numerusform>Откуда: %1. Все остальные ключи остались на месте.</numerusform>
            <numerusform>Откуда: %1. Все остальные ключи остались на месте.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They went to %1. Every other key stayed where it was.</source>
        <translation>
            <numerusform>Куда: %1. Все остальные ключи остались на месте.</numerusform>
            <numerusform>Куда: %1. Все остальные ключи остались на месте.</numerusform>
            <numerusform>Куда: %1. Все остальные ключи остались на месте.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fullest, %1, stores %2 of the %Ln copies.</source>
        <translation>
            <numerusform>Больше всех хранит %1: %2 из %Ln копии.</numerusform>
            <numerusform>Больше всех хранит %1: %2 из %Ln копий.</numerusform>
            <numerusform>Больше всех хранит %1: %2 из %Ln копий.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 For such a ring, %2 to %3 is typical.</source>
        <translation>%1 Для такого кольца обычно от %2 до %3.</translation>
    </message>
    <message>
        <source>All the shares are fair.</source>
        <translation>Все доли справедливы.</translation>
    </message>
    <message>
        <source>Requests for the key go to the wrong place. Its data is on %1.</source>
        <translation>Запросы к ключу идут не туда. Его данные лежат на %1.</translation>
    </message>
    <message>
        <source>The key cannot be read, because every [database] that has it has failed: %1.</source>
        <translation>Ключ нельзя прочитать: отказали все [базы], где он есть: %1.</translation>
    </message>
    <message>
        <source>The key is lost. No [database] has its data any more.</source>
        <translation>Ключ потерян. Его данных больше нет ни на [одной/одном] [базе+].</translation>
    </message>
    <message>
        <source>It was removed in this step. It owned %1.</source>
        <translation>[Удалена/Удалён] на этом шаге. Было: %1.</translation>
    </message>
    <message>
        <source>It has failed, but it still owns %1.</source>
        <translation>[Отказала/Отказал], но владеет по-прежнему: %1.</translation>
    </message>
    <message>
        <source>It has failed, but it keeps its ranges.</source>
        <translation>[Отказала/Отказал], но сохраняет свои диапазоны.</translation>
    </message>
    <message>
        <source>It has failed, so requests pass it by.</source>
        <translation>[Отказала/Отказал], поэтому запросы идут мимо.</translation>
    </message>
    <message>
        <source>It owns %1. Its fair share would be %2.</source>
        <translation>Владеет: %1. Справедливая доля — %2.</translation>
    </message>
    <message>
        <source>The data here is stored on %1.</source>
        <translation>Эти данные хранятся на %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys now go to %2 instead of %1</source>
        <translation>
            <numerusform>%Ln ключ теперь идёт на %2 вместо %1</numerusform>
            <numerusform>%Ln ключа теперь идут на %2 вместо %1</numerusform>
            <numerusform>%Ln ключей теперь идут на %2 вместо %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sent %Ln copies to %2</source>
        <translation>
            <numerusform>С %1 на %2: %Ln копия</numerusform>
            <numerusform>С %1 на %2: %Ln копии</numerusform>
            <numerusform>С %1 на %2: %Ln копий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sent %Ln keys to %2</source>
        <translation>
            <numerusform>С %1 на %2: %Ln ключ</numerusform>
            <numerusform>С %1 на %2: %Ln ключа</numerusform>
            <numerusform>С %1 на %2: %Ln ключей</numerusform>
        </translation>
    </message>
    <message>
        <source>Placed by a hash</source>
        <translation>Расстановка хешем</translation>
    </message>
    <message>
        <source>A key is the name under which one piece of data is stored.</source>
        <translation>Ключ — это имя, под которым хранится одна запись.</translation>
    </message>
    <message>
        <source>To shard is to split the keys between several databases. Each part is called a shard.</source>
        <translation>Шардировать — значит разделить ключи между несколькими базами. Каждая часть называется шардом.</translation>
    </message>
    <message>
        <source>A hash function turns a name into a number that looks random. The same name always gives the same number.</source>
        <translation>Хеш-функция превращает имя в число, которое выглядит случайным. Одно и то же имя всегда даёт одно и то же число.</translation>
    </message>
    <message>
        <source>A position is a place on the ring. The hash of a name gives its position.</source>
        <translation>Позиция — это место на кольце. Позицию имени задаёт его хеш.</translation>
    </message>
    <message>
        <source>The ring is the line of all positions, with its end joined to its start.</source>
        <translation>Кольцо — это прямая всех позиций, конец которой соединён с началом.</translation>
    </message>
    <message>
        <source>Arc (range)</source>
        <translation>Дуга (диапазон)</translation>
    </message>
    <message>
        <source>An arc is a stretch of the ring whose keys all go to one database.</source>
        <translation>Дуга — это участок кольца, все ключи которого идут на одну базу.</translation>
    </message>
    <message>
        <source>Virtual node (token)</source>
        <translation>Виртуальный узел (токен)</translation>
    </message>
    <message>
        <source>A virtual node is one of the positions that a database has on the ring.</source>
        <translation>Виртуальный узел — это одна из позиций базы на кольце.</translation>
    </message>
    <message>
        <source>The owner of a key is the database that its requests go to first.</source>
        <translation>Владелец ключа — это база, на которую его запросы идут в первую очередь.</translation>
    </message>
    <message>
        <source>Partition (slot)</source>
        <translation>Раздел (слот)</translation>
    </message>
    <message>
        <source>A partition is a fixed group of keys that always moves as a whole.</source>
        <translation>Раздел — это постоянная группа ключей, которая всегда переезжает целиком.</translation>
    </message>
    <message>
        <source>A rebalance moves keys after databases join or leave.</source>
        <translation>Перебалансировка переносит ключи после добавления или удаления баз.</translation>
    </message>
    <message>
        <source>The weight of a database says how big it is beside the others.</source>
        <translation>Вес базы показывает, насколько она велика по сравнению с другими.</translation>
    </message>
    <message>
        <source>A fair share is what a database would have if the load were in proportion to the weights.</source>
        <translation>Справедливая доля — это то, что досталось бы базе, будь нагрузка пропорциональна весам.</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Точная доля</translation>
    </message>
    <message>
        <source>The exact share of a database is the part of all positions that it owns.</source>
        <translation>Точная доля базы — это часть всех позиций, которой она владеет.</translation>
    </message>
    <message>
        <source>Copy (replica)</source>
        <translation>Копия (реплика)</translation>
    </message>
    <message>
        <source>A copy is the data of a key on one database. With several copies, a key can be read during a failure.</source>
        <translation>Копия — это данные ключа на одной базе. Если копий несколько, ключ можно прочитать и при отказе.</translation>
    </message>
    <message>
        <source>A repair makes new copies on live databases, in place of those on failed ones.</source>
        <translation>Починка создаёт на живых базах новые копии взамен оставшихся на отказавших.</translation>
    </message>
    <message>
        <source>An unavailable key cannot be read, because all its copies are on failed databases.</source>
        <translation>Недоступный ключ нельзя прочитать, потому что все его копии лежат на отказавших базах.</translation>
    </message>
    <message>
        <source>A misrouted key is on a live database, but its requests go to another database.</source>
        <translation>Такой ключ лежит на живой базе, но запросы к нему идут на другую.</translation>
    </message>
    <message>
        <source>A lost key has no copy left anywhere.</source>
        <translation>У потерянного ключа не осталось ни одной копии.</translation>
    </message>
    <message>
        <source>Hit, miss</source>
        <translation>Попадание, промах</translation>
    </message>
    <message>
        <source>A request is a hit if the cache has its key. Otherwise it is a miss, and goes on to the slow origin.</source>
        <translation>Запрос — попадание, если ключ есть в кэше. Иначе это промах, и запрос идёт к медленному источнику.</translation>
    </message>
    <message>
        <source>A quorum is how many of the N copies of a key must answer: R for a read, and W for a write.</source>
        <translation>Кворум — это сколько из N копий ключа должны ответить: R при чтении и W при записи.</translation>
    </message>
    <message>
        <source>A hint is a write that one database keeps for another that is down.</source>
        <translation>Подсказка — это запись, которую одна база хранит для другой, отказавшей.</translation>
    </message>
    <message>
        <source>Stale read</source>
        <translation>Устаревшее чтение</translation>
    </message>
    <message>
        <source>A stale read returns an old value, although a newer write has succeeded.</source>
        <translation>Устаревшее чтение возвращает старое значение, хотя более новая запись уже удалась.</translation>
    </message>
    <message numerus="yes">
        <source>The copies on %1 cannot be read now.</source>
        <translation>
            <numerusform>Копию на %1 сейчас нельзя прочитать.</numerusform>
            <numerusform>Копии на %1 сейчас нельзя прочитать.</numerusform>
            <numerusform>Копии на %1 сейчас нельзя прочитать.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Add several databases, with the names, weight and rack that you choose.</source>
        <translation>Добавить несколько баз с выбранными именами, весом и стойкой.</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Choose what the picture shows, or make it a plain figure.</source>
        <translation>Выбрать, что показано на рисунке, или сделать его простой схемой.</translation>
    </message>
    <message>
        <source>%1 owns the most positions: %2 its fair share.</source>
        <translation>Больше всего позиций у %1: %2 от справедливой доли.</translation>
    </message>
    <message>
        <source>Fullest ÷ fair share</source>
        <translation>Макс. копий ÷ справ. доля</translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>снова в строю</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>вес %1</translation>
    </message>
    <message>
        <source>Cache misses: %1 of requests</source>
        <translation>Промахи кэша: %1 запросов</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>Промахи кэша</translation>
    </message>
    <message>
        <source>cache miss</source>
        <translation>промах кэша</translation>
    </message>
    <message>
        <source>writes kept for later (hints)</source>
        <translation>отложенные записи (подсказки)</translation>
    </message>
    <message>
        <source>&amp;[Database]</source>
        <translation>&amp;[База]</translation>
    </message>
    <message>
        <source>no other [database] may take the missing copies</source>
        <translation>недостающие копии некому принять</translation>
    </message>
    <message>
        <source>Coloured lines are means, and bands hold 9 trials in 10. Lines without colour are not measured.</source>
        <translation>Цветные линии — средние, а в полосы попадают 9 испытаний из 10. Линии без цвета — не измерения.</translation>
    </message>
    <message>
        <source>An earlier move goes on.</source>
        <translation>Продолжается прежний перенос.</translation>
    </message>
    <message>
        <source>Sloppy quorums: a read needs %2 of %1 copies, and a write needs %3.</source>
        <translation>Нестрогие кворумы: для чтения нужно копий %2 из %1, для записи — %3.</translation>
    </message>
    <message>
        <source>Strict quorums: a read needs %2 of %1 copies, and a write needs %3.</source>
        <translation>Строгие кворумы: для чтения нужно копий %2 из %1, для записи — %3.</translation>
    </message>
    <message>
        <source>The heading of the column that holds the keys.</source>
        <translation>Заголовок столбца с ключами.</translation>
    </message>
    <message>
        <source>For Cassandra: text, int, bigint, uuid, timeuuid or blob, or several with commas between.</source>
        <translation>Для Cassandra: text, int, bigint, uuid, timeuuid или blob либо несколько типов через запятую.</translation>
    </message>
    <message>
        <source>experiment, risks: %1.</source>
        <translation>experiment, risks: %1.</translation>
    </message>
    <message>
        <source>--key-column needs --keys</source>
        <translation>для --key-column нужен --keys</translation>
    </message>
    <message>
        <source>this describes a cluster (%1), not keys; give it with --nodes, or put the heading “key” above it</source>
        <translation>это описание кластера (%1), а не ключи; передайте его через --nodes или поставьте сверху заголовок «key»</translation>
    </message>
    <message>
        <source>%1 has no setting “%2”, so %3 would do nothing</source>
        <translation>у правила %1 нет настройки «%2», поэтому %3 ничего не изменит</translation>
    </message>
    <message>
        <source>It brings its own rule: %1.</source>
        <translation>Файл задаёт своё правило: %1.</translation>
    </message>
    <message>
        <source>this is a plain list, so no column is called “%1”</source>
        <translation>это простой список, и столбца «%1» в нём нет</translation>
    </message>
    <message>
        <source>this is a table, but no column is called “%1”; pick one of %2 in the preview, or give it that heading</source>
        <translation>это таблица, но столбца «%1» в ней нет; выберите один из столбцов %2 в предпросмотре или дайте ему такой заголовок</translation>
    </message>
    <message>
        <source>two columns hold the same thing as “%1”</source>
        <translation>два столбца означают то же, что «%1»</translation>
    </message>
    <message>
        <source>These columns are not used: %1.</source>
        <translation>Эти столбцы не используются: %1.</translation>
    </message>
    <message>
        <source>%1 was taken for a heading.</source>
        <translation>Строка %1 принята за заголовок.</translation>
    </message>
    <message>
        <source>%1 can be read in two ways; write it without a thousands separator, and with fewer or more than three decimals</source>
        <translation>%1 можно понять двояко; уберите разделитель тысяч и не оставляйте ровно три знака в дробной части</translation>
    </message>
    <message>
        <source>Ringlab has read this file and will not overwrite it; choose another name</source>
        <translation>Ringlab читал этот файл и не будет его перезаписывать; выберите другое имя</translation>
    </message>
    <message>
        <source>%1 is not a number from 0 to %2</source>
        <translation>%1 — не число от 0 до %2</translation>
    </message>
    <message>
        <source>a number from 0 to %1</source>
        <translation>число от 0 до %1</translation>
    </message>
    <message>
        <source>%1 may be a heading or a value; name it as the column, or put the heading “key” or “name” above it</source>
        <translation>%1 может быть заголовком или значением; укажите его как столбец или поставьте сверху заголовок «key» или «name»</translation>
    </message>
    <message>
        <source>this starts like a JSON list, but is not one: %1</source>
        <translation>текст начинается как список JSON, но им не является: %1</translation>
    </message>
    <message>
        <source>a JSON list may hold only strings and whole numbers; save anything else as a CSV table</source>
        <translation>в списке JSON могут быть только строки и целые числа; остальное сохраните как таблицу CSV</translation>
    </message>
    <message>
        <source>this key is not text</source>
        <translation>этот ключ — не текст</translation>
    </message>
    <message>
        <source>this is not a flat list from redis-cli; run “redis-cli --scan” instead</source>
        <translation>это не простой список из redis-cli; выполните «redis-cli --scan»</translation>
    </message>
    <message>
        <source>%1 does not look like a value of a list; save a plain list or a CSV table, or put the heading “key” or “name” above it</source>
        <translation>%1 не похоже на элемент списка; сохраните простой список или таблицу CSV либо поставьте сверху заголовок «key» или «name»</translation>
    </message>
    <message>
        <source>The quotes round each value were taken off.</source>
        <translation>Кавычки вокруг значений сняты.</translation>
    </message>
    <message>
        <source>the keys together are larger than the limit of 1,000 TB</source>
        <translation>общий размер ключей больше предела в 1000 ТБ</translation>
    </message>
    <message>
        <source>no node is in the datacenter %1; the datacenters are: %2</source>
        <translation>в центре данных %1 нет узлов; есть такие центры: %2</translation>
    </message>
    <message>
        <source>these keys are all numbers or UUIDs, and Cassandra hashes each type differently; give the key type, such as int, bigint, uuid or text</source>
        <translation>все эти ключи — числа или UUID, а Cassandra хеширует каждый тип по-своему; укажите тип ключа, например int, bigint, uuid или text</translation>
    </message>
    <message>
        <source>Tokens and copies, for nodes whose tokens are given or imported, and keys of the type that you set.</source>
        <translation>Токены и копии — для узлов с заданными или импортированными токенами и для ключей указанного типа.</translation>
    </message>
    <message>
        <source>It is hashed as text. If its column has another type, set the key type.</source>
        <translation>Ключ хешируется как текст. Если у столбца другой тип, укажите тип ключа.</translation>
    </message>
    <message>
        <source>It is not of the type %1, so Cassandra would refuse it. Here it is hashed as text.</source>
        <translation>Это не значение типа %1, и Cassandra его отвергла бы. Здесь оно хешируется как текст.</translation>
    </message>
    <message>
        <source>%1 is not a key type; these are: %2</source>
        <translation>%1 — не тип ключа; есть такие типы: %2</translation>
    </message>
    <message>
        <source>the key %1 is not of the type %2</source>
        <translation>ключ %1 не относится к типу %2</translation>
    </message>
    <message>
        <source>Key type</source>
        <translation>Тип ключа</translation>
    </message>
    <message>
        <source>The type of the partition key: text, int, bigint, uuid, timeuuid or blob. For a composite key, join the types with commas and the values with colons.</source>
        <translation>Тип ключа раздела: text, int, bigint, uuid, timeuuid или blob. В составном ключе типы разделяются запятыми, а значения — двоеточиями.</translation>
    </message>
    <message>
        <source>this is the output of another command; run “%1” instead</source>
        <translation>это вывод другой команды; выполните «%1»</translation>
    </message>
    <message>
        <source>%1 is replacing a dead node, so its tokens count as those of a node that is down.</source>
        <translation>%1 заменяет погибший узел, поэтому его токены считаются токенами отказавшего узла.</translation>
    </message>
    <message>
        <source>the Owns column does not follow from these tokens; rows may be missing, or the partitioner is neither Murmur3 nor Random</source>
        <translation>столбец Owns не следует из этих токенов; возможно, не хватает строк или партиционер не Murmur3 и не Random</translation>
    </message>
    <message>
        <source>The Owns column fits these copies: %1.</source>
        <translation>Столбцу Owns соответствует такое число копий: %1.</translation>
    </message>
    <message>
        <source>no group of servers here hashes consistently; that takes “%1”</source>
        <translation>ни одна группа серверов здесь не использует согласованное хеширование; для него нужно «%1»</translation>
    </message>
    <message>
        <source>several groups of servers hash consistently (%1); keep only one in the text</source>
        <translation>согласованное хеширование используют несколько групп серверов (%1); оставьте в тексте одну</translation>
    </message>
    <message>
        <source>%1 changes where keys go, and Ringlab does not model it</source>
        <translation>%1 меняет размещение ключей, а Ringlab этого не моделирует</translation>
    </message>
    <message>
        <source>These groups do not hash consistently, and were left out: %1.</source>
        <translation>Эти группы не используют согласованное хеширование и пропущены: %1.</translation>
    </message>
    <message>
        <source>%1 is a backup, so it gets no keys.</source>
        <translation>%1 — резервный сервер, поэтому он не получает ключей.</translation>
    </message>
    <message>
        <source>%1 is not a server, such as %2</source>
        <translation>%1 — не сервер вида %2</translation>
    </message>
    <message>
        <source>memcached servers</source>
        <translation>Серверы memcached</translation>
    </message>
    <message>
        <source>a semicolon is missing before this line</source>
        <translation>перед этой строкой не хватает точки с запятой</translation>
    </message>
    <message>
        <source>%1 is never closed; was the text cut?</source>
        <translation>блок %1 не закрыт; не обрезан ли текст?</translation>
    </message>
    <message>
        <source>This pool ejects a failed server. Remove a server to see that.</source>
        <translation>Этот пул исключает отказавший сервер. Удалите сервер, чтобы это увидеть.</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Клиент</translation>
    </message>
    <message>
        <source>a hash tag is two characters, such as {}</source>
        <translation>хеш-тег состоит из двух символов, например {}</translation>
    </message>
    <message>
        <source>Hashes, points and owners, as in the client that you pick.</source>
        <translation>Хеши, точки и владельцы — как в выбранном клиенте.</translation>
    </message>
    <message>
        <source>%1 has not taken over from its failed master, so it stays a replica.</source>
        <translation>Узел %1 не заменил отказавший мастер и остаётся репликой.</translation>
    </message>
    <message>
        <source>there are too many sets of %1 [databases] to go through; ask for fewer failures</source>
        <translation>наборов из %1 [баз] слишком много; задайте меньше отказов</translation>
    </message>
    <message>
        <source>positions can be suggested for a ring of at most %1 virtual nodes</source>
        <translation>позиции можно подобрать, если виртуальных узлов на кольце не больше %1</translation>
    </message>
    <message>
        <source>the ring has no free position left</source>
        <translation>на кольце не осталось свободных позиций</translation>
    </message>
    <message>
        <source>Stored %1, step by step</source>
        <translation>Хранится по шагам, %1</translation>
    </message>
    <message>
        <source>Requests, step by step</source>
        <translation>Запросы по шагам</translation>
    </message>
    <message>
        <source>No key has a size. Import a table of keys with a column “size” first.</source>
        <translation>У ключей нет размеров. Сначала импортируйте таблицу ключей со столбцом «size».</translation>
    </message>
    <message>
        <source>Owns (effective)</source>
        <translation>Доля с копиями</translation>
    </message>
    <message>
        <source>Stored copies</source>
        <translation>Хранит копий</translation>
    </message>
    <message>
        <source>Stored data</source>
        <translation>Хранит данных</translation>
    </message>
    <message>
        <source>Copies received</source>
        <translation>Принято копий</translation>
    </message>
    <message>
        <source>Data sent</source>
        <translation>Отдано данных</translation>
    </message>
    <message>
        <source>Data received</source>
        <translation>Принято данных</translation>
    </message>
    <message>
        <source>Table of [databases]</source>
        <translation>Таблица [баз]</translation>
    </message>
    <message>
        <source>Search by name, rack or datacenter</source>
        <translation>Поиск по имени, стойке или центру данных</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Экспорт в CSV…</translation>
    </message>
    <message>
        <source>Effective ownership is the exact part of all positions of which a [database] has a copy. What is sent and received belongs to this step alone.</source>
        <translation>Доля с копиями — точная часть всех позиций, копии которых хранит [база]. Отданное и принятое относится только к этому шагу.</translation>
    </message>
    <message>
        <source>Which must not fail together</source>
        <translation>Опасные совместные отказы</translation>
    </message>
    <message>
        <source>If these fail</source>
        <translation>Если откажут</translation>
    </message>
    <message>
        <source>No live copy</source>
        <translation>Нет живой копии</translation>
    </message>
    <message>
        <source>Requests fail</source>
        <translation>Запросы не проходят</translation>
    </message>
    <message>
        <source>How many fail at once</source>
        <translation>Отказов одновременно</translation>
    </message>
    <message>
        <source>The figures are parts of all keys. A request also fails without its quorum.</source>
        <translation>Числа — доли всех ключей. Запрос не проходит и тогда, когда нет кворума.</translation>
    </message>
    <message>
        <source>The figures are parts of all keys. To count quorums too, switch on database traffic first.</source>
        <translation>Числа — доли всех ключей. Чтобы учесть и кворумы, сначала включите трафик базы данных.</translation>
    </message>
    <message>
        <source>No such failure does any further harm.</source>
        <translation>Ни один такой отказ не причиняет нового вреда.</translation>
    </message>
    <message>
        <source>Harmful sets: %1. The worst come first. Click one to play its failure.</source>
        <translation>Опасных наборов: %1. Худшие идут первыми. Щёлкните по набору, чтобы увидеть его отказ.</translation>
    </message>
    <message>
        <source>Where the next tokens should go</source>
        <translation>Куда поставить следующие токены</translation>
    </message>
    <message>
        <source>Tokens for the new [database]</source>
        <translation>Токенов у [новой/нового] [базы+]</translation>
    </message>
    <message>
        <source>This is Ringlab’s own rule, and no real system picks these positions. It puts each token in turn where that evens out effective ownership most.</source>
        <translation>Это собственное правило Ringlab: реальные системы таких позиций не выбирают. Каждый токен по очереди ставится туда, где он лучше всего выравнивает доли с учётом копий.</translation>
    </message>
    <message>
        <source>The largest effective ownership is %1 its fair share now. With %2 at these positions, it would be %3.</source>
        <translation>Сейчас наибольшая доля с копиями — %1 от справедливой. Если %2 займёт эти позиции, будет %3.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Не используется</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>Частота запросов</translation>
    </message>
    <message>
        <source>Server id</source>
        <translation>Id сервера</translation>
    </message>
    <message>
        <source>The first line holds headings</source>
        <translation>В первой строке заголовки</translation>
    </message>
    <message>
        <source>Bring in a list or a table of keys or of databases. Ringlab also reads the output of “nodetool ring” and “redis-cli cluster nodes”, the configuration of nginx, HAProxy or twemproxy, and a list of memcached servers.</source>
        <translation>Загрузите список или таблицу ключей или баз. Ringlab читает также вывод «nodetool ring» и «redis-cli cluster nodes», конфигурацию nginx, HAProxy или twemproxy и список серверов memcached.</translation>
    </message>
    <message>
        <source>Stored data per [database], in %1</source>
        <translation>Данных на [базу], %1</translation>
    </message>
    <message>
        <source>Requests per [database], out of %1</source>
        <translation>Запросов на [базу] из %1</translation>
    </message>
    <message>
        <source>%1 that it stores</source>
        <translation>хранимые %1</translation>
    </message>
    <message>
        <source>Add where it e&amp;vens the load…</source>
        <translation>Добавить, выровн&amp;яв нагрузку…</translation>
    </message>
    <message>
        <source>Ta&amp;ble of [databases]…</source>
        <translation>Та&amp;блица [баз]…</translation>
    </message>
    <message>
        <source>Which must not fail to&amp;gether…</source>
        <translation>Опасные совместн&amp;ые отказы…</translation>
    </message>
    <message>
        <source>The step sent %1 of data.</source>
        <translation>За шаг передано %1 данных.</translation>
    </message>
    <message>
        <source>The fullest, %1, stores %2.</source>
        <translation>Больше всех хранит %1: %2.</translation>
    </message>
    <message>
        <source>The busiest, %1, gets %2 of the requests.</source>
        <translation>Больше всех загружен узел %1: %2 запросов.</translation>
    </message>
    <message>
        <source>Its size is %1.</source>
        <translation>Его размер — %1.</translation>
    </message>
    <message>
        <source>It draws %1 of the requests.</source>
        <translation>На него приходится %1 запросов.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Байты</translation>
    </message>
    <message>
        <source>this is a table, but no column is called “%1”; pick one of %2 in the preview or with --key-column, or add a line of headings if there is none</source>
        <translation>это таблица, но столбца «%1» в ней нет; выберите один из столбцов %2 в предпросмотре или через --key-column либо добавьте строку заголовков, если её нет</translation>
    </message>
    <message>
        <source>these columns are set apart by spaces; save them as a CSV table</source>
        <translation>эти столбцы разделены пробелами; сохраните их как таблицу CSV</translation>
    </message>
    <message>
        <source>The list does not name its client, so libmemcached is assumed. For another, set the option “client” in the window or in a scenario.</source>
        <translation>В списке не указан клиент, поэтому выбран libmemcached. Другой клиент задаётся параметром «client» в окне или в сценарии.</translation>
    </message>
    <message>
        <source>now: %1</source>
        <translation>теперь: %1</translation>
    </message>
    <message>
        <source>this needs -o and a file that ends in .png, .svg, .pdf or .csv (or .gif or .html, for export)</source>
        <translation>нужен -o с файлом .png, .svg, .pdf или .csv (для export можно и .gif или .html)</translation>
    </message>
    <message>
        <source>The name of the download, without “.%1”</source>
        <translation>Имя скачиваемого файла, без «.%1»</translation>
    </message>
    <message>
        <source>a name cannot be empty or hold a slash</source>
        <translation>имя не может быть пустым или содержать косую черту</translation>
    </message>
    <message>
        <source>The browser does not let this button read the clipboard.</source>
        <translation>Браузер не разрешает этой кнопке читать буфер обмена.</translation>
    </message>
    <message>
        <source>Press Ctrl+V instead.</source>
        <translation>Нажмите Ctrl+V.</translation>
    </message>
    <message>
        <source>The browser has no room to keep them.</source>
        <translation>В браузере нет места, чтобы их сберечь.</translation>
    </message>
    <message>
        <source>part of it is missing or damaged; ask for it again</source>
        <translation>часть данных потеряна или повреждена; попросите прислать их заново</translation>
    </message>
    <message>
        <source>the step must be a whole number, not %1</source>
        <translation>шаг должен быть целым числом, а не %1</translation>
    </message>
    <message>
        <source>ringlab.html is not Ringlab’s web page</source>
        <translation>ringlab.html не является веб-страницей Ringlab</translation>
    </message>
    <message>
        <source>One file that holds all of Ringlab and this scenario. Students open it in a browser, with no installing and no network.</source>
        <translation>Один файл, в котором есть весь Ringlab и этот сценарий. Студенты открывают его в браузере, без установки и без сети.</translation>
    </message>
    <message>
        <source>It opens at the start.</source>
        <translation>Он откроется с начала.</translation>
    </message>
    <message>
        <source>It opens at step %1.</source>
        <translation>Он откроется на шаге %1.</translation>
    </message>
    <message>
        <source>There is not enough memory to keep them.</source>
        <translation>Не хватает памяти, чтобы их сберечь.</translation>
    </message>
    <message>
        <source>The link or page was not opened.</source>
        <translation>Ссылка или страница не открыта.</translation>
    </message>
    <message>
        <source>This scenario is too large for a link. Export it as a web page instead.</source>
        <translation>Этот сценарий слишком велик для ссылки. Экспортируйте его как веб-страницу.</translation>
    </message>
    <message>
        <source>A link to this step is on the clipboard.</source>
        <translation>Ссылка на этот шаг скопирована в буфер обмена.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Ringlab %1 teaches consistent hashing.

Copyright © 2027 the Ringlab project. It is free software under the GNU General Public License, version 3, with no warranty, and is built with Qt %2. Its source is in ringlab-%1-source.tar.gz, which is handed out with it.</source>
        <translation>Ringlab %1 учит согласованному хешированию.

Copyright © 2027 проект Ringlab. Это свободная программа под лицензией GNU GPL версии 3, без каких-либо гарантий; она создана на Qt %2. Исходный код находится в файле ringlab-%1-source.tar.gz, который распространяется вместе с ней.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>A web page holds every step, and has no layouts.</source>
        <translation>Веб-страница содержит все шаги, и вариантов компоновки у неё нет.</translation>
    </message>
    <message>
        <source>This build of Ringlab has no web page yet. Run “./run web” in its source folder, and try again.</source>
        <translation>В этой сборке Ringlab ещё нет веб-страницы. Выполните «./run web» в папке с исходным кодом и повторите попытку.</translation>
    </message>
    <message>
        <source>Copy &amp;link</source>
        <translation>Копировать ссы&amp;лку</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>button</comment>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Fail</source>
        <comment>button</comment>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Recover</source>
        <comment>button</comment>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Repair</source>
        <comment>button</comment>
        <translation>Починить</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>button</comment>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>not serving</source>
        <translation>не отвечает</translation>
    </message>
    <message>
        <source>Failed requests: %1 · Stale reads: %2</source>
        <translation>Запросов с отказом: %1 · Устаревших чтений: %2</translation>
    </message>
    <message>
        <source>locate, export: under Chord, the database at which lookups start.</source>
        <translation>locate, export: для Chord — база, с которой начинается поиск.</translation>
    </message>
    <message>
        <source>a mark has exactly one of “database”, “key” and “arc”</source>
        <translation>у пометки должно быть ровно одно из полей «database», «key» и «arc»</translation>
    </message>
    <message>
        <source>a list of two keys, the first and the last</source>
        <translation>список из двух ключей, первого и последнего</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3</source>
        <translation>вместо %1 нужно целое число от %2 до %3</translation>
    </message>
    <message>
        <source>a problem can have up to %1 characters</source>
        <translation>предельное число символов в условии — %1</translation>
    </message>
    <message>
        <source>write the problem like this: nodes 1, 8, 14, 21; keys 10, 24, 54</source>
        <translation>запишите условие так: узлы 1, 8, 14, 21; ключи 10, 24, 54</translation>
    </message>
    <message>
        <source>%1 is not on a ring whose positions run from 0 to %2</source>
        <translation>позиции %1 нет на кольце с позициями от 0 до %2</translation>
    </message>
    <message>
        <source>needs “to”: the [database] that gets the key’s range</source>
        <translation>нужно поле «to»: [база], куда переезжает диапазон ключа</translation>
    </message>
    <message>
        <source>a step does exactly one thing: add, fail, recover, remove, edit, set, repair, split or move</source>
        <translation>шаг выполняет ровно одно действие: add, fail, recover, remove, edit, set, repair, split или move</translation>
    </message>
    <message>
        <source>%1 is not one of your own keys</source>
        <translation>%1 не входит в число ваших ключей</translation>
    </message>
    <message>
        <source>a key needs a name</source>
        <translation>ключу нужно имя</translation>
    </message>
    <message>
        <source>%1 has failed, so no range can move to it</source>
        <translation>%1 не работает, поэтому диапазон туда не перенести</translation>
    </message>
    <message>
        <source>a range begins at %1 already</source>
        <translation>с %1 уже начинается диапазон</translation>
    </message>
    <message>
        <source>this hash needs exactly one number in each name, as in “N8”, and %1 has none or several; change the name or the hash</source>
        <translation>этому хешу нужно ровно одно число в каждом имени, как в «N8», а в %1 их нет или несколько; измените имя или хеш</translation>
    </message>
    <message>
        <source>the label must have {name} in it, as in {name}#{i}</source>
        <translation>в метке должно быть {name}, например {name}#{i}</translation>
    </message>
    <message>
        <source>%1 sorts before %2, so it must come first</source>
        <translation>%1 идёт по порядку раньше, чем %2, и должен стоять первым</translation>
    </message>
    <message>
        <source>under %1, a lookup does not hop from one [database] to another</source>
        <translation>при правиле «%1» поиск не переходит между [базами]</translation>
    </message>
    <message>
        <source>there is no live [database] named %1 at this point</source>
        <translation>сейчас нет [живой/живого] [базы+] с именем %1</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Chord needs a number of positions that is a power of two, such as %1</source>
        <translation>для Chord число позиций должно быть степенью двойки, например %1</translation>
    </message>
    <message>
        <source>A key belongs to the next [database] clockwise. Each [database] knows only a few others: its fingers.</source>
        <translation>Ключ принадлежит [следующей/следующему] [базе] по часовой стрелке. [Каждая/Каждый] [база] знает лишь несколько других — это указатели.</translation>
    </message>
    <message numerus="yes">
        <source>The finger tables of %Ln [databases] changed.</source>
        <translation>
            <numerusform>Таблица указателей изменилась у %Ln [базы+].</numerusform>
            <numerusform>Таблицы указателей изменились у %Ln [баз].</numerusform>
            <numerusform>Таблицы указателей изменились у %Ln [баз].</numerusform>
        </translation>
    </message>
    <message>
        <source>Key ranges</source>
        <translation>Диапазоны ключей</translation>
    </message>
    <message>
        <source>range</source>
        <translation>диапазон</translation>
    </message>
    <message>
        <source>The keys stay in order, and each [database] has whole ranges of them.</source>
        <translation>Ключи остаются упорядоченными, и [каждая/каждый] [база] хранит целые диапазоны.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is hashed: %Ln keys sort before it.</source>
        <translation>
            <numerusform>Хеш не нужен: перед ним идёт %Ln ключ.</numerusform>
            <numerusform>Хеш не нужен: перед ним идут %Ln ключа.</numerusform>
            <numerusform>Хеш не нужен: перед ним идут %Ln ключей.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is in the range %1.</source>
        <translation>Он попадает в диапазон %1.</translation>
    </message>
    <message>
        <source>Key ranges and the ring: a range query</source>
        <translation>Диапазоны и кольцо: запрос по диапазону</translation>
    </message>
    <message>
        <source>Key ranges and the ring: writing increasing keys</source>
        <translation>Диапазоны и кольцо: запись растущих ключей</translation>
    </message>
    <message>
        <source>The number in its name is %1.</source>
        <translation>Число в его имени — %1.</translation>
    </message>
    <message>
        <source>%1 mod %2 is position %3.</source>
        <translation>%1 mod %2 — это позиция %3.</translation>
    </message>
    <message>
        <source>This hash gives each [database] one position, whatever its weight.</source>
        <translation>Этот хеш даёт [каждой/каждому] [базе] одну позицию при любом весе.</translation>
    </message>
    <message>
        <source>The top bits</source>
        <translation>Старшие биты</translation>
    </message>
    <message>
        <source>The remainder</source>
        <translation>Остаток</translation>
    </message>
    <message>
        <source>of all keys</source>
        <translation>всех ключей</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>от %1 и далее</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>до %1</translation>
    </message>
    <message>
        <source>from %1 to just before %2</source>
        <translation>от %1 и до %2, не включая его</translation>
    </message>
    <message>
        <source>[Databases] asked</source>
        <translation>Опрошено [баз]</translation>
    </message>
    <message>
        <source>How many [databases] the range query must ask.</source>
        <translation>Сколько [баз] должен опросить запрос по диапазону.</translation>
    </message>
    <message>
        <source>Add a [database]</source>
        <translation>Добавить [базу]</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Добавить ключ</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Стереть %1</translation>
    </message>
    <message>
        <source>step %1, “%2”, would be impossible, because %3</source>
        <translation>шаг %1, «%2», стал бы невозможен: %3</translation>
    </message>
    <message>
        <source>Duplicate the step</source>
        <translation>Дублировать шаг</translation>
    </message>
    <message>
        <source>Move the step</source>
        <translation>Переставить шаг</translation>
    </message>
    <message>
        <source>Insert the detour</source>
        <translation>Вставить отступление</translation>
    </message>
    <message>
        <source>Add a mark</source>
        <translation>Добавить пометку</translation>
    </message>
    <message>
        <source>a step can have up to %1 marks</source>
        <translation>предельное число пометок на шаге — %1</translation>
    </message>
    <message>
        <source>Remove a mark</source>
        <translation>Убрать пометку</translation>
    </message>
    <message>
        <source>Callout</source>
        <translation>Выноска</translation>
    </message>
    <message>
        <source>The words beside this arc of %1, at this step.</source>
        <translation>Текст рядом с этой дугой %1 на этом шаге.</translation>
    </message>
    <message>
        <source>The words beside %1, at this step.</source>
        <translation>Текст рядом с %1 на этом шаге.</translation>
    </message>
    <message>
        <source>[Database]</source>
        <translation>[База]</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Range query</source>
        <translation>Запрос по диапазону</translation>
    </message>
    <message>
        <source>Asks, at this step, for all the keys from one to another in byte order.</source>
        <translation>На этом шаге запрашивает все ключи от одного до другого в порядке байтов.</translation>
    </message>
    <message>
        <source>First key</source>
        <translation>Первый ключ</translation>
    </message>
    <message>
        <source>Last key</source>
        <translation>Последний ключ</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>The rule’s own picture</source>
        <translation>Обычная картинка правила</translation>
    </message>
    <message>
        <source>Clients, servers and [databases]</source>
        <translation>Клиенты, серверы и [базы]</translation>
    </message>
    <message>
        <source>Positions on a line</source>
        <translation>Позиции на прямой</translation>
    </message>
    <message>
        <source>A line that bends into a ring</source>
        <translation>Прямая сгибается в кольцо</translation>
    </message>
    <message>
        <source>Remainders, key by key</source>
        <translation>Остатки для каждого ключа</translation>
    </message>
    <message>
        <source>A write and a read on the copies</source>
        <translation>Запись и чтение на копиях</translation>
    </message>
    <message>
        <source>The same as in the other steps</source>
        <translation>Как на остальных шагах</translation>
    </message>
    <message>
        <source>This step’s layers</source>
        <translation>Слои этого шага</translation>
    </message>
    <message>
        <source>The class has not seen the outcome yet.</source>
        <translation>Класс ещё не видел результата.</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>Это последний шаг.</translation>
    </message>
    <message>
        <source>Blank ring</source>
        <translation>Пустое кольцо</translation>
    </message>
    <message>
        <source>Ring from a problem</source>
        <translation>Кольцо по условию задачи</translation>
    </message>
    <message>
        <source>Type or paste the problem, for example:
nodes 1, 8, 14, 21; keys 10, 24, 54
100 positions; nodes A at 0, B at 33; key K at 93
nodes A to G; key K at 5; 3 copies
You can also say “Chord”, or “20 partitions”.</source>
        <translation>Введите или вставьте условие, например:
узлы 1, 8, 14, 21; ключи 10, 24, 54
100 позиций; узлы A = 0, B = 33; ключ K = 93
узлы A-G; ключ K = 5; 3 копии
Можно также написать «Chord» или «20 разделов».</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>Указатель</translation>
    </message>
    <message>
        <source>In Chord, a finger is one of the few other databases that a database knows.</source>
        <translation>В Chord указатель (finger) — одна из немногих баз, которые знает другая база.</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Переход</translation>
    </message>
    <message>
        <source>A hop passes a lookup from one database to another.</source>
        <translation>Переход передаёт поиск от одной базы к другой.</translation>
    </message>
    <message>
        <source>Key range</source>
        <translation>Диапазон ключей</translation>
    </message>
    <message>
        <source>A key range is all the keys that sort between two keys. A range query asks for one.</source>
        <translation>Диапазон ключей — все ключи, идущие по порядку между двумя ключами. Его и просит запрос по диапазону.</translation>
    </message>
    <message>
        <source>Generated keys are times, a minute apart</source>
        <translation>Сгенерированные ключи — время, с шагом в минуту</translation>
    </message>
    <message>
        <source>Taken from</source>
        <translation>Берётся</translation>
    </message>
    <message>
        <source>How a hash becomes a position</source>
        <translation>Как хеш превращается в позицию</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>The text that is hashed for a virtual node. Without {i}, each [database] has one.</source>
        <translation>Текст, который хешируется для виртуального узла. Без {i} у [каждой/каждого] [базы+] он один.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Границы</translation>
    </message>
    <message>
        <source>Equal ranges</source>
        <translation>Равные диапазоны</translation>
    </message>
    <message>
        <source>The first key of each range, with commas between: g, p</source>
        <translation>Первые ключи диапазонов через запятую: g, p</translation>
    </message>
    <message>
        <source>A name’s position is (a × x + b) mod m, where x is the number in the name.</source>
        <translation>Позиция имени равна (a × x + b) mod m, где x — число в имени.</translation>
    </message>
    <message>
        <source>Requests for the newest keys</source>
        <translation>Запросы к самым новым ключам</translation>
    </message>
    <message>
        <source>Cut to it, without moving data</source>
        <translation>Показать сразу, не перенося данные</translation>
    </message>
    <message>
        <source>Change a weight</source>
        <translation>Изменить вес</translation>
    </message>
    <message>
        <source>Move to other positions</source>
        <translation>Перенести в другие позиции</translation>
    </message>
    <message>
        <source>Split a range</source>
        <translation>Разделить диапазон</translation>
    </message>
    <message>
        <source>Move a range</source>
        <translation>Перенести диапазон</translation>
    </message>
    <message>
        <source>Nothing: a pause for a note</source>
        <translation>Ничего: пауза для заметки</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Что происходит</translation>
    </message>
    <message>
        <source>To change its settings, use the sliders and menus while this step is on show.</source>
        <translation>Чтобы изменить его настройки, используйте ползунки и меню, пока показан этот шаг.</translation>
    </message>
    <message>
        <source>First key of the new range</source>
        <translation>Первый ключ нового диапазона</translation>
    </message>
    <message>
        <source>Any key of the range</source>
        <translation>Любой ключ диапазона</translation>
    </message>
    <message>
        <source>positions can be given for one [database] at a time</source>
        <translation>позиции можно задать только для [одной/одного] [базы+] за раз</translation>
    </message>
    <message>
        <source>Insert a step after this one</source>
        <translation>Вставить шаг после этого</translation>
    </message>
    <message>
        <source>Edit this step</source>
        <translation>Изменить этот шаг</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить шаг</translation>
    </message>
    <message>
        <source>hop %1</source>
        <translation>переход %1</translation>
    </message>
    <message>
        <source>Finger table</source>
        <translation>Таблица указателей</translation>
    </message>
    <message>
        <source>Each row starts twice as far ahead as the last. Its finger is the first live [database] from there.</source>
        <translation>Каждая строка начинается вдвое дальше предыдущей. Её указатель — [первая живая/первый живой] [база] от этого места.</translation>
    </message>
    <message>
        <source>Select another [database] to see its fingers.</source>
        <translation>Выберите [другую/другой] [базу], чтобы увидеть [её/его] указатели.</translation>
    </message>
    <message>
        <source>a finger that changed</source>
        <translation>изменившийся указатель</translation>
    </message>
    <message>
        <source>a hop of the lookup</source>
        <translation>переход при поиске</translation>
    </message>
    <message>
        <source>a finger of %1</source>
        <translation>указатель %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>строки %1</translation>
    </message>
    <message>
        <source>Fingers of %1</source>
        <translation>Указатели %1</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Стр.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Поиск %1</translation>
    </message>
    <message>
        <source>%1 is the owner</source>
        <translation>Владелец — %1</translation>
    </message>
    <message>
        <source>Fingers that changed</source>
        <translation>Изменившиеся указатели</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more lines</source>
        <translation>
            <numerusform>ещё %Ln строка</numerusform>
            <numerusform>ещё %Ln строки</numerusform>
            <numerusform>ещё %Ln строк</numerusform>
        </translation>
    </message>
    <message>
        <source>the query</source>
        <translation>запрос</translation>
    </message>
    <message>
        <source>a new split</source>
        <translation>новая граница</translation>
    </message>
    <message>
        <source>where a range begins</source>
        <translation>начало диапазона</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>[опрошена/опрошен]</translation>
    </message>
    <message>
        <source>&amp;Usual scenario</source>
        <translation>&amp;Обычный сценарий</translation>
    </message>
    <message>
        <source>&amp;Note, question or headline…</source>
        <translation>&amp;Заметка, вопрос или заголовок…</translation>
    </message>
    <message>
        <source>&amp;Blank ring…</source>
        <translation>&amp;Пустое кольцо…</translation>
    </message>
    <message>
        <source>Ring from a &amp;problem’s text…</source>
        <translation>Кольцо по &amp;условию задачи…</translation>
    </message>
    <message>
        <source>Spli&amp;t a range…</source>
        <translation>Разделить диапазон…</translation>
    </message>
    <message>
        <source>Move a ran&amp;ge…</source>
        <translation>Перенести диапазон…</translation>
    </message>
    <message>
        <source>Range &amp;query…</source>
        <translation>Запрос по диапазону…</translation>
    </message>
    <message>
        <source>&amp;Insert a step…</source>
        <translation>Вставить шаг…</translation>
    </message>
    <message>
        <source>&amp;Edit this step…</source>
        <translation>Изменить этот шаг…</translation>
    </message>
    <message>
        <source>D&amp;uplicate this step</source>
        <translation>Дублировать этот шаг</translation>
    </message>
    <message>
        <source>Move this step e&amp;arlier</source>
        <translation>Передвинуть шаг раньше</translation>
    </message>
    <message>
        <source>Move this step la&amp;ter</source>
        <translation>Передвинуть шаг позже</translation>
    </message>
    <message>
        <source>Insert the det&amp;our</source>
        <translation>Вставить отступление</translation>
    </message>
    <message>
        <source>Keeps the detour, and puts the steps that were set aside after it.</source>
        <translation>Сохраняет отступление и ставит после него отложенные шаги.</translation>
    </message>
    <message>
        <source>&amp;Spotlight, on or off</source>
        <translation>Подсветить или снять подсветку</translation>
    </message>
    <message>
        <source>&amp;Callout…</source>
        <translation>Выноска…</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Указка</translation>
    </message>
    <message>
        <source>Present on the secon&amp;d screen</source>
        <translation>Показывать на втором экране</translation>
    </message>
    <message>
        <source>Split at %1</source>
        <translation>Разделить по %1</translation>
    </message>
    <message>
        <source>Move this range to</source>
        <translation>Перенести этот диапазон на</translation>
    </message>
    <message>
        <source>this arc</source>
        <translation>эта дуга</translation>
    </message>
    <message>
        <source>Remove the mark from %1</source>
        <translation>Убрать пометку: %1</translation>
    </message>
    <message>
        <source>Spotlight %1</source>
        <translation>Подсветить: %1</translation>
    </message>
    <message>
        <source>Callout for %1…</source>
        <translation>Выноска: %1…</translation>
    </message>
    <message>
        <source>Name and position…</source>
        <translation>Имя и позиция…</translation>
    </message>
    <message>
        <source>The start is not a step. Go to a later one first.</source>
        <translation>Начало — не шаг. Сначала перейдите к одному из шагов.</translation>
    </message>
    <message>
        <source>Select a [database] or find a key first. For an arc, right-click it.</source>
        <translation>Сначала выберите [базу] или найдите ключ. По дуге щёлкните правой кнопкой.</translation>
    </message>
    <message>
        <source>The class sees this</source>
        <translation>Класс видит это</translation>
    </message>
    <message>
        <source>Arrows: back and forth · H: hide answers · I: pen · O: pointer · V: layers · Ctrl+F: find · + and −: type size · Esc: leave</source>
        <translation>Стрелки: назад и вперёд · H: скрыть ответы · I: перо · O: указка · V: слои · Ctrl+F: поиск · + и −: шрифт · Esc: выход</translation>
    </message>
    <message>
        <source>Add a &amp;key here</source>
        <translation>Добавить сюда ключ</translation>
    </message>
    <message>
        <source>A range was split at %1</source>
        <translation>Диапазон разделён по %1</translation>
    </message>
    <message>
        <source>%1 has no ranges of keys to split or move.</source>
        <translation>У правила «%1» нет диапазонов ключей, которые можно делить или переносить.</translation>
    </message>
    <message numerus="yes">
        <source>The query must ask %1 of %Ln [databases]</source>
        <translation>
            <numerusform>Запрос должен опросить %1 из %Ln [базы+]</numerusform>
            <numerusform>Запрос должен опросить %1 из %Ln [баз]</numerusform>
            <numerusform>Запрос должен опросить %1 из %Ln [баз]</numerusform>
        </translation>
    </message>
    <message>
        <source>A query for the keys from %1 to %2</source>
        <translation>Запрос ключей от %1 до %2</translation>
    </message>
    <message>
        <source>It wants the keys from %1 to %2.</source>
        <translation>Ему нужны ключи от %1 до %2.</translation>
    </message>
    <message>
        <source>A hash scatters neighbouring keys, so any [database] may have some.</source>
        <translation>Хеш разбрасывает соседние ключи, поэтому они могут быть на [любой/любом] [базе+].</translation>
    </message>
    <message>
        <source>They are neighbours, so they lie in few ranges.</source>
        <translation>Они идут подряд и потому лежат в немногих диапазонах.</translation>
    </message>
    <message>
        <source>Double-click on the ring to put down a [database], and inside it for a key. Drag either to move it.</source>
        <translation>Двойной щелчок по кольцу ставит [базу], а внутри него — ключ. И то и другое можно перетаскивать.</translation>
    </message>
    <message>
        <source>To the key’s owner</source>
        <translation>До владельца ключа</translation>
    </message>
    <message>
        <source>To the database just before the key</source>
        <translation>До базы перед ключом</translation>
    </message>
    <message>
        <source>Among %1, a lookup takes %2 hops to the database just before the key, and one more to the owner. ½ log₂ N is %3.</source>
        <translation>%1: до базы перед ключом поиск делает в среднем %2 перехода, и ещё один — до владельца. ½ log₂ N равно %3.</translation>
    </message>
    <message>
        <source>Hops in Chord</source>
        <translation>Переходы в Chord</translation>
    </message>
    <message>
        <source>How many hops does a lookup take in Chord?</source>
        <translation>Сколько переходов делает поиск в Chord?</translation>
    </message>
    <message>
        <source>Databases, N</source>
        <translation>Число баз, N</translation>
    </message>
    <message>
        <source>Hops, on average</source>
        <translation>Переходов в среднем</translation>
    </message>
    <message>
        <source>The range %1</source>
        <translation>Диапазон %1</translation>
    </message>
    <message>
        <source>Double-click to split it here.</source>
        <translation>Двойной щелчок разделит его здесь.</translation>
    </message>
    <message>
        <source>The key lies between %1 and its successor, so %2 is the owner.</source>
        <translation>Ключ лежит между %1 и следующим узлом, поэтому владелец — %2.</translation>
    </message>
    <message>
        <source>%1 passes the lookup to %2, its closest finger before the key.</source>
        <translation>%1 передаёт поиск на %2 — свой ближайший указатель перед ключом.</translation>
    </message>
    <message>
        <source>The lookup starts at %1, which answers at once.</source>
        <translation>Поиск начинается на %1, и ответ готов сразу.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fingers</source>
        <translation>
            <numerusform>%Ln указатель</numerusform>
            <numerusform>%Ln указателя</numerusform>
            <numerusform>%Ln указателей</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels like %1</source>
        <translation>Метки вида %1</translation>
    </message>
    <message>
        <source>Move a range to %1</source>
        <translation>Перенести диапазон на %1</translation>
    </message>
    <message>
        <source>Requests for all keys</source>
        <translation>Запросы ко всем ключам</translation>
    </message>
    <message>
        <source>the meaning of %1 is not clear; reword it or leave it out</source>
        <translation>непонятно, что значит %1; перепишите это или уберите</translation>
    </message>
    <message>
        <source>Name’s number</source>
        <translation>Число в имени</translation>
    </message>
    <message>
        <source>Understood: %1</source>
        <translation>Понято так: %1</translation>
    </message>
    <message>
        <source>Not understood yet: %1.</source>
        <translation>Пока не понято: %1.</translation>
    </message>
    <message>
        <source>Looks ahead by</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>The keys in dictionary order, cut into %1</source>
        <translation>Ключи в словарном порядке: %1</translation>
    </message>
    <message>
        <source>&amp;Paste keys, a cluster or a problem…</source>
        <translation>Вс&amp;тавить ключи, кластер или условие…</translation>
    </message>
    <message>
        <source>&amp;Delete from every step</source>
        <translation>Стереть со всех шагов</translation>
    </message>
    <message>
        <source>%1 took over the range that holds %2</source>
        <translation>Диапазон с ключом %2 переехал на %1</translation>
    </message>
    <message>
        <source>%1 is not a kind of question. These are: %2</source>
        <translation>%1 — не вид вопроса. Есть такие: %2</translation>
    </message>
    <message>
        <source>worksheet needs -o and a file that ends in .pdf or, without --separate, in .xml</source>
        <translation>для worksheet нужен -o и файл с окончанием .pdf или, без --separate, .xml</translation>
    </message>
    <message>
        <source>--answers needs a file of its own that ends in .pdf or .csv</source>
        <translation>для --answers нужен отдельный файл с окончанием .pdf или .csv</translation>
    </message>
    <message>
        <source>homework needs -o and a file that ends in .html</source>
        <translation>для homework нужен -o и файл с окончанием .html</translation>
    </message>
    <message>
        <source>grade needs the .homework file, the answer files or their folder, and -o with a file that ends in .csv</source>
        <translation>для grade нужны файл .homework, файлы ответов или их папка, и -o с файлом с окончанием .csv</translation>
    </message>
    <message>
        <source>starter needs a language: python, java or cpp</source>
        <translation>для starter нужен язык: python, java или cpp</translation>
    </message>
    <message>
        <source>check needs “--” and then the command that runs the program, as in: ringlab check -- python3 ring.py</source>
        <translation>для check нужно «--», а затем команда запуска программы, например: ringlab check -- python3 ring.py</translation>
    </message>
    <message>
        <source>  locate FILE         every key&apos;s position, owner and copies
  report FILE         the figures of a step, as JSON
  risks FILE          which databases must not fail together, as JSON
  simulate FILE       what happens to requests in each step, as JSON
  export FILE -o OUT  a picture (.png, .svg, .pdf, .gif), a .csv or an .html
  experiment [NAME]   seeded trials, as CSV or with -o as a picture; alone, a list
  lessons             the built-in lessons
  worksheet -o OUT    exercises and their answer key, as a PDF or for Moodle
  homework -o OUT     a web page that gives each student their own exercises
  grade HOMEWORK ANSWERS… -o OUT   marks the students&apos; answer files
  check [FILE] -- COMMAND…         checks a student&apos;s program
  starter LANGUAGE    a skeleton of such a program, in python, java or cpp</source>
        <translation>  locate ФАЙЛ           позиция, владелец и копии каждого ключа
  report ФАЙЛ           показатели шага в JSON
  risks ФАЙЛ            какие базы не должны отказать вместе, в JSON
  simulate ФАЙЛ         что происходит с запросами на каждом шаге, в JSON
  export ФАЙЛ -o ВЫВОД  рисунок (.png, .svg, .pdf, .gif), .csv или .html
  experiment [ИМЯ]      испытания в CSV, с -o — рисунок; без имени — список
  lessons               встроенные уроки
  worksheet -o ВЫВОД    упражнения с ответами в PDF или для Moodle
  homework -o ВЫВОД     веб-страница со своим вариантом для каждого студента
  grade ЗАДАНИЕ ОТВЕТЫ… -o ВЫВОД   проверяет файлы ответов
  check [ФАЙЛ] -- КОМАНДА…         проверяет программу студента
  starter ЯЗЫК          заготовка такой программы на python, java или cpp</translation>
    </message>
    <message>
        <source>there are no answers to this homework among these files</source>
        <translation>среди этих файлов нет ответов на это задание</translation>
    </message>
    <message>
        <source>Give %1 to your class. Keep %2, which you need to mark the answers.
</source>
        <translation>Раздайте группе %1. Сохраните %2: этот файл нужен для проверки ответов.
</translation>
    </message>
    <message>
        <source>The file to write, ending in .png, .svg, .pdf, .gif, .csv, .html or .xml.</source>
        <translation>Файл для записи с окончанием .png, .svg, .pdf, .gif, .csv, .html или .xml.</translation>
    </message>
    <message>
        <source>worksheet: a .pdf or .csv file for the answer key.</source>
        <translation>worksheet: файл .pdf или .csv для ответов.</translation>
    </message>
    <message>
        <source>worksheet: a PDF for each student.</source>
        <translation>worksheet: отдельный PDF для каждого студента.</translation>
    </message>
    <message>
        <source>worksheet, homework: all, or some of these with commas between: %1.</source>
        <translation>worksheet, homework: all или некоторые из этих через запятую: %1.</translation>
    </message>
    <message>
        <source>worksheet, homework: the questions for each student. Default: one of each kind.</source>
        <translation>worksheet, homework: число вопросов для каждого студента. По умолчанию по одному каждого вида.</translation>
    </message>
    <message>
        <source>homework: the title that students see.</source>
        <translation>homework: название, которое видят студенты.</translation>
    </message>
    <message>
        <source>check: prints the results as JSON.</source>
        <translation>check: выводит результаты в JSON.</translation>
    </message>
    <message>
        <source>check: the seconds that each run of the program may take. Default: 10.</source>
        <translation>check: сколько секунд может длиться один запуск программы. По умолчанию 10.</translation>
    </message>
    <message>
        <source>experiment, worksheet, homework: %1.</source>
        <translation>experiment, worksheet, homework: %1.</translation>
    </message>
    <message>
        <source>The program ends in time, and answers every “get”.</source>
        <translation>Программа завершается вовремя и отвечает на каждый «get».</translation>
    </message>
    <message>
        <source>Every owner is a current database.</source>
        <translation>Каждый владелец — одна из текущих баз.</translation>
    </message>
    <message>
        <source>A second run gives the same owners.</source>
        <translation>Повторный запуск даёт тех же владельцев.</translation>
    </message>
    <message>
        <source>The order of joining makes no difference.</source>
        <translation>Порядок добавления баз ни на что не влияет.</translation>
    </message>
    <message>
        <source>Keys move only to the database that joins.</source>
        <translation>Ключи переезжают только на новую базу.</translation>
    </message>
    <message>
        <source>Keys move only from the database that leaves.</source>
        <translation>Ключи переезжают только с удалённой базы.</translation>
    </message>
    <message>
        <source>No database has over 1.5 times its fair share.</source>
        <translation>Ни одна база не превышает справедливую долю в 1,5 раза.</translation>
    </message>
    <message>
        <source>Every owner is the one that the scenario gives.</source>
        <translation>Каждый владелец тот же, что и в сценарии.</translation>
    </message>
    <message>
        <source>To see it, give the program these lines:</source>
        <translation>Чтобы это увидеть, подайте программе такие строки:</translation>
    </message>
    <message>
        <source>Checks passed: %1 of %2.</source>
        <translation>Пройдено проверок: %1 из %2.</translation>
    </message>
    <message>
        <source>This was not checked, because the program gave no complete answer.</source>
        <translation>Это не проверялось, потому что программа не дала полного ответа.</translation>
    </message>
    <message>
        <source>The program left other processes running behind it. They were stopped.</source>
        <translation>Программа оставила после себя работающие процессы. Они остановлены.</translation>
    </message>
    <message>
        <source>%1 still belongs to %2 after %2 has left.</source>
        <translation>%1 всё ещё принадлежит %2, хотя база %2 удалена.</translation>
    </message>
    <message>
        <source>The program gave %2 as the owner of %1, but there is no such database.</source>
        <translation>Программа назвала %2 владельцем ключа %1, но такой базы нет.</translation>
    </message>
    <message>
        <source>%1 belonged to %2 in one run and to %3 in the next, with the same input.</source>
        <translation>При одном и том же вводе %1 принадлежал %2 в одном запуске и %3 в следующем.</translation>
    </message>
    <message>
        <source>%1 belongs to %2 if the databases join in alphabetical order, but to %3 if they join as below.</source>
        <translation>%1 принадлежит %2, если добавлять базы по алфавиту, но %3, если добавлять их, как показано ниже.</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3 when %4 joined; keys may move only to %4.</source>
        <translation>%1 переехал с %2 на %3, когда добавили %4; ключи могут переезжать только на %4.</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3 when %4 left; only the keys of %4 may move.</source>
        <translation>%1 переехал с %2 на %3, когда удалили %4; переезжать могут только ключи %4.</translation>
    </message>
    <message>
        <source>No database owns any key.</source>
        <translation>Ни одной базе не принадлежит ни один ключ.</translation>
    </message>
    <message>
        <source>The busiest of %1 databases is %2, with %3 of %4 keys. That is %5 its fair share.</source>
        <translation>Самая загруженная из %1 баз — %2: у неё %3 из %4 ключей. Это %5 от справедливой доли.</translation>
    </message>
    <message>
        <source>The scenario’s rule gives %1 to %2, but the program gave it to %3.</source>
        <translation>По правилу сценария %1 принадлежит %2, а программа отдала его %3.</translation>
    </message>
    <message>
        <source>a program is told only the names of databases, but %1 has more in this scenario, such as a weight or a position</source>
        <translation>программе сообщаются только имена баз, а у %1 в этом сценарии есть что-то ещё, например вес или позиция</translation>
    </message>
    <message>
        <source>The key is at position %1, and meets %2 at position %3.</source>
        <translation>Ключ стоит на позиции %1 и встречает %2 на позиции %3.</translation>
    </message>
    <message>
        <source>This looks like modulo: the hash is divided by the number of databases, so most keys move when that number changes. Give each database positions on a ring instead.</source>
        <translation>Похоже на деление по модулю: хеш делится на число баз, поэтому при изменении этого числа переезжает большинство ключей. Дайте каждой базе позиции на кольце.</translation>
    </message>
    <message>
        <source>This looks like a ring that does not wrap around. A key past the last position belongs to the first position on the ring.</source>
        <translation>Похоже, кольцо не замкнуто. Ключ, стоящий за последней позицией, принадлежит первой позиции кольца.</translation>
    </message>
    <message>
        <source>This looks like a hash that changes between runs, as Python’s hash() does. Use a fixed hash, such as MD5, and no random numbers.</source>
        <translation>Похоже, хеш меняется от запуска к запуску, как hash() в Python. Возьмите постоянный хеш, например MD5, и не используйте случайные числа.</translation>
    </message>
    <message>
        <source>This looks like virtual nodes that were left behind. When a database leaves, remove every one of its positions from the ring.</source>
        <translation>Похоже, на кольце остались виртуальные узлы. Удаляя базу, уберите с кольца все её позиции.</translation>
    </message>
    <message>
        <source>This looks like the label of a virtual node. Print the name of its database instead.</source>
        <translation>Похоже на метку виртуального узла. Выводите имя его базы.</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s. It must end when its input ends. Look for a loop that never finishes.</source>
        <translation>Программа остановлена через %1 с. Она должна завершаться, когда кончается ввод. Поищите бесконечный цикл.</translation>
    </message>
    <message>
        <source>The program was stopped because it printed more than %1 MB.</source>
        <translation>Программа остановлена, потому что вывела больше %1 МБ.</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>Программа аварийно завершилась.</translation>
    </message>
    <message>
        <source>The program ended with status %1 instead of 0.</source>
        <translation>Программа завершилась с кодом %1 вместо 0.</translation>
    </message>
    <message>
        <source>Its last error lines were:</source>
        <translation>Последние строки её сообщений об ошибках:</translation>
    </message>
    <message>
        <source>students can answer only where there is a question</source>
        <translation>студенты могут отвечать только там, где есть вопрос</translation>
    </message>
    <message>
        <source>this is not a homework file, which Ringlab writes beside the students’ page</source>
        <translation>это не файл задания, который Ringlab записывает рядом со страницей для студентов</translation>
    </message>
    <message>
        <source>this is not a Ringlab answer file</source>
        <translation>это не файл ответов Ringlab</translation>
    </message>
    <message>
        <source>these are answers to another homework</source>
        <translation>это ответы на другое задание</translation>
    </message>
    <message>
        <source>the number of answers is %1, and should be %2</source>
        <translation>число ответов — %1, а должно быть %2</translation>
    </message>
    <message>
        <source>%1: repeated; of the files from %2, the one that was saved last counts</source>
        <translation>%1: повтор; из файлов студента %2 учитывается сохранённый последним</translation>
    </message>
    <message>
        <source>at least one kind of question is needed</source>
        <translation>нужен хотя бы один вид вопросов</translation>
    </message>
    <message>
        <source>there are more kinds (%1) than questions (%2)</source>
        <translation>видов (%1) больше, чем вопросов (%2)</translation>
    </message>
    <message>
        <source>a name or student id is needed</source>
        <translation>нужно имя или номер студента</translation>
    </message>
    <message>
        <source>%1 is not a live figure, such as “moved_percent” or “owner:KEY”</source>
        <translation>%1 — не показатель вроде «moved_percent» или «owner:КЛЮЧ»</translation>
    </message>
    <message>
        <source>the margin cannot be negative</source>
        <translation>допуск не может быть отрицательным</translation>
    </message>
    <message>
        <source>there must be at least two choices, each with a text</source>
        <translation>нужно хотя бы два варианта ответа, каждый с текстом</translation>
    </message>
    <message>
        <source>either a figure decides between the choices, or exactly one is marked as right</source>
        <translation>либо верный вариант определяется показателем, либо ровно один вариант отмечен как верный</translation>
    </message>
    <message>
        <source>where a figure decides, each choice but the last needs a bound, and the bounds must rise</source>
        <translation>когда решает показатель, каждому варианту, кроме последнего, нужна граница, и границы должны возрастать</translation>
    </message>
    <message>
        <source>Which keys moved</source>
        <translation>Какие ключи переехали</translation>
    </message>
    <message>
        <source>[Databases] that gave up keys</source>
        <translation>[Базы], отдавшие ключи</translation>
    </message>
    <message>
        <source>Check a program</source>
        <translation>Проверка программы</translation>
    </message>
    <message>
        <source>Run the checks</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>The command that starts the program, such as: python3 ring.py</source>
        <translation>Команда запуска программы, например: python3 ring.py</translation>
    </message>
    <message>
        <source>Running the program…</source>
        <translation>Программа выполняется…</translation>
    </message>
    <message>
        <source>The program was not checked.</source>
        <translation>Программа не проверена.</translation>
    </message>
    <message>
        <source>Its owners must also be those of the open scenario</source>
        <translation>Владельцы должны также совпадать с открытым сценарием</translation>
    </message>
    <message>
        <source>The program runs with your own rights, so check only a program that you trust.</source>
        <translation>Программа работает с вашими правами, поэтому проверяйте только те программы, которым доверяете.</translation>
    </message>
    <message>
        <source>The basics of the ring</source>
        <translation>Основы кольца</translation>
    </message>
    <message>
        <source>One of every kind</source>
        <translation>По одному каждого вида</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button</comment>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Your name or student id, as your teacher knows it</source>
        <translation>Ваше имя или номер студента, как в списке преподавателя</translation>
    </message>
    <message>
        <source>Your name decides which questions you get. When you have answered them, save your answers as a file, and hand that file in. Nothing leaves this device until you do.</source>
        <translation>От имени зависит, какие вопросы вам достанутся. Ответив на них, сохраните ответы в файл и сдайте этот файл. До тех пор ничего не покидает это устройство.</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>Сохранить ответы</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Изменить имя</translation>
    </message>
    <message>
        <source>Answer files</source>
        <translation>Файлы ответов</translation>
    </message>
    <message>
        <source>%1 · Question %2 of %3</source>
        <translation>%1 · Вопрос %2 из %3</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>Вы ответили на %1 из %2.</translation>
    </message>
    <message>
        <source>Now hand in the file %1.</source>
        <translation>Теперь сдайте файл %1.</translation>
    </message>
    <message>
        <source>Mark homework</source>
        <translation>Проверка домашнего задания</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Your .homework file</source>
        <translation>Ваш файл .homework</translation>
    </message>
    <message>
        <source>The folder of answers</source>
        <translation>Папка с ответами</translation>
    </message>
    <message>
        <source>Homework files</source>
        <translation>Файлы заданий</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Идёт проверка…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Верных ответов</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Неверных</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Без ответа</translation>
    </message>
    <message>
        <source>Files not marked (%1)</source>
        <translation>Непроверенные файлы (%1)</translation>
    </message>
    <message>
        <source>Choose the file that was saved beside the students’ page, and the folder that holds their answer files.</source>
        <translation>Выберите файл, сохранённый рядом со страницей для студентов, и папку с их файлами ответов.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Save marks and feedback…</source>
        <translation>Сохранить оценки и разбор…</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Проверить ответ</translation>
    </message>
    <message>
        <source>Students predict</source>
        <translation>Студенты предсказывают</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>Виды вопросов</translation>
    </message>
    <message>
        <source>Questions for each student</source>
        <translation>Вопросов на студента</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 — не число</translation>
    </message>
    <message>
        <source>The students’ answer</source>
        <translation>Ответ студентов</translation>
    </message>
    <message>
        <source>Students predict a figure of this step, as a number or with a click. Ringlab counts the right answer.</source>
        <translation>Студенты предсказывают показатель этого шага числом или щелчком. Верный ответ считает Ringlab.</translation>
    </message>
    <message>
        <source>None: I mark the right choice myself</source>
        <translation>Никакой: верный вариант отмечу я</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>May be off by</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>this figure needs a name</source>
        <translation>для этого показателя нужно имя</translation>
    </message>
    <message>
        <source>this step has no such figure</source>
        <translation>у этого шага нет такого показателя</translation>
    </message>
    <message>
        <source>Is right</source>
        <translation>Верный</translation>
    </message>
    <message>
        <source>Right up to…</source>
        <translation>Верен до…</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>Students pick from choices</source>
        <translation>Студенты выбирают из вариантов</translation>
    </message>
    <message>
        <source>Students only think about it</source>
        <translation>Студенты только обдумывают вопрос</translation>
    </message>
    <message>
        <source>One of several choices</source>
        <translation>Один из нескольких вариантов</translation>
    </message>
    <message>
        <source>Take no answer</source>
        <translation>Не принимать ответ</translation>
    </message>
    <message>
        <source>Moodle XML</source>
        <translation>Moodle XML</translation>
    </message>
    <message>
        <source>Make homework</source>
        <translation>Создание домашнего задания</translation>
    </message>
    <message>
        <source>Give %1 to your class. You can open it yourself to see what students will see.

Keep %2. You need that file to mark the answers, with Class &gt; Mark homework.</source>
        <translation>Раздайте группе %1. Откройте этот файл сами, чтобы увидеть то же, что и студенты.

Сохраните %2. Этот файл нужен для проверки ответов командой «Проверить домашнее задание».</translation>
    </message>
    <message>
        <source>Each student gets exercises of their own. The answer key is a separate file.</source>
        <translation>Каждый студент получает свой вариант. Ответы сохраняются в отдельный файл.</translation>
    </message>
    <message>
        <source>One PDF for the class</source>
        <translation>Один PDF на группу</translation>
    </message>
    <message>
        <source>A PDF for each student</source>
        <translation>PDF для каждого студента</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>You get one web page for the whole class. Each student opens it, gets questions of their own, and hands in a small answer file.</source>
        <translation>Вы получите одну веб-страницу на всю группу. Каждый студент откроет её, получит свои вопросы и сдаст небольшой файл с ответами.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Баллы: %1 из %2</translation>
    </message>
    <message>
        <source>Right: you answered %1.</source>
        <translation>Верно: ваш ответ — %1.</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>Вы не дали ответа.</translation>
    </message>
    <message>
        <source>Wrong: you answered %1.</source>
        <translation>Неверно: ваш ответ — %1.</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>Ответ: %1.</translation>
    </message>
    <message>
        <source>this file is needed to mark another homework; choose another name, or delete the file</source>
        <translation>этот файл нужен для проверки другого задания; выберите другое имя или удалите файл</translation>
    </message>
    <message>
        <source>Students marked: %1. Files not marked: %2.</source>
        <translation>Проверено работ: %1. Непроверенных файлов: %2.</translation>
    </message>
    <message>
        <source>The hardest was question %1 (%2), which %3 of %4 got right.</source>
        <translation>Труднее всего оказался вопрос %1 (%2): верных ответов %3 из %4.</translation>
    </message>
    <message>
        <source>The marks are in %1, the results of each question in %2, and each student’s feedback in the folder %3.</source>
        <translation>Оценки записаны в %1, итоги по вопросам — в %2, а разбор для каждого студента — в папку %3.</translation>
    </message>
    <message>
        <source>%1, set %2</source>
        <translation>%1, вариант %2</translation>
    </message>
    <message>
        <source>It follows the scenario’s rule.</source>
        <translation>Оно следует правилу сценария.</translation>
    </message>
    <message>
        <source>The percentages count all %1 keys.</source>
        <translation>Проценты посчитаны по всем ключам (%1).</translation>
    </message>
    <message>
        <source>No key moved wrongly.</source>
        <translation>Ошибочных переездов нет.</translation>
    </message>
    <message>
        <source>rule: %1</source>
        <translation>надо: %1</translation>
    </message>
    <message>
        <source>was on %1</source>
        <translation>был на %1</translation>
    </message>
    <message>
        <source>%2, after %1 joins</source>
        <translation>%2 после добавления %1</translation>
    </message>
    <message>
        <source>%2, after %1 leaves</source>
        <translation>%2 после удаления %1</translation>
    </message>
    <message>
        <source>A correct ring</source>
        <translation>Правильное кольцо</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>&amp;Worksheets and Moodle quizzes…</source>
        <translation>&amp;Листы заданий и тесты для Moodle…</translation>
    </message>
    <message>
        <source>&amp;Make homework…</source>
        <translation>Создать &amp;домашнее задание…</translation>
    </message>
    <message>
        <source>Mar&amp;k homework…</source>
        <translation>Проверить дома&amp;шнее задание…</translation>
    </message>
    <message>
        <source>Check &amp;a program…</source>
        <translation>Проверить про&amp;грамму…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>Pick one [database], here or in the picture.</source>
        <translation>Выберите [одну/один] [базу] здесь или на рисунке.</translation>
    </message>
    <message>
        <source>Pick each [database] that applies, here or in the picture.</source>
        <translation>Выберите [каждую подходящую/каждый подходящий] [базу] здесь или на рисунке.</translation>
    </message>
    <message>
        <source>Pick each key that applies, here or in the picture.</source>
        <translation>Выберите все подходящие ключи здесь или на рисунке.</translation>
    </message>
    <message>
        <source>Pick a place on the ring, or type its position.</source>
        <translation>Выберите место на кольце или введите его позицию.</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Введите число.</translation>
    </message>
    <message>
        <source>Pick one answer.</source>
        <translation>Выберите один ответ.</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 МБ</translation>
    </message>
    <message>
        <source>Not quite: you predicted %1, but the outcome is %2.</source>
        <translation>Не совсем: ваш прогноз — %1, а получилось %2.</translation>
    </message>
    <message>
        <source>Right: you predicted %1.</source>
        <translation>Верно: ваш прогноз — %1.</translation>
    </message>
    <message>
        <source>Close enough: you predicted %1, and the outcome is %2.</source>
        <translation>Достаточно близко: ваш прогноз — %1, а получилось %2.</translation>
    </message>
    <message>
        <source>For %1, %2 and %3, so it stays.</source>
        <translation>Для %1: %2 и %3, поэтому ключ остаётся.</translation>
    </message>
    <message>
        <source>For %1, %2 but %3, so it moves.</source>
        <translation>Для %1: %2, но %3, поэтому ключ переезжает.</translation>
    </message>
    <message>
        <source>The copies of %1 are on %2, with %3 of them live.</source>
        <translation>Копии %1 лежат на %2; из них живых: %3.</translation>
    </message>
    <message>
        <source>The arc after %1 and up to %2 has length %3.</source>
        <translation>Дуга после %1 до %2 включительно имеет длину %3.</translation>
    </message>
    <message>
        <source>%1 Together that is %2 = %3.</source>
        <translation>%1 Всего %2 = %3.</translation>
    </message>
    <message>
        <source>Finger %1 of %2 starts at (%3 + %4) mod 64 = %5, and the first database from there is %6.</source>
        <translation>Указатель %1 базы %2 начинается с (%3 + %4) mod 64 = %5, и первая база оттуда — %6.</translation>
    </message>
    <message>
        <source>The next database after %1 is %2, which owns %3.</source>
        <translation>Следующая база после %1 — %2, и она владеет %3.</translation>
    </message>
    <message>
        <source>Of the fingers of %1, %2 comes closest to %3 without passing it.</source>
        <translation>Из указателей %1 ближе всего к %3, не перескакивая его, подходит %2.</translation>
    </message>
    <message>
        <source>%1 has the keys %2.</source>
        <translation>На %1 лежат ключи %2.</translation>
    </message>
    <message>
        <source>The query touches these ranges.</source>
        <translation>Запрос затрагивает такие диапазоны.</translation>
    </message>
    <message>
        <source>Markers with the same letter are virtual nodes of one database.</source>
        <translation>Метки с одной буквой — виртуальные узлы одной базы.</translation>
    </message>
    <message>
        <source>A crossed marker has failed.</source>
        <translation>Перечёркнутая метка означает отказ.</translation>
    </message>
    <message>
        <source>In a strict quorum, only the databases that had a key’s copies before the failure can answer.</source>
        <translation>При строгом кворуме отвечать могут только те базы, на которых копии ключа лежали до отказа.</translation>
    </message>
    <message>
        <source>Under modulo, a key’s hash is divided by the number of databases. Remainder 0 means A, remainder 1 means B, and so on.</source>
        <translation>При делении по модулю хеш ключа делят на число баз. Остаток 0 означает A, остаток 1 — B и так далее.</translation>
    </message>
    <message>
        <source>Key ranges keep the keys in alphabetical order. A range begins with the key that is written at its left edge.</source>
        <translation>Диапазоны хранят ключи в алфавитном порядке. Диапазон начинается с ключа, написанного у его левого края.</translation>
    </message>
    <message>
        <source>Homework on consistent hashing</source>
        <translation>Домашнее задание по согласованному хешированию</translation>
    </message>
    <message>
        <source>The owner of a key</source>
        <translation>Владелец ключа</translation>
    </message>
    <message>
        <source>A database joins</source>
        <translation>Добавление базы</translation>
    </message>
    <message>
        <source>A database fails</source>
        <translation>Отказ базы</translation>
    </message>
    <message>
        <source>Where the copies are</source>
        <translation>Где лежат копии</translation>
    </message>
    <message>
        <source>The best new position</source>
        <translation>Лучшая новая позиция</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>По модулю</translation>
    </message>
    <message>
        <source>Chord fingers</source>
        <translation>Указатели Chord</translation>
    </message>
    <message>
        <source>Chord routes</source>
        <translation>Маршруты Chord</translation>
    </message>
    <message>
        <source>The keys and their hashes are %1.</source>
        <translation>Ключи и их хеши: %1.</translation>
    </message>
    <message>
        <source>Clockwise, the ring has %1.</source>
        <translation>По часовой стрелке на кольце стоят %1.</translation>
    </message>
    <message>
        <source>Clockwise, the ring has %1. It has these keys: %2.</source>
        <translation>По часовой стрелке на кольце стоят %1. Ключи на нём: %2.</translation>
    </message>
    <message>
        <source>Under modulo, %1 joins, so the hashes are divided by %2 instead of %3. Which keys move?</source>
        <translation>При делении по модулю добавили %1, и теперь хеши делят на %2, а не на %3. Какие ключи переедут?</translation>
    </message>
    <message>
        <source>How many of the 100 positions does %1 own, with its three virtual nodes together?</source>
        <translation>Сколько из 100 позиций принадлежит %1, если сложить все три её виртуальных узла?</translation>
    </message>
    <message>
        <source>A read needs a strict quorum of two of a key’s three copies. %1 have failed. Which keys cannot be read?</source>
        <translation>Для чтения нужен строгий кворум: две копии ключа из трёх. Отказали %1. Какие ключи нельзя прочитать?</translation>
    </message>
    <message>
        <source>In this Chord ring, which database is finger %1 of %2?</source>
        <translation>На какую базу этого кольца Chord ведёт указатель %1 базы %2?</translation>
    </message>
    <message>
        <source>In this Chord ring, %1 looks up %2. Which databases is the lookup passed to, the owner included?</source>
        <translation>На этом кольце Chord база %1 ищет %2. Каким базам будет передан запрос, считая владельца?</translation>
    </message>
    <message>
        <source>A query wants every key from “%1” to “%2”, both included. Which databases must it ask?</source>
        <translation>Запросу нужны все ключи от «%1» до «%2» включительно. К каким базам он должен обратиться?</translation>
    </message>
    <message>
        <source>A database’s positions should depend only on its name, so that every client finds the same owner. If they do, check that the ring stays sorted by position.</source>
        <translation>Позиции базы должны зависеть только от её имени, чтобы все клиенты находили одного и того же владельца. Если это так, проверьте, что кольцо остаётся отсортированным по позициям.</translation>
    </message>
    <message>
        <source>The other databases must keep their positions when one joins or leaves, and the ring must stay sorted by position.</source>
        <translation>Когда базу добавляют или удаляют, остальные базы должны оставаться на своих позициях, а кольцо — отсортированным по позициям.</translation>
    </message>
    <message>
        <source>Use about 100 virtual nodes for each database, and a hash that spreads similar names well. Keys and virtual nodes must use the same range of positions.</source>
        <translation>Дайте каждой базе около 100 виртуальных узлов и возьмите хеш, который хорошо разбрасывает похожие имена. У ключей и виртуальных узлов должен быть один диапазон позиций.</translation>
    </message>
    <message>
        <source>It looks as if each database has only one position, since each newcomer takes keys from only one other database. Give each database about 100 virtual nodes, and hash a different label for each, such as A_0 and A_1.</source>
        <translation>Похоже, у каждой базы только одна позиция: каждая новая база забирает ключи лишь у одной другой. Дайте каждой базе около 100 виртуальных узлов и хешируйте для каждого свою метку, например A_0 и A_1.</translation>
    </message>
    <message>
        <source>%1 could not be started (%2). Give the whole command, such as “python3 ring.py” or “./ring”.</source>
        <translation>Не удалось запустить %1 (%2). Укажите команду целиком, например «python3 ring.py» или «./ring».</translation>
    </message>
    <message>
        <source>The program must print one line for each “get”, and nothing else. Lines expected: %1. Lines printed: %2. Send any other output to standard error.</source>
        <translation>Программа должна выводить одну строку на каждый «get» и больше ничего. Ожидалось строк: %1. Выведено строк: %2. Всё остальное выводите в поток ошибок.</translation>
    </message>
    <message>
        <source>Where a check has keys to show, they are drawn here, beside a correct ring.</source>
        <translation>Если у проверки есть ключи для показа, они нарисованы здесь, рядом с правильным кольцом.</translation>
    </message>
    <message>
        <source>Failed “%1”: %2</source>
        <translation>Ошибка в «%1»: %2</translation>
    </message>
    <message>
        <source>Passed “%1”: %2</source>
        <translation>Пройдена «%1»: %2</translation>
    </message>
    <message>
        <source>Not checked “%1”: %2</source>
        <translation>Пропущена «%1»: %2</translation>
    </message>
    <message>
        <source>Not answered yet: %1.</source>
        <translation>Пока без ответа: %1.</translation>
    </message>
    <message>
        <source>The right answer is %1.</source>
        <translation>Верный ответ — %1.</translation>
    </message>
    <message>
        <source>The right answer is not known yet: %1.</source>
        <translation>Верный ответ пока неизвестен: %1.</translation>
    </message>
    <message>
        <source>Beside each choice but the last, give the highest value of the figure for which that choice is right.</source>
        <translation>Рядом с каждым вариантом, кроме последнего, укажите наибольшее значение показателя, при котором этот вариант верен.</translation>
    </message>
    <message>
        <source>Set %1, continued</source>
        <translation>Вариант %1, продолжение</translation>
    </message>
    <message>
        <source>Every key that moves goes to %1.</source>
        <translation>Каждый переезжающий ключ попадает на %1.</translation>
    </message>
    <message>
        <source>Only the keys of %1 move.</source>
        <translation>Переезжают только ключи %1.</translation>
    </message>
    <message>
        <source>The busiest database has %1 its fair share.</source>
        <translation>У самой загруженной базы %1 от справедливой доли.</translation>
    </message>
    <message>
        <source>Each key has one owner, the same in every run.</source>
        <translation>У каждого ключа один владелец, одинаковый при любом запуске.</translation>
    </message>
    <message>
        <source>The crossed keys belong to no current database: %1 of these %2.</source>
        <translation>Ключи с крестиком не принадлежат ни одной текущей базе: %1 из %2.</translation>
    </message>
    <message>
        <source>The crossed keys have another owner under the rule: %1 of these %2.</source>
        <translation>У ключей с крестиком по правилу другой владелец: %1 из %2.</translation>
    </message>
    <message>
        <source>The crossed keys moved, but should have stayed: %1 of these %2.</source>
        <translation>Ключи с крестиком переехали, хотя должны были остаться: %1 из %2.</translation>
    </message>
    <message>
        <source>The crossed keys had another owner in the other run: %1 of these %2.</source>
        <translation>У ключей с крестиком в другом запуске был другой владелец: %1 из %2.</translation>
    </message>
    <message>
        <source>A Chord ring has only the positions 0 to 63, and the number in a name is its position. Fingers 1 to 6 of a database start 1, 2, 4, 8, 16 and 32 positions ahead of it. Each finger is the first database at or after its start.</source>
        <translation>На кольце Chord есть только позиции от 0 до 63, и число в имени — это позиция. Указатели базы с 1-го по 6-й начинаются на 1, 2, 4, 8, 16 и 32 позиции впереди неё. Каждый указатель — первая база в его начале или дальше.</translation>
    </message>
    <message>
        <source>A Chord database passes a lookup to the next database if that one owns the key. Otherwise it passes the lookup to its finger that is closest before the key.</source>
        <translation>База в Chord передаёт запрос следующей базе, если та владеет ключом. Иначе она передаёт запрос своему указателю, ближайшему перед ключом.</translation>
    </message>
    <message>
        <source>A key’s owner is the first database at or after the key.</source>
        <translation>Владелец ключа — первая база на позиции ключа или дальше.</translation>
    </message>
    <message>
        <source>The longest arc runs from %1 to %2, and has length %3. A new database at one of the right positions cuts it in two, and leaves no arc on the ring longer than %4. No other position does better.</source>
        <translation>Самая длинная дуга идёт от %1 до %2, её длина — %3. Новая база на одной из верных позиций делит её надвое, и на кольце не остаётся дуг длиннее %4. Ни одна другая позиция не даёт лучшего.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Для этого не хватает памяти.</translation>
    </message>
    <message>
        <source>%1 Ringlab has gone back to what it showed before.</source>
        <translation>%1 Ringlab вернулся к тому, что показывал раньше.</translation>
    </message>
    <message>
        <source>%1 Lower the number of keys, or open another scenario.</source>
        <translation>%1 Уменьшите число ключей или откройте другой сценарий.</translation>
    </message>
</context>
</TS>
