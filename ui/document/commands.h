#pragma once

#include "core/rules/rules.h"
#include "ui/document/workspace.h"

namespace ringlab {

struct Import;

/// The edits that a user can ask for, from wherever in the window. One that is refused, or that would do
/// nothing, says why through the workspace's message.
class Commands {
public:
    explicit Commands(Workspace& workspace) : workspace_(workspace), document_(workspace.document()) {}

    /// With a position, the database gets one hand-placed token there.
    void addDatabase(std::optional<Position> position = std::nullopt);
    /// What the next database would be, if the user chose nothing.
    NodeSpec usualNewcomer() const;
    /// So many like this one, in one step. Further ones count on from its name. A refusal is let through.
    void addDatabases(const NodeSpec& first, std::size_t count);
    /// Of the selected node.
    void addReplica();
    /// Says why, if not.
    bool allowsHandPlacing();
    void changeSelected(StatusChange change);
    /// Fails the rack of the first selected database.
    void failRack();
    void failTogether(NodeList nodes);
    void repair();
    /// Why an action cannot apply now, or nothing if it can.
    QString whyNot(StatusChange change) const;
    QString whyNoRepair() const;

    /// The selected database, or nothing (with a message) unless there is exactly one.
    std::optional<NodeId> singleSelection();
    /// These let a refusal through, for the dialog that asked to show.
    void rename(NodeId node, const QString& name);
    void reweight(NodeId node, double weight);
    /// No positions release the pins.
    void placeTokens(const NodeEdit& edit);
    void adopt(const Import& found);
    void replaceKeys(const KeySet& keys);
    void putSelectedInRack(const QString& rack);
    void dealIntoRacks(std::size_t rackCount);

    /// For every node whose tokens a drag of this one must pin, where they are now.
    std::vector<NodeEdit> pinsForDragging(const Token& token) const;
    /// Part of a drag: the first of the pins is the dragged token's node.
    void dragToken(std::vector<NodeEdit> pins, std::uint32_t index, Position position);
    void releaseTokens();

    void switchRule(const Rule& rule);
    void switchPaneRule(std::size_t pane, const Rule& rule);
    void changeSettings(const SettingsChange& change);
    void dragSettings(const SettingsChange& change);
    /// Switching it on or to another mode plays the step on show.
    void switchTraffic(TrafficMode mode);
    /// A name that is no key yet becomes one. The hot key itself cools down again.
    void toggleHot(const std::string& key);
    /// What the load chart counts. It never becomes a step.
    void chart(Measure measure);
    void switchLayers(const Layers& change);
    void chooseNoun(Noun noun);
    void setRackAware(bool on);
    void reshuffle();

    void dragKeyCount(std::size_t total);
    /// Ends a drag of a setting or of the key count.
    void finishDrag();

    /// Fewer than two panes end the comparison. One about balance may ask for enough keys to drown their
    /// luck.
    void compare(std::vector<SettingsChange> panes) { setUp({.panes = std::move(panes)}); }
    void setUp(const ReadyComparison& ready);

    /// These two let a refusal through, for the dialog that asked to show.
    void insertStep(const Step& step);
    void replaceStep(const Step& step);
    void insertPause();
    void duplicateStep();
    /// Makes the step on show that of this number.
    void moveStep(std::size_t number);
    void deleteStep();
    void insertDetour();
    void startHere();
    void leaveDetour();
    void keepDetour();

    /// Changes what the scenario says at the step on show. A refusal is let through.
    void annotate(const QString& title, const std::function<void(Annotation&)>& change);
    /// The mark on the same thing at the step on show, if there is one.
    std::optional<Mark> markOn(const Mark& thing) const;
    /// Puts a mark in the place of any on the same thing. A refusal is let through.
    void setMark(const Mark& mark);
    void toggleMark(const Mark& thing);
    /// The one selected database, or else the found key.
    std::optional<Mark> pickedThing() const;
    bool addStep(const Step& step);

    // For a ring that is built by hand. The thing is a database or a key.
    bool canPlaceByHand(const Mark& thing) const;
    void addKey(Position position);
    void dragKey(const std::string& name, Position position);
    /// These two let a refusal through.
    void placeByHand(const Mark& thing, const std::string& name, std::optional<Position> position);
    void erase(const Mark& thing);

    /// Turns a refusal into a message, and says whether there was none.
    bool attempt(const std::function<void()>& action);

private:
    void assignRacks(const std::map<std::string, std::string>& rackByName);
    /// Its refusal names the step that the edit would make impossible.
    void rearrange(const QString& title, const Document::Edit& edit);
    /// Says whether the scenario is one that is built by hand.
    bool addByHand(std::optional<Position> position);
    std::vector<NodeId> selectionFor(StatusChange change) const;
    Document::Edit settingsEdit(const SettingsChange& change) const;
    void say(const QString& text);

    Workspace& workspace_;
    Document& document_;
    bool keptOwnKeys_ = false;
};

} // namespace ringlab
