#include "ui/features/stage/layer_menu.h"

#include "core/base/text.h"
#include "core/model/vocabulary.h"
#include "ui/widgets/plain_widgets.h"

#include <QMenu>

namespace ringlab {

namespace {

void addSwitch(QMenu& menu, const char* name, const QString& text, bool isOn,
               const std::function<void(bool)>& take) {
    QAction* action = named(menu.addAction(text), name);
    action->setCheckable(true);
    action->setChecked(isOn);
    QObject::connect(action, &QAction::triggered, &menu, take);
}

} // namespace

void fillLayerMenu(QMenu& menu, const Scene& scene, const Layers& layers,
                   const std::function<void(const Layers&)>& take) {
    addSwitch(menu, "plain", Text::tr("Plain figure, as in a textbook"), layers.isPlain(),
              [take](bool on) { take({on ? FigureStyle::Plain : FigureStyle::Full}); });
    menu.addSeparator();
    const bool isLine = scene.after().placement->shape() == Shape::Line;
    const bool isRing = scene.after().placement->shape() == Shape::Ring;
    const auto add = [&](Layer layer, const QString& text, bool applies = true) {
        if (applies) {
            addSwitch(menu, wordFor(layer), text, layers.shows(layer),
                      [take, layer](bool on) { take({.switched = {{layer, on}}}); });
        }
    };
    add(Layer::Caption, Text::tr("Caption"));
    add(Layer::Legend, Text::tr("Legend"));
    add(Layer::Chart, Text::tr("Chart"));
    menu.addSeparator();
    add(Layer::Arcs, Text::tr("Owners’ colours"),
        isRing || isLine || scene.after().placement->table() != nullptr);
    add(Layer::Copies, Text::tr("Further copies"), scene.after().copies() > 1);
    add(Layer::Databases, Text::tr("[Databases]"));
    add(Layer::Counts, Text::tr("Counts"));
    add(Layer::Tokens, Text::tr("Virtual nodes"), isRing);
    add(Layer::TokenNames, Text::tr("Names of virtual nodes"), isRing);
    add(Layer::Keys, Text::tr("Keys"));
    add(Layer::KeyNames, Text::tr("Names of keys"), isRing || isLine);
    add(Layer::Positions, Text::tr("Positions"), isRing);
    add(Layer::Scale, Text::tr("Scale and direction"), isRing);
    menu.addSeparator();
    add(Layer::Lookups, Text::tr("Arrows from keys to their owners"));
    add(Layer::Flows, Text::tr("Arrows for data that moves"));
    add(Layer::Marks, Text::tr("Highlights and magnifier"));
    add(Layer::Traffic, Text::tr("Requests"), scene.cluster().traits().hasTraffic);
}

void fillLayerMenu(QMenu& menu, Workspace& workspace, Commands& commands) {
    const Scene& scene = *workspace.evaluator().scenes()[workspace.activePane()];
    fillLayerMenu(menu, scene, layersOf(scene),
                  [&commands](const Layers& change) { commands.switchLayers(change); });
}

void fillNounMenu(QMenu& menu, Workspace& workspace, Commands& commands) {
    const QStringList names{Text::tr("Databases", "the word itself"), Text::tr("Nodes"), Text::tr("Servers"),
                            Text::tr("Caches")};
    for (const Word<Noun>& word : wordsFor(Noun{})) {
        addSwitch(menu, word.text, names[static_cast<int>(word.choice)],
                  workspace.document().scenario().noun == word.choice,
                  [&commands, word](bool) { commands.chooseNoun(word.choice); });
    }
}

} // namespace ringlab
