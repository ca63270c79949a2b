#pragma once

#include "ui/document/player.h"
#include "ui/words/answer_words.h"

namespace ringlab {

/// A student's prediction for the step on show. It can be changed until the outcome is shown, and is never
/// saved.
class Guess : public QObject {
    Q_OBJECT

public:
    Guess(const Document& document, const Evaluator& evaluator, const Player& player);

    /// What the step's question takes, if it takes an answer.
    const std::optional<AnswerPrompt>& prompt() const { return prompt_; }
    /// A class that is being presented to answers aloud.
    bool isOpen() const {
        return prompt_ && player_.presenter().isWithheld && !player_.presenter().isPresenting;
    }
    const Response& response() const { return response_; }
    void respond(const Response& response);
    /// Empty until there is both a prediction and an outcome.
    QString verdict() const;

Q_SIGNALS:
    void changed();

private:
    const Evaluator& evaluator_;
    const Player& player_;
    std::optional<AnswerPrompt> prompt_;
    Response response_;
};

} // namespace ringlab
