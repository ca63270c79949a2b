<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ringlab">
    <comment>Ringlab scenario</comment>
    <comment xml:lang="es">Escenario de Ringlab</comment>
    <comment xml:lang="ru">Сценарий Ringlab</comment>
    <sub-class-of type="application/json"/>
    <icon name="ringlab"/>
    <glob pattern="*.ringlab"/>
  </mime-type>
</mime-info>
