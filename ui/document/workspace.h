#pragma once

#include "ui/document/guess.h"
#include "ui/document/player.h"

namespace ringlab {

/// The parts behind one window, and what they show between them. Panels observe these and never each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const Scenario& scenario);

    Document& document() { return document_; }
    Attention& attention() { return attention_; }
    const Attention& attention() const { return attention_; }
    Evaluator& evaluator() { return evaluator_; }
    const Evaluator& evaluator() const { return evaluator_; }
    Playback& playback() { return playback_; }
    Player& player() { return player_; }
    const Player& player() const { return player_; }
    Guess& guess() { return guess_; }
    const Presenter& presenter() const { return player_.presenter(); }

    bool isComparing() const { return evaluator_.scenes().size() > 1; }
    /// The pane that the list and "Find a key" describe, and its scene.
    std::size_t activePane() const { return std::min(attention_.pane(), evaluator_.scenes().size() - 1); }
    const ScenePointer& scene() const { return player_.scenes()[activePane()]; }
    Frame frame() const;
    const Theme& theme() const { return *theme_; }
    void setTheme(const Theme& theme);

Q_SIGNALS:
    void themeChanged();
    /// Something to tell the user in passing.
    void message(const QString& text);

private:
    /// Goes back to what could be shown, if anything of this document could.
    void recoverFrom(const QString& failure);

    Document document_;
    Attention attention_{document_};
    Evaluator evaluator_{document_};
    Playback playback_;
    Player player_{document_, evaluator_, playback_, attention_};
    Guess guess_{document_, evaluator_, player_};
    const Theme* theme_ = &Theme::light();
    std::optional<Document::Moment> lastShown_;
    /// It waits for the next scene, whose caption would otherwise take its place.
    QString newsOnArrival_;
};

} // namespace ringlab
