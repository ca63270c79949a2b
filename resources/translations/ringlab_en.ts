<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%Ln live databases</source>
        <translation>
            <numerusform>%Ln live database</numerusform>
            <numerusform>%Ln live databases</numerusform>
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
        <source>%Ln databases are pinned and ignore the slider.</source>
        <translation>
            <numerusform>%Ln database is pinned and ignores the slider.</numerusform>
            <numerusform>%Ln databases are pinned and ignore the slider.</numerusform>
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
        <source>%1 of %Ln flows drawn</source>
        <translation>
            <numerusform>%1 of %Ln flow drawn</numerusform>
            <numerusform>%1 of %Ln flows drawn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln databases share %1</source>
        <translation>
            <numerusform>%Ln database holds %1</numerusform>
            <numerusform>%Ln databases share %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys (%1) are lost for good</source>
        <translation>
            <numerusform>%Ln key (%1) is lost for good</numerusform>
            <numerusform>%Ln keys (%1) are lost for good</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys (%1) are misrouted</source>
        <translation>
            <numerusform>%Ln key (%1) is misrouted</numerusform>
            <numerusform>%Ln keys (%1) are misrouted</numerusform>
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
        <source>%1 were unpinned</source>
        <translation>
            <numerusform>%1 was unpinned</numerusform>
            <numerusform>%1 were unpinned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies were sent</source>
        <translation>
            <numerusform>%Ln copy was sent</numerusform>
            <numerusform>%Ln copies were sent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys (%1) returned to it</source>
        <translation>
            <numerusform>%Ln key (%1) returned to it</numerusform>
            <numerusform>%Ln keys (%1) returned to it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys (%1) moved to it</source>
        <translation>
            <numerusform>%Ln key (%1) moved to it</numerusform>
            <numerusform>%Ln keys (%1) moved to it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys (%1) moved</source>
        <translation>
            <numerusform>%Ln key (%1) moved</numerusform>
            <numerusform>%Ln keys (%1) moved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %Ln keys (%1) are unavailable</source>
        <translation>
            <numerusform>its %Ln key (%1) is unavailable</numerusform>
            <numerusform>its %Ln keys (%1) are unavailable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys (%1) are now unavailable</source>
        <translation>
            <numerusform>%Ln key (%1) is now unavailable</numerusform>
            <numerusform>%Ln keys (%1) are now unavailable</numerusform>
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
        <source>%Ln keys are still unavailable.</source>
        <translation>
            <numerusform>%Ln key is still unavailable.</numerusform>
            <numerusform>%Ln keys are still unavailable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys are available again.</source>
        <translation>
            <numerusform>%Ln key is available again.</numerusform>
            <numerusform>%Ln keys are available again.</numerusform>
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
        <source>%Ln keys are safe, but are now looked for on the wrong database.</source>
        <translation>
            <numerusform>%Ln key is safe, but is now looked for on the wrong database.</numerusform>
            <numerusform>%Ln keys are safe, but are now looked for on the wrong database.</numerusform>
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
        <source>%Ln keys are short of a copy.</source>
        <translation>
            <numerusform>%Ln key is short of a copy.</numerusform>
            <numerusform>%Ln keys are short of a copy.</numerusform>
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
        <source>%Ln databases</source>
        <translation>
            <numerusform>%Ln database</numerusform>
            <numerusform>%Ln databases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys have no owner. Add a database, or recover one.</source>
        <translation>
            <numerusform>%Ln key has no owner. Add a database, or recover one.</numerusform>
            <numerusform>%Ln keys have no owner. Add a database, or recover one.</numerusform>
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
        <source>%1 had virtual nodes moved</source>
        <translation>
            <numerusform>%1 had virtual nodes moved</numerusform>
            <numerusform>%1 had virtual nodes moved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys (%1) are still unavailable</source>
        <translation>
            <numerusform>%Ln key (%1) is still unavailable</numerusform>
            <numerusform>%Ln keys (%1) are still unavailable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The moved keys came from %1, and no other moved.</source>
        <translation>
            <numerusform>The moved key came from %1, and no other moved.</numerusform>
            <numerusform>The moved keys came from %1, and no other moved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The moved keys went to %1, and no other moved.</source>
        <translation>
            <numerusform>The moved key went to %1, and no other moved.</numerusform>
            <numerusform>The moved keys went to %1, and no other moved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copies sent from %1 to %2</source>
        <translation>
            <numerusform>%Ln copy sent from %1 to %2</numerusform>
            <numerusform>%Ln copies sent from %1 to %2</numerusform>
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
        <source>Too few partitions: %Ln databases get none.</source>
        <translation>
            <numerusform>Too few partitions: %Ln database gets none.</numerusform>
            <numerusform>Too few partitions: %Ln databases get none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A key probes the ring in %Ln places, and the database nearest to a probe owns it.</source>
        <translation>
            <numerusform>A key probes the ring in %Ln place, and the database nearest to a probe owns it.</numerusform>
            <numerusform>A key probes the ring in %Ln places, and the database nearest to a probe owns it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys overflow past a full database.</source>
        <translation>
            <numerusform>%Ln key overflows past a full database.</numerusform>
            <numerusform>%Ln keys overflow past a full database.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are too few live databases for %Ln copies, so each holds one.</source>
        <translation>
            <numerusform>There are too few live databases for %Ln copy, so each holds one.</numerusform>
            <numerusform>There are too few live databases for %Ln copies, so each holds one.</numerusform>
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
        <source>%Ln keys moved between the other databases.</source>
        <translation>
            <numerusform>%Ln key moved between the other databases.</numerusform>
            <numerusform>%Ln keys moved between the other databases.</numerusform>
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
</context>
</TS>
