#include "ui/document/guess.h"

namespace ringlab {

Guess::Guess(const Document& document, const Evaluator& evaluator, const Player& player)
    : evaluator_(evaluator), player_(player) {
    connect(&document, &Document::changed, this, [this] {
        response_ = {};
        Q_EMIT changed();
    });
    connect(&player, &Player::sceneChanged, this, [this] {
        const Scene& scene = *evaluator_.scenes().front();
        prompt_ = scene.annotation.prediction ? promptFor(*scene.annotation.prediction, scene.transition)
                                              : std::nullopt;
    });
}

void Guess::respond(const Response& response) {
    if (isOpen() && !evaluator_.isStale()) {
        response_ = response;
        Q_EMIT changed();
    }
}

QString Guess::verdict() const {
    const Scene& scene = *evaluator_.scenes().front();
    return player_.presenter().isWithheld || !scene.annotation.prediction
               ? QString()
               : verdictOn(response_, *scene.annotation.prediction, scene.transition);
}

} // namespace ringlab
