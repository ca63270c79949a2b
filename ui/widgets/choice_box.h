#pragma once

#include "core/model/vocabulary.h"
#include "core/words/names.h"

#include <QComboBox>

namespace ringlab {

/// A box that lists every value of a setting, in the order of its enum, and reports the user's picks.
template <typename Choice, typename Take>
QComboBox* makeChoiceBox(Take take) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    for (const Word<Choice>& word : wordsFor(Choice{})) {
        box->addItem(nameOf(word.choice));
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [take](int index) { take(static_cast<Choice>(index)); });
    return box;
}

} // namespace ringlab
