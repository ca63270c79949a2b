#pragma once

#include "ui/document/workspace.h"
#include "ui/features/stage/field_cache.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace ringlab {

/// Shows the workspace's picture, and plays its animation.
class PictureCanvas : public QWidget {
public:
    /// With a pane, it shows that pane of a comparison, compactly.
    PictureCanvas(Workspace& workspace, std::optional<std::size_t> pane);
    ~PictureCanvas() override;

    Workspace& workspace() const { return workspace_; }
    const Picture& picture() { return pendingPicture()->get(); }
    /// Widget pixels to a unit of the picture. It grows with the window, and so does the type.
    double scale() const;
    /// It has kept an old frame on screen for a moment, so that the panels could be painted first.
    bool isBehind() const { return isBehind_; }

protected:
    std::optional<std::size_t> pane() const { return pane_; }
    const ScenePointer& scene() const;
    /// Points a crowded ring's magnifier at a place, or lets it choose one again.
    void magnify(std::optional<double> turn);

    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const std::shared_ptr<PendingPicture>& pendingPicture();
    void forgetLayout();
    void forgetFields();
    Canvas canvas() const { return {size(), devicePixelRatioF(), scale()}; }
    FieldCache& fields();
    void drawFrame(Frame frame);
    void paintProgress(QPainter& painter, const Theme& theme);
    void keepDepartingFrame(Motion motion);
    void showCaptionToScreenReaders();

    Workspace& workspace_;
    std::optional<std::size_t> pane_;
    std::shared_ptr<PendingPicture> picture_;
    std::optional<FieldCache> fields_;
    /// The frame that was on screen when a new step began. It fades out during the first beat.
    QImage departing_;
    /// The frame that is on screen.
    QImage shown_;
    std::optional<double> magnified_;
    bool hasNewScene_ = false;
    bool isBehind_ = false;
    QTimer progressTimer_;
    /// Only when it was tabbed to: it has the focus nearly all the time.
    bool showsFocus_ = false;
};

} // namespace ringlab
