#pragma once

#include "ui/figures/figure.h"

namespace ringlab {

/// An A4 page with one step's figure and, under it, its question, answer and note.
class HandoutPage final : public Drawing {
public:
    static constexpr QSize figureSize{720, 740};

    /// The figure must be of figureSize, and outlive the page.
    HandoutPage(const Figure& figure, const Scenario& scenario);

private:
    void paintOnBackground(QPainter& painter, const Theme& theme) const override;

    const Figure& figure_;
    QString title_;
    std::size_t stepCount_;
};

} // namespace ringlab
