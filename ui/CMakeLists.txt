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
file(GLOB built_in CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/lessons/*.ringlab ${resources}/starters/*.txt)
qt_add_resources(ringlab_ui look PREFIX / BASE ${resources} FILES ${built_in} ${resources}/widgets.qss)

set(english ${resources}/translations/ringlab_en.ts)
set(translated ${resources}/translations/ringlab_es.ts ${resources}/translations/ringlab_ru.ts)
qt_add_translation(compiled_translations ${english} ${translated} OPTIONS -silent)
qt_add_resources(ringlab_ui translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

# Qt's own words, for its buttons and file dialogs.
find_path(RINGLAB_QT_TRANSLATIONS qtbase_ru.qm PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
qt_add_resources(ringlab_ui qt_translations PREFIX /translations BASE ${RINGLAB_QT_TRANSLATIONS}
    FILES ${RINGLAB_QT_TRANSLATIONS}/qtbase_es.qm ${RINGLAB_QT_TRANSLATIONS}/qtbase_ru.qm)

# A program that is one file carries its font, and the licences of all that is in it.
find_path(RINGLAB_FONT_DIR Inter-Regular.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter rsms-inter-fonts NO_CMAKE_FIND_ROOT_PATH)
if(CMAKE_CROSSCOMPILING)
    set(weights Regular Medium SemiBold Bold)
    list(TRANSFORM weights REPLACE .+ ${RINGLAB_FONT_DIR}/Inter-\\0.otf OUTPUT_VARIABLE fonts)
    qt_add_resources(ringlab_ui fonts PREFIX /inter BASE ${RINGLAB_FONT_DIR} FILES ${fonts} OPTIONS --no-compress)
endif()
set(RINGLAB_LIBRARY_LICENCES "" CACHE FILEPATH "The licences of the libraries that are linked into the program")
set(notices ${resources}/desktop/copyright ${PROJECT_SOURCE_DIR}/LICENSE ${RINGLAB_LIBRARY_LICENCES})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${notices})
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${notices} OUTPUT_VARIABLE licences COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE ringlab-VERSION ringlab-${PROJECT_VERSION} licences "${licences}")
file(CONFIGURE OUTPUT licences.txt CONTENT @licences@ @ONLY)
qt_add_resources(ringlab_ui licences PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)

# English needs only its plural forms listed.
set(lupdate Qt6::lupdate -I ${PROJECT_SOURCE_DIR} -locations none -no-obsolete app core ui)
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts ${english}
    COMMAND ${lupdate} -ts ${translated}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
