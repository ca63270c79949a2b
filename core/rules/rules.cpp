#include "core/rules/rules.h"

#include "core/base/text.h"
#include "core/model/cluster.h"

#include <algorithm>

namespace ringlab {

// Each line names the function with which a rule's file ends.
#define RINGLAB_EACH_RULE(RULE)                                                                              \
    RULE(ringRule)                                                                                           \
    RULE(moduloRule)                                                                                         \
    RULE(partitionsRule)                                                                                     \
    RULE(rangesRule)                                                                                         \
    RULE(chordRule)                                                                                          \
    RULE(rendezvousRule)                                                                                     \
    RULE(jumpRule)                                                                                           \
    RULE(maglevRule)                                                                                         \
    RULE(multiProbeRule)                                                                                     \
    RULE(boundedLoadRule)                                                                                    \
    RULE(cassandraRule)                                                                                      \
    RULE(dynamoRule)                                                                                         \
    RULE(riakRule)                                                                                           \
    RULE(redisRule)                                                                                          \
    RULE(ketamaRule)                                                                                         \
    RULE(nginxRule)                                                                                          \
    RULE(haproxyRule)                                                                                        \
    RULE(elasticsearchRule)                                                                                  \
    RULE(couchbaseRule)                                                                                      \
    RULE(glusterfsRule)                                                                                      \
    RULE(kafkaRule)                                                                                          \
    RULE(hashringRule)                                                                                       \
    RULE(uhashringRule)                                                                                      \
    RULE(goConsistentRule)

#define RINGLAB_DECLARE_RULE(function) const Rule& function();
RINGLAB_EACH_RULE(RINGLAB_DECLARE_RULE)

namespace {

std::vector<const Rule*> rulesThat(bool areReal) {
    std::vector<const Rule*> rules = allRules();
    std::erase_if(rules, [&](const Rule* rule) { return rule->isRealSystem() != areReal; });
    return rules;
}

Draft withTimesAsKeys(Draft draft) {
    KeySet& keys = draft.scenario.keys;
    keys = KeySet(keys.listed(), keys.generated(), KeyNames::Times);
    return draft;
}

Draft askForARange(Draft draft) {
    draft = withTimesAsKeys(std::move(draft));
    const KeySet& keys = draft.scenario.keys;
    const auto [from, to] =
        std::minmax({keys.name(keys.size() / 100 * 44), keys.name(keys.size() / 100 * 56)});
    Annotation annotation = draft.scenario.annotation(draft.step);
    annotation.scan = {from, to};
    if (Cluster(draft.scenario, draft.step).settings().newest) {
        draft = withSettings(std::move(draft),
                             {.chart = Measure::Keys, .mode = TrafficMode::Off, .newest = false});
    }
    return withAnnotation(std::move(draft), annotation);
}

Draft writeNewKeys(Draft draft) {
    Annotation annotation = draft.scenario.annotation(draft.step);
    annotation.scan.reset();
    return withSettings(
        withTimesAsKeys(withAnnotation(std::move(draft), annotation)),
        {.chart = Measure::Requests, .mode = TrafficMode::Database, .newest = true, .writes = 1});
}

std::vector<SettingsChange> panesOf(std::initializer_list<const char*> ids) {
    std::vector<SettingsChange> panes;
    for (const char* id : ids) {
        panes.push_back(usualSettings(ruleById(id)));
    }
    return panes;
}

} // namespace

const std::vector<const Rule*>& allRules() {
#define RINGLAB_LIST_RULE(function) &function(),
    static const std::vector<const Rule*> rules{RINGLAB_EACH_RULE(RINGLAB_LIST_RULE)};
    return rules;
}

const Rule& defaultRule() {
    return ringRule();
}

std::vector<const Rule*> textbookRules() {
    return rulesThat(false);
}

std::vector<const Rule*> realSystems() {
    return rulesThat(true);
}

const Rule& ruleById(std::string_view id) {
    return **std::ranges::find(allRules(), id, [](const Rule* rule) { return rule->profile().id; });
}

std::vector<const Option*> allOptions() {
    std::vector<const Option*> options;
    for (const Rule* rule : allRules()) {
        std::ranges::copy(rule->profile().options, std::back_inserter(options));
    }
    return options;
}

const Option& optionByName(std::string_view name) {
    const std::vector<const Option*> options = allOptions();
    return **std::ranges::find(options, name, &Option::name);
}

std::vector<SettingsChange> firstPanes(const Rule& rule) {
    return {{.rule = &rule}, {.rule = &rule == &moduloRule() ? &ringRule() : &moduloRule()}};
}

std::vector<ReadyComparison> readyComparisons() {
    const auto partitions = [](std::uint32_t count) {
        return SettingsChange{.rule = &partitionsRule(), .partitions = count};
    };
    const auto dynamo = [](double scheme) {
        return changed(usualSettings(dynamoRule()), {.options = {{&optionByName("scheme"), scheme}}});
    };
    return {
        {Text::tr("Ring and modulo"), panesOf({"ring", "modulo"})},
        {Text::tr("Ring, modulo and fixed partitions"), panesOf({"ring", "modulo", "partitions"})},
        {Text::tr("Ring, rendezvous, jump and Maglev"), panesOf({"ring", "rendezvous", "jump", "maglev"})},
        {Text::tr("1 and 100 virtual nodes, on 10,000 keys"),
         {{.rule = &ringRule(), .vnodes = 1}, {.rule = &ringRule(), .vnodes = 100}},
         10'000},
        {Text::tr("A good hash and a bad one"), {{.hash = HashKind::Md5}, {.hash = HashKind::Fnv1a}}},
        {Text::tr("Too few partitions, enough, and too many"),
         {partitions(6), partitions(300), partitions(100'000)}},
        {Text::tr("Key ranges and the ring: a range query"), panesOf({"ranges", "ring"}), 10'000,
         askForARange},
        {Text::tr("Key ranges and the ring: writing increasing keys"),
         {{.rule = &rangesRule()}, {.rule = &ringRule(), .vnodes = 100}},
         10'000,
         writeNewKeys},
        {Text::tr("Cassandra, Redis Cluster and memcached"), panesOf({"cassandra", "redis", "ketama"})},
        {Text::tr("Dynamo’s three schemes"), {dynamo(1), dynamo(2), dynamo(3)}, 10'000}};
}

} // namespace ringlab
