# What a freedesktop.org desktop needs to list Ringlab and open its files.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(FILES ${desktop}/app.ringlab.Ringlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/app.ringlab.Ringlab.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/ringlab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/ringlab.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/copyright DESTINATION ${manual})

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${desktop}/ringlab.1)
# The raw format holds no names, and refuses the default encoding for them.
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/ringlab.1.gz PATHS ${desktop}/ringlab.1
    FORMAT raw COMPRESSION GZip ENCODING OEM)
install(FILES ${PROJECT_BINARY_DIR}/ringlab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
