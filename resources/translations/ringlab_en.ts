<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%Ln live [databases]</source>
        <translation>
            <numerusform>%Ln live [database]</numerusform>
            <numerusform>%Ln live [databases]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A table with a row for each of the %Ln keys: its name, position, owner and further copies.</source>
        <translation>
            <numerusform>A table with a row for the one key: its name, position, owner and further copies.</numerusform>
            <numerusform>A table with a row for each of the %Ln keys: its name, position, owner and further copies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the %Ln generated keys too</source>
        <translation>
            <numerusform>Keep the %Ln generated key too</numerusform>
            <numerusform>Keep the %Ln generated keys too</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines repeated a key; each key counts once.</source>
        <translation>
            <numerusform>%Ln line repeated a key; each key counts once.</numerusform>
            <numerusform>%Ln lines repeated a key; each key counts once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes land on a taken position.</source>
        <translation>
            <numerusform>%Ln virtual node lands on a taken position.</numerusform>
            <numerusform>%Ln virtual nodes land on a taken position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases] share %1</source>
        <translation>
            <numerusform>%Ln [database] holds %1</numerusform>
            <numerusform>%Ln [databases] share %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 failed</source>
        <translation>
            <numerusform>%1 failed</numerusform>
            <numerusform>%1 failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 recovered</source>
        <translation>
            <numerusform>%1 recovered</numerusform>
            <numerusform>%1 recovered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 were removed</source>
        <translation>
            <numerusform>%1 was removed</numerusform>
            <numerusform>%1 were removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 were reweighted</source>
        <translation>
            <numerusform>%1 was reweighted</numerusform>
            <numerusform>%1 were reweighted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys stay lost.</source>
        <translation>
            <numerusform>%Ln key stays lost.</numerusform>
            <numerusform>%Ln keys stay lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have a new owner.</source>
        <translation>
            <numerusform>%Ln key has a new owner.</numerusform>
            <numerusform>%Ln keys have a new owner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys now go to their copies on %1.</source>
        <translation>
            <numerusform>Requests for %Ln key now go to its copy on %1.</numerusform>
            <numerusform>Requests for %Ln keys now go to their copies on %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys now go to %1.</source>
        <translation>
            <numerusform>Requests for %Ln key now go to %1.</numerusform>
            <numerusform>Requests for %Ln keys now go to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies were sent.</source>
        <translation>
            <numerusform>%Ln copy was sent.</numerusform>
            <numerusform>%Ln copies were sent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would have re-routed %Ln keys (%2).</source>
        <translation>
            <numerusform>%1 would have re-routed %Ln key (%2).</numerusform>
            <numerusform>%1 would have re-routed %Ln keys (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would have moved %Ln keys (%2).</source>
        <translation>
            <numerusform>%1 would have moved %Ln key (%2).</numerusform>
            <numerusform>%1 would have moved %Ln keys (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Further copies go to %1.</source>
        <translation>
            <numerusform>A further copy goes to %1.</numerusform>
            <numerusform>Further copies go to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>skipping %Ln failed</source>
        <translation>
            <numerusform>skipping %Ln failed</numerusform>
            <numerusform>skipping %Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln virtual nodes cover %1 of the ring.</source>
        <translation>
            <numerusform>Its %Ln virtual node covers %1 of the ring.</numerusform>
            <numerusform>Its %Ln virtual nodes cover %1 of the ring.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln keys belong to %1.</source>
        <translation>
            <numerusform>Its %Ln key belongs to %1.</numerusform>
            <numerusform>Its %Ln keys belong to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them have a new owner.</source>
        <translation>
            <numerusform>%Ln of them has a new owner.</numerusform>
            <numerusform>%Ln of them have a new owner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes each</source>
        <translation>
            <numerusform>%Ln virtual node each</numerusform>
            <numerusform>%Ln virtual nodes each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies of each key</source>
        <translation>
            <numerusform>%Ln copy of each key</numerusform>
            <numerusform>%Ln copies of each key</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions</source>
        <translation>
            <numerusform>%Ln partition</numerusform>
            <numerusform>%Ln partitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys</source>
        <translation>
            <numerusform>%Ln key</numerusform>
            <numerusform>%Ln keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases]</source>
        <translation>
            <numerusform>%Ln [database]</numerusform>
            <numerusform>%Ln [databases]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have no owner. Add a [database], or recover one.</source>
        <translation>
            <numerusform>%Ln key has no owner. Add a [database], or recover one.</numerusform>
            <numerusform>%Ln keys have no owner. Add a [database], or recover one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln copies of each</source>
        <translation>
            <numerusform>%1, with %Ln copy of each</numerusform>
            <numerusform>%1, with %Ln copies of each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sample of the %Ln keys</source>
        <translation>
            <numerusform>A sample of the %Ln key</numerusform>
            <numerusform>A sample of the %Ln keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For its %Ln keys, %1 is the first choice.</source>
        <translation>
            <numerusform>For its %Ln key, %1 is the first choice.</numerusform>
            <numerusform>For its %Ln keys, %1 is the first choice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slots</source>
        <translation>
            <numerusform>%Ln slot</numerusform>
            <numerusform>%Ln slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln probes</source>
        <translation>
            <numerusform>%Ln probe</numerusform>
            <numerusform>%Ln probes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few partitions: %Ln [databases] get none.</source>
        <translation>
            <numerusform>Too few partitions: %Ln [database] gets none.</numerusform>
            <numerusform>Too few partitions: %Ln [databases] get none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A key probes the ring in %Ln places, and the [database] nearest to a probe owns it.</source>
        <translation>
            <numerusform>A key probes the ring in %Ln place, and the [database] nearest to a probe owns it.</numerusform>
            <numerusform>A key probes the ring in %Ln places, and the [database] nearest to a probe owns it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys overflow past a full [database].</source>
        <translation>
            <numerusform>%Ln key overflows past a full [database].</numerusform>
            <numerusform>%Ln keys overflow past a full [database].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are too few live [databases] for %Ln copies, so each holds one.</source>
        <translation>
            <numerusform>There are too few live [databases] for %Ln copy, so each holds one.</numerusform>
            <numerusform>There are too few live [databases] for %Ln copies, so each holds one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With only %Ln live racks, some copies share one.</source>
        <translation>
            <numerusform>With only %Ln live rack, some copies share one.</numerusform>
            <numerusform>With only %Ln live racks, some copies share one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln virtual nodes</source>
        <translation>
            <numerusform>%Ln virtual node</numerusform>
            <numerusform>%Ln virtual nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That gives it %Ln probes.</source>
        <translation>
            <numerusform>That gives it %Ln probe.</numerusform>
            <numerusform>That gives it %Ln probes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln whole partitions moved, out of %1.</source>
        <translation>
            <numerusform>%Ln whole partition moved, out of %1.</numerusform>
            <numerusform>%Ln whole partitions moved, out of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In theory, %2 need about %Ln virtual nodes each to be 95% sure of staying within %1.</source>
        <translation>
            <numerusform>In theory, %2 need about %Ln virtual node each to be 95% sure of staying within %1.</numerusform>
            <numerusform>In theory, %2 need about %Ln virtual nodes each to be 95% sure of staying within %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln steps set aside</source>
        <translation>
            <numerusform>%1: %Ln step set aside</numerusform>
            <numerusform>%1: %Ln steps set aside</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slots have no master.</source>
        <translation>
            <numerusform>%Ln slot has no master.</numerusform>
            <numerusform>%Ln slots have no master.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows were passed over for an empty “%1”.</source>
        <translation>
            <numerusform>%Ln row was passed over for an empty “%1”.</numerusform>
            <numerusform>%Ln rows were passed over for an empty “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are too many to edit here. Remove them?</source>
        <translation>
            <numerusform>%Ln key is too many to edit here. Remove it?</numerusform>
            <numerusform>%Ln keys are too many to edit here. Remove them?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies left</source>
        <translation>
            <numerusform>%Ln copy left</numerusform>
            <numerusform>%Ln copies left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln nodes share %1</source>
        <translation>
            <numerusform>%Ln node holds %1</numerusform>
            <numerusform>%Ln nodes share %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln servers share %1</source>
        <translation>
            <numerusform>%Ln server holds %1</numerusform>
            <numerusform>%Ln servers share %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks share %1</source>
        <translation>
            <numerusform>%Ln brick holds %1</numerusform>
            <numerusform>%Ln bricks share %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ranges</source>
        <translation>
            <numerusform>%Ln range</numerusform>
            <numerusform>%Ln ranges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln vBuckets</source>
        <translation>
            <numerusform>%Ln vBucket</numerusform>
            <numerusform>%Ln vBuckets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shards</source>
        <translation>
            <numerusform>%Ln shard</numerusform>
            <numerusform>%Ln shards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests missed and went to the origin.</source>
        <translation>
            <numerusform>%Ln request missed and went to the origin.</numerusform>
            <numerusform>%Ln requests missed and went to the origin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln users (%1) are logged out</source>
        <translation>
            <numerusform>%Ln user (%1) is logged out</numerusform>
            <numerusform>%Ln users (%1) are logged out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln users signed in again.</source>
        <translation>
            <numerusform>%Ln user signed in again.</numerusform>
            <numerusform>%Ln users signed in again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reads are stale</source>
        <translation>
            <numerusform>%Ln read is stale</numerusform>
            <numerusform>%Ln reads are stale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hints were delivered.</source>
        <translation>
            <numerusform>%Ln hint was delivered.</numerusform>
            <numerusform>%Ln hints were delivered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hints are held for nodes that are down.</source>
        <translation>
            <numerusform>%Ln hint is held for a node that is down.</numerusform>
            <numerusform>%Ln hints are held for nodes that are down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are overloaded</source>
        <translation>
            <numerusform>%1 is overloaded</numerusform>
            <numerusform>%1 are overloaded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys cannot be served now.</source>
        <translation>
            <numerusform>%Ln key cannot be served now.</numerusform>
            <numerusform>%Ln keys cannot be served now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions share %1</source>
        <translation>
            <numerusform>%Ln partition has %1</numerusform>
            <numerusform>%Ln partitions share %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies</source>
        <translation>
            <numerusform>%Ln copy</numerusform>
            <numerusform>%Ln copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests</source>
        <translation>
            <numerusform>%Ln request</numerusform>
            <numerusform>%Ln requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln [databases] were placed by hand, so the slider does not move them.</source>
        <translation>
            <numerusform>%Ln [database] was placed by hand, so the slider does not move it.</numerusform>
            <numerusform>%Ln [databases] were placed by hand, so the slider does not move them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table shows %1 of the %Ln keys</source>
        <translation>
            <numerusform>The table shows %1 of %Ln key</numerusform>
            <numerusform>The table shows %1 of the %Ln keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here cannot be read.</source>
        <translation>
            <numerusform>%Ln key here cannot be read.</numerusform>
            <numerusform>%Ln keys here cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys here skip %1.</source>
        <translation>
            <numerusform>Requests for %Ln key here skip %1.</numerusform>
            <numerusform>Requests for %Ln keys here skip %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here moved from %1 to %2.</source>
        <translation>
            <numerusform>%Ln key here moved from %1 to %2.</numerusform>
            <numerusform>%Ln keys here moved from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys here have a new owner.</source>
        <translation>
            <numerusform>%Ln key here has a new owner.</numerusform>
            <numerusform>%Ln keys here have a new owner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are in this stretch.</source>
        <translation>
            <numerusform>%Ln key is in this stretch.</numerusform>
            <numerusform>%Ln keys are in this stretch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requests for %Ln keys</source>
        <translation>
            <numerusform>Requests for %Ln key</numerusform>
            <numerusform>Requests for %Ln keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1. A write of “%1” reaches %Ln copies</source>
        <translation>
            <numerusform>1. A write of “%1” reaches %Ln copy</numerusform>
            <numerusform>1. A write of “%1” reaches %Ln copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>2. A later read of “%1” asks %Ln copies</source>
        <translation>
            <numerusform>2. A later read of “%1” asks %Ln copy</numerusform>
            <numerusform>2. A later read of “%1” asks %Ln copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are lost for good</source>
        <translation>
            <numerusform>%1 is lost for good</numerusform>
            <numerusform>%1 are lost for good</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are looked for in the wrong place</source>
        <translation>
            <numerusform>%1 is looked for in the wrong place</numerusform>
            <numerusform>%1 are looked for in the wrong place</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln keys (%2)</source>
        <translation>
            <numerusform>%1 of %Ln key (%2)</numerusform>
            <numerusform>%1 of %Ln keys (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 joined</source>
        <translation>
            <numerusform>%1 joined</numerusform>
            <numerusform>%1 joined</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new copies were made</source>
        <translation>
            <numerusform>%Ln new copy was made</numerusform>
            <numerusform>%Ln new copies were made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln copies (%2)</source>
        <translation>
            <numerusform>%1 of %Ln copy (%2)</numerusform>
            <numerusform>%1 of %Ln copies (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moved to it</source>
        <translation>
            <numerusform>%1 moved to it</numerusform>
            <numerusform>%1 moved to it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moved</source>
        <translation>
            <numerusform>%1 moved</numerusform>
            <numerusform>%1 moved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changed owner</source>
        <translation>
            <numerusform>%1 changed owner</numerusform>
            <numerusform>%1 changed owner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot be read</source>
        <translation>
            <numerusform>%1 cannot be read</numerusform>
            <numerusform>%1 cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 still cannot be read</source>
        <translation>
            <numerusform>%1 still cannot be read</numerusform>
            <numerusform>%1 still cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys still cannot be read.</source>
        <translation>
            <numerusform>%Ln key still cannot be read.</numerusform>
            <numerusform>%Ln keys still cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys can be read again.</source>
        <translation>
            <numerusform>%Ln key can be read again.</numerusform>
            <numerusform>%Ln keys can be read again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are on live [databases], but are now looked for on the wrong one.</source>
        <translation>
            <numerusform>%Ln key is on a live [database], but is now looked for on the wrong one.</numerusform>
            <numerusform>%Ln keys are on live [databases], but are now looked for on the wrong one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have fewer copies than they should.</source>
        <translation>
            <numerusform>%Ln key has fewer copies than it should.</numerusform>
            <numerusform>%Ln keys have fewer copies than they should.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have a new owner, which holds their first copy.</source>
        <translation>
            <numerusform>%Ln key has a new owner, which holds its first copy.</numerusform>
            <numerusform>%Ln keys have a new owner, which holds their first copy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys moved between [databases] that this step did not touch.</source>
        <translation>
            <numerusform>%Ln key moved between [databases] that this step did not touch.</numerusform>
            <numerusform>%Ln keys moved between [databases] that this step did not touch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They came from %1. Every other key stayed where it was.</source>
        <translation>
            <numerusform>It came from %1. Every other key stayed where it was.</numerusform>
            <numerusform>They came from %1. Every other key stayed where it was.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They went to %1. Every other key stayed where it was.</source>
        <translation>
            <numerusform>It went to %1. Every other key stayed where it was.</numerusform>
            <numerusform>They went to %1. Every other key stayed where it was.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fullest, %1, stores %2 of the %Ln copies.</source>
        <translation>
            <numerusform>The fullest, %1, stores %2 of %Ln copy.</numerusform>
            <numerusform>The fullest, %1, stores %2 of the %Ln copies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys now go to %2 instead of %1</source>
        <translation>
            <numerusform>%Ln key now goes to %2 instead of %1</numerusform>
            <numerusform>%Ln keys now go to %2 instead of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sent %Ln copies to %2</source>
        <translation>
            <numerusform>%1 sent %Ln copy to %2</numerusform>
            <numerusform>%1 sent %Ln copies to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sent %Ln keys to %2</source>
        <translation>
            <numerusform>%1 sent %Ln key to %2</numerusform>
            <numerusform>%1 sent %Ln keys to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The copies on %1 cannot be read now.</source>
        <translation>
            <numerusform>The copy on %1 cannot be read now.</numerusform>
            <numerusform>The copies on %1 cannot be read now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The finger tables of %Ln [databases] changed.</source>
        <translation>
            <numerusform>The finger table of %Ln [database] changed.</numerusform>
            <numerusform>The finger tables of %Ln [databases] changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is hashed: %Ln keys sort before it.</source>
        <translation>
            <numerusform>Nothing is hashed: %Ln key sorts before it.</numerusform>
            <numerusform>Nothing is hashed: %Ln keys sort before it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more lines</source>
        <translation>
            <numerusform>%Ln more line</numerusform>
            <numerusform>%Ln more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The query must ask %1 of %Ln [databases]</source>
        <translation>
            <numerusform>The query must ask %1 of %Ln [database]</numerusform>
            <numerusform>The query must ask %1 of %Ln [databases]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fingers</source>
        <translation>
            <numerusform>%Ln finger</numerusform>
            <numerusform>%Ln fingers</numerusform>
        </translation>
    </message>
</context>
</TS>
