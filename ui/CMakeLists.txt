file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ringlab_ui STATIC ${sources})
ringlab_compile_by_folder(ringlab_ui ${sources})
set_target_properties(ringlab_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(ringlab_ui PRIVATE RINGLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(ringlab_ui PUBLIC ringlab_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg GIF::GIF)
target_precompile_headers(ringlab_ui PRIVATE
    <QApplication> <QLabel> <QMouseEvent> <QPainter> <QTimer> <QWidget> <algorithm> <chrono> <cmath> <functional>
    <map> <memory> <optional> <span> <unordered_map> <variant> <vector>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB built_in CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/lessons/*.ringlab)
qt_add_resources(ringlab_ui look PREFIX / BASE ${resources} FILES ${built_in} ${resources}/widgets.qss)

set(english ${resources}/translations/ringlab_en.ts)
set(translated ${resources}/translations/ringlab_es.ts ${resources}/translations/ringlab_ru.ts)
qt_add_translation(compiled_translations ${english} ${translated} OPTIONS -silent)
qt_add_resources(ringlab_ui translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

# Qt's own words, for its buttons and file dialogs.
find_path(RINGLAB_QT_TRANSLATIONS qtbase_ru.qm PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} REQUIRED)
qt_add_resources(ringlab_ui qt_translations PREFIX /translations BASE ${RINGLAB_QT_TRANSLATIONS}
    FILES ${RINGLAB_QT_TRANSLATIONS}/qtbase_es.qm ${RINGLAB_QT_TRANSLATIONS}/qtbase_ru.qm)

# English needs only its plural forms listed.
set(lupdate Qt6::lupdate -I ${PROJECT_SOURCE_DIR} -locations none -no-obsolete app core ui)
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts ${english}
    COMMAND ${lupdate} -ts ${translated}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
