#pragma once

#include <QStringList>

#include <functional>
#include <span>
#include <string_view>

namespace ringlab {

struct NumberedLine {
    std::size_t number = 0;
    std::string_view text;
};

bool isJsonList(std::string_view text);
/// A line of what redis-cli prints for a list.
bool isNumberedReply(std::string_view line);

/// Refuses the first lines of JSON, XML, YAML, SQL or a configuration.
void checkIsNoOtherFormat(std::span<const NumberedLine> lines);

/// Calls visit() for each value of a list: one a line, a JSON array, or a reply of redis-cli. Says what was
/// passed over.
QStringList forEachListed(std::string_view text, bool isToTheLetter,
                          const std::function<void(std::string_view)>& visit);

} // namespace ringlab
