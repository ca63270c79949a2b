#include "ui/words/experiment_words.h"

#include "core/base/overloaded.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

#include <QLocale>

#include <cmath>

namespace ringlab {
namespace {

QString count(double number) {
    return grouped(static_cast<std::uint64_t>(std::llround(number)));
}

QString systemName(int index) {
    return realSystems().at(static_cast<std::size_t>(index))->name();
}

/// Only where the table or the tokens, and so the result, are not the real system's.
QString modelCaveat(int index) {
    const Settings settings = defaultsFor(*realSystems().at(static_cast<std::size_t>(index)));
    return traitsOf(settings).usesVnodes || traitsOf(settings).usesPartitions
               ? u' ' + Text::tr("%1: %2").arg(Text::tr("A model"),
                                               settings.rule->card(Cluster({settings})).model)
               : QString();
}

QString percent(double number) {
    return percentText(number / 100);
}

QString nameOf(Quantity quantity) {
    switch (quantity) {
    case Quantity::Overload:
        return Text::tr("Busiest database");
    case Quantity::Tolerance:
        return Text::tr("Your bound");
    case Quantity::LargestHeir:
        return Text::tr("Part of the load that the main heir takes");
    case Quantity::HeirCount:
        return Text::tr("Survivors that take any");
    case Quantity::EvenHeirs:
        return Text::tr("An even split");
    case Quantity::LossChance:
        return Text::tr("Some key has no copy left");
    case Quantity::IdealMoves:
        return QStringLiteral("1 ÷ (N + 1)");
    case Quantity::ModuloMoves:
        return QStringLiteral("N ÷ (N + 1)");
    case Quantity::KeysMoved:
        return Text::tr("Keys moved");
    case Quantity::HopsToOwner:
        return Text::tr("To the key’s owner");
    case Quantity::HopsToPredecessor:
        return Text::tr("To the database just before the key");
    case Quantity::HalfLogarithm:
        return QStringLiteral("½ log₂ N");
    case Quantity::EvenKeys:
        break;
    }
    return Text::tr("An even spread");
}

QString balanceFinding(const ExperimentResult& result) {
    const QString theory =
        Text::tr("In theory, %2 need about %Ln virtual nodes each to be 95% sure of staying within %1.",
                 nullptr, result.predictedVnodes.value_or(0))
            .arg(Text::tr("%1%").arg(result.setup.tolerance),
                 databasesText(static_cast<std::size_t>(result.setup.databases)));
    return theory + u' ' +
           (result.measuredVnodes ? Text::tr("Of the numbers tried, %1 was the first that did.")
                                        .arg(count(*result.measuredVnodes))
                                  : Text::tr("None of the numbers tried was enough."));
}

QString movementFinding(const ExperimentResult& result) {
    const auto last = [&](const Rule* rule) {
        return std::ranges::find(result.curves, decltype(Curve::subject)(rule), &Curve::subject)
            ->points.back();
    };
    const Curve::Point ring = last(&defaultRule());
    return Text::
        tr("When a database joins %1 others, its fair share is %2 of the keys. The ring moved %3 on average, and modulo %4.")
            .arg(count(ring.x), percent(100 / (ring.x + 1)), percent(ring.mean),
                 percent(last(defaultRule().rival(defaultSettings)).mean));
}

QString hashFinding(const ExperimentResult& result) {
    const auto peak = [&](HashKind hash) {
        const Curve& curve = result.curves[static_cast<std::size_t>(hash)];
        return factorText(std::ranges::max(curve.points, {}, &Curve::Point::high).high /
                          result.curves.back().points.front().mean);
    };
    return Text::
        tr("A good hash has a narrow band round the line. A bin may get %1 its share with MD5, %2 with FNV-1a, and %3 with the byte sum.")
            .arg(peak(HashKind::Md5), peak(HashKind::Fnv1a), peak(HashKind::Sum));
}

QString finding(const ExperimentResult& result) {
    const Curve::Point& first = result.curves.front().points.front();
    const Curve::Point& last = result.curves.front().points.back();
    switch (result.setup.kind) {
    case ExperimentKind::Balance:
        return balanceFinding(result);
    case ExperimentKind::Movement:
        return movementFinding(result);
    case ExperimentKind::Hops:
        return Text::
            tr("Among %1, a lookup takes %2 hops to the database just before the key, and one more to the owner. ½ log₂ N is %3.")
                .arg(databasesText(static_cast<std::size_t>(last.x)),
                     QLocale().toString(result.curves[1].points.back().mean, 'f', 1),
                     QLocale().toString(result.curves[2].points.back().mean, 'f', 1));
    case ExperimentKind::Takeover:
        return Text::
            tr("With one virtual node, one neighbour takes %1 of the load. With %2, the main heir takes %3.")
                .arg(percent(first.mean), count(last.x), percent(last.mean));
    case ExperimentKind::DataLoss:
        if (result.setup.failures < result.setup.copies) {
            return Text::tr("Never: there are fewer failures than copies.");
        }
        return Text::tr(
                   "When %1 of %2 fail at once, the chance is %3 with one virtual node each, and %4 with %5.")
            .arg(count(result.setup.failures),
                 databasesText(static_cast<std::size_t>(result.setup.databases)), percent(first.mean),
                 percent(last.mean), count(last.x));
    case ExperimentKind::SystemGrowth:
        return Text::tr(
                   "%1 with %2: the busiest is %3 above its fair share, and one more joining moves %4 of the keys.")
                   .arg(systemName(result.setup.system), databasesText(static_cast<std::size_t>(last.x)),
                        percent(result.curves[1].points.back().mean), percent(last.mean)) +
               modelCaveat(result.setup.system);
    case ExperimentKind::HashQuality:
        break;
    }
    return hashFinding(result);
}

} // namespace

ExperimentWords wordsOf(ExperimentKind kind) {
    const QString vnodes = Text::tr("Virtual nodes each");
    switch (kind) {
    case ExperimentKind::Balance:
        return {Text::tr("Balance"), Text::tr("How many virtual nodes does it take to even out the load?"),
                vnodes, Text::tr("Load above a fair share, %")};
    case ExperimentKind::Movement:
        return {Text::tr("Keys moved"), Text::tr("How many keys move when one database joins?"),
                Text::tr("Databases before it joins, N"), Text::tr("Keys moved, %")};
    case ExperimentKind::Hops:
        return {Text::tr("Hops in Chord"), Text::tr("How many hops does a lookup take in Chord?"),
                Text::tr("Databases, N"), Text::tr("Hops, on average")};
    case ExperimentKind::Takeover:
        return {Text::tr("Takeover"), Text::tr("Who takes over a failed database’s load?"), vnodes,
                Text::tr("Per cent")};
    case ExperimentKind::DataLoss:
        return {Text::tr("The price of virtual nodes"),
                Text::tr("Do several failures at once leave a key with no copy?"), vnodes,
                Text::tr("Chance, %")};
    case ExperimentKind::SystemGrowth:
        return {Text::tr("A real system"), Text::tr("How does a real system do as its cluster grows?"),
                Text::tr("Databases before it joins, N"), Text::tr("Keys moved; load above a fair share, %")};
    case ExperimentKind::HashQuality:
        break;
    }
    return {Text::tr("Hash quality"), Text::tr("Where does each hash put the same keys?"),
            Text::tr("Position on a ring of 1,000"), Text::tr("Keys in each of 40 bins")};
}

QString labelOf(ExperimentKind kind, const ExperimentParameter& parameter) {
    using Setup = ExperimentSetup;
    const std::initializer_list<std::pair<int Setup::*, QString>> labels{
        {&Setup::trials, Text::tr("Trials")},
        {&Setup::seed, Text::tr("Seed")},
        {&Setup::databases, kind == ExperimentKind::Movement || kind == ExperimentKind::Hops ||
                                    kind == ExperimentKind::SystemGrowth
                                ? Text::tr("Databases, up to")
                                : Text::tr("Databases")},
        {&Setup::system, Text::tr("System")},
        {&Setup::keys, Text::tr("Keys")},
        {&Setup::copies, Text::tr("Copies of each key")},
        {&Setup::failures, Text::tr("Failures at once")},
        {&Setup::tolerance, Text::tr("Stay within, %")}};
    return std::ranges::find(labels, parameter.field, [](const auto& label) { return label.first; })->second;
}

QString nameOf(const Curve& curve) {
    const QString name = std::visit(Overloaded{[](Quantity quantity) { return nameOf(quantity); },
                                               [](const Rule* rule) { return rule->name(); },
                                               [](HashKind hash) { return ringlab::nameOf(hash); }},
                                    curve.subject);
    return curve.isTheory && curve.subject != decltype(curve.subject)(Quantity::Tolerance)
               ? Text::tr("%1 (theory)").arg(name)
               : name;
}

Caption captionFor(const ExperimentResult& result) {
    return {wordsOf(result.setup.kind).question, finding(result)};
}

QString methodText(const ExperimentSetup& setup) {
    QStringList parts;
    for (const ExperimentParameter& parameter : parametersOf(setup.kind)) {
        parts.append(
            Text::tr("%1: %2").arg(labelOf(setup.kind, parameter), parameter.field == &ExperimentSetup::system
                                                                       ? systemName(setup.system)
                                                                       : count(setup.*parameter.field)));
    }
    return Text::tr(
               "Coloured lines are means, and bands hold 9 trials in 10. Lines without colour are not measured.") +
           u' ' + parts.join(u" · ");
}

} // namespace ringlab
