#include "ui/words/system_card.h"

#include "core/base/text.h"

#include <cstdint>

namespace ringlab {
namespace {

QString dynamoRule(std::uint32_t scheme) {
    return scheme == 1 ? Text::tr("Scheme 1: a key belongs to the next random token clockwise.")
           : scheme == 2
               ? Text::tr("Scheme 2: a key’s whole partition belongs to the next random token after it.")
               : Text::tr("Scheme 3: equal partitions are dealt out to the nodes.");
}

} // namespace

SystemNouns nounsOf(const Settings& settings) {
    using Node = SystemNouns::Node;
    using Part = SystemNouns::Part;
    switch (settings.strategy) {
    case Strategy::Cassandra:
        return {"Cassandra", Node::Node, Part::Token};
    case Strategy::Dynamo:
        return {"Dynamo", Node::Node, settings.scheme == 3 ? Part::Partition : Part::Token};
    case Strategy::Riak:
        return {"Riak", Node::Node, Part::Partition};
    case Strategy::Redis:
        return {"Redis Cluster", Node::Node, Part::Slot};
    case Strategy::Ketama:
        return {"memcached (ketama)", Node::Server, Part::Point};
    case Strategy::Nginx:
        return {"nginx", Node::Server, Part::Point};
    case Strategy::Haproxy:
        return {"HAProxy", Node::Server, Part::Point};
    case Strategy::Elasticsearch:
        return {"Elasticsearch", Node::Node, Part::Shard};
    case Strategy::Couchbase:
        return {"Couchbase", Node::Node, Part::VBucket};
    case Strategy::Glusterfs:
        return {"GlusterFS", Node::Brick, Part::RangeEnd};
    case Strategy::Hashring:
        return {"Python hashring", Node::Node, Part::Point};
    case Strategy::Uhashring:
        return {"Python uhashring", Node::Node, Part::Point};
    case Strategy::GoConsistent:
        return {"Go consistent", Node::Node, Part::Point};
    case Strategy::Partitions:
        return {.part = Part::Partition};
    case Strategy::Maglev:
        return {.part = Part::Slot};
    default:
        return {};
    }
}

SystemCard cardOf(const Settings& settings) {
    const QString nextPoint = Text::tr("A key belongs to the next point clockwise.");
    const QString callerRemoves = Text::tr(
        "The library knows no failure. Its caller takes the node off the ring, and that is what Fail does here.");
    const QString everyOwner = Text::tr("Hashes, points and owners.");
    const QString promotes =
        Text::tr("A copy on another node is promoted. Without one, those keys are not served.");
    switch (settings.strategy) {
    case Strategy::Cassandra:
        return {
            Text::tr("A key belongs to the next token clockwise."),
            Text::tr(
                "The partitioner turns a key into a token. Its copies go to the next distinct nodes or, by datacenter, to new racks first."),
            Text::tr("A node that is down keeps its ranges. Its other copies serve them, and nothing moves."),
            Text::tr(
                "Tokens and copies, for nodes whose tokens are given or imported, and a key of one text column."),
            Text::tr("The tokens of other nodes are random. Cassandra 4 and later pick them for balance.")};
    case Strategy::Dynamo:
        return {
            dynamoRule(settings.scheme),
            Text::tr(
                "Amazon’s paper of 2007 puts a key at its MD5, and its copies on the next distinct nodes. It tries three ways to cut the ring."),
            Text::tr("Requests go to the first healthy nodes, and a stand-in hands the data back later."),
            Text::tr("Nothing: the paper gives no tokens."),
            Text::tr(
                "All of it. DynamoDB is a later design whose hash is not public, so no tool can show its placement; this is the paper’s.")};
    case Strategy::Riak:
        return {
            Text::tr("A key belongs to the next partition clockwise, and its copies to those that follow."),
            Text::tr(
                "The SHA-1 of bucket and key falls on a ring of equal partitions. Repeated nodes are not skipped, so a small cluster may keep two copies on one."),
            Text::tr(
                "The next partitions on live nodes stand in as fallbacks, and hand the data back on recovery."),
            Text::tr(
                "Hashes, partitions and fallbacks; and the owners, when four or more nodes start together."),
            Text::tr("The owners with fewer nodes, or after a join or a leave.")};
    case Strategy::Redis:
        return {
            Text::tr("A key’s CRC-16 picks one of 16,384 slots, and a table gives each slot a master."),
            Text::tr(
                "There is no ring. If a key has a part in braces, only that is hashed. A new master gets its slots from a rebalance."),
            Text::tr("A failed master’s slots all go to its replica. Without one, they are not served."),
            Text::tr("Slots, and the tables of redis-cli’s create and rebalance."),
            Text::tr(
                "The first live replica is always promoted; the vote is not played. The other slots go on serving, as with cluster-require-full-coverage off.")};
    case Strategy::Ketama:
        return {
            nextPoint,
            Text::tr(
                "The client makes about 160 points for each server from MD5s of “host:port”. Their number depends on all the weights, so a join can move keys between the old servers."),
            Text::tr("A failed server keeps its keys, which miss. Remove it to see automatic ejection."),
            Text::tr("Hashes, points and owners, as in libmemcached’s weighted ketama."),
            Text::tr("A cache copies nothing: where keys are shown moving, they would be fetched again.")};
    case Strategy::Nginx:
        return {
            nextPoint,
            Text::tr(
                "“hash … consistent” gives a server 160 points for each unit of weight: a chain of CRC-32s of its address as written."),
            Text::tr(
                "The search skips on to the next usable point. After 21 unusable ones it gives up, and goes round robin."),
            everyOwner,
            Text::tr(
                "A proxy holds no data; what moves is the servers’ work. Each name is taken to have one address.")};
    case Strategy::Haproxy:
        return {
            Text::tr("A key belongs to the nearest point, in either direction."),
            Text::tr(
                "A server has 16 points for each unit of weight, made from its id, not its name. Without an id of its own, that is the number of its line."),
            Text::tr("A failed server’s points leave the ring, and all others stay."),
            Text::tr("Hashes, points and owners, as in version 2.6. Versions 3.0 and 3.2 make other points."),
            Text::tr("A proxy holds no data; what moves is the servers’ work.")};
    case Strategy::Elasticsearch:
        return {
            Text::tr("A document’s hash picks a shard, and the cluster gives each shard a node."),
            Text::tr(
                "There is no ring. From 9.4, the shard is MurmurHash3 of the id modulo the shards. Older indices and OpenSearch go through routing shards."),
            promotes, Text::tr("Each document’s shard."),
            Text::tr("Each shard’s nodes, which the cluster’s allocator decides.")};
    case Strategy::Couchbase:
        return {
            Text::tr("A key’s CRC-32 picks a vBucket, and a table gives each vBucket a node."),
            Text::tr(
                "There is no ring. A bucket has 1,024 vBuckets for life, or 128 with Magma; a rebalance only edits the table."),
            promotes, Text::tr("Each key’s vBucket."),
            Text::tr("The table, and what a rebalance does to it.")};
    case Strategy::Glusterfs:
        return {
            Text::tr("A file belongs to the brick whose range holds the hash of its name."),
            Text::tr(
                "Each directory gives each brick one range. Adding a brick lays all the ranges out again, so files also move between the old bricks."),
            Text::tr("A failed brick keeps its range, and its files cannot be read."),
            Text::tr("Hashes, a new directory’s layout, and fix-layout with equal bricks, on x86-64."),
            Text::tr("Files move at once. On a real volume, they wait for the migration.")};
    case Strategy::Hashring:
        return {
            nextPoint,
            Text::tr(
                "Like ketama, but with only three of each MD5’s four words, so its owners differ. A key exactly on a point goes to the next."),
            callerRemoves, everyOwner};
    case Strategy::Uhashring:
        return {
            nextPoint,
            Text::tr(
                "A node has 160 points for each unit of weight, at the 128-bit MD5s of “name-0”, “name-1” and so on. A key exactly on a point goes to the next."),
            callerRemoves, everyOwner};
    case Strategy::GoConsistent:
        return {
            nextPoint,
            Text::tr(
                "In stathat/consistent, a node has 20 points, at the CRC-32s of “0name”, “1name” and so on. There are no weights."),
            callerRemoves, everyOwner};
    default:
        return {};
    }
}

} // namespace ringlab
