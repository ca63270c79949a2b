#pragma once

#include "ui/document/commands.h"
#include "ui/features/stage/picture_canvas.h"

namespace ringlab {

/// What a right click was on.
struct Pointed {
    /// A database is now selected for it.
    bool isDatabase = false;
    std::optional<Position> position;
    /// A database, a key or an arc.
    std::optional<Mark> thing;
    /// Where keys are kept in order: the key at that place on their line.
    std::optional<std::string> place;
};

/// The picture in the window, which turns the mouse and the keyboard into selections and edits.
class PictureView : public PictureCanvas {
    Q_OBJECT

public:
    PictureView(Workspace& workspace, Commands& commands, std::optional<std::size_t> pane = std::nullopt);

    /// Zooms about the found key if that is in view, and otherwise about the middle.
    void zoomBy(double factor);

Q_SIGNALS:
    void menuRequested(QPoint screenPoint, const ringlab::Pointed& pointed);
    /// A double click on something that was placed by hand.
    void editRequested(const ringlab::Mark& thing);

protected:
    bool event(QEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Press {
        QPointF point;
        Zoom zoom;
        std::optional<Token> token;
        /// One that can be dragged.
        std::optional<std::string> key;
        /// Filled once the token has been dragged far enough to mean it.
        std::vector<NodeEdit> pins;
        bool hasMoved = false;
    };

    std::optional<Hit> hitAt(QPointF widgetPoint);
    std::optional<Position> ringPositionAt(QPointF widgetPoint);
    std::optional<Mark> thingAt(const std::optional<Hit>& hit) const;
    void putDown(QPointF widgetPoint, const std::optional<Hit>& hit);
    void dragTo(QPointF widgetPoint);
    void turnTo(Zoom from, double places);
    Position positionAt(double place);
    /// While a question waits for a click, a click does nothing else.
    std::optional<AnswerForm> formOfClicks() const;
    void selectNeighbour(int direction, bool extend);

    Commands& commands_;
    std::optional<Press> press_;
    /// The drag is making an edit of its own.
    bool isEditing_ = false;
};

} // namespace ringlab
