<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.ringlab.Ringlab</id>
  <name>Ringlab</name>
  <summary>Consistent hashing for the classroom</summary>
  <summary xml:lang="es">Hashing consistente para el aula</summary>
  <summary xml:lang="ru">Согласованное хеширование для занятий</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Add, fail, recover and remove databases on a ring, watch which keys move, and see the load on each. Ringlab has
      lessons, a presenting mode, worksheets and export for slides, and places keys as Cassandra, Redis Cluster and other
      real systems do.
    </p>
  </description>
  <launchable type="desktop-id">app.ringlab.Ringlab.desktop</launchable>
  <provides>
    <binary>ringlab</binary>
    <mediatype>application/x-ringlab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
