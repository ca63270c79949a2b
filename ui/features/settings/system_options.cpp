#include "ui/features/settings/system_options.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/rules/datacenters.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/plain_widgets.h"

#include <QFormLayout>
#include <QLineEdit>

#include <cstdint>

namespace ringlab {
namespace {

std::uint32_t countOrNone(const QString& text) {
    bool isNumber = false;
    const int count = text.toInt(&isNumber);
    if (!text.isEmpty() && (!isNumber || count < 0)) {
        throw Refusal(Text::tr("%1 is not a whole number").arg(quote(text.toStdString())));
    }
    return static_cast<std::uint32_t>(count);
}

QString textOrNone(std::uint32_t count) {
    return count == 0 ? QString() : QString::number(count);
}

} // namespace

SystemOptions::SystemOptions(Workspace& workspace, Commands& commands, QWidget* parent)
    : QWidget(parent), workspace_(workspace), commands_(commands), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setSpacing(5);
    auto* partitioner =
        named(makeChoiceBox<Partitioner>([this](Partitioner picked) { change({.partitioner = picked}); }),
              "partitioner");
    addRow(Text::tr("Partitioner"), {Strategy::Cassandra, partitioner, [=](const Settings& settings) {
                                         partitioner->setCurrentIndex(static_cast<int>(settings.partitioner));
                                     }});
    addLine(
        Strategy::Cassandra, "datacenters", Text::tr("Copies by DC"), QStringLiteral("SimpleStrategy"),
        [](const Settings& settings) { return formatDatacenters(settings.datacenters); },
        [](const QString& text) { return SettingsChange{.datacenters = parseDatacenters(text)}; });
    rows_.back().field->setToolTip(Text::tr(
        "For NetworkTopologyStrategy, such as dc1:3, dc2:2. Databases with no datacenter are in datacenter1."));

    auto* scheme = named(new QComboBox, "scheme");
    scheme->setFocusPolicy(Qt::TabFocus);
    scheme->addItems(
        {Text::tr("1: random tokens"), Text::tr("2: and partitions"), Text::tr("3: dealt partitions")});
    connect(scheme, &QComboBox::activated, this, [this](int index) { change({.scheme = index + 1}); });
    addRow(Text::tr("Scheme"), {Strategy::Dynamo, scheme, [=](const Settings& settings) {
                                    scheme->setCurrentIndex(static_cast<int>(settings.scheme) - 1);
                                }});

    addLine(
        Strategy::Riak, "bucket", QStringLiteral("Bucket"), {},
        [](const Settings& settings) { return toQString(settings.bucket); },
        [](const QString& text) { return SettingsChange{.bucket = text.toStdString()}; });
    addLine(
        Strategy::Riak, "bucketType", QStringLiteral("Bucket type"), QStringLiteral("default"),
        [](const Settings& settings) { return toQString(settings.bucketType); },
        [](const QString& text) { return SettingsChange{.bucketType = text.toStdString()}; });

    auto* routing =
        named(makeChoiceBox<Routing>([this](Routing picked) { change({.routing = picked}); }), "routing");
    addRow(Text::tr("Index created"), {Strategy::Elasticsearch, routing, [=](const Settings& settings) {
                                           routing->setCurrentIndex(static_cast<int>(settings.routing));
                                       }});
    addLine(
        Strategy::Elasticsearch, "routingShards", Text::tr("Routing shards"), Text::tr("default"),
        [](const Settings& settings) { return textOrNone(settings.routingShards); },
        [](const QString& text) {
            return SettingsChange{.routing = Routing::Legacy, .routingShards = countOrNone(text)};
        });

    addLine(
        Strategy::Glusterfs, "directory", Text::tr("Directory"), {},
        [](const Settings& settings) { return toQString(settings.directory); },
        [](const QString& text) { return SettingsChange{.directory = text.toStdString()}; });
    addLine(
        Strategy::Glusterfs, "brickMib", Text::tr("Brick, MiB"), Text::tr("unweighted"),
        [](const Settings& settings) { return textOrNone(settings.brickMib); },
        [](const QString& text) { return SettingsChange{.brickMib = countOrNone(text)}; });

    connect(&workspace.document(), &Document::changed, this, &SystemOptions::showSettings);
    showSettings();
}

void SystemOptions::addRow(const QString& label, Row row) {
    row.field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->addRow(label, row.field);
    rows_.push_back(std::move(row));
}

void SystemOptions::addLine(Strategy system, const char* name, const QString& label, const QString& hint,
                            const std::function<QString(const Settings&)>& text,
                            const std::function<SettingsChange(const QString&)>& changeTo) {
    auto* line = named(new QLineEdit, name);
    line->setPlaceholderText(hint);
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        try {
            checkPrintable(line->text().toStdString(), limits::nameBytes);
            if (line->isModified()) {
                line->setModified(false);
                commands_.changeSettings(changeTo(line->text().trimmed()));
            }
        } catch (const Refusal& refusal) {
            Q_EMIT workspace_.message(Text::tr("Nothing was changed: %1.").arg(refusal.cause()));
        }
        showSettings();
    });
    addRow(label, {system, line, [=](const Settings& settings) { line->setText(text(settings)); }});
}

void SystemOptions::change(const SettingsChange& wanted) {
    commands_.changeSettings(wanted);
    showSettings();
}

void SystemOptions::showSettings() {
    const Settings& settings = workspace_.document().cluster().chosenSettings();
    bool hasRows = false;
    for (const Row& row : rows_) {
        row.show(settings);
        form_->setRowVisible(row.field, row.system == settings.strategy);
        hasRows = hasRows || row.system == settings.strategy;
    }
    setHidden(!hasRows);
}

} // namespace ringlab
