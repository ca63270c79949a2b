# Qt's libraries and plugins and a font, so that the installed tree runs from anywhere. Qt 6.4 cannot deploy itself on Linux.
set(bundled COMPONENT bundle EXCLUDE_FROM_ALL)
set(private_libraries lib/ringlab)

# An old-style RPATH also serves the libraries and plugins, which therefore need no patching.
set_target_properties(ringlab PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_libraries}")
target_link_options(ringlab PRIVATE LINKER:--disable-new-dtags)

set(qt_plugins ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
foreach(plugin platforms/libqxcb platforms/libqoffscreen imageformats/libqsvg iconengines/libqsvgicon
        platforminputcontexts/libcomposeplatforminputcontextplugin)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${qt_plugins}/${plugin}.so DESTINATION ${private_libraries}/plugins/${kind} ${bundled})
    list(APPEND plugin_files ${qt_plugins}/${plugin}.so)
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/deployed/qt.conf "[Paths]\nPrefix = ../${private_libraries}\nPlugins = plugins\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/deployed/qt.conf DESTINATION ${CMAKE_INSTALL_BINDIR} ${bundled})

foreach(weight Regular Medium SemiBold Bold)
    install(FILES ${RINGLAB_FONT_DIR}/Inter-${weight}.otf DESTINATION share/ringlab/fonts ${bundled})
endforeach()

install(CODE "
    set(program \"$<TARGET_FILE:ringlab>\")
    set(plugins ${plugin_files})
    set(fonts \"${RINGLAB_FONT_DIR}\")
    set(library_folder ${private_libraries})
    set(licence_folder ${manual}/licences)"
    ${bundled})
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/bundled_libraries.cmake ${bundled})
