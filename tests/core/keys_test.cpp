#include "core/io/key_table.h"
#include "core/io/typed_keys.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <QBuffer>

namespace ringlab::test {
namespace {

QByteArray tableOf(const std::string& fields, TableFormat format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeKeyTable(*lastStepOf(fields).after, format, buffer);
    return buffer.data();
}

} // namespace

TEST_CASE("Generated names pass over listed ones") {
    const KeySet keys({{"key-1"}, {"key-02"}, {"key-3"}, {"key-4"}}, 4);
    Names names;
    for (KeyId key = 0; key < keys.size(); ++key) {
        names.push_back(keys.name(key));
        CHECK(keys.find(names.back()) == key);
    }
    CHECK(names == Names{"key-1", "key-02", "key-3", "key-4", "key-0", "key-2", "key-5", "key-6"});
    CHECK_FALSE(keys.find("key-7").has_value());
    CHECK_FALSE(keys.find("key-").has_value());
}

TEST_CASE("Typed keys are tidied, count once and keep their pins") {
    const KeySet before({{"alice", 7}, {" spaced"}}, 0);
    const TypedKeys typed =
        parseTypedKeys(formatTypedKeys(before) + QStringLiteral("\r\n  bob \r\nalice\n"), before, 5);
    CHECK(typed.keys == KeySet({{"alice", 7}, {" spaced"}, {"bob"}}, 5));
    CHECK(typed.repeats == 1);
    CHECK(refusalOf([] { parseTypedKeys(QStringLiteral("a\nb\tc"), {}, 0); }).startsWith(u"line 2"));
}

TEST_CASE("The tab-separated table escapes nothing and leaves missing copies empty") {
    CHECK(tableOf(R"("space": 100, "replicas": 3, "keys": {"list": [{"name": "=\"x\"", "hash": 60}, "alice"]},
                     "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}])",
                  TableFormat::TabSeparated) == "key\thash\tpartition\towner\tcopy2\tcopy3\n"
                                                "=\"x\"\t60\t\tA\tB\t\n"
                                                "alice\t38\t\tB\tA\t\n");
    CHECK(tableOf(R"("keys": {"list": ["alice"]})", TableFormat::TabSeparated)
              .endsWith("alice\t1669653170\t\t\n"));
}

TEST_CASE("A long table keeps the keys in order") {
    const QByteArrayList rows =
        tableOf(numberedNodes(3) + R"(, "keys": {"count": 70000})", TableFormat::TabSeparated).split('\n');
    REQUIRE(rows.size() == 70'002);
    for (const int key : {0, 2047, 2048, 65'535, 65'536, 69'999}) {
        CHECK(rows[key + 1].startsWith("key-" + QByteArray::number(key) + '\t'));
    }
}

TEST_CASE("No CSV cell becomes a formula") {
    CHECK(tableOf(R"("space": 100, "nodes": ["=1+1"], "keys": {"list": [{"name": "@База", "hash": 1},
                     {"name": "-1", "hash": 2}, {"name": "'a", "hash": 3}, {"name": "a,\"b\"", "hash": 4}]})",
                  TableFormat::Csv) == "\xEF\xBB\xBFkey,hash,partition,owner\r\n"
                                       "\"'@База\",1,,\"'=1+1\"\r\n"
                                       "\"'-1\",2,,\"'=1+1\"\r\n"
                                       "\"''a\",3,,\"'=1+1\"\r\n"
                                       "\"a,\"\"b\"\"\",4,,\"'=1+1\"\r\n");
}

} // namespace ringlab::test
