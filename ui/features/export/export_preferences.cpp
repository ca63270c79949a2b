#include "ui/features/export/export_preferences.h"

#include <QSettings>

namespace ringlab {
namespace {

template <typename Choice>
Choice storedChoice(const QSettings& settings, const char* key, Choice last) {
    return static_cast<Choice>(std::clamp(settings.value(key).toInt(), 0, static_cast<int>(last)));
}

} // namespace

ExportPreferences ExportPreferences::load() {
    const QSettings settings;
    ExportPreferences stored;
    FigureOptions& options = stored.options;
    options.size = settings.value("export/size", options.size)
                       .toSize()
                       .expandedTo({Drawing::smallestSide, Drawing::smallestSide})
                       .boundedTo({Drawing::largestSide, Drawing::largestSide});
    options.layout = storedChoice(settings, "export/layout", FigureLayout::Handout);
    options.background = storedChoice(settings, "export/background", Background::Print);
    options.withChart = settings.value("export/chart", options.withChart).toBool();
    options.lockAxes = settings.value("export/lockAxes", options.lockAxes).toBool();
    options.textScale = std::clamp(settings.value("export/textScale", options.textScale).toDouble(),
                                   FigureOptions::smallestTextScale, FigureOptions::largestTextScale);
    stored.format = storedChoice(settings, "export/format", ExportFormat::WebPage);
    stored.folder = settings.value("export/folder").toString();
    return stored;
}

void ExportPreferences::save() const {
    QSettings settings;
    settings.setValue("export/size", options.size);
    settings.setValue("export/layout", static_cast<int>(options.layout));
    settings.setValue("export/background", static_cast<int>(options.background));
    settings.setValue("export/chart", options.withChart);
    settings.setValue("export/lockAxes", options.lockAxes);
    settings.setValue("export/textScale", options.textScale);
    settings.setValue("export/format", static_cast<int>(format));
    settings.setValue("export/folder", folder);
}

} // namespace ringlab
