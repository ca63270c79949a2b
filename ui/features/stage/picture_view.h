#pragma once

#include "ui/document/commands.h"
#include "ui/features/stage/field_cache.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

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

/// The picture in the window: it plays the animation, and turns the mouse into selections and edits.
class PictureView : public QWidget {
    Q_OBJECT

public:
    /// With a pane, it shows that pane of a comparison, compactly.
    PictureView(Workspace& workspace, Commands& commands, std::optional<std::size_t> pane = std::nullopt);
    ~PictureView() override;

    Workspace& workspace() const { return workspace_; }
    const Picture& picture() { return pendingPicture()->get(); }
    /// Widget pixels to a unit of the picture. It grows with the window, and so does the type.
    double scale() const;

    /// It has kept an old frame on screen for a moment, so that the panels could be painted first.
    bool isBehind() const { return isBehind_; }
    /// Zooms about the found key if that is in view, and otherwise about the middle.
    void zoomBy(double factor);

Q_SIGNALS:
    void menuRequested(QPoint screenPoint, const ringlab::Pointed& pointed);
    /// A double click on something that was placed by hand.
    void editRequested(const ringlab::Mark& thing);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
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

    const ScenePointer& scene() const;
    const std::shared_ptr<PendingPicture>& pendingPicture();
    void forgetLayout();
    void forgetFields();
    Canvas canvas() const { return {size(), devicePixelRatioF(), scale()}; }
    FieldCache& fields();
    void drawFrame(const Frame& frame);
    void paintProgress(QPainter& painter, const Theme& theme);
    void keepDepartingFrame(Motion motion);
    std::optional<Hit> hitAt(QPointF widgetPoint);
    std::optional<Position> ringPositionAt(QPointF widgetPoint);
    std::optional<Mark> thingAt(const std::optional<Hit>& hit) const;
    void putDown(QPointF widgetPoint, const std::optional<Hit>& hit);
    void dragTo(QPointF widgetPoint);
    void turnTo(Zoom from, double places);
    void showCaptionToScreenReaders();
    void selectNeighbour(int direction, bool extend);

    Workspace& workspace_;
    Commands& commands_;
    std::optional<std::size_t> pane_;
    std::shared_ptr<PendingPicture> picture_;
    std::optional<FieldCache> fields_;
    /// The frame that was on screen when a new step began. It fades out during the first beat.
    QImage departing_;
    /// The frame that is on screen.
    QImage shown_;
    std::optional<Press> press_;
    std::optional<double> magnified_;
    bool hasNewScene_ = false;
    bool isBehind_ = false;
    bool isMovingToken_ = false;
    QTimer progressTimer_;
    /// Only when it was tabbed to: it has the focus nearly all the time.
    bool showsFocus_ = false;
};

} // namespace ringlab
