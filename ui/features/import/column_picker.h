#pragma once

#include "core/model/text_kind.h"

#include <QScrollArea>

namespace ringlab {

/// Lets the user say whether a text has headings, and what each column means.
class ColumnPicker : public QScrollArea {
public:
    /// It reports each choice by changing the reading.
    ColumnPicker(Reading& reading, std::function<void()> changed);

    /// Hides itself for a kind of text that has no columns.
    void showColumns(std::string_view utf8, const TextKind& kind);

private:
    Reading& reading_;
    std::function<void()> changed_;
};

} // namespace ringlab
