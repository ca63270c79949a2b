<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Text</name>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>The language: en, es or ru.</source>
        <translation>El idioma: en, es o ru.</translation>
    </message>
    <message>
        <source>The state after N steps. Default: all of them.</source>
        <translation>El estado tras N pasos. Por defecto: todos.</translation>
    </message>
    <message>
        <source>Only pane N of a comparison, from 1.</source>
        <translation>Solo el panel N de una comparación, contando desde 1.</translation>
    </message>
    <message>
        <source>export, experiment: the pixels. Default: 1920x1080, or 960x540 for a GIF.</source>
        <translation>export, experiment: los píxeles. Por defecto: 1920x1080, o 960x540 para un GIF.</translation>
    </message>
    <message>
        <source>export: step, before-after, all-steps, each-step, question or handout.</source>
        <translation>export: step, before-after, all-steps, each-step, question o handout.</translation>
    </message>
    <message>
        <source>export, experiment: white, transparent, dark or print.</source>
        <translation>export, experiment: white, transparent, dark o print.</translation>
    </message>
    <message>
        <source>export: leaves the load chart out.</source>
        <translation>export: omite el gráfico de carga.</translation>
    </message>
    <message>
        <source>export: the same axis for every step.</source>
        <translation>export: el mismo eje en todos los pasos.</translation>
    </message>
    <message>
        <source>export: the size of type, from 0.6 to 1.3.</source>
        <translation>export: el tamaño de letra, de 0.6 a 1.3.</translation>
    </message>
    <message>
        <source>export: your own caption.</source>
        <translation>export: tu propio pie de figura.</translation>
    </message>
    <message>
        <source>export: the animation as numbered PNG files.</source>
        <translation>export: la animación como archivos PNG numerados.</translation>
    </message>
    <message>
        <source>worksheet: how many different ones.</source>
        <translation>worksheet: cuántas hojas distintas.</translation>
    </message>
    <message>
        <source>experiment: %1.</source>
        <translation>experiment: %1.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not %3</source>
        <translation>--%1 debe ser %2, no %3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>like 1920x1080, with sides from %1 to %2</source>
        <translation>de la forma 1920x1080, con lados de %1 a %2</translation>
    </message>
    <message>
        <source>a number from 0.6 to 1.3</source>
        <translation>un número de 0.6 a 1.3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>--%1 does not go with this command</source>
        <translation>--%1 no se usa con este comando</translation>
    </message>
    <message>
        <source>%1 is not an experiment. These are:
%2</source>
        <translation>%1 no es un experimento. Los disponibles son:
%2</translation>
    </message>
    <message>
        <source>--frames needs a file that ends in .png</source>
        <translation>--frames necesita un archivo terminado en .png</translation>
    </message>
    <message>
        <source>%1 takes one scenario file</source>
        <translation>%1 requiere un único archivo de escenario</translation>
    </message>
    <message>
        <source>%1 is not a command</source>
        <translation>%1 no es un comando</translation>
    </message>
    <message>
        <source>Ringlab teaches consistent hashing. Without a command it opens the window.

Commands:
%1</source>
        <translation>Ringlab enseña hashing consistente. Sin un comando, abre la ventana.

Comandos:
%1</translation>
    </message>
    <message>
        <source>[COMMAND] [FILE]</source>
        <translation>[COMANDO] [ARCHIVO]</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>no se pudo escribir la salida</translation>
    </message>
    <message>
        <source>there is no step %1; the last is %2</source>
        <translation>no existe el paso %1; el último es el %2</translation>
    </message>
    <message>
        <source>there is no pane %1</source>
        <translation>no existe el panel %1</translation>
    </message>
    <message>
        <source>there is no display, so the window cannot open. These commands need none:
%1</source>
        <translation>no hay pantalla, así que la ventana no puede abrirse. Estos comandos no la necesitan:
%1</translation>
    </message>
    <message>
        <source>%1
Try “ringlab --help”.</source>
        <translation>%1
