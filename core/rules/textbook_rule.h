#pragma once

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/rule.h"
#include "core/placement/placement.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

namespace ringlab {

/// A rule that works with the scenario's own hash and space. Its quorums are strict by default.
class TextbookRule : public Rule {
public:
    explicit TextbookRule(const Profile& profile);

    bool isRealSystem() const final { return false; }
    Traits traits(const Settings& settings) const final;
    void adapt(Settings& settings, const KeySet& keys) const override;
    /// A rule without tokens counts those that a ring would have, for the sake of its rival.
    std::size_t tokenCount(const Settings& settings, const NodeSpec& node) const override;
    WideNumber hash(const Settings& settings, std::string_view key) const final {
        return Hasher(settings.hash, settings.space).hash(key);
    }
    WideNumber valueOf(const Cluster& /*cluster*/, const Token& token) const final { return token.position; }
    const Rule* rival(const Settings& settings) const override;
    QStringList unmetWishes(const Cluster& cluster, const Placement& placement) const override;
    QStringList explain(const Cluster& cluster, const Placement& placement,
                        const KeyRoute& key) const override;
    QStringList explainToken(const Cluster& cluster, const Token& token) const final;

protected:
    /// The steps from a key's position to its owner. Unless it is overridden, that is a walk round the ring.
    virtual QStringList explainRoute(const Cluster& cluster, const Placement& placement,
                                     const KeyRoute& key) const;
};

} // namespace ringlab
