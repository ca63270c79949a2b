#pragma once

#include "core/check/checks.h"
#include "ui/picture/picture.h"

namespace ringlab {

/// A few keys of a check's example: on Ringlab's ring, and beside that with the owners that the program gave.
class ProgramPicture {
public:
    /// The result must have an example. The settings are those of the scenario that it was checked against,
    /// if any.
    ProgramPicture(const CheckResult& result, const Settings& settings, QSizeF size);

    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Row {
        std::string owner;
        /// By their numbers in the example.
        std::vector<std::size_t> keys;
    };

    QString ringRemark() const;
    QString headline() const;
    void paintKey(QPainter& painter, const QRectF& box, std::size_t key, const Theme& theme) const;
    void paintRows(QPainter& painter, const QRectF& area, const Theme& theme) const;

    Check check_;
    Example example_;
    std::vector<std::size_t> keys_;
    ScenePointer scene_;
    QSizeF half_;
    Picture ring_;
    std::vector<Row> rows_;
};

} // namespace ringlab