Prueba «ringlab --help».</translation>
    </message>
    <message>
        <source>there is not enough memory for this scenario</source>
        <translation>no hay memoria suficiente para este escenario</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is %2 bytes long; the limit is %3</source>
        <translation>%1 ocupa %2 bytes; el límite es %3</translation>
    </message>
    <message>
        <source>%1 holds a control character, such as a tab or a line break</source>
        <translation>%1 contiene un carácter de control, como un tabulador o un salto de línea</translation>
    </message>
    <message>
        <source>there cannot be more copies or failures than databases</source>
        <translation>no puede haber más copias ni más fallos que bases</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>no se puede abrir: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>brackets are nested deeper than any scenario needs</source>
        <translation>hay más niveles de anidamiento de los que necesita ningún escenario</translation>
    </message>
    <message>
        <source>this list is longer than the limit of %1</source>
        <translation>esta lista supera el límite de %1</translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation>el campo %1 aparece dos veces</translation>
    </message>
    <message>
        <source>there are more fields here than any scenario has</source>
        <translation>aquí hay más campos de los que tiene ningún escenario</translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation>el texto %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>use straight double quotes</source>
        <translation>usa comillas dobles rectas</translation>
    </message>
    <message>
        <source>remove the comma before the closing bracket</source>
        <translation>quita la coma antes del corchete o la llave de cierre</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON no admite comentarios</translation>
    </message>
    <message>
        <source>check the commas, quotes and brackets near here</source>
        <translation>revisa las comas, comillas, corchetes y llaves cercanos</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>is not a scenario: a scenario is JSON that starts with {&quot;ringlab&quot;: 1</source>
        <translation>no es un escenario: un escenario es un JSON que empieza por {&quot;ringlab&quot;: 1</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1); %2</source>
        <translation>no es JSON válido (%1); %2</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>debe ser %1, no %2</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>texto entre comillas dobles</translation>
    </message>
    <message>
        <source>holds half of a \u surrogate pair</source>
        <translation>contiene solo la mitad de un par sustituto \u</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a number this large would be rounded; put its digits in double quotes</source>
        <translation>un número tan grande se redondearía; pon sus dígitos entre comillas dobles</translation>
    </message>
    <message>
        <source>a whole number from 0 to 2^64 − 1</source>
        <translation>un número entero de 0 a 2^64 − 1</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation>campo desconocido %1; aquí los campos son %2</translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation>falta el campo %1</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>has %1 items; the limit is %2</source>
        <translation>tiene %1 elementos; el límite es %2</translation>
    </message>
    <message>
        <source>&quot;2^32&quot;, &quot;2^64&quot; or a whole number from %1</source>
        <translation>&quot;2^32&quot;, &quot;2^64&quot; o un número entero a partir de %1</translation>
    </message>
    <message>
        <source>a prime, such as %1</source>
        <translation>un número primo, como %1</translation>
    </message>
    <message>
        <source>token %1</source>
        <translation>token %1</translation>
    </message>
    <message>
        <source>needs at least one position</source>
        <translation>necesita al menos una posición</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>elemento %1</translation>
    </message>
    <message>
        <source>needs a weight or tokens</source>
        <translation>necesita un peso (weight) o tokens</translation>
    </message>
    <message>
        <source>a rack’s name</source>
        <translation>el nombre de un rack</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>clave %1</translation>
    </message>
    <message>
        <source>format version %1 needs a newer Ringlab; this one reads version %2</source>
        <translation>la versión %1 del formato requiere un Ringlab más reciente; este lee la versión %2</translation>
    </message>
    <message>
        <source>the format version, %1</source>
        <translation>la versión del formato, %1</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>nodo %1</translation>
    </message>
    <message>
        <source>pane %1</source>
        <translation>panel %1</translation>
    </message>
    <message>
        <source>needs at least two panes</source>
        <translation>necesita al menos dos paneles</translation>
    </message>
    <message>
        <source>is not a scenario: the field &quot;ringlab&quot;: 1 is missing</source>
        <translation>no es un escenario: falta el campo &quot;ringlab&quot;: 1</translation>
    </message>
    <message>
        <source>would be larger than the limit of %1 MiB, and could not be opened again</source>
        <translation>superaría el límite de %1 MiB y no podría volver a abrirse</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>%1 has a token at %2, outside the space (0 to %3)</source>
        <translation>%1 tiene un token en %2, fuera del espacio (de 0 a %3)</translation>
    </message>
    <message>
        <source>no [database] in the rack %1 can do that at this point</source>
        <translation>[ninguna/ningún] [base] del rack %1 puede hacer eso en este punto</translation>
    </message>
    <message>
        <source>there is already a database named %1</source>
        <translation>ya hay una base llamada %1</translation>
    </message>
    <message>
        <source>there is already a [database] named %1</source>
        <translation>ya hay [una/un] [base] [llamada/llamado] %1</translation>
    </message>
    <message>
        <source>%1 has already failed</source>
        <translation>%1 ya está [caída/caído]</translation>
    </message>
    <message>
        <source>%1 has not failed, so it cannot recover</source>
        <translation>%1 no está [caída/caído], así que no puede recuperarse</translation>
    </message>
    <message>
        <source>the space is larger than this hash can fill: it gives only 2^%1 values</source>
        <translation>el espacio es mayor de lo que este hash puede llenar: solo da 2^%1 valores</translation>
    </message>
    <message>
        <source>the key %1 is pinned at %2, outside the space (0 to %3)</source>
        <translation>la clave %1 está fijada en %2, fuera del espacio (de 0 a %3)</translation>
    </message>
    <message>
        <source>there is no [database] named %1 at this point</source>
        <translation>no hay [ninguna/ningún] [base] [llamada/llamado] %1 en este punto</translation>
    </message>
    <message>
        <source>a [database] needs a name</source>
        <translation>[una/un] [base] necesita un nombre</translation>
    </message>
    <message>
        <source>the weight of %1 must be above 0 and at most %2</source>
        <translation>el peso de %1 debe ser mayor que 0 y no superar %2</translation>
    </message>
    <message>
        <source>the limit is %1 databases</source>
        <translation>el límite es de %1 bases</translation>
    </message>
    <message>
        <source>the limit is %1 [databases]</source>
        <translation>el límite es de %1 [bases]</translation>
    </message>
    <message>
        <source>that makes %1 virtual nodes (tokens) in all; the limit is %2</source>
        <translation>serían %1 nodos virtuales (tokens) en total; el límite es %2</translation>
    </message>
    <message>
        <source>that makes %1 copies of keys in all; the limit is %2</source>
        <translation>serían %1 copias de claves en total; el límite es %2</translation>
    </message>
    <message>
        <source>the limit is %1 steps</source>
        <translation>el límite es de %1 pasos</translation>
    </message>
    <message>
        <source>the limit is %1 detours within each other; keep or leave one first</source>
        <translation>el límite es de %1 desvíos anidados; antes conserva o abandona uno</translation>
    </message>
    <message>
        <source>the key %1 is listed twice</source>
        <translation>la clave %1 aparece dos veces</translation>
    </message>
    <message>
        <source>that makes %1 keys; the limit is %2</source>
        <translation>serían %1 claves; el límite es %2</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3 to %4)</source>
        <translation>%1: %2 (de %3 a %4)</translation>
    </message>
    <message>
        <source>most</source>
        <translation>máx.</translation>
    </message>
    <message>
        <source>median</source>
        <translation>mediana</translation>
    </message>
    <message>
        <source>least</source>
        <translation>mín.</translation>
    </message>
    <message>
        <source>%1 at the start.</source>
        <translation>%1 al inicio.</translation>
    </message>
    <message>
        <source>%1 after step %2.</source>
        <translation>%1 tras el paso %2.</translation>
    </message>
    <message>
        <source>Keys per [database]</source>
        <translation>Claves por [base]</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>parte justa</translation>
    </message>
    <message>
        <source>full</source>
        <translation>[llena/lleno]</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live [databases]</source>
        <translation>
            <numerusform>%Ln [base] [activa/activo]</numerusform>
            <numerusform>%Ln [bases] [activas/activos]</numerusform>
        </translation>
    </message>
    <message>
        <source>busiest: %1</source>
        <translation>más [cargada/cargado]: %1</translation>
    </message>
    <message>
        <source>lightest: %1</source>
        <translation>menos [cargada/cargado]: %1</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Question %1 of %2 · Right so far: %3 of %4</source>
        <translation>Pregunta %1 de %2 · Aciertos: %3 de %4</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Correcto: %1.</translation>
    </message>
    <message>
        <source>Not quite. The answer: %1.</source>
        <translation>No del todo. La respuesta: %1.</translation>
    </message>
    <message>
        <source>there is no such lesson; these are: %1</source>
        <translation>no existe esa lección; las disponibles son: %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver respuesta</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Note and question</source>
        <translation>Nota y pregunta</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Asked before the outcome is shown</source>
        <translation>Se plantea antes de mostrar el resultado</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Shown with the outcome</source>
        <translation>Se muestra con el resultado</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Insert a live figure</source>
        <translation>Insertar cifra dinámica</translation>
    </message>
    <message>
        <source>Show the lookup of %1</source>
        <translation>Mostrar la búsqueda de %1</translation>
    </message>
    <message>
        <source>Reads as</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Not accepted: %1.</source>
        <translation>No se acepta: %1.</translation>
    </message>
    <message>
        <source>Consistent hashing · set %1</source>
        <translation>Hashing consistente · serie %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>The ring has positions 0 to 99. The numbers in brackets are positions.</source>
        <translation>El anillo tiene posiciones de 0 a 99. Los números entre paréntesis son posiciones.</translation>
    </message>
    <message>
        <source>A key belongs to the first marker at or after its position, clockwise. After 99 comes 0.</source>
        <translation>Una clave pertenece al primer marcador en su posición o después, en sentido horario. Tras el 99 viene el 0.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Respuesta:</translation>
    </message>
    <message>
        <source>Answer key · set %1</source>
        <translation>Soluciones · serie %1</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>First set number</source>
        <translation>Primera serie</translation>
    </message>
    <message>
        <source>Exported %1 and %2.</source>
        <translation>Se exportaron %1 y %2.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>No se cambió nada: %1.</translation>
    </message>
    <message>
        <source>No [database] has failed.</source>
        <translation>No hay [ninguna/ningún] [base] [caída/caído].</translation>
    </message>
    <message>
        <source>Select a failed [database] first.</source>
        <translation>Selecciona primero [una/un] [base] [caída/caído].</translation>
    </message>
    <message>
        <source>The selection has already failed. Select a live [database].</source>
        <translation>Lo seleccionado ya falló. Selecciona [una/un] [base] [activa/activo].</translation>
    </message>
    <message>
        <source>Select a [database] first: click it, or press Down.</source>
        <translation>Selecciona primero [una/un] [base]: haz clic en [ella/él] o pulsa Abajo.</translation>
    </message>
    <message>
        <source>There are no racks yet. The Database menu makes them.</source>
        <translation>Aún no hay racks. Se crean en el menú Base de datos.</translation>
    </message>
    <message>
        <source>Select a [database] in the rack first.</source>
        <translation>Selecciona primero [una/un] [base] del rack.</translation>
    </message>
    <message>
        <source>Change racks</source>
        <translation>Cambiar racks</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Select one [database] first: click it, or press Down.</source>
        <translation>Selecciona primero [una/un] [sola/solo] [base]: haz clic en [ella/él] o pulsa Abajo.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Placement depends on a hash of the name, so %1 now has other keys.</source>
        <translation>La colocación depende del hash del nombre, así que %1 tiene ahora otras claves.</translation>
    </message>
    <message>
        <source>Its virtual nodes are pinned, so only its fair share changed. Release them to apply the weight.</source>
        <translation>Sus nodos virtuales están fijados, así que solo cambió su parte justa. Suéltalos para aplicar el peso.</translation>
    </message>
    <message>
        <source>That weight rounds to the same number of virtual nodes, so only the fair shares changed.</source>
        <translation>Ese peso se redondea al mismo número de nodos virtuales, así que solo cambiaron las partes justas.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Release pins</source>
        <translation>Soltar nodos fijados</translation>
    </message>
    <message>
        <source>Change virtual nodes</source>
        <translation>Cambiar nodos virtuales</translation>
    </message>
    <message>
        <source>Change copies</source>
        <translation>Cambiar copias</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>Cambiar un ajuste</translation>
    </message>
    <message>
        <source>This takes effect once there are racks, and two or more copies.</source>
        <translation>Tendrá efecto cuando haya racks y dos o más copias.</translation>
    </message>
    <message>
        <source>%1 has no luck in it to reshuffle.</source>
        <translation>En %1 no hay azar que barajar.</translation>
    </message>
    <message>
        <source>Evenly spaced virtual nodes have no luck in them to reshuffle.</source>
        <translation>Con nodos virtuales equidistantes no hay azar que barajar.</translation>
    </message>
    <message>
        <source>There is nothing to reshuffle: no virtual node is placed by a hash.</source>
        <translation>No hay nada que barajar: ningún nodo virtual se coloca por hash.</translation>
    </message>
    <message>
        <source>Your own keys stay. Remove them under “Your keys”.</source>
        <translation>Tus claves se conservan. Quítalas en «Tus claves».</translation>
    </message>
    <message>
        <source>Change the number of keys</source>
        <translation>Cambiar el número de claves</translation>
    </message>
    <message>
        <source>Change your keys</source>
        <translation>Cambiar tus claves</translation>
    </message>
    <message>
        <source>The start is not a step, so it cannot be deleted.</source>
        <translation>El inicio no es un paso, así que no se puede eliminar.</translation>
    </message>
    <message>
        <source>Delete step</source>
        <translation>Eliminar paso</translation>
    </message>
    <message>
        <source>This is already the start.</source>
        <translation>Esto ya es el inicio.</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Empezar desde aquí</translation>
    </message>
    <message>
        <source>Go back from the detour</source>
        <translation>Volver del desvío</translation>
    </message>
    <message>
        <source>Keep the detour</source>
        <translation>Conservar desvío</translation>
    </message>
    <message>
        <source>The start has nothing to play. Add, fail or remove a [database] to make a step.</source>
        <translation>En el inicio no hay nada que reproducir. Añade, haz fallar o quita [una/un] [base] para crear un paso.</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Running the trials…</source>
        <translation>Ejecutando los ensayos…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run with the next seed</source>
        <translation>Repetir con otra semilla</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>La exportación falló.</translation>
    </message>
    <message>
        <source>Across: %1. Up: %2.</source>
        <translation>Horizontal: %1. Vertical: %2.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>No hay memoria suficiente para una imagen de este tamaño.</translation>
    </message>
    <message>
        <source>A Ringlab figure</source>
        <translation>Una figura de Ringlab</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG vectors</source>
        <translation>SVG vectorial</translation>
    </message>
    <message>
        <source>PDF vectors</source>
        <translation>PDF vectorial</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animación GIF</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Fotogramas PNG numerados</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Este paso</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>Every step, in one</source>
        <translation>Todos los pasos juntos</translation>
    </message>
    <message>
        <source>Every step, a file or page each</source>
        <translation>Un archivo o página por paso</translation>
    </message>
    <message>
        <source>Question and answer</source>
        <translation>Pregunta y respuesta</translation>
    </message>
    <message>
        <source>Handout with notes</source>
        <translation>Apuntes con notas</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>White, no colour</source>
        <translation>Blanco, sin color</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositiva, 16:9</translation>
    </message>
    <message>
        <source>Slide, 4:3</source>
        <translation>Diapositiva, 4:3</translation>
    </message>
    <message>
        <source>Slide, 4K</source>
        <translation>Diapositiva, 4K</translation>
    </message>
    <message>
        <source>Small, for a GIF</source>
        <translation>Pequeño, para GIF</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Page, upright</source>
        <translation>Página vertical</translation>
    </message>
    <message>
        <source>Written from the figures</source>
        <translation>Se genera con las cifras</translation>
    </message>
    <message>
        <source>Include the load chart</source>
        <translation>Incluir el gráfico de carga</translation>
    </message>
    <message>
        <source>Same axis for every step</source>
        <translation>Mismo eje en todos los pasos</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message numerus="yes">
        <source>A table with a row for each of the %Ln keys: its name, position, owner and further copies.</source>
        <translation>
            <numerusform>Una tabla con una fila para %Ln clave: su nombre, posición, propietaria y demás copias.</numerusform>
            <numerusform>Una tabla con una fila para cada una de las %Ln claves: su nombre, posición, propietaria y demás copias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>Se exportaron los archivos de %1 a %2.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>A handout is a PDF.</source>
        <translation>Los apuntes se exportan en PDF.</translation>
    </message>
    <message>
        <source>An animation shows this step, or every step in one.</source>
        <translation>Una animación muestra este paso, o todos los pasos juntos.</translation>
    </message>
    <message>
        <source>This export also writes files that exist already, such as %1. Replace them?</source>
        <translation>Esta exportación también escribe archivos que ya existen, como %1. ¿Reemplazarlos?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>A comparison fills a figure with one step. Export this step, or a file for each.</source>
        <translation>Al comparar, un solo paso llena la figura. Exporta este paso, o un archivo por paso.</translation>
    </message>
    <message>
        <source>One picture holds the start and up to %1 steps. Export a file for each step instead.</source>
        <translation>En una imagen caben el inicio y hasta %1 pasos. Exporta un archivo por paso.</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>Paso %1 · %2</translation>
    </message>
    <message>
        <source>The start has no “before”. Choose a later step.</source>
        <translation>El inicio no tiene un «antes». Elige un paso posterior.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>A question needs a ring with a live [database].</source>
        <translation>Una pregunta necesita un anillo con [una/un] [base] [activa/activo].</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>[caída/caído]</translation>
    </message>
    <message>
        <source>×%1 · %2</source>
        <comment>weight, keys</comment>
        <translation>×%1 · %2</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>[Databases]</source>
        <translation>[Bases]</translation>
    </message>
    <message>
        <source>Keys left with no owner</source>
        <translation>Claves sin propietaria</translation>
    </message>
    <message>
        <source>Keys moved</source>
        <translation>Claves movidas</translation>
    </message>
    <message>
        <source>They are listed under “Moved keys”.</source>
        <translation>Se enumeran en «Claves movidas».</translation>
    </message>
    <message>
        <source>%1 (fair share: %2)</source>
        <translation>%1 (parte justa: %2)</translation>
    </message>
    <message>
        <source>In brackets: the fair share of what joined or left. A ring with hashed virtual nodes is expected to move that many.</source>
        <translation>Entre paréntesis: la parte justa de lo que entró o salió. Es lo que se espera que mueva un anillo con nodos virtuales colocados por hash.</translation>
    </message>
    <message>
        <source>Busiest ÷ fair share</source>
        <translation>Máx. ÷ parte justa</translation>
    </message>
    <message>
        <source>1.00× would be a perfect balance.</source>
        <translation>1,00× sería un equilibrio perfecto.</translation>
    </message>
    <message>
        <source>…between other [databases]</source>
        <translation>…entre [otras/otros] [bases]</translation>
    </message>
    <message>
        <source>Moves between [databases] that this step did not touch are wasted work.</source>
        <translation>Mover claves entre [bases] que este paso no tocó es trabajo inútil.</translation>
    </message>
    <message>
        <source>Copies sent</source>
        <translation>Copias enviadas</translation>
    </message>
    <message>
        <source>The data that crossed the network in this step.</source>
        <translation>Los datos que cruzaron la red en este paso.</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Tamaño de tabla</translation>
    </message>
    <message>
        <source>What every client must keep in order to look keys up.</source>
        <translation>Lo que cada cliente debe guardar para buscar claves.</translation>
    </message>
    <message>
        <source>Keys lost</source>
        <translation>Claves perdidas</translation>
    </message>
    <message>
        <source>Their last copy was removed while it was failed.</source>
        <translation>Su última copia se eliminó con [una/un] [base] [caída/caído].</translation>
    </message>
    <message>
        <source>Keys unavailable</source>
        <translation>Claves no disponibles</translation>
    </message>
    <message>
        <source>Keys misrouted</source>
        <translation>Claves mal dirigidas</translation>
    </message>
    <message>
        <source>A live [database] has their data, but their owner does not.</source>
        <translation>[Una/Un] [base] [activa/activo] tiene sus datos, pero su propietaria no.</translation>
    </message>
    <message>
        <source>Keys short of a copy</source>
        <translation>Claves faltas de copia</translation>
    </message>
    <message>
        <source>They have fewer live copies than they should.</source>
        <translation>Tienen menos copias activas de las que deberían.</translation>
    </message>
    <message>
        <source>Any name, such as alice</source>
        <translation>Un nombre, como alice</translation>
    </message>
    <message>
        <source>Find a key</source>
        <translation>Buscar una clave</translation>
    </message>
    <message>
        <source>Your keys</source>
        <translation>Tus claves</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %Ln generated keys too</source>
        <translation>
            <numerusform>Conservar también %Ln clave generada</numerusform>
            <numerusform>Conservar también las %Ln claves generadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or paste one key a line. Up to 30 are named on the ring.</source>
        <translation>Escribe o pega una clave por línea. El anillo muestra el nombre de hasta 30.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines repeated a key; each key counts once.</source>
        <translation>
            <numerusform>%Ln línea repetía una clave; cada clave cuenta una vez.</numerusform>
            <numerusform>%Ln líneas repetían una clave; cada clave cuenta una vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Moved keys</source>
        <translation>Claves movidas</translation>
    </message>
    <message>
        <source>No key changed owner here.</source>
        <translation>Aquí ninguna clave cambió de propietaria.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>Only a ring can be zoomed.</source>
        <translation>Solo se puede ampliar un anillo.</translation>
    </message>
    <message>
        <source>Virtual nodes each</source>
        <translation>Nodos virtuales/[base]</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Particiones</translation>
    </message>
    <message>
        <source>Slots (a prime)</source>
        <translation>Casillas (primo)</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondeos</translation>
    </message>
    <message>
        <source>Full at, % of fair</source>
        <translation>Tope, % de lo justo</translation>
    </message>
    <message>
        <source>Copies of each key</source>
        <translation>Copias por clave</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>The same steps on another ring, to see how much was luck</source>
        <translation>Los mismos pasos en otro anillo, para ver cuánto fue azar</translation>
    </message>
    <message>
        <source>Your keys…</source>
        <translation>Tus claves…</translation>
    </message>
    <message>
        <source>Type or paste keys of your own</source>
        <translation>Escribe o pega tus propias claves</translation>
    </message>
    <message>
        <source>Another number…</source>
        <translation>Otro número…</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>How many positions does the ring have?</source>
        <translation>¿Cuántas posiciones tiene el anillo?</translation>
    </message>
    <message>
        <source>it must be a whole number from %1</source>
        <translation>debe ser un número entero a partir de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes land on a taken position.</source>
        <translation>
            <numerusform>%Ln nodo virtual cae en una posición ocupada.</numerusform>
            <numerusform>%Ln nodos virtuales caen en posiciones ocupadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Inicio: %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Común</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Ring and modulo</source>
        <translation>Anillo y módulo</translation>
    </message>
    <message>
        <source>Ring, modulo and fixed partitions</source>
        <translation>Anillo, módulo y particiones fijas</translation>
    </message>
    <message>
        <source>Ring, rendezvous, jump and Maglev</source>
        <translation>Anillo, rendezvous, salto y Maglev</translation>
    </message>
    <message>
        <source>1 and 100 virtual nodes, on 10,000 keys</source>
        <translation>1 y 100 nodos virtuales, con 10.000 claves</translation>
    </message>
    <message>
        <source>A good hash and a bad one</source>
        <translation>Un hash bueno y uno malo</translation>
    </message>
    <message>
        <source>Too few partitions, enough, and too many</source>
        <translation>Pocas particiones, suficientes y demasiadas</translation>
    </message>
    <message>
        <source>Add a pane</source>
        <translation>Añadir un panel</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Copies on different racks</source>
        <translation>Copias en racks distintos</translation>
    </message>
    <message>
        <source>Racks ignored</source>
        <translation>Racks ignorados</translation>
    </message>
    <message>
        <source>Close this pane</source>
        <translation>Cerrar este panel</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>propietaria</translation>
    </message>
    <message>
        <source>further copy</source>
        <translation>otra copia</translation>
    </message>
    <message>
        <source>previous owner</source>
        <translation>propietaria anterior</translation>
    </message>
    <message numerus="yes">
        <source>A sample of the %Ln keys</source>
        <translation>
            <numerusform>Una muestra de %Ln clave</numerusform>
            <numerusform>Una muestra de las %Ln claves</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; one in %2 is shown</source>
        <translation>%1; se muestra una de cada %2</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movida</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Its strategy, and the settings that are its own.</source>
        <translation>Su estrategia y sus ajustes propios.</translation>
    </message>
    <message>
        <source>Keys whose owner changed in this step.</source>
        <translation>Claves que cambiaron de propietaria en este paso.</translation>
    </message>
    <message>
        <source>Least possible</source>
        <translation>Mínimo posible</translation>
    </message>
    <message>
        <source>The fewest moves that would have given this pane’s loads.</source>
        <translation>El mínimo de movimientos que habría dado las cargas de este panel.</translation>
    </message>
    <message>
        <source>For even loads</source>
        <translation>Para igualar</translation>
    </message>
    <message>
        <source>The fair share of what joined or left: what keeps even loads even.</source>
        <translation>La parte justa de lo que entró o salió: lo que mantiene la carga uniforme.</translation>
    </message>
    <message>
        <source>Between untouched</source>
        <translation>Entre las demás</translation>
    </message>
    <message>
        <source>exact share</source>
        <translation>parte exacta</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>retirada</translation>
    </message>
    <message>
        <source>copies sent</source>
        <translation>copias enviadas</translation>
    </message>
    <message>
        <source>Shown: the busiest of %1</source>
        <translation>Solo las más cargadas de %1</translation>
    </message>
    <message>
        <source>Shown: the most affected of %1</source>
        <translation>Solo las más afectadas de %1</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>claves</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>¿Qué pasará?</translation>
    </message>
    <message>
        <source>No [database] owns this stretch of the ring</source>
        <translation>[Ninguna/Ningún] [base] posee este tramo del anillo</translation>
    </message>
    <message>
        <source>Double-click to put a [database] here.</source>
        <translation>Haz doble clic para poner [una/un] [base] aquí.</translation>
    </message>
    <message>
        <source>full, so %1 walks on</source>
        <translation>[llena/lleno]: %1 pasa de largo</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>The arrow shows which way a key looks for its owner.</source>
        <translation>La flecha indica en qué sentido busca una clave a su propietaria.</translation>
    </message>
    <message>
        <source>%1 of the ring</source>
        <translation>%1 del anillo</translation>
    </message>
    <message>
        <source>virtual node</source>
        <translation>nodo virtual</translation>
    </message>
    <message>
        <source>Positions are in brackets</source>
        <translation>Posiciones entre paréntesis</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>%1: overloaded</source>
        <translation>%1: sobrecarga</translation>
    </message>
    <message>
        <source>They send requests to any server.</source>
        <translation>Envían peticiones a cualquier servidor.</translation>
    </message>
    <message>
        <source>Each works out from the key which database to ask.</source>
        <translation>Cada uno deduce de la clave a qué base consultar.</translation>
    </message>
    <message>
        <source>In this picture a database is at 100% with %1 of the keys</source>
        <translation>En esta imagen, una base está al 100&#xa0;% con el %1 de las claves</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>A picture for slides, or a table of the keys.</source>
        <translation>Una imagen para diapositivas, o una tabla de las claves.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>&amp;Copiar imagen</translation>
    </message>
    <message>
        <source>Select &amp;all [databases]</source>
        <translation>&amp;Seleccionar [todas/todos] [las/los] [bases]</translation>
    </message>
    <message>
        <source>&amp;Find a key</source>
        <translation>&amp;Buscar una clave</translation>
    </message>
    <message>
        <source>Your &amp;keys…</source>
        <translation>&amp;Tus claves…</translation>
    </message>
    <message>
        <source>Re&amp;shuffle</source>
        <translation>Bara&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Add [database]</source>
        <translation>&amp;Añadir [base]</translation>
    </message>
    <message>
        <source>Or double-click the ring to put one there.</source>
        <translation>O haz doble clic en el anillo para ponerla ahí.</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>&amp;Fallar</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>&amp;Weight…</source>
        <translation>&amp;Peso…</translation>
    </message>
    <message>
        <source>A bigger machine gets more virtual nodes.</source>
        <translation>Una máquina mayor recibe más nodos virtuales.</translation>
    </message>
    <message>
        <source>P&amp;ositions…</source>
        <translation>P&amp;osiciones…</translation>
    </message>
    <message>
        <source>Put in a rac&amp;k…</source>
        <translation>Poner en un rac&amp;k…</translation>
    </message>
    <message>
        <source>&amp;Deal all into racks…</source>
        <translation>Repar&amp;tir todas en racks…</translation>
    </message>
    <message>
        <source>&amp;Copies on different racks</source>
        <translation>&amp;Copias en racks distintos</translation>
    </message>
    <message>
        <source>Fail &amp;its whole rack</source>
        <translation>&amp;Hacer fallar todo su rack</translation>
    </message>
    <message>
        <source>&amp;Compare, on or off</source>
        <translation>&amp;Comparar o dejar de comparar</translation>
    </message>
    <message>
        <source>&amp;Experiments…</source>
        <translation>&amp;Experimentos…</translation>
    </message>
    <message>
        <source>Many random rings, measured against theory.</source>
        <translation>Muchos anillos al azar, contrastados con la teoría.</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Replay this step</source>
        <translation>Re&amp;petir este paso</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>Paso &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Paso &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation>Ú&amp;ltimo paso</translation>
    </message>
    <message>
        <source>&amp;Go to step…</source>
        <translation>Ir a &amp;un paso…</translation>
    </message>
    <message>
        <source>&amp;Delete this step</source>
        <translation>&amp;Eliminar este paso</translation>
    </message>
    <message>
        <source>&amp;Make this the start</source>
        <translation>&amp;Convertir en el inicio</translation>
    </message>
    <message>
        <source>Go &amp;back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>Drops the detour and brings back the scenario as it was.</source>
        <translation>Descarta el desvío y restaura el escenario tal como estaba.</translation>
    </message>
    <message>
        <source>&amp;Keep the detour</source>
        <translation>Conservar &amp;desvío</translation>
    </message>
    <message>
        <source>Drops the steps that were set aside.</source>
        <translation>Descarta los pasos apartados.</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Whole ring</source>
        <translation>A&amp;nillo entero</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Print theme, without colour</source>
        <translation>Tema de &amp;impresión, sin color</translation>
    </message>
    <message>
        <source>&amp;Reduced motion</source>
        <translation>&amp;Movimiento reducido</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Full screen, with large type. Editing still works.</source>
        <translation>Pantalla completa, con letra grande. Se puede seguir editando.</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <translation>&amp;Ocultar la respuesta</translation>
    </message>
    <message>
        <source>&amp;Insert a pause</source>
        <translation>&amp;Insertar una pausa</translation>
    </message>
    <message>
        <source>&amp;Exercises…</source>
        <translation>&amp;Ejercicios…</translation>
    </message>
    <message>
        <source>G&amp;lossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Quick &amp;guide</source>
        <translation>Guía &amp;rápida</translation>
    </message>
    <message>
        <source>&amp;About Ringlab</source>
        <translation>&amp;Acerca de Ringlab</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>&amp;Pasos</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>How keys are placed</source>
        <translation>Cómo se colocan las claves</translation>
    </message>
    <message>
        <source>Set in each pane</source>
        <translation>Según el panel</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Add a database. Double-click the ring to put one just there.</source>
        <translation>Añade una base. Haz doble clic en el anillo para ponerla justo ahí.</translation>
    </message>
    <message>
        <source>Click, Up, Down</source>
        <translation>Clic, Arriba, Abajo</translation>
    </message>
    <message>
        <source>Select a database; with Shift, several.</source>
        <translation>Selecciona una base; con Mayús, varias.</translation>
    </message>
    <message>
        <source>F, R, Delete</source>
        <translation>F, R, Supr</translation>
    </message>
    <message>
        <source>Fail, recover or remove the selection.</source>
        <translation>Hace fallar, recupera o quita la selección.</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Repair: copy data to where it now belongs.</source>
        <translation>Repara: copia los datos adonde ahora corresponden.</translation>
    </message>
    <message>
        <source>Left, Right, Space</source>
        <translation>Izquierda, Derecha, Espacio</translation>
    </message>
    <message>
        <source>Move through the steps; play and pause.</source>
        <translation>Recorre los pasos; reproduce y pausa.</translation>
    </message>
    <message>
        <source>Edit an earlier step</source>
        <translation>Editar un paso anterior</translation>
    </message>
    <message>
        <source>Start a detour. The later steps wait until you go back.</source>
        <translation>Inicia un desvío. Los pasos posteriores esperan a que vuelvas.</translation>
    </message>
    <message>
        <source>Drag a virtual node</source>
        <translation>Arrastrar un nodo virtual</translation>
    </message>
    <message>
        <source>Move it, and watch the keys follow.</source>
        <translation>Muévelo y mira cómo lo siguen las claves.</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Deslizadores</translation>
    </message>
    <message>
        <source>Replay the same steps under other settings.</source>
        <translation>Repiten los mismos pasos con otros ajustes.</translation>
    </message>
    <message>
        <source>Point at anything</source>
        <translation>Señalar cualquier cosa</translation>
    </message>
    <message>
        <source>Read what it means. Click a key to trace its lookup.</source>
        <translation>Lee qué significa. Haz clic en una clave para seguir su búsqueda.</translation>
    </message>
    <message>
        <source>C, X</source>
        <translation>C, X</translation>
    </message>
    <message>
        <source>Compare strategies side by side; run experiments.</source>
        <translation>Compara estrategias lado a lado; ejecuta experimentos.</translation>
    </message>
    <message>
        <source>Lessons, F5</source>
        <translation>Lecciones, F5</translation>
    </message>
    <message>
        <source>Follow a ready-made lesson; present it in full screen.</source>
        <translation>Sigue una lección preparada; preséntala a pantalla completa.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom in on the ring; drag to turn it; 0 shows all of it.</source>
        <translation>Amplía el anillo; arrastra para girarlo; 0 lo muestra entero.</translation>
    </message>
    <message>
        <source>Quick guide</source>
        <translation>Guía rápida</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>Fragmentar</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propietaria</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>Reequilibrar</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Parte justa</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>No disponible</translation>
    </message>
    <message>
        <source>Misrouted</source>
        <translation>Mal dirigida</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>Turn a zoomed ring</source>
        <translation>Girar un anillo ampliado</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Ir al control siguiente</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Ringlab</source>
        <translation>Acerca de Ringlab</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>The [database] has this name in every step.</source>
        <translation>[La/El] [base] tiene este nombre en todos los pasos.</translation>
    </message>
    <message>
        <source>The weight of %1. At 2, its fair share is twice that of a [database] of weight 1.</source>
        <translation>El peso de %1. Con 2, su parte justa es el doble que la de [una/un] [base] de peso 1.</translation>
    </message>
    <message>
        <source>The positions of its virtual nodes, with spaces between. Leave it empty to release them.</source>
        <translation>Las posiciones de sus nodos virtuales, separadas por espacios. Déjalo vacío para soltarlos.</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 no es un número entero</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>The rack of %1, in every step. Leave it empty for none.</source>
        <translation>El rack de %1, en todos los pasos. Déjalo vacío para no asignar ninguno.</translation>
    </message>
    <message>
        <source>How many racks? The [databases] are dealt to them in turn.</source>
        <translation>¿Cuántos racks? [Las/Los] [bases] se reparten entre ellos por turnos.</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>Ir a un paso</translation>
    </message>
    <message>
        <source>A step from 0 to %1.</source>
        <translation>Un paso de 0 a %1.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Abrir un escenario</translation>
    </message>
    <message>
        <source>Ringlab scenarios (*.ringlab);;All files (*)</source>
        <translation>Escenarios de Ringlab (*.ringlab);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>No se abrió el archivo.</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Guardar el escenario</translation>
    </message>
    <message>
        <source>Ringlab scenarios</source>
        <translation>Escenarios de Ringlab</translation>
    </message>
    <message>
        <source>The scenario was not saved. It is still open, and any old file is unchanged.</source>
        <translation>No se guardó el escenario. Sigue abierto, y el archivo anterior, si lo había, está intacto.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>[Databases] in pane %1</source>
        <translation>[Bases] del panel %1</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Time within this step</source>
        <translation>Tiempo dentro de este paso</translation>
    </message>
    <message>
        <source>Drag to move through this step</source>
        <translation>Arrastra para recorrer este paso</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>Desvío</translation>
    </message>
    <message>
        <source>Detour %1</source>
        <translation>Desvío %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln steps set aside</source>
        <translation>
            <numerusform>%1: %Ln paso apartado</numerusform>
            <numerusform>%1: %Ln pasos apartados</numerusform>
        </translation>
    </message>
    <message>
        <source>From the next step on, the keys wait until you press Right.</source>
        <translation>Desde el próximo paso, las claves esperan a que pulses Derecha.</translation>
    </message>
    <message>
        <source>Answers are shown at once.</source>
        <translation>Las respuestas se muestran de inmediato.</translation>
    </message>
    <message>
        <source>Add a database &amp;here</source>
        <translation>Añadir una base aq&amp;uí</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>%1[*] – Ringlab</source>
        <translation>%1[*] – Ringlab</translation>
    </message>
    <message>
        <source>There are no [databases]</source>
        <translation>No hay [bases]</translation>
    </message>
    <message>
        <source>No [database] is live</source>
        <translation>No hay [ninguna/ningún] [base] [activa/activo]</translation>
    </message>
    <message>
        <source>Add a [database] and some keys to begin.</source>
        <translation>Añade [una/un] [base] y algunas claves para empezar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have no owner. Add a [database], or recover one.</source>
        <translation>
            <numerusform>%Ln clave no tiene propietaria. Añade [una/un] [base] o recupera [una/uno].</numerusform>
            <numerusform>%Ln claves no tienen propietaria. Añade [una/un] [base] o recupera [una/uno].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases] share %1</source>
        <translation>
            <numerusform>%Ln [base] tiene %1</numerusform>
            <numerusform>%Ln [bases] se reparten %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln copies of each</source>
        <translation>
            <numerusform>%1, con %Ln copia por clave</numerusform>
            <numerusform>%1, con %Ln copias por clave</numerusform>
        </translation>
    </message>
    <message>
        <source>With no live [database], keys have no owner.</source>
        <translation>Sin [bases] [activas/activos], las claves no tienen propietaria.</translation>
    </message>
    <message>
        <source>The data handed over waits for the next live [database].</source>
        <translation>Los datos entregados esperan [a la/al] [próxima/próximo] [base] [activa/activo].</translation>
    </message>
    <message>
        <source>No other [database] had a copy.</source>
        <translation>[Ninguna/Ningún] [otra/otro] [base] tenía una copia.</translation>
    </message>
    <message numerus="yes">
        <source>%1 joined</source>
        <translation>
            <numerusform>Se unió %1</numerusform>
            <numerusform>Se unieron %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparación</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>El rack %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed</source>
        <translation>
            <numerusform>%1 falló</numerusform>
            <numerusform>%1 fallaron</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 recovered</source>
        <translation>
            <numerusform>%1 se recuperó</numerusform>
            <numerusform>%1 se recuperaron</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 were removed</source>
        <translation>
            <numerusform>%1 se retiró</numerusform>
            <numerusform>%1 se retiraron</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now has weight %2</source>
        <translation>%1 tiene ahora peso %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 were reweighted</source>
        <translation>
            <numerusform>%1 cambió de peso</numerusform>
            <numerusform>%1 cambiaron de peso</numerusform>
        </translation>
    </message>
    <message>
        <source>no live [database] has the missing data to copy</source>
        <translation>[ninguna/ningún] [base] [activa/activo] tiene los datos que faltan</translation>
    </message>
    <message>
        <source>all data was already in place</source>
        <translation>todos los datos ya estaban en su sitio</translation>
    </message>
    <message>
        <source>no key changed owner</source>
        <translation>ninguna clave cambió de propietaria</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys stay lost.</source>
        <translation>
            <numerusform>%Ln clave sigue perdida.</numerusform>
            <numerusform>%Ln claves siguen perdidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have a new owner.</source>
        <translation>
            <numerusform>%Ln clave tiene nueva propietaria.</numerusform>
            <numerusform>%Ln claves tienen nueva propietaria.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys now go to their copies on %1.</source>
        <translation>
            <numerusform>Las peticiones de %Ln clave van ahora a su copia en %1.</numerusform>
            <numerusform>Las peticiones de %Ln claves van ahora a sus copias en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys now go to %1.</source>
        <translation>
            <numerusform>Las peticiones de %Ln clave van ahora a %1.</numerusform>
            <numerusform>Las peticiones de %Ln claves van ahora a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every key has all its copies in place again.</source>
        <translation>Cada clave vuelve a tener todas sus copias en su sitio.</translation>
    </message>
    <message>
        <source>No live [database] had their data to send.</source>
        <translation>[Ninguna/Ningún] [base] [activa/activo] tenía sus datos para enviarlos.</translation>
    </message>
    <message>
        <source>No data had to be copied.</source>
        <translation>No hubo que copiar datos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies were sent.</source>
        <translation>
            <numerusform>Se envió %Ln copia.</numerusform>
            <numerusform>Se enviaron %Ln copias.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no use for virtual nodes.</source>
        <translation>Con %1 no se usan nodos virtuales.</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>Un anillo</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have re-routed %Ln keys (%2).</source>
        <translation>
            <numerusform>%1 habría redirigido %Ln clave (%2).</numerusform>
            <numerusform>%1 habría redirigido %Ln claves (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would have moved %Ln keys (%2).</source>
        <translation>
            <numerusform>%1 habría movido %Ln clave (%2).</numerusform>
            <numerusform>%1 habría movido %Ln claves (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The busiest, %1, has %2 its fair share.</source>
        <translation>[La más cargada/El más cargado], %1, tiene %2 su parte justa.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>After %1, the next live virtual node is %2.</source>
        <translation>Después de %1, el siguiente nodo virtual activo es %2.</translation>
    </message>
    <message>
        <source>Which database owns the key %1?</source>
        <translation>¿Qué base es la propietaria de la clave %1?</translation>
    </message>
    <message>
        <source>%1 has just joined, at position %2. Which keys move?</source>
        <translation>Se acaba de añadir %1, en la posición %2. ¿Qué claves se mueven?</translation>
    </message>
    <message>
        <source>%1 has just failed. Which databases take over its ranges?</source>
        <translation>%1 acaba de fallar. ¿Qué bases heredan sus rangos?</translation>
    </message>
    <message>
        <source>Each key has three copies, on different databases. Which hold the key %1?</source>
        <translation>Cada clave tiene tres copias, en bases distintas. ¿Cuáles guardan la clave %1?</translation>
    </message>
    <message>
        <source>Where would you put one new database, so that the largest share of the ring is as small as it can be?</source>
        <translation>¿Dónde pondrías una base nueva para que la parte más grande del anillo sea lo menor posible?</translation>
    </message>
    <message>
        <source>Any position from %1 to %2</source>
        <translation>Cualquier posición de %1 a %2</translation>
    </message>
    <message>
        <source>Clockwise from %1, the first database is %2.</source>
        <translation>Desde %1, en sentido horario, la primera base es %2.</translation>
    </message>
    <message>
        <source>Clockwise from %1, skipping databases already met: %2.</source>
        <translation>Desde %1, en sentido horario y sin repetir bases: %2.</translation>
    </message>
    <message>
        <source>The newcomer takes the positions after %1, up to its own %2, from %3. No other key moves.</source>
        <translation>La nueva toma de %3 las posiciones posteriores a %1, hasta la suya, %2. Ninguna otra clave se mueve.</translation>
    </message>
    <message>
        <source>Which database owns each key?</source>
        <translation>¿Qué base es la propietaria de cada clave?</translation>
    </message>
    <message>
        <source>Which database owns each stretch of the ring?</source>
        <translation>¿Qué base posee cada tramo del anillo?</translation>
    </message>
    <message>
        <source>%1. Which keys move, and where to?</source>
        <translation>%1. ¿Qué claves se mueven, y adónde?</translation>
    </message>
    <message>
        <source>%1. Which stretches of the ring change owner?</source>
        <translation>%1. ¿Qué tramos del anillo cambian de propietaria?</translation>
    </message>
    <message>
        <source>Busiest database</source>
        <translation>Base más cargada</translation>
    </message>
    <message>
        <source>Busiest [database]</source>
        <translation>[Base] más [cargada/cargado]</translation>
    </message>
    <message>
        <source>Your bound</source>
        <translation>Tu límite</translation>
    </message>
    <message>
        <source>Part of the load that the main heir takes</source>
        <translation>Carga que recibe la heredera principal</translation>
    </message>
    <message>
        <source>Survivors that take any</source>
        <translation>Supervivientes que reciben algo</translation>
    </message>
    <message>
        <source>An even split</source>
        <translation>Reparto uniforme</translation>
    </message>
    <message>
        <source>Some key has no copy left</source>
        <translation>Alguna clave se queda sin copias</translation>
    </message>
    <message>
        <source>An even spread</source>
        <translation>Distribución uniforme</translation>
    </message>
    <message numerus="yes">
        <source>In theory, %2 need about %Ln virtual nodes each to be 95% sure of staying within %1.</source>
        <translation>
            <numerusform>En teoría, con %2 hace falta cerca de %Ln nodo virtual por base para no superar un margen del %1, con un 95&#xa0;% de probabilidad.</numerusform>
            <numerusform>En teoría, con %2 hacen falta unos %Ln nodos virtuales por base para no superar un margen del %1, con un 95&#xa0;% de probabilidad.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Of the numbers tried, %1 was the first that did.</source>
        <translation>De los valores probados, %1 fue el primero que bastó.</translation>
    </message>
    <message>
        <source>None of the numbers tried was enough.</source>
        <translation>Ninguno de los valores probados bastó.</translation>
    </message>
    <message>
        <source>When a database joins %1 others, its fair share is %2 of the keys. The ring moved %3 on average, and modulo %4.</source>
        <translation>Cuando una base se suma a otras %1, su parte justa es el %2 de las claves. El anillo movió el %3 en promedio, y el módulo, el %4.</translation>
    </message>
    <message>
        <source>A good hash has a narrow band round the line. A bin may get %1 its share with MD5, %2 with FNV-1a, and %3 with the byte sum.</source>
        <translation>Un buen hash da una banda estrecha en torno a la línea. Un intervalo puede recibir %1 su parte con MD5, %2 con FNV-1a y %3 con la suma de bytes.</translation>
    </message>
    <message>
        <source>With one virtual node, one neighbour takes %1 of the load. With %2, the main heir takes %3.</source>
        <translation>Con un nodo virtual, una vecina recibe el %1 de la carga. Con %2, la heredera principal recibe el %3.</translation>
    </message>
    <message>
        <source>Never: there are fewer failures than copies.</source>
        <translation>Nunca: hay menos fallos que copias.</translation>
    </message>
    <message>
        <source>When %1 of %2 fail at once, the chance is %3 with one virtual node each, and %4 with %5.</source>
        <translation>Si fallan a la vez %1 de %2, la probabilidad es del %3 con un nodo virtual por base, y del %4 con %5.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>How many virtual nodes does it take to even out the load?</source>
        <translation>¿Cuántos nodos virtuales hacen falta para igualar la carga?</translation>
    </message>
    <message>
        <source>Load above a fair share, %</source>
        <translation>Exceso sobre la parte justa, %</translation>
    </message>
    <message>
        <source>How many keys move when one database joins?</source>
        <translation>¿Cuántas claves se mueven al añadir una base?</translation>
    </message>
    <message>
        <source>Databases before it joins, N</source>
        <translation>Bases antes de añadirla, N</translation>
    </message>
    <message>
        <source>Keys moved, %</source>
        <translation>Claves movidas, %</translation>
    </message>
    <message>
        <source>Takeover</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Who takes over a failed database’s load?</source>
        <translation>¿Quién hereda la carga de una base caída?</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>The price of virtual nodes</source>
        <translation>El precio de los nodos virtuales</translation>
    </message>
    <message>
        <source>Do several failures at once leave a key with no copy?</source>
        <translation>¿Varios fallos a la vez dejan alguna clave sin copias?</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Probabilidad, %</translation>
    </message>
    <message>
        <source>Hash quality</source>
        <translation>Calidad del hash</translation>
    </message>
    <message>
        <source>Where does each hash put the same keys?</source>
        <translation>¿Dónde pone cada hash las mismas claves?</translation>
    </message>
    <message>
        <source>Position on a ring of 1,000</source>
        <translation>Posición en un anillo de 1000</translation>
    </message>
    <message>
        <source>Keys in each of 40 bins</source>
        <translation>Claves por intervalo (son 40)</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Databases, up to</source>
        <translation>Bases, hasta</translation>
    </message>
    <message>
        <source>Failures at once</source>
        <translation>Fallos a la vez</translation>
    </message>
    <message>
        <source>Stay within, %</source>
        <translation>Margen, %</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1 (teoría)</translation>
    </message>
    <message numerus="yes">
        <source>Further copies go to %1.</source>
        <translation>
            <numerusform>La otra copia va a %1.</numerusform>
            <numerusform>Las demás copias van a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is pinned at position %1.</source>
        <translation>Está fijada en la posición %1.</translation>
    </message>
    <message>
        <source>Its bytes add up to %1.</source>
        <translation>Sus bytes suman %1.</translation>
    </message>
    <message>
        <source>Modulo %1, that is position %2.</source>
        <translation>Módulo %1, da la posición %2.</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>%1 da %2.</translation>
    </message>
    <message>
        <source>In decimal, that is position %1.</source>
        <translation>En decimal, es la posición %1.</translation>
    </message>
    <message>
        <source>Its first 8 hex digits are position %1.</source>
        <translation>Sus primeros 8 dígitos hexadecimales dan la posición %1.</translation>
    </message>
    <message>
        <source>Times %1 ÷ %2, rounded down, that is position %3.</source>
        <translation>Multiplicado por %1 ÷ %2 y redondeado hacia abajo, da la posición %3.</translation>
    </message>
    <message>
        <source>It still holds the data of %1.</source>
        <translation>Aún guarda los datos de %1.</translation>
    </message>
    <message>
        <source>Before this step it owned %1.</source>
        <translation>Antes de este paso poseía %1.</translation>
    </message>
    <message>
        <source>It has no data for %1 of them.</source>
        <translation>Le faltan los datos de %1 de ellas.</translation>
    </message>
    <message>
        <source>It holds the data of %1.</source>
        <translation>Guarda los datos de %1.</translation>
    </message>
    <message>
        <source>It is full at %1.</source>
        <translation>Se llena con %1.</translation>
    </message>
    <message>
        <source>It has %1 of the %2.</source>
        <translation>Tiene %1 de las %2.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln virtual nodes cover %1 of the ring.</source>
        <translation>
            <numerusform>Con %Ln nodo virtual cubre el %1 del anillo.</numerusform>
            <numerusform>Sus %Ln nodos virtuales cubren el %1 del anillo.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is in rack %1.</source>
        <translation>Está en el rack %1.</translation>
    </message>
    <message>
        <source>Its weight is %1.</source>
        <translation>Su peso es %1.</translation>
    </message>
    <message>
        <source>A virtual node of %1, at position %2.</source>
        <translation>Un nodo virtual de %1, en la posición %2.</translation>
    </message>
    <message>
        <source>It is pinned: it was placed by hand.</source>
        <translation>Está fijado: se colocó a mano.</translation>
    </message>
    <message>
        <source>That is where %1 puts %2.</source>
        <translation>Ahí es donde %1 coloca %2.</translation>
    </message>
    <message>
        <source>That is where XXH3 with seed %1 puts %2.</source>
        <translation>Ahí es donde XXH3 con semilla %1 coloca %2.</translation>
    </message>
    <message>
        <source>The virtual nodes are spaced evenly.</source>
        <translation>Los nodos virtuales están a distancias iguales.</translation>
    </message>
    <message>
        <source>Its [database] has failed, so lookups pass over it.</source>
        <translation>Su [base] está [caída/caído], así que las búsquedas lo saltan.</translation>
    </message>
    <message>
        <source>Drag it to move it.</source>
        <translation>Arrástralo para moverlo.</translation>
    </message>
    <message>
        <source>The arc of %1</source>
        <translation>El arco de %1</translation>
    </message>
    <message>
        <source>Positions %1 to %2, %3 of the ring.</source>
        <translation>Posiciones de %1 a %2, el %3 del anillo.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln keys belong to %1.</source>
        <translation>
            <numerusform>Tiene %Ln clave, que pertenece a %1.</numerusform>
            <numerusform>Sus %Ln claves pertenecen a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For its %Ln keys, %1 is the first choice.</source>
        <translation>
            <numerusform>Tiene %Ln clave, cuya primera opción es %1.</numerusform>
            <numerusform>Para sus %Ln claves, %1 es la primera opción.</numerusform>
        </translation>
    </message>
    <message>
        <source>It belongs to %1.</source>
        <translation>Propietaria: %1.</translation>
    </message>
    <message>
        <source>Before this step it belonged to %1.</source>
        <translation>Propietaria antes de este paso: %1.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Contiene %1.</translation>
    </message>
    <message>
        <source>A key at position %1. It belongs to %2.</source>
        <translation>Una clave en la posición %1. Propietaria: %2.</translation>
    </message>
    <message>
        <source>At positions %1 to %2.</source>
        <translation>En las posiciones de %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them have a new owner.</source>
        <translation>
            <numerusform>%Ln de ellas tiene nueva propietaria.</numerusform>
            <numerusform>%Ln de ellas tienen nueva propietaria.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scroll to zoom in on single keys.</source>
        <translation>Amplía con la rueda para ver cada clave.</translation>
    </message>
    <message>
        <source>No [database] is live, so it has no owner.</source>
        <translation>No hay [ninguna/ningún] [base] [activa/activo], así que no tiene propietaria.</translation>
    </message>
    <message>
        <source>So it belongs to %1.</source>
        <translation>Por tanto, pertenece a %1.</translation>
    </message>
    <message>
        <source>That is where it would go; it is not one of this scenario’s keys.</source>
        <translation>Ahí es adonde iría; no es una de las claves de este escenario.</translation>
    </message>
    <message>
        <source>Live [databases]</source>
        <translation>[Bases] [activas/activos]</translation>
    </message>
    <message>
        <source>Moved between untouched [databases], %</source>
        <translation>Movidas entre [bases] no [afectadas/afectados], %</translation>
    </message>
    <message>
        <source>Moved under modulo (or, for modulo, the ring), %</source>
        <translation>Movidas con módulo (o, si es módulo, con anillo), %</translation>
    </message>
    <message>
        <source>Partitions or slots moved</source>
        <translation>Particiones o casillas movidas</translation>
    </message>
    <message>
        <source>[Databases] that gained keys</source>
        <translation>[Bases] que ganaron claves</translation>
    </message>
    <message>
        <source>A [database]’s keys</source>
        <translation>Claves de [una/un] [base]</translation>
    </message>
    <message>
        <source>A [database]’s keys, %</source>
        <translation>Claves de [una/un] [base], %</translation>
    </message>
    <message>
        <source>A [database]’s exact share</source>
        <translation>Parte exacta de [una/un] [base]</translation>
    </message>
    <message>
        <source>A key’s position</source>
        <translation>Posición de una clave</translation>
    </message>
    <message>
        <source>A key’s owner</source>
        <translation>Propietaria de una clave</translation>
    </message>
    <message>
        <source>A key’s owner and copies</source>
        <translation>Propietaria y copias de una clave</translation>
    </message>
    <message>
        <source>A key’s bucket number</source>
        <translation>Número de cubeta de una clave</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>%1: weight %2</source>
        <translation>%1: peso %2</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>Fallar %1</translation>
    </message>
    <message>
        <source>Recover %1</source>
        <translation>Recuperar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Byte sum</source>
        <translation>Suma de bytes</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Sentido horario</translation>
    </message>
    <message>
        <source>Counterclockwise</source>
        <translation>Sentido antihorario</translation>
    </message>
    <message>
        <source>Hashed labels</source>
        <translation>Hash de etiquetas</translation>
    </message>
    <message>
        <source>Several hashes</source>
        <translation>Varios hashes</translation>
    </message>
    <message>
        <source>Evenly spaced</source>
        <translation>Equidistantes</translation>
    </message>
    <message>
        <source>no [database]</source>
        <translation>[ninguna/ningún] [base]</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>el rack %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes each</source>
        <translation>
            <numerusform>%Ln nodo virtual por [base]</numerusform>
            <numerusform>%Ln nodos virtuales por [base]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies of each key</source>
        <translation>
            <numerusform>%Ln copia por clave</numerusform>
            <numerusform>%Ln copias por clave</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hash</source>
        <translation>Hash %1</translation>
    </message>
    <message>
        <source>%1 positions</source>
        <translation>%1 posiciones</translation>
    </message>
    <message>
        <source>Reshuffle %1</source>
        <translation>Barajado %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions</source>
        <translation>
            <numerusform>%Ln partición</numerusform>
            <numerusform>%Ln particiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slots</source>
        <translation>
            <numerusform>%Ln casilla</numerusform>
            <numerusform>%Ln casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln probes</source>
        <translation>
            <numerusform>%Ln sondeo</numerusform>
            <numerusform>%Ln sondeos</numerusform>
        </translation>
    </message>
    <message>
        <source>Full at %1</source>
        <translation>Tope de %1</translation>
    </message>
    <message>
        <source>Same settings</source>
        <translation>Mismos ajustes</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys</source>
        <translation>
            <numerusform>%Ln clave</numerusform>
            <numerusform>%Ln claves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases]</source>
        <translation>
            <numerusform>%Ln [base]</numerusform>
            <numerusform>%Ln [bases]</numerusform>
        </translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>A key belongs to the next [database] clockwise.</source>
        <translation>Una clave pertenece [a la/al] siguiente [base] en sentido horario.</translation>
    </message>
    <message>
        <source>A key belongs to the next virtual node clockwise.</source>
        <translation>Una clave pertenece al siguiente nodo virtual en sentido horario.</translation>
    </message>
    <message>
        <source>A key belongs to the next [database] counterclockwise.</source>
        <translation>Una clave pertenece [a la/al] siguiente [base] en sentido antihorario.</translation>
    </message>
    <message>
        <source>A key belongs to the next virtual node counterclockwise.</source>
        <translation>Una clave pertenece al siguiente nodo virtual en sentido antihorario.</translation>
    </message>
    <message numerus="yes">
        <source>Too few partitions: %Ln [databases] get none.</source>
        <translation>
            <numerusform>Faltan particiones: %Ln [base] no recibe ninguna.</numerusform>
            <numerusform>Faltan particiones: %Ln [bases] no reciben ninguna.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few partitions to share evenly: some [databases] get %1, others %2.</source>
        <translation>Faltan particiones para un reparto uniforme: [unas/unos] [bases] reciben %1, y [otras/otros], %2.</translation>
    </message>
    <message>
        <source>So many partitions balance no better, yet every client must track all %1.</source>
        <translation>Tantas particiones no equilibran mejor, y cada cliente debe mantener al día las %1.</translation>
    </message>
    <message>
        <source>past 0</source>
        <translation>pasando por 0</translation>
    </message>
    <message numerus="yes">
        <source>skipping %Ln failed</source>
        <translation>
            <numerusform>saltando %Ln nodo caído</numerusform>
            <numerusform>saltando %Ln nodos caídos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, it meets %2, which is full, and walks on to %3.</source>
        <translation>%1: encuentra %2, sin espacio libre, y sigue hasta %3.</translation>
    </message>
    <message>
        <source>%1, the next is %2 at %3.</source>
        <translation>%1: lo primero que encuentra es %2, en %3.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Each [database] scores it. The highest: %1.</source>
        <translation>Cada [base] le da una puntuación. Las más altas: %1.</translation>
    </message>
    <message>
        <source>Modulo N</source>
        <translation>Módulo N</translation>
    </message>
    <message>
        <source>Fixed partitions</source>
        <translation>Particiones fijas</translation>
    </message>
    <message>
        <source>Rendezvous</source>
        <translation>Rendezvous</translation>
    </message>
    <message>
        <source>Jump hash</source>
        <translation>Hash de salto</translation>
    </message>
    <message>
        <source>Maglev</source>
        <translation>Maglev</translation>
    </message>
    <message>
        <source>Multi-probe</source>
        <translation>Multisondeo</translation>
    </message>
    <message>
        <source>Bounded loads</source>
        <translation>Cargas acotadas</translation>
    </message>
    <message>
        <source>Consistent ring</source>
        <translation>Anillo consistente</translation>
    </message>
    <message>
        <source>A key’s hash mod %1 picks its [database].</source>
        <translation>El hash de una clave, módulo %1, determina su [base].</translation>
    </message>
    <message>
        <source>A key stays in its partition for good; a table gives each partition a [database].</source>
        <translation>Una clave nunca cambia de partición; una tabla asigna [una/un] [base] a cada partición.</translation>
    </message>
    <message>
        <source>Every [database] scores a key, and the highest score owns it.</source>
        <translation>Cada [base] puntúa la clave, y se la queda [la/el] de mayor puntuación.</translation>
    </message>
    <message>
        <source>A key’s hash says how it jumps along the numbered buckets; it stays in the last it reaches.</source>
        <translation>El hash de una clave dicta sus saltos por las cubetas numeradas; se queda en la última que alcanza.</translation>
    </message>
    <message>
        <source>The [databases] take turns to claim slots in a table, and a key’s hash picks a slot.</source>
        <translation>[Las/Los] [bases] ocupan por turnos las casillas de una tabla, y el hash de una clave elige una casilla.</translation>
    </message>
    <message numerus="yes">
        <source>A key probes the ring in %Ln places, and the [database] nearest to a probe owns it.</source>
        <translation>
            <numerusform>Una clave sondea el anillo en %Ln punto, y pertenece [a la/al] [base] más [cercana/cercano] al sondeo.</numerusform>
            <numerusform>Una clave sondea el anillo en %Ln puntos, y pertenece [a la/al] [base] más [cercana/cercano] a un sondeo.</numerusform>
        </translation>
    </message>
    <message>
        <source>A [database] is full at %1 its fair share, and keys then walk past it.</source>
        <translation>[Una/Un] [base] se llena con %1 su parte justa, y entonces las claves pasan de largo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln whole partitions moved, out of %1.</source>
        <translation>
            <numerusform>Se movió %Ln partición entera, de un total de %1.</numerusform>
            <numerusform>Se movieron %Ln particiones enteras, de un total de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jump hash can only add or drop its last bucket, so the later ones were renumbered.</source>
        <translation>El hash de salto solo puede añadir o quitar la última cubeta, así que las posteriores se renumeraron.</translation>
    </message>
    <message>
        <source>Maglev fills its whole table afresh.</source>
        <translation>Maglev vuelve a llenar toda su tabla.</translation>
    </message>
    <message>
        <source>No key had to overflow.</source>
        <translation>Ninguna clave tuvo que pasar de largo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys overflow past a full [database].</source>
        <translation>
            <numerusform>%Ln clave pasa de largo ante [una/un] [base] [llena/lleno].</numerusform>
            <numerusform>%Ln claves pasan de largo ante [una/un] [base] [llena/lleno].</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot use weights.</source>
        <translation>Con %1 no se pueden usar pesos.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few live [databases] for %Ln copies, so each holds one.</source>
        <translation>
            <numerusform>Faltan [bases] [activas/activos] para %Ln copia, así que cada [una/uno] guarda una.</numerusform>
            <numerusform>Faltan [bases] [activas/activos] para %Ln copias, así que cada [una/uno] guarda una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With only %Ln live racks, some copies share one.</source>
        <translation>
            <numerusform>Con solo %Ln rack activo, las copias lo comparten.</numerusform>
            <numerusform>Con solo %Ln racks activos, algunas copias comparten rack.</numerusform>
        </translation>
    </message>
    <message>
        <source>Maglev has no rule for copies, so a new owner may not have one.</source>
        <translation>Maglev no tiene regla para las copias, así que a una nueva propietaria puede faltarle la suya.</translation>
    </message>
    <message>
        <source>The table has fewer slots than there are [databases].</source>
        <translation>Hay menos casillas en la tabla que [bases].</translation>
    </message>
    <message>
        <source>Bucket number</source>
        <translation>Número de cubeta</translation>
    </message>
    <message>
        <source>Each [database]’s score for a key; the highest wins</source>
        <translation>Puntuación de cada [base] para una clave; gana la más alta</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partición %1</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Casilla %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes</source>
        <translation>
            <numerusform>%Ln nodo virtual</numerusform>
            <numerusform>%Ln nodos virtuales</numerusform>
        </translation>
    </message>
    <message>
        <source>Divided by %1, the remainder is %2.</source>
        <translation>Al dividir entre %1, el resto es %2.</translation>
    </message>
    <message>
        <source>That seeds its jumps: %1. The next would pass the last bucket.</source>
        <translation>Es la semilla de sus saltos: %1. El siguiente rebasaría la última cubeta.</translation>
    </message>
    <message>
        <source>Of %1 equal ranges, that is in partition %2.</source>
        <translation>De %1 rangos iguales, cae en la partición %2.</translation>
    </message>
    <message>
        <source>The table says which [database] has that partition.</source>
        <translation>La tabla dice qué [base] tiene esa partición.</translation>
    </message>
    <message>
        <source>Divided by %1, the remainder is slot %2.</source>
        <translation>Al dividir entre %1, el resto da la casilla %2.</translation>
    </message>
    <message>
        <source>The table says which [database] has that slot.</source>
        <translation>La tabla dice qué [base] tiene esa casilla.</translation>
    </message>
    <message numerus="yes">
        <source>That gives it %Ln probes.</source>
        <translation>
            <numerusform>Eso le da %Ln sondeo.</numerusform>
            <numerusform>Eso le da %Ln sondeos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The one at %1 has the shortest way to a [database]: %2 positions.</source>
        <translation>El situado en %1 tiene el camino más corto a [una/un] [base]: %2 posiciones.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the state before the first step</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Siguiente serie</translation>
    </message>
    <message>
        <source>Set %1 is finished. Right: %2 of %3</source>
        <translation>Serie %1 terminada. Aciertos: %2 de %3</translation>
    </message>
    <message>
        <source>You have left the script. Try anything; “Go back”, or Ctrl+B, returns to it.</source>
        <translation>Has salido del guion. Prueba lo que quieras; «Volver», o Ctrl+B, regresa a él.</translation>
    </message>
    <message>
        <source>Further copies go to the next different databases clockwise.</source>
        <translation>Las demás copias van a las siguientes bases distintas en sentido horario.</translation>
    </message>
    <message>
        <source>Your own keys: a list, or a table’s “key” column.</source>
        <translation>Tus propias claves: una lista o la columna «key» de una tabla.</translation>
    </message>
    <message>
        <source>Your own databases: a list, or a table with a “name” column.</source>
        <translation>Tus propias bases: una lista o una tabla con una columna «name».</translation>
    </message>
    <message>
        <source>The copies of each key; for Cassandra, also by datacenter: dc1:3,dc2:2.</source>
        <translation>Las copias por clave; en Cassandra, también por centro de datos: dc1:3,dc2:2.</translation>
    </message>
    <message>
        <source>A scenario (.ringlab), lesson:ID, or the saved output of “nodetool ring” or “redis-cli cluster nodes”.</source>
        <translation>Un escenario (.ringlab), lesson:ID o la salida guardada de «nodetool ring» o «redis-cli cluster nodes».</translation>
    </message>
    <message>
        <source>The listing does not state the copies of each key, so 1 is assumed. Give them with --replicas.</source>
        <translation>El listado no indica las copias por clave, así que se supone 1. Indícalas con --replicas.</translation>
    </message>
    <message>
        <source>this is not Unicode text; save the file as UTF-8</source>
        <translation>no es texto Unicode; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>an object such as {&quot;dc1&quot;: 3}</source>
        <translation>un objeto como {&quot;dc1&quot;: 3}</translation>
    </message>
    <message>
        <source>takes the place of a strategy, so give only one of the two</source>
        <translation>sustituye a la estrategia (strategy), así que indica solo uno de los dos</translation>
    </message>
    <message>
        <source>this is not a line of “cluster nodes”; was it wrapped or cut?</source>
        <translation>no es una línea de «cluster nodes»; ¿está partida o cortada?</translation>
    </message>
    <message>
        <source>Slot %1 is being migrated; it counts for the master that still has it.</source>
        <translation>La casilla %1 se está migrando; cuenta para el maestro que aún la tiene.</translation>
    </message>
    <message>
        <source>%1 is only suspected of failing, so it counts as live.</source>
        <translation>Solo se sospecha que %1 ha fallado, así que cuenta como activo.</translation>
    </message>
    <message>
        <source>%1 is not part of the cluster, so it is left out.</source>
        <translation>%1 no forma parte del clúster, así que se omite.</translation>
    </message>
    <message>
        <source>the master of %1 is not in the list; was the output cut?</source>
        <translation>el maestro de %1 no está en la lista; ¿está cortada la salida?</translation>
    </message>
    <message>
        <source>No slot is assigned yet, so they are dealt as “--cluster create” would.</source>
        <translation>Aún no hay casillas asignadas, así que se reparten como lo haría «--cluster create».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln slots have no master.</source>
        <translation>
            <numerusform>%Ln casilla no tiene maestro.</numerusform>
            <numerusform>%Ln casillas no tienen maestro.</numerusform>
        </translation>
    </message>
    <message>
        <source>there are no keys in it</source>
        <translation>no contiene claves</translation>
    </message>
    <message>
        <source>there are no databases in it</source>
        <translation>no contiene bases</translation>
    </message>
    <message>
        <source>the weight %1 is not a number above 0 and at most %2</source>
        <translation>el peso %1 debe ser un número mayor que 0 y no superar %2</translation>
    </message>
    <message>
        <source>the token %1 is not a position: a whole number with all its digits</source>
        <translation>el token %1 no es una posición: un número entero con todas sus cifras</translation>
    </message>
    <message>
        <source>this is not a row of “nodetool ring”; was the line wrapped or cut?</source>
        <translation>no es una fila de «nodetool ring»; ¿está partida o cortada la línea?</translation>
    </message>
    <message>
        <source>%1 is still joining and owns nothing yet, so it is left out.</source>
        <translation>%1 aún se está uniendo y no posee nada, así que se omite.</translation>
    </message>
    <message>
        <source>the row does not end in a Murmur3 or Random token; was the line wrapped or cut?</source>
        <translation>la fila no termina en un token Murmur3 o Random; ¿está partida o cortada la línea?</translation>
    </message>
    <message>
        <source>The rows of %1 do not end with the token announced above them. Is some output missing?</source>
        <translation>Las filas de %1 no terminan con el token anunciado sobre ellas. ¿Falta parte de la salida?</translation>
    </message>
    <message>
        <source>“%1” may be a heading or a value; put an empty line above a heading, or a heading above the list</source>
        <translation>«%1» puede ser un encabezado o un valor; pon una línea vacía sobre el encabezado, o un encabezado sobre la lista</translation>
    </message>
    <message>
        <source>there are more cells than headings; put a value that holds a comma in double quotes</source>
        <translation>hay más celdas que encabezados; pon entre comillas dobles los valores que contengan una coma</translation>
    </message>
    <message>
        <source>a double quote is never closed</source>
        <translation>hay unas comillas dobles sin cerrar</translation>
    </message>
    <message>
        <source>The header is on line %1; what is above it was passed over.</source>
        <translation>La cabecera está en la línea %1; se omitió lo anterior.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows were passed over for an empty “%1”.</source>
        <translation>
            <numerusform>Se omitió %Ln fila con «%1» en blanco.</numerusform>
            <numerusform>Se omitieron %Ln filas con «%1» en blanco.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 was passed over as a shell prompt.</source>
        <translation>Se omitió la línea %1 por parecer un prompt de la terminal.</translation>
    </message>
    <message>
        <source>a real system hashes every key itself, but %1 is pinned to a position</source>
        <translation>un sistema real calcula el hash de cada clave, pero %1 está fijada en una posición</translation>
    </message>
    <message>
        <source>in this system the weight of %1 must be a whole number up to %2</source>
        <translation>en este sistema, el peso de %1 debe ser un entero no mayor que %2</translation>
    </message>
    <message>
        <source>the datacenters together must have from 1 to %1 copies</source>
        <translation>los centros de datos deben sumar de 1 a %1 copias</translation>
    </message>
    <message>
        <source>%1 has the token %2, which is outside the partitioner’s range</source>
        <translation>%1 tiene el token %2, fuera del rango del particionador</translation>
    </message>
    <message>
        <source>the token %1 is given twice</source>
        <translation>el token %1 aparece dos veces</translation>
    </message>
    <message>
        <source>no node is in the datacenter %1</source>
        <translation>no hay nodos en el centro de datos %1</translation>
    </message>
    <message>
        <source>%1 is not a datacenter with its copies, like dc1:3</source>
        <translation>%1 no es un centro de datos con sus copias, como dc1:3</translation>
    </message>
    <message>
        <source>the routing shards (%1) must be a multiple of the shards (%2)</source>
        <translation>el número de fragmentos de enrutado (%1) debe ser múltiplo del de fragmentos (%2)</translation>
    </message>
    <message>
        <source>two servers have the id %1</source>
        <translation>dos servidores tienen el id %1</translation>
    </message>
    <message>
        <source>%1 cannot be a replica of %2: a replica has no slots, and names a master</source>
        <translation>%1 no puede ser réplica de %2: una réplica no tiene casillas y debe indicar un maestro</translation>
    </message>
    <message>
        <source>slot %1 is given twice</source>
        <translation>la casilla %1 aparece dos veces</translation>
    </message>
    <message>
        <source>%1 is not a slot or a range of slots within 0-16383</source>
        <translation>%1 no es una casilla ni un rango de casillas dentro de 0-16383</translation>
    </message>
    <message>
        <source>Riak’s partitions must be a power of two from 8, not %1</source>
        <translation>el número de particiones de Riak debe ser una potencia de dos a partir de 8, no %1</translation>
    </message>
    <message>
        <source>%1 leaves nothing to place by hand.</source>
        <translation>Con %1 no hay nada que colocar a mano.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leer como</translation>
    </message>
    <message>
        <source>The listing does not state the replication. Take it from the keyspace: DESCRIBE KEYSPACE in cqlsh.</source>
        <translation>El listado no indica la replicación. Consúltala en el keyspace: DESCRIBE KEYSPACE en cqlsh.</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>Replicación</translation>
    </message>
    <message>
        <source>Copies in %1</source>
        <translation>Copias en %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Datacenter</source>
        <translation>Centro de datos</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Replica of</source>
        <translation>Réplica de</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Found: %1. They replace the scenario’s keys.</source>
        <translation>Contenido: %1. Se sustituirán las claves del escenario.</translation>
    </message>
    <message>
        <source>Found: %1. They replace the scenario’s databases.</source>
        <translation>Contenido: %1. Se sustituirán las bases del escenario.</translation>
    </message>
    <message>
        <source>Found: %1. They replace the scenario’s databases and its steps; Undo brings those back.</source>
        <translation>Contenido: %1. Se sustituirán las bases y los pasos del escenario; Deshacer los recupera.</translation>
    </message>
    <message>
        <source>replica of %1</source>
        <translation>réplica de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are too many to edit here. Remove them?</source>
        <translation>
            <numerusform>%Ln clave es demasiado para editarla aquí. ¿Quitarla?</numerusform>
            <numerusform>%Ln claves son demasiadas para editarlas aquí. ¿Quitarlas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Sale de</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Va a</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies left</source>
        <translation>
            <numerusform>queda %Ln copia</numerusform>
            <numerusform>quedan %Ln copias</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Rangos</translation>
    </message>
    <message>
        <source>No range changed its nodes here.</source>
        <translation>Aquí ningún rango cambió de nodos.</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Fragmentos</translation>
    </message>
    <message>
        <source>Tokens each</source>
        <translation>Tokens/nodo</translation>
    </message>
    <message>
        <source>Real systems</source>
        <translation>Sistemas reales</translation>
    </message>
    <message>
        <source>Dynamo (the paper, not DynamoDB)</source>
        <translation>Dynamo (el artículo, no DynamoDB)</translation>
    </message>
    <message>
        <source>Cassandra, Redis Cluster and memcached</source>
        <translation>Cassandra, Redis Cluster y memcached</translation>
    </message>
    <message>
        <source>Dynamo’s three schemes</source>
        <translation>Los tres esquemas de Dynamo</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>Particionador</translation>
    </message>
    <message>
        <source>Copies by DC</source>
        <translation>Copias por DC</translation>
    </message>
    <message>
        <source>For NetworkTopologyStrategy, such as dc1:3, dc2:2. Databases with no datacenter are in datacenter1.</source>
        <translation>Para NetworkTopologyStrategy; por ejemplo, dc1:3, dc2:2. Las bases sin centro de datos están en datacenter1.</translation>
    </message>
    <message>
        <source>1: random tokens</source>
        <translation>1: tokens al azar</translation>
    </message>
    <message>
        <source>2: and partitions</source>
        <translation>2: con particiones</translation>
    </message>
    <message>
        <source>3: dealt partitions</source>
        <translation>3: por reparto</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Index created</source>
        <translation>Índice creado</translation>
    </message>
    <message>
        <source>Routing shards</source>
        <translation>Fragm. enrutado</translation>
    </message>
    <message>
        <source>default</source>
        <translation>por defecto</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Directorio</translation>
    </message>
    <message>
        <source>Brick, MiB</source>
        <translation>Brick, MiB</translation>
    </message>
    <message>
        <source>unweighted</source>
        <translation>sin pesos</translation>
    </message>
    <message>
        <source>How it places keys</source>
        <translation>Cómo coloca las claves</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>Ante un fallo</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>A model</source>
        <translation>Aproximado</translation>
    </message>
    <message>
        <source>%1, in its owner’s colour</source>
        <translation>%1, del color de su propietario</translation>
    </message>
    <message>
        <source>not served</source>
        <translation>sin servicio</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>réplica</translation>
    </message>
    <message>
        <source>The ring runs from %1 to %2, then wraps round.</source>
        <translation>El anillo va de %1 a %2 y vuelve a empezar.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>%1 with %2: the busiest is %3 above its fair share, and one more joining moves %4 of the keys.</source>
        <translation>%1 con %2: la más cargada supera su parte justa en un %3, y añadir otra mueve el %4 de las claves.</translation>
    </message>
    <message>
        <source>A real system</source>
        <translation>Un sistema real</translation>
    </message>
    <message>
        <source>How does a real system do as its cluster grows?</source>
        <translation>¿Cómo se comporta un sistema real al crecer su clúster?</translation>
    </message>
    <message>
        <source>Keys moved; load above a fair share, %</source>
        <translation>Claves movidas; exceso de carga, %</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>It is a replica of %1.</source>
        <translation>Es una réplica de %1.</translation>
    </message>
    <message>
        <source>It has %1, and %2 of the ring.</source>
        <translation>Tiene %1 y el %2 del anillo.</translation>
    </message>
    <message>
        <source>It is in the datacenter %1.</source>
        <translation>Está en el centro de datos %1.</translation>
    </message>
    <message>
        <source>It comes from hashing %1.</source>
        <translation>Sale del hash de %1.</translation>
    </message>
    <message>
        <source>So it belongs to %1, which is down.</source>
        <translation>Por tanto, pertenece a %1, que está caído.</translation>
    </message>
    <message>
        <source>From 9.4</source>
        <translation>Desde 9.4</translation>
    </message>
    <message>
        <source>Before 9.4</source>
        <translation>Antes de 9.4</translation>
    </message>
    <message>
        <source>There are fewer nodes than copies.</source>
        <translation>Hay menos nodos que copias.</translation>
    </message>
    <message>
        <source>Scheme 1: a key belongs to the next random token clockwise.</source>
        <translation>Esquema 1: una clave pertenece al siguiente token aleatorio en sentido horario.</translation>
    </message>
    <message>
        <source>Scheme 2: a key’s whole partition belongs to the next random token after it.</source>
        <translation>Esquema 2: toda la partición de una clave pertenece al siguiente token aleatorio.</translation>
    </message>
    <message>
        <source>Scheme 3: equal partitions are dealt out to the nodes.</source>
        <translation>Esquema 3: se reparten particiones iguales entre los nodos.</translation>
    </message>
    <message>
        <source>A key belongs to the next point clockwise.</source>
        <translation>Una clave pertenece al siguiente punto en sentido horario.</translation>
    </message>
    <message>
        <source>The library knows no failure. Its caller takes the node off the ring, and that is what Fail does here.</source>
        <translation>La biblioteca no sabe de fallos. El programa que la usa quita el nodo del anillo, y eso hace aquí «Fallar».</translation>
    </message>
    <message>
        <source>Hashes, points and owners.</source>
        <translation>Hashes, puntos y propietarios.</translation>
    </message>
    <message>
        <source>A copy on another node is promoted. Without one, those keys are not served.</source>
        <translation>Se promueve una copia de otro nodo. Si no la hay, esas claves quedan sin servicio.</translation>
    </message>
    <message>
        <source>A key belongs to the next token clockwise.</source>
        <translation>Una clave pertenece al siguiente token en sentido horario.</translation>
    </message>
    <message>
        <source>The partitioner turns a key into a token. Its copies go to the next distinct nodes or, by datacenter, to new racks first.</source>
        <translation>El particionador convierte la clave en un token. Sus copias van a los siguientes nodos distintos o, si se fijan por centro de datos, primero a racks aún sin copia.</translation>
    </message>
    <message>
        <source>The tokens of other nodes are random. Cassandra 4 and later pick them for balance.</source>
        <translation>Los tokens de los demás nodos son aleatorios. Desde la versión 4, Cassandra los elige para equilibrar la carga.</translation>
    </message>
    <message>
        <source>Amazon’s paper of 2007 puts a key at its MD5, and its copies on the next distinct nodes. It tries three ways to cut the ring.</source>
        <translation>El artículo de Amazon de 2007 sitúa la clave en su MD5, y sus copias, en los siguientes nodos distintos. Prueba tres formas de cortar el anillo.</translation>
    </message>
    <message>
        <source>Requests go to the first healthy nodes, and a stand-in hands the data back later.</source>
        <translation>Las peticiones van a los primeros nodos sanos, y el suplente devuelve los datos más tarde.</translation>
    </message>
    <message>
        <source>Nothing: the paper gives no tokens.</source>
        <translation>Nada: el artículo no da tokens.</translation>
    </message>
    <message>
        <source>All of it. DynamoDB is a later design whose hash is not public, so no tool can show its placement; this is the paper’s.</source>
        <translation>Todo. DynamoDB es un diseño posterior cuyo hash no es público, así que ninguna herramienta puede mostrar su reparto; este es el del artículo.</translation>
    </message>
    <message>
        <source>A key belongs to the next partition clockwise, and its copies to those that follow.</source>
        <translation>Una clave pertenece a la siguiente partición en sentido horario, y sus copias, a las que la siguen.</translation>
    </message>
    <message>
        <source>The SHA-1 of bucket and key falls on a ring of equal partitions. Repeated nodes are not skipped, so a small cluster may keep two copies on one.</source>
        <translation>El SHA-1 del bucket y la clave cae en un anillo de particiones iguales. Los nodos repetidos no se saltan, así que un clúster pequeño puede guardar dos copias en el mismo.</translation>
    </message>
    <message>
        <source>The next partitions on live nodes stand in as fallbacks, and hand the data back on recovery.</source>
        <translation>Las siguientes particiones de nodos activos hacen de suplentes y devuelven los datos tras la recuperación.</translation>
    </message>
    <message>
        <source>Hashes, partitions and fallbacks; and the owners, when four or more nodes start together.</source>
        <translation>Hashes, particiones y suplentes; también los propietarios, si arrancan juntos cuatro nodos o más.</translation>
    </message>
    <message>
        <source>The owners with fewer nodes, or after a join or a leave.</source>
        <translation>Los propietarios con menos nodos, o después de que uno entre o salga.</translation>
    </message>
    <message>
        <source>A key’s CRC-16 picks one of 16,384 slots, and a table gives each slot a master.</source>
        <translation>El CRC-16 de una clave elige una de 16&#xa0;384 casillas, y una tabla asigna un maestro a cada casilla.</translation>
    </message>
    <message>
        <source>There is no ring. If a key has a part in braces, only that is hashed. A new master gets its slots from a rebalance.</source>
        <translation>No hay anillo. Si una clave tiene una parte entre llaves, el hash se calcula solo sobre ella. Un maestro nuevo recibe sus casillas al reequilibrar.</translation>
    </message>
    <message>
        <source>Slots, and the tables of redis-cli’s create and rebalance.</source>
        <translation>Las casillas, y las tablas que generan create y rebalance de redis-cli.</translation>
    </message>
    <message>
        <source>The client makes about 160 points for each server from MD5s of “host:port”. Their number depends on all the weights, so a join can move keys between the old servers.</source>
        <translation>El cliente crea unos 160 puntos por servidor a partir de los MD5 de «host:port». Su número depende de todos los pesos, así que añadir un servidor puede mover claves entre los antiguos.</translation>
    </message>
    <message>
        <source>A failed server keeps its keys, which miss. Remove it to see automatic ejection.</source>
        <translation>Un servidor caído conserva sus claves, que dan fallos de caché. Quítalo para ver la expulsión automática.</translation>
    </message>
    <message>
        <source>A cache copies nothing: where keys are shown moving, they would be fetched again.</source>
        <translation>Una caché no copia nada: las claves que aquí se mueven se volverían a pedir al origen.</translation>
    </message>
    <message>
        <source>“hash … consistent” gives a server 160 points for each unit of weight: a chain of CRC-32s of its address as written.</source>
        <translation>«hash … consistent» da a cada servidor 160 puntos por unidad de peso: una cadena de CRC-32 de su dirección, tal como está escrita.</translation>
    </message>
    <message>
        <source>The search skips on to the next usable point. After 21 unusable ones it gives up, and goes round robin.</source>
        <translation>La búsqueda salta al siguiente punto utilizable. Tras 21 inutilizables, desiste y pasa a round robin.</translation>
    </message>
    <message>
        <source>A proxy holds no data; what moves is the servers’ work. Each name is taken to have one address.</source>
        <translation>Un proxy no guarda datos; lo que se mueve es el trabajo de los servidores. Se supone una sola dirección por nombre.</translation>
    </message>
    <message>
        <source>A key belongs to the nearest point, in either direction.</source>
        <translation>Una clave pertenece al punto más cercano, en cualquier sentido.</translation>
    </message>
    <message>
        <source>A server has 16 points for each unit of weight, made from its id, not its name. Without an id of its own, that is the number of its line.</source>
        <translation>Un servidor tiene 16 puntos por unidad de peso, derivados de su id, no de su nombre. Si no tiene id propio, se usa el número de su línea.</translation>
    </message>
    <message>
        <source>A failed server’s points leave the ring, and all others stay.</source>
        <translation>Los puntos de un servidor caído salen del anillo, y los demás se quedan.</translation>
    </message>
    <message>
        <source>A proxy holds no data; what moves is the servers’ work.</source>
        <translation>Un proxy no guarda datos; lo que se mueve es el trabajo de los servidores.</translation>
    </message>
    <message>
        <source>A document’s hash picks a shard, and the cluster gives each shard a node.</source>
        <translation>El hash de un documento elige un fragmento, y el clúster asigna un nodo a cada fragmento.</translation>
    </message>
    <message>
        <source>There is no ring. From 9.4, the shard is MurmurHash3 of the id modulo the shards. Older indices and OpenSearch go through routing shards.</source>
        <translation>No hay anillo. Desde la 9.4, el fragmento es el MurmurHash3 del id módulo el número de fragmentos. Los índices anteriores y OpenSearch pasan por fragmentos de enrutado (routing shards).</translation>
    </message>
    <message>
        <source>Each document’s shard.</source>
        <translation>El fragmento de cada documento.</translation>
    </message>
    <message>
        <source>Each shard’s nodes, which the cluster’s allocator decides.</source>
        <translation>Los nodos de cada fragmento, que decide el asignador del clúster.</translation>
    </message>
    <message>
        <source>A key’s CRC-32 picks a vBucket, and a table gives each vBucket a node.</source>
        <translation>El CRC-32 de una clave elige un vBucket, y una tabla asigna un nodo a cada vBucket.</translation>
    </message>
    <message>
        <source>Each key’s vBucket.</source>
        <translation>El vBucket de cada clave.</translation>
    </message>
    <message>
        <source>The table, and what a rebalance does to it.</source>
        <translation>La tabla, y cómo cambia al reequilibrar.</translation>
    </message>
    <message>
        <source>A file belongs to the brick whose range holds the hash of its name.</source>
        <translation>Un archivo pertenece al brick cuyo rango contiene el hash de su nombre.</translation>
    </message>
    <message>
        <source>Each directory gives each brick one range. Adding a brick lays all the ranges out again, so files also move between the old bricks.</source>
        <translation>Cada directorio da un rango a cada brick. Al añadir uno se redistribuyen todos los rangos, así que también se mueven archivos entre los bricks antiguos.</translation>
    </message>
    <message>
        <source>A failed brick keeps its range, and its files cannot be read.</source>
        <translation>Un brick caído conserva su rango, y sus archivos no se pueden leer.</translation>
    </message>
    <message>
        <source>Hashes, a new directory’s layout, and fix-layout with equal bricks, on x86-64.</source>
        <translation>Hashes, la distribución de un directorio nuevo y fix-layout con bricks iguales, en x86-64.</translation>
    </message>
    <message>
        <source>Files move at once. On a real volume, they wait for the migration.</source>
        <translation>Los archivos se mueven al instante. En un volumen real, esperan a la migración.</translation>
    </message>
    <message>
        <source>Like ketama, but with only three of each MD5’s four words, so its owners differ. A key exactly on a point goes to the next.</source>
        <translation>Como ketama, pero con solo tres de las cuatro palabras de cada MD5, así que los propietarios difieren. Una clave que cae justo en un punto va al siguiente.</translation>
    </message>
    <message>
        <source>A node has 160 points for each unit of weight, at the 128-bit MD5s of “name-0”, “name-1” and so on. A key exactly on a point goes to the next.</source>
        <translation>Un nodo tiene 160 puntos por unidad de peso, en los MD5 de 128 bits de «name-0», «name-1», etc. Una clave que cae justo en un punto va al siguiente.</translation>
    </message>
    <message>
        <source>In stathat/consistent, a node has 20 points, at the CRC-32s of “0name”, “1name” and so on. There are no weights.</source>
        <translation>En stathat/consistent, un nodo tiene 20 puntos, en los CRC-32 de «0name», «1name», etc. No hay pesos.</translation>
    </message>
    <message>
        <source>The replica %1 is promoted.</source>
        <translation>La réplica %1 pasa a ser maestro.</translation>
    </message>
    <message>
        <source>Masters: %1; replicas: %2.</source>
        <translation>Maestros: %1; réplicas: %2.</translation>
    </message>
    <message>
        <source>The rebalance waits until every slot is served.</source>
        <translation>El reequilibrio espera a que todas las casillas tengan servicio.</translation>
    </message>
    <message>
        <source>A node that is down keeps its ranges.</source>
        <translation>Un nodo caído conserva sus rangos.</translation>
    </message>
    <message>
        <source>Every range was laid out again.</source>
        <translation>Se redistribuyeron todos los rangos.</translation>
    </message>
    <message>
        <source>Everyone’s points were counted again.</source>
        <translation>Se recalculó el número de puntos de todos.</translation>
    </message>
    <message>
        <source>The later servers were numbered again, so their points moved.</source>
        <translation>Los servidores posteriores se renumeraron, así que sus puntos se movieron.</translation>
    </message>
    <message>
        <source>Fallbacks stand in for its partitions.</source>
        <translation>Sus particiones quedan a cargo de suplentes.</translation>
    </message>
    <message>
        <source>The CRC-16 of %1, modulo 16,384, is slot %2.</source>
        <translation>El CRC-16 de %1, módulo 16&#xa0;384, da la casilla %2.</translation>
    </message>
    <message>
        <source>15 bits of its CRC-32 are %1.</source>
        <translation>15 bits de su CRC-32 dan %1.</translation>
    </message>
    <message>
        <source>Modulo %1, that is: %2.</source>
        <translation>Módulo %1, resulta: %2.</translation>
    </message>
    <message>
        <source>Its MurmurHash3 is %1.</source>
        <translation>Su MurmurHash3 es %1.</translation>
    </message>
    <message>
        <source>Modulo %1 routing shards, divided by %2, that is: %3.</source>
        <translation>Módulo %1 (fragmentos de enrutado) y dividido entre %2, resulta: %3.</translation>
    </message>
    <message>
        <source>Its token is %1.</source>
        <translation>Su token es %1.</translation>
    </message>
    <message>
        <source>Its hash is %1.</source>
        <translation>Su hash es %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln nodes share %1</source>
        <translation>
            <numerusform>%Ln nodo tiene %1</numerusform>
            <numerusform>%Ln nodos se reparten %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln servers share %1</source>
        <translation>
            <numerusform>%Ln servidor tiene %1</numerusform>
            <numerusform>%Ln servidores se reparten %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks share %1</source>
        <translation>
            <numerusform>%Ln brick tiene %1</numerusform>
            <numerusform>%Ln bricks se reparten %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Bricks</translation>
    </message>
    <message>
        <source>token</source>
        <translation>token</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>partición</translation>
    </message>
    <message>
        <source>end of a range</source>
        <translation>fin de rango</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>casilla</translation>
    </message>
    <message>
        <source>shard</source>
        <translation>fragmento</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ranges</source>
        <translation>
            <numerusform>%Ln rango</numerusform>
            <numerusform>%Ln rangos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln vBuckets</source>
        <translation>
            <numerusform>%Ln vBucket</numerusform>
            <numerusform>%Ln vBuckets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shards</source>
        <translation>
            <numerusform>%Ln fragmento</numerusform>
            <numerusform>%Ln fragmentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Shard %1</source>
        <translation>Fragmento %1</translation>
    </message>
    <message>
        <source>Changed owner: %1.</source>
        <translation>Cambio de propietario: %1.</translation>
    </message>
    <message>
        <source>%1 ignores positions placed by hand.</source>
        <translation>%1 ignora las posiciones fijadas a mano.</translation>
    </message>
    <message>
        <source>Weights count only once a brick size is given.</source>
        <translation>Los pesos solo cuentan si se indica el tamaño del brick.</translation>
    </message>
    <message>
        <source>With only %1, some nodes own nothing.</source>
        <translation>Con solo %1, algunos nodos no poseen nada.</translation>
    </message>
    <message>
        <source>The datacenter %1 has fewer nodes than copies.</source>
        <translation>El centro de datos %1 tiene menos nodos que copias.</translation>
    </message>
    <message>
        <source>That makes it: %1.</source>
        <translation>Le corresponde: %1.</translation>
    </message>
    <message>
        <source>%1, the nearest is %2 at %3.</source>
        <translation>%1: lo más cercano es %2, en %3.</translation>
    </message>
    <message>
        <source>No live node serves it, so it has no owner.</source>
        <translation>Ningún nodo activo la atiende, así que no tiene propietario.</translation>
    </message>
    <message>
        <source>An empty key, or one that meets 21 failed points in a row, goes round robin and has no fixed owner.</source>
        <translation>Una clave vacía, o que encuentra 21 puntos caídos seguidos, va por round robin y no tiene propietario fijo.</translation>
    </message>
    <message>
        <source>No node is in a datacenter that keeps copies.</source>
        <translation>Ningún nodo está en un centro de datos que guarde copias.</translation>
    </message>
    <message>
        <source>The last row, %1, was passed over as a total.</source>
        <translation>La última fila, %1, se omitió por ser un total.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>this is “nodetool status”, which lists no tokens; use “nodetool ring”</source>
        <translation>esto es «nodetool status», que no muestra los tokens; usa «nodetool ring»</translation>
    </message>
    <message>
        <source>Stored copies per [database]</source>
        <translation>Copias guardadas por [base]</translation>
    </message>
    <message>
        <source>Requests per [database]</source>
        <translation>Peticiones por [base]</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>capacidad</translation>
    </message>
    <message>
        <source>%1, sorted</source>
        <translation>%1, en orden</translation>
    </message>
    <message>
        <source>load on the origin</source>
        <translation>carga del origen</translation>
    </message>
    <message>
        <source>hit rate</source>
        <translation>tasa de aciertos</translation>
    </message>
    <message>
        <source>signing in again</source>
        <translation>reiniciando sesión</translation>
    </message>
    <message>
        <source>users signed in</source>
        <translation>usuarios con sesión</translation>
    </message>
    <message>
        <source>data to move</source>
        <translation>datos por mover</translation>
    </message>
    <message>
        <source>failed</source>
        <comment>requests</comment>
        <translation>fallidas</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>obsoletas</translation>
    </message>
    <message>
        <source>served</source>
        <translation>atendidas</translation>
    </message>
    <message>
        <source>Sessions, step by step, %</source>
        <translation>Sesiones, paso a paso, %</translation>
    </message>
    <message>
        <source>Requests, step by step, %</source>
        <translation>Peticiones, paso a paso, %</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>There are no requests to count. Switch Traffic on first.</source>
        <translation>No hay peticiones que contar. Activa antes Tráfico.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Peticiones</translation>
    </message>
    <message>
        <source>In this step.</source>
        <translation>En este paso.</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fallos de caché</translation>
    </message>
    <message>
        <source>Users logged out</source>
        <translation>Sesiones perdidas</translation>
    </message>
    <message>
        <source>Failed requests</source>
        <translation>Peticiones fallidas</translation>
    </message>
    <message>
        <source>Stale reads</source>
        <translation>Lecturas obsoletas</translation>
    </message>
    <message>
        <source>Make this key hot</source>
        <translation>Hacer caliente esta clave</translation>
    </message>
    <message>
        <source>What the chart counts</source>
        <translation>Qué cuenta el gráfico</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>Read quorum, R</source>
        <translation>Cuórum de lectura, R</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>mayoría</translation>
    </message>
    <message>
        <source>Write quorum, W</source>
        <translation>Cuórum de escritura, W</translation>
    </message>
    <message>
        <source>Skew, % (Zipf)</source>
        <translation>Sesgo, % (Zipf)</translation>
    </message>
    <message>
        <source>even</source>
        <translation>uniforme</translation>
    </message>
    <message>
        <source>Capacity, % of load</source>
        <translation>Capacidad, % de carga</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Requests a step</source>
        <translation>Peticiones por paso</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Writes, %</source>
        <translation>Escrituras, %</translation>
    </message>
    <message>
        <source>Bandwidth, MB/s</source>
        <translation>Ancho de banda, MB/s</translation>
    </message>
    <message>
        <source>Sloppy quorums, with hints</source>
        <translation>Cuórums laxos, con avisos</translation>
    </message>
    <message>
        <source>Cache: hits and misses</source>
        <translation>Caché: aciertos y fallos</translation>
    </message>
    <message>
        <source>Database: moving data, and quorums</source>
        <translation>Base de datos: traslado de datos y cuórums</translation>
    </message>
    <message>
        <source>Sessions: users logged out</source>
        <translation>Sesiones: usuarios que las pierden</translation>
    </message>
    <message>
        <source>Quorums</source>
        <translation>Cuórums</translation>
    </message>
    <message>
        <source>Strict quorums</source>
        <translation>Cuórums estrictos</translation>
    </message>
    <message>
        <source>Sloppy quorums</source>
        <translation>Cuórums laxos</translation>
    </message>
    <message>
        <source>request</source>
        <translation>petición</translation>
    </message>
    <message>
        <source>Signed out: %1 of users</source>
        <translation>Sin sesión: %1 de los usuarios</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>Sin sesión</translation>
    </message>
    <message>
        <source>Moved %1 of %2, at %3 a second</source>
        <translation>Movidos %1 de %2, a %3 por segundo</translation>
    </message>
    <message>
        <source>signs in again</source>
        <translation>nuevo inicio de sesión</translation>
    </message>
    <message>
        <source>failed request</source>
        <translation>petición fallida</translation>
    </message>
    <message>
        <source>stale read</source>
        <translation>lectura obsoleta</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>[sobrecargada/sobrecargado]</translation>
    </message>
    <message>
        <source>&amp;Traffic: the next mode</source>
        <translation>&amp;Tráfico: modo siguiente</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Quorum</source>
        <translation>Cuórum</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Requests in this step: %1.</source>
        <translation>Peticiones en este paso: %1.</translation>
    </message>
    <message>
        <source>Lowest hit rate</source>
        <translation>Tasa de aciertos mínima</translation>
    </message>
    <message>
        <source>Hints held</source>
        <translation>Avisos guardados</translation>
    </message>
    <message>
        <source>Data moved</source>
        <translation>Datos movidos</translation>
    </message>
    <message>
        <source>Most requests ÷ fair share</source>
        <translation>Máx. de peticiones ÷ parte justa</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfico: %1</translation>
    </message>
    <message>
        <source>The hot key is not one of the keys.</source>
        <translation>La clave caliente no está entre las claves.</translation>
    </message>
    <message>
        <source>A quorum cannot be more than the copies, so it is all of them.</source>
        <translation>Un cuórum no puede superar el número de copias, así que las incluye todas.</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>Fuera de servicio: %1.</translation>
    </message>
    <message>
        <source>every request is a hit</source>
        <translation>todas las peticiones aciertan</translation>
    </message>
    <message>
        <source>The origin has nothing to do.</source>
        <translation>El origen está ocioso.</translation>
    </message>
    <message>
        <source>the hit rate drops to %1</source>
        <translation>la tasa de aciertos baja al %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests missed and went to the origin.</source>
        <translation>
            <numerusform>%Ln petición falló en caché y fue al origen.</numerusform>
            <numerusform>%Ln peticiones fallaron en caché y fueron al origen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The step ends at a hit rate of %1.</source>
        <translation>El paso termina con una tasa de aciertos del %1.</translation>
    </message>
    <message>
        <source>nobody is logged out</source>
        <translation>nadie pierde la sesión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln users (%1) are logged out</source>
        <translation>
            <numerusform>%Ln usuario (%1) pierde la sesión</numerusform>
            <numerusform>%Ln usuarios (%1) pierden la sesión</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln users signed in again.</source>
        <translation>
            <numerusform>%Ln usuario volvió a iniciar sesión.</numerusform>
            <numerusform>%Ln usuarios volvieron a iniciar sesión.</numerusform>
        </translation>
    </message>
    <message>
        <source>Requests that found no server: %1.</source>
        <translation>Peticiones que no encontraron servidor: %1.</translation>
    </message>
    <message>
        <source>%1 of requests fail</source>
        <translation>falla el %1 de las peticiones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reads are stale</source>
        <translation>
            <numerusform>%Ln lectura es obsoleta</numerusform>
            <numerusform>%Ln lecturas son obsoletas</numerusform>
        </translation>
    </message>
    <message>
        <source>every request is served</source>
        <translation>se atienden todas las peticiones</translation>
    </message>
    <message>
        <source>Stale reads: %1.</source>
        <translation>Lecturas obsoletas: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 moved; the old owners still serve the rest.</source>
        <translation>Se movieron %1 de %2; las propietarias anteriores aún sirven el resto.</translation>
    </message>
    <message>
        <source>%1 moved meanwhile.</source>
        <translation>Mientras tanto se movieron %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hints were delivered.</source>
        <translation>
            <numerusform>Se entregó %Ln aviso.</numerusform>
            <numerusform>Se entregaron %Ln avisos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hints are held for nodes that are down.</source>
        <translation>
            <numerusform>Se guarda %Ln aviso para nodos caídos.</numerusform>
            <numerusform>Se guardan %Ln avisos para nodos caídos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No traffic</source>
        <translation>Sin tráfico</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>There are no keys to ask for.</source>
        <translation>No hay claves que pedir.</translation>
    </message>
    <message numerus="yes">
        <source>%1 are overloaded</source>
        <translation>
            <numerusform>%1 está [sobrecargada/sobrecargado]</numerusform>
            <numerusform>%1 están [sobrecargadas/sobrecargados]</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets %2 its fair share of requests</source>
        <translation>%1 recibe %2 su parte justa de peticiones</translation>
    </message>
    <message>
        <source>The busiest, %1, gets %2 its fair share of requests.</source>
        <translation>[La más cargada/El más cargado], %1, recibe %2 su parte justa de peticiones.</translation>
    </message>
    <message>
        <source>Skew %1</source>
        <translation>Sesgo %1</translation>
    </message>
    <message>
        <source>No hot key</source>
        <translation>Sin clave caliente</translation>
    </message>
    <message>
        <source>%1 is hot</source>
        <translation>Clave caliente %1</translation>
    </message>
    <message>
        <source>No capacity limit</source>
        <translation>Sin límite de capacidad</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>Capacidad %1</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>Otro tráfico</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>A step lasts 10 simulated seconds, and its change comes at its start. Requests take no time, and every client learns of a change at once.</source>
        <translation>Un paso dura 10 segundos simulados, y su cambio ocurre al principio. Las peticiones son instantáneas, y todos los clientes se enteran de un cambio al momento.</translation>
    </message>
    <message>
        <source>They are drawn at random from a seed, the same ones for every strategy. With skew, the first keys are the popular ones. A hot key takes 30% of all.</source>
        <translation>Se generan al azar a partir de una semilla, y son las mismas para todas las estrategias. Con sesgo, las primeras claves son las populares. Una clave caliente se lleva el 30% del total.</translation>
    </message>
    <message>
        <source>Caches start warm, never evict, and are only read. A cache that lacks a key fetches it from the origin, once. One that fails comes back empty.</source>
        <translation>Las cachés empiezan calientes, nunca desalojan nada y solo se leen. Si a una le falta una clave, la pide al origen, una sola vez. La que cae vuelve vacía.</translation>
    </message>
    <message>
        <source>A request goes to any one live copy. Under bounded loads with skew or a hot key, it walks past a [database] that is full of requests.</source>
        <translation>Una petición va a cualquiera de las copias activas. Con cargas acotadas, si hay sesgo o una clave caliente, pasa de largo ante [una/un] [base] [llena/lleno] de peticiones.</translation>
    </message>
    <message>
        <source>Each key is a user with a session on one server. Sent to another, the user is logged out, and signs in at the next request.</source>
        <translation>Cada clave es un usuario con sesión en un servidor. Si se le envía a otro, pierde la sesión y la inicia de nuevo en la siguiente petición.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Traslado</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>A multiple of a [database]’s fair load when the traffic began. One that gets more in the last step fails, as a new step. In a comparison it is only marked.</source>
        <translation>Un múltiplo de la carga justa de [una/un] [base] al empezar el tráfico. [La/El] que recibe más en el último paso cae, en un paso nuevo. En una comparación solo se marca.</translation>
    </message>
    <message>
        <source>Those caches still had them from before.</source>
        <translation>Esas cachés aún las tenían de antes.</translation>
    </message>
    <message>
        <source>An overloaded [database] fails, and its load is passed on.</source>
        <translation>[Una/Un] [base] [sobrecargada/sobrecargado] cae, y su carga pasa a [otra/otro].</translation>
    </message>
    <message>
        <source>None is left. One failure has brought down the whole cluster.</source>
        <translation>No queda ninguna. Un solo fallo ha tumbado todo el clúster.</translation>
    </message>
    <message>
        <source>Cool the hot key down</source>
        <translation>Enfriar la clave caliente</translation>
    </message>
    <message>
        <source>In this step’s traffic.</source>
        <translation>En el tráfico de este paso.</translation>
    </message>
    <message>
        <source>Charts, in % step by step:</source>
        <translation>Gráficos, en % paso a paso:</translation>
    </message>
    <message>
        <source>%1, after a peak of %2</source>
        <translation>%1, tras un pico del %2</translation>
    </message>
    <message>
        <source>nearly every request is a hit</source>
        <translation>casi todas las peticiones aciertan</translation>
    </message>
    <message>
        <source>no [database] is up</source>
        <translation>no hay [ninguna/ningún] [base] [activa/activo]</translation>
    </message>
    <message>
        <source>Every request goes to the origin.</source>
        <translation>Todas las peticiones van al origen.</translation>
    </message>
    <message>
        <source>Every request fails.</source>
        <translation>Todas las peticiones fallan.</translation>
    </message>
    <message>
        <source>%1 draws %2 of the requests.</source>
        <translation>%1 atrae el %2 de las peticiones.</translation>
    </message>
    <message>
        <source>No quorums</source>
        <translation>Sin cuórums</translation>
    </message>
    <message>
        <source>cannot be written to</source>
        <translation>no admite escritura</translation>
    </message>
    <message>
        <source>Your changes would not survive a crash, so save them. %1</source>
        <translation>Tus cambios no sobrevivirían a un cierre inesperado; guárdalos. %1</translation>
    </message>
    <message>
        <source>Ringlab stopped before these changes were saved. They are back, and still unsaved.</source>
        <translation>Ringlab se cerró antes de guardar estos cambios. Se han recuperado y siguen sin guardar.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservarlos</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Discard the recovered work</source>
        <translation>Descartar el trabajo recuperado</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since you opened or saved it. Replacing it loses those changes.</source>
        <translation>«%1» ha cambiado en el disco desde que lo abriste o guardaste. Si lo reemplazas, esos cambios se perderán.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The file was not opened, but your unsaved work on it is back.</source>
        <translation>El archivo no se abrió, pero tu trabajo sin guardar se ha recuperado.</translation>
    </message>
    <message>
        <source>Unsaved changes to “%1” are waiting. Open it from the recent files.</source>
        <translation>Hay cambios sin guardar en «%1». Ábrelo desde los archivos recientes.</translation>
    </message>
    <message>
        <source>Another window left unsaved changes too. Start Ringlab in the same way again to get them.</source>
        <translation>Otra ventana también dejó cambios sin guardar. Vuelve a iniciar Ringlab del mismo modo para recuperarlos.</translation>
    </message>
    <message>
        <source>every key still has a live copy</source>
        <translation>todas las claves conservan una copia activa</translation>
    </message>
    <message>
        <source>%1 starts with an invisible byte-order mark</source>
        <translation>%1 empieza por una marca de orden de bytes invisible</translation>
    </message>
    <message>
        <source>the weight of %1 is too small; the least is %2</source>
        <translation>el peso de %1 es demasiado pequeño; el mínimo es %2</translation>
    </message>
    <message>
        <source>copies can be given for at most %1 datacenters</source>
        <translation>se pueden indicar copias para %1 centros de datos como máximo</translation>
    </message>
    <message>
        <source>The positions are still being worked out. Try again in a moment.</source>
        <translation>Las posiciones aún se están calculando. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>Counting what another strategy would have moved…</source>
        <translation>Contando lo que habría movido otra estrategia…</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A continuación: %1</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Press Right to let the overloaded [databases] fail.</source>
        <translation>Pulsa la flecha derecha para que fallen [las/los] [bases] [sobrecargadas/sobrecargados].</translation>
    </message>
    <message>
        <source>That is %1, which ignores racks. For %2, give --replicas %3.</source>
        <translation>Eso es %1, que ignora los racks. Para %2, indica --replicas %3.</translation>
    </message>
    <message>
        <source>%1 is not a slot or a range of slots, such as 0-99</source>
        <translation>%1 no es una casilla ni un rango de casillas, como 0-99</translation>
    </message>
    <message>
        <source>A node that is down keeps its ranges. Its other copies serve them if they make a quorum, and its writes wait as hints. No new copy is made.</source>
        <translation>Un nodo caído conserva sus rangos. Los atienden las otras copias si alcanzan el cuórum, y sus escrituras esperan como avisos. No se crea ninguna copia nueva.</translation>
    </message>
    <message>
        <source>There is no ring. A bucket keeps its 1,024 vBuckets for life; from version 8.0, a Magma bucket may have 128 instead. A rebalance only edits the table.</source>
        <translation>No hay anillo. Un bucket conserva siempre sus 1024 vBuckets; desde la versión 8.0, un bucket Magma puede tener 128. Reequilibrar solo modifica la tabla.</translation>
    </message>
    <message>
        <source>Hashes, points and owners, as in version 2.6. Versions 3.0 to 3.2 make other points, through a bug that was fixed in 3.3.</source>
        <translation>Hashes, puntos y propietarios, como en la versión 2.6. Las versiones 3.0 a 3.2 generan otros puntos, por un error que se corrigió en la 3.3.</translation>
    </message>
    <message>
        <source>No owner: %1.</source>
        <translation>Sin propietario: %1.</translation>
    </message>
    <message>
        <source>Stop if a slot has no master</source>
        <translation>Parar si una casilla no tiene maestro</translation>
    </message>
    <message>
        <source>This is Redis’s cluster-require-full-coverage. When it is off, the slots that have a master go on serving.</source>
        <translation>Es la opción cluster-require-full-coverage de Redis. Si está desactivada, las casillas que tienen maestro siguen en servicio.</translation>
    </message>
    <message>
        <source>The spare replica %1 moves to %2, which had no live replica.</source>
        <translation>La réplica sobrante %1 pasa a %2, que no tenía ninguna réplica activa.</translation>
    </message>
    <message>
        <source>A failed master’s slots all go to its replica, but only while more than half of the masters are up. A master with no replica left takes a spare one from another master. By default, one slot without a master stops the whole cluster.</source>
        <translation>Todas las casillas de un maestro caído pasan a su réplica, pero solo si más de la mitad de los maestros están activos. Un maestro que se queda sin réplicas toma una sobrante de otro. Por defecto, una sola casilla sin maestro detiene todo el clúster.</translation>
    </message>
    <message>
        <source>Which replica is promoted, and which spare one moves. Here the first is promoted and the last moves.</source>
        <translation>Qué réplica se promueve y qué réplica sobrante cambia de maestro. Aquí se promueve la primera y cambia la última.</translation>
    </message>
    <message>
        <source>Redis stops serving every key while any slot has no master.</source>
        <translation>Redis deja de servir todas las claves mientras alguna casilla no tenga maestro.</translation>
    </message>
    <message>
        <source>Half of the masters or more are down, so Redis promotes no replica and serves no key.</source>
        <translation>La mitad de los maestros o más están caídos, así que Redis no promueve ninguna réplica ni sirve ninguna clave.</translation>
    </message>
    <message>
        <source>No live [database] can serve their data.</source>
        <translation>[Ninguna/Ningún] [base] [activa/activo] puede servir sus datos.</translation>
    </message>
    <message>
        <source>Keys not served</source>
        <translation>Claves sin servicio</translation>
    </message>
    <message>
        <source>The whole cluster is down, so no key is served.</source>
        <translation>Todo el clúster está parado, así que no se sirve ninguna clave.</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>saliendo</translation>
    </message>
    <message>
        <source>Add a rep&amp;lica node</source>
        <translation>Añadir un nodo rép&amp;lica</translation>
    </message>
    <message>
        <source>the cluster is down, so no key is served</source>
        <translation>el clúster está parado y no se sirve ninguna clave</translation>
    </message>
    <message>
        <source>It is still on its way. Until it arrives, requests go to %1.</source>
        <translation>La clave aún está en camino. Hasta que llegue, las peticiones van a %1.</translation>
    </message>
    <message>
        <source>It was removed, but it stays up until it has handed its data over.</source>
        <translation>[La/El] [base] se ha quitado, pero sigue [activa/activo] hasta que entregue sus datos.</translation>
    </message>
    <message>
        <source>It handed the last of its data over in this step.</source>
        <translation>[La/El] [base] entregó sus últimos datos en este paso.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys cannot be served now.</source>
        <translation>
            <numerusform>Ahora no se puede servir %Ln clave.</numerusform>
            <numerusform>Ahora no se pueden servir %Ln claves.</numerusform>
        </translation>
    </message>
    <message>
        <source>The usual quorums</source>
        <translation>Los cuórums habituales</translation>
    </message>
    <message>
        <source>A key is 1 MB, unless it states its size. The same copies are sent as without traffic, but one key at a time. The old holders serve a key until it arrives, with its latest writes. A repair makes new copies, which then count for quorums.</source>
        <translation>Una clave ocupa 1 MB, salvo que indique su tamaño. Se envían las mismas copias que sin tráfico, pero de clave en clave. Los nodos antiguos sirven una clave hasta que llega, con sus últimas escrituras. Una reparación crea copias nuevas, que después cuentan para los cuórums.</translation>
    </message>
    <message>
        <source>Requests go to the [databases] on which a key is placed. A write goes to all of them that hold the key, and needs W answers. A read asks R of them, takes the newest answer and brings the others up to date. A stale read misses a write that succeeded.</source>
        <translation>Las peticiones van a [las/los] [bases] en [las/los] que está colocada la clave. Una escritura va a [todas las/todos los] que tienen la clave y necesita W respuestas. Una lectura pregunta a R de [ellas/ellos], toma la respuesta más reciente y pone al día a [las/los] demás. Una lectura obsoleta no ve una escritura que tuvo éxito.</translation>
    </message>
    <message>
        <source>Some real systems have none, and so show no quorum sliders. There, any live copy serves, and a node that comes back catches up first.</source>
        <translation>Algunos sistemas reales no los tienen, y por eso no muestran los controles de cuórum. En ellos responde cualquier copia activa, y un nodo que vuelve se pone antes al día.</translation>
    </message>
    <message>
        <source>With sloppy quorums, the next live node stands in for a holder that is down. It holds each write as a hint, and delivers it within 5 seconds of both being up. A repair brings all live holders up to date.</source>
        <translation>Con cuórums laxos, el siguiente nodo activo suple a un nodo caído que tiene la clave. Guarda cada escritura como aviso y la entrega en un máximo de 5 segundos desde que ambos están activos. Una reparación pone al día todas las copias activas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions share %1</source>
        <translation>
            <numerusform>%Ln partición tiene %1</numerusform>
            <numerusform>%Ln particiones se reparten %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Remainder of the hash ÷ %1</source>
        <translation>Resto del hash ÷ %1</translation>
    </message>
    <message>
        <source>A key’s hash mod %1 picks its partition.</source>
        <translation>El hash de una clave módulo %1 elige su partición.</translation>
    </message>
    <message>
        <source>The hash is murmur2 without its sign bit. The partitions are numbered from 0, in the order of the list.</source>
        <translation>El hash es murmur2 sin el bit de signo. Las particiones se numeran desde 0, en el orden de la lista.</translation>
    </message>
    <message>
        <source>A partition that is down keeps its keys, and their messages cannot be sent.</source>
        <translation>Una partición caída conserva sus claves, y los mensajes de esas claves no se pueden enviar.</translation>
    </message>
    <message>
        <source>Hashes and partitions, as the Java producer computes them for a key of UTF-8 text.</source>
        <translation>Hashes y particiones, tal como los calcula el productor de Java para una clave de texto UTF-8.</translation>
    </message>
    <message>
        <source>There are no brokers or replicas here. A real topic can gain partitions, but cannot lose one.</source>
        <translation>Aquí no hay brókeres ni réplicas. Un topic real puede ganar particiones, pero no perderlas.</translation>
    </message>
    <message>
        <source>Its murmur2, without the sign bit, is %1.</source>
        <translation>Su murmur2, sin el bit de signo, es %1.</translation>
    </message>
    <message>
        <source>Old messages stay where they are, so a key that moves loses its order.</source>
        <translation>Los mensajes antiguos no se mueven, así que una clave que cambia de partición pierde su orden.</translation>
    </message>
    <message>
        <source>export: draws the lookup of a key. It may be repeated.</source>
        <translation>export: dibuja la búsqueda de una clave. Se puede repetir.</translation>
    </message>
    <message>
        <source>export: full, or plain for a textbook’s figure.</source>
        <translation>export: full, o plain para una figura de libro de texto.</translation>
    </message>
    <message>
        <source>export: layers to switch on, with commas between: %1.</source>
        <translation>export: capas que se muestran, separadas por comas: %1.</translation>
    </message>
    <message>
        <source>export: layers to switch off.</source>
        <translation>export: capas que se ocultan.</translation>
    </message>
    <message>
        <source>%1 is not a layer. These are: %2</source>
        <translation>%1 no es una capa. Las capas son: %2</translation>
    </message>
    <message>
        <source>m|database|databases</source>
        <extracomment>The gender, f or m, and then every form that the translations put in square brackets, in the same order for all four nouns. A + tells apart two forms that are spelt alike.</extracomment>
        <translation>f|base|bases</translation>
    </message>
    <message>
        <source>m|node|nodes</source>
        <translation>m|nodo|nodos</translation>
    </message>
    <message>
        <source>m|server|servers</source>
        <translation>m|servidor|servidores</translation>
    </message>
    <message>
        <source>m|cache|caches</source>
        <translation>f|caché|cachés</translation>
    </message>
    <message>
        <source>only a step with “set” or “edit” can cut to another design</source>
        <translation>solo un paso con «set» o «edit» puede saltar a otro diseño</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies</source>
        <translation>
            <numerusform>%Ln copia</numerusform>
            <numerusform>%Ln copias</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored copies, step by step</source>
        <translation>Copias guardadas, paso a paso</translation>
    </message>
    <message>
        <source>Keys, step by step</source>
        <translation>Claves, paso a paso</translation>
    </message>
    <message>
        <source>asked for, but missing</source>
        <translation>se piden, pero faltan</translation>
    </message>
    <message>
        <source>No live [database] has the missing data, so there is nothing to copy.</source>
        <translation>[Ninguna/Ningún] [base] [activa/activo] tiene los datos que faltan, así que no hay nada que copiar.</translation>
    </message>
    <message>
        <source>The missing copies have no other [database] to go to.</source>
        <translation>No hay [otra/otro] [base] donde poner las copias que faltan.</translation>
    </message>
    <message>
        <source>Every key already has all its copies in place.</source>
        <translation>Todas las claves tienen ya todas sus copias en su sitio.</translation>
    </message>
    <message>
        <source>Change the layers</source>
        <translation>Cambiar las capas</translation>
    </message>
    <message>
        <source>Change what they are called</source>
        <translation>Cambiar cómo se llaman</translation>
    </message>
    <message>
        <source>Add [databases]</source>
        <translation>Añadir [bases]</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The rack with the fewest</source>
        <translation>El rack más vacío</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Further ones are numbered on from this name.</source>
        <translation>Los nombres siguientes se numeran a partir de este.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests</source>
        <translation>
            <numerusform>%Ln petición</numerusform>
            <numerusform>%Ln peticiones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 missing</source>
        <translation>%1, faltan %2</translation>
    </message>
    <message>
        <source>the weight must be a number, such as 2 or %1</source>
        <translation>el peso debe ser un número, como 2 o %1</translation>
    </message>
    <message>
        <source>Style and layers</source>
        <translation>Estilo y capas</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Empezar la primera lección</translation>
    </message>
    <message>
        <source>Play with this ring</source>
        <translation>Jugar con este anillo</translation>
    </message>
    <message>
        <source>What is consistent hashing?</source>
        <translation>¿Qué es el hashing consistente?</translation>
    </message>
    <message>
        <source>Consistent hashing spreads data over several databases so that only a little of it has to move when one of them joins or leaves.</source>
        <translation>El hashing consistente reparte los datos entre varias bases de datos de modo que solo haya que mover una pequeña parte cuando una se une o se va.</translation>
    </message>
    <message>
        <source>Each dot in the picture is a key, which names one piece of data. A key is stored on the first database that it meets going clockwise round the ring.</source>
        <translation>Cada punto del dibujo es una clave, el nombre de un dato. Una clave se guarda en la primera base que encuentra al recorrer el anillo en sentido horario.</translation>
    </message>
    <message>
        <source>Largest share ÷ fair share</source>
        <translation>Mayor parte ÷ parte justa</translation>
    </message>
    <message>
        <source>This comes from the exact shares, so the luck of the keys plays no part. 1.00× would be a perfect balance.</source>
        <translation>Se calcula con las partes exactas, así que no influye el azar de las claves. 1,00× sería un equilibrio perfecto.</translation>
    </message>
    <message>
        <source>Typical for such a ring</source>
        <translation>Lo normal en un anillo así</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Theory expects nine in ten random rings with this many virtual nodes to fall in this range.</source>
        <translation>Según la teoría, nueve de cada diez anillos al azar con tantos nodos virtuales caen en este intervalo.</translation>
    </message>
    <message>
        <source>Apply changes at once, to all the steps so far</source>
        <translation>Aplicar los cambios al momento, a todos los pasos anteriores</translation>
    </message>
    <message>
        <source>Cut to a new step that shows the other design</source>
        <translation>Saltar a un paso nuevo que muestra el otro diseño</translation>
    </message>
    <message>
        <source>Play changes as steps, and migrate the data</source>
        <translation>Reproducir los cambios como pasos y migrar los datos</translation>
    </message>
    <message>
        <source>Changes apply at once</source>
        <translation>Cambios: al momento</translation>
    </message>
    <message>
        <source>Changes cut to a new step</source>
        <translation>Cambios: paso sin migrar</translation>
    </message>
    <message>
        <source>Changes play as steps</source>
        <translation>Cambios: como pasos</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases] were placed by hand, so the slider does not move them.</source>
        <translation>
            <numerusform>%Ln [base] se colocó a mano, y el deslizador no [la/lo] mueve.</numerusform>
            <numerusform>%Ln [bases] se colocaron a mano, y el deslizador no [las/los] mueve.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plain figure, as in a textbook</source>
        <translation>Figura sencilla, como en un libro</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Owners’ colours</source>
        <translation>Colores de los propietarios</translation>
    </message>
    <message>
        <source>Further copies</source>
        <translation>Copias adicionales</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Virtual nodes</source>
        <translation>Nodos virtuales</translation>
    </message>
    <message>
        <source>Names of virtual nodes</source>
        <translation>Nombres de los nodos virtuales</translation>
    </message>
    <message>
        <source>Names of keys</source>
        <translation>Nombres de las claves</translation>
    </message>
    <message>
        <source>Scale and direction</source>
        <translation>Escala y sentido</translation>
    </message>
    <message>
        <source>Arrows from keys to their owners</source>
        <translation>Flechas de las claves a sus propietarios</translation>
    </message>
    <message>
        <source>Arrows for data that moves</source>
        <translation>Flechas de los datos que se mueven</translation>
    </message>
    <message>
        <source>Highlights and magnifier</source>
        <translation>Resaltado y lupa</translation>
    </message>
    <message>
        <source>Databases</source>
        <comment>the word itself</comment>
        <translation>Bases de datos</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Cachés</translation>
    </message>
    <message>
        <source>keys with a new owner</source>
        <translation>claves con nuevo propietario</translation>
    </message>
    <message>
        <source>keys looked for here, but missing</source>
        <translation>claves que se buscan aquí y faltan</translation>
    </message>
    <message>
        <source>owns %1</source>
        <translation>tiene %1</translation>
    </message>
    <message>
        <source>data on a failed [database]</source>
        <translation>datos en [una/un] [base] [caída/caído]</translation>
    </message>
    <message>
        <source>moved away</source>
        <translation>se fue</translation>
    </message>
    <message>
        <source>moved here</source>
        <translation>llegó aquí</translation>
    </message>
    <message>
        <source>remainder %1</source>
        <translation>resto %1</translation>
    </message>
    <message>
        <source>Its hash mod %1</source>
        <translation>Su hash mod %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>se queda</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>se mueve</translation>
    </message>
    <message numerus="yes">
        <source>The table shows %1 of the %Ln keys</source>
        <translation>
            <numerusform>La tabla muestra %1 de %Ln clave</numerusform>
            <numerusform>La tabla muestra %1 de las %Ln claves</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>faltan %1</translation>
    </message>
    <message>
        <source>sent %1</source>
        <translation>envió %1</translation>
    </message>
    <message>
        <source>got %1</source>
        <translation>recibió %1</translation>
    </message>
    <message>
        <source>keys that go elsewhere now</source>
        <translation>claves que ahora van a otro sitio</translation>
    </message>
    <message>
        <source>keys that moved</source>
        <translation>claves movidas</translation>
    </message>
    <message>
        <source>its requests</source>
        <translation>sus peticiones</translation>
    </message>
    <message>
        <source>copies that it stores</source>
        <translation>copias que guarda</translation>
    </message>
    <message>
        <source>keys that it stores</source>
        <translation>claves que guarda</translation>
    </message>
    <message>
        <source>keys that it owns</source>
        <translation>claves que posee</translation>
    </message>
    <message>
        <source>others</source>
        <translation>el resto</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recibido</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>copies that stayed</source>
        <translation>copias que se quedan</translation>
    </message>
    <message>
        <source>keys that stayed</source>
        <translation>claves que se quedan</translation>
    </message>
    <message>
        <source>lost key</source>
        <translation>clave perdida</translation>
    </message>
    <message>
        <source>key that cannot be read</source>
        <translation>clave que no se puede leer</translation>
    </message>
    <message>
        <source>keys that cannot be read</source>
        <translation>claves que no se pueden leer</translation>
    </message>
    <message>
        <source>key with a new owner</source>
        <translation>clave con nuevo propietario</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.ª</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.ª</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.ª</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>missing data</source>
        <translation>datos que faltan</translation>
    </message>
    <message>
        <source>one band for each copy</source>
        <translation>una banda por copia</translation>
    </message>
    <message>
        <source>arcs of %1</source>
        <translation>arcos de %1</translation>
    </message>
    <message>
        <source>arcs with a new holder</source>
        <translation>arcos con una copia nueva</translation>
    </message>
    <message>
        <source>a position that %1 tries</source>
        <translation>posición que prueba %1</translation>
    </message>
    <message>
        <source>Up close</source>
        <translation>De cerca</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here cannot be read.</source>
        <translation>
            <numerusform>Aquí no se puede leer %Ln clave.</numerusform>
            <numerusform>Aquí no se pueden leer %Ln claves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys here skip %1.</source>
        <translation>
            <numerusform>Las peticiones de %Ln clave se saltan %1.</numerusform>
            <numerusform>Las peticiones de %Ln claves se saltan %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here moved from %1 to %2.</source>
        <translation>
            <numerusform>Aquí %Ln clave pasó de %1 a %2.</numerusform>
            <numerusform>Aquí %Ln claves pasaron de %1 a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here have a new owner.</source>
        <translation>
            <numerusform>Aquí %Ln clave cambió de propietario.</numerusform>
            <numerusform>Aquí %Ln claves cambiaron de propietario.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are in this stretch.</source>
        <translation>
            <numerusform>En este tramo hay %Ln clave.</numerusform>
            <numerusform>En este tramo hay %Ln claves.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stored on</source>
        <translation>%1 se guarda en</translation>
    </message>
    <message>
        <source>%1 belongs to</source>
        <translation>%1 pertenece a</translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys</source>
        <translation>
            <numerusform>Las peticiones de %Ln clave</numerusform>
            <numerusform>Las peticiones de %Ln claves</numerusform>
        </translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>se saltan %1</translation>
    </message>
    <message>
        <source>positions %1 to %2</source>
        <translation>posiciones de %1 a %2</translation>
    </message>
    <message>
        <source>Move the pointer along the ring to enlarge another part of it.</source>
        <translation>Mueve el puntero por el anillo para ampliar otra parte.</translation>
    </message>
    <message>
        <source>requests pass it by</source>
        <translation>las peticiones pasan de largo</translation>
    </message>
    <message>
        <source>[database]</source>
        <translation>[base]</translation>
    </message>
    <message numerus="yes">
        <source>1. A write of “%1” reaches %Ln copies</source>
        <translation>
            <numerusform>1. Una escritura de «%1» llega a %Ln copia</numerusform>
            <numerusform>1. Una escritura de «%1» llega a %Ln copias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>2. A later read of “%1” asks %Ln copies</source>
        <translation>
            <numerusform>2. Una lectura posterior de «%1» consulta %Ln copia</numerusform>
            <numerusform>2. Una lectura posterior de «%1» consulta %Ln copias</numerusform>
        </translation>
    </message>
    <message>
        <source>new value</source>
        <translation>valor nuevo</translation>
    </message>
    <message>
        <source>old value</source>
        <translation>valor antiguo</translation>
    </message>
    <message>
        <source>The two overlap, so the read finds the new value.</source>
        <translation>Las dos se solapan, así que la lectura encuentra el valor nuevo.</translation>
    </message>
    <message>
        <source>The two need not overlap, so the read can miss the new value.</source>
        <translation>Puede que no se solapen, así que la lectura puede no ver el valor nuevo.</translation>
    </message>
    <message>
        <source>Add &amp;several, or with a name…</source>
        <translation>Añadir &amp;más de [una/uno], o con nombre…</translation>
    </message>
    <message>
        <source>The [database] goes down with its data. Requests pass it by, and nothing is copied.</source>
        <translation>[La/El] [base] cae con sus datos. Las peticiones pasan de largo y no se copia nada.</translation>
    </message>
    <message>
        <source>A failed [database] comes back, with the data that it had.</source>
        <translation>[Una/Un] [base] [caída/caído] vuelve, con los datos que tenía.</translation>
    </message>
    <message>
        <source>Re&amp;pair copies</source>
        <translation>Re&amp;parar copias</translation>
    </message>
    <message>
        <source>The live [databases] copy data to each other, until every key has all its copies again.</source>
        <translation>[Las/Los] [bases] [activas/activos] se copian datos hasta que cada clave vuelve a tener todas sus copias.</translation>
    </message>
    <message>
        <source>The [database] leaves for good. If it is live, it hands its data over first.</source>
        <translation>[La/El] [base] se va para siempre. Si está [activa/activo], entrega antes sus datos.</translation>
    </message>
    <message>
        <source>&amp;When a setting changes</source>
        <translation>Al &amp;cambiar un ajuste</translation>
    </message>
    <message>
        <source>Style and &amp;layers</source>
        <translation>Estilo y ca&amp;pas</translation>
    </message>
    <message>
        <source>Call the &amp;machines</source>
        <translation>Nombre de las &amp;máquinas</translation>
    </message>
    <message numerus="yes">
        <source>%1 are lost for good</source>
        <translation>
            <numerusform>se pierde para siempre %1</numerusform>
            <numerusform>se pierden para siempre %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are looked for in the wrong place</source>
        <translation>
            <numerusform>se busca donde no está %1</numerusform>
            <numerusform>se buscan donde no están %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no further key became unreadable</source>
        <translation>ninguna clave más deja de poder leerse</translation>
    </message>
    <message>
        <source>every key can still be read</source>
        <translation>todas las claves se pueden seguir leyendo</translation>
    </message>
    <message>
        <source>No data moves.</source>
        <translation>No se mueven datos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln keys (%2)</source>
        <translation>
            <numerusform>%1 de %Ln clave (%2)</numerusform>
            <numerusform>%1 de %Ln claves (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>A hash now places %1</source>
        <translation>Un hash coloca ahora %1</translation>
    </message>
    <message>
        <source>You moved %1</source>
        <translation>Has movido %1</translation>
    </message>
    <message>
        <source>You moved a virtual node of %1</source>
        <translation>Has movido un nodo virtual de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new copies were made</source>
        <translation>
            <numerusform>se creó %Ln copia nueva</numerusform>
            <numerusform>se crearon %Ln copias nuevas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln copies (%2)</source>
        <translation>
            <numerusform>%1 de %Ln copia (%2)</numerusform>
            <numerusform>%1 de %Ln copias (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moved to it</source>
        <translation>
            <numerusform>recibe %1</numerusform>
            <numerusform>recibe %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moved</source>
        <translation>
            <numerusform>se mueve %1</numerusform>
            <numerusform>se mueven %1</numerusform>
        </translation>
    </message>
    <message>
        <source>it answers for %1 again</source>
        <translation>vuelve a responder por %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 changed owner</source>
        <translation>
            <numerusform>cambia de propietario %1</numerusform>
            <numerusform>cambian de propietario %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot be read</source>
        <translation>
            <numerusform>no se puede leer %1</numerusform>
            <numerusform>no se pueden leer %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 still cannot be read</source>
        <translation>
            <numerusform>sigue sin poder leerse %1</numerusform>
            <numerusform>siguen sin poder leerse %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys still cannot be read.</source>
        <translation>
            <numerusform>Sigue sin poder leerse %Ln clave.</numerusform>
            <numerusform>Siguen sin poder leerse %Ln claves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys can be read again.</source>
        <translation>
            <numerusform>Vuelve a poder leerse %Ln clave.</numerusform>
            <numerusform>Vuelven a poder leerse %Ln claves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are on live [databases], but are now looked for on the wrong one.</source>
        <translation>
            <numerusform>%Ln clave está en [una/un] [base] [activa/activo], pero ahora se busca donde no está.</numerusform>
            <numerusform>%Ln claves están en [bases] [activas/activos], pero ahora se buscan donde no están.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their requests now go to %1, where the data is missing.</source>
        <translation>Sus peticiones van ahora a %1, donde faltan los datos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have fewer copies than they should.</source>
        <translation>
            <numerusform>%Ln clave tiene menos copias de las debidas.</numerusform>
            <numerusform>%Ln claves tienen menos copias de las debidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have a new owner, which holds their first copy.</source>
        <translation>
            <numerusform>%Ln clave tiene un nuevo propietario, que guarda su primera copia.</numerusform>
            <numerusform>%Ln claves tienen un nuevo propietario, que guarda su primera copia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys moved between [databases] that this step did not touch.</source>
        <translation>
            <numerusform>%Ln clave se movió entre [bases] que este paso no tocó.</numerusform>
            <numerusform>%Ln claves se movieron entre [bases] que este paso no tocó.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They came from %1. Every other key stayed where it was.</source>
        <translation>
            <numerusform>Viene de %1. Las demás claves se quedan donde estaban.</numerusform>
            <numerusform>Vienen de %1. Las demás claves se quedan donde estaban.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They went to %1. Every other key stayed where it was.</source>
        <translation>
            <numerusform>Va a %1. Las demás claves se quedan donde estaban.</numerusform>
            <numerusform>Van a %1. Las demás claves se quedan donde estaban.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fullest, %1, stores %2 of the %Ln copies.</source>
        <translation>
            <numerusform>%1 es quien más guarda: %2 de %Ln copia.</numerusform>
            <numerusform>%1 es quien más guarda: %2 de las %Ln copias.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 For such a ring, %2 to %3 is typical.</source>
        <translation>%1 En un anillo así, lo normal es de %2 a %3.</translation>
    </message>
    <message>
        <source>All the shares are fair.</source>
        <translation>Todas las partes son justas.</translation>
    </message>
    <message>
        <source>Requests for the key go to the wrong place. Its data is on %1.</source>
        <translation>Las peticiones de la clave van al sitio equivocado. Sus datos están en %1.</translation>
    </message>
    <message>
        <source>The key cannot be read, because every [database] that has it has failed: %1.</source>
        <translation>La clave no se puede leer, porque han caído [todas las/todos los] [bases] que la tienen: %1.</translation>
    </message>
    <message>
        <source>The key is lost. No [database] has its data any more.</source>
        <translation>La clave se ha perdido. [Ninguna/Ningún] [base] tiene ya sus datos.</translation>
    </message>
    <message>
        <source>It was removed in this step. It owned %1.</source>
        <translation>Se quitó en este paso. Tenía %1.</translation>
    </message>
    <message>
        <source>It has failed, but it still owns %1.</source>
        <translation>Ha caído, pero aún posee %1.</translation>
    </message>
    <message>
        <source>It has failed, but it keeps its ranges.</source>
        <translation>Ha caído, pero conserva sus rangos.</translation>
    </message>
    <message>
        <source>It has failed, so requests pass it by.</source>
        <translation>Ha caído, así que las peticiones pasan de largo.</translation>
    </message>
    <message>
        <source>It owns %1. Its fair share would be %2.</source>
        <translation>Posee %1. Su parte justa sería %2.</translation>
    </message>
    <message>
        <source>The data here is stored on %1.</source>
        <translation>Los datos de aquí se guardan en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys now go to %2 instead of %1</source>
        <translation>
            <numerusform>%Ln clave va ahora a %2 en vez de a %1</numerusform>
            <numerusform>%Ln claves van ahora a %2 en vez de a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sent %Ln copies to %2</source>
        <translation>
            <numerusform>%1 envió %Ln copia a %2</numerusform>
            <numerusform>%1 envió %Ln copias a %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sent %Ln keys to %2</source>
        <translation>
            <numerusform>%1 envió %Ln clave a %2</numerusform>
            <numerusform>%1 envió %Ln claves a %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Placed by a hash</source>
        <translation>Colocación por hash</translation>
    </message>
    <message>
        <source>A key is the name under which one piece of data is stored.</source>
        <translation>Una clave es el nombre con el que se guarda un dato.</translation>
    </message>
    <message>
        <source>To shard is to split the keys between several databases. Each part is called a shard.</source>
        <translation>Fragmentar es repartir las claves entre varias bases. Cada parte se llama fragmento (shard).</translation>
    </message>
    <message>
        <source>A hash function turns a name into a number that looks random. The same name always gives the same number.</source>
        <translation>Una función hash convierte un nombre en un número que parece aleatorio. El mismo nombre da siempre el mismo número.</translation>
    </message>
    <message>
        <source>A position is a place on the ring. The hash of a name gives its position.</source>
        <translation>Una posición es un lugar del anillo. El hash de un nombre da su posición.</translation>
    </message>
    <message>
        <source>The ring is the line of all positions, with its end joined to its start.</source>
        <translation>El anillo es la recta de todas las posiciones, con el final unido al principio.</translation>
    </message>
    <message>
        <source>Arc (range)</source>
        <translation>Arco (rango)</translation>
    </message>
    <message>
        <source>An arc is a stretch of the ring whose keys all go to one database.</source>
        <translation>Un arco es un tramo del anillo cuyas claves van todas a la misma base.</translation>
    </message>
    <message>
        <source>Virtual node (token)</source>
        <translation>Nodo virtual (token)</translation>
    </message>
    <message>
        <source>A virtual node is one of the positions that a database has on the ring.</source>
        <translation>Un nodo virtual es una de las posiciones que una base tiene en el anillo.</translation>
    </message>
    <message>
        <source>The owner of a key is the database that its requests go to first.</source>
        <translation>La propietaria de una clave es la base a la que van primero sus peticiones.</translation>
    </message>
    <message>
        <source>Partition (slot)</source>
        <translation>Partición (casilla)</translation>
    </message>
    <message>
        <source>A partition is a fixed group of keys that always moves as a whole.</source>
        <translation>Una partición es un grupo fijo de claves que siempre se mueve entero.</translation>
    </message>
    <message>
        <source>A rebalance moves keys after databases join or leave.</source>
        <translation>Un reequilibrio mueve claves después de que se unan o se vayan bases.</translation>
    </message>
    <message>
        <source>The weight of a database says how big it is beside the others.</source>
        <translation>El peso de una base indica su tamaño respecto a las demás.</translation>
    </message>
    <message>
        <source>A fair share is what a database would have if the load were in proportion to the weights.</source>
        <translation>La parte justa es lo que tendría una base si la carga fuera proporcional a los pesos.</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Parte exacta</translation>
    </message>
    <message>
        <source>The exact share of a database is the part of all positions that it owns.</source>
        <translation>La parte exacta de una base es la fracción de todas las posiciones que posee.</translation>
    </message>
    <message>
        <source>Copy (replica)</source>
        <translation>Copia (réplica)</translation>
    </message>
    <message>
        <source>A copy is the data of a key on one database. With several copies, a key can be read during a failure.</source>
        <translation>Una copia son los datos de una clave en una base. Con varias copias, la clave se puede leer durante un fallo.</translation>
    </message>
    <message>
        <source>A repair makes new copies on live databases, in place of those on failed ones.</source>
        <translation>Una reparación crea copias nuevas en bases activas, en lugar de las que están en bases caídas.</translation>
    </message>
    <message>
        <source>An unavailable key cannot be read, because all its copies are on failed databases.</source>
        <translation>Una clave no disponible no se puede leer, porque todas sus copias están en bases caídas.</translation>
    </message>
    <message>
        <source>A misrouted key is on a live database, but its requests go to another database.</source>
        <translation>Una clave mal dirigida está en una base activa, pero sus peticiones van a otra.</translation>
    </message>
    <message>
        <source>A lost key has no copy left anywhere.</source>
        <translation>A una clave perdida no le queda ninguna copia.</translation>
    </message>
    <message>
        <source>Hit, miss</source>
        <translation>Acierto, fallo</translation>
    </message>
    <message>
        <source>A request is a hit if the cache has its key. Otherwise it is a miss, and goes on to the slow origin.</source>
        <translation>Una petición es un acierto si la caché tiene su clave. Si no, es un fallo y sigue hasta el origen, más lento.</translation>
    </message>
    <message>
        <source>A quorum is how many of the N copies of a key must answer: R for a read, and W for a write.</source>
        <translation>El cuórum es cuántas de las N copias de una clave deben responder: R en una lectura y W en una escritura.</translation>
    </message>
    <message>
        <source>A hint is a write that one database keeps for another that is down.</source>
        <translation>Un aviso es una escritura que una base guarda para otra que está caída.</translation>
    </message>
    <message>
        <source>Stale read</source>
        <translation>Lectura obsoleta</translation>
    </message>
    <message>
        <source>A stale read returns an old value, although a newer write has succeeded.</source>
        <translation>Una lectura obsoleta devuelve un valor antiguo, aunque una escritura posterior tuvo éxito.</translation>
    </message>
    <message numerus="yes">
        <source>The copies on %1 cannot be read now.</source>
        <translation>
            <numerusform>Ahora no se puede leer la copia de %1.</numerusform>
            <numerusform>Ahora no se pueden leer las copias de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Mayús+A</translation>
    </message>
    <message>
        <source>Add several databases, with the names, weight and rack that you choose.</source>
        <translation>Añade varias bases de datos, con los nombres, el peso y el rack que elijas.</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Choose what the picture shows, or make it a plain figure.</source>
        <translation>Elige qué muestra la imagen, o conviértela en una figura sencilla.</translation>
    </message>
    <message>
        <source>%1 owns the most positions: %2 its fair share.</source>
        <translation>%1 posee más posiciones que nadie: %2 su parte justa.</translation>
    </message>
    <message>
        <source>Fullest ÷ fair share</source>
        <translation>Más lleno ÷ parte justa</translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>[recuperada/recuperado]</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>Cache misses: %1 of requests</source>
        <translation>Fallos de caché: %1 de las peticiones</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>Fallos de caché</translation>
    </message>
    <message>
        <source>cache miss</source>
        <translation>fallo de caché</translation>
    </message>
    <message>
        <source>writes kept for later (hints)</source>
        <translation>escrituras pendientes (avisos)</translation>
    </message>
    <message>
        <source>&amp;[Database]</source>
        <translation>&amp;[Base]</translation>
    </message>
    <message>
        <source>no other [database] may take the missing copies</source>
        <translation>[ninguna otra/ningún otro] [base] puede recibir las copias que faltan</translation>
    </message>
    <message>
        <source>Coloured lines are means, and bands hold 9 trials in 10. Lines without colour are not measured.</source>
        <translation>Las líneas de color son medias, y las bandas abarcan 9 de cada 10 ensayos. Las líneas sin color no son medidas.</translation>
    </message>
    <message>
        <source>An earlier move goes on.</source>
        <translation>Continúa un traslado anterior.</translation>
    </message>
    <message>
        <source>Sloppy quorums: a read needs %2 of %1 copies, and a write needs %3.</source>
        <translation>Cuórums laxos: una lectura necesita %2 de %1 copias, y una escritura, %3.</translation>
    </message>
    <message>
        <source>Strict quorums: a read needs %2 of %1 copies, and a write needs %3.</source>
        <translation>Cuórums estrictos: una lectura necesita %2 de %1 copias, y una escritura, %3.</translation>
    </message>
    <message>
        <source>The heading of the column that holds the keys.</source>
        <translation>El encabezado de la columna que tiene las claves.</translation>
    </message>
    <message>
        <source>For Cassandra: text, int, bigint, uuid, timeuuid or blob, or several with commas between.</source>
        <translation>Para Cassandra: text, int, bigint, uuid, timeuuid o blob, o varios separados por comas.</translation>
    </message>
    <message>
        <source>experiment, risks: %1.</source>
        <translation>experiment, risks: %1.</translation>
    </message>
    <message>
        <source>--key-column needs --keys</source>
        <translation>--key-column necesita --keys</translation>
    </message>
    <message>
        <source>this describes a cluster (%1), not keys; give it with --nodes, or put the heading “key” above it</source>
        <translation>esto describe un clúster (%1), no claves; pásalo con --nodes, o pon encima el encabezado «key»</translation>
    </message>
    <message>
        <source>%1 has no setting “%2”, so %3 would do nothing</source>
        <translation>%1 no tiene el ajuste «%2», así que %3 no haría nada</translation>
    </message>
    <message>
        <source>It brings its own rule: %1.</source>
        <translation>Trae su propia regla: %1.</translation>
    </message>
    <message>
        <source>this is a plain list, so no column is called “%1”</source>
        <translation>esto es una lista simple, así que ninguna columna se llama «%1»</translation>
    </message>
    <message>
        <source>this is a table, but no column is called “%1”; pick one of %2 in the preview, or give it that heading</source>
        <translation>esto es una tabla, pero ninguna columna se llama «%1»; elige una de %2 en la vista previa, o dale ese encabezado</translation>
    </message>
    <message>
        <source>two columns hold the same thing as “%1”</source>
        <translation>dos columnas contienen lo mismo que «%1»</translation>
    </message>
    <message>
        <source>These columns are not used: %1.</source>
        <translation>Estas columnas no se usan: %1.</translation>
    </message>
    <message>
        <source>%1 was taken for a heading.</source>
        <translation>%1 se tomó como encabezado.</translation>
    </message>
    <message>
        <source>%1 can be read in two ways; write it without a thousands separator, and with fewer or more than three decimals</source>
        <translation>%1 puede leerse de dos maneras; escríbelo sin separador de miles y con menos o más de tres decimales</translation>
    </message>
    <message>
        <source>Ringlab has read this file and will not overwrite it; choose another name</source>
        <translation>Ringlab ha leído este archivo y no lo sobrescribirá; elige otro nombre</translation>
    </message>
    <message>
        <source>%1 is not a number from 0 to %2</source>
        <translation>%1 no es un número de 0 a %2</translation>
    </message>
    <message>
        <source>a number from 0 to %1</source>
        <translation>un número de 0 a %1</translation>
    </message>
    <message>
        <source>%1 may be a heading or a value; name it as the column, or put the heading “key” or “name” above it</source>
        <translation>%1 puede ser un encabezado o un valor; indícalo como columna, o pon encima el encabezado «key» o «name»</translation>
    </message>
    <message>
        <source>this starts like a JSON list, but is not one: %1</source>
        <translation>esto empieza como una lista JSON, pero no lo es: %1</translation>
    </message>
    <message>
        <source>a JSON list may hold only strings and whole numbers; save anything else as a CSV table</source>
        <translation>una lista JSON solo puede tener cadenas y números enteros; guarda lo demás como tabla CSV</translation>
    </message>
    <message>
        <source>this key is not text</source>
        <translation>esta clave no es texto</translation>
    </message>
    <message>
        <source>this is not a flat list from redis-cli; run “redis-cli --scan” instead</source>
        <translation>esto no es una lista simple de redis-cli; ejecuta «redis-cli --scan»</translation>
    </message>
    <message>
        <source>%1 does not look like a value of a list; save a plain list or a CSV table, or put the heading “key” or “name” above it</source>
        <translation>%1 no parece un valor de una lista; guarda una lista simple o una tabla CSV, o pon encima el encabezado «key» o «name»</translation>
    </message>
    <message>
        <source>The quotes round each value were taken off.</source>
        <translation>Se quitaron las comillas de cada valor.</translation>
    </message>
    <message>
        <source>the keys together are larger than the limit of 1,000 TB</source>
        <translation>las claves juntas superan el límite de 1000 TB</translation>
    </message>
    <message>
        <source>no node is in the datacenter %1; the datacenters are: %2</source>
        <translation>ningún nodo está en el centro de datos %1; los centros son: %2</translation>
    </message>
    <message>
        <source>these keys are all numbers or UUIDs, and Cassandra hashes each type differently; give the key type, such as int, bigint, uuid or text</source>
        <translation>todas estas claves son números o UUID, y Cassandra calcula el hash de cada tipo de otra manera; indica el tipo de clave, como int, bigint, uuid o text</translation>
    </message>
    <message>
        <source>Tokens and copies, for nodes whose tokens are given or imported, and keys of the type that you set.</source>
        <translation>Tokens y copias, para nodos con tokens dados o importados y claves del tipo que indiques.</translation>
    </message>
    <message>
        <source>It is hashed as text. If its column has another type, set the key type.</source>
        <translation>Su hash se calcula como texto. Si su columna es de otro tipo, indica el tipo de clave.</translation>
    </message>
    <message>
        <source>It is not of the type %1, so Cassandra would refuse it. Here it is hashed as text.</source>
        <translation>No es del tipo %1, así que Cassandra la rechazaría. Aquí su hash se calcula como texto.</translation>
    </message>
    <message>
        <source>%1 is not a key type; these are: %2</source>
        <translation>%1 no es un tipo de clave; los tipos son: %2</translation>
    </message>
    <message>
        <source>the key %1 is not of the type %2</source>
        <translation>la clave %1 no es del tipo %2</translation>
    </message>
    <message>
        <source>Key type</source>
        <translation>Tipo de clave</translation>
    </message>
    <message>
        <source>The type of the partition key: text, int, bigint, uuid, timeuuid or blob. For a composite key, join the types with commas and the values with colons.</source>
        <translation>El tipo de la clave de partición: text, int, bigint, uuid, timeuuid o blob. En una clave compuesta, une los tipos con comas y los valores con dos puntos.</translation>
    </message>
    <message>
        <source>this is the output of another command; run “%1” instead</source>
        <translation>esta es la salida de otra orden; ejecuta «%1»</translation>
    </message>
    <message>
        <source>%1 is replacing a dead node, so its tokens count as those of a node that is down.</source>
        <translation>%1 sustituye a un nodo muerto, así que sus tokens cuentan como los de un nodo caído.</translation>
    </message>
    <message>
        <source>the Owns column does not follow from these tokens; rows may be missing, or the partitioner is neither Murmur3 nor Random</source>
        <translation>la columna Owns no se deduce de estos tokens; pueden faltar filas, o el particionador no es Murmur3 ni Random</translation>
    </message>
    <message>
        <source>The Owns column fits these copies: %1.</source>
        <translation>La columna Owns corresponde a estas copias: %1.</translation>
    </message>
    <message>
        <source>no group of servers here hashes consistently; that takes “%1”</source>
        <translation>ningún grupo de servidores usa aquí hash consistente; para eso hace falta «%1»</translation>
    </message>
    <message>
        <source>several groups of servers hash consistently (%1); keep only one in the text</source>
        <translation>varios grupos de servidores usan hash consistente (%1); deja solo uno en el texto</translation>
    </message>
    <message>
        <source>%1 changes where keys go, and Ringlab does not model it</source>
        <translation>%1 cambia adónde van las claves, y Ringlab no lo modela</translation>
    </message>
    <message>
        <source>These groups do not hash consistently, and were left out: %1.</source>
        <translation>Estos grupos no usan hash consistente y se omitieron: %1.</translation>
    </message>
    <message>
        <source>%1 is a backup, so it gets no keys.</source>
        <translation>%1 es de reserva, así que no recibe claves.</translation>
    </message>
    <message>
        <source>%1 is not a server, such as %2</source>
        <translation>%1 no es un servidor, como %2</translation>
    </message>
    <message>
        <source>memcached servers</source>
        <translation>Servidores memcached</translation>
    </message>
    <message>
        <source>a semicolon is missing before this line</source>
        <translation>falta un punto y coma antes de esta línea</translation>
    </message>
    <message>
        <source>%1 is never closed; was the text cut?</source>
        <translation>%1 nunca se cierra; ¿se cortó el texto?</translation>
    </message>
    <message>
        <source>This pool ejects a failed server. Remove a server to see that.</source>
        <translation>Este grupo expulsa a un servidor caído. Retira un servidor para verlo.</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>a hash tag is two characters, such as {}</source>
        <translation>una etiqueta de hash tiene dos caracteres, como {}</translation>
    </message>
    <message>
        <source>Hashes, points and owners, as in the client that you pick.</source>
        <translation>Hashes, puntos y propietarios, como en el cliente que elijas.</translation>
    </message>
    <message>
        <source>%1 has not taken over from its failed master, so it stays a replica.</source>
        <translation>%1 no ha relevado a su maestro caído, así que sigue siendo réplica.</translation>
    </message>
    <message>
        <source>there are too many sets of %1 [databases] to go through; ask for fewer failures</source>
        <translation>hay demasiados conjuntos de %1 [bases] que revisar; pide menos fallos</translation>
    </message>
    <message>
        <source>positions can be suggested for a ring of at most %1 virtual nodes</source>
        <translation>se pueden sugerir posiciones para un anillo de %1 nodos virtuales como máximo</translation>
    </message>
    <message>
        <source>the ring has no free position left</source>
        <translation>al anillo no le queda ninguna posición libre</translation>
    </message>
    <message>
        <source>Stored %1, step by step</source>
        <translation>%1 almacenados, paso a paso</translation>
    </message>
    <message>
        <source>Requests, step by step</source>
        <translation>Peticiones, paso a paso</translation>
    </message>
    <message>
        <source>No key has a size. Import a table of keys with a column “size” first.</source>
        <translation>Ninguna clave tiene tamaño. Importa antes una tabla de claves con una columna «size».</translation>
    </message>
    <message>
        <source>Owns (effective)</source>
        <translation>Posee (efectivo)</translation>
    </message>
    <message>
        <source>Stored copies</source>
        <translation>Copias guardadas</translation>
    </message>
    <message>
        <source>Stored data</source>
        <translation>Datos guardados</translation>
    </message>
    <message>
        <source>Copies received</source>
        <translation>Copias recibidas</translation>
    </message>
    <message>
        <source>Data sent</source>
        <translation>Datos enviados</translation>
    </message>
    <message>
        <source>Data received</source>
        <translation>Datos recibidos</translation>
    </message>
    <message>
        <source>Table of [databases]</source>
        <translation>Tabla de [bases]</translation>
    </message>
    <message>
        <source>Search by name, rack or datacenter</source>
        <translation>Buscar por nombre, rack o centro de datos</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
    <message>
        <source>Effective ownership is the exact part of all positions of which a [database] has a copy. What is sent and received belongs to this step alone.</source>
        <translation>La posesión efectiva es la parte exacta de las posiciones de las que [una/un] [base] tiene copia. Lo enviado y lo recibido corresponde solo a este paso.</translation>
    </message>
    <message>
        <source>Which must not fail together</source>
        <translation>Qué no debe caer a la vez</translation>
    </message>
    <message>
        <source>If these fail</source>
        <translation>Si caen</translation>
    </message>
    <message>
        <source>No live copy</source>
        <translation>Sin copia viva</translation>
    </message>
    <message>
        <source>Requests fail</source>
        <translation>Fallan las peticiones</translation>
    </message>
    <message>
        <source>How many fail at once</source>
        <translation>Fallos simultáneos</translation>
    </message>
    <message>
        <source>The figures are parts of all keys. A request also fails without its quorum.</source>
        <translation>Las cifras son partes de todas las claves. Una petición también falla sin su cuórum.</translation>
    </message>
    <message>
        <source>The figures are parts of all keys. To count quorums too, switch on database traffic first.</source>
        <translation>Las cifras son partes de todas las claves. Para contar también los cuórums, activa antes el tráfico de base de datos.</translation>
    </message>
    <message>
        <source>No such failure does any further harm.</source>
        <translation>Ningún fallo así causa más daño.</translation>
    </message>
    <message>
        <source>Harmful sets: %1. The worst come first. Click one to play its failure.</source>
        <translation>Conjuntos dañinos: %1. Los peores van primero. Haz clic en uno para ver su fallo.</translation>
    </message>
    <message>
        <source>Where the next tokens should go</source>
        <translation>Dónde deben ir los próximos tokens</translation>
    </message>
    <message>
        <source>Tokens for the new [database]</source>
        <translation>Tokens para [la nueva/el nuevo] [base]</translation>
    </message>
    <message>
        <source>This is Ringlab’s own rule, and no real system picks these positions. It puts each token in turn where that evens out effective ownership most.</source>
        <translation>Esta regla es propia de Ringlab, y ningún sistema real elige estas posiciones. Pone cada token, uno tras otro, donde más iguala la posesión efectiva.</translation>
    </message>
    <message>
        <source>The largest effective ownership is %1 its fair share now. With %2 at these positions, it would be %3.</source>
        <translation>La mayor posesión efectiva es ahora %1 su parte justa. Con %2 en estas posiciones, sería %3.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>Tasa de peticiones</translation>
    </message>
    <message>
        <source>Server id</source>
        <translation>Id del servidor</translation>
    </message>
    <message>
        <source>The first line holds headings</source>
        <translation>La primera línea tiene encabezados</translation>
    </message>
    <message>
        <source>Bring in a list or a table of keys or of databases. Ringlab also reads the output of “nodetool ring” and “redis-cli cluster nodes”, the configuration of nginx, HAProxy or twemproxy, and a list of memcached servers.</source>
        <translation>Trae una lista o una tabla de claves o de bases de datos. Ringlab también lee la salida de «nodetool ring» y de «redis-cli cluster nodes», la configuración de nginx, HAProxy o twemproxy, y una lista de servidores memcached.</translation>
    </message>
    <message>
        <source>Stored data per [database], in %1</source>
        <translation>Datos por [base], en %1</translation>
    </message>
    <message>
        <source>Requests per [database], out of %1</source>
        <translation>Peticiones por [base], de cada %1</translation>
    </message>
    <message>
        <source>%1 that it stores</source>
        <translation>%1 que guarda</translation>
    </message>
    <message>
        <source>Add where it e&amp;vens the load…</source>
        <translation>Añadir donde i&amp;guale la carga…</translation>
    </message>
    <message>
        <source>Ta&amp;ble of [databases]…</source>
        <translation>Ta&amp;bla de [bases]…</translation>
    </message>
    <message>
        <source>Which must not fail to&amp;gether…</source>
        <translation>&amp;Qué no debe caer a la vez…</translation>
    </message>
    <message>
        <source>The step sent %1 of data.</source>
        <translation>El paso envió %1 de datos.</translation>
    </message>
    <message>
        <source>The fullest, %1, stores %2.</source>
        <translation>Quien más guarda es %1, con %2.</translation>
    </message>
    <message>
        <source>The busiest, %1, gets %2 of the requests.</source>
        <translation>Quien más recibe es %1, con el %2 de las peticiones.</translation>
    </message>
    <message>
        <source>Its size is %1.</source>
        <translation>Su tamaño es %1.</translation>
    </message>
    <message>
        <source>It draws %1 of the requests.</source>
        <translation>Recibe el %1 de las peticiones.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>this is a table, but no column is called “%1”; pick one of %2 in the preview or with --key-column, or add a line of headings if there is none</source>
        <translation>esto es una tabla, pero ninguna columna se llama «%1»; elige una de %2 en la vista previa o con --key-column, o añade una línea de encabezados si no la hay</translation>
    </message>
    <message>
        <source>these columns are set apart by spaces; save them as a CSV table</source>
        <translation>estas columnas están separadas por espacios; guárdalas como tabla CSV</translation>
    </message>
    <message>
        <source>The list does not name its client, so libmemcached is assumed. For another, set the option “client” in the window or in a scenario.</source>
        <translation>La lista no dice cuál es su cliente, así que se supone libmemcached. Para otro, cambia la opción «client» en la ventana o en un escenario.</translation>
    </message>
    <message>
        <source>now: %1</source>
        <translation>ahora: %1</translation>
    </message>
    <message>
        <source>this needs -o and a file that ends in .png, .svg, .pdf or .csv (or .gif or .html, for export)</source>
        <translation>se necesita -o y un archivo terminado en .png, .svg, .pdf o .csv (o .gif o .html, con export)</translation>
    </message>
    <message>
        <source>The name of the download, without “.%1”</source>
        <translation>El nombre de la descarga, sin «.%1»</translation>
    </message>
    <message>
        <source>a name cannot be empty or hold a slash</source>
        <translation>un nombre no puede estar vacío ni llevar una barra</translation>
    </message>
    <message>
        <source>The browser does not let this button read the clipboard.</source>
        <translation>El navegador no deja que este botón lea el portapapeles.</translation>
    </message>
    <message>
        <source>Press Ctrl+V instead.</source>
        <translation>Pulsa Ctrl+V en su lugar.</translation>
    </message>
    <message>
        <source>The browser has no room to keep them.</source>
        <translation>El navegador no tiene sitio para conservarlos.</translation>
    </message>
    <message>
        <source>part of it is missing or damaged; ask for it again</source>
        <translation>le falta una parte o está dañado; pídelo de nuevo</translation>
    </message>
    <message>
        <source>the step must be a whole number, not %1</source>
        <translation>el paso debe ser un número entero, no %1</translation>
    </message>
    <message>
        <source>ringlab.html is not Ringlab’s web page</source>
        <translation>ringlab.html no es la página web de Ringlab</translation>
    </message>
    <message>
        <source>One file that holds all of Ringlab and this scenario. Students open it in a browser, with no installing and no network.</source>
        <translation>Un solo archivo con todo Ringlab y este escenario. Los estudiantes lo abren en un navegador, sin instalar nada y sin red.</translation>
    </message>
    <message>
        <source>It opens at the start.</source>
        <translation>Se abre en el inicio.</translation>
    </message>
    <message>
        <source>It opens at step %1.</source>
        <translation>Se abre en el paso %1.</translation>
    </message>
    <message>
        <source>There is not enough memory to keep them.</source>
        <translation>No hay memoria suficiente para conservarlos.</translation>
    </message>
    <message>
        <source>The link or page was not opened.</source>
        <translation>No se abrió el enlace o la página.</translation>
    </message>
    <message>
        <source>This scenario is too large for a link. Export it as a web page instead.</source>
        <translation>Este escenario es demasiado grande para un enlace. Expórtalo como página web.</translation>
    </message>
    <message>
        <source>A link to this step is on the clipboard.</source>
        <translation>Un enlace a este paso está en el portapapeles.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Ringlab %1 teaches consistent hashing.

Copyright © 2027 the Ringlab project. It is free software under the GNU General Public License, version 3, with no warranty, and is built with Qt %2. Its source is in ringlab-%1-source.tar.gz, which is handed out with it.</source>
        <translation>Ringlab %1 enseña hashing consistente.

Copyright © 2027 el proyecto Ringlab. Es software libre bajo la Licencia Pública General de GNU, versión 3, sin garantía, y está hecho con Qt %2. Su código fuente está en ringlab-%1-source.tar.gz, que se distribuye con él.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>A web page holds every step, and has no layouts.</source>
        <translation>Una página web contiene todos los pasos y no tiene composiciones.</translation>
    </message>
    <message>
        <source>This build of Ringlab has no web page yet. Run “./run web” in its source folder, and try again.</source>
        <translation>Esta compilación de Ringlab aún no tiene página web. Ejecuta «./run web» en su carpeta de código y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Copy &amp;link</source>
        <translation>Copiar en&amp;lace</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>button</comment>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Fail</source>
        <comment>button</comment>
        <translation>Fallar</translation>
    </message>
    <message>
        <source>Recover</source>
        <comment>button</comment>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Repair</source>
        <comment>button</comment>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>button</comment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>not serving</source>
        <translation>no atiende</translation>
    </message>
    <message>
        <source>Failed requests: %1 · Stale reads: %2</source>
        <translation>Peticiones fallidas: %1 · Lecturas obsoletas: %2</translation>
    </message>
    <message>
        <source>locate, export: under Chord, the database at which lookups start.</source>
        <translation>locate, export: con Chord, la base en la que empiezan las búsquedas.</translation>
    </message>
    <message>
        <source>a mark has exactly one of “database”, “key” and “arc”</source>
        <translation>una marca lleva exactamente uno de «database», «key» y «arc»</translation>
    </message>
    <message>
        <source>a list of two keys, the first and the last</source>
        <translation>una lista de dos claves, la primera y la última</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3</source>
        <translation>%1 debe ser un número entero de %2 a %3</translation>
    </message>
    <message>
        <source>a problem can have up to %1 characters</source>
        <translation>un enunciado puede tener hasta %1 caracteres</translation>
    </message>
    <message>
        <source>write the problem like this: nodes 1, 8, 14, 21; keys 10, 24, 54</source>
        <translation>escribe el enunciado así: nodos 1, 8, 14, 21; claves 10, 24, 54</translation>
    </message>
    <message>
        <source>%1 is not on a ring whose positions run from 0 to %2</source>
        <translation>%1 no está en un anillo cuyas posiciones van de 0 a %2</translation>
    </message>
    <message>
        <source>needs “to”: the [database] that gets the key’s range</source>
        <translation>necesita «to»: [la/el] [base] que recibe el rango de la clave</translation>
    </message>
    <message>
        <source>a step does exactly one thing: add, fail, recover, remove, edit, set, repair, split or move</source>
        <translation>un paso hace una sola cosa: add, fail, recover, remove, edit, set, repair, split o move</translation>
    </message>
    <message>
        <source>%1 is not one of your own keys</source>
        <translation>%1 no es una de tus claves</translation>
    </message>
    <message>
        <source>a key needs a name</source>
        <translation>una clave necesita un nombre</translation>
    </message>
    <message>
        <source>%1 has failed, so no range can move to it</source>
        <translation>%1 ha fallado, así que no puede recibir ningún rango</translation>
    </message>
    <message>
        <source>a range begins at %1 already</source>
        <translation>ya hay un rango que empieza en %1</translation>
    </message>
    <message>
        <source>this hash needs exactly one number in each name, as in “N8”, and %1 has none or several; change the name or the hash</source>
        <translation>este hash necesita exactamente un número en cada nombre, como en «N8», y %1 no tiene ninguno o tiene varios; cambia el nombre o el hash</translation>
    </message>
    <message>
        <source>the label must have {name} in it, as in {name}#{i}</source>
        <translation>la etiqueta debe contener {name}, como en {name}#{i}</translation>
    </message>
    <message>
        <source>%1 sorts before %2, so it must come first</source>
        <translation>%1 se ordena antes que %2, así que debe ir primero</translation>
    </message>
    <message>
        <source>under %1, a lookup does not hop from one [database] to another</source>
        <translation>con %1, una búsqueda no salta de [una/un] [base] a [otra/otro]</translation>
    </message>
    <message>
        <source>there is no live [database] named %1 at this point</source>
        <translation>en este punto no hay [ninguna/ningún] [base] [activa/activo] con el nombre %1</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Chord needs a number of positions that is a power of two, such as %1</source>
        <translation>Chord necesita un número de posiciones que sea potencia de dos, como %1</translation>
    </message>
    <message>
        <source>A key belongs to the next [database] clockwise. Each [database] knows only a few others: its fingers.</source>
        <translation>Una clave pertenece [a la/al] siguiente [base] en sentido horario. Cada [base] solo conoce a [unas pocas/unos pocos]: sus dedos.</translation>
    </message>
    <message numerus="yes">
        <source>The finger tables of %Ln [databases] changed.</source>
        <translation>
            <numerusform>Cambió la tabla de dedos de %Ln [base].</numerusform>
            <numerusform>Cambiaron las tablas de dedos de %Ln [bases].</numerusform>
        </translation>
    </message>
    <message>
        <source>Key ranges</source>
        <translation>Rangos de claves</translation>
    </message>
    <message>
        <source>range</source>
        <translation>rango</translation>
    </message>
    <message>
        <source>The keys stay in order, and each [database] has whole ranges of them.</source>
        <translation>Las claves siguen en orden, y cada [base] tiene rangos enteros.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is hashed: %Ln keys sort before it.</source>
        <translation>
            <numerusform>No se usa ningún hash: %Ln clave va antes.</numerusform>
            <numerusform>No se usa ningún hash: %Ln claves van antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is in the range %1.</source>
        <translation>Está en el rango %1.</translation>
    </message>
    <message>
        <source>Key ranges and the ring: a range query</source>
        <translation>Rangos y anillo: una consulta por rango</translation>
    </message>
    <message>
        <source>Key ranges and the ring: writing increasing keys</source>
        <translation>Rangos y anillo: escribir claves crecientes</translation>
    </message>
    <message>
        <source>The number in its name is %1.</source>
        <translation>El número de su nombre es %1.</translation>
    </message>
    <message>
        <source>%1 mod %2 is position %3.</source>
        <translation>%1 mod %2 es la posición %3.</translation>
    </message>
    <message>
        <source>This hash gives each [database] one position, whatever its weight.</source>
        <translation>Este hash da a cada [base] una sola posición, sea cual sea su peso.</translation>
    </message>
    <message>
        <source>The top bits</source>
        <translation>Los bits altos</translation>
    </message>
    <message>
        <source>The remainder</source>
        <translation>El resto</translation>
    </message>
    <message>
        <source>of all keys</source>
        <translation>de todas las claves</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>anterior a %1</translation>
    </message>
    <message>
        <source>from %1 to just before %2</source>
        <translation>desde %1 hasta justo antes de %2</translation>
    </message>
    <message>
        <source>[Databases] asked</source>
        <translation>[Bases] [consultadas/consultados]</translation>
    </message>
    <message>
        <source>How many [databases] the range query must ask.</source>
        <translation>A [cuántas/cuántos] [bases] debe preguntar la consulta por rango.</translation>
    </message>
    <message>
        <source>Add a [database]</source>
        <translation>Añadir [una/un] [base]</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Añadir una clave</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Borrar %1</translation>
    </message>
    <message>
        <source>step %1, “%2”, would be impossible, because %3</source>
        <translation>el paso %1, «%2», sería imposible, porque %3</translation>
    </message>
    <message>
        <source>Duplicate the step</source>
        <translation>Duplicar el paso</translation>
    </message>
    <message>
        <source>Move the step</source>
        <translation>Mover el paso</translation>
    </message>
    <message>
        <source>Insert the detour</source>
        <translation>Insertar el desvío</translation>
    </message>
    <message>
        <source>Add a mark</source>
        <translation>Añadir una marca</translation>
    </message>
    <message>
        <source>a step can have up to %1 marks</source>
        <translation>un paso puede tener hasta %1 marcas</translation>
    </message>
    <message>
        <source>Remove a mark</source>
        <translation>Quitar una marca</translation>
    </message>
    <message>
        <source>Callout</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>The words beside this arc of %1, at this step.</source>
        <translation>El texto junto a este arco de %1, en este paso.</translation>
    </message>
    <message>
        <source>The words beside %1, at this step.</source>
        <translation>El texto junto a %1, en este paso.</translation>
    </message>
    <message>
        <source>[Database]</source>
        <translation>[Base]</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Range query</source>
        <translation>Consulta por rango</translation>
    </message>
    <message>
        <source>Asks, at this step, for all the keys from one to another in byte order.</source>
        <translation>Pide, en este paso, todas las claves entre dos dadas, en el orden de sus bytes.</translation>
    </message>
    <message>
        <source>First key</source>
        <translation>Primera clave</translation>
    </message>
    <message>
        <source>Last key</source>
        <translation>Última clave</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>The rule’s own picture</source>
        <translation>La imagen propia de la regla</translation>
    </message>
    <message>
        <source>Clients, servers and [databases]</source>
        <translation>Clientes, servidores y [bases]</translation>
    </message>
    <message>
        <source>Positions on a line</source>
        <translation>Posiciones en una recta</translation>
    </message>
    <message>
        <source>A line that bends into a ring</source>
        <translation>Una recta que se curva en un anillo</translation>
    </message>
    <message>
        <source>Remainders, key by key</source>
        <translation>Los restos, clave por clave</translation>
    </message>
    <message>
        <source>A write and a read on the copies</source>
        <translation>Una escritura y una lectura en las copias</translation>
    </message>
    <message>
        <source>The same as in the other steps</source>
        <translation>Igual que en los demás pasos</translation>
    </message>
    <message>
        <source>This step’s layers</source>
        <translation>Capas de este paso</translation>
    </message>
    <message>
        <source>The class has not seen the outcome yet.</source>
        <translation>La clase aún no ha visto el resultado.</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>Este es el último paso.</translation>
    </message>
    <message>
        <source>Blank ring</source>
        <translation>Anillo en blanco</translation>
    </message>
    <message>
        <source>Ring from a problem</source>
        <translation>Anillo a partir de un enunciado</translation>
    </message>
    <message>
        <source>Type or paste the problem, for example:
nodes 1, 8, 14, 21; keys 10, 24, 54
100 positions; nodes A at 0, B at 33; key K at 93
nodes A to G; key K at 5; 3 copies
You can also say “Chord”, or “20 partitions”.</source>
        <translation>Escribe o pega el enunciado, por ejemplo:
nodos 1, 8, 14, 21; claves 10, 24, 54
100 posiciones; nodos A en 0, B en 33; clave K en 93
nodos A-G; clave K en 5; 3 copias
También puedes decir «Chord» o «20 particiones».</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>Dedo</translation>
    </message>
    <message>
        <source>In Chord, a finger is one of the few other databases that a database knows.</source>
        <translation>En Chord, un dedo (finger) es una de las pocas bases que otra base conoce.</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>A hop passes a lookup from one database to another.</source>
        <translation>Un salto pasa una búsqueda de una base a otra.</translation>
    </message>
    <message>
        <source>Key range</source>
        <translation>Rango de claves</translation>
    </message>
    <message>
        <source>A key range is all the keys that sort between two keys. A range query asks for one.</source>
        <translation>Un rango de claves son todas las que se ordenan entre dos claves. Una consulta por rango pide uno.</translation>
    </message>
    <message>
        <source>Generated keys are times, a minute apart</source>
        <translation>Las claves generadas son horas, una por minuto</translation>
    </message>
    <message>
        <source>Taken from</source>
        <translation>Se toma</translation>
    </message>
    <message>
        <source>How a hash becomes a position</source>
        <translation>Cómo se convierte un hash en una posición</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>The text that is hashed for a virtual node. Without {i}, each [database] has one.</source>
        <translation>El texto cuyo hash coloca un nodo virtual. Sin {i}, cada [base] tiene uno.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>Equal ranges</source>
        <translation>Rangos iguales</translation>
    </message>
    <message>
        <source>The first key of each range, with commas between: g, p</source>
        <translation>La primera clave de cada rango, separadas por comas: g, p</translation>
    </message>
    <message>
        <source>A name’s position is (a × x + b) mod m, where x is the number in the name.</source>
        <translation>La posición de un nombre es (a × x + b) mod m, donde x es el número del nombre.</translation>
    </message>
    <message>
        <source>Requests for the newest keys</source>
        <translation>Peticiones a las claves más recientes</translation>
    </message>
    <message>
        <source>Cut to it, without moving data</source>
        <translation>Pasar a ello sin mover datos</translation>
    </message>
    <message>
        <source>Change a weight</source>
        <translation>Cambiar un peso</translation>
    </message>
    <message>
        <source>Move to other positions</source>
        <translation>Mover a otras posiciones</translation>
    </message>
    <message>
        <source>Split a range</source>
        <translation>Dividir un rango</translation>
    </message>
    <message>
        <source>Move a range</source>
        <translation>Mover un rango</translation>
    </message>
    <message>
        <source>Nothing: a pause for a note</source>
        <translation>Nada: una pausa para una nota</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>To change its settings, use the sliders and menus while this step is on show.</source>
        <translation>Para cambiar sus ajustes, usa los controles y los menús mientras se muestra este paso.</translation>
    </message>
    <message>
        <source>First key of the new range</source>
        <translation>Primera clave del nuevo rango</translation>
    </message>
    <message>
        <source>Any key of the range</source>
        <translation>Cualquier clave del rango</translation>
    </message>
    <message>
        <source>positions can be given for one [database] at a time</source>
        <translation>las posiciones se dan para [una sola/un solo] [base] cada vez</translation>
    </message>
    <message>
        <source>Insert a step after this one</source>
        <translation>Insertar un paso después de este</translation>
    </message>
    <message>
        <source>Edit this step</source>
        <translation>Editar este paso</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>hop %1</source>
        <translation>salto %1</translation>
    </message>
    <message>
        <source>Finger table</source>
        <translation>Tabla de dedos</translation>
    </message>
    <message>
        <source>Each row starts twice as far ahead as the last. Its finger is the first live [database] from there.</source>
        <translation>Cada fila empieza el doble de lejos que la anterior. Su dedo es [la primera/el primer] [base] [activa/activo] desde allí.</translation>
    </message>
    <message>
        <source>Select another [database] to see its fingers.</source>
        <translation>Selecciona [otra/otro] [base] para ver sus dedos.</translation>
    </message>
    <message>
        <source>a finger that changed</source>
        <translation>un dedo que cambió</translation>
    </message>
    <message>
        <source>a hop of the lookup</source>
        <translation>un salto de la búsqueda</translation>
    </message>
    <message>
        <source>a finger of %1</source>
        <translation>un dedo de %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>filas %1</translation>
    </message>
    <message>
        <source>Fingers of %1</source>
        <translation>Dedos de %1</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Búsqueda de %1</translation>
    </message>
    <message>
        <source>%1 is the owner</source>
        <translation>La clave es de %1</translation>
    </message>
    <message>
        <source>Fingers that changed</source>
        <translation>Dedos que cambiaron</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more lines</source>
        <translation>
            <numerusform>%Ln línea más</numerusform>
            <numerusform>%Ln líneas más</numerusform>
        </translation>
    </message>
    <message>
        <source>the query</source>
        <translation>la consulta</translation>
    </message>
    <message>
        <source>a new split</source>
        <translation>un corte nuevo</translation>
    </message>
    <message>
        <source>where a range begins</source>
        <translation>donde empieza un rango</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>[consultada/consultado]</translation>
    </message>
    <message>
        <source>&amp;Usual scenario</source>
        <translation>Escenario &amp;habitual</translation>
    </message>
    <message>
        <source>&amp;Note, question or headline…</source>
        <translation>&amp;Nota, pregunta o titular…</translation>
    </message>
    <message>
        <source>&amp;Blank ring…</source>
        <translation>Anillo en &amp;blanco…</translation>
    </message>
    <message>
        <source>Ring from a &amp;problem’s text…</source>
        <translation>Anillo a partir de un &amp;enunciado…</translation>
    </message>
    <message>
        <source>Spli&amp;t a range…</source>
        <translation>Dividir un rango…</translation>
    </message>
    <message>
        <source>Move a ran&amp;ge…</source>
        <translation>Mover un rango…</translation>
    </message>
    <message>
        <source>Range &amp;query…</source>
        <translation>Consulta por rango…</translation>
    </message>
    <message>
        <source>&amp;Insert a step…</source>
        <translation>Insertar un paso…</translation>
    </message>
    <message>
        <source>&amp;Edit this step…</source>
        <translation>Editar este paso…</translation>
    </message>
    <message>
        <source>D&amp;uplicate this step</source>
        <translation>Duplicar este paso</translation>
    </message>
    <message>
        <source>Move this step e&amp;arlier</source>
        <translation>Adelantar este paso</translation>
    </message>
    <message>
        <source>Move this step la&amp;ter</source>
        <translation>Retrasar este paso</translation>
    </message>
    <message>
        <source>Insert the det&amp;our</source>
        <translation>Insertar el desvío</translation>
    </message>
    <message>
        <source>Keeps the detour, and puts the steps that were set aside after it.</source>
        <translation>Conserva el desvío, y pone tras él los pasos que se apartaron.</translation>
    </message>
    <message>
        <source>&amp;Spotlight, on or off</source>
        <translation>Resaltar, sí o no</translation>
    </message>
    <message>
        <source>&amp;Callout…</source>
        <translation>Rótulo…</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Puntero</translation>
    </message>
    <message>
        <source>Present on the secon&amp;d screen</source>
        <translation>Presentar en la segunda pantalla</translation>
    </message>
    <message>
        <source>Split at %1</source>
        <translation>Dividir en %1</translation>
    </message>
    <message>
        <source>Move this range to</source>
        <translation>Mover este rango a</translation>
    </message>
    <message>
        <source>this arc</source>
        <translation>este arco</translation>
    </message>
    <message>
        <source>Remove the mark from %1</source>
        <translation>Quitar la marca: %1</translation>
    </message>
    <message>
        <source>Spotlight %1</source>
        <translation>Resaltar %1</translation>
    </message>
    <message>
        <source>Callout for %1…</source>
        <translation>Rótulo para %1…</translation>
    </message>
    <message>
        <source>Name and position…</source>
        <translation>Nombre y posición…</translation>
    </message>
    <message>
        <source>The start is not a step. Go to a later one first.</source>
        <translation>El inicio no es un paso. Ve primero a uno posterior.</translation>
    </message>
    <message>
        <source>Select a [database] or find a key first. For an arc, right-click it.</source>
        <translation>Selecciona primero [una/un] [base] o busca una clave. Para un arco, haz clic derecho en él.</translation>
    </message>
    <message>
        <source>The class sees this</source>
        <translation>La clase ve esto</translation>
    </message>
    <message>
        <source>Arrows: back and forth · H: hide answers · I: pen · O: pointer · V: layers · Ctrl+F: find · + and −: type size · Esc: leave</source>
        <translation>Flechas: atrás y adelante · H: ocultar respuestas · I: lápiz · O: puntero · V: capas · Ctrl+F: buscar · + y −: tamaño de letra · Esc: salir</translation>
    </message>
    <message>
        <source>Add a &amp;key here</source>
        <translation>Añadir una clave aquí</translation>
    </message>
    <message>
        <source>A range was split at %1</source>
        <translation>Se dividió un rango en %1</translation>
    </message>
    <message>
        <source>%1 has no ranges of keys to split or move.</source>
        <translation>%1 no tiene rangos de claves que dividir o mover.</translation>
    </message>
    <message numerus="yes">
        <source>The query must ask %1 of %Ln [databases]</source>
        <translation>
            <numerusform>La consulta debe preguntar a %1 de %Ln [base]</numerusform>
            <numerusform>La consulta debe preguntar a %1 de %Ln [bases]</numerusform>
        </translation>
    </message>
    <message>
        <source>A query for the keys from %1 to %2</source>
        <translation>Una consulta de las claves de %1 a %2</translation>
    </message>
    <message>
        <source>It wants the keys from %1 to %2.</source>
        <translation>Pide las claves de %1 a %2.</translation>
    </message>
    <message>
        <source>A hash scatters neighbouring keys, so any [database] may have some.</source>
        <translation>Un hash dispersa las claves vecinas, así que cualquier [base] puede tener alguna.</translation>
    </message>
    <message>
        <source>They are neighbours, so they lie in few ranges.</source>
        <translation>Son vecinas, así que caen en pocos rangos.</translation>
    </message>
    <message>
        <source>Double-click on the ring to put down a [database], and inside it for a key. Drag either to move it.</source>
        <translation>Haz doble clic en el anillo para poner [una/un] [base], y dentro para poner una clave. Arrastra para mover.</translation>
    </message>
    <message>
        <source>To the key’s owner</source>
        <translation>Hasta la propietaria de la clave</translation>
    </message>
    <message>
        <source>To the database just before the key</source>
        <translation>Hasta la base que precede a la clave</translation>
    </message>
    <message>
        <source>Among %1, a lookup takes %2 hops to the database just before the key, and one more to the owner. ½ log₂ N is %3.</source>
        <translation>Con %1, una búsqueda da %2 saltos hasta la base que precede a la clave, y uno más hasta la propietaria. ½ log₂ N vale %3.</translation>
    </message>
    <message>
        <source>Hops in Chord</source>
        <translation>Saltos en Chord</translation>
    </message>
    <message>
        <source>How many hops does a lookup take in Chord?</source>
        <translation>¿Cuántos saltos da una búsqueda en Chord?</translation>
    </message>
    <message>
        <source>Databases, N</source>
        <translation>Bases, N</translation>
    </message>
    <message>
        <source>Hops, on average</source>
        <translation>Saltos, de media</translation>
    </message>
    <message>
        <source>The range %1</source>
        <translation>El rango %1</translation>
    </message>
    <message>
        <source>Double-click to split it here.</source>
        <translation>Haz doble clic para dividirlo aquí.</translation>
    </message>
    <message>
        <source>The key lies between %1 and its successor, so %2 is the owner.</source>
        <translation>La clave está entre %1 y su sucesor, así que es de %2.</translation>
    </message>
    <message>
        <source>%1 passes the lookup to %2, its closest finger before the key.</source>
        <translation>%1 pasa la búsqueda a %2, su dedo más cercano antes de la clave.</translation>
    </message>
    <message>
        <source>The lookup starts at %1, which answers at once.</source>
        <translation>La búsqueda empieza en %1, que responde de inmediato.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fingers</source>
        <translation>
            <numerusform>%Ln dedo</numerusform>
            <numerusform>%Ln dedos</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels like %1</source>
        <translation>Etiquetas como %1</translation>
    </message>
    <message>
        <source>Move a range to %1</source>
        <translation>Mover un rango a %1</translation>
    </message>
    <message>
        <source>Requests for all keys</source>
        <translation>Peticiones a todas las claves</translation>
    </message>
    <message>
        <source>the meaning of %1 is not clear; reword it or leave it out</source>
        <translation>no está claro qué significa %1; escríbelo de otro modo o quítalo</translation>
    </message>
    <message>
        <source>Name’s number</source>
        <translation>Número del nombre</translation>
    </message>
    <message>
        <source>Understood: %1</source>
        <translation>Entendido: %1</translation>
    </message>
    <message>
        <source>Not understood yet: %1.</source>
        <translation>Aún no se entiende: %1.</translation>
    </message>
    <message>
        <source>Looks ahead by</source>
        <translation>Mira adelante</translation>
    </message>
    <message>
        <source>The keys in dictionary order, cut into %1</source>
        <translation>Las claves en orden de diccionario, cortadas en %1</translation>
    </message>
    <message>
        <source>&amp;Paste keys, a cluster or a problem…</source>
        <translation>&amp;Pegar claves, un clúster o un enunciado…</translation>
    </message>
    <message>
        <source>&amp;Delete from every step</source>
        <translation>Borrar de todos los pasos</translation>
    </message>
    <message>
        <source>%1 took over the range that holds %2</source>
        <translation>%1 recibió el rango que contiene %2</translation>
    </message>
    <message>
        <source>%1 is not a kind of question. These are: %2</source>
        <translation>%1 no es un tipo de pregunta. Estos son: %2</translation>
    </message>
    <message>
        <source>worksheet needs -o and a file that ends in .pdf or, without --separate, in .xml</source>
        <translation>worksheet necesita -o y un archivo que termine en .pdf o, sin --separate, en .xml</translation>
    </message>
    <message>
        <source>--answers needs a file of its own that ends in .pdf or .csv</source>
        <translation>--answers necesita un archivo propio que termine en .pdf o .csv</translation>
    </message>
    <message>
        <source>homework needs -o and a file that ends in .html</source>
        <translation>homework necesita -o y un archivo que termine en .html</translation>
    </message>
    <message>
        <source>grade needs the .homework file, the answer files or their folder, and -o with a file that ends in .csv</source>
        <translation>grade necesita el archivo .homework, los archivos de respuestas o su carpeta, y -o con un archivo que termine en .csv</translation>
    </message>
    <message>
        <source>starter needs a language: python, java or cpp</source>
        <translation>starter necesita un lenguaje: python, java o cpp</translation>
    </message>
    <message>
        <source>check needs “--” and then the command that runs the program, as in: ringlab check -- python3 ring.py</source>
        <translation>check necesita «--» y después la orden que ejecuta el programa, como en: ringlab check -- python3 ring.py</translation>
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
        <translation>  locate ARCHIVO            posición, propietaria y copias de cada clave
  report ARCHIVO            las cifras de un paso, en JSON
  risks ARCHIVO             qué bases no deben caer a la vez, en JSON
  simulate ARCHIVO          qué pasa con las peticiones en cada paso, en JSON
  export ARCHIVO -o SALIDA  imagen (.png, .svg, .pdf, .gif), .csv o .html
  experiment [NOMBRE]       ensayos en CSV o, con -o, imagen; sin nombre, lista
  lessons                   las lecciones incluidas
  worksheet -o SALIDA       ejercicios y sus soluciones, en PDF o para Moodle
  homework -o SALIDA        una página web con ejercicios propios para cada uno
  grade TAREA RESPUESTAS… -o SALIDA   corrige los archivos de respuestas
  check [ARCHIVO] -- ORDEN…           comprueba el programa de un estudiante
  starter LENGUAJE          un esqueleto de ese programa, en python, java o cpp</translation>
    </message>
    <message>
        <source>there are no answers to this homework among these files</source>
        <translation>entre estos archivos no hay respuestas a esta tarea</translation>
    </message>
    <message>
        <source>Give %1 to your class. Keep %2, which you need to mark the answers.
</source>
        <translation>Entrega %1 a tu clase. Guarda %2, que necesitarás para corregir las respuestas.
</translation>
    </message>
    <message>
        <source>The file to write, ending in .png, .svg, .pdf, .gif, .csv, .html or .xml.</source>
        <translation>El archivo que se escribe, terminado en .png, .svg, .pdf, .gif, .csv, .html o .xml.</translation>
    </message>
    <message>
        <source>worksheet: a .pdf or .csv file for the answer key.</source>
        <translation>worksheet: un archivo .pdf o .csv para las soluciones.</translation>
    </message>
    <message>
        <source>worksheet: a PDF for each student.</source>
        <translation>worksheet: un PDF para cada estudiante.</translation>
    </message>
    <message>
        <source>worksheet, homework: all, or some of these with commas between: %1.</source>
        <translation>worksheet, homework: all, o algunos de estos separados por comas: %1.</translation>
    </message>
    <message>
        <source>worksheet, homework: the questions for each student. Default: one of each kind.</source>
        <translation>worksheet, homework: las preguntas de cada estudiante. Por defecto, una de cada tipo.</translation>
    </message>
    <message>
        <source>homework: the title that students see.</source>
        <translation>homework: el título que ven los estudiantes.</translation>
    </message>
    <message>
        <source>check: prints the results as JSON.</source>
        <translation>check: imprime los resultados en JSON.</translation>
    </message>
    <message>
        <source>check: the seconds that each run of the program may take. Default: 10.</source>
        <translation>check: los segundos que puede durar cada ejecución del programa. Por defecto, 10.</translation>
    </message>
    <message>
        <source>experiment, worksheet, homework: %1.</source>
        <translation>experiment, worksheet, homework: %1.</translation>
    </message>
    <message>
        <source>The program ends in time, and answers every “get”.</source>
        <translation>El programa termina a tiempo y responde a cada «get».</translation>
    </message>
    <message>
        <source>Every owner is a current database.</source>
        <translation>Cada propietaria es una base actual.</translation>
    </message>
    <message>
        <source>A second run gives the same owners.</source>
        <translation>Otra ejecución da las mismas propietarias.</translation>
    </message>
    <message>
        <source>The order of joining makes no difference.</source>
        <translation>El orden en que se unen las bases no influye.</translation>
    </message>
    <message>
        <source>Keys move only to the database that joins.</source>
        <translation>Las claves solo van a la base que se une.</translation>
    </message>
    <message>
        <source>Keys move only from the database that leaves.</source>
        <translation>Solo se mueven las claves de la base que sale.</translation>
    </message>
    <message>
        <source>No database has over 1.5 times its fair share.</source>
        <translation>Ninguna base tiene más de 1,5 veces su parte justa.</translation>
    </message>
    <message>
        <source>Every owner is the one that the scenario gives.</source>
        <translation>Cada propietaria es la que da el escenario.</translation>
    </message>
    <message>
        <source>To see it, give the program these lines:</source>
        <translation>Para verlo, dale al programa estas líneas:</translation>
    </message>
    <message>
        <source>Checks passed: %1 of %2.</source>
        <translation>Comprobaciones superadas: %1 de %2.</translation>
    </message>
    <message>
        <source>This was not checked, because the program gave no complete answer.</source>
        <translation>No se comprobó, porque el programa no dio una respuesta completa.</translation>
    </message>
    <message>
        <source>The program left other processes running behind it. They were stopped.</source>
        <translation>El programa dejó otros procesos en marcha. Se han detenido.</translation>
    </message>
    <message>
        <source>%1 still belongs to %2 after %2 has left.</source>
        <translation>%1 sigue perteneciendo a %2 después de que %2 haya salido.</translation>
    </message>
    <message>
        <source>The program gave %2 as the owner of %1, but there is no such database.</source>
        <translation>El programa dio %2 como propietaria de %1, pero esa base no existe.</translation>
    </message>
    <message>
        <source>%1 belonged to %2 in one run and to %3 in the next, with the same input.</source>
        <translation>Con la misma entrada, %1 pertenecía a %2 en una ejecución y a %3 en la siguiente.</translation>
    </message>
    <message>
        <source>%1 belongs to %2 if the databases join in alphabetical order, but to %3 if they join as below.</source>
        <translation>%1 pertenece a %2 si las bases se unen en orden alfabético, pero a %3 si se unen como abajo.</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3 when %4 joined; keys may move only to %4.</source>
        <translation>%1 pasó de %2 a %3 cuando se unió %4; las claves solo pueden ir a %4.</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3 when %4 left; only the keys of %4 may move.</source>
        <translation>%1 pasó de %2 a %3 cuando salió %4; solo pueden moverse las claves de %4.</translation>
    </message>
    <message>
        <source>No database owns any key.</source>
        <translation>Ninguna base tiene claves.</translation>
    </message>
    <message>
        <source>The busiest of %1 databases is %2, with %3 of %4 keys. That is %5 its fair share.</source>
        <translation>La más cargada de %1 bases es %2, con %3 de %4 claves. Es %5 su parte justa.</translation>
    </message>
    <message>
        <source>The scenario’s rule gives %1 to %2, but the program gave it to %3.</source>
        <translation>La regla del escenario asigna %1 a %2, pero el programa la asignó a %3.</translation>
    </message>
    <message>
        <source>a program is told only the names of databases, but %1 has more in this scenario, such as a weight or a position</source>
        <translation>a un programa solo se le dan los nombres de las bases, pero %1 tiene algo más en este escenario, como un peso o una posición</translation>
    </message>
    <message>
        <source>The key is at position %1, and meets %2 at position %3.</source>
        <translation>La clave está en la posición %1, y encuentra a %2 en la posición %3.</translation>
    </message>
    <message>
        <source>This looks like modulo: the hash is divided by the number of databases, so most keys move when that number changes. Give each database positions on a ring instead.</source>
        <translation>Parece un módulo: el hash se divide entre el número de bases, así que la mayoría de las claves se mueve cuando ese número cambia. Da a cada base posiciones en un anillo.</translation>
    </message>
    <message>
        <source>This looks like a ring that does not wrap around. A key past the last position belongs to the first position on the ring.</source>
        <translation>Parece un anillo que no da la vuelta. Una clave que está después de la última posición pertenece a la primera posición del anillo.</translation>
    </message>
    <message>
        <source>This looks like a hash that changes between runs, as Python’s hash() does. Use a fixed hash, such as MD5, and no random numbers.</source>
        <translation>Parece un hash que cambia entre ejecuciones, como hash() de Python. Usa un hash fijo, como MD5, y ningún número aleatorio.</translation>
    </message>
    <message>
        <source>This looks like virtual nodes that were left behind. When a database leaves, remove every one of its positions from the ring.</source>
        <translation>Parece que quedaron nodos virtuales olvidados. Cuando una base sale, quita del anillo todas sus posiciones.</translation>
    </message>
    <message>
        <source>This looks like the label of a virtual node. Print the name of its database instead.</source>
        <translation>Parece la etiqueta de un nodo virtual. Imprime el nombre de su base.</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s. It must end when its input ends. Look for a loop that never finishes.</source>
        <translation>El programa se detuvo a los %1 s. Debe terminar cuando termina su entrada. Busca un bucle que no acaba nunca.</translation>
    </message>
    <message>
        <source>The program was stopped because it printed more than %1 MB.</source>
        <translation>El programa se detuvo porque imprimió más de %1 MB.</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>El programa terminó de forma anómala.</translation>
    </message>
    <message>
        <source>The program ended with status %1 instead of 0.</source>
        <translation>El programa terminó con el estado %1 en vez de 0.</translation>
    </message>
    <message>
        <source>Its last error lines were:</source>
        <translation>Sus últimas líneas de error fueron:</translation>
    </message>
    <message>
        <source>students can answer only where there is a question</source>
        <translation>los estudiantes solo pueden responder donde hay una pregunta</translation>
    </message>
    <message>
        <source>this is not a homework file, which Ringlab writes beside the students’ page</source>
        <translation>no es un archivo de tarea, el que Ringlab escribe junto a la página de los estudiantes</translation>
    </message>
    <message>
        <source>this is not a Ringlab answer file</source>
        <translation>no es un archivo de respuestas de Ringlab</translation>
    </message>
    <message>
        <source>these are answers to another homework</source>
        <translation>son respuestas a otra tarea</translation>
    </message>
    <message>
        <source>the number of answers is %1, and should be %2</source>
        <translation>el número de respuestas es %1, y debería ser %2</translation>
    </message>
    <message>
        <source>%1: repeated; of the files from %2, the one that was saved last counts</source>
        <translation>%1: repetido; de los archivos de %2 cuenta el último que se guardó</translation>
    </message>
    <message>
        <source>at least one kind of question is needed</source>
        <translation>hace falta al menos un tipo de pregunta</translation>
    </message>
    <message>
        <source>there are more kinds (%1) than questions (%2)</source>
        <translation>hay más tipos (%1) que preguntas (%2)</translation>
    </message>
    <message>
        <source>a name or student id is needed</source>
        <translation>hace falta un nombre o un número de estudiante</translation>
    </message>
    <message>
        <source>%1 is not a live figure, such as “moved_percent” or “owner:KEY”</source>
        <translation>%1 no es una cifra viva, como «moved_percent» u «owner:CLAVE»</translation>
    </message>
    <message>
        <source>the margin cannot be negative</source>
        <translation>el margen no puede ser negativo</translation>
    </message>
    <message>
        <source>there must be at least two choices, each with a text</source>
        <translation>debe haber al menos dos opciones, cada una con su texto</translation>
    </message>
    <message>
        <source>either a figure decides between the choices, or exactly one is marked as right</source>
        <translation>o bien una cifra decide entre las opciones, o bien se marca exactamente una como correcta</translation>
    </message>
    <message>
        <source>where a figure decides, each choice but the last needs a bound, and the bounds must rise</source>
        <translation>cuando decide una cifra, cada opción menos la última necesita un límite, y los límites deben crecer</translation>
    </message>
    <message>
        <source>Which keys moved</source>
        <translation>Qué claves se movieron</translation>
    </message>
    <message>
        <source>[Databases] that gave up keys</source>
        <translation>[Bases] que cedieron claves</translation>
    </message>
    <message>
        <source>Check a program</source>
        <translation>Comprobar un programa</translation>
    </message>
    <message>
        <source>Run the checks</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>The command that starts the program, such as: python3 ring.py</source>
        <translation>La orden que inicia el programa, por ejemplo: python3 ring.py</translation>
    </message>
    <message>
        <source>Running the program…</source>
        <translation>Ejecutando el programa…</translation>
    </message>
    <message>
        <source>The program was not checked.</source>
        <translation>No se comprobó el programa.</translation>
    </message>
    <message>
        <source>Its owners must also be those of the open scenario</source>
        <translation>Sus propietarias también deben ser las del escenario abierto</translation>
    </message>
    <message>
        <source>The program runs with your own rights, so check only a program that you trust.</source>
        <translation>El programa se ejecuta con tus permisos, así que comprueba solo programas de confianza.</translation>
    </message>
    <message>
        <source>The basics of the ring</source>
        <translation>Lo básico del anillo</translation>
    </message>
    <message>
        <source>One of every kind</source>
        <translation>Una de cada tipo</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button</comment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Your name or student id, as your teacher knows it</source>
        <translation>Tu nombre o número de estudiante, como lo conoce tu docente</translation>
    </message>
    <message>
        <source>Your name decides which questions you get. When you have answered them, save your answers as a file, and hand that file in. Nothing leaves this device until you do.</source>
        <translation>Tu nombre decide qué preguntas recibes. Cuando las hayas respondido, guarda tus respuestas en un archivo y entrégalo. Hasta entonces, nada sale de este dispositivo.</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>Guardar respuestas</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Answer files</source>
        <translation>Archivos de respuestas</translation>
    </message>
    <message>
        <source>%1 · Question %2 of %3</source>
        <translation>%1 · Pregunta %2 de %3</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>Has respondido %1 de %2.</translation>
    </message>
    <message>
        <source>Now hand in the file %1.</source>
        <translation>Ahora entrega el archivo %1.</translation>
    </message>
    <message>
        <source>Mark homework</source>
        <translation>Corregir la tarea</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Your .homework file</source>
        <translation>Tu archivo .homework</translation>
    </message>
    <message>
        <source>The folder of answers</source>
        <translation>La carpeta de respuestas</translation>
    </message>
    <message>
        <source>Homework files</source>
        <translation>Archivos de tarea</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Corrigiendo…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Files not marked (%1)</source>
        <translation>Archivos sin corregir (%1)</translation>
    </message>
    <message>
        <source>Choose the file that was saved beside the students’ page, and the folder that holds their answer files.</source>
        <translation>Elige el archivo que se guardó junto a la página de los estudiantes, y la carpeta que contiene sus archivos de respuestas.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Save marks and feedback…</source>
        <translation>Guardar notas y comentarios…</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Students predict</source>
        <translation>Se predice</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>Tipos de pregunta</translation>
    </message>
    <message>
        <source>Questions for each student</source>
        <translation>Preguntas por estudiante</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 no es un número</translation>
    </message>
    <message>
        <source>The students’ answer</source>
        <translation>La respuesta de los estudiantes</translation>
    </message>
    <message>
        <source>Students predict a figure of this step, as a number or with a click. Ringlab counts the right answer.</source>
        <translation>Los estudiantes predicen una cifra de este paso, con un número o con un clic. Ringlab calcula la respuesta correcta.</translation>
    </message>
    <message>
        <source>None: I mark the right choice myself</source>
        <translation>Ninguna: yo marco la opción correcta</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>May be off by</source>
        <translation>Margen de error</translation>
    </message>
    <message>
        <source>this figure needs a name</source>
        <translation>esta cifra necesita un nombre</translation>
    </message>
    <message>
        <source>this step has no such figure</source>
        <translation>este paso no tiene esa cifra</translation>
    </message>
    <message>
        <source>Is right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Right up to…</source>
        <translation>Correcta hasta…</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Students pick from choices</source>
        <translation>Los estudiantes eligen entre opciones</translation>
    </message>
    <message>
        <source>Students only think about it</source>
        <translation>Los estudiantes solo lo piensan</translation>
    </message>
    <message>
        <source>One of several choices</source>
        <translation>Una de varias opciones</translation>
    </message>
    <message>
        <source>Take no answer</source>
        <translation>No pedir respuesta</translation>
    </message>
    <message>
        <source>Moodle XML</source>
        <translation>Moodle XML</translation>
    </message>
    <message>
        <source>Make homework</source>
        <translation>Crear una tarea</translation>
    </message>
    <message>
        <source>Give %1 to your class. You can open it yourself to see what students will see.

Keep %2. You need that file to mark the answers, with Class &gt; Mark homework.</source>
        <translation>Entrega %1 a tu clase. Puedes abrirlo para ver lo que verán los estudiantes.

Guarda %2. Necesitas ese archivo para corregir las respuestas, con Clase &gt; Corregir la tarea.</translation>
    </message>
    <message>
        <source>Each student gets exercises of their own. The answer key is a separate file.</source>
        <translation>Cada estudiante recibe sus propios ejercicios. Las soluciones van en un archivo aparte.</translation>
    </message>
    <message>
        <source>One PDF for the class</source>
        <translation>Un PDF para la clase</translation>
    </message>
    <message>
        <source>A PDF for each student</source>
        <translation>Un PDF por estudiante</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>You get one web page for the whole class. Each student opens it, gets questions of their own, and hands in a small answer file.</source>
        <translation>Obtienes una sola página web para toda la clase. Cada estudiante la abre, recibe sus propias preguntas y entrega un pequeño archivo de respuestas.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Puntuación: %1 de %2</translation>
    </message>
    <message>
        <source>Right: you answered %1.</source>
        <translation>Correcto: respondiste %1.</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>No respondiste.</translation>
    </message>
    <message>
        <source>Wrong: you answered %1.</source>
        <translation>Incorrecto: respondiste %1.</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>La respuesta: %1.</translation>
    </message>
    <message>
        <source>this file is needed to mark another homework; choose another name, or delete the file</source>
        <translation>este archivo hace falta para corregir otra tarea; elige otro nombre o borra el archivo</translation>
    </message>
    <message>
        <source>Students marked: %1. Files not marked: %2.</source>
        <translation>Estudiantes corregidos: %1. Archivos sin corregir: %2.</translation>
    </message>
    <message>
        <source>The hardest was question %1 (%2), which %3 of %4 got right.</source>
        <translation>La más difícil fue la pregunta %1 (%2), que acertaron %3 de %4.</translation>
    </message>
    <message>
        <source>The marks are in %1, the results of each question in %2, and each student’s feedback in the folder %3.</source>
        <translation>Las notas están en %1, los resultados de cada pregunta en %2, y los comentarios para cada estudiante en la carpeta %3.</translation>
    </message>
    <message>
        <source>%1, set %2</source>
        <translation>%1, serie %2</translation>
    </message>
    <message>
        <source>It follows the scenario’s rule.</source>
        <translation>Sigue la regla del escenario.</translation>
    </message>
    <message>
        <source>The percentages count all %1 keys.</source>
        <translation>Los porcentajes cuentan las %1 claves.</translation>
    </message>
    <message>
        <source>No key moved wrongly.</source>
        <translation>Ninguna clave se movió mal.</translation>
    </message>
    <message>
        <source>rule: %1</source>
        <translation>regla: %1</translation>
    </message>
    <message>
        <source>was on %1</source>
        <translation>estaba en %1</translation>
    </message>
    <message>
        <source>%2, after %1 joins</source>
        <translation>%2, tras unirse %1</translation>
    </message>
    <message>
        <source>%2, after %1 leaves</source>
        <translation>%2, tras salir %1</translation>
    </message>
    <message>
        <source>A correct ring</source>
        <translation>Un anillo correcto</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>El programa</translation>
    </message>
    <message>
        <source>&amp;Worksheets and Moodle quizzes…</source>
        <translation>&amp;Hojas de ejercicios y cuestionarios de Moodle…</translation>
    </message>
    <message>
        <source>&amp;Make homework…</source>
        <translation>Crear una &amp;tarea…</translation>
    </message>
    <message>
        <source>Mar&amp;k homework…</source>
        <translation>Corre&amp;gir la tarea…</translation>
    </message>
    <message>
        <source>Check &amp;a program…</source>
        <translation>Compro&amp;bar un programa…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Pick one [database], here or in the picture.</source>
        <translation>Elige [una/un] [base], aquí o en la imagen.</translation>
    </message>
    <message>
        <source>Pick each [database] that applies, here or in the picture.</source>
        <translation>Elige cada [base] que corresponda, aquí o en la imagen.</translation>
    </message>
    <message>
        <source>Pick each key that applies, here or in the picture.</source>
        <translation>Elige cada clave que corresponda, aquí o en la imagen.</translation>
    </message>
    <message>
        <source>Pick a place on the ring, or type its position.</source>
        <translation>Elige un lugar del anillo, o escribe su posición.</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Escribe un número.</translation>
    </message>
    <message>
        <source>Pick one answer.</source>
        <translation>Elige una respuesta.</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>Not quite: you predicted %1, but the outcome is %2.</source>
        <translation>No del todo: predijiste %1, pero el resultado es %2.</translation>
    </message>
    <message>
        <source>Right: you predicted %1.</source>
        <translation>Correcto: predijiste %1.</translation>
    </message>
    <message>
        <source>Close enough: you predicted %1, and the outcome is %2.</source>
        <translation>Muy cerca: predijiste %1, y el resultado es %2.</translation>
    </message>
    <message>
        <source>For %1, %2 and %3, so it stays.</source>
        <translation>Para %1, %2 y %3, así que se queda.</translation>
    </message>
    <message>
        <source>For %1, %2 but %3, so it moves.</source>
        <translation>Para %1, %2 pero %3, así que se mueve.</translation>
    </message>
    <message>
        <source>The copies of %1 are on %2, with %3 of them live.</source>
        <translation>Las copias de %1 están en %2; de ellas, siguen activas: %3.</translation>
    </message>
    <message>
        <source>The arc after %1 and up to %2 has length %3.</source>
        <translation>El arco posterior a %1 y hasta %2 mide %3.</translation>
    </message>
    <message>
        <source>%1 Together that is %2 = %3.</source>
        <translation>%1 En total son %2 = %3.</translation>
    </message>
    <message>
        <source>Finger %1 of %2 starts at (%3 + %4) mod 64 = %5, and the first database from there is %6.</source>
        <translation>El dedo %1 de %2 empieza en (%3 + %4) mod 64 = %5, y la primera base desde allí es %6.</translation>
    </message>
    <message>
        <source>The next database after %1 is %2, which owns %3.</source>
        <translation>La base siguiente a %1 es %2, que es la propietaria de %3.</translation>
    </message>
    <message>
        <source>Of the fingers of %1, %2 comes closest to %3 without passing it.</source>
        <translation>De los dedos de %1, %2 es el que más se acerca a %3 sin pasarse.</translation>
    </message>
    <message>
        <source>%1 has the keys %2.</source>
        <translation>%1 tiene las claves %2.</translation>
    </message>
    <message>
        <source>The query touches these ranges.</source>
        <translation>La consulta toca estos rangos.</translation>
    </message>
    <message>
        <source>Markers with the same letter are virtual nodes of one database.</source>
        <translation>Las marcas con la misma letra son nodos virtuales de una misma base.</translation>
    </message>
    <message>
        <source>A crossed marker has failed.</source>
        <translation>Una marca tachada está caída.</translation>
    </message>
    <message>
        <source>In a strict quorum, only the databases that had a key’s copies before the failure can answer.</source>
        <translation>En un cuórum estricto solo pueden responder las bases que tenían las copias de la clave antes de la caída.</translation>
    </message>
    <message>
        <source>Under modulo, a key’s hash is divided by the number of databases. Remainder 0 means A, remainder 1 means B, and so on.</source>
        <translation>Con el módulo, el hash de una clave se divide entre el número de bases. El resto 0 es A, el resto 1 es B, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Key ranges keep the keys in alphabetical order. A range begins with the key that is written at its left edge.</source>
        <translation>Los rangos mantienen las claves en orden alfabético. Un rango empieza con la clave escrita en su borde izquierdo.</translation>
    </message>
    <message>
        <source>Homework on consistent hashing</source>
        <translation>Tarea sobre hashing consistente</translation>
    </message>
    <message>
        <source>The owner of a key</source>
        <translation>De quién es una clave</translation>
    </message>
    <message>
        <source>A database joins</source>
        <translation>Se une una base</translation>
    </message>
    <message>
        <source>A database fails</source>
        <translation>Cae una base</translation>
    </message>
    <message>
        <source>Where the copies are</source>
        <translation>Dónde están las copias</translation>
    </message>
    <message>
        <source>The best new position</source>
        <translation>La mejor posición nueva</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>Módulo</translation>
    </message>
    <message>
        <source>Chord fingers</source>
        <translation>Dedos de Chord</translation>
    </message>
    <message>
        <source>Chord routes</source>
        <translation>Rutas de Chord</translation>
    </message>
    <message>
        <source>The keys and their hashes are %1.</source>
        <translation>Las claves y sus hashes son %1.</translation>
    </message>
    <message>
        <source>Clockwise, the ring has %1.</source>
        <translation>En sentido horario, el anillo tiene %1.</translation>
    </message>
    <message>
        <source>Clockwise, the ring has %1. It has these keys: %2.</source>
        <translation>En sentido horario, el anillo tiene %1. Tiene estas claves: %2.</translation>
    </message>
    <message>
        <source>Under modulo, %1 joins, so the hashes are divided by %2 instead of %3. Which keys move?</source>
        <translation>Con el módulo, se une %1, así que los hashes se dividen entre %2 en vez de %3. ¿Qué claves se mueven?</translation>
    </message>
    <message>
        <source>How many of the 100 positions does %1 own, with its three virtual nodes together?</source>
        <translation>¿Cuántas de las 100 posiciones son de %1, sumando sus tres nodos virtuales?</translation>
    </message>
    <message>
        <source>A read needs a strict quorum of two of a key’s three copies. %1 have failed. Which keys cannot be read?</source>
        <translation>Una lectura necesita un cuórum estricto de dos de las tres copias de la clave. Han caído %1. ¿Qué claves no se pueden leer?</translation>
    </message>
    <message>
        <source>In this Chord ring, which database is finger %1 of %2?</source>
        <translation>En este anillo Chord, ¿qué base es el dedo %1 de %2?</translation>
    </message>
    <message>
        <source>In this Chord ring, %1 looks up %2. Which databases is the lookup passed to, the owner included?</source>
        <translation>En este anillo Chord, %1 busca %2. ¿A qué bases pasa la búsqueda, incluida la propietaria?</translation>
    </message>
    <message>
        <source>A query wants every key from “%1” to “%2”, both included. Which databases must it ask?</source>
        <translation>Una consulta pide todas las claves de «%1» a «%2», ambas incluidas. ¿A qué bases debe preguntar?</translation>
    </message>
    <message>
        <source>A database’s positions should depend only on its name, so that every client finds the same owner. If they do, check that the ring stays sorted by position.</source>
        <translation>Las posiciones de una base deben depender solo de su nombre, para que todos los clientes encuentren la misma propietaria. Si ya es así, comprueba que el anillo siga ordenado por posición.</translation>
    </message>
    <message>
        <source>The other databases must keep their positions when one joins or leaves, and the ring must stay sorted by position.</source>
        <translation>Las demás bases deben conservar sus posiciones cuando una se une o sale, y el anillo debe seguir ordenado por posición.</translation>
    </message>
    <message>
        <source>Use about 100 virtual nodes for each database, and a hash that spreads similar names well. Keys and virtual nodes must use the same range of positions.</source>
        <translation>Usa unos 100 nodos virtuales por base, y un hash que disperse bien los nombres parecidos. Las claves y los nodos virtuales deben usar el mismo intervalo de posiciones.</translation>
    </message>
    <message>
        <source>It looks as if each database has only one position, since each newcomer takes keys from only one other database. Give each database about 100 virtual nodes, and hash a different label for each, such as A_0 and A_1.</source>
        <translation>Parece que cada base tiene una sola posición, porque cada base nueva toma claves de una sola de las otras. Da a cada base unos 100 nodos virtuales, cada uno con el hash de una etiqueta distinta, como A_0 y A_1.</translation>
    </message>
    <message>
        <source>%1 could not be started (%2). Give the whole command, such as “python3 ring.py” or “./ring”.</source>
        <translation>No se pudo iniciar %1 (%2). Indica la orden completa, como «python3 ring.py» o «./ring».</translation>
    </message>
    <message>
        <source>The program must print one line for each “get”, and nothing else. Lines expected: %1. Lines printed: %2. Send any other output to standard error.</source>
        <translation>El programa debe imprimir una línea por cada «get», y nada más. Líneas esperadas: %1. Líneas impresas: %2. Envía todo lo demás a la salida de error.</translation>
    </message>
    <message>
        <source>Where a check has keys to show, they are drawn here, beside a correct ring.</source>
        <translation>Cuando una comprobación tiene claves que mostrar, se dibujan aquí, junto a un anillo correcto.</translation>
    </message>
    <message>
        <source>Failed “%1”: %2</source>
        <translation>Falla «%1»: %2</translation>
    </message>
    <message>
        <source>Passed “%1”: %2</source>
        <translation>Supera «%1»: %2</translation>
    </message>
    <message>
        <source>Not checked “%1”: %2</source>
        <translation>Sin comprobar «%1»: %2</translation>
    </message>
    <message>
        <source>Not answered yet: %1.</source>
        <translation>Aún sin responder: %1.</translation>
    </message>
    <message>
        <source>The right answer is %1.</source>
        <translation>La respuesta correcta es %1.</translation>
    </message>
    <message>
        <source>The right answer is not known yet: %1.</source>
        <translation>La respuesta correcta aún no se sabe: %1.</translation>
    </message>
    <message>
        <source>Beside each choice but the last, give the highest value of the figure for which that choice is right.</source>
        <translation>Junto a cada opción, menos la última, escribe el valor más alto de la cifra para el que esa opción es correcta.</translation>
    </message>
    <message>
        <source>Set %1, continued</source>
        <translation>Serie %1, continuación</translation>
    </message>
    <message>
        <source>Every key that moves goes to %1.</source>
        <translation>Cada clave que se mueve va a %1.</translation>
    </message>
    <message>
        <source>Only the keys of %1 move.</source>
        <translation>Solo se mueven las claves de %1.</translation>
    </message>
    <message>
        <source>The busiest database has %1 its fair share.</source>
        <translation>La base más cargada tiene %1 su parte justa.</translation>
    </message>
    <message>
        <source>Each key has one owner, the same in every run.</source>
        <translation>Cada clave tiene una propietaria, la misma en cada ejecución.</translation>
    </message>
    <message>
        <source>The crossed keys belong to no current database: %1 of these %2.</source>
        <translation>Las claves tachadas no son de ninguna base actual: %1 de estas %2.</translation>
    </message>
    <message>
        <source>The crossed keys have another owner under the rule: %1 of these %2.</source>
        <translation>La regla da otra propietaria a las claves tachadas: %1 de estas %2.</translation>
    </message>
    <message>
        <source>The crossed keys moved, but should have stayed: %1 of these %2.</source>
        <translation>Las claves tachadas se movieron, pero debían quedarse: %1 de estas %2.</translation>
    </message>
    <message>
        <source>The crossed keys had another owner in the other run: %1 of these %2.</source>
        <translation>Las claves tachadas tenían otra propietaria en la otra ejecución: %1 de estas %2.</translation>
    </message>
    <message>
        <source>A Chord ring has only the positions 0 to 63, and the number in a name is its position. Fingers 1 to 6 of a database start 1, 2, 4, 8, 16 and 32 positions ahead of it. Each finger is the first database at or after its start.</source>
        <translation>Un anillo Chord solo tiene las posiciones 0 a 63, y el número de un nombre es su posición. Los dedos 1 a 6 de una base empiezan 1, 2, 4, 8, 16 y 32 posiciones por delante de ella. Cada dedo es la primera base que está en su inicio o después.</translation>
    </message>
    <message>
        <source>A Chord database passes a lookup to the next database if that one owns the key. Otherwise it passes the lookup to its finger that is closest before the key.</source>
        <translation>Una base de Chord pasa la búsqueda a la base siguiente si esa es la propietaria de la clave. Si no, la pasa a su dedo más cercano antes de la clave.</translation>
    </message>
    <message>
        <source>A key’s owner is the first database at or after the key.</source>
        <translation>La propietaria de una clave es la primera base que está en la clave o después.</translation>
    </message>
    <message>
        <source>The longest arc runs from %1 to %2, and has length %3. A new database at one of the right positions cuts it in two, and leaves no arc on the ring longer than %4. No other position does better.</source>
        <translation>El arco más largo va de %1 a %2, y mide %3. Una base nueva en una de las posiciones correctas lo parte en dos, y no deja en el anillo ningún arco mayor que %4. Ninguna otra posición lo mejora.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>%1 Ringlab has gone back to what it showed before.</source>
        <translation>%1 Ringlab ha vuelto a lo que mostraba antes.</translation>
    </message>
    <message>
        <source>%1 Lower the number of keys, or open another scenario.</source>
        <translation>%1 Reduce el número de claves o abre otro escenario.</translation>
    </message>
</context>
</TS>
